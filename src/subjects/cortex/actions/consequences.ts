import type { Die, RolledDie } from "../../../dice/cortex";
import { D4, liveDiceOf, stepEffectUp } from "../../../dice/cortex";
import type { Game } from "../../../game/game";
import type { NewOffer, OfferKind } from "../../../game/offers";
import { offersOf, openOffer } from "../../../game/offers";
import { LIMITS, refuseAbove } from "../../../rules/limits";
import type { Roller } from "../../../rules/play";
import { isCharacter } from "../../../rules/play";
import type { Offer } from "../../../rules/records/offer";
import { nameOf } from "../../../rules/secrets";
import type { Character } from "../../../rules/sheet/character";
import type { Asset } from "../../../store/tables/assets";
import { oneOf } from "../../../text/names";
import type { Result } from "../rules/attempt";
import { DRAIN } from "../rules/metamagic";
import { cortexOf, named, requirePoolName } from "../rules/sheet";
import { requirePoints } from "../rules/task";
import { CORTEX_LIMITS } from "../state";
import type { AssetInHand } from "./assets";
import { assetsHere, complicate, requireAssetRoom, stepDown } from "./assets";
import { payFor } from "./effects";
import type { Hitches } from "./offers";
import { drainOffer, hitchOffer, opportunityOffer } from "./offers";
import { payerOf } from "./prepare";

const HITCH_DIE = 6;

/** Keeps only a character's newest few of a kind, since most are never pressed. */
function offerFor<Data>(
  game: Game,
  kind: OfferKind<Data>,
  opening: NewOffer<Data> & { character: Character },
): Offer<Data> {
  const earlier = offersOf(game, kind, { characterId: opening.character.id });
  for (const { id } of earlier.slice(0, 1 - CORTEX_LIMITS.onOffer)) game.offers.remove({ id });
  return openOffer(game, kind, opening);
}

export function isPlayers(roller: Roller): roller is Character {
  return isCharacter(roller) && roller.ownerId !== null;
}

/** A character's own complications in a scene, but for those that never heal. The worst come first. */
export function complicationsOn(game: Game, bearer: Character, scene = game.channelId): Asset[] {
  return assetsHere(game, bearer, scene)
    .filter(({ kind }) => kind === "complication")
    .sort((a, b) => b.size - a.size);
}

/** A player's hitches go on offer to the GM, and the GM's to the player whom they were rolled against. */
export function offerHitches(
  game: Game,
  by: Roller,
  hand: RolledDie[],
  against: Roller,
): Offer | undefined {
  const hitches = hand.length - liveDiceOf(hand).length;
  const character = [by, against].find(isPlayers);
  // Whatever came of a blind roll's hitch would tell of it.
  if (hitches === 0 || game.blind || !character || !payerOf(character)) return undefined;
  if (character === by) {
    const data = { hitches, botch: hitches === hand.length };
    return offerFor(game, hitchOffer, { waitsOn: "gm", character, data });
  }
  if (complicationsOn(game, character).length === 0) return undefined;
  return offerFor(game, opportunityOffer, { waitsOn: character, character, data: { hitches } });
}

export function offerDrain(game: Game, by: Roller, { slots }: Result): Offer | undefined {
  const effect = named(slots, DRAIN)?.size;
  const character = payerOf(by);
  if (!effect || !character || game.blind) return undefined;
  return offerFor(game, drainOffer, { waitsOn: character, character, data: { effect } });
}

/** A d6, and a step more for each further hitch. */
export function hitchDie({ hitches }: Hitches): number {
  return stepEffectUp(HITCH_DIE, hitches - 1);
}

/** Gives the Edge Points that they then have, or null if they have no sheet to keep them on. */
export function earnPoint(game: Game, by: Roller): number | null {
  return payFor(game, by, -1).left;
}

function inflict(game: Game, bearer: Character, complication: Die): AssetInHand {
  requirePoolName(complication.name);
  if (!named(complicationsOn(game, bearer), complication.name)) requireAssetRoom(game);
  return complicate(game, bearer, complication);
}

export interface BoughtHitch {
  bearer: Character;
  held: AssetInHand;
  /** The Edge Points that the bearer now has. Null after a botch, which pays none. */
  points: number | null;
}

/** Turns hitches into a new complication, or with `stepUp` into one step of an old one. */
export function buyHitches(
  game: Game,
  { characterId, data }: Offer<Hitches>,
  name: string,
  { stepUp = false } = {},
): BoughtHitch {
  refuseAbove(LIMITS.name, name.length, "The length of the complication's name");
  const bearer = game.characters.get(characterId);
  const held = inflict(game, bearer, { name, size: stepUp ? D4 : hitchDie(data) });
  return { bearer, held, points: data.botch ? null : earnPoint(game, bearer) };
}

export interface SeizedOpportunity {
  bearer: Character;
  was: Asset;
  now: Asset | null;
  points: number | null;
  /** For the GM's further hitches of that roll. */
  rest?: Offer;
}

export function seizeOpportunity(
  game: Game,
  { characterId, data }: Offer<{ hitches: number }>,
  name: string,
): SeizedOpportunity {
  const bearer = game.characters.get(characterId);
  const was = oneOf(
    complicationsOn(game, bearer),
    name,
    "complication",
    "That complication is gone.",
  );
  requirePoints(game.play, nameOf(bearer), cortexOf(bearer), 1);
  const now = stepDown(game, was);
  const hitches = data.hitches - 1;
  const rest =
    hitches > 0
      ? openOffer(game, opportunityOffer, { waitsOn: bearer, character: bearer, data: { hitches } })
      : undefined;
  return { bearer, was, now, points: payFor(game, bearer, 1).left, rest };
}

export function takeDrain(
  game: Game,
  { characterId, data }: Offer<{ effect: number }>,
): AssetInHand {
  return inflict(game, game.characters.get(characterId), { name: DRAIN, size: data.effect });
}
