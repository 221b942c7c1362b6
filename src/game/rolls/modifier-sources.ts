import { SHADOWRUN_RULES, shadowrunRules } from "../../editions";
import type { ShadowrunFamily } from "../../rules/edition";
import { familyOf } from "../../rules/edition";
import type { Wounds } from "../../rules/harm/wounds";
import type { Effect } from "../../rules/magic/effects";
import { effectModifiers } from "../../rules/magic/effects";
import { isDualNatured } from "../../rules/magic/planes";
import type { Spirit } from "../../rules/magic/spirit";
import type { Modifier, Selector } from "../../rules/rolls/modifiers";
import { ratingChange, WOUNDS } from "../../rules/rolls/modifiers";
import { STAGED_DRAIN } from "../../rules/rolls/topics";
import { bonusesSlot } from "../../rules/sheet/bonuses";
import type { Character, Focus } from "../../rules/sheet/character";
import { focusRating } from "../../rules/sheet/focus";
import { bonusModifier, focusModifiers, isOfTheBody } from "../../rules/sheet/standing";
import type { Being } from "../beings/being";
import { effectKindOf, effectsOn } from "../beings/effects";
import type { Game } from "../game";
import { nameInRollOf } from "../secrecy/effects";
import { backgroundAround, knownBackgroundAround } from "../sites";
/** Where a being's modifiers come from. A subject adds its own through `Subject.modifiers`. */

export type ModifierSource = (game: Game, being: Being) => Modifier[];

/** What is added to an initiative score, beside any change to the Initiative rating. */
export const INITIATIVE_SCORE = "initiative score";

const PERCEIVING_PENALTY = 2;

/** Wounds hinder each family's tests by that family's own steps. */
export function woundModifiers(game: Game, wounds: Wounds, family: ShadowrunFamily): Modifier[] {
  const penalty = SHADOWRUN_RULES[family].woundPenalty(wounds);
  const on = (selects: Selector) => ({ name: WOUNDS, selects, changes: { penalty } });
  return [
    on({ tests: ["actions"] }),
    ...(game.play.houseRules.drainWounds ? [on({ tests: ["drain"], about: STAGED_DRAIN })] : []),
  ];
}

function woundsOnInitiative(_game: Game, { body, family }: Being): Modifier[] {
  const rating = -SHADOWRUN_RULES[family].woundPenalty(body.row);
  return [{ name: WOUNDS, selects: { rating: INITIATIVE_SCORE }, changes: { rating } }];
}

function perceiving(_game: Game, { body, plane, sheet }: Being): Modifier[] {
  if (body.sort !== "own" || plane !== "dual" || (sheet && isDualNatured(sheet))) return [];
  const changes = { penalty: PERCEIVING_PENALTY };
  return [{ name: "for perceiving astrally", selects: { tests: ["physical"] }, changes }];
}

function effects(game: Game, { rows, host, roller }: Being): Modifier[] {
  // What a host's own mind sustains is no burden to the spirit that has their body.
  const isBorne = (row: Character | Spirit, effect: Effect) =>
    row !== host || !effectKindOf(game, effect)?.takesConcentration?.(effect);
  return rows.flatMap((row) =>
    effectsOn(game, row)
      .filter((effect) => effect.changes.length > 0 && isBorne(row, effect))
      .flatMap((effect) => effectModifiers(effect, nameInRollOf(game, roller, effect))),
  );
}

/** What is hidden of a background count passes for any other modifier. */
function background(game: Game, { self, family, edition, plane, spirit }: Being): Modifier[] {
  const whole = backgroundAround(game, self);
  if (whole === 0 || familyOf(edition) !== family) return [];
  const { highest, penalties } = SHADOWRUN_RULES[family].background;
  const at = (name: string, count: number): Modifier[] =>
    penalties(Math.min(count, highest), { plane, isSpirit: spirit !== undefined }).map(
      ([selects, penalty]) => ({ name, selects, changes: { penalty } }),
    );
  const known = at("background count", knownBackgroundAround(game, self));
  const rest = at("modifier", whole).map((one, index) => ({
    ...one,
    changes: { penalty: (one.changes.penalty ?? 0) - (known[index]?.changes.penalty ?? 0) },
  }));
  return [...known, ...rest];
}

function standingBonuses(_game: Game, { sheet, host, plane }: Being): Modifier[] {
  const bonuses = [
    ...(sheet ? bonusesSlot.of(sheet) : []),
    ...(host ? bonusesSlot.of(host).filter(isOfTheBody) : []),
  ];
  // A bonus to initiative is in the flesh, and stays there.
  return bonuses.filter(({ on }) => on !== "initiative" || plane !== "astral").map(bonusModifier);
}

function foci(game: Game, { sheet }: Being): Modifier[] {
  return sheet ? focusModifiers(fociOf(game, sheet), sheet.edition) : [];
}

const SOURCES: ModifierSource[] = [
  woundsOnInitiative,
  perceiving,
  effects,
  background,
  standingBonuses,
  foci,
];

export function modifiersOn(game: Game, being: Being): Modifier[] {
  const subjects = game.rulebook.subjects.flatMap(({ modifiers }) => modifiers ?? []);
  return [...SOURCES, ...subjects].flatMap((source) => source(game, being));
}

/** A Shockwave can weaken a focus for a turn, and in SR5 the background count takes from each. */
export function fociOf(game: Game, mage: Character): Focus[] {
  if (mage.foci.length === 0) return [];
  const dimmed = shadowrunRules(mage.edition).background.dimsMagic
    ? backgroundAround(game, mage)
    : 0;
  const changes = effectsOn(game, mage).flatMap((effect) => effectModifiers(effect, effect.name));
  return mage.foci.map((focus) => {
    const rating = Math.max(
      0,
      focus.rating + ratingChange(changes, focusRating(focus.name)) - dimmed,
    );
    return { ...focus, rating, active: focus.active && (rating > 0 || focus.rating === 0) };
  });
}
