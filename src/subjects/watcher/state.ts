import { z } from "zod";
import { slot } from "../../rules/records/fields";

/** The rules that it was made by, which give it its stat block. */
export const watcherSlot = slot("watcher", z.enum(["sr3", "sr5"]), "sr3");
