import { refuse } from "../rules/refusal";
import { unmarked } from "../rules/secrets";

const NUMBERS = new Intl.NumberFormat("en");

/** Such as 12,000. */
export function figure(amount: number): string {
  // Adding 0 keeps a negative zero from showing its sign.
  return NUMBERS.format(amount + 0);
}

export function count(amount: number, one: string, many = `${one}s`): string {
  return `${figure(amount)} ${amount === 1 ? one : many}`;
}

export function diceCount(amount: number): string {
  return count(amount, "die", "dice");
}

export function nuyen(amount: number): string {
  return `${figure(amount)}¥`;
}

export function signed(amount: number): string {
  return amount < 0 ? `${amount}` : `+${amount}`;
}

export function listOf(items: readonly string[], joint: "and" | "or" = "and"): string {
  if (items.length < 2) return items.join("");
  return `${items.slice(0, -1).join(", ")} ${joint} ${items.at(-1)}`;
}

/** It never lengthens the text, which may be at its limit: the capital of ß is SS. */
export function capitalize(text: string): string {
  const capital = text.charAt(0).toUpperCase();
  return capital.length === 1 ? capital + text.slice(1) : text;
}

export function titleCase(text: string): string {
  return text.split(" ").map(capitalize).join(" ");
}

export function withArticle(noun: string): string {
  return `${/^[aeiou]/i.test(noun) ? "an" : "a"} ${noun}`;
}

/** Users' text, less what would be invisible in it or could pass for our own marks. */
export function clean(text: string): string {
  return unmarked(text)
    .replace(/\r\n?/g, "\n")
    .replace(/\t/g, " ")
    .replace(/(?!\n)[\p{Cc}\p{Cs}\u200B\u202A-\u202E\u2066-\u2069\uFEFF]/gu, "")
    .trim();
}

const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\u2800]/gu;

export function isLegible(text: string): boolean {
  return /[^\s\p{M}\p{Cc}\p{Cf}]/u.test(text.replace(INVISIBLE, ""));
}

export function requireLegible(text: string, what: string): void {
  if (!isLegible(text)) refuse(`${what} holds nothing that can be seen. Use visible letters.`);
}

/** The form in which two spellings of a name are compared. */
export function fold(text: string): string {
  return text
    .normalize("NFKC")
    .replace(INVISIBLE, "")
    .toLowerCase()
    .replace(/[‘’]/g, "'")
    .replace(/\s+/g, " ")
    .trim();
}

export function clip(text: string, length: number): string {
  if (text.length <= length) return text;
  return `${text.slice(0, length - 1).replace(/[\uD800-\uDBFF]$/, "")}…`;
}

/** The key `holdInitial` declares the option `hold-initial`. */
export function optionName(key: string): string {
  return key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
}
