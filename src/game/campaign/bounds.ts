import { LIMITS, refuseAbove } from "../../rules/limits";
import { highestOf } from "../../rules/sheet/ratings";
import type { AnyRow } from "../../store/db/rows";
import type { TableRows } from "../../store/history/archive";
import { figure } from "../../text/words";
import type { Archive } from "./archive";

/** What an import brings is held to what play could have made. No true export comes near these. */

/** No command, form or title is longer than this, even with every option at its limit. */
const LONGEST_TEXT = 25_000;
const LONGEST: Record<string, number> = {
  gmText: 4_000_000,
  memberName: 200,
  by: 400,
  label: 400,
  name: 400,
};
/** The most items in a list or a record. */
const WIDEST = 300;
const WIDER: Record<string, number> = {
  rolls: 20_000,
  answers: 20_000,
  foci: LIMITS.foci,
  dice: 2 * LIMITS.pool,
};
/** The highest of a number, or of each in a list. */
const HIGHEST: Record<string, number> = {
  force: LIMITS.rating,
  forceLost: LIMITS.rating,
  rating: 100,
  services: 10_000,
  stun: 100_000,
  physical: 100_000,
  dice: 999,
  size: 12,
};
const MOST_ROWS: Record<string, number> = {
  offers: 50_000,
  questions: 5_000,
  timers: 50_000,
  venues: 20_000,
  clocks: LIMITS.clocks,
  spirit_types: LIMITS.spiritTypes,
  notes: 20_000,
};
const ROLLS_AN_ENTRY = 20_000;

interface Excess {
  path: PropertyKey[];
  why: string;
}

function excessOf(key: string, value: unknown): Excess | undefined {
  const past = (amount: number, most: number | undefined, what: string) =>
    most !== undefined && amount > most
      ? { path: [], why: `${what} ${figure(amount)}, and the limit is ${figure(most)}` }
      : undefined;
  const own = (limits: Record<string, number>) =>
    Object.hasOwn(limits, key) ? limits[key] : undefined;
  if (typeof value === "string")
    return past(value.length, own(LONGEST) ?? LONGEST_TEXT, "its length is");
  if (typeof value === "number") return past(value, own(HIGHEST), "it is");
  if (value === null || typeof value !== "object") return undefined;

  const parts = Object.entries(value);
  let excess: Excess | undefined = past(parts.length, own(WIDER) ?? WIDEST, "its items number");
  for (const [inner, part] of parts) {
    if (excess) break;
    const isRating = key === "ratings" && typeof part === "number";
    // These keep numbers under users' own words, which name no field.
    const isUsersWord =
      typeof part === "number" && /^(pool|tn|skills|living|lost|offsets)$/.test(key);
    const field = isUsersWord ? "" : inner;
    // An Advisor's refund can take Karma a little past what can be typed.
    const found = isRating
      ? past(Math.abs(part), highestOf(inner) * (inner === "karma" ? 2 : 1), "it is")
      : (past(inner.length, 1_000, "its name's length is") ??
        excessOf(Array.isArray(value) ? key : field, part));
    excess = found && { ...found, path: [inner, ...found.path] };
  }
  return excess;
}

/** What is past a limit in the row at this place of its table, if anything is. */
export function excessIn(table: string, at: number, row: AnyRow): Excess | undefined {
  const most = MOST_ROWS[table] ?? Infinity;
  return at >= most
    ? { path: [], why: `a campaign holds ${figure(most)} ${table} at most` }
    : excessOf("", row);
}

export function requireModest({ gms }: Archive["campaign"], tables: TableRows): void {
  // Whoever imports a campaign joins its GMs, even past the limit.
  refuseAbove(2 * LIMITS.gms, Math.max(gms.members.length, gms.roles.length), "The number of GMs");
  for (const name of ["characters", "spirits", "sites"] as const) {
    for (const hidden of [false, true])
      refuseAbove(
        LIMITS[name],
        tables[name]?.filter((row) => row.hidden === hidden).length ?? 0,
        `The number of ${name}`,
      );
  }
  const rolls = new Map<unknown, number>();
  for (const { entryId } of tables.rolls ?? []) {
    rolls.set(entryId, (rolls.get(entryId) ?? 0) + 1);
    refuseAbove(ROLLS_AN_ENTRY, rolls.get(entryId) ?? 0, "The number of one entry's rolls");
  }
}
