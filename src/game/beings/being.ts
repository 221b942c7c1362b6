import type { Parts } from "../../dice/parts";
import { addParts, sum, total } from "../../dice/parts";
import { SHADOWRUN_RULES } from "../../editions";
import type { Edition, ShadowrunFamily } from "../../rules/edition";
import { shadowrunFamilyOf } from "../../rules/edition";
import type { Wounds } from "../../rules/harm/wounds";
import { hasFullTrack, trackSizes } from "../../rules/harm/wounds";
import type { Plane } from "../../rules/magic/planes";
import { isDualNatured, planeSlot } from "../../rules/magic/planes";
import type { KnownSpell } from "../../rules/magic/spells";
import { spellsSlot } from "../../rules/magic/spells";
import type { Spirit } from "../../rules/magic/spirit";
import { currentForce } from "../../rules/magic/spirit";
import { isCharacter, isPresent, isSame, isSpirit } from "../../rules/play";
import type { Modifier } from "../../rules/rolls/modifiers";
import { ratingChange } from "../../rules/rolls/modifiers";
import { isUnseen, nameOf } from "../../rules/secrets";
import type { Character } from "../../rules/sheet/character";
import { currentRating } from "../../rules/sheet/character";
import { isSkill, ratingLabel } from "../../rules/sheet/ratings";
import type { Weapon } from "../../rules/sheet/weapons";
import { weaponsSlot } from "../../rules/sheet/weapons";
import type { Game } from "../game";
import { voiceOf } from "../rights";
import { editionOf } from "../rolls/free-roll";
import { modifiersOn } from "../rolls/modifier-sources";
import { refreshed } from "../roster/who";
import type { Act, Presence } from "./presence";
import { statBlockOf, storedRatings } from "./stored-ratings";
/** A character or a spirit is what is stored. What acts, and is acted on, is a being: a mind, a body and a plane. */

export interface Body {
  sort: "own" | "host" | "vessel" | "form" | "none";
  /** The row that holds its wounds. */
  row: Character | Spirit;
}

const REACTION_FROM = ["quickness", "intelligence"];

/** The being that goes by this name. A possessed host's name and the Parasite's give the same one. */
export function beingOf(game: Game, who: Character | Spirit): Being {
  const fresh = refreshed(game, who) ?? who;
  return new Being(game, (isCharacter(fresh) && possessorOf(game, fresh)) || fresh);
}

/** The being that this mind makes. It differs only for a possessed host, whose own mind still rolls a few tests. */
export function beingOfMind(game: Game, mind: Character | Spirit): Being {
  return new Being(game, mind);
}

export function isSameBeing(
  game: Game,
  one: Character | Spirit,
  other: Character | Spirit,
): boolean {
  return isSame(beingOf(game, one).self, beingOf(game, other).self);
}

/** The spirit that has the use of a character's body, if one has. */
export function possessorOf(game: Game, host: Character): Spirit | undefined {
  return game.spirits
    .where({ hostId: host.id })
    .find((spirit) => typeof presenceOf(game, spirit).body === "object");
}

function presenceOf(game: Game, spirit: Spirit): Presence {
  return game.play.rulesOf(spirit).presence?.(game, spirit) ?? { body: "form" };
}

/** A being as it is at one moment. Ask for it again after anything has changed. */
export class Being {
  /** The spirit whose mind this is. A Ghost's mind is also on the sheet that it works magic with. */
  readonly spirit: Spirit | undefined;
  readonly sheet: Character | undefined;
  readonly body: Body;
  readonly presence: Presence | undefined;
  private gathered: Modifier[] | undefined;

  constructor(
    private readonly game: Game,
    readonly mind: Character | Spirit,
  ) {
    this.spirit = isSpirit(mind) ? mind : game.spirits.where({ sheetId: mind.id })[0];
    this.sheet = isSpirit(mind) ? game.characters.find(mind.sheetId) : mind;
    this.presence = this.spirit && presenceOf(game, this.spirit);
    const body = this.presence?.body ?? "own";
    this.body =
      typeof body === "string"
        ? { sort: body, row: this.spirit ?? mind }
        : { sort: "host", row: body };
  }

  /** The row that stands for it as a target and in the order: its body's, unless only the mind is known. */
  get self(): Character | Spirit {
    const { row } = this.body;
    return this.spirit && isUnseen(row) && !isUnseen(this.spirit) ? this.spirit : row;
  }

  /** Every row that is a part of it. */
  get rows(): (Character | Spirit)[] {
    return [this.host, this.spirit, this.sheet].filter((row) => row !== undefined);
  }

  get host(): Character | undefined {
    const { sort, row } = this.body;
    return sort === "host" && isCharacter(row) ? row : undefined;
  }

  /** The character in whom it lies without the use of their body. */
  get lodging(): Character | undefined {
    return this.presence?.lodgesIn;
  }

  /** Its mind, as it rolls dice. They are as secret as its most secret part, and an unseen mind takes the body's name. */
  get roller(): Character | Spirit {
    const { mind, host, self } = this;
    if (!host || !(host.hidden || mind.hidden)) return mind;
    const name = isUnseen(mind) ? self.name : mind.name;
    return { ...mind, name, hidden: true, seen: !isUnseen(self) };
  }

  /** The character whose player decides for it, if any. */
  get commander(): Character | undefined {
    const { game, mind } = this;
    return isCharacter(mind) ? mind : (voiceOf(game, mind) ?? game.characters.find(mind.masterId));
  }

  get edition(): Edition {
    return editionOf(this.game, this.mind);
  }

  /** The rules by which it fights and works magic. */
  get family(): ShadowrunFamily {
    return shadowrunFamilyOf(this.edition);
  }

