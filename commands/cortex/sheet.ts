import { facts } from "../../src/cards/markup";
import { namedDieText } from "../../src/dice/cortex";
import { refuse } from "../../src/rules/refusal";
import { nameOf } from "../../src/rules/secrets";
import { changeSheet, saveSheet } from "../../src/subjects/cortex/actions/sheet";
import { pointsLine, sfxNote, traditionLine } from "../../src/subjects/cortex/cards/sheet";
import { readNames } from "../../src/subjects/cortex/rules/notation";
import {
  cortexOf,
  named,
  withoutTrait,
  withPoints,
  withRating,
  withSfx,
} from "../../src/subjects/cortex/rules/sheet";
import { withCortexTradition } from "../../src/subjects/cortex/rules/tradition";
import { APPROACHES, CORTEX_LIMITS, TRAIT_KINDS } from "../../src/subjects/cortex/state";
import { command } from "../../src/table/define/command";
import {
  choice,
  flag,
  integer,
  optional,
  parsed,
  shortText,
  suggesting,
  text,
  yesOrNo,
} from "../../src/table/define/option";
import { oneOf, pick } from "../../src/text/names";
import { count } from "../../src/text/words";
import { BESIDE_REMOVE, refuseGiven } from "../options";
import { anyCortexSheet, dieSize, fromSheet, sfxOption } from "./options";

export const trait = command({
  name: "trait",
  description: "Add, change or remove an Approach, Skill, Aspect, Signature Asset or other trait",
  options: {
    name: fromSheet("The trait's name", ({ traits }) => [
      ...traits,
      ...APPROACHES.map((name) => ({ name })),
    ]),
    die: dieSize("Its die"),
    kind: optional(
      choice("A pool takes one die of each kind, and any number of other", TRAIT_KINDS),
    ),
    sfx: sfxOption,
    remove: flag("Take it off the sheet"),
    as: anyCortexSheet,
  },
  run({ game }, { as: character, name, die, kind, sfx, remove }) {
    const [who, sheet] = [nameOf(character), cortexOf(character)];
    if (remove) {
      refuseGiven({ die, kind, sfx }, BESIDE_REMOVE);
      const old = oneOf(sheet.traits, name, "trait", `${who} has no traits.`);
      saveSheet(game, character, withoutTrait(sheet, old));
      return { title: `${old.name} is off ${who}'s sheet`, tone: "plain" };
    }
    const size =
      die ??
      named(sheet.traits, name)?.size ??
      refuse(`${who} has no trait called “${name}”. To add it, give its die:.`);
    const after = withRating(sheet, { name, size }, kind);
    const rated = pick(after.traits, name, { label: (one) => one.name, noun: "trait" });
    saveSheet(game, character, sfx === undefined ? after : withSfx(after, rated, sfx));
    return {
      title: `${who}'s sheet is updated`,
      tone: "plain",
      lines: [
        facts(namedDieText(rated), rated.kind !== "other" && rated.kind, sfx && `SFX: ${sfx}`),
      ],
      notes: [sfxNote(sfx)],
    };
  },
});

export const points = command({
  name: "points",
  description: "Show, gain, spend or set Edge Points",
  options: {
    change: optional(
      integer(
        "Points gained, or a negative number for points spent",
        -CORTEX_LIMITS.points,
        CORTEX_LIMITS.points,
      ),
    ),
    set: optional(integer("The new number", 0, CORTEX_LIMITS.points)),
    as: anyCortexSheet,
  },
  run({ game }, { as: character, change, set }) {
    if (change !== undefined && set !== undefined) refuse("Give change: or set:, but not both.");
    const before = cortexOf(character).points;
    const now = set ?? before + (change ?? 0);
    if (now !== before) changeSheet(game, character, (sheet) => withPoints(sheet, now));
    return {
      title: `${nameOf(character)} has ${count(now, "Edge Point")}`,
      tone: "plain",
      lines: [now !== before && `${pointsLine({ points: now })} (was ${before})`],
    };
  },
});

const approach = (description: string) =>
  optional(suggesting(shortText(description), () => APPROACHES));

export const tradition = command({
  name: "tradition",
  description: "Set the Aspect that says how a character works magic",
  options: {
    name: optional(
      suggesting(
        shortText("The tradition's name. For Hermetic and Shaman, the rest is filled in for you"),
        () => ["Hermetic", "Shaman"],
      ),
    ),
    die: dieSize("Its die; d8 at first"),
    up: approach("The Approach that steps its die up"),
    down: approach("The Approach that steps its die down"),
    spirits: optional(
      parsed(text("The types that it summons, or none: fire, air, man", 300), (typed) =>
        /^none$/i.test(typed) ? [] : readNames(typed),
      ),
    ),
    invoking: optional(yesOrNo("Whether it invokes spirits, as Channeling needs")),
    as: anyCortexSheet,
  },
  run({ game }, { as: character, die: size, ...input }) {
    const after = changeSheet(game, character, (sheet) =>
      withCortexTradition(sheet, { ...input, size }),
    );
    return {
      title: `${nameOf(after)} follows a tradition`,
      tone: "plain",
      lines: [traditionLine(cortexOf(after))],
    };
  },
});
