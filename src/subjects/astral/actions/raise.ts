import { z } from "zod";
import { type AnyRoll, rollAnyTest, successesOf } from "../../../editions/any-test";
import { withTradition } from "../../../editions/sr5/actions/mage";
import { drainRatings } from "../../../editions/sr5/rules/drain";
import { skillPool } from "../../../editions/sr5/rules/pools";
import { rollAgainst } from "../../../editions/sr5/rules/tests";
import { barFromPlane } from "../../../game/beings/forms";
import { readyToAct } from "../../../game/beings/readiness";
import { holdRitual, requireInBody } from "../../../game/conjuring/ritual";
import type { Game } from "../../../game/game";
import { type OfferKind, offersOf, openOffer } from "../../../game/offers";
import { pay } from "../../../game/roster/characters";
import { requireFreeName } from "../../../game/roster/lookup";
import { addWard, listedWards, requireRoomForWard } from "../../../game/wards";
import { type ShadowrunFamily, shadowrunFamilyOf } from "../../../rules/edition";
import { type Costs, requireFunds } from "../../../rules/magic/costs";
import { nameText } from "../../../rules/records/fields";
import type { Offer } from "../../../rules/records/offer";
import type { Ward } from "../../../rules/records/site";
import { clickable, refuse } from "../../../rules/refusal";
import { isUnseen, nameOf } from "../../../rules/secrets";
import type { Character } from "../../../rules/sheet/character";
import { sitesTable } from "../../../store/tables/roster";
import { freeName } from "../../../text/names";
import { HOUR, WEEK } from "../../../text/time";
import { count, fold } from "../../../text/words";
import { oweSpellDrain, takeSpellDrain } from "../../sorcery/actions/drain";
import type { SpellDrainDue } from "../../sorcery/state";
import { requireMagic } from "../../sr5-spirit/rules";
import { RITUAL_SKILL, requireLodgeFor } from "../../watcher/rules";
import type { Raising } from "../cards/wards";
import type { AstralEffort } from "./assensing-rules";

export interface WardInput extends AstralEffort {
  name: string;
  force: number;
  reagents?: number;
  permanent: boolean;
  hidden: boolean;
}

interface WardingRules {
  /** Refuses what the rules do not allow, and gives what the ritual uses up. */
  prepare(game: Game, mage: Character, input: WardInput): Costs;
  roll(
    game: Game,
    mage: Character,
    input: WardInput,
  ): { rolls: (AnyRoll | null)[]; weeks: number; drain: SpellDrainDue };
}

const LEAST_DRAIN = 2;

const WARDING: Record<ShadowrunFamily, WardingRules> = {
  classic: {
    prepare({ play }, mage, { force, reagents }) {
      if (reagents !== undefined) refuse("reagents: is for SR5 sheets. Leave it out.");
      const { magic } = play.ratings(mage, ["magic", "willpower"]);
      if (force > magic)
        play.forbid(
          "the limit of Magic",
          `A ward's Force is at most its maker's Magic, which for ${nameOf(mage)} is ${magic}.`,
        );
      return {};
    },
    roll(game, mage, { force, bonus, tnMod }) {
      const drain = { value: Math.max(2, force), level: "Light", track: "stun" } as const;
      oweSpellDrain(game, mage, drain, 0);
      const roll = rollAnyTest(game.play, {
        family: "classic",
        label: "Warding",
        by: mage,
        isMagical: true,
        pool: { Magic: game.play.ratings(mage, ["magic"]).magic, bonus },
        tn: { Force: force, modifier: tnMod },
      });
      return { rolls: [roll], weeks: successesOf(roll), drain };
    },
  },
  sr5: {
    prepare(game, mage, { force, reagents = force }) {
      const { play } = game;
      if (reagents < force)
        refuse(
          `A Force ${force} ward takes at least ${count(force, "dram")} of reagents. reagents: counts those too.`,
        );
      requireMagic(play, mage);
      requireLodgeFor(play, mage, force);
      play.ratings(mage, [RITUAL_SKILL.toLowerCase(), ...drainRatings(withTradition(game, mage))]);
      return { reagents };
    },
    roll(game, mage, { name, force, reagents = force, bonus, edge }) {
      const { play } = game;
      const eased = Math.floor(reagents / force) - 1;
      const drainOf = (against: number, isPhysical: boolean): SpellDrainDue => ({
        value: Math.max(LEAST_DRAIN, 2 * against - eased),
        level: null,
        track: isPhysical ? "physical" : "stun",
      });
      const { ours, theirs, netHits } = rollAgainst(
        play,
        {
          label: RITUAL_SKILL,
          by: mage,
          pool: skillPool(play, mage, [RITUAL_SKILL.toLowerCase(), "magic"], bonus),
          limit: { Force: force },
          use: edge,
        },
        {
          label: "Ward's resistance",
          by: { name, hidden: mage.hidden },
          pool: { "Twice Force": 2 * force },
        },
        ({ successes }) => oweSpellDrain(game, mage, drainOf(successes, false), 0),
      );
      const drain = drainOf(theirs.successes, ours.successes > play.ratings(mage, ["magic"]).magic);
      oweSpellDrain(game, mage, drain, 0);
      return { rolls: [ours, theirs], weeks: netHits, drain };
    },
  },
};

