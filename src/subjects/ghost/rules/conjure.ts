import { type Parts, total } from "../../../dice/parts";
import type { ClassicRoll } from "../../../dice/roll";
import type { WoundLevel } from "../../../dice/staging";
import { holdBack, type Modifiers } from "../../../editions/classic/rules/conjuring";
import { type Drain, type DrainCode, resistDrain } from "../../../editions/classic/rules/drain";
import { rollTest } from "../../../editions/classic/rules/tests";
import { LIMITS } from "../../../rules/limits";
import type { Costs } from "../../../rules/magic/costs";
import { summoningTopics } from "../../../rules/magic/spirit";
import type { Play } from "../../../rules/play";
import { clickable, refuse } from "../../../rules/refusal";
import { nameOf } from "../../../rules/secrets";
import { type Character, currentRating, focusDice } from "../../../rules/sheet/character";
import { HOUR } from "../../../text/time";
import { diceCount } from "../../../text/words";
import { bestCircle } from "../../summoning/rules/circle";
import type { VesselKind } from "../state";

export const REMAINS = ["intact", "partial", "skeleton", "none"] as const;
export type Remains = (typeof REMAINS)[number];
const BODY_BONUS: Record<Remains, number> = { intact: 3, partial: 2, skeleton: 1, none: 0 };

/** The level of both the summoner's Drain and the ghost's shock. */
export const VESSEL_LEVELS: Record<VesselKind, WoundLevel> = {
  self: "Moderate",
  item: "Serious",
  body: "Deadly",
};

/** All that sets the target number. */
export interface Circumstances {
  vessel: VesselKind;
  essence: number;
  /** Seconds since the death. */
  deadFor: number;
  /** What is left of the ghost's own body. */
  remains: Remains;
}

/** How the summoner's dice are found and divided. */
interface Division {
  vessel: VesselKind;
  /** The rating of the lodge or circle, or 0. */
  lodge: number;
  bonus: number;
  hurry: number;
  hold: number;
}

export interface GhostInput extends Circumstances, Division, Modifiers {
  /** The most that is wanted. */
  force?: number;
}

export interface GhostCall {
  summoning: ClassicRoll;
  /** 0 if nothing came. */
  force: number;
  hurrying: ClassicRoll | null;
  seconds: number;
  /** Null if nothing came. */
  code: DrainCode | null;
  /** Null too while the ghost is in the summoner. */
  drain: Drain | null;
}

/** The TN of every test that a ghost makes to hold itself together. */
export function essenceTn(essence: number): Parts {
  return { "": 10, Essence: -Math.floor(essence) };
}

/** One for each doubling of the time since death, past the first three hours. */
export function timePenalty(deadFor: number): number {
  return Math.max(0, Math.ceil(Math.log2(deadFor / (3 * HOUR))));
}

/** The TN before wounds and modifiers, which also sets the hours and the Drain's staging. */
function baseTn({ vessel, essence, deadFor, remains }: Circumstances): Parts {
  const parts = {
    ...essenceTn(essence),
    "for time": timePenalty(deadFor),
    "for the body": vessel === "body" ? -BODY_BONUS[remains] : 0,
  };
  return { ...parts, "to reach 2": Math.max(0, 2 - total(parts)) };
}

export function ghostTn(input: Circumstances & Pick<Modifiers, "tnMod">): Parts {
  return { ...baseTn(input), modifier: input.tnMod };
}

/** The dice that are left to summon with, once some are set aside for time and for Drain. */
export function ghostPool(play: Play, mage: Character, input: Division): Parts {
  const { conjuring } = play.ratings(mage, ["conjuring"]);
  const lodge = Math.min(input.lodge, conjuring);
  const focus = focusDice(play.foci(mage), "ghost", input.vessel);
  const pool = { Conjuring: conjuring, focus, "from the lodge": lodge, bonus: input.bonus };
  if (input.hurry > mostHurry(pool)) {
    refuse(
      `At least one die must summon, and a lodge's dice cannot save time. ${nameOf(mage)} can ` +
        `hurry with ${diceCount(mostHurry(pool))} at most.`,
    );
  }
  return holdBack(mage, { ...pool, "for time": -input.hurry }, input.hold);
}

/** A lodge's dice serve the summoning or the Drain, never the time. */
export function mostHurry(pool: Parts): number {
  return Math.max(0, total(pool) - Math.max(1, pool["from the lodge"] ?? 0));
}

export function highestForce({ force }: GhostInput, successes: number): number {
  return Math.min(successes, force ?? LIMITS.rating);
}

export function hurryTest(force: number, dice: number) {
  return { pool: { "": dice }, tn: { Force: force } };
}

export function ritualSeconds(calling: Circumstances, hurrySuccesses: number): number {
  return Math.round((total(baseTn(calling)) * HOUR) / (1 + hurrySuccesses));
}

export function ghostDrain(force: number, charisma: number, calling: Circumstances): DrainCode {
  return {
    power: force,
    level: VESSEL_LEVELS[calling.vessel],
    staging: Math.floor(total(baseTn(calling)) / 2),
    track: force > charisma ? "physical" : "stun",
  };
}

export function ghostCosts({ lodge }: Pick<Division, "lodge">): Costs {
  return lodge > 0 ? { nuyen: 1_000 * lodge } : {};
}

export function requireLodge(play: Play, mage: Character, lodge: number): void {
  const owned = [currentRating(mage, "lodge"), bestCircle(mage)].filter(
    (rating) => rating !== undefined,
  );
  if (owned.length === 0 || Math.max(...owned) >= lodge) return;
  play.forbid(
    "the rating of the lodge",
    `${nameOf(mage)}'s lodge or circle is rated ${Math.max(...owned)}, not ${lodge}. ` +
      `If the sheet is behind, use ${clickable("/character set")}.`,
  );
}

export function callGhost(play: Play, mage: Character, input: GhostInput): GhostCall {
  const { charisma } = play.ratings(mage, ["charisma"]);
  const summoning = rollTest(play, {
    label: "Conjuring",
    about: summoningTopics({ kind: "ghost" }),
    by: mage,
    pool: ghostPool(play, mage, input),
    tn: ghostTn(input),
  });
  const fullTime = ritualSeconds(input, 0);
  const force = chooseForce(play, mage, input, summoning.successes);
  if (force === 0)
    return { summoning, force, hurrying: null, seconds: fullTime, code: null, drain: null };

  const hurrying =
    input.hurry > 0
      ? rollTest(play, { label: "Time", by: mage, ...hurryTest(force, input.hurry) })
      : null;
  const seconds = ritualSeconds(input, hurrying?.successes ?? 0);
  const code = ghostDrain(force, charisma, input);
  const drain =
    input.vessel === "self" ? null : resistDrain(play, "Drain", mage, code, { held: input.hold });
  return { summoning, force, hurrying, seconds, code, drain };
}

function chooseForce(play: Play, mage: Character, input: GhostInput, successes: number): number {
  const most = highestForce(input, successes);
  if (input.force !== undefined || most < 2) return most;
  const { charisma } = play.ratings(mage, ["charisma"]);
  const choices = Array.from({ length: most }, (_, less) => most - less).map((answer) => ({
    label: `Force ${answer}`,
    answer,
  }));
  return play.ask({
    name: "the ghost's Force",
    of: mage,
    prompt:
      `The ghost can come at up to Force ${most}. A lower Force is an easier Drain` +
      `${most > charisma ? `, and above Force ${charisma} it is Physical` : ""}.`,
    buttons: choices.slice(0, 5),
    menu: choices.slice(5),
  });
}
