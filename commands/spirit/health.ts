import type { Card } from "../../src/cards/card";
import { spiritCard } from "../../src/cards/spirit";
import { trackLines } from "../../src/cards/wounds";
import type { Game } from "../../src/game/game";
import { damageSpirit, healSpirit } from "../../src/game/spirit-harm";
import { nameOf } from "../../src/rules/secrets";
import type { Spirit } from "../../src/rules/spirit";
import { capitalize, count } from "../../src/rules/words";
import { TRACKS, type Track } from "../../src/rules/wounds";
import { command } from "../../src/table/command";
import { choice, integer, optional, orElse } from "../../src/table/option";
import { vesselHarm } from "../ghost/harm";
import { ownSpirit } from "../options";
import { dossierOf } from "./dossier";

const spirit = ownSpirit("Which spirit");
const track = orElse("physical", choice("Which track; Physical if left out", TRACKS));

export function hurt(game: Game, victim: Spirit, on: Track, boxes: number): Card {
  const ruin = vesselHarm(game, victim, on, boxes);
  if (ruin) return ruin;
  const harm = damageSpirit(game, victim, on, boxes);
  const taken = `takes ${count(boxes, "box", "boxes")} of ${capitalize(on)}`;
  return {
    title: `${nameOf(victim)} ${harm.defeat ? `is ${harm.defeat}` : taken}`,
    tone: harm.defeat ? "grim" : "bad",
    lines: trackLines(harm.spirit, harm.sizes),
  };
}

export const damage = command({
  name: "damage",
  description: "Fill boxes on a spirit's condition track; a full track is the end of it",
  options: {
    spirit,
    track,
    boxes: orElse(1, integer("How many boxes; one if left out. Moderate is 3, Serious 6", 1, 100)),
  },
  run: ({ game }, { spirit, track, boxes }) => hurt(game, spirit, track, boxes),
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
