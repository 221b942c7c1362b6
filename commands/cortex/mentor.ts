import type { Card } from "../../src/cards/card";
import { code } from "../../src/cards/markup";
import type { Game } from "../../src/game/game";
import { refuse } from "../../src/rules/refusal";
import { nameOf } from "../../src/rules/secrets";
import type { Character } from "../../src/rules/sheet/character";
import { petition } from "../../src/subjects/cortex/actions/approval";
import { changeSheet } from "../../src/subjects/cortex/actions/sheet";
import { petitionCard } from "../../src/subjects/cortex/cards/approval";
import { mentorCard, mentorLines, sfxNote } from "../../src/subjects/cortex/cards/sheet";
import { requireMentor, shutDown, withMentor } from "../../src/subjects/cortex/rules/mentor";
import { cortexOf } from "../../src/subjects/cortex/rules/sheet";
import { command } from "../../src/table/define/command";
import { choice, optional, shortText, text } from "../../src/table/define/option";
import { anyCortexSheet, dieSize, sfxOption } from "./options";

const MENTOR_ACTIONS = ["shut down", "commune", "behave"] as const;

export const mentor = command({
  name: "mentor",
  description: "Take or change a mentor spirit, shut it down, commune with it or act as it would",
  options: {
    name: optional(shortText("The spirit: Bear, Raven")),
    die: dieSize("Its die; d6 at first"),
    sfx: sfxOption,
    personality: optional(text("How it would have you behave", 300)),
    action: optional(
      choice("Shutting down and behaving earn an Edge Point; communing wakes it", MENTOR_ACTIONS),
    ),
    as: anyCortexSheet,
  },
  run({ game }, { as: character, action, die: size, ...input }) {
    const changes = { ...input, size };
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
      notes: [
        `Add its die to a magical task for an Edge Point, with ${code("mentor:true")}.`,
        sfxNote(input.sfx),
      ],
    };
  },
});

function mentorAction(
  game: Game,
  character: Character,
  action: (typeof MENTOR_ACTIONS)[number],
): Card {
  if (action !== "shut down") return petitionCard(petition(game, character, { kind: action }));
  const who = nameOf(character);
  const after = cortexOf(changeSheet(game, character, (sheet) => shutDown(game.play, who, sheet)));
  return mentorCard(`${who} shuts ${requireMentor(who, after).name} down`, after);
}
