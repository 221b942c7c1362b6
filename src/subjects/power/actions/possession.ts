/** A spirit with the power of Possession has the use of a body for as long as it sustains that. */

import { z } from "zod";
import { SHADOWRUN_RULES } from "../../../editions";
import { freeOf, freeSlot } from "../../../editions/sr5/free-state";
import type { Being } from "../../../game/beings/being";
import type { EffectKind } from "../../../game/beings/effects";
import { addEffect, dropSustained, effectsFrom, endEffect } from "../../../game/beings/effects";
import type { Presence } from "../../../game/beings/presence";
import type { Game, Reactions } from "../../../game/game";
import { INITIATIVE_SCORE } from "../../../game/rolls/modifier-sources";
import { setDetailsOf } from "../../../game/roster/who";
import type { Change, Effect } from "../../../rules/magic/effects";
import { planeSlot } from "../../../rules/magic/planes";
import type { Spirit } from "../../../rules/magic/spirit";
import { currentForce, isDeclaredFree } from "../../../rules/magic/spirit";
import { isCharacter, isSpirit } from "../../../rules/play";
import { nameText } from "../../../rules/records/fields";
import { clickable, refuse } from "../../../rules/refusal";
import type { Modifier } from "../../../rules/rolls/modifiers";
import { WOUNDS } from "../../../rules/rolls/modifiers";
import { canSee, isUnseen, nameOf } from "../../../rules/secrets";
import type { Character } from "../../../rules/sheet/character";
import { currentRating } from "../../../rules/sheet/character";
import { momentText, nextSunriseOrSunset } from "../../../text/time";
import type { Combatant } from "../../combat/state";
import { finishIfIdle } from "../../service/actions/orders";
import type { PowerInput } from "./tests";
import { rest, restingUntil } from "./waits";

const POSSESSION = "Possession";
const PHYSICAL = ["body", "agility", "reaction", "strength"];

/** It is on the host, or on the spirit itself if its vessel is a thing. */
export const possessionEffect: EffectKind<{ thing: string | null }> = {
  name: "possession",
  data: z.object({ thing: nameText.nullable() }),
  note: (_game, { data }) => data.thing,
  ended(game, { source, target, data, parentId }) {
    const spirit = isSpirit(source) ? game.spirits.find(source.id) : undefined;
    if (spirit) vacate(game, spirit);
    finishIfIdle(game, parentId);
    return [
      data.thing
        ? `${nameOf(source)} leaves ${data.thing}.`
        : `${nameOf(target)} is no longer possessed.`,
    ];
  },
};

export interface Possession {
  /** What the host's attributes have gained. */
  gains: Change[];
  /** After a failure, when it may try that vessel again. */
  barredUntil?: number;
}

function possessionBy(game: Game, spirit: Spirit) {
  return effectsFrom(game, possessionEffect, spirit)[0];
}

/** An SR1 or SR3 sheet need not list its Reaction, which then comes from two attributes. */
function reactionOf(host: Character): number | undefined {
  const [listed, quickness, intelligence] = ["reaction", "quickness", "intelligence"].map((name) =>
    currentRating(host, name),
  );
  return (
    listed ?? (quickness && intelligence ? Math.floor((quickness + intelligence) / 2) : undefined)
  );
}

/** What Possession makes of a spirit's own presence. */
export function possessing(game: Game, spirit: Spirit, own: Presence): Presence {
  const host =
    spirit.hostId !== null && possessionBy(game, spirit) && game.characters.find(spirit.hostId);
  if (!host) return own;
  const reaction = reactionOf(host);
  return {
    ...own,
    body: host,
    ratings: () => ({ ...(reaction !== undefined && { reaction }) }),
    hasHostsReaction: reaction !== undefined,
    leaves: () => leaveVessel(game, spirit),
  };
}

export function requireVessel(
  game: Game,
  user: Combatant,
  { targets: [target], thing }: PowerInput,
): void {
  const name = nameOf(user);
  if (!isSpirit(user) || user.kind === "parasite" || user.kind === "ghost")
    refuse(`${name} takes a body by the rules of its own kind, and not by this power.`);
  if (possessionBy(game, user))
    refuse(`${name} has a vessel already. It leaves that one with ${clickable("/spirit done")}.`);
  if (freeOf(user).vessel?.hold === "inhabiting")
    refuse(`${name} inhabits its vessel, and cannot take another.`);
  if (target && isSpirit(target))
    refuse(`${nameOf(target)} is a spirit, and has no body to possess.`);
  // A hidden tenant is a secret, so it is the attempt that fails.
  if (target && game.spirits.where({ hostId: target.id }).some((one) => canSee(game.member, one)))
    refuse(`${nameOf(target)} has a spirit in them already.`);
  const until = restingUntil(game, user, POSSESSION, { target, thing });
  if (until)
    game.play.forbid(
      "the wait after a failed Possession",
      `${name} has failed to possess ${target ? nameOf(target) : (thing ?? "that")}, and cannot try again before ${momentText(until)}.`,
    );
}

