import type { Game } from "../../src/game/game";
import { plays } from "../../src/game/rights";
import { rosterLabel } from "../../src/game/roster/lookup";
import { isConscious } from "../../src/rules/harm/wounds";
import { canSee, isOnlySeen } from "../../src/rules/secrets";
import type { Character } from "../../src/rules/sheet/character";
import { sustainedPowers } from "../../src/subjects/power/actions/holds";
import { powersMenu } from "../../src/subjects/power/cards";
import { powersOfUser } from "../../src/subjects/power/rules/lookup";
import { totemChoice } from "../../src/subjects/qualities/actions/totem";
import type { NextStep } from "./step";
import { stepsFor } from "./step";

/** The choice that a totem leaves open, and the powers that take an action. */
export function powerSteps(game: Game, character: Character): NextStep[] {
  // Which buttons there are would tell the players what one who is only seen has.
  if (!canSee(game.member, character) || !plays(game, character) || isOnlySeen(character))
    return [];
  const options = { spirit: rosterLabel(game, character) };
  const usable = isConscious(character) ? powersOfUser(game.play, character) : [];
  return [
    totemChoice(game, character),
    ...powersMenu(character, usable).map((menu) => ({ ...menu, options })),
    sustainedPowers(game, character).length > 0 &&
      stepsFor(game, character, "spirit")("Stop sustaining powers", "spirit done"),
  ];
}
