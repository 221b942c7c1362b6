/** The stock NPCs of SR5, as stat blocks. Skills are ranks. */

const MUNDANE = "B A R S W L I C EDG ESS";
const AWAKENED = `${MUNDANE} M`;

const PISTOL = "Heavy pistol [Heavy Pistol, Acc 5, DV 8P, AP -1, SA]";
const LIGHT_PISTOL = "Light pistol [Light Pistol, Acc 6, DV 7P, SA]";
const KNIFE = "Knife [Blade, Acc 5, DV (STR+1)P, AP -1]";
const BATON = "Stun baton [Club, Acc 4, Reach 1, DV 9S(e), AP -5]";
const RIFLE = "Assault rifle [Assault Rifle, Acc 5 (7), DV 10P, AP -2, SA/BF/FA, RC 2, smartgun]";
const MAGICAL_SKILLS = "Assensing 4, Astral Combat 3, Banishing 3, Binding 3, Counterspelling 4";

export const SR5_STOCK: Record<string, string> = {
  bystander: `${MUNDANE} 3 3 3 2 3 3 3 3 0 6
    Professional Rating: 0
    Skills: Perception 2, Unarmed Combat 1`,
  ganger: `${MUNDANE} 4 3 3 4 2 2 3 2 0 6
    Professional Rating: 1
    Armor: 9
    Skills: Blades 3, Intimidation 3, Perception 2, Pistols 3, Sneaking 2, Unarmed Combat 3
    Weapons: ${LIGHT_PISTOL}, ${KNIFE}`,
  "gang boss": `${MUNDANE} 7 4 4 6 4 2 3 4 2 5.5
    Armor: 12
    Skills: Clubs 5, Intimidation 5, Leadership 3, Longarms 4, Perception 3, Unarmed Combat 5
    Weapons: Shotgun [Shotgun, Acc 4, DV 10P, AP -1, SA], Club [Club, Acc 4, Reach 1, DV (STR+3)P]`,
  guard: `${MUNDANE} 4 4 3 3 3 3 3 2 0 6
    Professional Rating: 2
    Armor: 12
    Skills: Clubs 3, Perception 3, Pistols 4, Running 2, Unarmed Combat 3
    Weapons: ${PISTOL}, ${BATON}`,
  lieutenant: `${MUNDANE} 5 5 4(5) 4 4 3 4 4 3 4
    Initiative: 9 + 2D6
    Armor: 12
    Skills: Automatics 5, Clubs 4, Leadership 5, Perception 5, Pistols 5, Unarmed Combat 4
    Weapons: Submachine gun [SMG, Acc 4 (6), DV 8P, SA/BF, RC 2, smartgun], ${PISTOL}`,
  "police officer": `${MUNDANE} 4 4 4 4 3 3 4 3 0 6
    Professional Rating: 3
    Armor: 12
    Skills: Clubs 4, Intimidation 4, Perception 4, Pistols 5, Running 3, Unarmed Combat 4
    Weapons: ${PISTOL}, ${BATON}`,
  soldier: `${MUNDANE} 5 5 4 4 4 3 4 2 0 5.5
    Professional Rating: 4
    Armor: 15
    Skills: Automatics 6, Blades 4, Perception 5, Sneaking 4, Throwing Weapons 4, Unarmed Combat 5
    Weapons: ${RIFLE}, ${KNIFE}, Fragmentation grenade [Grenade, DV 18P, AP +5, -1/m]`,
  "elite soldier": `${MUNDANE} 6 6(8) 5(7) 5(7) 5 4 6 3 4 1.5
    Initiative: 13 + 3D6
    Armor: 18
    Skills: Automatics 9, Blades 7, Perception 7, Sneaking 7, Throwing Weapons 6, Unarmed Combat 7
    Weapons: ${RIFLE}, ${KNIFE}, Flash-bang grenade [Grenade, DV 10S, AP -4, 10m radius]`,
  "security mage": `${AWAKENED} 3 3 4 2 5 5 4 3 2 6 5
    Armor: 12
    Skills: ${MAGICAL_SKILLS}, Spellcasting 5, Summoning 5, Perception 4, Pistols 2, Unarmed Combat 2
    Tradition: Hermetic
    Spells: Stunbolt, Manabolt, Lightning Bolt, Armor, Heal, Detect Enemies
    Spirits: Spirit of Fire (Force 4, 3 services)
    Weapons: ${LIGHT_PISTOL}`,
  "street shaman": `${AWAKENED} 3 3 3 3 5 3 4 5 2 6 4
    Armor: 9
    Skills: ${MAGICAL_SKILLS}, Spellcasting 4, Summoning 5, Blades 2, Perception 4, Unarmed Combat 2
    Tradition: Shaman
    Spells: Stunbolt, Clout, Confusion, Invisibility, Heal
    Weapons: ${KNIFE}`,
  adept: `${AWAKENED} 4 6 4(5) 4 4 3 4 2 2 6 5
    Initiative: 9 + 2D6
    Armor: 9
    Skills: Blades 6, Gymnastics 5, Perception 4, Sneaking 5, Unarmed Combat 6
    Powers: Adept, Improved Reflexes 1, Killing Hands, Combat Sense 2, Pain Resistance 2
    Weapons: Sword [Blade, Acc 6, Reach 1, DV (STR+3)P, AP -2]`,
  "guard dog": `${MUNDANE} 4 3 4 4 3 1 4 2 0 6
    Skills: Intimidation 4, Perception 5, Running 5, Tracking 5, Unarmed Combat 5
    Weapons: Bite [Unarmed, DV (STR+1)P]`,
  "hell hound": `${AWAKENED} 6 4 5 6 4 2 4 3 0 6 5
    Initiative: 9 + 3D6
    Armor: 2
    Skills: Assensing 3, Exotic Ranged Weapon 4, Perception 4, Running 4, Tracking 5, Unarmed Combat 4
    Powers: Dual Natured, Elemental Attack (Fire), Fear, Immunity (Fire)
    Weapons: Bite [Unarmed, DV (STR+1)P, AP -1]`,
  ghoul: `${AWAKENED} 6 3 5 6 5 2 4 1 0 5 1
    Armor: 1
    Skills: Assensing 4, Perception 5, Running 3, Sneaking 5, Unarmed Combat 6
    Powers: Dual Natured, Allergy (Sunlight)
    Weapons: Claws [Unarmed, DV (STR+1)P, AP -1]`,
};
