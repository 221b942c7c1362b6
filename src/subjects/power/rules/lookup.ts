import { classOf } from "../../../rules/domains";
import { matching, pick } from "../../../rules/names";
import type { Play } from "../../../rules/play";
import { clickable, refuse } from "../../../rules/refusal";
import { nameOf } from "../../../rules/secrets";
import type { Spirit } from "../../../rules/spirit";
import { currentForce } from "../../../rules/spirit";
import { fold, listOf, titleCase } from "../../../rules/words";
import { isSr5Spirit } from "../../service/rules";
import type { PowerHold } from "../state";
import { CLASSIC_POWERS } from "./classic";
import { picksDue } from "./optional";
import type { Might, PowerDefinition } from "./power";
import { SR5_POWERS } from "./sr5";

/** One of a spirit's powers, with its rules in that spirit's edition. */
export interface Power extends PowerDefinition {
  name: string;
  /** What was in brackets, such as an Innate Spell's spell. */
  detail?: string;
  isSr5: boolean;
}

/** What SR5's table calls a power that comes by another name. */
const SR5_NAMES: Record<string, string> = {
  "Flame Aura": "Energy Aura",
  "Natural Weaponry": "Natural Weapon",
};

const ALWAYS_ON = /^(astral form|sapience|banishing resistance|skill\b)/i;

export function rulesOfPower(name: string, isSr5: boolean): PowerDefinition | undefined {
  const table = isSr5 ? SR5_POWERS : CLASSIC_POWERS;
  return Object.hasOwn(table, name) ? table[name] : undefined;
}

export function rulesOfHold({ name, data }: PowerHold): PowerDefinition | undefined {
  return rulesOfPower(name, data.isSr5);
}

function readPower(listed: string, isSr5: boolean): Power {
  const [, base = listed, detail] = /^(.+?) \((.+)\)$/.exec(listed) ?? [];
  const name = (isSr5 && Object.hasOwn(SR5_NAMES, base) && SR5_NAMES[base]) || base;
  const rules = rulesOfPower(name, isSr5);
  if (rules) return { ...rules, name, detail, isSr5 };
  return ALWAYS_ON.test(listed)
    ? { name: listed, isSr5, action: null, hint: "Needs no action" }
    : { name: listed, isSr5, action: "Complex", hint: "The GM says what it does", isMana: true };
}

export function powersOfSpirit(play: Play, spirit: Spirit): Power[] {
  const isSr5 = isSr5Spirit(play, spirit);
  const powers = (play.rulesOf(spirit).powers?.(spirit) ?? []).map((listed) =>
    readPower(listed, isSr5),
  );
  return powers.filter(({ name }, at) => powers.findIndex((other) => other.name === name) === at);
}

/** By its name or its spell's. One of its edition that the spirit lacks is the GM's to allow. */
export function findPower(play: Play, spirit: Spirit, typed: string): Power {
  const isSr5 = isSr5Spirit(play, spirit);
  const label = ({ name, detail }: Power) => (detail ? `${name} (${detail})` : name);
  const own = powersOfSpirit(play, spirit);
  const spelled = own.find((power) =>
    [power.name, power.detail ?? "", label(power)].some((name) => fold(name) === fold(typed)),
  );
  const wanted = readPower(titleCase(fold(typed)), isSr5);
  const found = spelled ?? own.find(({ name }) => name === wanted.name);
  if (found) return found;
  if (matching(own, typed, label).length > 0) return pick(own, typed, { label, noun: "power" });
  const has = own.length > 0 ? `It has ${listOf(own.map(label))}.` : "It has none.";
  const due =
    picksDue(spirit) > 0
      ? ` Its optional powers are still to choose: ${clickable("/spirit edit")} powers:.`
      : "";
  const reason = `${nameOf(spirit)} has no power called “${typed}”. ${has}${due}`;
  if (!rulesOfPower(wanted.name, isSr5)) refuse(reason);
  play.forbid("the need to have the power", reason);
  return wanted;
}

export function mightOf(spirit: Spirit, more: Partial<Might> = {}): Might {
  const element =
    spirit.kind === "nature" && classOf(spirit.type) === "waters" ? "water" : spirit.type;
  return { force: currentForce(spirit), element, hasAura: false, rounds: 0, ...more };
}
