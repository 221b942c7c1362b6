import type { Roll } from "../../dice/roll";
import type { Effect } from "../magic/effects";
import type { Spirit } from "../magic/spirit";
import type { Character } from "../sheet/character";
import type { Fighter } from "./combat";

/** What an action did to rows, as those who were not there are told it. */

export type Departure = "released" | "expired" | "destroyed" | "departed";

/** A row as it was and as it is. Undefined if it was not on the roster. */
export interface RowChange<Row> {
  before: Row | undefined;
  now: Row | undefined;
}

/** Everything that happened to one player's character and its spirits. */
export interface Notice {
  character: Character;
  /** Where the character last acted before it. */
  channelId: string;
  changes: RowChange<Character | Spirit>[];
  /** Their own side's dice. */
  rolls: Roll[];
}

/** All that has changed about one fighter. */
export interface FighterChange {
  who: Character | Spirit;
  own: RowChange<Character | Spirit> | undefined;
  /** Their host's sheet, or the one that a Ghost works magic on. */
  sheets: RowChange<Character | Spirit>[];
  place: RowChange<Fighter> | undefined;
  effects: EffectChange[];
}

export interface EffectChange extends RowChange<Effect> {
  source: Character | Spirit;
}
