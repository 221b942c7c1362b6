import type { Edition } from "../../rules/edition";
import { familyOf } from "../../rules/edition";
import { LIMITS } from "../../rules/limits";
import { FIELDS_A_FORM, type Field, type FormValues, RATINGS_BOX } from "../../rules/question";
import { refuse } from "../../rules/refusal";
import { type Character, TRADITIONS, type Tradition } from "../../rules/sheet/character";
import {
  plainList,
  ratingLabel,
  ratingName,
  ratingValue,
  withRatings,
} from "../../rules/sheet/ratings";
import { pick } from "../../text/names";
import { clip, fold } from "../../text/words";
import { readRatings } from "../beings/missing-ratings";
import type { Game } from "../game";
import { createCharacter } from "./characters";
import { requireFreeName, unusedName } from "./lookup";

/** The name of the question that makes a first character. */
export const WELCOME = "first character";

/** The least that a sheet needs for one command. */
export interface Starter {
  /** Used unless the campaign's own edition is of the same family. */
  edition: Edition;
  /** Those that the form has no room for share its last box. */
  ratings: readonly string[];
  /** What the form suggests. Without one, it does not ask. */
  tradition?: Tradition;
  /** Further boxes, for what one subject keeps. */
  details?: { fields: Field[]; read(filled: FormValues): Character["details"] };
}

/** What an SR5 magician's Drain, limits and condition monitors can need. */
export const SR5_MAGICIAN = ["magic", "willpower", "logic", "intuition", "charisma", "body"];

function lineField(names: readonly string[]): Field {
  return {
    key: RATINGS_BOX,
    label: "Other ratings",
    hint: `Give each its number, as in: ${names.map((name) => `${ratingLabel(name)} 3`).join(", ")}`,
  };
}

/** Reads "Willpower 5, log: 4", or bare numbers in the order of `names`. One that is left out is asked for when it is needed. */
function readLine(names: readonly string[], typed: string, edition: Edition) {
  const line = plainList(typed);
  const numbers = line.match(/\d+/g) ?? [];
  if (/^[\d\s,;/]+$/.test(line) && numbers.length === names.length)
    return readRatings(names, Object.fromEntries(names.map((name, at) => [name, numbers[at]])));
  const pair = /(\p{L}[\p{L} _-]*?)[\s:=]*(\d+)/gu;
  if (/[^\s,;./]/.test(line.replace(pair, "")))
    refuse(`I can't read “${clip(line, 40)}”. ${lineField(names).hint}.`);
  const given = [...line.matchAll(pair)].map(([, name = "", value = ""]): [string, number] => {
    const rating = ratingName(name.replace(/^and /i, ""), edition);
    return [rating, ratingValue(rating, value)];
  });
  return withRatings({}, given);
}

/** Makes a first character from one short form, so that the command can go on. */
export function welcome(game: Game, starter: Starter): Character {
  const usualName = unusedName(game, clip(game.member.name, LIMITS.name), false);
  const traditionField = {
    key: "tradition",
    label: "Tradition",
    choices: TRADITIONS,
    value: starter.tradition,
    optional: true,
  };
  const { edition } =
    familyOf(game.campaign.edition) === familyOf(starter.edition) ? game.campaign : starter;
  const lastFields = [
    ...(starter.tradition ? [traditionField] : []),
    ...(starter.details?.fields ?? []),
  ];
  const room = FIELDS_A_FORM - 1 - lastFields.length;
  const boxed = starter.ratings.slice(0, starter.ratings.length > room ? room - 1 : room);
  const lined = starter.ratings.slice(boxed.length);
  const sheet = game.play.ask({
    name: WELCOME,
    title: "Welcome. Who are you playing?",
    prompt:
      "You have no character here yet. One short form makes one, and then your command goes ahead.",
    button: "Create my character",
    form: {
      title: "Your character",
      fields: [
        { key: "name", label: "Name", value: usualName, optional: true },
        ...boxed.map((key) => ({
          key,
          label: ratingLabel(key),
          hint: "a number, such as 5",
        })),
        ...(lined.length > 0 ? [lineField(lined)] : []),
        ...lastFields,
      ],
    },
    read(filled) {
      const name = filled.name || usualName;
      if (name.length > LIMITS.name) refuse(`A name has at most ${LIMITS.name} characters.`);
      requireFreeName(game, name);
      const path = starter.tradition && readTradition(filled.tradition || starter.tradition);
      const details = starter.details?.read(filled) ?? {};
      const ratings = {
        ...readLine(lined, filled[RATINGS_BOX] ?? "", edition),
        ...readRatings(boxed, filled),
      };
      return { name, ratings, details, ...path };
    },
  });
  return game.keep(() => createCharacter(game, { ...sheet, edition }));
}

function readTradition(typed: string): Pick<Character, "tradition" | "totem"> {
  const [, toxic, totem] = /^(toxic )?(?!toxic )(.{1,40}) shaman$/.exec(fold(typed)) ?? [];
  if (totem) return { tradition: toxic ? "toxic shaman" : "shaman", totem };
  const spelled = fold(typed)
    .replace(/^(hermetic )?mage$/, "hermetic")
    .replace(/^shamanic$/, "shaman");
  return {
    tradition: pick(TRADITIONS, spelled, { label: String, noun: "tradition" }),
    totem: null,
  };
}
