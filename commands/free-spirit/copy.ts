import type { Card } from "../../src/cards/card";
import { bold } from "../../src/cards/markup";
import { paged } from "../../src/cards/message/pages";
import { actFor } from "../../src/game/rights";
import type { Spirit } from "../../src/rules/magic/spirit";
import { refuse } from "../../src/rules/refusal";
import { nameOf } from "../../src/rules/secrets";
import {
  CARRIED,
  type Copy,
  copiesInReach,
  destroyCopy,
  ledgerOf,
  makeCopy,
  moveCopy,
  requireCopy,
  whichCopy,
} from "../../src/subjects/free-spirit/actions/copies";
import { ledgerLine, whereabouts } from "../../src/subjects/free-spirit/cards/spirit";
import { command, type Group } from "../../src/table/define/command";
import { flag, optional, shortText } from "../../src/table/define/option";
import { count } from "../../src/text/words";
import { anyCharacter, noCharacter, page, usualActingCharacter } from "../options";
import { freeSpirit } from "./options";

const PAGE_SIZE = 20;

const which = optional(shortText("Its holder or place, if there are several"));
const place = optional(shortText("Where it is kept, such as: in my safe"));

function deedCard(spirit: Spirit, deed: string, copy: Copy): Card {
  return {
    title: `A copy of ${nameOf(spirit)}'s formula is ${deed}`,
    tone: "plain",
    lines: [whereabouts(copy)],
    notes: ["The spirit knows at once, whatever wards lie between."],
  };
}

const make = command({
  name: "make",
  description: "Copy a formula that you hold, or as the GM put one anywhere",
  secret: true,
  options: {
    spirit: freeSpirit,
    holder: optional(anyCharacter("Who gets the new copy")),
    place,
    as: optional(anyCharacter("Who copies it, if not your active character")),
  },
  run({ game }, { spirit, as, holder = as, place }) {
    if (game.member.isGm) {
      if (!holder && !place)
        refuse("Say who has the copy with holder:, or where it is with place:.");
      return deedCard(spirit, "made", makeCopy(game, spirit, holder, place));
    }
    const copyist = actFor(game, as ?? usualActingCharacter(game) ?? noCharacter(game));
    requireCopy(game, copyist, spirit);
    return deedCard(spirit, "made", makeCopy(game, spirit, holder ?? copyist, place));
  },
});

const move = command({
  name: "move",
  description: "Hand a copy over, or keep it somewhere else",
  secret: true,
  options: {
    spirit: freeSpirit,
    copy: which,
    holder: optional(anyCharacter("Who gets it")),
    place,
    abandon: flag("Nobody holds it any more"),
  },
  run({ game }, { spirit, copy, holder, place, abandon }) {
    if (holder && abandon) refuse("Give holder: or abandon:, not both.");
    if (!holder && !place)
      refuse("Say who gets the copy with holder:, or where it goes with place:.");
    const to = { holderId: abandon ? null : holder?.id, place: place ?? CARRIED };
    return deedCard(spirit, "moved", moveCopy(game, whichCopy(game, spirit, copy), to));
  },
});

const destroy = command({
  name: "destroy",
  description: "Destroy a copy",
  secret: true,
  options: { spirit: freeSpirit, copy: which },
  run: ({ game }, { spirit, copy }) =>
    deedCard(spirit, "destroyed", destroyCopy(game, whichCopy(game, spirit, copy))),
});

const list = command({
  name: "list",
  description: "List your copies of a formula. The GM sees every copy, and its history",
  secret: true,
  options: { spirit: freeSpirit, page },
  run({ game }, { spirit, page }) {
    const copies = copiesInReach(game, spirit).map(whereabouts);
    const ledger = game.member.isGm ? ledgerOf(game, spirit).map(ledgerLine) : [];
    const lines = ledger.length > 0 ? [...copies, bold("Ledger"), ...ledger] : copies;
    const { items, ...paging } = paged(lines, PAGE_SIZE, page, {
      command: "free-spirit copy list",
      options: { spirit: spirit.name },
    });
    const tally = count(copies.length, "copy", "copies");
    const formula = `${nameOf(spirit)}'s formula`;
    const title = game.member.isGm ? `${formula} has ${tally}` : `You hold ${tally} of ${formula}`;
    return { ...paging, title, tone: "plain", lines: items };
  },
});

export const copy: Group = {
  name: "copy",
  description: "The copies of a free spirit's formula",
  subcommands: [list, make, move, destroy],
};
