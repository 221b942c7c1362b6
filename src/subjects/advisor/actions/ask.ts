import { requirePresent } from "../../../game/conjuring/disruption";
import type { Game } from "../../../game/game";
import { openOffer } from "../../../game/offers";
import { actFor, plays } from "../../../game/rights";
import { pay } from "../../../game/roster/characters";
import { requireFunds } from "../../../rules/magic/costs";
import { currentForce, type Spirit } from "../../../rules/magic/spirit";
import type { Offer } from "../../../rules/records/offer";
import { refuse } from "../../../rules/refusal";
import { nameOf } from "../../../rules/secrets";
import { isSameQuestion, type Pace, requireDieToAnswer } from "../rules/search";
import type { Finding } from "../state";
import { advisorOf } from "../state";
import {
  currentFinding,
  dropErrand,
  findingFor,
  finishErrand,
  forget,
  isUnwritten,
  judgingOffer,
  keepFinding,
  type PosedQuestion,
  setStage,
  unjudged,
} from "./errand";

/** `first` is an answer that the Advisor was holding, and gave before it took the question. */
export type Consultation = { first?: Speech } & (
  | { kind: "ignored"; spirit: Spirit }
  /** `unheard` if an earlier answer came first, and the new question was not taken. */
  | { kind: "answered"; speech: Speech; unheard: boolean }
  | { kind: "taken"; spirit: Spirit; offer: Offer<PosedQuestion> }
);

/** Anyone within earshot may ask, and it costs the conjurer a service all the same. */
export function ask(game: Game, advisor: Spirit, question: string, pace: Pace): Consultation {
  requirePresent(game, advisor);
  const { errand } = advisorOf(advisor);
  if (!errand) return take(game, advisor, question, pace);
  if (errand.stage !== "waiting") return { kind: "ignored", spirit: advisor };
  const speech = listen(game, advisor);
  const isNew = !isSameQuestion(errand.question, question);
  if (!isNew || speech.departs || speech.gist === "pending")
    return { kind: "answered", speech, unheard: isNew };
  return { ...take(game, game.spirits.get(advisor.id), question, pace), first: speech };
}

function take(game: Game, advisor: Spirit, question: string, pace: Pace): Consultation {
  const spirit = spendService(game, advisor);
  const known = findingFor(game, spirit, question);
  if (known) return { kind: "answered", speech: speak(game, spirit, known.data), unheard: false };
  const data = { question, hurry: pace.hurry, karmaPaid: setPace(game, spirit, pace) };
  const offer = openOffer(game, judgingOffer, { waitsOn: "gm", spirit, data });
  return { kind: "taken", spirit: setStage(game, spirit, question, "asked"), offer };
}

function spendService(game: Game, spirit: Spirit): Spirit {
  const { id, state, services } = spirit;
  if (state !== "bound") refuse(`${nameOf(spirit)} is ${state}, and answers to nobody.`);
  if (services === 0) refuse(`${nameOf(spirit)} owes no services, and answers nothing more.`);
  return game.spirits.update(id, { services: services && services - 1, channelId: game.channelId });
}

/** Gives the Karma that is paid. */
function setPace(game: Game, spirit: Spirit, { hurry, karma }: Pace): number {
  if (hurry === 0 && !karma) return 0;
  const master = game.characters.get(spirit.masterId);
  if (!plays(game, master))
    refuse(
      `Anyone may ask, but only ${nameOf(master)} can hurry ${nameOf(spirit)} or pay it Karma.`,
    );
  actFor(game, master);
  requireDieToAnswer(spirit, hurry);
  if (!karma) return 0;
  const costs = { karma: currentForce(spirit) };
  requireFunds(game.play, master, costs);
  pay(game, master, costs);
  return costs.karma;
}

/** Karma buys a shorter search, so it comes back if there is none. */
export function refundKarma(
  game: Game,
  masterId: number | null,
  asked: PosedQuestion | undefined,
): void {
  const master = game.characters.find(masterId);
  if (master && asked?.karmaPaid) pay(game, master, { karma: -asked.karmaPaid });
}

export function listen(game: Game, spirit: Spirit): Speech {
  requirePresent(game, spirit);
  const finding = advisorOf(spirit).errand?.stage === "waiting" && currentFinding(game, spirit);
  if (!finding) refuse(`${nameOf(spirit)} is not waiting with an answer.`);
  return speak(game, spirit, finding.data);
}

/** The one place where a finding reaches the players, and so where a lie becomes just an answer. */
export function speak(game: Game, spirit: Spirit, finding: Finding): Speech {
  const { question, outcome, answer } = finding;
  if (isUnwritten(finding)) {
    setStage(game, dropErrand(game, spirit), question, "speaking");
    game.offers.update(keepFinding(game, spirit, finding).id, { optional: false });
    return { spirit, question, gist: "pending", words: null, departs: false };
  }
  forget(game, spirit, question);
  const departs = finishErrand(game, spirit);
  return outcome === "nothing"
    ? { spirit, question, gist: "nothing", words: null, departs }
    : { spirit, question, gist: "answer", words: answer, departs };
}

/** Gives whether the Advisor departs. The question's service stays spent. */
export function releaseFromQuestion(game: Game, spirit: Spirit): boolean {
  const { question } = advisorOf(spirit).errand ?? refuse(`${nameOf(spirit)} has no question.`);
  refundKarma(game, spirit.masterId, unjudged(game, spirit));
  forget(game, spirit, question);
  return finishErrand(game, spirit);
}

/** What an Advisor says at its reflector. Nothing in it tells a lie from the truth. */
export interface Speech {
  spirit: Spirit;
  question: string;
  /** `pending` until the GM has written the answer. */
  gist: "answer" | "nothing" | "impossible" | "pending";
  words: string | null;
  /** Whether that was its last service. */
  departs: boolean;
}
