import type { Harm } from "../../../cards/roster/wounds";
import type { ClassicRoll, Roll } from "../../../dice/roll";
import { requireAlive, requireTracks } from "../../../game/beings/health";
import { readyToAct } from "../../../game/beings/readiness";
import type { Game } from "../../../game/game";
import type { ShadowrunFamily } from "../../../rules/edition";
import { shadowrunFamilyOf } from "../../../rules/edition";
import { refuse } from "../../../rules/refusal";
import { nameOf } from "../../../rules/secrets";
import type { Character } from "../../../rules/sheet/character";
import { classicAid } from "../classic";
import { SR5_CARE } from "../sr5";
import { isBleeding } from "./bleeding";
import type { AidInput, CareResult } from "./care";
import { stabilize } from "./recovery";

export const TREATMENTS = ["first aid", "stabilize", "medicine"] as const;

export interface Treatment {
  medic: Character;
  /** The patient as the care leaves them. */
  patient: Character;
  care: (typeof TREATMENTS)[number];
  roll: Roll;
  worked: boolean;
  /** An SR3 patient's own test to stabilize, after the medic has failed. */
  ownRoll?: ClassicRoll;
  /** SR3's time for it. */
  turns?: number;
  /** What a critical glitch did. */
  setback?: { roll: Roll; harm: Harm };
}

type GiveCare = (game: Game, medic: Character, patient: Character, input: AidInput) => CareResult;

/** The medic's family decides how care is given. */
const CARE: Record<ShadowrunFamily, Record<Treatment["care"], GiveCare>> = {
  classic: { "first aid": classicAid, stabilize: classicAid, medicine: classicAid },
  sr5: SR5_CARE,
};

export function treat(
  game: Game,
  character: Character,
  patient: Character,
  input: AidInput,
): Treatment {
  for (const who of [character, patient]) requireTracks(who);
  requireAlive(patient);
  const medic = readyToAct(game, character);
  const care = input.care ?? (isBleeding(game, patient) ? "stabilize" : "first aid");
  if (care === "stabilize" && !isBleeding(game, patient))
    refuse(`${nameOf(patient)} is not bleeding out.`);
  const give = CARE[shadowrunFamilyOf(medic.edition)][care];
  const result = give(game, medic, patient, { ...input, care });
  if (care === "stabilize" && (result.worked || result.ownRoll?.successes))
    stabilize(game, patient);
  return { ...result, medic, care, patient: game.characters.get(patient.id) };
}
