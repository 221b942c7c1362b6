import type { ClassicRoll } from "../../../dice/roll";
import { beingOf } from "../../../game/beings/being";
import { setSpiritWounds } from "../../../game/beings/health";
import type { Game } from "../../../game/game";
import { removeSpirit, setLoose } from "../../../game/roster/spirits";
import { UNHURT } from "../../../rules/harm/wounds";
import { LIMITS, refuseAbove } from "../../../rules/limits";
import { currentForce, type Spirit } from "../../../rules/magic/spirit";
import { clickable, refuse } from "../../../rules/refusal";
import { nameOf } from "../../../rules/secrets";
import { baseForce, corpseRatings, ghostRatings } from "../rules/ratings";
import { mendSanity, type Sanity, testSurvival } from "../rules/tests";
import type { Corpse } from "../state";
import { ghostOf } from "../state";
import { collectDrain } from "./drain";
import { changeGhost, ghostRowsOf, requireLiving } from "./rows";
import { type Lodging, otherCorpse, refuseStrayOptions } from "./vessel";

/** The spirit's `force` is its whole rating, so that every other rule reads it as Force. */
export function setRating(game: Game, spirit: Spirit, force: number, bonus: number): Spirit {
  refuseAbove(LIMITS.rating, force + bonus, "The Spirit Rating");
  const forceLost = Math.min(spirit.forceLost, force + bonus - 1);
  game.spirits.update(spirit.id, { force: force + bonus, forceLost });
  return changeGhost(game, spirit, { bonus });
}

export function raiseRating(
  game: Game,
  spirit: Spirit,
  said: { by?: number; to?: number },
): Spirit {
  if (said.by !== undefined && said.to !== undefined) refuse("Give by: or to:, not both.");
  const force = baseForce(spirit);
  return setRating(game, spirit, force, said.to ?? spirit.force - force + (said.by ?? 1));
}

export function allotQuickness(game: Game, spirit: Spirit, points: number): Spirit {
  if (points > 0) {
    const { vessel } = ghostOf(spirit);
    const { host } = ghostRowsOf(game, spirit);
    if (!host && vessel?.kind !== "body") refuse(`${nameOf(spirit)} has no body to move.`);
    if (points >= currentForce(spirit)) {
      refuse(
        `One point must stay with the ghost's mind, and ${nameOf(spirit)}'s Spirit Rating is only ${currentForce(spirit)}.`,
      );
    }
    const most = host ? game.play.ratings(host, ["quickness"]).quickness : 1;
    if (points > most) {
      game.play.forbid(
        "the body's own Quickness",
        `${host ? nameOf(host) : "A corpse"} has Quickness ${most}, and a ghost can use no more than that.`,
      );
    }
  }
  return changeGhost(game, spirit, { quickness: points });
}

/** Gives null if the ghost dissipates. */
export function leaveLodge(game: Game, spirit: Spirit): Spirit | null {
  const { lodge } = ghostOf(spirit);
  if (lodge === 0) refuse(`${nameOf(spirit)} has no lodge or circle to leave.`);
  const force = baseForce(spirit);
  if (force <= lodge) {
    removeSpirit(game, spirit, "destroyed");
    return null;
  }
  setRating(game, spirit, force - lodge, spirit.force - force);
  return changeGhost(game, spirit, { lodge: 0 });
}

export function healSanity(game: Game, spirit: Spirit): Sanity {
  const level = ghostOf(spirit).insanity ?? refuse(`${nameOf(spirit)} is sane.`);
  const { essence } = requireLiving(game, spirit, ["essence", "charisma"]);
  const { charisma = 0 } = ghostRatings(ghostRowsOf(game, spirit));
  const sanity = mendSanity(game.play, spirit, level, { charisma, essence });
  changeGhost(game, spirit, { insanity: sanity.insanity });
  return sanity;
}

function requireCorpse(spirit: Spirit): Corpse {
  const { vessel } = ghostOf(spirit);
  if (vessel?.kind === "body") return vessel;
  const instead = {
    self: `Harm to a living body goes on its sheet: ${clickable("/character damage")}.`,
    item: `If its item breaks, use ${clickable("/ghost destroy-vessel")}.`,
    none: "It has no vessel at all.",
  };
  return refuse(`${nameOf(spirit)} is not in a corpse. ${instead[vessel?.kind ?? "none"]}`);
}

/** Takes a ghost's body away, after a Deadly wound or rot. Gives the ghost's fate if that finishes the corpse. */
export function loseBody(game: Game, spirit: Spirit, points: number): Fate | null {
  const corpse = requireCorpse(spirit);
  if (!corpse.other) requireLiving(game, spirit, ["body"]);
  const vessel = { ...corpse, bodyLost: corpse.bodyLost + points };
  return collapseIfSpent(game, changeGhost(game, spirit, { vessel }));
}

/** The lost point takes the place of the wounds that led up to it. */
export function takeDeadlyWound(game: Game, spirit: Spirit): Fate | null {
  return loseBody(game, setSpiritWounds(game, spirit, { physical: 0 }), 1);
}

export function collapseIfSpent(game: Game, spirit: Spirit): Fate | null {
  const { vessel, living } = ghostOf(spirit);
  const isSpent = vessel?.kind === "body" && corpseRatings(vessel, living).body === 0;
  return isSpent ? destroyVessel(game, spirit) : null;
}

export function destroyVessel(game: Game, spirit: Spirit): Fate {
  const { vessel } = ghostOf(spirit);
  if (!vessel) refuse(`${nameOf(spirit)} has no vessel.`);
  if (vessel.kind === "self")
    refuse(
      `${nameOf(spirit)} is in a living body. If that dies, use ${clickable("/character die")} first.`,
    );
  const { essence } = requireLiving(game, spirit, ["essence"]);
  const roll = testSurvival(game.play, "Survival", spirit, essence);
  if (roll.successes === 0)
    return { spirit: removeSpirit(game, spirit, "destroyed"), roll, survives: false };
  return { spirit: castAdrift(game, setLoose(game, spirit, "free")), roll, survives: true };
}

/** Takes a ghost out of its vessel, and leaves the vessel's wounds behind. */
export function castAdrift(game: Game, spirit: Spirit): Spirit {
  const hadVessel = beingOf(game, spirit).body.sort === "vessel";
  setSpiritWounds(
    game,
    game.spirits.update(spirit.id, { hostId: null }),
    hadVessel ? UNHURT : { physical: 0 },
  );
  return changeGhost(game, spirit, { vessel: null, anchored: false, quickness: 0 });
}

export function enterVessel(
  game: Game,
  spirit: Spirit,
  said: Lodging & { vessel: "item" | "body" | "none" },
): Spirit {
  refuseStrayOptions(said.vessel, said);
  if (ghostOf(spirit).anchored) {
    game.play.forbid(
      "the tie to a first vessel",
      `${nameOf(spirit)} cannot leave the vessel that it was summoned into until that is destroyed.`,
    );
  }
  const item = said.vessel === "item" ? ({ kind: "item", name: said.item ?? null } as const) : null;
  const vessel = said.vessel === "body" ? otherCorpse(game, said) : item;
  if (vessel?.kind === "body" && corpseRatings(vessel, {}).body === 0)
    refuse("Death has left that corpse with Body 0, which is too little to hold a ghost.");
  collectDrain(game, spirit);
  return changeGhost(game, castAdrift(game, spirit), { vessel });
}

/** How a ghost came out of a test that could have ended it. */
export interface Fate {
  spirit: Spirit;
  roll: ClassicRoll;
  survives: boolean;
}
