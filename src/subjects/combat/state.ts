import { z } from "zod";
import type { Spirit } from "../../rules/magic/spirit";
import type { Fighter } from "../../rules/records/combat";
import { slot } from "../../rules/records/fields";
import type { Character } from "../../rules/sheet/character";

/** Whoever can attack or be attacked. */
export type Combatant = Character | Spirit;

/** A standing answer to an attack: where Combat Pool goes, or in SR5 whether to be asked about interrupts. */
const DEFENSE_HABITS = ["ask", "dodge", "resist", "none"] as const;
export type DefenseHabit = (typeof DEFENSE_HABITS)[number];

export const habitSlot = slot("defense", z.enum(DEFENSE_HABITS), undefined);

export function isUp({ phase }: Fighter): boolean {
  return phase === "up" || phase === "acting" || phase === "late";
}

export function isDelaying({ phase }: Fighter): boolean {
  return phase === "delaying" || phase === "held";
}
