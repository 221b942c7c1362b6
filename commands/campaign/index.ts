import type { Group } from "../../src/table/command";
import { gm, settings } from "./settings";

export const campaign: Group = {
  name: "campaign",
  description: "Settings, GMs, what is waiting, the log, and the campaign's data",
  subcommands: [settings, gm],
};
