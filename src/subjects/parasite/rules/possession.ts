import type { Parts } from "../../../dice/parts";
import type { ClassicRoll, PlainRoll } from "../../../dice/roll";
import { stageDown, type WoundLevel } from "../../../dice/staging";
import { rollTest, rollTotal } from "../../../editions/classic/rules/tests";
import { currentForce, type Spirit } from "../../../rules/magic/spirit";
import type { Play, Roller } from "../../../rules/play";
import { nameOf } from "../../../rules/secrets";
import type { Character } from "../../../rules/sheet/character";
import { focusDice } from "../../../rules/sheet/character";
import { speciesName } from "../../../rules/sheet/species";
import { HOUR } from "../../../text/time";
import type { Stranger } from "../state";
import { parasiteOf } from "../state";
import { isTotemAnimal, TOTEM_DICE } from "./conjure";
import { metatypeForFocus } from "./target";

const SLOW_RECOVERY = 2 * HOUR;

/** Its mind is its own, and its body is its host's. */
export function parasiteAttributes(spirit: Spirit): Record<string, number> {
  const force = currentForce(spirit);
  return { intelligence: force, willpower: force, charisma: force, reaction: 2 * force };
}

/** How far a host may be when summoning, and how far control reaches out of sight. */
export function ranges({ magic, conjuring }: { magic: number; conjuring: number }) {
  return {
    speciesKm: magic * conjuring,
    specificMetres: magic * 10,
    controlMetres: magic * conjuring,
  };
}

export function parasiteAids(play: Play, mage: Character, spirit: Spirit): Parts {
  const stranger = parasiteOf(spirit).stranger?.name ?? spirit.type;
  const species =
    spirit.hostId === null
      ? stranger && speciesName(stranger)
      : metatypeForFocus(play, mage, `${nameOf(spirit)}'s host`);
  return {
    totem: isTotemAnimal(mage, { species }) ? TOTEM_DICE : 0,
    focus: focusDice(play.foci(mage), "parasite", species),
  };
}

export interface Recoverer {
  roller: Roller;
  /** Null for an animal. */
  willpower: number | null;
  pointsLost: number;
}

/** How long the next point of Force or Charisma takes to come back. */
export function recoveryTime(
  play: Play,
  { roller, willpower, pointsLost }: Recoverer,
): { roll: ClassicRoll | null; seconds: number } {
  if (willpower === null) return { roll: null, seconds: SLOW_RECOVERY };
  const roll = rollTest(play, {
    label: "Recovery",
    by: roller,
    pool: { Willpower: willpower },
    tn: { "Points lost": pointsLost },
  });
  return { roll, seconds: roll.successes > 0 ? Math.round(HOUR / roll.successes) : SLOW_RECOVERY };
}

export function survivesHost(play: Play, spirit: Spirit): { roll: PlainRoll; survives: boolean } {
  const force = currentForce(spirit);
  const stakes = `above ${force} it dies too`;
  const roll = rollTotal(play, {
    label: "Host's death",
    by: spirit,
    count: 1,
    explodes: true,
    stakes,
  });
  return { roll, survives: roll.total <= force };
}

export function staysAtExpiry(play: Play, spirit: Spirit): { roll: PlainRoll; stays: boolean } {
  const force = currentForce(spirit);
  const roll = rollTotal(play, {
    label: "Time is up",
    by: spirit,
    count: 2,
    stakes: `below ${force} it stays`,
  });
  return { roll, stays: roll.total < force };
}

/** What a Parasite's leaving does to an object. */
export function strainObject(
  play: Play,
  spirit: Spirit,
  object: Stranger,
): { roll: ClassicRoll; level: WoundLevel | null } {
  // One that was killed or banished has no Force left, and tears out with all that it had.
  const code = {
    power: currentForce(spirit) || spirit.force,
    level: "Deadly",
    staging: 1,
  } as const;
  const roll = rollTest(play, {
    label: "Strain",
    by: { name: object.name, hidden: spirit.hidden },
    pool: { Body: object.charisma, Armor: object.armor },
    tn: { Force: code.power },
    resists: { ...code, harm: "damage" },
  });
  return { roll, level: stageDown(code, roll.successes) };
}
