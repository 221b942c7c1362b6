import { fold } from "../../text/words";
import type { ShadowrunFamily } from "../edition";

/** What a gun can be loaded with, and what each kind of round changes. */

export const AMMO_NAMES = [
  "apds",
  "explosive",
  "ex-explosive",
  "flechette",
  "gel",
  "hollow point",
  "stick-n-shock",
] as const;
export type AmmoName = (typeof AMMO_NAMES)[number];

export interface Round {
  label: string;
  summary: string;
  /** This is added to the Power or the Damage Value. */
  power?: number;
  /** This is added to the weapon's AP, unless `fixedAp` takes the place of both. */
  ap?: number;
  fixedAp?: number;
  isStun?: boolean;
  isElectric?: boolean;
  meetsImpact?: boolean;
  /** It goes off in the gun if the firer rolls all ones. */
  misfires?: boolean;
}

export const ROUNDS: Record<ShadowrunFamily, Partial<Record<AmmoName, Round>>> = {
  classic: {
    apds: { label: "APDS", summary: "APDS rounds halve the target's Ballistic armor." },
    explosive: {
      label: "explosive",
      summary: "Explosive rounds add 1 to the Power. On all ones, they hit the firer instead.",
      power: 1,
      misfires: true,
    },
    "ex-explosive": {
      label: "EX explosive",
      summary: "EX explosive rounds add 2 to the Power. On all ones, they hit the firer instead.",
      power: 2,
      misfires: true,
    },
    flechette: {
      label: "flechette",
      summary:
        "Flechette rounds do a level more to a target with no armor. Armor counts as its Ballistic or twice its Impact, whichever is higher.",
    },
    gel: {
      label: "gel",
      summary: "Gel rounds do Stun at 2 less Power, against Impact armor, and knock people down.",
      power: -2,
      isStun: true,
      meetsImpact: true,
    },
  },
  sr5: {
    apds: { label: "APDS", summary: "APDS rounds take 4 more off the target's armor.", ap: -4 },
    explosive: {
      label: "explosive",
      summary: "Explosive rounds add 1 to the damage, and take 1 more off the target's armor.",
      power: 1,
      ap: -1,
    },
    "ex-explosive": {
      label: "EX explosive",
      summary: "EX explosive rounds add 2 to the damage, and take 1 more off the target's armor.",
      power: 2,
      ap: -1,
    },
    flechette: {
      label: "flechette",
      summary:
        "Flechette rounds add 2 to the damage and 5 to the target's armor. A code marked (f) has both in it already.",
      power: 2,
      ap: 5,
    },
    gel: {
      label: "gel",
      summary: "Gel rounds do Stun, add 1 to the target's armor, and knock people down.",
      ap: 1,
      isStun: true,
    },
    "hollow point": {
      label: "hollow point",
      summary: "Hollow point rounds add 1 to the damage and 2 to the target's armor.",
      power: 1,
      ap: 2,
    },
    "stick-n-shock": {
      label: "stick-n-shock",
      summary: "Stick-n-shock rounds do electrical Stun at 2 less damage, and their AP is -5.",
      power: -2,
      fixedAp: -5,
      isStun: true,
      isElectric: true,
    },
  },
};

const SPELLINGS: [RegExp, AmmoName | "regular"][] = [
  [/^(regular|normal|standard|plain|ball|none)$/, "regular"],
  [/^(apds|armou?rpiercing)$/, "apds"],
  [/^(ex|exex|exexplosive)$/, "ex-explosive"],
  [/^explosive$/, "explosive"],
  [/^flechette$/, "flechette"],
  [/^gel$/, "gel"],
  [/^(hollowpoint|hp)$/, "hollow point"],
  [/^(stick(n|and)?shock|sns)$/, "stick-n-shock"],
];

/** Reads "Ammo: Gel Rounds", "Stick 'n' Shock" and the like. It is undefined for a kind that has no rule. */
export function ammoCalled(typed: string): AmmoName | "regular" | undefined {
  const word = fold(typed)
    .normalize("NFD")
    .replace(/\b(ammo|ammunition|rounds?|rnds?|bullets?)\b|(?<=te|nt)s\b|[^a-z]/g, "");
  return SPELLINGS.find(([spelling]) => spelling.test(word))?.[1];
}
