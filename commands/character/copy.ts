import type { ForeignSheet } from "../../src/game/roster/downtime";
import { copySheet, sheetsElsewhere } from "../../src/game/roster/downtime";
import { characterCard } from "../../src/game/roster/sheets";
import { LIMITS } from "../../src/rules/limits";
import { refuse } from "../../src/rules/refusal";
import { command } from "../../src/table/define/command";
import { optional, shortText, suggesting, text } from "../../src/table/define/option";
import { pick } from "../../src/text/names";
import { clip, count, fold } from "../../src/text/words";

export const copy = command({
  name: "copy",
  description: "Bring a copy of your sheet from another campaign of this server into this one",
  options: {
    name: optional(
      suggesting(
        text("Which of your characters, if you have several", 2 * LIMITS.name + 3),
        (game) => sheetsElsewhere(game).map(({ label }) => clip(label, 100)),
      ),
    ),
    newName: optional(shortText("What to call the copy, if that name is taken here")),
  },
  run({ game }, { name, newName }) {
    const { sheet, campaign } = chosen(sheetsElsewhere(game), name);
    const character = copySheet(game, sheet, newName);
    return characterCard(game, character, `${character.name} comes over from ${campaign.name}`);
  },
});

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
