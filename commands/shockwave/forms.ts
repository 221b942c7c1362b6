import type { Game } from "../../src/game/game";
import { TRACKS } from "../../src/rules/harm/wounds";
import { LIMITS } from "../../src/rules/limits";
import type { Field, Form, FormValues } from "../../src/rules/question";
import { TARGET_KINDS } from "../../src/rules/records/fields";
import type { Changes } from "../../src/subjects/shockwave/actions/plan";
import { parsePlace, parseTargets } from "../../src/subjects/shockwave/rules/lists";
import type { WavePlan } from "../../src/subjects/shockwave/rules/plan";
import type { Aim, WaveTarget } from "../../src/subjects/shockwave/rules/target";
import {
  choice,
  integer,
  optional,
  readChoice,
  readInteger,
  readYesOrNo,
  shortText,
} from "../../src/table/define/option";

/** One of the planner's forms, and the changes that it makes. */
export interface PlannerForm {
  form(plan: WavePlan, targets: WaveTarget[]): Form;
  read(filled: FormValues, game: Game): Changes;
}

const MOST_STEPS = 999;

/** The purchases serve both as options of the command and as the boxes of `spendForm`. */
export const PURCHASES = {
  dice: optional(integer("Dice for the success test, 1 point each", 0, LIMITS.pool)),
  power: optional(integer("Power up or down, 1 point a step", -LIMITS.tn, LIMITS.tn)),
  area: optional(integer("Metres of radius more or less, 1 point each", -MOST_STEPS, MOST_STEPS)),
  level: optional(integer("Levels up or down from Light, 10 points each", -9, 9)),
  damage: optional(choice("Physical (the default) or Stun", TRACKS)),
};

export const spendForm: PlannerForm = {
  form: (plan) => ({
    title: "Spend Shock Points",
    fields: Object.entries(PURCHASES).map(([key, { description, choices }]) => ({
      key,
      label: description,
      choices,
      value: String(plan[key as keyof typeof PURCHASES]),
      optional: true,
    })),
  }),
  read: (filled, game) => ({
    dice: PURCHASES.dice.read(filled.dice || 0, game, "Dice"),
    power: PURCHASES.power.read(filled.power || 0, game, "Power"),
    area: PURCHASES.area.read(filled.area || 0, game, "Area"),
    level: PURCHASES.level.read(filled.level || 0, game, "Level"),
    damage: PURCHASES.damage.read(filled.damage || undefined, game, "damage"),
  }),
};

export const aimForm: PlannerForm = {
  form(_plan, targets) {
    const field = (key: Aim, label: string, hint: string): Field => {
      const bought = targets.filter((target) => target[key] > 0);
      const value = bought.map((target) => `${target.name} ${target[key]}`).join(", ");
      return { key, label, hint, value, optional: true };
    };
    return {
      title: "Defend, dispel, banish",
      fields: [
        field("defense", "Defense dice for targets, 1 point each", "Brick 2, Cinder 1"),
        field("dispel", "Dice that spells lose, 2 points each", "Armor 1"),
        field("banish", "Added to spirits' banishment TN, 3 each", "Cinder 1"),
      ],
    };
  },
  read: ({ defense, dispel, banish }) => ({ defense, dispel, banish }),
};

export const rosterForm: PlannerForm = {
  form: ({ site, projecting }) => ({
    title: "Targets from the roster",
    fields: [
      {
        key: "targets",
        label: "Add or move, each with its distance",
        hint: "Brick 3m, Cinder 5m behind ward 4, Wisp 2m astral, Brick's Ring 3m",
        optional: true,
        long: true,
      },
      { key: "remove", label: "Take off the list", hint: "Brick, Cinder", optional: true },
      { key: "site", label: "Site, for the background count", value: site ?? "", optional: true },
      {
        key: "projecting",
        label: "Died while projecting?",
        choices: ["no", "yes"],
        value: projecting ? "yes" : "no",
        optional: true,
      },
    ],
  }),
  read: ({ targets = "", remove, site, projecting }, game) => ({
    targets: parseTargets(targets),
    remove,
    site: site ? shortText("").read(site, game, "The site's name") : null,
    projecting: readYesOrNo(projecting || "no", "Projecting"),
  }),
};

export const strangerForm: PlannerForm = {
  form: () => ({
    title: "A target that is not on the roster",
    fields: [
      { key: "name", label: "Name", hint: "Armor, Door ward, Guard" },
      { key: "kind", label: "Kind", choices: TARGET_KINDS },
      { key: "rating", label: "Force, or a bystander's Willpower" },
      { key: "distance", label: "Distance", hint: "5m, or 5m astral if astrally active" },
      { key: "wards", label: "Force of the wards in front of it", hint: "3 + 2", optional: true },
    ],
  }),
  read: ({ name, kind = "", rating = "", distance = "", wards = "" }, game) => ({
    stranger: {
      name: shortText("").read(name, game, "The name"),
      kind: readChoice(kind, "kind of target", TARGET_KINDS),
      rating: readInteger(rating, "Force or Willpower", 1, LIMITS.rating),
      ...parsePlace(distance, wards),
    },
  }),
};
