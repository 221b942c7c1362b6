import type { Card } from "../src/cards/card";
import { SHADOWRUN_RULES } from "../src/editions";
import { beingOf } from "../src/game/beings/being";
import { endEffect } from "../src/game/beings/effects";
import { requireThere } from "../src/game/beings/readiness";
import type { Game } from "../src/game/game";
import { isKnown, isOpenHere } from "../src/game/secrecy/effects";
import { refuseAbove } from "../src/rules/limits";
import type { Change } from "../src/rules/magic/effects";
import { refuse } from "../src/rules/refusal";
import { nameOf } from "../src/rules/secrets";
import { catchUnaware } from "../src/subjects/combat/actions/surprise";
import type { Combatant } from "../src/subjects/combat/state";
import { conditionsOf, rowOf, setCondition } from "../src/subjects/conditions/actions";
import { conditionCard, conditionEndedCard } from "../src/subjects/conditions/cards";
import type { ConditionRow } from "../src/subjects/conditions/rules";
import {
  CONDITIONS,
  conditionCalled,
  conditionKey,
  SURPRISED,
} from "../src/subjects/conditions/rules";
import { grantedChanges, parseGrants, ratingsMeant } from "../src/subjects/sorcery/rules/grants";
import { command } from "../src/table/define/command";
import { flag, optional, shortText, suggesting, text } from "../src/table/define/option";
import { matching, someOf } from "../src/text/names";
import { fold } from "../src/text/words";
import { actForFighter, several } from "./combat/options";
import { refuseGiven } from "./options";

const MOST_CONDITIONS = 20;

function rowMeant(typed: string): ConditionRow {
  const exact = conditionCalled(typed);
  if (exact) return exact;
  const near = matching(CONDITIONS, typed, ({ name }) => name);
  const names = near.map(({ name }) => name);
  if (near.length > 1) refuse(`“${typed}” could be ${someOf(names, "or")}. Say which.`);
  return (
    near[0] ??
    refuse(
      `“${typed}” has no rule of its own. I know conditions such as prone, partial cover, dim light and light smoke. Say what it does, such as effect:"dice -2".`,
    )
  );
}

function changesFor(game: Game, who: Combatant, effect: string): Change[] {
  const { edition, family } = beingOf(game, who);
  const grants = parseGrants(effect, edition);
  if (grants.length === 0 || grants.some(({ times }) => times))
    refuse("A condition's effect needs plain numbers, such as dice -2 or armor +2.");
  const { name, penalty } = SHADOWRUN_RULES[family];
  if (penalty.to !== "tn" && grants.some(({ to }) => to === "tn"))
    refuse(`${name} has no target numbers. Give dice, such as dice -2.`);
  const own = grants.flatMap((one) => ratingsMeant(one.to, family).map((to) => ({ ...one, to })));
  return grantedChanges(own, { successes: 0, force: 0 });
}

function put(game: Game, bearers: Combatant[], typed: string, effect?: string): Card {
  const row = effect === undefined ? rowMeant(typed) : undefined;
  const name = (row ?? conditionCalled(typed))?.name ?? typed;
  const replaced = new Set<string>();
  let changes: Change[] = [];
  for (const who of bearers) {
    requireThere(game, who);
    changes = effect === undefined ? [] : changesFor(game, who, effect);
    const before = conditionsOf(game, beingOf(game, who)).filter((one) => isOpenHere(game, one));
    if (row?.name === SURPRISED) catchUnaware(game, who);
    else setCondition(game, who, name, { changes });
    const now = conditionsOf(game, beingOf(game, who)).map((one) => one.name);
    refuseAbove(MOST_CONDITIONS, now.length, `The number of ${nameOf(who)}'s conditions`);
    for (const one of before) if (!now.includes(one.name)) replaced.add(one.name);
  }
  return conditionCard(bearers, { name, row, changes }, [...replaced]);
}

/** A name takes off that condition. Failing that, `cover` or `smoke` takes off whichever they have, and `all` every one. */
function takeOff(game: Game, bearers: Combatant[], typed: string): Card {
  const key = conditionKey(conditionCalled(typed)?.name ?? typed);
  const found = bearers.flatMap((who) => {
    const own = conditionsOf(game, beingOf(game, who)).filter((one) => isKnown(game, one));
    const exact = own.filter(({ name }) => conditionKey(name) === key);
    const near = fold(typed) === "all" ? own : matching(own, typed, ({ name }) => name);
    return (exact.length > 0 ? exact : near).map((condition) => ({ who, condition }));
  });
  const [first] = found;
  if (!first)
    refuse(
      `${someOf(bearers.map(nameOf))} ${bearers.length > 1 ? "have" : "has"} no condition called “${typed}”.`,
    );
  game.concealIf(found.some(({ condition }) => !isOpenHere(game, condition)));
  for (const { condition } of found) endEffect(game, condition);
  const names = [...new Set(found.map(({ condition }) => condition.name))];
  const freed = [...new Set(found.map(({ who }) => who))];
  return conditionEndedCard(freed, names, names.length > 1 ? undefined : rowOf(first.condition));
}

export const condition = command({
  name: "condition",
  description:
    "Put someone prone, in cover, in bad light and so on; it then counts in every roll that it affects",
  meetsSeen: true,
  options: {
    who: several("Such as: Razor, Guards. Cover goes on the target, and light on the attacker"),
    name: suggesting(
      shortText("Such as prone, partial cover or dim light, or any name with an effect"),
      () => CONDITIONS.map(({ name }) => name),
    ),
    effect: optional(text("What a condition of your own does, such as: dice -2, armor +2", 200)),
    remove: flag("Take it off. With the name all, take every condition off"),
  },
  run({ game }, { who, name, effect, remove }) {
    const bearers = who.map((one) => actForFighter(game, one));
    if (!remove) return put(game, bearers, name, effect);
    refuseGiven({ effect }, "is for putting a condition on");
    return takeOff(game, bearers, name);
  },
});
