import type { z } from "zod";
import type { Spirit } from "../rules/magic/spirit";
import type { Offer } from "../rules/records/offer";
import type { Character } from "../rules/sheet/character";
import type { Game } from "./game";

/** Something that may wait for a person. Its buttons are declared in `commands/`. */
export interface OfferKind<Data> {
  name: string;
  /** Holds no row ids. */
  data: z.ZodType<Data>;
  /** A convenience that nobody owes an answer to. */
  optional?: boolean;
}

export interface NewOffer<Data> {
  waitsOn: Character | "gm";
  character?: Character;
  rival?: Character;
  spirit?: Spirit;
  /** By default it is hidden if it waits on the GM and concerns something secret. */
  hidden?: boolean;
  /** By default, the action's own. */
  channelId?: string;
  data: Data;
}

type OfferMatch = Partial<Pick<Offer, "characterId" | "rivalId" | "spiritId">>;

export function openOffer<Data>(
  game: Game,
  kind: OfferKind<Data>,
  opening: NewOffer<Data>,
): Offer<Data> {
  const { waitsOn, character, rival, spirit } = opening;
  const waiter = waitsOn === "gm" ? undefined : waitsOn;
  const subjects = [spirit, character, rival].filter((subject) => subject !== undefined);
  const secret = game.secret || subjects.some((subject) => subject.hidden);
  // A player who is called on must see the offer, even if what calls is hidden.
  const callsOnPlayer = waiter?.ownerId && !(game.secret && waiter.ownerId === game.member.id);
  return game.offers.add({
    entryId: game.entryId,
    kind: kind.name,
    hidden: opening.hidden ?? (secret && !callsOnPlayer),
    optional: kind.optional ?? false,
    channelId: opening.channelId ?? ((game.firing && subjects[0]?.channelId) || game.channelId),
    waitsOnId: waiter?.id ?? null,
    characterId: character?.id ?? null,
    rivalId: rival?.id ?? null,
    spiritId: spirit?.id ?? null,
    data: kind.data.parse(opening.data),
  }) as Offer<Data>;
}

/** Says who may answer an offer between a character and a spirit. Dice would give a hidden side away, so then the GM acts alone. */
export function between(
  game: Game,
  character: Character,
  spirit: Spirit,
): Omit<NewOffer<never>, "data"> {
  const hidden = game.keepsSecret(character) || game.keepsSecret(spirit);
  return { waitsOn: hidden ? "gm" : character, character, spirit, hidden };
}

/** Says who may answer an offer in a contest, where a player takes their own side even against a hidden one. */
export function contesting(
  game: Game,
  character: Character,
  spirit: Spirit,
): Omit<NewOffer<never>, "data"> {
  return character.ownerId !== null && !character.hidden && game.keepsSecret(spirit)
    ? { waitsOn: character, character, spirit, channelId: character.channelId }
    : between(game, character, spirit);
}

export function offersOf<Data>(
  game: Game,
  kind: OfferKind<Data>,
  match: OfferMatch = {},
): Offer<Data>[] {
  return game.offers.where({ kind: kind.name, ...match }) as Offer<Data>[];
}

export function closeOffers<Data>(game: Game, kind: OfferKind<Data>, match: OfferMatch): void {
  game.offers.remove({ kind: kind.name, ...match });
}
