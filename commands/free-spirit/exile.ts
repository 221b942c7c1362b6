import type { Card } from "../../src/cards/card";
import { facts } from "../../src/cards/markup";
import { forceText } from "../../src/cards/roster/spirit";
import { edgeText } from "../../src/editions/sr5/cards/spirit";
import type { Game } from "../../src/game/game";
import type { Spirit } from "../../src/rules/magic/spirit";
import { clickable } from "../../src/rules/refusal";
import { about, isUnseen, nameOf } from "../../src/rules/secrets";
import {
  exile as exileSpirit,
  isExiled,
  returnOffer,
  revealReturn,
} from "../../src/subjects/free-spirit/actions/exile";
import { absenceText } from "../../src/subjects/free-spirit/cards/spirit";
import { command } from "../../src/table/define/command";
import { offer } from "../../src/table/define/offer";
import { spiritOf } from "../parties";
import { effort } from "../sr5/options";
import { freeSpirit, ofAnyEdition } from "./options";

export const exile = command({
  name: "exile",
  description:
    "Destroy a formula to banish a disrupted free spirit for good. Only the GM learns the result",
  meetsSeen: true,
  options: { spirit: freeSpirit, ...effort, as: ofAnyEdition },
  run({ game }, { as, spirit, ...effort }) {
    exileSpirit(game, as, spirit, effort);
    return {
      title: `${nameOf(as)} tries to banish ${nameOf(spirit)} for good`,
      tone: "grim",
      lines: [
        "A copy of its formula is destroyed. You will know that this failed only if the spirit comes back.",
      ],
      notes: [facts("The dice go to the GM alone", "no Drain", "another try takes another copy")],
    };
  },
});

export function returnCard(game: Game, away: Spirit): Card {
  const spirit = revealReturn(game, away);
  if (!isUnseen(spirit)) game.disclose();
  return {
    title: `${nameOf(spirit)} is back`,
    tone: "grim",
    lines: [about(spirit, facts(forceText(spirit), edgeText(spirit)))],
  };
}

export const secretReturn = offer(returnOffer, {
  prompt(open) {
    const [{ game }, spirit] = [open, spiritOf(open)];
    return `${nameOf(spirit)} is ${absenceText(spirit, isExiled(game, spirit), game.now)}`;
  },
  lapses: (open) => spiritOf(open).disruptedUntil === null,
  buttons: {
    reveal: {
      label: "Reveal its return",
      when: (open) => !isExiled(open.game, spiritOf(open)),
      run: (pressed) => returnCard(pressed.game, spiritOf(pressed)),
    },
    hide: {
      label: "Keep it secret",
      run: (pressed) => ({
        title: `To the players, ${nameOf(spiritOf(pressed))} is still away`,
        tone: "plain",
        notes: [
          `${clickable("/spirit reveal")} shows that it is back, and ${clickable("/spirit release")} takes it off the roster.`,
        ],
      }),
    },
  },
});
