import type { Card } from "../../cards/card";
import { luckText } from "../../cards/costs";
import type { Control } from "../../cards/message/controls";
import { fitsMessage, MENU_ENTRIES } from "../../cards/message/controls";
import { revisionButtonId } from "../../cards/message/ids";
import { diceLines } from "../../cards/message/message";
import type { Roll } from "../../dice/roll";
import type { Game } from "../../game/game";
import { isConscious } from "../../rules/harm/wounds";
import type { RerollChoice } from "../../rules/rolls/reroll-choice";
import { KEEP_THE_ROLL } from "../../rules/rolls/reroll-choice";
import { nameOf } from "../../rules/secrets";
import type { Character } from "../../rules/sheet/character";
import { luckLeft } from "../../rules/sheet/character";
import { earlierRow, type RowImage } from "../../store/history/images";
import type { RevisionChoice } from "../../store/history/revisions";
import { charactersTable } from "../../store/tables/roster";
import type { Context } from "../define/command";
import { offerControls } from "../define/offer";

/** How the choices that an action left open are put to their players. */

const MOST_BUTTONS = 10;
const MOST_IN_A_QUESTION = 4;
/** In boxes. */
const HEAVY_BLOW = 6;
/** What `announce` may add to a card. */
const ROOM_LEFT: Control[] = [
  { id: "", label: "" },
  { id: "", label: "" },
];

/** A choice as it is kept, with the reroll choice that it came of. */
export type OpenChoice = RevisionChoice & { rerollChoice: RerollChoice };

/** Lists the rerolls that can still be paid for: the open before the secret, and setbacks first. */
export function openChoices(
  game: Game,
  rerollChoices: RerollChoice[],
  rolls: Roll[],
): OpenChoice[] {
  // Odds build tests too, and leave nothing to play again.
  if (rolls.length === 0) return [];
  const tests = rolls.filter(({ after, hidden }) => !after && !hidden);
  const choices = rerollChoices.flatMap((rerollChoice) => {
    const { name, of, labels, luck } = rerollChoice;
    const character = of === "gm" ? null : game.characters.find(of.id);
    const cost = luck?.cost ?? 0;
    if (character === undefined || (character && luckLeft(character) < cost)) return [];
    const gmOnly = character?.hidden === true || luck?.roll.hidden === true;
    const isShared =
      luck &&
      rerollChoices.some(
        (other) =>
          other.luck && other.luck.roll.by !== luck.roll.by && (gmOnly || !other.luck.roll.hidden),
      );
    const which =
      luck && (isShared ? `${luck.roll.by}'s ${luck.test}` : tests.length > 1 && luck.test);
    return labels.map((answer) => ({
      rerollChoice,
      name,
      answer,
      label: which ? `${answer}: ${which}` : answer,
      characterId: character?.id ?? null,
      cost,
      gmOnly,
    }));
  });
  const rank = ({ gmOnly, rerollChoice }: OpenChoice) =>
    2 * Number(gmOnly) + Number(!rerollChoice.luck?.isSetback);
  return choices.sort((a, b) => rank(a) - rank(b));
}

/**
 * Stops an action that has knocked out or killed someone who could spend luck against it. Gives the choice that
 * they took, or else the choices that nobody has turned down.
 */
export function lastChance(
  game: Game,
  choices: OpenChoice[],
  changedRows: () => RowImage[],
): { taken?: OpenChoice; left: OpenChoice[] } {
  let left = choices;
  for (const id of new Set(choices.map(({ characterId }) => characterId))) {
    const character = game.characters.find(id);
    // The GM's characters hold up nobody's action but their own.
    if (!character || (character.ownerId === null && character.id !== game.actorId)) continue;
    // In a run, later actions would make a reroll too late, so a player is asked at a heavy blow too.
    const isDire = (then: Character) =>
      hasFallen(then, character) ||
      (game.isPlanned && character.ownerId !== null && boxesTaken(then, character) >= HEAVY_BLOW);
    const saving = choices
      .filter((choice) => choice.characterId === id && couldSave(choice.rerollChoice, isDire))
      .sort((a, b) => Number(isResistance(b)) - Number(isResistance(a)))
      .slice(0, MOST_IN_A_QUESTION);
    const before = saving.length > 0 ? beforeAction(character, changedRows()) : undefined;
    if (before === undefined || (before !== null && !isDire(before))) continue;
    const fate = fateOf(before, character);
    const taken = game.play.ask<OpenChoice | undefined>({
      name: `last chance for ${[...new Set(saving.map(({ name }) => name))].join()}`,
      of: character,
      title: `${nameOf(character)} is about to ${fate}`,
      prompt: `${nameOf(character)} has ${luckText(character)}. Spend it, or ${fate}?`,
      buttons: [
        ...saving.map((choice) => ({ label: choice.label, answer: choice })),
        { label: KEEP_THE_ROLL, answer: undefined },
      ],
    });
    if (taken) return { taken, left };
    left = left.filter((choice) => !saving.includes(choice));
  }
  return { left };
}

