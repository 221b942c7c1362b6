import type { Card, Line } from "../../../cards/card";
import { bold, facts, section, small } from "../../../cards/markup";
import { total } from "../../../dice/parts";
import { codeText } from "../../../dice/staging";
import { about, isOnlySeen, isUnseen, nameOf } from "../../../rules/secrets";
import type { Focus } from "../../../rules/sheet/character";
import { capitalize, count, diceCount } from "../../../text/words";
import type { Planner } from "../actions/plan";
import { type Shelter, shelterOf } from "../rules/blast";
import { PRICES, pointsLeft, pointsText, spendingText, type Wave } from "../rules/plan";
import type { WaveTarget } from "../rules/target";

const SHELTERS: Record<Shelter, string> = {
  absent: "already gone",
  outside: "outside the radius",
  "not astral": "not astrally active",
  warded: "safe behind wards",
  immune: "immune to Stun",
};

const PRICE_LIST =
  "One Shock Point buys a die, a metre of radius, a point of Power, a defense die or a spared focus. " +
  `It costs ${PRICES.dispel} to take a die from a spell, ${PRICES.banish} to add 1 to a spirit's banishment TN, ` +
  `and ${PRICES.level} to change the damage level. Points left over are lost.`;

/** Such as "10D Physical · radius 9 m". */
export function waveText({ power, level, plan, radius }: Wave): string {
  if (power < 1) return facts(bold("Suppressed"), "Power 0");
  const code = level
    ? `${codeText({ power, level })} ${capitalize(plan.damage)}`
    : `Power ${power}, no damage`;
  return facts(bold(code), `radius ${radius} m`, plan.projecting && "projecting");
}

export function fociLines({ spared, burnt }: Wave, burning: string): Line[] {
  const texts = (foci: Focus[]) => foci.map(({ name, rating }) => `${name} ${rating}`);
  return [section(burning, texts(burnt)), section("Foci spared", texts(spared))];
}

export function shelterText(wave: Wave, target: WaveTarget): string | null {
  const shelter = shelterOf(wave, target);
  return shelter && SHELTERS[shelter];
}

function targetLine(wave: Wave, target: WaveTarget): string {
  const { kind, rating, metres, wards, defense, dispel, banish } = target;
  const rated = kind === "bystander" ? `Willpower ${rating}` : `Force ${rating} ${kind}`;
  const line = facts(
    `${bold(target.name)} ${metres} m`,
    shelterText(wave, target) ?? bold("inside"),
    rating !== null && (isOnlySeen(target) ? null : rated),
    wards > 0 && `behind wards of ${wards}`,
    defense > 0 && `defense ${diceCount(defense)}`,
    dispel > 0 && `dispel ${diceCount(dispel)}`,
    banish > 0 && `banishment TN +${banish}`,
  );
  return about({ hidden: isUnseen(target) }, line);
}

export function plannerCard({ wave, offers }: Planner): Card {
  const { mage, plan, targets } = wave;
  const left = pointsLeft(wave);
  const occurs = wave.power > 0;
  return {
    title: `${nameOf(mage)}'s Shockwave gathers`,
    tone: "waiting",
    lines: [
      `${bold(count(Math.abs(left), "Shock Point") + (left < 0 ? " over" : " left"))} of ${total(wave.points)}`,
      small(facts(pointsText(wave), spendingText(wave))),
      facts(waveText(wave), occurs && diceCount(plan.dice)),
      ...fociLines(wave, "Foci that will be ruined"),
      ...targets.map((target) => targetLine(wave, target)),
    ],
    notes: [
      occurs && plan.dice === 0 && "With no dice, the wave hurts nobody.",
      occurs &&
        targets.every((target) => isUnseen(target) && !mage.hidden) &&
        "The GM adds the targets: friend and foe alike, in line of sight.",
      PRICE_LIST,
    ],
    offers,
  };
}
