import type { Article } from "./topic";
import { inEveryEdition, inShadowrun } from "./topic";

export const PLAY: Article[] = [
  {
    name: "Tests",
    also: ["dice", "rolling", "dice pool", "successes", "hits", "target number", "TN", "threshold"],
    classic:
      "Roll six-sided dice, and each one that reaches the target number (TN) is a success. A 6 is rolled again and added, so a TN above 6 can be reached. Use /roll.",
    sr5: "Roll six-sided dice, and each 5 or 6 is a hit. You need as many hits as the threshold, or more than your opponent has. Use /roll.",
    cortex:
      "Roll a die for each trait that helps, and add two of them for your total. A total above the difficulty succeeds, and the size of a third die is your effect. Use /cortex roll.",
  },
  {
    name: "Limits",
    also: ["accuracy"],
    sr5: "A limit is the most hits that a test can keep. It is a weapon's Accuracy, the Force of magic, or one of the limits on your sheet. Pushing the limit with Edge lifts it.",
  },
  {
    name: "Glitch",
    also: ["glitches", "critical glitch"],
    sr5: "A test glitches when more than half of its dice show 1, and the GM says what goes wrong. With no hits as well, the glitch is critical.",
  },
  {
    name: "Edge",
    also: ["edge points", "plot points", "second chance", "push the limit", "reroll"],
    sr5: "Edge is spent a point at a time to turn a test your way, with the buttons on its card. Second Chance rerolls the dice that missed. Push the Limit adds your Edge in dice, rolls their sixes again and lifts the limit. The GM refills it with /character refresh.",
    cortex:
      "An Edge Point adds a further die to your total, keeps a further effect die, or brings in your mentor or your Initiation. You earn one when the GM buys a hitch, or when you give in after rolling in a contest.",
  },
  {
    name: "Karma Pool",
    also: ["reroll"],
    classic:
      "Karma Pool lets you reroll the dice that failed in a test, with the Reroll button on its card. The first reroll of a test costs 1 point, the second costs 2, and so on. The GM refills it with /character refresh.",
  },
  {
    name: "Karma",
    also: ["good karma"],
    ...inShadowrun(
      "Karma is a character's experience, which the GM gives with /award. Some magic costs Karma, such as a permanent ward, and a free spirit grows by it.",
    ),
  },
  {
    name: "Combat Pool",
    classic:
      "Combat Pool is a store of extra dice for attacking, dodging and resisting damage, which refills each Combat Turn. An attack can take as many as your skill. /combat defend says how you spend it when you are attacked.",
  },
  {
    name: "Initiative",
    also: ["combat", "combat turn", "turn", "initiative pass", "pass", "phase"],
    lead: "Everyone rolls initiative each Combat Turn, and acts from the highest score down. All scores then fall by 10, and whoever is still above 0 acts in another pass.",
    classic: "Your score is Reaction plus your initiative dice, and wounds lower it at once.",
    sr5: "Your score is Reaction + Intuition plus your initiative dice, and wounds lower it at once.",
  },
  {
    name: "Attacks",
    also: ["melee", "ranged combat", "shooting", "defense", "dodge", "soak", "armor"],
    lead: "/attack rolls the attack, the defense and the resistance, and applies the damage.",
    classic:
      "A shot rolls your skill against the range's target number, and in melee both sides roll against 4. The target rolls Body against the Power less their armor. Every 2 net successes move the damage by a level.",
    sr5: "You roll skill + Agility against Reaction + Intuition, and net hits add to the Damage Value. The target rolls Body + armor, and each hit takes off a box. Damage that is below the armor is Stun.",
  },
  {
    name: "Wounds",
    also: [
      "damage",
      "damage code",
      "stun",
      "physical",
      "wound modifiers",
      "condition monitor",
      "overflow",
      "death",
    ],
    lead: "Damage fills boxes on the Stun or the Physical track, and a full track puts you down. Extra Stun spills into Physical, and you die when Physical overflows by more than your Body.",
    classic:
      "A Light wound is 1 box, Moderate 3, Serious 6 and Deadly 10. A track at Light, Moderate or Serious adds 1, 2 or 3 to your target numbers. A code such as 6M is a Power of 6 and a Moderate wound.",
    sr5: "Every 3 boxes on a track take a die from your tests, and a point from your initiative.",
  },
  {
    name: "Range",
    lead: "A shot is harder the farther off its target is. Give range: on /attack.",
    classic: "The target number is 4 at short range, 5 at medium, 6 at long and 9 at extreme.",
    sr5: "You lose 1 die at medium range, 3 at long and 6 at extreme.",
  },
  {
    name: "Recoil",
    also: ["burst", "burst fire", "autofire"],
    lead: "A burst fires several rounds in one attack. Give burst: on /attack.",
    classic:
      "Each round adds 1 to the Power, and every 3 add a damage level. Each also adds 1 to your target number, less your recoil compensation.",
    sr5: "Each round after the first takes a die from the defense, and each round beyond your recoil compensation takes one from you.",
  },
  {
    name: "Grenades",
    also: ["blast", "scatter"],
    lead: "A grenade is thrown at a spot, and nobody dodges it. Its damage usually falls with each metre from where it lands.",
    classic: "It always scatters, and each success brings it closer.",
    sr5: "It lands on the spot with 3 hits, and otherwise scatters.",
  },
  {
    name: "Knockdown",
    lead: "A fighter who is knocked down is prone until their next phase.",
    classic:
      "After a wound, the Knockdown button rolls Body against half the Power, or in melee the attacker's Strength. With no success they fall.",
    sr5: "It takes no roll. A blow knocks you down if it fills 10 boxes, or more than your Physical limit.",
  },
  {
    name: "Healing",
    also: ["first aid", "rest", "recovery"],
    ...inShadowrun(
      "/first-aid can be tried once for a set of wounds, within the hour and before any healing spell. /character rest heals the remainder as the GM moves the clock.",
    ),
  },
  {
    name: "Effect die",
    also: ["effect"],
    cortex:
      "The effect die is one that you did not use for your total, and only its size counts. It is a d4 if none is left, and steps up for each full 5 by which you beat the difficulty.",
  },
  {
    name: "Hitches",
    also: ["hitch", "botch"],
    cortex:
      "A die that shows 1 is a hitch, and counts for neither total nor effect. The GM may pay you an Edge Point to make it a complication. A roll of nothing but hitches is a botch, which earns no point.",
  },
  {
    name: "Complications",
    also: ["wounds", "damage", "taken out"],
    cortex:
      "A complication is a trouble with a die rating, which the opposition adds to its pool against you. One that goes past d12 takes you out of the scene. /cortex asset changes or removes one.",
  },
  {
    name: "Assets",
    also: ["signature asset", "scene"],
    cortex:
      "An asset is something helpful with a die rating, which you can add to a pool. One that a roll makes usually lasts until the scene ends, while a Signature Asset stays on your sheet.",
  },
  {
    name: "Traits",
    also: ["approach", "approaches", "aspect", "skill", "specialization"],
    cortex:
      "A trait is a name and a die on your sheet. A pool takes at most one die each from Approaches, Skills, Specializations, Aspects, Signature Assets and assets.",
  },
  {
    name: "Contests",
    also: ["combat", "initiative", "attack", "give in", "banishing"],
    cortex:
      "Any struggle is a contest, which you open with against: on /cortex roll. The sides take turns to beat the standing total, until one fails or gives in and takes what is at stake.",
  },
  {
    name: "SFX",
    also: ["special effects"],
    cortex:
      "An SFX is a trait's special trick. If its text says to step up the effect, add a d6, double a die or reroll one, a roll with that trait gets a button for it.",
  },
  {
    name: "Plans",
    also: ["planning", "runs"],
    ...inShadowrun(
      "A plan is an action that you give in advance, and that I roll when your phase comes. Add when:phase to /attack, /cast, /spirit power or /banish, or when:always to repeat it in every phase.\nA fighter has one plan, and a new one replaces it. It lapses if it has no target left or cannot be carried out, and you are then called on.",
    ),
  },
  {
    name: "Deadlines",
    also: ["defaults", "play by post", "pace", "away"],
    ...inEveryEdition(
      "When a campaign is played by post, a player has 48 hours of real time to answer, unless the GM sets another length. I remind them halfway, and when the time is up I make the safe choice for them so that play goes on. /campaign pending lists what is waiting.",
    ),
  },
  {
    name: "Game time",
    also: ["clock", "time", "sunrise", "sunset"],
    ...inEveryEdition(
      "The campaign has its own clock, which only the GM moves, with /clock. Rituals, healing and a spirit's stay all go by it.",
    ),
  },
  {
    name: "Hidden and seen",
    also: ["hidden", "seen", "secrets"],
    ...inEveryEdition(
      "Only the GM knows of a hidden character or spirit. Once it is seen, the players know its name and roughly how hurt it is, but not its numbers.",
    ),
  },
];
