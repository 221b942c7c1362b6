import type { Die } from "../../../dice/cortex";
import { D12, stepDie, stepEffectUp } from "../../../dice/cortex";
import type { Game } from "../../../game/game";
import { refuseAbove } from "../../../rules/limits";
import { SPANS } from "../../../rules/records/fields";
import { clickable, refuse } from "../../../rules/refusal";
import type { Viewer } from "../../../rules/secrets";
import { canSee, knowsOf, nameOf } from "../../../rules/secrets";
import type { Character } from "../../../rules/sheet/character";
import type { Asset } from "../../../store/tables/assets";
import { assetsTable } from "../../../store/tables/assets";
import { freeName } from "../../../text/names";
import { cortexOf, named, scarsOf } from "../rules/sheet";
import { requireDispellable } from "../rules/task";
import { type Anchor, CORTEX_LIMITS, SUMMONING, USUAL_ASSET_DIE } from "../state";
import { drainOffer, hitchOffer, opportunityOffer } from "./offers";
import { changeSheet } from "./sheet";

type NewAsset = Pick<Asset, "name" | "size" | "kind" | "lasts"> &
  Partial<Pick<Asset, "source" | "linkedId" | "work" | "services">>;

/** An asset or complication with whoever has it. With nobody, it lies over the scene. */
export interface AssetInHand {
  asset: Asset;
  holder?: Character;
}

export function assetsOf(game: Game, holder: Character): Asset[] {
  return game.rows(assetsTable).where({ holderId: holder.id });
}

/** What a character has in this scene or, with none, what lies over the scene itself. */
export function assetsHere(game: Game, holder?: Character, scene = game.channelId): Asset[] {
  if (!holder) return game.rows(assetsTable).where({ holderId: null, channelId: scene });
  return assetsOf(game, holder).filter(
    ({ lasts, channelId }) => lasts !== "scene" || channelId === scene,
  );
}

/** A character's own, then the scene's. */
export function assetsAtHand(game: Game, holder: Character | undefined): Asset[] {
  return [...(holder ? assetsHere(game, holder) : []), ...assetsHere(game)];
}

/** The complications of someone who is only seen still show, as wounds would. */
export function isInView(viewer: Viewer, { asset, holder }: AssetInHand): boolean {
  return !holder || (asset.kind === "complication" ? knowsOf : canSee)(viewer, holder);
}

/** Lists all that is in play in this scene, except what is carried by someone who has only been in private channels. */
export function sceneOf(game: Game): AssetInHand[] {
  const isCarried = ({ holderId, lasts }: Asset) =>
    holderId !== null && lasts !== "scene" && !game.sight.isConfined("characterId", holderId);
  return withHolders(
    game,
    game
      .rows(assetsTable)
      .where()
      .filter((asset) => asset.channelId === game.channelId || isCarried(asset)),
  );
}

/** The summoned spirits of this scene that the member may know of. */
export function spiritsInScene(game: Game, master?: Character): AssetInHand[] {
  return sceneOf(game).filter(
    (held) =>
      held.asset.source === SUMMONING &&
      isInView(game.member, held) &&
      (!master || held.holder?.id === master.id),
  );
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
    services: null,
    ...fields,
    ...sized(holder, fields),
    name: freeAssetName(game, holder, fields.name),
    channelId: game.channelId,
    holderId: holder?.id ?? null,
  });
  return { asset, holder };
}

/** A die stops at d12. A complication that would go past it takes its bearer out. */
function sized(holder: Character | undefined, { kind, size }: Pick<Asset, "kind" | "size">) {
  const takesOut = holder !== undefined && kind === "complication" && size > D12;
  return { size: Math.min(D12, size), takesOut };
}

/** What an effect die leaves. Made again, a thing takes a larger die or else steps up. */
export function makeAsset(game: Game, holder: Character | undefined, made: NewAsset): AssetInHand {
  const old = named(assetsHere(game, holder), made.name);
  if (old?.kind !== made.kind) return addAsset(game, holder, made);
  const grown = sized(holder, { ...old, size: Math.max(made.size, stepEffectUp(old.size, 1)) });
  const asset = game.rows(assetsTable).update(old.id, {
    ...grown,
    channelId: grown.takesOut ? game.channelId : old.channelId,
    lasts: SPANS.findLast((span) => span === old.lasts || span === made.lasts),
    source: old.source ?? made.source,
  });
  return { asset, holder };
}

/** A complication for the scene, or a worse one of that name. */
export function complicate(game: Game, bearer: Character, { name, size }: Die): AssetInHand {
  return makeAsset(game, bearer, { name, size, kind: "complication", lasts: "scene" });
}

/** From past d12 it comes back to d12, and its bearer into the scene. Null if it is gone. */
export function stepDown(game: Game, asset: Asset): Asset | null {
  const size = asset.takesOut ? D12 : stepDie(asset.size, -1);
  if (size !== null) return game.rows(assetsTable).update(asset.id, { size, takesOut: false });
  removeAsset(game, asset);
  return null;
}

export function requireInScene(game: Game, character: Character): void {
  const [cause] = game
    .rows(assetsTable)
    .where({ holderId: character.id, channelId: game.channelId, takesOut: true });
  if (cause) {
    game.play.forbid(
      "being taken out",
      `${nameOf(character)} is taken out by ${cause.name}, until the scene ends or ${clickable("/cortex asset")} lowers or removes it.`,
    );
  }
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
  const takesOut = old.takesOut && size === undefined && kind !== "asset";
  const changes = { size, kind, lasts, takesOut, channelId: game.channelId };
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
  const here = { channelId: game.channelId };
  const ended = removeAll(game, { ...here, lasts: "scene" });
  clearUp(game, here);
  return { ended, faded: [] };
}

/** Ends every scene of the campaign, and all that lasts a session. */
export function endSession(game: Game): SceneEnding {
  const ended = [...removeAll(game, { lasts: "scene" }), ...removeAll(game, { lasts: "session" })];
  clearUp(game, {});
  const faded = game.characters.where({ edition: "cortex" }).flatMap((caster) => {
    const { anchors } = cortexOf(caster);
    if (anchors.length > 0) changeSheet(game, caster, (sheet) => ({ ...sheet, anchors: [] }));
    return anchors.map((anchor) => ({ anchor, caster }));
  });
  return { ended, faded };
}

/** Whoever was taken out is back, and what rolls left on offer is over. */
function clearUp(game: Game, where: { channelId?: string }): void {
  const assets = game.rows(assetsTable);
  for (const { id } of assets.where({ ...where, takesOut: true }))
    assets.update(id, { takesOut: false });
  for (const { name } of [hitchOffer, opportunityOffer, drainOffer])
    game.offers.remove({ ...where, kind: name });
}

function removeAll(game: Game, match: Partial<Asset>): AssetInHand[] {
  const removed = withHolders(game, game.rows(assetsTable).where(match));
  game.rows(assetsTable).remove(match);
  return removed;
}
