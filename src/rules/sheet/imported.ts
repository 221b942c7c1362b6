import { z } from "zod";
import { freeText, nameText, slot } from "../records/fields";

/** What the last file said, so that the next one can be told from what was done here meanwhile. */
const importedSchema = z.object({
  /** The name in the file, which finds the character even after it is renamed here. */
  name: nameText.nullable(),
  ratings: z.array(nameText),
  /** Whether each focus was active, by name. */
  foci: z.array(z.tuple([nameText, z.boolean()])),
  /** The keys of its spirits. */
  spirits: z.array(freeText),
  /** The keys of the entries that it put on each of the sheet's lists. */
  lists: z.record(z.string(), z.array(freeText)).optional(),
});

export const importedSlot = slot("imported", importedSchema, undefined);
