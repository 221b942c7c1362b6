import type { Group } from "../../src/table/command";
import { parasite } from "./parasite";

export const summon: Group = {
  name: "summon",
  description: "Conjure a spirit, with every roll explained",
  subcommands: [parasite],
};
