import { z } from "zod";
import type { Modifiers } from "../../../editions/classic/rules/conjuring";
import type { ContestEnd } from "../../../game/events";
import type { Game, Reactions } from "../../../game/game";
import { contesting, type OfferKind, offersOf, openOffer } from "../../../game/offers";
import { cancelTimers } from "../../../game/time/timers";
import { currentForce, type Spirit } from "../../../rules/magic/spirit";
import { tally } from "../../../rules/records/fields";
import type { Offer } from "../../../rules/records/offer";
import { refuse } from "../../../rules/refusal";
import { isUnseen, nameOf } from "../../../rules/secrets";
import type { Character } from "../../../rules/sheet/character";
import { SIDES } from "../rules/exchange";
import { magicRecoveryTimer, recoverForce, recoverMagic } from "./recovery";
import { playRound, type Round, type Standing, standingOf } from "./round";

const contestSchema = z.object({
  /** Rounds fought so far. */
  rounds: tally,
  /** Who won the last one, and so decides whether there is another. Null after a tie. */
  winner: z.enum(SIDES).nullable(),
  bonus: z.int(),
  tnMod: z.int(),
});
type ContestData = z.infer<typeof contestSchema>;

/** A contest between rounds is nothing but this offer, which names the banisher and the spirit. */
export type Contest = Offer<ContestData>;
export const contestOffer: OfferKind<ContestData> = { name: "banishing", data: contestSchema };

export interface ContestRound {
  number: number;
  round: Round;
  /** Null once it is over. */
  contest: Contest | null;
}

export function contestBetween(game: Game, mage: Character, spirit: Spirit): Contest | undefined {
  return offersOf(game, contestOffer, { characterId: mage.id, spiritId: spirit.id })[0];
}

export function requireSameTerms({ data }: Contest, { bonus, tnMod }: Modifiers): void {
  if ((bonus || data.bonus) !== data.bonus || (tnMod || data.tnMod) !== data.tnMod)
    refuse(
      "A contest keeps the bonus: and tn-mod: that it began with. To change them, break it off and begin again.",
    );
}

export function sidesOf(game: Game, { characterId, spiritId }: Contest): Standing {
  return standingOf(game.characters.get(characterId), game.spirits.get(spiritId));
}

export function endingOf({ defeat, collapse }: Round): ContestEnd | null {
  return defeat ? "banished" : collapse && "collapsed";
}

/** Fights one round, and then either ends the contest or offers the next. */
export function fightRound(
  game: Game,
  mage: Character,
  foe: Spirit,
  { rounds = 0, ...modifiers }: Modifiers & { rounds?: number },
): ContestRound {
  const round = playRound(game, game.involve(mage), game.involve(foe), modifiers);
  const { banisher, spirit, winner } = round;
  const number = rounds + 1;
  const ending = endingOf(round);
  if (ending) {
    endContest(game, banisher, spirit, ending);
    return { number, round, contest: null };
  }
  const contest = openOffer(game, contestOffer, {
    ...contesting(game, banisher, spirit),
    ...(winner === "spirit" && { waitsOn: "gm" }),
    data: { ...modifiers, rounds: number, winner },
  });
  return { number, round, contest };
}

/** Call once the contest's offer is gone. Each side starts to recover, unless it is in another. */
export function endContest(game: Game, banisher: Character, spirit: Spirit, how: ContestEnd): void {
  const isIdle = (match: Partial<Offer>) =>
    game.offers.count({ ...match, kind: contestOffer.name }) === 0;
  const [mage, survivor] = [game.characters.find(banisher.id), game.spirits.find(spirit.id)];
  if (mage && isIdle({ characterId: mage.id })) recoverMagic(game, mage);
  if (survivor && isIdle({ spiritId: survivor.id })) recoverForce(game, survivor);
  game.happened({ kind: "contest-ended", banisher, spirit, how });
}

function interrupt(game: Game, banisher: Character | undefined, spirit: Spirit | undefined): void {
  if (!banisher || !spirit) return;
  endContest(game, banisher, spirit, "interrupted");
  game.report(
    banisher,
    [`The contest between ${nameOf(banisher)} and ${nameOf(spirit)} is over.`],
    { hidden: isUnseen(spirit) && banisher.ownerId === null, outward: true },
  );
}

/** Ends the contests of a banisher or a spirit that can no longer take part. */
export function interruptContests(
  game: Game,
  match: Partial<Pick<Offer, "characterId" | "spiritId">>,
): void {
  for (const contest of offersOf(game, contestOffer, match)) {
    const { banisher, spirit } = sidesOf(game, contest);
    game.offers.remove({ id: contest.id });
    interrupt(game, banisher, spirit);
  }
}

const contestsAmong = (offers: Offer[]) => offers.filter(({ kind }) => kind === contestOffer.name);

export const banishingReactions: Reactions = {
  "knocked-out"(game, { character }) {
    interruptContests(game, { characterId: character.id });
    // Someone who is saved from death comes back unconscious, and recovers again.
    recoverMagic(game, game.characters.get(character.id));
  },
  died(game, { character }) {
    interruptContests(game, { characterId: character.id });
    cancelTimers(game, magicRecoveryTimer, { characterId: character.id });
  },
  "character-deleted"(game, { character, offers }) {
    for (const { spiritId } of contestsAmong(offers))
      interrupt(game, character, game.spirits.find(spiritId));
  },
  "spirit-gone"(game, { spirit, offers }) {
    for (const { characterId } of contestsAmong(offers))
      interrupt(game, game.characters.find(characterId), spirit);
  },
  revealed(game) {
    for (const contest of offersOf(game, contestOffer).filter(({ hidden }) => hidden)) {
      const { banisher, spirit } = sidesOf(game, contest);
      if (isUnseen(banisher) || isUnseen(spirit)) continue;
      const waitsOnId = contest.data.winner === "spirit" ? null : banisher.id;
      // As part of this entry it is posted afresh, now for all to see.
      game.offers.update(contest.id, { hidden: false, waitsOnId, entryId: game.entryId });
    }
  },
  disrupted: (game, { spirit }) => interruptContests(game, { spiritId: spirit.id }),
  "contest-ended"(game, { spirit }) {
    if (currentForce(spirit) === 0) interruptContests(game, { spiritId: spirit.id });
  },
};
