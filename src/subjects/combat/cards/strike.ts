import type { Card, Line } from "../../../cards/card";
import { code } from "../../../cards/markup";
import { about, nameOf } from "../../../rules/secrets";
import { ROUNDS } from "../../../rules/sheet/ammunition";
import type { Strike } from "../actions/strike";
import { rangeText } from "../rules/range";
import { attackCard } from "./attack";
import { blastCard } from "./blast";

/** Says what was used, since a repeated attack takes its weapon, burst and range unasked. */
function weaponLine({ attack, wielded, range }: Strike): Line {
  const { by, rounds = 1, damage } = attack;
  if (!wielded && !range && rounds === 1) return null;
  const round = damage.ammo && ROUNDS[damage.family][damage.ammo];
  const words = [
    wielded && ` with ${wielded.name}`,
    range && ` at ${rangeText(range)}`,
    (rounds > 1 || round) && ", firing",
    rounds > 1 && ` a burst of ${rounds}`,
    round && ` ${round.label} rounds`,
  ];
  return about(by, `${nameOf(by)} attacks${words.filter(Boolean).join("")}.`);
}

export function strikeCard(strike: Strike): Card {
  if ("blast" in strike) return blastCard(strike.blast, weaponLine(strike));
  const { attack, results, isCutShort } = strike;
  const [first, second] = [attackCard(results[0]), results[1] && attackCard(results[1])];
  const telling = second && (results[1]?.hit?.harm || !results[0].hit?.harm) ? second : first;
  return {
    ...telling,
    lines: [
      weaponLine(strike),
      ...(first.lines ?? []),
      ...(second?.lines ?? []),
      isCutShort && `${nameOf(attack.by)} does not fire a second time.`,
    ],
    notes: [
      ...(telling.notes ?? []),
      strike.assumesFists &&
        about(
          attack.by,
          `${nameOf(attack.by)} has no weapon on the sheet, and so fights unarmed, with fists. Add one with ${code("/character weapon")}, or give pool: and damage:.`,
        ),
    ],
    offers: [...(first.offers ?? []), ...(second?.offers ?? [])],
  };
}
