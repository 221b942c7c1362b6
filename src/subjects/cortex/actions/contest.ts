import { z } from "zod";
import type { Die } from "../../../dice/cortex";
import type { CortexRoll } from "../../../dice/roll";
import { requireAlive } from "../../../game/beings/health";
import type { Game } from "../../../game/game";
import type { OfferKind } from "../../../game/offers";
import { offersOf, openOffer } from "../../../game/offers";
import type { Roller } from "../../../rules/play";
import { isCharacter } from "../../../rules/play";
import { tally } from "../../../rules/records/fields";
import type { Offer } from "../../../rules/records/offer";
import { refuse } from "../../../rules/refusal";
import { about, nameOf } from "../../../rules/secrets";
import type { Character } from "../../../rules/sheet/character";
import type { Asset } from "../../../store/tables/assets";
import type { Result, Side } from "../rules/attempt";
import { pointsFor, resultOf, sideSchema, staked } from "../rules/attempt";
import { totalOf } from "../rules/keep";
import { cortexOf, named } from "../rules/sheet";
import type { CortexTest } from "../rules/test";
import { OPPOSITION, rollAnswer, rollAttempt } from "../rules/test";
import { assetsOf, requireInScene } from "./assets";
import { earnPoint, isPlayers, offerDrain, offerHitches } from "./consequences";
import type { Outcome } from "./effects";
import { conclude, payFor } from "./effects";
import type { CortexInput } from "./prepare";
import { asCharacter, complicationsOnOffer, dispellable } from "./prepare";
import { commit } from "./roll";

export interface Challenge {
  /** The roll that set the standing total. */
  side: Side;
  /** The Edge Points taken for it so far. */
  paid: number;
  /** The roll that it beat, unless it opened the contest. */
  beaten?: Side;
}

/** A standing total that its `rival` has yet to answer. A side with no character is the GM's bare dice. */
export const challengeOffer: OfferKind<Challenge> = {
  name: "cortex contest",
  data: z.object({ side: sideSchema, paid: tally, beaten: sideSchema.optional() }),
};

const idOf = (roller: Roller) => asCharacter(roller)?.id ?? null;

export function challengeBetween(game: Game, leader: Roller, rival: Roller) {
  return offersOf(game, challengeOffer, { characterId: idOf(leader), rivalId: idOf(rival) }).find(
    ({ channelId }) => channelId === game.channelId,
  );
}

/** Whose total stands, and who is to beat it. */
export function contestants(
  game: Game,
  { characterId, rivalId }: Offer<Challenge>,
): Record<"leader" | "rival", Roller> {
  return {
    leader: game.characters.find(characterId) ?? OPPOSITION,
    rival: game.characters.find(rivalId) ?? OPPOSITION,
  };
}

/** What one side stands to lose. */
export interface ContestStake {
  loser: Roller;
  complication?: string;
  /** What the winner would dispel. It is as secret as its holder. */
  dispel?: string;
}

/** The rival's stake, then the leader's. */
export function stakesIn(game: Game, offer: Offer<Challenge>): ContestStake[] {
  const { leader, rival } = contestants(game, offer);
  const { side, beaten } = offer.data;
  const isSecret = (name: string) =>
    [leader, rival]
      .filter(isCharacter)
      .some((one) => one.hidden && named(assetsOf(game, one), name));
  const stake = (loser: Roller, { complication, dispel }: Partial<Side>) => ({
    loser,
    complication,
    dispel: dispel && about({ hidden: isSecret(dispel) }, dispel),
  });
  // Until the rival has rolled, they are taken to play for the same complication.
  const theirs = beaten ?? { ...side, ...NO_AIM };
  return [stake(rival, staked(side, beaten)), stake(leader, staked(theirs, side))];
}

const NO_AIM = {
  asset: undefined,
  complication: undefined,
  dispel: undefined,
  summon: undefined,
  metamagics: [],
};

interface ContestStep {
  rolls: CortexRoll[];
  offers: (Offer | undefined)[];
}

/** A contest that goes on. */
export interface StandingTotal extends ContestStep {
  outcome: Outcome;
  rival: Roller;
  offer: Offer<Challenge>;
  stakes: ContestStake[];
  /** The leader's complications, which the rival may add to their answer. */
  openings: Die[];
}

/** A contest that is over. Someone who gives in unrolled has no outcome. */
export interface ContestEnding extends ContestStep {
  winner: Outcome;
  loser: Roller;
  lost?: Outcome;
  /** The Edge Points that the loser has, if giving in earned one. */
  points?: number | null;
}

function setTotal(
  game: Game,
  by: Roller,
  rival: Roller,
  { result, rolls }: Pick<CortexTest, "result" | "rolls">,
  beaten?: Side,
): StandingTotal {
  const { side } = result;
  const payment = payFor(game, by, pointsFor(side));
  const offer = openOffer(game, challengeOffer, {
    waitsOn: asCharacter(rival) ?? "gm",
    character: asCharacter(by),
    rival: asCharacter(rival),
    // A player who has a part in it follows it, whoever is on the other side.
    hidden: game.secret && !isPlayers(rival) && !(beaten && isPlayers(by)),
    data: { side, paid: payment.paid, beaten },
  });
  return {
    outcome: { by, result, ...payment },
    rolls,
    rival,
    offer,
    stakes: stakesIn(game, offer),
    openings: isCharacter(by) ? complicationsOnOffer(game, by) : [],
    offers: [offer, offerHitches(game, by, side.hand, rival)],
  };
}

