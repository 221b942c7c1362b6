/** What the tables play while the bots are killed, in the terminal's syntax. Each begins on a new server. */

const mage = (name: string) =>
  `/character create name:${name} edition:sr3 conjuring:6 charisma:6 magic:6 ratings:"body 9, willpower 6, karma 0, karma pool 9"`;
const FIGHTER =
  "body 12, agility 3, reaction 4, strength 1, intuition 4, willpower 9, unarmed combat 3, edge 5";

/** Whatever begins with this must be read by nobody but the GM and whoever typed it. */
export const SECRET = "Hush";

/** These change nothing, so their replies are shown without being stored. */
export const VIEWS = /^\/(status|campaign export|privacy delete)$/;

/**
 * `:abroad` goes on in a second server, which the other shard serves. A `file:` is the last export, and `#` is a
 * number that is never the same twice. The dice are live, so a button may be missing or a line refused.
 */
export const STORIES = {
  rolls: `
    :as Ann
    ${mage("Abby")}
    /roll pool:9 tn:6 label:Roll#
    :click Reroll
    /roll pool:9 tn:4 label:${SECRET}# secret:true
    /roll pool:9 tn:4 label:Roll#
    :as GM
    /award karma:1
    /spirit release spirit:Blink
    /spirit add kind:watcher force:1 name:Blink
    /roll pool:9 tn:4 label:${SECRET}# secret:true
    /award karma:1
    /award karma:1`,
  summonings: `
    :as Ann
    /summon watcher force:2
    :click Create my character
    :form name:Abby conjuring:9 charisma:9 magic:9 tradition:hermetic
    :as Bob
    ${mage("Bear")}
    /summon nature force:2 domain:forest name:Fern
    :click Reroll
    /character edit rerolls:always
    /roll pool:9 tn:6 label:Asked
    :click Reroll
    :click Keep the roll
    /summon watcher force:4
    :click Keep the roll
    :click Keep the roll
    :as GM
    /undo`,
  combat: `
    :as Ann
    /character create name:Blade edition:sr5 ratings:"${FIGHTER}"
    :as GM
    /character create name:${SECRET}man edition:sr5 npc:true ratings:"${FIGHTER}"
    :as Bob
    /character create name:Thug edition:sr5 ratings:"${FIGHTER}"
    :as GM
    /combat start who:"Blade, Thug"
    /combat join who:${SECRET}man hidden:true
    /attack target:Thug as:Blade
    :click Second Chance
    /combat next
    /attack target:Blade as:Thug
    /undo
    /combat next
    /combat end`,
  clocks: `
    :as Ann
    ${mage("Abby")}
    /spirit add kind:watcher force:1 name:Lamp master:Abby lasts:2h
    :in thread
    :as Bob
    ${mage("Bear")}
    /spirit add kind:watcher force:1 name:Alley master:Bear lasts:5h
    :as GM
    /spirit add kind:watcher force:1 name:${SECRET}eye hidden:true lasts:1h
    /clock advance by:3h here:true
    /undo
    /clock advance by:1h here:true
    :in table
    /clock advance by:3h
    :in thread
    /clock join
    :in table
    /clock advance by:1d`,
  moving: `
    :as Ann
    ${mage("Abby")}
    /spirit add kind:elemental type:fire force:2 name:Cinder master:Abby services:2
    /roll pool:9 tn:4 label:Roll#
    :as GM
    /character create name:Guard npc:true count:12
    /campaign export
    :abroad
    /campaign import file:export
    /clock advance by:1d
    /campaign export
    :as Ann
    /roll pool:9 tn:4 label:Roll#`,
  leaving: `
    :as Ann
    ${mage("Abby")}
    /summon watcher force:2
    :as Bob
    /roll pool:9 tn:4 label:Roll#
    :as Ann
    /roll pool:9 tn:4 label:${SECRET}# secret:true
    /privacy delete
    :click Delete my data
    :as Bob
    /roll pool:9 tn:4 label:Roll#`,
  ending: `
    :as Ann
    /roll pool:9 tn:4 label:Roll#
    :as GM
    /clock advance by:1h
    /campaign delete
    :click Delete for good
    /clock advance by:1h`,
};

export const GUARDS = 12;

/**
 * Ann never answers. The Captain is first, and holds the order until every guard has a plan. `:wait` lasts until the
 * second Combat Turn, which takes Ann's default and one attack by each guard, in whatever order they have rolled.
 */
export const BY_POST = `
  :as Ann
  /character create name:Razor edition:sr3 ratings:"body 30, quickness 2, intelligence 2, willpower 2, reaction 4, armor 20/20"
  :as GM
  /character create name:Captain edition:sr3 npc:true ratings:"body 4, reaction 10"
  /character create name:Guard edition:sr3 npc:true count:${GUARDS} ratings:"body 4, reaction 1, pistols 3"
  /character reveal name:Captain
  /character reveal name:Guards
  /campaign pace style:post deadline:10m
  /combat start who:"Captain, Razor, Guards"
  /attack as:Guards target:Razor pool:pistols damage:2L when:phase
  /combat next as:Captain when:always
  :wait`;
