import type { KindRules, Subject } from "../../game/rulebook";
import type { Spirit } from "../../rules/magic/spirit";
import { holdEffect } from "./actions/holds";
import { powerModifiers, powerReactions, venomTimer, withOwnPowers } from "./actions/lasting";
import {
  easedWounds,
  possessing,
  possessionEffect,
  possessionReactions,
} from "./actions/possession";
import { magicWoundsSlot, regenerationReactions, regenerationTimer } from "./actions/regeneration";
import { waitEffect } from "./actions/waits";
import { powersText } from "./cards";

function overlay(spirit: Spirit, own: KindRules): KindRules {
  return {
    ...own,
    presence: (game, one) => possessing(game, one, own.presence?.(game, one) ?? { body: "form" }),
    profile(info, game) {
      const profile = own.profile(info, game);
      return {
        ...profile,
        lines: [...profile.lines, powersText(spirit, own.powers?.(spirit) ?? [])],
      };
    },
  };
}

/** What spirits can do. Each kind says which powers it has, and the tables here say what they are. */
export const powerRules: Subject = {
  overlay,
  blow: withOwnPowers,
  modifiers: powerModifiers,
  effects: [holdEffect, waitEffect],
  timers: [venomTimer],
  reactions: powerReactions,
};

export const possessionRules: Subject = {
  modifiers: easedWounds,
  effects: [possessionEffect],
  reactions: possessionReactions,
};

export const regenerationRules: Subject = {
  slots: [magicWoundsSlot],
  timers: [regenerationTimer],
  reactions: regenerationReactions,
};
