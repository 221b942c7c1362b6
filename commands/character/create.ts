import { extended } from "../../src/cards/card";
import { otherSkillsLine } from "../../src/cards/roster/sheet-pages";
import type { Game } from "../../src/game/game";
import { requireGm } from "../../src/game/rights";
import { applyStatLine, createCharacter, setTradition } from "../../src/game/roster/characters";
import { everyName } from "../../src/game/roster/lookup";
import { characterCard } from "../../src/game/roster/sheets";
import { refuse } from "../../src/rules/refusal";
import { nameOf } from "../../src/rules/secrets";
import type { Character } from "../../src/rules/sheet/character";
import { ratingLabel } from "../../src/rules/sheet/ratings";
import type { FileSheet } from "../../src/sheets/sheet";
import { adoptTradition } from "../../src/subjects/cortex/actions/sheet";
import { fillSheet } from "../../src/subjects/import/actions/fill";
import { findTemplate, templateNames } from "../../src/subjects/import/actions/template";
import { setTotem } from "../../src/subjects/qualities/actions/totem";
import { command } from "../../src/table/define/command";
import {
  integer,
  optional,
  orElse,
  shortText,
  suggesting,
  yesOrNo,
} from "../../src/table/define/option";
import { someOf, stillShort } from "../../src/text/names";
import { fold } from "../../src/text/words";
import { editionOption } from "../edition-option";
import { powerSteps } from "../next-steps/powers";
import { withSteps } from "../next-steps/step";
import { rating } from "../options";
import { path, totem } from "./edit";
import { ratings, readTyped, remarkLines, typedBlock } from "./sheet";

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
    edition: optional(editionOption("Which edition the sheet uses; the campaign's if left out")),
    ...path,
    totem,
    template: optional(
      suggesting(
        shortText("Start from a stock NPC, such as guard, or from another sheet"),
        (game) => templateNames(game, game.campaign.edition),
      ),
    ),
    npc: optional(yesOrNo("GM: a character of the GM's, hidden with its spirits until revealed")),
    count: orElse(
      1,
      integer("GM: how many numbered NPCs to make from this sheet", 1, MOST_AT_ONCE),
    ),
    conjuring: optional(rating("The Conjuring skill")),
    charisma: optional(rating("The Charisma attribute")),
    magic: optional(rating("The Magic attribute")),
    ratings: optional(ratings),
  },
  run({ game }, { name, totem, count, ...options }) {
    const { conjuring, charisma, magic, npc } = options;
    const template = options.template
      ? findTemplate(game, options.template, options.edition)
      : undefined;
    const edition = options.edition ?? template?.edition ?? game.campaign.edition;
    const isNpc = count > 1 || (npc ?? (game.member.isGm && template?.isNpc === true));
    let block: FileSheet | undefined;
    if (isNpc) requireGm(game, "make an NPC");
    const make = (name: string) => {
      const blank = createCharacter(game, {
        name,
        edition,
        tradition: totem?.totem ? "shaman" : null,
        ...(isNpc && { ownerId: null, hidden: true }),
      });
      const based = template?.fill(blank) ?? blank;
      const plain = adoptTradition(game, setTradition(game, setTotem(game, based, totem), options));
      block = typedBlock(game, plain, options.ratings);
      const character = block ? fillSheet(game, plain, block) : plain;
      const line = readTyped(game, character, block ? "" : options.ratings);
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
    return withSteps(
      extended(card, { lines: [otherSkillsLine(last), ...remarkLines(block)] }),
      powerSteps(game, last),
    );
  },
});
