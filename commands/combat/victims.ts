import { everyName } from "../../src/game/roster/lookup";
import { LIMITS, refuseAbove } from "../../src/rules/limits";
import { isSame } from "../../src/rules/play";
import { refuse } from "../../src/rules/refusal";
import type { Victim } from "../../src/subjects/combat/actions/blast";
import { MOST_FIGHTERS } from "../../src/subjects/combat/actions/combat";
import type { Option } from "../../src/table/define/option";
import { text } from "../../src/table/define/option";
import { numberedAfter } from "../../src/text/names";
import { fold } from "../../src/text/words";
import { anyone, several } from "./options";

export const DISTANCE = /(?:\s+at|\s*[:@(]|\s)\s*(\d+(?:\.\d+)?) ?(?:m|met(?:er|re)s?)\.?\)?$/i;

/** Commas part the names, and so does an "and" after a distance. */
export const SEPARATOR = /[,;\n，]|(?<=\d ?m\)?) (?:and|&) /i;

const GROUP = / (and|&) |^(the )?(party|players|pcs|runners)$/;

/** One target, or for a blast a list such as "Guard 1 2m, Guards 5m". */
export function victims(description: string): Option<Victim[]> {
  const [one, many, whole] = [anyone(description), several(description), text(description)];
  return {
    ...one,
    longest: whole.longest,
    read(given, game, name) {
      const typed = whole.read(given, game, name).trim();
      const names = everyName(game);
      const isName = (words: string) => names.some((known) => fold(known) === fold(words));
      const isGroup = (words: string) =>
        GROUP.test(fold(words)) || (/s$/i.test(words) && numberedAfter(words, names).length > 0);
      const pieces = (isName(typed) ? [typed] : typed.split(SEPARATOR))
        .map((piece) => piece.trim().replace(/^and /i, ""))
        .filter(Boolean);
      if (pieces.length === 0) refuse("Name someone in target:.");
      refuseAbove(MOST_FIGHTERS, pieces.length, "The number of targets");
      const all = pieces.flatMap((piece) => {
        const distance = isName(piece) ? null : DISTANCE.exec(piece);
        const words = piece.slice(0, distance?.index).trim();
        const metres = distance ? Number(distance[1]) : undefined;
        refuseAbove(LIMITS.text, metres ?? 0, "A distance in metres");
        const found =
          !isName(words) && isGroup(words)
            ? many.read(words, game, name)
            : [one.read(words, game, name)];
        return found.map((who) => ({ who, metres }));
      });
      refuseAbove(MOST_FIGHTERS, all.length, "The number of targets");
      // The last word on someone counts, so that "Guards 5m, Guard 1 0m" singles one out.
      return all.filter(({ who }, at) => all.findLastIndex((next) => isSame(next.who, who)) === at);
    },
  };
}
