import type { ShadowrunFamily } from "../../../rules/edition";

/** SR3 lets each skill of a set stand in for the others. SR5 defaults only to an attribute. */
const SETS: Record<ShadowrunFamily, string[][]> = {
  classic: [
    ["edged weapons", "clubs", "pole arms", "polearms", "pole arms staffs"],
    ["unarmed combat", "cyber implant combat", "cyber-implant combat"],
    ["pistols", "submachine guns", "smg", "smgs", "rifles", "assault rifles", "shotguns"],
  ],
  sr5: [],
};

export function relatedSkills(family: ShadowrunFamily, skill: string): string[] {
  return SETS[family].find((set) => set.includes(skill))?.filter((one) => one !== skill) ?? [];
}
