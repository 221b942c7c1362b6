import { total } from "../../../dice/parts";
import { rollAnyTest, successesOf } from "../../../editions/any-test";
import { rollOpposed } from "../../../editions/classic/rules/tests";
import { type Being, beingOf } from "../../../game/beings/being";
import { requireAstralSight } from "../../../game/beings/forms";
import { defeat } from "../../../game/beings/harm";
import { requireTracks } from "../../../game/beings/health";
import { readyBeing } from "../../../game/beings/readiness";
import type { Game } from "../../../game/game";
import { typedPool } from "../../../game/rolls/typed-pool";
import { loseRating } from "../../../game/roster/characters";
import {
  harmWard,
  overcome,
  removeWard,
  wardForce,
  wardHarm,
  wardRoller,
} from "../../../game/wards";
import type { ShadowrunFamily } from "../../../rules/edition";
import { parseDamage } from "../../../rules/harm/damage";
import { currentForce, isFree, type Spirit } from "../../../rules/magic/spirit";
import { isCharacter, isSpirit } from "../../../rules/play";
import type { Ward } from "../../../rules/records/site";
import { refuse } from "../../../rules/refusal";
import type { Term } from "../../../rules/rolls/pool";
import { nameOf } from "../../../rules/secrets";
import { type Character, currentRating } from "../../../rules/sheet/character";
import { isWeaponFocus } from "../../../rules/sheet/focus";
import type { Weapon } from "../../../rules/sheet/weapons";
import { pick } from "../../../text/names";
import { TURN } from "../../../text/time";
import { fold } from "../../../text/words";
import { recoverForce, recoverMagic } from "../../banishing/actions/recovery";
import { passOut } from "../../banishing/actions/round";
import { astralArms, blowOf, shapeBlow } from "../../combat/actions/arms";
import { FIGHTER_RULES } from "../../combat/actions/fighter-rules";
import { commitToPhase, fighterOf } from "../../combat/actions/fighters";
import { orderForMagic } from "../../sorcery/actions/casters";
import type { Assault } from "../cards/wards";
import { alertMaker } from "./alert";
import type { AstralEffort } from "./assensing-rules";

/** Attacks on a ward. The attacker's edition resolves them. */

export interface AssaultInput extends AstralEffort {
  with?: string;
  pool?: Term[];
  damage?: string;
  limit?: number;
}

type Resolved = Pick<Assault, "rolls" | "outcome" | "amount" | "damage">;

interface WeaponFocus {
  weapon?: Weapon;
  force: number;
}

/** The weapon focus that `with:` names, or with none named the strongest that is active. */
function weaponFocus(game: Game, being: Being, typed?: string): WeaponFocus | undefined {
  if (/^(astral|unarmed)/.test(fold(typed ?? ""))) return undefined;
  const foci = (being.sheet ? game.play.foci(being.sheet) : [])
    .filter(({ use, active }) => use === "weapon" && active)
    .toSorted((a, b) => b.rating - a.rating)
    .map((focus) => ({
      name: focus.name,
      force: focus.rating,
      weapon: being.weapons.find((weapon) => isWeaponFocus([focus], weapon)),
    }));
  if (typed === undefined) return foci[0];
  const names = [...being.weapons, ...foci].map(({ name }) => name);
  const name = pick([...new Set(names)], typed, { label: String, noun: "weapon" });
  return (
    foci.find((focus) => [focus.name, focus.weapon?.name].includes(name)) ??
    refuse(`${name} is no active weapon focus, and so cannot touch a ward. Use with:astral.`)
  );
}

/** Takes points from the attacker's Magic or Force, and gives whether that disrupts them. */
function wearDown(game: Game, mind: Character | Spirit, points: number): boolean {
  if (isSpirit(mind)) {
    const lost = Math.min(points, currentForce(mind));
    const spirit = game.spirits.update(mind.id, { forceLost: mind.forceLost + lost });
    recoverForce(game, spirit);
    if (currentForce(spirit) > 0) return false;
    if (isFree(spirit)) defeat(game, spirit);
    else FIGHTER_RULES.classic.fall(game, spirit, false);
    return true;
  }
  const magic = currentRating(mind, "magic") ?? 0;
  const mage = loseRating(game, mind, "magic", Math.min(points, magic));
  if (points >= magic) passOut(game, mage, mage.ratings.magic ?? 0);
  recoverMagic(game, game.characters.get(mage.id));
  return points >= magic;
}

