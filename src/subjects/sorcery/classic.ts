import type { Parts } from "../../dice/parts";
import { addParts, total } from "../../dice/parts";
import type { WoundLevel } from "../../dice/staging";
import { shiftLevel, WOUND_LEVELS } from "../../dice/staging";
import { tnFrom } from "../../editions/any-test";
import { rollTest } from "../../editions/classic/rules/tests";
import { drainTrack } from "../../editions/sr5/rules/drain";
import { beingOf, beingOfMind } from "../../game/beings/being";
import type { Game } from "../../game/game";
import type { Track } from "../../rules/harm/wounds";
import type { Change } from "../../rules/magic/effects";
import type { SpellRow } from "../../rules/magic/spell-table/row";
import type { KnownSpell, SpellDrain } from "../../rules/magic/spells";
import { isCharacter, isSpirit } from "../../rules/play";
import { refuse } from "../../rules/refusal";
import { nameOf } from "../../rules/secrets";
import type { Character } from "../../rules/sheet/character";
import { currentRating } from "../../rules/sheet/character";
import { MINUTE } from "../../text/time";
import { diceCount } from "../../text/words";
import type { Combatant } from "../combat/state";
import { essenceTn } from "../ghost/rules/conjure";
import { careOf } from "../healing/state";
import { aideOf } from "../service/actions/aid";
import { magicOf } from "./actions/casters";
import type { Guard, GuardInput } from "./actions/defense";
import type { SpellMark, SpellPlan } from "./actions/plan";
import { SPELL_POOL, spellPoolSize } from "./actions/spell-pool";
import type { SpellRules } from "./actions/spell-rules";
import { fleshOf } from "./actions/subjects";
import type { ResistanceTable } from "./rules/spells";
import { essenceOf, LEAST_SPELL_DRAIN, OBJECT_RESISTANCE, workingOf } from "./rules/spells";
import type { SpellDrainDue } from "./state";

const USUAL_SPELL_TN = 4;

/** Adds SR3's dice, and the lowest of its targets' TNs. */
function completeClassic(game: Game, plan: SpellPlan, patient: Character | undefined): SpellPlan {
  const {
    aid,
    test,
    lore: { row },
  } = plan;
  const { spell, tn: typedTn, object, spellPool, bonus, tnMod } = plan.input;
  const usual: Parts = { "": typedTn ?? (typeof row?.tn === "number" ? row.tn : USUAL_SPELL_TN) };
  const tnAgainst = ({ target, resistance }: SpellMark): Parts => {
    if (typedTn !== undefined) return usual;
    if (patient) return tnFrom(patient, essenceTn(essenceOf(patient)));
    if (row) return (target && tnOnSubject(game, row, target)) ?? usual;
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
    test: { ...test, pool, tn: addParts(lowest, plan.ward, { modifier: tnMod }) },
    marks: aims.map(({ tn, ...mark }) => ({ ...mark, harder: total(tn) - total(lowest) })),
  };
}

/** The TN of a known spell that reads it from its subject. A spirit has all of its Essence. */
function tnOnSubject(game: Game, { tn }: SpellRow, target: Combatant): Parts | undefined {
  const being = beingOf(game, target);
  if (typeof tn === "object") return tnFrom(being.roller, being.parts(tn.rating));
  const patient = tn === "minutes dying" && fleshOf(game, target);
  if (!patient) return undefined;
  const minutes = Math.floor((game.now - (careOf(patient).woundedAt ?? game.now)) / MINUTE);
  return { "": USUAL_SPELL_TN, "for the minutes spent dying": Math.max(0, minutes) };
}

/** Whether an SR3 spell's TN is the rating that resists it. */
function goesByTarget(spell: KnownSpell): boolean {
  return (
    workingOf(spell) === "direct" || (spell.category === "illusion" && spell.attack !== "indirect")
  );
}

/** `level` is the damage's or the wound's. Each level past Deadly adds 2 to the TN, and so do all ones. */
function classicSpellDrain(
  code: SpellDrain,
  force: number,
  level: WoundLevel,
  botched: boolean,
): Omit<SpellDrainDue, "track"> {
  const step = WOUND_LEVELS.indexOf(code.level ?? level) + code.levels;
  const pastDeadly = Math.max(0, step - (WOUND_LEVELS.length - 1));
  const value =
    Math.max(LEAST_SPELL_DRAIN, Math.floor(force / 2) + code.modifier) +
    2 * pastDeadly +
    (botched ? 2 : 0);
  return { value, level: shiftLevel("Light", Math.max(0, step)) };
}

