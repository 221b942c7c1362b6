import { addParts } from "../../dice/parts";
import { SHADOWRUN_RULES } from "../../editions";
import type { ShadowrunFamily } from "../../rules/edition";
import { UNHURT } from "../../rules/harm/wounds";
import type { Roller } from "../../rules/play";
import { isCharacter } from "../../rules/play";
import { IN_ENVIRONMENT } from "../../rules/rolls/environment";
import type { Draft, Modifier, Selection } from "../../rules/rolls/modifiers";
import { changesSetApart, conditionText, partsOf, selected } from "../../rules/rolls/modifiers";
import { beingOf, beingOfMind } from "../beings/being";
import type { Game } from "../game";
import { woundModifiers } from "./modifier-sources";

/** Gathers the modifiers that select a test, and puts them into it. */

/** Everything that could modify a test: what is on its roller, and what is on whomever it is aimed at. */
function candidatesFor(game: Game, family: ShadowrunFamily, { by, against }: Draft): Modifier[] {
  const being = by.tag && beingOfMind(game, by);
  const wounds = being ? being.body.row : (!by.tag && by.wounds) || UNHURT;
  const target = against && beingOf(game, against);
  return [
    ...woundModifiers(game, wounds, family),
    ...(being?.modifiers ?? []).filter(({ selects }) => !selects.isAgainst),
    ...(target?.modifiers ?? []).filter(({ selects }) => selects.isAgainst),
    ...(being && target
      ? game.rulebook.subjects.flatMap(({ between }) => between?.(game, being, target) ?? [])
      : []),
  ].filter(({ selects }) => (selects.family ?? family) === family);
}

/** A modifier that the bot cannot judge is named on the card, with a button to count it. */
function countedByChoice(game: Game, by: Roller, { unjudged, reminders }: Selection): Modifier[] {
  const isQuiet = unjudged.length + reminders.length === 0;
  if (isQuiet || !by.tag || game.firing || (!game.secret && by.hidden)) return [];
  const { commander } = beingOfMind(game, by);
  const owned = (text: string) =>
    isCharacter(by) && by.id === game.actorId ? text : `${by.name}'s ${text}`;
  for (const { name } of reminders) game.uncounted.add(owned(name));
  return unjudged.filter((modifier) => {
    const whose = owned(conditionText(modifier));
    const choice = {
      name: `bonus ${whose}`,
      of: commander ?? ("gm" as const),
      labels: [`Add ${whose}`],
    };
    const isCounted = game.play.mayAsk && game.play.revise(choice) !== undefined;
    if (!isCounted) game.uncounted.add(whose);
    return isCounted;
  });
}

function counted(
  game: Game,
  family: ShadowrunFamily,
  candidates: Modifier[],
  test: Draft,
): Modifier[] {
  const selection = selected(candidates, test);
  return [
    ...IN_ENVIRONMENT[family](selection.counted),
    ...countedByChoice(game, test.by, selection),
  ];
}

export function modifiersFor(game: Game, family: ShadowrunFamily, test: Draft): Modifier[] {
  return counted(game, family, candidatesFor(game, family, test), test);
}

export function buildTest<Test extends Draft>(
  game: Game,
  family: ShadowrunFamily,
  test: Test,
): Test {
  const candidates = candidatesFor(game, family, test);
  const modifiers = counted(game, family, candidates, test);
  const { to, sign } = SHADOWRUN_RULES[family].penalty;
  const penalties = { pool: {}, tn: {}, [to]: partsOf(modifiers, "penalty", sign) };
  const setApart = changesSetApart(candidates, test.pool);
  return {
    ...test,
    pool: addParts(test.pool, penalties.pool, setApart, partsOf(modifiers, "dice")),
    tn: test.tn && addParts(test.tn, penalties.tn, partsOf(modifiers, "tn")),
  };
}
