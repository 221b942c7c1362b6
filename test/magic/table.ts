import { arena, sheet } from "../combat/table";
import { dice } from "../sr5/table";

const HEX = sheet("Hex", "sr3", "magic 6, sorcery 6, conjuring 6, essence 6", "tradition:hermetic");
const MARA = sheet(
  "Mara",
  "sr5",
  "magic 5, spellcasting 5, counterspelling 4, summoning 5, binding 5, banishing 5",
  "tradition:hermetic",
);

/** A spirit called Ash that serves Hex, or in SR5 Mara. */
export function servant(kind, type, more = "", name = "Ash") {
  const defaults = { force: 4, services: 3, master: kind === "spirit" ? "Mara" : "Hex" };
  const rest = Object.entries(defaults).filter(([key]) => !more.includes(`${key}:`));
  return `/spirit add kind:${kind} type:${type} name:${name} ${rest.map((pair) => pair.join(":")).join(" ")} ${more}`;
}

/** Hex and a Guard. */
export const sr3Table = (...lines) => stage(sheet("Guard", "sr3", "essence 6"), HEX, ...lines);

/** Mara and a Guard. */
export const sr5Table = (...lines) => stage(sheet("Guard", "sr5"), MARA, ...lines);

export async function stage(...lines) {
  const table = await arena(...lines);

  return {
    ...table,
    services: (name = "Ash") => table.spirit(name)?.services,
    /** The names of the effects that someone is under. */
    under(name) {
      const { tag, id } = table.who(name);
      return table
        .game()
        .effects.where({ [`${tag}Id`]: id })
        .map((effect) => effect.name);
    },
  };
}

export const power = (name, more = "target:Guard") =>
  `/spirit power spirit:Ash power:"${name}" ${more}`;

export const ARMOR3 = "/character spell name:Armor category:manipulation type:physical drain:+2(M)";
const ARMOR5 = "/character spell name:Armor category:manipulation type:physical drain:F-2";

/** Each leaves its caster sustaining a Force 4 Armor with 3 successes, and unhurt. */
export const SUSTAIN3 = `${ARMOR3}\n:dice 7,7,7,2,2,2 / 5,5,5,5\n/cast spell:Armor force:4 effect:"ballistic +force"`;
export const SUSTAIN5 = `${ARMOR5}\n${dice([3, 10], [4, 8])}\n/cast spell:Armor force:4 effect:"armor +hits"`;

export const withNatureSpirit = (type, ...lines) => sr3Table(servant("nature", type), ...lines);

export const withElemental = (type, ...lines) => sr3Table(servant("elemental", type), ...lines);

export const withSr5Spirit = (type, optional, ...lines) =>
  sr5Table(servant("spirit", type, optional && `powers:"${optional}"`), ...lines);
