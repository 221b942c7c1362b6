import { isBound } from "../../editions/sr5/rules/spirit";
import type { ShadowrunFamily } from "../../rules/edition";
import { typeTopics } from "../../rules/magic/own-types";
import type { SpellCategory } from "../../rules/magic/spells";
import { SPELL_CATEGORIES } from "../../rules/magic/spells";
import type { Spirit } from "../../rules/magic/spirit";
import { isFreeSpirit } from "../../rules/magic/spirit";
import type { Play } from "../../rules/play";
import { spiritFamily } from "../../rules/play";
import { clickable, refuse } from "../../rules/refusal";
import { nameOf } from "../../rules/secrets";
import type { Character } from "../../rules/sheet/character";
import { spiritTypesOf } from "../../rules/sheet/tradition";
import { fold } from "../../text/words";
import type { Service } from "./state";
import { SERVICE_NAMES } from "./state";

interface ServiceDefinition {
  label: string;
  /** Other ways to name it as a task. */
  spelling?: RegExp;
  /** Attacks and powers cost nothing more under it. */
  covers?: boolean;
  /** The spirit takes no other order meanwhile. */
  ties?: boolean;
  /** It ends by a rule of its own, however long that takes. */
  hasTerm?: boolean;
  /** Who can do it in each family. By default, any spirit. */
  needs?: Record<ShadowrunFamily, "any" | "elemental" | "bound" | "none">;
}

const MAGICAL = { needs: { classic: "elemental", sr5: "bound" } } as const;

export const SERVICES: Record<Service, ServiceDefinition> = {
  task: { label: "Task", covers: true },
  fight: { label: "Fight", spelling: /^combat$/, covers: true },
  power: { label: "Power" },
  remote: {
    label: "Remote service",
    spelling: /^remote( service\b|:)/,
    covers: true,
    ties: true,
    needs: { classic: "elemental", sr5: "any" },
  },
  "on call": { label: "On call", needs: { classic: "elemental", sr5: "none" } },
  "aid sorcery": { label: "Aid Sorcery", ...MAGICAL },
  "aid study": { label: "Aid Study", ...MAGICAL },
  "aid alchemy": { label: "Aid Alchemy", needs: { classic: "none", sr5: "bound" } },
  "sustain spell": {
    label: "Sustain Spell",
    spelling: /^(spell sustaining|sustain(ing)?( a| the| my)? spell)$/,
    ties: true,
    hasTerm: true,
    ...MAGICAL,
  },
  "spell binding": { label: "Spell Binding", ties: true, hasTerm: true, ...MAGICAL },
};

/** What each family says of a spirit's service. */
interface ServiceRules {
  /** An elemental waits off both planes between orders, does one at a time, and charges for each day that it is out. */
  lendsElementals: boolean;
  /** Whether the spirit owes nothing more once it has been given this. */
  forfeitsTheRest(spirit: Spirit, service: Service): boolean;
  /** The type of spirit that helps with each category of spell, in their order, if that is known. */
  matchingTypes(master: Character): readonly (string | null)[] | null | undefined;
}

const SERVICE_RULES: Record<ShadowrunFamily, ServiceRules> = {
  classic: {
    lendsElementals: true,
    forfeitsTheRest: (_spirit, service) => service === "remote" || service === "spell binding",
    matchingTypes: () => ["fire", "air", null, "water", "earth"],
  },
  sr5: {
    lendsElementals: false,
    forfeitsTheRest: (spirit, service) => service === "remote" && !isBound(spirit),
    matchingTypes: spiritTypesOf,
  },
};

/** The service that a task names, if it names one. */
export function serviceNamed(task = ""): Service | undefined {
  const text = fold(task).replaceAll("-", " ");
  return SERVICE_NAMES.find((name) => name === text || SERVICES[name].spelling?.test(text));
}

export function isOnLoan(play: Play, spirit: Spirit): boolean {
  return spirit.kind === "elemental" && SERVICE_RULES[spiritFamily(play, spirit)].lendsElementals;
}

export function requireAble(play: Play, spirit: Spirit, service: Service): void {
  const { label } = SERVICES[service];
  const needs = SERVICES[service].needs?.[spiritFamily(play, spirit)];
  if (needs === "none") refuse(`${label} is no service of ${nameOf(spirit)}'s edition.`);
  if (needs === "elemental" && spirit.kind !== "elemental")
    play.forbid(
      "the need for an elemental",
      `${label} takes an elemental, and ${nameOf(spirit)} is not one.`,
    );
  if (needs === "bound" && !isBound(spirit) && !isFreeSpirit(spirit)) {
    play.forbid(
      "the need for a bound spirit",
      `${label} takes a bound spirit, and ${nameOf(spirit)} is not bound. Use ${clickable("/spirit bind")} first.`,
    );
  }
}

export function forfeitsTheRest(play: Play, spirit: Spirit, service: Service): boolean {
  return SERVICE_RULES[spiritFamily(play, spirit)].forfeitsTheRest(spirit, service);
}

/** The categories of spell that a spirit helps with. A free spirit, or one in a tradition whose types are unknown, helps with any. */
export function categoriesOf(play: Play, spirit: Spirit, master: Character): SpellCategory[] {
  if (isFreeSpirit(spirit) && spirit.masterId !== master.id) return [...SPELL_CATEGORIES];
  const types = SERVICE_RULES[spiritFamily(play, spirit)].matchingTypes(master);
  return SPELL_CATEGORIES.filter((_, at) => !types || typeTopics(spirit).includes(types[at] ?? ""));
}
