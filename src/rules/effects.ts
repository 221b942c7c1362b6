import { z } from "zod";
import type { Parts } from "../dice/parts";
import { sum } from "../dice/parts";
import { nameText, rowId } from "./fields";
import type { Roller } from "./play";
import { ratingLabel } from "./ratings";

/** `actions` are all tests but resistance, so they take in `defense` and `magic`. `resistance` takes in `drain`. `notice` is no test of the target's own, but anyone else's to notice them. */
const TEST_SORTS = ["all", "actions", "defense", "magic", "resistance", "drain", "notice"] as const;
export type TestSort = (typeof TEST_SORTS)[number];

/** A test that rolls one of these, or is named for one, is magical. */
const MAGICAL_SKILLS = new Set([
  ...[
    "conjuring",
    "sorcery",
    "summoning",
    "binding",
    "banishing",
    "spellcasting",
    "counterspelling",
  ],
  ...["ritual spellcasting", "alchemy", "artificing", "disenchanting", "enchanting"],
  ...["assensing", "aura reading", "astral combat"],
]);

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

/** A test before its roller's effects are in it. */
export interface Draft extends TestTraits {
  by: Roller;
  about?: readonly string[];
  label?: string;
  pool: Parts;
  tn?: Parts;
  resists?: { harm: string };
}

/** What decides which effects touch a test. */
export interface TestTraits {
  /** By default, whether it resists damage or Drain. */
  isResistance?: boolean;
  /** By default, whether Drain is what it resists. */
  isDrain?: boolean;
  /** It answers someone else's action. */
  isDefense?: boolean;
  /** Sorcery, Conjuring or an astral test. By default, its skill or its label tells. */
  isMagical?: boolean;
  /** No modifier touches it, though a changed rating still counts. */
  isUnmodified?: boolean;
}

function sortsOf(test: Draft): TestSort[] {
  if (test.isUnmodified) return [];
  if (test.isDrain ?? test.resists?.harm === "Drain") return ["all", "resistance", "drain"];
  if (test.isResistance ?? test.resists !== undefined) return ["all", "resistance"];
  const names = [test.label ?? "", ...Object.keys(test.pool).filter((name) => test.pool[name])];
  const sorts: TestSort[] = ["all", "actions"];
  if (test.isDefense) sorts.push("defense");
  if (test.isMagical ?? names.some((name) => MAGICAL_SKILLS.has(name.toLowerCase())))
    sorts.push("magic");
  return sorts;
}

export function ratingChange(effects: Effect[], rating: string): number {
  return sum(
    effects.flatMap(({ changes }) =>
      changes.map((one) => (one.of === "rating" && one.rating === rating ? one.amount : 0)),
    ),
  );
}

/** A pool's ratings have their changes in them already, so those are only set apart under the effect's name. */
export function withEffects<Test extends Draft>(
  test: Test,
  effects: Pick<Effect, "name" | "changes">[],
): Test {
  if (effects.length === 0) return test;
  const sorts = sortsOf(test);
  const [pool, tn] = [{ ...test.pool }, test.tn && { ...test.tn }];
  const add = (parts: Parts | undefined, name: string, amount: number) => {
    if (parts) parts[name] = (parts[name] ?? 0) + amount;
  };
  for (const { name, changes } of effects) {
    for (const change of changes) {
      if (change.of !== "rating") {
        if (sorts.includes(change.tests))
          add(change.of === "dice" ? pool : tn, name, change.amount);
      } else if (test.pool[ratingLabel(change.rating)]) {
        add(pool, ratingLabel(change.rating), -change.amount);
        add(pool, name, change.amount);
      }
    }
  }
  return { ...test, pool, tn };
}
