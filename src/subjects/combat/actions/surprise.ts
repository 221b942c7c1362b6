import { z } from "zod";
import type { Roll } from "../../../dice/roll";
import { isCritical } from "../../../dice/sr5";
import type { AnyRoll, AnyTest } from "../../../editions/any-test";
import { rollAnyTest, successesOf } from "../../../editions/any-test";
import { edgeOf } from "../../../editions/sr5/rules/edge";
import type { Being } from "../../../game/beings/being";
import { beingOf } from "../../../game/beings/being";
import type { Game } from "../../../game/game";
import type { OfferKind } from "../../../game/offers";
import { openOffer } from "../../../game/offers";
import { setDetailsOf } from "../../../game/roster/who";
import type { ShadowrunFamily } from "../../../rules/edition";
import { isCharacter, isSame } from "../../../rules/play";
import { slot, tally } from "../../../rules/records/fields";
import type { Offer } from "../../../rules/records/offer";
import { nameOf } from "../../../rules/secrets";
import { conditionOn, setCondition } from "../../conditions/actions";
import { SURPRISED } from "../../conditions/rules";
import type { Combatant } from "../state";
import { losePhase, shiftInitiative } from "./fighters";

/** Surprise at the start of a combat: the tests, and whom each fighter is not ready for. */

const readinessSchema = z.object({ isAmbusher: z.boolean(), successes: tally });
type Readiness = z.infer<typeof readinessSchema>;

/** How a fighter's surprise test went. It is kept until they enter another combat. */
export const readinessSlot = slot("readiness", readinessSchema, undefined);

/** A surprised SR5 character may spend a point of Edge to defend after all. */
export const wakeUpOffer: OfferKind<null> = { name: "surprised", data: z.null(), optional: true };

interface SurpriseRules {
  test(being: Being, isAmbusher: boolean): Pick<AnyTest, "pool" | "tn" | "threshold">;
  /** The successes that keep anyone from being surprised, if some number does. */
  threshold?: number;
  /** Whether someone with this result is not ready for that enemy. */
  isCaught(own: Readiness, enemy: Readiness): boolean;
  /** Whether surprise is over when their next phase begins, or only when it ends. */
  lapse: "begins" | "ends";
  initiativeCost: number;
}

const SR5_THRESHOLD = 3;

const SURPRISE_RULES: Record<ShadowrunFamily, SurpriseRules> = {
  classic: {
    test: (being, isAmbusher) => ({
      pool: being.parts("reaction"),
      tn: { "": 4, "for lying in wait": isAmbusher ? -2 : 0 },
    }),
    isCaught: (own, enemy) => own.successes <= enemy.successes,
    lapse: "ends",
    initiativeCost: 0,
  },
  sr5: {
    test: (being, isAmbusher) => ({
      pool: { ...being.parts("reaction", "intuition"), "for lying in wait": isAmbusher ? 6 : 0 },
      threshold: SR5_THRESHOLD,
    }),
    threshold: SR5_THRESHOLD,
    isCaught: (own) => own.successes < SR5_THRESHOLD,
    lapse: "begins",
    initiativeCost: 10,
  },
};

export interface SurpriseTest extends Readiness {
  who: Combatant;
  roll: AnyRoll | null;
}

export interface Surprise {
  rolls: Roll[];
  caught: {
    who: Combatant;
    /** The enemies whom they are not ready for. */
    by: Combatant[];
    isByAll: boolean;
    family: ShadowrunFamily;
    losesPhase: boolean;
    offer?: Offer;
  }[];
}

/** Everyone who is standing rolls, in the order given. */
export function rollSurprise(
  game: Game,
  fighters: Combatant[],
  ambushers: Combatant[],
): SurpriseTest[] {
  const drafts = fighters
    .filter((who) => beingOf(game, who).isStanding)
    .map((who) => {
      const being = beingOf(game, who);
      const isAmbusher = ambushers.some((one) => isSame(one, who));
      const rules = SURPRISE_RULES[being.family];
      const test: AnyTest = {
        ...rules.test(being, isAmbusher),
        family: being.family,
        label: "Surprise",
        by: being.roller,
        about: ["surprise"],
      };
      return { who: being.self, isAmbusher, test, needs: rules.threshold };
    });
  return drafts.map(({ who, isAmbusher, test, needs }) => {
    const roll = rollAnyTest(game.play, test, needs);
    return { who, isAmbusher, roll, successes: successesOf(roll) };
  });
}

/** Makes someone surprised with no test, and so by everyone. */
export function catchUnaware(game: Game, who: Combatant): void {
  forgetReadiness(game, who);
  setSurprised(game, who);
}

function setSurprised(game: Game, who: Combatant): void {
  setCondition(game, who, SURPRISED, { lapse: SURPRISE_RULES[beingOf(game, who).family].lapse });
}

function offerEdge(game: Game, who: Combatant): Offer | undefined {
  const { mind } = beingOf(game, who);
  if (!isCharacter(mind) || !mind.ownerId || !edgeOf(game.play, mind)?.left()) return undefined;
  return openOffer(game, wakeUpOffer, { waitsOn: mind, character: mind, data: null });
}

/** Applies the tests' results. Call it once initiative is rolled, and before anyone is up. */
export function applySurprise(game: Game, tests: SurpriseTest[]): Surprise {
  const caught = tests.flatMap((own) => {
    const { who, roll, isAmbusher, successes } = own;
    const { family, self } = beingOf(game, who);
    const rules = SURPRISE_RULES[family];
    setDetailsOf(game, self, readinessSlot.holding({ isAmbusher, successes }));
    const enemies = tests.filter((other) => other.isAmbusher !== isAmbusher);
    const by = enemies.filter((enemy) => rules.isCaught(own, enemy)).map((enemy) => enemy.who);
    if (by.length === 0) return [];
    setSurprised(game, who);
    shiftInitiative(game, who, -rules.initiativeCost);
    const losesPhase = roll !== null && "glitch" in roll && isCritical(roll);
    if (losesPhase) losePhase(game, who);
    const isByAll = by.length === enemies.length;
    return { who, by, isByAll, family, losesPhase, offer: offerEdge(game, who) };
  });
  return { rolls: tests.flatMap(({ roll }) => roll ?? []), caught };
}

export function isSurprised(game: Game, who: Combatant): boolean {
  return conditionOn(game, who, SURPRISED) !== undefined;
}

export function isSurprisedBy(game: Game, who: Combatant, enemy: Combatant): boolean {
  if (!isSurprised(game, who)) return false;
  const [being, other] = [beingOf(game, who), beingOf(game, enemy)];
  const [own, theirs] = [readinessSlot.of(being.self), readinessSlot.of(other.self)];
  if (!own) return true;
  return (
    theirs !== undefined &&
    own.isAmbusher !== theirs.isAmbusher &&
    SURPRISE_RULES[being.family].isCaught(own, theirs)
  );
}

export function requireReadyFor(game: Game, being: Being, victim: Being): void {
  if (readinessSlot.of(being.self) && isSurprisedBy(game, being.self, victim.self))
    game.play.forbid(
      "surprise",
      `${nameOf(being.self)} is surprised, and cannot act against ${nameOf(victim.self)} yet.`,
    );
}

export function forgetReadiness(game: Game, who: Combatant): void {
  const { self } = beingOf(game, who);
  if (readinessSlot.of(self)) setDetailsOf(game, self, readinessSlot.holding(undefined));
}
