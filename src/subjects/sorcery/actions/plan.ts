import type { Parts } from "../../../dice/parts";
import type { WoundLevel } from "../../../dice/staging";
import { WOUND_LEVELS } from "../../../dice/staging";
import type { AnyTest } from "../../../editions/any-test";
import type { Modifiers } from "../../../editions/classic/rules/conjuring";
import type { EdgeUse } from "../../../editions/sr5/rules/edge";
import { beingOf } from "../../../game/beings/being";
import type { Game } from "../../../game/game";
import type { ShadowrunFamily } from "../../../rules/edition";
import type { KnownSpell, SpellGrant } from "../../../rules/magic/spells";
import { isFreeSpirit } from "../../../rules/magic/spirit";
import { isCharacter, isSpirit } from "../../../rules/play";
import type { Ward } from "../../../rules/records/site";
import { clickable, refuse } from "../../../rules/refusal";
import { nameOf } from "../../../rules/secrets";
import type { Character } from "../../../rules/sheet/character";
import { ratingLabel } from "../../../rules/sheet/ratings";
import type { Combatant } from "../../combat/state";
import { levelOf } from "../../healing/rules";
import type { Aide } from "../../service/actions/aid";
import { aidDice, aideOf } from "../../service/actions/aid";
import { isHarmful } from "../rules/grants";
import type { SpellLore } from "../rules/rows";
import { loreOf } from "../rules/rows";
import type { ObjectSort } from "../rules/spells";
import { doesDamage, workingOf } from "../rules/spells";
import { magicOf } from "./casters";
import { wardAgainst } from "./crossing";
import { requireMendable } from "./mend";
import { SPELL_RULES, spellRules } from "./spell-rules";
import { fleshOf, requireInPain, successesNeeded } from "./subjects";
import { isWillingUnasked } from "./willing";

/** A casting before any die is rolled, from which both the roll and its odds are made. */

/** What a magician brings to a Sorcery test beyond the sheet. */
export interface MagicEffort extends Modifiers {
  edge?: EdgeUse;
  spellPool: number;
  drainPool: number;
}

export interface CastInput extends MagicEffort {
  spell: KnownSpell;
  force: number;
  targets: Combatant[];
  level?: WoundLevel;
  reagents?: number;
  /** Dice from an elemental's Aid Sorcery, if not all. */
  aid?: number;
  /** In place of the spell's usual TN. */
  tn?: number;
  willing?: boolean;
  object?: ObjectSort;
  reckless?: boolean;
  /** A ward that stands between the caster and the target. */
  across?: Ward;
  /** A typed `effect:`. */
  grants?: SpellGrant[];
  /** It is a critter's power, and not a magician's learning. */
  isInnate?: boolean;
}

/** One target, and how the spell stands against it. */
export interface SpellMark {
  /** Null for an object. */
  target: Combatant | null;
  /** What its own SR3 TN adds to the lowest, against which the spell is rolled. */
  harder: number;
  /** Null for the willing, and for an attack that is defended against. */
  resistance: AnyTest | null;
  /** Whether it would have resisted, and chose not to. */
  isWilling?: boolean;
  /** The net successes with which the spell takes, if more than one. */
  needs?: number;
}

export interface SpellPlan {
  caster: Combatant;
  family: ShadowrunFamily;
  /** The input, with its damage level settled. */
  input: CastInput;
  lore: SpellLore;
  /** It is cast by a power that has no skill and no Drain, as an SR3 spirit's or critter's is. */
  isEffortless: boolean;
  /** The Force of the ward that it has to cross, under a name that keeps any secret. It is empty if there is none. */
  ward: Parts;
  magic: number;
  /** In metres, if it is an area spell. */
  radius: number;
  /** What sustaining it would cost, in words. */
  upkeep: string;
  test: AnyTest;
  marks: SpellMark[];
  aide: Aide | undefined;
  aid: Parts;
}

/** `agrees` says whether `willing:` holds for a target. The odds ask nobody, and suppose that it does. */
export function planSpell(
  game: Game,
  caster: Combatant,
  given: CastInput,
  agrees: (target: Combatant) => boolean = () => true,
): SpellPlan {
  const family = beingOf(game, caster).family;
  const { spell } = given;
  const lore = loreOf(spell, family, given.grants);
  const isMending = workingOf(spell) === "mending";
  const isOnCaster =
    given.targets.length === 0 && (isMending || (lore.row?.aim === "friend" && !given.object));
  const targets = isOnCaster ? [caster] : given.targets;
  requireAim(spell, lore, targets, given.object);
  const rules = SPELL_RULES[family];
  const { skill } = rules;
  const isEffortless = rules.isInnateEffortless && (isSpirit(caster) || given.isInnate === true);
  const isCritter = isEffortless && isCharacter(caster);
  if (isCharacter(caster) && !isCritter) game.play.ratings(caster, [skill, "magic", "willpower"]);
  const magic = isCritter ? given.force : magicOf(game, caster);
  if (!isCritter) requireForce(game, caster, given, magic);
  const patient = patientOf(game, given, lore, targets[0]);
  const level = rules.hasLevels ? levelFor(game, caster, given, patient) : undefined;
  const input = { ...given, targets, level };

  const aide = isCharacter(caster)
    ? aideOf(game, caster, "aid sorcery", spell.category)
    : undefined;
  if (given.aid && !aide)
    refuse(
      `No spirit gives ${nameOf(caster)} Aid Sorcery for ${spell.category} spells. Order it with ${clickable("/spirit service")}.`,
    );
  const aid = aidDice(aide, given.aid);

  const marks = targets.map((target) => markOf(game, caster, input, lore, target, agrees));
  const test = {
    family,
    label: ratingLabel(skill),
    by: beingOf(game, caster).roller,
    pool: isCritter ? { Essence: magic } : rules.ownDice(beingOf(game, caster)),
    about: ["spellcasting", spell.category, spell.name],
    against: aimedAt(input, lore, marks),
    isMagical: true,
  };
  const [radius, upkeep] = [rules.radius(input.force, magic), rules.upkeep.text];
  const ward = wardAgainst(game, caster, given.across);
  const plan = { caster, family, input, lore, ward, isEffortless, magic, radius, upkeep };
  const goesByEssence = isMending || lore.row?.needsEssence || lore.row?.tn === "essence";
  const subject = goesByEssence ? fleshOf(game, targets[0]) : undefined;
  return rules.complete(game, { ...plan, aide, aid, test, marks }, subject);
}

