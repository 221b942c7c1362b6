import type { Card } from "../src/cards/card";
import { entryButtonId } from "../src/cards/message/ids";
import { veiled } from "../src/cards/roster/seen";
import type { Game } from "../src/game/game";
import type { Roller } from "../src/rules/play";
import { gmOnly, nameOf } from "../src/rules/secrets";
import { newOffers } from "../src/table/define/offer";
import { flag, orElse, type Values, yesOrNo } from "../src/table/define/option";

/** The options of a roll that not everyone may see. */
export const secrecyOptions = {
  secret: flag("Show the roll only to you and the GM"),
  blind: flag("Show the roll only to the GM, and not even to you"),
};

/** For the commands that bring someone out of hiding. */
export const withStats = orElse(
  true,
  yesOrNo("False: players can name and face it, but its ratings and dice stay secret"),
);

/** Makes a roll as secret as it was asked to be, with a button that reveals it later. */
export function inSecret(
  game: Game,
  roller: Roller,
  { secret, blind }: Values<typeof secrecyOptions>,
  roll: () => Card,
): Card {
  game.concealIf(secret || blind);
  game.blind = blind && !game.member.isGm;
  const card = roll();
  if (!game.secret) return card;
  const reveal = { id: entryButtonId("reveal", game.entryId), label: "Reveal", gmOnly: game.blind };
  return { ...(game.blind ? blinded(game, roller, card) : card), controls: [reveal] };
}

/** Even the card's colour, or an offer to take damage, would tell how the roll went. */
function blinded(game: Game, roller: Roller, { title, lines = [], notes = [] }: Card): Card {
  for (const { id } of newOffers(game)) game.offers.update(id, { hidden: true, waitsOnId: null });

  return {
    title: gmOnly(title, `${nameOf(roller)} rolls blind`),
    tone: "plain",
    lines: [gmOnly("", "Only the GM sees how it went."), ...lines.map(veiled)],
    notes: notes.map((note) => note && gmOnly(note)),
  };
}
