import { fold } from "../../text/words";
import { LIMITS, refuseAbove } from "../limits";
import type { KnownSpell } from "../magic/spells";
import { spellsSlot } from "../magic/spells";
import type { Details, Slot } from "../records/fields";
import type { Bonus } from "./bonuses";
import { bonusesSlot, bonusKey } from "./bonuses";
import type { Character } from "./character";
import { spellingsSlot } from "./ratings";
import type { Weapon } from "./weapons";
import { weaponsSlot } from "./weapons";

/** One list: where it is kept, how its entries are told apart, and how many it holds. */
export interface SheetList<Entry> {
  slot: Slot<Entry[]>;
  key(entry: Entry): string;
  most: number;
}

const byName = ({ name }: { name: string }) => fold(name);

export const WEAPONS: SheetList<Weapon> = { slot: weaponsSlot, key: byName, most: LIMITS.weapons };
export const SPELLS: SheetList<KnownSpell> = { slot: spellsSlot, key: byName, most: LIMITS.spells };
export const BONUSES: SheetList<Bonus> = { slot: bonusesSlot, key: bonusKey, most: LIMITS.bonuses };

/** Details in which the list has lost what `drops` picks, and has `entries` in place of their namesakes. */
export function relisted<Entry>(
  character: { details: Details },
  { slot, key, most }: SheetList<Entry>,
  entries: Entry[],
  drops: (entry: Entry) => boolean = () => false,
): Details {
  const kept = slot.of(character).filter((entry) => !drops(entry));
  const all = [...new Map([...kept, ...entries].map((entry) => [key(entry), entry])).values()];
  refuseAbove(most, all.length, `The number of ${slot.key} on this sheet`);
  return slot.holding(all.length > 0 ? all : undefined);
}

/** Details that spell these names so, and still spell the others that the sheet has. */
export function respelled(character: Character, ratings: object, spellings: string[]): Details {
  const all = new Map(
    [...spellingsSlot.of(character), ...spellings].map((name) => [name.toLowerCase(), name]),
  );
  const kept = [...all].flatMap(([rating, name]) => (Object.hasOwn(ratings, rating) ? name : []));
  return spellingsSlot.holding(kept.length > 0 ? kept : undefined);
}
