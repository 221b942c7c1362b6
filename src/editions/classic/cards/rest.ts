import type { Line } from "../../../cards/card";
import { dispensable, namedRollLine } from "../../../cards/dice/roll";
import { bold } from "../../../cards/markup";
import { trackText } from "../../../cards/roster/wounds";
import type { Healing } from "../../../game/beings/health";
import { trackSizes } from "../../../rules/harm/wounds";
import { about, nameOf } from "../../../rules/secrets";
import type { Rest } from "../rules/rest";

export function restLines({ roll, heals }: Rest): Line[] {
  return [dispensable(namedRollLine(roll)), !heals && "No box heals this hour."];
}

export function stunHealedLines({ character, woke }: Healing): Line[] {
  const track = trackText("stun", character, trackSizes(character));
  return [about(character, `${nameOf(character)} ${woke ? bold("wakes") : "rests"}: ${track}`)];
}
