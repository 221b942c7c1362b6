import { refuse } from "../../../rules/refusal";
import { fold, titleCase } from "../../../text/words";
import type { CortexSheet, CortexTradition } from "../state";
import { named, sameAs, traditionTrait, usualApproach, withTrait } from "./sheet";

const USUAL_ASPECT_DIE = 8;

const PATTERNS = [
  {
    name: /hermetic/,
    up: "Deliberate",
    down: "Dynamic",
    spirits: ["air", "earth", "fire", "man", "water"],
  },
  {
    name: /shaman/,
    up: "Dynamic",
    down: "Deliberate",
    spirits: ["air", "beasts", "earth", "man", "water"],
  },
];

type TraditionInput = Partial<CortexTradition> & { name?: string; size?: number };

/** The Approaches and spirit types that go with a tradition's name, if it is a usual one. */
export function patternFor(name: string) {
  return PATTERNS.find((usual) => usual.name.test(fold(name)));
}

/** Sets or changes the tradition. A hermetic's or a shaman's name brings that tradition's pattern. */
export function withCortexTradition(sheet: CortexSheet, input: TraditionInput): CortexSheet {
  const held = traditionTrait(sheet);
  const name = input.name ?? held?.name ?? refuse("Give the tradition's name:, such as Hermetic.");
  const old = held ?? named(sheet.traits, name);
  const pattern = patternFor(name);
  const base = held && (!pattern || sameAs(name)(held.name)) ? held.tradition : pattern;
  const [up, down] = [input.up ?? base?.up, input.down ?? base?.down];
  if (up === undefined || down === undefined)
    refuse("Name the Approach that steps its die up: and the one that steps it down:.");
  if (sameAs(up)(down)) refuse(`A tradition needs two different Approaches, and both are ${up}.`);
  if (old?.mentor) refuse(`${old.name} is the mentor. Give the tradition another name.`);
  const tradition = {
    up: approachName(sheet, up),
    down: approachName(sheet, down),
    spirits: input.spirits ?? base?.spirits ?? [],
    invoking: input.invoking ?? held?.tradition.invoking ?? false,
  };
  const size = input.size ?? old?.size ?? USUAL_ASPECT_DIE;
  return withTrait(sheet, { name, size, kind: "aspect", sfx: old?.sfx, tradition }, old);
}

function approachName({ traits }: CortexSheet, typed: string): string {
  return named(traits, typed)?.name ?? usualApproach(typed) ?? titleCase(typed);
}

/** The Approach among these traits that steps the tradition's die, and which way. */
export function stepFrom(
  { up, down }: CortexTradition,
  names: readonly string[],
): { approach: string; steps: number } | undefined {
  const steps = Number(names.some(sameAs(up))) - Number(names.some(sameAs(down)));
  return steps === 0 ? undefined : { approach: steps > 0 ? up : down, steps };
}
