import type { Die } from "../../../dice/cortex";
import { DIE_SIZES, dieText } from "../../../dice/cortex";
import type { Game } from "../../../game/game";
import type { Starter } from "../../../game/roster/newcomer";
import { setDetailsOf } from "../../../game/roster/who";
import { FIELDS_A_FORM, type Field, type FormValues } from "../../../rules/question";
import { nameOf } from "../../../rules/secrets";
import type { Character } from "../../../rules/sheet/character";
import { fold, listOf, titleCase } from "../../../text/words";
import { readDieSize } from "../rules/notation";
import { BLANK_SHEET, cortexOf, withoutTrait, withPoints, withRating } from "../rules/sheet";
import { patternFor, withCortexTradition } from "../rules/tradition";
import type { TypedTrait } from "../rules/typed-traits";
import { readTraits } from "../rules/typed-traits";
import type { CortexSheet } from "../state";
import { cortexSlot } from "../state";

export function saveSheet(game: Game, { id }: Character, cortex: CortexSheet): Character {
  return setDetailsOf(game, game.characters.get(id), cortexSlot.holding(cortex));
}

/** Changes the sheet as it stands now. */
export function changeSheet(
  game: Game,
  character: Character,
  change: (sheet: CortexSheet) => CortexSheet,
): Character {
  return saveSheet(game, character, change(cortexOf(game.characters.get(character.id))));
}

function withDice(sheet: CortexSheet, dice: TypedTrait[]): CortexSheet {
  return dice.reduce((rated, die) => withRating(rated, die, die.kind), sheet);
}

/** On a Cortex sheet, saves the dice and Edge Points among typed ratings. Gives the text that is left. */
export function takeTraits(game: Game, character: Character, typed: string): string {
  if (character.edition !== "cortex") return typed;
  const sheet = cortexOf(game.characters.get(character.id));
  const { dice, dropped, points = sheet.points, rest } = readTraits(typed, sheet.traits);
  const rated = withDice(dropped.reduce(withoutTrait, sheet), dice);
  saveSheet(game, character, withPoints(rated, points));
  return rest;
}

/** On a Cortex sheet, gives the character's tradition its Aspect, in the place of any other tradition's. */
export function adoptTradition(game: Game, character: Character): Character {
  const { edition, tradition } = character;
  if (edition !== "cortex" || !tradition || !patternFor(tradition)) return character;
  return changeSheet(game, character, (sheet) =>
    withCortexTradition(sheet, { name: titleCase(tradition) }),
  );
}

/** The welcome form has a box of its own called "name". */
function keyOf(trait: string): string {
  return fold(trait).replace(/^name$/, "name die");
}

function dieFields(names: string[]): Field[] {
  return names.map((label) => ({ key: keyOf(label), label, choices: DIE_SIZES.map(dieText) }));
}

function readDice(names: string[], filled: FormValues): Die[] {
  return names.map((name) => ({ name, size: readDieSize(filled[keyOf(name)] ?? "") }));
}

/** A first sheet, with the dice of any traits that the command names. */
export function cortexStarter(traits: string[] = []): Starter {
  const names = traits.slice(0, FIELDS_A_FORM - 1);
  return {
    edition: "cortex",
    ratings: [],
    details: {
      fields: dieFields(names),
      read: (filled) => ({ cortex: withDice(BLANK_SHEET, readDice(names, filled)) }),
    },
  };
}

/** Asks for the dice of traits that the sheet lacks, a form's worth, and saves them. */
export function askForTraits(game: Game, character: Character, lacking: string[]): Character {
  const names = lacking.slice(0, FIELDS_A_FORM);
  const dice = game.play.ask({
    name: `${character.name}'s ${names.join(", ")}`,
    of: character,
    prompt:
      `${nameOf(character)} has no trait or asset called ${listOf(names, "or")}. ` +
      "Give each a die and I'll save it to the sheet as a trait, or cancel if that is a typo.",
    button: "Fill in the sheet",
    form: { title: "Missing traits", fields: dieFields(names) },
    read: (filled) => readDice(names, filled),
  });
  const rated = withDice(cortexOf(character), dice);
  return game.keep(() => saveSheet(game, character, rated));
}
