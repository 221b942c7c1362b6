import { limitOf, skillPool } from "../../../editions/sr5/rules/pools";
import { edgeRating } from "../../../editions/sr5/rules/spirit";
import { type Opposed, rollAgainst } from "../../../editions/sr5/rules/tests";
import { type Character, currentRating } from "../../../rules/character";
import type { Play } from "../../../rules/play";
import { currentForce, type Spirit } from "../../../rules/spirit";
import type { Effort } from "../../sr5-spirit/rules";

/** Magic 0, or a sheet with no trace of magic: no Magic, no tradition and none of the skill. */
export function isMundane(character: Character, skill: string): boolean {
  const magic = currentRating(character, "magic");
  if (magic !== undefined) return magic === 0;
  return character.tradition === null && currentRating(character, skill) === undefined;
}

/**
 * What a formula allows: skill + Willpower [Mental] against Force + Edge, with no Drain. The spirit
 * rolls its Edge attribute, however much of it is spent.
 */
export function contendByFormula(
  play: Play,
  label: "Binding" | "Banishing",
  holder: Character,
  spirit: Spirit,
  { bonus, edge, hidden }: Effort & { hidden?: boolean },
): Opposed {
  const skill = label.toLowerCase();
  const pool = skillPool(
    play,
    holder,
    [isMundane(holder, skill) ? null : skill, "willpower"],
    bonus,
  );
  const limit = () => limitOf(play, holder, "mental");
  return rollAgainst(
    play,
    { label, by: holder, hidden, pool, limit, use: edge },
    {
      label: "Spirit's resistance",
      by: spirit,
      hidden,
      pool: { Force: currentForce(spirit), Edge: edgeRating(spirit) },
    },
  );
}
