import { beingOf } from "../src/game/beings/being";
import type { Game } from "../src/game/game";
import { actFor, actForSpirit } from "../src/game/rights";
import { activeCharacter } from "../src/game/roster/characters";
import { findCharacter, findSpirit, listed, pinned } from "../src/game/roster/lookup";
import { type Starter, welcome } from "../src/game/roster/newcomer";
import { familyOf, shadowrunFamilyOf } from "../src/rules/edition";
import { LIMITS } from "../src/rules/limits";
import type { Spirit, SpiritKind } from "../src/rules/magic/spirit";
import { distinct, isCharacter } from "../src/rules/play";
import { clickable, refuse } from "../src/rules/refusal";
import { nameOf } from "../src/rules/secrets";
import { type Character, requireFamily } from "../src/rules/sheet/character";
import { whoIsUp } from "../src/subjects/combat/actions/view";
import { actingSheet, findActor, sheetOfGhost } from "../src/subjects/ghost/actions/magician";
import {
  integer,
  type Option,
  optional,
  orElse,
  parsed,
  suggesting,
  text,
} from "../src/table/define/option";
import { parseDuration } from "../src/text/duration";
import { optionName } from "../src/text/words";
import { namesIn } from "./combat/groups";

/** Options that many commands share. */

/** Long enough for a name with "(hidden)" after it. */
export function rosterName(description: string): Option<string> {
  return text(description, LIMITS.name + 20);
}

export function characterNames(game: Game, match: Partial<Character> = {}): string[] {
  return listed(game, game.characters, match).map(({ label }) => label);
}

function spiritNames(game: Game, match: Partial<Spirit> = {}): string[] {
  return listed(game, game.spirits, match).map(({ label }) => label);
}

export function ownCharacterNames(game: Game): string[] {
  return characterNames(game, game.member.isGm ? {} : { ownerId: game.member.id });
}

export function ownSpiritNames(game: Game): string[] {
  if (game.member.isGm) return spiritNames(game);
  const masters = game.characters.pluck(["id"], { ownerId: game.member.id });
  return masters.flatMap(({ id }) => [
    ...spiritNames(game, { masterId: id }),
    ...spiritNames(game, { deceasedId: id }),
  ]);
}

/** Any character that the member can see. */
export function anyCharacter(description: string): Option<Character> {
  return parsed(suggesting(rosterName(description), characterNames), (typed, game) =>
    findCharacter(game, typed),
  );
}

/** The character that a command goes by when it names none. On a replay, the same one as before. */
export function usualCharacter(game: Game): Character | undefined {
  const character = game.characters.find(game.actorId) ?? activeCharacter(game);
  return character && game.involve(character);
}

/** Finds the GM's character or spirit whose turn it is in this channel's combat. */
export function npcUp(game: Game): Character | Spirit | undefined {
  const who = game.member.isGm ? whoIsUp(game) : undefined;
  return who && !beingOf(game, who).commander?.ownerId ? who : undefined;
}

/** Who acts when a command names nobody: a GM's NPC who is up, or else the usual character. */
export function usualActor(game: Game): Character | Spirit | undefined {
  return pinned(game, "whoever is up", () => npcUp(game)) ?? usualCharacter(game);
}

/** Finds who acts when a command needs a character's sheet and names nobody. */
export function usualActingCharacter(game: Game): Character | undefined {
  const who = usualActor(game);
  if (!who || isCharacter(who)) return who;
  if (who.kind === "ghost") return sheetOfGhost(game, who);
  refuse(`${nameOf(who)} is up, and this is not for a spirit. Name who does it with as:.`);
}

/** The usual character, unless it is an NPC, which takes over nothing that does not name it or need its sheet. */
export function ownCharacter(game: Game): Character | undefined {
  const isNpc = game.actorId === null && activeCharacter(game)?.ownerId === null;
  return isNpc ? undefined : usualCharacter(game);
}

export function noCharacter(game: Game): never {
  if (game.characters.count({ ownerId: game.member.id }) > 0) {
    refuse(
      `Which of your characters? Name one with as:, or make one active with ${clickable("/character use")}.`,
    );
  }
  refuse(
    `You have no character here yet. Make one with ${clickable("/character create")}, or name one with as:.`,
  );
}

const actorName = optional(
  suggesting(rosterName("Act for this character, not your active one"), ownCharacterNames),
);

/** `as:`, with whom it stands for when it is left out. It checks no rights. */
function namedOr(unnamed: (game: Game) => Character | undefined): Option<Character | undefined> {
  return parsed(actorName, (typed, game) => {
    if (game.actorId !== null) return usualCharacter(game);
    return typed ? findActor(game, typed) : unnamed(game);
  });
}

