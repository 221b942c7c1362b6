import type { PlainRoll } from "../../../dice/roll";
import type { Summoning } from "../../../game/conjuring/rite";
import { performRite } from "../../../game/conjuring/rite";
import type { Game } from "../../../game/game";
import { removeSpirit } from "../../../game/roster/spirits";
import { requireLibrary } from "../../../rules/magic/costs";
import type { Spirit } from "../../../rules/magic/spirit";
import type { Character } from "../../../rules/sheet/character";
import {
  type AdvisorInput,
  advisorCosts,
  advisorRitualSeconds,
  conjureAdvisor,
  lingers,
  reflectorOf,
  requireReflector,
} from "../rules/conjure";
import { advisorSlot } from "../state";

type AdvisorConjuring = ReturnType<typeof conjureAdvisor>;

export interface AdvisorSummoning extends Summoning<AdvisorConjuring> {
  force: number;
  /** Set if the Drain left it uncontrolled. */
  lingering: Lingering | null;
}

export function summonAdvisor(
  game: Game,
  character: Character,
  input: AdvisorInput & { name?: string; waterMatters?: boolean },
): AdvisorSummoning {
  const { play } = game;
  const { force } = input;
  play.ratings(character, ["conjuring", "charisma"]);
  const summoning = performRite<AdvisorConjuring>(game, character, {
    kind: "advisor",
    name: input.name,
    costs: advisorCosts(force),
    require(mage) {
      requireLibrary(play, mage, force);
      requireReflector(play, mage, input.waterMatters);
    },
    conjure: (mage) => conjureAdvisor(play, mage, input),
    seconds: () => advisorRitualSeconds(force),
    arrivals({ conjuring: { successes: services } }) {
      const details = advisorSlot.holding({ reflector: reflectorOf(character), errand: null });
      return services > 0 ? [{ name: "Advisor", force, services, details }] : [];
    },
    slips: ({ knockedOut }) => knockedOut,
  });
  const [spirit] = summoning.spirits;
  return {
    ...summoning,
    force,
    lingering: spirit && summoning.slipped ? leaveOrLinger(game, spirit) : null,
  };
}

export function leaveOrLinger(game: Game, spirit: Spirit): Lingering {
  const lingering = { spirit, ...lingers(game.play, spirit) };
  if (!lingering.stays) removeSpirit(game, spirit, "departed");
  return lingering;
}

export interface Lingering {
  spirit: Spirit;
  roll: PlainRoll;
  stays: boolean;
}
