import type { Group } from "../../src/table/command";
import { pending } from "./pending";
import { create, link, remove } from "./places";
import { gm, settings } from "./settings";

export const campaign: Group = {
  name: "campaign",
  description: "Settings, GMs, what is waiting, the log, and the campaign's data",
  subcommands: [pending, settings, gm, create, link, remove],
};
