import type { Subject } from "../../game/rulebook";
import { planeSlot } from "../../rules/magic/planes";
import { accessoryModifiers, protectionLines } from "./actions/armor";
import { combatReactions } from "./actions/combat";
import { poolCollector } from "./actions/pools";
import { readinessSlot, requireReadyFor } from "./actions/surprise";
import { delayEffect } from "./actions/turns";
import { combatStatus } from "./actions/view";
import { planReactions } from "./plans/plans";
import { RANGE_MODIFIERS } from "./rules/range";
import { fullDefenseEffect } from "./sr5/defense";
import { shockEffect } from "./sr5/resist";
import { habitSlot } from "./state";

/** Initiative, attacks and what they do. */
export const combatRules: Subject = {
  slots: [readinessSlot, habitSlot],
  effects: [fullDefenseEffect, shockEffect, delayEffect],
  modifiers: (game, being) => [...RANGE_MODIFIERS, ...accessoryModifiers(game, being)],
  requireMayHarm: requireReadyFor,
  reactions: { ...combatReactions, ...planReactions },
  sheetLines: protectionLines,
  collectors: [poolCollector],
  statusLines: combatStatus,
  overlay(spirit, rules) {
    if (planeSlot.of(spirit) !== "astral") return rules;
    return {
      ...rules,
      profile(info, game) {
        const { facts, lines } = rules.profile(info, game);
        return { facts: [...facts, "astral"], lines };
      },
    };
  },
};
