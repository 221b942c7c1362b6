import type { Group } from "../../src/table/command";
import { summon } from "./summon";

export const odds: Group = {
  name: "odds",
  description: "Exact chances, in private, before you roll",
  subcommands: [summon],
};
