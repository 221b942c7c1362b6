import { facts } from "../../../cards/markup";
import { successesText } from "../../../editions";
import type { Spirit } from "../../../rules/magic/spirit";
import { currentForce } from "../../../rules/magic/spirit";
import { count } from "../../../text/words";
import type { Service } from "../../service/state";
import type { SustainedSpell } from "../state";

export function upkeepText(
  force: number,
  { family, successes, dispelled, heldBy }: SustainedSpell["data"],
): string {
  const left = successes - dispelled;
  return facts(`Force ${force}`, successesText(family, left), heldBy && `held by ${heldBy.name}`);
}

export function entrustedText(spirit: Spirit, service: Service): string {
  return service === "sustain spell"
    ? `It holds the spell in its master's place for ${count(currentForce(spirit), "turn")}.`
    : "It holds the spell in its master's place, and loses a point of Force for good for each day or part of one.";
}
