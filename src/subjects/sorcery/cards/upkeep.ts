import { facts } from "../../../cards/markup";
import { hitsText } from "../../../editions/sr5/telling";
import type { Spirit } from "../../../rules/spirit";
import { currentForce } from "../../../rules/spirit";
import { count } from "../../../rules/words";
import type { Service } from "../../service/state";
import type { SustainedSpell } from "../state";

export function upkeepText(
  force: number,
  { isSr5, successes, dispelled }: SustainedSpell["data"],
): string {
  const left = successes - dispelled;
  return facts(`Force ${force}`, isSr5 ? hitsText(left) : count(left, "success", "successes"));
}

export function entrustedText(spirit: Spirit, service: Service): string {
  return service === "sustain spell"
    ? `It holds the spell in its master's place for ${count(currentForce(spirit), "turn")}.`
    : "It holds the spell in its master's place, and loses a point of Force for good for each day or part of one.";
}
