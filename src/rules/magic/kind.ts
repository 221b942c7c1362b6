import type { Parts } from "../../dice/parts";
import type { Edition, ShadowrunFamily } from "../edition";
import type { Blow } from "../harm/blow";
import type { Tracks } from "../harm/wounds";
import type { Play } from "../play";
import type { Character } from "../sheet/character";
import type { Spirit } from "./spirit";
import type { SpiritClass } from "./spirit-limits";
/** What a kind of spirit answers from the spirit's row alone. A kind that leaves a required question open does not compile. */
export interface KindFacts {
  /** Such as "nature spirit". */
  name: string;
  /** Which of its master's limits it counts toward. */
  limit: SpiritClass | null;
  /** The rules by which it rolls. */
  edition(spirit: Spirit): Edition;
  tracks(spirit: Spirit): Tracks;
  /** Its stat block, as far as its own row gives that. */
  ratings(spirit: Spirit): Record<string, number>;
  /** The totem and focus dice that an SR1 or SR3 magician has against it. */
  aids(play: Play, mage: Character, spirit: Spirit): Parts;
  /** The button that leaves it to its own rule once its master is dead. */
  leaveLabel(spirit: Spirit): string;
  /** Its powers by name, with any particulars in brackets: "Innate Spell (Flamethrower)". */
  powers?(spirit: Spirit): string[];
  /** Successes against damage that it has without a roll. */
  autoSuccesses?(spirit: Spirit, isFirearm?: boolean): number;
  /** How its blow in astral combat differs from the usual one. */
  astralBlow?(spirit: Spirit, family: ShadowrunFamily): Partial<Blow>;
  /** What it adds to its Reaction for astral initiative, if that does not go by its Force. */
  astralReactionBonus?: number;
  /** Completes "It has …", if it is still on the roster but out of reach. */
  absence?(spirit: Spirit): string | null;
  /** Whether its term is the next sunrise or sunset, and not a length of time. */
  leavesWithSun?(spirit: Spirit): boolean;
  /** How many points of its lost Force come back by a rule of its own. */
  ownLoss?(spirit: Spirit): number;
  /** Refuses if it can take no service just now. */
  requireIdle?(spirit: Spirit): void;
  /** Refuses a master for whom one more is too many, by a limit of its own. */
  requireRoom?(
    play: Play,
    master: Character,
    servants: Spirit[],
    terms: { hasTerm: boolean },
  ): void;
  /** In place of "fire elemental", "bound to" and "Host to". */
  describe?(spirit: Spirit): string;
  bond?(spirit: Spirit): [state: string, toMaster: string] | undefined;
  tenancy?(spirit: Spirit): string;
}
