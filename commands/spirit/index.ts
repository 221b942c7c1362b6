import type { Group } from "../../src/table/define/command";
import { bind } from "../sr5/conjure";
import { damage, heal } from "./health";
import { control, done, service } from "./orders";
import { power } from "./powers";
import { release } from "./release";
import { add, edit, list, revealSpirit, show } from "./roster";
import { describeSpiritType } from "./type";

export const spirit: Group = {
  name: "spirit",
  description: "The campaign's roster of spirits",
  subcommands: [
    list,
    show,
    add,
    edit,
    describeSpiritType,
    power,
    service,
    done,
    damage,
    heal,
    bind,
    control,
    revealSpirit,
    release,
  ],
};
