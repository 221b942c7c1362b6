import type { Arrival, Summoning } from "../../../game/conjuring/rite";
import { performRite, placesOfKind } from "../../../game/conjuring/rite";
import type { Game } from "../../../game/game";
import { LIMITS } from "../../../rules/limits";
import { refuse } from "../../../rules/refusal";
import { canSee, nameOf } from "../../../rules/secrets";
import type { Character } from "../../../rules/sheet/character";
import { RESOURCES } from "../../../rules/sheet/ratings";
import { clip, fold } from "../../../text/words";
import { collapseLines } from "../cards/news";
import {
  callGhost,
  type GhostCall,
  type GhostInput,
  ghostCosts,
  ghostPool,
  type Remains,
  requireLodge,
} from "../rules/conjure";
import { only } from "../rules/ratings";
import { type Sanity, testSanity } from "../rules/tests";
import { ADRIFT, freshCorpse, ghostSlot, type Ratings, type Vessel } from "../state";
import { collapseIfSpent } from "./afterlife";
import {
  findDeceased,
  type Lodging,
  otherCorpse,
  ratingsInLife,
  refuseStrayOptions,
} from "./vessel";

interface SeanceInput extends Omit<GhostInput, "essence" | "deadFor" | "remains">, Lodging {
  name: string;
  essence?: number;
  deadFor?: number;
  remains?: Remains;
  /** The ratings that the ghost had in life. */
  ratings?: Map<string, number | null>;
  sanityBonus: number;
}

interface SeanceRolls extends GhostCall {
  input: GhostInput;
  /** Null if nothing came. */
  came: { arrival: Arrival; sanity: Sanity } | null;
}

export interface GhostSummoning extends Summoning<SeanceRolls> {
  /** The dead person's. */
  name: string;
  /** Remains were named that give no bonus, since the ghost is not called into them. */
  hasIdleRemains: boolean;
}

export function summonGhost(game: Game, character: Character, said: SeanceInput): GhostSummoning {
  game.play.ratings(character, ["conjuring", "charisma"]);
  const deceased = findDeceased(game, said.name);
  const summoning = performRite<SeanceRolls>(game, character, {
    kind: "ghost",
    costs: ghostCosts(said),
    require: (mage) => requireSeance(game, mage, deceased, said),
    conjure: (mage) => holdSeance(game, mage, deceased, said),
    seconds: ({ seconds }) => seconds,
    arrivals: ({ came }) => (came ? [came.arrival] : []),
  });
  for (const spirit of summoning.spirits) {
    const fate = collapseIfSpent(game, spirit);
    if (fate) game.report(spirit, collapseLines(fate));
  }
  const name = deceased ? nameOf(deceased) : said.name;
  const hasIdleRemains =
    (said.remains ?? "none") !== summoning.rolled.input.remains && !isOwnBody(said);
  return {
    ...summoning,
    places: placesOfKind(game, summoning.mage, "ghost"),
    name,
    hasIdleRemains,
  };
}

function holdSeance(
  game: Game,
  mage: Character,
  deceased: Character | undefined,
  said: SeanceInput,
): SeanceRolls {
  const living = livingOf(game, deceased, said, ["essence", "willpower"]);
  const vessel = vesselOf(game, said);
  const input = orderOf(game, said, deceased, living);
  const called = callGhost(game.play, mage, input);
  if (!called.code) return { ...called, input, came: null };

  const name = deceased ? `${clip(deceased.name, LIMITS.name - 10)}'s Ghost` : said.name;
  const hidden = mage.hidden || deceased?.hidden === true;
  const sanity = testSanity(game.play, { name, hidden }, input, {
    willpower: living.willpower ?? 0,
    bonus: said.sanityBonus,
  });
  const details = ghostSlot.holding({
    ...ADRIFT,
    living,
    vessel:
      vessel.kind === "self"
        ? { ...vessel, owed: { code: called.code, held: input.hold } }
        : vessel,
    anchored: true,
    lodge: input.lodge,
    insanity: sanity.insanity,
  });
  const hostId = vessel.kind === "self" ? mage.id : null;
  const arrival = {
    name,
    hidden,
    force: called.force,
    hostId,
    deceasedId: deceased?.id ?? null,
    details,
  };
  return { ...called, input, came: { arrival, sanity } };
}

/** The order that a seance would come to. It asks only for what bears on the summoner's dice. */
export function inputToWeigh(game: Game, said: SeanceInput): GhostInput {
  refuseStrayOptions(said.vessel, said);
  const deceased = findDeceased(game, said.name);
  return orderOf(game, said, deceased, livingOf(game, deceased, said, ["essence"]));
}

function orderOf(
  game: Game,
  said: SeanceInput,
  deceased: Character | undefined,
  living: Ratings,
): GhostInput {
  return {
    ...said,
    essence: living.essence ?? 0,
    deadFor: said.deadFor ?? game.now - (deceased?.diedAt ?? game.now),
    remains: isOwnBody(said) ? (said.remains ?? "intact") : "none",
  };
}

/** Every refusal that needs nothing of the dead, so that no form is filled in for nothing. */
function requireSeance(
  game: Game,
  mage: Character,
  deceased: Character | undefined,
  said: SeanceInput,
): void {
  refuseStrayOptions(said.vessel, said);
  ghostPool(game.play, mage, said);
  const twin =
    deceased &&
    game.spirits.where({ deceasedId: deceased.id }).find((ghost) => canSee(game.member, ghost));
  if (twin) refuse(`${nameOf(deceased)} is back already, as ${nameOf(twin)}.`);
  if (said.sanityBonus !== 0 && !game.member.isGm) {
    game.play.forbid(
      "the usual sanity test",
      `A bonus of ${said.sanityBonus} for insanity in life is the GM's to give.`,
    );
  }

  requireLodge(game.play, mage, said.lodge);
}

function livingOf(
  game: Game,
  deceased: Character | undefined,
  said: SeanceInput,
  needed: string[],
) {
  const given = new Map(said.ratings);
  if (said.essence !== undefined) {
    if ((given.get("essence") ?? said.essence) !== said.essence)
      refuse("Essence is given twice, with different values.");
    given.set("essence", said.essence);
  }
  const ratings = ratingsInLife(game, deceased ?? said.name, given, needed);
  return only(ratings, (rating) => !RESOURCES.includes(rating));
}

function vesselOf(game: Game, said: SeanceInput): Vessel {
  if (said.vessel === "self") return { kind: "self", owed: null, yielded: false };
  if (said.vessel === "item") return { kind: "item", name: said.item ?? null };
  return isOwnBody(said) ? freshCorpse(null) : otherCorpse(game, said);
}

function isOwnBody({ vessel, corpse, corpseRatings, name }: SeanceInput): boolean {
  return vessel === "body" && (corpse ? fold(corpse) === fold(name) : !corpseRatings);
}
