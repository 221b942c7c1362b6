import { z } from "zod";
import { dispensable, namedRollLine } from "../../../cards/dice/roll";
import { regainedLines } from "../../../cards/news/news";
import { collector } from "../../../game/debts";
import type { Game } from "../../../game/game";
import { closeOffers, type OfferKind, openOffer } from "../../../game/offers";
import { loseRating } from "../../../game/roster/characters";
import { concerning } from "../../../game/roster/who";
import { cancelTimers, setTimer, type TimerKind } from "../../../game/time/timers";
import { currentForce, type Spirit } from "../../../rules/magic/spirit";
import { nameOf } from "../../../rules/secrets";
import { type Character, currentRating, isPastSaving } from "../../../rules/sheet/character";
import { capitalize } from "../../../text/words";
import { charismaDebt } from "../rules/fight";
import { type Recoverer, recoveryTime } from "../rules/possession";
import { isStranger } from "../rules/target";
import { HOSTLESS, parasiteOf, type Stranger } from "../state";
import {
  changeParasite,
  defender,
  type Host,
  hostName,
  hostOf,
  loseCharisma,
  parasitesIn,
} from "./host";

/** A step that `mends` gives a point back. Every step then rolls for the time until the next. */
interface RecoveryStep {
  mends: boolean;
}

const stepSchema = z.object({ mends: z.boolean() });
const coming = (rating: string) => (step: RecoveryStep) =>
  step.mends ? `recovers 1 ${rating}` : `starts to recover ${rating}`;

export const rematchOffer: OfferKind<null> = { name: "parasite-rematch", data: z.null() };

export const parasiteRecoveryTimer: TimerKind<RecoveryStep> = {
  name: "parasite-recovery",
  data: stepSchema,
  coming: coming("Force"),
  fire(game, { spiritId, data }) {
    let spirit = game.spirits.get(spiritId);
    if (data.mends) {
      game.spirits.update(spirit.id, { forceLost: Math.max(0, spirit.forceLost - 1) });
      spirit = changeParasite(game, spirit, {
        forceLostToHost: parasiteOf(spirit).forceLostToHost - 1,
      });
      game.report(spirit, regainedLines(nameOf(spirit), "Force", currentForce(spirit)));
    }
    nextStep(game, parasiteRecoveryTimer, spirit, {
      roller: spirit,
      willpower: currentForce(spirit),
      pointsLost: parasiteOf(spirit).forceLostToHost,
    });
  },
};

export const hostRecoveryTimer: TimerKind<RecoveryStep> = {
  name: "host-recovery",
  data: stepSchema,
  coming: coming("Charisma"),
  needs: ["willpower"],
  fire(game, { characterId, data }) {
    let host = game.characters.get(characterId);
    if (isPastSaving(host)) return;
    if (data.mends) {
      host = loseRating(game, host, "charisma", -1);
      const value = currentRating(host, "charisma") ?? 0;
      game.report(host, regainedLines(nameOf(host), "Charisma", value));
      if (!host.lost.charisma)
        for (const spirit of parasitesIn(game, host)) offerRematch(game, spirit);
    }
    nextStep(game, hostRecoveryTimer, host, {
      roller: host,
      willpower: game.play.ratings(host, ["willpower"]).willpower,
      pointsLost: host.lost.charisma ?? 0,
    });
  },
};

export const strangerRecoveryTimer: TimerKind<RecoveryStep> = {
  name: "stranger-recovery",
  data: stepSchema,
  coming: ({ mends }) => (mends ? "recovers 1 Charisma" : "starts to recover Charisma"),
  about(spirit) {
    const host = parasiteOf(spirit).stranger;
    return host ? capitalize(hostName(host)) : undefined;
  },
  fire(game, { spiritId, data }) {
    const spirit = game.spirits.get(spiritId);
    const host = parasiteOf(spirit).stranger;
    if (!host?.charismaLost) return;
    const pointsLost = host.charismaLost - Number(data.mends);
    if (data.mends) {
      loseCharisma(game, spirit, host, -1);
      const value = host.charisma - pointsLost;
      game.report(spirit, regainedLines(hostName(host), "Charisma", value));
      if (pointsLost === 0) offerRematch(game, game.spirits.get(spiritId));
    }
    nextStrangerStep(game, spirit, host, pointsLost);
  },
};

