import { z } from "zod";
import { shadowrunFamilySchema } from "../../rules/edition";
import type { Effect } from "../../rules/magic/effects";
import { tally } from "../../rules/records/fields";

/** What a power keeps on one target. Its effect is named for the power. */
export const holdSchema = z.object({
  family: shadowrunFamilySchema,
  /** The spirit's, when it used the power. */
  force: tally,
  net: tally,
  /** How many times Engulf has hurt since the first. */
  rounds: tally,
});

export type PowerHold = Effect<z.infer<typeof holdSchema>>;
