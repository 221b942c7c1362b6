import type { Spirit } from "../../../rules/spirit";
import type { Unleashed } from "../rules/loose";

export type SummoningNews =
  | ({ kind: "elemental-unleashed"; spirit: Spirit } & Unleashed)
  | { kind: "spirit-vanished"; spirit: Spirit }
  | { kind: "spirit-forgotten"; spirit: Spirit };
