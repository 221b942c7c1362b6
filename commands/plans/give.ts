import type { Card } from "../../src/cards/card";
import { beingOf } from "../../src/game/beings/being";
import type { Game } from "../../src/game/game";
import { openOffer } from "../../src/game/offers";
import { rosterLabel } from "../../src/game/roster/lookup";
import { referenceTo, whoIs } from "../../src/game/roster/who";
import type { Fighter } from "../../src/rules/records/combat";
import type { Tape } from "../../src/rules/records/open-question";
import { clickable, Refusal, refuse, Typo } from "../../src/rules/refusal";
import { isUnseen, nameOf } from "../../src/rules/secrets";
import type { Plan } from "../../src/store/tables/plans";
import { endPause, requireCombat } from "../../src/subjects/combat/actions/combat";
import { fighterOf } from "../../src/subjects/combat/actions/fighters";
import { phaseOfferHere } from "../../src/subjects/combat/actions/view";
import { clearDue, makeDue } from "../../src/subjects/combat/plans/due";
import { dueOffer, offersAt, planOffer } from "../../src/subjects/combat/plans/offers";
import type { Target } from "../../src/subjects/combat/plans/plans";
import { setPlan, targetsOf, watchedMagic } from "../../src/subjects/combat/plans/plans";
import type { Combatant } from "../../src/subjects/combat/state";
import { isUp } from "../../src/subjects/combat/state";
import type { Command, Context } from "../../src/table/define/command";
import { rehearse } from "../../src/table/run/rehearsal";
import { blankTape, RuleRefusal } from "../../src/table/run/tape";
import { someOf } from "../../src/text/names";
import type { Given } from "../each";
import { give } from "../each";
import type { Plannable } from "./plannable";
import { PASS, PLANNABLE } from "./plannable";
import { asTyped, inReach, inTurn, targetsNamed, targetsText } from "./targets";

/** Checking a plan, and keeping it. */

export interface Order {
  name: string;
  inner: Command;
  terms: Plannable;
  /** As they were typed, without `when`. */
  options: Given;
}

interface Aim {
  aim: Plan["aim"];
  targets: Target[];
}

/** The options with which someone gives the command now, against these targets. */
export function optionsFor(
  game: Game,
  { terms, options }: Pick<Order, "terms" | "options">,
  who: Combatant,
  { aim, targets }: Aim,
): Given {
  const named = { ...options, [terms.actor]: rosterLabel(game, who) ?? who.name };
  const cut = terms.withinPools?.(game, who, named) ?? named;
  if (!terms.target || aim === "none") return cut;
  const left = inReach(game, targets, terms.helpsTheFallen?.(game, who, options) ?? false);
  if (left.length === 0) refuse("None of its targets is still standing in the fight.");
  return { ...cut, [terms.target]: asTyped(game, aim === "first" ? left.slice(0, 1) : left) };
}

/** Checks the command, and finds whether it takes all of its targets at once, as an area spell does. */
function checkedAim(
  context: Context,
  order: Order,
  who: Combatant,
  place: number,
  tape: Tape,
): Aim {
  const { game } = context;
  const { name, inner, terms, options } = order;
  const check = (aim: Aim) =>
    rehearse(game, tape, (rehearsal) =>
      give({ ...context, game: rehearsal }, name, inner, optionsFor(rehearsal, order, who, aim)),
    );
  const typed = terms.target && options[terms.target];
  const targets = typed ? targetsNamed(game, String(typed)) : [];
  if (targets.length === 0) {
    const asked = check({ aim: "none", targets })
      .pins.entries()
      .filter(([key]) => key.startsWith("target "));
    const chosen = asked.map(([, pin]) => ({ who: whoIs(game, pin), distance: "" }));
    return { aim: chosen.length > 0 ? "all" : "none", targets: chosen };
  }
  const helps = terms.helpsTheFallen?.(game, who, options) ?? false;
  const standing = inReach(game, targets, helps);
  const atOnce: Aim = { aim: "all", targets };
  if (standing.length > 1 && isAccepted(() => check(atOnce))) return atOnce;
  const inOrder: Aim = { aim: "first", targets: inTurn(standing, who, place) };
  check(inOrder);
  return inOrder;
}

/** A rule that the GM could set aside, or a slip in an answer, says nothing about a list of targets. */
export function isAccepted(check: () => void): boolean {
  try {
    check();
    return true;
  } catch (stop) {
    const isOfTheList =
      stop instanceof Refusal && !(stop instanceof RuleRefusal || stop instanceof Typo);
    if (isOfTheList) return false;
    throw stop;
  }
}

