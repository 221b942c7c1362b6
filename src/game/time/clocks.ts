import { LIMITS } from "../../rules/limits";
import { isSpirit } from "../../rules/play";
import { clickable, refuse } from "../../rules/refusal";
import { canSee } from "../../rules/secrets";
import { clocksTable } from "../../store/tables/channels";
import { momentText } from "../../text/time";
import type { Game } from "../game";
import type { Nameable } from "../roster/pins";

/** Which clock a channel, and whoever is in it, goes by. A channel of null stands for the campaign's own clock. */

type Timekeeper = Pick<Game, "rows" | "campaign">;

/** A campaign has few, so one read of them all serves a whole action. */
export function ownClocks(game: Timekeeper) {
  return game.rows(clocksTable).where();
}

export function ownClock(game: Timekeeper, channelId: string | null) {
  return ownClocks(game).find((clock) => clock.channelId === channelId);
}

export function timeIn(game: Timekeeper, channelId: string | null): number {
  return ownClock(game, channelId)?.moment ?? game.campaign.clock;
}

export function shareClock(game: Game, one: string | null, other: string | null): boolean {
  return ownClock(game, one)?.id === ownClock(game, other)?.id;
}

/** Whoever decides which clock this one is on: a spirit goes by its master's. */
export function timekeeperOf(game: Game, who: Nameable): Nameable {
  return (isSpirit(who) && game.characters.find(who.masterId ?? who.sheetId)) || who;
}

export function channelOf(game: Game, who: Nameable): string {
  return timekeeperOf(game, who).channelId;
}

/** The time for someone who may be on another clock than this channel. */
export function timeOf(game: Game, who: Nameable): number {
  const channelId = channelOf(game, who);
  return game.firing || shareClock(game, channelId, game.channelId)
    ? game.now
    : timeIn(game, channelId);
}

export function setTime(game: Game, channelId: string | null, moment: number): void {
  const own = ownClock(game, channelId);
  if (own) game.rows(clocksTable).update(own.id, { moment });
  else game.changeCampaign({ clock: moment });
  game.spansClocks = true;
}

/** Gives this channel its own time, unless it has that already. */
export function splitClock(game: Game): void {
  if (ownClock(game, game.channelId)) return;
  const clocks = game.rows(clocksTable);
  if (clocks.count() >= LIMITS.clocks)
    refuse(
      `At most ${LIMITS.clocks} channels can have their own time. End one with ${clickable("/clock join")}.`,
    );
  clocks.add({ channelId: game.channelId, moment: game.now });
}

/** What a card says of this channel's time, if it has its own. */
export function ownTimeNote(game: Game): string | undefined {
  const own = ownClock(game, game.channelId);
  return own && `This channel has its own time: ${momentText(own.moment)}.`;
}

/** The other clocks that everyone who reads this channel may know of, and for the GM all of them. */
export function otherClocks(
  game: Game,
): { channelId: string | null; moment: number; hidden: boolean }[] {
  const apart = new Set(game.sight.venuesApart().map(({ channelId }) => channelId));
  return [{ channelId: null, moment: game.campaign.clock }, ...ownClocks(game)]
    .filter(({ channelId }) => !shareClock(game, channelId, game.channelId))
    .map(({ channelId, moment }) => ({
      channelId,
      moment,
      hidden: channelId !== null && apart.has(channelId),
    }))
    .filter((clock) => canSee(game.member, clock));
}
