import { z } from "zod";
import type { Ritual } from "../../../cards/clock";
import { setSr5 } from "../../../editions/sr5/actions/edge";
import { readyForDrain, withTradition } from "../../../editions/sr5/actions/mage";
import { requireBindingRoom } from "../../../editions/sr5/rules/limits";
import { chosenPowersSlot } from "../../../editions/sr5/rules/powers";
import { isBound } from "../../../editions/sr5/rules/spirit";
import type { Effort } from "../../../editions/sr5/rules/tests";
import { followsOf, sr5Slot } from "../../../editions/sr5/state";
import { suffer } from "../../../game/beings/health";
import { requirePresent } from "../../../game/conjuring/disruption";
import type { Summoning } from "../../../game/conjuring/rite";
import { performRite } from "../../../game/conjuring/rite";
import { holdRitual } from "../../../game/conjuring/ritual";
import type { Game } from "../../../game/game";
import { between, closeOffers, type OfferKind, openOffer } from "../../../game/offers";
import { pay } from "../../../game/roster/characters";
import { servantsOf, setExpiry } from "../../../game/roster/spirits";
import { LIMITS } from "../../../rules/limits";
import { type Costs, requireFunds } from "../../../rules/magic/costs";
import type { Sr5Type } from "../../../rules/magic/domains";
import type { TypeChoice } from "../../../rules/magic/own-types";
import { typeFields } from "../../../rules/magic/own-types";
import { currentForce, isFree, type Spirit } from "../../../rules/magic/spirit";
import type { Play } from "../../../rules/play";
import type { Offer } from "../../../rules/records/offer";
import { clickable, refuse } from "../../../rules/refusal";
import { nameOf } from "../../../rules/secrets";
import { type Character, requireFamily } from "../../../rules/sheet/character";
import { spiritTypesOf } from "../../../rules/sheet/tradition";
import { HOUR, nextSunriseOrSunset } from "../../../text/time";
import { capitalize, clip, listOf, titleCase } from "../../../text/words";
import type { SummoningEffort } from "../rules";
import {
  binding,
  bindingCosts,
  type Conjuration,
  conjure,
  requireForceInReach,
  requireMagic,
  servicesFromBinding,
  summoningMatchup,
} from "../rules";

/** The summoner may go on to bind the spirit. */
export const bindOffer: OfferKind<null> = { name: "bind", data: z.null(), optional: true };

interface Sr5SummoningInput extends SummoningEffort, TypeChoice<Sr5Type> {
  force: number;
  name?: string;
  powers: string[];
}

export interface Sr5Summoning extends Summoning<Conjuration> {
  input: Sr5SummoningInput;
  offer: Offer | null;
}

export interface Binding extends Conjuration {
  mage: Character;
  spirit: Spirit;
  wasBound: boolean;
  costs: Costs;
  ritual: Ritual;
}

export function usualName(type: string): string {
  return followsOf(type)
    ? `Spirit of ${capitalize(type)}`
    : clip(`${titleCase(type)} Spirit`, LIMITS.name);
}

function requireNoUnbound(game: Game, mage: Character): void {
  const other = servantsOf(game, mage).find((one) => one.kind === "spirit" && !isBound(one));
  if (!other) return;
  game.play.forbid(
    "the limit of one unbound spirit",
    `${nameOf(mage)} can have one unbound spirit at a time, and has ${nameOf(other)}. ` +
      `Use ${clickable("/spirit bind")} or ${clickable("/spirit release")} first.`,
  );
}

function requireOwnType(play: Play, mage: Character, type: string): void {
  const types = spiritTypesOf(mage);
  if (!types || types.includes(type)) return;
  play.forbid(
    "the tradition's five types",
    `${nameOf(mage)}'s tradition summons spirits of ${listOf(types)}, and not of ${type}. If the sheet is wrong, use ${clickable("/character edit")}.`,
  );
}

export function summonSpirit(
  game: Game,
  character: Character,
  input: Sr5SummoningInput,
): Sr5Summoning {
  const { play } = game;
  const called = input.own?.name ?? input.type;
  const { force, name = usualName(called) } = input;
  const typed = typeFields(input);
  const summoning = performRite<Conjuration>(game, character, {
    kind: "spirit",
    name: input.name,
    costs: input.reagents ? { reagents: input.reagents } : {},
    require(mage) {
      requireNoUnbound(game, mage);
      requireForceInReach(play, mage, force);
      requireOwnType(play, withTradition(game, mage), called);
    },
    conjure: (mage) =>
      conjure(
        play,
        summoningMatchup(
          play,
          withTradition(game, mage),
          { name, force, ...typed, hidden: mage.hidden },
          input,
        ),
      ),
    arrivals({ netHits: services }) {
      const expiresAt = nextSunriseOrSunset(game.now, game.campaign);
      const details = {
        ...typed.details,
        ...sr5Slot.holding({ bound: false, edgeSpent: 0 }),
        ...(input.powers.length > 0 && chosenPowersSlot.holding(input.powers)),
      };
      return services > 0 ? [{ name, type: input.type, force, services, expiresAt, details }] : [];
    },
  });
  const {
    mage,
    rolled,
    spirits: [spirit],
  } = summoning;
  const offer =
    spirit && !rolled.drain.knockedOut
      ? openOffer(game, bindOffer, { ...between(game, mage, spirit), data: null })
      : null;
  return { ...summoning, input, offer };
}

/** Its master binds an SR5 spirit, or binds it again for more services. */
export function bindSpirit(game: Game, before: Spirit, effort: Effort): Binding {
  const { play } = game;
  const master = requireBindable(game, before);
  const wasBound = isBound(before);
  const force = currentForce(before);
  const costs = bindingCosts(force);
  requirePresent(game, before);
  requireMagic(play, master);
  if (!wasBound) requireBindingRoom(play, master, servantsOf(game, master));
  requireFunds(play, master, costs);
  const mage = readyForDrain(game, master);

  const result = conjure(play, binding(play, mage, { ...before, force }, effort));
  const ritual = holdRitual(game, mage, force * HOUR);
  pay(game, mage, costs);
  suffer(game, mage, result.drain);
  closeOffers(game, bindOffer, { spiritId: before.id });
  if (result.netHits > 0) {
    setExpiry(game, setSr5(game, before, { bound: true }), null);
    const services = (before.services ?? 0) + servicesFromBinding(result.netHits);
    game.spirits.update(before.id, { services });
  }
  return { ...result, mage, spirit: game.spirits.get(before.id), wasBound, costs, ritual };
}

function requireBindable(game: Game, spirit: Spirit): Character {
  const name = nameOf(spirit);
  if (isFree(spirit))
    refuse(
      `${name} is a free spirit, and only its formula can bind it: ${clickable("/free-spirit bind")}.`,
    );
  if (spirit.kind !== "spirit")
    refuse(`Only an SR5 spirit is bound this way, and ${name} is not one.`);
  const master =
    game.characters.find(spirit.masterId) ?? refuse(`${name} has no summoner to bind it.`);
  requireFamily(master, "sr5");
  return game.involve(master);
}
