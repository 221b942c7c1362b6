import { extended } from "../../src/cards/card";
import { facts } from "../../src/cards/markup";
import { otherSkillsLine, SHEET_PARTS, skillText } from "../../src/cards/roster/sheet-pages";
import { editionRules } from "../../src/editions";
import type { Game } from "../../src/game/game";
import { requireGm } from "../../src/game/rights";
import { applyStatLine, createCharacter, setTradition } from "../../src/game/roster/characters";
import { everyName } from "../../src/game/roster/lookup";
import { characterCard, characterPartCard } from "../../src/game/roster/sheets";
import { catchUp } from "../../src/game/time/clock";
import { refuse } from "../../src/rules/refusal";
import { nameOf } from "../../src/rules/secrets";
import type { Character } from "../../src/rules/sheet/character";
import { labelOn, ratingLabel } from "../../src/rules/sheet/ratings";
import type { StatLine } from "../../src/rules/sheet/stat-line";
import { parseStatLine } from "../../src/rules/sheet/stat-line";
import { adoptTradition, takeTraits } from "../../src/subjects/cortex/actions/sheet";
import { setTotem } from "../../src/subjects/qualities/actions/totem";
import { command } from "../../src/table/define/command";
import {
  choice,
  flag,
  integer,
  optional,
  orElse,
  shortText,
  text,
} from "../../src/table/define/option";
import { someOf, stillShort } from "../../src/text/names";
import { figure, fold } from "../../src/text/words";
import { editionOption } from "../edition-option";
import { characterSteps } from "../next-steps/character";
import { powerSteps } from "../next-steps/powers";
import { withSteps } from "../next-steps/step";
import { anyCharacter, noCharacter, rating, sheetAs, usualCharacter } from "../options";
import { path, totem } from "./edit";

const ratings = text(
  "As you would write them: cha 5, pistols (revolvers) 4, karma +3. In Cortex: Sorcery d8",
);

/** The numbers among typed ratings. A Cortex sheet takes its dice out of them first. */
function readTyped(game: Game, character: Character, typed = ""): StatLine {
  const numbers = takeTraits(game, character, typed);
  return numbers
    ? parseStatLine(numbers, character.edition, character.ratings)
    : { ratings: new Map(), specializations: [], spellings: [] };
}

/** The first numbers that nobody has: Guard 1, Guard 2. */
function numbered(game: Game, name: string, howMany: number): string[] {
  const labels = new Set(everyName(game).map(fold));
  return Array.from({ length: howMany + labels.size }, (_, at) => `${name} ${at + 1}`)
    .filter((one) => !labels.has(fold(one)))
    .slice(0, howMany)
    .map(stillShort);
}

const MOST_AT_ONCE = 30;

export const create = command({
  name: "create",
  description: "Make a sheet, which becomes your active one",
  options: {
    name: shortText("The character's name"),
    edition: optional(editionOption("Its rules; the campaign's if left out")),
    ...path,
    totem,
    npc: flag("GM: a character of the GM's, hidden with its spirits until revealed"),
    count: orElse(1, integer("GM: so many NPCs of this sheet, numbered", 1, MOST_AT_ONCE)),
    conjuring: optional(rating("The Conjuring skill")),
    charisma: optional(rating("The Charisma attribute")),
    magic: optional(rating("The Magic attribute")),
    ratings: optional(ratings),
  },
  run({ game }, { name, edition = game.campaign.edition, totem, count, ...options }) {
    const { conjuring, charisma, magic, npc } = options;
    const isNpc = npc || count > 1;
    if (isNpc) requireGm(game, "make an NPC");
    const make = (name: string) => {
      const blank = createCharacter(game, {
        name,
        edition,
        tradition: totem?.totem ? "shaman" : null,
        ...(isNpc && { ownerId: null, hidden: true }),
      });
      const character = adoptTradition(
        game,
        setTradition(game, setTotem(game, blank, totem), options),
      );
      const line = readTyped(game, character, options.ratings);
      for (const [key, value] of Object.entries({ conjuring, charisma, magic })) {
        if (value === undefined) continue;
        if ((line.ratings.get(key) ?? value) !== value)
          refuse(`${ratingLabel(key)} is given twice, with different values.`);
        line.ratings.set(key, value);
      }
      return applyStatLine(game, character, line);
    };
    const names = count > 1 ? numbered(game, name, count) : [name];
    const made = names.map(make);
    const last = made.at(-1) as Character;
    const joins = count > 1 ? "join" : "joins";
    const card = characterCard(game, last, `${someOf(made.map(nameOf))} ${joins} the campaign`);
    return withSteps(extended(card, { lines: [otherSkillsLine(last)] }), powerSteps(game, last));
  },
});

export const set = command({
  name: "set",
  description: "Set or change ratings, or take one off the sheet with `none`",
  options: { ratings, as: sheetAs() },
  run({ game }, { ratings, as: before }) {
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
  description: "A sheet as it stands now",
  meetsSeen: true,
  options: {
    as: optional(anyCharacter("Whose sheet, if not your active character's")),
    part: optional(choice("A list in place of the first card", SHEET_PARTS)),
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
