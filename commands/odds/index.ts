import type { Group } from "../../src/table/define/command";
import { banish } from "./banish";
import { oddsOfCast, oddsOfPower } from "./magic";
import { roll } from "./roll";
import { summon } from "./summon";

export const odds: Group = {
  name: "odds",
  description: "Exact chances, in private, before you roll",
  subcommands: [roll, banish, oddsOfCast, oddsOfPower, summon],
};
