import type { Opposed } from "../../../editions/sr5/rules/tests";
import type { Character } from "../../../rules/character";
import type { Spirit } from "../../../rules/spirit";

export type FreeSpiritNews =
  | { kind: "spirit-departed"; spirit: Spirit }
  | { kind: "away-spirit-called"; spirit: Spirit; exiled: boolean; now: number }
  | ({ kind: "exile-rolled"; spirit: Spirit; banisher: Character; already: boolean } & Opposed);
