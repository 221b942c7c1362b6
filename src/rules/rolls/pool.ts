import { stillShort } from "../../text/names";
import { fold, isLegible } from "../../text/words";
import { LIMITS, refuseAbove } from "../limits";
import { refuse } from "../refusal";

/** One term of a typed pool: a number of dice or the name of a rating. */
export interface Term {
  sign: 1 | -1;
  value: number | string;
  /** What a rating is multiplied by, as in force*2 and magic/2. */
  factor?: number;
  /** What a number is for, as in "3 teamwork"; or a skill's specialization, as in "pistols (revolvers)". */
  note?: string;
}

const NAME = String.raw`\p{L}[\p{L} '_.]*?`;
const TIMES = " ?[*×] ?| x ?|(?<=\\d) ?x ";

/** The ways to write a term, of which the first that fits is meant. */
const FORMS = [
  String.raw`(?<dice>\d+) ?(?:d6?|dice|die)?`,
  String.raw`(?<times>[1-9]\d*)? ?(?<name>f)`,
  String.raw`(?<times>[1-9]\d*)(?:${TIMES})(?<name>${NAME})`,
  String.raw`(?<name>${NAME})(?:${TIMES})(?<times>[1-9]\d*)`,
  String.raw`(?<name>${NAME}) ?[/÷] ?(?<over>[1-9]\d*)`,
  String.raw`(?<dice>\d+) (?:(?:dice|die) )?\(?(?<note>${NAME})\)?`,
  String.raw`(?<name>${NAME})(?: ?\((?<note>\p{L}[^()]*)\))?`,
].map((form) => new RegExp(`^${form}$`, "u"));

/** Matches a pool as a card prints it, such as "Agility 4". Alone, that could also be a slip for a plus. */
const NAME_AND_DICE = new RegExp(String.raw`^(?<note>${NAME}) (?<dice>\d+)$`, "u");

/** Reads "6", "6d6", "conjuring + 2", "force*2" or "8 + 3 teamwork". */
export function parsePool(typed: string): Term[] {
  const pieces = fold(typed)
    .replace(/[−–]/g, "-")
    .replace("free-fall", "free fall")
    .split(/(?=[+-])(?![^(]*\))/);
  const forms = pieces.length > 1 ? [...FORMS, NAME_AND_DICE] : FORMS;
  return pieces.map((piece) => {
    const term = piece.replace(/^[+-]/, "").trim();
    const {
      dice,
      name,
      times = 1,
      over = 1,
      note,
    } = forms.map((form) => form.exec(term)?.groups).find(Boolean) ??
    refuse(
      `“${typed}” is not a pool. Write a number of d6, or ratings: 6, or conjuring+2. To add dice up, write them alone: 2d10+3.`,
    );
    refuseAbove(LIMITS.pool, Number(dice ?? times), "The pool");
    const factor = Number(times) / Number(over);
    return {
      sign: piece.startsWith("-") ? -1 : 1,
      value: name === "f" ? "force" : (name ?? Number(dice)),
      ...(factor !== 1 && { factor }),
      ...(note && { note: stillShort(note) }),
    };
  });
}

/** What a rulebook or a dice bot writes around a pool: "summoning + magic [4] (2) # for Gust". */
interface PoolNotation {
  pool: string;
  limit?: string;
  /** SR5's threshold, or SR3's target number. */
  needed?: number;
  label?: string;
}

export function splitNotation(typed: string): PoolNotation {
  const [before = "", ...comment] = typed.normalize("NFKC").split("#");
  const [, pool = before, limit, needed] =
    /^(.*?\S)\s*(?:\[([^[\]]+)\])?\s*(?:\(\s*(\d+)\s*\))?\s*$/s.exec(before) ?? [];
  const label = comment.join("#").replace(/\s+/g, " ").trim();
  return {
    pool,
    limit: limit?.trim(),
    needed: needed === undefined ? undefined : Number(needed),
    label: isLegible(label) ? stillShort(label) : undefined,
  };
}
