import type { Reactions } from "../../../game/game";
import { closeOffers } from "../../../game/offers";
import { setDetailsOf } from "../../../game/roster/who";
import { lingeringLines } from "../cards/summon";
import { reflectorOf } from "../rules/conjure";
import { advisorOf, advisorSlot } from "../state";
import { refundKarma } from "./ask";
import { dropErrand, findingOffer, finishErrand, judgingOffer, unjudged } from "./errand";
import { leaveOrLinger } from "./summon";

export const advisorReactions: Reactions = {
  "spirit-added"(game, { spirit }) {
    const master = game.characters.find(spirit.masterId);
    if (spirit.kind === "advisor" && master)
      setDetailsOf(
        game,
        spirit,
        advisorSlot.holding({ reflector: reflectorOf(master), errand: null }),
      );
  },
  uncontrolled(game, event) {
    const spirit = event.spirit.kind === "advisor" && game.spirits.find(event.spirit.id);
    if (!spirit) return;
    refundKarma(game, event.masterId, unjudged(game, spirit));
    closeOffers(game, findingOffer, { spiritId: spirit.id });
    dropErrand(game, spirit);
  },
  disrupted(game, event) {
    const spirit = event.spirit.kind === "advisor" && game.spirits.find(event.spirit.id);
    if (!spirit || !advisorOf(spirit).errand) return;
    refundKarma(game, spirit.masterId, unjudged(game, spirit));
    closeOffers(game, findingOffer, { spiritId: spirit.id });
    finishErrand(game, spirit);
  },
  "spirit-gone"(game, { spirit, offers }) {
    const question = offers.find(({ kind }) => kind === judgingOffer.name);
    if (question) refundKarma(game, spirit.masterId, judgingOffer.data.parse(question.data));
  },
  "left-to-itself"(game, { spirit }) {
    if (spirit.kind === "advisor") game.report(spirit, lingeringLines(leaveOrLinger(game, spirit)));
  },
};
