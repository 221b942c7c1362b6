import { ELSEWHERE } from "../../store/tables/links";
import { venuesTable } from "../../store/tables/venues";
import type { Game } from "../game";
import { campaignAt, type Places, placesOf } from "./places";

/** The places that are linked to the campaign, and the channels that it has been played in and still has. */
export function channelsOf(game: Game, placesAround: (id: string) => Places | null): string[] {
  const playedIn = game
    .rows(venuesTable)
    .where()
    .flatMap(({ channelId }) => channelId ?? [])
    .filter((id) => {
      const places = placesAround(id);
      return !places || campaignAt(game, places)?.id === game.campaign.id;
    });
  return [...placesOf(game, game.campaign).filter((id) => id !== ELSEWHERE), ...playedIn];
}
