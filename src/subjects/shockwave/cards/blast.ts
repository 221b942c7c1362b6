import type { Card, DiceLine, Line } from "../../../cards/card";
import { bold, facts, small } from "../../../cards/markup";
import { outwardly, woundWord } from "../../../cards/roster/seen";
import { injuryText, trackText } from "../../../cards/roster/wounds";
import { type ClassicRoll, withEarlier } from "../../../dice/roll";
import { LEVEL_BOXES } from "../../../dice/staging";
import { botchText, tellClassic } from "../../../editions/classic/telling";
import { about, gmOnly, isUnseen, nameOf } from "../../../rules/secrets";
import { durationText } from "../../../text/time";
import { capitalize, count, diceCount } from "../../../text/words";
import type { WaveRelease } from "../actions/release";
import type { Strike } from "../rules/blast";
import type { Wave } from "../rules/plan";
import { fociLines, shelterText, waveText } from "./planner";

function effectText({ plan }: Wave, { target, level, effect }: Strike): string {
  if (!level) return "unharmed";
  const damage = `${level} ${capitalize(plan.damage)}`;
  switch (effect.kind) {
    case "wounded":
      return facts(
        damage,
        effect.injury ? injuryText(effect.injury) : count(LEVEL_BOXES[level], "box", "boxes"),
      );
    case "spirit hurt":
      return facts(damage, trackText(plan.damage, effect.wounds, effect.sizes));
    case "disrupted":
      return facts(level, `${bold("disrupted")} for ${count(effect.days, "day")}`);
    case "banished":
      return facts(level, bold("banished"));
    case "weakened":
      return facts(level, `Force ${effect.force} for a turn`);
    default:
      return facts(
        level,
        bold(target.kind === "spell" && level !== "Deadly" ? "ends" : "destroyed"),
      );
  }
}

/** What the players learn of a target that is only seen. */
function outwardEffect({ effect }: Strike): string {
  if (effect.kind === "spirit hurt") return woundWord(effect.wounds, effect.sizes);
  if (effect.kind !== "wounded") return effect.kind;
  const { injury } = effect;
  return !injury ? "hurt" : injury.died ? "dead" : woundWord(injury.after, injury.sizes);
}

/** Such as "resistance 1 (8 3 1 vs 7)". */
function testText(name: string, roll: ClassicRoll): string {
  const throws = withEarlier(roll).map((one) => tellClassic(one as ClassicRoll).faces || "no dice");
  return `${name} ${roll.successes} (${throws.join(", Karma reroll ")} vs ${roll.target})${botchText(roll)}`;
}

function successLine(roll: ClassicRoll): DiceLine {
  const dice = `${bold("Success test:")} ${tellClassic(roll).faces}${botchText(roll)}`;
  const setup = small(`${diceCount(roll.dice.length)} vs each target's Willpower or Force`);
  return { text: about(roll, `${dice}\n${setup}`), brief: about(roll, dice), rolls: [roll] };
}

function strikeLine(wave: Wave, strike: Strike): DiceLine {
  const { target, defense, resistance, effect } = strike;
  const banishment = "roll" in effect ? effect.roll : null;
  const outcome = `${bold(target.name)}: ${effectText(wave, strike)}`;
  const tests = [
    `Wave ${strike.successes} (vs ${strike.tn})`,
    defense && testText("defense", defense),
    testText("resistance", resistance),
    banishment && testText("banishment test", banishment),
  ];
  const outward = `${bold(target.name)}: ${outwardEffect(strike)}`;
  return {
    text: outwardly(target, `${outcome}\n${small(facts(...tests))}`, outward),
    brief: outwardly(target, outcome, outward),
    rolls: [defense, resistance, banishment].flatMap((roll) => (roll ? withEarlier(roll) : [])),
  };
}

function targetLines({ wave, strikes }: WaveRelease): Line[] {
  return wave.targets.map((target) => {
    const strike = strikes.find((one) => one.target === target);
    if (strike) return strikeLine(wave, strike);
    return about(
      { hidden: isUnseen(target) },
      `${bold(target.name)}: ${shelterText(wave, target) ?? "unharmed"}`,
    );
  });
}

function backgroundLine({ background }: WaveRelease, now: number): Line {
  if (!background) return null;
  const { site, count: level, rise, steps } = background;
  const fading = steps[0] && `starts to fade in ${durationText(steps[0].at - now)}`;
  return about(
    background,
    facts(bold(site.name), `Background count ${level} (up ${rise})`, fading),
  );
}

export function blastCard(released: WaveRelease, now: number): Card {
  const { wave, roll } = released;
  const { mage } = wave;
  const foci = fociLines(wave, "Foci ruined").map(
    (line) => typeof line === "string" && about(mage, line),
  );
  if (wave.power < 1) {
    return {
      title: `${nameOf(mage)} suppresses the Shockwave`,
      tone: "plain",
      lines: ["Its Power is below 1, so nobody is touched.", ...foci],
    };
  }
  const title = `${mage.name}'s Shockwave tears through astral space`;
  return {
    title: isUnseen(mage) ? gmOnly(title, "A Shockwave tears through astral space") : title,
    tone: "grim",
    lines: [
      waveText(wave),
      roll ? successLine(roll) : "No dice were bought, so nobody is hurt.",
      ...targetLines(released),
      ...foci,
      backgroundLine(released, now),
    ],
  };
}
