import { total } from "../../dice/parts";
import { rollTest } from "../../editions/classic/rules/tests";
import { beingOf } from "../../game/beings/being";
import { heal } from "../../game/beings/health";
import type { Game } from "../../game/game";
import { skillDice } from "../../game/rolls/defaulting";
import { isAwakened } from "../../rules/magic/planes";
import { clickable, refuse } from "../../rules/refusal";
import { nameOf } from "../../rules/secrets";
import type { Character } from "../../rules/sheet/character";
import type { AidInput, CareResult } from "./actions/care";
import { AWAKENED_PENALTY, beginAid, forPatient, setCare } from "./actions/care";
import { bodyTest } from "./actions/recovery";
import { boxesOfALevel, hardiness, levelOf, WOUND_CARE } from "./rules";
import { careOf } from "./state";

export function classicAid(
  game: Game,
  medic: Character,
  patient: Character,
  { care, track, bonus, tnMod }: AidInput,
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
  if (roll.successes === 0 && care === "stabilize")
    return { roll, worked: false, ownRoll: rollToHoldOn(game, patient, total(pool)) };
  if (roll.successes === 0 || aidTurns === null) return { roll, worked: roll.successes > 0 };
  heal(game, patient, "physical", boxesOfALevel(patient.physical));
  return { roll, worked: true, turns: Math.ceil(aidTurns / roll.successes) };
}

/** When first aid fails, the dying may stabilize by themselves. Only a better medic brings another chance of that. */
function rollToHoldOn(game: Game, patient: Character, medicDice: number) {
  if (medicDice <= (careOf(patient).bestMedic ?? -1)) return undefined;
  setCare(game, patient, { bestMedic: medicDice });
  return bodyTest(game, patient, "Stabilizing", { "": WOUND_CARE.Deadly.tn });
}
