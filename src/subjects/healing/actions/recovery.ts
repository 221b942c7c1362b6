import { z } from "zod";
import { dispensable, namedRollLine, rollLine } from "../../../cards/dice/roll";
import { injuryLine } from "../../../cards/roster/wounds";
import type { Parts } from "../../../dice/parts";
import { total } from "../../../dice/parts";
import type { ClassicRoll } from "../../../dice/roll";
import { isCritical } from "../../../dice/sr5";
import type { Rest } from "../../../editions/classic/rules/rest";
import { rollTest } from "../../../editions/classic/rules/tests";
import { rollHits } from "../../../editions/sr5/rules/tests";
import { heal, setWounds } from "../../../game/beings/health";
import type { Game } from "../../../game/game";
import type { TimerKind } from "../../../game/time/timers";
import { cancelTimers, setTimer, timersOf } from "../../../game/time/timers";
import type { Track } from "../../../rules/harm/wounds";
import { injure, isConscious, TRACKS } from "../../../rules/harm/wounds";
import { isAwakened } from "../../../rules/magic/planes";
import { tally } from "../../../rules/records/fields";
import type { Character } from "../../../rules/sheet/character";
import type { Timer } from "../../../store/tables/timers";
import { capitalize } from "../../../text/words";
import { recoveredLines } from "../cards";
import {
  boxesOfALevel,
  hardiness,
  healingOf,
  levelOf,
  naturalSeconds,
  RECOVERY_SECONDS,
  rollSetback,
  WOUND_CARE,
} from "../rules";
import { careOf } from "../state";
import { isBleeding, startBleeding, stopBleeding } from "./bleeding";
import { AWAKENED_PENALTY, setCare } from "./care";

/** Ends an hour's or a day's SR5 rest. `boxes` are those of a glitched test, which takes twice as long. */
export const recoveryTimer: TimerKind<{ track: Track; boxes: number | null }> = {
  name: "recovery",
  data: z.object({ track: z.enum(TRACKS), boxes: tally.nullable() }),
  coming: ({ track }) => `recovers from ${capitalize(track)} damage`,
  needs: ["body", "willpower"],
  fire(game, { characterId, data: { track, boxes } }) {
    const character = game.characters.get(characterId);
    if (character[track] > 0 && boxes !== null) healBy(game, character, track, boxes);
    else if (character[track] > 0 && !rollRecovery(game, character, track)) return;
    beginRecovery(game, game.characters.get(characterId));
  },
};

function healBy(game: Game, character: Character, track: Track, boxes: number): void {
  if (boxes > 0) game.report(character, recoveredLines(heal(game, character, track, boxes), track));
}

/** Gives whether the next stretch of rest can begin. */
function rollRecovery(game: Game, character: Character, track: Track): boolean {
  const { body, willpower } = game.play.ratings(character, ["body", "willpower"]);
  const own: Parts =
    track === "stun" ? { Body: body, Willpower: willpower } : { "Twice Body": 2 * body };
  // With no dice to roll, no rest could ever change anything.
  if (total(own) === 0) return false;
  const pool = { ...own, "for medicine": careOf(character).medicine ?? 0 };
  const roll = rollHits(game.play, {
    label: "Recovery",
    by: character,
    pool,
    isResistance: true,
    about: [`${track} recovery`],
  });
  game.report(character, [dispensable(namedRollLine(roll))]);
  if (!roll.glitch) {
    healBy(game, character, track, roll.successes);
    return true;
  }
  if (isCritical(roll)) relapse(game, character, track);
  const dueAt = game.now + RECOVERY_SECONDS[track];
  if (!isRecovering(game, character))
    setTimer(game, recoveryTimer, { character, dueAt, data: { track, boxes: roll.successes } });
  return false;
}

/** Nobody dies of the clock unasked, so it stops short of that. */
function relapse(game: Game, character: Character, track: Track): void {
  const roll = rollSetback(game.play, character);
  const injury = injure(game.play, character, track, roll.total);
  if (!injury.died) startBleeding(game, setWounds(game, character, injury.after));
  if (!injury.died && injury.knockedOut)
    game.happened({ kind: "knocked-out", character: game.characters.get(character.id) });
  game.report(character, [rollLine(roll), !injury.died && injuryLine(character, injury)]);
}

