import type { Group } from "../../src/table/define/command";
import { advisor } from "./advisor";
import { elemental } from "./elemental";
import { ghost } from "./ghost";
import { nature } from "./nature";
import { parasite } from "./parasite";
import { spirit } from "./spirit";
import { watcher } from "./watcher";

export const summon: Group = {
  name: "summon",
  description: "Conjure a spirit, with every roll explained",
  subcommands: [elemental, nature, parasite, advisor, ghost, watcher, spirit],
};
