import { z } from "zod";
import { isRatingPart, type Parts, partsSchema, sum, tidy } from "../../../dice/parts";
import type { PlainRoll, Sr5Roll } from "../../../dice/roll";
import { boxesLeft } from "../../../dice/sr5";
import type { Game } from "../../../game/game";
import { type OfferKind, openOffer } from "../../../game/offers";
import type { FreeRoll } from "../../../game/rolls/free-roll";
import { freeRollTraits, victimIn, victimOf } from "../../../game/rolls/free-roll";
import { typedPool } from "../../../game/rolls/typed-pool";
import type { Damage } from "../../../rules/harm/damage";
import { parseDealtDamage } from "../../../rules/harm/damage";
import { TRACKS, type Track } from "../../../rules/harm/wounds";
import { LIMITS } from "../../../rules/limits";
import { isCharacter, isSpirit, type Roller } from "../../../rules/play";
import type { Offer } from "../../../rules/records/offer";
import { clickable, refuse } from "../../../rules/refusal";
import { requireDefaultable } from "../../../rules/rolls/defaulting";
import { parsePool } from "../../../rules/rolls/pool";
import { currentRating } from "../../../rules/sheet/character";
import { isSkill, ratingName } from "../../../rules/sheet/ratings";
import { clip, fold, listOf } from "../../../text/words";
import type { EdgeUse } from "../rules/edge";
import {
  loseHits,
  progressSchema,
  rollExtended,
  type Stretch,
  startProgress,
} from "../rules/extended";
import { LIMIT_NAMES, type LimitName, limitOf } from "../rules/pools";
import { limitIn, rollHits, type Sr5Test } from "../rules/tests";
import { spiritEdge } from "./edge";
import { sr5Limit } from "./limits";

/** Boxes that a resistance test left, which its roller can put on the sheet with a click. */
export const boxesOffer: OfferKind<{ boxes: number; track: Track }> = {
  name: "boxes",
  data: z.object({ boxes: z.int(), track: z.enum(TRACKS) }),
};

const glitchedSchema = z.object({
  label: z.string(),
  by: z.object({ name: z.string(), hidden: z.boolean() }),
  pool: partsSchema,
  limit: partsSchema.optional(),
  progress: progressSchema,
});
type GlitchedTest = z.infer<typeof glitchedSchema>;

/** An extended test got there with a glitch on the way, for which the GM may take hits back. */
export const glitchOffer: OfferKind<GlitchedTest> = {
  name: "glitch",
  data: glitchedSchema,
  optional: true,
};

interface Sr5Input extends Omit<FreeRoll, "tn"> {
  /** Text is a sum of limits, ratings and numbers. */
  limit?: number | string;
  threshold?: number;
  edge?: EdgeUse;
  resistance: boolean;
}

export interface ExtendedTest extends Stretch {
  by: Roller;
  loss?: PlainRoll;
  offer: Offer | null;
}

/** The test that a typed pool comes to, for a character, a spirit or someone with no sheet. */
export function sr5TestOf(game: Game, by: Roller, input: Sr5Input): Sr5Test {
  const { limit } = input;
  const { pool, defaulting: _, ...traits } = typedPool(game, by, input.pool, "sr5");
  const damage = input.damage === undefined ? undefined : parseDealtDamage(input.damage, "sr5");
  const { resists, pierced } = resisted(damage, pool, traits.isDrain);
  const resisting = input.resistance || resists !== undefined || traits.isResistance === true;
  const untrained = untrainedIn(pool);
  for (const skill of untrained) requireDefaultable(game.play, by, skill);
  return {
    ...traits,
    ...freeRollTraits(input, { pool, about: traits.about }, damage),
    label: input.label ?? (traits.isDrain ? "Drain" : resisting ? "Resistance" : "Roll"),
    by,
    pool: {
      ...pool,
      ...(untrained.length > 0 && { defaulting: -1 }),
      "for AP": pierced,
      ...input.situation?.dice,
    },
    limit:
      typeof limit === "string"
        ? () => typedLimit(game, by, limit)
        : limit
          ? { "": limit }
          : undefined,
    use: input.edge,
    isResistance: resisting,
    edge: isSpirit(by) ? spiritEdge(game, by) : undefined,
    resists,
  };
}

