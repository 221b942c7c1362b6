import { rollLine } from "../../../cards/roll";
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
import { isFree } from "../../../rules/spirit";
import type { Track } from "../../../rules/wounds";
import { magicLoss } from "../../banishing/rules/collapse";
import { disruptionSeconds } from "../rules/damage";
import type { Combatant } from "../state";
import { bodyOfFighter } from "./bodies";
import { fightsAsAstralForm, isAwakened, planeOf } from "./plane";
import { familyOfFighter } from "./ratings";

/** What the rules of combat make of a spirit whose track is filled. */
function fallOf(game: Game, spirit: Spirit, isClassic: boolean, isFatal: boolean): typeof defeat {
  const { isMortal } = game.rulebook.kinds[spirit.kind];
  if (isFree(spirit) || isMortal || (isClassic && isFatal)) return defeat;
  return (_game, fallen) => {
    if (isClassic) disrupt(game, fallen, game.now + disruptionSeconds(fallen.force));
    else removeSpirit(game, fallen, "departed");
    return "disrupted";
  };
}

/** Boxes given by hand. A spirit falls as it would to a blow on the plane where it is. */
export function woundByHand(game: Game, victim: Combatant, track: Track, boxes: number): Harm {
  if (isCharacter(victim)) return harm(game, victim, track, boxes);
  return woundSpirit(game, victim, track, boxes, planeOf(game, victim) === "astral");
}

function woundSpirit(
  game: Game,
  spirit: Spirit,
  track: Track,
  boxes: number,
  astral: boolean,
): Harm {
  const isClassic = familyOfFighter(game, spirit) === "classic";
  return harm(
    game,
    spirit,
    track,
    boxes,
    fallOf(game, spirit, isClassic, astral && track === "physical"),
  );
}

/** `harm` as a fight deals it: through a host, and disrupting what it does not destroy. */
export function wound(
  game: Game,
  target: Combatant,
  track: Track,
  boxes: number,
  { astral = false } = {},
): Harm {
  const victim = astral ? target : bodyOfFighter(game, target);
  if (isSpirit(victim)) return woundSpirit(game, victim, track, boxes, astral);

  const isClassic = familyOfFighter(game, victim) === "classic";
  const done = harm(game, victim, track, boxes);
  const wasProjecting = astral && fightsAsAstralForm(game, victim) && isAwakened(victim);
  if (isClassic && wasProjecting && done.injury.knockedOut && !done.injury.died)
    testMagicLoss(game, victim);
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
