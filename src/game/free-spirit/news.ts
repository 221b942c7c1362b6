import type { Character } from "../../rules/character";
import type { Spirit } from "../../rules/spirit";
import type { Opposed } from "../../rules/sr5/tests";

export type FreeSpiritNews =
  | { kind: "spirit-departed"; spirit: Spirit }
  | { kind: "away-spirit-called"; spirit: Spirit; exiled: boolean; now: number }
  | ({ kind: "exile-rolled"; spirit: Spirit; banisher: Character; already: boolean } & Opposed);
