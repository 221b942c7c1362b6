import { rollAnyTest, successesOf } from "../../../editions/any-test";
import { sr5Limit } from "../../../editions/sr5/actions/limits";
import { rollAgainst } from "../../../editions/sr5/rules/tests";
import { type Being, beingOf } from "../../../game/beings/being";
import { effectsOfKindOn, endEffect } from "../../../game/beings/effects";
import { changeForm } from "../../../game/beings/forms";
import { requireTracks } from "../../../game/beings/health";
import { readyBeing } from "../../../game/beings/readiness";
import type { Game } from "../../../game/game";
import { setFocus } from "../../../game/roster/characters";
import { findCharacterOrSpirit } from "../../../game/roster/lookup";
import { isOpenHere } from "../../../game/secrecy/effects";
import { hasOvercome, wardForce, wardRoller } from "../../../game/wards";
import type { ShadowrunFamily } from "../../../rules/edition";
import { isDualNatured } from "../../../rules/magic/planes";
import type { Spirit } from "../../../rules/magic/spirit";
import { isCharacter } from "../../../rules/play";
import type { Ward } from "../../../rules/records/site";
import { clickable, refuse } from "../../../rules/refusal";
import { nameOf } from "../../../rules/secrets";
import type { Character } from "../../../rules/sheet/character";
import { matching } from "../../../text/names";
import { passOut } from "../../banishing/actions/round";
import { commitToPhase } from "../../combat/actions/fighters";
import { enchantmentEffect } from "../../sorcery/actions/enchantments";
import type { Passage } from "../cards/wards";
import { alertMaker } from "./alert";
import type { AstralEffort } from "./assensing-rules";

/** Getting through a ward without breaking it. */

export interface PassInput extends AstralEffort {
  /** The companions, foci and spells that have first claim on SR5's net hits. */
  bring: string[];
}

/** Something that a ward would stop, and that can be given up to get through. */
interface Burden {
  /** As it may be shown. */
  name: string;
  /** As it may be typed. */
  label: string;
  /** Only a focus has one. */
  force?: number;
  lose(): void;
}

function fociOf(game: Game, { sheet }: Being): Burden[] {
  if (!sheet) return [];
  return game.play
    .foci(sheet)
    .filter(({ active, ruined }) => active && !ruined)
    .toSorted((a, b) => b.rating - a.rating)
    .map(({ name, rating }) => ({
      name,
      label: name,
      force: rating,
      lose() {
        const mage = game.characters.get(sheet.id);
        const focus = mage.foci.find((one) => one.name === name);
        if (focus) setFocus(game, mage, name, { ...focus, active: false });
      },
    }));
}

function spellsOn(game: Game, { rows }: Being): Burden[] {
  return rows
    .flatMap((row) => effectsOfKindOn(game, enchantmentEffect, row))
    .map((hold) => {
      const name = isOpenHere(game, hold) ? hold.name : "a spell";
      return {
        name,
        label: name,
        lose() {
          // A spell that lies on others too goes on for them.
          const holds = game.effects.count({ parentId: hold.parentId, kind: hold.kind });
          endEffect(game, (holds === 1 && game.effects.find(hold.parentId)) || hold);
        },
      };
    });
}

type Crossing = Omit<Passage, "by" | "ward">;

const NOTHING: Omit<Crossing, "outcome"> = { rolls: [], kept: [], lost: [], spare: 0 };

function giveUp(burdens: Burden[]): string[] {
  for (const burden of burdens) burden.lose();
  return burdens.map(({ name }) => name);
}

