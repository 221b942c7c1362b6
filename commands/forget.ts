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
    if (
      !(await table.unattended(guildId, memberId, {
        name: "privacy delete",
        options: { confirm: true },
      }))
    )
      refuse(`They could not be erased from server ${guildId}. Run this again to go on.`);
  }
  return guildIds.length;
}
