import { dualSlot, planeSlot, talentSlot } from "../rules/magic/planes";
import { spellsSlot } from "../rules/magic/spells";
import { bonusesSlot } from "../rules/sheet/bonuses";
import { ceilingsSlot, deathSlot } from "../rules/sheet/character";
import { importedSlot } from "../rules/sheet/imported";
import { spellingsSlot } from "../rules/sheet/ratings";
import { traditionSlot } from "../rules/sheet/tradition";
import { weaponsSlot } from "../rules/sheet/weapons";
import { capitalize } from "../text/words";
import { effectReactions, effectTimer } from "./beings/effects";
import { formReactions, planeText } from "./beings/forms";
import { reformTimer } from "./conjuring/disruption";
import { orphanReactions } from "./conjuring/orphans";
import { ritualReactions, ritualTimer, studyTimer } from "./conjuring/ritual";
import { commonCollectors } from "./debts";
import { expiryTimer, spiritReactions } from "./roster/spirits";
import type { Subject } from "./rulebook";
import { fadeTimer } from "./sites";
import { mendTimer, wardTimer } from "./wards";

/** The core's own rules, in a subject's shape. They hear of each event last, once every kind has had its say. */
export const commonRules: Subject[] = [
  {
    slots: [
      ceilingsSlot,
      deathSlot,
      planeSlot,
      dualSlot,
      talentSlot,
      importedSlot,
      bonusesSlot,
      weaponsSlot,
      spellsSlot,
      traditionSlot,
      spellingsSlot,
    ],
    timers: [fadeTimer, wardTimer, mendTimer],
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
