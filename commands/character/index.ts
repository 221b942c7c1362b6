import type { Group } from "../../src/table/define/command";
import { rest } from "../healing";
import { copy } from "./copy";
import { create } from "./create";
import { die } from "./die";
import { edit } from "./edit";
import { circle, library } from "./equipment";
import { focus } from "./focus";
import { damage, heal, refresh } from "./health";
import { importFile } from "./import";
import { bonus, spell } from "./lists";
import { give, list, remove, revealNpc, use } from "./roster";
import { set, show } from "./sheet";
import { spend } from "./spend";
import { weapon } from "./weapon";

export const character: Group = {
  name: "character",
  description: "Character sheets, wounds and foci",
  subcommands: [
    create,
    importFile,
    copy,
    set,
    edit,
    show,
    list,
    use,
    give,
    revealNpc,
    remove,
    focus,
    bonus,
    weapon,
    spell,
    circle,
    library,
    damage,
    heal,
    rest,
    spend,
    refresh,
    die,
  ],
};
