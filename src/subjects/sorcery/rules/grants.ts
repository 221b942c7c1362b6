import type { Edition } from "../../../rules/edition";
import { LIMITS, refuseAbove } from "../../../rules/limits";
import type { Change } from "../../../rules/magic/effects";
import { refuse } from "../../../rules/refusal";
import { ratingName } from "../../../rules/sheet/ratings";
import { clip, fold } from "../../../text/words";
import type { SpellGrant } from "../state";

const GRANT =
  /^(?<to>\p{L}[\p{L} ]*?) ?(?<sign>[+-]) ?(?:(?<amount>\d+)|(?<hits>(?:net )?(?:hits|successes))|f|force)$/u;
const MOST_GRANTS = 10;

/** Reads "armor +hits, initiative +2, dice -1". */
export function parseGrants(typed: string, edition: Edition): SpellGrant[] {
  const pieces = fold(typed)
    .replace(/[−–]/g, "-")
    .split(/ ?(?:[,;]|\band\b) ?/)
    .filter(Boolean);
  refuseAbove(MOST_GRANTS, pieces.length, "The number of a spell's changes");
  return pieces.map((piece) => {
    const {
      to = "",
      sign,
      amount,
      hits,
    } = GRANT.exec(piece)?.groups ??
    refuse(
      `“${clip(piece, 40)}” is not a change. Write it like armor +hits, body +2, dice -1 or tn +force.`,
    );
    refuseAbove(LIMITS.rating, Number(amount ?? 0), "The change");
    const factor = hits ? "successes" : "force";
    return {
      to: /^(dice|tn|defense)$/.test(to) ? to : ratingName(to, edition),
      amount: Number(`${sign}${amount ?? 1}`) + 0,
      times: amount ? null : factor,
    };
  });
}

export function grantedChanges(
  grants: SpellGrant[],
  by: { successes: number; force: number },
): Change[] {
  return grants.map(({ to, amount: each, times }) => {
    const amount = each * (times ? by[times] : 1);
    return to === "dice" || to === "tn"
      ? { of: to, amount, tests: "actions" }
      : { of: "rating", rating: to, amount };
  });
}
