import type { Card } from "../../src/cards/card";
import { mentorLines, pointsLine } from "../../src/cards/cortex/sheet";
import { code, facts } from "../../src/cards/markup";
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
import { cortexOf } from "../../src/rules/cortex/sheet";
import { refuse } from "../../src/rules/refusal";
import { nameOf } from "../../src/rules/secrets";
import { command } from "../../src/table/command";
import { choice, optional, shortText, text } from "../../src/table/option";
import { anyone, die } from "./options";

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
