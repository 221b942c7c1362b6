import type { Card } from "../../src/cards/card";
import { bold } from "../../src/cards/markup";
import type { Game } from "../../src/game/game";
import type { Spirit } from "../../src/rules/magic/spirit";
import { currentForce, isFreeSpirit } from "../../src/rules/magic/spirit";
import { spiritFamily } from "../../src/rules/play";
import { canSee, nameOf } from "../../src/rules/secrets";
import type { Power } from "../../src/subjects/power/rules/lookup";
import { powersOfUser } from "../../src/subjects/power/rules/lookup";
import { FREE_SPIRIT, KINDS } from "./kinds";
import { powerSummary } from "./rows";
import { articleTopics } from "./topic";

/** Puts the number beside each mention of the spirit's Force. Its Magic is the same number. */
function withForce(summary: string, force: number): string {
  return summary
    .replace(/\(Force\)/g, `${force}`)
    .replace(
      /(twice (?:its|the spirit's) )?(?<!Essence or |point of )\bForce\b/g,
      (words, twice) => `${words} (${twice ? 2 * force : force})`,
    )
    .replace(/\bMagic(?= \+)/g, `Magic (${force})`);
}

function powerLine(power: Power, force: number): string {
  const name = power.detail ? `${power.name} (${power.detail})` : power.name;
  return `${bold(name)}: ${withForce(powerSummary(power), force)}`;
}

/** What a spirit is, and what its powers do at its Force. Of one that is only seen, it tells just the kind. */
export function spiritExplained(game: Game, spirit: Spirit): Pick<Card, "title" | "lines"> {
  const title = `About ${nameOf(spirit)}`;
  const kind = KINDS[spirit.kind];
  if (!canSee(game.member, spirit))
    return { title, lines: [kind.lead, "Only the GM knows this one's Force and powers."] };
  const force = currentForce(spirit);
  const family = spiritFamily(game.play, spirit);
  const article = isFreeSpirit(spirit) ? FREE_SPIRIT : kind;
  return {
    title,
    lines: [
      ...(articleTopics([article], "", family)[0]?.lines ?? [article.lead]),
      `${nameOf(spirit)} has Force ${force}.`,
      ...powersOfUser(game.play, spirit)
        .filter(({ action, summary }) => action || summary)
        .map((power) => powerLine(power, force)),
    ],
  };
}
