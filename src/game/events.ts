import type { Roll } from "../dice/roll";
import type { AttackStyle } from "../rules/harm/blow";
import type { Injury } from "../rules/harm/wounds";
import type { Spirit } from "../rules/magic/spirit";
import { memoized } from "../rules/memo";
import type { Departure } from "../rules/records/changes";
import type { Offer } from "../rules/records/offer";
import type { Character } from "../rules/sheet/character";
import type { Game } from "./game";
import type { Rulebook } from "./rulebook";

export type ContestEnd = "banished" | "collapsed" | "broken off" | "interrupted";

/** What an action or a timer did that another subject may have to follow up. Rows are as they were then. */
export type GameEvent =
  | { kind: "knocked-out"; character: Character }
  | { kind: "woke"; character: Character }
  /** Between runs: their wounds are gone and their luck is full, and whatever else would mend with time should too. */
  | { kind: "recuperated"; character: Character }
  | { kind: "healed"; character: Character }
  /** A Drain's injury has its roll. */
  | { kind: "wounded"; character: Character; injury: Injury & { roll?: Roll } }
  | { kind: "spirit-wounded"; spirit: Spirit; injury: Injury }
  /** Follows a wound that a spell, a power, an astral blow or Drain dealt. */
  | { kind: "hurt-by-magic"; victim: Character | Spirit; injury: Injury }
  /** `isCounter` for the blow of a defender who won a melee. */
  | {
      kind: "attacked";
      attacker: Character | Spirit;
      target: Character | Spirit;
      style: AttackStyle;
      hit: boolean;
      isCounter: boolean;
    }
  | { kind: "changed-plane"; who: Character | Spirit }
  /** A sheet was edited, or an effect on someone began, weakened or ended. */
  | { kind: "ratings-changed"; who: Character | Spirit; isByEffect: boolean }
  /** A spirit attacks whoever is near, at nobody's order. */
  | { kind: "went-berserk"; spirit: Spirit }
  | { kind: "phase-began"; fighter: Character | Spirit }
  /** It is over for these, who may be only one that left it. */
  | { kind: "combat-ended"; fighters: (Character | Spirit)[] }
  /** They have done something strenuous. */
  | { kind: "exerted"; character: Character }
  /** The Hand of God may yet take it back, so whatever cannot be undone waits for `past-saving`. */
  | { kind: "died"; character: Character }
  /** A death is final: at once, or when an initiate's Shockwave is released or waived. */
  | { kind: "past-saving"; character: Character }
  /** The row is gone, and so are the offers that named it. */
  | { kind: "character-deleted"; character: Character; hosted: Spirit[]; offers: Offer[] }
  /** Some character or spirit is hidden no more. */
  | { kind: "revealed" }
  /** The date was changed by so many seconds, with no time passing. */
  | { kind: "redated"; shift: number }
  /** Put on the roster by hand, with none of its kind's details. */
  | { kind: "spirit-added"; spirit: Spirit; isFree: boolean }
  /** `orphaned` if it was its master's death that loosed it. */
  | {
      kind: "uncontrolled";
      spirit: Spirit;
      wasBound: boolean;
      masterId: number | null;
      orphaned: boolean;
    }
  /** The GM leaves an uncontrolled spirit to do what its own kind does. */
  | { kind: "left-to-itself"; spirit: Spirit }
  /** A banishing contest is over, however it went. Either side may be off the roster. */
  | { kind: "contest-ended"; banisher: Character; spirit: Spirit; how: ContestEnd }
  | { kind: "disrupted"; spirit: Spirit }
  /** A free spirit's disruption has run its time, which only the GM may know. */
  | { kind: "due-back"; spirit: Spirit }
  /** A free spirit is out of whatever vessel it was in. */
  | { kind: "drawn-out"; spirit: Spirit }
  /** It leaves, unless a reaction clears its `expiresAt`. */
  | { kind: "time-up"; spirit: Spirit }
  /** The row is gone, and so are the offers that named it. */
  | { kind: "spirit-gone"; spirit: Spirit; how: Departure; offers: Offer[] };

export type EventOf<Kind extends GameEvent["kind"]> = Extract<GameEvent, { kind: Kind }>;

type Reaction = (game: Game, event: GameEvent) => void;

/** In the order of the subjects. */
const reactionsIn = memoized(({ subjects }: Rulebook) =>
  memoized((kind: GameEvent["kind"]) =>
    subjects.flatMap(({ reactions }) => (reactions?.[kind] as Reaction | undefined) ?? []),
  ),
);

/** Follows up every event so far, and those that doing so brings. */
export function settle(game: Game): void {
  for (let event = game.events.shift(); event; event = game.events.shift())
    for (const react of reactionsIn(game.rulebook)(event.kind)) react(game, event);
}
