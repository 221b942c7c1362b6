import { z } from "zod";
import { rollSchema } from "../../dice/roll";
import { discordId, rowId } from "./fields";

const filledSchema = z.record(z.string(), z.string().optional());

/** Set if the table gave it by itself, as part of a run. */
const planned = z.literal(true).optional();

/** What an action was asked to do, kept so that it can be run again. */
const taskSchema = z.discriminatedUnion("kind", [
  z.object({
    kind: z.literal("command"),
    name: z.string(),
    options: z.record(z.string(), z.unknown()),
    planned,
  }),
  z.object({
    kind: z.literal("offer"),
    button: z.string(),
    picked: z.array(z.string()),
    filled: filledSchema,
    planned,
  }),
]);

export type Invocation = z.infer<typeof taskSchema>;

const tapeSchema = z.object({
  rolls: z.array(rollSchema),
  /** How many of the rolls, from the first, a card has shown. */
  shown: z.int(),
  /** A choice's label, or a filled form, by the question's key. */
  answers: z.record(z.string(), z.union([z.string(), filledSchema])),
  /** The rules that the GM has set aside. */
  allowed: z.array(z.string()),
  /** The name of the reroll choice for which a finished action is being played again. */
  revising: z.string().optional(),
  /** What it has read as it was at its beginning, since its target answered later. */
  looksBack: z.enum(["effects", "beings"]).optional(),
  /** The keys of the rolls that came after a change, and have yet to be counted again. */
  stale: z.array(z.string()).optional(),
  /** The faces of each pool that has shrunk, by its key, in case it grows again. */
  spare: z.record(z.string(), z.array(z.int())).optional(),
});

export type Tape = z.infer<typeof tapeSchema>;

const fieldSchema = z.object({
  key: z.string(),
  label: z.string(),
  hint: z.string().optional(),
  value: z.string().optional(),
  optional: z.boolean().optional(),
  long: z.boolean().optional(),
  longest: z.int().positive().optional(),
  choices: z.array(z.string()).readonly().optional(),
  several: z.boolean().optional(),
});

const promptSchema = z.object({
  /** The answer's place on the tape, or the rule to set aside. */
  key: z.string(),
  title: z.string().optional(),
  text: z.string(),
  buttons: z.array(z.string()),
  menu: z.array(z.object({ label: z.string(), hint: z.string().optional() })),
  /** Opened by the first button. */
  form: z.object({ title: z.string(), fields: z.array(fieldSchema).min(1).max(5) }).nullable(),
});

export type Prompt = z.infer<typeof promptSchema>;

export const questionSchema = z.object({
  id: rowId,
  entryId: rowId,
  /** A `refusal` by a game rule becomes an `appeal` once the GM is asked. */
  kind: z.enum(["question", "refusal", "appeal"]),
  hidden: z.boolean(),
  channelId: discordId,
  /** The member who is to answer. Null for the GM. */
  waitsOn: discordId.nullable(),
  askedId: rowId.nullable(),
  actorId: rowId.nullable(),
  offerId: rowId.nullable(),
  /** Who began the action, with their rights at the time. */
  member: z.object({ id: discordId, name: z.string(), isGm: z.boolean() }),
  task: taskSchema,
  tape: tapeSchema,
  prompt: promptSchema,
});

export type OpenQuestion = z.infer<typeof questionSchema>;
