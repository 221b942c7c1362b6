import { beingOf } from "../../src/game/beings/being";
import type { Game } from "../../src/game/game";
import { plays, requireGm } from "../../src/game/rights";
import { LIMITS } from "../../src/rules/limits";
import { refuse } from "../../src/rules/refusal";
import { isUnseen, nameOf } from "../../src/rules/secrets";
import {
  cutIn,
  joinCombat,
  leaveCombat,
  moveFighter,
  passOn,
  requireCombat,
  requireTracker,
  spendInitiativeEdge,
} from "../../src/subjects/combat/actions/combat";
import type { Tracker } from "../../src/subjects/combat/actions/turns";
import { placeUp } from "../../src/subjects/combat/actions/turns";
import { trackerCard } from "../../src/subjects/combat/actions/view";
import { upText } from "../../src/subjects/combat/cards/combat";
import type { Group } from "../../src/table/define/command";
import { command } from "../../src/table/define/command";
import { choice, flag, integer, optional } from "../../src/table/define/option";
import { someOf } from "../../src/text/names";
import { noCharacter, refuseGiven, usualActor, usualCharacter } from "../options";
import { endCard } from "./offers";
import { actForFighter, anyone, fightingAs, several } from "./options";
import { defend, form } from "./stance";
import { start } from "./start";

const join = command({
  name: "join",
  description: "Roll initiative for a latecomer",
  meetsSeen: true,
  options: {
    who: optional(several("Characters or spirits; by default, your active character")),
    hidden: flag("GM: keep hidden fighters out of the players' sight"),
    as: optional(anyone("The same as who:, for one")),
  },
  run({ game }, { who, as, hidden }) {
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

function requireFloor(game: Game, now: Tracker): Tracker {
  const up = placeUp(now);
  if (!up) requireGm(game, "go on while nobody is up");
  else if (!plays(game, beingOf(game, up.who).commander))
    refuse(`${upText(up.who)}, so only their player or the GM can move on.`);
  else if (!game.member.isGm) actForFighter(game, up.who);
  return now;
}

const next = command({
  name: "next",
  description: "End the phase of whoever is up, and call on the next",
  meetsSeen: true,
  options: { delay: flag("Keep the phase, to use later with /combat act") },
  run: ({ game }, { delay }) =>
    trackerCard(
      game,
      passOn(game, requireFloor(game, requireTracker(game)), delay ? "delaying" : "done"),
    ),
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
    trackerCard(game, moveFighter(game, requireCombat(game), who, by), { withUnseen: game.secret }),
});

const leave = command({
  name: "leave",
  description: "Take fighters out of the combat",
  meetsSeen: true,
  options: { who: optional(several("Characters or spirits; by default, your active character")) },
  run({ game }, { who }) {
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
