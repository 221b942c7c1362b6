import type { CharacterStatus, SpiritList } from "../../cards/roster/status";
import { canSee } from "../../rules/secrets";
import type { Character } from "../../rules/sheet/character";
import { notesTable } from "../../store/tables/channels";
import type { Game } from "../game";
import { requireGm } from "../rights";
import { effectsAround } from "../secrecy/effects";
import { timeOf } from "../time/clocks";
import { listed } from "./lookup";
import { spiritSheetOf } from "./sheets";

/** Where things stand, as one member may know it. */

const SPIRITS_EACH = 6;

/** The reader's own first, then the other players', then this channel's NPCs, then the rest. */
export function charactersInOrder(game: Game): Character[] {
  const rank = ({ ownerId, channelId }: Character) => {
    if (ownerId !== null) return ownerId === game.member.id ? 0 : 1;
    return channelId === game.channelId ? 2 : 3;
  };
  return listed(game, game.characters)
    .map(({ id }) => game.characters.get(id))
    .filter(({ ownerId, diedAt }) => ownerId !== null || diedAt === null)
    .sort((a, b) => rank(a) - rank(b));
}

function spiritList(game: Game, ids: number[]): SpiritList {
  const shown = ids.slice(0, SPIRITS_EACH).map((id) => spiritSheetOf(game, { id }));
  return { shown, more: ids.length - shown.length };
}

/** These characters with their spirits, and the spirits that have no master whom the reader knows of. */
export function statusOf(
  game: Game,
  characters: Character[],
): { cast: CharacterStatus[]; strays: SpiritList } {
  game.sight.isLooking = true;
  const knownIds = new Set(listed(game, game.spirits).map(({ id }) => id));
  const masterIds = new Set<number | null>(listed(game, game.characters).map(({ id }) => id));
  const spirits = game.spirits
    .pluck(["id", "masterId", "hidden"])
    .filter(({ id }) => knownIds.has(id));
  // Whom a spirit serves is no part of what is seen of it.
  const masterOf = (spirit: (typeof spirits)[number]) =>
    canSee(game.member, spirit) && masterIds.has(spirit.masterId) ? spirit.masterId : null;
  const spiritsOf = (masterId: number | null) =>
    spiritList(
      game,
      spirits.filter((spirit) => masterOf(spirit) === masterId).map(({ id }) => id),
    );

  const cast = characters.map((character) => {
    const moment = timeOf(game, character);
    return {
      character,
      elsewhen: moment === game.now ? null : moment,
      conditions: game.rulebook.subjects
        .flatMap(({ conditions }) => conditions?.(game, character) ?? [])
        .filter((one) => one !== false),
      effects: effectsAround(game, character),
      spirits: spiritsOf(character.id),
    };
  });
  return { cast, strays: spiritsOf(null) };
}

export function noteHere(game: Game): string | undefined {
  return game.rows(notesTable).where({ channelId: game.channelId })[0]?.text;
}

/** Null takes the note down. */
export function setNote(game: Game, text: string | null): void {
  requireGm(game, "write a channel's note");
  const [notes, { channelId }] = [game.rows(notesTable), game];
  notes.remove({ channelId });
  if (text !== null) notes.add({ channelId, text });
}
