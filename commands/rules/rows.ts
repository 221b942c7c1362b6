import { OPTIONAL_POWERS, sr5Powers } from "../../src/editions/sr5/rules/powers";
import type { ShadowrunFamily } from "../../src/rules/edition";
import { DOMAINS, ELEMENTS, SR5_TYPES } from "../../src/rules/magic/domains";
import { spellRows } from "../../src/rules/magic/named-spells";
import type { OwnType } from "../../src/rules/magic/own-types";
import type { SpellRow } from "../../src/rules/magic/spell-table/row";
import { POWER_ROWS } from "../../src/rules/qualities";
import { ROUNDS } from "../../src/rules/sheet/ammunition";
import { TOTEMS, totemSummary } from "../../src/rules/sheet/known-totems";
import { SIGHTS } from "../../src/rules/sheet/sights";
import { CONDITIONS } from "../../src/subjects/conditions/rules";
import { POWER_RULES } from "../../src/subjects/power/rules/lookup";
import type { PowerDefinition } from "../../src/subjects/power/rules/power";
import { differences } from "../../src/subjects/spirit-type/cards";
import { summonedPowers } from "../../src/subjects/summoning/rules/powers";
import { capitalize, listOf, titleCase, withArticle } from "../../src/text/words";
import { KINDS } from "./kinds";
import type { Topic } from "./topic";

/** The topics that are written from the rows by which the rules are played. */

export function powerSummary({ summary, hint }: PowerDefinition): string {
  return summary ?? `${hint}.`;
}

function powerUse({ action, lasts }: PowerDefinition): string {
  if (!action) return "It is always on.";
  return `It takes a ${action} Action${lasts === "sustained" ? ", and is sustained" : ""}.`;
}

/** What an SR1 or SR3 spell is cast against. */
export function spellTarget({ tn, traits }: SpellRow): string {
  if (tn === "essence" || traits.heals) return "10 less the subject's Essence";
  if (tn === "minutes dying") return "4 plus the minutes spent dying";
  if (typeof tn === "object") return `the subject's ${titleCase(tn.rating)}`;
  if (traits.attack === "direct") return `the target's ${traits.mana ? "Willpower" : "Body"}`;
  return `${tn ?? 4}`;
}

function spellTopic(row: SpellRow, family: ShadowrunFamily): Topic {
  const { category, mana, duration } = row.traits;
  const target = POWER_RULES[family].hasTargetNumbers && spellTarget(row);
  const facts = [
    `It is a ${mana ? "mana" : "physical"} ${category} spell, and is ${duration}.`,
    target && `Its target number is ${target}.`,
    `Its Drain is ${row.drain}.`,
    row.drain.includes("DL") && "DL is the damage level at which it is cast.",
  ];
  const lines = [row.summary, facts.filter(Boolean).join(" ")];
  return { name: row.name, sort: "spell", also: row.aliases, lines };
}

function powerTopics(family: ShadowrunFamily): Topic[] {
  const { powers, otherNames } = POWER_RULES[family];
  return Object.entries(powers).map(([name, power]) => ({
    name,
    sort: power.use === "boost" ? "power" : "spirit power",
    also: [
      `${name} power`,
      ...[...otherNames].flatMap(([other, to]) => (to === name ? other : [])),
    ],
    lines: [powerSummary(power), powerUse(power)],
  }));
}

function classicType(kind: "elemental" | "nature", type: string): Topic {
  const powers = summonedPowers({ kind, type, details: {} });
  return {
    name: `${capitalize(type)} ${kind === "elemental" ? kind : "spirit"}`,
    sort: "spirit type",
    also: [type, `${type} spirit`, `spirit of ${type}`],
    lines: [`${KINDS[kind].lead}`, `This one has the powers ${listOf(powers)}.`],
  };
}

const TYPES: Record<ShadowrunFamily, Topic[]> = {
  classic: [
    ...ELEMENTS.map((type) => classicType("elemental", type)),
    ...DOMAINS.map((type) => classicType("nature", type)),
  ],
  sr5: SR5_TYPES.map((type) => ({
    name: `Spirit of ${type}`,
    sort: "spirit type",
    also: [type, `${type} spirit`],
    lines: [
      `This type of spirit has the powers ${listOf(sr5Powers({ details: {} }, type))}.`,
      `For every 3 full points of Force it also has one of ${listOf(OPTIONAL_POWERS[type], "or")}.`,
    ],
  })),
};

export function ownTypeTopic(own: OwnType): Topic {
  return {
    name: capitalize(own.name),
    sort: "spirit type",
    also: [`${own.name} spirit`, `spirit of ${own.name}`],
    lines: [
      `This is one of the table's own types. It is like ${withArticle(own.base)} spirit.`,
      ...differences(own),
    ],
  };
}

export function rowTopics(family: ShadowrunFamily): Topic[] {
  const topic = (sort: string, name: string, summary: string, also?: string[]): Topic => ({
    name: capitalize(name),
    sort,
    also,
    lines: [summary],
  });
  return [
    ...TYPES[family],
    ...powerTopics(family),
    ...spellRows(family).map((row) => spellTopic(row, family)),
    ...POWER_ROWS[family].map((row) => topic(row.sort, row.name, row.summary, row.also)),
    ...CONDITIONS.map((row) => topic("condition", row.name, row.summary, row.also)),
    ...Object.entries(ROUNDS[family]).map(([name, { label, summary }]) =>
      topic("ammunition", `${label} rounds`, summary, [name, `${name} ammo`]),
    ),
    ...Object.values(SIGHTS[family]).map((row) => topic("accessory", row.label, row.summary)),
  ];
}

export const TOTEM_TOPICS: Topic[] = TOTEMS.map((totem) => ({
  name: totem.name,
  sort: "totem",
  lines: [totemSummary(totem)],
}));
