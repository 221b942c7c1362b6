import { z } from "zod";
import { type ClassicDice, classicDiceSchema } from "./classic";
import { type CortexDice, cortexDiceSchema } from "./cortex";
import { type PlainDice, plainDiceSchema } from "./plain";
import { type Sr5Dice, sr5DiceSchema } from "./sr5";

/** The dice of one test as they fell, in any system. */
export type Dice = ClassicDice | CortexDice | PlainDice | Sr5Dice;

const headSchema = z.object({
  /** Unique within an action, and the same on every replay of it. */
  key: z.string(),
  label: z.string(),
  /** The key of the roll that this one improves on. */
  after: z.string().optional(),
  /** How many of its dice, from the first, were thrown for an earlier count of the same test. */
  reused: z.int().optional(),
  /** Who rolled. */
  by: z.string(),
  /** Only the GM may see it. */
  hidden: z.boolean(),
  /** Its roller is seen, so everyone is told what it came to. */
  seen: z.boolean().optional(),
});

export const rollSchema = z.discriminatedUnion("system", [
  headSchema.extend(classicDiceSchema.shape),
  headSchema.extend(cortexDiceSchema.shape),
  headSchema.extend(plainDiceSchema.shape),
  headSchema.extend(sr5DiceSchema.shape),
]);

export type Roll<Of extends Dice = Dice> = z.infer<typeof headSchema> &
  Of & {
    /** The roll that this one rerolls. */
    earlier?: Roll;
  };
export type ClassicRoll = Roll<ClassicDice>;
export type Sr5Roll = Roll<Sr5Dice>;
export type CortexRoll = Roll<CortexDice>;
export type PlainRoll = Roll<PlainDice>;

/** A roll and those that it rerolled, oldest first. */
export function withEarlier(roll: Roll): Roll[] {
  return roll.earlier ? [...withEarlier(roll.earlier), roll] : [roll];
}
