import type { AnyTest } from "../../editions/any-test";
import { tnFrom } from "../../editions/any-test";
import { spiritEdge } from "../../editions/sr5/actions/edge";
import { sr5Limit } from "../../editions/sr5/actions/limits";
import { withTradition } from "../../editions/sr5/actions/mage";
import { drainTrack, sr5DrainPool } from "../../editions/sr5/rules/drain";
import { FULL_ESSENCE } from "../../editions/sr5/rules/pools";
import { rollHits } from "../../editions/sr5/rules/tests";
import { beingOf } from "../../game/beings/being";
import type { Game } from "../../game/game";
import { isSpirit } from "../../rules/play";
import { WOUNDS } from "../../rules/rolls/modifiers";
import type { Character } from "../../rules/sheet/character";
import { shieldingDice } from "./actions/aids";
import { magicOf } from "./actions/casters";
import type { SpellPlan } from "./actions/plan";
import type { SpellRules } from "./actions/spell-rules";
import type { ObjectSort, ResistanceTable } from "./rules/spells";
import { essenceOf, LEAST_SPELL_DRAIN, OBJECT_RESISTANCE, workingOf } from "./rules/spells";

const AREA_THRESHOLD = 3;

/** Adds SR5's dice and limit to a test that has only its skill. */
function completeSr5(game: Game, plan: SpellPlan, patient: Character | undefined): SpellPlan {
  const { caster, magic, aid, test } = plan;
  const { spell, force, reagents, object, bonus, edge } = plan.input;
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

function objectTest(sort: ObjectSort): AnyTest {
  return {
    family: "sr5",
    label: "Resistance",
    by: { name: "The object", hidden: false },
    pool: { "": OBJECT_RESISTANCE[sort].sr5 },
  };
}

const RESISTED_BY: ResistanceTable = {
  combat: [["willpower"], ["body"]],
  detection: [
    ["willpower", "logic"],
    ["willpower", "logic"],
  ],
  health: [[], []],
  illusion: [
    ["logic", "willpower"],
    ["logic", "intuition"],
  ],
  manipulation: [
    ["logic", "willpower"],
    ["body", "strength"],
  ],
};

const SUSTAINING_DICE = 2;

export const sr5Spells: SpellRules = {
  skill: "spellcasting",
  ownDice: (being) => being.parts("spellcasting"),
  highestForce: (_order, magic) => [2 * magic, "twice Magic"],
  isInnateEffortless: false,
  hasLevels: false,
  complete: completeSr5,
  radius: (force) => force,

  resistedBy: (spell, category) => RESISTED_BY[category][spell.mana ? 0 : 1],
  resistance: (_caster, _force, isDamaging) => ({
    isDefense: true,
    ignores: isDamaging ? [WOUNDS] : [],
  }),
  onlookers: {
    ratings: (isMana) => RESISTED_BY.illusion[isMana ? 0 : 1],
    margin: 0,
    penalty: 6,
    canCastBlind: true,
  },
  struggle: (victim, caster, force) => ({
    pool: { ...victim.parts("logic", "willpower"), ...tnFrom(caster, { "for its Force": -force }) },
    needs: 1,
  }),
  wardLendsDice: true,
  blow: (force) => ({ armor: "impact", ap: -force, immunity: "none" }),
  mostHealed: () => Number.POSITIVE_INFINITY,

  drain: (_game, { magic, input: { force } }, code, { successes }) => ({
    value: Math.max(LEAST_SPELL_DRAIN, force + code.modifier),
    level: null,
    track: drainTrack(successes, magic),
  }),
  drainTest: (game, mage) => ({
    pool: isSpirit(mage)
      ? beingOf(game, mage).parts("willpower", "charisma")
      : sr5DrainPool(game.play, withTradition(game, mage)),
  }),
  rollDrain: (play, test, { value, track }) =>
    rollHits(play, { ...test, resists: { boxes: value, track, harm: "Drain" } }),
  botchChance: () => 0,

  upkeep: {
    changes: [{ of: "dice", amount: -SUSTAINING_DICE, tests: "actions" }],
    text: `-${SUSTAINING_DICE} dice`,
    hindersSpirits: true,
  },
  turnsToPermanence: ({ input, lore }, _drain, hits) =>
    Math.max(0, input.force - (lore.own.stabilizes ? hits : 0)),
  mostSustained: () => Number.POSITIVE_INFINITY,

  guard: (game, who, _order, magic) => ({
    size: beingOf(game, who).rating("counterspelling") + shieldingDice(beingOf(game, who)),
    fromPool: 0,
    changes: [],
    mostSubjects: magic,
  }),
  rollsSpellDefense: false,
  dispelling(game, mage, { force, magic, drain }, { edge }) {
    const pool = beingOf(game, mage).parts("counterspelling", "magic");
    const track = drainTrack(force, magicOf(game, mage));
    return {
      dice: { pool, limit: sr5Limit(game, mage, "astral"), use: edge },
      owed: { value: drain.value, level: null, track },
      against: { Force: force, "Caster's Magic": magic },
    };
  },
};
