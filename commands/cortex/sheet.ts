import type { Card } from "../../src/cards/card";
import { mentorLines, pointsLine, traditionLine } from "../../src/cards/cortex/sheet";
import { code, facts } from "../../src/cards/markup";
import { namedDieText } from "../../src/dice/cortex";
import { approved, changeSheet, saveSheet } from "../../src/game/cortex/sheet";
import type { Game } from "../../src/game/game";
import type { Character } from "../../src/rules/character";
import {
  behaved,
  communed,
  requireMentor,
  shutDown,
  withMentor,
} from "../../src/rules/cortex/mentor";
import { readNames } from "../../src/rules/cortex/notation";
import { oneOf } from "../../src/rules/cortex/ordeal";
import {
  cortexOf,
  named,
  withoutTrait,
  withPoints,
  withRating,
} from "../../src/rules/cortex/sheet";
import { APPROACHES, CORTEX_LIMITS, TRAIT_KINDS } from "../../src/rules/cortex/state";
import { withTradition } from "../../src/rules/cortex/tradition";
import { refuse } from "../../src/rules/refusal";
import { nameOf } from "../../src/rules/secrets";
import { count } from "../../src/rules/words";
import { command } from "../../src/table/command";
import {
  choice,
  flag,
  integer,
  optional,
  parsed,
  shortText,
  suggesting,
  text,
  yesOrNo,
} from "../../src/table/option";
import { anyone, die, fromSheet } from "./options";

export const trait = command({
  name: "trait",
  description: "Add, change or remove an Approach, Skill, Aspect, Signature Asset or other trait",
  options: {
    name: fromSheet("The trait's name", ({ traits }) => [
      ...traits,
      ...APPROACHES.map((name) => ({ name })),
    ]),
    die: die("Its die"),
    kind: optional(
      choice("A pool takes one die of each kind, and any number of other", TRAIT_KINDS),
    ),
    remove: flag("Take it off the sheet"),
    as: anyone,
  },
  run({ game }, { as: character, name, die, kind, remove }) {
    const [who, sheet] = [nameOf(character), cortexOf(character)];
    if (remove) {
      const old = oneOf(sheet.traits, name, "trait", `${who} has no traits.`);
      saveSheet(game, character, withoutTrait(sheet, old));
      return { title: `${old.name} is off ${who}'s sheet`, tone: "plain" };
    }
    const size =
      die ??
      named(sheet.traits, name)?.size ??
      refuse(`${who} has no trait called “${name}”. To add it, give its die:.`);
    const after = cortexOf(saveSheet(game, character, withRating(sheet, { name, size }, kind)));
    const rated = named(after.traits, name) ?? { name, size, kind };
    return {
      title: `${who}'s sheet is updated`,
      tone: "plain",
      lines: [facts(namedDieText(rated), rated.kind !== "other" && rated.kind)],
    };
  },
});

export const points = command({
  name: "points",
  description: "Show, gain, spend or set Edge Points",
  options: {
    change: optional(
      integer("Points gained or, below 0, spent", -CORTEX_LIMITS.points, CORTEX_LIMITS.points),
    ),
    set: optional(integer("The new number", 0, CORTEX_LIMITS.points)),
    as: anyone,
  },
  run({ game }, { as: character, change, set }) {
    if (change !== undefined && set !== undefined) refuse("Give change: or set:, but not both.");
    const before = cortexOf(character).points;
    const now = set ?? before + (change ?? 0);
    if (now !== before) changeSheet(game, character, (sheet) => withPoints(sheet, now));
    return {
      title: `${nameOf(character)} has ${count(now, "Edge Point")}`,
      tone: "plain",
      lines: [now !== before && `${pointsLine({ points: now })} (was ${before})`],
    };
  },
});

const approach = (description: string) =>
  optional(suggesting(shortText(description), () => APPROACHES));

export const tradition = command({
  name: "tradition",
  description: "Set the Aspect that says how a character works magic",
  options: {
    name: optional(
      suggesting(shortText("The Aspect; Hermetic and Shaman come with their pattern"), () => [
        "Hermetic",
        "Shaman",
      ]),
    ),
    die: die("Its die; d8 at first"),
    up: approach("The Approach that steps its die up"),
    down: approach("The Approach that steps its die down"),
    spirits: optional(
      parsed(text("The types that it summons, or none: fire, air, man", 300), (typed) =>
        /^none$/i.test(typed) ? [] : readNames(typed),
      ),
    ),
    invoking: optional(yesOrNo("Whether it invokes spirits, as Channeling needs")),
    as: anyone,
  },
  run({ game }, { as: character, die: size, ...order }) {
    const after = changeSheet(game, character, (sheet) => withTradition(sheet, { ...order, size }));
    return {
      title: `${nameOf(after)} follows a tradition`,
      tone: "plain",
      lines: [traditionLine(cortexOf(after))],
    };
  },
});

const MENTOR_ACTIONS = ["shut down", "commune", "behave"] as const;

export const mentor = command({
  name: "mentor",
  description: "Take or change a mentor spirit, shut it down, commune with it or act as it would",
  options: {
    name: optional(shortText("The spirit: Bear, Raven")),
    die: die("Its die; d6 at first"),
    sfx: optional(text("Its defined SFX, shown on each roll that it joins", 300)),
    personality: optional(text("How it would have you behave", 300)),
    action: optional(
      choice("Shutting down and behaving earn an Edge Point; communing wakes it", MENTOR_ACTIONS),
    ),
    as: anyone,
  },
  run({ game }, { as: character, action, die: size, ...order }) {
    const changes = { ...order, size };
    if (action) {
      if (Object.values(changes).some((value) => value !== undefined))
        refuse("Change the mentor or take an action:, one at a time.");
      return mentorAction(game, character, action);
    }
    const after = changeSheet(game, character, (sheet) => withMentor(sheet, changes));
    return {
      title: `${nameOf(after)} follows a mentor spirit`,
      tone: "plain",
      lines: mentorLines(cortexOf(after)),
      notes: [`Add its die to a magical task for an Edge Point, with ${code("mentor:true")}.`],
    };
  },
});

function mentorAction(
  game: Game,
  character: Character,
  action: (typeof MENTOR_ACTIONS)[number],
): Card {
  const [who, sheet] = [nameOf(character), cortexOf(character)];
  const { name, mentor } = requireMentor(who, sheet);
  const { change, title, request } = {
    "shut down": {
      change: () => shutDown(game.play, who, sheet),
      title: `${who} shuts ${name} down`,
      request: null,
    },
    commune: {
      change: () => communed(who, sheet),
      title: `${who} communes with ${name}`,
      request: `Has ${who} spent long enough with ${name} to bring it back?`,
    },
    behave: {
      change: () => behaved(game.play, who, sheet),
      title: `${who} acts as ${name} would`,
      request: facts("Was that reckless or costly enough for an Edge Point?", mentor.personality),
    },
  }[action];
  const after = change();
  if (request && !approved(game, title, request))
    return {
      title: `${name} is unmoved`,
      tone: "bad",
      lines: ["The GM says no. Nothing changed."],
    };
  saveSheet(game, character, after);
  return { title, tone: "good", lines: [mentorLines(after)[0], pointsLine(after)] };
}
