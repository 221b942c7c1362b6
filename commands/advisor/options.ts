import type { Game } from "../../src/game/game";
import { activeCharacter } from "../../src/game/roster/characters";
import type { Spirit } from "../../src/rules/magic/spirit";
import { refuse } from "../../src/rules/refusal";
import { canSee, nameOf } from "../../src/rules/secrets";
import type { Stage } from "../../src/subjects/advisor/state";
import { advisorOf } from "../../src/subjects/advisor/state";
import { optional } from "../../src/table/define/option";
import { someOf } from "../../src/text/names";
import { anySpirit } from "../options";

export const spirit = optional(anySpirit("Which Advisor, if there are several", "advisor"));

type AdvisorTest = (advisor: Spirit) => boolean;

export function isAt(...stages: Stage[]): AdvisorTest {
  return (advisor) => stages.some((stage) => advisorOf(advisor).errand?.stage === stage);
}

export function servesMember(game: Game): AdvisorTest {
  const own = activeCharacter(game);
  return ({ masterId }) => masterId === own?.id;
}

/**
 * The one Advisor that a command can mean. It must pass `fits`, and each preference narrows the
 * field further if any Advisor meets it. `none` is the refusal when nothing fits.
 */
export function obviousAdvisor(
  game: Game,
  none: string,
  fits: AdvisorTest,
  ...preferences: AdvisorTest[]
): Spirit {
  const unseen = game.sight.outOfSight("spiritId");
  let field = game.spirits
    .where({ kind: "advisor" })
    .filter((advisor) => canSee(game.member, advisor) && !unseen.has(advisor.id) && fits(advisor));
  for (const prefers of preferences) if (field.some(prefers)) field = field.filter(prefers);
  const [advisor = refuse(none), ...others] = field;
  if (others.length > 0)
    refuse(`That could be ${someOf(field.map(nameOf), "or")}. Say which, with spirit:.`);
  return game.involve(advisor);
}
