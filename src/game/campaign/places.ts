import { LIMITS } from "../../rules/limits";
import type { Campaign } from "../../rules/records/campaign";
import { clickable, refuse } from "../../rules/refusal";
import { discardCampaign } from "../../store/privacy/erasure";
import { campaignsOf, NEW_CAMPAIGN } from "../../store/tables/campaigns";
import {
  ELSEWHERE,
  link,
  linkedCampaignId,
  placesLinkedTo,
  unlink,
} from "../../store/tables/links";
import type { Game } from "../game";
import { requireFreeCampaignName } from "./settings";

/** Which campaign is played where in a guild, and who may change that. */

type Guild = Pick<Game, "store" | "guildId">;

type NewCampaign = Pick<Campaign, "name"> & Partial<Campaign>;

/** A member as their server knows them. */
export interface GuildMember {
  id: string;
  roleIds: string[];
  managesServer: boolean;
}

/** A channel or thread, then its parent, then its category. */
export type Places = [string, ...string[]];

export const EVERYWHERE_ELSE: Places = [ELSEWHERE];

export function isGm({ gms }: Pick<Campaign, "gms">, member: GuildMember): boolean {
  if (gms.members.length + gms.roles.length === 0) return member.managesServer;
  return gms.members.includes(member.id) || gms.roles.some((role) => member.roleIds.includes(role));
}

export function campaignAt({ store, guildId }: Guild, places: Places): Campaign | undefined {
  const id = linkedCampaignId(store, guildId, [...places, ELSEWHERE]);
  return campaignsOf(store, guildId).find(id ?? null);
}

export function campaignsIn({ store, guildId }: Guild): Campaign[] {
  return campaignsOf(store, guildId).where();
}

/** The one here, and those that the member has a say over. */
export function campaignsKnownTo(game: Game, member: GuildMember): Campaign[] {
  return campaignsIn(game).filter(
    (campaign) =>
      campaign.id === game.campaign.id || member.managesServer || isGm(campaign, member),
  );
}

export function placesOf({ store }: Guild, { id }: Campaign): string[] {
  return placesLinkedTo(store, id);
}

/** So that one campaign's GM cannot take another's channels. */
export function requireSay(member: GuildMember, ...campaigns: (Campaign | undefined)[]): void {
  if (member.managesServer) return;
  const other = campaigns.find((campaign) => campaign && !isGm(campaign, member));
  if (other) refuse(`Only the GM of ${other.name}, or someone with Manage Server, can do that.`);
}

/** Makes a campaign that is played at this place, with the member among its GMs. The action moves on to it. */
export function foundCampaign(
  game: Game,
  member: GuildMember,
  place: Places,
  fields: NewCampaign,
): Campaign {
  requireSay(member, game.campaign, campaignAt(game, place));
  requireFreeCampaignName(game, fields.name);
  requireCampaignRoom(game);
  const { gms, ...settings } = { ...NEW_CAMPAIGN, ...fields };
  game.campaign = campaignsOf(game.store, game.guildId).add({
    ...settings,
    gms: gmsWith(gms, member),
  });
  link(game.store, game.guildId, place[0], game.campaign.id);
  return game.campaign;
}

export function requireCampaignRoom(game: Game): void {
  if (campaignsIn(game).length < LIMITS.campaigns) return;
  refuse(
    `A server holds ${LIMITS.campaigns} campaigns at most. Remove one with ${clickable("/campaign delete")}.`,
  );
}

export function gmsWith(gms: Campaign["gms"], member: GuildMember): Campaign["gms"] {
  return isGm({ gms }, member) ? gms : { ...gms, members: [...gms.members, member.id] };
}

/** The action moves on to that campaign. */
export function linkPlace(game: Game, member: GuildMember, place: Places, to: Campaign): void {
  requireSay(member, campaignAt(game, place), to);
  link(game.store, game.guildId, place[0], to.id);
  game.campaign = to;
}

/** Gives the campaign that the place falls back to, if there is one yet. */
export function unlinkPlace(game: Game, member: GuildMember, place: Places): Campaign | undefined {
  if (place[0] === ELSEWHERE) refuse("Link everywhere else to another campaign instead.");
  requireSay(member, campaignAt(game, place));
  if (linkedCampaignId(game.store, game.guildId, [place[0]]) === undefined)
    refuse(`That channel has no link of its own. ${clickable("/campaign link")} lists the links.`);
  unlink(game.store, game.guildId, place[0]);
  return campaignAt(game, place);
}

export function deleteCampaign(game: Game): void {
  discardCampaign(game.store, game.campaign.id);
}
