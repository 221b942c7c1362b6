import { scenario } from "../support/scenario";

/** 30 characters as typed, and 90 once spelled out. */
const DOTS = "…".repeat(30);

test.each([
  `/spirit add kind:spirit force:1 type:${DOTS}`,
  `/character focus name:Ring rating:1 helps:"x${DOTS} parasite"`,
  `/summon parasite force:1 target:x${DOTS} host-is:object`,
  `/cortex roll pool:3d8 slots:x${DOTS} as:Wren`,
])("a name that outgrows its limit when spelled out is refused: %s", async (line) => {
  const reason = await scenario().refusal(
    "/character create name:Wren edition:cortex",
    "/character create name:Abby edition:sr1 conjuring:5 charisma:5 magic:6",
    "/character use name:Abby",
    line,
  );
  expect(reason).toContain("the limit is 80");
});

test("a name at its limit still fits once it is capitalised", async () => {
  const approach = "ß".padEnd(80, "x");
  const said = await scenario().play(
    "/character create name:Wren edition:cortex",
    `/cortex tradition name:Hermetic up:${approach}`,
  );
  expect(said.text).toContain(approach);
});