function fighterHere(game: Game, who: Combatant): Fighter {
  const [combat, fighter] = [requireCombat(game), fighterOf(game, who)];
  return fighter?.combatId === combat.id
    ? fighter
    : refuse(`${nameOf(who)} is not in this combat. Add them with ${clickable("/combat join")}.`);
}

/** What a plan will do, such as "attack Guard 1 with Predator". */
export function deedOf(game: Game, plan: Plan): string {
  const { target, deed } = PLANNABLE[plan.command] ?? { deed: () => plan.command };
  const typed = (target && plan.options[target]) || "";
  return deed(plan.options, typed || targetsText(targetsOf(game, plan), plan.aim));
}

function keep(
  game: Game,
  order: Order,
  fields: Pick<Plan, "offerId" | "repeats">,
  who: Combatant,
  { aim, targets }: Aim,
  { answers, allowed }: Tape,
): Plan {
  const { name, terms, options } = order;
  const fighter = fighterHere(game, who);
  const isKept = (key: string) => key !== terms.actor && (key !== terms.target || aim === "none");
  const typed = Object.entries(options).filter(
    ([key, value]) => isKept(key) && value !== undefined,
  );
  return setPlan(
    game,
    {
      ...fields,
      ...referenceTo(who),
      fighterId: fighter.id,
      memberId: game.member.id,
      byGm: game.member.isGm,
      command: name,
      options: Object.fromEntries(typed.map(([key, value]) => [key, String(value)])),
      answers,
      allowed,
      aim,
      magic: watchedMagic(who),
      isWounded: false,
    },
    targets,
  );
}

/** Has the plan of whoever is up played at once, or with `isPlayed` only their phase ended. */
function playNow(game: Game, who: Combatant, isPlayed: boolean): void {
  const phase = phaseOfferHere(game);
  endPause(game, requireCombat(game));
  clearDue(game, game.channelId);
  if (phase) game.offers.set(phase.id, { optional: true });
  makeDue(game, who, game.channelId, isPlayed ? "played" : "ready");
}

/** The end of the phase would otherwise take the new plan for the one that was played. */
function requireBetweenActions(game: Game, fighter: Fighter): void {
  for (const due of offersAt(game, dueOffer)) {
    const who = whoIs(game, due);
    const hasRolled = game.questions.where({ offerId: due.id }).some(({ tape }) => tape.shown > 0);
    if (hasRolled && fighterOf(game, who)?.id === fighter.id)
      refuse(
        `${nameOf(who)}'s plan is being played, and waits on an answer. Give the next one after that.`,
      );
  }
}

interface Timing {
  repeats: boolean;
  /** It has been done in this phase already, and so begins with the next. */
  isDone: boolean;
}

export function givePlans(
  context: Context,
  order: Order,
  actors: Combatant[],
  { repeats, isDone }: Timing,
): Card {
  const { game } = context;
  for (const who of actors) requireBetweenActions(game, fighterHere(game, who));
  const commander = actors[0] && beingOf(game, actors[0]).commander;
  const tape = blankTape();
  const aims = actors.map((who, place): [Combatant, Aim] => {
    if (order.name === PASS) return [who, { aim: "none", targets: [] }];
    return [who, checkedAim(context, order, who, place, tape)];
  });
  game.concealIf(game.member.isGm);
  const waitsOn = (!game.member.isGm && commander) || "gm";
  const offer = openOffer(game, planOffer, { waitsOn, hidden: game.secret, data: null });
  const plans = aims.map(([who, aim]) =>
    keep(game, order, { offerId: offer.id, repeats }, who, aim, tape),
  );
  const up = actors.find((who) => isUp(fighterHere(game, who)) && !isUnseen(who));
  const startsNow = up !== undefined;
  if (up) playNow(game, up, isDone && fighterHere(game, up).phase !== "up");

  const time = repeats
    ? "in each phase"
    : startsNow && plans.length === 1
      ? "now"
      : "in their next phase";
  const sentences = plans.map((plan) => `${nameOf(whoIs(game, plan))} will ${deedOf(game, plan)}`);
  const [only = ""] = sentences;
  const isWatched =
    repeats && actors.some((who) => who.tag === "character" && who.ownerId !== null);
  return {
    title:
      plans.length === 1
        ? `${only} ${time}`
        : `${someOf(actors.map(nameOf))} have a plan ${repeats ? "for each phase" : "for their next phase"}`,
    tone: "plain",
    lines: plans.length === 1 ? [] : sentences.map((sentence) => `${sentence}.`),
    notes: [isWatched && "The plan lapses if they take a wound or lose Magic."],
    offers: [offer],
    fleeting: startsNow && !repeats && plans.length === 1,
  };
}
