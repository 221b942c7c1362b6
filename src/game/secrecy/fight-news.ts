import type { Effect } from "../../rules/magic/effects";
import type { Spirit } from "../../rules/magic/spirit";
import { isCharacter, isSame } from "../../rules/play";
import type { EffectChange, FighterChange, RowChange } from "../../rules/records/changes";
import type { Fighter } from "../../rules/records/combat";
import type { Entry } from "../../rules/records/journal";
import { isUnseen } from "../../rules/secrets";
import type { Character } from "../../rules/sheet/character";
import { entriesOfAction } from "../../store/history/journal";
import { combatsTable, fightersTable } from "../../store/tables/combats";
import { beingOf } from "../beings/being";
import type { Game } from "../game";
import { isAbout } from "../roster/who";
import { changesTo, rowChangesIn } from "./notices";

/** What an action has done to the fighters of a combat whose channel does not see its card. */

/** What the log has in place of a command, for an entry that tells a combat of such an action. */
export const OUTSIDE_THE_FIGHT = "[Outside the fight]";

/** The rows by which an action can touch a fighter. */
export interface TouchedRows {
  roster: RowChange<Character | Spirit>[];
  effects: RowChange<Effect>[];
  fighters: RowChange<Fighter>[];
}

export function changesIn(game: Game, stepId: number): TouchedRows {
  return {
    roster: rowChangesIn(game, stepId),
    effects: changesTo(game, stepId, game.effects),
    fighters: changesTo(game, stepId, game.rows(fightersTable)),
  };
}

export interface FightNews {
  channelId: string;
  fighters: FighterChange[];
}

/** One for each combat that needs telling. The unseen are left out, and so are the effects that they keep up. */
export function fightNewsOf(game: Game, changes: TouchedRows, isPrivate: boolean): FightNews[] {
  const whoWas = (link: Pick<Fighter, "characterId" | "spiritId">) =>
    game.characters.find(link.characterId) ??
    game.spirits.find(link.spiritId) ??
    changes.roster.find(({ before }) => before && isAbout(link, before))?.before;
  const changeOf = (who: Character | Spirit) =>
    changes.roster.find(({ before }) => before && isSame(before, who));
  const effectsOn = (targets: (Character | Spirit)[]) =>
    changes.effects.flatMap((change): EffectChange[] => {
      const effect = change.now ?? change.before;
      if (!effect || !targets.some((target) => isAbout(effect, target))) return [];
      const source = whoWas({
        characterId: effect.sourceCharacterId,
        spiritId: effect.sourceSpiritId,
      });
      return source && !isUnseen(source) ? [{ ...change, source }] : [];
    });

  const fighterChange = (fighter: Fighter): FighterChange[] => {
    const place = changes.fighters.find(({ before, now }) => (now ?? before)?.id === fighter.id);
    const who = whoWas(fighter);
    const isIn = fighter.leftInTurn === null || place?.before?.leftInTurn === null;
    if (!who || !isIn) return [];
    const own = changeOf(who);
    if (isUnseen(who) || (own?.before && isUnseen(own.before))) return [];
    const sheets = sheetsOf(game, who);
    const effects = effectsOn([who, ...sheets.filter(({ hidden }) => !hidden)]);
    return [{ who, own, place, effects, sheets: sheets.flatMap((one) => changeOf(one) ?? []) }];
  };

  const deleted = changes.fighters.flatMap(({ before, now }) => (before && !now ? before : []));
  return game
    .rows(combatsTable)
    .where()
    .filter(({ channelId }) => isPrivate || channelId !== game.channelId)
    .map(({ id: combatId, channelId }) => ({
      channelId,
      fighters: [
        ...game.rows(fightersTable).where({ combatId }),
        ...deleted.filter((fighter) => fighter.combatId === combatId),
      ].flatMap(fighterChange),
    }));
}

function sheetsOf(game: Game, who: Character | Spirit): Character[] {
  if (isCharacter(who)) return [];
  return beingOf(game, who).rows.filter(isCharacter);
}

/** The channels whose combats have been told of an earlier result of this action, as before a reroll. */
export function toldBefore(game: Game, entry: Entry): string[] {
  if (entry.begunId === null) return [];
  return entriesOfAction(game.store, entry)
    .filter(({ typed, status }) => typed === OUTSIDE_THE_FIGHT && status === "done")
    .map(({ channelId }) => channelId);
}
