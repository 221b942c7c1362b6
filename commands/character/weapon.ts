import { codeFamily } from "../../src/cards/roster/sheet-pages";
import { weaponText } from "../../src/cards/roster/weapon";
import { SHADOWRUN_RULES, shadowrunRules } from "../../src/editions";
import type { ShadowrunFamily } from "../../src/rules/edition";
import { parseDamage } from "../../src/rules/harm/damage";
import { LIMITS } from "../../src/rules/limits";
import { refuse } from "../../src/rules/refusal";
import type { AmmoName } from "../../src/rules/sheet/ammunition";
import { AMMO_NAMES, ammoCalled, ROUNDS } from "../../src/rules/sheet/ammunition";
import type { Blast } from "../../src/rules/sheet/blast";
import { readBlast, splitBlast } from "../../src/rules/sheet/blast";
import { WEAPONS } from "../../src/rules/sheet/lists";
import { readPrintedWeapon, splitPrinted } from "../../src/rules/sheet/printed-weapon";
import { usedRatingName } from "../../src/rules/sheet/ratings";
import { isMeleeSkill, SIGHT_NAMES } from "../../src/rules/sheet/weapons";
import { command } from "../../src/table/define/command";
import {
  choice,
  integer,
  optional,
  parsed,
  shortText,
  suggesting,
  text,
  yesOrNo,
} from "../../src/table/define/option";
import { stillShort } from "../../src/text/names";
import { fold, listOf } from "../../src/text/words";
import { BESIDE_REMOVE, refuseGiven, usualCharacter } from "../options";
import { common, edit, entryName, holdersAs, onEach } from "./lists";

/** Regular rounds are stored as no ammunition at all. */
function parseAmmo(typed: string, family: ShadowrunFamily): AmmoName | undefined {
  const ammo = ammoCalled(typed);
  if (ammo === "regular") return undefined;
  if (ammo && ROUNDS[family][ammo]) return ammo;
  const known = listOf(["regular", ...Object.keys(ROUNDS[family])]);
  return refuse(
    `${SHADOWRUN_RULES[family].name} has no “${typed}” rounds that I know. I know ${known}.`,
  );
}

function parseBlast(typed: string): Blast | null {
  if (/^(none|no|off|false)$/.test(fold(typed))) return null;
  return (
    readBlast(typed) ??
    refuse(
      `“${typed}” is not a blast. Give the damage that it loses for each metre, such as 2, or else 10m radius or none.`,
    )
  );
}

const PRINTED_LINE = 300;

/** Finds a stat block's brackets in `name:` or `damage:`, and parts them from what was typed. */
function withoutPrinted(typedName: string, damage: string | undefined) {
  const inName = splitPrinted(typedName.replace(/\s+/g, " "));
  const isList =
    damage !== undefined &&
    /\[|\b(acc|dv|sa|ss|reach)\b.*,|,.*\b(acc|dv|sa|ss|reach)\b/i.test(damage);
  return {
    name: stillShort(inName?.name || typedName.replace(/\s+/g, " ")),
    details: isList ? (splitPrinted(damage)?.details ?? damage) : inName?.details,
    damage: isList ? undefined : damage,
  };
}

export const weapon = command({
  name: "weapon",
  description: "Add, change or remove a weapon",
  options: {
    name: {
      ...entryName("The weapon's name, or its whole line from a stat block", WEAPONS),
      ...text("The weapon's name, or its whole line from a stat block", PRINTED_LINE),
    },
    damage: optional(text("Its code: 9M, (STR+2)M stun, or in SR5 8P AP-1", PRINTED_LINE)),
    skill: optional(
      suggesting(shortText("The skill that it is used with"), (game) =>
        Object.keys(usualCharacter(game)?.ratings ?? {}),
      ),
    ),
    accuracy: optional(integer("SR5: its Accuracy, without its sight", 1, LIMITS.rating)),
    reach: optional(integer("Its Reach", 0, LIMITS.rating)),
    melee: optional(yesOrNo("Whether it is for close combat, if its skill does not tell")),
    recoil: optional(integer("Its recoil compensation", 0, LIMITS.rating)),
    sight: optional(choice("What it is aimed with", [...SIGHT_NAMES, "none"])),
    ammo: optional(
      suggesting(shortText("What is loaded, such as apds, gel or regular"), () => [
        "regular",
        ...AMMO_NAMES,
      ]),
    ),
    blast: optional(
      parsed(
        shortText(
          "For a grenade: the damage that it loses for each metre, or a radius such as 10m radius",
        ),
        parseBlast,
      ),
    ),
    ...common,
    as: holdersAs(({ kind, sheetId }) => kind === "ghost" && sheetId === null),
  },
  run({ game }, { as, name: typedName, remove, ...said }) {
    if (remove) refuseGiven(said, BESIDE_REMOVE);
    const { name, details, damage } = withoutPrinted(typedName, said.damage);
    return onEach(as, (character) => {
      if (!shadowrunRules(character.edition).hasAccuracy)
        refuseGiven({ accuracy: said.accuracy }, "is for an SR5 weapon");
      const lacks = () => refuse("A new weapon needs damage: and skill:.");
      return edit(game, character, {
        list: WEAPONS,
        noun: "weapon",
        name,
        remove,
        text: weaponText,
        make(listed) {
          const family = codeFamily(character);
          const fromLine =
            details && readPrintedWeapon(name, details, family, Object.keys(character.ratings));
          if (details && !fromLine) parseDamage(details, family);
          const old = fromLine ? { ...fromLine, skill: fromLine.skill ?? listed?.skill } : listed;
          const skill = said.skill
            ? usedRatingName(said.skill, character.edition, Object.keys(character.ratings))
            : (old?.skill ?? lacks());
          const printed = damage ? splitBlast(damage) : undefined;
          const melee =
            said.melee ?? old?.melee ?? (isMeleeSkill(skill) || said.reach !== undefined);
          const { recoil, sight, ammo, blast } = said;
          if (melee)
            refuseGiven(
              {
                recoil: recoil || undefined,
                sight: sight === "none" ? undefined : sight,
                ammo: ammo && parseAmmo(ammo, family),
                blast: blast ?? undefined,
              },
              "is for a ranged weapon",
            );
          return {
            ...old,
            name: listed?.name ?? name,
            skill,
            damage: printed ? parseDamage(printed.code, family) : (old ?? lacks()).damage,
            melee,
            accuracy: said.accuracy ?? old?.accuracy ?? null,
            reach: said.reach ?? old?.reach ?? 0,
            kinds: old?.kinds ?? [],
            ...(recoil !== undefined && { recoil }),
            ...(sight && { sight: sight === "none" ? undefined : sight, isOffline: undefined }),
            ...(ammo && { ammo: parseAmmo(ammo, family) }),
            ...(printed?.blast && { blast: printed.blast }),
            ...(blast !== undefined && { blast }),
          };
        },
      });
    });
  },
});
