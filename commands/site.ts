import { code } from "../src/cards/markup";
import { paged } from "../src/cards/pages";
import { atSiteCard, siteCard, siteLine } from "../src/cards/site";
import {
  deleteSite,
  findSite,
  listedSites,
  readingAt,
  setScene,
  setSite,
  siteAt,
  siteOf,
} from "../src/game/sites";
import { refuse } from "../src/rules/refusal";
import { nameOf } from "../src/rules/secrets";
import { count } from "../src/rules/words";
import { command, type Group } from "../src/table/command";
import { type Option, optional, parsed, shortText, suggesting, yesOrNo } from "../src/table/option";
import { page, rating } from "./options";

const PAGE_SIZE = 20;

export function siteName(description: string): Option<string> {
  return suggesting(shortText(description), (game) => listedSites(game).map(({ label }) => label));
}

const knownSite = parsed(siteName("Which site"), (typed, game) => findSite(game, typed));

const set = command({
  name: "set",
  description: "Record a site's usual background count, to which Shockwaves add",
  gmOnly: true,
  options: {
    name: siteName("The site's name"),
    background: rating("Its background count when no Shockwave lingers"),
    hidden: optional(yesOrNo("Whether to keep it from the players")),
  },
  run: ({ game }, { name, background, hidden }) =>
    siteCard(readingAt(game, setSite(game, name, background, hidden)), game.now),
});

const here = command({
  name: "here",
  description: "Set this channel's scene at a site, whose background count then hinders magic",
  gmOnly: true,
  options: { name: knownSite },
  run({ game }, { name: site }) {
    setScene(game, site);
    return atSiteCard(readingAt(game, site), game.campaign.edition);
  },
});

const leave = command({
  name: "leave",
  description: "Take this channel's scene away from its site",
  gmOnly: true,
  options: {},
  run({ game }) {
    const site = game.involve(
      siteAt(game, game.channelId) ??
        refuse("This channel is at no site. /site here puts it at one."),
    );
    setScene(game, undefined);
    return { title: `The scene leaves ${nameOf(site)}`, tone: "plain" };
  },
});

const show = command({
  name: "show",
  description: "A site's background count now, and how it will fade",
  options: { name: knownSite },
  run: ({ game }, { name }) => siteCard(readingAt(game, name), game.now),
});

const list = command({
  name: "list",
  description: "Every site in the campaign",
  options: { page },
  run({ game }, { page }) {
    const all = listedSites(game).map((site) => readingAt(game, siteOf(game, site)));
    const { items, ...paging } = paged(all, PAGE_SIZE, page, { command: "site list", options: {} });
    return {
      ...paging,
      title: `The campaign has ${all.length > 0 ? count(all.length, "site") : "no sites"}`,
      tone: "plain",
      private: all.some(({ hidden, site }) => hidden || game.sight.isConfined("siteId", site.id)),
      lines:
        all.length > 0 ? items.map(siteLine) : [`The GM records one with ${code("/site set")}.`],
    };
  },
});

const remove = command({
  name: "delete",
  description: "Stop tracking a site",
  gmOnly: true,
  options: { name: knownSite },
  run({ game }, { name: site }) {
    deleteSite(game, site);
    return { title: `${nameOf(site)} is no longer tracked`, tone: "plain" };
  },
});

export const site: Group = {
  name: "site",
  description: "Places, and their background count",
  subcommands: [set, here, leave, show, list, remove],
};
