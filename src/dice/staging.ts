import { z } from "zod";

export const WOUND_LEVELS = ["Light", "Moderate", "Serious", "Deadly"] as const;
export type WoundLevel = (typeof WOUND_LEVELS)[number];

export const LEVEL_BOXES: Record<WoundLevel, number> = {
  Light: 1,
  Moderate: 3,
  Serious: 6,
  Deadly: 10,
};

export const SR3_STAGING = 2;

export const damageCodeSchema = z.object({
  power: z.int(),
  level: z.enum(WOUND_LEVELS),
  /** Successes that remove one level. SR3 codes print none and use 2. */
  staging: z.int().optional(),
  /** An attacker's successes, which those that resist are netted against. */
  raisedBy: z.int().optional(),
});
export type DamageCode = z.infer<typeof damageCodeSchema>;

/** Moves a level up or down. It stops at Deadly, and below Light there is nothing. */
export function shiftLevel(level: WoundLevel, steps: number): WoundLevel | null {
  const index = Math.min(WOUND_LEVELS.indexOf(level) + steps, WOUND_LEVELS.length - 1);
  return WOUND_LEVELS[index] ?? null;
}

export function stageDown(code: DamageCode, successes: number): WoundLevel | null {
  const staging = Math.max(1, code.staging ?? SR3_STAGING);
  return shiftLevel(code.level, Math.trunc(((code.raisedBy ?? 0) - successes) / staging));
}

export function codeText({ power, level, staging }: DamageCode): string {
  return `${power}${level[0]}${staging ?? ""}`;
}
