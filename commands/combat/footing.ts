import type { Card } from "../../src/cards/card";
import { edgeOf } from "../../src/editions/sr5/rules/edge";
import { beingOf } from "../../src/game/beings/being";
import { endEffect } from "../../src/game/beings/effects";
import type { Game } from "../../src/game/game";
import { isSame } from "../../src/rules/play";
import { refuse } from "../../src/rules/refusal";
import { nameOf } from "../../src/rules/secrets";
import {
  canFall,
  knockdownOffer,
  offerKnockdown,
  rollKnockdown,
  turnOf,
} from "../../src/subjects/combat/actions/knockdown";
import type { Strike } from "../../src/subjects/combat/actions/strike";
import { isSurprised, wakeUpOffer } from "../../src/subjects/combat/actions/surprise";
import { knockdownCard } from "../../src/subjects/combat/cards/footing";
import { conditionOn } from "../../src/subjects/conditions/actions";
import { SURPRISED } from "../../src/subjects/conditions/rules";
import { offer } from "../../src/table/define/offer";
import { characterOf, victimAt } from "../parties";

/** The buttons for SR3's Knockdown test, and for SR5's Edge against surprise. */

/** A card has room for one row of these. */
export const MOST_BUTTONS = 5;

/** Adds a Knockdown button for each victim's last wound. */
export function withKnockdown(game: Game, strike: Strike, card: Card): Card {
  const { by, style } = strike.attack;
  const blows = "blast" in strike ? strike.blast.victims : strike.results;
  const wounds = blows.flatMap((blow) => (blow?.hit?.harm ? blow.hit : []));
  const last = wounds
    .filter((hit) => wounds.findLast(({ victim }) => isSame(victim, hit.victim)) === hit)
    .filter(({ victim }) => canFall(game, victim))
    .slice(0, MOST_BUTTONS);
  const foe = "results" in strike ? strike.results[0].target : by;
  const offers = last.map((hit) =>
    offerKnockdown(game, isSame(hit.victim, by) ? foe : by, hit, {
      style,
      isOneOfMany: last.length > 1,
    }),
  );
  return { ...card, offers: [...(card.offers ?? []), ...offers] };
}

const knockdown = offer(knockdownOffer, {
  prompt: (open) => `Does ${nameOf(victimAt(open))} keep their feet?`,
  quiet: () => true,
  meetsSeen: true,
  lapses(open) {
    const { stun, physical } = beingOf(open.game, victimAt(open)).body.row;
    return stun + physical === 0 || !canFall(open.game, victimAt(open));
  },
  buttons: {
    roll: {
      label: (open) =>
        open.offer.data.isOneOfMany ? `Knockdown for ${victimAt(open).name}` : "Knockdown",
      for: ({ game, offer }) =>
        [offer.waitsOnId, offer.rivalId].map((id) => game.characters.find(id)),
      run(pressed) {
        const [{ game, offer }, who] = [pressed, victimAt(pressed)];
        if (turnOf(game, who) !== offer.data.turn)
          refuse("The Combat Turn of that blow is over, so it is too late for Knockdown.");
        return knockdownCard(rollKnockdown(game, who, offer.data));
      },
    },
  },
});

const wakeUp = offer(wakeUpOffer, {
  prompt: (open) => `${nameOf(characterOf(open))} is surprised, and may spend Edge to defend`,
  quiet: (open) => open.game.offers.count({ kind: wakeUpOffer.name }) <= MOST_BUTTONS,
  lapses: (open) => !isSurprised(open.game, characterOf(open)),
  buttons: {
    edge: {
      label: (open) => `Edge to defend ${characterOf(open).name}`,
      run(pressed) {
        const { game } = pressed;
        const who = characterOf(pressed);
        const [edge, surprise] = [edgeOf(game.play, who), conditionOn(game, who, SURPRISED)];
        if (!edge?.left()) refuse(`${nameOf(who)} has no Edge left until it refreshes.`);
        edge.spend();
        if (surprise) endEffect(game, surprise);
        return {
          title: `${nameOf(who)} spends a point of Edge, and can defend`,
          tone: "good",
          lines: ["The initiative that surprise cost them stays lost."],
        };
      },
    },
  },
});

export const footingOffers = [knockdown, wakeUp];