function isResistance({ rerollChoice: { luck } }: OpenChoice): boolean {
  return !!luck && "resists" in luck.roll && !!luck.roll.resists;
}

function hasFallen(then: Character, now: Character): boolean {
  return (isConscious(then) && !isConscious(now)) || (then.diedAt === null && now.diedAt !== null);
}

function boxesTaken(then: Character, now: Character): number {
  return now.stun + now.physical - then.stun - then.physical;
}

function fateOf(before: Character | null, now: Character): string {
  if (before && !hasFallen(before, now)) return `take ${boxesTaken(before, now)} boxes`;
  return now.diedAt === null ? "be knocked out" : "die";
}

function couldSave(
  { of: then, luck }: RerollChoice,
  isDire: (then: Character) => boolean,
): boolean {
  return then !== "gm" && !!luck?.isSetback && isDire(then);
}

/** A replay may have shown them as they were before another action felled them. It is null for a new character. */
function beforeAction(now: Character, changed: RowImage[]): Character | null | undefined {
  const image = changed.find(({ table, id }) => table === charactersTable.name && id === now.id);
  return image && earlierRow(charactersTable, image);
}

/** Buttons for as many as fit beside `others`, or else a menu. The GM's own are counted apart. */
export function choiceControls<Kept extends RevisionChoice>(
  entryId: number,
  choices: Kept[],
  others: Control[],
  wanted: (choice: Kept) => boolean = () => true,
): Control[] {
  const controls: Control[] = [];
  for (const gmOnly of [false, true]) {
    const entries = choices.flatMap((choice, at) =>
      choice.gmOnly === gmOnly && wanted(choice)
        ? [{ value: String(at), label: choice.label }]
        : [],
    );
    const buttons = entries.map(({ value, label }) => ({
      id: revisionButtonId(entryId, value),
      label,
      gmOnly,
    }));
    const menus = [4, 3, 2, 1].map((rows) => [
      {
        id: revisionButtonId(entryId, gmOnly ? "gm" : "all"),
        label: "Spend Karma Pool or Edge on a test…",
        menu: { entries: entries.slice(0, rows * MENU_ENTRIES) },
        gmOnly,
      },
    ]);
    const layouts = buttons.length <= MOST_BUTTONS ? [buttons, ...menus] : menus;
    controls.push(
      ...(layouts.find((layout) =>
        fitsMessage([...others, ...controls, ...layout, ...ROOM_LEFT]),
      ) ?? []),
    );
  }
  return controls;
}

function controlsOn({ game, catalogue }: Context, card: Card): Control[] {
  return [
    ...(card.offers ?? []).flatMap((one) => {
      const offer = game.offers.find(one?.id ?? null);
      return offer ? offerControls(catalogue.offers, { game, offer }) : [];
    }),
    ...(card.shortcuts ?? []).map(({ label, menu }) => ({ id: "", label, menu })),
    ...(card.controls ?? []),
  ];
}

/** The card with a button for each choice. Of a secret action, a player gets those whose dice they are shown. */
export function withChoices(context: Context, card: Card, choices: OpenChoice[]): Card {
  const withButtons = (bare: Card, wanted?: (choice: OpenChoice) => boolean): Card => {
    const buttons = choiceControls(
      context.game.entryId,
      choices,
      controlsOn(context, bare),
      wanted,
    );
    return { ...bare, controls: [...buttons, ...(bare.controls ?? [])] };
  };
  if (choices.length === 0) return card;
  const asides = card.asides?.map((aside) => {
    const shown = new Set(
      diceLines(aside.card.lines).flatMap(({ rolls }) => rolls.map(({ key }) => key)),
    );
    return {
      ...aside,
      card: withButtons(
        aside.card,
        ({ rerollChoice: { luck } }) => !!luck && shown.has(luck.roll.key),
      ),
    };
  });
  return { ...withButtons(card), asides };
}
