import { LIMITS, refuseAbove } from "../../rules/limits";
import { count, fold } from "../../text/words";
import { readSum, type SheetDraft } from "../draft";
import type { FileSpirit } from "../sheet";
import { all, textAt } from "../tree";
import { english, isOn } from "./flag";

export function readSpirits(character: unknown, draft: SheetDraft): FileSpirit[] {
  const entries = all(character, "spirits/spirit");
  const spirits = entries.filter((entry) => fold(textAt(entry, "type")) !== "sprite");
  const sprites = entries.length - spirits.length;
  if (sprites > 0)
    draft.remark(`Left out, because sprites are not spirits: ${count(sprites, "sprite")}.`);
  refuseAbove(LIMITS.spiritsInFile, spirits.length, "The number of spirits in one file");

  const seen = new Map<string, number>();
  return spirits.flatMap((entry) => {
    const spirit = readSpirit(entry, draft);
    if (!spirit) return [];
    // Two nameless spirits of one type and Force are told apart by their order.
    const twins = seen.get(spirit.key) ?? 0;
    seen.set(spirit.key, twins + 1);
    return [{ ...spirit, key: `${spirit.key} ${twins}` }];
  });
}

function readSpirit(entry: unknown, draft: SheetDraft): FileSpirit | null {
  const name = draft.name(textAt(entry, "crittername"));
  const species = draft.name(english(entry, "name"));
  const label = name ?? species ?? "A nameless spirit";
  const force = readSum(textAt(entry, "force"));
  const services = readSum(textAt(entry, "services"));
  if (!(Number.isInteger(force) && force >= 1 && Number.isInteger(services) && services >= 0)) {
    draft.remark(`${label} is left out, as its Force or services make no sense. Use /spirit add.`);
    return null;
  }
  refuseAbove(LIMITS.rating, force, `The Force of ${label}`);
  refuseAbove(LIMITS.pool, services, `The services of ${label}`);

  // "Spirit of Fire" and "Guardian Spirit" are of the types fire and guardian.
  const type = species?.toLowerCase().replace(/^spirit of | spirit$/, "") ?? null;
  // Older files give every spirit an id of zeros.
  const id = /^(?![0-]+$)[\da-f-]{36}$/.exec(fold(textAt(entry, "guid")))?.[0];
  const key = id ?? name?.toLowerCase() ?? `${type} ${force}`;
  return { key, kind: "spirit", name, type, force, services, bound: isOn(entry, "bound") };
}
