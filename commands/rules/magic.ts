import type { Article } from "./topic";
import { inShadowrun } from "./topic";

export const MAGIC: Article[] = [
  {
    name: "Drain",
    also: ["drain code", "drain value"],
    lead: "Drain is the toll that magic takes on whoever works it.",
    classic:
      "A conjurer resists it with Charisma and any dice held back, against the spirit's Force. For an elemental or a nature spirit it is Light up to half Charisma, Moderate up to Charisma, Serious up to one and a half times Charisma, and Deadly above that.\nA spell has its own Drain code, and is resisted with Willpower. Every 2 successes take off a level. Drain is Stun, or Physical if the Force is above your Magic. Parasites, Advisors, Ghosts and Watchers have Drain codes of their own.",
    sr5: "A summoning, a binding or a banishing drains twice the spirit's hits, and a spell has its own Drain Value. It is always at least 2.\nA hermetic resists with Willpower + Logic and a shaman with Willpower + Charisma, and each hit takes off a box. It is Stun, or Physical if the spirit's Force or the spell's hits are above your Magic.",
    cortex:
      "Ask for a further effect die with slots:Drain on /cortex roll. A button on the card then turns that Drain die into a complication.",
  },
  {
    name: "Force",
    lead: "Force is the strength of a spirit, a spell, a focus or a ward.",
    classic:
      "A spirit's attributes and powers follow from its Force. It is also the target number to summon the spirit and to resist the Drain, so a stronger spirit owes fewer services and hurts more.",
    sr5: "You choose it, up to twice your Magic, and it limits the hits that you can keep. A spirit's attributes and powers follow from its Force, and it resists being summoned with that many dice.",
    cortex: "Cortex Prime has no Force. The effect die of your roll says how strong the magic is.",
  },
  {
    name: "Summoning",
    also: ["conjuring", "conjure", "conjuration"],
    lead: "Summoning calls a spirit to serve you.",
    classic:
      "Choose a Force and roll Conjuring against it. Each success is a service, and you then resist Drain, for which you may hold some dice back. /odds summon elemental shows your chances first.",
    sr5: "Roll Summoning + Magic, limited by the Force that you choose, against that Force in dice. Each net hit is a service, and you resist Drain whether you win or lose. You may have one unbound spirit at a time.",
    cortex:
      "Name one of your tradition's types with summon: on /cortex roll. A success leaves the spirit as an asset until the scene ends.",
  },
  {
    name: "Services",
    also: ["orders", "tasks"],
    lead: "Services are the jobs that a spirit owes its summoner.",
    classic:
      "Each success in the summoning earns one. A task or a whole fight costs one, and the spirit departs when the last is done. Give an order with /spirit service.",
    sr5: "Each net hit in the summoning earns one, and binding can add more. A task or a whole fight costs one, and the spirit departs when the last is done. Give an order with /spirit service.",
    cortex: "A summoning keeps a further effect die, the Services die, to say how much it owes.",
  },
  {
    name: "Banishing",
    lead: "Banishing drives a spirit away by magic. Start with /banish.",
    classic:
      "Each round you roll Conjuring against its Force, and it rolls its Force against your Magic. The loser's Force or Magic falls by the net successes, and the winner chooses whether to go on.\nAt Force 0 the spirit is destroyed. At Magic 0 you are knocked out, and test for Magic Loss. Lost points come back at one an hour.",
    sr5: "Roll Banishing + Magic against its Force, plus its master's Magic if it is bound. Each net hit removes a service, and with none left it departs. You resist Drain whether you win or lose.",
  },
  {
    name: "Binding",
    also: ["bound spirit", "bound", "rebinding"],
    classic:
      "SR1 and SR3 have no separate test to bind a spirit. An elemental is bound by its summoning, and stays until its services are spent.",
    sr5: "Binding keeps a summoned spirit past sunrise and sunset. It takes an hour and 25 drams of reagents for each point of Force.\nRoll Binding + Magic against twice its Force. Each net hit after the first adds a service, and you then resist Drain. You may have as many bound spirits as your Charisma. Use /spirit bind.",
  },
  {
    name: "Spirit Rating",
    classic:
      "A Ghost's Spirit Rating starts as its Force, and grows by its successes when it refuses to be dismissed. None of its mental attributes or skills can be higher, and every other rule reads it as the Ghost's Force.",
  },
  {
    name: "Spirit powers",
    also: ["powers", "critter powers", "optional powers"],
    ...inShadowrun(
      "A spirit has the powers of its type, and their strength goes by its Force. Use one with /spirit power. Each power, such as Confusion or Engulf, has a topic of its own, and the Explain button on a spirit's card gives them with that spirit's numbers.",
    ),
  },
  {
    name: "Immunity to Normal Weapons",
    ...inShadowrun(
      "A materialized spirit has armor of twice its Force against anything that is not magic. An attack that is no stronger than that armor does nothing.",
    ),
  },
  {
    name: "Disruption",
    lead: "A spirit is disrupted when damage fills one of its tracks and throws it out of the world.",
    classic: "It is gone for 28 days less its Force, and still owes its services when it returns.",
    sr5: "It is sent home, and its services are lost.",
  },
  {
    name: "Astral Shockwave",
    also: ["shockwave"],
    classic:
      "A dying initiate can turn their aura into a blast of mana that strikes friend and foe alike.\nIt starts as Light damage with a Power of Grade + half Willpower, out to Magic + half Willpower in metres. The player spends points from their skills, pools and foci on dice, Power, radius and damage, or on shielding friends. It leaves a background count behind. Plan one with /shockwave.",
  },
  {
    name: "Spellcasting",
    also: ["spells", "casting", "sorcery", "spell pool"],
    lead: "/cast rolls the spell, each target's resistance and your Drain. Each spell that I know has a topic of its own.",
    classic:
      "You roll Sorcery, with any Spell Pool dice, against the spell's target number. Spell Pool dice can go to the Drain or to spell defense instead.",
    sr5: "You roll Spellcasting + Magic, limited by the Force that you choose.",
  },
  {
    name: "Sustaining",
    also: ["sustained spell"],
    lead: "A sustained spell lasts for as long as its caster keeps it up.",
    classic: "Each one adds 2 to the caster's target numbers, except to resist damage.",
    sr5: "Each one takes 2 dice from the caster's tests, except to resist damage or Drain.",
  },
  {
    name: "Spell defense",
    also: ["counterspelling", "spell defence"],
    lead: "A magician can set dice aside to shield people from hostile spells.",
    classic:
      "Sorcery and Spell Pool dice are rolled against the spell's Force, and each success cancels one of the caster's.",
    sr5: "Counterspelling dice are added to each protected target's own dice.",
  },
  {
    name: "Astral projection",
    also: ["projecting", "astral", "astral plane", "astral space"],
    lead: "A projecting magician leaves their body and travels the astral plane, where they cannot summon, bind or banish. Leave and return with /combat form.",
    classic: "The body loses a point of Essence each hour, and at 0 the magician dies.",
    sr5: "A magician who stays out for more hours than twice their Magic dies.",
  },
  {
    name: "Astral combat",
    lead: "Astral forms fight each other in melee, with /attack with:astral.",
    classic:
      "Roll Unarmed Combat or Sorcery. The blow is Moderate, with Charisma or Force as its Power, and Willpower or Force resists it.",
    sr5: "Roll Astral Combat + Willpower against Intuition + Logic. The damage is Charisma or Force plus the net hits, and Willpower resists it.",
  },
  {
    name: "Magic",
    ...inShadowrun(
      "Magic is the attribute that measures a magician's power. Drain becomes Physical when they work magic that is stronger than it.",
    ),
  },
  {
    name: "Essence",
    ...inShadowrun(
      "Essence measures how whole a living body is. It starts at 6 and implants lower it, which makes the body harder to heal by magic. At 0 it dies.",
    ),
  },
  {
    name: "Library",
    also: ["circle", "conjuring library", "hermetic circle"],
    classic:
      "An elemental, a Parasite or an Advisor needs a library that is rated at least its Force, and an elemental also needs a circle of its element. Get them with /character library and /character circle.",
  },
  {
    name: "Assensing",
    also: ["aura", "aura reading", "astral perception", "perceiving"],
    lead: "Assensing reads an aura, to learn someone's health, whether they are Awakened and what magic is on them. Use /assense.",
    classic:
      "Roll Intelligence against 4. One success gives the outline, 3 compare their Essence and Magic with yours, and 5 give exact numbers.",
    sr5: "Roll Assensing + Intuition. One hit gives the outline, 3 compare their Essence and Magic with yours, and 4 give exact numbers.",
  },
  {
    name: "Wards",
    lead: "A ward is an astral wall that keeps out spirits and projecting magicians, and hinders spells. /ward raise takes an hour for each point of Force.",
    classic:
      "Roll Magic against its Force, and it lasts a week for each success. Attacking or forcing it alerts its maker.",
    sr5: "Roll Ritual Spellcasting + Magic against twice its Force, and it lasts a week for each net hit. Attacking it alerts its maker.",
  },
  {
    name: "Background count",
    also: ["site"],
    lead: "A background count is a taint on a place's mana that makes magic harder there. The GM records it with /site set.",
    classic:
      "It is added to the target numbers of Sorcery, Conjuring and astral tests, and half of it to those of Drain.",
    sr5: "Magical and astral tests lose that many dice, as does all that a spirit does. Foci and running spells lose that much Force.",
  },
  {
    name: "Foci",
    also: ["focus"],
    ...inShadowrun(
      "A focus is an enchanted item that helps with one kind of magic. While it is bonded and active, it adds its Force in dice to the tests that it helps, or sustains a spell for you.",
    ),
  },
  {
    name: "Totem",
    also: ["mentor", "mentor spirit"],
    classic:
      "A totem is the spirit that guides a shaman. It gives dice for some spells and some nature spirits, and often has a drawback. Each totem, such as Bear, has a topic of its own.",
    cortex:
      "A mentor is a Signature Asset whose die costs an Edge Point. You earn a point by acting as it would, or by shutting it down until you commune with it. Use /cortex mentor.",
  },
  {
    name: "Tradition",
    also: ["hermetic", "shaman", "mage"],
    lead: "A tradition is the way in which a magician understands magic.",
    classic:
      "A hermetic mage summons elementals, and a shaman has a totem and calls nature spirits.",
    sr5: "It sets the attributes that resist Drain, and the five types of spirit that you can summon.",
    cortex: "It is an Aspect whose die steps up with one Approach and down with another.",
  },
  {
    name: "Initiation",
    also: ["initiate", "grade", "metamagic", "ordeal"],
    ...inShadowrun(
      "An initiate is a magician who has learned deeper magic, and their grade says how much. Metamagics such as Masking go by that grade.",
    ),
    cortex:
      "Each Ordeal pays for one step of the Initiation die, from d4 to d12, and each step brings a metamagic. Most metamagics add that die to a pool for an Edge Point. The GM approves each step.",
  },
];
