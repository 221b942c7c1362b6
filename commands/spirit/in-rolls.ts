import type { Card } from "../../src/cards/card";
import { lookAt } from "../../src/game/beings/onlookers";
import type { Game } from "../../src/game/game";
import type { Situation } from "../../src/game/rolls/free-roll";
import type { Spirit } from "../../src/rules/magic/spirit";
import type { Roller } from "../../src/rules/play";
import { isCharacter } from "../../src/rules/play";
import { clickable, refuse } from "../../src/rules/refusal";
import { nameOf } from "../../src/rules/secrets";
import type { Combatant } from "../../src/subjects/combat/state";
import { spot } from "../../src/subjects/power/actions/holds";
import type { Aide } from "../../src/subjects/service/actions/aid";
import { aidDice, isAiding, spendAid } from "../../src/subjects/service/actions/aid";
import { ordersOf } from "../../src/subjects/service/actions/orders";
import type { Values } from "../../src/table/define/option";
import { optional } from "../../src/table/define/option";
import { anyone } from "../combat/options";
import { ownSpirit } from "../options";

/** What spirits bring to a roll of the table's own. */

export const spiritsInRolls = {
  notice: optional(anyone("Whom the roll is to notice, so that Concealment and illusions count")),
  aid: optional(ownSpirit("A spirit of yours that stands by with Aid Study, Alchemy or Sorcery")),
};

/** Rolls with those parts, and then spends the aid. */
export function withSpirits(
  game: Game,
  roller: Roller,
  { notice, aid: helper }: Values<typeof spiritsInRolls>,
  roll: (situation: Situation | undefined) => Card,
): Card {
  const aide = helper && requireAide(game, roller, helper);
  const dice = aidDice(aide);
  const card = roll(notice || aide ? { ...lookingFor(game, roller, notice), dice } : undefined);
  spendAid(game, aide, dice);
  return card;
}

/** Finds whom a roll is trying to notice, if it is that kind of roll. The looker first resists any illusion on them. */
export function lookingFor(game: Game, looker: Roller, target: Combatant | undefined): Situation {
  if (!target) return { dice: {} };
  if (looker.tag) lookAt(game, looker, target);
  return {
    dice: {},
    sought: target,
    // The end of it would tell a player how their blind roll went.
    succeeded: game.blind ? () => {} : () => spot(game, target),
  };
}

function requireAide(game: Game, roller: Roller, spirit: Spirit): Aide {
  if (!isCharacter(roller) || !isAiding(game, spirit, roller))
    refuse(`${nameOf(spirit)} does not serve ${nameOf(roller)}.`);
  const order =
    ordersOf(game, spirit).find(({ data }) => data.service.startsWith("aid ")) ??
    refuse(
      `${nameOf(spirit)} has no order to give aid. Give it one with ${clickable("/spirit service")}.`,
    );
  return { spirit, order };
}
