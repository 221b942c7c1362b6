import { CONJURER_RATINGS } from "../../../editions/classic/rules/conjuring";
import type { Summoning } from "../../../game/conjuring/rite";
import { performRite } from "../../../game/conjuring/rite";
import type { Game } from "../../../game/game";
import { LIMITS } from "../../../rules/limits";
import { requireLibrary } from "../../../rules/magic/costs";
import { typeFields } from "../../../rules/magic/own-types";
import type { Character } from "../../../rules/sheet/character";
import { nextSunriseOrSunset } from "../../../text/time";
import { clip, titleCase } from "../../../text/words";
import { requireCircle } from "../rules/circle";
import type { ServiceConjuring, SummoningInput } from "../rules/conjure";
import { conjure, materials, requireTradition, ritualSeconds } from "../rules/conjure";
import type { Unleashing } from "../rules/loose";
import { unleash } from "./loose";

export interface ServiceSummoning extends Summoning<ServiceConjuring> {
  input: SummoningInput;
  /** What an elemental did when the Drain knocked its conjurer out. */
  unleashed: Unleashing | null;
}

export function summon(
  game: Game,
  character: Character,
  input: SummoningInput & { name?: string },
): ServiceSummoning {
  const { play } = game;
  const { kind, type, force } = input;
  const isElemental = input.kind === "elemental";
  requireTradition(play, character, kind);
  play.ratings(character, CONJURER_RATINGS);
  const summoning = performRite<ServiceConjuring>(game, character, {
    kind,
    name: input.name,
    costs: isElemental ? materials(force) : {},
    require(mage) {
      if (!isElemental) return;
      requireCircle(play, mage, input.type, force);
      requireLibrary(play, mage, force);
    },
    conjure: (mage) => conjure(play, mage, input),
    seconds: isElemental ? () => ritualSeconds(force) : undefined,
    arrivals({ conjuring: { successes: services } }) {
      const name = clip(
        titleCase(`${input.own?.name ?? type} ${isElemental ? kind : "spirit"}`),
        LIMITS.name,
      );
      const expiresAt = isElemental ? null : nextSunriseOrSunset(game.now, game.campaign);
      return services > 0 ? [{ name, ...typeFields(input), force, services, expiresAt }] : [];
    },
    // A conjurer who dies leaves a bound spirit behind, to be loosed in the order of a death.
    slips: ({ knockedOut, died }) => knockedOut && !died,
  });
  const [spirit] = summoning.spirits;
  return {
    ...summoning,
    input,
    unleashed: spirit && summoning.slipped && isElemental ? unleash(game, spirit) : null,
  };
}
