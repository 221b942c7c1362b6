import type { Parts } from "../../../dice/parts";
import { total } from "../../../dice/parts";
import { sr5Limit } from "../../../editions/sr5/actions/limits";
import type { Sr5Test } from "../../../editions/sr5/rules/tests";
import { type Being, beingOf } from "../../../game/beings/being";
import type { EffectKind } from "../../../game/beings/effects";
import { addEffect, effectsOfKindOn } from "../../../game/beings/effects";
import type { Game } from "../../../game/game";
import type { AttackStyle } from "../../../rules/harm/blow";
import { isCharacter, isSpirit } from "../../../rules/play";
import type { Fighter } from "../../../rules/records/combat";
import { clickable, refuse } from "../../../rules/refusal";
import { partsOf } from "../../../rules/rolls/modifiers";
import { nameOf } from "../../../rules/secrets";
import { powerLevel } from "../../../rules/sheet/powers";
import { ratingLabel } from "../../../rules/sheet/ratings";
import { TURN } from "../../../text/time";
import { capitalize } from "../../../text/words";
import { COVER } from "../../conditions/rules";
import type { Attack } from "../actions/attack";
import { canDefend, defenseDraft } from "../actions/attack-test";
import { changeFighter, fighterOf, shiftInitiative } from "../actions/fighters";
import { meleeWeapons, reachLead } from "../actions/reach";
import { scoreOf } from "../actions/score";
import { isSurprised } from "../actions/surprise";
import type { Combatant } from "../state";
import { habitSlot } from "../state";

type Interrupt = NonNullable<Fighter["interrupt"]>;

const FULL_DEFENSE_COST = 10;
export const INTERRUPT_COST = 5;

export const fullDefenseEffect: EffectKind = { name: "full-defense", ended: () => [] };

export function isOnFullDefense(game: Game, who: Combatant): boolean {
  return effectsOfKindOn(game, fullDefenseEffect, who).length > 0;
}

export function canAfford(game: Game, who: Combatant, cost: number): boolean {
  const fighter = fighterOf(game, who);
  return fighter !== undefined && scoreOf(game, fighter, who) >= cost;
}

function requireScore(game: Game, who: Combatant, cost: number): void {
  if (isSurprised(game, who))
    game.play.forbid("surprise", `${nameOf(who)} is surprised, and cannot defend yet.`);
  if (canAfford(game, who, cost)) return;
  game.play.forbid(
    "the need for initiative to spend",
    `That costs ${cost} initiative, and ${nameOf(who)} has less left this turn.`,
  );
}

/** Each of these qualities lets Full Defense add another rating, if that is higher than Willpower. */
const DEFENDERS = {
  "Agile Defender": "agility",
  "Too Pretty To Hit": "charisma",
  "Acrobatic Defender": "gymnastics",
};

function fullDefenseDice(being: Being): number {
  const others = Object.entries(DEFENDERS).map(([quality, rating]) =>
    powerLevel(being.sheet, quality) ? being.ratingOr(rating, 0) : 0,
  );
  return Math.max(being.rating("willpower"), ...others);
}

export function takeFullDefense(game: Game, who: Combatant): void {
  if (isOnFullDefense(game, who)) refuse(`${nameOf(who)} is on Full Defense until the turn ends.`);
  requireScore(game, who, FULL_DEFENSE_COST);
  addEffect(game, fullDefenseEffect, {
    name: "Full Defense",
    source: who,
    target: who,
    changes: [{ of: "rating", rating: "defense", amount: fullDefenseDice(beingOf(game, who)) }],
    until: game.now + TURN,
  });
  shiftInitiative(game, who, -FULL_DEFENSE_COST);
}

function parryingSkill(game: Game, who: Combatant): string | undefined {
  const skills = beingOf(game, who)
    .weapons.filter(({ melee }) => melee)
    .map(({ skill }) => skill);
  return skills.toSorted(
    (a, b) => beingOf(game, who).ratingOr(b, 0) - beingOf(game, who).ratingOr(a, 0),
  )[0];
}

function skillFor(game: Game, who: Combatant, interrupt: Interrupt): string | undefined {
  return { dodge: "gymnastics", block: "unarmed combat", parry: parryingSkill(game, who) }[
    interrupt
  ];
}

