/** The stock NPCs of SR1 and SR3, as stat blocks. */

const MUNDANE = "B Q S C I W E R";
const AWAKENED = "B Q S C I W E M R";

const PISTOL = "Heavy pistol [Heavy Pistol, SA, 9M]";
const LIGHT_PISTOL = "Light pistol [Light Pistol, SA, 6L]";
const KNIFE = "Knife [(STR)L]";
const BATON = "Stun baton [6S Stun, +1 Reach]";
const RIFLE = "Assault rifle [Assault Rifle, SA/BF/FA, 8M, smartlink, gas vent 2]";

export const CLASSIC_STOCK: Record<string, string> = {
  bystander: `${MUNDANE} 3 3 2 3 3 3 6 3
    Skills: Unarmed Combat 1`,
  ganger: `${MUNDANE} 4 3 4 2 3 2 6 3
    Karma Pool/Professional Rating: 1/1
    Armor: 2/1
    Skills: Edged Weapons 3, Intimidation 3, Pistols 3, Stealth 2, Unarmed Combat 3
    Weapons: ${LIGHT_PISTOL}, ${KNIFE}`,
  "gang boss": `${MUNDANE} 7 4 6 4 3 4 5.5 3
    Karma Pool/Professional Rating: 2/3
    Armor: 5/3
    Skills: Clubs 5, Intimidation 5, Leadership 3, Shotguns 4, Unarmed Combat 5
    Weapons: Shotgun [Shotgun, SA, 8S], Club [(STR+1)M Stun, +1 Reach]`,
  guard: `${MUNDANE} 4 4 3 2 3 3 6 3
    Karma Pool/Professional Rating: 1/2
    Armor: 4/3
    Skills: Athletics 2, Clubs 3, Pistols 4, Unarmed Combat 3
    Weapons: ${PISTOL}, ${BATON}`,
  lieutenant: `${MUNDANE} 5 5 4 4 4 4 3.5 4(6)
    INIT: 6 + 2D6
    Karma Pool/Professional Rating: 3/3
    Armor: 5/3
    Skills: Clubs 4, Leadership 5, Pistols 5, Submachine Guns 5, Unarmed Combat 4
    Weapons: Submachine gun [SMG, SA/BF, 7M, smartlink, gas vent 2], ${PISTOL}`,
  "police officer": `${MUNDANE} 4 4 4 3 4 3 6 4
    Karma Pool/Professional Rating: 1/3
    Armor: 5/3
    Skills: Athletics 3, Clubs 4, Intimidation 4, Pistols 5, Unarmed Combat 4
    Weapons: ${PISTOL}, ${BATON}`,
  soldier: `${MUNDANE} 5 5 5 2 4 4 5.5 4
    Karma Pool/Professional Rating: 2/3
    Armor: 6/4
    Skills: Assault Rifles 5, Edged Weapons 4, Stealth 4, Throwing Weapons 4, Unarmed Combat 4
    Weapons: ${RIFLE}, ${KNIFE}, Offensive grenade [Grenade, 10S, -1/m]`,
  "elite soldier": `${MUNDANE} 6(8) 6(7) 6(7) 3 5 5 0.5 6(10)
    INIT: 10 + 3D6
    Karma Pool/Professional Rating: 4/4
    Armor: 7/6
    Skills: Assault Rifles 7, Edged Weapons 6, Stealth 6, Throwing Weapons 5, Unarmed Combat 6
    Weapons: ${RIFLE}, ${KNIFE}, Concussion grenade [Grenade, 12M Stun, -1/m]`,
  "security mage": `${AWAKENED} 3 4 2 4 5 5 6 6 4
    Karma Pool/Professional Rating: 2/3
    Armor: 5/3
    Skills: Aura Reading 4, Conjuring 5, Pistols 2, Sorcery 5, Unarmed Combat 2
    Tradition: Hermetic
    Spells: Stunbolt 5, Manabolt 4, Lightning Bolt 4, Armor 4, Heal 4, Detect Enemies 3
    Spirits: Fire elemental (Force 4, 3 services)
    Weapons: ${LIGHT_PISTOL}`,
  "street shaman": `${AWAKENED} 3 3 3 5 4 5 6 6 3
    Karma Pool/Professional Rating: 2/2
    Armor: 4/2
    Skills: Aura Reading 3, Conjuring 5, Edged Weapons 2, Sorcery 4, Stealth 3, Unarmed Combat 2
    Tradition: Shaman
    Totem: Rat
    Spells: Stunbolt 4, Confusion 4, Invisibility 3, Heal 3
    Weapons: ${KNIFE}`,
  adept: `${AWAKENED} 5 6 5 2 4 4 6 6 5(7)
    INIT: 7 + 2D6
    Karma Pool/Professional Rating: 2/3
    Armor: 4/2
    Skills: Athletics 5, Edged Weapons 6, Stealth 5, Unarmed Combat 6
    Powers: Adept, Improved Reflexes 1, Killing Hands (M), Combat Sense 1, Pain Resistance 2
    Weapons: Sword [(STR+2)M, +1 Reach]`,
  "guard dog": `${MUNDANE} 3 4 3 2 2/4 2 6 4
    Attacks: Bite 4M`,
  "hell hound": `${MUNDANE} 4 4 5 2 3/4 4 6Z 6
    INIT: 6 + 3D6
    Attacks: Bite 6M
    Powers: Innate Spell (Flamethrower), Immunity (Fire), Low-Light Vision`,
  ghoul: `${MUNDANE} 7 5 6 1 4/5 5 5Z 4
    Attacks: Claws 6M
    Powers: Pestilence, Allergy (Sunlight)`,
};