/** AP comes off Armor, or off a bare number that stands for Body and armor together. */
function resisted(damage: Damage | undefined, pool: Parts, isDrain = false) {
  if (!damage) return { resists: undefined, pierced: 0 };
  const armor = Math.max(0, pool.Armor ?? pool[""] ?? 0);
  const pierced = armor > 0 && !isDrain ? Math.max(damage.ap, -armor) : 0;
  const isBlunted = pool.Armor !== undefined && damage.amount < armor + pierced;
  const track = isBlunted ? "stun" : (damage.track ?? "physical");
  return { resists: { boxes: damage.amount, track, harm: isDrain ? "Drain" : "damage" }, pierced };
}

function untrainedIn(pool: Parts): string[] {
  return Object.keys(pool)
    .filter((name) => pool[name] === 0 && isRatingPart(name) && !/[×÷]/.test(name))
    .map(fold)
    .filter(isSkill);
}

/** Such as "mental+2" or "force". A card shows a limit as one part. */
function typedLimit(game: Game, by: Roller, typed: string): Parts {
  const parts = parsePool(typed).flatMap((term) => {
    const { sign, value } = term;
    if (typeof value === "number") return [["", sign * value] as const];
    const word = value.replace(/ limit$/, "");
    const name = LIMIT_NAMES.find((one) => one.startsWith(word));
    if (!name && isCharacter(by) && currentRating(by, ratingName(word, by.edition)) === undefined)
      refuse(`“${value}” is no limit. Give a number, a rating, or ${listOf(LIMIT_NAMES, "or")}.`);
    return Object.entries(name ? namedLimit(game, by, name) : typedPool(game, by, [term]).pool).map(
      ([label, amount]) => [label, name ? sign * amount : amount] as const,
    );
  });
  const words = parts.map(([label, amount], at) =>
    at === 0 && label ? label : `${amount < 0 ? "-" : "+"} ${label || Math.abs(amount)}`,
  );
  const label = clip(words.join(" ").replace(/^\+ /, ""), LIMITS.name);
  return { [label]: Math.max(1, sum(parts.map(([, amount]) => amount))) };
}

function namedLimit(game: Game, by: Roller, name: LimitName): Parts {
  if (isSpirit(by)) return sr5Limit(game, by, name);
  if (!isCharacter(by))
    refuse(
      `The ${name} limit comes from a sheet: ${clickable("/character create")}. Or give a number.`,
    );
  return limitOf(game.play, by, name);
}

export function rollSimple(
  game: Game,
  test: Sr5Test,
  threshold: number | undefined,
): { roll: Sr5Roll; offer: Offer | null } {
  const roll = rollHits(game.play, { ...test, threshold });
  const victim = victimIn(game, test.by, "sr5");
  const boxes = boxesLeft(roll);
  if (!roll.resists || boxes === 0 || !victim) return { roll, offer: null };
  const data = { boxes, track: roll.resists.track };
  return { roll, offer: openOffer(game, boxesOffer, { ...victimOf(game, victim), data }) };
}

export function rollToTheEnd(game: Game, test: Sr5Test, threshold: number): ExtendedTest {
  return carryOn(game, { ...test, limit: limitIn(test) }, startProgress(threshold));
}

/** Takes 1d6 hits back, and rolls on if that leaves the test short. */
export function payForGlitch(game: Game, { data, characterId }: Offer<GlitchedTest>): ExtendedTest {
  const by = game.characters.find(characterId) ?? data.by;
  const { loss, progress } = loseHits(game.play, by, data.progress);
  return { ...carryOn(game, { ...data, by }, progress), loss };
}

function carryOn(
  game: Game,
  test: Sr5Test & { limit?: Parts },
  from: Stretch["progress"],
): ExtendedTest {
  const stretch = rollExtended(game.play, test, from);
  const { progress, outcome } = stretch;
  const { by, label, pool, limit } = test;
  // The offer remembers a character, whose modifiers are gathered anew. Anyone else's stay in the pool.
  const kept = isCharacter(by) ? pool : game.play.build("sr5", test).pool;
  const offer =
    outcome === "reached" && progress.glitches > 0
      ? openOffer(game, glitchOffer, {
          waitsOn: "gm",
          character: isCharacter(by) ? by : undefined,
          data: { label, by, pool: tidy(kept), limit, progress },
        })
      : null;
  return { ...stretch, by, offer };
}
