import { spiritCard } from "../../src/cards/roster/spirit";
import { harmCard } from "../../src/cards/roster/wounds";
import { healSpirit } from "../../src/game/beings/harm";
import { spiritSheetOf } from "../../src/game/roster/sheets";
import { TRACKS } from "../../src/rules/harm/wounds";
import { nameOf } from "../../src/rules/secrets";
import { woundByHand } from "../../src/subjects/combat/actions/wound";
import { command } from "../../src/table/define/command";
import { choice, integer, optional, orElse } from "../../src/table/define/option";
import { count } from "../../src/text/words";
import { ownSpirit } from "../options";

const spirit = ownSpirit("Which spirit");
const track = orElse("physical", choice("Which track; Physical if left out", TRACKS));

export const damage = command({
  name: "damage",
  description: "Fill boxes on a spirit's condition track; a full track disrupts or destroys it",
  options: {
    spirit,
    track,
    boxes: orElse(1, integer("How many boxes; one if left out. Moderate is 3, Serious 6", 1, 100)),
  },
  run: ({ game }, { spirit, track, boxes }) => harmCard(woundByHand(game, spirit, track, boxes)),
});

export const heal = command({
  name: "heal",
  description: "Clear boxes from a spirit's condition track",
  options: {
    spirit,
    track,
    boxes: optional(integer("How many boxes; all of them if left out", 1, 100)),
  },
  run({ game }, { spirit, track, boxes = spirit[track] }) {
    const healed = spirit[track] - healSpirit(game, spirit, track, boxes)[track];
    const title = `${nameOf(spirit)} heals ${count(healed, "box", "boxes")}`;
    return { ...spiritCard(spiritSheetOf(game, spirit), title), tone: "good" };
  },
});
