import type { Game } from "../../game/game";
import type { Subject } from "../../game/rulebook";
import { timersOf } from "../../game/time/timers";
import { wardForce, wardsHere, wardTimer } from "../../game/wards";
import { assensingReactions } from "./actions/assense";
import { projectionReactions, projectionTimers, tripLine, tripWords } from "./actions/projection";
import { wardLine } from "./cards/wards";

const MOST_WARDS = 5;

function wardStatus(game: Game): string[] {
  return wardsHere(game)
    .filter(({ hidden, ward }) => game.member.isGm || !(hidden || ward.isVeiled))
    .filter(({ id }) => !game.sight.isConfined("siteId", id))
    .slice(-MOST_WARDS)
    .map((ward) => {
      const [term] = timersOf(game, wardTimer, { siteId: ward.id });
      return wardLine(ward, wardForce(game, ward), term?.dueAt);
    });
}

/** Projecting, assensing, and what is done to wards. */
export const astralRules: Subject = {
  timers: projectionTimers,
  reactions: { ...projectionReactions, ...assensingReactions },
  statusLines: wardStatus,
  conditions: tripWords,
  sheetLines: (game, character) => [tripLine(game, character)],
};
