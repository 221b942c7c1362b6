import { SR5_SKILLS } from "../../rules/sheet/skills";
import { fold } from "../../text/words";
import type { SheetDraft } from "../draft";

/** Gear often raises a limit only for some tests, which a file says in words. */

export interface FiledLimit {
  name: string;
  /** Physical, Mental or Social, if the file says. */
  limit: string;
  amount: number;
  condition: string;
}

const SKILLS_OF_LIMIT = new Map([
  ["social", ["social skills"]],
  ["physical", ["physical skills"]],
  ["mental", ["logic skills", "intuition skills"]],
]);

/** Makes it a bonus to the limit of the skills that it names, which the roller is offered on those tests. */
export function addLimit({ name, limit, amount, condition }: FiledLimit, draft: SheetDraft): void {
  if (!condition && SKILLS_OF_LIMIT.has(fold(limit))) {
    draft.addBonus({ name, on: `${fold(limit)} limit`, amount });
    return;
  }
  const said = fold(condition.replace(/(?<=[a-z])(?=[A-Z])/g, " ")).replace(
    /\block(s|picking)\b/,
    "locksmith",
  );
  const words = ` ${said.replace(/[^\p{L}]+/gu, " ")} `;
  const named = [...SR5_SKILLS.keys()].filter((skill) => words.includes(` ${skill} `));
  const skills = named.length > 0 ? named : SKILLS_OF_LIMIT.get(fold(limit));
  if (!skills || !Number.isInteger(amount)) {
    draft.list("Change a limit by hand, as in limit:mental+1, for", name);
    return;
  }
  const narrower = /\(([^()]+)\)|, (.+)/.exec(condition)?.slice(1).find(Boolean);
  const when = fold(named.length > 0 ? (narrower ?? "using it") : condition)
    .replace(/^only (for|when) |\.$/g, "")
    .replace("must be visible", "those who see it");
  for (const skill of skills) draft.addBestBonus({ name, on: `${skill} limit`, amount, when });
}
