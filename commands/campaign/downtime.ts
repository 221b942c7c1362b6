import { code, section } from "../../src/cards/markup";
import { editionRules } from "../../src/editions";
import { restParty } from "../../src/game/roster/downtime";
import { refuse } from "../../src/rules/refusal";
import { nameOf } from "../../src/rules/secrets";
import { command } from "../../src/table/define/command";

export const downtime = command({
  name: "downtime",
  description:
    "Between runs: heal all players' characters and spirits, and refill Karma Pool and Edge",
  gmOnly: true,
  options: {},
  run({ game }) {
    const party = restParty(game);
    if (party.length === 0) refuse("No player has a living character here.");
    const known = party.filter(({ id }) => !game.sight.isConfined("characterId", id));
    const named = (hasTracks: boolean) =>
      known.filter((one) => editionRules(one).hasTracks === hasTracks).map(nameOf);
    return {
      title: "The party is rested",
      tone: "good",
      lines: [
        section("Unhurt, with Karma Pool or Edge refilled", named(true)),
        section("Rid of their complications", named(false)),
      ],
      notes: [`No time has passed. To let it pass, use ${code("/clock advance")}.`],
    };
  },
});
