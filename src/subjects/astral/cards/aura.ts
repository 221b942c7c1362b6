import { bold } from "../../../cards/markup";
import { TRACKS } from "../../../rules/harm/wounds";
import { capitalize, count, figure, listOf, withArticle } from "../../../text/words";
import type { Aura, Insight, Working, Yardstick } from "../rules/aura";

/** Puts an aura into words, as far as the insights go and no further. */

export interface Lens {
  insights: Set<Insight>;
  own: Yardstick;
  /** Gathers what was earned, and what no sheet gives. */
  missing: string[];
}

/** Such as "Force 4" or "Force higher than your Magic". It is empty if nothing was earned or is known. */
export function measure(
  { insights, own, missing }: Lens,
  name: "Essence" | "Magic" | "Force",
  value: number | undefined,
): string {
  if (!insights.has("comparisons")) return "";
  if (value !== undefined && insights.has("numbers")) return bold(`${name} ${figure(value)}`);
  const yours = name === "Essence" ? own.essence : own.magic;
  if (value === undefined || yours === undefined) {
    missing.push(insights.has("numbers") ? `their ${name}` : `how their ${name} compares`);
    return "";
  }
  const relation = value > yours ? "higher than" : value < yours ? "lower than" : "equal to";
  return bold(`${name} ${relation} ${name === "Force" ? "your Magic" : "yours"}`);
}

function natureText({ insights }: Lens, { nature, sort }: Aura): string {
  if (nature === "mundane") return bold("mundane");
  const known = insights.has("sorts") && sort;
  if (nature === "spirit") return bold(withArticle(known || "spirit"));
  return `${bold("Awakened")}${known ? `, ${withArticle(known)}` : ""}`;
}

function woundsText({ insights }: Lens, { wounds }: Aura): string | false {
  const hurt = TRACKS.filter((track) => wounds[track] > 0);
  if (hurt.length === 0 || !insights.has("kind of wounds")) return false;
  const named = hurt.map((track) =>
    insights.has("boxes")
      ? `${count(wounds[track], "box", "boxes")} of ${capitalize(track)}`
      : capitalize(track),
  );
  return `The damage is ${listOf(named)}.`;
}

function workingText(lens: Lens, { kind, sort, force }: Working, name: string): string {
  const what = withArticle(sort);
  const strength = measure(lens, "Force", force);
  const sentence = {
    focus: `${capitalize(what)} is active`,
    "spell on them": `${capitalize(what)} lies on ${name}`,
    "spell that they sustain": `${name} sustains ${what}`,
  }[kind];
  return `${sentence}${strength && `, of ${strength}`}.`;
}

/** More would not fit a card. */
const MOST_WORKINGS = 10;

export function auraLines(lens: Lens, name: string, aura: Aura): (string | false)[] {
  if (aura.isDead) return [`${name} is dead, and has no living aura.`];
  const numbers = (
    aura.nature === "spirit"
      ? [measure(lens, "Force", aura.force)]
      : [
          measure(lens, "Essence", aura.essence),
          aura.nature === "awakened" ? measure(lens, "Magic", aura.magic) : "",
        ]
  ).filter(Boolean);
  const seesImplants = lens.insights.has("implants") && aura.nature !== "spirit";
  if (seesImplants && aura.hasImplants === undefined)
    lens.missing.push("whether they have implants");
  // Foci and spells are told apart from the aura itself only with the class of magic.
  const workings = lens.insights.has("sorts") ? aura.workings : [];
  const more = workings.length - MOST_WORKINGS;
  return [
    `${name} is ${natureText(lens, aura)}, and is ${bold(aura.health)}.`,
    woundsText(lens, aura),
    Boolean(aura.isProjecting) && "This is an astral form, away from its body.",
    Boolean(aura.isInVessel) && "It lies in a vessel, as a second aura in a body not its own.",
    seesImplants &&
      aura.hasImplants !== undefined &&
      (aura.hasImplants ? "Implants have left gaps in the aura." : "The aura shows no implants."),
    numbers.length > 0 && `The aura shows ${listOf(numbers)}.`,
    ...workings.slice(0, MOST_WORKINGS).map((working) => workingText(lens, working, name)),
    more > 0 && `The aura holds ${count(more, "more focus or spell", "more foci and spells")}.`,
  ];
}
