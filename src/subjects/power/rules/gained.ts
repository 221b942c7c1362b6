/** The powers that a free spirit gains. They are SR5's, whichever edition the spirit came from. */

import { MINUTE, MONTH } from "../../../text/time";
import { count, figure, nuyen } from "../../../text/words";
import type { PowerDefinition } from "./power";
import { TWICE_FORCE } from "./power";

export const PREPARED_VESSEL = 6;
const NUYEN_A_HIT = 10_000;
const DOMAIN_A_FORCE = 10_000;

const ENERGY_DRAIN = {
  action: "Complex",
  aim: "victim",
  rolls: ["willpower", "magic"],
  limit: "mental",
  extended: { threshold: 10, interval: MINUTE },
} satisfies Partial<PowerDefinition>;

const always = (hint: string, summary: string): PowerDefinition => ({
  action: null,
  hint,
  summary,
});

export const GAINED_POWERS: Record<string, PowerDefinition> = {
  "Astral Gateway": {
    action: "Complex",
    hint: "Opens the astral plane to everyone near",
    summary:
      "The area around the spirit is on both planes for as long as it sustains this, and anyone there may project.",
    isMana: true,
    lasts: "sustained",
    numbers: () => "The area is on both planes, and anyone in it may project.",
  },
  "Aura Masking": always(
    "Disguises its aura",
    "The spirit resists being assensed as an initiate with Masking does, with its Edge for a grade.",
  ),
  Centering: {
    ...always(
      "Adds its Edge to resisting Drain",
      "A free spirit adds its Edge in dice to resisting Drain.",
    ),
    modifiers: ({ edge }) => [{ selects: { tests: ["drain"] }, changes: { dice: edge } }],
  },
  Divining: {
    action: "Complex",
    hint: "Reads omens, which the GM gives",
    summary:
      "The spirit rolls Magic + Intuition to glimpse the future. The GM gives the omen, which is clearer with more hits.",
    isMana: true,
    rolls: ["magic", "intuition"],
    numbers: (_force, net) => `The GM gives an omen that is worth ${count(net, "hit")}.`,
  },
  "Energy Drain (Essence)": {
    ...ENERGY_DRAIN,
    hint: "Takes a point of Essence for good",
    summary:
      "The spirit rolls Willpower + Magic each minute until it has 10 hits less its victim's Essence or Force. It then takes a point of that for good and deals a box of Stun, and at 0 the victim dies.",
    isMana: true,
    drains: "essence",
  },
  "Energy Drain (Karma)": {
    ...ENERGY_DRAIN,
    hint: "Takes a point of Karma by touch",
    summary:
      "The spirit touches its victim, and rolls Willpower + Magic each minute until it has 10 hits less their Essence. It then takes a point of their Karma for itself, and deals a box of Physical damage.",
    drains: "karma",
  },
  "Hidden Life": always(
    "Brings it back from a final banishment",
    "A spirit that was banished for good can return a year and a day later.",
  ),
  "Personal Domain": {
    action: "Complex",
    hint: "Makes a place its own",
    summary:
      "The spirit holds a domain of 10,000 square metres for each point of Force, with a background count of up to half its Force.",
    isMana: true,
    numbers: (force) =>
      `Its domain covers up to ${figure(force * DOMAIN_A_FORCE)} m², with a background count of up to ${Math.floor(force / 2)}. The GM records that as a site to which it is acclimated.`,
  },
  Possession: {
    action: "Complex",
    hint: "Takes over a body or a thing",
    summary:
      "The spirit rolls twice its Force against its victim's Intuition + Willpower, or a thing's Object Resistance. If it wins it has the use of that body, and if it fails it cannot try that one again before sunrise or sunset.",
    aim: "victim",
    isMana: true,
    reachesAnywhere: true,
    rolls: [TWICE_FORCE],
    resistedBy: ["intuition", "willpower"],
    possesses: true,
    says: () => "is possessed",
  },
  "Realistic Form": always(
    "Passes for a real creature or thing",
    "When it is materialized, the spirit looks and feels like a real creature or thing.",
  ),
  Regeneration: {
    ...always(
      "Heals it at the end of each turn",
      "At the end of each turn it heals its Body in boxes, and one more for each hit of Magic + Body, Physical first. It does not heal Drain or damage from magic.",
    ),
    regenerates: true,
  },
  Wealth: {
    action: "Complex",
    hint: "Makes riches, once a month",
    summary:
      "Once a month the spirit rolls Magic + Edge, limited by its Force, and makes 10,000¥ in precious things for each hit.",
    isMana: true,
    rolls: ["magic", "edge"],
    limit: "force",
    earns: NUYEN_A_HIT,
    rests: MONTH,
    numbers: (_force, net) => `It makes ${nuyen(net * NUYEN_A_HIT)} in precious things.`,
  },
};
