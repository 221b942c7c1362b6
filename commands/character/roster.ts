import { bold, code, facts, member } from "../../src/cards/markup";
import { paged } from "../../src/cards/message/pages";
import { identity } from "../../src/cards/roster/character";
import type { Game } from "../../src/game/game";
import { actFor } from "../../src/game/rights";
import {
  activeCharacter,
  deleteCharacter,
  giveCharacter,
  seat,
} from "../../src/game/roster/characters";
import { listed } from "../../src/game/roster/lookup";
import { characterCard } from "../../src/game/roster/sheets";
import { unhide } from "../../src/game/secrecy/reveal";
import { isConscious } from "../../src/rules/harm/wounds";
import { distinct } from "../../src/rules/play";
import { refuse } from "../../src/rules/refusal";
import { isOnlySeen, nameOf } from "../../src/rules/secrets";
import type { Character } from "../../src/rules/sheet/character";
import { command } from "../../src/table/define/command";
import { mention, optional, suggesting } from "../../src/table/define/option";
import { someOf } from "../../src/text/names";
import { count } from "../../src/text/words";
import { type Given, groupIn, unread } from "../each";
import { anyCharacter, noCharacter, ownCharacterNames, page, usualCharacter } from "../options";
import { withStats } from "../secrecy";

const PAGE_SIZE = 20;

/** These commands are about a character more than for one, so `name:` reads as well as `as:`. */
const whom = {
  name: optional(
    suggesting(anyCharacter("Which character, if not your active one"), ownCharacterNames),
  ),
  as: optional(suggesting(anyCharacter("The same as name"), ownCharacterNames)),
};

function chosen(game: Game, { name, as }: { name?: Character; as?: Character }): Character {
  if (name && as && name.id !== as.id)
    refuse("name: and as: are different characters. Give one of them.");
  return actFor(game, name ?? as ?? usualCharacter(game) ?? noCharacter(game));
}

export const list = command({
  name: "list",
  description: "Every character in the campaign",
  options: { page },
  run({ game }, { page }) {
    const all = listed(game, game.characters);
    const { items, ...paging } = paged(all, PAGE_SIZE, page, {
      command: "character list",
      options: {},
    });
    const activeId = activeCharacter(game)?.id;
    const lines = items.map(({ id }) => {
      const character = game.characters.get(id);
      const state = character.diedAt !== null ? "dead" : !isConscious(character) && "unconscious";
      return facts(
        bold(nameOf(character)),
        identity(character),
        !isOnlySeen(character) && state,
        id === activeId && "active",
      );
    });
    return {
      ...paging,
      title: `The campaign has ${all.length > 0 ? count(all.length, "character") : "no characters"}`,
      tone: "plain",
      private:
        (game.member.isGm && game.characters.count({ hidden: true }) > 0) ||
        all.some(({ id }) => game.sight.isConfined("characterId", id)),
      lines: all.length > 0 ? lines : [`Make one with ${code("/character create")}.`],
    };
  },
});

export const use = command({
  name: "use",
  description: "Make a character your active one",
  options: { name: suggesting(anyCharacter("Which character"), ownCharacterNames) },
  run({ game }, { name }) {
    seat(game, game.member.id, actFor(game, name));
    return { title: `You now act as ${nameOf(name)}`, tone: "plain", private: true };
  },
});

export const give = command({
  name: "give",
  description: "Hand a character to another member",
  options: { to: mention("user", "Who plays them from now on"), ...whom },
  run({ game }, options) {
    const character = giveCharacter(game, chosen(game, options), options.to);
    return {
      title: `${nameOf(character)} has a new player`,
      tone: "plain",
      lines: [member(options.to)],
      calls: [options.to],
    };
  },
});

export const revealNpc = command({
  name: "reveal",
  description: "Show a hidden NPC and its spirits to the players",
  gmOnly: true,
  meetsSeen: true,
  options: { ...whom, stats: withStats },
  run({ game }, options) {
    const character = unhide(game, chosen(game, options), options.stats);
    return characterCard(
      game,
      character,
      `${character.name} ${options.stats ? "is revealed" : "comes into view"}`,
    );
  },
});

export const remove = command({
  name: "delete",
  description: "Take a character out of the campaign",
  options: unread(whom, ["name", "as"]),
  run({ game, given }) {
    const read = (name: Given[string], as: Given[string]) =>
      chosen(game, { name: whom.name.read(name, game, "name"), as: whom.as.read(as, game, "as") });
    const group = given.name && given.as ? undefined : groupIn(game, given.name ?? given.as);
    const characters = distinct(
      group?.map((name) => read(name, undefined)) ?? [read(given.name, given.as)],
    );
    const [names, isOne] = [someOf(characters.map(nameOf)), characters.length === 1];
    game.play.ask({
      name: `delete ${characters.map(({ name }) => name).join()}`,
      title: `Delete ${names}?`,
      prompt: `${isOne ? "The sheet goes" : `All ${characters.length} sheets go`}, and any spirits that serve them are uncontrolled.`,
      buttons: [{ label: "Delete", answer: true }],
    });
    for (const { id } of characters) {
      const character = game.characters.find(id);
      if (character) deleteCharacter(game, character);
    }
    return { title: `${names} ${isOne ? "is" : "are"} deleted`, tone: "grim" };
  },
});
