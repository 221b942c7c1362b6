import type { Die } from "../../../dice/cortex";
import type { Game } from "../../../game/game";
import { refuseAbove } from "../../../rules/limits";
import { isCharacter, type Roller } from "../../../rules/play";
import { clickable, refuse } from "../../../rules/refusal";
import { isUnseen, knowsOf, nameOf } from "../../../rules/secrets";
import { type Character, requireFamily } from "../../../rules/sheet/character";
import type { Asset } from "../../../store/tables/assets";
import { pick } from "../../../text/names";
import type { Attempt } from "../rules/attempt";
import { pointsFor } from "../rules/attempt";
import type { Metamagic } from "../rules/metamagic";
import { leavesSomething } from "../rules/metamagic";
import { readPool } from "../rules/notation";
import { assemblePool, complicationsOf, type Source, sourcesOf } from "../rules/pool";
import { cortexOf, named } from "../rules/sheet";
import {
  requireDiceToBuy,
  requireDispellable,
  requireMeans,
  requireOneTask,
  requirePoints,
  showsMagic,
  slotsFor,
  summonable,
} from "../rules/task";
import type { Contender } from "../rules/test";
import { CORTEX_LIMITS } from "../state";
import {
  assetsAtHand,
  assetsHere,
  assetsOf,
  isInView,
  requireAssetRoom,
  requireHealable,
  requireInScene,
} from "./assets";
import { underGeomancy } from "./geomancy";
import { askForTraits } from "./sheet";

/** A roll as it was typed. */
export interface CortexInput
  extends Partial<
    Pick<
      Attempt,
      "label" | "slots" | "best" | "asset" | "complication" | "dispel" | "summon" | "trigger"
    >
  > {
  pool: string;
  metamagic?: Metamagic[];
  mentor?: boolean;
  /** Says that the task is magical, where the pool does not show it. */
  magic?: boolean;
  extraTotal?: number;
  extraEffect?: number;
}

/** Whether a success would show on a sheet or in the scene. */
export function leavesTrace({ asset, complication, dispel, metamagic = [] }: CortexInput): boolean {
  return metamagic.some(leavesSomething) || Boolean(asset || complication || dispel);
}

export function asCharacter(by: Roller): Character | undefined {
  return isCharacter(by) ? by : undefined;
}

/** Whoever has a Cortex sheet to keep Edge Points on. Anyone else is only told the cost. */
export function payerOf(by: Roller): Character | undefined {
  return isCharacter(by) && by.edition === "cortex" ? by : undefined;
}

/** What may be rolled against someone here: their own complications, and the scene's. */
export function complicationsHere(game: Game, character: Character | undefined): Die[] {
  const known = character && knowsOf(game.member, character) ? character : undefined;
  return complicationsOf(cortexOf(known), assetsAtHand(game, known));
}

/** Lists the complications that get a button, the worst first. Geomancy's join the opposition by themselves. */
export function complicationsOnOffer(game: Game, character: Character | undefined): Die[] {
  return complicationsOf(
    cortexOf(character),
    assetsAtHand(game, character).filter(({ source }) => source !== "Geomancy"),
  )
    .map(({ name, size }) => ({ name, size }))
    .sort((a, b) => b.size - a.size);
}

export function sourcesHere(game: Game, roller?: Character, rival?: Character): Source[] {
  const opponents = rival ? complicationsHere(game, rival) : [];
  return sourcesOf(cortexOf(roller), assetsAtHand(game, roller), opponents);
}

/** What a roll could dispel: the scene's, the roller's own and the opponent's. */
export function dispellable(game: Game, roller?: Character, rival?: Character): Asset[] {
  const holders = [roller, rival].filter((one) => one !== undefined);
  return [...assetsHere(game), ...holders.flatMap((holder) => assetsHere(game, holder))];
}

