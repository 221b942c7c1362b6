import { bold, channel, facts } from "../../cards/markup";
import { campaignsIn, isGm } from "../../game/campaign/places";
import { count, listOf } from "../../text/words";
import type { Context } from "../define/command";
import { awaited, isOwedBy } from "../questions/waiting";
import { callingChannel } from "./reminders";
import { whenDue } from "./waits";

const MOST_CHANNELS = 3;

/**
 * A line for each other campaign of the server that waits on the reader. It counts only what is theirs to answer,
 * quotes none of it, and names only the channels that they can view.
 */
export function awaitedElsewhere(here: Context): string[] {
  const { caller } = here;
  return campaignsIn(here.game).flatMap((campaign) => {
    if (campaign.id === here.game.campaign.id) return [];
    const member = { ...here.game.member, isGm: isGm(campaign, caller.member) };
    const context = { ...here, game: here.game.with({ campaign, member, entryId: 0 }) };
    const owed = awaited(context).filter((item) => item.owed && isOwedBy(item, member));
    if (owed.length === 0) return [];
    const ids = [
      ...new Set(
        owed.map((item) => (member.isGm ? item.channelId : callingChannel(context.game, item))),
      ),
    ];
    const verdicts = caller.channels.canView(ids);
    const visible = ids.filter((_, at) => verdicts[at]).slice(0, MOST_CHANNELS);
    const where = visible.length > 0 ? ` in ${listOf(visible.map(channel))}` : "";
    return facts(
      `${bold(campaign.name)} waits on you for ${count(owed.length, "answer")}${where}`,
      whenDue(context, owed),
    );
  });
}
