import { Game, type Member, type Setting } from "../game/game";
import { refuse } from "../rules/refusal";
import { clean } from "../rules/words";
import { type Campaign, campaignsOf, NEW_CAMPAIGN } from "../store/campaigns";
import type { Store } from "../store/store";
import type { Visit } from "./request";

/** A member's place at one campaign's table. */
export type Seating = Pick<Setting, "store" | "guildId" | "campaign" | "channelId" | "member">;

export function isGm({ gms }: Campaign, member: Visit["member"]): boolean {
  if (gms.members.length + gms.roles.length === 0) return member.managesServer;
  return gms.members.includes(member.id) || gms.roles.some((role) => member.roleIds.includes(role));
}

/** A guild with no campaign gets one. With `create` off it is only imagined, and has no rows. */
export function seat(store: Store, visit: Visit, { create }: { create: boolean }): Seating {
  const guildId =
    visit.guildId ??
    refuse(
      "Campaigns live in servers, so I can't play in a direct message. Use me in a server's channel.",
    );
  const campaigns = campaignsOf(store, guildId);
  const campaign =
    campaigns.where()[0] ?? (create ? campaigns.add(NEW_CAMPAIGN) : { ...NEW_CAMPAIGN, id: 0 });
  const { id, name } = visit.member;
  const member: Member = { id, name: clean(name) || "Someone", isGm: isGm(campaign, visit.member) };
  return { store, guildId, campaign, channelId: visit.channelIds[0], member };
}

function onlyLooking(): never {
  throw new Error("A view cannot roll, ask or forbid");
}

/** A game for looking things up, outside any action. */
export function viewOf(seating: Seating): Game {
  const referee = { roll: onlyLooking, ask: onlyLooking, forbid: onlyLooking };
  return new Game({ ...seating, entryId: 0, actorId: null, referee });
}
