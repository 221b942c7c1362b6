import { shadowrunFamilyOf } from "../../rules/edition";
import { damageText } from "../../rules/harm/damage";
import { ROUNDS } from "../../rules/sheet/ammunition";
import { blastOf, blastText } from "../../rules/sheet/blast";
import type { Character } from "../../rules/sheet/character";
import { labelOn } from "../../rules/sheet/ratings";
import { sightOf } from "../../rules/sheet/sights";
import type { Weapon } from "../../rules/sheet/weapons";
import { signed } from "../../text/words";
import { bold, facts } from "../markup";

function reachText(own: number, natural: number): string {
  if (natural > 0) return `Reach ${own + natural} (the body gives ${natural})`;
  return own > 0 ? `Reach ${own}` : "melee";
}

export function weaponText(
  holder: Pick<Character, "details" | "edition" | "ratings">,
  weapon: Weapon,
): string {
  const { name, damage, skill, accuracy, limitChange, melee, reach, recoil, ammo } = weapon;
  const [sight, blast] = [sightOf(holder, weapon), blastOf(weapon)];
  const round = ammo && ROUNDS[shadowrunFamilyOf(holder.edition)][ammo];
  const aimed = accuracy !== null && sight?.accuracy ? accuracy + sight.accuracy : undefined;
  return facts(
    bold(name),
    damage ? damageText(damage) : "no damage code",
    labelOn(holder, skill),
    accuracy !== null && `Accuracy ${aimed ?? accuracy}`,
    accuracy === null && !!limitChange && `Physical limit ${signed(limitChange)}`,
    melee && reachText(reach, holder.ratings.reach ?? 0),
    !!sight && `${sight.label}${aimed ? ` (${accuracy} without it)` : ""}`,
    !!recoil && `recoil compensation ${recoil}`,
    !!round && `${round.label} rounds`,
    !!blast && !!damage && blastText(blast),
  );
}