  /** The rules by which its body takes damage. */
  get bodyFamily(): ShadowrunFamily {
    return shadowrunFamilyOf(editionOf(this.game, this.body.row));
  }

  get plane(): Plane {
    const { sort, row } = this.body;
    if (sort === "own" || sort === "form")
      return planeSlot.of(row) ?? (isCharacter(row) && !isDualNatured(row) ? "physical" : "dual");
    return sort === "none" && !this.lodging ? "astral" : "dual";
  }

  /** Whether it has a host or a vessel for a body. */
  get isEmbodied(): boolean {
    return this.body.sort === "host" || this.body.sort === "vessel";
  }

  get isMaterialized(): boolean {
    return this.body.sort === "form" && this.plane === "dual";
  }

  /** Whether it fights with skills, as a person does. */
  get hasSkills(): boolean {
    return this.presence?.hasSkills ?? !this.spirit;
  }

  get trackSizes(): Wounds {
    const { row } = this.body;
    return isCharacter(row) ? trackSizes(row) : this.game.play.rulesOf(row).tracks(row).sizes;
  }

  /** Whether it is neither dead, disrupted nor gone. */
  get isThere(): boolean {
    const { row } = this.body;
    const isAlive = isSpirit(row) || row.diedAt === null;
    return isAlive && (!this.spirit || isPresent(this.game.play, this.spirit));
  }

  /** Whether it is there, and conscious too. */
  get isStanding(): boolean {
    return this.isThere && !hasFullTrack(this.body.row, this.trackSizes);
  }

  get weapons(): Weapon[] {
    const { row } = this.body;
    return [...(isCharacter(row) ? weaponsSlot.of(row) : []), ...(this.presence?.weapons ?? [])];
  }

  /** The spells that are listed for it, which may be none. */
  get spells(): KnownSpell[] {
    const own = spellsSlot.of(this.sheet ?? this.mind);
    return own.length > 0 ? own : (this.presence?.spells ?? []);
  }

  /** Its powers by name, with any particulars in brackets. */
  get powers(): string[] {
    return (this.spirit && this.game.play.rulesOf(this.spirit).powers?.(this.spirit)) ?? [];
  }

  /** Everything that could modify it now, whichever tests that selects. */
  get modifiers(): Modifier[] {
    this.gathered ??= modifiersOn(this.game, this);
    return this.gathered;
  }

  /** Why it may not do this, as a sentence. Undefined if it may. */
  barFrom(act: Act): string | undefined {
    const reason = this.presence?.bars?.[act];
    return reason && `${nameOf(this.roller)} ${reason}`;
  }

  spares(other: Being): boolean {
    return isCharacter(other.body.row) && other.body.row.id === this.presence?.spares;
  }

  /** Whether it has this rating. It asks nobody. */
  has(name: string): boolean {
    if (name === "reaction" && this.derivesReaction)
      return REACTION_FROM.every((one) => this.has(one));
    return storedRatings(this.game, this, [name], { mayAsk: false }).has(name);
  }

  /** The names of the ratings that its spirit is known to have. */
  get statBlock(): string[] {
    return Object.keys({ ...statBlockOf(this.game, this), ...this.presence?.ratings?.([]) });
  }

  /** Its ratings now. A sheet is asked for those that it lacks, and a spirit's Force stands in for them. */
  ratings<Name extends string>(names: readonly Name[]): Record<Name, number> {
    const isDerived = (name: string) => name === "reaction" && this.derivesReaction;
    const wanted = names.flatMap((name) => (isDerived(name) ? REACTION_FROM : name));
    const stored = storedRatings(this.game, this, wanted, { mayAsk: true });
    const now = (name: string): number => {
      const base = isDerived(name)
        ? Math.floor(sum(REACTION_FROM.map(now)) / 2)
        : (stored.get(name) ?? this.standIn(name));
      return Math.max(0, base + this.changeTo(name));
    };
    return Object.fromEntries(names.map((name) => [name, now(name)])) as Record<Name, number>;
  }

  /** One rating, by its name in either family. */
  rating(name: string): number {
    return total(this.parts(name));
  }

  /** Reads a rating that a being need not have, such as armor. */
  ratingOr(wanted: string, fallback: number): number {
    const name = this.nativeName(wanted);
    return this.has(name) ? this.rating(name) : Math.max(0, fallback + this.changeTo(name));
  }

  /** Ratings of either family, as the parts of a pool. */
  parts(...wanted: string[]): Parts {
    const names = wanted.map((name) => this.nativeName(name));
    const values = this.ratings(names);
    return addParts(...names.map((name) => ({ [ratingLabel(name)]: values[name] ?? 0 })));
  }

  changeTo(rating: string): number {
    return ratingChange(this.modifiers, rating);
  }

  private nativeName(name: string): string {
    const counterpart = SHADOWRUN_RULES[this.family].counterparts.get(name);
    return counterpart && !this.has(name) ? counterpart : name;
  }

  /** Reaction comes from both mind and body, unless a sheet or a stat block gives it. */
  private get derivesReaction(): boolean {
    if (this.isEmbodied) return !this.presence?.hasHostsReaction;
    const { game, mind } = this;
    if (isSpirit(mind) || !SHADOWRUN_RULES[this.family].derivesReaction) return false;
    return currentRating(refreshed(game, mind) ?? mind, "reaction") === undefined;
  }

  /** A mind in a borrowed body has only the skills that it brought. */
  private standIn(name: string): number {
    return !this.spirit || (this.isEmbodied && isSkill(name)) ? 0 : currentForce(this.spirit);
  }
}
