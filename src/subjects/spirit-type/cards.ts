import type { Card } from "../../cards/card";
import { code } from "../../cards/markup";
import type { OwnType } from "../../rules/magic/own-types";
import { TYPES_OF_KIND } from "../../rules/magic/own-types";
import type { SpiritKind } from "../../rules/magic/spirit";
import { clickable } from "../../rules/refusal";
import { ratingLabel } from "../../rules/sheet/ratings";
import { count, listOf, signed } from "../../text/words";
import type { DescribedType } from "./actions";

const SUMMONINGS = {
  elemental: "/summon elemental",
  nature: "/summon nature",
  spirit: "/summon spirit",
};

/** The commands that summon this usual type. */
export function summonedBy(base: string): string {
  const commands = Object.entries(SUMMONINGS).filter(([kind]) =>
    TYPES_OF_KIND[kind as SpiritKind]?.includes(base),
  );
  return listOf(
    commands.map(([, command]) => clickable(command)),
    "or",
  );
}

/** How a type differs from the usual one that it is like. */
export function differences({ offsets, powers, lacks }: OwnType): string[] {
  const ratings = Object.entries(offsets).map(
    ([rating, offset]) => `${ratingLabel(rating)} is Force${offset ? ` ${signed(offset)}` : ""}`,
  );
  return [
    ratings.length > 0 && `${listOf(ratings)}.`,
    powers.length > 0 && `It also has ${listOf(powers)}.`,
    lacks.length > 0 && `It lacks ${listOf(lacks)}.`,
  ].filter((line) => line !== false);
}

export function typeCard({ own, isNew, unplayed, spirits }: DescribedType): Card {
  const { name, base } = own;
  // The number of hidden spirits is a secret.
  const changed = spirits.filter(({ hidden }) => !hidden).length;
  return {
    title: isNew
      ? `The table has a new type of spirit: ${name}`
      : `The spirit type ${name} is saved`,
    tone: "good",
    lines: [
      `It is like ${base}, and is summoned under its own name with ${summonedBy(base)}.`,
      ...differences(own),
      unplayed.length > 0 && `I have no rule for ${listOf(unplayed)}, so the GM plays that.`,
      changed > 0 && `This changes ${count(changed, "spirit")} on the roster.`,
    ],
    notes: [
      TYPES_OF_KIND.spirit?.includes(base) &&
        `To make it one of an SR5 tradition's five types, use ${code("/character edit spirits:")}`,
    ],
  };
}

export function removedTypeCard(name: string): Card {
  return {
    title: `The spirit type ${name} is removed`,
    tone: "plain",
    lines: ["No more of them can be summoned. Any that are on the roster keep their numbers."],
  };
}
