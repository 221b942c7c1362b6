/** Words of the rules that a sheet keeps as ratings. None of them is a skill. */

export const HARDENED_ARMOR = "hardened armor";
export const IMMUNITY_TO_FIRE = "immunity to fire";
/** The sum of the pieces that add to armor, such as a helmet and a shield. */
export const ACCESSORIES = "armor accessories";
export const CONDITION_MONITOR = "condition monitor";
export const PROFESSIONAL_RATING = "professional rating";

/** The rating that adds to armor against each element. */
export const ELEMENTAL_ARMOR = new Map([
  ["fire", "fire resistance"],
  ["cold", "insulation"],
  ["electric", "nonconductivity"],
]);

export const PROTECTIONS = [
  ...[HARDENED_ARMOR, IMMUNITY_TO_FIRE, ACCESSORIES],
  ...ELEMENTAL_ARMOR.values(),
];

/** A sheet that gives one of these pools has that in place of the usual sum. */
const POOLS = ["combat pool", "astral pool", "spell pool", "control pool", "hacking pool"];

/** These are kept for the table to read, and no roll takes them unasked. */
const RECORDS = [
  ...["threat rating", "street cred", "notoriety", "public awareness", "movement"],
  ...["chemical protection", "submersion", "matrix initiative"],
];

export const RULE_RATINGS = [
  ...PROTECTIONS,
  ...[CONDITION_MONITOR, PROFESSIONAL_RATING],
  ...POOLS,
  ...RECORDS,
];

/** Other spellings. `ratingName` has taken any final "rating" off them. */
const SPELLINGS: Record<string, string[]> = {
  [HARDENED_ARMOR]: ["hardened", "hardened armour"],
  [IMMUNITY_TO_FIRE]: ["fire immunity", "immunity fire"],
  [ACCESSORIES]: ["accessories", "accessory", "armor accessory", "armour accessories"],
  [CONDITION_MONITOR]: ["cm", "condition", "condition track", "condition monitors"],
  [PROFESSIONAL_RATING]: ["pr", "prof", "professional", "professionalism"],
  "threat rating": ["threat"],
  "fire resistance": ["fire resist", "fire resistant"],
  nonconductivity: ["non conductivity", "nonconductive", "non conductive"],
  insulation: ["thermal insulation"],
};

export function ruleRatingCalled(text: string): string | undefined {
  return RULE_RATINGS.find((name) => name === text || SPELLINGS[name]?.includes(text));
}

/** A grunt is an SR5 extra who has one track for all damage. */
export function isGrunt({ ratings = {} }: { ratings?: Record<string, number> }): boolean {
  return Object.hasOwn(ratings, PROFESSIONAL_RATING) || Boolean(ratings[CONDITION_MONITOR]);
}
