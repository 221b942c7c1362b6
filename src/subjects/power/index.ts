import type { KindRules, Subject } from "../../game/rulebook";
import type { Spirit } from "../../rules/magic/spirit";
import { holdEffect } from "./actions/holds";
import { powerModifiers, powerReactions, venomTimer, withOwnPowers } from "./actions/lasting";
import { powersText } from "./cards";

function overlay(spirit: Spirit, own: KindRules): KindRules {
  return {
    ...own,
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
  effects: [holdEffect],
  timers: [venomTimer],
  reactions: powerReactions,
};
