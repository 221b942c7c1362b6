import pino from "pino";
import { catalogue } from "../commands";
import type { Decorations } from "../src/cards/message/decorations";
import { seededDice } from "../src/dice/source";
import { IN_MEMORY, Store } from "../src/store/db/store";
import { rulebook } from "../src/subjects";
import { Table } from "../src/table/table";
import { ScriptedDice } from "../src/terminal/scripted-dice";
import { Session } from "../src/terminal/session";

/** A table in this process, with seeded dice, that takes the terminal's lines. */
export function offlineTable(
  path = IN_MEMORY,
  decorations?: Partial<Decorations>,
): { store: Store; session: Session } {
  const store = new Store(path);
  const dice = new ScriptedDice(seededDice("scripts"));
  return {
    store,
    session: new Session(
      new Table({ store, catalogue, rulebook, dice: dice.source, log: pino() }),
      dice,
      decorations,
    ),
  };
}
