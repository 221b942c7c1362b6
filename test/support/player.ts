import { seededDice } from "../../src/dice/source";
import { namedOptions } from "../../src/table/command";
import { clickables } from "../../src/terminal/buttons";
import { fieldsOf } from "../../src/terminal/form";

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

/** What to type where an option or a box takes free text, by its name. */
const WORDS = {
  ratings: ["willpower 4, body 3", "karma pool 2, nuyen 90000", "edge 2, reagents 900", "grade 1"],
  pool: ["4", "6", "charisma+1", "d8 2d6", "d10 d8 d6 d4"],
  damage: ["6M", "4S", "8P"],
  target: ["rabbit", "wolf", "Bear", "Abby"],
  targets: ["Bear 3m", "Cinder 5m, Dax 2m"],
  by: ["10m", "1h", "1d", "next", "dawn", "2w"],
  to: ["3 Mar 2051 09:00", "21:30"],
  lasts: ["4h", "2d"],
  "dead-for": ["2h", "3d"],
  sunrise: ["05:30"],
  sunset: ["19:00"],
  totem: ["wolf, forest +2"],
  tradition: ["hermetic"],
  name: ["Rook", "Wisp", "Old Tom", "Vex", "Moth", "Pike"],
  question: ["Who sent the package?"],
  answer: ["Look to the docks."],
};
const RETRIES = 4;
const ANYTHING = ["2", "3", "4", "d6", "Mist"];

/** These would end the game being tested, or need a file. */
const NEVER = /^(privacy delete|campaign (delete|create|link|gm|import)|character import|help)/;

/**
 * Plays at a scenario as several members would: any command in the catalogue, with options drawn
 * from its declaration, and any button in sight. `avoid` rules out commands, options and buttons.
 */
export function randomPlayer(table, seed, { members = ["GM", "Ann", "Bob"], avoid = /^$/ } = {}) {
  const dice = seededDice(`player ${seed}`);
  const below = (size) => dice({ label: "", sides: [size], explodes: false })[0] - 1;
  const oneOf = (items) => items[below(items.length)];
  const commands = [...table.table.commands].filter(
    ([name]) => !NEVER.test(name) && !avoid.test(name),
  );
  const summonings = commands.filter(([name]) => /^(summon|banish|roll|clock advance)/.test(name));

  /** Most draws of options are refused, so a refused command is tried again a few times. */
  let retry = { entry: undefined, left: 0 };

  function valueFor(name, key, { type, choices, range }) {
    if (choices) return oneOf(choices);
    if (type === "boolean") return oneOf(["true", "false"]);
    if (type === "integer") return Math.min(range[1], Math.max(range[0], 1) + below(4));
    if (type !== "string") return oneOf(members);
    const suggested = table.table.suggest(table.session.visit(), name, key, "");
    return oneOf(suggested.length > 0 && below(12) > 0 ? suggested : (WORDS[key] ?? ANYTHING));
  }

  function command() {
    const { isGm } = table.game().member;
    const allowed = oneOf([commands, commands, summonings]).filter(
      ([, one]) => isGm || !one.gmOnly,
    );
    if (retry.left-- <= 0) retry = { entry: oneOf(allowed), left: RETRIES };
    const [name, declared] = retry.entry;
    const options = namedOptions(declared);
    const given = options
      .filter(([key, { required }]) => required || below(key === "as" ? 2 : options.length) === 0)
      .map(([key, option]) => `${key}:"${valueFor(name, key, option)}"`)
      .filter((pair) => !avoid.test(pair));
    return [`/${name}`, ...given].join(" ");
  }

  function click() {
    const waiting = table.table.waiting(table.session.visit());
    const newest = table.session.inSight().slice(0, 2);
    const labels = [...waiting.slice(-4), ...newest.map(({ message }) => message)]
      .flatMap(clickables)
      .map(({ label }) => label)
      .filter((label) => !avoid.test(label));
    return labels.length > 0 ? `:click ${oneOf(labels)}` : command();
  }

  function filled(form) {
    const boxes = fieldsOf(form)
      .filter(({ optional, value }) => !(optional || value) || below(3) === 0)
      .map(({ key }) => `${key.replace(/\s+/g, "-")}:"${oneOf(WORDS[key] ?? ["2", "3", "4"])}"`);
    return `:form ${boxes.join(" ")}`;
  }

  return {
    /** Every line typed so far, to replay a failure with. */
    typed: [],
    /** Makes one move. Gives what it led to, with who made it. */
    async move() {
      const say = (line) => {
        this.typed.push(line);
        return table.say(line);
      };
      // The GM can act for anyone, and so has the best chance with a command that was refused.
      const speaker = oneOf(retry.left > 0 ? ["GM", "GM", ...members] : members);
      await say(`:as ${speaker}`);
      if (below(8) === 0) await say(`:in ${oneOf(["table", "table", "woods", "woods/camp"])}`);
      const said = await say(retry.left <= 0 && below(2) === 0 ? click() : command());
      if (!said.refused) retry.left = 0;
      return { speaker, ...(said.form ? await say(filled(said.form)) : said) };
    },
  };
}
