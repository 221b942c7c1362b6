import { z } from "zod";
import { LIMITS } from "../../rules/limits";
import type { Spirit } from "../../rules/magic/spirit";
import { isCharacter } from "../../rules/play";
import { refuse } from "../../rules/refusal";
import { isUnseen } from "../../rules/secrets";
import type { Character } from "../../rules/sheet/character";
import type { Game } from "../game";
import type { OfferKind } from "../offers";
import { openOffer } from "../offers";
import { rosterNamer } from "../roster/lookup";
import { columnOf } from "../roster/pins";
import { requireRosterRoom } from "../roster/room";
import { rosterOf } from "../roster/who";

/** The two steps out of hiding: to be seen, and to be open. */

const OPEN = { hidden: false, seen: false };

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
    refuse(
      `${who.name} is visible to the players already. Leave out stats: to show its numbers too.`,
    );
  game.disclose();
  if (!stats) return makeSeen(game, who);

  requireRosterRoom(game, isCharacter(who) ? "characters" : "spirits", false);
  const revealed = publish(game, who, OPEN);
  if (isCharacter(revealed)) unhideSpiritsOf(game, revealed);
  return revealed;
}

export const stillHiddenOffer: OfferKind<null> = { name: "still-hidden", data: z.null() };

/** A great many are revealed in turns, so that other requests are served between. */
export function unhideSpiritsOf(game: Game, master: Character): void {
  const servants = game.spirits.pluck(["id"], { masterId: master.id, hidden: true });
  if (servants.length === 0) return;
  requireRosterRoom(game, "spirits", false, servants.length);
  game.disclose();
  const openName = rosterNamer(game, false);
  for (const { id } of servants.slice(0, LIMITS.spiritsAtOnce))
    publish(game, game.spirits.get(id), OPEN, openName);
  if (servants.length > LIMITS.spiritsAtOnce)
    openOffer(game, stillHiddenOffer, {
      waitsOn: "gm",
      character: master,
      hidden: true,
      data: null,
    });
}
