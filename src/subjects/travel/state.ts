import { z } from "zod";
import { LIMITS } from "../../rules/limits";
import type { Spirit } from "../../rules/magic/spirit";
import { nameText, slot } from "../../rules/records/fields";
import type { Character } from "../../rules/sheet/character";
import { fold } from "../../text/words";

/** What a character or a spirit remembers of coming from another campaign, so that its namesake there is found even after a renaming. */
export const journeySlot = slot(
  "journey",
  z.object({
    /** Its name in the campaign where it began. */
    origin: nameText,
    /** The first names of the spirits that came with a character. */
    brought: z.array(nameText).max(LIMITS.spiritsAPlayer),
  }),
  undefined,
);

export function originOf(who: Character | Spirit): string {
  return journeySlot.of(who)?.origin ?? who.name;
}

/** The row among these that is the same character or spirit as the traveller. */
export function counterpartOf<Who extends Character | Spirit>(
  traveller: Who,
  rows: Who[],
): Who | undefined {
  const same = (one: string, other: string) => fold(one) === fold(other);
  const kin = rows.filter((row) => same(originOf(row), originOf(traveller)));
  const isNamesake = (row: Who) => same(row.name, traveller.name);
  return kin.find(isNamesake) ?? kin[0] ?? rows.find(isNamesake);
}
