import { spiritCard } from "../../src/cards/spirit";
import { harmCard } from "../../src/cards/wounds";
import { dossierOf } from "../../src/game/dossier";
import { healSpirit } from "../../src/game/harm";
import { nameOf } from "../../src/rules/secrets";
import { count } from "../../src/rules/words";
import { TRACKS } from "../../src/rules/wounds";
import { woundByHand } from "../../src/subjects/combat/actions/wound";
import { command } from "../../src/table/command";
import { choice, integer, optional, orElse } from "../../src/table/option";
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
    return { ...spiritCard(dossierOf(game, spirit), title), tone: "good" };
  },
});
