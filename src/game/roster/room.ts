import { sum } from "../../dice/parts";
import { LIMITS } from "../../rules/limits";
import { clickable, refuse } from "../../rules/refusal";
import { figure } from "../../text/words";
import type { Game } from "../game";

/** How many characters and spirits a campaign, and one player in it, may have. */

/** The share of the roster that players may fill. The rest is kept for the GM. */
const PLAYERS_SHARE = 0.9;

const ROSTERS = {
  characters: { perPlayer: LIMITS.charactersAPlayer, remedy: clickable("/character delete") },
  spirits: { perPlayer: LIMITS.spiritsAPlayer, remedy: clickable("/spirit release") },
};

function countOf(game: Game, roster: keyof typeof ROSTERS, ownerId: string): number {
  const characters = game.characters.pluck(["id"], { ownerId });
  return roster === "characters"
    ? characters.length
    : sum(characters.map(({ id }) => game.spirits.count({ masterId: id, hidden: false })));
}

/** The hidden are counted apart from the open, so that a full roster says nothing of them. */
export function requireRosterRoom(
  game: Game,
  roster: keyof typeof ROSTERS,
  hidden: boolean,
  coming = 1,
): void {
  const { member } = game;
  const most = member.isGm ? LIMITS[roster] : LIMITS[roster] * PLAYERS_SHARE;
  if (game[roster].count({ hidden }) + coming > most) {
    const whose = member.isGm ? "A campaign holds" : "Players can fill a campaign to";
    refuse(
      `${whose} ${figure(most)} ${hidden ? "hidden " : ""}${roster} at most. Remove one with ${ROSTERS[roster].remedy}.`,
    );
  }
  requirePlayerRoom(game, roster, member.id);
}

/** The GM may give a player more. */
export function requirePlayerRoom(
  game: Game,
  roster: keyof typeof ROSTERS,
  playerId: string,
): void {
  const { perPlayer, remedy } = ROSTERS[roster];
  if (game.member.isGm || countOf(game, roster, playerId) < perPlayer) return;
  refuse(`A player has ${perPlayer} ${roster} at most in one campaign. Remove one with ${remedy}.`);
}
