import type { Line } from "../cards/card";
import type { Dossier, Profile } from "../cards/profile";
import type { Parts } from "../dice/parts";
import type { AttackStyle, Blow } from "../rules/blow";
import type { Character } from "../rules/character";
import type { Edition, ShadowrunFamily } from "../rules/edition";
import type { Play } from "../rules/play";
import type { Slot } from "../rules/slot";
import type { Spirit, SpiritKind } from "../rules/spirit";
import type { SpiritClass } from "../rules/spirit-limits";
import type { Tracks } from "../rules/wounds";
import type { Being } from "./beings/being";
import type { ModifierSource } from "./beings/modifier-sources";
import type { Fall, Presence } from "./beings/presence";
import type { Collector } from "./debts";
import type { EffectKind } from "./effects";
import type { Game, Reactions } from "./game";
import type { TimerKind } from "./timers";

/** All that the core knows of the rules. `cli.ts` hands one to the table. */
export interface Rulebook {
  /** In the order in which they hear of an event. */
  subjects: Subject[];
  kinds: Record<SpiritKind, KindRules>;
}

/** One body of rules, such as Parasites or banishing. */
export interface Subject {
  kinds?: Partial<Record<SpiritKind, KindRules>>;
  /** Changes the answers for a spirit of any kind, as freedom does. */
  overlay?(spirit: Spirit, rules: KindRules): KindRules;
  /** Its parts of a character's or a spirit's `details`. */
  slots?: Pick<Slot<unknown>, "key" | "schema">[];
  timers?: TimerKind<unknown>[];
  effects?: EffectKind[];
  collectors?: Collector[];
  reactions?: Reactions;
  /** The modifiers that it puts on a being. */
  modifiers?: ModifierSource;
  /** Changes the nature of a being's own blow, as a natural weapon does. */
  blow?(game: Game, by: Being, blow: Blow, style: AttackStyle): Blow;
  /** What it adds to `/status` for this channel, such as whose turn it is. The reader is `game.member`. */
  statusLines?(game: Game): Line[];
  /** What it adds to a character's line there, a few words each. */
  conditions?(game: Game, character: Character): (string | false)[];

  /** What it adds to a character's card, below the tracks. */
  sheetLines?(game: Game, character: Character): Line[];
}

/** Every question that can be asked about a spirit. A kind that leaves one of the first part open does not compile. */
export interface KindRules {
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
  profile(dossier: Dossier, game: Game): Profile;
  /** The button that leaves it to its own rule once its master is dead. */
  leaveLabel(spirit: Spirit): string;

  /** What it has for a body, and what it may do. By default it has a form of its own, and may do anything. */
  presence?(game: Game, spirit: Spirit): Presence;
  /** By name, with any particulars in brackets: "Innate Spell (Flamethrower)". */
  powers?(spirit: Spirit): string[];
  /** What becomes of it once a track is full, if not what becomes of other spirits. */
  fall?(game: Game, spirit: Spirit): Fall;
  /** Successes against damage that it has without a roll. */
  autoSuccesses?(spirit: Spirit, isFirearm?: boolean): number;
  /** How its blow in astral combat differs from the usual one. */
  astralBlow?(spirit: Spirit, family: ShadowrunFamily): Partial<Blow>;
  /** What it adds to its Reaction for astral initiative, if that does not go by its Force. */
  astralReactionBonus?: number;

  /** The body or thing that its own rules have put it in. */
  vessel?(game: Game, spirit: Spirit): { name: string; hold: "possessing" | "inhabiting" } | null;
  /** Completes "It has …", if it is still on the roster but out of reach. */
  absence?(spirit: Spirit): string | null;
  /** Whether its term is the next sunrise or sunset, and not a length of time. */
  leavesWithSun?(spirit: Spirit): boolean;
  /** Of its lost Force, the points that come back by a rule of its own. */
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

export function rulesOf({ kinds, subjects }: Rulebook, spirit: Spirit): KindRules {
  return subjects.reduce(
    (rules, { overlay }) => overlay?.(spirit, rules) ?? rules,
    kinds[spirit.kind],
  );
}
