import type { Group } from "../../src/table/define/command";
import { exportFile, importFile } from "./archive";
import { check } from "./check";
import { downtime } from "./downtime";
import { log, stats } from "./log";
import { away, pace } from "./pace";
import { pending } from "./pending";
import { create, link, remove } from "./places";
import { gm, settings } from "./settings";

export const campaign: Group = {
  name: "campaign",
  description: "Settings, GMs, what is waiting, the log, and the campaign's data",
  subcommands: [
    pending,
    downtime,
    log,
    stats,
    settings,
    pace,
    away,
    gm,
    check,
    create,
    link,
    exportFile,
    importFile,
    remove,
  ],
};
