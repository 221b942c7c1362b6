import { characterCard } from "../../src/game/roster/sheets";
import { loadSheet } from "../../src/sheets/load";
import { importSheet } from "../../src/subjects/import/actions/import";
import { importCard } from "../../src/subjects/import/cards";
import { command } from "../../src/table/define/command";
import { attachment, flag, optional, shortText, suggesting } from "../../src/table/define/option";
import { powerSteps } from "../next-steps/powers";
import { withSteps } from "../next-steps/step";
import { anyCharacter, ownCharacterNames } from "../options";

export const importFile = command({
  name: "import",
  description: "Make or update a sheet from a Chummer5a or SR2/SR3 generator file",
  options: {
    file: attachment("A .chum5, a .chum5lz, or either program's .json", ({ data }) =>
      loadSheet(data),
    ),
    name: optional(shortText("A name, in place of the file's")),
    npc: flag("GM: a character of the GM's, hidden with its spirits until revealed"),
    as: optional(
      suggesting(anyCharacter("Update this character, whatever its name"), ownCharacterNames),
    ),
  },

  run({ game }, { file, ...destination }) {
    const done = importSheet(game, file, destination);
    return withSteps(
      importCard(done, characterCard(game, done.character)),
      powerSteps(game, done.character),
    );
  },
});
