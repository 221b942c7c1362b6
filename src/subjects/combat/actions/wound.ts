import { rollLine } from "../../../cards/roll";
import { beingOf } from "../../../game/beings/being";
import { setRatings } from "../../../game/characters";
import { disrupt } from "../../../game/disruption";
import type { Game } from "../../../game/game";
import type { Harm } from "../../../game/harm";
import { defeat, harm } from "../../../game/harm";
import { removeSpirit } from "../../../game/spirits";
import type { Character } from "../../../rules/character";
import { isCharacter, isSpirit } from "../../../rules/play";
import { nameOf } from "../../../rules/secrets";
import type { Spirit } from "../../../rules/spirit";
import { disruptionSeconds, isFree } from "../../../rules/spirit";
import type { Track } from "../../../rules/wounds";
import { magicLoss } from "../../banishing/rules/collapse";
import type { Combatant } from "../state";

/** What the rules of combat make of a spirit whose track is filled. */
function fallOf(game: Game, spirit: Spirit, isFatal: boolean): typeof defeat {
  const isClassic = beingOf(game, spirit).family === "classic";
  if (isFree(spirit) || (isClassic && isFatal)) return defeat;
  return (_game, fallen) => {
    if (isClassic) disrupt(game, fallen, game.now + disruptionSeconds(fallen.force));
    else removeSpirit(game, fallen, "departed");
    return "disrupted";
  };
}

/** Boxes given by hand. A spirit falls as it would to a blow on the plane where it is. */
export function woundByHand(game: Game, victim: Combatant, track: Track, boxes: number): Harm {
  if (isCharacter(victim)) return harm(game, victim, track, boxes);
  return wound(game, victim, track, boxes, { astral: beingOf(game, victim).plane === "astral" });
}

/** `harm` as a fight deals it, which disrupts what it does not destroy. */
export function wound(
  game: Game,
  target: Combatant,
  track: Track,
  boxes: number,
  { astral = false } = {},
): Harm {
  const { body, plane, family } = beingOf(game, target);
  const { row } = body;
  if (isSpirit(row))
    return harm(game, row, track, boxes, fallOf(game, row, astral && track === "physical"));
  const done = harm(game, row, track, boxes);
  if (family === "classic" && plane === "astral" && done.injury.knockedOut && !done.injury.died)
    testMagicLoss(game, row);
  return done;
}

function testMagicLoss(game: Game, mage: Character): void {
  const magic = mage.ratings.magic ?? game.play.ratings(mage, ["magic"]).magic;
  const { roll, lostForGood } = magicLoss(game.play, mage, magic);
  if (lostForGood) setRatings(game, mage, [["magic", Math.max(0, magic - 1)]]);
  game.report(mage, [
    rollLine(roll),
    `${nameOf(mage)} is disrupted, and ${lostForGood ? "loses a point of Magic for good" : "loses no Magic"}.`,
  ]);
}
