import { bonusesSlot } from "../rules/bonuses";
import { ceilingsSlot, deathSlot } from "../rules/character";
import { importedSlot } from "../rules/imported";
import { planeSlot, talentSlot } from "../rules/planes";
import { spellingsSlot } from "../rules/ratings";
import { spellsSlot } from "../rules/spells";
import { traditionSlot } from "../rules/tradition";
import { weaponsSlot } from "../rules/weapons";
import { capitalize } from "../rules/words";
import { formReactions, planeText } from "./beings/forms";
import { commonCollectors } from "./debts";
import { reformTimer } from "./disruption";
import { effectReactions, effectTimer } from "./effects";
import { orphanReactions } from "./orphans";
import { ritualReactions, ritualTimer, studyTimer } from "./ritual";
import type { Subject } from "./rulebook";
import { fadeTimer } from "./sites";
import { expiryTimer, spiritReactions } from "./spirits";

/** The core's own rules, in a subject's shape. They hear of each event last, once every kind has had its say. */
export const commonRules: Subject[] = [
  {
    slots: [
      ceilingsSlot,
      deathSlot,
      planeSlot,
      talentSlot,
      importedSlot,
      bonusesSlot,
      weaponsSlot,
      spellsSlot,
      traditionSlot,
      spellingsSlot,
    ],
    timers: [fadeTimer],
    collectors: commonCollectors,
  },
  {
    reactions: formReactions,
    conditions: (game, character) => [planeText(game, character)],
    sheetLines: (game, character) => [capitalize(planeText(game, character) || "")],
  },
  { timers: [effectTimer], reactions: effectReactions },
  { timers: [ritualTimer, studyTimer], reactions: ritualReactions },
  { reactions: orphanReactions },
  { timers: [expiryTimer, reformTimer], reactions: spiritReactions },
];
