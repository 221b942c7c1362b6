import type { Group } from "../../src/table/command";
import { add, edit, list, release, reveal, show } from "./roster";

export const spirit: Group = {
  name: "spirit",
  description: "The campaign's roster of spirits",
  subcommands: [list, show, add, edit, reveal, release],
};
