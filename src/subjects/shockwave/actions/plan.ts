import type { Game } from "../../../game/game";
import { closeOffers, openOffer } from "../../../game/offers";
import type { Offer } from "../../../rules/records/offer";
import { refuse } from "../../../rules/refusal";
import type { Character } from "../../../rules/sheet/character";
import { pick } from "../../../text/names";
import { type Placement, parseNames } from "../rules/lists";
import {
  activeFoci,
  blankPlan,
  fociToSpare,
  pointsLeft,
  requireAffordable,
  shapeWave,
  type Wave,
  type WavePlan,
} from "../rules/plan";
import { AIMS, type Aim } from "../rules/target";
import { pendingWave, releaseOffer } from "./death";
import {
  addFromRoster,
  addStranger,
  aimAt,
  type OutsideTarget,
  removeTargets,
  targetsOf,
} from "./targets";

/** What is left out stays as it is. The texts are lists, which are read against the targets and foci. */
export interface Changes extends Partial<Omit<WavePlan, "spared">>, Partial<Record<Aim, string>> {
  targets?: Placement[];
  stranger?: OutsideTarget;
  remove?: string;
  /** Foci, as typed or by their exact names. */
  spare?: string | string[];
  /** Buys the Power down to nothing, in place of every purchase but sparing foci. */
  suppress?: boolean;
}

export interface Planner {
  wave: Wave;
  offers: Offer[];
}

const SUPPRESSION: Changes = {
  dice: 0,
  power: Number.MIN_SAFE_INTEGER,
  area: 0,
  level: 0,
  defense: "",
  dispel: "",
  banish: "",
};

export function planWave(game: Game, mage: Character, changes: Changes): Planner {
  const offer = pendingWave(game, mage);
  const wasted = [...Object.keys(SUPPRESSION), "damage"].find(
    (key) => changes[key as keyof Changes],
  );
  if (changes.suppress && wasted)
    refuse(`A suppressed wave has no use for ${wasted}:. Leave out that or suppress:.`);
  const shape = (plan: WavePlan) => shapeWave(game.play, mage, plan, targetsOf(game, mage));
  const before = shape(offer.data ?? blankPlan(mage));

  const planned = shape(
    changed(game, before, changes.suppress ? { ...changes, ...SUPPRESSION } : changes),
  );
  const wave = changes.suppress
    ? shape({ ...planned.plan, spared: fociToSpare(planned) })
    : planned;
  // A plan that the sheet no longer pays for must be free to move towards one that it does.
  if (pointsLeft(wave) >= 0 || pointsLeft(wave) < pointsLeft(before))
    requireAffordable(game.play, wave);

  closeOffers(game, releaseOffer, { characterId: mage.id });
  const { hidden } = mage;
  return {
    wave,
    offers: [
      openOffer(game, releaseOffer, { waitsOn: mage, character: mage, hidden, data: null }),
      game.offers.update(offer.id, { data: wave.plan, hidden, channelId: game.channelId }),
    ],
  };
}

/** Writes the changes to the targets, and gives the plan with its own. */
function changed(game: Game, { mage, plan }: Wave, changes: Changes): WavePlan {
  const { targets, stranger, remove, spare } = changes;
  if (remove) removeTargets(game, mage, remove);
  if (targets) addFromRoster(game, mage, targets);
  if (stranger) addStranger(game, mage, stranger);
  for (const aim of AIMS) if (changes[aim] !== undefined) aimAt(game, mage, aim, changes[aim]);

  const foci = activeFoci(mage).map(({ name }) => name);
  const named = typeof spare === "string" ? parseNames(spare, foci) : spare;
  return {
    dice: changes.dice ?? plan.dice,
    power: changes.power ?? plan.power,
    area: changes.area ?? plan.area,
    level: changes.level ?? plan.level,
    damage: changes.damage ?? plan.damage,
    spared:
      named?.map((name) => pick(foci, name, { label: String, noun: "active focus" })) ??
      plan.spared,
    projecting: changes.projecting ?? plan.projecting,
    site: changes.site === undefined ? plan.site : changes.site,
  };
}
