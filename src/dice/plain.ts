import { z } from "zod";
import { sum } from "./parts";
import { type DiceSource, d6s } from "./source";

/** Dice that are simply added up, such as 2d6. */
export const plainDiceSchema = z.object({
  system: z.literal("plain"),
  dice: z.array(z.int().min(1)),
  /** The size of each die, unless all are d6. */
  sides: z.array(z.int().min(2)).optional(),
  explodes: z.boolean(),
  /** What is added to the dice. */
  modifier: z.int().optional(),
  /** How many of the last dice are taken away instead. */
  subtracted: z.int().optional(),
  total: z.int(),
  /** What the total decides, such as "below 4 it stays". */
  stakes: z.string(),
});
export type PlainDice = z.infer<typeof plainDiceSchema>;

export interface PlainThrow
  extends Pick<PlainDice, "sides" | "modifier" | "subtracted" | "stakes"> {
  label: string;
  /** So many d6, if `sides` is left out. */
  count?: number;
  explodes?: boolean;
}

export function rollPlain(
  source: DiceSource,
  { label, count = 0, sides, explodes = false, modifier, subtracted, stakes }: PlainThrow,
): PlainDice {
  const dice = source({ label, sides: sides ?? d6s(count), explodes });
  const added = dice.length - (subtracted ?? 0);
  const total = sum(dice.slice(0, added)) - sum(dice.slice(added)) + (modifier ?? 0);
  return { system: "plain", dice, sides, explodes, modifier, subtracted, total, stakes };
}
