import type { Parts } from "../../../dice/parts";
import { total } from "../../../dice/parts";
import type { WoundLevel } from "../../../dice/staging";
import { WOUND_LEVELS } from "../../../dice/staging";
import type { Modifiers } from "../../../editions/classic/rules/conjuring";
import { spiritEdge } from "../../../editions/sr5/actions/edge";
import { drainTrack } from "../../../editions/sr5/rules/drain";
import type { EdgeUse } from "../../../editions/sr5/rules/edge";
import type { Game } from "../../../game/game";
import { bonusTo } from "../../../rules/bonuses";
import { currentRating } from "../../../rules/character";
import { isCharacter, isSpirit } from "../../../rules/play";
import { ratingLabel } from "../../../rules/ratings";
import { refuse } from "../../../rules/refusal";
import { nameOf } from "../../../rules/secrets";
import type { KnownSpell } from "../../../rules/spells";
import { currentForce, isFreeSpirit } from "../../../rules/spirit";
import type { Track } from "../../../rules/wounds";
import { planeOf } from "../../combat/actions/plane";
import { familyOfFighter, rated } from "../../combat/actions/ratings";
import type { Combatant } from "../../combat/state";
import { isSame } from "../../combat/state";
import { essenceTn } from "../../ghost/rules/conjure";
import { levelOf } from "../../healing/rules";
import type { Aide } from "../../service/actions/aid";
import { aidDice, aideOf } from "../../service/actions/aid";
import type { ObjectSort, SpellFamily } from "../rules/spells";
import {
  AREA_THRESHOLD,
  classicSpellDrain,
  doesDamage,
  goesByTarget,
  OBJECT_RESISTANCE,
  RECKLESS_DRAIN,
  resistedBy,
  sr5SpellDrain,
  workingOf,
} from "../rules/spells";
import type { Trial } from "../rules/trial";
import { hindered, tnFrom } from "../rules/trial";
import type { DrainOwed, SpellGrant } from "../state";
import { magicOf } from "./casters";
import { requireMendable } from "./mend";
import { SPELL_POOL } from "./spell-pool";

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
}

export interface SpellPlan {
  caster: Combatant;
  family: SpellFamily;
  /** With its level settled. */
  order: CastOrder;
  magic: number;
  test: Trial;
  marks: SpellMark[];
  aide: Aide | undefined;
  aid: Parts;
}

const USUAL_SPELL_TN = 4;
const WHOLE_ESSENCE = 6;

export function planSpell(game: Game, caster: Combatant, given: CastOrder): SpellPlan {
  const family = familyOfFighter(game, caster);
  const { spell, force } = given;
  const isMending = workingOf(spell) === "mending";
  const targets = given.targets.length === 0 && isMending ? [caster] : given.targets;
  requireAim(spell, targets, given.object);
  const skill = family === "sr5" ? "spellcasting" : "sorcery";
  if (isCharacter(caster)) game.play.ratings(caster, [skill, "magic", "willpower"]);
  const magic = magicOf(game, caster);
  requireForce(game, caster, given, magic);
  const patient = isMending ? requireMendable(game, spell, targets[0]) : undefined;
  const level =
    family === "sr5"
      ? undefined
      : patient
        ? levelOf(patient.physical)
        : (given.level ?? askLevel(game, caster, spell));
  const order = { ...given, targets, level };

  const aide = isCharacter(caster)
    ? aideOf(game, caster, "aid sorcery", spell.category)
    : undefined;
  if (given.aid && !aide)
    refuse(
      `No spirit gives ${nameOf(caster)} Aid Sorcery for ${spell.category} spells. Order it with /spirit service.`,
    );
  const aid = aidDice(aide, given.aid);
  const essence = patient
    ? Math.min(WHOLE_ESSENCE, currentRating(patient, "essence") ?? WHOLE_ESSENCE)
    : WHOLE_ESSENCE;
  const own =
    isSpirit(caster) && family === "classic"
      ? { Force: currentForce(caster) }
      : rated(game, caster, skill);
  const about = ["spellcasting", spell.category, spell.name];
  const common = { label: ratingLabel(skill), by: caster, about, isMagical: true };
  const resistances = targets.map((target) => resistanceOf(game, caster, order, target));

  if (family === "sr5") {
    const pool = {
      ...own,
      Magic: magic,
      ...aid,
      "for lost Essence": -Math.floor(WHOLE_ESSENCE - essence),
      bonus: given.bonus,
    };
    const limit: Parts = given.reagents ? { reagents: given.reagents } : { Force: force };
    const threshold = workingOf(spell) === "indirect" && spell.area ? AREA_THRESHOLD : undefined;
    const marks: SpellMark[] = targets.map((target, at) => ({
      target,
      harder: 0,
      resistance: resistances[at] ?? null,
    }));
    if (given.object) marks.push({ target: null, harder: 0, resistance: objectTest(given.object) });
    return {
      caster,
      family,
      order,
      magic,
      aide,
      aid,
      marks,
      test: hindered({
        ...common,
        pool,
        limit,
        threshold,
        use: given.edge,
        edge: isSpirit(caster) ? spiritEdge(game, caster) : undefined,
      }),
    };
  }

  const usual: Parts = { "": given.tn ?? USUAL_SPELL_TN };
  const aims = targets.map((target, at) => {
    const resistance = resistances[at] ?? null;
    const byRating = resistance && goesByTarget(spell) ? tnFrom(target, resistance.pool) : usual;
    const tn =
      given.tn !== undefined ? usual : patient ? tnFrom(patient, essenceTn(essence)) : byRating;
    return { target: target as Combatant | null, resistance, tn };
  });
  if (given.object)
    aims.push({
      target: null,
      resistance: null,
      tn: { "Object Resistance": OBJECT_RESISTANCE[given.object].classic },
    });
  const [lowest = usual] = aims.map(({ tn }) => tn).sort((a, b) => total(a) - total(b));
  const pool = { ...own, [SPELL_POOL]: given.spellPool, ...aid, bonus: given.bonus };
  return {
    ...{ caster, family, order, magic, aide, aid },
    test: hindered({ ...common, pool, tn: { ...lowest, modifier: given.tnMod } }),
    marks: aims.map(({ tn, ...mark }) => ({ ...mark, harder: total(tn) - total(lowest) })),
  };
}

