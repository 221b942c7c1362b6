import type { Card } from "../../src/cards/card";
import { namedRollLine } from "../../src/cards/dice/roll";
import { facts } from "../../src/cards/markup";
import type { Assistance } from "../../src/editions/sr5/actions/teamwork";
import { assist, assistOffer } from "../../src/editions/sr5/actions/teamwork";
import { hitsText } from "../../src/editions/sr5/telling";
import { actFor } from "../../src/game/rights";
import { activeCharacter } from "../../src/game/roster/characters";
import { clickable, refuse } from "../../src/rules/refusal";
import { isUnseen, nameOf } from "../../src/rules/secrets";
import { offer } from "../../src/table/define/offer";
import { noCharacter, usualCharacter } from "../options";
import { characterOf } from "../parties";

function assistanceCard({ leader, helper, rolls, successes, teamwork, offer }: Assistance): Card {
  const { threshold, limit, raised, label } = teamwork;
  const isGood = successes >= (threshold ?? 1);
  const outcome =
    threshold === null
      ? `has ${hitsText(successes)}`
      : `${isGood ? "succeeds" : "still fails"} with ${hitsText(successes)}`;
  return {
    title: `Helped by ${nameOf(helper)}, ${nameOf(leader)} ${outcome}`,
    tone: isGood ? "good" : "bad",
    lines: rolls.map(namedRollLine),
    notes: [
      facts(
        label,
        limit !== null && `limit ${limit + (raised ?? 0)}`,
        threshold !== null && `threshold ${threshold}`,
      ),
    ],
    offers: [offer],
  };
}

export const assistance = offer(assistOffer, {
  prompt: (open) => `${nameOf(characterOf(open))}'s test can be helped`,
  meetsSeen: true,
  buttons: {
    assist: {
      label: "Assist",
      for: ({ game }) => [activeCharacter(game)],
      run({ game, offer: open }) {
        const helper = actFor(game, usualCharacter(game) ?? noCharacter(game));
        if (isUnseen(helper))
          refuse(
            `${nameOf(helper)} is unseen. Reveal them, or make another character active with ${clickable("/character use")}.`,
          );
        return assistanceCard(assist(game, open, helper));
      },
    },
  },
});
