import { rouse } from "../../../editions/classic/actions/rest";
import { pay } from "../../../game/characters";
import type { Game } from "../../../game/game";
import { suffer } from "../../../game/health";
import { holdRitual, type Ritual } from "../../../game/ritual";
import { addSpirit, majorSpirits, requireRoom } from "../../../game/spirits";
import type { Character } from "../../../rules/character";
import { type Costs, requireFunds } from "../../../rules/costs";
import { LIMITS } from "../../../rules/limits";
import { RESOURCES } from "../../../rules/ratings";
import { refuse } from "../../../rules/refusal";
import { canSee, nameOf } from "../../../rules/secrets";
import type { Spirit } from "../../../rules/spirit";
import { clip, fold } from "../../../rules/words";
import {
  type Called,
  callGhost,
  type GhostOrder,
  ghostCosts,
  ghostPool,
  type Remains,
  requireLodge,
} from "../rules/conjure";
import { only } from "../rules/ratings";
import { type Sanity, testSanity } from "../rules/tests";
import { ADRIFT, freshCorpse, type Ratings, type Vessel } from "../state";
import { collapseIfSpent } from "./afterlife";
import {
  findDeceased,
  type Lodging,
  otherCorpse,
  ratingsInLife,
  refuseStrayOptions,
} from "./vessel";

interface Seance extends Omit<GhostOrder, "essence" | "deadFor" | "remains">, Lodging {
  name: string;
  essence?: number;
  deadFor?: number;
  remains?: Remains;
  /** Those that it had in life. */
  ratings?: Map<string, number | null>;
  sanityBonus: number;
}

export interface GhostSummoned extends Called {
  mage: Character;
  /** The dead person's. */
  name: string;
  order: GhostOrder;
  costs: Costs;
  /** Null if nothing came. */
  came: { spirit: Spirit; sanity: Sanity } | null;
  ritual: Ritual;
  majorSpirits: number;
  charisma: number;
}

export function summonGhost(game: Game, character: Character, said: Seance): GhostSummoned {
  const { play } = game;
  const { charisma } = play.ratings(character, ["conjuring", "charisma"]);
  const mage = rouse(game, character);
  const deceased = findDeceased(game, said.name);
  const costs = ghostCosts(said);
  requireSeance(game, mage, deceased, said);
  requireFunds(play, mage, costs);

  const living = livingOf(game, deceased, said, ["essence", "willpower"]);
  const vessel = vesselOf(game, said);
  const order = orderOf(game, said, deceased, living);
  const called = callGhost(play, mage, order);
  pay(game, mage, costs);
  if (called.drain) suffer(game, mage, called.drain);

  let came: GhostSummoned["came"] = null;
  if (called.code) {
    const name = deceased ? `${clip(deceased.name, LIMITS.name - 10)}'s Ghost` : said.name;
    const hidden = mage.hidden || deceased?.hidden === true;
    const mind = { willpower: living.willpower ?? 0, bonus: said.sanityBonus };
    const sanity = testSanity(play, { name, hidden }, order, mind);
    const owed = { code: called.code, held: order.hold };
    const ghost = {
      ...ADRIFT,
      living,
      vessel: vessel.kind === "self" ? { ...vessel, owed } : vessel,
      anchored: true,
      lodge: order.lodge,
      insanity: sanity.insanity,
    };
    const spirit = addSpirit(game, mage, {
      name,
      hidden,
      kind: "ghost",
      force: called.force,
      hostId: vessel.kind === "self" ? mage.id : null,
      deceasedId: deceased?.id ?? null,
      details: { ghost },
    });
    came = { spirit, sanity };
    const fate = collapseIfSpent(game, spirit);
    if (fate) game.report(spirit, { kind: "ghost-lost-vessel", fate });
  }

  return {
    ...called,
    mage: game.characters.get(mage.id),
    name: deceased ? nameOf(deceased) : said.name,
    order,
    costs,
    came,
    ritual: holdRitual(game, called.seconds),
    majorSpirits: majorSpirits(game, mage),
    charisma,
  };
}

/** The order that a seance would come to. It asks only for what bears on the summoner's dice. */
export function orderToWeigh(game: Game, said: Seance): GhostOrder {
  refuseStrayOptions(said.vessel, said);
  const deceased = findDeceased(game, said.name);
  return orderOf(game, said, deceased, livingOf(game, deceased, said, ["essence"]));
}

function orderOf(
  game: Game,
  said: Seance,
  deceased: Character | undefined,
  living: Ratings,
): GhostOrder {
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
  said: Seance,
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
  requireRoom(game, mage, "ghost");
  requireLodge(game.play, mage, said.lodge);
}

function livingOf(game: Game, deceased: Character | undefined, said: Seance, needed: string[]) {
  const given = new Map(said.ratings);
  if (said.essence !== undefined) {
    if ((given.get("essence") ?? said.essence) !== said.essence)
      refuse("Essence is given twice, with different values.");
    given.set("essence", said.essence);
  }
  const ratings = ratingsInLife(game, deceased ?? said.name, given, needed);
  return only(ratings, (rating) => !RESOURCES.includes(rating));
}

function vesselOf(game: Game, said: Seance): Vessel {
  if (said.vessel === "self") return { kind: "self", owed: null, yielded: false };
  if (said.vessel === "item") return { kind: "item", name: said.item ?? null };
  return isOwnBody(said) ? freshCorpse(null) : otherCorpse(game, said);
}

function isOwnBody({ vessel, corpse, corpseRatings, name }: Seance): boolean {
  return vessel === "body" && (corpse ? fold(corpse) === fold(name) : !corpseRatings);
}
