import type { Character } from "../../../rules/character";
import type { Spirit } from "../../../rules/spirit";

export type BanishingNews = { kind: "contest-interrupted"; banisher: Character; spirit: Spirit };
