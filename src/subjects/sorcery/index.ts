import type { Subject } from "../../game/rulebook";
import { fumesEffect } from "./actions/acid";
import { centeringModifiers } from "./actions/aids";
import { coverEffect } from "./actions/defense";
import { spellDrainCollector } from "./actions/drain";
import { enchantmentEffect } from "./actions/enchantments";
import { spellBindingTimer } from "./actions/entrust";
import { falterEffect } from "./actions/force";
import { dropUnheld } from "./actions/holders";
import { onlookerEffect, resistIllusions, unseenModifiers } from "./actions/illusions";
import { disabledBy, painModifiers } from "./actions/pain";
import { endWithWounds, lastingEffect, permanenceTimer } from "./actions/permanence";
import { guardEffect } from "./actions/spell-pool";
import { stanchedEffect } from "./actions/stabilize";
import { upkeepEffect } from "./actions/upkeep";

/** Spells: casting, sustaining, spell defense and dispelling. */
export const sorceryRules: Subject = {
  effects: [
    upkeepEffect,
    enchantmentEffect,
    lastingEffect,
    onlookerEffect,
    fumesEffect,
    stanchedEffect,
    falterEffect,
    guardEffect,
    coverEffect,
  ],
  timers: [spellBindingTimer, permanenceTimer],
  collectors: [spellDrainCollector],
  reactions: {
    "ratings-changed": (game, { who, isByEffect }) => isByEffect || dropUnheld(game, who),
    healed: (game, { character }) => endWithWounds(game, character),
    recuperated: (game, { character }) => endWithWounds(game, character),
  },
  modifiers: (game, being) => [...painModifiers(game, being), ...centeringModifiers(being)],
  between: unseenModifiers,
  looks: resistIllusions,
  disables: disabledBy,
};
