import { z } from "zod";
import { bold } from "../cards/markup";
import { shadowrunRules } from "../editions";
import { LIMITS } from "../rules/limits";
import type { Spirit } from "../rules/magic/spirit";
import { type BackgroundReading, PLACE, type Site } from "../rules/records/site";
import { clickable, refuse } from "../rules/refusal";
import { ANY_GM, canSee, EVERYONE, nameOf, type Viewer } from "../rules/secrets";
import type { Character } from "../rules/sheet/character";
import { sitesTable } from "../store/tables/roster";
import { acclimationsTable, siteChannelsTable } from "../store/tables/sites";
import { fold } from "../text/words";
import type { Game } from "./game";
import { editionOf } from "./rolls/free-roll";
import { findIn, listed, pinned, type RosterItem } from "./roster/lookup";
import { columnNaming, referenceTo, whoIs } from "./roster/who";
import { setTimer, type TimerKind, timersOf } from "./time/timers";

/** One point of background count that a Shockwave added. It lasts until its timer fires. */
export const fadeTimer: TimerKind<null> = {
  name: "background-fade",
  data: z.null(),
  coming: () => "loses a point of background count",
  fire(game, { siteId, hidden }) {
    const site = game.rows(sitesTable).get(siteId);
    const { count } = readingAt(game, site, { ...EVERYONE, isGm: hidden || site.hidden });
    game.report(site, [`The background count at ${bold(nameOf(site))} falls to ${count}.`], {
      hidden,
    });
  },
};

export function readingAt(game: Game, site: Site, viewer: Viewer = game.member): BackgroundReading {
  const points = timersOf(game, fadeTimer, { siteId: site.id }).filter((one) =>
    canSee(viewer, one),
  );
  const countAt = (at: number) => site.background + points.filter(({ dueAt }) => dueAt > at).length;
  const moments = [...new Set(points.map(({ dueAt }) => dueAt))].sort((a, b) => a - b);
  return {
    site,
    count: site.background + points.length,
    steps: moments.map((at) => ({ at, count: countAt(at) })),
    hidden: site.hidden || points.some(({ hidden }) => hidden),
  };
}

export function listedSites(game: Game): RosterItem[] {
  return listed(game, game.rows(sitesTable), { kind: "place" });
}

export function siteOf(game: Game, { id }: RosterItem): Site {
  return game.rows(sitesTable).get(id);
}

export function findSite(game: Game, typed: string): Site {
  return findIn(game, game.rows(sitesTable), typed, "site", { kind: "place" });
}

/** The site of just this name, or else a new one with no background count. */
export function siteCalled(game: Game, name: string, hidden: boolean): Site {
  const sites = game.rows(sitesTable);
  const known = pinned(game, `in sites ${name}`, () => {
    const found = listedSites(game).find(({ label }) => fold(label) === fold(name));
    return found && siteOf(game, found);
  });
  if (known) return known;
  if (sites.count({ hidden }) >= LIMITS.sites)
    refuse(
      `A campaign holds ${LIMITS.sites} sites at most. Remove one with ${clickable("/site delete")}.`,
    );
  return sites.add({ ...PLACE, name, hidden, channelId: game.channelId, background: 0 });
}

export function setSite(game: Game, name: string, background: number, hidden?: boolean): Site {
  const { id } = siteCalled(game, name, hidden ?? false);
  const site = game.involve(game.rows(sitesTable).update(id, { background, hidden }));
  if (!site.hidden) game.disclose();
  return site;
}

export function deleteSite(game: Game, { id }: Site): void {
  game.rows(sitesTable).remove({ id });
}

/** Adds a point for each of `fadeTimes`, which are seconds from now. */
export function raiseBackground(
  game: Game,
  { id }: Site,
  fadeTimes: number[],
  hidden: boolean,
): void {
  const site = game.rows(sitesTable).update(id, { channelId: game.channelId });
  for (const seconds of fadeTimes)
    setTimer(game, fadeTimer, { site, hidden, dueAt: game.now + seconds, data: null });
}

/** The site at which the GM has set the scene of this very channel or thread. */
export function ownSiteOf(game: Game, channelId: string): Site | undefined {
  // One read of them all serves the thread, its channel and its category.
  const settings = game.rows(siteChannelsTable).where();
  const setting = settings.findLast((one) => one.channelId === channelId);
  return game.rows(sitesTable).find(setting?.siteId ?? null);
}

/** A thread follows its channel, unless it has a site of its own. */
export function siteAt(game: Game, channelId: string): Site | undefined {
  for (const place of game.placesOf(channelId)) {
    const site = ownSiteOf(game, place);
    if (site) return site;
  }
  return undefined;
}

/** They take the place of those who were acclimated to it. */
export function acclimate(game: Game, { id: siteId }: Site, natives: (Character | Spirit)[]): void {
  const rows = game.rows(acclimationsTable);
  rows.remove({ siteId });
  for (const who of natives) {
    if (!shadowrunRules(editionOf(game, who)).background.allowsAcclimation)
      refuse(`Acclimation is a rule of SR5, and ${nameOf(who)} does not go by it.`);
    rows.add({ siteId, ...referenceTo(who) });
  }
}

export function acclimatedTo(game: Game, { id: siteId }: Site): (Character | Spirit)[] {
  return game
    .rows(acclimationsTable)
    .where({ siteId })
    .map((row) => whoIs(game, row));
}

/** With no site, the channel is nowhere in particular. */
export function setScene(game: Game, site: Site | undefined): void {
  const { channelId } = game;
  game.rows(siteChannelsTable).remove({ channelId });
  if (!site) return;
  game.rows(siteChannelsTable).add({ channelId, siteId: site.id });
  game.rows(sitesTable).update(site.id, { channelId });
}

/** The site where someone is, unless they are acclimated to it. */
function siteFeltBy(game: Game, who: Character | Spirit): Site | undefined {
  const site = siteAt(game, game.firing ? who.channelId : game.channelId);
  return site && game.rows(acclimationsTable).count({ siteId: site.id, ...columnNaming(who) }) === 0
    ? site
    : undefined;
}

/** The whole count where someone is, which they feel even if its cause is hidden. */
export function backgroundAround(game: Game, who: Character | Spirit): number {
  const site = siteFeltBy(game, who);
  return site ? readingAt(game, site, ANY_GM).count : 0;
}

/** Gives as much of the background count as the players know of. */
export function knownBackgroundAround(game: Game, who: Character | Spirit): number {
  const site = siteFeltBy(game, who);
  return site && !site.hidden ? readingAt(game, site, EVERYONE).count : 0;
}
