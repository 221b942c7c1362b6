import { clip, fold } from "../../rules/words";
import type { SheetDraft } from "../draft";
import type { FileSheet } from "../sheet";
import { all, textAt } from "../tree";

/** What resists Drain beside Willpower. Older files give only the tradition's name. */
const DRAIN_ATTRIBUTES = [
  {
    code: "LOG",
    attribute: "Logic",
    tradition: "hermetic",
    names: /^(hermetic|hinduism|islam|qabbalism|wicca, gardnerian|wuxing|zoroastrianism|norse)$/,
  },
  {
    code: "CHA",
    attribute: "Charisma",
    tradition: "shaman",
    names:
      /^(shamanic|aztec|black magic|christian theurgy|path of the wheel|shinto|vodou|obeah|aboriginal)$/,
  },
  {
    code: "INT",
    attribute: "Intuition",
    tradition: null,
    names: /^(buddhism|chaos magic|druid|sioux|wicca, goddess|egyptian|psionic|santeria)$/,
  },
] as const;

type Path = Pick<FileSheet, "tradition" | "intuitive">;
export const NO_TRADITION: Path = { tradition: null, intuitive: false };

/** In SR5 a tradition decides only what resists Drain, so each is run as the one of ours that does the same. */
export function readTradition(character: unknown, draft: SheetDraft): Path {
  const first = (...paths: string[]) =>
    clip(paths.map((path) => textAt(character, path)).find(Boolean) ?? "", 40);
  const name = first("tradition/name", "tradition");
  const drain = first("tradition/drain", "traditiondrain");
  const codes = (drain.toUpperCase().match(/[A-Z]+/g) ?? []).sort().join(" ");
  const match = DRAIN_ATTRIBUTES.find(({ code, names }) =>
    drain ? codes === `${code} WIL` : names.test(fold(name)),
  );
  if (!match) {
    const told = `${name || "The tradition"} resists Drain with ${drain || "attributes that the file leaves out"}`;
    draft.remark(
      `${name || drain ? told : "The file has no tradition"}. ` +
        "With /character edit, choose hermetic (Willpower + Logic) or shaman (Willpower + Charisma).",
    );
    return NO_TRADITION;
  }
  const { attribute, tradition } = match;
  if (!tradition || !fold(name).startsWith(tradition)) {
    const runAs = tradition ? `, so it is run as ${tradition}` : "";
    draft.remark(`${name || "The tradition"} resists Drain with Willpower + ${attribute}${runAs}.`);
  }
  return { tradition, intuitive: tradition === null };
}

/** The mentor spirit, which older files keep with the quality of that name. */
export function mentorOf(character: unknown): string {
  const mentor = all(character, "mentorspirits/mentorspirit").find(
    (one) => textAt(one, "mentortype") !== "Paragon",
  );
  const quality = all(character, "qualities/quality").find(
    (one) => textAt(one, "name") === "Mentor Spirit",
  );
  return textAt(mentor, "name") || textAt(quality, "extra");
}
