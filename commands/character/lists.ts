import type { Card } from "../../src/cards/card";
import { bonusText, codeFamily, knownSpellText } from "../../src/cards/roster/sheet-pages";
import { editionRules, shadowrunRules } from "../../src/editions";
import { beingOf } from "../../src/game/beings/being";
import type { Game } from "../../src/game/game";
import { actForSpirit } from "../../src/game/rights";
import { rewriteSheet } from "../../src/game/roster/characters";
import { exactlyNamed } from "../../src/game/roster/lookup";
import { setDetailsOf } from "../../src/game/roster/who";
import { TRACKS } from "../../src/rules/harm/wounds";
import { LIMITS } from "../../src/rules/limits";
import { DOMAINS, SR5_TYPES } from "../../src/rules/magic/domains";
import { namedSpells, spellCalled } from "../../src/rules/magic/named-spells";
import type { SpellDrain } from "../../src/rules/magic/spells";
import {
  readSpellDrain,
  SPELL_CATEGORIES,
  SPELL_DURATIONS,
  SPELL_ELEMENTS,
} from "../../src/rules/magic/spells";
import type { Spirit } from "../../src/rules/magic/spirit";
import { isFreeSpirit } from "../../src/rules/magic/spirit";
import { clickable, refuse } from "../../src/rules/refusal";
import { topicOf } from "../../src/rules/rolls/topics";
import { nameOf } from "../../src/rules/secrets";
import { MEASURES } from "../../src/rules/sheet/bonuses";
import type { Character } from "../../src/rules/sheet/character";
import type { SheetList } from "../../src/rules/sheet/lists";
import { BONUSES, relisted, SPELLS } from "../../src/rules/sheet/lists";
import {
  COMBAT_RATINGS,
  KNOWN_RATINGS,
  ratingLabel,
  ratingName,
} from "../../src/rules/sheet/ratings";
import { SR5_SKILLS, setsOf } from "../../src/rules/sheet/skills";
import { parseGrants } from "../../src/subjects/sorcery/rules/grants";
import { command } from "../../src/table/define/command";
import type { Option } from "../../src/table/define/option";
import {
  choice,
  flag,
  integer,
  optional,
  shortText,
  suggesting,
  text,
  yesOrNo,
} from "../../src/table/define/option";
import { someOf } from "../../src/text/names";
import { fold } from "../../src/text/words";
import { actingAsEach, BESIDE_REMOVE, refuseGiven, usualCharacter } from "../options";

/** The commands that add to a sheet's lists, change them and remove them. */

export function entryName<Entry extends { name: string }>(
  description: string,
  list: SheetList<Entry>,
) {
  return suggesting(shortText(description), (game) =>
    list.slot.of(usualCharacter(game) ?? { details: {} }).map(({ name }) => name),
  );
}

export const common = { remove: flag("Take it off the sheet"), as: actingAsEach };

/** A spirit that keeps a list of its own, as a sheet would show it. */
type ListHolder = Character | (Spirit & Pick<Character, "edition" | "ratings">);

/** `as:` for a list that some spirits keep too. */
export function holdersAs(keepsList: (spirit: Spirit) => boolean): Option<ListHolder[]> {
  return {
    ...actingAsEach,
    read(given, game, name) {
      const spirit = typeof given === "string" && exactlyNamed(game, game.spirits, given.trim());
      if (!spirit || !keepsList(spirit)) return actingAsEach.read(given, game, name);
      const being = beingOf(game, actForSpirit(game, spirit));
      return [{ ...spirit, edition: being.edition, ratings: being.ratings(being.statBlock) }];
    },
  };
}

interface ListEdit<Holder, Entry> {
  list: SheetList<Entry>;
  noun: string;
  name: string;
  remove: boolean;
  /** Narrows the entries of that name. */
  fits?(entry: Entry): boolean;
  /** The entry as it will be. */
  make(old: Entry | undefined): Entry;
  text(holder: Holder, entry: Entry): string;
}

interface ListChange {
  outcome: string;
  lines: string[];
}

