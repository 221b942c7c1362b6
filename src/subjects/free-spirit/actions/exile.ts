import { z } from "zod";
import { refreshEdge } from "../../../editions/sr5/actions/edge";
import { freeOf } from "../../../editions/sr5/free-state";
import type { Effort } from "../../../editions/sr5/rules/tests";
import { readyToAct } from "../../../game/beings/readiness";
import { reform } from "../../../game/conjuring/disruption";
import { requireInBody } from "../../../game/conjuring/ritual";
import type { Game, Reactions } from "../../../game/game";
import { closeOffers, type OfferKind, openOffer } from "../../../game/offers";
import type { TimerKind } from "../../../game/time/timers";
import { cancelTimers, setTimer } from "../../../game/time/timers";
import type { Spirit } from "../../../rules/magic/spirit";
import { clickable, refuse } from "../../../rules/refusal";
import { nameOf } from "../../../rules/secrets";
import type { Character } from "../../../rules/sheet/character";
import { exilesTable } from "../../../store/tables/free-spirits";
import { DAY, momentText, YEAR } from "../../../text/time";
import { exileLines, hiddenLifeLines } from "../cards/news";
import { contendByFormula } from "../rules/contest";
import { HIDDEN_LIFE, powersOf } from "../rules/powers";
import { destroyCopy, requireCopy } from "./copies";

/**
 * Whether a spirit is exiled is kept in one table, and shown only to the GM. Everything else takes
 * the same course either way: its timers fire, its Edge refreshes and this offer opens. So not even
 * the numbering of later buttons differs.
 */
export const returnOffer: OfferKind<null> = { name: "secret-return", data: z.null() };

/** It opens no offer, since the one from the spirit's disruption still waits for the GM. */
export const hiddenLifeTimer: TimerKind<null> = {
  name: "hidden-life",
  data: z.null(),
  coming: () => "can return by its Hidden Life",
  fire(game, { spiritId }) {
    const spirit = game.spirits.get(spiritId);
    game.rows(exilesTable).remove({ spiritId: spirit.id });
    game.report(spirit, hiddenLifeLines(spirit), { hidden: true });
  },
};

export function isExiled(game: Game, spirit: Spirit): boolean {
  return game.rows(exilesTable).count({ spiritId: spirit.id }) > 0;
}

/** Gives nothing back: the dice and the result go to the GM alone. */
export function exile(game: Game, character: Character, spirit: Spirit, effort: Effort): void {
  if (spirit.disruptedUntil === null)
    refuse(
      `${nameOf(spirit)} is still in this world. It must be disrupted first, such as by ${clickable("/banish")}.`,
    );
  if (effort.edge === "second chance")
    refuse("Only the GM sees these dice, so there is no Second Chance. Edge can Push the Limit.");
  requireInBody(game, character);
  const banisher = readyToAct(game, character, spirit);
  const copy = requireCopy(game, banisher, spirit);
  const opposed = contendByFormula(game.play, "Banishing", banisher, spirit, {
    ...effort,
    hidden: true,
  });
  if (copy) destroyCopy(game, copy);
  const already = isExiled(game, spirit);
  const hasHiddenLife = powersOf(freeOf(spirit)).includes(HIDDEN_LIFE);
  if (opposed.netHits > 0 && !already) {
    game.rows(exilesTable).add({ spiritId: spirit.id });
    if (hasHiddenLife)
      setTimer(game, hiddenLifeTimer, {
        spirit,
        dueAt: game.now + YEAR + DAY,
        hidden: true,
        data: null,
      });
  }
  game.report(spirit, exileLines(banisher, spirit, opposed, already, hasHiddenLife), {
    hidden: true,
  });
}

/** The GM lets everyone know that a free spirit is back. */
export function revealReturn(game: Game, spirit: Spirit): Spirit {
  const name = nameOf(spirit);
  // One name for both, since the card will say in public what the GM set aside.
  const forbid = (reason: string) => game.play.forbid("the spirit's disruption", reason);
  if (isExiled(game, spirit)) forbid(`${name} was banished for good, and can never return.`);
  if (spirit.disruptedUntil !== null && spirit.disruptedUntil > game.now)
    forbid(`${name} cannot return before ${momentText(spirit.disruptedUntil)}.`);
  game.rows(exilesTable).remove({ spiritId: spirit.id });
  cancelTimers(game, hiddenLifeTimer, { spiritId: spirit.id });
  return reform(game, refreshEdge(game, spirit));
}

export const exileReactions: Reactions = {
  "due-back"(game, { spirit }) {
    closeOffers(game, returnOffer, { spiritId: spirit.id });
    openOffer(game, returnOffer, { waitsOn: "gm", spirit, hidden: true, data: null });
  },
};
