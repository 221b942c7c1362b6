import { stillShort } from "../../text/names";
import { clip, requireLegible, titleCase } from "../../text/words";
import type { Edition } from "../edition";
import { LIMITS, refuseAbove } from "../limits";
import { refuse } from "../refusal";
import type { SheetPower } from "./powers";
import { plainList } from "./ratings";

/** Reads a list such as "Killing Hands, Focused Concentration 3, Improved Ability (Pistols) 2". */
export function parsePowers(typed: string, _edition: Edition): SheetPower[] {
  const entries = plainList(typed).match(/(?:\([^()]*\)|[^,;\n])+/g) ?? [];
  return entries
    .filter((entry) => entry.trim())
    .map((entry) => {
      const [, name = "", before, detail, after = before] =
        /^\s*([^()]+?)\s*(\d+)?\s*(?:\((.+)\))?\s*(\d+)?\s*$/.exec(entry) ??
        refuse(`“${clip(entry, 40)}” is not a power. Write them like: Fear, Combat Sense 2.`);
      requireLegible(name, "A power's name");
      const level = Math.max(1, Number(after ?? 1));
      refuseAbove(LIMITS.rating, level, `The level of ${name}`);
      return {
        name: stillShort(titleCase(name)),
        level,
        detail: detail ? stillShort(detail) : null,
      };
    });
}