/** It is paid for when the next melee attack comes. */
export function prepareInterrupt(game: Game, who: Combatant, interrupt: Interrupt): void {
  const skill =
    skillFor(game, who, interrupt) ??
    refuse(
      `${nameOf(who)} has no melee weapon to parry with. Add one with ${clickable("/character weapon")}.`,
    );
  const being = beingOf(game, who);
  // A sheet that does not list the skill is asked for it.
  if ((isSpirit(who) && !being.has(skill)) || being.rating(skill) === 0)
    refuse(`${nameOf(who)} has no ${ratingLabel(skill)}, so a ${interrupt} would add nothing.`);
  requireScore(game, who, INTERRUPT_COST);
  changeFighter(game, who, () => ({ interrupt }));
}

/** Only for a player who wants to be asked, and has the initiative for some interrupt. */
function askedInterrupt(game: Game, who: Combatant, isMelee: boolean): Interrupt | null {
  const { mind } = beingOf(game, who);
  if (!isCharacter(mind) || habitSlot.of(mind) !== "ask" || !game.play.mayAsk) return null;
  const mayDefendFully = canAfford(game, who, FULL_DEFENSE_COST) && !isOnFullDefense(game, who);
  const interrupts = (["dodge", "block", "parry"] as const).filter(
    (one) =>
      isMelee &&
      canAfford(game, who, INTERRUPT_COST) &&
      beingOf(game, who).ratingOr(skillFor(game, who, one) ?? "", 0) > 0,
  );
  if (!mayDefendFully && interrupts.length === 0) return null;
  const answer = game.play.ask<Interrupt | "full" | null>({
    name: "interrupt",
    of: mind,
    title: `${nameOf(who)} is attacked`,
    prompt: `Does ${nameOf(who)} spend initiative to defend?`,
    buttons: [
      { label: "Just defend", answer: null },
      ...(mayDefendFully ? [{ label: "Full Defense", answer: "full" as const }] : []),
      ...interrupts.map((one) => ({ label: capitalize(one), answer: one })),
    ],
  });
  if (answer !== "full") return answer;
  takeFullDefense(game, who);
  return null;
}

/** Pays for the interrupt that meets this attack, if one does, and gives its skill. */
function interruptingSkill(game: Game, who: Combatant, isMelee: boolean): string | undefined {
  const prepared = isMelee ? fighterOf(game, who)?.interrupt : null;
  const interrupt = prepared ?? askedInterrupt(game, who, isMelee);
  if (!interrupt || !canAfford(game, who, INTERRUPT_COST)) return undefined;
  changeFighter(game, who, ({ shift }) => ({ interrupt: null, shift: shift - INTERRUPT_COST }));
  return skillFor(game, who, interrupt);
}

/** Null for someone who cannot defend, or has no dice to. It counts against their next defense. */
export function sr5Defense(game: Game, who: Combatant, attack: Attack): Sr5Test | null {
  if (!canDefend(game, who)) return null;
  const test = defenseTest(
    game,
    who,
    attack,
    isSurprised(game, who) ? undefined : interruptingSkill(game, who, attack.style === "melee"),
  );
  changeFighter(game, who, ({ defenses }) => ({ defenses: defenses + 1 }));
  return total(game.play.build("sr5", test).pool) > 0 ? test : null;
}

/** Someone who does not see an attack coming rolls only their cover. */
function unawareTest(game: Game, who: Combatant, style: AttackStyle): Sr5Test {
  const draft = { ...defenseDraft(game, who, style), pool: {} };
  const cover = game.play.modifiers("sr5", draft).filter(({ bestOf }) => bestOf === COVER);
  return { ...draft, about: [], isUnmodified: true, pool: partsOf(cover, "dice") };
}

/** `skill` is an interrupt's. */
export function defenseTest(game: Game, who: Combatant, attack: Attack, skill?: string): Sr5Test {
  const { style, defense, rounds = 1 } = attack;
  if (isSurprised(game, who)) return unawareTest(game, who, style);
  const being = beingOf(game, who);
  const lead =
    style === "melee" ? reachLead(game, attack, being, meleeWeapons(being)[0]?.reach) : 0;
  const pool = {
    ...defenseRatings(game, who, style),
    ...(skill && being.parts(skill)),
    ...(lead !== 0 && { "for Reach": -lead }),
    ...defense,
    "for the burst": 1 - rounds,
    "for earlier defenses": -(fighterOf(game, who)?.defenses ?? 0),
  };
  const limit = skill ? sr5Limit(game, who, "physical") : undefined;
  return { ...defenseDraft(game, who, style), pool, limit };
}

/** What an SR5 target avoids an attack with. */
export function defenseRatings(game: Game, who: Combatant, style: AttackStyle): Parts {
  const names = style === "astral" ? ["intuition", "logic"] : ["reaction", "intuition"];
  return beingOf(game, who).parts(...names);
}
