import type { Card } from "../../src/cards/card";
import { spiritCard } from "../../src/cards/roster/spirit";
import { chosenPowersSlot, OPTIONAL_POWERS } from "../../src/editions/sr5/rules/powers";
import { beingOf } from "../../src/game/beings/being";
import { targetAt } from "../../src/game/beings/forms";
import type { Game } from "../../src/game/game";
import { plays, voiceOf } from "../../src/game/rights";
import { activeCharacter } from "../../src/game/roster/characters";
import { everyName, rosterLabel } from "../../src/game/roster/lookup";
import { spiritSheetOf } from "../../src/game/roster/sheets";
import { setDetailsOf } from "../../src/game/roster/who";
import { LIMITS } from "../../src/rules/limits";
import type { Spirit } from "../../src/rules/magic/spirit";
import { isFree } from "../../src/rules/magic/spirit";
import { distinct, isPresent, isSpirit } from "../../src/rules/play";
import { MOST_ON_MENU } from "../../src/rules/question";
import { clickable, refuse } from "../../src/rules/refusal";
import { canSee, nameOf } from "../../src/rules/secrets";
import type { Combatant } from "../../src/subjects/combat/state";
import {
  holdsOn,
  struggle,
  struggleOf,
  struggleOffer,
} from "../../src/subjects/power/actions/holds";
import {
  castInnate,
  critterSpell,
  innateLevel,
  innateSpell,
} from "../../src/subjects/power/actions/innate";
import type { PowerInput } from "../../src/subjects/power/actions/tests";
import { materialize, usePower } from "../../src/subjects/power/actions/use";
import {
  formCard,
  optionalPowersMenu,
  powerCard,
  powersMenu,
  struggleCard,
} from "../../src/subjects/power/cards";
import { findPower, POWER_RULES, powersOfUser } from "../../src/subjects/power/rules/lookup";
import { picksDue, readOptionalPowers } from "../../src/subjects/power/rules/optional";
import type { Struggle } from "../../src/subjects/power/rules/power";
import { potencyOf } from "../../src/subjects/power/rules/user";
import type { PowerHold } from "../../src/subjects/power/state";
import { boostAttribute } from "../../src/subjects/qualities/actions/boost";
import { boostCard } from "../../src/subjects/qualities/cards";
import { cast } from "../../src/subjects/sorcery/actions/cast";
import type { CastInput } from "../../src/subjects/sorcery/actions/plan";
import { castCard } from "../../src/subjects/sorcery/cards/cast";
import { doesDamage } from "../../src/subjects/sorcery/rules/spells";
import { command } from "../../src/table/define/command";
import type { Open } from "../../src/table/define/offer";
import { offer } from "../../src/table/define/offer";
import type { Values } from "../../src/table/define/option";
import {
  flag,
  integer,
  optional,
  shortText,
  suggesting,
  text,
} from "../../src/table/define/option";
import { matching } from "../../src/text/names";
import { clip } from "../../src/text/words";
import { inPhase } from "../combat/attack";
import { several } from "../combat/options";
import { withSteps } from "../next-steps/step";
import { refuseGiven } from "../options";
import { victimAt } from "../parties";
import { objectSort, requireOwnOptions } from "../sorcery/options";
import { askTargets } from "../sorcery/targets";
import { sr5Modifiers } from "../sr5/options";
import { powerUser } from "./power-user";

const targets = several("Whom it is used on, or for Search and Possession any thing");

function powerNames(game: Game): string[] {
  const masterId = activeCharacter(game)?.id;
  const own =
    masterId && !game.member.isGm
      ? [
          ...game.spirits.where({ masterId, hidden: false }).slice(0, MOST_ON_MENU),
          game.characters.get(masterId),
        ].filter((user) => powersOfUser(game.play, user).length > 0)
      : [];
  const usable =
    own.length > 0
      ? own
          .flatMap((spirit) => powersOfUser(game.play, spirit))
          .filter(({ action }) => action)
          .map(({ name }) => name)
      : Object.values(POWER_RULES).flatMap(({ powers }) => Object.keys(powers));
  return [...new Set(usable)].sort();
}

export const powerOptions = {
  spirit: powerUser,
  power: suggesting(shortText("Which power"), powerNames),
  // It is read once the power is known, since what is searched for need not be on the roster.
  target: optional({ ...targets, read: text("").read }),
  object: objectSort,
  km: optional(integer("SR5 Search: how many kilometres away it is", 0, LIMITS.pool)),
  respirator: flag("SR1/SR3 Noxious Breath: the target wears one"),
  prepared: flag("Possession: the vessel was prepared for it"),
  ...sr5Modifiers,
};

export function readPowerInput(
  game: Game,
  { spirit, power: name, target, ...said }: Values<typeof powerOptions>,
): PowerInput {
  const power = findPower(game.play, spirit, name);
  const { object, km, respirator, bonus, tnMod, edge } = said;
  const isSearch = power.aim === "quarry";
  const isRolled =
    power.rolls || power.strike?.style || power.use === "spell" || power.use === "boost";
  requireOwnOptions(game, spirit, { classic: { tnMod, respirator }, sr5: { km, edge } });
  if (!isSearch) refuseGiven({ km, object: !power.possesses && object }, "is for Search");
  if (!power.possesses) refuseGiven({ prepared: said.prepared }, "is for Possession");
  if (!power.filtered) refuseGiven({ respirator }, "is for Noxious Breath");
  if (!isRolled)
    refuseGiven(
      { bonus, edge, tnMod: !power.resistedBy && tnMod },
      `is for a test, and the spirit makes none for ${power.name}`,
    );
  const isThing =
    (isSearch || power.possesses) &&
    (object || (target !== undefined && matching(everyName(game), target, String).length === 0));
  if (isThing)
    return {
      ...said,
      power,
      targets: [],
      thing: target && clip(target.replace(/\s+/g, " "), LIMITS.name),
    };
  return {
    ...said,
    power,
    targets: distinct(
      (target === undefined ? [] : targets.read(target, game, "target")).map((one) =>
        targetAt(game, one, beingOf(game, spirit).plane === "astral"),
      ),
    ),
  };
}

