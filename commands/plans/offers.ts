import type { Card } from "../../src/cards/card";
import { extended } from "../../src/cards/card";
import type { Game } from "../../src/game/game";
import { offersOf } from "../../src/game/offers";
import { whoIs } from "../../src/game/roster/who";
import { nameOf } from "../../src/rules/secrets";
import type { Plan } from "../../src/store/tables/plans";
import { contestOffer } from "../../src/subjects/banishing/actions/contest";
import { endPause, passOn, requireTracker } from "../../src/subjects/combat/actions/combat";
import { fighterOf } from "../../src/subjects/combat/actions/fighters";
import { offerPhase } from "../../src/subjects/combat/actions/turns";
import { phaseOfferHere, trackerCard, upTextAt } from "../../src/subjects/combat/actions/view";
import { hasBegun, isStopped, setGoing } from "../../src/subjects/combat/plans/due";
import type { Due, Stage } from "../../src/subjects/combat/plans/offers";
import { dueOffer, goOnOffer, planOffer, playersIn } from "../../src/subjects/combat/plans/offers";
import { dropPlan, planOf, plansUnder } from "../../src/subjects/combat/plans/plans";
import { isUp } from "../../src/subjects/combat/state";
import type { Button, OfferPress, Open } from "../../src/table/define/offer";
import { offer } from "../../src/table/define/offer";
import { isYes } from "../../src/table/define/option";
import { someOf } from "../../src/text/names";
import { deedOf } from "./give";
import { PASS } from "./plannable";

export function planDue(game: Game, due: Due): Plan | undefined {
  const fighter = fighterOf(game, whoIs(game, due));
  return fighter && planOf(game, fighter);
}

/** Nobody owes the next round of a banishing while a plan will roll it. */
function markContests(game: Game, { command, characterId }: Plan, isPlanned: boolean): void {
  if (command !== "banish" || characterId === null) return;
  for (const { id, data } of offersOf(game, contestOffer, { characterId }))
    game.offers.set(id, { optional: isPlanned && data.winner !== "spirit" });
}

function giveUp(game: Game, plan: Plan): void {
  markContests(game, plan, false);
  dropPlan(game, { id: plan.fighterId });
}

/** Waits on whoever is up, as the plans now stand. */
function waitAfresh(game: Game, news?: string): Card {
  const tracker = requireTracker(game);
  offerPhase(game, tracker);
  return trackerCard(game, tracker, { since: game.entryId, news });
}

function plansOf({ game, offer: { id } }: Open<null>): Plan[] {
  return plansUnder(game, id);
}

const planned = offer(planOffer, {
  prompt(open) {
    const plans = plansOf(open);
    const [plan, ...others] = plans;
    const names = someOf(plans.map((one) => nameOf(whoIs(open.game, one))));
    return plan && others.length === 0
      ? `${names} will ${deedOf(open.game, plan)}`
      : `${names} have a plan`;
  },
  lapses: (open) => plansOf(open).length === 0,
  meetsSeen: true,
  buttons: {
    cancel: {
      label: "Cancel the plan",
      keepsOffer: true,
      run(pressed) {
        const { game } = pressed;
        const plans = plansOf(pressed);
        const whose = plans.map((plan) => game.involve(whoIs(game, plan)));
        const isUpNow = whose.some((who) => fighterOf(game, who)?.phase === "up");
        for (const plan of plans) giveUp(game, plan);
        if (isUpNow) offerPhase(game, requireTracker(game));
        const title = `${someOf(whose.map(nameOf))} ${whose.length > 1 ? "have" : "has"} no plan now`;
        return { title, tone: "plain", offers: [isUpNow ? phaseOfferHere(game) : null] };
      },
    },
  },
});

const playersAt = ({ game, offer: { channelId } }: Open<null>) => playersIn(game, channelId);

const goOn = offer(goOnOffer, {
  prompt: ({ game, offer: { channelId } }) =>
    `A new Combat Turn can begin. ${upTextAt(game, channelId)}`,
  owedBy: (open) => [...new Set(playersAt(open).flatMap(({ ownerId }) => ownerId ?? []))],
  meetsSeen: true,
  buttons: {
    go: {
      label: "Go on",
      style: "primary",
      for: playersAt,
      run({ game }) {
        endPause(game, requireTracker(game).combat);
        return waitAfresh(game);
      },
    },
  },
});

/** Ends the phase in which a plan was played. An unseen fighter's has ended already. */
function endPhase({ game, offer: due }: OfferPress<Stage>): Card {
  const who = whoIs(game, due);
  const [plan, fighter] = [planDue(game, due), fighterOf(game, who)];
  if (plan?.repeats) markContests(game, plan, true);
  else if (plan) giveUp(game, plan);
  if (!fighter || !isUp(fighter))
    return { title: "The plan has been played", tone: "plain", fleeting: true };
  const passes = plan?.command === PASS;
  const delays = passes && isYes(plan.options.delay ?? "") && fighter.phase === "up";
  const since = phaseOfferHere(game)?.entryId;
  const card = trackerCard(game, passOn(game, requireTracker(game), delays ? "delaying" : "done"), {
    since,
  });
  if (!passes) return card;
  const news = `${nameOf(who)} ${delays ? "delays" : "passes"}`;
  return card.fleeting
    ? { title: news, tone: "plain" }
    : { ...card, lines: [`${news}.`, ...(card.lines ?? [])] };
}

/** Calls on whoever gave a plan that cannot be played, and tells them why. */
function lapse({ game, offer: due, filled: { why = "" } }: OfferPress<Stage>): Card {
  const plan = planDue(game, due);
  const name = nameOf(whoIs(game, due));
  if (plan) giveUp(game, plan);
  const news = `${name}'s plan has lapsed. ${why}`;
  if (due.hidden) return { title: `${name} acts now, unseen`, tone: "waiting", lines: [news] };
  if (!plan?.byGm) return extended(waitAfresh(game, news), { calls: [plan?.memberId ?? null] });
  const card: Card = { title: `${name}'s plan has lapsed`, tone: "waiting", lines: [why] };
  return { ...waitAfresh(game), asides: [{ to: "gm", card }] };
}

/** Only the table presses it. */
function byItself(label: string, run: Button<Stage>["run"]): Button<Stage> {
  return { label, isTables: true, run };
}

function waitsForGm({ game, offer: open }: Open<Stage>): boolean {
  return isStopped(game, open) && !hasBegun(game, open);
}

const due = offer(dueOffer, {
  prompt: (open) =>
    `${nameOf(whoIs(open.game, open.offer))}'s phase ${waitsForGm(open) ? "waits for the GM" : "is being played"}`,
  quiet: (open) => !waitsForGm(open),
  lapses: ({ game, offer: open }) => !planDue(game, open) && !hasBegun(game, open),
  meetsSeen: true,
  buttons: {
    go: {
      label: "Go on",
      style: "primary",
      when: waitsForGm,
      keepsOffer: true,
      run({ game }) {
        setGoing(game, game.channelId);
        return { title: "The plans are played", tone: "plain", fleeting: true };
      },
    },
    end: byItself("End the phase", endPhase),
    lapse: byItself("Let the plan lapse", lapse),
  },
});

export const planOffers = [planned, goOn, due];
