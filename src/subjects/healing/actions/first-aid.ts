import type { Parts } from "../../../dice/parts";
import { total } from "../../../dice/parts";
import type { Roll, Sr5Roll } from "../../../dice/roll";
import { isCritical } from "../../../dice/sr5";
import type { Modifiers } from "../../../editions/classic/rules/conjuring";
import { rollTest } from "../../../editions/classic/rules/tests";
import type { EdgeUse } from "../../../editions/sr5/rules/edge";
import { FULL_ESSENCE, limitOf } from "../../../editions/sr5/rules/pools";
import { rollHits } from "../../../editions/sr5/rules/tests";
import { beingOf, beingOfMind } from "../../../game/beings/being";
import { timeOf } from "../../../game/clocks";
import { skillDice } from "../../../game/defaulting";
import type { Game } from "../../../game/game";
import type { Harm } from "../../../game/harm";
import { harm } from "../../../game/harm";
import { heal, requireAlive, requireTracks } from "../../../game/health";
import { readyToAct } from "../../../game/readiness";
import type { Character } from "../../../rules/character";
import { isAwakened } from "../../../rules/planes";
import { ratingLabel } from "../../../rules/ratings";
import { clickable, refuse } from "../../../rules/refusal";
import { nameOf } from "../../../rules/secrets";
import { HOUR } from "../../../rules/time";
import { capitalize } from "../../../rules/words";
import type { Track } from "../../../rules/wounds";
import { boxesOfALevel, hardiness, levelOf, rollSetback, WOUND_CARE } from "../rules";
import { careOf, treatable } from "../state";
import { isBleeding } from "./bleeding";
import { setCare } from "./care";
import { stabilize } from "./recovery";

export const TREATMENTS = ["first aid", "stabilize", "medicine"] as const;

interface AidOrder extends Modifiers {
  care?: (typeof TREATMENTS)[number];
  track?: Track;
  edge?: EdgeUse;
}

export interface Treatment {
  medic: Character;
  /** As the care leaves them. */
  patient: Character;
  care: (typeof TREATMENTS)[number];
  roll: Roll;
  worked: boolean;
  /** SR3's time for it. */
  turns?: number;
  /** What a critical glitch did. */
  setback?: { roll: Roll; harm: Harm };
}

type CareResult = Omit<Treatment, "medic" | "patient" | "care">;

const AID_THRESHOLD = 2;
const STABILIZING_THRESHOLD = 3;
const RETRY_DICE = 2;
const AWAKENED_PENALTY = 2;

export function treat(
  game: Game,
  character: Character,
  patient: Character,
  order: AidOrder,
): Treatment {
  for (const who of [character, patient]) requireTracks(who);
  requireAlive(patient);
  const medic = readyToAct(game, character);
  const care = order.care ?? (isBleeding(game, patient) ? "stabilize" : "first aid");
  if (care === "stabilize" && !isBleeding(game, patient))
    refuse(`${nameOf(patient)} is not bleeding out.`);
  const give = medic.edition === "sr5" ? SR5_CARE[care] : classicAid;
  const result = give(game, medic, patient, { ...order, care });
  if (care === "stabilize" && result.worked) stabilize(game, patient);
  return { ...result, medic, care, patient: game.characters.get(patient.id) };
}

/** Checks that first aid can still be given for this set of wounds, and records that it is. */
function beginAid(game: Game, patient: Character): void {
  const { aided, magicked, woundedAt } = careOf(patient);
  const name = nameOf(patient);
  if (aided)
    game.play.forbid(
      "the one try at first aid",
      `${name} has had first aid for these wounds already.`,
    );
  if (magicked)
    game.play.forbid(
      "first aid's coming before magic",
      `${name} has been healed by magic, after which first aid does nothing.`,
    );
  if (woundedAt !== null && timeOf(game, patient) - woundedAt > HOUR)
    game.play.forbid(
      "the hour for first aid",
      `${name} was wounded more than an hour ago. Rest will heal it: ${clickable("/character rest")}.`,
    );
  setCare(game, patient, { aided: true });
}

/** The parts would spell out the numbers of someone who is only seen. */
function forPatient(patient: Character, parts: Parts): Parts {
  return patient.hidden ? { "for the patient": total(parts) } : parts;
}

