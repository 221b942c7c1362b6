import type { Subject } from "../../game/rulebook";
import { coverEffect } from "./actions/defense";
import { spellDrainCollector } from "./actions/drain";
import { spellBindingTimer } from "./actions/entrust";
import { guardEffect } from "./actions/spell-pool";
import { enchantmentEffect, falterEffect, upkeepEffect } from "./actions/upkeep";

/** Spells: casting, sustaining, spell defense and dispelling. */
export const sorceryRules: Subject = {
  effects: [upkeepEffect, enchantmentEffect, falterEffect, guardEffect, coverEffect],
  timers: [spellBindingTimer],
  collectors: [spellDrainCollector],
};
