import type { Line } from "../src/cards/card";
import { isResting, startRest, stopRest } from "../src/editions/classic/actions/rest";
import { requireAlive, requireTracks } from "../src/game/beings/health";
import type { Game } from "../src/game/game";
import type { ShadowrunFamily } from "../src/rules/edition";
import { shadowrunFamilyOf } from "../src/rules/edition";
import { TRACKS } from "../src/rules/harm/wounds";
import { LIMITS } from "../src/rules/limits";
import { clickable, refuse } from "../src/rules/refusal";
import { nameOf } from "../src/rules/secrets";
import type { Character } from "../src/rules/sheet/character";
import { dyingOffer, isBleeding, loseBox } from "../src/subjects/healing/actions/bleeding";
import { TREATMENTS, treat } from "../src/subjects/healing/actions/first-aid";
import {
  beginMending,
  beginRecovery,
  type Doctor,
  isRecovering,
  stabilize,
  stopRecovery,
} from "../src/subjects/healing/actions/recovery";
import {
  mendingLines,
  stretchOfRestLines,
  treatmentCard,
  whenText,
} from "../src/subjects/healing/cards";
import { healingOf } from "../src/subjects/healing/rules";
import { command } from "../src/table/define/command";
import { offer } from "../src/table/define/offer";
import { choice, flag, integer, optional } from "../src/table/define/option";
import { capitalize } from "../src/text/words";
import { actingAs, anyCharacter, refuseGiven, sheetAs } from "./options";
import { characterOf } from "./parties";
import { requireOwnModifiers, sr5Modifiers } from "./sr5/options";

export const firstAid = command({
  name: "first-aid",
  description: "Treat someone's wounds, or stabilize the dying",
  meetsSeen: true,
  options: {
    patient: anyCharacter("Whom to treat"),
    care: optional(
      choice("By default, stabilize the dying and give anyone else first aid", TREATMENTS),
    ),
    track: optional(choice("SR5: which track; Physical first if left out", TRACKS)),
    ...sr5Modifiers,
    as: actingAs(),
  },
  run({ game }, { as: medic, patient, ...input }) {
    if (input.care === "medicine" || input.care === "stabilize")
      refuseGiven({ track: input.track }, "is for first aid alone");
    requireOwnModifiers(medic, input);
    return treatmentCard(treat(game, medic, patient, input));
  },
});

function classicRestLines(game: Game, character: Character, doctor?: Doctor): Line[] {
  const mayMend =
    character.physical > 0 && !isRecovering(game, character) && !isBleeding(game, character);
  // With nothing else to begin, `startRest` names the cause.
  const mayRest = character.stun > 0 && !(mayMend && isResting(game, character));
  const stun =
    mayRest || !mayMend
      ? stretchOfRestLines(startRest(game, character), "A box of Stun", game.now)
      : [];
  return [
    ...stun,
    ...(mayMend ? mendingLines(beginMending(game, character, doctor), game.now) : []),
  ];
}

function sr5RestLines(game: Game, character: Character): Line[] {
  game.play.ratings(character, ["body", "willpower"]);
  const timer = beginRecovery(game, character);
  return [
    timer &&
      `The first test against ${capitalize(timer.data.track)} damage is in ${whenText(timer.dueAt - game.now, game.now)}.`,
  ];
}

const REST: Record<ShadowrunFamily, typeof classicRestLines> = {
  classic: classicRestLines,
  sr5: sr5RestLines,
};

export const rest = command({
  name: "rest",
  description: "Rest and heal as the clock moves, until you are fully healed or you act",
  options: {
    stop: flag("Stop resting"),
    doctor: flag("SR1/SR3: under a doctor's care, which Physical damage may need"),
    tnMod: optional(
      integer(
        "With a doctor: -2 for intensive or magical care, +2 to +4 outside a clinic",
        -LIMITS.tn,
        LIMITS.tn,
      ),
    ),
    as: sheetAs(),
  },
  run({ game }, { as: character, stop, doctor, tnMod }) {
    if (!doctor) refuseGiven({ tnMod }, "is for a doctor's care, with doctor:true");
    requireTracks(character);
    const name = nameOf(character);
    const { hasDoctors, restsOnce } = healingOf(character);
    if (stop || character.physical === 0)
      refuseGiven({ doctor }, "is for resting off Physical damage");
    if (stop) {
      if (!isResting(game, character) && !isRecovering(game, character))
        refuse(`${name} is not resting.`);
      stopRest(game, character);
      stopRecovery(game, character);
      return { title: `${name} stops resting`, tone: "plain" };
    }
    requireAlive(character);
    if (doctor && !hasDoctors)
      refuse(
        `doctor: is for SR1 and SR3. In SR5 a doctor uses ${clickable("/first-aid")} care:medicine.`,
      );
    if (character.stun + character.physical === 0)
      refuse(`${name} has no Stun or Physical damage to rest off.`);
    if (character.stun === 0 && isBleeding(game, character))
      refuse(`${name} is bleeding out, and needs ${clickable("/first-aid")} first.`);
    if (isRecovering(game, character) && (restsOnce || character.stun === 0))
      refuse(`${name} is resting already. Boxes heal as the GM moves the clock.`);
    return {
      title: `${name} rests`,
      tone: "plain",
      lines: REST[shadowrunFamilyOf(character.edition)](
        game,
        character,
        doctor ? { tnMod: tnMod ?? 0 } : undefined,
      ),
    };
  },
});

const dying = offer(dyingOffer, {
  prompt: (open) => `Was ${nameOf(characterOf(open))} stabilized?`,
  meetsSeen: true,
  buttons: {
    yes: {
      label: "Stabilized",
      style: "primary",
      run(pressed) {
        stabilize(pressed.game, characterOf(pressed));
        return { title: `${nameOf(characterOf(pressed))} is stabilized`, tone: "good" };
      },
    },
    no: {
      label: "Bleeds on",
      style: "danger",
      run(pressed) {
        loseBox(pressed.game, characterOf(pressed), true);
        const character = characterOf(pressed);
        return {
          title: `${nameOf(character)} ${character.diedAt === null ? "bleeds on" : "bleeds to death"}`,
          tone: "grim",
          notes: [
            character.diedAt === null &&
              "Without first aid they will die as time passes, and the clock will not stop for it.",
          ],
        };
      },
    },
  },
});

export const healingOffers = [dying];
