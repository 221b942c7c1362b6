import type { Parts } from "../../../dice/parts";
import { total } from "../../../dice/parts";
import type { WoundLevel } from "../../../dice/staging";
import { WOUND_LEVELS } from "../../../dice/staging";
import type { Modifiers } from "../../../editions/classic/rules/conjuring";
import { spiritEdge } from "../../../editions/sr5/actions/edge";
import type { EdgeUse } from "../../../editions/sr5/rules/edge";
import { FULL_ESSENCE } from "../../../editions/sr5/rules/pools";
import { beingOf } from "../../../game/beings/being";
import type { Game } from "../../../game/game";
import type { Character, ShadowrunFamily } from "../../../rules/character";
import { currentRating } from "../../../rules/character";
import { WOUNDS } from "../../../rules/modifiers";
import { isCharacter, isSpirit } from "../../../rules/play";
import { ratingLabel } from "../../../rules/ratings";
import { clickable, refuse } from "../../../rules/refusal";
import { nameOf } from "../../../rules/secrets";
import type { KnownSpell } from "../../../rules/spells";
import { currentForce, isFreeSpirit } from "../../../rules/spirit";
import type { Combatant } from "../../combat/state";
import { essenceTn } from "../../ghost/rules/conjure";
import { levelOf } from "../../healing/rules";
import type { Aide } from "../../service/actions/aid";
import { aidDice, aideOf } from "../../service/actions/aid";
import type { ObjectSort } from "../rules/spells";
import {
  AREA_THRESHOLD,
  doesDamage,
  goesByTarget,
  OBJECT_RESISTANCE,
  resistedBy,
  workingOf,
} from "../rules/spells";
import type { Trial } from "../rules/trial";
import { tnFrom } from "../rules/trial";
import type { SpellGrant } from "../state";
import { magicOf } from "./casters";
import { requireMendable } from "./mend";
import { SPELL_POOL } from "./spell-pool";
import { isHarmful, isWillingUnasked } from "./willing";

/** A casting before any die is rolled, from which both the roll and its odds are made. */

/** What a magician brings to a Sorcery test beyond the sheet. */
export interface MagicEffort extends Modifiers {
  edge?: EdgeUse;
  spellPool: number;
  drainPool: number;
}

export interface CastOrder extends MagicEffort {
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
  resistance: Trial | null;
  /** Whether it would have resisted, and chose not to. */
  isWilling?: boolean;
}

export interface SpellPlan {
  caster: Combatant;
  family: ShadowrunFamily;
  /** With its level settled. */
  order: CastOrder;
  magic: number;
  test: Trial;
  marks: SpellMark[];
  aide: Aide | undefined;
  aid: Parts;
}

const USUAL_SPELL_TN = 4;

/** `agrees` says whether `willing:` holds for a target. The odds ask nobody, and suppose that it does. */
export function planSpell(
  game: Game,
  caster: Combatant,
  given: CastOrder,
  agrees: (target: Combatant) => boolean = () => true,
): SpellPlan {
  const family = beingOf(game, caster).family;
  const { spell } = given;
  const isMending = workingOf(spell) === "mending";
  const targets = given.targets.length === 0 && isMending ? [caster] : given.targets;
  requireAim(spell, targets, given.object);
  const skill = family === "sr5" ? "spellcasting" : "sorcery";
  if (isCharacter(caster)) game.play.ratings(caster, [skill, "magic", "willpower"]);
  const magic = magicOf(game, caster);
  requireForce(game, caster, given, magic);
  const patient = isMending ? requireMendable(game, spell, targets[0]) : undefined;
  const level = family === "sr5" ? undefined : levelFor(game, caster, given, patient);
  const order = { ...given, targets, level };

  const aide = isCharacter(caster)
    ? aideOf(game, caster, "aid sorcery", spell.category)
    : undefined;
  if (given.aid && !aide)
    refuse(
      `No spirit gives ${nameOf(caster)} Aid Sorcery for ${spell.category} spells. Order it with ${clickable("/spirit service")}.`,
    );
  const aid = aidDice(aide, given.aid);

  const own =
    isSpirit(caster) && family === "classic"
      ? { Force: currentForce(caster) }
      : beingOf(game, caster).parts(skill);
  const about = ["spellcasting", spell.category, spell.name];
  const test = {
    label: ratingLabel(skill),
    by: beingOf(game, caster).roller,
    pool: own,
    about,
    isMagical: true,
  };
  const marks = targets.map((target) => markOf(game, caster, order, target, agrees));
  const plan = { caster, family, order, magic, aide, aid, test, marks };
  return family === "sr5" ? completeSr5(game, plan, patient) : completeClassic(plan, patient);
}

