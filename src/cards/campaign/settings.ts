import { EDITION_NAMES } from "../../rules/edition";
import type { Campaign } from "../../rules/records/campaign";
import { durationText, timeOfDayText } from "../../text/time";
import { listOf } from "../../text/words";
import type { Card } from "../card";
import { bold, code, facts, member, role } from "../markup";

export function gmsText({ gms }: Campaign): string {
  const named = [...gms.members.map(member), ...gms.roles.map(role)];
  return named.length > 0 ? listOf(named) : "whoever has Manage Server";
}

export function settingsLines(campaign: Campaign): string[] {
  const { shockwaveHalving: lifted, ...rules } = campaign.houseRules;
  const rule = (name: string, on: boolean) => `${code(name)} ${on ? bold("on") : "off"}`;
  return [
    facts(
      EDITION_NAMES[campaign.edition],
      `Sunrise ${timeOfDayText(campaign.sunrise)}`,
      `sunset ${timeOfDayText(campaign.sunset)}`,
    ),
    `GM: ${gmsText(campaign)}`,
    facts(
      campaign.pace === "post" ? "Played by post" : "Played live",
      campaign.deadline === null ? "no deadline" : `deadline ${durationText(campaign.deadline)}`,
    ),
    bold("House rules"),
    rule("drain-wounds", rules.drainWounds),
    rule("extended-drop", rules.extendedDrop),
    rule("freedom-dice", rules.freedomDice),
    rule("advisor-variation", rules.advisorVariation),
    rule("magic-loss", rules.magicLoss),
    `${code("shockwave-halving")} ${lifted.length > 0 ? bold(`lifts ${listOf(lifted)}`) : "lifts none"}`,
  ];
}

export function settingsCard(campaign: Campaign, title: string): Card {
  return { title, tone: "plain", lines: settingsLines(campaign) };
}