function classicAssault(game: Game, being: Being, ward: Ward, input: AssaultInput): Resolved {
  if (input.damage !== undefined || input.limit !== undefined)
    refuse(
      "In SR1 and SR3 a ward is fought with Charisma or Force, so leave damage: and limit: out.",
    );
  const mind = being.spirit ?? being.mind;
  const own = being.parts(being.spirit ? "force" : "charisma");
  const focus = Math.floor((weaponFocus(game, being, input.with)?.force ?? 0) / 2);
  const dice = input.pool ? typedPool(game, being.roller, input.pool, "classic").pool : own;
  const [force, roller] = [wardForce(game, ward), wardRoller(ward)];
  const attack = (tn: number) => ({
    label: "Attack",
    by: being.roller,
    isMagical: true,
    pool: { ...dice, "weapon focus": focus, bonus: input.bonus },
    tn: { "": tn, modifier: input.tnMod },
  });
  // In a combat it mends only once a whole turn has gone by with no attack.
  const mendsIn = (fighterOf(game, being.self) ? 2 : 1) * TURN;
  const leave = (harm: number) => harmWard(game, ward, being.self, { harm, mendsIn });
  if (force === 0) {
    const roll = rollAnyTest(game.play, { family: "classic", ...attack(2 * ward.ward.force) });
    const isBroken = successesOf(roll) > 0;
    const outcome = !isBroken ? "held open" : ward.ward.isPermanent ? "overcome" : "destroyed";
    if (outcome === "overcome") overcome(game, ward, being.mind);
    if (outcome === "destroyed") removeWard(game, ward);
    else leave(ward.ward.force);
    return { rolls: [roll], outcome, amount: 0 };
  }
  const [ours, theirs] = rollOpposed(game.play, attack(force), {
    label: "Ward",
    by: roller,
    pool: { Force: force },
    tn: being.roller.hidden ? { "": total(own) } : own,
  });
  const net = ours.successes - theirs.successes;
  leave(wardHarm(game, ward) + Math.max(0, net));
  const result = { rolls: [ours, theirs], amount: Math.abs(net) };
  if (net >= 0)
    return { ...result, outcome: net >= force ? "opened" : net ? "weakened" : "unmoved" };
  return { ...result, outcome: wearDown(game, mind, -net) ? "disrupts" : "strikes back" };
}

function sr5Assault(game: Game, being: Being, ward: Ward, input: AssaultInput): Resolved {
  const { self } = being;
  const weapon =
    input.with === undefined ? undefined : weaponFocus(game, being, input.with)?.weapon;
  const arms = astralArms(game, self, "sr5", "physical", weapon);
  const plain =
    input.damage === undefined
      ? arms.blow()
      : blowOf(game, self, parseDamage(input.damage, "sr5"), true);
  if (plain?.track !== "physical") refuse("Only Physical damage harms a ward.");
  const { power } = shapeBlow(game, self, plain, arms);
  const { pool } = input.pool ? typedPool(game, being.roller, input.pool, "sr5") : arms.dice();
  const attack = rollAnyTest(game.play, {
    family: "sr5",
    label: arms.label,
    by: being.roller,
    isMagical: true,
    pool: { ...pool, bonus: input.bonus },
    limit: input.limit ? { "": input.limit } : arms.limit,
    use: input.edge,
  });
  if (successesOf(attack) === 0) return { rolls: [attack], outcome: "unmoved", amount: 0 };
  const damage = power + successesOf(attack);
  const soak = rollAnyTest(game.play, {
    family: "sr5",
    label: "Ward's resistance",
    by: wardRoller(ward),
    isResistance: true,
    pool: { "Twice Force": 2 * ward.ward.force },
  });
  const amount = Math.max(0, damage - successesOf(soak));
  const isBreached = amount >= wardForce(game, ward);
  const result = { rolls: [attack, soak], amount, damage };
  if (isBreached && ward.effectId !== null) {
    removeWard(game, ward);
    return { ...result, outcome: "destroyed" };
  }
  harmWard(game, ward, self, { harm: wardHarm(game, ward) + amount, mendsIn: TURN });
  return { ...result, outcome: isBreached ? "breached" : amount > 0 ? "damaged" : "unmoved" };
}

const ASSAULTS: Record<ShadowrunFamily, typeof sr5Assault> = {
  classic: classicAssault,
  sr5: sr5Assault,
};

export function assaultWard(
  game: Game,
  who: Character | Spirit,
  ward: Ward,
  input: AssaultInput,
): Assault {
  if (isCharacter(who)) requireTracks(who);
  readyBeing(game, beingOf(game, who), "attack");
  requireAstralSight(game, who, `attack the ward ${nameOf(ward)}`);
  const being = beingOf(game, who);
  if (isSpirit(who)) orderForMagic(game, who, "Attack", true);
  const left = wardForce(game, ward);
  commitToPhase(game, who);
  const resolved = ASSAULTS[being.family](game, being, ward, input);
  alertMaker(game, ward, resolved.outcome === "destroyed" ? "is destroyed" : "is under attack");
  return {
    ...resolved,
    by: being.self,
    loses: being.spirit ? "Force" : "Magic",
    ward,
    left: Math.max(0, left - resolved.amount),
  };
}
