import { bold, code, quote } from "../../src/cards/markup";
import { LIMITS } from "../../src/rules/limits";
import { refuse } from "../../src/rules/refusal";
import { nameOf } from "../../src/rules/secrets";
import { petition } from "../../src/subjects/cortex/actions/approval";
import {
  findWork,
  loseOriginal,
  ordealFrom,
  setOriginals,
  setVow,
  takeOriginal,
} from "../../src/subjects/cortex/actions/ordeal";
import { changeSheet } from "../../src/subjects/cortex/actions/sheet";
import { petitionCard } from "../../src/subjects/cortex/cards/approval";
import { heldLine } from "../../src/subjects/cortex/cards/scene";
import { initiationLine, ordealCard } from "../../src/subjects/cortex/cards/sheet";
import { METAMAGICS } from "../../src/subjects/cortex/rules/metamagic";
import { aspectsOf, endured } from "../../src/subjects/cortex/rules/ordeal";
import { cortexOf, ordealsOf } from "../../src/subjects/cortex/rules/sheet";
import { ORDEAL_KINDS, USUAL_ASSET_DIE } from "../../src/subjects/cortex/state";
import { command } from "../../src/table/define/command";
import { choice, flag, integer, optional, shortText } from "../../src/table/define/option";
import { count } from "../../src/text/words";
import { anyCharacter, refuseGiven } from "../options";
import { anyCortexSheet, dieSize, fromSheet, veteran } from "./options";

export const initiate = command({
  name: "initiate",
  description: "Spend an Ordeal on a step of Initiation and a metamagic, if the GM approves",
  options: {
    metamagic: choice("The metamagic to learn", METAMAGICS),
    further: flag("Learn it without a step or an Ordeal"),
    as: anyCortexSheet,
  },
  run: ({ game }, { as: character, ...input }) =>
    petitionCard(petition(game, character, { kind: "initiate", ...input })),
});

export const ordeal = command({
  name: "ordeal",
  description: "Record a finished Ordeal, which pays for one step of Initiation",
  options: {
    kind: choice(
      "A task, a geas or oath (limit), a work (creation), a lasting injury or a familiar",
      ORDEAL_KINDS,
    ),
    name: shortText("The deed, the geas or oath, the work, or the injury"),
    aspect: optional(fromSheet("Task: the Aspect that it changes", aspectsOf)),
    becomes: optional(shortText("Task: what that Aspect becomes")),
    originals: optional(integer("Creation: how many originals; 1 if left out", 1, LIMITS.rating)),
    as: anyCortexSheet,
  },
  run({ game }, { as: character, ...input }) {
    const done = ordealFrom(game, character, input);
    if (done.kind === "familiar") return petitionCard(petition(game, character, done));
    return ordealCard(
      changeSheet(game, character, (sheet) => endured(sheet, done)),
      done,
    );
  },
});

function vowCommand(name: string, description: string, broken: boolean) {
  return command({
    name,
    description,
    options: {
      name: optional(
        fromSheet("Which one, if there are several", (sheet) => ordealsOf(sheet, "limit")),
      ),
      as: veteran,
    },
    run({ game }, options) {
      const { vow, character } = setVow(game, options.as, options.name, broken);
      return {
        title: `${nameOf(character)} ${broken ? "breaks a vow" : "atones"}`,
        tone: broken ? "bad" : "good",
        lines: [quote(vow.name), initiationLine(cortexOf(character))],
        notes: [
          broken &&
            `This earns no Edge Point. To get Initiation back, use ${code("/cortex atone")}.`,
        ],
      };
    },
  });
}

export const breakVow = vowCommand(
  "break",
  "Break a geas or oath, which shuts Initiation down",
  true,
);
export const atone = vowCommand("atone", "Atone for a broken geas or oath", false);

export const work = command({
  name: "work",
  description: "Record what happened to an original of a work made as a Creation Ordeal",
  options: {
    event: choice("What happened", ["destroyed", "remade", "taken", "recovered"]),
    name: optional(
      fromSheet("Which work, if there are several", (sheet) => ordealsOf(sheet, "creation")),
    ),
    originals: optional(
      integer("How many are destroyed or remade; 1 if left out", 1, LIMITS.rating),
    ),
    holder: optional(anyCharacter("Who takes the original, or had it")),
    die: dieSize("Taken: the material link's die; d6 if left out"),
    as: veteran,
  },
  run({ game }, { as: creator, event, name, originals = 1, holder, die }) {
    if (event !== "taken") refuseGiven({ die }, "is for an original that is taken");
    if (event === "remade") refuseGiven({ holder }, "is not for an original that is remade");
    if (event === "taken" || event === "recovered")
      refuseGiven(
        { originals: originals > 1 },
        "is for those destroyed or remade, since each holder has one",
      );
    const piece = findWork(creator, name);
    const title = `An original of ${nameOf(creator)}'s ${piece.name} is ${event}`;
    const named = () => holder ?? refuse("Name the holder: of the original.");
    if (event === "taken") {
      const link = takeOriginal(game, creator, piece, named(), die ?? USUAL_ASSET_DIE);
      return { title, tone: "bad", lines: [heldLine(link)] };
    }
    if (event === "recovered") {
      loseOriginal(game, creator, piece, named());
      return { title, tone: "good", lines: [`${nameOf(named())} has no material link now.`] };
    }
    const left = piece.originals + (event === "remade" ? originals : -originals);
    if (left < 0) refuse(`${piece.name} has ${count(piece.originals, "original")} to destroy.`);
    if (holder && event === "destroyed") loseOriginal(game, creator, piece, holder);
    const after = setOriginals(game, creator, piece, left);
    return {
      title: originals > 1 ? `Originals of ${nameOf(creator)}'s ${piece.name} are ${event}` : title,
      tone: event === "remade" ? "good" : "bad",
      lines: [`${bold(count(left, "original"))} in all.`, initiationLine(cortexOf(after))],
    };
  },
});
