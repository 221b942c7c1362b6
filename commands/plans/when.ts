import type { Card, Shortcut } from "../../src/cards/card";
import { extended } from "../../src/cards/card";
import { beingOf } from "../../src/game/beings/being";
import { isByPost } from "../../src/game/campaign/pace";
import type { Game } from "../../src/game/game";
import { plays } from "../../src/game/rights";
import { findCharacterOrSpirit, rosterLabel } from "../../src/game/roster/lookup";
import { refreshed } from "../../src/game/roster/who";
import { distinct } from "../../src/rules/play";
import { isUnseen, nameOf } from "../../src/rules/secrets";
import { combatHere, fighterOf } from "../../src/subjects/combat/actions/fighters";
import { whoIsUp } from "../../src/subjects/combat/actions/view";
import { phaseOffer } from "../../src/subjects/combat/plans/offers";
import { planOf } from "../../src/subjects/combat/plans/plans";
import type { Combatant } from "../../src/subjects/combat/state";
import { isUp } from "../../src/subjects/combat/state";
import type { Command, Context } from "../../src/table/define/command";
import { command } from "../../src/table/define/command";
import type { Option } from "../../src/table/define/option";
import { choice, optional } from "../../src/table/define/option";
import { rehearse } from "../../src/table/run/rehearsal";
import { blankTape } from "../../src/table/run/tape";
import { someOf } from "../../src/text/names";
import { actForFighter } from "../combat/options";
import type { Given } from "../each";
import { forEachOf, give, groupIn, together, unread } from "../each";
import { usualActor } from "../options";
import type { Order } from "./give";
import { givePlans, isAccepted, optionsFor } from "./give";
import type { Plannable } from "./plannable";
import { PASS } from "./plannable";
import { inReach, inTurn, targetsNamed } from "./targets";

/** Gives a command the `when` option, which its own rules know nothing of. */

const WHENS = ["now", "phase", "always"] as const;

/** What `Keep doing this` gives: `always`, for someone who may have done it in this phase already. */
const AGAIN = "again";

const typedWhen = optional(
  choice("In a combat: at once, in your next phase, or in each of your phases", WHENS),
);

const whenOption: Option<(typeof WHENS)[number] | typeof AGAIN | undefined> = {
  ...typedWhen,
  read: (given, game, name) => (given === AGAIN ? AGAIN : typedWhen.read(given, game, name)),
};

function isFightingHere(game: Game, who: Combatant): boolean {
  const combat = combatHere(game);
  return combat !== undefined && fighterOf(game, who)?.combatId === combat.id;
}

/** The button's options are stored and not in its id, since the GM's may hold a seen enemy's numbers. */
export function keepDoing(game: Game, name: string, who: Combatant, options: Given): Shortcut[] {
  if (!refreshed(game, who) || !isFightingHere(game, who) || !beingOf(game, who).isStanding)
    return [];
  return [
    { label: "Keep doing this", command: name, options: { ...options, when: AGAIN }, once: true },
  ];
}

/** Who acts. Nobody is found for a member with no character, whom the command itself then welcomes. */
function actorsOf(game: Game, { terms, options }: Order): Combatant[] {
  const typed = options[terms.actor];
  const group = groupIn(game, typed);
  if (!group) {
    const who = typed === undefined ? usualActor(game) : findCharacterOrSpirit(game, String(typed));
    return who ? [who] : [];
  }
  const all = distinct(group.map((one) => findCharacterOrSpirit(game, one)));
  const able = all.filter(
    (who) => beingOf(game, who).isStanding && (!combatHere(game) || isFightingHere(game, who)),
  );
  return able.length > 0 ? able : all;
}

