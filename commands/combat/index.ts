import type { Card } from "../../src/cards/card";
import { beingOf } from "../../src/game/beings/being";
import type { Game } from "../../src/game/game";
import { plays, requireGm } from "../../src/game/rights";
import { LIMITS } from "../../src/rules/limits";
import { refuse } from "../../src/rules/refusal";
import { isUnseen, nameOf } from "../../src/rules/secrets";
import {
  cutIn,
  joinAsMarker,
  joinCombat,
  leaveCombat,
  moveFighter,
  passOn,
  placeIn,
  removeMarker,
  requireCombat,
  requireTracker,
  spendInitiativeEdge,
} from "../../src/subjects/combat/actions/combat";
import { markerNamed, markerUp } from "../../src/subjects/combat/actions/markers";
import type { Tracker } from "../../src/subjects/combat/actions/turns";
import { placeUp } from "../../src/subjects/combat/actions/turns";
import { phaseOfferHere, trackerCard } from "../../src/subjects/combat/actions/view";
import { upText } from "../../src/subjects/combat/cards/combat";
import { isUp } from "../../src/subjects/combat/state";
import type { Group } from "../../src/table/define/command";
import { command } from "../../src/table/define/command";
import { choice, flag, integer, optional, shortText } from "../../src/table/define/option";
import { someOf } from "../../src/text/names";
import { noCharacter, refuseGiven, usualActor, usualCharacter } from "../options";
import { endCard } from "./offers";
import { actForFighter, anyone, fightingAs, several } from "./options";
import { defend, form } from "./stance";
import { start } from "./start";

const fighters = several("Characters or spirits; by default, your active character");

/** It is read later, since it may be the name of an entry with no sheet. */
const whoOrEntry = optional({ ...fighters, read: (given) => String(given) });

function joinWithNoSheet(
  game: Game,
  typed: string | undefined,
  score: number,
  hidden: boolean,
): Card {
  requireGm(game, "add an entry with no sheet");
  const name = shortText("").read(
    typed ?? refuse("Name the entry with who:, such as who:Bomb."),
    game,
    "who",
  );
  const joined = joinAsMarker(game, requireCombat(game), { name, score, hidden });
  return trackerCard(game, joined, {
    withUnseen: hidden,
    news: `${name} joins the order at ${score}.`,
  });
}

const join = command({
  name: "join",
  description: "Roll initiative for a latecomer",
  meetsSeen: true,
  options: {
    who: whoOrEntry,
    score: optional(
      integer("GM: a fixed score, for an entry with no sheet such as a bomb", 1, 100),
    ),
    hidden: flag("GM: keep hidden fighters out of the players' sight"),
    as: optional(anyone("The same as who:, for one")),
  },
  run({ game }, { who: typed, score, as, hidden }) {
    if (score !== undefined) {
      refuseGiven({ as }, "is for someone who has a sheet");
      return joinWithNoSheet(game, typed, score, hidden);
    }
    const who = optional(fighters).read(typed, game, "who");
    if (who) refuseGiven({ as }, "is the same as who:");
    const joiners = (who ?? [as ?? usualCharacter(game) ?? noCharacter(game)]).map((one) =>
      actForFighter(game, one),
    );
    const known = joiners.find((one) => !isUnseen(one));
    if (hidden && known) refuse(`The players know of ${nameOf(known)}. Leave hidden: out.`);
    const joined = joinCombat(game, requireCombat(game), joiners, hidden);
    const news = `${someOf(joiners.map(({ name }) => name))} ${joiners.length > 1 ? "join" : "joins"} the combat.`;
    return trackerCard(game, joined, { withUnseen: hidden, news });
  },
});

function requireFloor(game: Game, now: Tracker): void {
  const up = placeUp(now);
  if (!up)
    requireGm(
      game,
      markerUp(game, now.combat)
        ? "move on from an entry with no sheet"
        : "go on while nobody is up",
    );
  else if (!plays(game, beingOf(game, up.who).commander))
    refuse(`${upText(up.who)}, so only their player or the GM can move on.`);
  else if (!game.member.isGm) actForFighter(game, up.who);
}

