import { isConscious } from "../../rules/harm/wounds";
import { LIMITS, refuseAbove } from "../../rules/limits";
import { afterPaying, type Costs } from "../../rules/magic/costs";
import { nameOf } from "../../rules/secrets";
import type { Bonus } from "../../rules/sheet/bonuses";
import type { Character, Focus } from "../../rules/sheet/character";
import { BONUSES, relisted, respelled } from "../../rules/sheet/lists";
import { withRatings } from "../../rules/sheet/ratings";
import type { StatLine } from "../../rules/sheet/stat-line";
import type { TraditionChoice } from "../../rules/sheet/tradition";
import { chosenTradition, traditionSlot } from "../../rules/sheet/tradition";
import { seatsTable } from "../../store/tables/roster";
import { fold, requireLegible } from "../../text/words";
import type { Game } from "../game";
import { unhide } from "../secrecy/reveal";
import { requireFreeName } from "./lookup";
import { requirePlayerRoom, requireRosterRoom } from "./room";
import { looseSpiritsOf } from "./spirits";

type NewCharacter = Pick<Character, "name"> & Partial<Omit<Character, "id" | "tag">>;

/** Makes a sheet, which becomes the member's active one. */
export function createCharacter(game: Game, sheet: NewCharacter): Character {
  requireFreeName(game, sheet.name);
  const character = addCharacter(game, sheet);
  seat(game, game.member.id, character);
  return character;
}

export function addCharacter(game: Game, sheet: NewCharacter): Character {
  requireLegible(sheet.name, "The name");
  requireRosterRoom(game, "characters", sheet.hidden ?? false);
  const character = game.characters.add({
    ownerId: game.member.id,
    hidden: false,
    seen: false,
    channelId: game.channelId,
    edition: game.campaign.edition,
    tradition: null,
    totem: null,
    totemBonuses: {},
    ratings: {},
    lost: {},
    luckSpent: 0,
    rerolls: "after a setback",
    foci: [],
    stun: 0,
    physical: 0,
    diedAt: null,
    details: {},
    ...sheet,
  });
  return game.involve(character);
}

export function seat(game: Game, memberId: string, character: Character): void {
  const seats = game.rows(seatsTable);
  seats.remove({ memberId });
  seats.add({ memberId, characterId: character.id });
}

/** The member's active character, or their only one. */
export function activeCharacter(game: Game): Character | undefined {
  const [chosen] = game.rows(seatsTable).where({ memberId: game.member.id });
  const seated = game.characters.find(chosen?.characterId ?? null);
  if (seated && (game.member.isGm || seated.ownerId === game.member.id)) return seated;
  const own = game.characters.where({ ownerId: game.member.id });
  return own.length === 1 ? own[0] : undefined;
}

/** Sets ratings, and takes off the sheet those that are null. */
export function setRatings(
  game: Game,
  { id }: Character,
  changes: Iterable<[string, number | null]>,
): Character {
  const before = game.characters.get(id);
  return rewriteSheet(game, before, { ratings: withRatings(before.ratings, changes) });
}

/** Changes what may resize a track, as Body, Willpower and a bonus can. `details` are laid over those that it has. */
export function rewriteSheet(
  game: Game,
  { id }: Character,
  changes: Partial<Pick<Character, "ratings" | "details" | "tradition">>,
): Character {
  const before = game.characters.get(id);
  const details = { ...before.details, ...changes.details };
  const character = game.characters.update(id, { ...changes, details });
  game.happened({ kind: "ratings-changed", who: character, isByEffect: false });
  if (isConscious(character) !== isConscious(before))
    game.happened({ kind: isConscious(before) ? "knocked-out" : "woke", character });
  return character;
}

/** Lowers a rating for a time, or with a negative number gives points back. */
export function loseRating(
  game: Game,
  { id }: Character,
  rating: string,
  points: number,
): Character {
  const { [rating]: before = 0, ...others } = game.characters.get(id).lost;
  const lost = before + points;
  return game.characters.update(id, { lost: lost > 0 ? { ...others, [rating]: lost } : others });
}

export function pay(game: Game, { id }: Character, costs: Costs): Character {
  return game.characters.update(id, { ratings: afterPaying(game.characters.get(id), costs) });
}

/** Adds a focus, or replaces the one of that name. Null removes it. */
export function setFocus(
  game: Game,
  character: Character,
  name: string,
  focus: Focus | null,
): Character {
  const index = character.foci.findIndex((other) => fold(other.name) === fold(name));
  const replacement = focus ? [focus] : [];
  const foci =
    index < 0
      ? [...character.foci, ...replacement]
      : character.foci.toSpliced(index, 1, ...replacement);
  if (index < 0) refuseAbove(LIMITS.foci, foci.length, `The number of ${nameOf(character)}'s foci`);
  const who = game.characters.update(character.id, { foci });
  game.happened({ kind: "ratings-changed", who, isByEffect: false });
  return who;
}

/** Hands a character to a member. A player must be able to see their own, so it is revealed. */
export function giveCharacter(game: Game, character: Character, memberId: string): Character {
  if (memberId !== character.ownerId) requirePlayerRoom(game, "characters", memberId);
  if (character.hidden) unhide(game, character);
  const seats = game.rows(seatsTable);
  seats.remove({ characterId: character.id });
  if (seats.count({ memberId }) === 0) seat(game, memberId, character);
  return game.characters.update(character.id, { ownerId: memberId });
}

export function deleteCharacter(game: Game, character: Character): void {
  const { id } = character;
  looseSpiritsOf(game, id, { isLeaving: true });
  const hosted = game.spirits.where({ hostId: id });
  const offers = [...game.offers.where({ characterId: id }), ...game.offers.where({ rivalId: id })];
  // Someone else's dice must not go with the character that was asked about them.
  const questions = game.questions;
  for (const question of questions.where({ askedId: id }))
    if (question.tape.shown > 0 && question.actorId !== id)
      questions.update(question.id, { askedId: null, waitsOn: question.member.id });
  game.characters.remove({ id });
  game.happened({ kind: "character-deleted", character, hosted, offers });
}

/** Changes to a sheet as they are typed. */

/** A skill that is taken off takes its specializations with it. */
export function applyStatLine(game: Game, { id }: Character, line: StatLine): Character {
  const character = game.characters.get(id);
  const ratings = withRatings(character.ratings, line.ratings);
  const isOrphaned = (bonus: Bonus) => bonus.specialization && line.ratings.get(bonus.on) === null;
  const details = {
    ...relisted(character, BONUSES, line.specializations, isOrphaned),
    ...respelled(character, ratings, line.spellings),
  };
  return rewriteSheet(game, character, { ratings, details });
}

export function setTradition(game: Game, character: Character, choice: TraditionChoice): Character {
  if ([choice.tradition, choice.drain, choice.spirits].every((part) => part === undefined))
    return character;
  const { tradition, own } = chosenTradition(character, choice);
  return rewriteSheet(game, character, { tradition, details: traditionSlot.holding(own) });
}
