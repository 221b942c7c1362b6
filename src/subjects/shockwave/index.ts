import type { Subject } from "../../game/rulebook";
import { deathReactions } from "./actions/death";
import { weakenedFocusEffect } from "./actions/release";

export const shockwaveRules: Subject = {
  effects: [weakenedFocusEffect],
  reactions: deathReactions,
};
