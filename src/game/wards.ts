import { z } from "zod";
import { bold } from "../cards/markup";
import { LIMITS } from "../rules/limits";
import type { Effect } from "../rules/magic/effects";
import type { Spirit } from "../rules/magic/spirit";
import { isCharacter } from "../rules/play";
import { tally } from "../rules/records/fields";
import type { Ward } from "../rules/records/site";
import { clickable, refuse } from "../rules/refusal";
import { isUnseen, nameOf } from "../rules/secrets";
import type { Character } from "../rules/sheet/character";
import { sitesTable } from "../store/tables/roster";
import { acclimationsTable } from "../store/tables/sites";
import { freeName } from "../text/names";
import { beingOf } from "./beings/being";
import { endEffect } from "./beings/effects";
import type { Game } from "./game";
import { findIn, listed, type RosterItem } from "./roster/lookup";
import { columnNaming, concerning, referenceTo } from "./roster/who";
import { siteAt } from "./sites";
import { cancelTimers, setTimer, type TimerKind, timersOf } from "./time/timers";

/** The wards that stand in a campaign. The astral subject raises, attacks and passes them. */

export const wardTimer: TimerKind<null> = {
  name: "ward",
  data: z.null(),
  coming: () => "runs out of time and fades",
  fire(game, { siteId }) {
    const ward = wardOf(game, siteId);
    const maker = makerOf(game, ward);
    const lines = [`The ward ${bold(nameOf(ward))} fades, because its time is up.`];
    game.report(maker ?? ward, lines, { hidden: ward.hidden || ward.ward.isVeiled });
    removeWard(game, ward);
  },
};

/** It holds the harm that a ward has taken, and names its last attacker so that their combat's turns count. */
export const mendTimer: TimerKind<number> = {
  name: "ward-mending",
  data: tally,
  coming: () => null,
  inTurns: true,
  fire(game, { siteId }) {
    const ward = wardOf(game, siteId);
    game.report(ward, [`The ward ${bold(nameOf(ward))} is whole again.`]);
  },
};

export function wardOf(game: Game, id: number | null): Ward {
  return game.rows(sitesTable).get(id) as Ward;
}

export function listedWards(game: Game): RosterItem[] {
  return listed(game, game.rows(sitesTable), { kind: "ward" });
}

export function findWard(game: Game, typed: string): Ward {
  return findIn(game, game.rows(sitesTable), typed, "ward", { kind: "ward" }) as Ward;
}

/** Lists the wards of this channel's scene, hidden or not. */
export function wardsHere(game: Game): Ward[] {
  const wards = game.rows(sitesTable).where({ kind: "ward" }) as Ward[];
  if (wards.length === 0) return [];
  const [site, places] = [siteAt(game, game.channelId), game.placesOf(game.channelId)];
  return wards.filter(({ placeId, channelId }) =>
    placeId === null ? places.includes(channelId) : placeId === site?.id,
  );
}

export function makerOf(game: Game, { makerId }: Ward): Character | undefined {
  return game.characters.find(makerId);
}

/** The points of Force, or the boxes, that it has lost until it mends. */
export function wardHarm(game: Game, { id }: Ward): number {
  return timersOf(game, mendTimer, { siteId: id })[0]?.data ?? 0;
}

/** What is left of its Force. At 0 it lies open. */
export function wardForce(game: Game, ward: Ward): number {
  return Math.max(0, ward.ward.force - wardHarm(game, ward));
}

/** A ward as it rolls dice. A veiled one is like a seen enemy, whose successes alone are shown. */
export function wardRoller({ name, hidden, ward }: Ward) {
  return { name, hidden: hidden || ward.isVeiled, seen: !hidden && ward.isVeiled };
}

export function harmWard(
  game: Game,
  ward: Ward,
  attacker: Character | Spirit,
  { harm, mendsIn }: { harm: number; mendsIn: number },
): void {
  cancelTimers(game, mendTimer, { siteId: ward.id });
  if (harm === 0) return;
  setTimer(game, mendTimer, {
    ...concerning(attacker),
    site: ward,
    dueAt: game.now + mendsIn,
    data: Math.min(harm, ward.ward.force),
  });
}

/** Whether someone has broken a permanent ward, which then no longer stops them. */
export function hasOvercome(game: Game, { id }: Ward, who: Character | Spirit): boolean {
  return game.rows(acclimationsTable).count({ siteId: id, ...columnNaming(who) }) > 0;
}

export function overcome(game: Game, ward: Ward, who: Character | Spirit): void {
  if (!hasOvercome(game, ward, who))
    game.rows(acclimationsTable).add({ siteId: ward.id, ...referenceTo(who) });
}

export function requireRoomForWard(game: Game, hidden: boolean): void {
  if (game.rows(sitesTable).count({ hidden }) >= LIMITS.sites)
    refuse(
      `A campaign holds ${LIMITS.sites} sites and wards at most. Remove one with ${clickable("/ward remove")}.`,
    );
}

interface NewWard extends Pick<Ward, "name" | "hidden" | "ward"> {
  maker?: Character;
  effect?: Effect;
  /** The moment at which it fades. */
  until?: number;
}

export function addWard(game: Game, { name, hidden, ward, maker, effect, until }: NewWard): Ward {
  requireRoomForWard(game, hidden);
  const taken = listedWards(game).filter(({ id }) => hidden || !wardOf(game, id).hidden);
  const site = game.rows(sitesTable).add({
    name: freeName(
      name,
      taken.map(({ label }) => label),
    ),
    hidden,
    channelId: game.channelId,
    background: 0,
    kind: "ward",
    ward,
    placeId: siteAt(game, game.channelId)?.id ?? null,
    makerId: maker?.id ?? null,
    effectId: effect?.id ?? null,
  });
  if (until !== undefined)
    setTimer(game, wardTimer, { site, dueAt: until, hidden: ward.isVeiled, data: null });
  return site as Ward;
}

/** Makes a sustained barrier spell a ward, which ends with that spell. */
export function wardOfSpell(
  game: Game,
  effect: Effect,
  caster: Character | Spirit,
  { name, force }: { name: string; force: number },
): Ward {
  const { family } = beingOf(game, caster);
  return addWard(game, {
    name,
    hidden: isUnseen(caster),
    ward: {
      force: Math.max(1, Math.min(force, LIMITS.rating)),
      family,
      isPermanent: false,
      isVeiled: caster.hidden,
    },
    maker: isCharacter(caster) ? caster : undefined,
    effect,
  });
}

/** A barrier's spell ends with it. */
export function removeWard(game: Game, ward: Ward): void {
  const spell = game.effects.find(ward.effectId);
  game.rows(sitesTable).remove({ id: ward.id });
  if (spell) endEffect(game, spell);
}
