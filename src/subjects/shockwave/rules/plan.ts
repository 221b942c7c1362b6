import { z } from "zod";
import { type Parts, sum, total } from "../../../dice/parts";
import { shiftLevel, WOUND_LEVELS, type WoundLevel } from "../../../dice/staging";
import { familyOf } from "../../../rules/edition";
import { TRACKS } from "../../../rules/harm/wounds";
import type { HALVINGS } from "../../../rules/house-rules";
import { LIMITS, refuseAbove } from "../../../rules/limits";
import { planeSlot } from "../../../rules/magic/planes";
import type { Play } from "../../../rules/play";
import { nameText, tally } from "../../../rules/records/fields";
import { type Character, currentRating, type Focus } from "../../../rules/sheet/character";
import { count } from "../../../text/words";
import type { Aim, WaveTarget } from "./target";

export const PRICES = { level: 10, defense: 1, dispel: 2, banish: 3 } as const;

/** What the magician has chosen. `power`, `area` and `level` are changes. */
export const planSchema = z.object({
  dice: tally,
  power: z.int(),
  area: z.int(),
  level: z.int(),
  damage: z.enum(TRACKS),
  /** Foci, by name. */
  spared: z.array(nameText),
  projecting: z.boolean(),
  site: nameText.nullable(),
});
export type WavePlan = z.infer<typeof planSchema>;

/** A plan worked out against the sheet as it stands. */
export interface Wave {
  mage: Character;
  plan: WavePlan;
  targets: WaveTarget[];
  basePower: number;
  /** At 0 the wave is suppressed. */
  power: number;
  /** Null below Light. */
  level: WoundLevel | null;
  radius: number;
  points: { base: number; bonus: number };
  spent: Parts;
  spared: Focus[];
  /** The active foci that feed the wave, and are ruined by it. */
  burnt: Focus[];
}

export function isInitiate(character: Character): boolean {
  return familyOf(character.edition) === "classic" && (currentRating(character, "grade") ?? 0) > 0;
}

export function activeFoci({ foci }: Character): Focus[] {
  return foci.filter(({ active, ruined }) => active && !ruined);
}

const RATINGS = ["grade", "willpower", "magic", "intelligence", "sorcery", "conjuring"] as const;

export function shapeWave(
  play: Play,
  mage: Character,
  plan: WavePlan,
  targets: WaveTarget[],
): Wave {
  const { grade, willpower, magic, intelligence, sorcery, conjuring } = play.ratings(mage, RATINGS);
  const half = (halving: (typeof HALVINGS)[number], amount: number) =>
    play.houseRules.shockwaveHalving.includes(halving) ? amount : Math.floor(amount / 2);
  const spellPool = Math.floor((intelligence + willpower + magic) / 3);
  const karmaPool = currentRating(mage, "karma pool") ?? 0;

  const active = activeFoci(mage);
  const spared = active.filter(({ name }) => plan.spared.includes(name));
  const burnt = active.filter((focus) => !spared.includes(focus));

  // A step that could change nothing is not bought.
  const basePower = grade + half("power", willpower);
  const baseRadius = magic + half("radius", willpower);
  const power = Math.max(-basePower, plan.power);
  const area = Math.max(-baseRadius, plan.area);
  const level = Math.min(WOUND_LEVELS.length - 1, Math.max(-1, plan.level));
  const onTargets = (aim: Aim) => PRICES[aim] * sum(targets.map((target) => target[aim]));
  return {
    mage,
    plan: { ...plan, power, area, level },
    targets,
    basePower,
    power: basePower + power,
    level: shiftLevel("Light", level),
    radius: baseRadius + area,
    points: {
      base: half("base-points", sorcery + conjuring + spellPool + karmaPool),
      bonus: half("bonus-points", sum(burnt.map(({ rating }) => rating))),
    },
    spent: {
      dice: plan.dice,
      Power: Math.abs(power),
      area: Math.abs(area),
      level: Math.abs(level) * PRICES.level,
      "sparing foci": spared.length,
      defense: onTargets("defense"),
      dispelling: onTargets("dispel"),
      banishing: onTargets("banish"),
    },
    spared,
    burnt,
  };
}

/** Lists the foci that are spared already, and then as many as the leftover base points can spare, the highest first. */
export function fociToSpare({ points, spent, spared, burnt }: Wave): string[] {
  const more = burnt
    .toSorted((a, b) => b.rating - a.rating)
    .slice(0, Math.max(0, points.base - total(spent)));
  return [...spared, ...more].map(({ name }) => name);
}

export function pointsLeft({ points, spent }: Wave): number {
  return total(points) - total(spent);
}

export function pointsText({ points: { base, bonus } }: Wave): string {
  return `${base} base${bonus > 0 ? ` + ${bonus} from foci` : ""}`;
}

/** Such as "6 on dice, 10 on level". */
export function spendingText({ spent }: Wave): string {
  const bought = Object.entries(spent).filter(([, points]) => points > 0);
  return bought.map(([purchase, points]) => `${points} on ${purchase}`).join(", ");
}

export function requireAffordable(play: Play, wave: Wave): void {
  const { points, spent, spared } = wave;
  if (pointsLeft(wave) < 0) {
    play.forbid(
      "the count of Shock Points",
      `That costs ${count(total(spent), "Shock Point")} (${spendingText(wave)}), and the wave has ` +
        `${total(points)} (${pointsText(wave)}). Spend ${-pointsLeft(wave)} fewer.`,
    );
  } else if (spared.length > points.base) {
    play.forbid(
      "the count of Shock Points",
      `Sparing a focus takes a base point. That spares ${spared.length}, and the wave has ${points.base}.`,
    );
  }
  refuseAbove(LIMITS.tn, wave.power, "The wave's Power");
  for (const { banish } of wave.targets)
    refuseAbove(LIMITS.tn, wave.basePower + banish, "The target number against banishment");
}

/** The plan before anything is bought. */
export function blankPlan(mage: Character): WavePlan {
  const projecting = planeSlot.of(mage) === "astral";
  return {
    dice: 0,
    power: 0,
    area: 0,
    level: 0,
    damage: "physical",
    spared: [],
    projecting,
    site: null,
  };
}
