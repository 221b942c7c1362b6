import type { SpiritKind } from "../../src/rules/magic/spirit";
import type { Article } from "./topic";
import { inShadowrun } from "./topic";

export const KINDS: Record<SpiritKind, Article> = {
  parasite: {
    name: "Parasite",
    also: ["host", "parasite spirit", "takeover"],
    lead: "A Parasite is a spirit that possesses a living body, its host, and controls it for the conjurer.",
    classic:
      "Summoning one takes a library rated at least its Force, and 1,000¥ for each point of Force. It then fights for the body: each turn it rolls its Force, the host rolls Charisma + Conjuring, and the net successes come off the loser's Force or Charisma.\nThe conjurer resists Drain twice, when it comes and when the fight ends. A Parasite that wins can boost its host's Body, Quickness and Strength, and stays for a day or more. Call one with /summon parasite.",
  },
  ghost: {
    name: "Ghost",
    also: ["ghost spirit", "vessel"],
    lead: "A Ghost is a dead person who is called back into the summoner, an item or a corpse.",
    classic:
      "The summoner rolls Conjuring against 10 less the dead person's Essence. A longer time dead makes that harder, and having the remains makes it easier. The successes are the Ghost's Force.\nIt may come back insane, and it may refuse to leave when it is dismissed. Its Spirit Rating caps the mental attributes and skills that it had in life. Call one with /summon ghost.",
  },
  advisor: {
    name: "Advisor",
    also: ["adviser", "advisor spirit", "reflector"],
    lead: "An Advisor is a spirit that appears as a face in glass or water, and goes away to find the answers to questions.",
    classic:
      "The conjurer rolls Conjuring against its Force, and may ask one question for each success. It takes a library rated at least its Force, and 2,500¥ for each point of Force.\nThe GM sets a target number for each question, and the search takes that many days unless it is hurried. An Advisor can fail, and one whose Force is well above the conjurer's Charisma may lie about it. Call one with /summon advisor.",
  },
  watcher: {
    name: "Watcher",
    also: ["watcher spirit"],
    lead: "A Watcher is a small astral spirit that can guard, spy, track or carry messages for some hours. A summoner may have as many as their Charisma.",
    classic:
      "Roll Conjuring against its Force, which is at most half your Magic, rounded up. It stays an hour for each success, and its Drain is always Stun. Call one with /summon watcher.",
    sr5: "Roll Ritual Spellcasting + Magic against twice its Force. It stays for its Force in hours for each net hit. Call one with /summon watcher.",
  },
  elemental: {
    name: "Elemental",
    also: ["elemental spirit"],
    lead: "An elemental is a spirit of air, earth, fire or water that a hermetic mage summons by ritual.",
    classic:
      "The ritual takes an hour and 1,000¥ for each point of Force, and a circle and a library rated at least that Force. The mage rolls Conjuring against its Force, and each success is a service.\nIf the Drain knocks the mage out, it flees or goes berserk. Call one with /summon elemental.",
  },
  nature: {
    name: "Nature spirit",
    also: ["nature", "domain"],
    lead: "A nature spirit is the spirit of a place, such as a forest or a city, which a shaman calls in a moment and at no cost.",
    classic:
      "The shaman rolls Conjuring, with any totem dice, against its Force, and each success is a service. It leaves at the next sunrise or sunset, whatever it still owes. Call one with /summon nature.",
  },
  individual: {
    name: "Individual spirit",
    ...inShadowrun(
      "An individual spirit is one of a kind, and has no usual type. The GM puts it on the roster with /spirit add, and says what it can do.",
    ),
  },
  spirit: {
    name: "Spirit",
    also: ["spirit types"],
    lead: "A spirit is a being of the astral plane, which a magician summons to perform services. Its Force says how strong it is.",
    classic:
      "Mages summon elementals, and shamans summon nature spirits. There are also Watchers, Parasites, Advisors and Ghosts, and each has a topic of its own.",
    sr5: "Each tradition summons five of the ten types. A spirit has the powers of its type, and one optional power for every 3 full points of Force. It leaves at the next sunrise or sunset unless it is bound. Call one with /summon spirit.",
    cortex:
      "A summoned spirit is an asset, rated at the effect die of the roll that called it. It has a Services die, and stays until the scene ends.",
  },
};

export const FREE_SPIRIT: Article = {
  name: "Free spirit",
  also: ["going free", "freedom", "true name", "formula", "spirit formula"],
  lead: "A free spirit has slipped its master and stays in the world, where it grows by spending the Karma that people give it.",
  ...inShadowrun(
    "When a spirit becomes uncontrolled, the GM may have it roll its Edge for 3 hits to go free. Only the formula of its true name gives a hold over it: whoever has a copy can call it, and try to bind it. The commands are under /free-spirit.",
  ),
};
