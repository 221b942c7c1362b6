import { editionRules } from "../../editions";
import { isConscious, trackSizes } from "../../rules/harm/wounds";
import type { PlacedEffect } from "../../rules/magic/effects";
import { about, EVERYONE, gmOnly, nameOf, unveil } from "../../rules/secrets";
import type { Character } from "../../rules/sheet/character";
import { currentRating, luckLeft } from "../../rules/sheet/character";
import { ratingLabel } from "../../rules/sheet/ratings";
import { momentText } from "../../text/time";
import type { Line } from "../card";
import { bold, code, facts } from "../markup";
import { effectLines } from "./effects";
import { healthWord, outwardly, secrecyWord } from "./seen";
import { ratingText } from "./sheet-pages";
import type { SpiritSheet } from "./spirit";
import { spiritLine } from "./spirit";
import { hurtTexts } from "./wounds";

export function spiritListLines({ shown, more }: SpiritList, mark = ""): Line[] {
  const lines = shown.map((sheet) => {
    const { spirit, rules } = sheet;
    const hurt = hurtTexts(spirit, rules.tracks(spirit).sizes);
    return `${mark}${spiritLine(sheet, mark !== "")}${hurt.length > 0 ? about(spirit, ` · ${facts(...hurt)}`) : ""}`;
  });
  return [...lines, more > 0 && `${mark}And ${more} more: see ${code("/spirit list")}.`];
}

export function characterStatusLines({
  character,
  elsewhen,
  conditions,
  effects,
  spirits,
}: CharacterStatus): Line[] {
  const { hasTracks, luck } = editionRules(character);
  const isAlive = character.diedAt === null;
  const hurt = hurtTexts(character, trackSizes(character));
  const fullLuck = currentRating(character, luck);
  const state = isAlive
    ? facts(
        hasTracks && (facts(...hurt) || "unhurt"),
        !isConscious(character) && bold("unconscious"),
        ...Object.keys(character.lost).map((rating) => ratingText(character, rating)),
        !!fullLuck && `${ratingLabel(luck)} ${luckLeft(character)}/${fullLuck}`,
        ...conditions,
      )
    : "dead";
  const whole = facts(
    state,
    secrecyWord(character),
    elsewhen !== null && `at ${momentText(elsewhen)}`,
  );
  return [
    facts(bold(nameOf(character)), outwardly(character, whole, healthWord(character))),
    ...effectLines(character, effects).map(
      (line) => typeof line === "string" && indented(character, line),
    ),
    ...spiritListLines(spirits, "↳ "),
  ];
}

/** A line that is veiled leaves no mark behind. */
function indented(character: Character, line: string): string {
  return character.hidden || unveil(line, EVERYONE) === "" ? gmOnly(`↳ ${line}`) : `↳ ${line}`;
}

export interface SpiritList {
  shown: SpiritSheet[];
  more: number;
}

export interface CharacterStatus {
  character: Character;
  /** Their time, if it is not this channel's. */
  elsewhen: number | null;
  /** What the subjects add. */
  conditions: string[];
  effects: PlacedEffect[];
  spirits: SpiritList;
}
