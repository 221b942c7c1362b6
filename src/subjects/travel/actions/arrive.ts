/** Writes a journey into this campaign. The campaign that it comes from is only read. */

import { chosenPowersSlot } from "../../../editions/sr5/rules/powers";
import { isBound } from "../../../editions/sr5/rules/spirit";
import { sr5Slot } from "../../../editions/sr5/state";
import { disrupt } from "../../../game/conjuring/disruption";
import { settle } from "../../../game/events";
import type { Game } from "../../../game/game";
import { createCharacter, rewriteSheet } from "../../../game/roster/characters";
import { ownTypeNamed, retype, saveOwnType } from "../../../game/roster/spirit-types";
import { addSpirit, fitWounds, removeSpirit, setExpiry } from "../../../game/roster/spirits";
import { setDetailsOf } from "../../../game/roster/who";
import { ownTypeSlot, TYPES_OF_KIND } from "../../../rules/magic/own-types";
import { planeSlot } from "../../../rules/magic/planes";
import type { Spirit } from "../../../rules/magic/spirit";
import type { Details } from "../../../rules/records/fields";
import type { Character } from "../../../rules/sheet/character";
import { ceilingsSlot, deathSlot } from "../../../rules/sheet/character";
import { readinessSlot } from "../../combat/actions/surprise";
import { careSlot } from "../../healing/state";
import { fileKeySlot } from "../../import/state";
import { magicWoundsSlot } from "../../power/actions/regeneration";
import { watcherSlot } from "../../watcher/state";
import { journeySlot, originOf } from "../state";
import type { Journey, Passenger } from "./plan";

/** What has befallen a character in one campaign. The rest of their details are their sheet's, and travel. */
const LOCAL = [
  ceilingsSlot,
  deathSlot,
  planeSlot,
  careSlot,
  readinessSlot,
  magicWoundsSlot,
  journeySlot,
].map(({ key }) => key);

/** What a spirit is, apart from what it is doing. */
const OF_THE_SPIRIT = [ownTypeSlot, chosenPowersSlot, watcherSlot, fileKeySlot];

/** Lists the keys of the details that travel, on any of these sheets. */
export function travellingKeys(...sheets: (Character | undefined)[]): { key: string }[] {
  const keys = new Set(sheets.flatMap((sheet) => Object.keys(sheet?.details ?? {})));
  return [...keys].filter((key) => !LOCAL.includes(key)).map((key) => ({ key }));
}

function detailsIn({ details }: { details: Details }, slots: { key: string }[]): Details {
  return Object.fromEntries(slots.map(({ key }) => [key, details[key]]));
}

export interface Arrival {
  character: Character;
  spirits: Spirit[];
}

export function arrive(game: Game, journey: Journey, newName: string | undefined): Arrival {
  const { sheet, here, passengers, departed, newTypes } = journey;
  const { edition, tradition, totem, totemBonuses, ratings, foci, rerolls } = sheet;
  const fields = { edition, totem, totemBonuses, foci, rerolls };
  // A detail that only the old sheet has is here as undefined, which clears it.
  const details = detailsIn(sheet, travellingKeys(sheet, here));
  const brought = passengers.map(({ spirit }) => originOf(spirit));
  const written = {
    ratings,
    tradition,
    details: { ...details, ...journeySlot.holding({ origin: originOf(sheet), brought }) },
  };
  const character = here
    ? rewriteSheet(game, game.characters.update(here.id, fields), written)
    : createCharacter(game, { ...fields, ...written, name: newName ?? sheet.name });
  for (const type of newTypes) saveOwnType(game, type);
  for (const spirit of departed) removeSpirit(game, spirit, "departed");
  const spirits = passengers.map((passenger) => land(game, character, passenger, sheet));
  settle(game);
  return { character: game.characters.get(character.id), spirits };
}

function land(
  game: Game,
  master: Character,
  { spirit, here, expiresAt, disruptedUntil }: Passenger,
  sheet: Character,
): Spirit {
  const { name, kind, type, force, services } = spirit;
  const details = {
    ...detailsIn(spirit, OF_THE_SPIRIT),
    ...(kind === "spirit" && sr5Slot.holding({ bound: isBound(spirit), edgeSpent: 0 })),
    ...journeySlot.holding({ origin: originOf(spirit), brought: [] }),
  };
  const numbers = {
    type,
    force,
    services,
    forceLost: here ? Math.min(here.forceLost, force - 1) : 0,
  };
  const summonerId = spirit.summonerId === sheet.id ? master.id : null;
  const landed = here
    ? setExpiry(
        game,
        fitWounds(game, setDetailsOf(game, game.spirits.update(here.id, numbers), details)),
        expiresAt,
      )
    : addSpirit(game, master, { name, kind, ...numbers, summonerId, expiresAt, details });
  if (disruptedUntil !== null) disrupt(game, landed, disruptedUntil);
  // This campaign's description of a type holds for all of that type that are in it.
  const own = ownTypeNamed(game, ownTypeSlot.of(landed)?.name ?? "");
  if (own && TYPES_OF_KIND[kind]?.includes(own.base)) retype(game, landed, { type: own.base, own });
  return game.spirits.get(landed.id);
}
