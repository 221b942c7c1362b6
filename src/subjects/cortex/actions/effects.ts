import { stepsIn } from "../../../dice/cortex";
import { collector } from "../../../game/debts";
import type { Game } from "../../../game/game";
import type { Roller } from "../../../rules/play";
import { tally } from "../../../rules/records/fields";
import type { Offer } from "../../../rules/records/offer";
import type { DebtKind } from "../../../rules/rolls/debts";
import type { Character } from "../../../rules/sheet/character";
import { freeName } from "../../../text/names";
import { pointsFor, type Result } from "../rules/attempt";
import type { Metamagic } from "../rules/metamagic";
import { POWERS, taskMetamagics } from "../rules/metamagic";
import { cortexOf, named } from "../rules/sheet";
import { SERVICES_SLOT } from "../rules/task";
import { type Anchor, CORTEX_LIMITS, SUMMONING } from "../state";
import {
  type AssetInHand,
  addAsset,
  complicate,
  freeAssetName,
  makeAsset,
  removeAsset,
} from "./assets";
import { openVision } from "./divination";
import { asCharacter, dispellable, payerOf } from "./prepare";
import { changeSheet } from "./sheet";

interface Payment {
  paid: number;
  /** Null with no sheet to take the points from. */
  left: number | null;
}

/** A roll, and all that came of it. */
export interface Outcome extends Payment {
  by: Roller;
  result: Result;
  made?: AssetInHand;
  summoned?: AssetInHand;
  dispelled?: AssetInHand;
  anchor?: Anchor;
  vision?: Offer<{ questions: number }>;
  /** The caster's effect die, if it is known, and the complication that it leaves on them. */
  reflected?: { effect?: number; made?: AssetInHand };
}

interface Opponent {
  /** Absent for a difficulty. */
  by?: Roller;
  effect?: number;
  /** What their own roll would have inflicted. */
  complication?: string;
}

export const pointsDebt: DebtKind<number> = { name: "edge-points", data: tally };

export const pointsCollector = collector(pointsDebt, (game, payer, cost) =>
  cost > 0 ? { lost: payFor(game, payer, cost).paid, rating: "edge points" } : null,
);

/** Brings what a roll has cost so far, `paid`, up or down to `cost`. */
export function payFor(game: Game, by: Roller, cost: number, paid = 0): Payment {
  const payer = payerOf(by);
  if (!payer) return { paid: cost, left: null };
  const purse = cortexOf(game.characters.get(payer.id)).points + paid;
  const left = Math.min(CORTEX_LIMITS.points, Math.max(0, purse - cost));
  if (cost !== paid) changeSheet(game, payer, (sheet) => ({ ...sheet, points: left }));
  return { paid: Math.min(cost, purse), left };
}

/** Pays for a roll and applies what it achieved. */
export function conclude(
  game: Game,
  by: Roller,
  result: Result,
  {
    opponent = {},
    paid = 0,
    inSecret = false,
  }: { opponent?: Opponent; paid?: number; inSecret?: boolean },
): Outcome {
  const { side, success } = result;
  const outcome = { by, result, ...payFor(game, by, pointsFor(side, { failed: !success }), paid) };
  if (!success) return outcome;
  const roller = asCharacter(by);
  const rival = opponent.by && asCharacter(opponent.by);
  const uses = (metamagic: Metamagic) => side.metamagics.includes(metamagic);
  const dispelled = named(dispellable(game, roller, rival), side.dispel ?? "");
  if (dispelled) removeAsset(game, dispelled);
  return {
    ...outcome,
    dispelled: dispelled && { asset: dispelled, holder: game.characters.find(dispelled.holderId) },
    made: makeFromRoll(game, result, roller, opponent.by),
    summoned: inSecret ? undefined : summonAsset(game, result, roller),
    anchor: roller && uses("Anchoring") ? anchorSpell(game, roller, result) : undefined,
    vision:
      roller && uses("Divination") ? openVision(game, roller, stepsIn(result.effect)) : undefined,
    reflected: result.reflects ? reflect(game, opponent) : undefined,
  };
}

function makeFromRoll(
  game: Game,
  { side, effect }: Result,
  roller?: Character,
  opponent?: Roller,
): AssetInHand | undefined {
  const [task] = taskMetamagics(side.metamagics);
  const makes = task && POWERS[task].makes;
  const target = side.complication ? opponent && asCharacter(opponent) : roller;
  const holder = task === "Geomancy" ? undefined : target;
  // A summoning's asset is its spirit.
  if (side.summon && !side.complication) return undefined;
  // The GM's bare dice have no sheet to bear a complication.
  if (side.complication && opponent && !target && task !== "Geomancy") return undefined;
  const usualName = makes && !side.dispel && freeAssetName(game, holder, makes.usualName);
  const name = side.asset ?? side.complication ?? usualName;
  if (!name) return undefined;
  return makeAsset(game, holder, {
    name,
    size: effect,
    kind: side.complication ? "complication" : "asset",
    lasts: makes?.lasts ?? "scene",
    source: makes ? task : null,
  });
}

/** Each summoning brings a spirit of its own, which `asset` may name. */
function summonAsset(
  game: Game,
  { side, effect, slots }: Result,
  summoner?: Character,
): AssetInHand | undefined {
  if (!side.summon) return undefined;
  const [task] = taskMetamagics(side.metamagics);
  return addAsset(game, summoner, {
    name: side.asset ?? `Spirit of ${side.summon}`,
    size: effect,
    kind: "asset",
    lasts: (task && POWERS[task].makes?.lasts) ?? "scene",
    source: SUMMONING,
    services: named(slots, SERVICES_SLOT)?.size ?? null,
  });
}

function anchorSpell(game: Game, caster: Character, { side, total, effect }: Result): Anchor {
  const taken = cortexOf(game.characters.get(caster.id)).anchors.map(({ name }) => name);
  const name = freeName(side.label === "Roll" ? "Anchored spell" : side.label, taken);
  const stored = { name, total, effect, trigger: side.trigger ?? "" };
  changeSheet(game, caster, (sheet) => ({ ...sheet, anchors: [...sheet.anchors, stored] }));
  return stored;
}

function reflect(game: Game, { by, effect, complication }: Opponent): Outcome["reflected"] {
  const caster = by && asCharacter(by);
  if (!caster || effect === undefined) return { effect };
  return {
    effect,
    made: complicate(game, caster, { name: complication ?? "Reflected spell", size: effect }),
  };
}
