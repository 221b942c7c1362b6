import { Duel } from "../../editions/classic/odds/duel";
import { gainsOf, type Stakes, successOdds, withGains } from "../../editions/classic/odds/tests";
import { forceTn, type Modifiers } from "../../editions/classic/rules/conjuring";
import { weighable } from "../../odds/chances";
import { currentForce, type Spirit } from "../../rules/magic/spirit";
import type { Play } from "../../rules/play";
import type { Character } from "../../rules/sheet/character";
import { collapseInjury, magicLossTest } from "./rules/collapse";
import { banisherPool, banishingTopics, requireStrength, spiritTest } from "./rules/exchange";

export interface BanishingOdds {
  /** The first round. */
  tests: [banisher: Stakes, spirit: Stakes];
  /** The spirit is brought to Force 0. */
  won: number;
  /** The chance of winning with no Magic lost on the way. */
  unscathed: number;
  /** The banisher is brought to Magic 0. */
  lost: number;
  /** The chance of collapsing and losing a point of Magic for good. */
  magicLoss: number;
  /** Whether the Stun of a defeat would overflow far enough to kill. */
  isFatal: boolean;
  rounds: number;
}

/** An SR1 or SR3 banishing, from where both sides stand now, if neither breaks off. */
export function banishingOdds(
  play: Play,
  mage: Character,
  spirit: Spirit,
  modifiers: Modifiers,
): BanishingOdds {
  requireStrength(play, mage, spirit);
  const { magic } = play.ratings(mage, ["magic"]);
  const force = currentForce(spirit);
  const pool = banisherPool(play, mage, spirit, modifiers);
  const [ours, theirs] = [
    gainsOf(play, mage, { isMagical: true, about: ["conjuring", ...banishingTopics(spirit)] }),
    gainsOf(play, spirit),
  ];
  const round = (magic: number, force: number): [Stakes, Stakes] => [
    withGains({ pool, tn: forceTn(force, modifiers) }, ours),
    withGains(spiritTest(force, magic), theirs),
  ];
  const tests = round(magic, force);
  weighable(pool, "The Banishing pool");
  weighable(tests[1].pool, "The spirit");
  const { won, lost, rounds, oursLeft } = new Duel([magic, force], round).toTheEnd();
  return {
    tests,
    won,
    unscathed: oursLeft[magic] ?? 0,
    lost,
    magicLoss: lost * magicLossChance(play, mage.ratings.magic ?? magic),
    isFatal: collapseInjury(play, mage).died,
    rounds,
  };
}

function magicLossChance(play: Play, magic: number): number {
  if (!play.houseRules.magicLoss) return successOdds(magicLossTest(magic))[0] ?? 0;
  const faces = [1, 2, 3, 4, 5, 6];
  const totals = faces.flatMap((first) => faces.map((second) => first + second));
  return totals.filter((total) => total <= magic).length / totals.length;
}
