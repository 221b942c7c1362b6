import { refuse } from "../../src/rules/refusal";
import { nameOf } from "../../src/rules/secrets";
import {
  fightSpell,
  holdToFight,
  spellStruggleOffer,
} from "../../src/subjects/sorcery/actions/struggle";
import { spellStruggleCard } from "../../src/subjects/sorcery/cards/cast";
import type { Open } from "../../src/table/define/offer";
import { offer } from "../../src/table/define/offer";
import { victimAt } from "../parties";

function holdAt(open: Open<{ spell: string }>) {
  return holdToFight(open.game, victimAt(open), open.offer.data.spell);
}

export const fightingASpell = offer(spellStruggleOffer, {
  prompt: (open) => `${nameOf(victimAt(open))} is under ${open.offer.data.spell}`,
  meetsSeen: true,
  lapses: (open) => !holdAt(open),
  buttons: {
    fight: {
      label: "Fight the spell",
      run: (pressed) =>
        spellStruggleCard(
          fightSpell(pressed.game, holdAt(pressed) ?? refuse("That has ended already.")),
        ),
    },
  },
});