/** Whether there is no room in this body for one more spirit. */
export function isTenanted(game: Game, target: Combatant): boolean {
  return isCharacter(target) && game.spirits.count({ hostId: target.id }) > 0;
}

export function settlePossession(
  game: Game,
  spirit: Spirit,
  { targets: [target], thing }: PowerInput,
  isWon: boolean,
  parent: Effect | undefined,
): Possession {
  if (!isWon)
    return {
      gains: [],
      barredUntil: rest(game, spirit, POSSESSION, nextSunriseOrSunset(game.now, game.campaign), {
        target,
        thing,
      }),
    };
  const host = target && isCharacter(target) ? target : undefined;
  const gains = host ? gainsOf(host, currentForce(spirit)) : [];
  const vessel = host ? null : (thing ?? "an object");
  if (host) dropSustained(game, host);
  const inside = setDetailsOf(
    game,
    game.spirits.update(spirit.id, { hostId: host?.id ?? null }),
    planeSlot.holding(undefined),
  );
  addEffect(game, possessionEffect, {
    name: POSSESSION,
    source: inside,
    target: host ?? inside,
    changes: gains,
    sustained: true,
    parent,
    data: { thing: vessel },
  });
  // A hidden host's name must not come onto an open spirit's card.
  const name = vessel ?? (host && !isUnseen(host) ? host.name : "a living vessel");
  if (isDeclaredFree(inside))
    setDetailsOf(
      game,
      inside,
      freeSlot.holding({ ...freeOf(inside), vessel: { name, hold: "possessing" } }),
    );
  return { gains };
}

/** Each physical attribute that is below the spirit's Force gains half of that Force. */
function gainsOf(host: Character, force: number): Change[] {
  const amount = Math.floor(force / 2);
  const hasAgility = Object.hasOwn(host.ratings, "agility");
  return PHYSICAL.flatMap((rating): Change[] => {
    const onSheet = rating === "agility" && !hasAgility ? "quickness" : rating;
    const value = rating === "reaction" ? reactionOf(host) : currentRating(host, onSheet);
    return amount > 0 && value !== undefined && value < force
      ? [{ of: "rating", rating, amount }]
      : [];
  });
}

function leaveVessel(game: Game, spirit: Spirit): void {
  const possession = possessionBy(game, spirit);
  if (possession) endEffect(game, possession);
}

/** It comes out onto the astral plane. */
function vacate(game: Game, { id }: Spirit): void {
  const spirit = game.spirits.update(id, { hostId: null });
  const free = freeOf(spirit);
  const vessel = free.vessel?.hold === "possessing" && freeSlot.holding({ ...free, vessel: null });
  setDetailsOf(game, spirit, { ...vessel, ...planeSlot.holding("astral") });
}

/** A possessed body's wound modifiers are less by the spirit's Force. */
export function easedWounds(game: Game, { spirit, host, family }: Being): Modifier[] {
  if (!spirit || !host || !possessionBy(game, spirit)) return [];
  const eased = Math.min(currentForce(spirit), SHADOWRUN_RULES[family].woundPenalty(host));
  if (eased === 0) return [];
  // It has the wounds' own name, so that a test which ignores them ignores this too.
  const named = { name: WOUNDS, shownAs: `for ${POSSESSION}` };
  return [
    { ...named, selects: { tests: ["actions"] }, changes: { penalty: -eased } },
    { ...named, selects: { rating: INITIATIVE_SCORE }, changes: { rating: eased } },
  ];
}

export const possessionReactions: Reactions = {
  "drawn-out": (game, { spirit }) => leaveVessel(game, spirit),
  "changed-plane"(game, { who }) {
    if (isSpirit(who) && planeSlot.of(who) === "astral") leaveVessel(game, who);
  },
  died(game, { character }) {
    for (const spirit of game.spirits.where({ hostId: character.id })) leaveVessel(game, spirit);
  },
  "character-deleted"(game, { hosted }) {
    for (const spirit of hosted)
      if (spirit.kind !== "parasite" && spirit.kind !== "ghost" && game.spirits.find(spirit.id))
        vacate(game, spirit);
  },
};
