import { createHash } from "node:crypto";
import { extended } from "../../src/cards/card";
import type { Game } from "../../src/game/game";
import { actFor } from "../../src/game/rights";
import { characterCard } from "../../src/game/roster/sheets";
import { LIMITS } from "../../src/rules/limits";
import { refuse } from "../../src/rules/refusal";
import type { Character } from "../../src/rules/sheet/character";
import { arrive } from "../../src/subjects/travel/actions/arrive";
import type { ForeignSheet, Journey } from "../../src/subjects/travel/actions/plan";
import { planJourney, sheetsElsewhere } from "../../src/subjects/travel/actions/plan";
import { changesText, journeyLines } from "../../src/subjects/travel/cards";
import { changesOf } from "../../src/subjects/travel/changes";
import { command } from "../../src/table/define/command";
import { optional, shortText, suggesting, text } from "../../src/table/define/option";
import { pick } from "../../src/text/names";
import { clip, count, fold } from "../../src/text/words";

export const copy = command({
  name: "copy",
  description:
    "Bring your character and spirits from another campaign here, or bring their sheet up to date",
  options: {
    name: optional(
      suggesting(
        text("Which of your characters, if you have several", 2 * LIMITS.name + 3),
        (game) => sheetsElsewhere(game).map(({ label }) => clip(label, 100)),
      ),
    ),
    newName: optional(shortText("What to call a separate copy, if that name is taken here")),
  },
  run({ game }, { name, newName }) {
    const journey = planJourney(game, chosen(sheetsElsewhere(game), name), newName !== undefined);
    const { here, campaign } = journey;
    if (here) confirm(game, actFor(game, here), journey);
    const { character, spirits } = arrive(game, journey, newName);
    const title = `${character.name} ${here ? "is brought up to date" : "comes over"} from ${campaign.name}`;
    return extended(characterCard(game, character, title), {
      lines: journeyLines(journey, spirits),
    });
  },
});

function confirm(game: Game, here: Character, journey: Journey): void {
  const changes = changesOf(here, journey);
  if (changes.length === 0)
    refuse(
      `${here.name} is up to date with ${journey.campaign.name} already. For a separate copy, give new-name:, since this name is taken.`,
    );
  game.play.ask({
    // If either sheet changes before the answer, this is a new question, and so is asked again.
    name: `update ${createHash("sha256").update(changes.join()).digest("base64url")}`,
    title: `Bring ${here.name} up to date from ${journey.campaign.name}?`,
    prompt: changesText(changes),
    buttons: [{ label: "Update the sheet", answer: true }],
  });
}

function chosen(sheets: ForeignSheet[], typed: string | undefined): ForeignSheet {
  const [first] = sheets;
  if (!first)
    refuse(
      "You have no character in another campaign of this server. Give this command in the campaign that you are joining.",
    );
  if (typed === undefined)
    return sheets.length === 1
      ? first
      : refuse(`You have ${count(sheets.length, "character")} elsewhere. Say which with name:.`);
  const named = sheets.filter(({ sheet }) => fold(sheet.name) === fold(typed));
  return (
    (named.length === 1 && named[0]) ||
    pick(sheets, typed, { label: ({ label }) => clip(label, 100), noun: "character of yours" })
  );
}
