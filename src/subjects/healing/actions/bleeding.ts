import { z } from "zod";
import { bold } from "../../../cards/markup";
import { injuryLine } from "../../../cards/roster/wounds";
import { die, setWounds } from "../../../game/beings/health";
import type { Game } from "../../../game/game";
import type { OfferKind } from "../../../game/offers";
import { closeOffers, offersOf, openOffer } from "../../../game/offers";
import type { TimerKind } from "../../../game/time/timers";
import { cancelTimers, setTimer, timersOf } from "../../../game/time/timers";
import { injure } from "../../../rules/harm/wounds";
import { isUnseen, nameOf } from "../../../rules/secrets";
import type { Character } from "../../../rules/sheet/character";
import { bleedingSeconds, isMortallyHurt } from "../rules";

/** The GM says whether someone who was left dying has been stabilized. */
export const dyingOffer: OfferKind<null> = { name: "dying", data: z.null() };

/** The next box of someone about whom the GM has yet to be asked. In a combat it is simply taken, unless it would kill. */
export const dyingTimer: TimerKind<null> = {
  name: "dying",
  data: z.null(),
  coming: () => "is bleeding out",
  stops: true,
  inTurns: true,
  fire(game, { characterId }) {
    const character = game.characters.get(characterId);
    if (!isMortallyHurt(character)) return;
    if (!game.firing) {
      if (injure(game.play, character, "physical", 1).died) askGm(game, character);
      else loseBox(game, character, false);
      return;
    }
    // One stop is enough for all who fell in the same place.
    const others = timersOf(game, dyingTimer).map((timer) =>
      game.characters.get(timer.characterId),
    );
    for (const dying of [
      character,
      ...others.filter(({ channelId }) => channelId === character.channelId),
    ])
      askGm(game, dying);
  },
};

/** Sets a bleeding timer that does not stop the clock, for someone who is unseen or whom the GM has left to bleed. */
export const bleedingTimer: TimerKind<{ isLeft: boolean }> = {
  name: "bleeding",
  data: z.object({ isLeft: z.boolean() }),
  coming: () => "is bleeding out",
  inTurns: true,
  fire(game, { characterId, data }) {
    const character = game.characters.get(characterId);
    if (!isMortallyHurt(character)) return;
    if (data.isLeft) loseBox(game, character, true);
    else askGm(game, character);
  },
};

function askGm(game: Game, character: Character): void {
  stopBleeding(game, character);
  game.report(character, [`${bold(nameOf(character))} is bleeding out, unless stabilized.`], {
    outward: true,
  });
  openOffer(game, dyingOffer, {
    waitsOn: "gm",
    character,
    hidden: isUnseen(character),
    data: null,
  });
}

function awaitBox(game: Game, character: Character, isLeft: boolean): void {
  const dueAt = game.actionEnd + bleedingSeconds(character);
  if (isLeft || isUnseen(character))
    setTimer(game, bleedingTimer, { character, dueAt, data: { isLeft } });
  else setTimer(game, dyingTimer, { character, dueAt, data: null });
}

/** `isLeft` once the GM has said that nobody stabilized them. */
export function loseBox(game: Game, character: Character, isLeft: boolean): void {
  const injury = injure(game.play, character, "physical", 1);
  // It is no new wound, so it gives first aid no new chance.
  const bled = setWounds(game, character, injury.after);
  game.report(bled, [injuryLine(bled, injury)], { outward: true });
  if (injury.died) die(game, bled, false);
  else awaitBox(game, bled, isLeft);
}

export function isBleeding(game: Game, character: Character): boolean {
  const match = { characterId: character.id };
  return (
    timersOf(game, dyingTimer, match).length +
      timersOf(game, bleedingTimer, match).length +
      offersOf(game, dyingOffer, match).length >
    0
  );
}

export function startBleeding(game: Game, character: Character): void {
  const isGhostsSheet = game.spirits.count({ sheetId: character.id }) > 0;
  if (isMortallyHurt(character) && !isGhostsSheet && !isBleeding(game, character))
    awaitBox(game, character, false);
}

export function stopBleeding(game: Game, { id: characterId }: Character): void {
  cancelTimers(game, dyingTimer, { characterId });
  cancelTimers(game, bleedingTimer, { characterId });
  closeOffers(game, dyingOffer, { characterId });
}