function classicAid(
  game: Game,
  medic: Character,
  patient: Character,
  { care, track, bonus, tnMod }: AidOrder,
): CareResult {
  if (care === "medicine")
    refuse(
      `care:medicine is SR5's. In SR1 and SR3, use ${clickable("/character rest")} doctor:true.`,
    );
  if (patient.physical === 0 || track === "stun")
    refuse(
      `First aid in SR1 and SR3 is for Physical damage${patient.physical ? "" : `, and ${nameOf(patient)} has none`}. Stun takes ${clickable("/character rest")}.`,
    );
  const level = care === "stabilize" ? "Deadly" : levelOf(patient.physical);
  const { tn, aidTurns } = WOUND_CARE[level];
  if (care !== "stabilize" && aidTurns === null)
    refuse(
      `First aid only stabilizes a Deadly wound. ${nameOf(patient)} needs ${clickable("/character rest")} doctor:true.`,
    );
  if (aidTurns !== null) beginAid(game, patient);
  const state = {
    [level]: tn,
    "for the Awakened": isAwakened(patient) ? AWAKENED_PENALTY : 0,
    "for Body": -hardiness(game.play.ratings(patient, ["body"]).body),
  };
  const {
    pool,
    about,
    defaulting = 0,
  } = skillDice(game, beingOf(game, medic), "classic", "biotech");
  const roll = rollTest(game.play, {
    label: "First aid",
    by: medic,
    about,
    isPhysical: true,
    pool: { ...pool, bonus },
    tn: { ...forPatient(patient, state), defaulting, modifier: tnMod },
  });
  if (roll.successes === 0 || aidTurns === null) return { roll, worked: roll.successes > 0 };
  heal(game, patient, "physical", boxesOfALevel(patient.physical));
  return { roll, worked: true, turns: Math.ceil(aidTurns / roll.successes) };
}

function sr5Care(
  game: Game,
  medic: Character,
  patient: Character,
  skill: string,
  order: AidOrder,
  threshold?: number,
): Sr5Roll {
  const lostEssence = FULL_ESSENCE - beingOfMind(game, patient).ratingOr("essence", FULL_ESSENCE);
  const state = {
    "for the Awakened": isAwakened(patient) ? -AWAKENED_PENALTY : 0,
    "for lost Essence": -Math.max(0, Math.floor(lostEssence / 2)),
    "for earlier tries":
      order.care === "stabilize" ? -RETRY_DICE * careOf(patient).failedToStabilize : 0,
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
        bonus: order.bonus,
        ...forPatient(patient, state),
      },
      limit: () => limitOf(game.play, medic, "mental"),
      threshold,
      use: order.edge,
    },
    threshold && order.care === "first aid" ? threshold + 1 : threshold,
  );
}

function sr5Aid(game: Game, medic: Character, patient: Character, order: AidOrder): CareResult {
  const track = order.track ?? (treatable(patient, "physical") > 0 ? "physical" : "stun");
  const most = treatable(patient, track);
  if (most === 0) {
    const cause =
      patient.stun + patient.physical === 0
        ? "is unhurt"
        : `has no ${order.track ? `${capitalize(track)} ` : ""}damage that first aid can treat. Only rest heals Drain`;
    refuse(`${nameOf(patient)} ${cause}.`);
  }
  beginAid(game, patient);
  const roll = sr5Care(game, medic, patient, "first aid", order, AID_THRESHOLD);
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
  order: AidOrder,
): CareResult {
  const skill =
    beingOf(game, medic).ratingOr("medicine", 0) > beingOf(game, medic).ratingOr("first aid", 0)
      ? "medicine"
      : "first aid";
  const roll = sr5Care(game, medic, patient, skill, order, STABILIZING_THRESHOLD);
  const worked = roll.successes >= STABILIZING_THRESHOLD;
  if (!worked) setCare(game, patient, { failedToStabilize: careOf(patient).failedToStabilize + 1 });
  return { roll, worked };
}

function sr5Medicine(
  game: Game,
  medic: Character,
  patient: Character,
  order: AidOrder,
): CareResult {
  if (patient.stun + patient.physical === 0) refuse(`${nameOf(patient)} is unhurt.`);
  if (careOf(patient).medicine !== null)
    game.play.forbid(
      "the one try at Medicine",
      `${nameOf(patient)} has had Medicine for these wounds already.`,
    );
  const roll = sr5Care(game, medic, patient, "medicine", order);
  setCare(game, patient, { medicine: roll.successes });
  return { roll, worked: roll.successes > 0 };
}

const SR5_CARE = { "first aid": sr5Aid, stabilize: sr5Stabilize, medicine: sr5Medicine };