function classicGuard(game: Game, mage: Combatant, input: GuardInput): Guard {
  const { play } = game;
  const skill = beingOf(game, mage).rating("sorcery");
  const { sorcery = 0 } = input;
  const { spellPool: fromPool = input.sorcery ? 0 : Math.min(skill, spellPoolSize(game, mage)) } =
    input;
  if (sorcery > skill)
    refuse(`${nameOf(mage)} has Sorcery ${skill}, and cannot set aside ${sorcery}.`);
  const most = fromPool && Math.min(skill, spellPoolSize(game, mage));
  if (fromPool > most)
    play.forbid(
      "the limit on pool dice",
      `${nameOf(mage)} can set aside ${diceCount(most)} of the Spell Pool, and not ${fromPool}.`,
    );
  const changes: Change[] =
    sorcery > 0 ? [{ of: "rating", rating: "sorcery", amount: -sorcery }] : [];
  return { size: sorcery + fromPool, fromPool, changes, mostSubjects: skill };
}

function classicDrainTrack(game: Game, mage: Combatant, force: number, magic: number): Track {
  return beingOf(game, mage).plane === "astral" ? "physical" : drainTrack(force, magic);
}

const RESISTED_BY: ResistanceTable = {
  combat: [["willpower"], ["body"]],
  detection: [["willpower"], ["willpower"]],
  health: [[], []],
  illusion: [["willpower"], ["intelligence"]],
  manipulation: [["willpower"], ["body"]],
};

const SUSTAINING_TN = 2;
const TURNS_A_LEVEL = 5;

export const classicSpells: SpellRules = {
  skill: "sorcery",
  ownDice: (being) => (isSpirit(being.mind) ? being.parts("force") : being.parts("sorcery")),
  highestForce: ({ spell, force }) => [spell.force ?? force, "the Force learned"],
  isInnateEffortless: true,
  hasLevels: true,
  complete: completeClassic,
  radius: (_force, magic) => magic,

  resistedBy: (spell, category) =>
    category === "illusion" && spell.attack === "indirect"
      ? ["intelligence"]
      : RESISTED_BY[category][spell.mana ? 0 : 1],
  resistance: (caster, force) => ({ tn: tnFrom(caster, { Force: force }), isUnmodified: true }),
  onlookers: { ratings: () => ["intelligence"], margin: 1, penalty: 8, canCastBlind: false },
  struggle: (victim, caster, force) => ({
    pool: victim.parts("willpower"),
    tn: tnFrom(caster, { Force: force }),
    needs: Math.max(1, Math.floor(victim.rating("willpower") / 2)),
  }),
  wardLendsDice: false,
  blow: () => ({ armor: "half impact", immunity: "half" }),
  mostHealed: (force) => force,

  drain(
    game,
    { caster, magic, isEffortless, input: { force, level = "Light" } },
    code,
    { botched },
  ) {
    if (isEffortless) return null;
    return {
      ...classicSpellDrain(code, force, level, botched),
      track: classicDrainTrack(game, caster, force, magic),
    };
  },
  drainTest: (game, mage, { value }, poolDice) => ({
    pool: { ...beingOfMind(game, mage).parts("willpower"), [SPELL_POOL]: poolDice },
    tn: { Drain: value },
  }),
  rollDrain: (play, test, { value, level, track }) =>
    rollTest(play, {
      ...test,
      resists: { power: value, level: level ?? "Light", track, harm: "Drain" },
    }),
  botchChance: (dice) => 6 ** -dice,

  upkeep: {
    changes: [
      { of: "tn", amount: SUSTAINING_TN, tests: "actions" },
      { of: "tn", amount: SUSTAINING_TN, tests: "drain" },
    ],
    text: `+${SUSTAINING_TN} TN`,
    hindersSpirits: false,
  },
  turnsToPermanence: (_plan, { level }) =>
    TURNS_A_LEVEL * (WOUND_LEVELS.indexOf(level ?? "Light") + 1),
  mostSustained: (mage) => currentRating(mage, "sorcery") ?? 0,

  guard: classicGuard,
  rollsSpellDefense: true,
  dispelling(game, mage, { force, category, drain, holder }, { tnMod }) {
    const pool = beingOf(game, mage).parts("sorcery");
    const track = classicDrainTrack(game, mage, force, magicOf(game, mage));
    return {
      dice: { pool, tn: { ...tnFrom(holder, { Force: force }), modifier: tnMod } },
      owed: { value: drain.value, level: drain.level ?? "Moderate", track },
      aide: isCharacter(mage) ? aideOf(game, mage, "aid sorcery", category) : undefined,
    };
  },
};
