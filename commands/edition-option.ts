import type { Edition, ShadowrunFamily } from "../src/rules/edition";
import { shadowrunFamilyOf } from "../src/rules/edition";
import type { Option } from "../src/table/define/option";
import { choice, parsed } from "../src/table/define/option";

const WITH_SR2 = ["sr1", "sr2", "sr3", "sr5", "cortex"] as const;

/** SR2 is played by SR3's rules. */
export function editionOption(description: string): Option<Edition> {
  return parsed(choice(description, WITH_SR2), (said) => (said === "sr2" ? "sr3" : said));
}

/** Does what a command does in this edition. Each family that rolls d6 must say what that is. */
export function byFamily<Result>(
  edition: Edition,
  ways: Record<ShadowrunFamily, () => Result>,
): Result {
  return ways[shadowrunFamilyOf(edition)]();
}
