import type { Card, Line } from "../../../cards/card";
import { dispensable, rollLine } from "../../../cards/dice/roll";
import { bold, facts, underlined } from "../../../cards/markup";
import { expiryText } from "../../../cards/roster/profile";
import { drainLines } from "../../../cards/roster/wounds";
import { currentForce, type Spirit } from "../../../rules/magic/spirit";
import { about, gmOnly, nameOf } from "../../../rules/secrets";
import { capitalize, count, listOf } from "../../../text/words";
import { roundHeadline, roundLines } from "../../banishing/cards/contest";
import type { Bout, FightEnding, FightProgress } from "../actions/fight";

export function namesOf(spirits: Spirit[]): string {
  return spirits.length > 3 ? count(spirits.length, "Parasite") : listOf(spirits.map(nameOf));
}

function boutLines(bout: Bout, previous: Bout | undefined): Line[] {
  const { spirit, host, rolls, turn } = bout;
  if (!rolls)
    return [`${capitalize(host)} cannot resist: ${bold(`${nameOf(spirit)} takes control`)}.`];
  return [
    turn !== previous?.turn && underlined(`Turn ${turn}`),
    dispensable(rollLine(rolls[0], nameOf(spirit), previous?.rolls?.[0])),
    dispensable(rollLine(rolls[1], capitalize(host), previous?.rolls?.[1])),
    outcomeLine(bout),
  ];
}

function outcomeLine({ spirit, host, defender, forceLost, charismaLost, winner }: Bout): string {
  const { attribute, charisma } = defender;
  if (charismaLost > 0) {
    const fall = `${capitalize(host)}'s ${attribute} ${charisma} → ${charisma - charismaLost}`;
    const told = defender.roller.hidden ? gmOnly(fall, `${capitalize(host)} loses ground`) : fall;
    return facts(told, winner && bold("possessed"));
  }
  if (forceLost === 0) return `${nameOf(spirit)} and ${host} tie.`;
  const force = currentForce(spirit);
  return `${nameOf(spirit)} ${facts(`loses ground${about(spirit, `: Force ${force} → ${force - forceLost}`)}`, winner && bold("killed"))}`;
}

export function reckoningLines({ conjurer, drain, freed }: FightEnding): Line[] {
  return [
    freed.length > 0 &&
      `${namesOf(freed)} ${freed.length === 1 ? "goes" : "go"} ${bold("free")}, with no host.`,
    ...(drain ? drainLines(conjurer, drain) : []),
  ];
}

export function foughtLines({ banishing, bouts, fightEnding }: FightProgress): Line[] {
  return [
    ...(banishing ? [underlined("Banishing"), ...roundLines(banishing)] : []),
    ...bouts.flatMap((bout, index) => boutLines(bout, bouts[index - 1])),
    ...(fightEnding ? reckoningLines(fightEnding) : []),
  ];
}

/** How a fight stands, or how it ended. `host` is for a fight with no turn rolled yet. */
export function fightHeadline(
  { banishing, bouts, undecided, fightEnding }: FightProgress,
  host: string,
): Pick<Card, "title" | "tone"> {
  if (banishing?.defeat) return roundHeadline(banishing);
  const body = bouts.at(-1)?.host ?? host;
  if (undecided.length > 0) {
    const verb = bouts.length === 0 ? "is about to attack" : "is trying to possess";
    const title =
      undecided.length === 1
        ? `${namesOf(undecided)} ${verb} ${body}`
        : `${namesOf(undecided)} are trying to possess their hosts`;
    return { title, tone: "waiting" };
  }
  const winners =
    fightEnding?.bound ??
    bouts.filter(({ winner }) => winner === "parasite").map(({ spirit }) => spirit);
  if (winners.length === 0)
    return { title: `${capitalize(body)} fights off the Parasite`, tone: "bad" };
  if (!fightEnding) return { title: `${namesOf(winners)} keeps control of ${body}`, tone: "good" };
  const whose = `${nameOf(fightEnding.conjurer)}'s`;
  const title =
    winners.length === 1
      ? `${whose} Parasite takes ${body}`
      : `${whose} ${winners.length} Parasites take their hosts`;
  return { title, tone: fightEnding.drain?.knockedOut ? "grim" : "good" };
}

export function termLine(spirit: Spirit | undefined): Line {
  if (!spirit) return null;
  return about(spirit, facts(`Force ${spirit.force}`, expiryText(spirit)));
}

export function fightCard(fought: FightProgress, host: string): Card {
  return {
    ...fightHeadline(fought, host),
    lines: [termLine(fought.fightEnding?.bound[0]), ...foughtLines(fought)],
    offers: [fought.offer],
  };
}
