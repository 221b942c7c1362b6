import { scenario } from "../support/scenario";

const PARTY = `:in table/docks
:as Ben
/character create name:Oak conjuring:6 charisma:6 magic:6 ratings:"body 4, willpower 4, karma pool 3"
/spirit add kind:watcher force:1 name:Alley master:Oak lasts:6h services:3
:as Dee
:in table
/character create name:Hex conjuring:6 charisma:6 magic:6 ratings:"body 4, willpower 4"
/spirit add kind:watcher force:1 name:Lamp master:Hex lasts:6h
:in table/lab
/roll pool:2
:as GM`;

export async function party(...lines) {
  const table = scenario();
  await table.play(PARTY, ...lines);
  return table;
}
export const split = (...lines) => party("/clock advance by:1d here:true", ...lines);
