import { D4, type Die, stepDie } from "../../../dice/cortex";
import { LIMITS, refuseAbove } from "../../../rules/limits";
import type { Play } from "../../../rules/play";
import { refuse } from "../../../rules/refusal";
import type { Asset } from "../../../store/tables/assets";
import { listOf } from "../../../text/words";
import { CORTEX_LIMITS, type CortexSheet, KIND_PLURALS, type TraitKind } from "../state";
import type { Attempt } from "./attempt";
import { initiationDie, requireInitiation } from "./initiation";
import { requireActiveMentor } from "./mentor";
import { addsInitiation, type Metamagic } from "./metamagic";
import { INITIATION, MENTOR, named, scarsOf, traditionTrait } from "./sheet";
import { stepFrom } from "./tradition";

/** A die that a pool may name. A bare die has no kind. */
export interface Source extends Die {
  kind?: TraitKind | "asset" | "initiation" | "mentor";
  asset?: Asset;
}

const ONE_A_POOL = { ...KIND_PLURALS, asset: "Assets", other: undefined };

/** The complications that the opposition may roll against a character. */
export function complicationsOf(sheet: CortexSheet, assets: readonly Asset[]): Die[] {
  return [...scarsOf(sheet), ...assets.filter(({ kind }) => kind === "complication")];
}

/** All that a roller may name: traits, the assets at hand, and what weighs on the opponent. */
export function sourcesOf(sheet: CortexSheet, assets: Asset[], opponents: Die[]): Source[] {
  return [
    ...sheet.traits.map(({ name, size, kind, mentor }): Source => {
      return { name, size, kind: mentor ? "mentor" : kind };
    }),
    ...assets
      .filter(({ kind }) => kind === "asset")
      .map((asset): Source => {
        // Geomancy touches all magic, so it takes nobody's place in a pool.
        const kind = asset.source === "Geomancy" ? "other" : "asset";
        return { name: asset.name, size: asset.size, kind, asset };
      }),
    ...opponents.map(({ name, size }): Source => ({ name, size, kind: "other" })),
    { name: INITIATION, size: D4, kind: "initiation" },
    { name: MENTOR, size: D4, kind: "mentor" },
  ];
}

interface Draw {
  terms: Source[];
  metamagics: Metamagic[];
  mentor: boolean;
}

/** The dice in the order typed; then Initiation and the mentor, where options alone call for them. */
export function assemblePool(
  play: Play,
  who: string,
  sheet: CortexSheet,
  { terms, metamagics, mentor }: Draw,
): Pick<Attempt, "pool" | "mentor" | "stepped" | "sfx"> {
  const has = (kind: Source["kind"]) => terms.some((term) => term.kind === kind);
  if (metamagics.length > 0 || has("initiation")) requireInitiation(play, who, sheet, metamagics);
  if (has("initiation") && !addsInitiation(metamagics)) {
    refuse(
      "Initiation joins a pool only through a metamagic that adds its die. Name one with metamagic:. " +
        `${who} has ${listOf(sheet.metamagics)}.`,
    );
  }
  const guide = mentor || has("mentor") ? requireActiveMentor(play, who, sheet) : undefined;
  const initiation: Source = { name: INITIATION, size: initiationDie(sheet) ?? D4 };
  const patron = guide && ({ ...guide, kind: "signature asset" } satisfies Source);
  const called: Partial<Record<string, Source>> = { initiation, mentor: patron };
  const dice = [
    ...terms.map((term) => called[term.kind ?? ""] ?? term),
    ...(addsInitiation(metamagics) && !has("initiation") ? [initiation] : []),
    ...(patron && !has("mentor") ? [patron] : []),
  ];
  requireOneOfEach(play, dice);

  const stepped = traditionStep(sheet, dice);
  const pool = dice.flatMap(({ name, size }) => {
    const rolled = name === stepped?.name ? stepped.to : size;
    return rolled === null ? [] : [{ name, size: rolled }];
  });
  refuseAbove(LIMITS.pool, pool.length, "The number of dice");
  const sfx = sheet.traits
    .flatMap(({ name, sfx }) => (sfx && named(pool, name) ? [{ name, sfx }] : []))
    .slice(0, CORTEX_LIMITS.buttons);
  return { pool, stepped, sfx, mentor: guide && { name: guide.name, sfx: guide.mentor.sfx } };
}

function requireOneOfEach(play: Play, dice: Source[]): void {
  const names = dice.map(({ name }) => name).filter(Boolean);
  const twice = names.find((name, at) => names.indexOf(name) < at);
  if (twice) refuse(`${twice} is in the pool twice. Each trait gives one die.`);
  for (const [kind, plural] of Object.entries(ONE_A_POOL)) {
    const ofKind = dice.filter((die) => die.kind === kind).map(({ name }) => name);
    if (plural && ofKind.length > 1) {
      play.forbid(
        `the limit of one die from ${plural}`,
        `A pool takes one die from ${plural}, and this one has ${listOf(ofKind)}.`,
      );
    }
  }
}

function traditionStep(sheet: CortexSheet, dice: Source[]): Attempt["stepped"] {
  const aspect = traditionTrait(sheet);
  const names = dice.map(({ name }) => name);
  const step = aspect && names.includes(aspect.name) && stepFrom(aspect.tradition, names);
  if (!step) return undefined;
  const { name, size } = aspect;
  return { name, size, approach: step.approach, to: stepDie(size, step.steps) };
}
