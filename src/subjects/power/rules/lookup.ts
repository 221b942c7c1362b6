import { edgeRating } from "../../../editions/sr5/rules/spirit";
import type { ShadowrunFamily } from "../../../rules/edition";
import { shadowrunFamilyOf } from "../../../rules/edition";
import { isFree, isFreeSpirit } from "../../../rules/magic/spirit";
import type { Play } from "../../../rules/play";
import { isSpirit, spiritFamily } from "../../../rules/play";
import { clickable, refuse } from "../../../rules/refusal";
import { nameOf } from "../../../rules/secrets";
import type { Character } from "../../../rules/sheet/character";
import { powersOf } from "../../../rules/sheet/powers";
import { matching, pick } from "../../../text/names";
import { fold, listOf, titleCase } from "../../../text/words";
import type { Combatant } from "../../combat/state";
import type { PowerHold } from "../state";
import { classicPowers } from "./classic";
import { GAINED_POWERS } from "./gained";
import { picksDue } from "./optional";
import type { PowerContext, PowerDefinition, PowerRules } from "./power";
import { sr5PowerRules } from "./sr5";
import { elementOfUser, potencyOf } from "./user";

/** One of a spirit's powers, with its rules in that spirit's edition. */
export interface Power extends PowerDefinition {
  name: string;
  /** What was in brackets, such as an Innate Spell's spell. */
  detail?: string;
  family: ShadowrunFamily;
}

export const POWER_RULES: Record<ShadowrunFamily, PowerRules> = {
  classic: classicPowers,
  sr5: sr5PowerRules,
};

const ALWAYS_ON = /^(astral form|sapience|banishing resistance|skill\b)/i;

export function rulesOfPower(name: string, family: ShadowrunFamily): PowerDefinition | undefined {
  const table = POWER_RULES[family].powers;
  return Object.hasOwn(table, name) ? table[name] : undefined;
}

export function rulesOfHold({ name, data }: PowerHold): PowerDefinition | undefined {
  return rulesOfPower(name, data.family);
}

function readPower(listed: string, family: ShadowrunFamily): Power {
  // Some powers have brackets in their very name.
  const whole = rulesOfPower(listed, family);
  if (whole) return { ...whole, name: listed, family };
  const [, base = listed, detail] = /^(.+?) \((.+)\)$/.exec(listed) ?? [];
  const name = POWER_RULES[family].otherNames.get(base) ?? base;
  const rules = rulesOfPower(name, family);
  if (rules) return { ...rules, name, detail, family };
  return ALWAYS_ON.test(listed)
    ? { name: listed, family, action: null, hint: "Needs no action" }
    : { name: listed, family, action: "Complex", hint: "The GM says what it does", isMana: true };
}

function familyOfUser(play: Play, user: Combatant): ShadowrunFamily {
  return isSpirit(user) ? spiritFamily(play, user) : shadowrunFamilyOf(user.edition);
}

/** Those of a sheet's powers that have rules here. A critter's Natural Weapon has its own code, and not Force. */
function powersOnSheet(character: Character, family: ShadowrunFamily): Power[] {
  return powersOf(character)
    .map(({ name, detail }) => readPower(detail ? `${name} (${detail})` : name, family))
    .filter(
      ({ name, use, possesses }) => rulesOfPower(name, family) && use !== "form" && !possesses,
    )
    .map((power) =>
      power.name === "Natural Weapon"
        ? { ...power, melee: undefined, hint: "Strikes with its own body" }
        : power,
    );
}

export function powersOfUser(play: Play, user: Combatant): Power[] {
  const family = familyOfUser(play, user);
  if (!isSpirit(user)) return powersOnSheet(user, family);
  const powers = (play.rulesOf(user).powers?.(user) ?? []).map((listed) =>
    readPower(listed, isFreeSpirit(user) && Object.hasOwn(GAINED_POWERS, listed) ? "sr5" : family),
  );
  return powers.filter(({ name }, at) => powers.findIndex((other) => other.name === name) === at);
}

/** Finds a power by its name or its spell's. If the edition has it but the spirit does not, the GM may allow it. */
export function findPower(play: Play, user: Combatant, typed: string): Power {
  const family = familyOfUser(play, user);
  const label = ({ name, detail }: Power) => (detail ? `${name} (${detail})` : name);
  const own = powersOfUser(play, user);
  const spelled = own.find((power) =>
    [power.name, power.detail ?? "", label(power)].some((name) => fold(name) === fold(typed)),
  );
  const wanted = readPower(titleCase(fold(typed)), family);
  const found = spelled ?? own.find(({ name }) => name === wanted.name);
  if (found) return found;
  if (matching(own, typed, label).length > 0) return pick(own, typed, { label, noun: "power" });
  if (!isSpirit(user))
    refuse(
      `${nameOf(user)} has no power called “${typed}” that takes an action${own.length > 0 ? `, only ${listOf(own.map(label))}` : ""}. Add one with ${clickable("/character edit")} powers:.`,
    );
  const has = own.length > 0 ? `It has ${listOf(own.map(label))}.` : "It has none.";
  const due =
    picksDue(user) > 0
      ? ` Its optional powers are still to choose: ${clickable("/spirit edit")} powers:.`
      : "";
  const reason = `${nameOf(user)} has no power called “${typed}”. ${has}${due}`;
  if (!rulesOfPower(wanted.name, family)) refuse(reason);
  play.forbid("the need to have the power", reason);
  return wanted;
}

export function powerContextOf(user: Combatant, more: Partial<PowerContext> = {}): PowerContext {
  return {
    force: potencyOf(user),
    edge: isSpirit(user) && isFree(user) ? edgeRating(user) : 0,
    element: elementOfUser(user),
    hasAura: false,
    rounds: 0,
    ...more,
  };
}

/** Whether the bot has a rule for a power, or needs none. */
export function isPlayed(listed: string, family: ShadowrunFamily): boolean {
  const { name, action } = readPower(listed, family);
  return !action || rulesOfPower(name, family) !== undefined;
}
