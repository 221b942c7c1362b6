import { z } from "zod";
import { bold } from "../../../cards/markup";
import { loosedLines } from "../../../cards/news/news";
import { total } from "../../../dice/parts";
import { requirePresent } from "../../../game/conjuring/disruption";
import type { Game } from "../../../game/game";
import { closeOffers, offersOf } from "../../../game/offers";
import { plays, requireNoOpenDice } from "../../../game/rights";
import { removeSpirit, setLoose } from "../../../game/roster/spirits";
import { cancelTimers, setTimer, type TimerKind } from "../../../game/time/timers";
import { isConscious } from "../../../rules/harm/wounds";
import { currentForce, type Spirit } from "../../../rules/magic/spirit";
import { clickable, refuse } from "../../../rules/refusal";
import { nameOf } from "../../../rules/secrets";
import { hostDiedLines } from "../cards/news";
import { ranges, survivesHost } from "../rules/possession";
import { type Description, isStranger } from "../rules/target";
import type { Boosts } from "../state";
import { parasiteOf } from "../state";
import { breakOff, type FightProgress, startRematch } from "./fight";
import {
  changeParasite,
  findTarget,
  type Host,
  hostFields,
  hostName,
  hostNameOf,
  reportLeaving,
  requireHost,
} from "./host";
import { canFightBack, evict, offerRematch, rematchOffer } from "./recovery";

export const returnTimer: TimerKind<null> = {
  name: "parasite-return",
  data: z.null(),
  coming: () => "gets back to its master",
  fire(game, { spiritId }) {
    const spirit = changeParasite(game, game.spirits.get(spiritId), { away: false });
    game.report(spirit, [`${bold(nameOf(spirit))} is back within range.`]);
  },
};

/** The host of a Parasite that is in a body and not fighting over it. */
function settledHost(game: Game, spirit: Spirit): Host {
  const host = requireHost(game, spirit);
  if (parasiteOf(spirit).fight)
    refuse(`${nameOf(spirit)} is still fighting for ${hostName(host)}.`);
  return host;
}

function requireAwakeMaster(game: Game, spirit: Spirit): void {
  const master = game.characters.find(spirit.masterId);
  if (!master || isConscious(master)) return;
  game.play.forbid(
    "the need for a conscious master",
    `${nameOf(spirit)} is bound but uncontrolled until ${nameOf(master)} wakes.`,
  );
}

function requireControl(game: Game, spirit: Spirit): void {
  settledHost(game, spirit);
  requireAwakeMaster(game, spirit);
  if (!parasiteOf(spirit).away || spirit.state !== "bound") return;
  game.play.forbid(
    "the range of control",
    `${nameOf(spirit)} is out of sight and range, so it can only be called back: ${clickable("/parasite recall")}.`,
  );
}

export function boost(game: Game, spirit: Spirit, boosts: Boosts): Spirit {
  requireControl(game, spirit);
  if (parasiteOf(spirit).grip !== "control") {
    refuse(
      `${nameOf(spirit)} lies dormant. It takes the body back with ${clickable("/parasite resume")}.`,
    );
  }
  if (total(boosts) > currentForce(spirit)) {
    refuse(
      `Those boosts add up to ${total(boosts)}, and ${nameOf(spirit)} has Force ${currentForce(spirit)}.`,
    );
  }
  return changeParasite(game, spirit, { boosts });
}

/** Records how far off a Parasite is. Control holds within Magic x Conjuring metres, or in sight. */
export function locate(
  game: Game,
  spirit: Spirit,
  metres: number,
  inSight: boolean,
): { away: boolean; range: number } {
  settledHost(game, spirit);
  const master =
    game.characters.find(spirit.masterId) ??
    refuse(`${nameOf(spirit)} has no master to be in range of.`);
  const range = ranges(game.play.ratings(master, ["magic", "conjuring"])).controlMetres;
  cancelTimers(game, returnTimer, { spiritId: spirit.id });
  const away = !inSight && metres > range;
  changeParasite(game, spirit, { away });
  return { away, range };
}

/** Calls a Parasite back from any distance. Gives the moment at which it arrives. */
export function recall(game: Game, spirit: Spirit, seconds: number): number {
  settledHost(game, spirit);
  if (spirit.state !== "bound") refuse(`${nameOf(spirit)} has no master to come back to.`);
  requireAwakeMaster(game, spirit);
  cancelTimers(game, returnTimer, { spiritId: spirit.id });
  changeParasite(game, spirit, { away: seconds > 0 });
  if (seconds > 0) setTimer(game, returnTimer, { spirit, dueAt: game.now + seconds, data: null });
  return game.now + seconds;
}