export function challenge(
  game: Game,
  by: Roller,
  rival: Character,
  input: CortexInput,
): StandingTotal {
  if (idOf(by) === rival.id) refuse(`${nameOf(by)} cannot be on both sides of a contest.`);
  for (const one of [by, rival].filter(isCharacter)) requireAlive(one);
  requireInScene(game, rival);
  if (challengeBetween(game, by, rival)) {
    game.play.forbid(
      "the wait for an answer",
      `${nameOf(rival)} has yet to answer ${nameOf(by)}'s last roll. Wait for that, or withdraw it.`,
    );
  }
  const contender = commit(game, by, input, rival);
  return setTotal(game, contender.by, rival, rollAttempt(game.play, contender, null));
}

/** A side goes on rolling for what its last roll was for, unless it says otherwise. */
function carriedOn(input: CortexInput, last: Side | undefined, dispellables: Asset[]): CortexInput {
  if (!last) return input;
  const { asset, complication } = input.asset || input.complication ? input : last;
  return {
    ...input,
    asset,
    complication,
    label: input.label ?? last.label,
    slots: input.slots?.length ? input.slots : last.slots,
    summon: input.summon ?? last.summon,
    dispel: input.dispel ?? named(dispellables, last.dispel ?? "")?.name,
    trigger: input.trigger ?? (input.metamagic?.includes("Anchoring") ? last.trigger : undefined),
  };
}

/** A total that beats the standing one sets the next. Any other loses, and a reflected spell ends it too. */
export function answerChallenge(
  game: Game,
  offer: Offer<Challenge>,
  input: CortexInput,
): StandingTotal | ContestEnding {
  const { leader, rival } = contestants(game, offer);
  const { side, paid, beaten } = offer.data;
  game.offers.remove({ id: offer.id });
  const [ahead, behind] = [asCharacter(leader), asCharacter(rival)];
  const answerer = commit(
    game,
    rival,
    carriedOn(input, beaten, dispellable(game, behind, ahead)),
    ahead,
  );
  const { standing, result, rolls } = rollAnswer(
    game.play,
    { by: leader, points: cortexOf(ahead).points + paid, attempt: side },
    answerer,
    { opened: !beaten },
  );
  const theirs = { by: leader, result: standing, paid };
  if (result.success && !result.reflects) {
    payFor(game, leader, pointsFor(standing.side, { failed: true }), paid);
    return setTotal(game, rival, leader, { result, rolls }, standing.side);
  }
  const ours = { by: rival, result, paid: 0 };
  const ending = result.success ? decide(game, ours, theirs) : decide(game, theirs, ours);
  const hitches = offerHitches(game, rival, result.side.hand, leader);
  return { ...ending, rolls, offers: [...ending.offers, hitches] };
}

interface LastRoll {
  by: Roller;
  result: Result;
  paid: number;
}

/** The winner has their way, if they have any total at all, and both are left with their last roll's Drain. */
function decide(
  game: Game,
  won: LastRoll,
  lost: Pick<LastRoll, "by"> & Partial<LastRoll>,
): ContestEnding {
  const { by, result, paid } = lost;
  const victory = {
    ...won.result,
    side: staked(won.result.side, result?.side),
    success: won.result.total > 0,
  };
  const opponent = { by, effect: result?.effect, complication: result?.side.complication };
  return {
    winner: conclude(game, won.by, victory, { opponent, paid: won.paid }),
    loser: by,
    lost: result && conclude(game, by, { ...result, success: false }, { paid }),
    rolls: [],
    offers: [offerDrain(game, won.by, victory), result && offerDrain(game, by, result)],
  };
}

/** The rival takes what is at stake, and earns an Edge Point if they have rolled. */
export function giveIn(game: Game, offer: Offer<Challenge>): ContestEnding {
  const { leader, rival } = contestants(game, offer);
  const { side, paid, beaten } = offer.data;
  const won = { by: leader, result: resultOf(side, beaten ? totalOf(beaten.keep) : null), paid };
  if (!beaten) return decide(game, won, { by: rival });
  const result = resultOf(beaten, won.result.total);
  const ending = decide(game, won, {
    by: rival,
    result,
    paid: pointsFor(beaten, { failed: true }),
  });
  return { ...ending, lost: undefined, points: earnPoint(game, rival) };
}

/** Ends it with no winner. */
export function withdraw(game: Game, offer: Offer<Challenge>): Outcome {
  const { side, paid } = offer.data;
  const failure = { ...resultOf(side, null), success: false };
  return conclude(game, contestants(game, offer).leader, failure, { paid });
}
