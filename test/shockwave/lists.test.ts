import {
  parseAmounts,
  parseNames,
  parsePlace,
  parseTargets,
} from "../../src/subjects/shockwave/rules/lists";

test.each([
  "Brick 3m, Fire Elemental 2 5.5m",
  "Brick 3 m;Fire Elemental 2 5,5 metres.",
  "  Brick: 3M\nFire Elemental 2: 5.5 meters away\n",
  "Brick at 3m and Fire Elemental 2 at 5.5m",
  "Brick (3m), Fire Elemental 2 (5.5m),",
  "Brick 3m Fire Elemental 2 5.5m",
  "Brick 3, Fire Elemental 2 5.5",
  "Brick - 3m, and Fire Elemental 2 @ 5.5m",
])("%j lists the same two targets", (typed) => {
  expect(parseTargets(typed)).toMatchObject([
    { name: "Brick", metres: 3, wards: 0, astral: false },
    { name: "Fire Elemental 2", metres: 5.5, wards: 0, astral: false },
  ]);
});

test.each([
  ["behind ward 4", 4, false],
  ["ward 4", 4, false],
  ["(behind wards 3 + 2)", 5, false],
  ["ward 3 ward 2", 5, false],
  ["behind 4 astral", 4, true],
  ["Projecting", 0, true],
])("a target may be %s", (remarks, wards, astral) => {
  expect(parseTargets(`Brick 3m ${remarks}, Ward 5m`)).toMatchObject([
    { name: "Brick", metres: 3, wards, astral },
    { name: "Ward", metres: 5, wards: 0 },
  ]);
});

test.each(["Brick", "Brick 3ft", "Brick -3m", "Brick 3m, Cinder", "Brick 1,000m"])(
  "%s is refused, with the form that a list takes",
  (typed) => expect(() => parseTargets(typed)).toThrow("Give each target a distance"),
);

test("a name may hold a comma, or begin like a remark", () => {
  expect(parseTargets("Doe, Jo 3m, Astral Hound 5m")).toMatchObject([
    { name: "Doe, Jo", astral: false },
    { name: "Astral Hound", astral: false },
  ]);
});

test("a form's distance and wards are read apart", () => {
  expect(parsePlace("5 M astral", "3, 2")).toEqual({ metres: 5, wards: 5, astral: true });
  expect(() => parsePlace("near", "")).toThrow("not a distance");
  expect(() => parsePlace("5", "-3")).toThrow("not the Force");
});

test("amounts follow names, which may end in a number", () => {
  expect(parseAmounts("Brick: 2 dice and Imp 2 +1")).toEqual([
    { name: "Brick", amount: 2 },
    { name: "Imp 2", amount: 1 },
  ]);
  expect(parseAmounts("None")).toEqual([]);
});

test("a list of names keeps a known name whole", () => {
  expect(parseNames("Salt and Iron, Ring and Mask", ["Salt and Iron"])).toEqual([
    "Salt and Iron",
    "Ring",
    "Mask",
  ]);
});
