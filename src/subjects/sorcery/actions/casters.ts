import { isDeepStrictEqual } from "node:util";
import { beingOf, beingOfMind } from "../../../game/beings/being";
import { requireSharedPlane } from "../../../game/beings/forms";
import { requireTracks } from "../../../game/beings/health";
import { readyBeing, readyToAct } from "../../../game/beings/readiness";
import type { Game } from "../../../game/game";
import type { ShadowrunFamily } from "../../../rules/edition";
import { namedSpells, spellCalled, variantsOf } from "../../../rules/magic/named-spells";
import type { KnownSpell } from "../../../rules/magic/spells";
import { isFreeSpirit } from "../../../rules/magic/spirit";
import { isCharacter, isSpirit } from "../../../rules/play";
import { clickable, refuse } from "../../../rules/refusal";
import { nameOf } from "../../../rules/secrets";
import { matching, pick, someOf } from "../../../text/names";
import { fighterOf } from "../../combat/actions/fighters";
import type { Combatant } from "../../combat/state";
import { requireCallable } from "../../service/actions/call";
import type { GivenOrder } from "../../service/actions/orders";
import { orderFor } from "../../service/actions/orders";

/** A sheet that lists no spells has all that are known by name. A spirit has its master's, and a free one both. */
export function spellsOf(game: Game, caster: Combatant): KnownSpell[] {
  const { family, spells } = beingOf(game, caster);
  const named = namedSpells(family);
  if (isSpirit(caster) && isFreeSpirit(caster))
    return [...spells, ...named.filter(({ name }) => !spellCalled(spells, name))];
  const mage = isCharacter(caster) ? caster : game.characters.find(caster.masterId);
  const teacher = mage && beingOfMind(game, mage);
  const own = teacher?.family === family ? teacher.spells : [];
  // A file may give a spell's Drain in words.
  const withDrain = (spell: KnownSpell) => ({
    ...spell,
    drain: spell.drain ?? spellCalled(named, spell.name)?.drain ?? null,
  });
  return own.length > 0 ? own.map(withDrain) : named;
}

/** One form of a spell whose name leaves its attribute or its level unsaid. */
function inForm(spell: KnownSpell, { name, drain }: KnownSpell): KnownSpell {
  return { ...spell, name, drain: spell.drain ?? drain };
}

/** The forms of a listed spell that fit its Drain code, which tells the level of an Increase Reflexes. */
function formsOf(spell: KnownSpell, family: ShadowrunFamily): KnownSpell[] {
  const all = variantsOf(spell.name, family).filter(({ category }) => category === spell.category);
  const fitting = all.filter(({ drain }) => isDeepStrictEqual(drain, spell.drain));
  return (fitting.length > 0 ? fitting : all).map((form) => inForm(spell, form));
}

/** Asks which attribute or level a spell is for, if its name leaves that open. */
export function settleForm(game: Game, caster: Combatant, spell: KnownSpell): KnownSpell {
  const forms = spell.effect ? [] : formsOf(spell, beingOf(game, caster).family);
  if (forms.length < 2) return forms[0] ?? spell;
  return game.play.ask({
    name: "form of the spell",
    prompt: `Which ${spell.name} does ${nameOf(caster)} cast?`,
    buttons: [],
    menu: forms.map((form) => ({ label: form.name, answer: form })),
  });
}

export function findSpell(game: Game, caster: Combatant, typed: string): KnownSpell {
  const known = spellsOf(game, caster);
  const { family } = beingOf(game, caster);
  const forms = () => known.flatMap((spell) => formsOf(spell, family));
  const exact = spellCalled(known, typed) ?? spellCalled(forms(), typed);
  if (exact) return exact;
  if (matching(known, typed, ({ name }) => name).length > 0)
    return pick(known, typed, { label: ({ name }) => name, noun: "spell" });
  const reason = `${nameOf(caster)} knows no spell called “${typed}”, only ${someOf(known.map(({ name }) => name))}. Describe it once with ${clickable("/character spell")}.`;
  const named = spellCalled(namedSpells(family), typed) ?? refuse(reason);
  game.play.forbid("the need to know the spell", reason);
  return named;
}

/** Checks that they can work magic now, and gives them as they then stand. */
export function readyForMagic(game: Game, who: Combatant): Combatant {
  if (isSpirit(who)) {
    readyBeing(game, beingOf(game, who), "magic");
    return who;
  }
  requireTracks(who);
  return readyToAct(game, who);
}

/** A spirit's Magic is its Force. */
export function magicOf(game: Game, who: Combatant): number {
  const magic = beingOf(game, who).rating("magic");
  if (magic === 0)
    game.play.forbid("the need for Magic", `${nameOf(who)} has no Magic to work with.`);
  return magic;
}

/** The order under which a spirit works magic. In a combat, or to do harm, that is the fight. */
export function orderForMagic(
  game: Game,
  who: Combatant,
  name: string,
  isHostile: boolean,
): GivenOrder | null {
  if (isCharacter(who)) return null;
  requireCallable(game, who);
  return orderFor(
    game,
    who,
    isHostile || fighterOf(game, who) ? { service: "fight" } : { service: "power", name },
  );
}

/** Only what is mana works on the astral plane, and nothing crosses from one plane to the other. */
export function requirePlanes(
  game: Game,
  user: Combatant,
  targets: Combatant[],
  { name, mana }: Pick<KnownSpell, "name" | "mana">,
): void {
  const astral = [user, ...targets].find((who) => beingOf(game, who).plane === "astral");
  if (astral && !mana) {
    game.play.forbid(
      "the need for a physical form",
      `${name} is physical, and ${nameOf(astral)} is astral. If that has changed, use ${clickable("/combat form")}.`,
    );
  }
  for (const target of targets) requireSharedPlane(game, user, target);
}
