import { gmsText, settingsCard } from "../../src/cards/campaign/settings";
import { changeSettings, nameGm } from "../../src/game/campaign/settings";
import { requireGm } from "../../src/game/rights";
import { HALVINGS, parseHalvings } from "../../src/rules/house-rules";
import { refuse } from "../../src/rules/refusal";
import { command } from "../../src/table/define/command";
import {
  flag,
  mention,
  optional,
  parsed,
  shortText,
  suggesting,
  yesOrNo,
} from "../../src/table/define/option";
import { parseTimeOfDay } from "../../src/text/time";
import { editionOption } from "../edition-option";

const timeOfDay = (description: string) => optional(parsed(shortText(description), parseTimeOfDay));
const houseRule = (description: string) => optional(yesOrNo(description));

export const settings = command({
  name: "settings",
  description: "Show the campaign's settings and house rules, or as the GM change them",
  options: {
    name: optional(shortText("What the campaign is called")),
    edition: optional(editionOption("The rules that new sheets use")),
    sunrise: timeOfDay("When the sun rises, such as 06:00"),
    sunset: timeOfDay("When the sun sets, such as 18:00"),
    drainWounds: houseRule("Wounds hinder the Drain of Parasites, Advisors and Ghosts"),
    extendedDrop: houseRule("An SR5 extended test loses a die with each roll"),
    freedomDice: houseRule("A spirit rolls Force dice, not Edge, to go free"),
    advisorVariation: houseRule("An Advisor's search time varies by up to 25%"),
    magicLoss: houseRule("Magic Loss is the rulebook's 2d6 test"),
    shockwaveHalving: optional(
      parsed(
        suggesting(
          shortText("Halvings to lift: power, radius, base-points, bonus-points, all or none"),
          () => ["none", "all", ...HALVINGS],
        ),
        parseHalvings,
      ),
    ),
  },
  run({ game, given }, { name, edition, sunrise, sunset, ...rules }) {
    if (Object.keys(given).length === 0)
      return settingsCard(game.campaign, `The campaign here is ${game.campaign.name}`);
    requireGm(game, "change the campaign's settings");
    changeSettings(game, { name, edition, sunrise, sunset }, rules);
    return settingsCard(game.campaign, `${game.campaign.name} has new settings`);
  },
});

export const gm = command({
  name: "gm",
  description: "Show who the GMs are, or name a member or a role as one",
  options: {
    member: optional(mention("user", "A member to name as a GM")),
    role: optional(mention("role", "A role whose members are all GMs")),
    remove: flag("Take them off the list instead"),
  },
  run({ game, caller }, { member, role, remove }) {
    const { name } = game.campaign;
    if (!member && !role) {
      if (remove) refuse("Say whom to remove, with member: or role:.");
      return { title: `Who runs ${name}`, tone: "plain", lines: [`GM: ${gmsText(game.campaign)}`] };
    }
    if (!game.member.isGm && !caller.member.managesServer)
      refuse("Only the GM, or someone with Manage Server, can name the GMs.");
    if (member) nameGm(game, "members", member, !remove);
    if (role) nameGm(game, "roles", role, !remove);
    return {
      title: `${name} ${remove ? "loses" : "gains"} a GM`,
      tone: "plain",
      lines: [`GM: ${gmsText(game.campaign)}`],
      notes: [
        role &&
          !remove &&
          caller.canNotify?.(role) === false &&
          "I cannot notify that role when something waits on the GM. In its settings, allow anyone to @mention it, or name its members one by one.",
        "Once GMs are named, Manage Server can only change who they are, and sees no secrets.",
      ],
    };
  },
});