/** One of those who act at once. If the command takes one target, a list is an order of preference here too. */
function actAs(context: Context, order: Order, who: Combatant, place: number): Card {
  const { game } = context;
  const { name, inner, terms, options } = order;
  const named = { ...options, [terms.actor]: rosterLabel(game, who) };
  const asTyped = (there: Game) => give({ ...context, game: there }, name, inner, named);
  const isList = terms.target && groupIn(game, options[terms.target]);
  if (
    !terms.target ||
    !isList ||
    isAccepted(() => rehearse(game, blankTape(), asTyped, { asks: false }))
  )
    return asTyped(game);
  const targets = inTurn(
    inReach(game, targetsNamed(game, String(options[terms.target])), false),
    who,
    place,
  );
  const first = optionsFor(game, order, who, { aim: "first", targets })[terms.target];
  return give(context, name, inner, { ...named, [terms.target]: first });
}

function actNow(context: Context & { given: Given }, order: Order, actors: Combatant[]): Card {
  const { game } = context;
  const { name, inner, terms, options } = order;
  const [who] = actors;
  const isGroup = groupIn(game, options[terms.actor]) !== undefined;
  // With no `when`, a list for one target is more likely a slip, and the command says so.
  const isList = context.given.when && terms.target && groupIn(game, options[terms.target]);
  const late = actors.filter((one) => {
    const fighter = isFightingHere(game, one) && fighterOf(game, one);
    return fighter && !isUp(fighter) && !isUnseen(one);
  });
  const names = actors.map(nameOf);
  const card =
    who && (isGroup || isList)
      ? together(
          `${someOf(names)} act`,
          forEachOf(game, actors, (one, place) => actAs(context, order, one, place)),
        )
      : give(context, name, inner, options);
  const actor = isGroup ? options[terms.actor] : who && rosterLabel(game, who);
  const keeping = who ? keepDoing(game, name, who, { ...options, [terms.actor]: actor }) : [];
  return {
    ...extended(card, {
      notes: [
        late.length > 0 &&
          `${someOf(late.map(nameOf))} ${late.length > 1 ? "act" : "acts"} out of turn.`,
      ],
    }),
    shortcuts: [...(card.shortcuts ?? []), ...keeping],
  };
}

/** The phase ends by itself, so the card has none of its buttons. */
function playPlan(context: Context, order: Order): Card {
  const { game } = context;
  const { name, inner, terms, options } = order;
  const [who] = actorsOf(game, order);
  const fighter = who && fighterOf(game, who);
  const isOnce = fighter && planOf(game, fighter)?.repeats === false;
  const resumed = who && terms.resume?.(game, actForFighter(game, who), options);
  const card = resumed ?? give(context, name, inner, options);
  const keeping = who && isOnce && !game.member.isGm ? keepDoing(game, name, who, options) : [];
  return {
    ...card,
    offers: card.offers?.filter((offer) => offer?.kind !== phaseOffer.name),
    shortcuts: [...(card.shortcuts ?? []), ...keeping],
  };
}

/** By post, `/combat next` keeps its meaning for anyone who can end this phase. */
function endsThisPhase(game: Game, { options }: Order): boolean {
  const up = whoIsUp(game);
  return options.as === undefined && (!up || plays(game, beingOf(game, up).commander));
}

export function withWhen(name: string, inner: Command, terms: Plannable): Command {
  const lists = terms.target ? [terms.actor, terms.target] : [terms.actor];
  return command({
    ...inner,
    options: { ...unread(inner.options, lists), when: whenOption },
    run(context, { when }) {
      const { game } = context;
      const { when: _, ...options } = context.given;
      const order = { name, inner, terms, options };
      if (game.isPlanned)
        return name === PASS ? give(context, name, inner, options) : playPlan(context, order);
      const isImplied = when === undefined && isByPost(game) && combatHere(game) !== undefined;
      const isNow = when === "now" || (when === undefined && !isImplied);
      if (name === PASS && (isNow || (isImplied && endsThisPhase(game, order))))
        return give(context, name, inner, options);
      const actors = actorsOf(game, order);
      if (
        isNow ||
        actors.length === 0 ||
        (isImplied && !actors.every((who) => isFightingHere(game, who)))
      )
        return actNow(context, order, actors);
      // Any other command checks the member's rights itself.
      if (name === PASS) for (const who of actors) actForFighter(game, who);
      return givePlans(context, order, actors, {
        repeats: when === "always" || when === AGAIN,
        isDone: when === AGAIN,
      });
    },
  });
}
