import type { Card } from "../../src/cards/card";
import { beingOf } from "../../src/game/beings/being";
import type { Game } from "../../src/game/game";
import { plays } from "../../src/game/rights";
import { activeCharacter } from "../../src/game/roster/characters";
import { TRACKS } from "../../src/rules/harm/wounds";
import { LIMITS } from "../../src/rules/limits";
import { isCharacter, isSame, isSpirit } from "../../src/rules/play";
import { refuse } from "../../src/rules/refusal";
import { parsePool } from "../../src/rules/rolls/pool";
import { nameOf } from "../../src/rules/secrets";
import type { Victim } from "../../src/subjects/combat/actions/blast";
import {
  BARE_HANDS,
  BLOW_TYPES,
  isAstralMatch,
} from "../../src/subjects/combat/actions/choose-arms";
import {
  changeFighter,
  commitToPhase,
  fighterOf,
  placeHolderOf,
} from "../../src/subjects/combat/actions/fighters";
import type { AttackInput } from "../../src/subjects/combat/actions/strike";
import { strike } from "../../src/subjects/combat/actions/strike";
import { phaseOfferHere, whoIsUp } from "../../src/subjects/combat/actions/view";
import { strikeCard } from "../../src/subjects/combat/cards/strike";
import { RANGES } from "../../src/subjects/combat/rules/range";
import type { Combatant } from "../../src/subjects/combat/state";
import { requireCallable } from "../../src/subjects/service/actions/call";
import { command } from "../../src/table/define/command";
import {
  choice,
  integer,
  isYes,
  optional,
  parsed,
  readInteger,
  shortText,
  suggesting,
  text,
  yesOrNo,
} from "../../src/table/define/option";
import { matching } from "../../src/text/names";
import { dice } from "../options";
import { sr5Modifiers } from "../sr5/options";
import { withKnockdown } from "./footing";
import { fighterAs } from "./options";
import { victims } from "./victims";

function weaponNames(game: Game): string[] {
  const up = whoIsUp(game);
  const owners = [
    up && plays(game, beingOf(game, up).commander) ? up : undefined,
    activeCharacter(game),
  ];
  return [
    ...new Set(
      owners.flatMap((who) => (who ? beingOf(game, who).weapons : []).map(({ name }) => name)),
    ),
    ...BARE_HANDS,
  ];
}

const USUAL_BURSTS = ["1", "3", "6", "10"];

/** These describe the weapon and its use, and the next attack repeats them. */
const weaponOptions = {
  with: optional(
    suggesting(shortText("A weapon of the sheet, or unarmed, will or astral"), weaponNames),
  ),
  pool: optional(parsed(text("Dice or ratings, in place of the weapon's skill", 200), parsePool)),
  damage: optional(shortText("Such as 9M or 6S stun, or in SR5 8P or 6S")),
  ap: optional(
    integer(
      "In place of the weapon's own AP: what is added to the target's armor, such as -1",
      -LIMITS.tn,
      LIMITS.tn,
    ),
  ),
  melee: optional(yesOrNo("Close combat. A typed pool and damage are otherwise ranged")),
  limit: optional(
    integer("SR5: the most hits that count, such as a weapon's Accuracy", 1, LIMITS.pool),
  ),
  type: optional(
    choice("A weapon focus or other magic, which ignores Immunity; or an element", BLOW_TYPES),
  ),
  track: optional(choice("Stun or Physical, where you may choose, as in astral combat", TRACKS)),
  range: optional(choice("How far off the target is, for this weapon", RANGES)),
  burst: optional(
    parsed(
      suggesting(shortText("The rounds that are fired; 1 is a single shot"), () => USUAL_BURSTS),
      (typed) => readInteger(typed, "burst", 1, LIMITS.rating),
    ),
  ),
};

