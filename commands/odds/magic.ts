import type { Card } from "../../src/cards/card";
import { luckNote } from "../../src/cards/odds/figures";
import { beingOf } from "../../src/game/beings/being";
import type { Game } from "../../src/game/game";
import { requireStanding } from "../../src/odds/standing";
import { isCharacter } from "../../src/rules/play";
import { refuse } from "../../src/rules/refusal";
import { canSee, nameOf } from "../../src/rules/secrets";
import type { Combatant } from "../../src/subjects/combat/state";
import { weighPower } from "../../src/subjects/power/actions/weigh";
import type { CastOrder } from "../../src/subjects/sorcery/actions/plan";
import { planSpell } from "../../src/subjects/sorcery/actions/plan";
import { weighSpell } from "../../src/subjects/sorcery/actions/weigh";
import { magicOddsCard } from "../../src/subjects/sorcery/cards/odds";
import { doesDamage } from "../../src/subjects/sorcery/rules/spells";
import { command } from "../../src/table/define/command";
import { castOptions, readCasting } from "../sorcery/cast";
import { innateOrder, powerOptions, readPowerOrder } from "../spirit/powers";

/** The figures would give away the ratings of anyone whose sheet the member may not read. */
function onlyTarget(
  game: Game,
  user: Combatant,
  [target, another]: Combatant[],
): Combatant | undefined {
  if (another) refuse("I weigh one target at a time. Name just one.");
  const veiled = [user, target]
    .flatMap((who) => (who ? [beingOf(game, who).roller] : []))
    .find((who) => !canSee(game.member, who));
  if (veiled)
    refuse(`The odds would tell ${nameOf(veiled)}'s ratings, which are the GM's to know.`);
  return target;
}

function spellOddsCard(game: Game, caster: Combatant, order: CastOrder): Card {
  const target = onlyTarget(game, caster, order.targets);
  if (isCharacter(caster)) requireStanding(caster);
  if (!target && !order.object && doesDamage(order.spell))
    refuse(`The odds of ${order.spell.name} hang on its victim. Name one with target:.`);
  const plan = planSpell(game, caster, order);
  return magicOddsCard(
    order.spell.name,
    plan.order.targets[0],
    weighSpell(game, plan),
    isCharacter(caster) && luckNote(caster, order.edge),
  );
}

const { effect: _effect, ...weighedOptions } = castOptions;

export const oddsOfCast = command({
  name: "cast",
  description: "The chance that a spell takes, what it does, and its Drain",
  options: weighedOptions,
  secret: true,
  meetsSeen: true,
  weight: () => "odds",
  run: ({ game }, given) =>
    spellOddsCard(game, given.as, readCasting(game, { ...given, effect: undefined })),
});

export const oddsOfPower = command({
  name: "power",
  description: "The chance that a spirit's power works, and what it does",
  options: powerOptions,
  secret: true,
  meetsSeen: true,
  weight: () => "odds",
  run({ game }, given) {
    const { spirit } = given;
    const order = readPowerOrder(game, given);
    if (order.power.use === "spell")
      return spellOddsCard(game, spirit, innateOrder(game, spirit, order));
    const target = onlyTarget(game, spirit, order.targets);
    return magicOddsCard(order.power.name, target, weighPower(game, spirit, order), false);
  },
});
