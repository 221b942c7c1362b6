import type { ShadowrunFamily } from "../../../rules/edition";
import type { Wounds } from "../../../rules/harm/wounds";

/** What there is to see in an aura, and how many successes each sight takes. */

/** The true state of an aura. What the sheet does not give is undefined. */
export interface Aura {
  /** Its wounds in a word. */
  health: string;
  wounds: Wounds;
  isDead: boolean;
  nature: "mundane" | "awakened" | "spirit";
  /** Such as "hermetic magician" or "fire elemental". */
  sort?: string;
  isProjecting?: boolean;
  /** For a spirit, whether it is in a body or a thing that is not its own. */
  isInVessel?: boolean;
  hasImplants?: boolean;
  essence?: number;
  magic?: number;
  force?: number;
  workings: Working[];
}

/** An active focus or a sustained spell. */
export interface Working {
  /** Such as "power focus" or "illusion spell". */
  sort: string;
  kind: "focus" | "spell on them" | "spell that they sustain";
  force: number;
}

/** What the viewer measures an aura against. */
export type Yardstick = Pick<Aura, "essence" | "magic">;

/** Any success shows health and whether an aura is Awakened. These come on top of that. */
export type Insight =
  "outline" | "implants" | "sorts" | "comparisons" | "kind of wounds" | "numbers" | "boxes";

interface Row {
  successes: number;
  tells: Insight[];
  /** What the row earns that no sheet holds, and that is therefore the GM's to tell. */
  ofPeople?: string[];
  ofAnything?: string[];
}

const ASSENSING_ROWS: Record<ShadowrunFamily, Row[]> = {
  classic: [
    {
      successes: 1,
      tells: ["implants", "sorts"],
      ofPeople: ["their mood"],
      ofAnything: ["whether the aura is familiar"],
    },
    {
      successes: 3,
      tells: ["comparisons", "kind of wounds"],
      ofPeople: ["where any implants are", "any illness"],
      ofAnything: ["any astral signatures"],
    },
    {
      successes: 5,
      tells: ["numbers", "boxes"],
      ofPeople: ["the cause of their mood"],
      ofAnything: ["what left those"],
    },
  ],
  sr5: [
    { successes: 1, tells: [], ofPeople: ["their mood"] },
    {
      successes: 2,
      tells: ["sorts"],
      ofPeople: ["any standard cyberware"],
      ofAnything: ["whether the aura is familiar"],
    },
    {
      successes: 3,
      tells: ["comparisons"],
      ofPeople: ["any alphaware", "any disease or toxin"],
      ofAnything: ["any astral signatures"],
    },
    {
      successes: 4,
      tells: ["numbers"],
      ofPeople: ["any betaware or bioware"],
      ofAnything: ["what left those"],
    },
    {
      successes: 5,
      tells: [],
      ofPeople: ["any deltaware, gene treatment or nanotech", "whether they are a technomancer"],
    },
  ],
};

export interface Earned {
  insights: Set<Insight>;
  ofPeople: string[];
  ofAnything: string[];
  /** The successes that would show more, unless this is the last row. */
  next?: number;
}

export function earnedBy(family: ShadowrunFamily, successes: number): Earned {
  const rows = ASSENSING_ROWS[family];
  const reached = rows.filter((row) => row.successes <= successes);
  return {
    insights: new Set(reached.flatMap(({ tells }) => tells)),
    ofPeople: reached.flatMap(({ ofPeople = [] }) => ofPeople),
    ofAnything: reached.flatMap(({ ofAnything = [] }) => ofAnything),
    next: rows[reached.length]?.successes,
  };
}

/**
 * What Masking makes of an aura. It passes for mundane, unless it is plainly out of its body, when it
 * passes for weaker. It also covers foci and spells, strongest first, up to `cover` in Force.
 */
export function masked(aura: Aura, grade: number, cover: number): Aura {
  let left = cover;
  const workings = aura.workings
    .toSorted((a, b) => b.force - a.force)
    .filter(({ force }) => {
      if (force > left) return true;
      left -= force;
      return false;
    });
  const { health, wounds, isDead, essence, hasImplants, magic } = aura;
  if (aura.isProjecting) return { ...aura, magic: magic && Math.max(1, magic - grade), workings };
  return { health, wounds, isDead, essence, hasImplants, workings, nature: "mundane" };
}
