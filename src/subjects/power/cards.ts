import type { Card, Line, Shortcut } from "../../cards/card";
import { namedRollLine } from "../../cards/dice/roll";
import { facts, section } from "../../cards/markup";
import type { Menu } from "../../cards/message/controls";
import { stretchLines } from "../../editions/sr5/cards/roll";
import type { Plane } from "../../rules/magic/planes";
import type { Spirit } from "../../rules/magic/spirit";
import { isFree } from "../../rules/magic/spirit";
import { about, nameOf } from "../../rules/secrets";
import { durationText } from "../../text/time";
import { capitalize, count, listOf } from "../../text/words";
import { harmText, hitLines } from "../combat/cards/attack";
import type { Combatant } from "../combat/state";
import { serviceCostLine } from "../service/cards";
import type { PowerOutcome } from "./actions/attempt";
import type { StruggleResult } from "./actions/holds";
import type { PowerUse } from "./actions/use";
import { aftermathLines } from "./gained-cards";
import type { Power } from "./rules/lookup";
import { rulesOfPower } from "./rules/lookup";
import { optionsLeft, picksDue } from "./rules/optional";
import { timeTaken } from "./rules/power";
import { potencyOf } from "./rules/user";

/** Lists the powers on a spirit's card. What a free spirit has gained is listed apart. */
export function powersText(spirit: Spirit, listed: string[]): string | false {
  const due = picksDue(spirit);
  const shown = listed.filter((name) => name !== "Astral Form" && name !== "Sapience");
  return section(
    isFree(spirit) ? "Inborn powers" : "Powers",
    due > 0 ? [...shown, `${due} to choose`] : shown,
  );
}

/** Lists the powers that have a rule to use them by. */
export function powerEntries(powers: Power[]): Menu["entries"] {
  return powers
    .filter(({ name, action, family }) => action && rulesOfPower(name, family))
    .map(({ name, detail, hint, use }) => {
      const label = use === "boost" && detail ? `${name} (${detail})` : name;
      return { value: label, label, hint };
    })
    .filter(({ value }, at, all) => all.findIndex((other) => other.value === value) === at);
}

/** Picking one uses it. */
export function powersMenu(spirit: Combatant, powers: Power[]): Shortcut[] {
  const entries = powerEntries(powers);
  const options = { spirit: spirit.name };
  return entries.length > 0
    ? [
        {
          label: "Use a power…",
          command: "spirit power",
          options,
          asks: ["power"],
          menu: { entries },
        },
      ]
    : [];
}

export function optionalPowersMenu(spirit: Spirit | undefined): Shortcut[] {
  const most = spirit ? picksDue(spirit) : 0;
  const entries = (spirit ? optionsLeft(spirit) : []).map((name) => ({
    value: name,
    label: name,
    hint: rulesOfPower(name, "sr5")?.hint,
  }));
  if (!spirit || most === 0 || entries.length === 0) return [];
  const label = `Choose ${count(most, "optional power")}…`;
  return [
    {
      label,
      command: "spirit edit",
      options: { spirit: spirit.name },
      asks: ["powers"],
      menu: { entries, most },
    },
  ];
}

function powerOutcomeLines(
  { input }: PowerUse,
  { target, rolls, net, hit, guardian }: PowerOutcome,
): Line[] {
  const name = target ? nameOf(target) : input.thing;
  const { says } = input.power;
  return [
    ...rolls.map(namedRollLine),
    ...(hit ? hitLines(hit) : []),
    guardian && `${nameOf(guardian)}'s Guard keeps ${name} from it.`,
    net > 0 && name && says && `${capitalize(name)} ${says(net)}.`,
  ];
}

/** Several subjects of a power with no test fare alike, and take one line. */
function sharedLine({ input: { power, targets } }: PowerUse): Line[] | undefined {
  if (power.aim !== "subjects" || !power.says || targets.length < 2) return undefined;
  return [`${capitalize(listOf(targets.map(nameOf)))}: each ${power.says(1)}.`];
}

function powerHeadline({
  user: by,
  input: { power, thing },
  outcomes,
}: PowerUse): Pick<Card, "title" | "tone"> {
  const user = nameOf(by);
  const names = outcomes.flatMap(({ target }) => (target ? [nameOf(target)] : []));
  const whom = names.length > 3 ? count(names.length, "target") : listOf(names);
  const works = outcomes.some(({ net }) => net > 0);
  const [{ hit } = { hit: null }] = outcomes;
  const tone = works ? "good" : "bad";
  if (power.aim === "quarry")
    return {
      title: `${user} ${works ? "finds" : "does not find"} ${whom || thing || "what it seeks"}`,
      tone,
    };
  if (works && hit?.harm)
    return {
      title: `${user}'s ${power.name} ${harmText(hit.harm)}`,
      tone: hit.harm.injury.knockedOut ? "grim" : tone,
    };
  if (works) return { title: `${user} uses ${power.name}${whom && ` on ${whom}`}`, tone };
  return { title: `${user}'s ${power.name} fails${whom && ` against ${whom}`}`, tone };
}

export function powerCard(use: PowerUse): Card {
  const {
    user,
    input: { power },
    roll,
    stretch,
    outcomes,
  } = use;
  const net = Math.max(0, ...outcomes.map((outcome) => outcome.net));
  const numbers =
    net > 0 &&
    (power.numbers?.(potencyOf(user), net) ??
      (!power.says && !power.strike && !power.drains && `${power.hint}.`));
  const progress = stretch ? stretchLines(stretch, power.name) : [];
  const [victim] = use.input.targets;
  // An Energy Drain's threshold would give its victim's Essence away.
  if (power.drains && victim && stretch) progress.push(about(victim, String(progress.pop())));
  return {
    ...powerHeadline(use),
    lines: [
      roll && namedRollLine(roll),
      ...progress,
      ...(sharedLine(use) ?? outcomes.flatMap((outcome) => powerOutcomeLines(use, outcome))),
      stretch && `It takes ${durationText(timeTaken(power, stretch))}.`,
      numbers && about(user, numbers),
      ...aftermathLines(use),
      serviceCostLine(use.givenOrder),
    ],
    notes: [
      facts(
        `${power.isExclusive ? "An Exclusive" : "A"} ${power.action} Action`,
        net > 0 && power.lasts === "sustained" && "sustained",
      ),
    ],
    // With several victims, each one's button gets a message that names them.
    offers: [
      ...use.offers.filter((offer) => outcomes.length === 1 || offer?.kind !== "struggle"),
      ...outcomes.flatMap(({ hit }) => hit?.harm?.card?.offers ?? []),
    ],
  };
}

export function formCard(spirit: Combatant, plane: Plane): Card {
  return {
    title: `${nameOf(spirit)} ${plane === "astral" ? "returns to the astral plane" : "materializes"}`,
    tone: "plain",
  };
}

export function struggleCard({ victim, power, frees, rolls, isWon, again }: StruggleResult): Card {
  const [won, lost] = frees
    ? [`is free of ${power}`, `cannot shake off ${power}`]
    : ["makes a decision", "cannot decide"];
  return {
    title: `${nameOf(victim)} ${isWon ? won : lost}`,
    tone: isWon ? "good" : "bad",
    lines: rolls.map(namedRollLine),
    offers: [again],
  };
}
