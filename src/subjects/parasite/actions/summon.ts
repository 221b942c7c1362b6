import { rouse } from "../../../editions/classic/actions/rest";
import { CONJURER_RATINGS } from "../../../editions/classic/rules/conjuring";
import { pay } from "../../../game/characters";
import type { Game } from "../../../game/game";
import { suffer } from "../../../game/health";
import { addSpirit, majorSpirits, requireRoom, setLoose } from "../../../game/spirits";
import type { Character } from "../../../rules/character";
import { type Costs, requireFunds, requireLibrary } from "../../../rules/costs";
import type { Spirit } from "../../../rules/spirit";
import { DAY, WEEK } from "../../../rules/time";
import { titleCase } from "../../../rules/words";
import { nextGroupNumber } from "../../../store/roster";
import { approachOf, type Conjured, conjure, type Order, parasiteCosts } from "../rules/conjure";
import { ranges } from "../rules/possession";
import { type Description, isStranger, requireWayIntoObject } from "../rules/target";
import { HOSTLESS } from "../state";
import { type Fought, fightOn, openingTurns } from "./fight";
import { findTarget, hostName, lodging } from "./host";
import { evict, pauseRecovery } from "./recovery";

export type ParasiteOrder = Omit<Order, "target"> &
  Description & { name?: string; sacrifice?: number };

export interface Summoned extends Conjured {
  mage: Character;
  order: Order;
  host: string;
  costs: Costs;
  ranges: ReturnType<typeof ranges>;
  spirits: Spirit[];
  /** Null if nothing came, or if what came was never under control. */
  fought: Fought | null;
  majorSpirits: number;
  charisma: number;
}

export function summonParasite(game: Game, character: Character, said: ParasiteOrder): Summoned {
  const { play } = game;
  const ratings = play.ratings(character, CONJURER_RATINGS);
  const mage = rouse(game, character);
  const order = { ...said, target: findTarget(game, mage, said) };
  requireWayIntoObject(play, mage, order.target, said);
  requireRoom(game, mage, "parasite");
  requireLibrary(play, mage, order.force);
  requireFunds(play, mage, parasiteCosts(order));

  const conjured = conjure(play, mage, order);
  // Karma buys weeks only once there is something to bind.
  const costs = parasiteCosts({ force: order.force, weeks: order.weeks && conjured.parasites > 0 });
  pay(game, mage, costs);
  suffer(game, mage, conjured.drain);

  const group = nextGroupNumber(game.store, game.campaign.id);
  let spirits = Array.from({ length: conjured.parasites }, () =>
    bring(game, mage, order, said.name, group, conjured.periods),
  );
  let fought: Fought | null = null;
  if (conjured.drain.knockedOut) {
    spirits = spirits.map((spirit) =>
      setLoose(game, { ...evict(game, spirit), state: "uncontrolled", masterId: null }),
    );
  } else if (spirits.length > 0) fought = firstTurn(game, mage, order, group, spirits);

  return {
    ...conjured,
    mage: game.characters.get(mage.id),
    order,
    host: hostName(order.target.host),
    costs,
    ranges: ranges(ratings),
    spirits,
    fought,
    majorSpirits: majorSpirits(game, mage),
    charisma: ratings.charisma,
  };
}

function bring(
  game: Game,
  mage: Character,
  order: Order,
  name: string | undefined,
  group: number,
  periods: number,
): Spirit {
  const { host } = order.target;
  const { hostId, stranger } = lodging(host);
  return addSpirit(game, mage, {
    name: name ?? (isStranger(host) ? `${titleCase(host.name)} Parasite` : "Parasite"),
    kind: "parasite",
    force: order.force,
    hostId,
    groupNumber: group,
    expiresAt: game.now + periods * (order.weeks ? WEEK : DAY),
    details: { parasite: { ...HOSTLESS, stranger, fight: "summoning" } },
  });
}

function firstTurn(
  game: Game,
  mage: Character,
  order: Order,
  group: number,
  spirits: Spirit[],
): Fought {
  for (const spirit of spirits) pauseRecovery(game, spirit);
  const approach = approachOf(mage, order.target);
  const summoning = { group, force: order.force, held: order.hold - order.holdInitial, approach };
  const fight = { characterId: mage.id, spiritId: null, data: { turns: 0, summoning } };
  return fightOn(game, fight, openingTurns(game, fight));
}
