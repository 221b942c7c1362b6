import type { Character } from "../rules/character";
import { isCharacter } from "../rules/play";
import { refuse } from "../rules/refusal";
import { isUnseen } from "../rules/secrets";
import type { Spirit } from "../rules/spirit";
import type { Rows } from "../store/rows";
import type { Game } from "./game";
import { rosterNamer } from "./lookup";
import { columnOf } from "./pins";
import { requireRosterRoom } from "./room";

/** The two steps out of hiding: to be seen, and to be open. */

function rosterOf(game: Game, { tag }: Character | Spirit) {
  return (tag === "character" ? game.characters : game.spirits) as Rows<Character | Spirit>;
}

/** It takes a number if the players know someone else by its name. */
function publish<Who extends Character | Spirit>(
  game: Game,
  who: Who,
  changes: { hidden: boolean; seen: boolean },
  openName = rosterNamer(game, false),
): Who {
  const name = isUnseen(who) ? openName(who.name) : who.name;
  game.involved[columnOf(who)].add(who.id);
  game.happened({ kind: "revealed" });
  return rosterOf(game, who).update(who.id, { ...changes, name }) as Who;
}

/** Lets the players name it and face it, if they could not. Its numbers stay secret. */
export function makeSeen<Who extends Character | Spirit>(game: Game, who: Who): Who {
  const now = rosterOf(game, who).get(who.id) as Who;
  return isUnseen(now) ? publish(game, now, { hidden: true, seen: true }) : now;
}

/** Shows everyone a spirit, or an NPC with the spirits that serve it. Without `stats` it alone is seen. */
export function unhide<Who extends Character | Spirit>(game: Game, who: Who, stats = true): Who {
  if (!who.hidden) refuse(`${who.name} is not hidden.`);
  if (!stats && who.seen)
    refuse(`${who.name} is seen already. Leave out stats: to show its numbers too.`);
  game.disclose();
  if (!stats) return makeSeen(game, who);

  requireRosterRoom(game, isCharacter(who) ? "characters" : "spirits", false);
  const servants = isCharacter(who) ? game.spirits.where({ masterId: who.id, hidden: true }) : [];
  if (servants.length > 0) requireRosterRoom(game, "spirits", false, servants.length);
  const [open, openName] = [{ hidden: false, seen: false }, rosterNamer(game, false)];
  const revealed = publish(game, who, open, openName);
  for (const spirit of servants) publish(game, spirit, open, openName);
  return revealed;
}
