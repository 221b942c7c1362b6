import type { PlainRoll } from "../../../dice/roll";
import type { Spirit } from "../../../rules/spirit";

/** What an Advisor says at its reflector. Nothing in it tells a lie from the truth. */
export interface Speech {
  spirit: Spirit;
  question: string;
  /** `pending` until the GM has written the answer. */
  gist: "answer" | "nothing" | "impossible" | "pending";
  words: string | null;
  /** Whether that was its last service. */
  departs: boolean;
}

export interface Lingering {
  spirit: Spirit;
  roll: PlainRoll;
  stays: boolean;
}

export type AdvisorNews =
  | { kind: "advisor-returned"; spirit: Spirit; until: number }
  | { kind: "advisor-faded"; spirit: Spirit; departs: boolean }
  | { kind: "advisor-loose"; lingering: Lingering };
