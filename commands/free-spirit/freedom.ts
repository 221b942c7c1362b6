import { percent } from "../../src/cards/odds/figures";
import { LIMITS } from "../../src/rules/limits";
import { nameOf } from "../../src/rules/secrets";
import {
  declareFree,
  freedomOffer,
  testFreedom,
} from "../../src/subjects/free-spirit/actions/freedom";
import { freedCard } from "../../src/subjects/free-spirit/cards/growth";
import { freedomChance } from "../../src/subjects/free-spirit/odds";
import type { SpiritPast } from "../../src/subjects/free-spirit/rules/freedom";
import { command } from "../../src/table/define/command";
import type { Open } from "../../src/table/define/offer";
import { type Button, offer } from "../../src/table/define/offer";
import { flag, integer, optional, yesOrNo } from "../../src/table/define/option";
import { anySpirit } from "../options";
import { spiritOf } from "../parties";

const spirit = anySpirit("Which uncontrolled spirit, of any edition");

export const test = command({
  name: "test",
  description: "Roll to see whether an uncontrolled spirit goes free or departs",
  gmOnly: true,
  options: {
    spirit,
    wasBound: optional(
      yesOrNo("Whether it was bound, if I do not know its past. Unbound is -4 dice"),
    ),
    memorable: flag("It has had memorable or frequent dealings with metahumanity: +2 dice"),
  },
  run: ({ game }, { spirit, ...past }) => freedCard(testFreedom(game, spirit, past)),
});

export const declare = command({
  name: "declare",
  description: "Make a spirit free with no test, or correct a free spirit's Edge or Karma",
  gmOnly: true,
  options: {
    spirit,
    edge: optional(integer("Its Edge; a newly free spirit's is 1 if left out", 1, LIMITS.rating)),
    karma: optional(integer("The Karma that it has", 0, LIMITS.karma)),
  },
  run: ({ game }, { spirit, ...grant }) => freedCard(declareFree(game, spirit, grant)),
});

/** It shows its chance, and is on offer only if there is one. */
function testButton(label: string, past: SpiritPast): Button<unknown> {
  const chance = (open: Open<unknown>) => freedomChance(open.game.play, spiritOf(open), past);
  return {
    label: (open) => `${label} (${percent(chance(open))})`,
    when: (open) => chance(open) > 0,
    run: (pressed) => freedCard(testFreedom(pressed.game, spiritOf(pressed), past)),
  };
}

/** For any offer about one uncontrolled spirit. */
export const freedomButtons: Record<string, Button<unknown>> = {
  test: testButton("Test freedom", {}),
  memorable: testButton("Memorable: test at +2", { memorable: true }),
  declare: {
    label: "Declare free",
    run: (pressed) => freedCard(declareFree(pressed.game, spiritOf(pressed), {})),
  },
};

export const freedom = offer(freedomOffer, {
  prompt: (open) => `Does ${nameOf(spiritOf(open))} go free?`,
  quiet: ({ offer: { data } }) => data.quiet,
  lapses: (open) => spiritOf(open).state !== "uncontrolled",
  buttons: {
    ...freedomButtons,
    no: {
      label: "Not now",
      run: (pressed) => ({ title: `${nameOf(spiritOf(pressed))} does not go free`, tone: "plain" }),
    },
  },
});
