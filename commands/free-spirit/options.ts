import type { Game } from "../../src/game/game";
import { listed } from "../../src/game/roster/lookup";
import { isFree } from "../../src/rules/magic/spirit";
import { clickable, refuse } from "../../src/rules/refusal";
import { nameOf } from "../../src/rules/secrets";
import { parsed, suggesting } from "../../src/table/define/option";
import { actingAs, anySpirit } from "../options";

function freeSpiritNames(game: Game): string[] {
  const free = game.spirits.pluck(["id", "state", "details"]).filter(isFree);
  const ids = new Set(free.map(({ id }) => id));
  return listed(game, game.spirits).flatMap(({ id, label }) => (ids.has(id) ? [label] : []));
}

export const freeSpirit = parsed(
  suggesting(anySpirit("Which free spirit"), freeSpiritNames),
  (spirit) =>
    isFree(spirit)
      ? spirit
      : refuse(
          `${nameOf(spirit)} is not a free spirit. Once it is uncontrolled, the GM can use ${clickable("/free-spirit test")}.`,
        ),
);

/** A formula serves anyone, of any edition. */
export const ofAnyEdition = actingAs(
  { edition: "sr5", ratings: ["willpower", "logic", "intuition"] },
  { anyFamily: true },
);
