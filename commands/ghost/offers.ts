import type { Card } from "../../src/cards/card";
import { drainLines } from "../../src/cards/roster/wounds";
import { requireAlive } from "../../src/game/beings/health";
import type { Game } from "../../src/game/game";
import type { Spirit } from "../../src/rules/magic/spirit";
import { nameOf } from "../../src/rules/secrets";
import { isPastSaving } from "../../src/rules/sheet/character";
import { contestBetween, fightRound } from "../../src/subjects/banishing/actions/contest";
import { roundCard } from "../../src/subjects/banishing/cards/contest";
import {
  type Dismissal,
  depart,
  squatterOffer,
  wishOffer,
  yieldBody,
} from "../../src/subjects/ghost/actions/dismiss";
import { owedDrainOffer, payDrain } from "../../src/subjects/ghost/actions/drain";
import { ghostRowsOf } from "../../src/subjects/ghost/actions/rows";
import { dismissalCard } from "../../src/subjects/ghost/cards/fate";
import { numberLines, owedLine } from "../../src/subjects/ghost/cards/spirit";
import { ghostOf } from "../../src/subjects/ghost/state";
import { type Button, offer } from "../../src/table/define/offer";
import { characterOf, spiritOf } from "../parties";

export function dismissedCard(game: Game, dismissal: Dismissal): Card {
  return dismissalCard(dismissal, () => ghostRowsOf(game, dismissal.spirit));
}

export function yieldCard(game: Game, spirit: Spirit): Card {
  const ghostRows = ghostRowsOf(game, yieldBody(game, spirit));
  return {
    title: `${nameOf(game.characters.get(spirit.hostId))} yields the body to ${nameOf(spirit)}`,
    tone: "grim",
    lines: [...numberLines(ghostRows), owedLine(ghostRows)],
  };
}

function wishes(label: string, toStay: boolean): Button<null> {
  return {
    label,
    run: (pressed) => dismissedCard(pressed.game, depart(pressed.game, spiritOf(pressed), toStay)),
  };
}

const wish = offer(wishOffer, {
  prompt: (open) => `Does ${nameOf(spiritOf(open))} want to stay?`,
  lapses: (open) => spiritOf(open).state !== "uncontrolled",
  buttons: { stay: wishes("Stay", true), go: wishes("Pass on", false) },
});

const squatter = offer(squatterOffer, {
  prompt: (open) => `${nameOf(spiritOf(open))} will not leave ${nameOf(characterOf(open))}`,
  lapses(open) {
    const { vessel } = ghostOf(spiritOf(open));
    return vessel?.kind !== "self" || vessel.yielded;
  },
  buttons: {
    banish: {
      label: "Banish it",
      style: "primary",
      when: (open) => !contestBetween(open.game, characterOf(open), spiritOf(open)),
      keepsOffer: true,
      run: (pressed) =>
        roundCard(
          fightRound(pressed.game, characterOf(pressed), spiritOf(pressed), { bonus: 0, tnMod: 0 }),
        ),
    },
    yield: {
      label: "Yield the body",
      style: "danger",
      when: (open) => !contestBetween(open.game, characterOf(open), spiritOf(open)),
      run: (pressed) => yieldCard(pressed.game, spiritOf(pressed)),
    },
  },
});

const owedDrain = offer(owedDrainOffer, {
  prompt: (open) =>
    `The ghost has left ${nameOf(characterOf(open))}, who must now resist the Drain`,
  lapses: (open) => isPastSaving(characterOf(open)),
  buttons: {
    resist: {
      label: "Resist Drain",
      style: "primary",
      run(pressed) {
        const mage = characterOf(pressed);
        requireAlive(mage);
        const drain = payDrain(pressed.game, mage, pressed.offer.data);
        return {
          title: `${nameOf(mage)} ${drain.level ? "pays for" : "shrugs off"} the summoning`,
          tone: drain.level ? "bad" : "good",
          lines: drainLines(mage, drain),
        };
      },
    },
  },
});

export const ghostOffers = [wish, squatter, owedDrain];
