import { DIE_SIZES, dieText } from "../../src/dice/cortex";
import { type Character, requireFamily } from "../../src/rules/sheet/character";
import { cortexStarter } from "../../src/subjects/cortex/actions/sheet";
import { DIFFICULTY_NAMES, readDieSize } from "../../src/subjects/cortex/rules/notation";
import { cortexOf } from "../../src/subjects/cortex/rules/sheet";
import type { CortexSheet } from "../../src/subjects/cortex/state";
import {
  type Option,
  optional,
  parsed,
  shortText,
  suggesting,
  text,
} from "../../src/table/define/option";
import { fold } from "../../src/text/words";
import { sheetAs, usualCharacter } from "../options";

/** `as:` for a command that can begin a sheet. */
export const anyCortexSheet = sheetAs(cortexStarter());

/** `as:` for a command that has nothing to do on a new sheet. */
export const veteran = parsed(sheetAs(), (character): Character => {
  requireFamily(character, "cortex");
  return character;
});

export function dieSize(description: string): Option<number | undefined> {
  return optional({
    ...parsed(shortText(description), readDieSize),
    choices: DIE_SIZES.map(dieText),
  });
}

/** A name, with suggestions from the active sheet. */
export function fromSheet(
  description: string,
  items: (sheet: CortexSheet) => { name: string }[],
): Option<string> {
  return suggesting(shortText(description), (game) =>
    items(cortexOf(usualCharacter(game))).map(({ name }) => name),
  );
}

export const POOL_LENGTH = 300;

export function difficultyOption(description: string): Option<string | undefined> {
  return optional(suggesting(text(description, POOL_LENGTH), () => DIFFICULTY_NAMES));
}

export const sfxOption = optional(
  parsed(
    text(
      "Its SFX, or none. One that steps up the effect, adds a d6, doubles or rerolls a die gets a button",
      300,
    ),
    (typed) => (fold(typed) === "none" ? "" : typed),
  ),
);
