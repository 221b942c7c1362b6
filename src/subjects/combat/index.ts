import type { Subject } from "../../game/rulebook";
import { combatReactions } from "./actions/combat";
import { fullDefenseEffect } from "./actions/defense-sr5";
import { planeOf } from "./actions/plane";
import { poolCollector } from "./actions/pools";
import { shockEffect } from "./actions/resist";
import { delayEffect } from "./actions/turns";
import { combatStatus } from "./actions/view";
import { habitSlot, planeSlot } from "./state";

/** Initiative, attacks and what they do. */
export const combatRules: Subject = {
  astralForm(game, who) {
    const plane = planeOf(game, who);
    return plane === "physical" ? undefined : plane;
  },
  slots: [planeSlot, habitSlot],
  effects: [fullDefenseEffect, shockEffect, delayEffect],
  reactions: combatReactions,
  collectors: [poolCollector],
  statusLines: combatStatus,
  sheetLines(_game, character) {
    const plane = planeSlot.of(character);
    return [plane && (plane === "astral" ? "Projecting" : "Perceiving astrally")];
  },
  overlay(spirit, rules) {
    if (planeSlot.of(spirit) !== "astral") return rules;
    return {
      ...rules,
      profile(dossier, game) {
        const { facts, lines } = rules.profile(dossier, game);
        return { facts: [...facts, "astral"], lines };
      },
    };
  },
};
