import type { KnownSpell } from "../../rules/magic/spells";
import type { Character } from "../../rules/sheet/character";
import type { Weapon } from "../../rules/sheet/weapons";
/** What a being may be barred from. `place` is a place in a combat's order, and `form` a change of plane. */
export type Act = "attack" | "magic" | "order" | "place" | "form";

/** What a spirit's kind says of how it is in the world just now. */
export interface Presence {
  /**
   * A `form` is its own, and can materialize. A `vessel` has no sheet, so the spirit's row holds its wounds.
   * A character is a host whose body it has the use of.
   */
  body: "form" | "vessel" | "none" | Character;
  /** The character in whom it lies without the use of their body. */
  lodgesIn?: Character;
  /** Its ratings from a life or a vessel. Those of `wanted` that are unknown may be asked for. */
  ratings?(wanted: readonly string[]): Record<string, number>;
  /** Takes it out of a body that it may leave by going astral. */
  leaves?(): void;
  /** Its `ratings` give its host's own Reaction, which then owes nothing to its mind. */
  hasHostsReaction?: boolean;
  /** It fights with skills, as a person does, where other SR3 spirits roll Reaction. */
  hasSkills?: boolean;
  weapons?: Weapon[];
  spells?: KnownSpell[];
  /** What it may not do. Each reason follows its name in a sentence. */
  bars?: Partial<Record<Act, string>>;
  /** The id of a character whom it cannot harm. */
  spares?: number | null;
}
