/** Reads a type's ratings and powers as a GM types them. */

import type { Edition } from "../../rules/edition";
import { LIMITS, refuseAbove } from "../../rules/limits";
import type { OwnType } from "../../rules/magic/own-types";
import { barePower } from "../../rules/magic/own-types";
import { refuse } from "../../rules/refusal";
import { RESOURCES, ratingLabel, ratingName } from "../../rules/sheet/ratings";
import { stillShort } from "../../text/names";
import { clip, fold, isLegible, titleCase } from "../../text/words";

const NOTHING = /^(none|nothing)$/;
/** A name, and then "+2", "F+2", "(F - 1)", "F", "0" or "none". */
const OFFSET =
  /^[\s,;.|·]*(?:and )?(\p{L}[\p{L} .'-]*?)[ :=]*(?:\(? ?(?:\b(?:force|f) ?)?([+-] ?\d+) ?\)?|\(?\b(?:force|f|0)\b\)?|\b(none)\b)/u;
/** These are the same for every type, or are not a spirit's at all. */
const NOT_OF_A_TYPE = [
  "force",
  "magic",
  "essence",
  "edge",
  "grade",
  "initiative",
  "initiative dice",
  ...RESOURCES,
];

/** Lays "body +2, blades F" over the offsets that a type has. */
export function withOffsets(
  held: OwnType["offsets"],
  typed: string,
  edition: Edition,
): OwnType["offsets"] {
  let rest = fold(typed).replace(/[−–]/g, "-");
  if (NOTHING.test(rest)) return {};
  const offsets = new Map(Object.entries(held));
  while (/[^\s,;.|·]/.test(rest)) {
    const [whole = "", said = "", amount = "0", none] =
      OFFSET.exec(rest) ??
      refuse(
        `I can't read “${clip(rest.replace(/^[\s,;]+/, ""), 60)}”. A type's ratings go by its Force, so write each with a sign: body +2, agility -1, blades +0.`,
      );
    const name = stillShort(ratingName(said, edition));
    if (NOT_OF_A_TYPE.includes(name))
      refuse(
        `A type cannot set ${ratingLabel(name)}. Give it attributes, skills or armor. Its initiative follows from its attributes.`,
      );
    const offset = Number(amount.replace(" ", "")) + 0;
    refuseAbove(
      LIMITS.rating,
      Math.abs(offset),
      `The difference between ${ratingLabel(name)} and Force`,
    );
    if (none) offsets.delete(name);
    else offsets.set(name, offset);
    rest = rest.slice(whole.length);
  }
  refuseAbove(LIMITS.rating, offsets.size, "The number of a type's ratings");
  return Object.fromEntries(offsets);
}

const TAKEN_OFF = /^(?:no |not |without |- ?)(.+)$|^(.+?):? none$/;
const letters = (name: string) => fold(name).replace(/[\s():-]/g, "");

/** A power that the bot does not know is kept as it was typed, for the GM to play. */
function powerName(typed: string, known: string[]): string {
  const spelled = (name: string) => known.find((one) => letters(one) === letters(name));
  const [, base = typed, detail] = /^(.+?) ?[(:] ?(.+?)\)?$/.exec(typed) ?? [];
  return stillShort(
    spelled(typed) ??
      `${spelled(base) ?? titleCase(base)}${detail ? ` (${titleCase(detail)})` : ""}`,
  );
}

/** Lays "Fear, Innate Spell (Acid Stream), Engulf none" over a type's powers. `usual` are those of the type that it is like. */
export function withPowers(
  held: Pick<OwnType, "powers" | "lacks">,
  typed: string,
  usual: string[],
  known: string[],
): Pick<OwnType, "powers" | "lacks"> {
  if (NOTHING.test(fold(typed))) return { powers: [], lacks: [] };
  const [powers, lacks] = [new Set(held.powers), new Set(held.lacks)];
  for (const piece of fold(typed.replace(/\n/g, ","))
    .split(/ ?(?:[,;&+]|\band\b)(?![^(]*\)) ?/)
    .filter(isLegible)) {
    const [, before, after] = TAKEN_OFF.exec(piece) ?? [];
    const power = powerName(before ?? after ?? piece, [...usual, ...known]);
    const isUsual = usual.some((one) => barePower(one) === barePower(power));
    if (!before && !after) {
      lacks.delete(barePower(power));
      if (!usual.includes(power)) powers.add(power);
      continue;
    }
    const added = [...powers].filter((one) => one === power || barePower(one) === power);
    if (added.length === 0 && !isUsual)
      refuse(`This type has no power called “${power}” to take off.`);
    for (const one of added) powers.delete(one);
    if (isUsual) lacks.add(barePower(power));
  }
  refuseAbove(
    LIMITS.rating,
    Math.max(powers.size, lacks.size),
    "The number of a type's own powers",
  );
  return { powers: [...powers], lacks: [...lacks] };
}
