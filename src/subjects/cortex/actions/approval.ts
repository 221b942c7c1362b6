import { z } from "zod";
import type { Game } from "../../../game/game";
import { type OfferKind, openOffer } from "../../../game/offers";
import type { Judge } from "../../../rules/play";
import { freeText } from "../../../rules/records/fields";
import type { Offer } from "../../../rules/records/offer";
import { Refusal } from "../../../rules/refusal";
import { nameOf } from "../../../rules/secrets";
import type { Character } from "../../../rules/sheet/character";
import { type CortexRequest, granted, requestSchema } from "../rules/request";
import { cortexOf } from "../rules/sheet";
import type { CortexSheet } from "../state";
import { saveSheet } from "./sheet";

export interface Approval {
  request: CortexRequest;
  /** The rules that the GM has set aside for it already. */
  waived: string[];
}

export const approvalOffer: OfferKind<Approval> = {
  name: "cortex approval",
  data: z.object({ request: requestSchema, waived: z.array(freeText) }),
};

export interface Petition {
  request: CortexRequest;
  character: Character;
  /** The sheet with the request granted. */
  after: CortexSheet;
  /** Present while it waits for the GM. */
  offer?: Offer<Approval>;
}

function sheetAfter(
  character: Character,
  request: CortexRequest,
  forbid: Judge["forbid"],
): CortexSheet {
  return granted({ forbid }, nameOf(character), cortexOf(character), request);
}

/** Puts a request to the GM, whose own are granted at once. */
export function petition(game: Game, character: Character, request: CortexRequest): Petition {
  const waived: string[] = [];
  const after = sheetAfter(character, request, (rule, reason) => {
    game.play.forbid(rule, reason);
    waived.push(rule);
  });
  if (game.member.isGm) return { request, character: saveSheet(game, character, after), after };
  const data = { request, waived };
  const offer = openOffer(game, approvalOffer, { waitsOn: "gm", character, data });
  return { request, character, after, offer };
}

/** Grants a request on the sheet as it stands now. */
export function approve(game: Game, { characterId, data }: Offer<Approval>): Petition {
  const { request, waived } = data;
  const character = game.characters.get(characterId);
  const after = sheetAfter(character, request, (rule, reason) => {
    if (!waived.includes(rule)) game.play.forbid(rule, reason);
  });
  return { request, character: saveSheet(game, character, after), after };
}

/** Whether not even the GM could grant it any more, as when it was asked twice and granted once. */
export function isMoot(game: Game, { characterId, data }: Offer<Approval>): boolean {
  const character = game.characters.get(characterId);
  try {
    sheetAfter(character, data.request, () => {});
    return false;
  } catch (error) {
    if (error instanceof Refusal) return true;
    throw error;
  }
}
