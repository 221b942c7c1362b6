import type { ShadowrunFamily } from "../../rules/edition";
import { HAZE, SIGHT, WIND } from "../../rules/rolls/environment";
import type { Modifier, Selector } from "../../rules/rolls/modifiers";
import { fold } from "../../text/words";

/** The conditions that have rules of their own. */

export type RowModifier = Omit<Modifier, "name">;

export interface ConditionRow {
  name: string;
  /** What else people call it, in either edition. */
  also?: string[];
  summary: string;
  /** Completes "Razor is …". By default it is the name. */
  state?: string;
  /** Someone has only one condition of a group, so a new one takes the place of the last. */
  group?: string;
  /** It ends when its bearer's combat does. */
  endsWithCombat?: boolean;
  modifiers: RowModifier[];
  /** These count only in a spell that its bearer aims at someone. */
  whenCasting?: RowModifier[];
}

export const PRONE = "prone";
export const SURPRISED = "surprised";
export const COVER = "cover";

const SHOTS: Selector = { about: "ranged attacks", unless: "defense" };
const SPELLS: Selector = { about: "spellcasting" };
const BLOWS: Selector = { about: "melee attacks", unless: "defense" };
/** In SR1 and SR3 melee, the defender strikes too. */
const EXCHANGES: Selector = { about: "melee attacks" };

const against = (selects: Selector): Selector => ({ ...selects, isAgainst: true });
const defenseFrom = (about: string): Selector => ({ about, tests: ["defense"] });

const inFamily =
  (family: ShadowrunFamily, quantity: "tn" | "dice") =>
  (selects: Selector, amount: number, bestOf?: string): RowModifier => ({
    selects: { ...selects, family },
    changes: { [quantity]: amount },
    bestOf,
  });
const tn = inFamily("classic", "tn");
const dice = inFamily("sr5", "dice");

const BLIND = { tn: 8, dice: -6 };

function cover(name: string, also: string[], defense: number): ConditionRow {
  return {
    name,
    also,
    summary: `In SR5 it adds ${defense} dice to defend against ranged attacks. In SR1 and SR3, shots and spells at the target are at +4 TN.`,
    state: `in ${name}`,
    group: COVER,
    endsWithCombat: true,
    modifiers: [
      tn(against(SHOTS), 4),
      tn(against(SPELLS), 4),
      dice(defenseFrom("ranged attacks"), defense, COVER),
    ],
  };
}

/** A row of light or of haze, which goes on whoever has to see through it. */
function murk(name: string, group: string, classic: number, sr5: number, also?: string[]) {
  const inMelee = classic === BLIND.tn ? classic : Math.floor(classic / 2);
  const half = inMelee === classic ? "" : `, or +${inMelee} in melee`;
  return {
    name,
    also,
    summary: `It goes on the attacker, whose attacks and aimed spells are at ${sr5} dice in SR5. In SR1 and SR3 they are at +${classic} TN${half}.`,
    state: `in ${name}`,
    group,
    modifiers: [
      tn(SHOTS, classic, group),
      tn(EXCHANGES, inMelee, group),
      dice(SHOTS, sr5, group),
      dice(BLOWS, sr5, group),
    ],
    whenCasting: [tn(SPELLS, classic, group), dice(SPELLS, sr5, group)],
  } satisfies ConditionRow;
}

function wind(name: string, sr5: number, also?: string[]): ConditionRow {
  return {
    name,
    also,
    summary: `It goes on the attacker, whose ranged attacks are at ${sr5} dice in SR5. SR1 and SR3 have no rule for it.`,
    state: `in ${name}`,
    group: WIND,
    modifiers: [dice(SHOTS, sr5, WIND)],
  };
}

export const CONDITIONS: ConditionRow[] = [
  {
    name: PRONE,
    also: ["knocked down", "lying down"],
    summary:
      "In SR5 a foe's melee attacks gain a die, and the prone lose 1 to strike and 2 to defend in melee or within 5 m. In SR1 and SR3 a foe in melee is at -2 TN.",
    endsWithCombat: true,
    modifiers: [
      { ...tn(against(EXCHANGES), -2), shownAs: "for a prone foe" },
      { ...dice(against(BLOWS), 1), shownAs: "for a prone foe" },
      dice(BLOWS, -1),
      dice(defenseFrom("melee attacks"), -2),
      { ...dice(defenseFrom("ranged attacks"), -2), when: "within 5 m" },
    ],
  },
  cover("partial cover", ["cover", "half cover"], 2),
  cover("good cover", [], 4),
  murk("partial light", SIGHT, 2, -1),
  murk("dim light", SIGHT, 6, -3, ["minimal light", "dim"]),
  murk("darkness", SIGHT, BLIND.tn, BLIND.dice, ["full darkness", "total darkness", "dark"]),
  // SR3 has no moderate row, and reads it as the light one.
  ...["smoke", "fog", "rain"].flatMap((haze) => [
    murk(`light ${haze}`, HAZE, 4, -1),
    murk(`moderate ${haze}`, HAZE, 4, -3),
    murk(`heavy ${haze}`, HAZE, 6, -6, [`thick ${haze}`, `dense ${haze}`]),
  ]),
  wind("light wind", -1),
  wind("moderate wind", -3),
  wind("heavy wind", -6, ["strong wind"]),
  {
    name: "unseen",
    also: ["invisible", "target unseen", "blind fire"],
    summary:
      "Attacks on someone who cannot be seen are at -6 dice in SR5, and at +8 TN in SR1 and SR3. Bad light adds nothing to that.",
    modifiers: [
      tn(against(SHOTS), BLIND.tn, SIGHT),
      tn(against(EXCHANGES), BLIND.tn, SIGHT),
      dice(against(SHOTS), BLIND.dice, SIGHT),
      dice(against(BLOWS), BLIND.dice, SIGHT),
    ].map((one) => ({ ...one, shownAs: "for an unseen foe" })),
  },
  {
    name: SURPRISED,
    also: ["unaware", "surprise"],
    summary:
      "In SR5 the surprised defend with their cover alone, until their next phase. In SR1 and SR3 they have no Combat Pool against those who surprised them, and cannot act against them in their next phase.",
    endsWithCombat: true,
    modifiers: [],
  },
  {
    name: "alerted",
    also: ["alert"],
    summary: "Someone who has been warned rolls 3 more dice against surprise in SR5.",
    endsWithCombat: true,
    modifiers: [dice({ about: "surprise" }, 3)],
  },
];

/** The form in which two spellings of a condition's name are compared. */
export function conditionKey(name: string): string {
  return fold(name)
    .replace(/^(in|behind) /, "")
    .replace(/[ _-]/g, "");
}

const BY_KEY = new Map(
  CONDITIONS.flatMap((row) =>
    [row.name, ...(row.also ?? [])].map((name) => [conditionKey(name), row] as const),
  ),
);

export function conditionCalled(typed: string): ConditionRow | undefined {
  return BY_KEY.get(conditionKey(typed));
}
