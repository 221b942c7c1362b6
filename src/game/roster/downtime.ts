import { TRACKS, UNHURT } from "../../rules/harm/wounds";
import { planeSlot } from "../../rules/magic/planes";
import type { Campaign } from "../../rules/records/campaign";
import type { Character } from "../../rules/sheet/character";
import { ceilingsSlot, deathSlot } from "../../rules/sheet/character";
import { heal, setSpiritWounds } from "../beings/health";
import { campaignsIn } from "../campaign/places";
import { settle } from "../events";
import type { Game } from "../game";
import { createCharacter } from "./characters";

/** What happens between runs. */

/** Clears a character's wounds and their spirits', and refills their luck. Each subject then ends what it had left running. */
function recuperate(game: Game, { id }: Character): void {
  for (const track of TRACKS) heal(game, game.characters.get(id), track, Number.POSITIVE_INFINITY);
  for (const spirit of game.spirits.where({ masterId: id, hidden: false }))
    if (spirit.disruptedUntil === null && spirit.stun + spirit.physical > 0)
      setSpiritWounds(game, spirit, UNHURT);
  game.happened({ kind: "recuperated", character: game.characters.update(id, { luckSpent: 0 }) });
}

/** Every living character that has a player, whichever clock they are on. */
export function restParty(game: Game): Character[] {
  game.spansClocks = true;
  const party = game.characters
    .where({ diedAt: null, hidden: false })
    .filter(({ ownerId }) => ownerId !== null);
  for (const character of party) recuperate(game, character);
  return party;
}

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

/** A sheet as it would begin a run: alive, unhurt and with no spirits. */
export function copySheet(
  game: Game,
  { id: _, tag: __, ...sheet }: Character,
  name = sheet.name,
): Character {
  const details = {
    ...sheet.details,
    ...ceilingsSlot.holding(undefined),
    ...deathSlot.holding(undefined),
    ...planeSlot.holding(undefined),
  };
  const copy = createCharacter(game, {
    ...sheet,
    ...UNHURT,
    name,
    details,
    channelId: game.channelId,
    lost: {},
    diedAt: null,
  });
  recuperate(game, copy);
  settle(game);
  return copy;
}
