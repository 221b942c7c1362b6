import type { Shortcut } from "../../../cards/card";
import { bonusPart } from "../../../dice/parts";
import type { Being } from "../../../game/beings/being";
import type { Game } from "../../../game/game";
import { rosterLabel } from "../../../game/roster/lookup";
import type { Family } from "../../../rules/edition";
import { familyOf } from "../../../rules/edition";
import type { Modifier } from "../../../rules/rolls/modifiers";
import { topicOf } from "../../../rules/rolls/topics";
import { bonusesSlot } from "../../../rules/sheet/bonuses";
import type { Character } from "../../../rules/sheet/character";
import type { Totem } from "../../../rules/sheet/known-totems";
import { followsTotemSlot, TOTEM_DICE, totemCalled } from "../../../rules/sheet/known-totems";
import { nextTimeOfDay } from "../../../text/time";
import { capitalize, fold } from "../../../text/words";
import { fighterOf } from "../../combat/actions/fighters";

/** An SR5 mentor or a Cortex guide may share a totem's name, but not its rules. */
const HAS_TOTEMS: Record<Family, boolean> = { classic: true, sr5: false, cortex: false };

function knownTotemOf({ edition, totem }: Character): Totem | undefined {
  return HAS_TOTEMS[familyOf(edition)] ? totemCalled(totem) : undefined;
}

/** The totem whose modifiers this sheet has taken. */
export function followedTotem(character: Character): Totem | undefined {
  return followsTotemSlot.of(character) ? knownTotemOf(character) : undefined;
}

/**
 * Gives a sheet the totem that was typed. A known one that comes with no bonuses brings its own, and
 * they leave with it. Bonuses that were typed earlier stay, unless another known totem takes over.
 */
export function setTotem(
  game: Game,
  { id }: Character,
  typed: Partial<Pick<Character, "totem" | "totemBonuses">> | undefined,
): Character {
  const before = game.characters.get(id);
  if (typed?.totem === undefined) return typed ? game.characters.update(id, typed) : before;
  const isSame = fold(typed.totem ?? "") === fold(before.totem ?? "");
  const known = knownTotemOf({ ...before, ...typed });
  const follows =
    known !== undefined && (!typed.totemBonuses || (isSame && followsTotemSlot.of(before)));
  const isReplaced = !isSame && (followsTotemSlot.of(before) || (follows && before.totem !== null));
  const kept = isReplaced ? {} : before.totemBonuses;
  const gifts = follows && !known.isChoice ? (known.spirits ?? []) : [];
  const own = Object.fromEntries(gifts.map((domain) => [domain, TOTEM_DICE]));
  return game.characters.update(id, {
    totem: typed.totem,
    totemBonuses: typed.totemBonuses ?? (Object.keys(kept).length > 0 ? kept : own),
    details: { ...before.details, ...followsTotemSlot.holding(follows || undefined) },
  });
}

/** The menu for a shaman who has yet to choose among their totem's spirits. */
export function totemChoice(game: Game, character: Character): Shortcut | false {
  const totem = followedTotem(character);
  if (!totem?.isChoice || Object.keys(character.totemBonuses).length > 0) return false;
  const entries = (totem.spirits ?? []).map((domain) => ({
    value: `${domain} +${TOTEM_DICE}`,
    label: capitalize(domain),
  }));
  return {
    label: `Choose ${totem.name}'s spirits…`,
    command: "character edit",
    options: { as: rosterLabel(game, character) },
    asks: ["totem"],
    menu: { entries },
  };
}

export function totemModifiers(game: Game, { sheet, self }: Being): Modifier[] {
  const totem = sheet && followedTotem(sheet);
  if (!totem) return [];
  const named = { name: `${totem.name} totem`, shownAs: bonusPart(`${totem.name} totem`) };
  // A file or a player may have put the same dice on the sheet as a bonus.
  const entered = bonusesSlot
    .of(sheet)
    .filter(
      ({ specialization, name }) =>
        (!specialization && /totem/i.test(name)) || fold(name) === fold(totem.name),
    )
    .map(({ on, when }) => topicOf(when ?? on));
  const spells = Object.entries(totem.spells)
    .filter(([category]) => !entered.includes(topicOf(category)))
    .map(([when, dice]) => ({
      ...named,
      selects: { about: "spellcasting" },
      when,
      changes: { dice },
    }));
  const { sunrise, sunset } = game.campaign;
  const isDay = nextTimeOfDay(game.now, sunset) < nextTimeOfDay(game.now, sunrise);
  const judged: Record<string, (() => boolean) | undefined> = {
    day: () => isDay,
    night: () => !isDay,
    combat: () => fighterOf(game, self) !== undefined,
  };
  const others = (totem.circumstances ?? []).flatMap(({ when, selects, changes }): Modifier[] => {
    const holds = judged[when]?.();
    return holds === false ? [] : [{ ...named, selects, changes, when: holds ? null : when }];
  });
  return [...spells, ...others];
}
