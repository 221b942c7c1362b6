import { bonusPart } from "../../dice/parts";
import { shadowrunRules } from "../../editions";
import type { Edition } from "../edition";
import { powerModifiersOf } from "../qualities";
import type { Modifier } from "../rolls/modifiers";
import { topicOf } from "../rolls/topics";
import type { Bonus } from "./bonuses";
import { bonusesSlot, MEASURES } from "./bonuses";
import type { Character, Focus } from "./character";
import { SKILL_FOCI } from "./character";
import { totemOccasions } from "./known-totems";
import { BODILY_RATINGS } from "./ratings";

/** A sheet's standing bonuses, specializations and foci, as modifiers. */

/** The bonuses that stay with a body while another mind has the use of it. */
const OF_THE_BODY = ["soak", "initiative", "physical limit", ...BODILY_RATINGS];

export function isOfTheBody({ on }: Bonus): boolean {
  return OF_THE_BODY.includes(on);
}

export function focusBonuses(foci: Focus[], edition: Edition): Bonus[] {
  const { power, spirit } = shadowrunRules(edition).foci;
  return foci.flatMap(({ rating: amount, use, type, active }) => {
    const to = (on: string, name: string, when: string | null = type || null) =>
      active ? [{ name: `${name} focus`, amount, on, when, specialization: false }] : [];
    if (use === "power") return power.flatMap((on) => to(on, use));
    if (use === "weapon") return to(type, use, null);
    if (SKILL_FOCI.some((skill) => skill === use)) return to(use, use);

    const isForSpirits = use === "spirit" || use === "elemental";
    return spirit && isForSpirits ? to(spirit, "spirit") : [];
  });
}

/** In SR5 only the best focus that fits a test adds dice to it. */
export function focusModifiers(foci: Focus[], edition: Edition): Modifier[] {
  const bestOf = shadowrunRules(edition).foci.addUp ? undefined : "focus";
  return focusBonuses(foci, edition).map((bonus) => ({ ...bonusModifier(bonus), bestOf }));
}

export function bonusModifier({ name, amount, on, when, specialization }: Bonus): Modifier {
  const named = { name, shownAs: bonusPart(name) };
  if (on === "drain value")
    return { ...named, selects: { about: "spellcasting" }, changes: { drain: amount } };
  if (MEASURES.some((measure) => measure === on))
    return { ...named, selects: { rating: on }, changes: { rating: amount } };
  // Such as "perception limit". Two items of one name do not add up.
  const limited = /^(.+) limit$/.exec(on)?.[1];
  if (limited)
    return {
      ...named,
      selects: { about: limited },
      when,
      changes: { limit: amount },
      bestOf: name,
    };
  const bestOf = specialization ? "specialization" : undefined;
  return { ...named, selects: { about: on }, when, changes: { dice: amount }, bestOf };
}

/** The bonus that a word in a pool means, by its name or by its condition. */
export function bonusCalled(
  character: Character,
  typed: string,
): Pick<Modifier, "name" | "when"> | undefined {
  const occasional = [
    ...powerModifiersOf(character).filter(({ when }) => when),
    ...totemOccasions(character),
  ];
  return [
    ...bonusesSlot.of(character),
    ...focusBonuses(character.foci, character.edition),
    ...occasional,
  ].find(({ name, when }) =>
    [name, when ?? name].some((words) => topicOf(words) === topicOf(typed)),
  );
}