export function edit<Holder extends ListHolder, Entry extends { name: string }>(
  game: Game,
  character: Holder,
  { list, noun, name, remove, fits = () => true, make, text }: ListEdit<Holder, Entry>,
): ListChange {
  if (editionRules(character).ratesInDice)
    refuse(
      `A Cortex Prime sheet lists no ${list.slot.key}. Give it a trait with ${clickable("/character set")}.`,
    );
  const named = list.slot.of(character).filter((one) => fold(one.name) === fold(name) && fits(one));
  const [old, another] = named;
  if (remove && !old) refuse(`${nameOf(character)} has no ${noun} called “${name}”.`);
  if (!remove && another) refuse(`More than one ${noun} is called “${name}”. Say which with to:.`);
  const entries = remove ? [] : [make(old)];
  const details = relisted(character, list, entries, (one) => named.includes(one));
  if (character.tag === "character") rewriteSheet(game, character, { details });
  else setDetailsOf(game, character, details);
  const deed = old ? "changed" : "added";
  return {
    outcome: `${noun} is ${remove ? "removed" : deed}`,
    lines: (remove ? named : entries).map((entry) => text(character, entry)),
  };
}

export function onEach<Holder extends ListHolder>(
  characters: Holder[],
  change: (character: Holder) => ListChange,
): Card {
  const changes = characters.map(change);
  return {
    title: `${someOf(characters.map(nameOf))}'s ${changes[0]?.outcome}`,
    tone: "plain",
    lines: [...new Set(changes.flatMap(({ lines }) => lines))],
  };
}

const NAMED_TESTS = [
  ...["drain", "soak", "defense", "spell resistance", "composure", "judge intentions", "memory"],
  ...["lift and carry", "surprise", "physical recovery", "stun recovery"],
];

const BONUS_TARGETS = [
  ...MEASURES,
  ...NAMED_TESTS,
  ...SPELL_CATEGORIES.map((category) => `${category} spells`),
  ...SR5_TYPES.map((type) => `${type} spirits`),
  ...new Set([...SR5_SKILLS.keys()].flatMap(setsOf)),
];

function readTarget(character: Character, typed: string): string {
  const { edition, ratings } = character;
  const own = Object.keys(ratings);
  const known = [...own, ...BONUS_TARGETS, ...DOMAINS].find(
    (one) => topicOf(one) === topicOf(typed),
  );
  const target = known ?? ratingName(typed, edition, own);
  if (target !== "initiative" && COMBAT_RATINGS.includes(target))
    refuse(`${ratingLabel(target)} is a rating. Change it with ${clickable("/character set")}.`);
  if (known || own.includes(target) || KNOWN_RATINGS.includes(target) || SR5_SKILLS.has(target))
    return target;
  return refuse(
    `Nothing that ${nameOf(character)} rolls is called “${typed}”. Name a skill, an attribute, ` +
      "or the like of drain, soak, combat spells, mental limit, physical boxes or ignored boxes.",
  );
}

export const bonus = command({
  name: "bonus",
  description: "Add, change or remove a standing bonus, such as a mentor's",
  options: {
    name: entryName("What a roll calls it", BONUSES),
    to: optional(
      suggesting(shortText("A skill, or drain, soak, mental limit, physical boxes…"), (game) => [
        ...Object.keys(usualCharacter(game)?.ratings ?? {}),
        ...BONUS_TARGETS,
      ]),
    ),
    amount: optional(integer("How much; below 0 for a penalty", -LIMITS.rating, LIMITS.rating)),
    when: optional(shortText("Only for this: fire spirits, urban; or always")),
    ...common,
  },
  run({ game }, { as, name, to, amount, when, remove }) {
    if (remove) refuseGiven({ amount, when }, BESIDE_REMOVE);
    return onEach(as, (character) => {
      const on = to && readTarget(character, to);
      const lacks = () => refuse("A new bonus needs to: and amount:.");
      return edit(game, character, {
        list: BONUSES,
        noun: "bonus",
        name,
        remove,
        text: bonusText,
        fits: (old) => !on || old.on === on,
        make(old) {
          const made = {
            name: old?.name ?? name,
            on: on ?? old?.on ?? lacks(),
            amount: amount ?? old?.amount ?? lacks(),
            when: when && fold(when) === "always" ? null : (when ?? old?.when ?? null),
            specialization: old?.specialization ?? false,
          };
          if (made.when && MEASURES.some((measure) => measure === made.on))
            refuse(`A bonus to ${made.on} is always on, so leave when: out.`);
          return made;
        },
      });
    });
  },
});

