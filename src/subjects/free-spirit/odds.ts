import { hitOdds } from "../../editions/sr5/odds";
import { atLeast } from "../../odds/chances";
import type { Spirit } from "../../rules/magic/spirit";
import type { Play } from "../../rules/play";
import type { SpiritPast } from "./rules/freedom";
import { freedomTest, HITS_TO_GO_FREE } from "./rules/freedom";

export function freedomChance(play: Play, spirit: Spirit, past: SpiritPast): number {
  return atLeast(hitOdds(play, freedomTest(play, spirit, past)).hits, HITS_TO_GO_FREE);
}
