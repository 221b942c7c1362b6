import { ratingText } from "../../src/cards/character";
import { facts } from "../../src/cards/markup";
import { createCharacter, setRatings } from "../../src/game/characters";
import { catchUp } from "../../src/game/clock";
import { characterCard } from "../../src/game/dossier";
import type { Game } from "../../src/game/game";
import { requireFreeName } from "../../src/game/lookup";
import { requireGm } from "../../src/game/rights";
import { type Character, EDITIONS, REROLL_HABITS, TRADITIONS } from "../../src/rules/character";
import { parseRatings, ratingLabel } from "../../src/rules/ratings";
import { refuse } from "../../src/rules/refusal";
import { nameOf } from "../../src/rules/secrets";
import { parseTotem } from "../../src/rules/totem";
import { figure } from "../../src/rules/words";
import { adoptTradition, takeTraits } from "../../src/subjects/cortex/actions/sheet";
import { command } from "../../src/table/command";
import { choice, flag, optional, parsed, shortText, text } from "../../src/table/option";
import { actingAs, anyCharacter, noCharacter, rating, usualCharacter } from "../options";

const ratings = text(
  "As you would write them: cha 5, willpower 6, karma pool 3. In Cortex: Sorcery d8",
);
const tradition = optional(choice("How the character works magic", TRADITIONS));
const totem = optional(
  parsed(text("A shaman's totem, with any spirit bonuses: bear, forest +2", 300), parseTotem),
);

/** The numbers among typed ratings. A Cortex sheet takes its dice out of them first. */
function readTyped(game: Game, character: Character, typed = ""): Map<string, number | null> {
  const numbers = takeTraits(game, character, typed);
  return numbers ? parseRatings(numbers, character.edition) : new Map();
}

export const create = command({
  name: "create",
  description: "Make a sheet, which becomes your active one",
  options: {
    name: shortText("The character's name"),
    edition: optional(choice("Its rules; the campaign's if left out", EDITIONS)),
    tradition,
    totem,
    npc: flag("GM: a character of the GM's, hidden with its spirits until revealed"),
    conjuring: optional(rating("The Conjuring skill")),
    charisma: optional(rating("The Charisma attribute")),
    magic: optional(rating("The Magic attribute")),
    ratings: optional(ratings),
  },
  run(
    { game },
    { name, edition = game.campaign.edition, tradition, totem, npc, ratings, ...usual },
  ) {
    if (npc) requireGm(game, "make an NPC");
    const character = createCharacter(game, {
      name,
      edition,
      ...totem,
      tradition: tradition ?? (totem?.totem ? "shaman" : null),
      ...(npc && { ownerId: null, hidden: true }),
    });
    adoptTradition(game, character);
    const values = readTyped(game, character, ratings);
    for (const [key, value] of Object.entries(usual)) {
      if (value === undefined) continue;
      if ((values.get(key) ?? value) !== value)
        refuse(`${ratingLabel(key)} is given twice, with different values.`);
      values.set(key, value);
    }
    return characterCard(
      game,
      setRatings(game, character, values),
      `${nameOf(character)} joins the campaign`,
    );
  },
});

export const set = command({
  name: "set",
  description: "Set ratings, or take one off the sheet with `none`",
  options: { ratings, as: actingAs() },
  run({ game }, { ratings, as: before }) {
    const changes = readTyped(game, before, ratings);
    const after = setRatings(game, before, changes);
    catchUp(game);
    const title = `${nameOf(after)}'s sheet is updated`;
    if (after.edition === "cortex") return characterCard(game, after, title);
    const lines = [...changes].map(([name, value]) => {
      const old = Object.hasOwn(before.ratings, name) ? before.ratings[name] : value;
      const now =
        value === null ? `${ratingLabel(name)} is off the sheet` : ratingText(after, name);
      return old === value ? now : `${now} (was ${figure(old ?? 0)})`;
    });
    return {
      title,
      tone: "plain",
      lines: [facts(...lines)],
    };
  },
});

export const edit = command({
  name: "edit",
  description: "Change a name, tradition or totem, or when rerolls are offered",
  options: {
    name: optional(shortText("A new name")),
    tradition,
    totem,
    rerolls: optional(choice("When to offer a Karma Pool or Edge reroll", REROLL_HABITS)),
    as: actingAs(),
  },
  run({ game }, { as: character, totem, ...changes }) {
    if (!totem && Object.values(changes).every((value) => value === undefined))
      refuse("Say what to change.");
    if (changes.name) requireFreeName(game, changes.name, character);
    const edited = game.characters.update(character.id, { ...changes, ...totem });
    return characterCard(game, changes.tradition ? adoptTradition(game, edited) : edited);
  },
});

export const show = command({
  name: "show",
  description: "A sheet as it stands now",
  meetsSeen: true,
  options: { as: optional(anyCharacter("Whose sheet, if not your active character's")) },
  run: ({ game }, { as }) => characterCard(game, as ?? usualCharacter(game) ?? noCharacter(game)),
});
