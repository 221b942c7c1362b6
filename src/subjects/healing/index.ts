import { bold } from "../../cards/markup";
import { isResting } from "../../editions/classic/actions/rest";
import type { Game } from "../../game/game";
import { setDetailsOf } from "../../game/roster/who";
import type { Subject } from "../../game/rulebook";
import { cancelTimers } from "../../game/time/timers";
import type { Character } from "../../rules/sheet/character";
import {
  bleedingTimer,
  dyingTimer,
  isBleeding,
  startBleeding,
  stopBleeding,
} from "./actions/bleeding";
import { noteWound, setCare } from "./actions/care";
import {
  isRecovering,
  mendingTimer,
  recoveryTimer,
  restIfDown,
  stabilize,
  stopRecovery,
} from "./actions/recovery";
import { healingOf, isMortallyHurt } from "./rules";
import { careOf, careSlot } from "./state";

function afterHealing(game: Game, { character: { id } }: { character: Character }): void {
  const character = game.characters.find(id);
  if (!character) return;
  if (!isMortallyHurt(character)) stabilize(game, character);
  if (character.physical === 0) cancelTimers(game, mendingTimer, { characterId: id });
  if (character.physical + character.stun > 0) return;
  stopRecovery(game, character);
  setDetailsOf(game, character, careSlot.holding(undefined));
}

/** First aid, rest and natural healing, and bleeding out. SR1's and SR3's rest from Stun is their edition's. */
export const healingRules: Subject = {
  slots: [careSlot],
  timers: [dyingTimer, bleedingTimer, recoveryTimer, mendingTimer],
  reactions: {
    wounded(game, { character: { id }, injury }) {
      const character = game.characters.find(id);
      if (!character || character.diedAt !== null) return;
      noteWound(game, character, injury);
      const isWorse = injury.after.physical > injury.before.physical;
      if (isWorse) startBleeding(game, character);
      if (isWorse || healingOf(character).restsOnce) stopRecovery(game, character);
      restIfDown(game, character);
    },
    "knocked-out": (game, { character }) => restIfDown(game, character),
    redated(game, { shift }) {
      for (const character of game.characters.where()) {
        const { woundedAt } = careOf(character);
        if (woundedAt !== null) setCare(game, character, { woundedAt: woundedAt + shift });
      }
    },
    healed: afterHealing,
    woke: afterHealing,
    exerted: (game, { character }) => stopRecovery(game, character),
    died(game, { character }) {
      stopBleeding(game, character);
      stopRecovery(game, character);
    },
  },
  conditions: (game, character) => [
    isBleeding(game, character) && bold("bleeding out"),
    isRecovering(game, character) && !isResting(game, character) && "resting",
  ],
  sheetLines: (game, character) => [
    isBleeding(game, character) && bold("Bleeding out"),
    isRecovering(game, character) && !isResting(game, character) && "Resting",
  ],
};
