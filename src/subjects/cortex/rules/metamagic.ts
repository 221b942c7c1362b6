export const METAMAGICS = [
  "Anchoring",
  "Apotropaic Magic",
  "Centering",
  "Channeling",
  "Cleansing",
  "Divination",
  "Exorcism",
  "Fixation",
  "Geomancy",
  "Masking",
  "Necromancy",
  "Psychometry",
  "Quickening",
  "Sensing",
] as const;
export type Metamagic = (typeof METAMAGICS)[number];

export const DRAIN = "Drain";

interface Power {
  /** Completes "It is for …". Whether a roll is such a task is the GM's call. */
  task: string;
  /** The rest add the Initiation die. */
  addsNoDie?: true;
  stepsEffect?: true;
  rerollsOwnDie?: true;
  /** What a success leaves behind. */
  makes?: { usualName: string; lasts: "scene" | "session" };
  /** What the GM tells of after a success. */
  reveals?: string;
}

export const POWERS: Record<Metamagic, Power> = {
  Anchoring: { task: "a spell left dormant on a place or an object", addsNoDie: true },
  "Apotropaic Magic": { task: "defending someone against magic" },
  Centering: { task: "magic that brings Drain" },
  Channeling: { task: "invoking a spirit", rerollsOwnDie: true },
  Cleansing: { task: "clearing a place of astral pollution", stepsEffect: true },
  Divination: { task: "a ritual that looks ahead" },
  Exorcism: { task: "banishing a spirit", rerollsOwnDie: true },
  Fixation: { task: "alchemy", makes: { usualName: "Preparation", lasts: "session" } },
  Geomancy: {
    task: "reshaping the mana of a place",
    makes: { usualName: "Shaped mana", lasts: "scene" },
  },
  Masking: { task: "opposing someone who assenses you" },
  Necromancy: {
    task: "a ritual over a corpse, blood or other remains",
    reveals: "what the remains still hold",
  },
  Psychometry: { task: "assensing an object", reveals: "where the object has been, and with whom" },
  Quickening: {
    task: "a spell that makes an asset",
    addsNoDie: true,
    makes: { usualName: "Quickened spell", lasts: "session" },
  },
  Sensing: { task: "astral perception", stepsEffect: true },
};

export function addsInitiation(metamagics: readonly Metamagic[]): boolean {
  return metamagics.some((metamagic) => !POWERS[metamagic].addsNoDie);
}

/** The one that says what the task is. Centering goes with any task. */
export function taskMetamagics(metamagics: readonly Metamagic[]): Metamagic[] {
  return metamagics.filter((metamagic) => metamagic !== "Centering");
}

/** Whether a success with it leaves something behind. */
export function leavesSomething(metamagic: Metamagic): boolean {
  return POWERS[metamagic].makes !== undefined || metamagic === "Anchoring";
}
