import type { Bonus } from "../rules/bonuses";
import { bonusesSlot, bonusKey } from "../rules/bonuses";
import type { Character } from "../rules/character";
import { LIMITS, refuseAbove } from "../rules/limits";
import { spellingsSlot, withRatings } from "../rules/ratings";
import type { Details, Slot } from "../rules/slot";
import type { KnownSpell } from "../rules/spells";
import { spellsSlot } from "../rules/spells";
import type { StatLine } from "../rules/stat-line";
import type { TraditionChoice } from "../rules/tradition";
import { chosenTradition, traditionSlot } from "../rules/tradition";
import type { Weapon } from "../rules/weapons";
import { weaponsSlot } from "../rules/weapons";
import { fold } from "../rules/words";
import { rewriteSheet } from "./characters";
import type { Game } from "./game";

/** Changes by hand to the lists on a sheet. */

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
  character: Character,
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

/** A skill that is taken off takes its specializations with it. */
export function applyStatLine(game: Game, { id }: Character, line: StatLine): Character {
  const character = game.characters.get(id);
  const ratings = withRatings(character.ratings, line.ratings);
  const isOrphaned = (bonus: Bonus) => bonus.specialization && line.ratings.get(bonus.on) === null;
  const details = {
    ...relisted(character, BONUSES, line.specializations, isOrphaned),
    ...respelled(character, ratings, line.spellings),
  };
  return rewriteSheet(game, character, { ratings, details });
}

export function setTradition(game: Game, character: Character, choice: TraditionChoice): Character {
  if ([choice.tradition, choice.drain, choice.spirits].every((part) => part === undefined))
    return character;
  const { tradition, own } = chosenTradition(character, choice);
  return rewriteSheet(game, character, { tradition, details: traditionSlot.holding(own) });
}
