import type { Parts } from "../../../dice/parts";
import type { ClassicRoll } from "../../../dice/roll";
import { forceTn, type Modifiers } from "../../../editions/classic/rules/conjuring";
import { rollOpposed } from "../../../editions/classic/rules/tests";
import { currentForce, type Spirit, spiritTopics } from "../../../rules/magic/spirit";
import type { Play } from "../../../rules/play";
import { tally } from "../../../rules/records/fields";
import { refuse } from "../../../rules/refusal";
import type { DebtKind } from "../../../rules/rolls/debts";
import { nameOf } from "../../../rules/secrets";
import type { Character } from "../../../rules/sheet/character";

export const SIDES = ["banisher", "spirit"] as const;
type ContestSide = (typeof SIDES)[number];

export interface BanishingEffort extends Modifiers {
  /** Conjuring dice that a host keeps for fighting its Parasite. */
  kept?: number;
}

interface Losses {
  /** Null on a tie. */
  winner: ContestSide | null;
  forceLost: number;
  magicLost: number;
}

export interface Exchange extends Losses {
  rolls: [banisher: ClassicRoll, spirit: ClassicRoll];
}

/** Checks that each side has something to set against the other. */
export function requireStrength(play: Play, mage: Character, spirit: Spirit): void {
  if (currentForce(spirit) === 0) refuse(`${nameOf(spirit)} has no Force left to fight.`);
  const needed = spirit.summonerId === mage.id ? ["charisma"] : [];
  if (play.ratings(mage, ["conjuring", "magic", ...needed]).magic === 0) {
    refuse(
      `${nameOf(mage)} has Magic 0, and so cannot banish a spirit. ` +
        "Magic lost in a contest comes back at a point an hour.",
    );
  }
}

export function banisherPool(
  play: Play,
  mage: Character,
  spirit: Spirit,
  effort: BanishingEffort,
): Parts {
  const isSummoner = spirit.summonerId === mage.id;
  const ratings = play.ratings(mage, isSummoner ? ["conjuring", "charisma"] : ["conjuring"]);
  return {
    Conjuring: ratings.conjuring,
    "kept to fight": -(effort.kept ?? 0),
    Charisma: isSummoner ? ratings.charisma : 0,
    ...play.rulesOf(spirit).aids(play, mage, spirit),
    bonus: effort.bonus,
  };
}

export function banishingTopics(spirit: Spirit): string[] {
  return ["banishing", ...spiritTopics(spirit)];
}

export function spiritTest(force: number, magic: number) {
  return { pool: { Force: force }, tn: { Magic: magic } };
}

/** What the banisher's net successes, which may be negative, take from the loser. */
function losses(net: number, force: number, magic: number): Losses {
  return {
    winner: net > 0 ? "banisher" : net < 0 ? "spirit" : null,
    forceLost: Math.min(force, Math.max(0, net)),
    magicLost: Math.min(magic, Math.max(0, -net)),
  };
}

/** The points of Magic that a round stands to cost its banisher. */
export const magicDebt: DebtKind<number> = { name: "magic", data: tally };

/** One round of a banishing contest. */
export function exchange(
  play: Play,
  mage: Character,
  spirit: Spirit,
  effort: BanishingEffort,
): Exchange {
  const { magic } = play.ratings(mage, ["conjuring", "magic"]);
  const force = currentForce(spirit);
  const pool = banisherPool(play, mage, spirit, effort);
  const rolls = rollOpposed(
    play,
    {
      label: "Banishing",
      by: mage,
      about: banishingTopics(spirit),
      pool,
      tn: forceTn(force, effort),
    },
    { label: "Spirit's resistance", by: spirit, ...spiritTest(force, magic) },
    (net, key) => play.ledger.owe(mage, magicDebt, losses(net, force, magic).magicLost, key),
  );
  return { rolls, ...losses(rolls[0].successes - rolls[1].successes, force, magic) };
}
