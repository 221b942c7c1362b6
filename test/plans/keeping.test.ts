import { exported, importOf } from "../campaign/support";
import { attacksIn, POST, skirmish } from "./table";

const PLANS = [
  ':as Bob\n/attack target:"Guard 2, Guard 1"',
  ":as GM\n/attack as:Guards target:party",
];

test("plans travel with an export, and are played after its import", async () => {
  const table = await skirmish(POST);
  await table.play(...PLANS);
  await table.play(importOf(await exported(table)), "/combat next");
  expect(attacksIn(table)).toEqual([
    "Hex > Guard 2",
    "Guard 1 > Razor",
    "Guard 2 > Hex",
    "Guard 3 > Razor",
  ]);
});

test("a member's plans go with them when they are erased, and so does their place in others'", async () => {
  const table = await skirmish(POST);
  await table.play(...PLANS, ":as Bob\n/privacy delete confirm:true");
  expect(table.plans().map(({ byGm }) => byGm)).toEqual([true, true, true]);
  await table.play(":as GM\n/combat next");
  expect(attacksIn(table)).toEqual(["Guard 1 > Razor", "Guard 2 > Razor", "Guard 3 > Razor"]);
});
