import { D4, D12, stepDie, stepsIn } from "../../../dice/cortex";
import type { Judge } from "../../../rules/play";
import { clickable, refuse } from "../../../rules/refusal";
import { listOf } from "../../../text/words";
import type { CortexSheet } from "../state";
import type { Metamagic } from "./metamagic";
import { ordealsOf } from "./sheet";

export const MOST_STEPS = stepsIn(D12);

/** The die that the steps have earned. Null before the first. */
export function earnedDie({ steps }: CortexSheet): number | null {
  return stepDie(D4, steps - 1);
}

function lostWorks(sheet: CortexSheet): string[] {
  return ordealsOf(sheet, "creation").flatMap(({ name, originals }) => (originals ? [] : [name]));
}

export function brokenVows(sheet: CortexSheet): string[] {
  return ordealsOf(sheet, "limit").flatMap(({ name, broken }) => (broken ? [name] : []));
}

/** The die as it stands, a step down for each lost work. Null below d4. */
export function initiationDie(sheet: CortexSheet): number | null {
  return stepDie(D4, sheet.steps - 1 - lostWorks(sheet).length);
}

/** Ordeals that have yet to buy a step. */
export function ordealsInHand({ ordeals, steps }: CortexSheet): number {
  return Math.max(0, ordeals.length - steps);
}

/** Checks that Initiation can be drawn on for these metamagics. `who` names the initiate. */
export function requireInitiation(
  judge: Judge,
  who: string,
  sheet: CortexSheet,
  metamagics: readonly Metamagic[],
): void {
  if (sheet.steps === 0) {
    refuse(
      `${who} is not an initiate, and so has no metamagic. To become one, use ${clickable("/cortex ordeal")}, then ${clickable("/cortex initiate")}.`,
    );
  }
  const lacking = metamagics.filter((metamagic) => !sheet.metamagics.includes(metamagic));
  if (lacking.length > 0) {
    judge.forbid(
      "the need to own a metamagic",
      `${who} does not own the metamagic ${listOf(lacking)}, only ${listOf(sheet.metamagics)}.`,
    );
  }
  const broken = brokenVows(sheet).map((vow) => `“${vow}”`);
  if (broken.length > 0) {
    judge.forbid(
      "the shutdown of Initiation",
      `${who}'s Initiation is shut down for breaking ${listOf(broken)}. It comes back with ${clickable("/cortex atone")}.`,
    );
  }
  if (initiationDie(sheet) === null) {
    judge.forbid(
      "the loss of the originals",
      `With no original of ${listOf(lostWorks(sheet))} left, ${who}'s Initiation is below d4 and unusable. Remake one with ${clickable("/cortex work")}.`,
    );
  }
}

/** One step of the die, and the metamagic that it brings. Or, with `further`, a metamagic alone. */
export function initiated(
  judge: Judge,
  who: string,
  sheet: CortexSheet,
  { metamagic, further }: { metamagic: Metamagic; further: boolean },
): CortexSheet {
  if (sheet.metamagics.includes(metamagic)) refuse(`${who} already has ${metamagic}.`);
  const metamagics = [...sheet.metamagics, metamagic];
  if (further) {
    if (sheet.steps === 0) refuse(`${who} must take a first step before any further metamagic.`);
    return { ...sheet, metamagics };
  }
  if (sheet.steps >= MOST_STEPS)
    refuse(
      `${who}'s Initiation is d12 and goes no higher. For a metamagic alone, add further:true.`,
    );
  if (ordealsInHand(sheet) === 0) {
    judge.forbid(
      "the need for an Ordeal",
      `Each step of Initiation takes a new Ordeal, and ${who} has none to spend. Record one with ${clickable("/cortex ordeal")}.` +
        (sheet.steps > 0 ? " For a metamagic without a step, add further:true." : ""),
    );
  }
  return { ...sheet, metamagics, steps: sheet.steps + 1 };
}
