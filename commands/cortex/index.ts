import type { Group } from "../../src/table/define/command";
import { atone, breakVow, initiate, ordeal, work } from "./initiation";
import { mentor } from "./mentor";
import { roll } from "./roll";
import { asset, end, scene, trigger } from "./scene";
import { points, tradition, trait } from "./sheet";

export const cortex: Group = {
  name: "cortex",
  description: "Cortex Prime: pools, initiation, traditions and mentor spirits",
  subcommands: [
    roll,
    trait,
    points,
    asset,
    scene,
    end,
    tradition,
    mentor,
    ordeal,
    initiate,
    breakVow,
    atone,
    work,
    trigger,
  ],
};
