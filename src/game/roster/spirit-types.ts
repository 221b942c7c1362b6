/** The types of spirit that a campaign's GM has described. */

import { LIMITS, refuseAbove } from "../../rules/limits";
import type { OwnType, TypeChoice } from "../../rules/magic/own-types";
import { TYPES_OF_KIND, typeFields, typeName } from "../../rules/magic/own-types";
import type { Spirit, SpiritKind } from "../../rules/magic/spirit";
import { refuse } from "../../rules/refusal";
import { spiritTypesTable } from "../../store/tables/spirit-types";
import type { Game } from "../game";
import { fitWounds } from "./spirits";
import { setDetailsOf } from "./who";

export function ownTypes(game: Game): OwnType[] {
  return game
    .rows(spiritTypesTable)
    .where()
    .map(({ id: _, ...own }) => own);
}

export function ownTypeNamed(game: Game, name: string): OwnType | undefined {
  return ownTypes(game).find((own) => own.name === name);
}

/** Names the campaign's own types that are like one of these. */
export function ownTypeNames(game: Game, bases: readonly string[]): string[] {
  return ownTypes(game)
    .filter(({ base }) => bases.includes(base))
    .map(({ name }) => name);
}

/** Reads a type that is given by hand. One that nobody has described stays as it was typed. */
export function typeOfKind(game: Game, kind: SpiritKind, name: string): TypeChoice {
  const [own, bases] = [ownTypeNamed(game, name), TYPES_OF_KIND[kind]];
  if (!own || !bases) return { type: name };
  if (!bases.includes(own.base))
    refuse(`The type ${name} is like ${own.base}, which no ${game.rulebook.kinds[kind].name} is.`);
  return { type: own.base, own };
}

/** Stores a type in place of its namesake, and gives the spirits that it changes. */
export function saveOwnType(game: Game, own: OwnType): Spirit[] {
  const rows = game.rows(spiritTypesTable);
  const [old] = rows.where({ name: own.name });
  if (old) rows.update(old.id, own);
  else {
    refuseAbove(
      LIMITS.spiritTypes,
      rows.count() + 1,
      "The number of this campaign's own spirit types",
    );
    rows.add(own);
  }
  return spiritsOfType(game, own.name)
    .filter(({ kind }) => TYPES_OF_KIND[kind]?.includes(own.base))
    .map((spirit) => retype(game, spirit, { type: own.base, own }));
}

export function spiritsOfType(game: Game, name: string): Spirit[] {
  return game.spirits.where().filter((spirit) => typeName(spirit) === name);
}

export function retype(game: Game, spirit: Spirit, choice: TypeChoice): Spirit {
  const { type, details } = typeFields(choice);
  const changed = setDetailsOf(game, game.spirits.update(spirit.id, { type }), details);
  game.happened({ kind: "ratings-changed", who: changed, isByEffect: false });
  return fitWounds(game, changed);
}
