import type { Group } from "../../src/table/define/command";
import { bind, call, callOffers, vessel } from "./call";
import { copy } from "./copy";
import { exile, secretReturn } from "./exile";
import { formula, formulaOffers, name } from "./formula";
import { declare, freedom, test } from "./freedom";
import { improve, karma, power, powers } from "./growth";

export const freeSpirit: Group = {
  name: "free-spirit",
  description: "SR5: free spirits, their true names and their Karma",
  subcommands: [
    test,
    declare,
    power,
    name,
    formula,
    copy,
    call,
    bind,
    vessel,
    karma,
    improve,
    exile,
  ],
};

export const freeSpiritOffers = [freedom, powers, ...formulaOffers, ...callOffers, secretReturn];
