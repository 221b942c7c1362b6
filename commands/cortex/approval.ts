import { quote } from "../../src/cards/markup";
import {
  type Approval,
  approvalOffer,
  approve,
  isMoot,
} from "../../src/subjects/cortex/actions/approval";
import { petitionCard, requestTitle } from "../../src/subjects/cortex/cards/approval";
import { type Open, offer } from "../../src/table/offer";

function asker({ game, offer: open }: Open<Approval>) {
  return game.characters.get(open.characterId);
}

function asked(open: Open<Approval>): string {
  return requestTitle(asker(open), open.offer.data.request);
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
        calls: [asker(pressed).ownerId],
      }),
    },
    deny: {
      label: "Deny",
      run: (pressed) => ({
        title: "The GM says no",
        tone: "bad",
        lines: [quote(asked(pressed)), "Nothing changed."],
        calls: [asker(pressed).ownerId],
      }),
    },
    cancel: {
      label: "Cancel",
      for: (open) => [asker(open)],
      run: (pressed) => ({
        title: "Cancelled",
        tone: "plain",
        lines: [quote(asked(pressed)), "Nothing changed."],
      }),
    },
  },
});
