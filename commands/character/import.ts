import type { Game } from "../../src/game/game";
import { requireGm } from "../../src/game/rights";
import { characterCard } from "../../src/game/roster/sheets";
import { LIMITS } from "../../src/rules/limits";
import { refuse } from "../../src/rules/refusal";
import { readBlock } from "../../src/sheets/block/read";
import { loadSheet } from "../../src/sheets/load";
import type { FileSheet } from "../../src/sheets/sheet";
import { settled } from "../../src/subjects/import/actions/fill";
import { importSheet } from "../../src/subjects/import/actions/import";
import { importCard } from "../../src/subjects/import/cards";
import { command } from "../../src/table/define/command";
import { attachment, flag, optional, shortText, suggesting } from "../../src/table/define/option";
import { powerSteps } from "../next-steps/powers";
import { withSteps } from "../next-steps/step";
import { anyCharacter, ownCharacterNames } from "../options";

function pastedBlock(game: Game): FileSheet {
  return game.play.ask({
    name: "stat block",
    title: "Paste a stat block",
    prompt:
      "Copy one SR3 or SR5 stat block from a PDF, a wiki or Chummer, from its name to its last line. To read a file instead, give this command with file:.",
    button: "Paste the block",
    form: {
      title: "Stat block",
      fields: [
        { key: "block", label: "The whole stat block", long: true, longest: LIMITS.pastedBlock },
      ],
    },
    read: ({ block = "" }) =>
      readBlock(block) ??
      refuse(
        "I found no attributes in that. Include the row of heads, such as B A R S W L I C, and the values under it.",
      ),
  });
}

export const importFile = command({
  name: "import",
  description:
    "Make or update a sheet from a pasted stat block, or a Chummer5a or SR2/SR3 generator file",
  options: {
    file: optional(
      attachment(
        "A .chum5, .chum5lz or .json, or a stat block as text. Leave it out to paste one",
        ({ data }) => loadSheet(data),
      ),
    ),
    name: optional(shortText("A name, in place of the file's")),
    npc: flag("GM: a character of the GM's, hidden with its spirits until revealed"),
    as: optional(
      suggesting(anyCharacter("Update this character, whatever its name"), ownCharacterNames),
    ),
  },

  run({ game }, { file, ...destination }) {
    if (destination.npc) requireGm(game, "make an NPC");
    game.concealIf(destination.npc);
    const done = importSheet(game, settled(game, file ?? pastedBlock(game)), destination);
    return withSteps(
      importCard(done, characterCard(game, done.character)),
      powerSteps(game, done.character),
    );
  },
});
