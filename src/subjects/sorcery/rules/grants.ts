import { SHADOWRUN_RULES } from "../../../editions";
import type { Edition, ShadowrunFamily } from "../../../rules/edition";
import { LIMITS, refuseAbove } from "../../../rules/limits";
import type { Change } from "../../../rules/magic/effects";
import { isTestName } from "../../../rules/magic/effects";
import type { SpellGrant } from "../../../rules/magic/spells";
import { MOST_GRANTS } from "../../../rules/magic/spells";
import { refuse } from "../../../rules/refusal";
import { ratingName } from "../../../rules/sheet/ratings";
import { clip, fold } from "../../../text/words";

const GRANT =
  /^(?<to>\p{L}[\p{L} ]*?) ?(?<sign>[+-]) ?(?:(?<amount>\d+)|\(?(?:(?<hits>(?:net )?(?:hits|successes))|f|force)(?: ?[/÷] ?(?<per>[1-9]\d*))?\)?)$/u;

/** Reads "armor +hits, initiative +2, body +hits/2, dice -1". */
export function parseGrants(typed: string, edition: Edition): SpellGrant[] {
  const pieces = fold(typed)
    .replace(/[−–]/g, "-")
    .replaceAll("defence", "defense")
    .split(/ ?(?:[,;]|\band\b) ?/)
    .filter(Boolean);
  refuseAbove(MOST_GRANTS, pieces.length, "The number of a spell's changes");
  return pieces.map((piece) => {
    const {
      to = "",
      sign,
      amount,
      hits,
      per,
    } = GRANT.exec(piece)?.groups ??
    refuse(
      `“${clip(piece, 40)}” is not a change. Write it like armor +hits, body +hits/2, dice -1 or tn +force.`,
    );
    refuseAbove(LIMITS.rating, Number(amount ?? per ?? 0), "The change");
    const factor = hits ? "successes" : "force";
    return {
      to: to === "dice" || to === "tn" || isTestName(to) ? to : ratingName(to, edition),
      amount: Number(`${sign}${amount ?? 1}`) + 0,
      times: amount ? null : factor,
      ...(per && { per: Number(per) }),
    };
  });
}

export function grantedChanges(
  grants: SpellGrant[],
  by: { successes: number; force: number },
): Change[] {
  return grants.map(({ to, amount: each, times, per = 1, most = Infinity }) => {
    const steps = times ? Math.floor(by[times] / per) : 1;
    const amount = each * Math.min(steps, most === "force" ? by.force : most) + 0;
    return to === "dice" || to === "tn"
      ? { of: to, amount, tests: "actions" }
      : { of: "rating", rating: to, amount };
  });
}

/** The ratings that a spell's word for one stands for on a sheet of this family. SR3's "armor" is both of its kinds. */
export function ratingsMeant(rating: string, family: ShadowrunFamily): string[] {
  const { counterparts } = SHADOWRUN_RULES[family];
  const native = counterparts.get(rating);
  if (!native) return [rating];
  return rating === "armor" ? ["ballistic", "impact"] : [native];
}

export function isHarmful({ to, amount }: SpellGrant): boolean {
  return to === "tn" ? amount > 0 : amount < 0;
}
