import type { Edition, Family } from "../src/rules/edition";

/** Which commands belong to which editions, for `/help` and for pointing from the wrong one to the right. */

/** By a command's or a group's name. Whatever is not here serves every edition. */
const FAMILIES_OF: Record<string, Family[]> = {
  summon: ["classic", "sr5"],
  "summon elemental": ["classic"],
  "summon nature": ["classic"],
  "summon parasite": ["classic"],
  "summon advisor": ["classic"],
  "summon ghost": ["classic"],
  "summon spirit": ["sr5"],
  banish: ["classic", "sr5"],
  cast: ["classic", "sr5"],
  assense: ["classic", "sr5"],
  ward: ["classic", "sr5"],
  spell: ["classic", "sr5"],
  spirit: ["classic", "sr5"],
  "spirit bind": ["sr5"],
  "spirit control": ["classic"],
  parasite: ["classic"],
  advisor: ["classic"],
  ghost: ["classic"],
  shockwave: ["classic"],
  "free-spirit": ["sr5"],
  combat: ["classic", "sr5"],
  "combat edge": ["sr5"],
  attack: ["classic", "sr5"],
  "first-aid": ["classic", "sr5"],
  cortex: ["cortex"],

  "character damage": ["classic", "sr5"],
  "character heal": ["classic", "sr5"],
  "character rest": ["classic", "sr5"],
  "character circle": ["classic"],
  "character library": ["classic"],
};

/** Commands that do one job, each in its edition. The first row that has a command answers for it. */
const JOBS: Partial<Record<Family, string[]>>[] = [
  { classic: ["roll"], sr5: ["roll"], cortex: ["cortex roll"] },
  {
    classic: ["summon elemental", "summon nature"],
    sr5: ["summon spirit"],
    cortex: ["cortex roll"],
  },
  { classic: ["odds summon elemental", "odds summon nature"], sr5: ["odds summon spirit"] },
  ...["attack", "cast", "banish"].map((name) => ({
    classic: [name],
    sr5: [name],
    cortex: ["cortex roll"],
  })),
  { classic: ["character set"], sr5: ["character set"], cortex: ["cortex trait"] },
  { classic: ["character damage"], sr5: ["character damage"], cortex: ["cortex asset"] },
];

/** A first command to try. */
export const EXAMPLES: Record<Edition, string> = {
  sr1: "/summon parasite force:2 target:rabbit",
  sr3: "/summon elemental force:3 element:fire",
  sr5: "/summon spirit force:3 type:air",
  cortex: '/cortex roll pool:"d8 2d6"',
};

export function serves(command: string, family: Family): boolean {
  const words = command.replace(/^odds /, "").split(" ");
  const families = words
    .map((_, n) => FAMILIES_OF[words.slice(0, n + 1).join(" ")])
    .findLast(Boolean);
  return families?.includes(family) ?? true;
}

export function counterparts(command: string, family: Family): string[] | undefined {
  if (serves(command, family)) return undefined;
  const kindOf = (name: string) => name.replace(/(?<=summon) .*/, "");
  const isJob = (names: string[]) => names.some((name) => kindOf(name) === kindOf(command));
  return JOBS.find((job) => Object.values(job).some(isJob))?.[family] ?? [];
}
