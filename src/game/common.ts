import { bonusesSlot } from "../rules/bonuses";
import { ceilingsSlot, deathSlot } from "../rules/character";
import { importedSlot } from "../rules/imported";
import { spellingsSlot } from "../rules/ratings";
import { spellsSlot } from "../rules/spells";
import { traditionSlot } from "../rules/tradition";
import { weaponsSlot } from "../rules/weapons";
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
  { timers: [effectTimer], reactions: effectReactions },
  { timers: [ritualTimer, studyTimer], reactions: ritualReactions },
  { reactions: orphanReactions },
  { timers: [expiryTimer, reformTimer], reactions: spiritReactions },
];