function setStep(
  game: Game,
  kind: TimerKind<RecoveryStep>,
  subject: Character | Spirit,
  wait: number,
  mends: boolean,
): void {
  const whose = concerning(subject);
  setTimer(game, kind, { ...whose, dueAt: game.now + wait, data: { mends } });
}

function nextStep(
  game: Game,
  kind: TimerKind<RecoveryStep>,
  subject: Character | Spirit,
  recoverer: Recoverer,
): void {
  if (recoverer.pointsLost <= 0) return;
  const { roll, seconds } = recoveryTime(game.play, recoverer);
  if (roll) game.report(subject, [dispensable(namedRollLine(roll))]);
  setStep(game, kind, subject, seconds, true);
}

function nextStrangerStep(
  game: Game,
  spirit: Spirit,
  { name, willpower }: Stranger,
  pointsLost: number,
): void {
  const roller = { name, hidden: spirit.hidden };
  nextStep(game, strangerRecoveryTimer, spirit, { roller, willpower, pointsLost });
}

/** Nothing comes back while a fight lasts. */
export function pauseRecovery(game: Game, spirit: Spirit): void {
  cancelTimers(game, parasiteRecoveryTimer, { spiritId: spirit.id });
  cancelTimers(game, strangerRecoveryTimer, { spiritId: spirit.id });
  if (spirit.hostId !== null) cancelTimers(game, hostRecoveryTimer, { characterId: spirit.hostId });
  closeOffers(game, rematchOffer, { spiritId: spirit.id });
}

/** Starts both sides' recovery when their fight ends. The first rolls wait for the clock to move. */
export function startRecovery(game: Game, spirit: Spirit): void {
  pauseRecovery(game, spirit);
  const host = hostOf(game, spirit);
  if (host && !isStranger(host) && host.lost.charisma)
    setStep(game, hostRecoveryTimer, host, 0, false);
  if (!game.spirits.find(spirit.id)) return;
  if (parasiteOf(spirit).forceLostToHost > 0)
    setStep(game, parasiteRecoveryTimer, spirit, 0, false);
  if (!host || !isStranger(host) || host.charismaLost === 0) return;
  // An object's Body goes down only for the fight's sake.
  if (host.nature === "object") loseCharisma(game, spirit, host, -host.charismaLost);
  else if (host.willpower !== null) setStep(game, strangerRecoveryTimer, spirit, 0, false);
  else nextStrangerStep(game, spirit, host, host.charismaLost);
}

/** Parts a Parasite from its host, or from the one that it was fighting for. */
export function evict(game: Game, spirit: Spirit): Spirit {
  cancelTimers(game, strangerRecoveryTimer, { spiritId: spirit.id });
  closeOffers(game, rematchOffer, { spiritId: spirit.id });
  game.spirits.update(spirit.id, { hostId: null });
  const { forceLostToHost } = parasiteOf(game.spirits.get(spirit.id));
  return changeParasite(game, spirit, { ...HOSTLESS, forceLostToHost });
}

export function canFightBack(game: Game, spirit: Spirit, host: Host): boolean {
  const { awake, charisma } = defender(game, spirit, host);
  return awake && charisma > 0;
}

/** Offers an intelligent host the chance to push out the Parasite that runs its body. */
export function offerRematch(game: Game, spirit: Spirit): void {
  const host = hostOf(game, spirit);
  const { grip, fight } = parasiteOf(spirit);
  if (!host || grip !== "control" || fight) return;
  if (isStranger(host) ? host.nature !== "person" : host.ratings.charisma === undefined) return;
  if (!canFightBack(game, spirit, host)) return;
  closeOffers(game, rematchOffer, { spiritId: spirit.id });
  const character = isStranger(host) ? undefined : host;
  openOffer(game, rematchOffer, { waitsOn: character ?? "gm", character, spirit, data: null });
}

export const charismaCollector = collector(charismaDebt, (game, host, lost) => {
  if (lost === 0) return null;
  cancelTimers(game, hostRecoveryTimer, { characterId: host.id });
  setStep(game, hostRecoveryTimer, loseRating(game, host, "charisma", lost), 0, false);
  return { lost, rating: "charisma" };
});