function classicPass(game: Game, being: Being, ward: Ward, input: PassInput): Crossing {
  const { self, plane, mind } = being;
  if (input.bring.length > 0)
    refuse("bring: is for SR5. In SR1 and SR3, each passes for themselves.");
  if (plane === "astral")
    game.play.forbid(
      "the barrier to astral forms",
      `${nameOf(self)} is wholly astral, and only what has a body can be forced through a ward. Wear it down first, with ${clickable("/attack")}.`,
    );
  const force = wardForce(game, ward);
  const needs = Math.max(1, Math.floor(force / 2));
  const tn = { "": force, modifier: input.tnMod };
  const test = { family: "classic", tn, isMagical: true } as const;
  const own =
    plane === "physical"
      ? null
      : rollAnyTest(
          game.play,
          {
            ...test,
            label: "Forcing through",
            by: being.roller,
            pool: { ...being.parts("charisma"), bonus: input.bonus },
          },
          needs,
        );
  const isRepelled = plane !== "physical" && successesOf(own) < needs;
  const perceiver =
    isCharacter(mind) && !being.spirit && plane === "dual" && !isDualNatured(mind) && mind;
  const foci = fociOf(game, being);
  if (plane !== "physical" || foci.length > 0) alertMaker(game, ward, "is being forced");
  if (isRepelled && !perceiver) return { ...NOTHING, rolls: [own], outcome: "stopped" };
  if (isRepelled && perceiver && successesOf(own) === 0) {
    passOut(game, perceiver, perceiver.ratings.magic ?? 0);
    return { ...NOTHING, rolls: [own], outcome: "disrupted" };
  }
  const tried = foci.map((focus) => ({
    focus,
    roll: rollAnyTest(game.play, {
      ...test,
      label: `${focus.label}'s Force`,
      by: { name: being.roller.name, hidden: being.roller.hidden },
      pool: { Force: focus.force ?? 0 },
    }),
  }));
  if (isRepelled) changeForm(game, self, "physical");
  const holding = tried.filter(({ roll }) => successesOf(roll) >= needs).map(({ focus }) => focus);
  const isForced = plane !== "physical" || foci.length > 0;
  return {
    rolls: [own, ...tried.map(({ roll }) => roll)],
    outcome: isRepelled ? "blinded" : isForced ? "through" : "unhindered",
    kept: holding.map(({ name }) => name),
    lost: giveUp([...foci.filter((focus) => !holding.includes(focus)), ...spellsOn(game, being)]),
    spare: 0,
  };
}

function sr5Pass(game: Game, being: Being, ward: Ward, input: PassInput): Crossing {
  const own = [...fociOf(game, being), ...spellsOn(game, being)];
  const asked = input.bring.map(
    (typed) =>
      matching(own, typed, ({ label }) => label)[0] ?? {
        name: nameOf(findCharacterOrSpirit(game, typed)),
        label: typed,
        lose() {},
      },
  );
  const burdens = [...new Set([...asked, ...own])];
  if (being.plane === "physical" && burdens.length === 0)
    return { ...NOTHING, outcome: "unhindered" };
  const magic = being.spirit ? being.rating("magic") : being.ratingOr("magic", 0);
  const { ours, theirs, netHits } = rollAgainst(
    game.play,
    {
      label: "Pressing through",
      by: being.roller,
      isMagical: true,
      pool: { Magic: magic, ...being.parts("charisma"), bonus: input.bonus },
      limit: () => sr5Limit(game, being.mind, "astral"),
      use: input.edge,
    },
    {
      label: "Ward's resistance",
      by: wardRoller(ward),
      pool: { "Twice Force": 2 * ward.ward.force },
    },
  );
  if (netHits === 0) return { ...NOTHING, rolls: [ours, theirs], outcome: "stopped" };
  return {
    rolls: [ours, theirs],
    outcome: "through",
    kept: burdens.slice(0, netHits).map(({ name }) => name),
    lost: giveUp(burdens.slice(netHits)),
    spare: Math.max(0, netHits - burdens.length),
  };
}

const PASSES: Record<ShadowrunFamily, typeof sr5Pass> = { classic: classicPass, sr5: sr5Pass };

function crossing(game: Game, being: Being, ward: Ward, input: PassInput): Crossing {
  const { sheet, spirit } = being;
  const isWelcome = ward.makerId !== null && [sheet?.id, spirit?.masterId].includes(ward.makerId);
  if (isWelcome || hasOvercome(game, ward, being.mind)) return { ...NOTHING, outcome: "welcome" };
  if (wardForce(game, ward) === 0) return { ...NOTHING, outcome: "open" };
  return PASSES[being.family](game, being, ward, input);
}

export function passWard(
  game: Game,
  who: Character | Spirit,
  ward: Ward,
  input: PassInput,
): Passage {
  if (isCharacter(who)) requireTracks(who);
  const being = beingOf(game, who);
  readyBeing(game, being);
  // Its card names foci, and the dice would tell of a spirit in the body.
  game.concealIf(being.roller.hidden);
  commitToPhase(game, who);
  return { ...crossing(game, being, ward, input), by: being.self, ward };
}
