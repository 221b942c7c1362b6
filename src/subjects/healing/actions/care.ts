import type { Parts } from "../../../dice/parts";
import { total } from "../../../dice/parts";
import type { Modifiers } from "../../../editions/classic/rules/conjuring";
import type { EdgeUse } from "../../../editions/sr5/rules/edge";
import type { EventOf } from "../../../game/events";
import type { Game } from "../../../game/game";
import { setDetailsOf } from "../../../game/roster/who";
import { timeOf } from "../../../game/time/clocks";
import type { Track } from "../../../rules/harm/wounds";
import { clickable } from "../../../rules/refusal";
import { nameOf } from "../../../rules/secrets";
import type { Character } from "../../../rules/sheet/character";
import { HOUR } from "../../../text/time";
import type { Care } from "../state";
import { careOf, careSlot, UNTREATED } from "../state";
import type { TREATMENTS, Treatment } from "./first-aid";

export function setCare(game: Game, { id }: Character, changes: Partial<Care>): Character {
  const character = game.characters.get(id);
  return setDetailsOf(game, character, careSlot.holding({ ...careOf(character), ...changes }));
}

/** Begins a new set of wounds. */
export function noteWound(
  game: Game,
  character: Character,
  { before, after, roll }: EventOf<"wounded">["injury"],
): void {
  const isDrain = roll !== undefined && "resists" in roll && roll.resists?.harm === "Drain";
  const boxesOf = (track: Track) =>
    Math.min(careOf(character).drain[track], before[track]) +
    (isDrain ? after[track] - before[track] : 0);
  const drain = { stun: boxesOf("stun"), physical: boxesOf("physical") };
  // Drain brings nothing new to treat.
  setCare(
    game,
    character,
    isDrain ? { drain, mendsUnaided: null } : { ...UNTREATED, woundedAt: game.now, drain },
  );
}

export interface AidInput extends Modifiers {
  care?: (typeof TREATMENTS)[number];
  track?: Track;
  edge?: EdgeUse;
}

export type CareResult = Omit<Treatment, "medic" | "patient" | "care">;

export const AWAKENED_PENALTY = 2;

/** Checks that first aid can still be given for this set of wounds, and records that it is. */
export function beginAid(game: Game, patient: Character): void {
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
export function forPatient(patient: Character, parts: Parts): Parts {
  return patient.hidden ? { "for the patient": total(parts) } : parts;
}
