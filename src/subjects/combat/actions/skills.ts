import { total } from "../../../dice/parts";
import { SHADOWRUN_RULES } from "../../../editions";
import type { Being } from "../../../game/beings/being";

export const UNARMED = "unarmed combat";

/** Picks the skill, out of these, that a being is best at. */
export function bestOf(being: Being, skills: string[]): string {
  return skills.reduce((best, skill) =>
    being.ratingOr(skill, -1) > being.ratingOr(best, -1) ? skill : best,
  );
}

/** What a being adds its initiative dice to in a body. A sheet's own Initiative has its changes in it already. */
export function inTheFlesh(being: Being): number {
  if (!being.spirit && being.has("initiative")) return being.rating("initiative");
  return (
    total(being.parts(...SHADOWRUN_RULES[being.family].initiativeFrom)) +
    being.changeTo("initiative")
  );
}