function essenceOf(patient: Character | undefined): number {
  const essence = patient && currentRating(patient, "essence");
  return Math.min(FULL_ESSENCE, essence ?? FULL_ESSENCE);
}

/** Adds SR5's dice and limit to a test that has only its skill. */
function completeSr5(game: Game, plan: SpellPlan, patient: Character | undefined): SpellPlan {
  const { caster, magic, aid, test } = plan;
  const { spell, force, reagents, object, bonus, edge } = plan.order;
  const lostEssence = Math.floor(FULL_ESSENCE - essenceOf(patient));
  const objects = object ? [{ target: null, harder: 0, resistance: objectTest(object) }] : [];
  return {
    ...plan,
    marks: [...plan.marks, ...objects],
    test: {
      ...test,
      pool: { ...test.pool, Magic: magic, ...aid, "for lost Essence": -lostEssence, bonus },
      limit: reagents ? { reagents } : { Force: force },
      threshold: workingOf(spell) === "indirect" && spell.area ? AREA_THRESHOLD : undefined,
      use: edge,
      edge: isSpirit(caster) ? spiritEdge(game, caster) : undefined,
    },
  };
}

/** Adds SR3's dice, and the lowest of its targets' TNs. */
function completeClassic(plan: SpellPlan, patient: Character | undefined): SpellPlan {
  const { aid, test } = plan;
  const { spell, tn: typedTn, object, spellPool, bonus, tnMod } = plan.order;
  const usual: Parts = { "": typedTn ?? USUAL_SPELL_TN };
  const tnAgainst = ({ target, resistance }: SpellMark): Parts => {
    if (typedTn !== undefined) return usual;
    if (patient) return tnFrom(patient, essenceTn(essenceOf(patient)));
    return target && resistance && goesByTarget(spell)
      ? tnFrom(resistance.by, resistance.pool)
      : usual;
  };
  const aims = plan.marks.map((mark) => ({ ...mark, tn: tnAgainst(mark) }));
  if (object) {
    const tn = { "Object Resistance": OBJECT_RESISTANCE[object].classic };
    aims.push({ target: null, harder: 0, resistance: null, tn });
  }
  const [lowest = usual] = aims.map(({ tn }) => tn).sort((a, b) => total(a) - total(b));
  const pool = { ...test.pool, [SPELL_POOL]: spellPool, ...aid, bonus };
  return {
    ...plan,
    test: { ...test, pool, tn: { ...lowest, modifier: tnMod } },
    marks: aims.map(({ tn, ...mark }) => ({ ...mark, harder: total(tn) - total(lowest) })),
  };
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
  { spell, force }: CastOrder,
  magic: number,
): [most: number, rule: string] {
  if (isSpirit(caster) && !isFreeSpirit(caster)) return [magic, "its own Force"];
  if (beingOf(game, caster).family === "sr5") return [2 * magic, "twice Magic"];
  return [spell.force ?? force, "the Force learned"];
}

function requireForce(game: Game, caster: Combatant, order: CastOrder, magic: number): void {
  const { spell, force } = order;
  const [most, rule] = highestForce(game, caster, order, magic);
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
  { spell, level }: CastOrder,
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
  order: CastOrder,
  target: Combatant,
  agrees: (target: Combatant) => boolean,
): SpellMark {
  const { spell, grants = [] } = order;
  // Nobody resists a health spell that helps, and one that harms is resisted as a manipulation is.
  const category =
    spell.category === "health" && grants.some(isHarmful) ? "manipulation" : spell.category;
  const ratings = resistedBy({ ...spell, category }, beingOf(game, caster).family);
  const unresisted = { target, harder: 0, resistance: null };
  if (ratings.length === 0) return unresisted;
  const isWilling =
    !doesDamage(spell) &&
    (isWillingUnasked(game, caster, order, target) || (order.willing === true && agrees(target)));
  if (isWilling) return { ...unresisted, isWilling };
  return { ...unresisted, resistance: resistanceOf(game, caster, order, target, ratings) };
}

function resistanceOf(
  game: Game,
  caster: Combatant,
  { spell, force }: CastOrder,
  target: Combatant,
  ratings: string[],
): Trial {
  const family = beingOf(game, caster).family;
  const test = {
    label: "Resistance",
    by: beingOf(game, target).roller,
    pool: beingOf(game, target).parts(...ratings),
    about: ["spell resistance"],
  };
  if (family === "classic")
    return { ...test, tn: tnFrom(caster, { Force: force }), isUnmodified: true };
  return { ...test, isDefense: true, ignores: doesDamage(spell) ? [WOUNDS] : [] };
}

function objectTest(sort: ObjectSort): Trial {
  return {
    label: "Resistance",
    by: { name: "The object", hidden: false },
    pool: { "": OBJECT_RESISTANCE[sort].sr5 },
  };
}
