import type { Subject } from "../../game/rulebook";
import { deathReactions } from "./actions/death";

export const shockwaveRules: Subject = { reactions: deathReactions };
