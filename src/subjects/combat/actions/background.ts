import { bold } from "../../../cards/markup";
import { SHADOWRUN_RULES } from "../../../editions";
import { beingOf } from "../../../game/beings/being";
import { settle } from "../../../game/events";
import type { Game } from "../../../game/game";
import { refreshed } from "../../../game/roster/who";
import { backgroundAround, knownBackgroundAround, siteAt } from "../../../game/sites";
import { isAwakened } from "../../../rules/magic/planes";
import { isCharacter } from "../../../rules/play";
import { nameOf } from "../../../rules/secrets";
import { hitLines } from "../cards/attack";
import type { Combatant } from "../state";
import { inflict } from "./attack";

/** What an SR5 background count above 12 does in one turn, to the magically active among these. */
export function sufferBackground(game: Game, fighters: Combatant[]): void {
  if (!siteAt(game, game.channelId)) return;
  for (const fighter of fighters) {
    const who = refreshed(game, fighter);
    if (!who || !beingOf(game, who).isStanding) continue;
    const { family } = beingOf(game, who);
    const { highest, harmless } = SHADOWRUN_RULES[family].background;
    const power = Math.min(backgroundAround(game, who), highest) - harmless;
    if (
      power <= 0 ||
      (isCharacter(who) && !isAwakened(who) && beingOf(game, who).plane === "physical")
    )
      continue;
    const blow = {
      family,
      power,
      track: "stun",
      armor: "none",
      resist: beingOf(game, who).parts("willpower"),
    } as const;
    const hit = inflict(game, who, blow, { style: "astral" });
    const cause =
      knownBackgroundAround(game, who) > harmless ? "The background count" : "Something";
    game.report(who, [bold(`${cause} wears at ${nameOf(who)}.`), ...hitLines(hit)], {
      outward: true,
    });
    settle(game);
  }
}
