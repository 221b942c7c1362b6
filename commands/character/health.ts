import { harmCard, trackLines } from "../../src/cards/roster/wounds";
import { stopRest } from "../../src/editions/classic/actions/rest";
import { harm } from "../../src/game/beings/harm";
import * as health from "../../src/game/beings/health";
import type { Game } from "../../src/game/game";
import { TRACKS, type Track, trackSizes } from "../../src/rules/harm/wounds";
import { clickable, refuse } from "../../src/rules/refusal";
import { nameOf } from "../../src/rules/secrets";
import type { Character } from "../../src/rules/sheet/character";
import { command } from "../../src/table/define/command";
import { choice, integer, optional, readInteger } from "../../src/table/define/option";
import { capitalize, count } from "../../src/text/words";
import { anyCharacter, sheetAs } from "../options";

const MOST_BOXES = 100;

const track = choice("Which track", TRACKS);
const boxes = integer("How many boxes: Light 1, Moderate 3, Serious 6, Deadly 10", 1, MOST_BOXES);

export const damage = command({
  name: "damage",
  description: "Fill boxes on a condition track",
  options: { track, boxes, as: sheetAs() },
  run: ({ game }, { as, track, boxes }) => harmCard(harm(game, as, track, boxes)),
});

function damagedTrack(character: Character): Track {
  const [only, other] = TRACKS.filter((name) => character[name] > 0);
  if (other) refuse(`${nameOf(character)} has Stun and Physical damage. Say which with track:.`);
  return only ?? refuse(`${nameOf(character)} is unhurt.`);
}

/** A bare command may be a slip, or a look at what it does. */
function askBoxes(game: Game, character: Character, track: Track): number {
  const filled = `${count(character[track], "box", "boxes")} of ${capitalize(track)} damage`;
  return game.play.ask({
    name: "boxes to heal",
    prompt: `${nameOf(character)} has ${filled}. How many are cleared? This rolls nothing, unlike ${clickable("/first-aid")} and ${clickable("/character rest")}.`,
    button: "Say how many",
    form: { title: "Clear boxes", fields: [{ key: "boxes", label: "Boxes" }] },
    read: ({ boxes = "" }) => readInteger(boxes, "Boxes", 1, MOST_BOXES),
    otherwise: [{ label: "Clear them all", answer: character[track] }],
  });
}

export const heal = command({
  name: "heal",
  description: "Clear boxes from a condition track",
  options: {
    track: optional({ ...track, description: "Which track, if both are damaged" }),
    boxes: optional({
      ...boxes,
      description: "How many boxes; all of the track that you name, if left out",
    }),
    as: sheetAs(),
  },
  run({ game }, { as, track: named, boxes: given }) {
    const track = named ?? damagedTrack(as);
    health.requireAlive(as);
    if (as[track] === 0) refuse(`${nameOf(as)} has no ${capitalize(track)} damage.`);
    const boxes = given ?? (named || game.member.isGm ? as[track] : askBoxes(game, as, track));
    const { character, boxes: healed, woke } = health.heal(game, as, track, boxes);
    if (character.stun === 0) stopRest(game, character);
    return {
      title: `${nameOf(character)} heals ${count(healed, "box", "boxes")}${woke ? " and wakes" : ""}`,
      tone: "good",
      lines: trackLines(character, trackSizes(character)),
    };
  },
});

export const refresh = command({
  name: "refresh",
  description: "Refill spent Karma Pool and Edge",
  gmOnly: true,
  options: { as: optional(anyCharacter("Only this character's; everyone's if left out")) },
  run({ game }, { as }) {
    const spenders = (as ? [as] : game.characters.where()).filter(({ luckSpent }) => luckSpent > 0);
    for (const { id } of spenders) game.characters.update(id, { luckSpent: 0 });
    return {
      title: `${as ? `${nameOf(as)}'s` : "Every"} Karma Pool or Edge is full again`,
      tone: "good",
    };
  },
});
