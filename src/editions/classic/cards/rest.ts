import type { Line } from "../../../cards/card";
import { bold } from "../../../cards/markup";
import { dispensable, namedRollLine } from "../../../cards/roll";
import { trackText } from "../../../cards/wounds";
import type { Healing } from "../../../game/health";
import { about, nameOf } from "../../../rules/secrets";
import { trackSizes } from "../../../rules/wounds";
import type { Rest } from "../rules/rest";

export function restLines({ roll, heals }: Rest): Line[] {
  return [dispensable(namedRollLine(roll)), !heals && "No box heals this hour."];
}

export function stunHealedLines({ character, woke }: Healing): Line[] {
  const track = trackText("stun", character, trackSizes(character));
  return [about(character, `${nameOf(character)} ${woke ? bold("wakes") : "rests"}: ${track}`)];
}
