import { sum, total } from "../dice/parts";
import { shadowrunRules } from "../editions";
import type { Edition, ShadowrunFamily } from "../rules/edition";
import { LIMITS, refuseAbove } from "../rules/limits";
import { namedSpells, spellCalled } from "../rules/magic/named-spells";
import type { KnownSpell } from "../rules/magic/spells";
import { knownSpellSchema } from "../rules/magic/spells";
import { rowCalled } from "../rules/qualities";
import type { Draft } from "../rules/rolls/modifiers";
import { partsOf, selected } from "../rules/rolls/modifiers";
import type { Bonus } from "../rules/sheet/bonuses";
import { bonusKey, bonusSchema, MEASURES } from "../rules/sheet/bonuses";
import type { Focus } from "../rules/sheet/character";
import type { SheetPower } from "../rules/sheet/powers";
import { POWERS, powerKey, sheetPowerSchema } from "../rules/sheet/powers";
import { isSkill, RESOURCES, ratingLabel, requireWithinLimit } from "../rules/sheet/ratings";
import { isMagicalSkill } from "../rules/sheet/skills";
import { bonusModifier, focusBonuses } from "../rules/sheet/standing";
import { hasOwnCapitals } from "../rules/sheet/stat-line";
import { mostLevels } from "../rules/sheet/typed-powers";
import type { Weapon } from "../rules/sheet/weapons";
import { weaponSchema } from "../rules/sheet/weapons";
import { freeName } from "../text/names";
import { capitalize, clip, figure, fold, listOf } from "../text/words";
import type { FileSheet } from "./sheet";

/**
 * The sum of some numbers from a file, where an empty one adds nothing. NaN if one is no number.
 * Older programs write the decimal comma of their user's language, but never mark thousands.
 */
export function readSum(...texts: string[]): number {
  const read = (text: string) =>
    /^[+-]?(\d+|\d*\.\d+|\d+,(?!\d{3}$)\d+)$/.test(text)
      ? Number(text.replace(",", "."))
      : Number.NaN;
  return texts.filter(Boolean).reduce((total, text) => total + read(text), 0);
}

const MOST_LISTED = 25;

/** The part of a sheet that every reader fills alike, with a remark for whatever is not taken as it stands. */
export class SheetDraft {
  private readonly ratings = new Map<string, number>();
  private readonly missing: string[] = [];
  private readonly foci: Focus[] = [];
  private readonly spellings: string[] = [];
  private readonly bonuses = new Map<string, Bonus>();
  private readonly weapons = new Map<string, Weapon>();
  private readonly spells = new Map<string, KnownSpell>();
  private readonly powers = new Map<string, SheetPower>();
  /** The knowledge and language skills, as the file names them and as the sheet does. */
  private readonly knowledge = new Map<string, string>();
  private readonly remarks = new Set<string>();
  private readonly lists = new Map<string, Set<string>>();

  /** Adds an item to the remark that starts with `heading`. */
  list(heading: string, item: string): void {
    this.lists.set(heading, (this.lists.get(heading) ?? new Set<string>()).add(clip(item, 90)));
  }

  /** Names something that bears on a roll, and is not applied. With a topic, rolls about that name it too. */
  passOver(item: string, bearsOn?: string): void {
    this.list("Not read, so count it by hand", item);
    const name = capitalize(item);
    if (bearsOn)
      this.addPower({ name, level: 1, detail: null, bearsOn: clip(bearsOn, LIMITS.name) }, "sr5");
  }

  /** A quality that a file repeats has that many levels. Of anything else, the best counts. */
  addPower(found: SheetPower, edition: Edition, isRepeated = false): void {
    const named = {
      ...found,
      name: clip(found.name, LIMITS.name),
      detail: found.detail && clip(found.detail, LIMITS.name),
    };
    const earlier = this.powers.get(powerKey(named));
    const [soFar, most] = [earlier?.level ?? 0, mostLevels(rowCalled(named.name, edition))];
    const level = Math.min(most, isRepeated ? soFar + found.level : Math.max(soFar, found.level));
    const counted = (found.counted ?? earlier?.counted) ? level : undefined;
    const power = sheetPowerSchema.safeParse({ ...named, level, ...(counted && { counted }) }).data;
    if (power) this.powers.set(powerKey(power), power);
    refuseAbove(POWERS.most, this.powers.size, "The number of powers on this sheet");
  }

