import { scenario } from "../support/scenario";

const ADD = "/spirit add kind:watcher force:1 lasts:";

test("a length of time may be 500 years, and no more", async () => {
  expect((await scenario().say(`${ADD}500y`)).refused).toBe(false);
  for (const typed of ["501y", `${"9".repeat(20)}m`])
    expect(await scenario().refusal(ADD + typed)).toContain("the limit is 500 years");
});