/** Builds the pool and holds it to every limit, before any die is rolled. */
export function prepare(game: Game, by: Roller, input: CortexInput, rival?: Character): Contender {
  const { play } = game;
  const character = asCharacter(by);
  if (character) requireInScene(game, character);
  const { terms, unknown } = readPool(input.pool, sourcesHere(game, character, rival));
  const { metamagic: metamagics = [], mentor = false, asset, complication, trigger } = input;
  if (character && (unknown.length > 0 || metamagics.length > 0 || mentor))
    requireFamily(character, "cortex");
  if (unknown.length > 0) return prepare(game, withTraits(game, by, unknown), input, rival);

  const [who, sheet] = [nameOf(by), cortexOf(character)];
  const summon = input.summon && summonable(play, who, sheet, input.summon);
  const purpose = { metamagics, asset, complication, trigger, summon };
  requireOneTask(purpose);
  const attempt: Attempt = {
    ...assemblePool(play, who, sheet, { terms, metamagics, mentor }),
    ...purpose,
    label: input.label ?? "Roll",
    typed: input.pool,
    slots: slotsFor(input.slots ?? [], purpose),
    bought: { total: input.extraTotal ?? 0, effect: input.extraEffect ?? 0 },
    best: input.best,
    dispel: input.dispel && toDispel(game, input.dispel, metamagics, character, rival),
    hindrances: [],
  };
  requireMeans(play, who, sheet, attempt);
  requireDiceToBuy(attempt);
  requireLinksFit(game, terms, rival);
  if (payerOf(by)) requirePoints(play, who, sheet, pointsFor(attempt));
  if (asset || complication || summon || metamagics.length > 0) requireAssetRoom(game);
  if (character && metamagics.includes("Anchoring"))
    attempt.trigger = triggerOf(game, character, trigger);

  const isMagic = input.magic ?? showsMagic(sheet, attempt);
  return {
    by,
    points: sheet.points,
    burdens: complicationsOnOffer(game, character),
    openings: rival && !isUnseen(rival) ? complicationsOnOffer(game, rival) : [],
    attempt: isMagic ? underGeomancy(game, character, attempt) : attempt,
  };
}

function withTraits(game: Game, by: Roller, unknown: string[]): Character {
  if (!isCharacter(by))
    refuse(`To roll “${unknown[0]}” you need a sheet: ${clickable("/character create")}.`);
  const sheet = cortexOf(by);
  for (const name of unknown) {
    const asset = named(assetsOf(game, by), name);
    if (asset?.kind === "asset") refuse(`${asset.name} belongs to another scene.`);
    if (asset || named(complicationsOf(sheet, assetsHere(game)), name))
      refuse(`${name} is a complication, so the opposition rolls it: difficulty:"2d8 ${name}".`);
  }
  return askForTraits(game, by, unknown);
}

function toDispel(
  game: Game,
  typed: string,
  metamagics: Metamagic[],
  roller?: Character,
  rival?: Character,
): string {
  for (const holder of [roller, rival])
    if (holder && knowsOf(game.member, holder)) requireHealable(holder, typed);
  const inView = dispellable(game, roller, rival).filter((asset) =>
    isInView(game.member, { asset, holder: game.characters.find(asset.holderId) }),
  );
  const asset = pick(inView, typed, {
    label: ({ name }) => name,
    noun: "asset or complication here",
  });
  requireDispellable(game.play, asset, metamagics);
  return asset.name;
}

function requireLinksFit(game: Game, terms: Source[], rival: Character | undefined): void {
  const link = terms.find(({ asset }) => asset?.linkedId && rival && asset.linkedId !== rival.id);
  if (link && rival) {
    game.play.forbid(
      "a material link's one target",
      `${link.name} is a material link to its creator, and is no help against ${nameOf(rival)}.`,
    );
  }
}

function triggerOf(game: Game, caster: Character, typed: string | undefined): string {
  const anchored = cortexOf(caster).anchors.length + 1;
  refuseAbove(CORTEX_LIMITS.anchors, anchored, `The number of ${nameOf(caster)}'s anchored spells`);
  return (
    typed ??
    game.play.ask({
      name: "trigger",
      of: caster,
      prompt: "An anchored spell needs something to set it off.",
      button: "Set the trigger",
      form: { title: "Anchoring", fields: [{ key: "trigger", label: "What sets it off?" }] },
      read: ({ trigger = "" }) => trigger,
    })
  );
}
