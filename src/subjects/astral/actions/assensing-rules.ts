import type { AnyRoll } from "../../../editions/any-test";
import { rollAnyTest, successesOf } from "../../../editions/any-test";
import { sr5Limit } from "../../../editions/sr5/actions/limits";
import type { EdgeUse } from "../../../editions/sr5/rules/edge";
import type { Being } from "../../../game/beings/being";
import type { Game } from "../../../game/game";
import { skillDice } from "../../../game/rolls/defaulting";
import type { ShadowrunFamily } from "../../../rules/edition";
import { nameOf } from "../../../rules/secrets";
import { count } from "../../../text/words";
import { gradeOf } from "./auras";

/** How each family rolls an assensing, and what it rolls against Masking. */

/** What a command brings to a test beyond the sheet. */
export interface AstralEffort {
  bonus: number;
  tnMod: number;
  edge?: EdgeUse;
}

export interface Tested {
  rolls: (AnyRoll | null)[];
  successes: number;
}

interface Mask {
  /** Tells one mask's dice from another's on the same card. */
  name: string;
  magic: number;
  grade: number;
}

interface AssensingRules {
  /** `tries` counts the earlier ones that make this one harder. */
  test(game: Game, viewer: Being, effort: AstralEffort, tries: number): Tested;
  /** Whether an assensing with this result makes the next one harder. */
  wears(successes: number): boolean;
  /** Rolls for the GM's eyes alone. */
  pierce(
    game: Game,
    viewer: Being,
    mask: Mask,
    attempt: { successes: number; tries: number },
  ): { roll: AnyRoll | null; isPierced: boolean };
  /** Masking also hides foci and spells, up to its grade in Force. */
  masksWorkings: boolean;
}

const ASSENSING_TN = 4;
const RETRY_PENALTY = 2;
const LABEL = "Assensing";
const AURA_READING = "aura reading";

const classic: AssensingRules = {
  test(game, viewer, { bonus, tnMod }, tries) {
    const intelligence = viewer.rating("intelligence");
    if (tries > intelligence)
      game.play.forbid(
        "the limit on retries",
        `${nameOf(viewer.self)} has used all ${count(intelligence, "retry", "retries")} that their Intelligence allows at that aura. They can look afresh an hour after the last.`,
      );
    const by = viewer.roller;
    const roll = rollAnyTest(game.play, {
      family: "classic",
      label: LABEL,
      by,
      about: ["assensing"],
      pool: { ...viewer.parts("intelligence"), bonus },
      tn: { "": ASSENSING_TN, retry: RETRY_PENALTY * tries, modifier: tnMod },
    });
    const reading =
      successesOf(roll) > 0 && viewer.has(AURA_READING)
        ? rollAnyTest(game.play, {
            family: "classic",
            label: "Aura Reading",
            by,
            pool: viewer.parts(AURA_READING),
            tn: { "": ASSENSING_TN },
          })
        : null;
    return {
      rolls: [roll, reading],
      successes: successesOf(roll) + Math.floor(successesOf(reading) / 2),
    };
  },
  wears: () => true,
  pierce(game, viewer, { name, magic, grade }, { successes, tries }) {
    const own = gradeOf(viewer.sheet ?? viewer.mind);
    if (own === 0 || successes === 0 || tries > 1) return { roll: null, isPierced: false };
    const roll = rollAnyTest(game.play, {
      family: "classic",
      label: "Magic against Masking",
      name,
      by: { ...viewer.roller, hidden: true, seen: false },
      hidden: true,
      isMagical: true,
      pool: { Magic: viewer.spirit ? viewer.rating("magic") : viewer.ratingOr("magic", 0) },
      tn: { Magic: magic, retry: RETRY_PENALTY * tries },
    });
    return { roll, isPierced: successesOf(roll) >= Math.max(1, grade - own) };
  },
  masksWorkings: true,
};

const sr5: AssensingRules = {
  test(game, viewer, { bonus, edge }, tries) {
    const { pool } = skillDice(game, viewer, "sr5", "assensing");
    const roll = rollAnyTest(game.play, {
      family: "sr5",
      label: LABEL,
      by: viewer.roller,
      pool: { ...pool, retry: -RETRY_PENALTY * tries, bonus },
      limit: () => sr5Limit(game, viewer.mind, "astral"),
      use: edge,
    });
    return { rolls: [roll], successes: successesOf(roll) };
  },
  wears: (hits) => hits === 0,
  pierce(game, _viewer, { name, magic, grade }, { successes }) {
    const roll = rollAnyTest(game.play, {
      family: "sr5",
      label: "Masking",
      name,
      by: { name: "The masked aura", hidden: true },
      hidden: true,
      pool: { Magic: magic, Grade: grade },
    });
    return { roll, isPierced: successes > successesOf(roll) };
  },
  masksWorkings: false,
};

export const ASSENSING: Record<ShadowrunFamily, AssensingRules> = { classic, sr5 };
