import type { Game } from "../../src/game/game";
import { ownTypeNamed, ownTypeNames } from "../../src/game/roster/spirit-types";
import type { TypeChoice } from "../../src/rules/magic/own-types";
import { parseSpiritType } from "../../src/rules/magic/spirit";
import { refuse } from "../../src/rules/refusal";
import { summonedBy } from "../../src/subjects/spirit-type/cards";
import type { Option } from "../../src/table/define/option";
import { parsed, readChoice, shortText, suggesting } from "../../src/table/define/option";

/** One of these usual types, or one of the table's own that is like one of them. */
export function spiritType<Type extends string>(
  description: string,
  usual: readonly Type[],
  noun: string,
): Option<TypeChoice<Type>> {
  const names = (game: Game) => [...usual, ...ownTypeNames(game, usual)];
  return parsed(suggesting(shortText(description), names), (typed, game) => {
    const wanted = parseSpiritType(typed);
    const own =
      ownTypeNamed(game, wanted) ?? ownTypeNamed(game, readChoice(wanted, noun, names(game)));
    const name = own?.base ?? readChoice(wanted, noun, names(game));
    const type =
      usual.find((one) => one === name) ??
      refuse(
        `The type ${wanted} is like ${name}, and is summoned as that is: with ${summonedBy(name)}.`,
      );
    return { type, own };
  });
}
