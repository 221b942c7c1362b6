/** The closed lists that both a subject and its table in the store go by. */

export const ASSET_KINDS = ["asset", "complication"] as const;
export const SPANS = ["scene", "session", "campaign"] as const;
export const TARGET_KINDS = ["bystander", "spirit", "spell", "ward", "focus"] as const;
