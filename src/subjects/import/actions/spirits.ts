import { sr5Slot } from "../../../editions/sr5/state";
import type { Game } from "../../../game/game";
import { addSpirit, servantsOf } from "../../../game/roster/spirits";
import { LIMITS } from "../../../rules/limits";
import type { Spirit } from "../../../rules/magic/spirit";
import type { Character } from "../../../rules/sheet/character";
import type { FileSpirit } from "../../../sheets/sheet";
import { nextSunriseOrSunset } from "../../../text/time";
import { clip, fold } from "../../../text/words";
import { usualName } from "../../sr5-spirit/actions/summon";
import { fileKeySlot } from "../state";

/** What became of one spirit of a file. */
export type FileArrival =
  | { outcome: "added" | "tracked"; filed: FileSpirit; spirit: Spirit }
  /** It came with an earlier file and has left its master since, or its master is dead. */
  | { outcome: "gone"; filed: FileSpirit; name: string };

/** Adds the spirits that are new to the bot. One that it tracks, or has seen leave, is not touched. */
export function importSpirits(
  game: Game,
  master: Character,
  spirits: FileSpirit[],
  earlierKeys: string[],
): FileArrival[] {
  const tracked = pairUp(spirits, servantsOf(game, master));
  return spirits.map((filed) => {
    const spirit = tracked.get(filed);
    if (spirit) return { outcome: "tracked", filed, spirit };
    if (earlierKeys.includes(filed.key) || master.diedAt !== null)
      return { outcome: "gone", filed, name: filedName(filed) };
    return { outcome: "added", filed, spirit: addFiled(game, master, filed) };
  });
}

/** The surest likeness is tried first, and no servant stands for two spirits. */
function pairUp(spirits: FileSpirit[], servants: Spirit[]): Map<FileSpirit, Spirit> {
  const likenesses: ((filed: FileSpirit, servant: Spirit) => boolean)[] = [
    ({ key }, servant) => fileKeySlot.of(servant) === key,
    ({ name }, servant) => name !== null && fold(name) === fold(servant.name),
    // Summoned here, and then copied into the other program.
    ({ type, force }, servant) =>
      fileKeySlot.of(servant) === undefined &&
      fold(servant.type ?? "") === fold(type ?? "") &&
      servant.force === force,
  ];
  const pairs = new Map<FileSpirit, Spirit>();
  const unpaired = new Set(servants);
  for (const isLike of likenesses) {
    for (const filed of spirits.filter((one) => !pairs.has(one))) {
      const servant = [...unpaired].find((one) => isLike(filed, one));
      if (!servant) continue;
      pairs.set(filed, servant);
      unpaired.delete(servant);
    }
  }
  return pairs;
}

function filedName({ name, type }: FileSpirit): string {
  return name ?? (type ? clip(usualName(type), LIMITS.name) : "Spirit");
}

function addFiled(game: Game, master: Character, filed: FileSpirit): Spirit {
  const { kind, type, force, services, key, bound } = filed;
  const isSr5 = kind === "spirit";
  return addSpirit(game, master, {
    name: filedName(filed),
    kind,
    type,
    force,
    services,
    expiresAt: isSr5 && !bound ? nextSunriseOrSunset(game.now, game.campaign) : null,
    details: {
      ...fileKeySlot.holding(key),
      ...(isSr5 && sr5Slot.holding({ bound, edgeSpent: 0 })),
    },
  });
}
