import { z } from "zod";
import type { Game } from "../../../game/game";
import { closeOffers, type OfferKind, offersOf, openOffer } from "../../../game/offers";
import { removeSpirit } from "../../../game/roster/spirits";
import { setDetailsOf } from "../../../game/roster/who";
import { cancelTimers, setTimer, type TimerKind } from "../../../game/time/timers";
import type { Spirit } from "../../../rules/magic/spirit";
import { freeText, tally } from "../../../rules/records/fields";
import type { Offer } from "../../../rules/records/offer";
import { fadedLines, returnedLines } from "../cards/news";
import { isSameQuestion, WAIT } from "../rules/search";
import {
  type Advisor,
  advisorOf,
  advisorSlot,
  type Finding,
  findingSchema,
  type Stage,
} from "../state";

/**
 * Where a question is kept. Its text and its stage are on the spirit, for all to read. The outcome
 * is in a hidden offer and the return in a hidden timer, so that the one filter covers them.
 */

const questionSchema = z.object({ question: freeText });
type About = z.infer<typeof questionSchema>;

const askedSchema = questionSchema.extend({ hurry: tally, karmaPaid: tally });
export type PosedQuestion = z.infer<typeof askedSchema>;

export const judgingOffer: OfferKind<PosedQuestion> = {
  name: "advisor-question",
  data: askedSchema,
};
export const clarifyOffer: OfferKind<About> = { name: "advisor-clarify", data: questionSchema };
export const hearingOffer: OfferKind<About> = { name: "advisor-hearing", data: questionSchema };

/** An answer that nobody came to hear can be asked for again. */
export const againOffer: OfferKind<About> = {
  name: "advisor-again",
  data: questionSchema,
  optional: true,
};

/** Lasts from the judging until the answer is heard, and lets the GM write it meanwhile. */
export const findingOffer: OfferKind<Finding> = {
  name: "advisor-finding",
  data: findingSchema,
  optional: true,
};

export const searchTimer: TimerKind<null> = {
  name: "advisor-search",
  data: z.null(),
  coming: () => "returns from its search",
  stops: true,
  fire(game, { spiritId }) {
    const spirit = game.spirits.get(spiritId);
    const finding = currentFinding(game, spirit);
    if (!finding) return;
    const { question } = finding.data;
    const until = game.now + WAIT;
    setStage(game, spirit, question, "waiting");
    closeOffers(game, clarifyOffer, { spiritId: spirit.id });
    setTimer(game, waitTimer, { spirit, dueAt: until, data: null });
    openOffer(game, hearingOffer, forMaster(game, spirit, question));
    // The GM's last chance to write what it says.
    if (finding.data.outcome !== "nothing") keepFinding(game, spirit, finding.data);
    game.report(spirit, returnedLines(spirit, until));
  },
};

export const waitTimer: TimerKind<null> = {
  name: "advisor-wait",
  data: z.null(),
  coming: () => "stops waiting at its reflector",
  fire(game, { spiritId }) {
    const spirit = game.spirits.get(spiritId);
    const question = advisorOf(spirit).errand?.question ?? "";
    const departs = finishErrand(game, spirit);
    if (!departs) openOffer(game, againOffer, forMaster(game, spirit, question));
    game.report(spirit, fadedLines(spirit, departs));
  },
};

/** An offer that is as open as the Advisor is, even if the GM opens it in private. */
export function forMaster(game: Game, spirit: Spirit, question: string) {
  const waitsOn = game.characters.find(spirit.masterId) ?? ("gm" as const);
  return { waitsOn, spirit, hidden: spirit.hidden, data: { question } };
}

function setErrand(game: Game, spirit: Spirit, errand: Advisor["errand"]): Spirit {
  return setDetailsOf(game, spirit, advisorSlot.holding({ ...advisorOf(spirit), errand }));
}

export function setStage(game: Game, spirit: Spirit, question: string, stage: Stage): Spirit {
  return setErrand(game, spirit, { question, stage });
}

/** The question that waits for the GM, if there is one. */
export function unjudged(game: Game, spirit: Spirit): PosedQuestion | undefined {
  return offersOf(game, judgingOffer, { spiritId: spirit.id })[0]?.data;
}

export function isUnwritten({ outcome, answer }: Finding): boolean {
  return outcome !== "nothing" && answer === null;
}

export function findingFor(game: Game, spirit: Spirit, asked: string): Offer<Finding> | undefined {
  return offersOf(game, findingOffer, { spiritId: spirit.id }).find(({ data }) =>
    isSameQuestion(data.question, asked),
  );
}

export function currentFinding(game: Game, spirit: Spirit): Offer<Finding> | undefined {
  const { errand } = advisorOf(spirit);
  return errand ? findingFor(game, spirit, errand.question) : undefined;
}

export function forget(game: Game, spirit: Spirit, question: string): void {
  const old = findingFor(game, spirit, question);
  if (old) game.offers.remove({ id: old.id });
}

/** Opens the offer anew, which also puts it before the GM again. */
export function keepFinding(game: Game, spirit: Spirit, data: Finding): Offer<Finding> {
  forget(game, spirit, data.question);
  return openOffer(game, findingOffer, { waitsOn: "gm", spirit, hidden: true, data });
}

/** Stops all that waits on the present question. What the Advisor has found, it still knows. */
export function dropErrand(game: Game, spirit: Spirit): Spirit {
  const match = { spiritId: spirit.id };
  for (const timer of [searchTimer, waitTimer]) cancelTimers(game, timer, match);
  for (const offer of [clarifyOffer, hearingOffer]) closeOffers(game, offer, match);
  closeOffers(game, judgingOffer, match);
  return setErrand(game, spirit, null);
}

/** Gives whether the Advisor departs, as it does once its last question is done with. */
export function finishErrand(game: Game, before: Spirit): boolean {
  const spirit = dropErrand(game, before);
  if (spirit.services === 0) removeSpirit(game, spirit, "departed");
  return spirit.services === 0;
}
