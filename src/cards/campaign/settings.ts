import { EDITION_NAMES, type Family, familyOf } from "../../rules/edition";
import { DEFAULT_HOUSE_RULES, type HouseRules } from "../../rules/house-rules";
import type { Campaign } from "../../rules/records/campaign";
import { durationText, timeOfDayText } from "../../text/time";
import { listOf, optionName } from "../../text/words";
import type { Card } from "../card";
import { bold, code, facts, member, role } from "../markup";

export function gmsText({ gms }: Campaign): string {
  const named = [...gms.members.map(member), ...gms.roles.map(role)];
  return named.length > 0 ? listOf(named) : "whoever has Manage Server";
}

type Switch = Exclude<keyof HouseRules, "shockwaveHalving">;

/** The house rules that are on or off, each with the editions that use it and what it means either way. */
const SWITCHES: Record<Switch, { family: Family; on: string; off: string }> = {
  drainWounds: {
    family: "classic",
    on: "Wounds hinder the Drain of Parasites, Advisors and Ghosts",
    off: "Wounds do not hinder the Drain of Parasites, Advisors and Ghosts",
  },
  extendedDrop: {
    family: "sr5",
    on: "An extended test loses a die with each roll",
    off: "An extended test keeps all of its dice",
  },
  freedomDice: {
    family: "sr5",
    on: "A spirit rolls its Force to go free",
    off: "A spirit rolls its Edge to go free",
  },
  advisorVariation: {
    family: "classic",
    on: "An Advisor's search time varies by up to 25%",
    off: "An Advisor's search time does not vary",
  },
  magicLoss: {
    family: "classic",
    on: "Magic Loss is the rulebook's 2d6 test",
    off: "Magic Loss is a test of Magic dice",
  },
};

const SHOCKWAVE_FAMILY: Family = "classic";

/** A rule of another edition shows only once it has been changed, since a sheet of that edition may be in play. */
function houseRuleLines({ edition, houseRules }: Campaign): string[] {
  const family = familyOf(edition);
  const switches = (Object.keys(SWITCHES) as Switch[])
    .filter(
      (key) => SWITCHES[key].family === family || houseRules[key] !== DEFAULT_HOUSE_RULES[key],
    )
    .map((key) => {
      const state = houseRules[key] ? "on" : "off";
      return `${SWITCHES[key][state]} (${code(optionName(key))} ${state})`;
    });
  const whole = houseRules.shockwaveHalving.map((halving) => halving.replace("-", " "));
  if (whole.length > 0) return [...switches, `Shockwave: no halving of its ${listOf(whole, "or")}`];
  return family === SHOCKWAVE_FAMILY ? [...switches, "Shockwave: standard rules"] : switches;
}

export function settingsLines(campaign: Campaign): string[] {
  const houseRules = houseRuleLines(campaign);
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
    ...(houseRules.length > 0 ? [bold("House rules"), ...houseRules] : []),
  ];
}

export function settingsCard(campaign: Campaign, title: string): Card {
  return { title, tone: "plain", lines: settingsLines(campaign) };
}
