import type { Card } from "../../src/cards/card";
import { luckNote } from "../../src/cards/odds/figures";
import { beingOf } from "../../src/game/beings/being";
import type { Game } from "../../src/game/game";
import { wardRoller } from "../../src/game/wards";
import { requireStanding } from "../../src/odds/standing";
import { isCharacter } from "../../src/rules/play";
import { clickable, refuse } from "../../src/rules/refusal";
import { canSee, nameOf } from "../../src/rules/secrets";
import type { Combatant } from "../../src/subjects/combat/state";
import { weighPower } from "../../src/subjects/power/actions/weigh";
import type { CastInput } from "../../src/subjects/sorcery/actions/plan";
import { planSpell } from "../../src/subjects/sorcery/actions/plan";
import { weighSpell } from "../../src/subjects/sorcery/actions/weigh";
import { magicOddsCard } from "../../src/subjects/sorcery/cards/odds";
import { doesDamage } from "../../src/subjects/sorcery/rules/spells";
import { command } from "../../src/table/define/command";
import { castOptions, readCasting } from "../sorcery/cast";
import { innateInput, powerOptions, readPowerInput } from "../spirit/powers";

/** The figures would give away the ratings of anyone whose sheet the member may not read. */
function onlyTarget(
  game: Game,
  user: Combatant,
  [target, another]: Combatant[],
): Combatant | undefined {
  if (another) refuse("I work out the odds for one target at a time. Name just one.");
  const veiled = [user, target]
    .flatMap((who) => (who ? [beingOf(game, who).roller] : []))
    .find((who) => !canSee(game.member, who));
  if (veiled)
    refuse(`The odds would tell ${nameOf(veiled)}'s ratings, which are the GM's to know.`);
  return target;
}

function spellOddsCard(game: Game, caster: Combatant, input: CastInput): Card {
  const target = onlyTarget(game, caster, input.targets);
  if (input.across && !canSee(game.member, wardRoller(input.across)))
    refuse(`The odds would tell the Force of ${nameOf(input.across)}, which is the GM's to know.`);
  if (isCharacter(caster)) requireStanding(caster);
  if (!target && !input.object && doesDamage(input.spell))
    refuse(`The odds of ${input.spell.name} depend on its victim. Name one with target:.`);
  const plan = planSpell(game, caster, input);
  return magicOddsCard(
    input.spell.name,
    plan.input.targets[0],
    weighSpell(game, plan),
    isCharacter(caster) && luckNote(caster, input.edge),
  );
}

const { effect: _effect, ...weighedOptions } = castOptions;

export const oddsOfCast = command({
  name: "cast",
  description: "The chance that a spell works, what it does, and its Drain",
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
    const input = readPowerInput(game, given);
    if (input.power.use === "boost")
      refuse(`Nobody resists ${input.power.name}. Give its dice to ${clickable("/odds roll")}.`);
    if (input.power.use === "spell")
      return spellOddsCard(game, spirit, innateInput(game, spirit, input));
    const target = onlyTarget(game, spirit, input.targets);
    return magicOddsCard(input.power.name, target, weighPower(game, spirit, input), false);
  },
});
