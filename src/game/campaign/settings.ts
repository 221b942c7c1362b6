import type { HouseRules } from "../../rules/house-rules";
import { LIMITS, refuseAbove } from "../../rules/limits";
import type { Campaign } from "../../rules/records/campaign";
import { refuse } from "../../rules/refusal";
import { campaignsOf } from "../../store/tables/campaigns";
import { fold } from "../../text/words";
import type { Game } from "../game";

type CampaignSettings = Partial<Pick<Campaign, "name" | "edition" | "sunrise" | "sunset">>;

export function changeSettings(
  game: Game,
  settings: CampaignSettings,
  rules: Partial<HouseRules>,
): void {
  const { campaign } = game;
  const { name, sunrise = campaign.sunrise, sunset = campaign.sunset } = settings;
  if (sunrise === sunset) refuse("Sunrise and sunset cannot be at the same time.");
  if (name && fold(name) !== fold(campaign.name)) requireFreeCampaignName(game, name);
  const given = Object.entries(rules).filter(([, value]) => value !== undefined);
  game.changeCampaign({
    ...settings,
    houseRules: { ...campaign.houseRules, ...Object.fromEntries(given) },
  });
}

export function requireFreeCampaignName({ store, guildId }: Game, name: string): void {
  const others = campaignsOf(store, guildId).where();
  if (others.some((other) => fold(other.name) === fold(name)))
    refuse(`This server has a campaign called “${name}” already. Choose another name.`);
}

/** Adds a member or a role to the GMs, or takes one off. */
export function nameGm(game: Game, list: "members" | "roles", id: string, isGm: boolean): void {
  const { gms } = game.campaign;
  const others = gms[list].filter((other) => other !== id);
  if (!isGm && others.length === gms[list].length)
    refuse(`That ${list === "members" ? "member" : "role"} is not named as a GM here.`);
  if (isGm) refuseAbove(LIMITS.gms, others.length + 1, `The number of GM ${list}`);
  game.changeCampaign({ gms: { ...gms, [list]: isGm ? [...others, id] : others } });
}
