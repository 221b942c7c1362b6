import { code } from "../../src/cards/markup";
import * as health from "../../src/game/beings/health";
import { settle } from "../../src/game/events";
import { familyOf } from "../../src/rules/edition";
import { isConscious } from "../../src/rules/harm/wounds";
import { nameOf } from "../../src/rules/secrets";
import { waveOfferOf } from "../../src/subjects/shockwave/actions/death";
import { command } from "../../src/table/define/command";
import { momentText } from "../../src/text/time";
import { sheetAs } from "../options";

export const die = command({
  name: "die",
  description: "Record a death; an initiate is offered the Astral Shockwave",
  options: { as: sheetAs() },
  run({ game }, { as: character }) {
    health.requireAlive(character);
    health.die(game, character, isConscious(character));
    // Now, so that this card can carry the wave's buttons.
    settle(game);
    const wave = waveOfferOf(game, character);
    const { magic, grade } = character.ratings;
    const mayBeInitiate =
      familyOf(character.edition) === "classic" && !!magic && grade === undefined;
    return {
      title: `${nameOf(character)} dies`,
      tone: "grim",
      lines: [
        momentText(game.now),
        wave &&
          "A dying initiate may lash out with an Astral Shockwave, waive it, or burn all their Karma " +
            "to live by the Hand of God. Their spirits hold until then.",
      ],
      notes: [
        mayBeInitiate && `The sheet has no Grade. An initiate can still use ${code("/shockwave")}.`,
      ],
      offers: [wave],
    };
  },
});
