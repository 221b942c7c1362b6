import { freeText, slot } from "../../rules/records/fields";

/** Which spirit of its master's character file it is. */
export const fileKeySlot = slot("fileKey", freeText, undefined);
