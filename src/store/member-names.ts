import type { Store } from "./store";

export function lastNameOf(store: Store, campaignId: number, memberId: string): string | undefined {
  return store
    .sql(
      "SELECT member_name FROM journal WHERE campaign_id = ? AND member_id = ? ORDER BY id DESC LIMIT 1",
    )
    .pluck()
    .get(campaignId, memberId) as string | undefined;
}
