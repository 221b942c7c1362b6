import { fold } from "../../text/words";

export const METATYPES = new Map([
  ["human", { charisma: 3, willpower: 3 }],
  ["elf", { charisma: 5, willpower: 3 }],
  ["dwarf", { charisma: 3, willpower: 4 }],
  ["ork", { charisma: 2, willpower: 3 }],
  ["troll", { charisma: 1, willpower: 3 }],
]);

export const ANIMALS = new Set(
  `alligator ant antelope ape badger bat bear beaver bee beetle bird bison boar bobcat buffalo bull
  butterfly camel cat cheetah chicken chimpanzee chipmunk cobra cockroach cougar cow coyote crab
  crocodile crow deer dog dolphin donkey dove duck eagle eel elephant elk falcon ferret fish fox
  frog gator gecko goat goose gorilla gull hamster hare hawk hedgehog heron horse hyena jackal
  jaguar leopard lion lizard lynx magpie mole monkey moose moth mouse mule octopus opossum orca
  otter owl ox panther parrot pig pigeon porcupine possum puma python rabbit raccoon rat
  rattlesnake raven salmon scorpion seagull seal shark sheep skunk snake sparrow spider squirrel
  stag swan tiger toad trout turkey turtle vulture wasp weasel whale wolf wolverine`.split(/\s+/),
);

const OTHER_SPELLINGS = new Map(
  Object.entries({
    mice: "mouse",
    geese: "goose",
    oxen: "ox",
    orc: "ork",
    orcs: "ork",
    bunny: "rabbit",
  }),
);

export function withoutArticle(typed: string): string {
  return typed.replace(/^(an?|the) (?=\S)/i, "");
}

/** The singular, lower-case name of a species: "Wolves" is "wolf". One that is not known stays as typed. */
export function speciesName(typed: string): string {
  const word = withoutArticle(fold(typed));
  const singulars = [
    OTHER_SPELLINGS.get(word) ?? word,
    word.replace(/s$/, ""),
    word.replace(/es$/, ""),
    word.replace(/ves$/, "f"),
    word.replace(/ies$/, "y"),
  ];
  return singulars.find(natureOf) ?? word;
}

/** Undefined for a species that is not known. */
export function natureOf(species: string): "person" | "animal" | undefined {
  return METATYPES.has(species) ? "person" : ANIMALS.has(species) ? "animal" : undefined;
}
