import type { Being } from "../../../game/beings/being";
import type { Game } from "../../../game/game";
import type { ShadowrunFamily } from "../../../rules/edition";
import type { AttackStyle, Blow } from "../../../rules/harm/blow";
import type { Damage } from "../../../rules/harm/damage";
import { readDamage } from "../../../rules/harm/damage";
import { rowCalled } from "../../../rules/qualities";
import type { Fists } from "../../../rules/qualities/row";
import { powersOf } from "../../../rules/sheet/powers";
import { fold } from "../../../text/words";
import { sheetsOf } from "./modifiers";

const USUAL_LEVEL = "Moderate";

/** Reads the code in the likes of "Bite: DV (STR+1)P, AP -1" and "Claw, Reach 1, DV 7P, AP -1". */
function codeIn(words: string, family: ShadowrunFamily): Damage | undefined {
  const code = /(\(?\bstr\b[^a-z]*|\b\d+ ?)[lmsdp]\b( stun)?/i.exec(words)?.[0];
  const damage = code ? readDamage(code, family) : undefined;
  const ap = Number(/\bap:? ?([+-]?\d+)/i.exec(words)?.[1] ?? 0);
  return damage && { ...damage, ap };
}

function changed(being: Being, blow: Blow, fists: Fists, isCounted: boolean): Blow {
  const own = fists.code ? codeIn(fists.code, blow.family) : undefined;
  if (own) {
    const power = own.amount + (own.addsStrength ? being.rating("strength") : 0);
    return {
      ...blow,
      power,
      ap: own.ap,
      level: own.level ?? undefined,
      track: own.track ?? "physical",
    };
  }
  return {
    ...blow,
    power: blow.power + (isCounted ? 0 : (fists.damage ?? 0)),
    ap: (blow.ap ?? 0) + (isCounted ? 0 : (fists.ap ?? 0)),
    level: fists.level ?? blow.level,
    track: fists.isPhysical ? "physical" : blow.track,
    immunity: fists.isMagical ? "none" : blow.immunity,
  };
}

/** What a sheet's powers make of a blow with bare hands.  */
export function withFists(
  _game: Game,
  being: Being,
  blow: Blow,
  style: AttackStyle,
  about: string[],
): Blow {
  const topics = about.map(fold);
  // An imported Unarmed Attack has the numbers of the file's powers in it.
  const isListed = topics.includes("unarmed attack");
  const isAstral = style === "astral" && being.plane !== "astral" && blow.level === USUAL_LEVEL;
  if (!isAstral && !isListed && !topics.includes("unarmed")) return blow;
  const all = sheetsOf(being).flatMap(({ sheet, keeps }) =>
    powersOf(sheet).flatMap((power) => {
      const row = rowCalled(power.name, sheet.edition);
      const fists = row && keeps(row) ? row.fists?.(power.level, power.detail ?? "") : undefined;
      return fists ? [{ fists, isCounted: isListed && power.counted !== undefined }] : [];
    }),
  );
  // Only magic reaches the astral plane, where the attacker has chosen the track already.
  if (isAstral)
    return { ...blow, level: all.find(({ fists }) => fists.isMagical)?.fists.level ?? blow.level };
  // A natural weapon's code comes first, since the others add to it.
  return all
    .toSorted((a, b) => Number(!!b.fists.code) - Number(!!a.fists.code))
    .reduce((soFar, { fists, isCounted }) => changed(being, soFar, fists, isCounted), blow);
}
