/** A cast with a sheet of each edition, so that most commands have something to act on. */
export const CAST = `
  :as Ann
  /character create name:Abby edition:sr1 tradition:hermetic conjuring:6 charisma:6 magic:6 ratings:"body 4, willpower 5, intelligence 5, quickness 3, strength 3, essence 6, grade 2, karma 30, karma pool 3"
  /character create name:Cleo edition:cortex
  /character use name:Abby
  :dice 5,1,1,1,1,1 / 5,5,5,5,5,5 / 2,2 / 1 / 5,5,5,5,5,5
  /summon parasite force:2 target:rabbit
  :as Bob
  /character create name:Dax edition:sr5 tradition:hermetic charisma:5 magic:6 ratings:"summoning 6, binding 5, banishing 5, logic 4, intuition 4, willpower 5, body 4, essence 6, edge 3"
  /character create name:Bear edition:sr3 totem:bear conjuring:6 charisma:5 magic:5 ratings:"body 5, willpower 4"
  :as GM
  /spirit add kind:elemental force:3 name:Cinder type:fire master:Abby services:3
  /spirit add kind:spirit force:4 name:Gale type:air master:Dax services:2
  /spirit add kind:advisor force:2 name:Sage master:Abby
  /spirit add kind:ghost force:3 name:Marley master:Abby
  /spirit add kind:spirit force:3 name:Puck type:man
  /free-spirit declare spirit:Puck
  /advisor ask spirit:Sage question:"Where is it?"
  /site set name:Docks background:1`;

const MAGE = "body 9, willpower 9, intelligence 6, quickness 4, strength 4, essence 6, grade 3";
const SR5_MAGE =
  "summoning 9, binding 9, banishing 9, arcana 9, assensing 9, logic 6, intuition 6, willpower 9, body 9";
const FIGHTER =
  "body 9, agility 3, reaction 4, strength 2, intuition 4, willpower 9, unarmed combat 2";
const IN_LIFE = "body 5, quickness 3, strength 5, willpower 5, charisma 5, intelligence 3, magic 6";

const mage = (name, edition = "sr1") => `
  :as Ann
  /character create name:${name} edition:${edition} tradition:hermetic conjuring:12 charisma:12 magic:9 ratings:"${MAGE}, sorcery 6, karma 90, karma pool 9, nuyen 900000"
  /character edit rerolls:never`;

const sr5Mage = (name) => `
  :as Bob
  /character create name:${name} edition:sr5 tradition:hermetic charisma:9 magic:9 ratings:"${SR5_MAGE}, essence 6, edge 3, karma 90, reagents 900, grade 1"
  /character edit rerolls:never`;

const initiate = (name, metamagic) => `
  :as Ann
  /character create name:${name} edition:cortex ratings:"Magic d12, Sorcery d12, edge points 9"
  /character edit rerolls:never
  :as GM
  /cortex ordeal kind:familiar name:Owl as:${name}
  /cortex initiate metamagic:${metamagic} as:${name}
  :as Ann`;

const freeSpirit = (name) => `
  :as GM
  /spirit add kind:free force:2 type:fire name:${name}
  /free-spirit declare spirit:${name} edge:1 karma:90`;

const times = (count, line) => Array.from({ length: count }, (_, at) => line(at)).join("\n");

/**
 * Ways into states that chance alone seldom finds, each under the commands and offers that it leads
 * to. The dice are left to chance and other moves cut in, so any line may be refused.
 */
