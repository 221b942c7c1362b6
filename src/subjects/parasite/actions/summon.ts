import { CONJURER_RATINGS } from "../../../editions/classic/rules/conjuring";
import type { Arrival, Summoning } from "../../../game/conjuring/rite";
import { performRite, placesOfKind } from "../../../game/conjuring/rite";
import type { Game } from "../../../game/game";
import { requireLibrary } from "../../../rules/magic/costs";
import type { Spirit } from "../../../rules/magic/spirit";
import type { Character } from "../../../rules/sheet/character";
import { nextGroupNumber } from "../../../store/tables/roster";
import { DAY, WEEK } from "../../../text/time";
import { titleCase } from "../../../text/words";
import {
  approachOf,
  conjure,
  type ParasiteConjuring,
  type ParasiteInput,
  parasiteCosts,
} from "../rules/conjure";
import { ranges } from "../rules/possession";
import { type Description, isStranger, requireWayIntoObject } from "../rules/target";
import { HOSTLESS, parasiteSlot } from "../state";
import { type FightProgress, fightOn, openingTurns } from "./fight";
import { findTarget, hostFields, hostName } from "./host";
import { evict, pauseRecovery } from "./recovery";

type TypedParasiteInput = Omit<ParasiteInput, "target"> &
  Description & { name?: string; sacrifice?: number };

export interface ParasiteSummoning extends Summoning<ParasiteConjuring> {
  input: ParasiteInput;
  host: string;
  ranges: ReturnType<typeof ranges>;
  /** Null if nothing came, or if what came was never under control. */
  fought: FightProgress | null;
}

export function summonParasite(
  game: Game,
  character: Character,
  said: TypedParasiteInput,
): ParasiteSummoning {
  const { play } = game;
  const ratings = play.ratings(character, CONJURER_RATINGS);
  const input = { ...said, target: findTarget(game, character, said) };
  const group = nextGroupNumber(game.store, game.campaign.id);
  const summoning = performRite<ParasiteConjuring>(game, character, {
    kind: "parasite",
    name: said.name,
    costs: parasiteCosts(input),
    require(mage) {
      requireWayIntoObject(play, mage, input.target, said);
      requireLibrary(play, mage, input.force);
    },
    conjure: (mage) => conjure(play, mage, input),
    // Karma buys weeks only once there is something to bind.
    charge: ({ parasites }) =>
      parasiteCosts({ force: input.force, weeks: input.weeks && parasites > 0 }),
    arrivals: ({ parasites, periods }) =>
      Array.from({ length: parasites }, () => newParasite(game, input, group, periods)),
    slips: ({ knockedOut }) => knockedOut,
  });

  const { mage, spirits, slipped } = summoning;
  if (slipped) for (const spirit of spirits) evict(game, spirit);
  const fought =
    slipped || spirits.length === 0 ? null : firstTurn(game, mage, input, group, spirits);
  return {
    ...summoning,
    mage: game.characters.get(mage.id),
    places: placesOfKind(game, mage, "parasite"),
    input,
    host: hostName(input.target.host),
    ranges: ranges(ratings),
    fought,
  };
}

function newParasite(
  game: Game,
  { target: { host }, force, weeks }: ParasiteInput,
  group: number,
  periods: number,
): Arrival {
  const { hostId, stranger } = hostFields(host);
  return {
    name: isStranger(host) ? `${titleCase(host.name)} Parasite` : "Parasite",
    force,
    hostId,
    groupNumber: group,
    expiresAt: game.now + periods * (weeks ? WEEK : DAY),
    details: parasiteSlot.holding({ ...HOSTLESS, stranger, fight: "summoning" }),
  };
}

function firstTurn(
  game: Game,
  mage: Character,
  input: ParasiteInput,
  group: number,
  spirits: Spirit[],
): FightProgress {
  for (const spirit of spirits) pauseRecovery(game, spirit);
  const approach = approachOf(mage, input.target);
  const summoning = { group, force: input.force, held: input.hold - input.holdInitial, approach };
  const fight = { characterId: mage.id, spiritId: null, data: { turns: 0, summoning } };
  return fightOn(game, fight, openingTurns(game, fight));
}
