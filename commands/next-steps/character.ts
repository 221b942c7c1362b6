import { editionRules } from "../../src/editions";
import { isResting } from "../../src/editions/classic/actions/rest";
import { beingOf } from "../../src/game/beings/being";
import { placed } from "../../src/game/beings/effects";
import { barFromPlane } from "../../src/game/beings/forms";
import type { Game } from "../../src/game/game";
import { plays } from "../../src/game/rights";
import { listed } from "../../src/game/roster/lookup";
import { shownOf } from "../../src/game/secrecy/effects";
import type { ShadowrunFamily } from "../../src/rules/edition";
import { familyOf } from "../../src/rules/edition";
import { isConscious } from "../../src/rules/harm/wounds";
import type { Plane } from "../../src/rules/magic/planes";
import { isDualNatured } from "../../src/rules/magic/planes";
import { canSee } from "../../src/rules/secrets";
import type { Character } from "../../src/rules/sheet/character";
import { currentRating, isShaman } from "../../src/rules/sheet/character";
import { weaponsSlot } from "../../src/rules/sheet/weapons";
import { isRecovering } from "../../src/subjects/healing/actions/recovery";
import { SPELL_RULES } from "../../src/subjects/sorcery/actions/spell-rules";
import { sustainedBy } from "../../src/subjects/sorcery/actions/upkeep";
import { byFamily } from "../edition-option";
import type { NextStep } from "./step";
import { asMenu, rollAsks, spiritsMenu, stepsFor } from "./step";

/** What the member can do with a character now, or for them. */
export function characterSteps(game: Game, character: Character): NextStep[] {
  if (character.diedAt !== null || !canSee(game.member, character)) return [];
  const { hasTracks } = editionRules(character);
  const isHurt = hasTracks && character.stun + character.physical > 0;
  const firstAid =
    isHurt && stepsFor(game, character, "patient")("First aid", "first-aid", "bonus");
  if (!plays(game, character)) return [firstAid];

  const step = stepsFor(game, character, "as");
  const servants = listed(game, game.spirits, { masterId: character.id }).filter(
    // The card is public unless its character is hidden.
    ({ id }) =>
      character.hidden || (!game.spirits.get(id).hidden && !game.sight.isConfined("spiritId", id)),
  );
  const isAtRest = isResting(game, character) || isRecovering(game, character);
  return [
    ...(isConscious(character) ? [...deeds(game, character), ...forms(game, character)] : []),
    isHurt && !isAtRest && step("Rest", "character rest"),
    !isConscious(character) && firstAid,
    step("Change ratings", "character set", "ratings"),
    spiritsMenu(servants.map(({ label }) => label)),
  ];
}

const ATTACK_ASKS: Record<ShadowrunFamily, string[]> = {
  classic: ["target", "tn", "combat-pool"],
  sr5: ["target", "bonus"],
};

function deeds(game: Game, character: Character): NextStep[] {
  const step = stepsFor(game, character, "as");
  const family = familyOf(character.edition);
  if (family === "cortex") return [step("Roll", "cortex roll", "pool", "difficulty", "label")];
  const weapons = weaponsSlot.of(character).map(({ name }) => name);
  const spells = beingOf(game, character).spells.map(({ name }) => name);
  const sustained = shownOf(
    game,
    sustainedBy(game, character).map((spell) => placed(game, spell)),
  ).map(({ data }) => data.spell);
  const aim = ATTACK_ASKS[family];
  return [
    step("Roll", "roll", ...rollAsks(character.edition)),
    summoning(character, step),
    asMenu(step("Attack with…", "attack", "with", ...aim), weapons) ||
      step("Attack", "attack", ...aim),
    asMenu(
      step(
        "Cast…",
        "cast",
        "spell",
        "force",
        "target",
        ...(SPELL_RULES[family].hasLevels ? ["level"] : []),
      ),
      spells,
    ),
    asMenu(step("Drop a spell…", "spell drop", "spell"), sustained),
  ];
}

/** The button that takes a magician to each plane, by the plane that they are on. */
const FORM_BUTTONS: { plane: Plane; to: string; label: Partial<Record<Plane, string>> }[] = [
  {
    plane: "physical",
    to: "physical",
    label: { dual: "Stop perceiving", astral: "Return to the body" },
  },
  { plane: "dual", to: "perceiving", label: { physical: "Perceive astrally" } },
  { plane: "astral", to: "astral", label: { physical: "Project", dual: "Project" } },
];

function forms(game: Game, character: Character): NextStep[] {
  const being = beingOf(game, character);
  if (!editionRules(character).hasTracks || being.spirit) return [];
  const changes = FORM_BUTTONS.map(({ plane, to, label }) => {
    const text = label[being.plane];
    const isHeldByNature =
      being.plane === "dual" && plane === "physical" && isDualNatured(character);
    if (!text || isHeldByNature || barFromPlane(character, plane)) return false;
    const step = stepsFor(game, character, "as")(text, "combat form");
    return { ...step, options: { ...step.options, to } };
  });
  const isSighted = being.plane !== "physical";
  return [...changes, isSighted && stepsFor(game, character, "as")("Assense", "assense", "target")];
}

function summoning(character: Character, step: ReturnType<typeof stepsFor>): NextStep {
  const call = (skill: string, command: string, ...asks: string[]) =>
    !!currentRating(character, skill) && step("Call a spirit", command, "force", ...asks);
  return byFamily(character.edition, {
    sr5: () => call("summoning", "summon spirit", "type"),
    classic: () =>
      isShaman(character)
        ? call("conjuring", "summon nature", "domain", "hold")
        : call("conjuring", "summon elemental", "element", "hold"),
  });
}
