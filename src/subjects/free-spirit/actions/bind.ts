import type { Ritual } from "../../../cards/clock";
import { isCritical } from "../../../dice/sr5";
import { freeOf, freeSlot } from "../../../editions/sr5/free-state";
import { requireBindingRoom } from "../../../editions/sr5/rules/limits";
import type { Effort, OpposedTest } from "../../../editions/sr5/rules/tests";
import { readyToAct } from "../../../game/beings/readiness";
import { requirePresent } from "../../../game/conjuring/disruption";
import { holdRitual, requireInBody } from "../../../game/conjuring/ritual";
import type { Game } from "../../../game/game";
import { closeOffers } from "../../../game/offers";
import { pay } from "../../../game/roster/characters";
import { servantsOf, setLoose } from "../../../game/roster/spirits";
import { setDetailsOf } from "../../../game/roster/who";
import { type Costs, requireFunds } from "../../../rules/magic/costs";
import { currentForce, type Spirit } from "../../../rules/magic/spirit";
import { clickable } from "../../../rules/refusal";
import { nameOf } from "../../../rules/secrets";
import type { Character } from "../../../rules/sheet/character";
import { HOUR } from "../../../text/time";
import { bindingCosts } from "../../sr5-spirit/rules";
import { contendByFormula } from "../rules/contest";
import { arrivedOffer, hasArrived } from "./call";
import { requireCopy } from "./copies";
import { drawOut, type FreeVessel, vesselOf } from "./vessel";

export interface FreeBinding extends OpposedTest {
  binder: Character;
  spirit: Spirit;
  isRebinding: boolean;
  /** How long a glitch sets it free, which in a first binding is not at all. */
  slip: "a turn" | "for good" | null;
  /** The rival who lost it. */
  ousted: Character | undefined;
  abandoned: FreeVessel | null;
  costs: Costs;
  ritual: Ritual;
}

/** A spirit that can be drawn to the formula needs no call first. */
export function requireNearby(game: Game, binder: Character, spirit: Spirit): void {
  if (vesselOf(game, spirit)?.hold !== "inhabiting" || spirit.masterId === binder.id) return;
  if (hasArrived(game, binder, spirit)) return;
  game.play.forbid(
    "the need for the spirit to arrive",
    `${nameOf(spirit)} inhabits a vessel, and has to travel. Use ${clickable("/free-spirit call")} first.`,
  );
}

export function bindFree(
  game: Game,
  character: Character,
  before: Spirit,
  effort: Effort,
): FreeBinding {
  const { play } = game;
  const force = currentForce(game.involve(before));
  const costs = bindingCosts(force);
  const isRebinding = before.masterId === character.id;
  requireInBody(game, character);
  const binder = readyToAct(game, game.involve(character));
  requireCopy(game, binder, before);
  requirePresent(game, before);
  if (!isRebinding) requireBindingRoom(play, binder, servantsOf(game, binder));
  requireFunds(play, binder, costs);

  const opposed = contendByFormula(play, "Binding", binder, before, effort);
  const { ours, netHits } = opposed;
  const ritual = holdRitual(game, binder, force * HOUR);
  pay(game, binder, costs);
  const glitch = isCritical(ours) ? "for good" : "a turn";
  const slip = isRebinding && ours.glitch ? glitch : null;
  if (slip === "for good") setLoose(game, before, "free");
  else if (netHits > 0) {
    closeOffers(game, arrivedOffer, { spiritId: before.id });
    // One that was free by its own kind's rule must stay a free spirit while it is bound.
    setDetailsOf(game, before, freeSlot.holding(freeOf(before)));
    const services = netHits + (isRebinding ? (before.services ?? 0) : 0);
    game.spirits.update(before.id, {
      state: "bound",
      masterId: binder.id,
      services,
      groupNumber: null,
    });
  }
  const abandoned = drawOut(game, game.spirits.get(before.id));
  const ousted = netHits > 0 && !isRebinding ? game.characters.find(before.masterId) : undefined;
  const spirit = game.spirits.get(before.id);
  return { ...opposed, binder, spirit, isRebinding, slip, ousted, abandoned, costs, ritual };
}
