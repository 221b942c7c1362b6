import type { WoundLevel } from "../../../dice/staging";
import { chosenPowersSlot } from "../../../editions/sr5/rules/powers";
import { beingOf } from "../../../game/beings/being";
import type { Game } from "../../../game/game";
import { setDetailsOf } from "../../../game/roster/who";
import { LIMITS } from "../../../rules/limits";
import { namedSpells, spellCalled } from "../../../rules/magic/named-spells";
import type { KnownSpell } from "../../../rules/magic/spells";
import type { Spirit } from "../../../rules/magic/spirit";
import { spiritFamily } from "../../../rules/play";
import { MOST_ON_MENU } from "../../../rules/question";
import { clickable, refuse } from "../../../rules/refusal";
import { nameOf } from "../../../rules/secrets";
import { matching } from "../../../text/names";
import { clip } from "../../../text/words";
import type { Combatant } from "../../combat/state";
import type { Casting } from "../../sorcery/actions/cast";
import { cast } from "../../sorcery/actions/cast";
import { findSpell, spellsOf } from "../../sorcery/actions/casters";
import type { CastInput } from "../../sorcery/actions/plan";
import type { Power } from "../rules/lookup";
import { findPower, POWER_RULES } from "../rules/lookup";

const INNATE_SPELL = "Innate Spell";

/** The one spell of a spirit with Innate Spell. If none was named at its summoning, the first that it casts is it. */
export function innateSpell(game: Game, spirit: Spirit, typed: string | undefined): KnownSpell {
  const { detail } = findPower(game.play, spirit, INNATE_SPELL);
  const known = [
    ...(POWER_RULES[spiritFamily(game.play, spirit)].knowsMastersSpells
      ? spellsOf(game, spirit)
      : []),
    ...namedSpells(beingOf(game, spirit).family),
  ];
  const fixed = detail && spellCalled(known, detail);
  if (fixed && (!typed || matching([fixed.name], typed, String).length > 0)) return fixed;
  if (fixed)
    game.play.forbid(
      "its one Innate Spell",
      `${nameOf(spirit)}'s Innate Spell is ${fixed.name}, and it has no other.`,
    );
  if (typed) return findSpell(game, spirit, typed);
  const menu = spellsOf(game, spirit)
    .slice(0, MOST_ON_MENU)
    .map((spell) => ({ label: spell.name, answer: spell }));
  return game.play.ask({
    name: "innate spell",
    prompt: `Which spell is ${nameOf(spirit)}'s? It keeps that one.`,
    buttons: [],
    menu,
  });
}

/** An SR1 or SR3 spirit's is always Moderate. */
export function innateLevel(game: Game, spirit: Combatant): WoundLevel | undefined {
  return POWER_RULES[beingOf(game, spirit).family].innateLevel;
}

export function castInnate(game: Game, spirit: Spirit, input: CastInput): Casting {
  const chosen = chosenPowersSlot.of(spirit);
  if (chosen.includes(INNATE_SPELL)) {
    const named = clip(`${INNATE_SPELL} (${input.spell.name})`, LIMITS.name);
    setDetailsOf(
      game,
      spirit,
      chosenPowersSlot.holding(chosen.map((power) => (power === INNATE_SPELL ? named : power))),
    );
  }
  return cast(game, game.spirits.get(spirit.id), { ...input, level: innateLevel(game, spirit) });
}

/** A critter's is named in its power's brackets. */
export function critterSpell(game: Game, critter: Combatant, { detail }: Power): KnownSpell {
  const { spells, family } = beingOf(game, critter);
  return (
    (detail ? spellCalled([...spells, ...namedSpells(family)], detail) : undefined) ??
    refuse(
      `I do not know ${nameOf(critter)}'s Innate Spell. Name it with ${clickable("/character edit")}, as in powers:Innate Spell (Flamethrower), and describe a new one with ${clickable("/character spell")}.`,
    )
  );
}
