import { D12, stepDie } from "../../../dice/cortex";
import type { Game } from "../../../game/game";
import type { Character } from "../../../rules/character";
import { refuseAbove } from "../../../rules/limits";
import { freeName } from "../../../rules/names";
import { refuse } from "../../../rules/refusal";
import { nameOf } from "../../../rules/secrets";
import { SPANS } from "../../../rules/stored-kinds";
import type { Asset } from "../../../store/assets";
import { assetsTable } from "../../../store/assets";
import { cortexOf, named, scarsOf } from "../rules/sheet";
import { requireDispellable } from "../rules/task";
import { type Anchor, CORTEX_LIMITS, USUAL_ASSET_DIE } from "../state";
import { changeSheet } from "./sheet";

export type NewAsset = Pick<Asset, "name" | "size" | "kind" | "lasts"> &
  Partial<Pick<Asset, "source" | "linkedId" | "work">>;

/** An asset or complication with whoever has it. With nobody, it lies over the scene. */
export interface AssetInHand {
  asset: Asset;
  holder?: Character;
}

export function assetsOf(game: Game, holder: Character): Asset[] {
  return game.rows(assetsTable).where({ holderId: holder.id });
}

/** What a character has in this scene or, with none, what lies over the scene itself. */
export function assetsHere(game: Game, holder?: Character): Asset[] {
  if (!holder) return game.rows(assetsTable).where({ holderId: null, channelId: game.channelId });
  return assetsOf(game, holder).filter(
    ({ lasts, channelId }) => lasts !== "scene" || channelId === game.channelId,
  );
}

/** A character's own, then the scene's. */
export function assetsAtHand(game: Game, holder: Character | undefined): Asset[] {
  return [...(holder ? assetsHere(game, holder) : []), ...assetsHere(game)];
}

/** All that is in play in this scene. */
export function sceneOf(game: Game): AssetInHand[] {
  return withHolders(
    game,
    game
      .rows(assetsTable)
      .where()
      .filter((asset) => asset.channelId === game.channelId || isCarried(asset)),
  );
}

function isCarried({ holderId, lasts }: Asset): boolean {
  return holderId !== null && lasts !== "scene";
}

function withHolders(game: Game, assets: Asset[]): AssetInHand[] {
  const ids = new Set(assets.map(({ holderId }) => holderId));
  const holders = new Map([...ids].map((id) => [id, game.characters.find(id)]));
  return assets.map((asset) => ({ asset, holder: holders.get(asset.holderId) }));
}

export function requireAssetRoom(game: Game): void {
  const next = game.rows(assetsTable).count() + 1;
  refuseAbove(CORTEX_LIMITS.assets, next, "The number of assets and complications");
}

/** `wanted`, numbered if a pool would take it for something else. */
export function freeAssetName(game: Game, holder: Character | undefined, wanted: string): string {
  const sheet = cortexOf(holder);
  const taken = [...assetsAtHand(game, holder), ...sheet.traits, ...scarsOf(sheet)];
  return freeName(
    wanted,
    taken.map(({ name }) => name),
  );
}

export function addAsset(game: Game, holder: Character | undefined, fields: NewAsset): AssetInHand {
  const asset = game.rows(assetsTable).add({
    source: null,
    linkedId: null,
    work: null,
    ...fields,
    name: freeAssetName(game, holder, fields.name),
    channelId: game.channelId,
    holderId: holder?.id ?? null,
  });
  return { asset, holder };
}

/** What an effect die leaves. Made again, a thing takes a larger die or else steps up. */
export function makeAsset(game: Game, holder: Character | undefined, made: NewAsset): AssetInHand {
  const size = Math.min(D12, made.size);
  const old = named(assetsHere(game, holder), made.name);
  if (old?.kind !== made.kind) return addAsset(game, holder, { ...made, size });
  const asset = game.rows(assetsTable).update(old.id, {
    size: Math.max(size, stepDie(old.size, 1) ?? size),
    lasts: SPANS.findLast((span) => span === old.lasts || span === made.lasts),
    source: old.source ?? made.source,
  });
  return { asset, holder };
}

export function requireHealable(holder: Character | undefined, name: string): void {
  const scar = named(scarsOf(cortexOf(holder)), name);
  if (holder && scar) refuse(`${nameOf(holder)}'s ${scar.name} is a Sacrifice, and never heals.`);
}

/** Adds or changes one by hand. */
export function setAsset(
  game: Game,
  holder: Character | undefined,
  { name, size, kind, lasts }: Pick<NewAsset, "name"> & Partial<NewAsset>,
): AssetInHand {
  requireHealable(holder, name);
  const old = named(assetsHere(game, holder), name);
  if (!old) {
    requireAssetRoom(game);
    const usual = { size: size ?? USUAL_ASSET_DIE, kind: kind ?? "asset", lasts: lasts ?? "scene" };
    return addAsset(game, holder, { name, ...usual });
  }
  requireDispellable(game.play, old, []);
  const changes = { size, kind, lasts, channelId: game.channelId };
  return { asset: game.rows(assetsTable).update(old.id, changes), holder };
}

export function removeAsset(game: Game, { id }: Asset): void {
  game.rows(assetsTable).remove({ id });
}

export interface SceneEnding {
  ended: AssetInHand[];
  faded: { anchor: Anchor; caster: Character }[];
}

/** Ends this channel's scene, and no other. */
export function endScene(game: Game): SceneEnding {
  const match = { lasts: "scene", channelId: game.channelId } as const;
  return { ended: removeAll(game, match), faded: [] };
}

/** Ends every scene of the campaign, and all that lasts a session. */
export function endSession(game: Game): SceneEnding {
  const ended = [...removeAll(game, { lasts: "scene" }), ...removeAll(game, { lasts: "session" })];
  const faded = game.characters.where({ edition: "cortex" }).flatMap((caster) => {
    const { anchors } = cortexOf(caster);
    if (anchors.length > 0) changeSheet(game, caster, (sheet) => ({ ...sheet, anchors: [] }));
    return anchors.map((anchor) => ({ anchor, caster }));
  });
  return { ended, faded };
}

function removeAll(game: Game, match: Partial<Asset>): AssetInHand[] {
  const removed = withHolders(game, game.rows(assetsTable).where(match));
  game.rows(assetsTable).remove(match);
  return removed;
}
