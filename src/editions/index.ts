import type { Edition, Family, ShadowrunFamily } from "../rules/edition";
import { familyOf, shadowrunFamilyOf } from "../rules/edition";
import type { Track, Wounds } from "../rules/harm/wounds";
import type { Plane } from "../rules/magic/planes";
import type { SpellCategory, SpellDrain } from "../rules/magic/spells";
import type { Selector } from "../rules/rolls/modifiers";
import type { DerivedPool } from "../rules/sheet/derived";
import type { Skill } from "../rules/sheet/skills";
import { count } from "../text/words";
import { classicBasics } from "./classic/basics";
import { classicSheet } from "./classic/sheet";
import { cortexSheet } from "./cortex/sheet";
import { sr5Basics } from "./sr5/basics";
import { sr5Sheet } from "./sr5/sheet";
/** The core's questions, and each family's answers. Of an edition, the core imports only this and `telling`. */

/** What every family says of a sheet. */
export interface EditionRules {
  /** Completes "This needs … sheet". */
  sheetName: string;
  /** The rating whose points buy rerolls. */
  luck: string;
  /** What a magician's guiding spirit is called. */
  guide: string;
  /** A rating is a die, such as d8, and not a number. */
  ratesInDice: boolean;
  /** A sheet can have a tradition of its own, with its own Drain attributes and spirits. */
  hasOwnTraditions: boolean;
  /** Some magic cannot be worked while a spell is sustained. */
  hasExclusiveActions: boolean;
  /** Whether harm fills boxes. */
  hasTracks: boolean;
  /** The rating that sizes each track, if any does. */
  trackRatings: Record<Track, string> | null;
  /** A track is endless for as long as that rating is unknown. */
  trackSize(rating: number | undefined): number;
  /** The Stun past the end of its track that makes one box of Physical. */
  stunABox: number;
  /** What these wounds do to their owner's tests, if anything. */
  woundsText(wounds: Wounds): string | false;
}

/** What a family that rolls pools of d6 says of its ratings, its codes and its tests. */
export interface ShadowrunRules {
  /** Such as "SR1 or SR3". */
  name: string;
  /** What it calls one die that succeeds, and several. */
  success: [one: string, many: string];
  /** The penalty that these wounds bring to their owner's actions. */
  woundPenalty(wounds: Wounds): number;
  /** Which part of a test a penalty goes to, and with which sign. */
  penalty: { to: "pool" | "tn"; sign: 1 | -1 };

  /** The heads of a stat block's columns, which are known by their first letters. */
  statBlock: readonly string[];
  /** The ratings that only other families have. */
  foreignRatings: readonly string[];
  /** What stands in on its sheets for a rating of another family. */
  counterparts: ReadonlyMap<string, string>;
  /** Its fixed list of skills. It is empty if a sheet may name any. */
  skills: ReadonlyMap<string, Skill>;
  specializationDice: number;
  /** Reaction is the average of Quickness and Intelligence, unless a sheet gives it. */
  derivesReaction: boolean;
  /** What initiative dice are added to, in the flesh. */
  initiativeFrom: readonly string[];
  /** The pools that its rules name. */
  pools: readonly DerivedPool[];
  defaulting: DefaultingRules;

  damageCodes: { hasLevels: boolean; amountName: string; example: string };
  /** Weapons have an Accuracy. */
  hasAccuracy: boolean;
  drainCodes: { pattern: RegExp; text(drain: SpellDrain): string; example: string };
  /** A spell is learned at one Force, and not given one at each casting. */
  learnsSpellsAtForce: boolean;
  elementalSpells: SpellCategory;
  /** The ratings that a power focus adds to, and those that a spirit focus does, if it is a standing bonus. */
  foci: { power: readonly string[]; spirit: string | null; addUp: boolean };
  background: BackgroundRules;
}

interface DefaultingRules {
  /** What a skill could default to. */
  attributes: readonly string[];
  /** The attribute that goes with a skill, if that is known. */
  linkOf(skill: string): string | undefined;
  /** A skill is rolled together with that attribute. */
  addsAttribute: boolean;
  penalty: number;
  /** Completes "Or default this once, …". */
  cost: string;
}

interface BackgroundRules {
  /** Past this a place is a mana warp, whose further harm is the GM's to rule on. */
  highest: number;
  /** Above this, the count hurts in a combat. */
  harmless: number;
  /** It takes from the Force of spells and foci. */
  dimsMagic: boolean;
  allowsAcclimation: boolean;
  /** The tests that a count hinders, each with its penalty. */
  penalties(count: number, on: { plane: Plane; isSpirit: boolean }): [Selector, number][];
  text(count: number): string;
}

export const EDITION_RULES: Record<Family, EditionRules> = {
  classic: classicSheet,
  sr5: sr5Sheet,
  cortex: cortexSheet,
};

export const SHADOWRUN_RULES: Record<ShadowrunFamily, ShadowrunRules> = {
  classic: classicBasics,
  sr5: sr5Basics,
};

export function editionRules({ edition }: { edition: Edition }): EditionRules {
  return EDITION_RULES[familyOf(edition)];
}

export function shadowrunRules(edition: Edition): ShadowrunRules {
  return SHADOWRUN_RULES[shadowrunFamilyOf(edition)];
}

/** Such as "3 hits", or with "net" as its `sort`, "3 net successes". */
export function successesText(family: ShadowrunFamily, amount: number, sort?: string): string {
  const [one, many] = SHADOWRUN_RULES[family].success;
  const lead = sort ? `${sort} ` : "";
  return count(amount, lead + one, lead + many);
}
