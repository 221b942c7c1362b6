import { extended } from "../../src/cards/card";
import { facts, section } from "../../src/cards/markup";
import { SHEET_PARTS, skillText } from "../../src/cards/roster/sheet-pages";
import { editionRules } from "../../src/editions";
import type { Game } from "../../src/game/game";
import { applyStatLine } from "../../src/game/roster/characters";
import { characterCard, characterPartCard } from "../../src/game/roster/sheets";
import { catchUp } from "../../src/game/time/clock";
import { nameOf } from "../../src/rules/secrets";
import type { Character } from "../../src/rules/sheet/character";
import { labelOn } from "../../src/rules/sheet/ratings";
import type { StatLine } from "../../src/rules/sheet/stat-line";
import { parseStatLine } from "../../src/rules/sheet/stat-line";
import { readTypedBlock } from "../../src/sheets/block/typed";
import type { FileSheet } from "../../src/sheets/sheet";
import { takeTraits } from "../../src/subjects/cortex/actions/sheet";
import { fillSheet, settled } from "../../src/subjects/import/actions/fill";
import { differences } from "../../src/subjects/import/cards";
import { command } from "../../src/table/define/command";
import { choice, optional, text } from "../../src/table/define/option";
import { figure } from "../../src/text/words";
import { characterSteps } from "../next-steps/character";
import { powerSteps } from "../next-steps/powers";
import { withSteps } from "../next-steps/step";
import { anyCharacter, noCharacter, sheetAs, usualCharacter } from "../options";

export const ratings = text(
  "As you would write them: cha 5, pistols (revolvers) 4, karma +3. In Cortex: Sorcery d8",
);

/** The numbers among typed ratings. A Cortex sheet takes its dice out of them first. */
export function readTyped(game: Game, character: Character, typed = ""): StatLine {
  const numbers = takeTraits(game, character, typed);
  return numbers
    ? parseStatLine(numbers, character.edition, character.ratings)
    : { ratings: new Map(), specializations: [], spellings: [] };
}

/** Reads typed ratings that use a stat block's notation. It gives undefined for a plain line. */
export function typedBlock(
  game: Game,
  character: Character,
  typed?: string,
): FileSheet | undefined {
  const block = typed && !editionRules(character).ratesInDice && readTypedBlock(typed, character);
  return block ? settled(game, block) : undefined;
}

export function remarkLines(block: FileSheet | undefined): string[] {
  return block?.remarks.map((remark) => `• ${remark}`) ?? [];
}

export const set = command({
  name: "set",
  description: "Set or change ratings, or take one off the sheet with `none`",
  options: { ratings, as: sheetAs() },
  run({ game }, { ratings, as: before }) {
    const block = typedBlock(game, before, ratings);
    if (block) {
      const after = fillSheet(game, before, block);
      catchUp(game);
      const lines = [section("Changes", differences(before, after)), ...remarkLines(block)];
      return extended(characterCard(game, after, `${nameOf(after)}'s sheet is updated`), { lines });
    }
    const line = readTyped(game, before, ratings);
    const after = applyStatLine(game, before, line);
    catchUp(game);
    const title = `${nameOf(after)}'s sheet is updated`;
    if (editionRules(after).ratesInDice) return characterCard(game, after, title);
    const lines = [...line.ratings].map(([name, value]) => {
      const old = Object.hasOwn(before.ratings, name) ? before.ratings[name] : value;
      const now =
        value === null ? `${labelOn(before, name)} is off the sheet` : skillText(after, name);
      return old === value ? now : `${now} (was ${figure(old ?? 0)})`;
    });
    return {
      title,
      tone: "plain",
      lines: [facts(...lines)],
    };
  },
});

export const show = command({
  name: "show",
  description: "Show a character's sheet as it is now",
  meetsSeen: true,
  options: {
    as: optional(anyCharacter("Whose sheet, if not your active character's")),
    part: optional(choice("Show one of the sheet's lists instead of its first card", SHEET_PARTS)),
  },
  run({ game }, { as, part }) {
    const character = as ?? usualCharacter(game) ?? noCharacter(game);
    if (part) return characterPartCard(game, character, part);
    return withSteps(characterCard(game, character), [
      ...powerSteps(game, character),
      ...characterSteps(game, character),
    ]);
  },
});
