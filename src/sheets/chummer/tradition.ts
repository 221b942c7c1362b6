import { LIMITS } from "../../rules/limits";
import { SR5_TYPES } from "../../rules/magic/domains";
import { SPELL_CATEGORIES } from "../../rules/magic/spells";
import { topicOf } from "../../rules/rolls/topics";
import { TRADITIONS } from "../../rules/sheet/character";
import { SR5_TRADITIONS } from "../../rules/sheet/tradition";
import { clip, fold, listOf } from "../../text/words";
import type { SheetDraft } from "../draft";
import type { FileSheet } from "../sheet";
import { all, textAt } from "../tree";
import { attributeOfCode } from "./codes";
import { english } from "./flag";

export type FilePath = Pick<FileSheet, "tradition" | "ownTradition">;

export function readTradition(character: unknown, draft: SheetDraft): FilePath {
  const first = (...paths: string[]) =>
    clip(paths.map((path) => english(character, path)).find(Boolean) ?? "", LIMITS.name);
  const named = first("traditionname", "tradition/name", "tradition");
  const formula = first("tradition/drainattributes", "tradition/drain", "traditiondrain");
  if (!named && !formula) {
    draft.remark("The file has no tradition. Choose one with /character edit.");
    return { tradition: null };
  }

  // Older files give only the name, and have Wicca's two kinds the other way round.
  const plain = fold(named)
    .replace(/^shamanic$/, "shaman")
    .replace(/^(.+), (.+)$/, "$2 $1");
  const known = SR5_TRADITIONS.find(({ name }) => fold(name) === plain);
  const own = {
    name: known?.name ?? (named || "Own tradition"),
    drain: formula ? drainOf(formula) : (known?.drain ?? null),
    spirits: spiritsOf(character, draft) ?? known?.spirits ?? null,
  };
  if (!own.drain) {
    draft.remark(
      `${own.name} resists Drain with ${formula || "attributes that the file leaves out"}. ` +
        "Name two with /character edit drain:.",
    );
  }
  const tradition = TRADITIONS.find((name) => name === plain) ?? null;
  const isUsual = tradition && JSON.stringify(own) === JSON.stringify(known);
  return { tradition, ownTradition: isUsual ? undefined : own };
}

function drainOf(formula: string): [string, string] | null {
  const codes = /^\{?(\w+)\}? ?\+ ?\{?(\w+)\}?$/.exec(formula)?.slice(1) ?? [];
  const [first, second] = codes.map(attributeOfCode);
  return first && second ? [first, second] : null;
}

function spiritsOf(character: unknown, draft: SheetDraft): string[] | undefined {
  const names = SPELL_CATEGORIES.map(
    (category) =>
      english(character, `tradition/spirit${category}`) || textAt(character, `spirit${category}`),
  );
  const types = names.flatMap(
    (name) => SR5_TYPES.find((type) => topicOf(type) === topicOf(name)) ?? [],
  );
  if (types.length === names.length) return types;
  if (names.some(Boolean))
    draft.remark(
      `The tradition's spirits (${listOf(names.filter(Boolean).map((name) => clip(name, 40)))}) are not five that I know, so any type may be summoned.`,
    );
  return undefined;
}

/** The mentor spirit, which older files keep with the quality of that name. */
export function mentorOf(character: unknown): string {
  const mentor = all(character, "mentorspirits/mentorspirit").find(
    (one) => fold(textAt(one, "mentortype")) !== "paragon",
  );
  const quality = all(character, "qualities/quality").find(
    (one) => fold(english(one, "name")) === "mentor spirit",
  );
  return english(mentor, "name") || textAt(quality, "extra");
}
