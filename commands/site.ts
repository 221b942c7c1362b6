import type { Card } from "../src/cards/card";
import { code } from "../src/cards/markup";
import { paged } from "../src/cards/message/pages";
import { atSiteCard, siteCard, siteLine } from "../src/cards/site";
import type { Game } from "../src/game/game";
import {
  acclimate,
  acclimatedTo,
  deleteSite,
  findSite,
  listedSites,
  ownSiteOf,
  readingAt,
  setScene,
  setSite,
  siteAt,
  siteOf,
} from "../src/game/sites";
import type { Site } from "../src/rules/records/site";
import { clickable, refuse } from "../src/rules/refusal";
import { nameOf } from "../src/rules/secrets";
import { command, type Group } from "../src/table/define/command";
import {
  type Option,
  optional,
  orElse,
  parsed,
  shortText,
  suggesting,
  yesOrNo,
} from "../src/table/define/option";
import { someOf } from "../src/text/names";
import { count } from "../src/text/words";
import { several } from "./combat/options";
import { page, rating } from "./options";

const PAGE_SIZE = 20;

export function siteName(description: string): Option<string> {
  return suggesting(shortText(description), (game) => listedSites(game).map(({ label }) => label));
}

const knownSite = parsed(siteName("Which site"), (typed, game) => findSite(game, typed));

function siteShown(game: Game, site: Site): Card {
  return siteCard(readingAt(game, site), game.now, acclimatedTo(game, site));
}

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
    siteShown(game, setSite(game, name, background, hidden)),
});

const here = command({
  name: "here",
  description: "Set this channel's scene at a site, whose background count then hinders magic",
  gmOnly: true,
  options: { name: knownSite },
  run({ game }, { name: site }) {
    setScene(game, site);
    const played = game.characters.where({ hidden: false }).map(({ edition }) => edition);
    return atSiteCard(readingAt(game, site), played.length > 0 ? played : [game.campaign.edition]);
  },
});

const leave = command({
  name: "leave",
  description: "Take this channel's scene away from its site",
  gmOnly: true,
  options: {},
  run({ game }) {
    const site = game.involve(
      ownSiteOf(game, game.channelId) ??
        refuse(
          siteAt(game, game.channelId)
            ? `This thread follows its channel's site. Use ${clickable("/site leave")} there, or give the thread its own with ${clickable("/site here")}.`
            : `This channel is at no site. ${clickable("/site here")} puts it at one.`,
        ),
    );
    setScene(game, undefined);
    return { title: `The scene leaves ${nameOf(site)}`, tone: "plain" };
  },
});

const acclimateCommand = command({
  name: "acclimate",
  description: "SR5: say who is used to a site, and so ignores its background count",
  gmOnly: true,
  options: {
    name: knownSite,
    who: orElse([], several("All who are acclimated to it; nobody if left out")),
  },
  run({ game }, { name: site, who }) {
    acclimate(game, site, [...who]);
    return {
      title: `${someOf(who.map(nameOf)) || "Nobody"} ${who.length > 1 ? "are" : "is"} acclimated to ${nameOf(site)}`,
      tone: "plain",
    };
  },
});

const show = command({
  name: "show",
  description: "A site's background count now, and how it will fade",
  options: { name: knownSite },
  run: ({ game }, { name }) => siteShown(game, name),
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
  subcommands: [set, here, leave, acclimateCommand, show, list, remove],
};