/** Stun first, and Physical once none is left and the bleeding has stopped. Null if there is nothing to recover from. */
export function beginRecovery(game: Game, character: Character): Timer<{ track: Track }> | null {
  const track = TRACKS.find((one) => character[one] > 0);
  if (!track || character.diedAt !== null || (track === "physical" && isBleeding(game, character)))
    return null;
  const dueAt = game.actionEnd + RECOVERY_SECONDS[track];
  return setTimer(game, recoveryTimer, { character, dueAt, data: { track, boxes: null } });
}

const doctorSchema = z.object({ tnMod: z.int() });

/** A doctor's care. `tnMod` is for the place and the means, which only the table knows. */
export type Doctor = z.infer<typeof doctorSchema>;

/** Ends the time that one level of SR3 Physical damage takes to heal, or to fail to. */
export const mendingTimer: TimerKind<{ heals: boolean; doctor?: Doctor }> = {
  name: "mending",
  data: z.object({ heals: z.boolean(), doctor: doctorSchema.optional() }),
  coming: ({ heals }) => (heals ? "heals a level of Physical damage" : "rolls to heal"),
  needs: ["body"],
  fire(game, { characterId, data }) {
    const before = game.characters.get(characterId);
    if (data.heals) healBy(game, before, "physical", boxesOfALevel(before.physical));
    const character = game.characters.get(characterId);
    if (character.physical > 0 && character.ratings.body)
      game.report(character, [
        dispensable(namedRollLine(rollMending(game, character, data.doctor).roll)),
      ]);
  },
};

export function bodyTest(game: Game, character: Character, label: string, tn: Parts): ClassicRoll {
  game.play.ratings(character, ["body"]);
  // The sheet's own Body, since no effect lasts as long as healing does.
  const pool = { "": game.characters.get(character.id).ratings.body ?? 0 };
  return rollTest(game.play, {
    label,
    by: character,
    pool,
    tn,
    isResistance: true,
    isUnmodified: true,
    about: ["physical recovery"],
  });
}

function doctoring(patient: Character, { tnMod }: Doctor): Parts {
  return {
    "for the Awakened": isAwakened(patient) ? AWAKENED_PENALTY : 0,
    "for Body": -hardiness(patient.ratings.body),
    "for Willpower": -hardiness(patient.ratings.willpower),
    modifier: tnMod,
  };
}

function rollMending(game: Game, character: Character, doctor?: Doctor): Rest {
  game.play.ratings(character, ["body"]);
  const level = levelOf(character.physical);
  const roll = bodyTest(game, character, "Healing", {
    "": WOUND_CARE[level].tn,
    ...(doctor && doctoring(game.characters.get(character.id), doctor)),
  });
  const [heals, seconds] = [roll.successes > 0, naturalSeconds(level, roll.successes)];
  setTimer(game, mendingTimer, { character, dueAt: game.now + seconds, data: { heals, doctor } });
  return { roll, seconds, heals };
}

export interface Mending {
  /** The test to heal with no doctor, if it was rolled now. */
  unaided: ClassicRoll | null;
  /** Null if a doctor is needed. */
  stretch: Rest | null;
}

export function beginMending(game: Game, character: Character, doctor?: Doctor): Mending {
  const { unaidedTn } = WOUND_CARE[levelOf(character.physical)];
  const known =
    doctor !== undefined || (unaidedTn === null ? false : careOf(character).mendsUnaided);
  const unaided =
    known === null && unaidedTn
      ? bodyTest(game, character, "Healing unaided", { "": unaidedTn })
      : null;
  if (unaided) setCare(game, character, { mendsUnaided: unaided.successes > 0 });
  const mends = unaided ? unaided.successes > 0 : known;
  return { unaided, stretch: mends ? rollMending(game, character, doctor) : null };
}

export function isRecovering(game: Game, { id: characterId }: Character): boolean {
  return (
    timersOf(game, recoveryTimer, { characterId }).length +
      timersOf(game, mendingTimer, { characterId }).length >
    0
  );
}

export function stopRecovery(game: Game, { id: characterId }: Character): void {
  cancelTimers(game, recoveryTimer, { characterId });
  cancelTimers(game, mendingTimer, { characterId });
}

/** Someone unconscious can do nothing else. SR1 and SR3 have their own rule for that. */
export function restIfDown(game: Game, { id }: Character): void {
  const character = game.characters.find(id);
  if (
    character &&
    healingOf(character).restsOnce &&
    !isConscious(character) &&
    !isRecovering(game, character)
  )
    beginRecovery(game, character);
}

export function stabilize(game: Game, character: Character): void {
  stopBleeding(game, character);
  restIfDown(game, character);
}