/** The weapon options of their last attack in this combat. */
function lastWeapon(game: Game, by: Combatant, named: Victim[]): Record<string, string> {
  const { weapons, body } = beingOf(game, by);
  const last = (body.sort !== "form" && fighterOf(game, by)?.lastAttack) || {};
  const isStillThere =
    last.with === undefined ||
    matching(weapons, last.with, ({ name }) => name).length > 0 ||
    last.with === "unarmed";
  return isStillThere && !named.some(({ who }) => isAstralMatch(game, by, who)) ? last : {};
}

/** What is not said again is as it was last time, unless it is at odds with what is said. */
function repeated(last: Record<string, string>, typed: Record<string, string>, tn?: number) {
  if (typed.with || typed.pool || typed.damage) return typed;
  const { range, burst, ...weapon } = last;
  if (isYes(typed.melee ?? "")) return { ...weapon, ...typed };
  return { ...weapon, ...(range && !tn && { range }), ...(burst && { burst }), ...typed };
}

/** `typed` holds the weapon options as they were given. With none, it is the same attack as last time. */
export function attackWith(
  game: Game,
  by: Combatant,
  target: Combatant | Victim[],
  typed: Record<string, string>,
  input: AttackInput = {},
): Card {
  const named = Array.isArray(target) ? target : [{ who: target }];
  const described = repeated(lastWeapon(game, by, named), typed, input.tn);
  const read = Object.entries(weaponOptions).map(([name, option]) => [
    name,
    option.read(described[name], game, name),
  ]);
  if (isSpirit(by)) requireCallable(game, by);
  const result = strike(game, by, named, { ...input, ...Object.fromEntries(read) });
  changeFighter(game, by, () => ({
    lastAttack: result.weapon ? { ...described, with: result.weapon } : described,
  }));
  return inPhase(game, by, withKnockdown(game, result, strikeCard(result)));
}

/** Commits someone who is up to their phase, and puts the combat's buttons on the card of what they did. */
export function inPhase(game: Game, by: Combatant, card: Card): Card {
  commitToPhase(game, by);
  const up = whoIsUp(game);
  const phase =
    (!up || isSame(up, placeHolderOf(game, by))) && !game.secret && phaseOfferHere(game);
  const ownSideOf = isCharacter(by) ? by : undefined;
  return { ...card, ownSideOf, offers: [...(card.offers ?? []), phase || null] };
}

export const attack = command({
  name: "attack",
  description: "Attack someone: the roll, their defense, armor, resistance and the damage",
  meetsSeen: true,
  options: {
    target: victims(
      "Whom to attack. For a blast, each with their distance: Guard 1 2m, Guard 2 5m",
    ),
    ...weaponOptions,
    tn: optional(integer("SR1/SR3: the base target number, in place of range", 2, LIMITS.tn)),
    combatPool: dice("SR1/SR3: Combat Pool dice to add, or Astral Pool dice for an astral form"),
    twice: optional(yesOrNo("SR1/SR3: fire a second shot or burst as well, with its recoil")),
    defense: optional(
      integer(
        "Added to the defender's dice in SR5, which helps them, or to their TN in SR3, which hinders them",
        -LIMITS.rating,
        LIMITS.rating,
      ),
    ),
    dodge: optional(
      integer("SR1/SR3, for the GM: the pool dice that the target defends with", 0, LIMITS.pool),
    ),
    ...sr5Modifiers,
    as: fighterAs({
      classic: {
        edition: "sr3",
        ratings: ["unarmed combat", "strength", "body", "quickness", "intelligence", "willpower"],
      },
      sr5: {
        edition: "sr5",
        ratings: ["unarmed combat", "agility", "strength", "body", "reaction"],
      },
    }),
  },
  run({ game, given }, { as: by, target, ...input }) {
    const other = target.find(({ who }) => !plays(game, beingOf(game, who).commander));
    if (input.dodge !== undefined && other)
      refuse(
        `Only the GM or ${nameOf(other.who)}'s own player can say how they defend. Leave dodge: out.`,
      );
    const typed = Object.entries(given).filter(([name]) => name in weaponOptions);
    return attackWith(
      game,
      by,
      target,
      Object.fromEntries(typed.map(([name, value]) => [name, String(value)])),
      input,
    );
  },
});
