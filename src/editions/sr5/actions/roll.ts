import { z } from "zod";
import { type Parts, partsSchema, tidy } from "../../../dice/parts";
import type { PlainRoll, Sr5Roll } from "../../../dice/roll";
import { boxesLeft, type Sr5Dice } from "../../../dice/sr5";
import type { Game } from "../../../game/game";
import { type OfferKind, openOffer } from "../../../game/offers";
import type { FreeRoll } from "../../../game/pools";
import { poolOf, victimIn, victimOf, woundedIn } from "../../../game/pools";
import { isCharacter, isSpirit, type Roller } from "../../../rules/play";
import { ATTRIBUTES, RESOURCES } from "../../../rules/ratings";
import { refuse } from "../../../rules/refusal";
import { capitalize, fold } from "../../../rules/words";
import { TRACKS, type Track } from "../../../rules/wounds";
import type { Offer } from "../../../store/offers";
import { requireDefaultable } from "../rules/defaulting";
import type { EdgeUse } from "../rules/edge";
import {
  loseHits,
  progressSchema,
  rollExtended,
  type Stretch,
  startProgress,
} from "../rules/extended";
import { type LimitName, limitOf, limitValue } from "../rules/pools";
import { limitIn, rollHits, type Sr5Test } from "../rules/tests";
import { woundDice } from "../sheet";
import { spiritEdge } from "./edge";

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
export type GlitchedTest = z.infer<typeof glitchedSchema>;

/** An extended test got there with a glitch on the way, for which the GM may take hits back. */
export const glitchOffer: OfferKind<GlitchedTest> = {
  name: "glitch",
  data: glitchedSchema,
  optional: true,
};

export interface Sr5Order extends Pick<FreeRoll, "pool" | "label"> {
  limit?: number | LimitName;
  threshold?: number;
  edge?: EdgeUse;
  resists?: Sr5Dice["resists"];
  resistance: boolean;
}

export interface ExtendedTest extends Stretch {
  by: Roller;
  loss?: PlainRoll;
  offer: Offer | null;
}

/** The test that a typed pool comes to, for a character, a spirit or someone with no sheet. */
export function sr5TestOf(game: Game, by: Roller, order: Sr5Order): Sr5Test {
  const { limit, resists } = order;
  const resisting = order.resistance || resists !== undefined;
  const pool = poolOf(game, by, order.pool);
  const wounds = resisting ? 0 : woundDice(woundedIn(game, by, "sr5"));
  const untrained = untrainedIn(pool);
  for (const skill of untrained) requireDefaultable(game.play, by, skill);
  return {
    label: order.label ?? (resisting ? "Resistance" : "Roll"),
    by,
    pool: { ...pool, defaulting: untrained.length > 0 ? -1 : 0, wounds: -wounds },
    limit: typeof limit === "string" ? () => namedLimit(game, by, limit) : plainLimit(limit),
    use: order.edge,
    isResistance: resisting,
    edge: isSpirit(by) ? spiritEdge(game, by) : undefined,
    resists,
  };
}

function untrainedIn(pool: Parts): string[] {
  const others = ["", ...ATTRIBUTES, ...RESOURCES];
  return Object.keys(pool)
    .filter((name) => pool[name] === 0)
    .map(fold)
    .filter((name) => !others.includes(name));
}

function plainLimit(limit: number | undefined): Parts | undefined {
  return limit ? { "": limit } : undefined;
}

function namedLimit(game: Game, by: Roller, name: LimitName): Parts {
  if (isSpirit(by))
    return { [capitalize(name)]: limitValue(name, (names) => game.play.ratings(by, names)) };
  if (!isCharacter(by))
    refuse(`The ${name} limit comes from a sheet: /character create. Or give a number.`);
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
  const offer =
    outcome === "reached" && progress.glitches > 0
      ? openOffer(game, glitchOffer, {
          waitsOn: "gm",
          character: isCharacter(by) ? by : undefined,
          data: { label, by, pool: tidy(pool), limit, progress },
        })
      : null;
  return { ...stretch, by, offer };
}
