import { beingOf } from "../../../game/beings/being";
import { placed } from "../../../game/beings/effects";
import type { Game } from "../../../game/game";
import { exactlyNamed, rosterFinder } from "../../../game/roster/lookup";
import { referenceTo } from "../../../game/roster/who";
import { isOpenHere } from "../../../game/secrecy/effects";
import { LIMITS, refuseAbove } from "../../../rules/limits";
import { currentForce, type Spirit } from "../../../rules/magic/spirit";
import { isCharacter, isSame, isSpirit } from "../../../rules/play";
import { refuse } from "../../../rules/refusal";
import { canSee, isUnseen, knowsOf, nameOf } from "../../../rules/secrets";
import type { Character } from "../../../rules/sheet/character";
import type { Listing, TargetKind } from "../../../store/tables/wave-targets";
import { waveTargetsTable } from "../../../store/tables/wave-targets";
import { pick } from "../../../text/names";
import { fold } from "../../../text/words";
import { spellForce } from "../../sorcery/actions/force";
import { spellsAround } from "../../sorcery/actions/upkeep";
import { type Placement, parseAmounts, parseNames } from "../rules/lists";
import type { Aim, Place, WaveTarget } from "../rules/target";

type Identity = Pick<Listing, "kind" | "characterId" | "spiritId" | "name" | "rating">;
const NOBODY = { characterId: null, spiritId: null, name: null, rating: null };

/** A target that is not on the roster. */
export interface OutsideTarget extends Place {
  name: string;
  kind: TargetKind;
  rating: number;
}

/** A being that is listed under two of its names is one target. */
export function targetsOf(game: Game, mage: Character): WaveTarget[] {
  const targets = game
    .rows(waveTargetsTable)
    .where({ mageId: mage.id })
    .flatMap((listing) => joined(game, mage, listing) ?? []);
  return targets.filter(
    ({ roller }, at) =>
      !roller || at === targets.findIndex((other) => other.roller && isSame(other.roller, roller)),
  );
}

function beingTarget(game: Game, who: Character | Spirit, listing: Listing): WaveTarget {
  const being = beingOf(game, who);
  const { self, spirit, body, roller, isEmbodied } = being;
  return {
    ...listing,
    kind: spirit && isUnseen(spirit) === isUnseen(self) ? "spirit" : "bystander",
    name: self.name,
    hidden: roller.hidden,
    seen: roller.seen,
    character: isCharacter(body.row) ? body.row : undefined,
    spirit,
    roller,
    isEmbodied,
    isAway: !being.isThere,
    rating: spirit ? currentForce(spirit) : null,
    astral: listing.astral || being.plane !== "physical",
  };
}

/** Null for a focus that has since been ruined or taken off its sheet, and for a spell that has ended. */
function joined(game: Game, mage: Character, listing: Listing): WaveTarget | null {
  const spirit = game.spirits.find(listing.spiritId);
  const bearer = spirit ?? game.characters.find(listing.characterId);
  if (bearer && listing.kind === "spell") return spellTarget(game, bearer, listing);
  if (bearer && listing.kind !== "focus") return beingTarget(game, bearer, listing);
  const character = game.characters.find(listing.characterId);
  if (!character) {
    const astral = listing.astral || listing.kind !== "bystander";
    return { ...listing, name: listing.name ?? "", hidden: mage.hidden, astral };
  }
  const { name, hidden } = character;
  const focus = character.foci.find((one) => one.name === listing.name && !one.ruined);
  if (!focus) return null;
  return {
    ...listing,
    name: `${name}'s ${focus.name}`,
    hidden,
    rating: focus.rating,
    astral: listing.astral || focus.active,
    focus: { owner: character, name: focus.name },
  };
}

function spellTarget(game: Game, bearer: Character | Spirit, listing: Listing): WaveTarget | null {
  const spell = spellsAround(game, bearer).find(({ data }) => data.spell === listing.name);
  if (!spell) return null;
  const hidden = bearer.hidden || placed(game, spell).source.hidden || !isOpenHere(game, spell);
  return {
    ...listing,
    name: `${bearer.name}'s ${listing.name}`,
    hidden,
    rating: spellForce(game, spell),
    astral: true,
    spell,
  };
}

/** Lists the spells on or about a target where they stand, but not one that is listed with someone else. */
function enlistSpells(
  game: Game,
  mage: Character,
  { characterId, spiritId }: Identity,
  place: Place,
): void {
  const who = game.spirits.find(spiritId) ?? game.characters.get(characterId);
  const bearers = beingOf(game, who).rows;
  for (const bearer of bearers) {
    for (const { id, data } of spellsAround(game, bearer)) {
      const identity: Identity = {
        ...NOBODY,
        ...referenceTo(bearer),
        kind: "spell",
        name: data.spell,
      };
      const isListed = targetsOf(game, mage).some(
        (one) => one.spell?.id === id && keyOf({ ...one, name: data.spell }) !== keyOf(identity),
      );
      if (!isListed) enlist(game, mage, identity, place);
    }
  }
}

