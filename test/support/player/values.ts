import { LIMITS } from "../../../src/rules/limits";

const NAMES = ["Rook", "Wisp", "Old Tom", "Vex", "Moth", "Pike", "Staff", "Docks"];
const TIMES = ["10m", "1h", "4h", "1d", "2w"];
const AIMS = ["Bear 1", "Soot 1", "Cinder 2, Bear 1"];

/** What to type where an option or a box takes free text, by its name. */
const WORDS = {
  ratings: [
    "willpower 4, body 3",
    "karma pool 2, nuyen 90000",
    "edge 2, reagents 900",
    "grade 1",
    "willpower none, body none",
    "charisma none, magic none, conjuring none",
    "charisma 0, willpower 0, body 0",
    "magic 0, conjuring 0, essence 0",
    "charisma 30, magic 30, conjuring 30, summoning 30",
    "karma +5, body 4(6), armor 5/3, initiative 5+2d6",
    "summoning (spirits of fire) 4, SMG 3",
  ],
  "corpse-ratings": ["body 4, strength 3, quickness 3, essence 5"],
  pool: [
    "4",
    "6",
    "charisma+1",
    "d8 2d6",
    "3d8",
    "d10 d8 d6 d4",
    "Magic Sorcery",
    "drain",
    "stealth",
    "magic*2 [3]",
  ],
  drain: ["wil+int", "F-3", "+1(M)"],
  nuyen: ["500", "5k"],
  difficulty: ["3", "7", "2d8", "hard"],
  damage: ["6M", "4S", "8P", "2M3", "stun"],
  target: ["rabbit", "wolf", "Bear", "Abby"],
  targets: ["Bear 3m", "Cinder 5m behind ward 4, Dax 2m astral", "Vera's Staff 1m"],
  distance: ["2m", "5m astral"],
  kind: ["spell", "ward", "bystander", "spirit", "focus"],
  defense: AIMS,
  dispel: AIMS,
  banish: AIMS,
  spare: ["Staff"],
  remove: ["Bear", "Soot"],
  projecting: ["yes", "no"],
  metamagic: ["yes", "no", "Masking"],
  by: [...TIMES, "next", "dawn", "400d"],
  to: ["3 Mar 2051 09:00", "21:30", "1 Jan 2040"],
  lasts: [...TIMES, "forever"],
  takes: TIMES,
  "dead-for": TIMES,
  sunrise: ["05:30"],
  sunset: ["19:00"],
  powers: [
    "Fear, Confusion, Attribute Boost (Agility) 2",
    "Killing Hands, Pain Resistance 2, Improved Reflexes 1",
    "Dual Natured, Innate Spell (Flamethrower), Allergy (Sunlight), Blind",
    "Engulf (Fire), Energy Aura, Hardened Armor 4",
    "none",
  ],
  totem: ["wolf, forest +2", "wolf", "owl"],
  tradition: ["hermetic"],
  type: ["fire", "air", "man", "forest"],
  spirits: ["fire, air", "fire, air, man, water, earth", "none"],
  name: NAMES,
  command: ["summon", "summon parasite", "cortex"],
  question: ["Who sent the package?"],
  answer: ["Look to the docks."],
};
const ANYTHING = ["1", "2", "3", "4", "4", "Mist"];

const ODD_NUMBERS = `0 -1 30 31 99 100 101 999 100001 2.5 1e9 ４ ${"9".repeat(20)} ${"9".repeat(400)}`;
const ODD_WORDS = [
  ..."constructor __proto__ toString hasOwnProperty valueOf prototype length".split(" "),
  ...[
    "",
    " ",
    "\u200b",
    "\u202egnp",
    "\uFDD0x\uFDD1",
    "ß".padEnd(LIMITS.name, "x"),
    "ﷺ".repeat(9),
    "İ",
    "١٢",
    "%s $& $1",
    "a:b",
    ",",
    "+",
  ],
  ...["**b** _i_ `c` ||s||", "# Big", "[x](https://example.com)", "a\\b", "one\ntwo", "'; --"],
  ...["@everyone", "<@123456789012345678>", "<t:0:R>", "🐇", "👨‍👩‍👧‍👦", "(hidden)", "none", "all"],
];
const FILLERS = ["x", "*", "_ ", "🐇", "ﷺ", "a, "];
const LENGTHS = [LIMITS.name, LIMITS.name + 1, 100, LIMITS.text, LIMITS.text + 1, 6000];

/** Values for options and boxes: what a member would mean to type, and what might be typed instead. */
export function valuesFrom({ below, oneIn, oneOf }) {
  const padded = (start, length) => start.padEnd(length, oneOf(FILLERS)).toWellFormed();

  function good(key, { type, choices, range }, suggested = []) {
    if (choices) return oneOf(choices);
    if (type === "boolean") return oneOf(["true", "false"]);
    if (range) return String(Math.min(range[1], Math.max(range[0], 1) + below(4)));
    return oneOf(suggested.length > 0 && !oneIn(12) ? suggested : (WORDS[key] ?? ANYTHING));
  }

  /** Most are a good value with one part changed, since those get past the first check. */
  function bad(usual, { range }) {
    const number = () => oneOf(ODD_NUMBERS.split(" "));
    if (range && !oneIn(5))
      return String(oneOf([...range, ...range, 0, range[0] - 1, range[1] + 1]));
    return oneOf([
      () => usual.replace(/\d+|$/, number),
      () => usual.replace(/[a-z]{2,}|$/i, () => oneOf(ODD_WORDS)),
      () => usual.replace(/[a-z]{2,}|$/i, (word) => padded(word, oneOf(LENGTHS) - 10)),
      () => `${usual}, `.repeat(oneOf([2, 30, 101])),
      () => padded(usual, oneOf(LENGTHS)),
      () => oneOf(oneOf(Object.values(WORDS))),
      () => oneOf(ODD_WORDS),
      number,
    ])();
  }

  return { good, bad, longName: (name) => padded(`${name} `, LIMITS.name) };
}

export function pair(key, value) {
  return `${key.replace(/\s+/g, "-")}:"${value.replaceAll('"', '\\"')}"`;
}
