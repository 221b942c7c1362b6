/** What a journey would bring and change, worked out before anything is written. */

import { isDeepStrictEqual } from "node:util";
import { campaignsIn } from "../../../game/campaign/places";
import type { Game } from "../../../game/game";
import { listed } from "../../../game/roster/lookup";
import { ownTypeNamed, ownTypes } from "../../../game/roster/spirit-types";
import { timeOf } from "../../../game/time/clocks";
import { LIMITS, refuseAbove } from "../../../rules/limits";
import type { OwnType } from "../../../rules/magic/own-types";
import { ownTypeSlot } from "../../../rules/magic/own-types";
import type { Spirit, SpiritKind } from "../../../rules/magic/spirit";
import { isFree } from "../../../rules/magic/spirit";
import type { Campaign } from "../../../rules/records/campaign";
import type { Character } from "../../../rules/sheet/character";
import { spiritTypesOf } from "../../../rules/sheet/tradition";
import { nextSunriseOrSunset } from "../../../text/time";
import { orderEffect } from "../../service/actions/orders";
import { counterpartOf, journeySlot, originOf } from "../state";

export interface ForeignSheet {
  label: string;
  campaign: Campaign;
  sheet: Character;
}

/** The member's own characters in the server's other campaigns. */
export function sheetsElsewhere(game: Game): ForeignSheet[] {
  return campaignsIn(game)
    .filter(({ id }) => id !== game.campaign.id)
    .flatMap((campaign) =>
      game
        .with({ campaign })
        .characters.where({ ownerId: game.member.id, hidden: false })
        .map((sheet) => ({ label: `${sheet.name} (${campaign.name})`, campaign, sheet })),
    );
}

/** A Ghost has its dead and a Parasite its host, which stay behind. */
const TRAVELS: Record<SpiritKind, boolean> = {
  spirit: true,
  elemental: true,
  nature: true,
  watcher: true,
  advisor: true,
  individual: true,
  ghost: false,
  parasite: false,
};

/** A free spirit has a life and a formula of its own in its campaign. */
function canTravel(spirit: Spirit): boolean {
  return TRAVELS[spirit.kind] && !isFree(spirit);
}

export interface Passenger {
  spirit: Spirit;
  /** The same spirit, if it is here already. */
  here: Spirit | undefined;
  /** When its term ends and its disruption is over, by this campaign's clock. */
  expiresAt: number | null;
  disruptedUntil: number | null;
}

export interface Journey extends ForeignSheet {
  /** The same character, if they are here already. */
  here: Character | undefined;
  passengers: Passenger[];
  /** These serve the character in the other campaign, and cannot leave it. */
  stayBehind: Spirit[];
  /** These travelled with the character once, and serve them no more. */
  departed: Spirit[];
  /** The other campaign's own types that this one lacks. */
  newTypes: OwnType[];
  /** The names of those that this campaign describes in its own way. */
  rivalTypes: string[];
}

/** Those that the member knows of, and that are no secret. */
function openServants(game: Game, { id }: Character): Spirit[] {
  return listed(game, game.spirits, { masterId: id, hidden: false }).map((item) =>
    game.spirits.get(item.id),
  );
}

/** With `isSecond`, the character comes as a new one even if they are here already. */
export function planJourney(game: Game, from: ForeignSheet, isSecond: boolean): Journey {
  const there = game.with({ campaign: from.campaign });
  const own = game.characters.where({ ownerId: game.member.id, hidden: false });
  const here = isSecond ? undefined : counterpartOf(from.sheet, own);
  const servants = openServants(there, from.sheet);
  // One that has given its last service leaves when that is done.
  const coming = servants.filter(
    (spirit) =>
      canTravel(spirit) &&
      (spirit.services !== 0 ||
        there.effects.count({ sourceSpiritId: spirit.id, kind: orderEffect.name }) === 0),
  );
  refuseAbove(LIMITS.spiritsAtOnce, coming.length, "The number of spirits that travel");

  const unmatched = new Set(here ? openServants(game, here).filter(canTravel) : []);
  const passengers = coming.map((spirit) => {
    const match = counterpartOf(
      spirit,
      [...unmatched].filter(({ kind }) => kind === spirit.kind),
    );
    if (match) unmatched.delete(match);
    return { spirit, here: match, ...termsHere(game, there, spirit) };
  });
  const travelled = [from.sheet, here].flatMap(
    (sheet) => (sheet && journeySlot.of(sheet)?.brought) ?? [],
  );

  const types = typesNeeded(there, from.sheet, coming);
  const rivals = types.filter((type) => ownTypeNamed(game, type.name));
  return {
    ...from,
    here,
    passengers,
    stayBehind: servants.filter((spirit) => !canTravel(spirit)),
    departed: [...unmatched].filter((spirit) => travelled.includes(originOf(spirit))),
    newTypes: types.filter((type) => !rivals.includes(type)),
    rivalTypes: rivals
      .filter((type) => !isDeepStrictEqual(type, ownTypeNamed(game, type.name)))
      .map(({ name }) => name),
  };
}

/** The two clocks have nothing in common, so it keeps the time that it had left. */
function termsHere(
  game: Game,
  there: Game,
  spirit: Spirit,
): Pick<Passenger, "expiresAt" | "disruptedUntil"> {
  const moved = (moment: number | null) =>
    moment === null ? null : game.now + Math.max(1, moment - timeOf(there, spirit));
  const isSunlit =
    spirit.expiresAt === nextSunriseOrSunset(timeOf(there, spirit), there.campaign) &&
    there.play.rulesOf(spirit).leavesWithSun?.(spirit);
  return {
    expiresAt: isSunlit ? nextSunriseOrSunset(game.now, game.campaign) : moved(spirit.expiresAt),
    disruptedUntil: moved(spirit.disruptedUntil),
  };
}

function typesNeeded(there: Game, sheet: Character, spirits: Spirit[]): OwnType[] {
  const names = [
    ...(spiritTypesOf(sheet) ?? []),
    ...spirits.map((spirit) => ownTypeSlot.of(spirit)?.name),
  ];
  return ownTypes(there).filter(({ name }) => names.includes(name));
}
