import { hits } from "../support/scenario";
import { logged } from "../support/state";
import { tableWith, woundsAt } from "./cast";

const ASTRAL = /astral/;
const HOST = {
  attacks: { "Unarmed Combat": 7 },
  casts: { Sorcery: 2 },
  resists: 2,
  body: "Brick",
  place: "Brick",
  wave: 2,
};
const GHOST = { casts: { Sorcery: 4 }, resists: 4, body: "Jack", place: "Jack", wave: 4 };
const BODILESS = { attacks: ASTRAL, resists: ASTRAL };

/**
 * A being, its names, and what it is in each role: the pool that it attacks and casts with, or the refusal; the
 * Willpower that a Manabolt meets; whose tracks take its wounds; whose place it has; and a Shockwave's TN against it.
 */
const ROWS = [
  ["character", ["Brick"], HOST],
  [
    "Parasite in control",
    ["Brick", "Worm"],
    {
      attacks: { Reaction: 4 },
      casts: /no magic of its own/,
      resists: 6,
      body: "Brick",
      place: "Brick",
      wave: 6,
    },
  ],
  [
    "Parasite in an animal",
    ["Worm"],
    {
      attacks: { Reaction: 5 },
      casts: /no magic of its own/,
      resists: 6,
      body: "Worm",
      place: "Worm",
      wave: 6,
    },
  ],
  ["dormant Parasite", ["Brick"], HOST],
  [
    "dormant Parasite",
    ["Worm"],
    { ...HOST, attacks: /dormant/, casts: /no magic of its own/, wave: 6, waveBody: "Worm" },
  ],
  ["Parasite that is still fighting", ["Brick"], HOST],
  [
    "Parasite that is still fighting",
    ["Worm"],
    {
      ...BODILESS,
      attacks: /still fighting/,
      casts: /no magic of its own/,
      body: "Worm",
      place: "Worm",
      wave: 6,
    },
  ],
  [
    "Parasite with no body",
    ["Worm"],
    { ...BODILESS, casts: /no magic of its own/, body: "Worm", place: "Worm", wave: 6 },
  ],
  [
    "Ghost in a corpse",
    ["Jack"],
    { ...GHOST, attacks: { "Unarmed Combat": 2 }, casts: { Sorcery: 3 }, resists: 3 },
  ],
  ["Ghost in a corpse that it cannot move", ["Jack"], { ...GHOST, attacks: /Quickness/ }],
  [
    "Ghost in a summoner who has yielded",
    ["Jan", "Jack"],
    {
      attacks: { "Unarmed Combat": 2 },
      casts: { Sorcery: 4 },
      resists: 4,
      body: "Jan",
      place: "Jan",
      wave: 5,
    },
  ],
  [
    "Ghost in a summoner who has not",
    ["Jack"],
    {
      ...GHOST,
      attacks: /does not control/,
      resists: 6,
      body: "Jan",
      place: "Jan",
      waveBody: "Jack",
    },
  ],
  ["Ghost in an item", ["Jack"], { ...GHOST, attacks: /in an item/ }],
  ["Ghost with no body", ["Jack"], { ...GHOST, ...BODILESS, casts: ASTRAL }],
  [
    "Advisor",
    ["Sage"],
    {
      attacks: /Advisor/,
      casts: /Advisor/,
      resists: ASTRAL,
      body: "Sage",
      place: /Advisor/,
      wave: 4,
    },
  ],
  [
    "Watcher",
    ["Imp"],
    { ...BODILESS, casts: /no power called/, body: "Imp", place: "Imp", wave: 3 },
  ],
  [
    "free spirit",
    ["Ember"],
    {
      attacks: { "Unarmed Combat": 4, Agility: 4 },
      casts: { Spellcasting: 4, Magic: 4 },
      resists: 4,
      body: "Ember",
      place: "Ember",
      wave: 4,
    },
  ],
];

const CASES = ROWS.flatMap(([being, names, roles]) => names.map((name) => [being, name, roles]));

const ones = (dice) => hits(0, dice);

describe.each(CASES)("a %s, called %s", (being, name, roles) => {
  /** Plays the line, and checks either the refusal or what `check` looks at. */
  async function expectRole(expected, lines, check) {
    const table = await tableWith(being);
    if (expected instanceof RegExp) expect(await table.refusal(...lines)).toMatch(expected);
    else check(table, await table.play(...lines));
  }

  test("attacks with the dice of its mind and its body, if it may attack", () =>
    expectRole(roles.attacks, [`/attack as:${name} target:Foe with:unarmed`], (table) =>
      expect(logged(table, "Attack").pool).toEqual(roles.attacks),
    ));

  test("casts with the skill of its mind, if it may cast", () => {
    const level = being === "free spirit" || roles.casts instanceof RegExp ? "" : "level:L";
    const cast = `/cast as:${name} spell:Manabolt force:1 target:Foe ${roles.casts === ASTRAL ? "level:L" : level}`;
    return expectRole(roles.casts, [cast], (table, { rolls }) =>
      expect(logged(table, rolls[0].label).pool).toEqual(roles.casts),
    );
  });

  test("meets a Manabolt with its mind's Willpower, and takes the wound on its body", () =>
    expectRole(
      roles.resists,
      [
        `:dice ${hits(1, 5)} / ${ones(Number(roles.resists) || 1)} / ${hits(4, 4)}`,
        `/cast as:Foe spell:Manabolt force:2 level:M target:${name}`,
      ],
      (table, cast) => {
        expect(cast.roll("Sorcery").target).toBe(roles.resists);
        expect(woundsAt(table)).toEqual({ [roles.body]: 3 });
      },
    ));

  test("has its body's one place in the order", () =>
    expectRole(
      roles.place,
      [`/combat start who:"${name}, ${roles.body}"`],
      (_table, { title, rolls }) => {
        expect(title).toBe(`${roles.place} is up`);
        expect(rolls).toHaveLength(1);
      },
    ));

  test("is caught once by a Shockwave, which wounds the body that it has", () =>
    expectRole(
      roles.wave,
      [
        "/character die as:Mara",
        `:dice 11 / ${ones(roles.wave)}`,
        `/shockwave dice:1 level:1 targets:"${name} 1m" release:true as:Mara`,
      ],
      (table, { text }) => {
        expect(text).toContain(`(vs ${roles.wave})`);
        expect(woundsAt(table)).toEqual({ [roles.waveBody ?? roles.body]: 3 });
      },
    ));
});
