import type { Shortcut } from "../../src/cards/card";
import { beingOf } from "../../src/game/beings/being";
import type { Game } from "../../src/game/game";
import { startCombat } from "../../src/subjects/combat/actions/combat";
import { canFight, party } from "../../src/subjects/combat/actions/party";
import type { Tracker } from "../../src/subjects/combat/actions/turns";
import { trackerCard } from "../../src/subjects/combat/actions/view";
import { command } from "../../src/table/define/command";
import { optional } from "../../src/table/define/option";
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
  },
  run({ game }, { who }) {
    const tracker = startCombat(game, who ?? party(game, canFight).map((one) => game.involve(one)));
    const card = trackerCard(game, tracker);
    return { ...card, shortcuts: [...(card.shortcuts ?? []), ...otherSide(game, tracker)] };
  },
});
