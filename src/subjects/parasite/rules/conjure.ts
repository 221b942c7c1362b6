import type { Parts } from "../../../dice/parts";
import type { ClassicRoll } from "../../../dice/roll";
import { forceTn, holdBack, type Modifiers } from "../../../editions/classic/rules/conjuring";
import {
  type Drain,
  type DrainCode,
  oweDrain,
  resistDrain,
} from "../../../editions/classic/rules/drain";
import { rollTest } from "../../../editions/classic/rules/tests";
import { LIMITS } from "../../../rules/limits";
import type { Costs } from "../../../rules/magic/costs";
import { costsDebt } from "../../../rules/magic/costs";
import { summoningTopics } from "../../../rules/magic/spirit";
import type { Play } from "../../../rules/play";
import { refuse } from "../../../rules/refusal";
import { nameOf } from "../../../rules/secrets";
import { type Character, focusDice, isShaman } from "../../../rules/sheet/character";
import { speciesName } from "../../../rules/sheet/species";
import { count } from "../../../text/words";
import type { Approach } from "../state";
import type { Target } from "./target";

export const TOTEM_DICE = 2;
export const EXTRAS = ["parasites", "days"] as const;

export interface ParasiteInput extends Modifiers {
  force: number;
  target: Target;
  /** Dice held for both Drains together. */
  hold: number;
  /** How many of them go to the initial Drain. */
  holdInitial: number;
  extra?: (typeof EXTRAS)[number];
  weeks: boolean;
}

interface Purchase {
  parasites: number;
  /** Days, or weeks if Karma is paid. */
  periods: number;
}

export interface ParasiteConjuring extends Purchase {
  conjuring: ClassicRoll;
  drain: Drain;
}

export function parasiteCosts({ force, weeks }: Pick<ParasiteInput, "force" | "weeks">): Costs {
  return { nuyen: 1_000 * force, ...(weeks && { karma: force }) };
}

export function isTotemAnimal(mage: Character, { species }: Pick<Target, "species">): boolean {
  return isShaman(mage) && mage.totem !== null && speciesName(mage.totem) === species;
}

export function approachOf(mage: Character, target: Target): Approach {
  return { sight: target.sight, totem: isTotemAnimal(mage, target) };
}

/** The whole pool, before any dice are held. */
export function conjuringDice(
  play: Play,
  mage: Character,
  input: Pick<ParasiteInput, "target" | "bonus">,
): Parts {
  const { conjuring } = play.ratings(mage, ["conjuring"]);
  return {
    Conjuring: conjuring,
    totem: isTotemAnimal(mage, input.target) ? TOTEM_DICE : 0,
    focus: focusDice(play.foci(mage), "parasite", input.target.species),
    bonus: input.bonus,
  };
}

export function initialDrain(force: number, charisma: number, parasites: number): DrainCode {
  // A failed conjuring still drains, as if it had brought one.
  const code = { power: force, staging: Math.max(1, parasites) };
  if (force <= charisma / 2) return { ...code, level: "Moderate", track: "stun" };
  if (force <= charisma) return { ...code, level: "Serious", track: "stun" };
  if (force <= charisma * 2) return { ...code, level: "Serious", track: "physical" };
  return { ...code, level: "Deadly", track: "physical" };
}

export function finalDrain(force: number, turns: number): DrainCode {
  return { power: force, level: "Deadly", staging: Math.max(1, turns), track: "stun" };
}

export function requireShareOfHeld({ hold, holdInitial }: ParasiteInput): void {
  if (holdInitial <= hold) return;
  refuse(
    `hold-initial is a share of the dice that you hold, so hold must be at least ${holdInitial}.`,
  );
}

export function conjure(play: Play, mage: Character, input: ParasiteInput): ParasiteConjuring {
  requireShareOfHeld(input);

  const { charisma } = play.ratings(mage, ["charisma"]);
  const held = { held: input.holdInitial };
  oweDrain(play, "Initial Drain", mage, initialDrain(input.force, charisma, 1), held);
  // Karma buys weeks only once there is something to bind.
  play.ledger.owe(mage, costsDebt, parasiteCosts({ force: input.force, weeks: false }));
  const conjuring = rollTest(play, {
    label: "Conjuring",
    about: summoningTopics({ kind: "parasite" }),
    by: mage,
    pool: holdBack(mage, conjuringDice(play, mage, input), input.hold),
    tn: forceTn(input.force, input),
  });
  const purchase = spendSuccesses(play, mage, input, conjuring.successes);
  const code = initialDrain(input.force, charisma, purchase.parasites);
  const drain = resistDrain(play, "Initial Drain", mage, code, held);
  return { ...purchase, conjuring, drain };
}

/** Every way to spend the successes, from the most days to the most Parasites. */
function purchases(successes: number, target: Target): Purchase[] {
  const most = Math.min(successes, target.sight === null ? LIMITS.parasites : 1);
  return Array.from({ length: most }, (_, extra) => ({
    parasites: 1 + extra,
    periods: successes - extra,
  }));
}

/** What the successes buy when nobody is asked: days, unless the order says Parasites. */
export function presetPurchase(successes: number, { target, extra }: ParasiteInput): Purchase {
  const ways = purchases(successes, target);
  return ways.at(extra === "parasites" ? -1 : 0) ?? { parasites: 0, periods: 0 };
}

function spendSuccesses(
  play: Play,
  mage: Character,
  input: ParasiteInput,
  successes: number,
): Purchase {
  const ways = purchases(successes, input.target);
  if (input.extra || ways.length < 2) return presetPurchase(successes, input);
  const choices = ways.map((answer) => ({
    label: `${count(answer.parasites, "Parasite")}, ${count(answer.periods, input.weeks ? "week" : "day")}`,
    answer,
  }));
  return play.ask({
    name: "extra successes",
    of: mage,
    title: `${nameOf(mage)} has successes to spend`,
    prompt:
      `What ${successes === 2 ? "does the extra success" : `do the ${successes - 1} extra successes`} buy? ` +
      "More Parasites make the initial Drain harder to resist.",
    ...(choices.length > 5 ? { buttons: [], menu: choices } : { buttons: choices }),
  });
}
