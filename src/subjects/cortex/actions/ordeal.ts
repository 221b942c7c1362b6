import type { Game } from "../../../game/game";
import { LIMITS, refuseAbove } from "../../../rules/limits";
import { clickable, refuse } from "../../../rules/refusal";
import { nameOf } from "../../../rules/secrets";
import type { Character } from "../../../rules/sheet/character";
import { assetsTable } from "../../../store/tables/assets";
import { oneOf } from "../../../text/names";
import { aspectsOf, requireOrdealRoom, withOrdealChanged } from "../rules/ordeal";
import { cortexOf, ordealsOf } from "../rules/sheet";
import type { Ordeal, OrdealOf } from "../state";
import { type AssetInHand, addAsset, removeAsset, requireAssetRoom } from "./assets";
import { changeSheet } from "./sheet";

interface OrdealInput {
  kind: Ordeal["kind"];
  name: string;
  aspect?: string;
  becomes?: string;
  originals?: number;
}

/** The Ordeal that an order describes, asking for what it leaves out. */
export function ordealFrom(game: Game, character: Character, input: OrdealInput): Ordeal {
  requireOrdealRoom(nameOf(character), cortexOf(character));
  const { kind, name, aspect, becomes, originals } = input;
  if (kind !== "task" && (aspect || becomes)) refuse("aspect: and becomes: are for a Task Ordeal.");
  if (kind !== "creation" && originals) refuse("originals: is for a Creation Ordeal.");
  if (kind === "limit") return { kind, name, broken: false };
  if (kind === "creation") return { kind, name, originals: originals ?? 1 };
  if (kind !== "task") return { kind, name };
  const { name: was } = oneOf(
    aspectsOf(cortexOf(character)),
    aspect,
    "Aspect",
    `A Task rewrites an Aspect, and ${nameOf(character)} has none. Add one with ${clickable("/cortex trait")} kind:aspect.`,
  );
  return { kind, name, was, became: becomes ?? askForAspect(game, character, was) };
}

function askForAspect(game: Game, character: Character, was: string): string {
  return game.play.ask({
    name: `what ${was} becomes`,
    of: character,
    title: `The Task changes ${nameOf(character)}`,
    prompt: `Agree with the GM what the Aspect “${was}” becomes.`,
    button: "Rewrite the Aspect",
    form: { title: "Task Ordeal", fields: [{ key: "becomes", label: "It becomes", hint: was }] },
    read({ becomes = "" }) {
      refuseAbove(LIMITS.name, becomes.length, "The Aspect's length");
      return becomes;
    },
  });
}

/** Breaks a geas or an oath, or atones for one. */
export function setVow(
  game: Game,
  character: Character,
  typed: string | undefined,
  broken: boolean,
) {
  const vows = ordealsOf(cortexOf(character), "limit").filter((vow) => vow.broken !== broken);
  const none = `${nameOf(character)} has no ${broken ? "unbroken" : "broken"} geas or oath.`;
  const vow = oneOf(vows, typed, "geas or oath", none);
  const after = changeSheet(game, character, (sheet) =>
    withOrdealChanged(sheet, { ...vow, broken }),
  );
  return { vow, character: after };
}

type OrdealWork = OrdealOf<"creation">;

export function findWork(creator: Character, typed: string | undefined): OrdealWork {
  const none = `${nameOf(creator)} has made no work as an Ordeal.`;
  return oneOf(ordealsOf(cortexOf(creator), "creation"), typed, "work", none);
}

/** The originals that others hold, or that one character does. */
function linksTo(game: Game, creator: Character, work: OrdealWork, holder?: Character) {
  return game
    .rows(assetsTable)
    .where({ linkedId: creator.id, work: work.name, ...(holder && { holderId: holder.id }) });
}

export function takeOriginal(
  game: Game,
  creator: Character,
  work: OrdealWork,
  holder: Character,
  size: number,
): AssetInHand {
  if (work.originals === 0) refuse(`No original of ${work.name} is left to take.`);
  if (holder.id === creator.id) refuse(`A link to ${nameOf(creator)} is for someone else to hold.`);
  if (linksTo(game, creator, work, holder).length > 0)
    refuse(`${nameOf(holder)} already holds an original of ${work.name}.`);
  requireAssetRoom(game);
  const link = { linkedId: creator.id, work: work.name };
  return addAsset(game, holder, {
    name: work.name,
    size,
    kind: "asset",
    lasts: "campaign",
    ...link,
  });
}

export function loseOriginal(
  game: Game,
  creator: Character,
  work: OrdealWork,
  holder: Character,
): void {
  const [link] = linksTo(game, creator, work, holder);
  removeAsset(game, link ?? refuse(`${nameOf(holder)} holds no original of ${work.name}.`));
}

/** Sets how many originals there are. With none, nobody has a link. */
export function setOriginals(
  game: Game,
  creator: Character,
  work: OrdealWork,
  originals: number,
): Character {
  if (originals === 0) for (const link of linksTo(game, creator, work)) removeAsset(game, link);
  return changeSheet(game, creator, (sheet) => withOrdealChanged(sheet, { ...work, originals }));
}
