import { gmsText } from "../../src/cards/campaign/settings";
import type { Card } from "../../src/cards/card";
import { bold, channel, code } from "../../src/cards/markup";
import {
  campaignsIn,
  campaignsKnownTo,
  deleteCampaign,
  EVERYWHERE_ELSE,
  foundCampaign,
  linkPlace,
  type Places,
  placesOf,
  unlinkPlace,
} from "../../src/game/campaign/places";
import type { Game } from "../../src/game/game";
import { EDITION_NAMES } from "../../src/rules/edition";
import { clickable, refuse } from "../../src/rules/refusal";
import { command } from "../../src/table/define/command";
import {
  flag,
  mention,
  optional,
  orElse,
  shortText,
  suggesting,
} from "../../src/table/define/option";
import type { Caller } from "../../src/table/request";
import { pick } from "../../src/text/names";
import { listOf } from "../../src/text/words";
import { editionOption } from "../edition-option";

const where = optional(
  mention("channel", "A category, channel, forum or thread; by default, here"),
);

const campaignName = suggesting(shortText("The campaign to play there"), (game) =>
  game.member.isGm ? campaignsIn(game).map(({ name }) => name) : [],
);

function placeNamed(caller: Caller, channelId: string | undefined): Places {
  if (channelId === undefined || channelId === caller.channelIds[0]) return caller.channelIds;
  return (
    caller.placesOf(channelId) ??
    refuse("I can't see that channel or thread. Use this command inside it instead.")
  );
}

function placeText(id: string): string {
  return id === EVERYWHERE_ELSE[0] ? "every channel with no link of its own" : channel(id);
}

function linksCard(game: Game, caller: Caller): Card {
  return {
    title: `The campaign here is ${game.campaign.name}`,
    tone: "plain",
    private: true,
    lines: campaignsKnownTo(game, caller.member).map((campaign) => {
      const places = placesOf(game, campaign).map(placeText);
      return `${bold(campaign.name)} ${places.length > 0 ? listOf(places) : "is linked nowhere"}`;
    }),
    notes: [
      "A thread follows its channel, and a channel its category, unless it has its own link.",
    ],
  };
}

export const create = command({
  name: "create",
  description: "Start another campaign on this server, played in this channel",
  options: {
    name: shortText("What the campaign is called"),
    edition: orElse("sr3", editionOption("The rules that new sheets use")),
    channel: where,
  },
  run({ game, caller }, { channel: channelId, ...fields }) {
    const place = placeNamed(caller, channelId);
    const campaign = foundCampaign(game, caller.member, place, fields);
    return {
      title: `${campaign.name} begins`,
      tone: "good",
      lines: [
        `${EDITION_NAMES[campaign.edition]}, played in ${placeText(place[0])}.`,
        `GM: ${gmsText(campaign)}`,
      ],
      notes: [
        `Every other campaign is as it was. ${code("/campaign link")} moves channels between them.`,
      ],
    };
  },
});

export const link = command({
  name: "link",
  description:
    "Show where each campaign is played, or give one a category, channel, forum or thread",
  options: {
    name: optional(campaignName),
    channel: where,
    everywhere: flag("Link every channel that has no link of its own"),
    remove: flag("Take the link off, so that it follows its parent again"),
  },
  run({ game, caller }, { name, channel: channelId, everywhere, remove }) {
    if (!name && !channelId && !everywhere && !remove) return linksCard(game, caller);
    if (channelId && everywhere) refuse("Give channel: or everywhere:, not both.");
    const place = everywhere ? EVERYWHERE_ELSE : placeNamed(caller, channelId);
    if (remove) {
      const next = unlinkPlace(game, caller.member, place);
      const lines = [next && `${placeText(place[0])} now belongs to ${bold(next.name)}.`];
      return { title: "The link is removed", tone: "plain", lines };
    }
    const known = campaignsKnownTo(game, caller.member);
    const to = name && pick(known, name, { label: (one) => one.name, noun: "campaign" });
    linkPlace(game, caller.member, place, to || game.campaign);
    return {
      title: `${game.campaign.name} has a new place`,
      tone: "plain",
      lines: [`It is now played in ${placeText(place[0])}.`],
    };
  },
});

export const remove = command({
  name: "delete",
  description: "Erase this campaign for good, after a confirmation",
  gmOnly: true,
  secret: true,
  options: {},
  run({ game }) {
    const { name } = game.campaign;
    game.play.ask({
      name: "delete the campaign",
      title: `Delete ${name}?`,
      prompt: `Its characters, spirits, clock and whole log are erased, and ${clickable("/undo")} cannot bring them back. To keep a copy, use ${clickable("/campaign export")} first.`,
      buttons: [{ label: "Delete for good", answer: true }],
    });
    deleteCampaign(game);
    return { title: `${name} is deleted`, tone: "grim" };
  },
});
