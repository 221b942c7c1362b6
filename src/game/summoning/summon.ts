import type { Character } from "../../rules/character";
import { CONJURER_RATINGS } from "../../rules/conjuring";
import { type Costs, requireFunds, requireLibrary } from "../../rules/costs";
import type { Spirit } from "../../rules/spirit";
import { requireCircle } from "../../rules/summoning/circle";
import {
  type Conjured,
  conjure,
  materials,
  type Order,
  requireTradition,
  ritualSeconds,
} from "../../rules/summoning/conjure";
import type { Unleashed } from "../../rules/summoning/loose";
import { nextSunriseOrSunset } from "../../rules/time";
import { titleCase } from "../../rules/words";
import { pay } from "../characters";
import type { Game } from "../game";
import { suffer } from "../health";
import { requireFreeName } from "../lookup";
import { rouse } from "../rest";
import { holdRitual, type Ritual } from "../ritual";
import { addSpirit, majorSpirits, requireRoom, setLoose } from "../spirits";
import { unleash } from "./loose";

export type NamedOrder = Order & { name?: string };

export interface Summoned extends Conjured {
  mage: Character;
  order: Order;
  costs: Costs;
  /** Null for a nature spirit, which needs none. */
  ritual: Ritual | null;
  /** Null if nothing came. */
  spirit: Spirit | null;
  /** What an elemental did when the Drain knocked its conjurer out. */
  unleashed: Unleashed | null;
  majorSpirits: number;
  charisma: number;
}

export function summon(game: Game, character: Character, order: NamedOrder): Summoned {
  const { play } = game;
  const isElemental = order.kind === "elemental";
  const costs = isElemental ? materials(order.force) : {};
  if (order.name) requireFreeName(game, order.name);
  requireTradition(play, character, order.kind);
  const { charisma } = play.ratings(character, CONJURER_RATINGS);
  const mage = rouse(game, character);
  requireRoom(game, mage, order.kind);
  if (isElemental) {
    requireCircle(play, mage, order.type, order.force);
    requireLibrary(play, mage, order.force);
    requireFunds(play, mage, costs);
  }

  const conjured = conjure(play, mage, order);
  const ritual = isElemental ? holdRitual(game, ritualSeconds(order.force)) : null;
  pay(game, mage, costs);
  // A conjurer who dies leaves a bound spirit behind, to be loosed in the order of a death.
  const slips = conjured.drain.knockedOut && !conjured.drain.died;
  const services = conjured.conjuring.successes;
  const spirit = services > 0 ? bring(game, mage, order, services, slips) : null;
  const unleashed = spirit && slips && isElemental ? unleash(game, spirit) : null;
  return {
    ...conjured,
    mage: suffer(game, mage, conjured.drain),
    order,
    costs,
    ritual,
    spirit,
    unleashed,
    majorSpirits: majorSpirits(game, mage),
    charisma,
  };
}

function bring(
  game: Game,
  mage: Character,
  { kind, type, force, name }: NamedOrder,
  services: number,
  slips: boolean,
): Spirit {
  const spirit = addSpirit(game, mage, {
    name: name ?? titleCase(`${type} ${kind === "nature" ? "spirit" : kind}`),
    kind,
    type,
    force,
    services,
    state: slips ? "uncontrolled" : "bound",
    expiresAt: kind === "nature" ? nextSunriseOrSunset(game.now, game.campaign) : null,
  });
  return slips ? setLoose(game, spirit) : spirit;
}
