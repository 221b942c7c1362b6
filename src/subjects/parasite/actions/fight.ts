import { z } from "zod";
import type { Drain } from "../../../editions/classic/rules/drain";
import { resistDrain } from "../../../editions/classic/rules/drain";
import { suffer } from "../../../game/beings/health";
import type { Game } from "../../../game/game";
import { type OfferKind, openOffer } from "../../../game/offers";
import { removeSpirit, setLoose } from "../../../game/roster/spirits";
import { isConscious } from "../../../rules/harm/wounds";
import { currentForce, type Spirit } from "../../../rules/magic/spirit";
import { tally } from "../../../rules/records/fields";
import type { Offer } from "../../../rules/records/offer";
import type { Character } from "../../../rules/sheet/character";
import { endContest, endingOf, interruptContests } from "../../banishing/actions/contest";
import { playRound, type Round } from "../../banishing/actions/round";
import type { BanishingEffort } from "../../banishing/rules/exchange";
import { finalDrain } from "../rules/conjure";
import { type Defender, exchange, type FightExchange } from "../rules/fight";
import { approachSchema, parasiteOf } from "../state";
import {
  changeParasite,
  defender,
  hostName,
  loseCharisma,
  reportLeaving,
  requireHost,
} from "./host";
import { evict, pauseRecovery, startRecovery } from "./recovery";

const summoningSchema = z.object({
  group: z.int(),
  force: z.int(),
  /** Dice held for the final Drain. */
  held: tally,
  approach: approachSchema,
});
type SummoningTerms = z.infer<typeof summoningSchema>;

const fightSchema = z.object({ turns: tally, summoning: summoningSchema.nullable() });
export type FightData = z.infer<typeof fightSchema>;

/** A summoning's fight names its conjurer, and takes in a whole group. Any other names its one spirit. */
export type Fight = Pick<Offer<FightData>, "characterId" | "spiritId" | "data">;

export const fightOffer: OfferKind<FightData> = { name: "parasite-fight", data: fightSchema };

/** One Parasite's exchange with its host. Both sides are as they were before it. */
export interface Bout extends FightExchange {
  turn: number;
  spirit: Spirit;
  host: string;
  defender: Defender;
}

/** A host's Conjuring dice, divided between banishing and fighting. */
type HostSplit = Required<BanishingEffort>;

export interface FightProgress {
  /** The exchange that came first, if the host split its dice. */
  banishing: Round | null;
  bouts: Bout[];
  /** The Parasites that are still fighting for a host. */
  undecided: Spirit[];
  /** The next turn, if there is one. */
  offer: Offer<FightData> | null;
  fightEnding: FightEnding | null;
}

export function fighters(game: Game, { spiritId, data }: Fight): Spirit[] {
  const fight = data.summoning ? "summoning" : "rematch";
  const match = data.summoning ? { groupNumber: data.summoning.group } : { id: spiritId ?? 0 };
  return game.spirits.where(match).filter((spirit) => parasiteOf(spirit).fight === fight);
}

/** The host in this fight, if it is a player's character and not the conjurer's player's. */
export function playerHost(game: Game, fight: Fight): Character | undefined {
  const host = game.characters.find(fighters(game, fight)[0]?.hostId ?? null);
  const conjurer = game.characters.find(fight.characterId);
  return host?.ownerId && host.ownerId !== conjurer?.ownerId ? host : undefined;
}

/** The first turn is rolled at once, unless a player's character is awake to be called on first. */
export function openingTurns(game: Game, fight: Fight): number {
  const host = playerHost(game, fight);
  return host && host.ownerId !== game.member.id && isConscious(host) ? 0 : 1;
}

/** Plays up to so many turns, and then either ends the fight or offers the next. A `split` is for one turn. */
export function fightOn(
  game: Game,
  fight: Fight,
  mostTurns: number,
  split?: HostSplit,
): FightProgress {
  let banishing: Round | null = null;
  const bouts: Bout[] = [];
  let { turns } = fight.data;
  let undecided = fighters(game, fight);
  while (undecided.length > 0 && turns < fight.data.turns + mostTurns) {
    turns++;
    if (split && undecided[0]) banishing = banishFirst(game, undecided[0], split);
    for (const spirit of fighters(game, fight))
      bouts.push(playBout(game, spirit, turns, fight.data.summoning, split));
    undecided = fighters(game, fight);
  }
  const now = { ...fight, data: { ...fight.data, turns } };
  if (undecided.length > 0)
    return { banishing, bouts, undecided, offer: offerTurn(game, now), fightEnding: null };
  return { banishing, bouts, undecided, offer: null, fightEnding: endFight(game, now) };
}

