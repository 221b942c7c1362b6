import { hits } from "../support/scenario";
import { abby, NO_DRAIN } from "./setup";

/** Abby with a group of three rats, whose fights end as `turn` has it. */
async function withRats(turn) {
  const table = await abby();
  await table.play(
    `:dice ${hits(3, 5)} / ${NO_DRAIN} / ${turn} / ${turn} / ${turn}`,
    "/summon parasite force:1 target:rat extra:parasites name:Nip",
  );
  return table;
}

test("releasing one of a group leaves the others, which a button then releases", async () => {
  const table = await withRats("2 / 1");
  await table.play("/spirit release spirit:Nip");
  expect(table.spirits().map(({ name }) => name)).toEqual(["Nip 2", "Nip 3"]);
  expect(await table.refusal(":as Eve", ":click Release the rest")).toContain("does not serve");
  await table.play(":as Abby", ":click Release the rest");
  expect(table.spirits()).toEqual([]);
});

test("releasing a whole group in mid-fight owes one final Drain, and spares other spirits", async () => {
  const table = await withRats("1 / 1");
  await table.play("/spirit add kind:watcher force:1");
  const said = await table.play('/spirit release spirit:"Nip 2" group:true');
  expect(said.rolls.map(({ label }) => label)).toEqual(["Final Drain"]);
  expect(table.spirits().map(({ name }) => name)).toEqual(["Watcher"]);
  expect(table.game().offers.count()).toBe(0);
});
