import type { Parts } from "../../dice/parts";
import type { WoundLevel } from "../../dice/staging";
import type { ShadowrunFamily } from "../edition";
import type { Element } from "../magic/domains";
import type { AmmoName } from "../sheet/ammunition";
import type { Track } from "./wounds";

/** `will` is SR3's contest of wills. */
export type AttackStyle = "ranged" | "melee" | "will" | "astral";

/** The damage that a weapon, a fist, a spell or a power brings, before any dice. */
export interface Blow {
  /** Whose rules resolve it. */
  family: ShadowrunFamily;
  /** SR3's Power, or SR5's Damage Value. */
  power: number;
  /** Only SR1 and SR3 give a blow a level. */
  level?: WoundLevel;
  staging?: number;
  track: Track;
  /** The worn armor that meets it. SR5 has only the one kind. */
  armor: "ballistic" | "impact" | "half impact" | "none";
  /** Added to the armor. */
  ap?: number;
  /** How much of Immunity to Normal Weapons meets it, if not all. */
  immunity?: "half" | "none";
  element?: Element | "electric" | "acid" | "cold";
  /** The kind of round, for the rules of armor and knockdown that ask. Its numbers are in the blow already. */
  ammo?: AmmoName;
  /** Net hits add nothing to it, as to a toxin. */
  isFixed?: boolean;
  /** What resists it, in place of Body. */
  resist?: Parts;
}