function offerTurn(game: Game, fight: Fight): Offer<FightData> {
  const conjurer = game.characters.find(fight.characterId);
  const spirit = game.spirits.find(fight.spiritId);
  const waitsOn =
    playerHost(game, fight) ?? conjurer ?? game.characters.find(spirit?.masterId ?? null) ?? "gm";
  return openOffer(game, fightOffer, { waitsOn, character: conjurer, spirit, data: fight.data });
}

/** A contest of one round: the host chooses anew each turn. */
function banishFirst(game: Game, spirit: Spirit, split: HostSplit): Round {
  const round = playRound(game, game.characters.get(spirit.hostId), spirit, split);
  if (round.defeat) castOut(game, spirit);
  endContest(game, round.banisher, round.spirit, endingOf(round) ?? "broken off");
  return round;
}

/** Frees the host of a Parasite that is driven off, yet stays on the roster. */
export function castOut(game: Game, { id }: Spirit): void {
  const spirit = game.spirits.find(id);
  if (spirit?.kind !== "parasite") return;
  reportLeaving(game, spirit);
  evict(game, breakOff(game, spirit));
}

function playBout(
  game: Game,
  spirit: Spirit,
  turn: number,
  summoning: SummoningTerms | null,
  split?: HostSplit,
): Bout {
  const host = requireHost(game, spirit);
  const before = { ...defender(game, spirit, host), ...(split && { conjuring: split.kept }) };
  const { grip, forceLostToHost } = parasiteOf(spirit);
  const attacker = {
    roller: spirit,
    force: currentForce(spirit),

    inControl: grip === "control",
    approach: summoning?.approach ?? null,
  };
  const result = exchange(game.play, attacker, before);

  if (result.charismaLost > 0) loseCharisma(game, spirit, host, result.charismaLost);
  if (result.forceLost > 0) {
    game.spirits.update(spirit.id, { forceLost: spirit.forceLost + result.forceLost });
    changeParasite(game, spirit, { forceLostToHost: forceLostToHost + result.forceLost });
  }
  if (result.winner === "host") removeSpirit(game, spirit, "destroyed");
  if (result.winner === "parasite")
    startRecovery(game, changeParasite(game, spirit, { grip: "control", fight: null }));
  return { ...result, turn, spirit, host: hostName(host), defender: before };
}

/** Starts a fight over a body that no summoning is behind. */
export function startRematch(game: Game, spirit: Spirit): FightProgress {
  pauseRecovery(game, spirit);
  // From now on the host's Conjuring dice must be divided.
  if (spirit.hostId !== null)
    interruptContests(game, { characterId: spirit.hostId, spiritId: spirit.id });
  changeParasite(game, spirit, { fight: "rematch" });
  const fight = { characterId: null, spiritId: spirit.id, data: { turns: 0, summoning: null } };
  return fightOn(game, fight, openingTurns(game, fight));
}

/** The host stops struggling, or the Parasite does. Each keeps the hold that it had. */
export function breakOff(game: Game, spirit: Spirit): Spirit {
  const calmed = changeParasite(game, spirit, { fight: null });
  startRecovery(game, calmed);
  return parasiteOf(calmed).grip === "none" ? evict(game, calmed) : calmed;
}

/** Ends a summoning's fight: Parasites with no host yet go free, and the conjurer owes the final Drain. */
export function endFight(game: Game, fight: Fight, { drains = true } = {}): FightEnding | null {
  const { summoning, turns } = fight.data;
  const mage = game.characters.find(fight.characterId);
  if (!summoning || !mage) return null;
  const freed = fighters(game, fight).map((spirit) =>
    setLoose(game, breakOff(game, spirit), "free"),
  );
  const bound = game.spirits.where({ groupNumber: summoning.group, masterId: mage.id });
  if (mage.diedAt !== null || !drains) return { conjurer: mage, drain: null, bound, freed };
  const code = finalDrain(summoning.force, turns);
  const drain = resistDrain(game.play, "Final Drain", mage, code, { held: summoning.held });
  return { conjurer: suffer(game, mage, drain), drain, bound, freed };
}

/** The end of the fight that follows a summoning. */
export interface FightEnding {
  conjurer: Character;
  /** Null if the conjurer is dead, or has rolled for it already. */
  drain: Drain | null;
  /** The Parasites that have a host and serve the conjurer. */
  bound: Spirit[];
  /** The Parasites that had no host yet when the conjurer let go. */
  freed: Spirit[];
}
