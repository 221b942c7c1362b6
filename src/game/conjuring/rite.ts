import type { Ritual } from "../../cards/clock";
import type { Injury } from "../../rules/harm/wounds";
import type { Costs } from "../../rules/magic/costs";
import { requireFunds } from "../../rules/magic/costs";
import type { Spirit, SpiritKind } from "../../rules/magic/spirit";
import type { PlacesTaken } from "../../rules/magic/spirit-limits";
import { placesTaken } from "../../rules/magic/spirit-limits";
import type { Character } from "../../rules/sheet/character";
import { suffer } from "../beings/health";
import { readyToAct } from "../beings/readiness";
import type { Game } from "../game";
import { pay } from "../roster/characters";
import { requireFreeName } from "../roster/lookup";
import type { NewSpirit } from "../roster/spirits";
import { addSpirit, requireRoom, servantsOf, setLoose } from "../roster/spirits";
import { holdRitual, requireInBody, requireUndivided } from "./ritual";

/** The summoning sequence, which every kind of spirit goes through. */

export type Arrival = Omit<NewSpirit, "kind">;

/** What is particular to one summoning. */
interface Rite<Rolled extends { drain: Injury | null }> {
  kind: SpiritKind;
  /** What the player wants it called, in place of its usual name. */
  name?: string;
  costs: Costs;
  /** The kind's own refusals. Nothing has been rolled yet. */
  require?(mage: Character): void;
  /** Rolls the summoning and its Drain. */
  conjure(mage: Character): Rolled;
  /** The costs, if the dice can change them. */
  charge?(rolled: Rolled): Costs;
  /** How long it takes, if it is a ritual. */
  seconds?(rolled: Rolled): number;
  /** What came. A term counts from `game.actionEnd`. */
  arrivals(rolled: Rolled): Arrival[];
  /** Whether this Drain leaves what came uncontrolled from the start. */
  slips?(drain: Injury): boolean;
}

export interface Summoning<Rolled> {
  mage: Character;
  rolled: Rolled;
  costs: Costs;
  ritual: Ritual | null;
  spirits: Spirit[];
  slipped: boolean;
  /** Null for a kind that counts toward neither of the classic limits. */
  places: PlacesTaken | null;
}

/** May they, is the name free, is there room, can they pay; then the dice, the cost, the Drain and the arrival. */
export function performRite<Rolled extends { drain: Injury | null }>(
  game: Game,
  character: Character,
  rite: Rite<Rolled>,
): Summoning<Rolled> {
  const { kind, name } = rite;
  const mage = readyToAct(game, character);
  // Its card is full of the magician's numbers.
  game.concealIf(mage.hidden);
  requireInBody(game, mage);
  if (name) requireFreeName(game, name);
  requireRoom(game, mage, kind, { hasTerm: true });
  rite.require?.(mage);
  if (rite.seconds) requireUndivided(game, mage, "A summoning ritual");
  else if (kind === "nature") requireUndivided(game, mage, "Summoning a nature spirit");
  requireFunds(game.play, mage, rite.costs);

  const rolled = rite.conjure(game.characters.get(mage.id));
  const costs = rite.charge?.(rolled) ?? rite.costs;
  const ritual = rite.seconds ? holdRitual(game, mage, rite.seconds(rolled)) : null;
  pay(game, mage, costs);
  if (rolled.drain) suffer(game, mage, rolled.drain);

  const slipped = rolled.drain !== null && rite.slips?.(rolled.drain) === true;
  const spirits = rite.arrivals(rolled).map((arrival) => {
    const spirit = addSpirit(game, mage, { ...arrival, kind, name: name ?? arrival.name });
    // It was never under control, so it is no orphan even if the Drain has killed.
    return slipped ? setLoose(game, { ...spirit, state: "uncontrolled", masterId: null }) : spirit;
  });
  return {
    mage: game.characters.get(mage.id),
    rolled,
    costs,
    ritual,
    spirits,
    slipped,
    places: placesOfKind(game, mage, kind),
  };
}

export function placesOfKind(game: Game, mage: Character, kind: SpiritKind): PlacesTaken | null {
  const { limit } = game.rulebook.kinds[kind];
  return limit && placesTaken(game.play, mage, servantsOf(game, mage), limit);
}
