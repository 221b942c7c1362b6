import { beingOf, isSameBeing } from "../../src/game/beings/being";
import type { Game } from "../../src/game/game";
import { listed, pinned } from "../../src/game/roster/lookup";
import { columnOf } from "../../src/game/roster/pins";
import { isCharacter, isSame } from "../../src/rules/play";
import { MOST_ON_MENU } from "../../src/rules/question";
import { refuse } from "../../src/rules/refusal";
import { isUnseen, nameOf } from "../../src/rules/secrets";
import type { Rows } from "../../src/store/db/rows";
import {
  combatantsIn,
  combatHere,
  placeHolderOf,
} from "../../src/subjects/combat/actions/fighters";
import type { Combatant } from "../../src/subjects/combat/state";

/** Asks whom a spell or a power is for. The question may be public, so it offers only those whom everyone knows of. */
export function askTargets(
  game: Game,
  user: Combatant,
  what: string,
  { isFriendly = false } = {},
): Combatant[] {
  const combat = combatHere(game);
  const known = <Row extends Combatant>(rows: Rows<Row>) =>
    listed(game, rows)
      .slice(0, MOST_ON_MENU)
      .map(({ id }) => rows.get(id));
  const near = combat
    ? combatantsIn(game, combat)
    : [...known(game.characters), ...known(game.spirits)];
  const all = near.filter(
    (who) =>
      isSame(who, placeHolderOf(game, who)) &&
      !isUnseen(who) &&
      !game.sight.isConfined(columnOf(who), who.id) &&
      beingOf(game, who).isThere &&
      (isFriendly || !isSameBeing(game, who, user)),
  );
  if (all.length === 0) refuse(`${what} needs a target. Name one with target:.`);
  const team = isFriendly ? all.filter((who) => isCharacter(who) && who.ownerId !== null) : [];
  const chosen = game.play.ask<Combatant[]>({
    name: "target",
    prompt: `On whom does ${nameOf(user)} use ${what}?`,
    buttons: team.length > 1 ? [{ label: "The whole team", answer: team }] : [],
    menu: all.slice(0, MOST_ON_MENU).map((who) => ({ label: who.name, answer: [who] })),
  });
  return chosen.map((who) => pinned(game, `target ${who.name}`, () => who));
}