/** `as:` for a command that a GM can give as nobody. */
export const namedOrOwn = namedOr(ownCharacter);

/** Makes a member's first character if they have none, and otherwise refuses. */
export function firstCharacter(game: Game, starter?: Starter): Character {
  const isNew = starter && game.characters.count({ ownerId: game.member.id }) === 0;
  return isNew ? welcome(game, starter) : noCharacter(game);
}

/**
 * `as:`, the character that a command acts for. Declare it last, so that a typo in another option
 * is refused before any form opens. With a `starter`, someone who has no character is asked to make
 * one, and a sheet of another family is refused unless `anyFamily` is set. In a command that
 * `worksMagic`, a dead character's ghost acts in their place.
 */
export function actingAs(starter?: Starter, terms: ActingTerms = {}): Option<Character> {
  return parsed(namedOr(usualActingCharacter), (found, game) => actor(game, found, starter, terms));
}

/** Finds whose sheet a command edits: the active character's, no matter whose turn it is. */
export function sheetAs(starter?: Starter, terms: ActingTerms = {}): Option<Character> {
  return parsed(namedOr(usualCharacter), (found, game) => actor(game, found, starter, terms));
}

/** Finds everyone that `as:` names. That may be a list, `Guards` or `party`. */
export const actingAsEach: Option<Character[]> = {
  ...actorName,
  read(given, game, name) {
    const typed = actorName.read(given, game, name);
    const group = typed ? namesIn(game, typed, characterNames(game)) : [];
    if (group.every((one) => one === typed)) return [sheetAs().read(given, game, name)];
    return distinct(group.map((one) => actFor(game, findCharacter(game, one))));
  },
};

/** `as:` for a command in which the sheet's edition picks the rule. A first sheet is made for the campaign's. */
export function actingInEdition(starters: { classic: Starter; sr5: Starter }): Option<Character> {
  return parsed(namedOr(usualActingCharacter), (found, game) =>
    actor(game, found, starters[shadowrunFamilyOf((found ?? game.campaign).edition)]),
  );
}

interface ActingTerms {
  anyFamily?: boolean;
  worksMagic?: boolean;
}

/** What `actingAs` does, for a command whose starter depends on the edition. */
function actor(
  game: Game,
  found: Character | undefined,
  starter: Starter | undefined,
  {
    anyFamily = false,
    worksMagic = starter?.ratings.some((name) => name === "conjuring" || name === "magic") ?? false,
  }: ActingTerms = {},
): Character {
  const sheet = found ?? firstCharacter(game, starter);
  const character = actFor(game, actingSheet(game, sheet, { worksMagic, needs: starter?.ratings }));
  if (starter && !anyFamily) requireFamily(character, familyOf(starter.edition));
  return character;
}

/** Any spirit that the member can see, or any of one kind. */
export function anySpirit(description: string, kind?: SpiritKind): Option<Spirit> {
  return parsed(
    suggesting(rosterName(description), (game) => spiritNames(game, kind && { kind })),
    (typed, game) =>
      findSpirit(game, typed, kind && { kind }, kind && game.rulebook.kinds[kind].name),
  );
}

/** A spirit that the member may give orders to. */
export function ownSpirit(description: string, kind?: SpiritKind): Option<Spirit> {
  return parsed(anySpirit(description, kind), (spirit, game) => actForSpirit(game, spirit));
}

/** Refuses the first of these options that was given, since it would do nothing. */
export function refuseGiven(options: Record<string, unknown>, why: string): void {
  const given = Object.keys(options).find((key) => options[key] && options[key] !== "none");
  if (given) refuse(`${optionName(given)}: ${why}. Leave it out.`);
}

export const BESIDE_REMOVE = "has no effect together with remove:";

export function rating(description: string): Option<number> {
  return integer(description, 0, LIMITS.rating);
}

/** A number of dice, 0 if left out. */
export function dice(description: string): Option<number> {
  return orElse(0, integer(description, 0, LIMITS.pool));
}

/** In seconds. */
export function duration(description: string): Option<number> {
  return parsed(text(description, LIMITS.name), parseDuration);
}

export const force = integer("The spirit's Force", 1, LIMITS.rating);
export const hold = dice("Conjuring dice to hold back for Drain");
export const page = orElse(1, integer("Which page", 1, 100_000));

/** These options let the table add modifiers that the bot cannot know of. */
export const modifiers = {
  bonus: orElse(
    0,
    integer(
      "Dice to add to the pool; a negative number takes dice away",
      -LIMITS.pool,
      LIMITS.pool,
    ),
  ),
  tnMod: orElse(0, integer("A change to the target number", -LIMITS.tn, LIMITS.tn)),
};
