import { beingOf } from "../../src/game/beings/being";
import type { Game } from "../../src/game/game";
import { everyName, pinned } from "../../src/game/roster/lookup";
import { findWard, listedWards, wardOf } from "../../src/game/wards";
import type { Spirit } from "../../src/rules/magic/spirit";
import type { Ward } from "../../src/rules/records/site";
import type { Character } from "../../src/rules/sheet/character";
import type { Option } from "../../src/table/define/option";
import { parsed, suggesting } from "../../src/table/define/option";
import { matching } from "../../src/text/names";
import { fold } from "../../src/text/words";
import { rosterName } from "../options";
import { effortOf, refuseEdge } from "../sr5/options";

export function wardNames(game: Game): string[] {
  return listedWards(game).map(({ label }) => label);
}

export function wardOption(description: string): Option<Ward> {
  return parsed(suggesting(rosterName(description), wardNames), (typed, game) =>
    findWard(game, typed),
  );
}

/** The ward that a name means, in an option where it could also mean a being. A being wins a tie. */
export function wardMeant(game: Game, typed: string): Ward | undefined {
  return pinned(game, `ward or being ${typed}`, () => {
    const wards = matching(listedWards(game), typed, ({ label }) => label);
    const [first, second] = wards;
    if (!first) return undefined;
    const beings = matching(everyName(game), typed, String);
    const isExact = (name: string) => fold(name) === fold(typed);
    if (beings.length > 0 && (beings.some(isExact) || !isExact(first.label))) return undefined;
    return second ? findWard(game, typed) : wardOf(game, first.id);
  });
}

type Given = Parameters<typeof effortOf>[0];

const CHECKS = { classic: ({ edge }: Given) => refuseEdge(edge), sr5: effortOf };

/** Refuses `edge:` or `tn-mod:`, whichever is not of this being's edition. */
export function requireOwnEffort(game: Game, who: Character | Spirit, given: Given): void {
  CHECKS[beingOf(game, who).family](given);
}
