import type { Card, Shortcut } from "../../src/cards/card";
import { fitsMessage, MENU_ENTRIES } from "../../src/cards/message/controls";
import type { Game } from "../../src/game/game";
import { rosterLabel } from "../../src/game/roster/lookup";
import type { Edition } from "../../src/rules/edition";
import { familyOf } from "../../src/rules/edition";
import type { Spirit } from "../../src/rules/magic/spirit";
import type { Character } from "../../src/rules/sheet/character";

/** A button for a card, or false where it does not apply just now. */
export type NextStep = Shortcut | false | null | undefined;

/**
 * Makes the buttons that run commands for one character or spirit. Each opens a form for what it
 * `asks`, or else works only once, so that a doubled click does nothing twice.
 */
export function stepsFor(game: Game, who: Character | Spirit, option: string) {
  const name = rosterLabel(game, who);
  return (label: string, command: string, ...asks: string[]): Shortcut => ({
    label,
    command,
    options: { [option]: name },
    asks,
    once: asks.length === 0,
  });
}

/** The step as a menu that answers its first question. Nothing if there are no names. */
export function asMenu(step: Shortcut, names: readonly string[]): NextStep {
  const entries = [...new Set(names)]
    .slice(0, MENU_ENTRIES)
    .map((value) => ({ value, label: value }));
  return entries.length > 0 && { ...step, menu: { entries } };
}

export function spiritsMenu(names: string[]): NextStep {
  return asMenu(
    { label: "Open a spirit…", command: "spirit show", options: {}, asks: ["spirit"] },
    names,
  );
}

/** What `/roll` needs beside the pool. */
export function rollAsks(edition: Edition): string[] {
  return { classic: ["pool", "tn"], sr5: ["pool", "limit", "threshold"], cortex: ["pool"] }[
    familyOf(edition)
  ];
}

/** Adds as many of the steps as a message has room for. */
export function withSteps(card: Card, steps: NextStep[]): Card {
  const shortcuts = [...(card.shortcuts ?? [])];
  for (const step of steps)
    if (step && fitsMessage([...shortcuts, step].map((one) => ({ ...one, id: "" }))))
      shortcuts.push(step);
  return { ...card, shortcuts };
}
