import type { Parts } from "../../../dice/parts";
import type { ClassicRoll } from "../../../dice/roll";
import { forceTn, type Modifiers } from "../../../editions/classic/rules/conjuring";
import { rollOpposed } from "../../../editions/classic/rules/tests";
import { type Character, FOCUS_USES, focusDice } from "../../../rules/character";
import type { DebtKind } from "../../../rules/debts";
import { tally } from "../../../rules/fields";
import type { Play } from "../../../rules/play";
import { refuse } from "../../../rules/refusal";
import { nameOf } from "../../../rules/secrets";
import { speciesName } from "../../../rules/species";
import { currentForce, type Spirit } from "../../../rules/spirit";
import { totemDice } from "../../../rules/totem";
import { type Wounds, woundModifier } from "../../../rules/wounds";
import { advisorFocus } from "../../advisor/rules/conjure";
import { ghostOf } from "../../ghost/rules/ratings";
import { isTotemAnimal, TOTEM_DICE } from "../../parasite/rules/conjure";
import { parasiteOf } from "../../parasite/rules/possession";
import { metatypeForFocus } from "../../parasite/rules/target";

export const SIDES = ["banisher", "spirit"] as const;
export type Side = (typeof SIDES)[number];

export interface Effort extends Modifiers {
  /** Conjuring dice that a host keeps for fighting its Parasite. */
  kept?: number;
}

export interface Losses {
  /** Null on a tie. */
  winner: Side | null;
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
      `${nameOf(mage)} has Magic 0, and nothing to set against a spirit. ` +
        "Magic lost in a contest comes back at a point an hour.",
    );
  }
}

/** The totem and focus dice that fit this spirit. */
function aids(play: Play, mage: Character, spirit: Spirit): Parts {
  if (spirit.kind === "parasite") {
    const species = hostSpecies(play, mage, spirit);
    return {
      totem: isTotemAnimal(mage, { species }) ? TOTEM_DICE : 0,
      focus: focusDice(mage, "parasite", species),
    };
  }
  if (spirit.kind === "advisor") return { focus: advisorFocus(mage) };
  if (spirit.kind === "ghost")
    return { focus: focusDice(mage, "ghost", ghostOf(spirit).vessel?.kind ?? null) };
  const use = FOCUS_USES.find((kind) => kind === spirit.kind);
  return {
    totem: use === "nature" ? totemDice(mage, spirit.type) : 0,
    focus: use ? focusDice(mage, use, spirit.type) : 0,
  };
}

function hostSpecies(play: Play, mage: Character, spirit: Spirit): string | null {
  if (spirit.hostId !== null) return metatypeForFocus(play, mage, `${nameOf(spirit)}'s host`);
  const host = parasiteOf(spirit).stranger?.name ?? spirit.type;
  return host && speciesName(host);
}

export function banisherPool(play: Play, mage: Character, spirit: Spirit, effort: Effort): Parts {
  const isSummoner = spirit.summonerId === mage.id;
  const ratings = play.ratings(mage, isSummoner ? ["conjuring", "charisma"] : ["conjuring"]);
  return {
    Conjuring: ratings.conjuring,
    "kept to fight": -(effort.kept ?? 0),
    Charisma: isSummoner ? ratings.charisma : 0,
    ...aids(play, mage, spirit),
    bonus: effort.bonus,
  };
}

export function spiritTest(force: number, magic: number, spirit: Wounds) {
  return { pool: { Force: force }, tn: { Magic: magic, wounds: woundModifier(spirit) } };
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
export function exchange(play: Play, mage: Character, spirit: Spirit, effort: Effort): Exchange {
  const { magic } = play.ratings(mage, ["conjuring", "magic"]);
  const force = currentForce(spirit);
  const pool = banisherPool(play, mage, spirit, effort);
  const rolls = rollOpposed(
    play,
    { label: "Banishing", by: mage, pool, tn: forceTn(force, mage, effort) },
    { label: "Spirit's resistance", by: spirit, ...spiritTest(force, magic, spirit) },
    (net, key) => play.ledger.owe(mage, magicDebt, losses(net, force, magic).magicLost, key),
  );
  return { rolls, ...losses(rolls[0].successes - rolls[1].successes, force, magic) };
}
