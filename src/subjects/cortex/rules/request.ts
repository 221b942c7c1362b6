import { z } from "zod";
import type { Judge } from "../../../rules/play";
import { nameText } from "../../../rules/records/fields";
import type { CortexSheet } from "../state";
import { initiated } from "./initiation";
import { behaved, communed } from "./mentor";
import { METAMAGICS } from "./metamagic";
import { endured, requireOrdealRoom } from "./ordeal";

/** A change to a sheet that needs the GM's approval. */
export const requestSchema = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("initiate"), metamagic: z.enum(METAMAGICS), further: z.boolean() }),
  z.object({ kind: z.literal("familiar"), name: nameText }),
  z.object({ kind: z.literal("commune") }),
  z.object({ kind: z.literal("behave") }),
]);
export type CortexRequest = z.infer<typeof requestSchema>;

/** The sheet as it is once the request is granted. Refuses one that the sheet does not allow. */
export function granted(
  judge: Judge,
  who: string,
  sheet: CortexSheet,
  request: CortexRequest,
): CortexSheet {
  switch (request.kind) {
    case "initiate":
      return initiated(judge, who, sheet, request);
    case "familiar":
      requireOrdealRoom(who, sheet);
      return endured(sheet, request);
    case "commune":
      return communed(who, sheet);
    case "behave":
      return behaved(judge, who, sheet);
  }
}
