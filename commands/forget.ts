import { randomUUID } from "node:crypto";
import { EVERYWHERE_ELSE } from "../src/game/campaign/places";
import { refuse } from "../src/rules/refusal";
import type { Table } from "../src/table/table";

/**
 * `spiritbinder forget`: the host gives `/privacy delete` for a member who no longer can, on each
 * server that knows them. Gives the number of those.
 */
export async function forget(table: Table, memberId: string): Promise<number> {
  if (!/^[1-9]\d*$/.test(memberId))
    refuse("Give the member's Discord id, which is a number: spiritbinder forget ID");
  const guildIds = table.housekeeping.guildsKnowing(memberId);
  for (const guildId of guildIds) {
    const reply = await table.handle({
      id: randomUUID(),
      token: null,
      guildId,
      channelIds: EVERYWHERE_ELSE,
      placesOf: () => null,
      member: { id: memberId, name: "", roleIds: [], managesServer: false },
      input: { kind: "command", name: "privacy delete", options: { confirm: true } },
    });
    const messages = reply.kind === "messages" ? reply.messages : [];
    if (messages[0]?.refused !== false)
      refuse(`They could not be erased from server ${guildId}. Run this again to go on.`);
    // News of their spirits is shown when its channel next uses the bot.
    for (const message of messages) {
      if (message.audience === null) table.outbox.hold(message);
      else table.outbox.delivered(message);
    }
  }
  return guildIds.length;
}
