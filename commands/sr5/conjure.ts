import { actFor } from "../../src/game/rights";
import { isFree } from "../../src/rules/magic/spirit";
import { refuse } from "../../src/rules/refusal";
import { nameOf } from "../../src/rules/secrets";
import { banishAgainOffer, banishSpirit } from "../../src/subjects/sr5-spirit/actions/banish";
import { bindOffer, bindSpirit } from "../../src/subjects/sr5-spirit/actions/summon";
import { banishmentCard, boundCard } from "../../src/subjects/sr5-spirit/cards/conjure";
import { command } from "../../src/table/define/command";
import { offer } from "../../src/table/define/offer";
import { optional } from "../../src/table/define/option";
import { anyCharacter, anySpirit } from "../options";
import { partiesTo } from "../parties";
import { effort } from "./options";

export const bind = command({
  name: "bind",
  description: "SR5: bind a summoned spirit, or bind it again for more services",
  options: {
    spirit: anySpirit("Which spirit"),
    ...effort,
    as: optional(anyCharacter("Its master, who is the one to bind it")),
  },
  run({ game }, { spirit, as, ...effort }) {
    // A free spirit is refused further on, with the way to bind it.
    const master = isFree(spirit) ? undefined : game.characters.find(spirit.masterId);
    if (master && as && as.id !== master.id)
      refuse(`${nameOf(spirit)} does not serve ${nameOf(as)}.`);
    if (master) actFor(game, master);
    return boundCard(bindSpirit(game, spirit, effort));
  },
});

const binding = offer(bindOffer, {
  prompt: (open) => `${nameOf(partiesTo(open).spirit)} can be bound`,
  lapses: (open) => partiesTo(open).spirit.masterId !== open.offer.characterId,
  buttons: {
    bind: {
      label: "Bind",
      run: (pressed) =>
        boundCard(bindSpirit(pressed.game, partiesTo(pressed).spirit, { bonus: 0 })),
    },
  },
});

const banishing = offer(banishAgainOffer, {
  prompt(open) {
    const { character, spirit } = partiesTo(open);
    return `${nameOf(character)} may go on banishing ${nameOf(spirit)}`;
  },
  lapses: (open) => partiesTo(open).spirit.disruptedUntil !== null,
  endedBy: "stop",
  meetsSeen: true,
  buttons: {
    next: {
      label: "Continue",
      style: "primary",
      run(pressed) {
        const { character, spirit } = partiesTo(pressed);
        return banishmentCard(banishSpirit(pressed.game, character, spirit, pressed.offer.data));
      },
    },
    stop: {
      label: "Break off",
      run: (pressed) => ({
        title: `${nameOf(partiesTo(pressed).character)} breaks off`,
        tone: "plain",
      }),
    },
  },
});

export const sr5Offers = [binding, banishing];
