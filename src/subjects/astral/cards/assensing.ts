import type { Card, Line } from "../../../cards/card";
import { rollLine } from "../../../cards/dice/roll";
import { bold, facts, small } from "../../../cards/markup";
import { veiled } from "../../../cards/roster/seen";
import { successesText } from "../../../editions";
import type { AnyRoll } from "../../../editions/any-test";
import type { ShadowrunFamily } from "../../../rules/edition";
import type { Spirit } from "../../../rules/magic/spirit";
import type { BackgroundReading, Ward } from "../../../rules/records/site";
import { gmOnly, nameOf } from "../../../rules/secrets";
import type { Character } from "../../../rules/sheet/character";
import { figure, listOf } from "../../../text/words";
import type { Aura, Earned, Yardstick } from "../rules/aura";
import { auraLines, type Lens, measure } from "./aura";

export interface AuraSeen {
  who: Character | Spirit;
  truth: Aura;
  /** What it looks like to this viewer. */
  aura: Aura;
  mask?: { roll: AnyRoll | null; isPierced: boolean };
}

export interface WardSeen {
  ward: Ward;
  /** What is left of its Force. */
  force: number;
  isSpell: boolean;
}

/** A tenant `isUnknown` if the card may not name it. */
type Tenant = AuraSeen & { isUnknown: boolean };

export type Sighting =
  | { of: "being"; main: AuraSeen; tenants: Tenant[] }
  | ({ of: "ward" } & WardSeen)
  | { of: "place"; reading: BackgroundReading | undefined; wards: WardSeen[] };

export interface Assensing {
  viewer: Character | Spirit;
  family: ShadowrunFamily;
  rolls: AnyRoll[];
  successes: number;
  earned: Earned;
  own: Yardstick;
  sighting: Sighting;
}

const MOST_WARDS = 15;

function tenantLines(lens: Lens, { who, aura, mask, isUnknown }: Tenant, body: Aura): Line[] {
  if (mask?.isPierced === false) return [];
  const news = bold(
    body.isDead ? "A second aura lies in the corpse." : "A second aura shares this body.",
  );
  if (isUnknown) return [news];
  // The wounds are the body's, and have been told.
  const sort = lens.insights.has("sorts") && aura.sort;
  const force = measure(lens, "Force", aura.force);
  return [`${news} It is ${nameOf(who)}${sort ? ` (${sort})` : ""}${force && `, of ${force}`}.`];
}

function beingLines(lens: Lens, main: AuraSeen, tenants: Tenant[]): Line[] {
  return [
    main.mask?.isPierced && `${bold("The aura is masked,")} and you see through the mask.`,
    ...auraLines(lens, nameOf(main.who), main.aura),
    ...tenants.flatMap((tenant) => tenantLines(lens, tenant, main.aura)),
  ];
}

function wardLine(lens: Lens, { ward, force, isSpell }: WardSeen): string {
  const sort = !lens.insights.has("sorts")
    ? "an astral barrier"
    : isSpell
      ? "a barrier spell"
      : "a ward";
  const strength = measure(lens, "Force", ward.ward.force);
  const state = force === 0 ? "lies open" : force < ward.ward.force ? "is damaged" : "is whole";
  return `${bold(nameOf(ward))} is ${sort}${strength && ` of ${strength}`}, and ${state}.`;
}

function backgroundLine({ insights }: Lens, reading: BackgroundReading | undefined): string {
  if (!reading?.count) return "The astral plane is calm here, with no background count.";
  return reading.hidden && !insights.has("numbers")
    ? `A ${bold("background count")} clouds the astral plane here.`
    : `The astral plane is clouded here, by a ${bold(`background count of ${reading.count}`)}.`;
}

function findings(lens: Lens, sighting: Sighting): Line[] {
  if (sighting.of === "being") return beingLines(lens, sighting.main, sighting.tenants);
  if (sighting.of === "ward") return [wardLine(lens, sighting)];
  const { reading, wards } = sighting;
  return [
    backgroundLine(lens, reading),
    wards.length === 0 && "You make out no wards.",
    ...wards.slice(0, MOST_WARDS).map((ward) => wardLine(lens, ward)),
    wards.length > MOST_WARDS && `There are ${wards.length} wards here in all.`,
  ];
}

/** Every reading of a being has these lines, so that their presence tells the players nothing. */
function gmLines(auras: AuraSeen[]): Line[] {
  return auras
    .flatMap(({ who, truth, mask }): Line[] => [
      small(
        facts(
          `In truth: ${nameOf(who)}`,
          truth.sort ?? truth.nature,
          ...Object.entries(
            truth.force === undefined
              ? { Essence: truth.essence, Magic: truth.magic }
              : { Force: truth.force },
          ).map(([name, value]) => value !== undefined && `${name} ${figure(value)}`),
          mask && (mask.isPierced ? "Masking pierced" : "Masking holds"),
        ),
      ),
      mask?.roll && rollLine(mask.roll),
    ])
    .map(veiled);
}

function subjectOf(sighting: Sighting): string {
  if (sighting.of === "being") return nameOf(sighting.main.who);
  if (sighting.of === "ward") return nameOf(sighting.ward);
  const site = sighting.reading?.site;
  return !site ? "this place" : site.hidden ? gmOnly(site.name, "this place") : site.name;
}

export function assensingCard(assensing: Assensing): Card {
  const { viewer, family, rolls, successes, earned, own, sighting } = assensing;
  const lens: Lens = { insights: earned.insights, own, missing: [] };
  const found = successes > 0 ? findings(lens, sighting) : [];
  const aura = sighting.of === "being" ? sighting.main.aura : undefined;
  const isPerson = aura && !aura.isDead && aura.nature !== "spirit";
  const forGm = [
    ...new Set([...lens.missing, ...(isPerson ? earned.ofPeople : []), ...earned.ofAnything]),
  ];
  const [first] = rolls;
  return {
    title: `${nameOf(viewer)} ${successes > 0 ? "assenses" : "learns nothing of"} ${subjectOf(sighting)}`,
    tone: successes > 0 ? "good" : "bad",
    lines: [
      ...found,
      forGm.length > 0 && `Ask the GM about ${listOf(forGm)}.`,
      ...rolls.map((roll) => rollLine(roll)),
      !first && `${nameOf(viewer)} has no dice left for the test.`,
      rolls.length > 1 && `With Aura Reading, that is ${bold(successesText(family, successes))}.`,
      ...(sighting.of === "being" ? gmLines([sighting.main, ...sighting.tenants]) : []),
    ],
    notes: [
      first?.system === "sr5" &&
        first.glitch &&
        "The glitch is the GM's to play: a misleading detail, or a lie if it is critical.",
      earned.next !== undefined && `It takes ${successesText(family, earned.next)} to see more.`,
    ],
  };
}
