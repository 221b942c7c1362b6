import type { ClassicRoll, PlainRoll } from "../../../dice/roll";
import type { WoundLevel } from "../../../dice/staging";
import type { Drain } from "../../../editions/classic/rules/drain";
import type { Character } from "../../../rules/character";
import type { Spirit } from "../../../rules/spirit";

/** The end of the fight that follows a summoning. */
export interface Reckoning {
  conjurer: Character;
  /** Null if the conjurer is dead, or has rolled for it already. */
  drain: Drain | null;
  /** Those that have a host and serve the conjurer. */
  bound: Spirit[];
  /** Those that had no host yet when the conjurer let go. */
  freed: Spirit[];
}

export type ParasiteNews =
  | { kind: "parasite-fight-over"; reckoning: Reckoning }
  | { kind: "parasite-time-up"; spirit: Spirit; roll: PlainRoll; stays: boolean }
  | { kind: "parasite-host-died"; spirit: Spirit; host: string; roll: PlainRoll; survives: boolean }
  | { kind: "parasite-left-object"; object: string; roll: ClassicRoll; level: WoundLevel | null }
  | { kind: "parasite-left-host"; host: string }
  | { kind: "parasite-recovery-rolled"; roll: ClassicRoll }
  | { kind: "parasite-returned"; spirit: Spirit }
  | { kind: "parasites-unruled"; conjurer: Character; spirits: Spirit[]; awake: boolean };
