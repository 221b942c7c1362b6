import type { Sr5Roll } from "../../dice/roll";
import { isCritical } from "../../dice/sr5";
import { FULL_ESSENCE, limitOf } from "../../editions/sr5/rules/pools";
import { rollHits } from "../../editions/sr5/rules/tests";
import { beingOf, beingOfMind } from "../../game/beings/being";
import { harm } from "../../game/beings/harm";
import { heal } from "../../game/beings/health";
import type { Game } from "../../game/game";
import { skillDice } from "../../game/rolls/defaulting";
import { isAwakened } from "../../rules/magic/planes";
import { refuse } from "../../rules/refusal";
import { nameOf } from "../../rules/secrets";
import type { Character } from "../../rules/sheet/character";
import { ratingLabel } from "../../rules/sheet/ratings";
import { capitalize } from "../../text/words";
import type { AidInput, CareResult } from "./actions/care";
import { AWAKENED_PENALTY, beginAid, forPatient, setCare } from "./actions/care";
import { rollSetback } from "./rules";
import { careOf, treatable } from "./state";

const AID_THRESHOLD = 2;

const STABILIZING_THRESHOLD = 3;

const RETRY_DICE = 2;

function sr5Care(
  game: Game,
  medic: Character,
  patient: Character,
  skill: string,
  input: AidInput,
  threshold?: number,
): Sr5Roll {
  const lostEssence = FULL_ESSENCE - beingOfMind(game, patient).ratingOr("essence", FULL_ESSENCE);
  const state = {
    "for the Awakened": isAwakened(patient) ? -AWAKENED_PENALTY : 0,
    "for lost Essence": -Math.max(0, Math.floor(lostEssence / 2)),
    "for earlier tries":
      input.care === "stabilize" ? -RETRY_DICE * careOf(patient).failedToStabilize : 0,
  };
  return rollHits(
    game.play,
    {
      label: ratingLabel(skill),
      by: medic,
      about: [skill],
      isPhysical: true,
      pool: {
        ...skillDice(game, beingOf(game, medic), "sr5", skill).pool,
        bonus: input.bonus,
        ...forPatient(patient, state),
      },
      limit: () => limitOf(game.play, medic, "mental"),
      threshold,
      use: input.edge,
    },
    threshold && input.care === "first aid" ? threshold + 1 : threshold,
  );
}

function sr5Aid(game: Game, medic: Character, patient: Character, input: AidInput): CareResult {
  const track = input.track ?? (treatable(patient, "physical") > 0 ? "physical" : "stun");
  const most = treatable(patient, track);
  if (most === 0) {
    const cause =
      patient.stun + patient.physical === 0
        ? "is unhurt"
        : `has no ${input.track ? `${capitalize(track)} ` : ""}damage that first aid can treat. Only rest heals Drain`;
    refuse(`${nameOf(patient)} ${cause}.`);
  }
  beginAid(game, patient);
  const roll = sr5Care(game, medic, patient, "first aid", input, AID_THRESHOLD);
  const boxes = Math.min(
    most,
    roll.successes - AID_THRESHOLD,
    Math.max(1, beingOf(game, medic).ratingOr("first aid", 0)),
  );
  if (boxes > 0) heal(game, patient, track, boxes);
  if (!isCritical(roll)) return { roll, worked: boxes > 0 };
  const setback = rollSetback(game.play, medic);
  return {
    roll,
    worked: false,
    setback: { roll: setback, harm: harm(game, patient, track, setback.total) },
  };
}

function sr5Stabilize(
  game: Game,
  medic: Character,
  patient: Character,
  input: AidInput,
): CareResult {
  const skill =
    beingOf(game, medic).ratingOr("medicine", 0) > beingOf(game, medic).ratingOr("first aid", 0)
      ? "medicine"
      : "first aid";
  const roll = sr5Care(game, medic, patient, skill, input, STABILIZING_THRESHOLD);
  const worked = roll.successes >= STABILIZING_THRESHOLD;
  if (!worked) setCare(game, patient, { failedToStabilize: careOf(patient).failedToStabilize + 1 });
  return { roll, worked };
}

function sr5Medicine(
  game: Game,
  medic: Character,
  patient: Character,
  input: AidInput,
): CareResult {
  if (patient.stun + patient.physical === 0) refuse(`${nameOf(patient)} is unhurt.`);
  if (careOf(patient).medicine !== null)
    game.play.forbid(
      "the one try at Medicine",
      `${nameOf(patient)} has had Medicine for these wounds already.`,
    );
  const roll = sr5Care(game, medic, patient, "medicine", input);
  setCare(game, patient, { medicine: roll.successes });
  return { roll, worked: roll.successes > 0 };
}

export const SR5_CARE = { "first aid": sr5Aid, stabilize: sr5Stabilize, medicine: sr5Medicine };
