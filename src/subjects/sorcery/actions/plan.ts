import type { Parts } from "../../../dice/parts";
import type { WoundLevel } from "../../../dice/staging";
import { WOUND_LEVELS } from "../../../dice/staging";
import type { AnyTest } from "../../../editions/any-test";
import type { Modifiers } from "../../../editions/classic/rules/conjuring";
import type { EdgeUse } from "../../../editions/sr5/rules/edge";
import { beingOf } from "../../../game/beings/being";
import type { Game } from "../../../game/game";
import type { ShadowrunFamily } from "../../../rules/edition";
import type { KnownSpell } from "../../../rules/magic/spells";
import { isFreeSpirit } from "../../../rules/magic/spirit";
import { isCharacter, isSpirit } from "../../../rules/play";
import { clickable, refuse } from "../../../rules/refusal";
import { nameOf } from "../../../rules/secrets";
import type { Character } from "../../../rules/sheet/character";
import { ratingLabel } from "../../../rules/sheet/ratings";
import type { Combatant } from "../../combat/state";
import { levelOf } from "../../healing/rules";
import type { Aide } from "../../service/actions/aid";
import { aidDice, aideOf } from "../../service/actions/aid";
import type { ObjectSort } from "../rules/spells";
import { doesDamage, workingOf } from "../rules/spells";
import type { SpellGrant } from "../state";
import { magicOf } from "./casters";
import { requireMendable } from "./mend";
import { SPELL_RULES, spellRules } from "./spell-rules";
import { isHarmful, isWillingUnasked } from "./willing";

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
  grants?: SpellGrant[];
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
}

export interface SpellPlan {
  caster: Combatant;
  family: ShadowrunFamily;
  /** The input, with its damage level settled. */
  input: CastInput;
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
  const isMending = workingOf(spell) === "mending";
  const targets = given.targets.length === 0 && isMending ? [caster] : given.targets;
  requireAim(spell, targets, given.object);
  const rules = SPELL_RULES[family];
  const { skill } = rules;
  if (isCharacter(caster)) game.play.ratings(caster, [skill, "magic", "willpower"]);
  const magic = magicOf(game, caster);
  requireForce(game, caster, given, magic);
  const patient = isMending ? requireMendable(game, spell, targets[0]) : undefined;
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

  const own = rules.ownDice(beingOf(game, caster));
  const about = ["spellcasting", spell.category, spell.name];
  const test = {
    family,
    label: ratingLabel(skill),
    by: beingOf(game, caster).roller,
    pool: own,
    about,
    isMagical: true,
  };
  const marks = targets.map((target) => markOf(game, caster, input, target, agrees));
  const [radius, upkeep] = [rules.radius(input.force, magic), rules.upkeep.text];
  const plan = { caster, family, input, magic, radius, upkeep, aide, aid, test, marks };
  return rules.complete(game, plan, patient);
}

function requireAim(spell: KnownSpell, targets: Combatant[], object: ObjectSort | undefined): void {
  const aimedAt = targets.length + (object ? 1 : 0);
  if (aimedAt > 1 && !spell.area) refuse(`${spell.name} is no area spell, so give it one target.`);
  if (object && spell.mana)
    refuse(`${spell.name} is a mana spell, which does nothing to an object.`);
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

function markOf(
  game: Game,
  caster: Combatant,
  input: CastInput,
  target: Combatant,
  agrees: (target: Combatant) => boolean,
): SpellMark {
  const { spell, grants = [] } = input;
  // Nobody resists a health spell that helps, and one that harms is resisted as a manipulation is.
  const category =
    spell.category === "health" && grants.some(isHarmful) ? "manipulation" : spell.category;
  // An indirect attack is defended against, and not resisted.
  const ratings =
    workingOf(spell) === "indirect"
      ? []
      : spellRules(game, caster).resistedBy(spell, doesDamage(spell) ? "combat" : category);
  const unresisted = { target, harder: 0, resistance: null };
  if (ratings.length === 0) return unresisted;
  const isWilling =
    !doesDamage(spell) &&
    (isWillingUnasked(game, caster, input, target) || (input.willing === true && agrees(target)));
  if (isWilling) return { ...unresisted, isWilling };
  return { ...unresisted, resistance: resistanceOf(game, caster, input, target, ratings) };
}

function resistanceOf(
  game: Game,
  caster: Combatant,
  input: CastInput,
  target: Combatant,
  ratings: string[],
): AnyTest {
  const [{ family }, being] = [beingOf(game, caster), beingOf(game, target)];
  return {
    family,
    label: "Resistance",
    by: being.roller,
    pool: being.parts(...ratings),
    about: ["spell resistance"],
    ...SPELL_RULES[family].resistance(caster, input),
  };
}
