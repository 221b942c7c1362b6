import { targetsOf } from "../../src/subjects/shockwave/actions/targets";
import { pointsLeft, shapeWave } from "../../src/subjects/shockwave/rules/plan";
import { scenario } from "../support/scenario";

/** Power 6, radius 9 and 10 Shock Points; with `RICH`, 40. */
const MARA = "grade 3, willpower 6, intelligence 6, sorcery 6, body 3, essence 6, karma pool 2";
export const RICH = '/character set ratings:"karma pool 62"';

/** Bob's Brick (Willpower 3, Body 4) and Ann's Mara, an initiate. Ann is speaking. */
export async function living(...lines) {
  const table = scenario();
  await table.play(
    ":as Bob",
    '/character create name:Brick ratings:"willpower 3, body 4"',
    ":as Ann",
    `/character create name:Mara tradition:hermetic conjuring:6 charisma:6 magic:6 ratings:"${MARA}"`,
    ...lines,
  );
  return table;
}

/** The same after `lines`, and Mara's death. */
export function dead(...lines) {
  return living(...lines, ":as Ann", "/character die");
}

export const cinder = (force = 3) =>
  `/spirit add kind:elemental type:fire force:${force} name:Cinder master:Mara services:2`;

/** The GM's form for a target that is not on the roster. */
export const stranger = (boxes) => `:as GM\n/shockwave\n:click Add a spell\n:form ${boxes}`;

export const labels = ({ rolls }) => rolls.map(({ label }) => label);

/** The wave that waits, as its plan and the sheet now stand. */
export function waveOf(table, name = "Mara") {
  const [game, mage] = [table.game(), table.character(name)];
  const [{ data }] = game.offers.where({ kind: "shockwave", characterId: mage.id });
  const wave = shapeWave(game.play, mage, data ?? BLANK_PLAN, targetsOf(game, mage));
  return { ...wave, left: pointsLeft(wave) };
}
