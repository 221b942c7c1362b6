import { WOUND_LEVELS } from "../../src/dice/staging";
import { beingOf } from "../../src/game/beings/being";
import { targetAt } from "../../src/game/beings/forms";
import { requireAllowed } from "../../src/game/beings/readiness";
import type { Game } from "../../src/game/game";
import { editionOf } from "../../src/game/rolls/free-roll";
import { activeCharacter } from "../../src/game/roster/characters";
import { shadowrunFamilyOf } from "../../src/rules/edition";
import { LIMITS } from "../../src/rules/limits";
import { namedSpells } from "../../src/rules/magic/named-spells";
import type { KnownSpell } from "../../src/rules/magic/spells";
import type { Spirit } from "../../src/rules/magic/spirit";
import { isFreeSpirit } from "../../src/rules/magic/spirit";
import { distinct, isSpirit } from "../../src/rules/play";
import type { Combatant } from "../../src/subjects/combat/state";
import { castInnate, innateLevel, innateSpell } from "../../src/subjects/power/actions/innate";
import { cast } from "../../src/subjects/sorcery/actions/cast";
import { findSpell, settleForm, spellsOf } from "../../src/subjects/sorcery/actions/casters";
import type { CastInput } from "../../src/subjects/sorcery/actions/plan";
import { landStray, scatterOffer } from "../../src/subjects/sorcery/actions/scatter";
import { castCard, strayCard } from "../../src/subjects/sorcery/cards/cast";
import { parseGrants } from "../../src/subjects/sorcery/rules/grants";
import { loreOf } from "../../src/subjects/sorcery/rules/rows";
import { doesDamage, workingOf } from "../../src/subjects/sorcery/rules/spells";
import { command } from "../../src/table/define/command";
import { offer } from "../../src/table/define/offer";
import type { Values } from "../../src/table/define/option";
import {
  flag,
  integer,
  optional,
  orElse,
  parsed,
  readChoice,
  shortText,
  suggesting,
  text,
} from "../../src/table/define/option";
import { wardOption } from "../astral/options";
import { inPhase } from "../combat/attack";
import { several } from "../combat/options";
import { npcUp, refuseGiven } from "../options";
import { firstCastingAs, magicEffort, objectSort, requireOwnOptions } from "./options";
import { askTargets } from "./targets";

function spellNames(game: Game): string[] {
  const caster = npcUp(game) ?? activeCharacter(game);
  const spells = caster
    ? spellsOf(game, caster)
    : namedSpells(shadowrunFamilyOf(game.campaign.edition));
  return spells.map(({ name }) => name);
}

export const castOptions = {
  spell: suggesting(shortText("Which spell"), spellNames),
  force: integer("The spell's Force", 1, LIMITS.rating),
  target: orElse([], several("Whom it is cast on; for an area, all who stand in it")),
  level: optional(
    parsed(
      suggesting(shortText("SR1/SR3: the damage level, L, M, S or D"), () => WOUND_LEVELS),
      (typed) => readChoice(typed, "level", WOUND_LEVELS),
    ),
  ),
  reagents: optional(integer("SR5: drams to spend, which become the limit", 0, LIMITS.pool)),
  willing: flag("The target does not resist, if their player or the GM agrees"),
  effect: optional(
    text("In place of what it usually changes: armor +hits, body +hits/2, dice -1", 200),
  ),
  object: objectSort,
  across: optional(wardOption("A ward that it has to cross")),
  tn: optional(integer("SR1/SR3: the target number, if not the usual one", 2, LIMITS.tn)),
  aid: optional(
    integer("SR1/SR3: dice from an elemental's Aid Sorcery; all if left out", 0, LIMITS.rating),
  ),
  reckless: flag("SR5: cast as a Simple Action, for 3 more Drain"),
  ...magicEffort,
  as: firstCastingAs,
};

/** A free spirit is a magician. Any other casts only by a power. */
function castsInnately(who: Combatant): who is Spirit {
  return isSpirit(who) && !isFreeSpirit(who);
}

export function readCasting(
  game: Game,
  { as: caster, target, effect, ...said }: Values<typeof castOptions>,
): CastInput {
  const { level, tn, tnMod, spellPool, drainPool, reagents, reckless, edge, aid, willing } = said;
  requireOwnOptions(game, caster, {
    classic: { level, tn, tnMod, spellPool, drainPool },
    sr5: { reagents, reckless, edge },
  });
  if (isSpirit(caster))
    refuseGiven({ level, spellPool, drainPool, reagents, aid }, "is not for a spirit");
  requireAllowed(game, beingOf(game, caster), "magic");
  const named = castsInnately(caster)
    ? innateSpell(game, caster, said.spell)
    : findSpell(game, caster, said.spell);
  const spell = effect === undefined ? settleForm(game, caster, named) : named;
  const { row } = loreOf(spell, beingOf(game, caster).family);
  const isFixed =
    workingOf(spell) === "mending" ||
    row?.drainsByWound ||
    (!doesDamage(spell) && spell.drain?.level);
  if (isFixed) refuseGiven({ level }, `changes nothing about ${spell.name}`);
  if (spell.duration !== "sustained")
    refuseGiven({ effect }, `is for a sustained spell, and ${spell.name} is not one`);
  if (doesDamage(spell))
    refuseGiven({ willing }, "is not for a spell that does damage, which is always resisted");
  const grants = effect === undefined ? [] : parseGrants(effect, editionOf(game, caster));
  return {
    ...said,
    spell,
    targets: distinct(
      target.map((one) => targetAt(game, one, beingOf(game, caster).plane === "astral")),
    ),
    grants,
    level: isSpirit(caster) ? innateLevel(game, caster) : level,
  };
}

function isAtVictim(game: Game, caster: Combatant, spell: KnownSpell): boolean {
  return doesDamage(spell) || loreOf(spell, beingOf(game, caster).family).row?.aim === "victim";
}

export const castCommand = command({
  name: "cast",
  description: "Cast a spell: the test, resistance, damage or healing, and the Drain",
  meetsSeen: true,
  options: castOptions,
  run({ game }, given) {
    const { as: caster } = given;
    const read = readCasting(game, given);
    const needsTarget =
      isAtVictim(game, caster, read.spell) && read.targets.length === 0 && !read.object;
    const input = needsTarget
      ? { ...read, targets: askTargets(game, caster, read.spell.name) }
      : read;
    return inPhase(
      game,
      caster,
      castCard(castsInnately(caster) ? castInnate(game, caster, input) : cast(game, caster, input)),
    );
  },
});

const WHO_IS_CAUGHT = "Who stands where it comes down";

export const scattering = offer(scatterOffer, {
  prompt: ({ offer: { data } }) => `A stray ${data.name} comes down`,
  meetsSeen: true,
  buttons: {
    caught: {
      label: "Say who is caught",
      style: "primary",
      form: () => ({
        title: "The stray spell",
        fields: [{ key: "who", label: WHO_IS_CAUGHT, hint: "Razor, Guard 1" }],
      }),
      run({ game, offer: { data }, filled: { who = "" } }) {
        return strayCard(
          data,
          landStray(game, data, several(WHO_IS_CAUGHT).read(who, game, "who")),
        );
      },
    },
    nobody: { label: "Nobody is caught", run: ({ offer: { data } }) => strayCard(data, []) },
  },
});
