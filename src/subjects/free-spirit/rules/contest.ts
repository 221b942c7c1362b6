import { isMundane, limitOf, skillPool } from "../../../editions/sr5/rules/pools";
import { edgeRating } from "../../../editions/sr5/rules/spirit";
import type { Effort } from "../../../editions/sr5/rules/tests";
import { type OpposedTest, rollAgainst } from "../../../editions/sr5/rules/tests";
import { currentForce, type Spirit } from "../../../rules/magic/spirit";
import type { Play } from "../../../rules/play";
import { WOUNDS } from "../../../rules/rolls/modifiers";
import type { Character } from "../../../rules/sheet/character";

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
): OpposedTest {
  const skill = label.toLowerCase();
  const isTrained = !isMundane(holder, skill) && play.ratings(holder, [skill, "willpower"])[skill];
  const pool = skillPool(play, holder, [isTrained ? skill : null, "willpower"], bonus);
  const limit = () => limitOf(play, holder, "mental");
  return rollAgainst(
    play,
    { label, by: holder, hidden, pool, limit, use: edge },
    {
      label: "Spirit's resistance",
      by: spirit,
      hidden,
      pool: { Force: currentForce(spirit), Edge: edgeRating(spirit) },
      ignores: [WOUNDS],
    },
  );
}
