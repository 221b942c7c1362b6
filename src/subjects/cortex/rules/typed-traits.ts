import type { Die } from "../../../dice/cortex";
import { LIMITS, refuseAbove } from "../../../rules/limits";
import { refuse } from "../../../rules/refusal";
import { plainList } from "../../../rules/sheet/ratings";
import { titleCase } from "../../../text/words";
import type { TraitKind } from "../state";
import { TRAIT_KINDS } from "../state";
import { readDieSize } from "./notation";
import { named, usualApproach } from "./sheet";

/** How each kind of trait is typed, in the singular or the plural. */
const KIND_WORDS: Record<TraitKind, string> = {
  approach: "approach(?:es)?",
  skill: "skills?",
  specialization: "speciali[sz]ations?|specialt(?:y|ies)",
  aspect: "aspects?",
  "signature asset": "(?:signature )?assets?",
  other: "traits?",
};
const KIND = Object.values(KIND_WORDS).join("|");

/** A trait and its die, with its kind before or after them. Or a semicolon, which ends a heading's list. */
const RATED = new RegExp(
  String.raw`(?:(?:and\s)?\b(${KIND})(\s*[:=-][\s•·-]*|\s+(?!of\s)))?` +
    String.raw`(\p{L}[\p{L} '’.-]{0,100}?)(?:\s?\((${KIND})\))?[\s:=(-]+(?:1?d(\d+)|none)\b\)?` +
    String.raw`(?:\s?[([]?\b(${KIND})(?:[)\]]|(?=\s*(?:[,;.]|$))))?|;`,
  "giu",
);
const POINTS = /\b(?:(?:edge|plot)[ _-]?points?|edge|ep|pp)\s*[:=]?\s*(\d+)\b/giu;

export interface TypedTrait extends Die {
  kind?: TraitKind;
}

function kindCalled(word: string | undefined): TraitKind | undefined {
  return TRAIT_KINDS.find((kind) => new RegExp(`^(?:${KIND_WORDS[kind]})$`, "i").test(word ?? ""));
}

/**
 * Picks the Cortex entries out of "skills: Sorcery d8, Stealth none; Loner d8 (aspect), edge points 2, body 3",
 * and leaves the `rest`. `none` drops one of the `traits`.
 */
export function readTraits<Known extends { name: string }>(typed: string, traits: Known[]) {
  const dice: TypedTrait[] = [];
  const dropped: Known[] = [];
  let heading: TraitKind | undefined;
  const take = (entry: string, ...parts: (string | undefined)[]) => {
    const [before, joint = "", words, within, size, after] = parts;
    if (words === undefined || before) {
      const isHeading = before && (/s$/i.test(before) || joint.includes(":"));
      heading = isHeading ? kindCalled(before) : undefined;
    }
    if (words === undefined) return entry;
    const tidy = (text: string) =>
      titleCase(text.replace(/^and /i, "").replace(/\s+/g, " ").trim());
    // A trait of the sheet's may itself begin with the name of a kind.
    const whole = before && !joint.trim() ? named(traits, tidy(`${before} ${words}`)) : undefined;
    const name = whole?.name ?? tidy(words);
    if (size === undefined) {
      const old = named(traits, name);
      if (old) dropped.push(old);
      return old ? "," : entry;
    }
    refuseAbove(LIMITS.name, name.length, "The length of a trait's name");
    if ((named(dice, name)?.size ?? Number(size)) !== Number(size))
      refuse(`${name} is given twice, with different dice.`);
    const said = kindCalled(within ?? after ?? (whole ? undefined : before));
    dice.push({
      name,
      size: readDieSize(`d${size}`),
      kind: said ?? (usualApproach(name) ? undefined : heading),
    });
    return ",";
  };
  const others = plainList(typed).replace(RATED, take);
  const [points, ...again] = new Set([...others.matchAll(POINTS)].map(([, n]) => Number(n)));
  if (again.length > 0) refuse("Edge Points are given twice, with different values.");
  const rest = others.replace(POINTS, ",").replace(/\band\s*,/gi, ",");
  return { dice, dropped, points, rest: /[^\s,;./|&·•-]/.test(rest) ? rest : "" };
}
