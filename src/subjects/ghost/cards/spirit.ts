import type { Line } from "../../../cards/card";
import { bold, facts, section } from "../../../cards/markup";
import type { Profile, SpiritInfo } from "../../../cards/roster/profile";
import { codeText } from "../../../dice/staging";
import { currentForce, type Spirit } from "../../../rules/magic/spirit";
import { about, nameOf } from "../../../rules/secrets";
import type { Character } from "../../../rules/sheet/character";
import { ratingLabel } from "../../../rules/sheet/ratings";
import { weaponsSlot } from "../../../rules/sheet/weapons";
import { capitalize, count } from "../../../text/words";
import { isOfTheMind, MENTAL, PHYSICAL } from "../rules/ceilings";
import {
  baseForce,
  ceilings,
  corpseArmor,
  type GhostRows,
  ghostRatings,
  quicknessPoints,
} from "../rules/ratings";
import type { Ratings } from "../state";
import { ghostOf } from "../state";

/** Such as "its own corpse". */
export function vesselText(spirit: Spirit, host?: Character): string {
  const { vessel } = ghostOf(spirit);
  if (!vessel) return "astral space";
  if (vessel.kind === "self") return host ? nameOf(host) : "its summoner";
  if (vessel.kind === "item") return vessel.name ?? "an item";
  return vessel.other ? `the corpse of ${vessel.other.name}` : "its own corpse";
}

function ratingLine(spirit: Spirit): string {
  const force = baseForce(spirit);
  const sum = spirit.force > force ? ` (Force ${force} +${spirit.force - force})` : "";
  const lost = spirit.forceLost > 0 ? `, less ${spirit.forceLost} for now` : "";
  return bold(`Spirit Rating ${currentForce(spirit)}`) + sum + lost;
}

function ratingTexts(ratings: Ratings, names: string[], unknown: string): string[] {
  return names.map((name) => `${ratingLabel(name)} ${ratings[name] ?? unknown}`);
}

/** The numbers to use right now. */
export function numberLines(ghostRows: GhostRows): Line[] {
  const { spirit, host } = ghostRows;
  const { vessel } = ghostOf(spirit);
  const ratings = ghostRatings(ghostRows);
  const { mind } = ceilings(ghostRows);
  const skills = Object.keys(ratings).filter((name) => isOfTheMind(name) && !MENTAL.includes(name));
  const points = quicknessPoints(spirit);
  const physical = facts(...ratingTexts(ratings, PHYSICAL, "unknown"));
  const armor = vessel?.kind === "body" && corpseArmor(vessel);
  return [
    facts(
      ratingLine(spirit),
      points > 0 && `${count(points, "point")} in Quickness`,
      ratings.essence !== undefined && `Essence ${ratings.essence}`,
    ),
    `${bold("Mind")} ${facts(
      ...ratingTexts(ratings, [...MENTAL, ...skills], `up to ${mind}`),
      `any other skill up to ${mind}`,
    )}`,
    host && about(host, `${bold("Host")} ${physical}`),
    armor &&
      `${bold("Corpse")} ${physical} · Armor ${armor.armor} (${armor.againstFirearms} against firearms)`,
  ];
}

export function owedLine({ spirit, host }: GhostRows): Line {
  const { vessel } = ghostOf(spirit);
  if (vessel?.kind !== "self" || !vessel.owed || !host) return null;
  const { code, held } = vessel.owed;
  const drain = `Drain ${codeText({ ...code, power: Math.max(2, code.power) })}`;
  const dice = held > 0 ? `, with ${count(held, "held die", "held dice")}` : "";
  return about(
    host,
    `${bold(drain)} ${capitalize(code.track)} waits until it has left ${nameOf(host)}${dice}.`,
  );
}

export function lodgeLine(spirit: Spirit): Line {
  const { lodge } = ghostOf(spirit);
  const price = lodge < baseForce(spirit) ? `costs it ${lodge} Force` : "would dissipate it";
  return lodge > 0 && `Leaving its lodge or circle ${price}.`;
}

export function ghostProfile(info: SpiritInfo): Profile {
  const { spirit, host } = info;

  const { vessel, insanity } = ghostOf(spirit);
  return {
    facts: [
      `in ${vesselText(spirit, host)}`,
      vessel?.kind === "self" && vessel.yielded && "has the use of the body",
      insanity ? `${insanity} insanity` : "sane",
    ],
    lines: [
      ...numberLines(info),
      vessel?.kind === "body" &&
        "Each point of Armor is an automatic success against damage. A corpse's cyberware seldom works.",
      section(
        "Weapons",
        weaponsSlot.of(spirit).map(({ name }) => name),
      ),
      lodgeLine(spirit),
      owedLine(info),
    ],
  };
}
