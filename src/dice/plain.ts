import { z } from "zod";
import { sum } from "./parts";
import { type DiceSource, d6s } from "./source";

/** Dice that are simply added up, such as 2d6. */
export const plainDiceSchema = z.object({
  system: z.literal("plain"),
  dice: z.array(z.int().min(1)),
  explodes: z.boolean(),
  total: z.int(),
  /** What the total decides, such as "below 4 it stays". */
  stakes: z.string(),
});
export type PlainDice = z.infer<typeof plainDiceSchema>;

export interface PlainThrow {
  label: string;
  count: number;
  explodes?: boolean;
  stakes: string;
}

export function rollPlain(
  source: DiceSource,
  { label, count, explodes = false, stakes }: PlainThrow,
): PlainDice {
  const dice = source({ label, sides: d6s(count), explodes });
  return { system: "plain", dice, explodes, total: sum(dice), stakes };
}
