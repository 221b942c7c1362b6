import { cortexOf } from "../../src/subjects/cortex/rules/sheet";
import { scenario } from "../support/scenario";

/** Ann plays Wren, who has five Edge Points, and Bob plays Moss. Ann is speaking. */
export async function mages() {
  const table = scenario();
  await table.play(`
    :as Bob
    /character create name:Moss edition:cortex ratings:"Magic d8"
    :as Ann
    /character create name:Wren edition:cortex ratings:"Magic d8, Sorcery d8, edge points 5"
    /character edit rerolls:never
  `);
  return {
    ...table,
    sheet: (name = "Wren") => cortexOf(table.character(name)),
    shown: async (name = "Wren") => (await table.play(`/character show as:${name}`)).text,
  };
}

/** The same, with Wren's Initiation at d4. */
export async function initiate(first, ...further) {
  const table = await mages();
  await table.play(
    ":as GM",
    "/cortex ordeal kind:familiar name:Owl as:Wren",
    `/cortex initiate metamagic:"${first}" as:Wren`,
    ...further.map((metamagic) => `/cortex initiate metamagic:"${metamagic}" further:true as:Wren`),
    ":as Ann",
  );
  return table;
}

/** A roll of Magic d8, Sorcery d8 and Initiation d4: total 9, effect d4 before any step. */
export function cast(metamagic, options = "difficulty:7") {
  return `:dice 5,4,2\n/cortex roll pool:"Magic Sorcery" metamagic:"${metamagic}" best:total ${options}`;
}