/** The one unwilling target whom the caster has to see. */
function aimedAt(
  { spell }: CastInput,
  { row }: SpellLore,
  [mark]: SpellMark[],
): Combatant | undefined {
  const isAimed = !spell.area && row?.aim !== "sense" && (doesDamage(spell) || mark?.resistance);
  return (isAimed && mark?.target) || undefined;
}

/** Whoever's wound the spell treats, if it treats one. */
function patientOf(
  game: Game,
  input: CastInput,
  { row }: SpellLore,
  target: Combatant | undefined,
): Character | undefined {
  const { spell } = input;
  if (workingOf(spell) === "mending") return requireMendable(game, spell, target);
  return row?.drainsByWound && target ? requireInPain(game, input, target) : undefined;
}

function requireAim(
  spell: KnownSpell,
  { row }: SpellLore,
  targets: Combatant[],
  object: ObjectSort | undefined,
): void {
  const aimedAt = targets.length + (object ? 1 : 0);
  if (aimedAt > 1 && !spell.area && row?.aim !== "sense")
    refuse(`${spell.name} is no area spell, so give it one target.`);
  if (object && spell.mana)
    refuse(`${spell.name} is a mana spell, which does nothing to an object.`);
  if (row?.aim === "victim" && targets.length === 0 && !object)
    refuse(`${spell.name} needs a target. Name one with target:.`);
}

function highestForce(
  game: Game,
  caster: Combatant,
  input: CastInput,
  magic: number,
): [most: number, rule: string] {
  if (isSpirit(caster) && !isFreeSpirit(caster)) return [magic, "its own Force"];
  return spellRules(game, caster).highestForce(input, magic);
}

function requireForce(game: Game, caster: Combatant, input: CastInput, magic: number): void {
  const { spell, force } = input;
  const [most, rule] = highestForce(game, caster, input, magic);
  if (force > most && magic > 0)
    game.play.forbid(
      `the limit of ${rule}`,
      `${nameOf(caster)} can cast ${spell.name} up to ${rule}, which is Force ${most}.`,
    );
}

/** An SR3 spell's level. Undefined for one whose level decides nothing. */
function levelFor(
  game: Game,
  caster: Combatant,
  { spell, level }: CastInput,
  patient: Character | undefined,
): WoundLevel | undefined {
  if (patient) return levelOf(patient.physical);
  if (level) return level;
  if (!doesDamage(spell) && spell.drain?.level) return undefined;
  return game.play.ask({
    name: "damage level",
    prompt: `At which level does ${nameOf(caster)} cast ${spell.name}? The Drain rises with it.`,
    buttons: WOUND_LEVELS.map((level) => ({ label: level, answer: level })),
  });
}

/** The ratings with which an unwilling target resists. An indirect attack is defended against instead. */
function resistedBy(
  game: Game,
  caster: Combatant,
  spell: KnownSpell,
  { row, grants }: SpellLore,
): string[] {
  if (workingOf(spell) === "indirect") return [];
  // Nobody resists a health spell that helps, and one that harms is resisted as a manipulation is.
  const category =
    spell.category === "health" && grants.some(isHarmful) ? "manipulation" : spell.category;
  return (
    row?.resistedBy ??
    spellRules(game, caster).resistedBy(spell, doesDamage(spell) ? "combat" : category)
  );
}

function markOf(
  game: Game,
  caster: Combatant,
  input: CastInput,
  lore: SpellLore,
  target: Combatant,
  agrees: (target: Combatant) => boolean,
): SpellMark {
  const { spell, force } = input;
  const ratings = resistedBy(game, caster, spell, lore);
  const needs = successesNeeded(game, input, lore, target);
  const unresisted = { target, harder: 0, resistance: null, needs };
  if (ratings.length === 0) return unresisted;
  const isWilling =
    !doesDamage(spell) &&
    (isWillingUnasked(game, caster, input, lore, target) ||
      (input.willing === true && agrees(target)));
  if (isWilling) return { ...unresisted, isWilling };
  const [{ family }, being] = [beingOf(game, caster), beingOf(game, target)];
  const pool = being.parts(...ratings);
  const best = Object.entries(pool).sort(([, a = 0], [, b = 0]) => b - a);
  const resistance = {
    family,
    label: "Resistance",
    by: being.roller,
    pool: lore.row?.resistsWithBest ? Object.fromEntries(best.slice(0, 1)) : pool,
    about: ["spell resistance"],
    ...SPELL_RULES[family].resistance(caster, force, doesDamage(spell)),
  };
  return { ...unresisted, resistance };
}