function parseSpellDrain(character: ListHolder, typed: string): SpellDrain {
  const like = shadowrunRules(character.edition).drainCodes.example;
  return (
    readSpellDrain(typed, codeFamily(character)) ??
    refuse(`“${typed}” is not a Drain code. Write it like ${like}.`)
  );
}

export const spell = command({
  name: "spell",
  description: "Add, change or remove a spell",
  options: {
    name: entryName("The spell's name", SPELLS),
    category: optional(choice("Its category", SPELL_CATEGORIES)),
    drain: optional(shortText("Its Drain code: +1(M), -1(DL), or in SR5 F-3")),
    type: optional(choice("Mana if left out", ["mana", "physical"])),
    attack: optional(
      choice("How it does damage; elemental is indirect", ["direct", "indirect", "none"]),
    ),
    track: optional(choice("The damage that it does", TRACKS)),
    element: optional(choice("The element of its damage", [...SPELL_ELEMENTS, "none"])),
    area: optional(yesOrNo("Whether it covers an area")),
    duration: optional(choice("How long it lasts", SPELL_DURATIONS)),
    effect: optional(
      text("What it changes while sustained: armor +hits, body +hits/2; or none", 200),
    ),
    force: optional(integer("SR1/SR3: the Force at which it was learned", 1, LIMITS.rating)),
    ...common,
    as: holdersAs((spirit) => isFreeSpirit(spirit) && spirit.kind !== "ghost"),
  },
  run({ game }, { as, name, remove, ...said }) {
    if (remove) refuseGiven(said, BESIDE_REMOVE);
    return onEach(as, (character) => {
      if (!shadowrunRules(character.edition).learnsSpellsAtForce)
        refuseGiven({ force: said.force }, "is not learned in SR5, but chosen at each casting");
      const lacks = () => refuse("A new spell needs category: and drain:.");
      return edit(game, character, {
        list: SPELLS,
        noun: "spell",
        name: spellCalled(SPELLS.slot.of(character), name)?.name ?? name,
        remove,
        text: knownSpellText,
        make(listed) {
          const named = spellCalled(namedSpells(codeFamily(character)), name);
          // A spell of another category only shares the name.
          const isNamed = (said.category ?? named?.category) === named?.category;
          const old = listed ?? (isNamed ? named : undefined);
          const category = said.category ?? old?.category ?? lacks();
          const ofCategory = category === "combat" ? "direct" : null;
          const usual = old ? old.attack : ofCategory;
          const attack = said.attack === "none" ? null : (said.attack ?? usual);
          if (!attack)
            refuseGiven(
              { track: said.track, element: said.element },
              "is for a spell with an attack:",
            );
          const duration = said.duration ?? old?.duration ?? (attack ? "instant" : "sustained");
          const typed = said.effect && fold(said.effect) !== "none" ? said.effect : undefined;
          if (duration !== "sustained") refuseGiven({ effect: typed }, "is for a sustained spell");
          const kept = said.effect || duration !== "sustained" ? undefined : old?.effect;
          const effect = typed ? parseGrants(typed, character.edition) : kept;
          return {
            name: old?.name ?? name,
            category,
            mana: said.type ? said.type === "mana" : (old?.mana ?? attack !== "indirect"),
            attack,
            track: attack && (said.track ?? old?.track ?? "physical"),
            element:
              !attack || said.element === "none" ? null : (said.element ?? old?.element ?? null),
            heals: category === "health" ? (old?.heals ?? null) : null,
            area: said.area ?? old?.area ?? false,
            duration,
            drain: said.drain ? parseSpellDrain(character, said.drain) : (old ?? lacks()).drain,
            force: said.force ?? old?.force ?? null,
            ...(effect?.length && { effect }),
          };
        },
      });
    });
  },
});