export const SCENES = {
  "character bonus, character weapon, character spell, award": `${sr5Mage("Kit")}
    /character bonus name:Wolf to:summoning amount:2 when:fire
    /character weapon name:Colt damage:"7P AP-1" skill:pistols accuracy:6
    /character spell name:Zap category:combat drain:F-3
    /character show
    :as GM
    /award karma:2 nuyen:500`,
  "clock join, character spend": `${mage("Plover")}
    /character set ratings:"karma pool 3"
    /character spend
    :as GM
    /clock advance by:2h here:true
    :in woods
    /roll as:Plover pool:3 tn:4
    :click Allow
    /clock advance by:1h here:true
    /clock join`,
  "character copy": `:as GM
    :in annex
    /campaign create name:Annex
    :as Ann
    /character create name:Wanderer
    :in table
    /character copy`,
  "parasite-fight": `${mage("Iris")}
    :as Bob
    /character create name:Sam conjuring:3 charisma:6 magic:3 ratings:"willpower 9, body 3"
    :as Ann
    /summon parasite force:3 target:Sam name:Tick extra:days`,
  "parasite-rematch, parasite rematch": `${mage("Juno")}
    :as Bob
    /character create name:Kit charisma:1 ratings:"willpower 6, body 3"
    :as Ann
    /summon parasite force:5 target:Kit name:Pip extra:days hold:4
    :as GM
    :click Fight it out
    /clock advance by:12h`,
  "parasite boost, parasite resume, parasite host-wakes, parasite leave, parasite possess": `${mage("Lark")}
    /summon parasite force:4 target:rabbit name:Flea extra:days hold:4
    /parasite boost spirit:Flea strength:1
    /parasite dormant spirit:Flea
    /parasite resume spirit:Flea
    /parasite host-sleeps spirit:Flea
    /parasite host-wakes spirit:Flea
    :as GM
    /spirit edit spirit:Flea state:free
    /parasite leave spirit:Flea
    /parasite possess spirit:Flea target:wolf`,
  "banishing, spirit control, spirit heal, summon elemental": `${mage("Nell", "sr3")}
    /character circle element:water rating:6
    /character library rating:6
    /summon elemental force:3 element:water name:Brook
    :as GM
    /spirit add kind:elemental force:9 type:earth name:Crag
    /spirit add kind:elemental force:2 type:air name:Puff
    /spirit damage spirit:Crag track:stun boxes:2
    /spirit heal spirit:Crag track:stun boxes:1
    :as Ann
    /spirit control spirit:Puff
    /banish spirit:Crag`,
  "spell-struggle": `${mage("Svengali", "sr3")}
    /character create name:Trilby edition:sr3 ratings:"body 3, willpower 2, intelligence 3"
    /cast spell:"Control Thoughts" force:2 target:Trilby bonus:20 as:Svengali
    :click Fight the spell
    /character focus name:Ring rating:4 helps:"sustaining Invisibility" as:Svengali
    /spell drop spell:all as:Svengali
    /cast spell:Invisibility force:2 as:Svengali
    /roll pool:4 tn:4 notice:Svengali as:Trilby
    /cast spell:Influence force:2 target:Trilby bonus:20 as:Svengali`,
  "cast, spell defend, spell dispel, spell drop, odds cast, site here, site leave": `${mage("Cass", "sr3")}
    /character spell name:Armor category:manipulation type:physical drain:+2(L)
    /character spell name:Stunball
    /cast spell:Armor force:2 effect:"impact +force"
    /cast spell:Armor force:2 target:Abby willing:true
    /spell defend target:Abby
    /odds cast spell:Stunball force:2 level:L target:Abby
    /spell dispel target:Abby
    /banish spirit:Puck
    /spell drop spell:all
    :as GM
    /site here name:Docks
    /cast spell:Stunball force:2 level:L target:"Abby, Cinder" as:Cass
    /site leave`,
  "scatter, site acclimate": `${sr5Mage("Wick")}
    /character set ratings:"spellcasting 3, body 9"
    :as GM
    /site acclimate name:Docks who:Wick
    /cast spell:Fireball force:1 target:Wick as:Wick`,
  "phase, spirit power": `
    :as GM
    /combat end
    /spirit add kind:nature force:9 type:city name:Smog
    /combat start who:"Smog, Abby"
    :click Confusion
    :click Abby`,
  "spirit power, odds power, spirit done, struggle, order": `${sr5Mage("Pax")}
    /spirit add kind:spirit force:6 type:earth name:Tor master:Pax services:20 powers:"Fear, Engulf"
    /character spell name:Armor category:manipulation type:physical drain:F-2
    /character set ratings:"spellcasting 6, strength 2, reaction 2"
    /odds power spirit:Tor power:Fear target:Pax
    /cast spell:Armor force:2
    /spirit service spirit:Tor kind:"spell binding"
    /spirit done spirit:Tor
    /spirit power spirit:Tor power:Guard target:Dax
    /spirit power spirit:Tor power:Binding target:Pax`,
  "summon nature": `
    :as Bob
    /summon nature force:2 domain:forest as:Bear`,
  "advisor-question, advisor-finding, advisor judge": `${mage("Opal")}
    /summon advisor force:4 name:Quill
    /advisor ask spirit:Quill question:"Who owns it?"`,
  "advisor-clarify, advisor clarify": `${mage("Pia")}
    /summon advisor force:4 name:Scroll
    /advisor ask spirit:Scroll question:"Who owns it?"
    :as GM
    /advisor clarify spirit:Scroll question:"Owns what?"`,
  "advisor-hearing, advisor-again": `${mage("Rhea")}
    /summon advisor force:6 name:Tome
    /advisor ask spirit:Tome question:"Who owns it?"
    :as GM
    /advisor judge spirit:Tome tn:2 answer:"Nobody does"
    /clock advance by:1w`,
  "advisor listen": `${mage("Ria")}
    /summon advisor force:6 name:Folio
    /advisor ask spirit:Folio question:"Who owns it?"
    :as GM
    /advisor judge spirit:Folio tn:2 answer:"Nobody does"
    /clock advance by:1w
    /advisor listen spirit:Folio`,
  "ghost quickness, ghost wound, ghost rot, ghost enter, ghost set": `${mage("Sian")}
    /summon ghost name:Jack vessel:body essence:6 force:4 ratings:"${IN_LIFE}, conjuring 6"
    :as GM
    /ghost quickness spirit:Jack points:1
    /ghost wound spirit:Jack
    /ghost rot spirit:Jack
    /summon advisor force:2 as:Jack
    /ghost destroy-vessel spirit:Jack
    /ghost enter spirit:Jack vessel:item item:"a mirror"`,
  "ghost-squatter, ghost yield": `${mage("Tess")}
    /summon ghost name:Hob vessel:self essence:6 force:5 ratings:"${IN_LIFE}"
    :as GM
    /ghost dismiss spirit:Hob stays:true`,
  "ghost-wish": `${mage("Tilda")}
    /summon ghost name:Banshee vessel:item item:comb essence:6 force:3 ratings:"${IN_LIFE}"
    /ghost dismiss spirit:Banshee`,
  "ghost heal-sanity": `${mage("Ysolde")}
    /summon ghost name:Loon vessel:body essence:6 force:2 ratings:"${IN_LIFE.replace("charisma 5", "charisma 1")}"
    :as GM
    /ghost heal-sanity spirit:Loon`,
  "ghost-drain": `${mage("Tove")}
    /summon ghost name:Wraith vessel:self essence:6 force:3 ratings:"${IN_LIFE}"
    :as GM
    /spirit edit spirit:Wraith lasts:1h
    /clock advance by:1d`,
  "ghost leave-lodge, ghost raise": `${mage("Una")}
    /character create name:Yorick edition:sr1 ratings:"${IN_LIFE}, essence 6"
    /character die as:Yorick
    /summon ghost name:Yorick vessel:item item:skull force:2 lodge:3 as:Una
    /ghost leave-lodge spirit:Yorick`,
  "shockwave, shockwave-release, orphan, all-orphans": `${mage("Vera")}
    /character focus name:Staff rating:6
    :as GM
    /spirit add kind:elemental type:fire force:4 name:Soot master:Vera services:2
    /spirit add kind:spirit type:air force:6 name:Waft master:Vera services:2
    /spirit add kind:nature type:forest force:2 name:Fern master:Vera services:2
    :as Ann
    /character die
    /shockwave dice:2 targets:"Bear 3m, Soot 2m"`,
  "bind, spirit bind, banish-again": `${sr5Mage("Wynn")}
    /summon spirit force:2 type:fire name:Spark
    :as GM
    /spirit add kind:spirit force:9 type:man name:Hulk master:Dax services:30
    :as Bob
    /banish spirit:Hulk`,
  "freedom, powers, free-spirit test": `${sr5Mage("Xan")}
    :as GM
    /spirit add kind:spirit force:12 type:air name:Zephyr master:Xan services:2
    /spirit add kind:spirit force:12 type:air name:Squall
    /free-spirit test spirit:Squall was-bound:true memorable:true
    /character die as:Xan`,
  "quest, free-spirit name": `${freeSpirit("Glim")}${sr5Mage("Yael")}
    /free-spirit name spirit:Glim route:quest metaplane:obvious`,
  "formula, free-spirit formula": `${freeSpirit("Flint")}${sr5Mage("Zed")}
    /free-spirit name spirit:Flint route:imprint
    :dice 5,5,5,5,5,2,2,2,2,2,2,2,2,2,2 / 5,5,5,5,5,5,1,1,1,1,1,1,1,1
    /free-spirit formula spirit:Flint days:2`,
  "call-answered, free-spirit bind, free-spirit karma": `${sr5Mage("Mara")}${freeSpirit("Ember")}
    /free-spirit copy make spirit:Ember holder:Mara
    :as Bob
    /free-spirit call spirit:Ember`,
  "call-travel": `${sr5Mage("Lior")}${freeSpirit("Char")}
    /free-spirit copy make spirit:Char holder:Lior
    /free-spirit vessel spirit:Char hold:inhabiting name:"a cabbie"
    /free-spirit call spirit:Char as:Lior`,
  "call-away": `${sr5Mage("Edda")}${freeSpirit("Smoke")}
    /free-spirit copy make spirit:Smoke holder:Edda
    /spirit damage spirit:Smoke track:physical boxes:20
    /free-spirit call spirit:Smoke as:Edda
    /clock advance by:30d`,
  "secret-return, free-spirit exile, free-spirit copy move, free-spirit copy destroy": `${sr5Mage("Noor")}${freeSpirit("Wick")}
    /free-spirit copy make spirit:Wick holder:Noor
    /free-spirit copy make spirit:Wick place:safe
    /free-spirit copy move spirit:Wick copy:safe place:vault
    /free-spirit copy destroy spirit:Wick copy:vault
    :as Bob
    /banish spirit:Wick
    /free-spirit exile spirit:Wick
    :as GM
    /clock advance by:400d`,
  "cortex contest, cortex mentor, cortex tradition": `${initiate("Wren", "Masking")}
    /cortex tradition name:Hermetic
    /cortex mentor name:Raven die:d6 sfx:Tricks personality:Greedy
    /cortex roll pool:3d8 against:Cleo complication:Burned`,
  "cortex hitch, cortex opportunity, cortex drain": `${initiate("Vex", "Centering")}
    /cortex asset name:Burned kind:complication die:d8
    /cortex trait name:Magic sfx:"Add a d6"
    :dice 9,8,5,5,1 / 1,1
    /cortex roll pool:"Magic 4d12" slots:Drain difficulty:2d8 best:total`,
  "vision, omen": `${initiate("Sybil", "Divination")}
    /cortex roll pool:"Magic Sorcery" metamagic:Divination difficulty:3 best:total`,
  "cortex trigger": `${initiate("Moss", "Anchoring")}
    /cortex roll pool:"Magic Sorcery" metamagic:Anchoring difficulty:3 best:total trigger:"a knock" label:Ward
    /cortex trigger`,
  "cortex break, cortex atone, cortex work": `${initiate("Tam", "Sensing")}
    :as GM
    /cortex ordeal kind:limit name:Silence as:Tam
    /cortex initiate metamagic:Masking as:Tam
    /cortex ordeal kind:creation name:Thesis originals:2 as:Tam
    /cortex initiate metamagic:Centering as:Tam
    /cortex break as:Tam
    /cortex atone as:Tam
    /cortex work event:destroyed as:Tam`,
  "cortex approval": `${initiate("Ulla", "Sensing")}
    /cortex initiate metamagic:Masking further:true`,
  "boxes, damage, glitch": `${sr5Mage("Odo")}
    /roll pool:2 damage:8P
    :dice 5,5,2,2 / 1,1,5 / 5,5
    /roll pool:4 threshold:5 extended:true
    :as Ann
    /roll pool:2 damage:6M as:Abby`,
  ratings: `
    :as Ann
    /character create name:Blank edition:sr3
    /character damage track:stun boxes:10
    :as GM
    /clock advance by:1h`,
  "character rest, character heal": `${mage("Doze")}
    /character damage track:stun boxes:3
    /character heal track:stun boxes:1
    /character rest`,
  "character reveal, spirit reveal": `
    :as GM
    /character create name:Shade npc:true edition:sr3 conjuring:6 charisma:6 magic:6 ratings:"${MAGE}"
    /spirit add kind:elemental force:3 type:fire name:Lurker master:Shade services:2 lasts:1h
    /spirit add kind:watcher force:2 name:Peeper master:Abby hidden:true
    /character create name:Masque npc:true
    /character reveal name:Masque
    /spirit add kind:nature force:2 type:city name:Glimpse hidden:true
    /spirit reveal spirit:Glimpse`,
  "revise, status": `
    :as Bob
    /character create name:Lucky edition:sr5 ratings:"body 4, willpower 4, edge 6"
    /roll pool:6 threshold:4 as:Lucky
    /roll pool:6 threshold:4 as:Lucky
    :as Ann
    /character create name:Knack edition:cortex ratings:"Magic d8"
    /cortex trait name:Magic sfx:"Add a d6"
    /cortex roll pool:"Magic d8"
    /status
    /help
    :as GM
    /spirit add kind:watcher force:1 name:Tock lasts:1h
    /status
    /campaign pending
    /spirit show spirit:Sage
    /spirit show spirit:Puck`,
  "gm-text": `
    :as Bob
    /character create name:Prey charisma:2 ratings:"willpower 3, body 3"
    :as GM
    /character create name:Zork npc:true conjuring:12 charisma:12 magic:9 ratings:"${MAGE}"
    /summon parasite force:3 target:Prey name:Grue as:Zork
    :as Bob
    :click Next turn`,
  "roll, reveal": `
    :as Ann
    /roll pool:3 tn:4 secret:true as:Abby
    /roll pool:3 tn:4 blind:true as:Abby
    :as GM
    /clock show`,
  "combat start, combat join, combat next, combat show, combat act, combat move, combat defend, combat edge, combat form, combat leave, attack, phase": `
    :as Ann
    /character create name:Blade edition:sr5 ratings:"${FIGHTER}, edge 5, magic 3"
    /character edit rerolls:never
    :as GM
    /character create name:Thug edition:sr5 npc:true count:2 ratings:"${FIGHTER}"
    /combat end
    /combat start who:"Blade, Thug 1"
    /combat join who:"Thug 2"
    /combat edge use:seize as:Blade
    /combat move who:Blade by:30
    :click Delay
    :click Act now
    :click Attack Thug 1
    :as Ann
    :click Full Defense
    /combat defend how:block as:Blade
    /combat form to:perceiving as:Blade
    :as GM
    :click Next
    /combat next
    /combat act as:"Thug 2"
    /attack target:Blade as:"Thug 2"
    /character weapon name:Grenade damage:"2S AP-2" skill:"throwing weapons" blast:1 as:"Thug 2"
    /attack target:"Blade 1m, Thug 1 3m" with:Grenade as:"Thug 2" bonus:3
    /combat leave who:"Thug 2"
    /combat show`,
  "plan, go-on, due, attack": `
    :as GM
    /character create name:Clone npc:true count:2 edition:sr5 ratings:"${FIGHTER}"
    /combat end
    /combat start who:Clones
    /combat next as:Clones when:always
    :click Go on
    /undo
    :click Go on
    /attack as:"Clone 1" target:"Clone 2" when:now
    :click Keep doing this
    :click Cancel the plan`,
  "combat end": `
    :as GM
    /combat start who:Abby
    /combat end`,
  "assense, second-aura": `${mage("Scry", "sr3")}
    :as GM
    /character create name:Puppet npc:true charisma:1 ratings:"willpower 1, body 3"
    /character reveal name:Puppet stats:false
    /character create name:Lurk npc:true conjuring:30 charisma:30 magic:9 ratings:"willpower 9, body 9"
    /summon parasite force:6 target:Puppet as:Lurk extra:days
    :click Fight it out
    :as Ann
    /combat form to:perceiving as:Scry
    /assense target:Puppet bonus:20 as:Scry
    :as GM
    /campaign pending`,
  "last-hour": `${mage("Drift", "sr3")}
    /combat form to:astral as:Drift
    :as GM
    /clock advance by:5h`,
  "ward raise, ward pass, ward remove, hidden-ward": `${mage("Weft", "sr3")}
    /ward raise name:Haven force:2 as:Weft
    :as GM
    /ward raise name:Vault force:3 weeks:2
    :as Ann
    /combat form to:perceiving as:Weft
    /assense target:here as:Weft
    /attack target:Vault as:Weft
    /ward pass ward:Vault as:Weft
    /ward remove ward:Haven
    :as GM
    /ward raise name:Crypt force:3 weeks:2 hidden:true`,
  "condition, knockdown": `
    :as Ann
    /character create name:Slugger edition:sr3 ratings:"${FIGHTER}"
    /condition who:Slugger name:"partial light"
    :as Bob
    /character create name:Pushover edition:sr3 ratings:"body 1"
    /condition who:Pushover name:Winded effect:"dice -1"
    :as GM
    /attack as:Slugger target:Pushover pool:1 damage:9L tn:2 tn-mod:-2`,
  surprised: `
    :as Ann
    /character create name:Dozer edition:sr5 ratings:"reaction 1, intuition 1, edge 3"
    :as GM
    /character create name:Lurker edition:sr5 npc:true ratings:"${FIGHTER}"
    :in alley
    /combat start who:Dozer surprise:Lurker`,
  "first-aid, dying": `
    :as Ann
    /character create name:Medic edition:sr3 ratings:"biotech 6, body 9"
    /character damage track:physical boxes:1 as:Medic
    /first-aid patient:Medic as:Medic
    /character damage track:physical boxes:10 as:Medic
    :as GM
    /clock advance by:1m`,
  assist: `
    :as Ann
    /character create name:Scout edition:sr5 ratings:"perception 4, intuition 4"
    :as Bob
    /character create name:Spotter edition:sr5 ratings:"perception 4, intuition 4"
    /roll pool:perception+intuition as:Spotter
    :as Ann
    :click Assist`,
  "campaign import": `
    :as GM
    /campaign export`,
  "spirit list, all-orphans": `
    :as GM
    /character create name:Hoarder edition:sr3 charisma:30
    ${times(28, (at) => `/spirit add kind:elemental force:1 type:air name:Mote${at}x master:Hoarder services:1`)}
    /spirit list
    /character die as:Hoarder`,
};
