import type { Modifier } from "../rolls/modifiers";

/** A power that the bot cannot apply is named on the rolls that it bears on, which its name tells. */

/** Each test is one topic, or two that must both hold. */
const BEARINGS: [names: RegExp, tests: string[]][] = [
  [/toxin|pathogen|body control|natural immunity|weak immune/, ["body & willpower"]],
  [/^blind$|^blind \(|reduced sense|computer blind/, ["perception", "noticing", "ranged attacks"]],
  [/\bdeaf|enhanced (senses?|perception)|improved sense|perceptive/, ["perception", "noticing"]],
  [/combat paralysis|danger sense|surprise/, ["surprise"]],
  [/sharpshooter|hawk eye|aimed shot|missile mastery|power throw/, ["ranged attacks"]],
  [/counterstrike|elemental (strike|body|weapon)|nerve strike|unarmed/, ["melee attacks"]],
  [
    /(full|lower) arm|cyber ?arm|weapon (category|skill|specific|accuracy)|enhanced accuracy|recoil/,
    ["attacks"],
  ],
  [
    /first impression|kinesics|uncouth|social stress|pheromones/,
    ["social skills", "negotiation", "etiquette"],
  ],
  [/analytical mind/, ["logic"]],
  [/\bguts\b|bravery|iron will|cool resolve|combat monster/, ["composure", "power resistance"]],
  [/(spell|illusion|manipulation|decrease \w+) resist|iron will/, ["spell resistance"]],
  [/spirit (affinity|bane|whisperer|champion|pariah)/, ["summoning", "binding", "conjuring"]],
  [/\bdrain\b|trauma damper|focused concentration|^centering/, ["drain"]],
  [/^shielding/, ["spell defense"]],
  [/^spell (category|dice|descriptor)/, ["spellcasting"]],
  [/armor|regeneration|pain editor|damage (compensator|resistance)|dermal|platelet/, ["soak"]],
  [/rapid healing|quick healer|slow healer|recovery/, ["physical recovery", "stun recovery"]],
  [/\bdodge\b|defense/, ["defense"]],
];

export function reminder(name: string, test: string): Modifier {
  const [about, when] = test.split(" & ");
  return { name, selects: { about }, when, changes: {}, isReminder: true };
}

/** `text` is the power as a sheet shows it. */
export function remindersOf(text: string): Modifier[] {
  const tests = BEARINGS.flatMap(([names, tests]) => (names.test(text.toLowerCase()) ? tests : []));
  return tests.map((test) => reminder(text, test));
}
