import type { Card, Line } from "../../src/cards/card";
import { rollLine } from "../../src/cards/dice/roll";
import type { Game } from "../../src/game/game";
import { actFor } from "../../src/game/rights";
import { LIMITS } from "../../src/rules/limits";
import type { Spirit } from "../../src/rules/magic/spirit";
import { refuse } from "../../src/rules/refusal";
import { nameOf } from "../../src/rules/secrets";
import * as afterlife from "../../src/subjects/ghost/actions/afterlife";
import { dismiss } from "../../src/subjects/ghost/actions/dismiss";
import { rotted, shattered, wounded } from "../../src/subjects/ghost/actions/harm";
import { ghostRowsOf, setLiving } from "../../src/subjects/ghost/actions/rows";
import { numberLines, vesselText } from "../../src/subjects/ghost/cards/spirit";
import { ghostOf } from "../../src/subjects/ghost/state";
import { command, type Group } from "../../src/table/define/command";
import { choice, integer, optional, orElse, yesOrNo } from "../../src/table/define/option";
import { count } from "../../src/text/words";
import { anySpirit, ownSpirit, rating } from "../options";
import { dismissedCard, yieldCard } from "./offers";
import { livingRatings, lodging } from "./options";

const spirit = ownSpirit("Which Ghost", "ghost");

function numbersCard(game: Game, ghost: Spirit, deed: string, cause?: Line): Card {
  return {
    title: `${nameOf(ghost)} ${deed}`,
    tone: "plain",
    lines: [cause, ...numberLines(ghostRowsOf(game, ghost))],
  };
}

const dismissGhost = command({
  name: "dismiss",
  description: "Send a ghost away; one that wants to stay rolls for it",
  options: {
    spirit,
    stays: optional(yesOrNo("Whether it wants to stay, which is for its player or the GM to say")),
  },
  run: ({ game }, { spirit, stays }) => dismissedCard(game, dismiss(game, spirit, stays)),
});

const yieldBody = command({
  name: "yield",
  description: "Give the ghost inside you the use of your body",
  options: { spirit: anySpirit("Which Ghost", "ghost") },
  run({ game }, { spirit }) {
    const host = game.characters.find(spirit.hostId);
    actFor(game, host ?? refuse(`${nameOf(spirit)} is not in a living body.`));
    return yieldCard(game, spirit);
  },
});

const quickness = command({
  name: "quickness",
  description:
    "Move points of Spirit Rating from a ghost's mental ratings into its body's Quickness",
  options: { spirit, points: rating("How many in all; 0 takes them back") },
  run: ({ game }, { spirit, points }) =>
    numbersCard(
      game,
      afterlife.allotQuickness(game, spirit, points),
      points > 0 ? `puts ${count(points, "point")} into Quickness` : "lies still",
    ),
});

const wound = command({
  name: "wound",
  description: "A ghost's corpse takes a Deadly wound, and loses a point of Body",
  options: { spirit },
  run: ({ game }, { spirit }) => wounded(game, spirit),
});

const rot = command({
  name: "rot",
  description: "A ghost's corpse loses Body to rot",
  gmOnly: true,
  options: {
    spirit,
    points: orElse(1, integer("Points of Body; 1 if left out", 1, LIMITS.rating)),
  },
  run: ({ game }, { spirit, points }) => rotted(game, spirit, points),
});

const destroyVessel = command({
  name: "destroy-vessel",
  description: "A ghost's item or corpse is destroyed, and it rolls to survive",
  options: { spirit },
  run: ({ game }, { spirit }) => shattered(game, spirit),
});

const enter = command({
  name: "enter",
  description: "A ghost that has outlasted its first vessel takes another",
  options: {
    spirit,
    vessel: choice("What it enters; none leaves it astral", ["item", "body", "none"]),
    ...lodging,
  },
  run({ game }, { spirit, ...said }) {
    const moved = afterlife.enterVessel(game, spirit, said);
    return numbersCard(game, moved, `enters ${vesselText(moved)}`);
  },
});

const leaveLodge = command({
  name: "leave-lodge",
  description: "A ghost leaves the lodge or circle of its summoning, and loses Force",
  options: { spirit },
  run({ game }, { spirit }) {
    const left = afterlife.leaveLodge(game, spirit);
    const price = `That costs it ${ghostOf(spirit).lodge} Force`;
    if (left) return numbersCard(game, left, "leaves the lodge", `${price}, this once.`);
    return {
      title: `${nameOf(spirit)} leaves the lodge, and dissipates`,
      tone: "grim",
      lines: [`${price}, which is all that it had.`],
    };
  },
});

const raise = command({
  name: "raise",
  description: "Raise a ghost's Spirit Rating",
  gmOnly: true,
  options: {
    spirit,
    by: optional(integer("How many points; 1 if left out", 1, LIMITS.rating)),
    to: optional(rating("Instead of by: the total bonus over its Force, such as 3 for +3")),
  },
  run({ game }, { spirit, ...said }) {
    const raised = afterlife.raiseRating(game, spirit, said);
    return numbersCard(game, raised, `now has Spirit Rating ${raised.force}`);
  },
});

const healSanity = command({
  name: "heal-sanity",
  description: "Call for a Charisma test, which heals one level of a ghost's insanity",
  gmOnly: true,
  options: { spirit },
  run({ game }, { spirit }) {
    const { roll, insanity } = afterlife.healSanity(game, spirit);
    const course =
      roll.successes === 0 ? "is no better" : insanity ? "is getting better" : "is sane again";
    return {
      title: `${nameOf(spirit)} ${course}`,
      tone: roll.successes > 0 ? "good" : "bad",
      lines: [rollLine(roll), insanity && `${insanity} insanity remains.`],
    };
  },
});

const set = command({
  name: "set",
  description: "Record ratings that a ghost had in life",
  options: { spirit, ratings: livingRatings("Such as intelligence 5, sorcery 6") },
  run: ({ game }, { spirit, ratings }) =>
    numbersCard(game, setLiving(game, spirit, ratings), "remembers more of its life"),
});

export const ghost: Group = {
  name: "ghost",
  description: "Dismiss a ghost, and keep track of its afterlife",
  subcommands: [
    dismissGhost,
    yieldBody,
    quickness,
    wound,
    rot,
    destroyVessel,
    enter,
    leaveLodge,
    raise,
    healSanity,
    set,
  ],
};
