import type { Spirit } from "../../rules/magic/spirit";
import type { Roller } from "../../rules/play";
import { isCharacter, isSpirit } from "../../rules/play";
import { knowsOf, nameOf } from "../../rules/secrets";
import type { Character } from "../../rules/sheet/character";
import type { TableOf } from "../../store/db/rows";
import type { RowImage, RowKey } from "../../store/history/images";
import { earlierRow, keyText } from "../../store/history/images";
import { ROSTER_TABLES } from "../../store/tables/pins";
import { charactersTable, effectsTable, spiritsTable } from "../../store/tables/roster";
import { timersTable } from "../../store/tables/timers";
import { durationText } from "../../text/time";
import type { Game } from "../game";
import type { Nameable } from "../roster/pins";
import { columnOf, keysOf, namedBy, rowsOf } from "../roster/pins";
import { passTime } from "./clock";
import { channelOf, ownClocks, timeIn, timekeeperOf } from "./clocks";

/** Keeps an action to one clock, and brings those who take part in it to its channel. */

export const SEPARATE_CLOCKS = "the separate clocks";

/** A change to one of these takes place in the story, where a change to a name or a rating does not. */
const STORY_FIELDS = [
  "stun",
  "physical",
  "diedAt",
  "lost",
  "forceLost",
  "services",
  "state",
  "masterId",
  "expiresAt",
];

function story(row: Record<string, unknown>): string {
  return JSON.stringify(STORY_FIELDS.map((key) => row[key]));
}

function moveHere(game: Game, who: Nameable): void {
  const { channelId } = game;
  if (who.channelId !== channelId)
    game.rows<Nameable>(ROSTER_TABLES[columnOf(who)]).update(who.id, { channelId });
}

/** Only the GM moves time. Once they allow it, whoever is earlier catches up with the latest. */
function meet(game: Game, everyone: Nameable[]): void {
  if (everyone.length === 0) return;
  const here = timeIn(game, game.channelId);
  const apart = everyone
    .filter((who) => knowsOf(game.member, who))
    .map((who) => ({ who, moment: timeIn(game, channelOf(game, who)) }))
    .filter(({ moment }) => moment !== here);
  const [first] = apart;
  if (!first) return;
  for (const { who } of apart) {
    game.pins.set(`${who.name} on another clock`, who);
    game.concealIf(game.keepsSecret(who));
  }
  const gap = `${durationText(Math.abs(first.moment - here))} ${first.moment > here ? "ahead of" : "behind"}`;
  game.play.forbid(
    SEPARATE_CLOCKS,
    `${nameOf(first.who)} is on another clock, ${gap} this channel. If the GM allows this, whoever is earlier catches up.`,
  );
  for (const { who } of apart) moveHere(game, timekeeperOf(game, who));
  passTime(game, game.channelId, Math.max(here, ...apart.map(({ moment }) => moment)));
}

/** Call before someone acts or rolls. It covers everyone else whom the action has named so far. */
export function takePart(game: Game, who: Roller): void {
  if (game.firing) return;
  const { participants, involved } = game;
  const named = keysOf((column) => involved[column]);
  const keys = [...named, ...(who.tag ? [keyOf(who)] : [])].filter(
    (key) => !participants.has(keyText(key)),
  );
  for (const key of keys) participants.set(keyText(key), key);
  // Dice that have been seen are not held up by a clock that has moved since.
  if (!game.resumes && ownClocks(game).length > 0) meet(game, rowsOf(game, keys));
}

/** Begins an action that the GM has allowed across clocks, before it reads anything. */
export function meetFirst(game: Game): void {
  meet(game, rowsOf(game, namedBy(game)));
}

/** Ends an action: one that rolled no dice is checked now, by what it changed. */
export function endMeeting(game: Game, changedRows: () => RowImage[]): void {
  const actor = game.characters.find(game.actorId);
  const isNamed = actor || game.involved.spiritId.size + game.involved.characterId.size > 0;
  const affected = game.spansClocks || !isNamed ? [] : affectedBy(game, changedRows());
  if (!game.resumes) meet(game, affected);

  const isOwn = (who: Nameable) =>
    !isCharacter(who) || who.ownerId === null || who.ownerId === game.member.id;
  const present = [
    ...rowsOf(game, [...game.participants.values()]),
    ...affected.filter((who) => isOwn(timekeeperOf(game, who))),
  ];
  for (const who of rowsOf(
    game,
    present.map((one) => keyOf(timekeeperOf(game, one))),
  )) {
    // Their news comes to where they last acted, so nobody is taken where their player may not look.
    const mayCome = game.secret ? who.hidden : isOwn(who) || game.sight.enter().open;
    const isInStep = timeIn(game, who.channelId) === timeIn(game, game.channelId);
    if (mayCome && isInStep && who.tag !== "site") moveHere(game, who);
  }
}

function keyOf(who: Nameable): RowKey {
  return { table: ROSTER_TABLES[columnOf(who)].name, id: who.id };
}

/** Lists everyone whose story the action has changed, as they were before it. */
function affectedBy(game: Game, rows: RowImage[]): Nameable[] {
  if (rows.length === 0) return [];
  const changed = [charactersTable, spiritsTable].flatMap((roster: TableOf<Character | Spirit>) =>
    rows
      .filter(({ table }) => table === roster.name)
      .flatMap((image) => {
        const [was, now] = [earlierRow(roster, image), game.rows(roster).find(image.id)];
        if (!was) return now && isSpirit(now) ? [now] : [];
        return (now ? story(now) !== story(was) : isSpirit(was)) ? [was] : [];
      }),
  );
  const isTimed = rows.some(
    ({ table, earlier }) =>
      earlier === null && [timersTable.name, effectsTable.name].includes(table),
  );
  return [...changed, ...(isTimed ? rowsOf(game, namedBy(game)) : [])];
}