/** The spell that Innate Spell comes to, at the spirit's whole Force. */
export function innateInput(
  game: Game,
  spirit: Combatant,
  { power, targets, bonus, tnMod, edge }: PowerInput,
): CastInput {
  const spell = isSpirit(spirit)
    ? innateSpell(game, spirit, undefined)
    : critterSpell(game, spirit, power);
  const level = innateLevel(game, spirit);
  return {
    spell,
    level,
    force: potencyOf(spirit),
    ...(!isSpirit(spirit) && { isInnate: true }),
    targets,
    bonus,
    tnMod,
    edge,
    spellPool: 0,
    drainPool: 0,
  };
}

export function usePowerCard(game: Game, spirit: Combatant, input: PowerInput): Card {
  const { power, targets, thing, object } = input;
  if (power.use === "form") {
    refuseGiven({ target: targets.length }, `is not for ${power.name}`);
    return formCard(spirit, materialize(game, spirit, power));
  }
  if (power.use === "boost") {
    refuseGiven({ target: targets.length }, `is not for ${power.name}`);
    return boostCard(boostAttribute(game, spirit, power.detail, input));
  }
  const aimed = (needs: boolean) =>
    needs && targets.length === 0
      ? askTargets(game, spirit, power.name, {
          isFriendly: power.aim === "subjects" && !power.struggle,
        })
      : targets;
  if (power.use === "spell") {
    const casting = innateInput(game, spirit, input);
    const spell = { ...casting, targets: aimed(doesDamage(casting.spell)) };
    return castCard(isSpirit(spirit) ? castInnate(game, spirit, spell) : cast(game, spirit, spell));
  }
  const needsNobody = (power.aim === "quarry" && power.reachesAnywhere) || thing || object;
  return powerCard(
    usePower(game, spirit, { ...input, targets: aimed(power.aim !== undefined && !needsNobody) }),
  );
}

export const power = command({
  name: "power",
  description:
    "Have a spirit, critter or adept use a power; I roll for both sides and track the effect",
  meetsSeen: true,
  options: powerOptions,
  run: ({ game }, given) =>
    inPhase(game, given.spirit, usePowerCard(game, given.spirit, readPowerInput(game, given))),
});

export const optionalPowersOption = optional(
  suggesting(text("SR5: its optional powers, one for each 3 Force: Fear, Guard", 400), () =>
    [...new Set(Object.values(OPTIONAL_POWERS).flat())].sort(),
  ),
);

/** Adds to those that it has. The GM's take their place if they would not fit beside them. */
export function choosePowers(game: Game, { id }: Spirit, typed: string | undefined): void {
  if (typed === undefined) return;
  const spirit = game.spirits.get(id);
  if (isFree(spirit))
    refuse(
      `${nameOf(spirit)} is free, and gains its powers with ${clickable("/free-spirit power")}.`,
    );
  const held = game.member.isGm && picksDue(spirit) === 0 ? [] : chosenPowersSlot.of(spirit);
  setDetailsOf(
    game,
    spirit,
    chosenPowersSlot.holding(readOptionalPowers(game.play, typed, spirit, held)),
  );
}

/** A spirit's card, with its powers and `Done` for those who may give it orders. */
export function commandCard(game: Game, { id }: Spirit, title?: string): Card {
  const info = spiritSheetOf(game, { id });
  const { spirit, master } = info;
  const card = spiritCard(info, title);
  const mayCommand =
    canSee(game.member, spirit) && (plays(game, master) || plays(game, voiceOf(game, spirit)));
  if (!mayCommand || !isPresent(game.play, spirit)) return card;
  const isBusy = info.effects.some((one) => one.sourceSpiritId === id && one.sustained);
  const done = { label: "Done", command: "spirit done", options: { spirit: spirit.name } };
  const shortcuts = [
    ...powersMenu(spirit, powersOfUser(game.play, spirit)),
    ...optionalPowersMenu(spirit),
    ...(isBusy ? [done] : []),
  ];
  const options = { spirit: rosterLabel(game, spirit) };
  return withSteps(
    card,
    shortcuts.map((shortcut) => ({ ...shortcut, options })),
  );
}

function holdAt(open: Open<{ power: string }>): PowerHold | undefined {
  return holdsOn(open.game, victimAt(open), open.offer.data.power).find(struggleOf);
}

function struggleAt(open: Open<{ power: string }>): [PowerHold, Struggle] | undefined {
  const hold = holdAt(open);
  const rules = hold && struggleOf(hold);
  return rules && [hold, rules];
}

export const struggling = offer(struggleOffer, {
  prompt: (open) => `${nameOf(victimAt(open))} is under ${open.offer.data.power}`,
  meetsSeen: true,
  lapses: (open) => !holdAt(open),
  buttons: {
    struggle: {
      label: (open) => struggleAt(open)?.[1].label ?? "Struggle",
      run: (pressed) =>
        struggleCard(
          struggle(pressed.game, ...(struggleAt(pressed) ?? refuse("That has ended already."))),
        ),
    },
  },
});
