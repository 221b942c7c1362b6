import { rouse } from "../../../editions/classic/actions/rest";
import { CONJURER_RATINGS } from "../../../editions/classic/rules/conjuring";
import { pay } from "../../../game/characters";
import type { Game } from "../../../game/game";
import { suffer } from "../../../game/health";
import { requireFreeName } from "../../../game/lookup";
import { holdRitual, type Ritual } from "../../../game/ritual";
import { addSpirit, majorSpirits, requireRoom, setLoose } from "../../../game/spirits";
import type { Character } from "../../../rules/character";
import { type Costs, requireFunds, requireLibrary } from "../../../rules/costs";
import type { Spirit } from "../../../rules/spirit";
import { nextSunriseOrSunset } from "../../../rules/time";
import { titleCase } from "../../../rules/words";
import { requireCircle } from "../rules/circle";
import {
  type Conjured,
  conjure,
  materials,
  type Order,
  requireTradition,
  ritualSeconds,
} from "../rules/conjure";
import type { Unleashed } from "../rules/loose";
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
