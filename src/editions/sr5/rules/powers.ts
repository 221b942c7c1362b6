import { z } from "zod";
import { LIMITS } from "../../../rules/limits";
import type { Sr5Type } from "../../../rules/magic/domains";
import { withTypesPowers } from "../../../rules/magic/own-types";
import type { Spirit } from "../../../rules/magic/spirit";
import { nameText, slot } from "../../../rules/records/fields";
import { fold } from "../../../text/words";
import { freeOf } from "../free-state";

/** Which powers each SR5 type has, and which it may be given. */

const list = (names: string) => names.split(/,\s+/);

const EVERY_SPIRITS = list("Astral Form, Materialization, Sapience");

const INBORN_POWERS: Record<Sr5Type, string[]> = {
  air: list("Accident, Concealment, Confusion, Engulf, Movement, Search"),
  beasts: list("Animal Control, Enhanced Senses, Fear, Movement"),
  earth: list("Binding, Guard, Movement, Search"),
  fire: list("Accident, Confusion, Elemental Attack, Energy Aura, Engulf"),
  man: list("Accident, Concealment, Confusion, Enhanced Senses, Guard, Influence, Search"),
  water: list("Concealment, Confusion, Engulf, Movement, Search"),
  guardian: list("Fear, Guard, Magical Guard, Movement"),
  guidance: list("Confusion, Divining, Guard, Magical Guard, Search, Shadow Cloak"),
  plant: list("Concealment, Engulf, Fear, Guard, Magical Guard, Silence"),
  task: list("Accident, Binding, Movement, Search"),
};

export const OPTIONAL_POWERS: Record<Sr5Type, string[]> = {
  air: list("Elemental Attack, Energy Aura, Fear, Guard, Noxious Breath, Psychokinesis"),
  beasts: list("Concealment, Confusion, Guard, Natural Weapon, Noxious Breath, Search, Venom"),
  earth: list("Concealment, Confusion, Engulf, Elemental Attack, Fear"),
  fire: list("Fear, Guard, Noxious Breath, Search"),
  man: list("Fear, Innate Spell, Movement, Psychokinesis"),
  water: list("Accident, Binding, Elemental Attack, Energy Aura, Guard, Weather Control"),
  guardian: list(
    "Animal Control, Concealment, Elemental Attack, Natural Weaponry, Psychokinesis, Skill",
  ),
  guidance: list("Engulf, Enhanced Senses, Fear, Influence"),
  plant: list("Accident, Confusion, Movement, Noxious Breath, Search"),
  task: list("Concealment, Enhanced Senses, Influence, Psychokinesis, Skill"),
};

const FORCE_A_PICK = 3;

/** The optional powers that it was given. */
export const chosenPowersSlot = slot(
  "powers",
  z.array(nameText).max(LIMITS.rating),
  [] as string[],
);

export function optionalPicks(force: number): number {
  return Math.floor(force / FORCE_A_PICK);
}

export function sr5Powers(spirit: Pick<Spirit, "details">, type: Sr5Type | undefined): string[] {
  return withTypesPowers(spirit, [
    ...(type ? INBORN_POWERS[type] : []),
    ...chosenPowersSlot.of(spirit),
    ...EVERY_SPIRITS,
  ]);
}

/** What the power Skill has given it, at its Force. */
export function chosenSkills(spirit: Spirit): string[] {
  return [
    ...chosenPowersSlot.of(spirit),
    ...withTypesPowers(spirit, []),
    ...freeOf(spirit).powers.edge,
    ...freeOf(spirit).powers.grade,
  ].flatMap((power) => /^skill \((.+)\)$/.exec(fold(power))?.[1] ?? []);
}
