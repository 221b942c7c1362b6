import type { Shortcut } from "../../src/cards/card";
import { beingOf } from "../../src/game/beings/being";
import type { Game } from "../../src/game/game";
import { isSame } from "../../src/rules/play";
import { refuse } from "../../src/rules/refusal";
import { startCombat } from "../../src/subjects/combat/actions/combat";
import { canFight, party } from "../../src/subjects/combat/actions/party";
import type { Tracker } from "../../src/subjects/combat/actions/turns";
import { trackerCard } from "../../src/subjects/combat/actions/view";
import { surpriseLines } from "../../src/subjects/combat/cards/footing";
import type { Combatant } from "../../src/subjects/combat/state";
import { command } from "../../src/table/define/command";
import { optional } from "../../src/table/define/option";
import { MOST_BUTTONS } from "./footing";
import { several } from "./options";

/** Offers to add the side that is missing. It tells nothing of who could be added. */
function otherSide(game: Game, { order }: Tracker): Shortcut[] {
  const sides = order.map(
    ({ who }) => !who.hidden && Boolean(beingOf(game, who).commander?.ownerId),
  );
  const joining = { command: "combat join", style: "primary" } as const;
  const hasParty = party(game, canFight).length > 0;
  return [
    ...(sides.includes(true) || !hasParty
      ? []
      : [{ ...joining, label: "Add the party", options: { who: "party" } }]),
    ...(sides.includes(false)
      ? []
      : [{ ...joining, label: "Add the opposition…", options: {}, asks: ["who"] }]),
  ];
}

function requireAmbush(game: Game, fighters: Combatant[], ambushers: Combatant[]): void {
  const isAmbusher = (who: Combatant) =>
    ambushers.some((one) => isSame(one, beingOf(game, who).self));
  if (fighters.every(isAmbusher))
    refuse(
      "An ambush needs two sides. Name the ambushers in surprise:, and their victims in who:.",
    );
}

export const start = command({
  name: "start",
  description: "Roll initiative, and call on whoever is first. Hidden fighters become seen",
  gmOnly: true,
  meetsSeen: true,
  options: {
    who: optional(
      several(
        "Such as: party, Ash, Guards. By default the party: one character for each player here",
      ),
    ),
    surprise: optional(
      several("The ambushers, such as Guards or party. Everyone then rolls for surprise"),
    ),
  },
  run({ game }, { who: named, surprise: ambushers }) {
    const who = named ?? party(game, canFight).map((one) => game.involve(one));
    if (ambushers) requireAmbush(game, who, ambushers);
    const { surprise, ...tracker } = startCombat(game, who, ambushers);
    const order = trackerCard(game, tracker);
    const card = { ...order, shortcuts: [...(order.shortcuts ?? []), ...otherSide(game, tracker)] };
    if (!surprise) return card;
    const offers = surprise.caught.flatMap(({ offer }) => offer ?? []);
    return {
      ...card,
      lines: [...surpriseLines(surprise), ...(card.lines ?? [])],
      offers: [...(card.offers ?? []), ...(offers.length <= MOST_BUTTONS ? offers : [])],
    };
  },
});
