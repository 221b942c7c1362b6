import { z } from "zod";
import { figure, fold } from "../../text/words";
import { LIMITS } from "../limits";
import type { Weapon } from "./weapons";

/** How far a grenade's damage carries. */

export const blastSchema = z.object({
  /** The Power or Damage Value that it loses for each metre. */
  loss: z.number().min(0).max(LIMITS.tn),
  /** It does nothing beyond so many metres. */
  radius: z.int().min(1).max(LIMITS.tn).optional(),
});
export type Blast = z.infer<typeof blastSchema>;

const FLASH_BANG: Blast = { loss: 0, radius: 10 };

const NUMBER = String.raw`(\d+(?:\.\d+)?|\.\d+)`;
const METRES = "(?:m|met(?:er|re)s?)";
const LOSS = new RegExp(`^-? ?${NUMBER}(?: ?(?:/|per|a) ?${NUMBER}? ?${METRES}?)?$`);
const RADIUS = new RegExp(`^(?:radius )?(\\d+) ?${METRES}(?: radius)?$`);

/** Reads 2, -2/m, -1/.5m and 10m radius. It is undefined for anything else. */
export function readBlast(typed: string): Blast | undefined {
  const text = fold(typed).replace(/[−–—]/g, "-").replace(/[()]/g, "").trim();
  const [, radius] = RADIUS.exec(text) ?? [];
  const [, points, metres = 1] = LOSS.exec(text) ?? [];
  if (radius) return blastSchema.safeParse({ loss: 0, radius: Number(radius) }).data;
  const loss = Number(points) / Number(metres);
  return loss === 0 ? FLASH_BANG : blastSchema.safeParse({ loss }).data;
}

/** Parts a printed code such as "16P (-2/m)" into its damage and its blast. */
export function splitBlast(code: string): { code: string; blast?: Blast } {
  const found = /\(([^()]*(?:\/|m\b|radius)[^()]*)\)/i.exec(code);
  const blast = found ? readBlast(found[1] ?? "") : undefined;
  return found && blast ? { code: code.replace(found[0], " ").trim(), blast } : { code };
}

const GRENADE = /grenade|flash.?bang/;

/** A weapon that is called a grenade and says no more has the blast of the usual grenade of its kind. */
export function blastOf({ name, kinds, melee, damage, blast }: Weapon): Blast | null {
  if (blast !== undefined) return blast;
  const words = fold([name, ...kinds].join(" "));
  if (melee || !GRENADE.test(words)) return null;
  if (damage?.level) return { loss: /defensive/.test(words) ? 2 : 1 };
  if (damage?.track !== "physical") return FLASH_BANG;
  return { loss: /frag/.test(words) || damage.ap > 0 ? 1 : 2 };
}

/** What a blast has left so many metres from where it goes off. */
export function powerAt({ loss, radius = Infinity }: Blast, power: number, metres: number): number {
  return metres > radius ? 0 : Math.max(0, power - Math.floor(loss * metres));
}

export function blastText({ loss, radius }: Blast): string {
  return radius ? `blast of ${radius} m` : `blast loses ${figure(loss)} a metre`;
}
