import { editionRules } from "../../src/editions";
import type { Game } from "../../src/game/game";
import { startCombat } from "../../src/subjects/combat/actions/combat";
import { trackerCard } from "../../src/subjects/combat/actions/view";
import type { Combatant } from "../../src/subjects/combat/state";
import { command } from "../../src/table/define/command";
import { optional } from "../../src/table/define/option";
import { several } from "./options";

/** The players' characters who were last in this channel. */
function party(game: Game): Combatant[] {
  return game.characters
    .where({ channelId: game.channelId, diedAt: null, hidden: false })
    .filter((one) => one.ownerId !== null && editionRules(one).hasTracks)
    .map((one) => game.involve(one));
}

export const start = command({
  name: "start",
  description: "Roll initiative, and call on whoever is first. Hidden fighters become seen",
  gmOnly: true,
  meetsSeen: true,
  options: {
    who: optional(
      several(
        "Such as: party, Ash, Guards. By default the party: the players' characters here",
        party,
      ),
    ),
  },
  run: ({ game }, { who }) => trackerCard(game, startCombat(game, who ?? party(game))),
});
