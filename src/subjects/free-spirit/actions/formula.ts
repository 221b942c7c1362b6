import { z } from "zod";
import type { Ritual } from "../../../cards/clock";
import type { PlainRoll } from "../../../dice/roll";
import type { EdgeUse } from "../../../editions/sr5/rules/edge";
import {
  loseHits,
  progressSchema,
  rollExtended,
  type Stretch,
  startProgress,
} from "../../../editions/sr5/rules/extended";
import { isBound } from "../../../editions/sr5/rules/spirit";
import { endEffect } from "../../../game/beings/effects";
import { readyToAct } from "../../../game/beings/readiness";
import { busyUntil, holdRitual, studyTimer } from "../../../game/conjuring/ritual";
import type { Game } from "../../../game/game";
import { between, closeOffers, type OfferKind, offersOf, openOffer } from "../../../game/offers";
import { currentForce, type Spirit } from "../../../rules/magic/spirit";
import { nameText, tally } from "../../../rules/records/fields";
import type { Offer } from "../../../rules/records/offer";
import { clickable, refuse } from "../../../rules/refusal";
import { nameOf } from "../../../rules/secrets";
import type { Character } from "../../../rules/sheet/character";
import { DAY } from "../../../text/time";
import { giveOrder, ordersOf } from "../../service/actions/orders";
import { arcanaTest, formulaThreshold } from "../rules/true-name";
import { CARRIED, type Copy, makeCopy } from "./copies";
import { knows } from "./true-name";

const workSchema = z.object({
  isDesign: z.boolean(),
  progress: progressSchema,
  /** The dice of Aid Study. */
  aid: tally,
  bonus: z.int(),
  /** Where the finished formula is to be kept. */
  place: nameText,
});
export type FormulaWork = z.infer<typeof workSchema>;

/** A formula under way is nothing but this offer, which names the scholar and the spirit. */
export const workOffer: OfferKind<FormulaWork> = { name: "formula", data: workSchema };

interface Study {
  /** How many to roll now. */
  days: number;
  aid?: Spirit;
  bonus?: number;
  place?: string;
  edge?: EdgeUse;
}

export interface StudyResult extends Stretch {
  scholar: Character;
  spirit: Spirit;
  isDesign: boolean;
  helper?: Spirit;
  loss?: PlainRoll;
  ritual?: Ritual;
  /** Set once it is finished. */
  copy?: Copy;
  offer?: Offer;
}

/** Starts on a formula, or goes on with the one under way. */
export function study(game: Game, scholar: Character, spirit: Spirit, input: Study): StudyResult {
  const match = { characterId: scholar.id, spiritId: spirit.id };
  const work = offersOf(game, workOffer, match)[0]?.data ?? begin(game, scholar, spirit);
  closeOffers(game, workOffer, match);
  const helper = input.aid && enlist(game, scholar, input.aid, work);
  const { bonus = work.bonus, place = work.place } = input;
  const aid = helper ? currentForce(helper) : work.aid;
  return { ...workOn(game, scholar, spirit, { ...work, aid, bonus, place }, input), helper };
}

function begin(game: Game, scholar: Character, spirit: Spirit): FormulaWork {
  const hasName = knows(game, scholar, spirit, "true name");
  const isDesign = !hasName && knows(game, scholar, spirit, "nature");
  if (!hasName && !isDesign) {
    game.play.forbid(
      "the need for the true name",
      `${nameOf(scholar)} has nothing to work from. Learn ${nameOf(spirit)}'s true name, or enough ` +
        `to design a formula, with ${clickable("/free-spirit name")}.`,
    );
  }
  const progress = startProgress(formulaThreshold(spirit.force, isDesign));
  return { isDesign, progress, aid: 0, bonus: 0, place: CARRIED };
}

function enlist(game: Game, scholar: Character, helper: Spirit, work: FormulaWork): Spirit {
  if (work.aid > 0) refuse("Aid Study lasts for the whole translation, so leave aid: out.");
  if (work.isDesign)
    game.play.forbid(
      "the bar on aiding a design",
      "Aid Study helps to translate a true name, not to design a formula.",
    );
  if (helper.masterId !== scholar.id)
    refuse(`${nameOf(helper)} does not serve ${nameOf(scholar)}.`);
  if (!isBound(helper)) {
    game.play.forbid(
      "the need for a bound helper",
      `Only a bound spirit gives Aid Study, and ${nameOf(helper)} is not bound.`,
    );
  }
  const standing = ordersOf(game, helper).find(({ data }) => data.service === "aid study");
  endEffect(
    game,
    standing ?? giveOrder(game, helper, { service: "power", name: "Aid Study" }).order,
  );
  return helper;
}

export function workOn(
  game: Game,
  character: Character,
  spirit: Spirit,
  work: FormulaWork,
  { days, edge }: Pick<Study, "days" | "edge">,
): StudyResult {
  const scholar = readyToAct(game, game.involve(character));
  const test = arcanaTest(game.play, scholar, work.aid, { bonus: work.bonus, edge });
  const stretch = rollExtended(game.play, test, work.progress, days);
  const { rolls, progress, outcome } = stretch;
  const ritual =
    rolls.length > 0 ? holdRitual(game, scholar, rolls.length * DAY, studyTimer) : undefined;
  const studied = { ...stretch, scholar, spirit, isDesign: work.isDesign, ritual };
  // The GM gets a chance to make a fresh glitch cost hits before the formula exists.
  const isInDoubt = outcome === "reached" && rolls.some(({ glitch }) => glitch);
  if (outcome === "open" || isInDoubt)
    return { ...studied, offer: keepOpen(game, scholar, spirit, { ...work, progress }) };
  if (outcome !== "reached") return studied;
  // The copy dates from the end of the work, even if its last day was rolled earlier.
  game.ritualEnd = busyUntil(game, scholar);
  return { ...studied, copy: makeCopy(game, spirit, scholar, work.place) };
}

export function setBack(
  game: Game,
  scholar: Character,
  spirit: Spirit,
  work: FormulaWork,
): StudyResult {
  const { loss, progress } = loseHits(game.play, scholar, work.progress);
  const offer = keepOpen(game, scholar, spirit, { ...work, progress });
  const outcome = progress.hits < progress.threshold ? "open" : "reached";
  return { rolls: [], progress, outcome, scholar, spirit, isDesign: work.isDesign, loss, offer };
}

function keepOpen(game: Game, scholar: Character, spirit: Spirit, data: FormulaWork): Offer {
  return openOffer(game, workOffer, { ...between(game, scholar, spirit), data });
}
