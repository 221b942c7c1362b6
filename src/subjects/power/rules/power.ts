import type { WoundLevel } from "../../../dice/staging";
import type { Stretch } from "../../../editions/sr5/rules/extended";
import type { Blow } from "../../../rules/harm/blow";
import { ELEMENTS } from "../../../rules/magic/domains";
import type { Change } from "../../../rules/magic/effects";
import type { Modifier, Selector } from "../../../rules/rolls/modifiers";
import { count } from "../../../text/words";
import type { PowerHold } from "../state";

/** What the damage of a power goes by. */
export interface PowerContext {
  force: number;
  /** A free spirit's metamagics go by it. */
  edge: number;
  /** The spirit's type, or for a nature spirit of the Waters, water. */
  element: string | null;
  hasAura: boolean;
  /** How many times it has hurt this victim before. */
  rounds: number;
}

/** `resistedBy` takes the place of Body: the best of those ratings in SR1 and SR3, and their sum in SR5. */
export type PowerBlow = Omit<Blow, "family"> & { resistedBy?: string[] };

/** A test that a power's victim may make on their own action. */
export interface Struggle {
  label: string;
  rolls: string[];
  /** Its TN, or its threshold. */
  needs?(hold: PowerHold["data"]): number;
  /** The spirit's ratings, if it is opposed. */
  against?: string[];
  /** Whether winning ends the power. */
  frees: boolean;
}

/** One power in one edition. With no test, it simply works. */
export interface PowerDefinition {
  /** Null for one that is always on. */
  action: "Free" | "Simple" | "Complex" | null;
  /** What it does, in a few words. */
  hint: string;
  /** What it does, in whole sentences, where the hint is too short to play by. */
  summary?: string;
  /** One victim, any number of subjects, or something to find. With none, it needs no target. */
  aim?: "victim" | "subjects" | "quarry";
  /** It works from either plane, and needs nobody to be named. */
  reachesAnywhere?: boolean;
  /** It takes up to Force targets. */
  upToForce?: boolean;
  isMana?: boolean;
  isExclusive?: boolean;
  /** Using it is fighting, even if it strikes nobody. */
  isWarlike?: boolean;
  /** `turns` is one for each net success. */
  lasts?: "sustained" | "turns";
  /** The spirit's ratings, for its test or its attack. */
  rolls?: string[];
  /** As for a blow. */
  resistedBy?: string[];
  /** What an SR1 or SR3 victim's target number has beyond Force. */
  harderBy?: number;
  /** Its SR5 test's limit. */
  limit?: "force" | "mental";
  extended?: { threshold: number; interval: number };
  /** Its victim's Essence, or a spirit's Force, comes off its threshold. It takes a point of this for good. */
  drains?: "essence" | "karma";
  /** It takes over a body or a thing. */
  possesses?: boolean;
  /** The nuyen that each hit brings. */
  earns?: number;
  /** The seconds that must pass before it is used again. */
  rests?: number;
  /** It heals its bearer at the end of each turn. */
  regenerates?: boolean;
  /** With no style, it lands unopposed. With no blow, it is the spirit's own melee attack. One that `repeats` hurts again in each of its phases. */
  strike?: {
    style?: "melee" | "ranged";
    blow?(context: PowerContext): PowerBlow;
    repeats?: boolean;
  };
  changes?(force: number, net: number): Change[];
  struggle?: Struggle;
  /** Using it is something else: a change of form, a casting, spell defense, or an adept's boost. */
  use?: "form" | "spell" | "spell defense" | "boost";
  /** A power that `guards` its target keeps this one off. */
  isAccident?: boolean;
  /** It keeps accidents from its subjects, and each one may cost a service. */
  guards?: "freely" | "for a service";
  /** Its victim loses their next phase. */
  costsPhase?: boolean;
  /** It ends once its subject is noticed. */
  endsIfSpotted?: boolean;
  /** What is left of its blow through a respirator. */
  filtered?(blow: Blow): Blow;
  /** The rest hold for as long as the power is on: always, or while it is sustained. */
  modifiers?(context: PowerContext): Omit<Modifier, "name">[];
  /** What it makes of the spirit's own melee blow. */
  melee?(blow: Blow, context: PowerContext): Blow;
  /** What strikes whoever hits the spirit in melee. */
  aura?(context: PowerContext): PowerBlow;
  /** What works on a victim a turn after the spirit's melee has hit them. */
  venom?(context: PowerContext): number;
  /** What befalls a target, to follow their name. */
  says?(net: number): string;
  /** What the GM needs to tell the rest. It is as secret as the spirit. */
  numbers?(force: number, net: number): string;
}

export const TWICE_FORCE = "twice force";

/** What each family says of spirits' powers. */
export interface PowerRules {
  powers: Record<string, PowerDefinition>;
  /** What its table calls a power that comes by another name. */
  otherNames: ReadonlyMap<string, string>;
  /** A power's test is against a target number, and not only against its victim's dice. */
  hasTargetNumbers: boolean;
  /** A victim resists with the best of the ratings that are named, and not with their sum. */
  resistsWithBest: boolean;
  /** The net successes of a power's first attack count each time that it hurts again. */
  keepsNet: boolean;
  /** The level at which an Innate Spell is cast. */
  innateLevel: WoundLevel | undefined;
  /** An Innate Spell may be any that its summoner knows. */
  knowsMastersSpells: boolean;
}

export const IN_MELEE: Selector = { about: "melee attacks" };

export function elementOfBlow({ element }: PowerContext): Blow["element"] {
  return [...ELEMENTS, "electric" as const, "acid" as const].find((one) => one === element);
}

export const flees = (net: number) => `flees for ${count(net, "turn")}`;

export function timeTaken({ extended }: PowerDefinition, { progress }: Stretch): number {
  return progress.rolls * (extended?.interval ?? 0);
}