  powerLevel(name: string): number {
    return this.powers.get(powerKey({ name, detail: null }))?.level ?? 0;
  }

  /** A knowledge skill may be called Magic or Pistols, and is not what a rule means by those. */
  rateKnowledge(text: string, edition: Edition, ...parts: string[]): string | undefined {
    const plain = this.skillName(text);
    if (!plain || readSum(...parts) === 0) return undefined;
    const { skills, pools, defaulting } = shadowrunRules(edition);
    const isTaken =
      !isSkill(plain) ||
      isMagicalSkill(plain) ||
      this.ratings.has(plain) ||
      skills.has(plain) ||
      defaulting.linkOf(plain) !== undefined ||
      [...pools.map(({ name }) => name), ...MEASURES, "drain"].includes(plain);
    const name = isTaken ? this.skillName(`${text} knowledge`) : plain;
    if (this.knowledge.has(plain)) return undefined;
    this.knowledge.set(plain, name);
    this.rate(name, "0", ...parts);
    return name;
  }

  rated(rating: string): number | undefined {
    return this.ratings.get(rating);
  }

  /** The rating that a file's skill is. Letters alone, or it could not be typed in a pool. */
  skillName(text: string): string {
    const spelled = clip(text.replace(/[^\p{L}\p{M}']+/gu, " ").trim(), LIMITS.name);
    const name = clip(fold(spelled), LIMITS.name);
    if (hasOwnCapitals(spelled, name) && this.spellings.length < LIMITS.ratingsOnSheet)
      this.spellings.push(spelled);
    return name;
  }

  /** A second bonus from the same source adds to the first. */
  addBonus(found: Omit<Bonus, "when" | "specialization"> & Partial<Bonus>): void {
    const short = (text: string) => clip(text, LIMITS.name);
    const bonus = {
      specialization: false,
      ...found,
      name: short(found.name),
      on: short(found.on),
      when: found.when ? short(found.when) : null,
    };
    if (bonus.amount === 0) return;
    const earlier = bonus.specialization ? 0 : (this.bonuses.get(bonusKey(bonus))?.amount ?? 0);
    const whole = bonusSchema.safeParse({ ...bonus, amount: earlier + bonus.amount }).data;
    if (whole) this.bonuses.set(bonusKey(bonus), whole);
    else this.passOver(`${bonus.name || "A bonus"} to ${bonus.on || "something unnamed"}`);
    refuseAbove(LIMITS.bonuses, this.bonuses.size, "The number of bonuses on this sheet");
  }

  /** Of two bonuses from items of one name, only the larger counts. */
  addBestBonus(found: Omit<Bonus, "specialization">): void {
    const earlier = this.bonuses.get(bonusKey({ ...found, specialization: false }))?.amount ?? 0;
    if (Math.abs(found.amount) > Math.abs(earlier))
      this.addBonus({ ...found, amount: found.amount - earlier });
  }

  /** Where a file gives a total, a bonus makes up whatever the sheet lacks of it. */
  reachTotal(on: string, total: string, base: number | undefined): void {
    if (total === "" || base === undefined || !Number.isFinite(base)) return;
    const counted = [...this.bonuses.values()].filter((bonus) => bonus.on === on && !bonus.when);
    const amount = readSum(total) - base - sum(counted.map((bonus) => bonus.amount));
    this.addBonus({ name: "modifiers", on, amount });
  }

  /** The dice of the active power foci so far. */
  powerFocus(): number {
    return sum(
      this.foci.map(({ use, active, rating }) => (use === "power" && active ? rating : 0)),
    );
  }

  /** What the bonuses and foci so far add to an SR5 test. */
  diceFor(test: Pick<Draft, "pool" | "about">): number {
    const bonuses = [...this.bonuses.values(), ...focusBonuses(this.foci, "sr5")];
    return total(partsOf(selected(bonuses.map(bonusModifier), test).counted, "dice"));
  }

  addWeapon(found: Weapon): void {
    const name = this.name(found.name) ?? "Weapon";
    const kinds = [...new Set(found.kinds.filter(Boolean))].map((kind) => clip(kind, LIMITS.name));
    const weapon = weaponSchema.safeParse({ ...found, name, kinds }).data;
    if (!weapon) this.passOver(name);
    else if (!this.weapons.has(fold(name))) this.weapons.set(fold(name), weapon);
    if (weapon && !weapon.damage) this.list("No damage code that I can roll", name);
    refuseAbove(LIMITS.weapons, this.weapons.size, "The number of weapons on this sheet");
  }

  /** A file does not say all that a spell does, so one that is known by name takes the rest from its row. */
  addSpell(found: Omit<KnownSpell, "element" | "heals">, family: ShadowrunFamily): void {
    const name = this.name(found.name) ?? "Spell";
    const known = spellCalled(namedSpells(family), name);
    const [drain, force] = [found.drain ?? known?.drain ?? null, found.force];
    const spell = knownSpellSchema.safeParse({
      ...found,
      element: null,
      heals: null,
      ...known,
      name,
      drain,
      force,
    }).data;
    if (spell?.attack === "indirect" && !known)
      this.list(
        "If it is of fire, electricity or acid, give its element with /character spell",
        name,
      );
    if (spell) this.spells.set(fold(name), spell);
    else this.passOver(name);
    if (spell && !spell.drain) this.list("No Drain code, so give one with /character spell", name);
    refuseAbove(LIMITS.spells, this.spells.size, "The number of spells on this sheet");
  }

  remark(sentence: string): void {
    this.remarks.add(sentence);
  }

  /** Sets a rating to the sum of its parts. Without the first of them it is missing. */
  rate(rating: string, base: string, ...additions: string[]): void {
    refuseAbove(
      LIMITS.ratingsOnSheet,
      this.ratings.size + this.missing.length + 1,
      "The number of ratings on this sheet",
    );
    const label = ratingLabel(rating);
    const parts = [base, ...additions];
    const exact = readSum(...parts);
    const unreadable = parts.find((part) => Number.isNaN(readSum(part)));
    if (unreadable) this.remark(`${label} has “${clip(unreadable, 20)}”, which is no number.`);
    if (base === "" || unreadable) {
      this.missing.push(rating);
      return;
    }
    const value = rating === "essence" ? Number(exact.toFixed(4)) : Math.floor(exact);
    requireWithinLimit(rating, Math.abs(value));
    if (rating !== "essence" && value !== exact)
      this.remark(`${label} ${figure(exact)} is rounded down.`);
    if (value < 0) {
      const use = RESOURCES.includes(rating) ? "there is none to spend" : "it rolls as 0";
      this.remark(`${label} comes to ${figure(value)}. That is kept, and ${use}.`);
    }
    this.ratings.set(rating, value);
  }

  /** A name within the limit, or null for none. */
  name(text: string): string | null {
    const name = clip(text, LIMITS.name);
    if (name !== text) this.remark(`“${clip(text, 30)}” is cut to ${LIMITS.name} characters.`);
    if (name.includes("\uFFFD"))
      this.remark(`Some letters of “${name}” are lost, as the file was not saved as UTF-8.`);
    return name || null;
  }

  addFocus(found: Pick<Focus, "name" | "use" | "type" | "active">, force: string): void {
    const taken = this.foci.map(({ name }) => name);
    refuseAbove(LIMITS.foci, taken.length + 1, "The number of foci on this sheet");
    const name = freeName(this.name(found.name) ?? "Focus", taken);
    const rating = Math.floor(readSum(force));
    refuseAbove(LIMITS.rating, rating, `The rating of ${name}`);
    const isRated = rating >= 1;
    if (!isRated) this.remark(`${name} has no rating. Give it one with /character focus.`);
    this.foci.push({ ...found, name, rating: isRated ? rating : 0, ruined: false });
  }

  finish() {
    const { ratings, missing, foci, spellings } = this;
    const lists = [...this.lists].map(([heading, items]) => {
      const more = items.size - MOST_LISTED;
      const shown = [...items].slice(0, MOST_LISTED);
      return `${heading}: ${listOf(more > 0 ? [...shown, `${more} more`] : shown)}.`;
    });
    return {
      ratings: Object.fromEntries(ratings),
      missing,
      spellings,
      foci,
      bonuses: [...this.bonuses.values()],
      weapons: [...this.weapons.values()],
      spells: [...this.spells.values()],
      powers: [...this.powers.values()],
      knowledge: [...this.knowledge.values()],
      remarks: [...this.remarks, ...lists],
    } satisfies Partial<FileSheet>;
  }
}
