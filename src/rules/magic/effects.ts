import { z } from "zod";
import { nameText, rowId } from "../records/fields";
import type { Modifier, Selector } from "../rolls/modifiers";
import { SEARCHING } from "../rolls/topics";
import type { Character } from "../sheet/character";
import type { Spirit } from "./spirit";

/** An effect's change is to a sort of test, or with `notice` to anyone else's test to notice its target. */
const TEST_SORTS = ["all", "actions", "defense", "magic", "resistance", "drain", "notice"] as const;

export type EffectScope = (typeof TEST_SORTS)[number];

const changeSchema = z.discriminatedUnion("of", [
  z.object({ of: z.enum(["dice", "tn"]), amount: z.int(), tests: z.enum(TEST_SORTS) }),
  /** Armor is a rating too. */
  z.object({ of: z.literal("rating"), amount: z.int(), rating: nameText }),
]);
export type Change = z.infer<typeof changeSchema>;

export const effectSchema = z.object({
  id: rowId,
  /** The name of its `EffectKind`. */
  kind: z.string(),
  /** What a roll and a sheet call it. */
  name: nameText,
  sourceCharacterId: rowId.nullable(),
  sourceSpiritId: rowId.nullable(),
  /** Whom it is on. */
  characterId: rowId.nullable(),
  spiritId: rowId.nullable(),
  changes: z.array(changeSchema),
  /** Whether it ends when its source is knocked out, dies or is disrupted. Any ends when its source leaves the roster. */
  sustained: z.boolean(),
  /** The effect that it ends with, such as the order under which a power is used. */
  parentId: rowId.nullable(),
  /** Where it began, since it is as private as that channel. Null if that is not known. */
  venueId: rowId.nullable(),
  /** What its own kind keeps. It holds no row ids. */
  data: z.unknown(),
});

/** Something that lasts, and changes the rolls of whomever it is on. */
export type Effect<Data = unknown> = Omit<z.infer<typeof effectSchema>, "data"> & { data: Data };

/** A change to one of these "ratings" adds dice to that test. */
const NAMED_TESTS = new Map<string, Selector>([
  ["defense", { tests: ["defense"], about: "defense" }],
  ["ranged defense", { tests: ["defense"], about: "ranged attacks" }],
  ["surprise", { about: "surprise" }],
]);

export function isTestName(name: string): boolean {
  return NAMED_TESTS.has(name);
}

export function effectModifiers({ name, changes }: Effect, shownAs: string): Modifier[] {
  return changes.map((change): Modifier => {
    const { amount } = change;
    const named = { name, shownAs };
    if (change.of === "rating") {
      const selects = NAMED_TESTS.get(change.rating);
      return selects
        ? { ...named, selects, changes: { dice: amount } }
        : { ...named, selects: { rating: change.rating }, changes: { rating: amount } };
    }
    if (change.tests !== "notice")
      return { ...named, selects: { tests: [change.tests] }, changes: { [change.of]: amount } };
    return {
      name,
      shownAs: `for ${shownAs}`,
      selects: { about: SEARCHING, isAgainst: true },
      changes: { penalty: change.of === "tn" ? amount : -amount },
      bestOf: name,
    };
  });
}

/** An effect with those at both of its ends. */
export interface PlacedEffect<Data = unknown> extends Effect<Data> {
  note?: string | null;
  source: Character | Spirit;
  target: Character | Spirit;
}
