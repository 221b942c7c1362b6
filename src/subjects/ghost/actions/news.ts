import type { ClassicRoll } from "../../../dice/roll";
import type { Drain } from "../../../editions/classic/rules/drain";
import type { Character } from "../../../rules/character";
import type { Spirit } from "../../../rules/spirit";

/** How a ghost came out of a test that could have ended it. */
export interface Fate {
  spirit: Spirit;
  roll: ClassicRoll;
  survives: boolean;
}

export type GhostNews =
  | { kind: "ghost-drain"; mage: Character; drain: Drain }
  | { kind: "ghost-lost-vessel"; fate: Fate }
  | { kind: "ghost-host-died"; spirit: Spirit; host: Character }
  | { kind: "ghost-dissipated"; spirit: Spirit };