function requireWardName(game: Game, name: string): void {
  if (game.resumes) return;
  requireFreeName(game, name);
  if (fold(name) === "here") refuse("“here” means the scene itself. Give the ward another name.");
  if (listedWards(game).some(({ label }) => fold(label) === fold(name)))
    refuse(
      `A ward called “${name}” stands already. Choose another name, or take it down first with ${clickable("/ward remove")}.`,
    );
}

export function raiseWard(game: Game, character: Character, input: WardInput): Raising {
  const { name, force, permanent } = input;
  const mage = readyToAct(game, character);
  const family = shadowrunFamilyOf(mage.edition);
  const hidden = input.hidden || isUnseen(mage);
  // Its card is full of the magician's numbers.
  game.concealIf(mage.hidden || hidden);
  requireWardName(game, name);
  requireRoomForWard(game, hidden);
  requireInBody(game, mage, "Raising a ward");
  const materials = WARDING[family].prepare(game, mage, input);
  const bar = barFromPlane(game.characters.get(mage.id), "dual");
  if (bar) game.play.forbid("the need for astral sight", bar);
  const lasting = { ...materials, ...(permanent && { karma: force }) };
  requireFunds(game.play, mage, lasting);
  // Karma is paid only once there is a ward to keep.
  requireFunds(game.play, mage, materials);
  const { rolls, weeks, drain } = WARDING[family].roll(game, game.characters.get(mage.id), input);
  const ritual = holdRitual(game, mage, force * HOUR);
  const costs = weeks > 0 ? lasting : materials;
  pay(game, mage, costs);
  const drained = takeSpellDrain(game, mage, drain, 0);
  const until = permanent ? undefined : game.actionEnd + weeks * WEEK;
  const state = { force, family, isPermanent: permanent, isVeiled: mage.hidden || hidden };
  const ward = weeks > 0 ? addWard(game, { name, hidden, ward: state, maker: mage, until }) : null;
  const offer = ward?.hidden ? offerToShow(game, ward) : null;
  return { mage, force, ward, weeks, until, rolls, drained, costs, ritual, offer };
}

/** Records a ward that the GM says is there. The players can name it, and must assense its Force. */
export function placeWard(
  game: Game,
  maker: Character | undefined,
  { name, force, permanent, hidden: isHidden, weeks }: WardInput & { weeks: number },
): Pick<Raising, "weeks" | "until" | "offer"> & { ward: Ward } {
  game.concealIf(true);
  requireWardName(game, name);
  const family = shadowrunFamilyOf((maker ?? game.campaign).edition);
  const until = permanent ? undefined : game.now + weeks * WEEK;
  const isVeiled = isHidden || !maker?.ownerId;
  const state = { force, family, isPermanent: permanent, isVeiled };
  const ward = addWard(game, { name, hidden: isHidden, ward: state, maker, until });
  return { ward, weeks, until, offer: isHidden ? offerToShow(game, ward) : null };
}

/** The GM may let the players name a hidden ward. */
export const hiddenWardOffer: OfferKind<{ name: string }> = {
  name: "hidden-ward",
  data: z.object({ name: nameText }),
  optional: true,
};

export function offerToShow(game: Game, { name }: Ward): Offer {
  for (const { id, data } of offersOf(game, hiddenWardOffer))
    if (data.name === name) game.offers.remove({ id });
  return openOffer(game, hiddenWardOffer, { waitsOn: "gm", hidden: true, data: { name } });
}

export function hiddenWardCalled(game: Game, name: string): Ward | undefined {
  return game.rows(sitesTable).where({ kind: "ward", hidden: true, name })[0] as Ward | undefined;
}

/** It takes a number if the players know another ward by its name. */
export function showWard(game: Game, { id, name }: Ward): Ward {
  const sites = game.rows(sitesTable);
  const taken = sites.where({ kind: "ward", hidden: false }).map((ward) => ward.name);
  game.disclose();
  return game.involve(sites.update(id, { hidden: false, name: freeName(name, taken) })) as Ward;
}
