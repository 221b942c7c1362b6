import type { Parts } from "../../dice/parts";
import {
  drainRatings,
  resistSpiritDrain,
  type Sr5Drain,
  spiritDrainDebt,
} from "../../editions/sr5/rules/drain";
import { pushes } from "../../editions/sr5/rules/edge";
import { ASTRAL_RATINGS, limitOf, skillPool } from "../../editions/sr5/rules/pools";
import type { Effort } from "../../editions/sr5/rules/tests";
import { type OpposedTest, rollAgainst, type Sr5Test } from "../../editions/sr5/rules/tests";
import type { Costs } from "../../rules/magic/costs";
import { typeTopics } from "../../rules/magic/own-types";
import type { Play, Roller } from "../../rules/play";
import type { Details } from "../../rules/records/fields";
import { WOUNDS } from "../../rules/rolls/modifiers";
import { nameOf } from "../../rules/secrets";
import type { Character } from "../../rules/sheet/character";

const DRAMS_A_FORCE = 25;

/** Both sides of a test against a spirit, before any die is rolled. */
export interface Matchup {
  mage: Character;
  force: number;
  acting: Sr5Test;
  opposing: Sr5Test;
  /** A ritual's Drain is Physical by the magician's hits, and not by Force. */
  isRitual?: boolean;
}

export interface Conjuration extends OpposedTest {
  drain: Sr5Drain;
}

type SpiritFoe = Roller & { force: number; type?: string | null; details?: Details };

/** Asks for every rating of the test and its Drain at once. */
export function matchup(
  play: Play,
  mage: Character,
  spirit: SpiritFoe,
  { bonus, edge }: Effort,
  test: Pick<Sr5Test, "label" | "limit" | "hidden"> & {
    against: Sr5Test["pool"];
    limitRatings?: readonly string[];
  },
): Matchup {
  const { label, limit, against, hidden, limitRatings = [] } = test;
  const ratings = [label.toLowerCase(), "magic"] as const;
  play.ratings(mage, [...new Set([...ratings, ...drainRatings(mage), ...limitRatings])]);
  return {
    mage,
    force: spirit.force,
    acting: {
      label,
      by: mage,
      about: typeTopics(spirit),
      pool: skillPool(play, mage, ratings, bonus),
      limit,
      use: edge,
    },
    opposing: {
      label: "Spirit's resistance",
      by: spirit,
      pool: against,
      hidden,
      isDefense: true,
      ignores: [WOUNDS],
    },
  };
}

export interface SummoningEffort extends Effort {
  /** Drams that are spent to be the limit. */
  reagents?: number;
}

export function summoningMatchup(
  play: Play,
  mage: Character,
  spirit: SpiritFoe,
  effort: SummoningEffort,
): Matchup {
  const against = { Force: spirit.force };
  const limit: Parts = effort.reagents ? { reagents: effort.reagents } : against;
  return matchup(play, mage, spirit, effort, { label: "Summoning", limit, against });
}

export function binding(play: Play, mage: Character, spirit: SpiritFoe, effort: Effort): Matchup {
  return matchup(play, mage, spirit, effort, {
    label: "Binding",
    limit: { Force: spirit.force },
    against: { "Twice Force": 2 * spirit.force },
  });
}

/** The dice that a bound spirit has from its master. They would give a hidden one's Magic away. */
interface Backing {
  magic: number;
  hidden: boolean;
}

export function banishing(
  play: Play,
  mage: Character,
  spirit: SpiritFoe,
  backing: Backing,
  effort: Effort,
): Matchup {
  return matchup(play, mage, spirit, effort, {
    label: "Banishing",
    limit: () => limitOf(play, mage, "astral"),
    limitRatings: pushes(effort.edge) ? [] : ASTRAL_RATINGS,
    against: { Force: spirit.force, "Master's Magic": backing.magic },
    hidden: backing.hidden,
  });
}

/** The number that makes the Drain Physical if it is above Magic. */
export function strainOf({ isRitual, force }: Matchup, hits: number): number {
  return isRitual ? hits : force;
}

/** The opposed test, and then the Drain that comes win or lose. */
export function conjure(play: Play, matchup: Matchup): Conjuration {
  const { mage, acting, opposing } = matchup;
  const opposed = rollAgainst(play, acting, opposing, (theirs, ours) =>
    play.ledger.owe(mage, spiritDrainDebt, {
      force: strainOf(matchup, ours.successes),
      spiritHits: theirs.successes,
    }),
  );
  const force = strainOf(matchup, opposed.ours.successes);
  // Edge that was declared goes to the first test, but to want none is to want none at all.
  const use = acting.use === "none" ? acting.use : undefined;
  return { ...opposed, drain: resistSpiritDrain(play, mage, force, opposed.theirs.successes, use) };
}

export function requireMagic(play: Play, mage: Character): number {
  const { magic } = play.ratings(mage, ["magic"]);
  if (magic === 0)
    play.forbid("the need for Magic", `${nameOf(mage)} has no Magic to conjure with.`);
  return magic;
}

export function mostForce(magic: number): number {
  return 2 * magic;
}

export function requireForceInReach(play: Play, mage: Character, force: number): void {
  const magic = requireMagic(play, mage);
  if (magic === 0 || force <= mostForce(magic)) return;
  play.forbid(
    "the limit of twice Magic",
    `${nameOf(mage)} can summon up to twice their Magic, which is Force ${mostForce(magic)}.`,
  );
}

export function bindingCosts(force: number): Costs {
  return { reagents: DRAMS_A_FORCE * force };
}

/** The first net hit binds the spirit, and each one after it is a service. */
export function servicesFromBinding(netHits: number): number {
  return Math.max(0, netHits - 1);
}
