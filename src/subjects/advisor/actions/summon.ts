import type { ClassicRoll } from "../../../dice/roll";
import { rouse } from "../../../editions/classic/actions/rest";
import type { Drain } from "../../../editions/classic/rules/drain";
import { pay } from "../../../game/characters";
import type { Game } from "../../../game/game";
import { suffer } from "../../../game/health";
import { requireFreeName } from "../../../game/lookup";
import { holdRitual, type Ritual } from "../../../game/ritual";
import {
  addSpirit,
  majorSpirits,
  removeSpirit,
  requireRoom,
  setLoose,
} from "../../../game/spirits";
import type { Character } from "../../../rules/character";
import { type Costs, requireFunds, requireLibrary } from "../../../rules/costs";
import type { Spirit } from "../../../rules/spirit";
import {
  type AdvisorOrder,
  advisorCosts,
  advisorRitualSeconds,
  conjureAdvisor,
  lingers,
  reflectorOf,
  requireReflector,
} from "../rules/conjure";
import type { Lingering } from "./news";

export interface AdvisorSummoned {
  mage: Character;
  force: number;
  conjuring: ClassicRoll;
  drain: Drain;
  /** Null if nothing came. */
  spirit: Spirit | null;
  /** Set if the Drain left it uncontrolled. */
  lingering: Lingering | null;
  costs: Costs;
  ritual: Ritual;
  majorSpirits: number;
  charisma: number;
}

export function summonAdvisor(
  game: Game,
  character: Character,
  order: AdvisorOrder & { name?: string; waterMatters?: boolean },
): AdvisorSummoned {
  const { play } = game;
  const { force } = order;
  const { charisma } = play.ratings(character, ["conjuring", "charisma"]);
  const mage = rouse(game, character);
  const costs = advisorCosts(force);
  if (order.name) requireFreeName(game, order.name);
  requireRoom(game, mage, "advisor");
  requireLibrary(play, mage, force);
  requireFunds(play, mage, costs);
  requireReflector(play, mage, order.waterMatters);

  const { conjuring, drain } = conjureAdvisor(play, mage, order);
  pay(game, mage, costs);
  suffer(game, mage, drain);
  const spirit =
    conjuring.successes > 0
      ? addSpirit(game, mage, {
          name: order.name ?? "Advisor",
          kind: "advisor",
          force,
          services: conjuring.successes,
          details: { advisor: { reflector: reflectorOf(mage), errand: null } },
        })
      : null;
  // It was never under control, so it is no orphan even if the Drain has killed.
  const loose =
    spirit &&
    drain.knockedOut &&
    setLoose(game, { ...spirit, state: "uncontrolled", masterId: null });
  return {
    mage: game.characters.get(mage.id),
    force,
    conjuring,
    drain,
    spirit,
    lingering: loose ? leaveOrLinger(game, loose) : null,
    costs,
    ritual: holdRitual(game, advisorRitualSeconds(force)),
    majorSpirits: majorSpirits(game, mage),
    charisma,
  };
}

export function leaveOrLinger(game: Game, spirit: Spirit): Lingering {
  const lingering = { spirit, ...lingers(game.play, spirit) };
  if (!lingering.stays) removeSpirit(game, spirit, "departed");
  return lingering;
}
