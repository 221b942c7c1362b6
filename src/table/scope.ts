import type { Press } from "../cards/message/ids";
import type { DiceSource } from "../dice/source";
import { campaignAt, isGm } from "../game/campaign/places";
import type { Scope } from "../game/game";
import { Game, type Member } from "../game/game";
import { Pins } from "../game/roster/pins";
import type { Referee } from "../rules/play";
import type { Campaign } from "../rules/records/campaign";
import { refuse } from "../rules/refusal";
import type { Store } from "../store/db/store";
import { shortcutsTable } from "../store/delivery/members";
import { journalTable } from "../store/history/journal";
import { campaignIdOf, campaignsOf, NEW_CAMPAIGN } from "../store/tables/campaigns";
import { ELSEWHERE, link } from "../store/tables/links";
import { freeName } from "../text/names";
import { clean } from "../text/words";
import type { Catalogue, Command } from "./define/command";
import type { Caller, Request } from "./request";

/** One request inside its transaction. */
export interface Execution {
  scope: Scope;
  request: Request;
  /** Who reads its reply, if not the scope's member. */
  reader?: Member;
  catalogue: Catalogue;
  commands: Map<string, Command>;
  dice: DiceSource;
  /** Real time, in seconds. */
  realAt: number;
}

/**
 * A button belongs to the campaign that put it up, and all else to its channel's. Where there is
 * none, one is made; with `create` off it is only imagined, and has no rows.
 */
export function scopeOf(
  { store, rulebook }: Pick<Scope, "store" | "rulebook">,
  caller: Caller,
  { create, press }: { create: boolean; press?: Press | null },
): Scope {
  const guildId =
    caller.guildId ??
    refuse(
      "Campaigns live in servers, so I can't play in a direct message. Use me in a server's channel.",
    );
  const campaign =
    (press && campaignsOf(store, guildId).find(campaignBehind(store, press))) ??
    campaignAt({ store, guildId }, caller.channelIds) ??
    (create ? firstCampaign(store, guildId) : { ...NEW_CAMPAIGN, id: 0 });
  const { id, name } = caller.member;
  const member: Member = {
    id,
    name: clean(name) || "Someone",
    isGm: isGm(campaign, caller.member),
  };
  return {
    store,
    rulebook,
    guildId,
    campaign,
    channelId: caller.channelIds[0],
    member,
    channels: caller.channels,
    placesOf: (channelId) =>
      channelId === caller.channelIds[0]
        ? caller.channelIds
        : (caller.placesOf(channelId) ?? [channelId]),
  };
}

function campaignBehind(store: Store, press: Press): number | null {
  if (press.kind === "shortcut") return press.campaignId;
  return press.kind === "stored"
    ? campaignIdOf(store, shortcutsTable, press.shortcutId)
    : campaignIdOf(store, journalTable, press.entryId);
}

function firstCampaign(store: Store, guildId: string): Campaign {
  const campaigns = campaignsOf(store, guildId);
  const taken = campaigns.where().map(({ name }) => name);
  const campaign = campaigns.add({ ...NEW_CAMPAIGN, name: freeName(NEW_CAMPAIGN.name, taken) });
  link(store, guildId, ELSEWHERE, campaign.id);
  return campaign;
}

function onlyLooking(): never {
  throw new Error("A view cannot roll, ask or forbid");
}

const NO_REFEREE: Referee = {
  roll: onlyLooking,
  ask: onlyLooking,
  isAnswered: () => false,
  revise: onlyLooking,
  forbid: onlyLooking,
};

/** A game with no dice and no questions, such as for looking things up outside any action. */
export function viewOf(scope: Scope, entryId = 0): Game {
  const run = { entryId, actorId: null, referee: NO_REFEREE, pins: new Pins(), resumes: false };
  return new Game(scope, run);
}
