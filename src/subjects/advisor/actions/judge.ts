import type { Game } from "../../../game/game";
import { closeOffers, openOffer } from "../../../game/offers";
import { setTimer } from "../../../game/time/timers";
import type { Spirit } from "../../../rules/magic/spirit";
import type { Offer } from "../../../rules/records/offer";
import { refuse } from "../../../rules/refusal";
import { nameOf } from "../../../rules/secrets";
import { type Search, search } from "../rules/search";
import type { Finding } from "../state";
import { advisorOf } from "../state";
import type { Speech } from "./ask";
import { refundKarma, speak } from "./ask";
import {
  clarifyOffer,
  currentFinding,
  finishErrand,
  forMaster,
  judgingOffer,
  keepFinding,
  type PosedQuestion,
  searchTimer,
  setStage,
} from "./errand";

/** A target number, or a ruling that needs none. */
export type Ruling = number | "impossible" | "known";

export type Judgement =
  | { kind: "spoken"; speech: Speech }
  | {
      kind: "searching";
      spirit: Spirit;
      search: Search;
      returnsAt: number;
      finding: Offer<Finding>;
    }
  | { kind: "written"; spirit: Spirit; finding: Offer<Finding> };

export function judge(
  game: Game,
  spirit: Spirit,
  asked: PosedQuestion,
  ruling: Ruling,
  answer: string | null,
): Judgement {
  const { question } = asked;
  closeOffers(game, judgingOffer, { spiritId: spirit.id });
  if (typeof ruling !== "number") {
    refundKarma(game, spirit.masterId, asked);
    const speech: Speech =
      ruling === "known"
        ? speak(game, spirit, { question, outcome: "found", answer })
        : {
            spirit,
            question,
            gist: "impossible",
            words: answer,
            departs: finishErrand(game, spirit),
          };
    return { kind: "spoken", speech };
  }

  // Read before any die falls: a form that opened only for the lie check would give it away.
  const conjurer = game.characters.find(spirit.masterId ?? spirit.summonerId);
  const charisma = conjurer ? game.play.ratings(conjurer, ["charisma"]).charisma : 0;
  const pace = { hurry: asked.hurry, karma: asked.karmaPaid > 0 };
  const result = search(game.play, spirit, { ...pace, tn: ruling, charisma });
  const returnsAt = game.now + result.seconds;
  setTimer(game, searchTimer, { spirit, dueAt: returnsAt, hidden: true, data: null });
  return {
    kind: "searching",
    spirit: setStage(game, spirit, question, "searching"),
    search: result,
    returnsAt,
    finding: keepFinding(game, spirit, { question, outcome: result.outcome, answer }),
  };
}

/** Sets what the Advisor will say. If someone is listening already, it says it now. */
export function writeAnswer(
  game: Game,
  spirit: Spirit,
  before: Finding,
  answer: string,
): Judgement {
  if (before.outcome === "nothing")
    refuse(`${nameOf(spirit)} finds nothing and will say so. There is no answer to write.`);
  const isAwaited =
    advisorOf(spirit).errand?.stage === "speaking" &&
    currentFinding(game, spirit)?.data.question === before.question;
  const finding = { ...before, answer };
  return isAwaited
    ? { kind: "spoken", speech: speak(game, spirit, finding) }
    : { kind: "written", spirit, finding: keepFinding(game, spirit, finding) };
}

/** The Advisor looks in at its reflector with a question of its own. Its search goes on. */
export function seekClarification(game: Game, spirit: Spirit, question: string): Offer {
  const stage = advisorOf(spirit).errand?.stage;
  if (stage !== "asked" && stage !== "searching")
    refuse(`${nameOf(spirit)} is not working on a question.`);
  closeOffers(game, clarifyOffer, { spiritId: spirit.id });
  return openOffer(game, clarifyOffer, forMaster(game, spirit, question));
}
