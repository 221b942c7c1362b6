import { bold } from "../../../cards/markup";
import type { Game } from "../../../game/game";
import { makerOf } from "../../../game/wards";
import type { Ward } from "../../../rules/records/site";
import { nameOf } from "../../../rules/secrets";

/** Tells a ward's maker, in their own channel, what befalls it. They do not learn who did it. */
export function alertMaker(game: Game, ward: Ward, befalls: string): void {
  const maker = makerOf(game, ward);
  if (maker?.diedAt) return;
  const line = `${maker ? bold(nameOf(maker)) : "Its maker"} knows at once that the ward ${nameOf(ward)} ${befalls}.`;
  // Who made a veiled ward is the GM's to tell.
  game.report(maker ?? ward, [line], { hidden: ward.hidden || ward.ward.isVeiled });
  const report = game.reports.at(-1);
  if (report && maker) report.channelId = maker.channelId;
}
