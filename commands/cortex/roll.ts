import type { Card } from "../../src/cards/card";
import type { Game } from "../../src/game/game";
import { actFor } from "../../src/game/rights";
import { exactlyNamed } from "../../src/game/roster/lookup";
import type { Roller } from "../../src/rules/play";
import { refuse } from "../../src/rules/refusal";
import type { Character } from "../../src/rules/sheet/character";
import {
  answerChallenge,
  challenge,
  challengeBetween,
} from "../../src/subjects/cortex/actions/contest";
import {
  type CortexInput,
  dispellable,
  leavesTrace,
  sourcesHere,
} from "../../src/subjects/cortex/actions/prepare";
import { rollAgainstDifficulty } from "../../src/subjects/cortex/actions/roll";
import { cortexStarter } from "../../src/subjects/cortex/actions/sheet";
import { cortexRollCard } from "../../src/subjects/cortex/cards/roll";
import { KEEP_AIMS } from "../../src/subjects/cortex/rules/keep";
import { DRAIN } from "../../src/subjects/cortex/rules/metamagic";
import { readMetamagics, readNames, readPool } from "../../src/subjects/cortex/rules/notation";
import { cortexOf, traditionTrait } from "../../src/subjects/cortex/rules/sheet";
import { OPPOSITION } from "../../src/subjects/cortex/rules/test";
import { CORTEX_LIMITS } from "../../src/subjects/cortex/state";
import { command } from "../../src/table/define/command";
import type { Option } from "../../src/table/define/option";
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
import { fold } from "../../src/text/words";
import { anyCharacter, firstCharacter, namedOrOwn, noCharacter, usualCharacter } from "../options";
import { inSecret, secrecyOptions } from "../secrecy";
import { toldExchange } from "./contest";
import { difficultyOption, POOL_LENGTH } from "./options";

const names = (items: { name: string }[]) => items.map(({ name }) => name);
const bought = (description: string) => optional(integer(description, 0, CORTEX_LIMITS.bought));

/** A contest is the active NPC's, who may have to bear its stake. `as:opposition` sets them aside. */
const roller: Option<Character | undefined> = {
  ...namedOrOwn,
  description: "Act for this character, not your active one. GM: `opposition` rolls bare dice",
  read(given, game, name) {
    const typed = String(given);
    const isBare =
      game.member.isGm &&
      /^(the )?opposition$/.test(fold(typed)) &&
      !exactlyNamed(game, game.characters, typed);
    return isBare ? undefined : namedOrOwn.read(given, game, name);
  },
};

export const roll = command({
  name: "roll",
  description: "Roll a mixed pool for a total and an effect die",
  meetsSeen: true,
  options: {
    pool: suggesting(text("Dice and trait names: d8 2d6 Sorcery", POOL_LENGTH), (game) =>
      names(sourcesHere(game, usualCharacter(game))),
    ),
    difficulty: difficultyOption("A number to beat, or the dice that roll it: 7, 2d8, hard"),
    against: optional(anyCharacter("Start a contest with this character, or answer theirs")),
    metamagic: optional(
      parsed(
        suggesting(
          shortText("A metamagic to use; most add the Initiation die for an Edge Point"),
          (game) => cortexOf(usualCharacter(game)).metamagics,
        ),
        readMetamagics,
      ),
    ),
    mentor: flag("Add the mentor's die for an Edge Point"),
    slots: optional(
      parsed(
        suggesting(shortText("Further effect dice that the task needs: Drain, Services"), () => [
          DRAIN,
        ]),
        readNames,
      ),
    ),
    best: optional(choice("Choose the dice in advance", KEEP_AIMS)),
    extraTotal: bought("Edge Points to spend on more dice in the total"),
    extraEffect: bought("Edge Points to spend on more effect dice"),
    asset: optional(shortText("An asset that a success makes")),
    complication: optional(
      shortText("A complication that a success puts on the opponent or scene"),
    ),
    dispel: optional(
      suggesting(shortText("An asset or complication that a success removes"), (game) =>
        names(dispellable(game, usualCharacter(game))),
      ),
    ),
    summon: optional(
      suggesting(
        shortText("The type of spirit to summon, one of the tradition's"),
        (game) => traditionTrait(cortexOf(usualCharacter(game)))?.tradition.spirits ?? [],
      ),
    ),
    trigger: optional(text("Anchoring: what sets the spell off", 200)),
    magic: optional(yesOrNo("Whether the task is magical, so that Geomancy affects it")),
    label: optional(shortText("What the roll is for")),
    ...secrecyOptions,
    as: roller,
  },
  run({ game, given }, { as, against, difficulty, secret, blind, ...input }) {
    if (against && difficulty)
      refuse("Give a difficulty: or someone to roll against:, but not both.");
    if ((secret || blind) && (against || leavesTrace(input))) {
      refuse(
        "A contest, or what a roll makes, anchors or dispels, is there for all to see, so this cannot be secret or blind.",
      );
    }
    if (against) {
      const found = given.as === undefined ? usualCharacter(game) : as;
      return contest(game, contestant(game, found, input, against), against, input);
    }
    const by = cortexRoller(game, as, input);
    return inSecret(game, by, { secret, blind }, () =>
      cortexRollCard(rollAgainstDifficulty(game, by, input, difficulty)),
    );
  },
});

/** Dice alone need no sheet. */
export function cortexRoller(game: Game, found: Character | undefined, input: CortexInput): Roller {
  return found || needsSheet(game, input)
    ? characterFor(game, found, input)
    : { name: game.member.name, hidden: false };
}

/** In a contest, only the GM does without a sheet. */
function contestant(
  game: Game,
  found: Character | undefined,
  input: CortexInput,
  rival: Character,
): Roller {
  const isBare = !found && game.member.isGm && !needsSheet(game, input, rival);
  return isBare ? OPPOSITION : characterFor(game, found, input);
}

function needsSheet(game: Game, input: CortexInput, rival?: Character): boolean {
  return needsMagic(input) || unknownTraits(game, input, rival).length > 0;
}

/** What no new sheet could have. */
function needsMagic({ metamagic, mentor, summon }: CortexInput): boolean {
  return Boolean(metamagic || mentor || summon);
}

function unknownTraits(game: Game, { pool }: CortexInput, rival?: Character): string[] {
  return readPool(pool, sourcesHere(game, undefined, rival)).unknown;
}

function characterFor(game: Game, named: Character | undefined, input: CortexInput): Character {
  const found = named ?? usualCharacter(game);
  if (!found && needsMagic(input)) noCharacter(game);
  return actFor(game, found ?? firstCharacter(game, cortexStarter(unknownTraits(game, input))));
}

function contest(game: Game, by: Roller, rival: Character, input: CortexInput): Card {
  const open = challengeBetween(game, rival, by);
  return toldExchange(
    game,
    open ? answerChallenge(game, open, input) : challenge(game, by, rival, input),
  );
}
