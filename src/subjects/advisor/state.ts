import { z } from "zod";
import { freeText, slot } from "../../rules/records/fields";

const REFLECTORS = ["water", "glass"] as const;
export type Reflector = (typeof REFLECTORS)[number];

/**
 * The life of a question: `asked` until the GM judges it, `searching` until the Advisor returns,
 * `waiting` until someone listens, and `speaking` only if the GM has yet to write the answer.
 */
export const STAGES = ["asked", "searching", "waiting", "speaking"] as const;
export type Stage = (typeof STAGES)[number];

/** Players can read all of this. What the search came to is a `Finding`, which is kept apart. */
const advisorSchema = z.object({
  reflector: z.enum(REFLECTORS).nullable(),
  errand: z.object({ question: freeText, stage: z.enum(STAGES) }).nullable(),
});
export type Advisor = z.infer<typeof advisorSchema>;

export const advisorSlot = slot("advisor", advisorSchema, {
  reflector: null,
  errand: null,
} as Advisor);
export const advisorOf = advisorSlot.of;

/** The GM's alone. */
export const findingSchema = z.object({
  question: freeText,
  outcome: z.enum(["found", "nothing", "lie"]),
  /** Null until the GM writes it. */
  answer: freeText.nullable(),
});
export type Finding = z.infer<typeof findingSchema>;
