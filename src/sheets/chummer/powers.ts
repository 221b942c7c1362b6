import { sum } from "../../dice/parts";
import { rowCalled } from "../../rules/qualities";
import { remindersOf } from "../../rules/qualities/reminders";
import { ratingLabel } from "../../rules/sheet/ratings";
import { readPower } from "../../rules/sheet/typed-powers";
import { fold } from "../../text/words";
import type { SheetDraft } from "../draft";
import { readSum } from "../draft";
import { all, everywhere, textAt } from "../tree";
import { attributeOfCode } from "./codes";
import { english } from "./flag";
import type { ChummerImprovement } from "./improvements";
import { isRead, plainName } from "./improvements";

/** Qualities, adept powers, metamagics, critter powers, and the ware that bears on a roll. */

/** The sheet says these in other ways. */
const ON_THE_SHEET =
  /^((aspected )?magician|(mystic )?adept|technomancer|enchanter|apprentice|explorer|aware|mentor spirit)$/;

/** The improvement whose value is a power's whole level. A power's own rating leaves out free levels. */
const LEVEL_IN = new Map(
  Object.entries({
    "Combat Sense": "dodge",
    "High Pain Tolerance": "cmthresholdoffset",
    "Pain Resistance": "cmthresholdoffset",
    "Low Pain Tolerance": "cmthreshold",
    "Improved Ability": "skill",
    "Improved Reflexes": "initiativedice",
    "Penetrating Strike": "unarmedap",
    "Mystic Armor": "armor",
    Armor: "armor",
    Toughness: "damageresistance",
    "Magic Resistance": "spellresistance",
    "Bone Lacing": "damageresistance",
    "Bone Density Augmentation": "damageresistance",
    Reach: "reach",
  }),
);

const guidOf = (node: unknown, path = "guid") => fold(textAt(node, path));

/** A cyberlimb has attributes of its own, which are 3 unless it is customized. */
function limbRatings(limb: unknown): string {
  const parts = all(limb, "children/cyberware");
  const rating = (name: string) =>
    readSum(
      textAt(
        parts.find((part) => english(part, "name") === name),
        "rating",
      ),
    );
  return ["Agility", "Strength"]
    .map(
      (name) =>
        `${name} ${(rating(`Customized ${name}`) || 3) + (rating(`Enhanced ${name}`) || 0)}`,
    )
    .join(", ");
}

function powerOf(item: unknown) {
  // An export writes a quality's level, and then its particulars in brackets, as its `extra`.
  const extra = english(item, "extra");
  const [, times, said = ""] = /^(\d+)? ?(?:\((.*)\))?$/.exec(extra) ?? ["", "", extra];
  const power = readPower(english(item, "name"), "sr5");
  const row = rowCalled(power.name, "sr5");
  const rating = readSum(textAt(item, "rating")) || Number(times) || 0;
  const isLimb = /(full|lower) arm$/i.test(power.name);
  const chosen = said || power.detail || "";
  const details = {
    skill: ratingLabel(plainName(said)),
    attribute: ratingLabel(attributeOfCode(chosen) ?? plainName(chosen)),
    other: [power.detail, said].filter(Boolean).join(", "),
  };
  const detail = isLimb ? (power.detail ?? limbRatings(item)) : details[row?.takes ?? "other"];
  return {
    name: power.name,
    level: row?.grades ? power.level : Math.max(power.level, Math.floor(rating)),
    detail: (!row?.grades && detail) || null,
  };
}

function wareOf(character: unknown): unknown[] {
  const ware = all(character, "cyberwares").flatMap((part) =>
    everywhere(part, "cyberware", /name/),
  );
  const outermost = all(character, "cyberwares/cyberware");
  return ware.filter((item) => {
    const { name } = readPower(english(item, "name"), "sr5");
    const row = rowCalled(name, "sr5");
    return row ? row.sort === "ware" : outermost.includes(item) && remindersOf(name).length > 0;
  });
}

/**
 * Puts the file's powers on the sheet, and gives the improvements that are still to be read. One that
 * comes from a power whose row plays it would otherwise count twice.
 */
export function readPowers(
  character: unknown,
  improvements: ChummerImprovement[],
  isExport: boolean,
  draft: SheetDraft,
): ChummerImprovement[] {
  const qualities = all(character, "qualities/quality");
  const items = [
    ...qualities,
    ...["powers/power", "metamagics/metamagic", "critterpowers/critterpower"].flatMap((path) =>
      all(character, path),
    ),
    ...wareOf(character),
  ].filter((item) => english(item, "name") && !ON_THE_SHEET.test(fold(english(item, "name"))));
  const played = new Set<ChummerImprovement>();
  for (const item of items) {
    const power = powerOf(item);
    if (fold(power.name) === "professional rating") {
      draft.rate("professional rating", String(power.level));
      continue;
    }
    const row = rowCalled(power.name, "sr5");
    const code = LEVEL_IN.get(power.name);
    const own = improvements.filter(({ node, type }) =>
      guidOf(node, "sourcename") && guidOf(item)
        ? guidOf(node, "sourcename") === guidOf(item)
        : type === code || (row?.fists !== undefined && type.startsWith("unarmed")),
    );
    // These have improvements, but none for their dice.
    const isPartly = /\barm$|pheromones/i.test(power.name);
    const hasNumbers =
      !row || ((row.numbers ?? row.fists) !== undefined && power.name !== "Critical Strike");
    const read = hasNumbers ? own.filter((one) => isRead(one) && (row || !isPartly)) : [];
    if (row) for (const one of own) if (!read.includes(one)) played.add(one);
    const whole = sum(
      own.filter(({ type }) => type === code).map(({ value }) => Math.abs(readSum(value)) || 0),
    );
    const level = row?.grades ? power.level : Math.max(power.level, whole);
    // An export's totals have every number in them.
    const isCounted = isExport ? (row?.numbers ?? row?.fists) !== undefined : read.length > 0;
    draft.addPower(
      { ...power, level, ...(isCounted && { counted: level }) },
      "sr5",
      qualities.includes(item),
    );
  }
  return improvements.filter((one) => !played.has(one));
}
