import { D4, type Die, stepDie } from "../../../dice/cortex";
import { refuseAbove } from "../../../rules/limits";
import { clickable, refuse } from "../../../rules/refusal";
import type { Character } from "../../../rules/sheet/character";
import { fold } from "../../../text/words";
import {
  APPROACHES,
  CORTEX_LIMITS,
  type CortexSheet,
  cortexSlot,
  type Ordeal,
  type OrdealOf,
  type Trait,
  type TraitKind,
} from "../state";
import { isDice, wordsIn } from "./notation";

export const INITIATION = "Initiation";
export const MENTOR = "Mentor";

export const BLANK_SHEET: CortexSheet = {
  traits: [],
  points: 0,
  steps: 0,
  ordeals: [],
  metamagics: [],
  anchors: [],
};

export function cortexOf(character: Character | undefined): CortexSheet {
  return (character && cortexSlot.of(character)) ?? BLANK_SHEET;
}

export function named<Item extends { name: string }>(
  items: readonly Item[],
  name: string,
): Item | undefined {
  return items.find((item) => fold(item.name) === fold(name));
}

export function traditionTrait({ traits }: CortexSheet) {
  return traits.find((trait): trait is Trait & Required<Pick<Trait, "tradition">> =>
    Boolean(trait.tradition),
  );
}

export function mentorTrait({ traits }: CortexSheet) {
  return traits.find((trait): trait is Trait & Required<Pick<Trait, "mentor">> =>
    Boolean(trait.mentor),
  );
}

export function ordealsOf<Kind extends Ordeal["kind"]>(
  { ordeals }: CortexSheet,
  kind: Kind,
): OrdealOf<Kind>[] {
  return ordeals.filter((ordeal): ordeal is OrdealOf<Kind> => ordeal.kind === kind);
}

/** The complications that Sacrifices left. A second of one name steps the first up. */
export function scarsOf(sheet: CortexSheet): Die[] {
  const scars: Die[] = [];
  for (const { name } of ordealsOf(sheet, "sacrifice")) {
    const old = named(scars, name);
    if (old) old.size = stepDie(old.size, 1) ?? D4;
    else scars.push({ name, size: D4 });
  }
  return scars;
}

/** The usual spelling of one of the usual Approaches. */
export function usualApproach(name: string): string | undefined {
  return APPROACHES.find((approach) => fold(approach) === fold(name));
}

/** Refuses a name that a pool would read as something else. */
export function requirePoolName(name: string): void {
  if (wordsIn(name).every(isDice)) refuse(`“${name}” would be read as dice. Use a name in words.`);
  if (fold(name) === fold(INITIATION))
    refuse(
      `Initiation is earned a step at a time: ${clickable("/cortex ordeal")}, then ${clickable("/cortex initiate")}.`,
    );
  if (fold(name) === fold(MENTOR))
    refuse(`Take a mentor, under its own name, with ${clickable("/cortex mentor")}.`);
}

/** Adds a trait, or puts it in the place of `old`. */
export function withTrait(sheet: CortexSheet, trait: Trait, old?: Trait): CortexSheet {
  requirePoolName(trait.name);
  const namesake = named(sheet.traits, trait.name);
  if (namesake && namesake.name !== old?.name)
    refuse(`The sheet already has a trait called ${namesake.name}.`);
  const traits = old
    ? sheet.traits.map((other) => (other.name === old.name ? trait : other))
    : [...sheet.traits, trait];
  refuseAbove(CORTEX_LIMITS.traits, traits.length, "The number of traits on this sheet");
  return { ...sheet, traits };
}

/** Rates a trait, new or old. Without a kind, an old one keeps its own. */
export function withRating(sheet: CortexSheet, { name, size }: Die, kind?: TraitKind): CortexSheet {
  const old = named(sheet.traits, name);
  if (!old) {
    const approach = usualApproach(name);
    const tradition = traditionTrait(sheet)?.tradition;
    const isApproach = approach || [tradition?.up, tradition?.down].some(sameAs(name));
    const usualKind = isApproach ? "approach" : "other";
    return withTrait(sheet, { name: approach ?? name, size, kind: kind ?? usualKind });
  }
  if ((old.tradition || old.mentor) && kind && kind !== old.kind)
    refuse(`${old.name} is a ${old.mentor ? "mentor" : "tradition"}, so it keeps its kind.`);
  return withTrait(sheet, { ...old, size, kind: kind ?? old.kind }, old);
}

/** Gives a trait its SFX, or with "" takes that away. */
export function withSfx(sheet: CortexSheet, trait: Trait, sfx: string): CortexSheet {
  const { mentor } = trait;
  return withTrait(
    sheet,
    mentor ? { ...trait, mentor: { ...mentor, sfx } } : { ...trait, sfx: sfx || undefined },
    trait,
  );
}

export function sameAs(name: string): (other: string | undefined) => boolean {
  return (other) => other !== undefined && fold(other) === fold(name);
}

export function withoutTrait(sheet: CortexSheet, { name }: Trait): CortexSheet {
  return { ...sheet, traits: sheet.traits.filter((trait) => trait.name !== name) };
}

export function withPoints(sheet: CortexSheet, points: number): CortexSheet {
  if (points < 0) refuse(`That would leave ${points} Edge Points; the sheet has ${sheet.points}.`);
  refuseAbove(CORTEX_LIMITS.points, points, "The number of Edge Points");
  return { ...sheet, points };
}
