import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder } from "../support/standin";

export { packed } from "../../scripts/bench/packed";

import { readSheet } from "../../src/sheets/read";

/** Small character files, each with only what its test is about. */

export const SKILL_IDS = {
  summoning: "51e34c6c-b07f-45f4-8a5e-8f2b617ed32f",
  binding: "dfba7c09-3d95-43fd-be75-39b3e8b22cd3",
  banishing: "9a2d9175-d445-45ca-842d-90223ad13f05",
  arcana: "74a68a9e-8c5b-4998-8dbb-08c1e768afc3",
  assensing: "59318078-e071-411b-9194-7222560e9f4a",
};

/** An array repeats its tag, undefined leaves it out, and text goes in as it is. */
function xml(fields) {
  if (typeof fields !== "object") return String(fields);
  return Object.entries(fields)
    .flatMap(([tag, value]) =>
      [value ?? []].flat().map((one) => `<${tag}>${xml(one)}</${tag}>\r\n`),
    )
    .join("");
}

export function attributes(changes = {}) {
  const values = { BOD: 3, AGI: 2, REA: 3, STR: 2, CHA: 4, INT: 3, LOG: 5, WIL: 6, EDG: 2, MAG: 6 };
  const attribute = Object.entries({ ...values, ESS: 1, ...changes }).map(([name, totalvalue]) => ({
    name,
    metatypemin: 1,
    base: 0,
    karma: 1,
    totalvalue,
  }));
  return { attribute };
}

export function chummer(changes = {}) {
  const character = {
    gameedition: "SR5",
    name: "Ines Okafor",
    alias: "Wren",
    karma: 7,
    nuyen: "1250.00",
    attributes: attributes(),
    magenabled: "True",
    initiategrade: 1,
    totaless: "5.70",
    tradition: "Hermetic",
    traditiondrain: "WIL + LOG",
    newskills: { skills: { skill: { suid: SKILL_IDS.summoning, base: 4, karma: 1 } } },
    ...changes,
  };
  return `\uFEFF<?xml version="1.0" encoding="utf-8"?>\r\n${xml({ character })}`;
}

export function spirit(crittername, changes = {}) {
  const guid = "00000000-0000-0000-0000-000000000000";
  const usual = { name: "Spirit of Fire", force: 4, services: 2, bound: "True", type: "Spirit" };
  return { guid, ...usual, crittername, ...changes };
}

export const withSpirits = (...spirits) => chummer({ spirits: { spirit: spirits } });

export function generated(changes = {}) {
  return JSON.stringify({
    edition: "SR3",
    street_name: "Moss",
    magicalChoice: "Full Magician",
    attributes: {
      ...{ Body: 3, Quickness: 3, Strength: 2, Charisma: 5, Willpower: 6, Intelligence: 4 },
      ...{ Essence: 6, Magic: 6, Reaction: 3 },
    },
    skills: [{ name: "Conjuring", rating: 5, type: "Active" }],
    magicalTradition: { name: "Shaman" },
    magicalTotem: { name: "Owl" },
    foci: [],
    karma: 0,
    karmaPool: 1,
    cash: 9000,
    ...changes,
  });
}

export const read = (content) => readSheet(Buffer.from(content));
export const remarksOn = (content) => read(content).remarks.join("\n");

/** Saves a file, and gives its path. */
export function fileOf(content) {
  const path = join(scratchFolder(), "sheet");
  writeFileSync(path, content);
  return path;
}

/** The line that imports a file with this content. */
export const importing = (content, options = "") =>
  `/character import file:"${fileOf(content)}" ${options}`;
