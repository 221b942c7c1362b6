import { oneLine, outsideBrackets } from "./text";

/** Splits a block at its labels, which may have no colon and may stand in the middle of a line. */

const NUMBER_NEXT = String.raw`\s*\(?[\d.]`;
const LIST_NEXT = String.raw`\s*(?:$|\d+ \p{L}|[\p{L}(])`;
const COLON_ONLY = "(?!)";

/** Each label, and what has to follow it if no colon does. A longer one stands before any that it ends with. */
const LABELS = {
  derived: [
    "(?:astral|matrix|rigger|rigging|vr|ar) init(?:iative)?(?: \\([^()]*\\))?|matrix (?:ar|cold|hot)|movement|composure|judge intentions|lift/carry|memory|street cred|notoriety|public awareness|(?:full |melee |ranged )?defen[cs]e|dodge|soak|damage resistance|drain(?: resistance| pool)?",
    String.raw`\s*x?\d`,
  ],
  heading: ["personal data|(?:derived )?attributes", COLON_ONLY],
  lore: [
    "terrain|habitat|range|diet|activity|length/height|length|height|mass|weight|age|sex|gender",
    COLON_ONLY,
  ],
  name: ["(?:real )?name", COLON_ONLY],
  alias: ["street name|alias", COLON_ONLY],
  metatype: ["metatype|race", COLON_ONLY],
  initiative: ["(?:physical )?ini(?:t(?:iative)?)?\\.?(?: dice)?", NUMBER_NEXT],
  physicalTrack: ["physical (?:damage track|condition monitor|cm|boxes)", NUMBER_NEXT],
  stunTrack: ["stun (?:damage track|condition monitor|cm|boxes)", NUMBER_NEXT],
  tracks: ["condition(?: monitors?)?(?: boxes)?(?: \\(p/s\\))?|cm", NUMBER_NEXT],
  limits: ["(?:inherent )?limits", String.raw`\s*(?:physical|mental|social|[pms] ?\d|\d)`],
  karmaAndRating: ["karma(?: pool)?/(?:professional|prof\\.?)(?: rating)?", NUMBER_NEXT],
  rating: [
    "karma pool|professional rating|essence|magic|edge|nuyen|initiat(?:e|ion)(?: grade)?|grade",
    NUMBER_NEXT,
  ],
  karma: ["karma", COLON_ONLY],
  pools: ["(?:dice|skill) pools?|pools|skills \\((?:dice )?pools?\\)", LIST_NEXT],
  knowledge: ["(?:knowledge(?:/language)?|language) skills|languages|knowledge", LIST_NEXT],
  skills: ["(?:active )?skills", LIST_NEXT],
  tradition: ["tradition", LIST_NEXT],
  totem: ["totem|mentor(?: spirit)?", COLON_ONLY],
  spells: ["spells(?: known)?", LIST_NEXT],
  spirits: ["(?:bound )?(?:spirits|elementals)", LIST_NEXT],
  powers: [
    "(?:adept |critter |optional )?powers|(?:positive |negative )?qualities|edges(?:/| and )flaws|metamagics?(?: techniques)?",
    LIST_NEXT,
  ],
  ware: ["augmentations|cyberware(?:/bioware)?|bioware", LIST_NEXT],
  weaknesses: ["weakness(?:es)?", LIST_NEXT],
  attacks: ["attacks?", String.raw`\s*\d+[lmsd]\b`],
  weapons: ["(?:melee |ranged )?weapons|weapon(?= pool)", String.raw`\s*(?:$|\d+ \p{L}|\p{L})`],
  armor: ["armou?r(?: \\(b/i\\))?", String.raw`\s*[([]?\d|\n| [\p{L} /]{1,50}[[(]\d+\/\d`],
  gear: ["gear|equipment|foci", LIST_NEXT],
  notes: [
    "notes?|description|contacts|vehicles?|drones|programs|complex forms|rituals",
    String.raw`\n`,
  ],
} as const;

