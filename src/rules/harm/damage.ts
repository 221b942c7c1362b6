import { z } from "zod";
import { WOUND_LEVELS } from "../../dice/staging";
import { SHADOWRUN_RULES } from "../../editions";
import { fold, signed } from "../../text/words";
import type { ShadowrunFamily } from "../edition";
import { LIMITS, refuseAbove } from "../limits";
import { refuse } from "../refusal";
import { TRACKS } from "./wounds";

/** A damage code of any edition, as it is printed. */
export const damageSchema = z.object({
  /** The Power or the Damage Value. With `addsStrength`, what is added to Strength. */
  amount: z.int().min(-LIMITS.tn).max(LIMITS.tn),
  addsStrength: z.boolean(),
  /** Null in SR5. */
  level: z.enum(WOUND_LEVELS).nullable(),
  /** Only SR1 prints one. */
  staging: z.int().min(1).max(LIMITS.pool).optional(),
  /** Null for an SR1 or SR3 code that does not say, which from a weapon is Physical. */
  track: z.enum(TRACKS).nullable(),
  /** In SR5, what is added to the target's armor. In SR1 and SR3, what is added to the Power. */
  ap: z.int().min(-LIMITS.tn).max(LIMITS.tn),
  element: z.enum(["electricity", "fire", "cold", "flechette"]).optional(),
});
export type Damage = z.infer<typeof damageSchema>;

const CODE = new RegExp(
  [
    String.raw`^(?:dv ?)?(?:(?<plain>\d+)|\(?str(?:ength)? ?(?<plus>[+-] ?\d+)?\)?) ?`,
    "(?<letter>physical|stun|light|moderate|serious|deadly|[lmsdp])",
    String.raw`(?: ?(?<staging>\d+))?`,
    String.raw`(?:[ ,]*\(?(?<word>physical|stun|e|electric\w*|fire|cold|f|flechette)\)?)?`,
    String.raw`(?:[ ,;/]*\(?(?:ap:? ?(?<ap>[+-]? ?\d+|-)|(?<bare>[+-] ?\d+)(?: ?(?:ap|armou?r))?)\)?)?$`,
  ].join(""),
);

function elementOf(word = ""): Damage["element"] {
  if (word.startsWith("e")) return "electricity";
  if (word === "fire" || word === "cold") return word;
  return word.startsWith("f") ? "flechette" : undefined;
}

/** Undefined if it is no code. The family decides whether 9S is Serious or Stun. */
export function readDamage(typed: string, family: ShadowrunFamily): Damage | undefined {
  const text = fold(typed).replace(/[−–—]/g, "-").replace(/[{}]/g, "");
  const found = CODE.exec(text)?.groups;
  if (!found) return undefined;
  const { plain, plus, letter = "", staging, word, ap = found.bare } = found;
  const number = (digits = "") => Number(digits.replace(" ", "")) || 0;
  const trackOf = (name = "") => TRACKS.find((track) => name && track.startsWith(name)) ?? null;
  const level = WOUND_LEVELS.find((name) => name.toLowerCase().startsWith(letter)) ?? null;
  const { hasLevels, amountName } = SHADOWRUN_RULES[family].damageCodes;
  if (hasLevels ? !level : !trackOf(letter) || staging) return undefined;

  const amount = number(plain ?? plus);
  refuseAbove(LIMITS.tn, Math.abs(amount), amountName);
  refuseAbove(LIMITS.pool, number(staging), "The code's staging");
  refuseAbove(LIMITS.tn, Math.abs(number(ap)), "The change for armor");
  return {
    amount,
    addsStrength: plain === undefined,
    level: hasLevels ? level : null,
    staging: staging ? Math.max(1, number(staging)) : undefined,
    track: trackOf(hasLevels ? word : letter),
    ap: number(ap),
    element: elementOf(word),
  };
}

/** Reads 6M, 2M3, 4M stun, 10S-5 and (STR+2)M; or in SR5 8P, 9P AP-1, 9S(e) and (STR+1)P. */
export function parseDamage(typed: string, family: ShadowrunFamily): Damage {
  return (
    readDamage(typed, family) ??
    refuse(`“${typed}” is not ${SHADOWRUN_RULES[family].damageCodes.example}.`)
  );
}

/** Damage that has come to a number, as it has by the time that anyone resists it. */
export function parseDealtDamage(typed: string, family: ShadowrunFamily): Damage {
  const damage = parseDamage(typed, family);
  if (damage.addsStrength) refuse(`“${typed}” goes by the attacker's Strength. Give the number.`);
  return damage;
}

export function damageText(damage: Damage): string {
  const { amount, addsStrength, level, staging, track, ap, element } = damage;
  const size = addsStrength ? `(STR${amount ? signed(amount) : ""})` : amount;
  const trackLetter = track === "stun" ? "S" : "P";
  const letter = level ? `${level[0]}${staging ?? ""}` : trackLetter;
  return [
    `${size}${letter}`,
    level && track === "stun" && "Stun",
    element && `(${element})`,
    ap && `${level ? "" : "AP "}${signed(ap)}`,
  ]
    .filter(Boolean)
    .join(" ");
}
