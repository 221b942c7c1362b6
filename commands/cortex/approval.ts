import { quote } from "../../src/cards/markup";
import {
  type Approval,
  approvalOffer,
  approve,
  isMoot,
} from "../../src/subjects/cortex/actions/approval";
import { petitionCard, requestTitle } from "../../src/subjects/cortex/cards/approval";
import { type Open, offer } from "../../src/table/define/offer";
import { characterOf } from "../parties";

function asked(open: Open<Approval>): string {
  return requestTitle(characterOf(open), open.offer.data.request);
}

export const approval = offer(approvalOffer, {
  prompt: asked,
  lapses: (open) => isMoot(open.game, open.offer),
  buttons: {
    approve: {
      label: "Approve",
      style: "primary",
      run: (pressed) => ({
        ...petitionCard(approve(pressed.game, pressed.offer)),
        calls: [characterOf(pressed).ownerId],
      }),
    },
    deny: {
      label: "Deny",
      run: (pressed) => ({
        title: "The GM says no",
        tone: "bad",
        lines: [quote(asked(pressed)), "Nothing changed."],
        calls: [characterOf(pressed).ownerId],
      }),
    },
    cancel: {
      label: "Cancel",
      for: (open) => [characterOf(open)],
      run: (pressed) => ({
        title: "Cancelled",
        tone: "plain",
        lines: [quote(asked(pressed)), "Nothing changed."],
      }),
    },
  },
});
