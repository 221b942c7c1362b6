import { spiritInitiative } from "../../../editions/sr5/rules/stat-block";
import type { Being } from "../../../game/beings/being";
import { skillDice } from "../../../game/rolls/defaulting";
import { removeSpirit } from "../../../game/roster/spirits";
import type { FighterRules } from "../actions/fighter-rules";
import { inTheFlesh, UNARMED } from "../actions/skills";

export const MOST_SR5_DICE = 5;

function formOf({ plane }: Being): "astral" | "materialized" {
  return plane === "astral" ? "astral" : "materialized";
}

function sr5Base(being: Being): number {
  const { spirit, plane } = being;
  if (!spirit && plane !== "astral") return inTheFlesh(being);
  const own = spirit ? spiritInitiative(spirit, formOf(being)).base : 2 * being.rating("intuition");
  return own + being.changeTo("initiative");
}

const ASTRAL_DICE = 3;

export const sr5Fighter: FighterRules = {
  initiativeBase: (_game, being) => sr5Base(being),
  initiativeDice(being) {
    if (being.plane === "astral") return ASTRAL_DICE;
    const usual = being.spirit ? spiritInitiative(being.spirit, "materialized").dice : 1;
    return Math.min(MOST_SR5_DICE, being.ratingOr("initiative dice", usual));
  },
  tiebreak: (known) => ["edge", "reaction", "intuition"].map(known),
  changesDiceAtOnce: true,
  delayCost: 1,
  hasInterrupts: true,
  hasPools: false,
  hasContestOfWills: false,
  elementalImmunity: undefined,

  fists: (game, being) => ({
    dice: () => skillDice(game, being, "sr5", UNARMED),
    blow: () => ({
      family: "sr5",
      power: being.rating("strength"),
      track: "stun",
      armor: "impact",
    }),
  }),
  astralDice: (game, being) => skillDice(game, being, "sr5", "astral combat"),
  strikesAsForm: () => true,
  astralLevel: undefined,
  foreignOptions: ["tn", "tnMod", "combatPool", "dodge", "twice"],
  usualOptions: ["range", "burst", "bonus"],
  carriesRecoil: false,

  boxesTaken: (boxes) => boxes,
  fall(game, spirit) {
    removeSpirit(game, spirit, "departed");
    return "disrupted";
  },
  disrupted() {},
};