const next = command({
  name: "next",
  description: "End the phase of whoever is up, and call on the next",
  meetsSeen: true,
  options: {
    delay: flag("Keep the phase, to use later with /combat act"),
    as: optional(anyone("Whose phase, if not that of whoever is up. Give when: with it")),
  },
  run({ game }, { delay, as }) {
    const [tracker, since] = [requireTracker(game), phaseOfferHere(game)?.entryId];
    if (as && !isUp(placeIn(tracker, as).fighter))
      refuse(`${nameOf(as)} is not up. To pass when their phase comes, add when:phase.`);
    // The table moves on by itself from someone who has fallen.
    if (!game.isPlanned) requireFloor(game, tracker);
    return trackerCard(game, passOn(game, tracker, delay ? "delaying" : "done"), { since });
  },
});

const act = command({
  name: "act",
  description: "Cut in with a delayed phase. The GM can give anyone the floor",
  meetsSeen: true,
  options: { as: fightingAs },
  run: ({ game }, { as }) => trackerCard(game, cutIn(game, requireTracker(game), as)),
});

const show = command({
  name: "show",
  description: "The order, and how each fighter stands",
  meetsSeen: true,
  options: {},
  run: ({ game }) => trackerCard(game, requireTracker(game), { withUnseen: game.member.isGm }),
});

const move = command({
  name: "move",
  description: "Change a fighter's score for this turn, as for surprise",
  gmOnly: true,
  meetsSeen: true,
  options: { who: anyone("Whose score"), by: integer("Such as -10", -LIMITS.tn, LIMITS.tn) },
  run: ({ game }, { who, by }) =>
    trackerCard(game, moveFighter(game, requireCombat(game), who, by), {
      withUnseen: game.secret,
      news: `${nameOf(who)} moves ${by < 0 ? "down" : "up"} the order by ${Math.abs(by)}.`,
    }),
});

const leave = command({
  name: "leave",
  description: "Take fighters out of the combat",
  meetsSeen: true,
  options: { who: whoOrEntry },
  run({ game }, { who: typed }) {
    const marker = typed && markerNamed(game, requireCombat(game), typed);
    if (marker) {
      requireGm(game, "take out an entry with no sheet");
      const news = `${marker.name} leaves the order.`;
      return trackerCard(game, removeMarker(game, requireTracker(game), marker), {
        withUnseen: marker.hidden,
        news,
      });
    }
    const who = optional(fighters).read(typed, game, "who");
    const leavers = (who ?? [usualActor(game) ?? noCharacter(game)]).map((one) =>
      actForFighter(game, one),
    );
    if (leavers.some(isUnseen) && !leavers.every(isUnseen))
      refuse("Take the unseen out apart from the others, so that the players see who is up.");
    const news = `${someOf(leavers.map(nameOf))} ${leavers.length > 1 ? "leave" : "leaves"} the combat.`;
    return trackerCard(game, leaveCombat(game, requireTracker(game), leavers), {
      withUnseen: game.secret,
      news,
    });
  },
});

const edge = command({
  name: "edge",
  description: "SR5: spend Edge on this turn's initiative",
  meetsSeen: true,
  options: {
    use: choice("Blitz rolls five dice; Seize goes first in each pass", ["blitz", "seize"]),
    as: fightingAs,
  },
  run({ game }, { use, as }) {
    const news = `${nameOf(as)} spends Edge to ${use === "blitz" ? "Blitz" : "Seize the Initiative"}.`;
    return trackerCard(game, spendInitiativeEdge(game, requireCombat(game), as, use), {
      withUnseen: game.secret,
      news,
    });
  },
});

const end = command({
  name: "end",
  description: "End this channel's combat",
  gmOnly: true,
  meetsSeen: true,
  options: {},
  run: ({ game }) => endCard(game),
});

export const combat: Group = {
  name: "combat",
  description: "Initiative: who is up, pass by pass",
  subcommands: [start, join, next, show, end, act, defend, edge, form, move, leave],
};
