import { z } from "zod";
import { discordId, freeText, nameText, rowId, tally } from "../../rules/records/fields";
import { questionSchema } from "../../rules/records/open-question";
import { defineTable } from "../db/rows";

const someone = { characterId: rowId.nullable(), spiritId: rowId.nullable() };

const planSchema = z.object({
  id: rowId,
  fighterId: rowId,
  /** The offer that cancels it. A group's plans share one. */
  offerId: rowId,
  /** Who acts, which may be a spirit in the fighter's body. */
  ...someone,
  /** Who gave it, and with what rights. */
  memberId: discordId,
  byGm: z.boolean(),
  command: nameText,
  /** As they were typed, but for the names, which are kept as references. */
  options: z.record(nameText, freeText),
  /** What was answered and allowed when it was given, so that nobody is asked again. */
  ...questionSchema.shape.tape.pick({ answers: true, allowed: true }).shape,
  repeats: z.boolean(),
  /** Whether it is for the `first` of its targets who still stands, for `all` of them, or has `none`. */
  aim: z.enum(["first", "all", "none"]),
  /** A player's character's Magic when it was given, and whether they have been wounded since. */
  magic: tally,
  isWounded: z.boolean(),
});

export type Plan = z.infer<typeof planSchema>;

export const plansTable = defineTable("plans", planSchema);

/** In order of preference. `distance` is from a blast, such as "2m", or blank. */
export const planTargetsTable = defineTable(
  "plan_targets",
  z.object({ id: rowId, planId: rowId, ...someone, distance: freeText }),
);
