import type { Being } from "../../../game/beings/being";
import type { Game } from "../../../game/game";
import { offersOf } from "../../../game/offers";
import { columnNaming } from "../../../game/roster/who";
import { isSame } from "../../../rules/play";
import { nameOf } from "../../../rules/secrets";
import { fightersTable } from "../../../store/tables/combats";
import { contestOffer, sidesOf } from "./contest";

/** Inside a combat, a running contest takes all that either side can do. */
export function requireOutOfContest(game: Game, { spirit, sheet, rows, self }: Being): void {
  const minds = [spirit, sheet].filter((mind) => mind !== undefined);
  const [contest] = minds.flatMap((mind) => offersOf(game, contestOffer, columnNaming(mind)));
  if (!contest) return;
  const fighters = game.rows(fightersTable);
  if (!rows.some((row) => fighters.count({ ...columnNaming(row), leftInTurn: null }) > 0)) return;
  const sides = sidesOf(game, contest);
  const isBanisher = minds.some((mind) => isSame(mind, sides.banisher));
  game.play.forbid(
    "the hold of the banishing",
    `${nameOf(self)} is locked in a banishing with ${nameOf(isBanisher ? sides.spirit : sides.banisher)}. Neither side can attack, cast or use a power until that contest is over.`,
  );
}
