import type { Card } from "../../cards/card";
import type { Control } from "../../cards/message/controls";
import { fitsMessage } from "../../cards/message/controls";
import { shortcutId } from "../../cards/message/ids";
import type { Game } from "../../game/game";
import { rosterLabel } from "../../game/roster/lookup";
import type { Spirit } from "../../rules/magic/spirit";
import { isCharacter } from "../../rules/play";
import { isUnseen } from "../../rules/secrets";
import type { Character } from "../../rules/sheet/character";
import type { Rows } from "../../store/db/rows";
import type { Context } from "../define/command";
import { offerControls } from "../define/offer";

/** `Show the players`, on a GM's private card about someone whom they have not seen. */

const LABEL = "Show the players";
const MOST_BUTTONS = 3;

/** A summoning is about what came, and any other card about all whom it named. */
function unseenIn(game: Game): (Character | Spirit)[] {
  const found = <Row extends Character | Spirit>(rows: Rows<Row>, ids: Set<number>) =>
    [...ids].flatMap((id) => rows.find(id) ?? []).filter(isUnseen);
  const arrivals = found(game.spirits, game.pins.newSpirits);
  if (arrivals.length > 0) return arrivals;
  return [
    ...found(game.spirits, game.involved.spiritId),
    ...found(game.characters, game.involved.characterId),
  ];
}

function showButton(game: Game, who: Character | Spirit, label: string): Control[] {
  const name = rosterLabel(game, who);
  const options = { [isCharacter(who) ? "name" : "spirit"]: name, stats: false };
  // Storing a button that its id cannot hold would shift the ids of the players' own.
  const id = shortcutId({ label, command: `${who.tag} reveal`, options }, game.campaign.id);
  return id ? [{ id, label, gmOnly: true }] : [];
}

export function withShowButtons({ game, catalogue }: Context, card: Card): Card {
  const unseen = unseenIn(game).slice(0, MOST_BUTTONS);
  if (unseen.length === 0) return card;
  const buttons = unseen.flatMap((who) =>
    showButton(game, who, unseen.length > 1 ? `${LABEL}: ${who.name}` : LABEL),
  );
  const controls = [...(card.controls ?? []), ...buttons];
  const others = [
    ...(card.offers ?? [])
      .flatMap((offer) => game.offers.find(offer?.id ?? null) ?? [])
      .flatMap((offer) => offerControls(catalogue.offers, { game, offer })),
    ...(card.shortcuts ?? []).map(({ label }) => ({ id: "", label })),
  ];
  return fitsMessage([...others, ...controls]) ? { ...card, controls } : card;
}