function requireAim(spell: KnownSpell, targets: Combatant[], object: ObjectSort | undefined): void {
  const aimedAt = targets.length + (object ? 1 : 0);
  if (aimedAt > 1 && !spell.area) refuse(`${spell.name} is no area spell, so give it one target.`);
  if (object && spell.mana)
    refuse(`${spell.name} is a mana spell, which does nothing to an object.`);
}

function requireForce(
  game: Game,
  caster: Combatant,
  { spell, force }: CastOrder,
  magic: number,
): void {
  const isInnate = isSpirit(caster) && !isFreeSpirit(caster);
  const [most, rule] = isInnate
    ? [magic, "its own Force"]
    : familyOfFighter(game, caster) === "sr5"
      ? [2 * magic, "twice Magic"]
      : [spell.force ?? force, "the Force learned"];
  if (force > most && magic > 0)
    game.play.forbid(
      `the limit of ${rule}`,
      `${nameOf(caster)} can cast ${spell.name} up to ${rule}, which is Force ${most}.`,
    );
}

/** Undefined for a spell whose level decides nothing. */
function askLevel(game: Game, caster: Combatant, spell: KnownSpell): WoundLevel | undefined {
  if (!doesDamage(spell) && spell.drain?.level) return undefined;
  return game.play.ask({
    name: "damage level",
    prompt: `At which level does ${nameOf(caster)} cast ${spell.name}? The Drain rises with it.`,
    buttons: WOUND_LEVELS.map((level) => ({ label: level, answer: level })),
  });
}

function resistanceOf(
  game: Game,
  caster: Combatant,
  { spell, force, willing }: CastOrder,
  target: Combatant,
): Trial | null {
  const family = familyOfFighter(game, caster);
  const ratings = resistedBy(spell, family);
  const isOwn =
    isSame(caster, target) ||
    (isSpirit(target) && isCharacter(caster) && target.masterId === caster.id);
  if (ratings.length === 0 || willing || (isOwn && !doesDamage(spell))) return null;
  const test = {
    label: "Resistance",
    by: target,
    pool: rated(game, target, ...ratings),
    about: ["spell resistance"],
  };
  if (family === "classic")
    return { ...test, tn: tnFrom(caster, { Force: force }), isUnmodified: true };
  const defense = { ...test, isDefense: true };
  return doesDamage(spell) ? defense : hindered(defense);
}

function objectTest(sort: ObjectSort): Trial {
  return {
    label: "Resistance",
    by: { name: "The object", hidden: false },
    pool: { "": OBJECT_RESISTANCE[sort].sr5 },
  };
}

/** What the casting will drain, once its dice are known. Null for an SR3 spirit, which has none. */
export function drainOf(
  game: Game,
  plan: SpellPlan,
  successes: number,
  botched = false,
): DrainOwed | null {
  const {
    caster,
    family,
    magic,
    order: { spell, force, level = "Light", reckless },
  } = plan;
  if (family === "classic" && isSpirit(caster)) return null;
  const code =
    spell.drain ??
    refuse(`The sheet has no Drain code for ${spell.name}. Give it with /character spell drain:.`);
  if (family === "classic")
    return {
      ...classicSpellDrain(code, force, level, botched),
      track: classicDrainTrack(game, caster, force, magic),
    };
  const extra = (reckless ? RECKLESS_DRAIN : 0) + bonusTo(caster, "drain value");
  return { ...sr5SpellDrain(code, force, extra), track: drainTrack(successes, magic) };
}

export function classicDrainTrack(
  game: Game,
  mage: Combatant,
  force: number,
  magic: number,
): Track {
  return planeOf(game, mage) === "astral" ? "physical" : drainTrack(force, magic);
}
