/** One of SR5's active skills. */
export interface Skill {
  name: string;
  category: string;
  attribute: string;
  group: string | null;
  mayDefault: boolean;
}

/** A star marks a skill that nobody can use untrained. */
const FAMILIES: [category: string, attribute: string, group: string | null, skills: string][] = [
  [
    "combat",
    "agility",
    null,
    "archery, exotic melee weapon*, exotic ranged weapon*, heavy weapons, throwing weapons",
  ],
  ["combat", "agility", "close combat", "blades, clubs, unarmed combat"],
  ["combat", "agility", "firearms", "automatics, longarms, pistols"],
  ["magical", "intuition", null, "assensing*"],
  ["magical", "magic", "conjuring", "banishing*, binding*, summoning*"],
  ["magical", "magic", "enchanting", "alchemy*, artificing*, disenchanting*"],
  ["magical", "magic", "sorcery", "counterspelling*, ritual spellcasting*, spellcasting*"],
  ["magical", "willpower", null, "astral combat*"],
  ["physical", "agility", null, "escape artist"],
  ["physical", "agility", "athletics", "flight*, gymnastics"],
  ["physical", "agility", "stealth", "palming*, sneaking"],
  ["physical", "body", null, "diving, free fall"],
  ["physical", "intuition", null, "perception"],
  ["physical", "intuition", "outdoors", "tracking"],
  ["physical", "intuition", "stealth", "disguise"],
  ["physical", "strength", "athletics", "running, swimming"],
  ["physical", "willpower", "outdoors", "survival"],
  ["magical", "logic", null, "arcana*"],
  ["resonance", "resonance", "tasking", "compiling*, decompiling*, registering*"],
  ["social", "charisma", null, "instruction, intimidation"],
  ["social", "charisma", "acting", "con, impersonation, performance"],
  ["social", "charisma", "influence", "etiquette, leadership, negotiation"],
  ["technical", "agility", null, "locksmith*"],
  ["technical", "charisma", null, "animal handling"],
  ["technical", "intuition", null, "artisan*"],
  ["technical", "intuition", "outdoors", "navigation"],
  ["technical", "logic", null, "armorer, chemistry*, demolitions, forgery"],
  ["technical", "logic", "biotech", "biotechnology*, cybertechnology*, first aid, medicine*"],
  ["technical", "logic", "cracking", "cybercombat, electronic warfare*, hacking"],
  ["technical", "logic", "electronics", "computer, hardware*, software*"],
  [
    "technical",
    "logic",
    "engineering",
    "aeronautics mechanic*, automotive mechanic*, industrial mechanic*, nautical mechanic*",
  ],
  ["vehicle", "agility", null, "gunnery"],
  [
    "vehicle",
    "reaction",
    null,
    "pilot exotic vehicle*, pilot aerospace*, pilot aircraft*, pilot ground craft, pilot walker*, pilot watercraft",
  ],
];

export const SR5_SKILLS = new Map(
  FAMILIES.flatMap(([category, attribute, group, skills]) =>
    skills.split(", ").map((entry): [string, Skill] => {
      const name = entry.replace("*", "");
      return [name, { name, category, attribute, group, mayDefault: name === entry }];
    }),
  ),
);

/** What a sheet's first card shows. */
export function isMagicalSkill(name: string): boolean {
  return name === "conjuring" || name === "sorcery" || SR5_SKILLS.get(name)?.category === "magical";
}

/** The names by which a bonus can reach a skill along with others: "stealth group", "social skills". */
export function setsOf(name: string): string[] {
  const skill = SR5_SKILLS.get(name);
  if (!skill) return [];
  const sets = [`${skill.category} skills`, `${skill.attribute} skills`];
  return skill.group ? [...sets, `${skill.group} group`] : sets;
}