export function addFromRoster(game: Game, mage: Character, entries: Placement[]): void {
  const find = rosterFinder(game);
  const added = new Set<string>();
  for (const { name, unsure, ...place } of entries) {
    if (unsure && isOnRoster(game, unsure))
      refuse(`“${unsure}” is a name. Give each distance its unit, like ${unsure} 5m.`);
    if (name.includes(",") && !isOnRoster(game, name))
      refuse(`“${name}” is not one name. Give each target a distance in metres, like Brick 3m.`);
    const identity = focusCalled(game, mage, name) ?? identityOf(game, find(name));
    if (added.has(keyOf(identity))) refuse(`“${name}” is listed twice.`);
    added.add(keyOf(identity));
    enlist(game, mage, identity, place);
    if (identity.kind !== "focus") enlistSpells(game, mage, identity, place);
  }
}

export function addStranger(game: Game, mage: Character, stranger: OutsideTarget): void {
  const { name, kind, rating, ...place } = stranger;
  if (isOnRoster(game, name))
    refuse(`${name} is on the roster. Add them with Add targets, or give this one another name.`);
  enlist(game, mage, { ...NOBODY, kind, name, rating }, place);
}

function isOnRoster(game: Game, name: string): boolean {
  return Boolean(
    exactlyNamed(game, game.characters, name) ?? exactlyNamed(game, game.spirits, name),
  );
}

/** A focus on a sheet, if that is what is typed: "Brick's Ring". */
function focusCalled(game: Game, mage: Character, typed: string): Identity | null {
  const [, whose, what = ""] = /^(.+?)(?:'s|(?<=s)') (.+)$/.exec(fold(typed)) ?? [];
  const owner = whose && exactlyNamed(game, game.characters, whose);
  if (!owner || !canSee(game.member, owner) || owner.foci.length === 0 || isOnRoster(game, typed))
    return null;
  game.concealIf(owner.hidden);
  if (owner.id === mage.id) refuse(`${nameOf(mage)}'s own foci feed the wave, or are spared.`);
  const foci = owner.foci.filter(({ ruined }) => !ruined);
  const { name } = pick(foci, what, { label: (focus) => focus.name, noun: "focus" });
  return { ...NOBODY, kind: "focus", characterId: owner.id, name };
}

function identityOf(game: Game, found: Character | Spirit): Identity {
  const { self } = beingOf(game, found);
  if (isSpirit(self)) return { ...NOBODY, kind: "spirit", spiritId: self.id };
  if (self.diedAt !== null) refuse(`${nameOf(self)} is dead, and cannot be a target.`);
  return { ...NOBODY, kind: "bystander", characterId: self.id };
}

function keyOf({ characterId, spiritId, name }: Identity): string {
  return [characterId, spiritId, fold(name ?? "")].join();
}

/** A target that is listed already is moved, and keeps what was bought for it. */
function enlist(game: Game, mage: Character, identity: Identity, place: Place): void {
  const listings = game.rows(waveTargetsTable);
  const all = listings.where({ mageId: mage.id });
  const old = all.find((listing) => keyOf(listing) === keyOf(identity));
  if (old) listings.remove({ id: old.id });
  else refuseAbove(LIMITS.waveTargets, all.length + 1, "The number of targets");
  const { defense = 0, dispel = 0, banish = 0 } = old?.kind === identity.kind ? old : {};
  listings.add({ mageId: mage.id, ...identity, ...place, defense, dispel, banish });
}

export function visibleTargets(game: Game, mage: Character): WaveTarget[] {
  return targetsOf(game, mage).filter((target) => knowsOf(game.member, target));
}

function pickTarget(game: Game, targets: WaveTarget[], typed: string, noun: string): WaveTarget {
  const target = pick(targets, typed, { label: ({ name }) => name, noun });
  game.concealIf(isUnseen(target));
  return target;
}

export function removeTargets(game: Game, mage: Character, typed: string): void {
  const targets = visibleTargets(game, mage);
  for (const name of parseNames(
    typed,
    targets.map((target) => target.name),
  ))
    game.rows(waveTargetsTable).remove({ id: pickTarget(game, targets, name, "target").id });
}

const AIMED_AT: Partial<Record<Aim, TargetKind>> = { dispel: "spell", banish: "spirit" };

/** Replaces what one purchase gives to the targets that the member can see. */
export function aimAt(game: Game, mage: Character, aim: Aim, typed: string): void {
  const kind = AIMED_AT[aim];
  const targets = visibleTargets(game, mage).filter((target) => !kind || target.kind === kind);
  const amounts = new Map<WaveTarget, number>();
  for (const { name, amount } of parseAmounts(typed)) {
    const target = pickTarget(game, targets, name, `listed ${kind ?? "target"}`);
    if (amounts.has(target)) refuse(`“${name}” is listed twice.`);
    amounts.set(target, amount);
  }
  for (const target of targets)
    game.rows(waveTargetsTable).update(target.id, { [aim]: amounts.get(target) ?? 0 });
}