export type Label = keyof typeof LABELS;

export interface Section {
  /** Null for the text before any label. One that is not in the table counts as `notes`. */
  label: Label | null;
  /** The label as it was printed. */
  heading: string;
  /** The number at its head has been read, and taken out of its text. */
  hasTotal?: boolean;
  text: string;
}

const ANY_LABEL = new RegExp(
  String.raw`(?<![\p{L}\d/'-])(?:${Object.entries(LABELS)
    .map(([label, [words, next]]) => {
      const wrapped = words.replaceAll(" ", String.raw`\s`);
      return String.raw`(?<${label}>${wrapped})(?!\p{L})(?: ?:|(?=${next}))`;
    })
    .join("|")}|(?<=^|\n)(?<unknown>\p{L}[\p{L} /]{2,30}):)`,
  "giu",
);

/** These words make a label part of the name of a skill, a power or a thing. */
const QUALIFIER =
  /\b(?:throwing|heavy|edged|projectile|launch|laser|spray|natural|normal|exotic|hardened|mystic|body|security|dermal|of|to|and|with|combat|detect|increased?|decreased?|unarmed|elemental|pain|energy|essence|astral|climbing|diving)\s$/i;
/** In these lists a word such as Armor or Magic is an item. */
const LISTS: (Label | null)[] = [
  "spells",
  "powers",
  "ware",
  "gear",
  "weapons",
  "knowledge",
  "skills",
  "pools",
  "weaknesses",
];
/** The labels that Chummer puts within the entries of a list. */
const WITHIN_ENTRY =
  /^(?:pool|rtg|dv|accuracy|physical|mental|social|astral|force|services)$|\brtg$|\brating$|\bdv$/i;

const PART_OF_LABEL = /^.(?:[\d/]+H?|p\/s|b\/i|(?:dice )?pools?).$/i;

function isLabel(found: RegExpExecArray, label: Label, open: Section, since: string): boolean {
  const { 0: whole, index, input, groups } = found;
  if (groups?.unknown) return !WITHIN_ENTRY.test(groups.unknown);
  const before = input.slice(Math.max(0, index - 20), index);
  const startsLine = /(?:^|\n)$/.test(before);
  if (whole.endsWith(":")) return startsLine || !QUALIFIER.test(before) || LISTS.includes(label);
  const isInList = LISTS.includes(open.label);
  const isWrapped = startsLine && /^\p{L}+\n/u.test(input.slice(index, index + 30));
  if (QUALIFIER.test(before) && isInList && (!isWrapped || label === "armor")) return false;
  if (isInList && oneLine(since) === "") return false;
  if (isInList && (label === "armor" || label === "rating" || label === "derived"))
    return (
      (!/,\s*$/.test(before) &&
        (open.label !== "spells" || !/^\S+\n/.test(input.slice(index))) &&
        (startsLine || /[\d)\]] $/.test(before))) ||
      (label !== "derived" && open.label === "skills")
    );
  return startsLine || /^\p{Lu}/u.test(whole) || /[,;\d] ?$/.test(before);
}

/** With `needsColon`, as in the prose before a block's attributes, a bare word is no label. */
export function sectionsOf(text: string, { needsColon = false } = {}): Section[] {
  const sections: Section[] = [];
  let open: Section = { label: null, heading: "", text: "" };
  let start = 0;
  for (const found of outsideBrackets(text, PART_OF_LABEL).matchAll(ANY_LABEL)) {
    const label = (Object.keys(LABELS) as Label[]).find((one) => found.groups?.[one]) ?? "notes";
    const since = text.slice(start, found.index);
    if (needsColon && !found[0].endsWith(":")) continue;
    if (!isLabel(found, label, open, since)) continue;
    sections.push({ ...open, text: since.trim() });
    open = { label, heading: oneLine(found[0]), text: "" };
    start = found.index + found[0].length;
  }
  return [...sections, { ...open, text: text.slice(start).trim() }];
}
