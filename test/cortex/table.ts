import { handOf } from "../../src/dice/cortex";
import { poolText } from "../../src/editions/cortex/telling";
import { assetsTable } from "../../src/store/tables/assets";
import { totalOf } from "../../src/subjects/cortex/rules/keep";
import { cortexOf } from "../../src/subjects/cortex/rules/sheet";
import { scenario } from "../support/scenario";
import { logged, offersOfKind } from "../support/state";

/** A table with ways to look at its Cortex state. */
export function cortexTable(options?) {
  const table = scenario(options);
  const assets = (name) =>
    table
      .game()
      .rows(assetsTable)
      .where({ holderId: name ? table.character(name).id : null });
  return {
    ...table,
    sheet: (name = "Wren") => cortexOf(table.character(name)),
    /** A character's assets and complications or, for null, the scene's. */
    assets: (name = "Wren") => assets(name),
    /** The same as dice by name. One that has taken its bearer out is "out". */
    held: (name = "Wren") =>
      Object.fromEntries(assets(name).map((one) => [one.name, one.takesOut ? "out" : one.size])),
    /** The dice last rolled under this label, such as "Magic d8 + 2d6". */
    pool: (label = "Roll") => poolText(handOf(logged(table, label))),
    offers: (kind) => offersOfKind(table, kind),
    /** Whose total stands in the one open contest, and what it is. */
    standing() {
      const [open] = offersOfKind(table, "cortex contest");
      return (
        open && [
          table.game().characters.find(open.characterId)?.name ?? "GM",
          totalOf(open.data.side.keep),
        ]
      );
    },
  };
}

/** A roll that makes nothing leaves its result only on its card, so this is where tests read that. */
export function scoreOf({ text }) {
  const found = (pattern) => pattern.exec(text)?.[1];
  const verdict = found(/\b(Success|Failure)\b/);
  const slots = [...text.matchAll(/\b(Drain|Services|Extra effect) (?:(d\d+)|slot empty)/g)];
  return {
    success: verdict && verdict === "Success",
    total: Number(found(/Total (\d+)/)),
    effect: found(/Effect (d\d+\+?)/),
    difficulty: Number(found(/Difficulty (\d+)/)),
    ...Object.fromEntries(slots.map(([, name, die]) => [name, die ?? null])),
  };
}

/** Ann plays Wren, who has five Edge Points, and Bob plays Moss. Ann is speaking. */
export async function mages() {
  const table = cortexTable();
  await table.play(`
    :as Bob
    /character create name:Moss edition:cortex ratings:"Magic d8"
    :as Ann
    /character create name:Wren edition:cortex ratings:"Magic d8, Sorcery d8, edge points 5"
    /character edit rerolls:never
  `);
  return table;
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
