import type { ShadowrunFamily } from "../../../rules/edition";
import { classOf } from "../../../rules/magic/domains";
import type { Spirit } from "../../../rules/magic/spirit";
import { currentForce } from "../../../rules/magic/spirit";
import type { Play } from "../../../rules/play";
import { spiritFamily } from "../../../rules/play";
import { clickable, refuse } from "../../../rules/refusal";
import { nameOf } from "../../../rules/secrets";
import { matching, pick } from "../../../text/names";
import { fold, listOf, titleCase } from "../../../text/words";
import type { PowerHold } from "../state";
import { classicPowers } from "./classic";
import { picksDue } from "./optional";
import type { PowerContext, PowerDefinition, PowerRules } from "./power";
import { sr5PowerRules } from "./sr5";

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
  const [, base = listed, detail] = /^(.+?) \((.+)\)$/.exec(listed) ?? [];
  const name = POWER_RULES[family].otherNames.get(base) ?? base;
  const rules = rulesOfPower(name, family);
  if (rules) return { ...rules, name, detail, family };
  return ALWAYS_ON.test(listed)
    ? { name: listed, family, action: null, hint: "Needs no action" }
    : { name: listed, family, action: "Complex", hint: "The GM says what it does", isMana: true };
}

export function powersOfSpirit(play: Play, spirit: Spirit): Power[] {
  const family = spiritFamily(play, spirit);
  const powers = (play.rulesOf(spirit).powers?.(spirit) ?? []).map((listed) =>
    readPower(listed, family),
  );
  return powers.filter(({ name }, at) => powers.findIndex((other) => other.name === name) === at);
}

/** Finds a power by its name or its spell's. If the edition has it but the spirit does not, the GM may allow it. */
export function findPower(play: Play, spirit: Spirit, typed: string): Power {
  const family = spiritFamily(play, spirit);
  const label = ({ name, detail }: Power) => (detail ? `${name} (${detail})` : name);
  const own = powersOfSpirit(play, spirit);
  const spelled = own.find((power) =>
    [power.name, power.detail ?? "", label(power)].some((name) => fold(name) === fold(typed)),
  );
  const wanted = readPower(titleCase(fold(typed)), family);
  const found = spelled ?? own.find(({ name }) => name === wanted.name);
  if (found) return found;
  if (matching(own, typed, label).length > 0) return pick(own, typed, { label, noun: "power" });
  const has = own.length > 0 ? `It has ${listOf(own.map(label))}.` : "It has none.";
  const due =
    picksDue(spirit) > 0
      ? ` Its optional powers are still to choose: ${clickable("/spirit edit")} powers:.`
      : "";
  const reason = `${nameOf(spirit)} has no power called “${typed}”. ${has}${due}`;
  if (!rulesOfPower(wanted.name, family)) refuse(reason);
  play.forbid("the need to have the power", reason);
  return wanted;
}

export function powerContextOf(spirit: Spirit, more: Partial<PowerContext> = {}): PowerContext {
  const element =
    spirit.kind === "nature" && classOf(spirit.type) === "waters" ? "water" : spirit.type;
  return { force: currentForce(spirit), element, hasAura: false, rounds: 0, ...more };
}
