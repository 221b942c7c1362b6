import { z } from "zod";
import { discordId, freeText, nameText, rowId, tally } from "./fields";

const smallNumber = z.int().min(-10_000).max(10_000);

export const combatSchema = z.object({
  id: rowId,
  channelId: discordId,
  turn: z.int().min(1),
  pass: z.int().min(1),
});

export type Combat = z.infer<typeof combatSchema>;

export const fighterSchema = z.object({
  id: rowId,
  combatId: rowId,
  characterId: rowId.nullable(),
  spiritId: rowId.nullable(),
  /** The initiative dice of this turn, and their total. Someone who was down has rolled none. */
  dice: tally,
  rolled: smallNumber,
  /** The totals that they had earlier this turn, by the number of dice, so that none is rolled twice. */
  earlierTotals: z.record(z.string(), smallNumber),
  /** What interrupts, shocks and the GM have added to the score this turn. */
  shift: smallNumber,
  /** What settles equal scores, compared in order. */
  tiebreak: z.array(z.number()),
  /**
   * Where they stand in this pass. `acting` is `up` and committed to it, and `late` is that after a delay.
   * `held` is a delay from an earlier pass, and `bumped` was up until someone cut in.
   */
  phase: z.enum(["waiting", "up", "acting", "late", "delaying", "held", "bumped", "done"]),
  /** What Edge has bought for this turn. */
  edge: z.enum(["blitz", "seize"]).nullable(),
  /** Phases that they are yet to lose. */
  skips: tally,
  /** The dice used this turn, by the pool's name. */
  spent: z.record(nameText, tally),
  /** SR5 defense tests since their last phase. */
  defenses: tally,
  /** What they will meet the next SR5 melee attack with. */
  interrupt: z.enum(["dodge", "block", "parry"]).nullable(),
  /** The options of their last `/attack` that described the weapon, as typed. */
  lastAttack: z.record(nameText, freeText),
  /** The turn in which they left. It is null while they are in the combat. */
  leftInTurn: z.int().min(1).nullable(),
});

export type Fighter = z.infer<typeof fighterSchema>;

/** An entry in the order that has no sheet, such as a bomb. */
export const markerSchema = z.object({
  id: rowId,
  combatId: rowId,
  name: nameText,
  hidden: z.boolean(),
  /** What it has at the start of each turn. */
  score: z.int().min(1).max(100),
  phase: z.enum(["waiting", "up", "done"]),
});

export type Marker = z.infer<typeof markerSchema>;