export function lieDormant(game: Game, spirit: Spirit): Spirit {
  requireControl(game, spirit);
  if (parasiteOf(spirit).grip === "dormant") refuse(`${nameOf(spirit)} lies dormant already.`);
  closeOffers(game, rematchOffer, { spiritId: spirit.id });
  return changeParasite(game, spirit, { grip: "dormant" });
}

/** A dormant Parasite reaches for the body again, and must fight a host that has recovered. */
export function resume(game: Game, spirit: Spirit): FightProgress {
  requireControl(game, spirit);
  if (parasiteOf(spirit).grip !== "dormant") refuse(`${nameOf(spirit)} is not dormant.`);
  return startRematch(game, spirit);
}

/** The host's own attempt to push a Parasite out. */
export function fightBack(
  game: Game,
  spirit: Spirit,
  { offered }: { offered: boolean },
): FightProgress {
  const host = settledHost(game, spirit);
  if (!plays(game, isStranger(host) ? undefined : host)) {
    refuse(`Only the host's player or the GM can have ${hostName(host)} fight back.`);
  }
  if (!isStranger(host)) requireNoOpenDice(game, host);
  if (!canFightBack(game, spirit, host)) {
    refuse(`To fight back, ${hostName(host)} must be awake and have some Charisma back.`);
  }
  if (
    !offered &&
    !game.member.isGm &&
    offersOf(game, rematchOffer, { spiritId: spirit.id }).length === 0
  ) {
    game.play.forbid(
      "the wait for a rematch",
      "A host may fight back on waking, and when its Charisma is whole again.",
    );
  }
  return startRematch(game, spirit);
}

/** A host with no sheet falls asleep or wakes. An animal that wakes fights at once; a person may choose to. */
export function setHostAsleep(game: Game, before: Spirit, asleep: boolean): FightProgress | null {
  const host = settledHost(game, before);
  if (!isStranger(host) && asleep)
    refuse(`${nameOf(host)} has a sheet. Knock them out with ${clickable("/character damage")}.`);
  if (!isStranger(host) && !isConscious(host))
    refuse(`${nameOf(host)} is knocked out, and wakes once neither track is full.`);
  if (isStranger(host) && host.nature === "object") refuse("An object neither sleeps nor wakes.");
  const spirit = isStranger(host)
    ? changeParasite(game, before, { stranger: { ...host, asleep } })
    : before;
  if (asleep) closeOffers(game, rematchOffer, { spiritId: spirit.id });
  else offerRematch(game, spirit);
  const startled = isStranger(host) && host.nature === "animal" && host.asleep && !asleep;
  return startled && parasiteOf(spirit).grip === "control" ? startRematch(game, spirit) : null;
}

/** A Parasite that had got into its host may die with it. One that lives is uncontrolled. */
export function loseHostToDeath(game: Game, spirit: Spirit): void {
  const host = hostNameOf(game, spirit);
  const wasInside = parasiteOf(spirit).grip !== "none";
  game.offers.remove({ spiritId: spirit.id });
  const evicted = evict(game, breakOff(game, spirit));
  const fate = wasInside ? survivesHost(game.play, evicted) : null;
  if (fate) game.report(evicted, hostDiedLines(evicted, host, fate));
  if (fate && !fate.survives) removeSpirit(game, evicted, "destroyed");
  else if (evicted.state === "bound") {
    const loosed = setLoose(game, evicted);
    game.report(evicted, loosedLines(loosed, evicted));
  }
}

/** A Parasite that serves nobody leaves its host. */
export function leaveHost(game: Game, spirit: Spirit): Spirit {
  settledHost(game, spirit);
  if (spirit.state === "bound") {
    game.play.forbid(
      "the binding",
      `${nameOf(spirit)} is bound, and cannot leave its host until it is released.`,
    );
  }
  reportLeaving(game, spirit);
  return evict(game, spirit);
}

/** A Parasite with no host goes for one. */
export function possess(
  game: Game,
  spirit: Spirit,
  said: Description,
): { fought: FightProgress; host: string } {
  requirePresent(game, spirit);
  if (spirit.hostId !== null || parasiteOf(spirit).stranger) {
    refuse(`${nameOf(spirit)} has a host. It can go with ${clickable("/parasite leave")}.`);
  }
  const { host } = findTarget(game, undefined, said);
  const { hostId, stranger } = hostFields(host);
  game.spirits.update(spirit.id, { hostId });
  return {
    fought: startRematch(game, changeParasite(game, spirit, { stranger })),
    host: hostName(host),
  };
}
