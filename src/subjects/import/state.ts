import { freeText } from "../../rules/fields";
import { slot } from "../../rules/slot";

/** Which spirit of its master's character file it is. */
export const fileKeySlot = slot("fileKey", freeText, undefined);
