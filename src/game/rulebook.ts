import type { Line } from "../cards/card";
import type { Profile, SpiritInfo } from "../cards/roster/profile";
import type { Fall } from "../cards/roster/wounds";
import type { AttackStyle, Blow } from "../rules/harm/blow";
import type { KindFacts } from "../rules/magic/kind";
import type { Spirit, SpiritKind } from "../rules/magic/spirit";
import type { Slot } from "../rules/records/fields";
import type { Modifier } from "../rules/rolls/modifiers";
import type { Character } from "../rules/sheet/character";
import type { Being } from "./beings/being";
import type { EffectKind } from "./beings/effects";
import type { Presence } from "./beings/presence";
import type { Collector } from "./debts";
import type { Game, Reactions } from "./game";
import type { ModifierSource } from "./rolls/modifier-sources";
import type { TimerKind } from "./time/timers";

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
  /** The modifiers that it puts on one being's tests against another. */
  between?(game: Game, roller: Being, target: Being): Modifier[];
  /** Settles what an onlooker makes of someone, before they attack them or roll to notice them. */
  looks?(game: Game, onlooker: Character | Spirit, subject: Character | Spirit): void;
  /** Why a being that is awake can do nothing, as the end of a sentence about it. */
  disables?(game: Game, being: Being): string | undefined;
  /** Changes the nature of a being's own blow, as a natural weapon does. `about` names what it is struck with. */
  blow?(game: Game, by: Being, blow: Blow, style: AttackStyle, about: string[]): Blow;
  /** Refuses an attack, a spell or a power to a being that something else holds. */
  requireFree?(game: Game, being: Being): void;
  /** Refuses one being an attack, or a hostile spell or power, against another. */
  requireMayHarm?(game: Game, by: Being, victim: Being): void;
  /** What it adds to `/status` for this channel, such as whose turn it is. The reader is `game.member`. */
  statusLines?(game: Game): Line[];
  /** What it adds to a character's line there, a few words each. */
  conditions?(game: Game, character: Character): (string | false)[];
  /** What it adds to a fighter's line on the combat's card, which everyone reads. */
  fighterWords?(game: Game, fighter: Being): (string | false)[];

  /** What it adds to a character's card, below the tracks. */
  sheetLines?(game: Game, character: Character): Line[];
}

/** Every question that can be asked about a spirit. Those here need the game to answer them. */
export interface KindRules extends KindFacts {
  profile(info: SpiritInfo, game: Game): Profile;

  /** What it has for a body, and what it may do. By default it has a form of its own, and may do anything. */
  presence?(game: Game, spirit: Spirit): Presence;
  /** What becomes of it once a track is full, if not what becomes of other spirits. */
  fall?(game: Game, spirit: Spirit): Fall;

  /** The body or thing that its own rules have put it in. */
  vessel?(game: Game, spirit: Spirit): { name: string; hold: "possessing" | "inhabiting" } | null;
}

export function rulesOf({ kinds, subjects }: Rulebook, spirit: Spirit): KindRules {
  return subjects.reduce(
    (rules, { overlay }) => overlay?.(spirit, rules) ?? rules,
    kinds[spirit.kind],
  );
}
