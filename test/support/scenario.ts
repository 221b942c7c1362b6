import pino from "pino";
import { catalogue } from "../../commands";
import { seededDice } from "../../src/dice/source";
import { IN_MEMORY, Store } from "../../src/store/db/store";
import { campaignsOf } from "../../src/store/tables/campaigns";
import { rulebook } from "../../src/subjects";
import { scopeOf, viewOf } from "../../src/table/scope";
import { Table } from "../../src/table/table";
import { clickables } from "../../src/terminal/buttons";
import { ScriptedDice } from "../../src/terminal/scripted-dice";
import { Session } from "../../src/terminal/session";
import { messageProblems, modalProblems } from "./discord-limits";

/** A message's words as a reader sees them: no bold marks, no escapes. */
export function wordsOf(message) {
  const [embed] = message.embeds;
  return [embed.title, embed.description ?? ""].join("\n").replace(/\\(.)|\*\*|__|^-# /gm, "$1");
}

/** What some lines led to. `rolls` and `text` take in every message; the rest describe the reply. */
function outcome(messages, form?) {
  const [reply] = messages;
  const rolls = messages.flatMap((message) => message.rolls);
  return {
    messages,
    form,
    rolls,
    /** The first test with this label. */
    roll: (label) => rolls.find((roll) => roll.label === label),
    text: messages.map(({ message }) => wordsOf(message)).join("\n"),
    publicText: messages
      .filter(({ audience }) => audience === null)
      .map(({ message }) => wordsOf(message))
      .join("\n"),
    buttons: messages.flatMap(({ message }) => clickables(message).map(({ label }) => label)),
    title: reply && wordsOf(reply.message).split("\n")[0],
    private: reply ? reply.audience !== null : undefined,
    refused: reply?.refused,
  };
}

/** Migrating takes longer than most scenarios do, so each starts from a copy of this. */
const BLANK_DATABASE = new Store(IN_MEMORY).db.serialize();

/** The open databases. Those from before the running test belong to its whole file. */
const stores = [];
let sharedStores = 0;
const closeFrom = (first) => {
  for (const store of stores.splice(first)) store.db.close();
};
beforeEach(() => {
  sharedStores = stores.length;
});
afterEach(() => closeFrom(sharedStores));
afterAll(() => closeFrom(0));

/**
 * A table played through the terminal's own syntax. An unexpected error, or a message past one of
 * Discord's limits, fails the test.
 */
export function scenario({
  seed = "test",
  path = undefined,
  commands = catalogue,
  clock = undefined,
  rationed = false,
} = {}) {
  const errors = [];
  const log = pino({ level: "error" }, { write: (line) => errors.push(JSON.parse(line)) });
  const store = new Store(path ?? BLANK_DATABASE);
  stores.push(store);
  const dice = new ScriptedDice(seededDice(seed));
  const table = new Table({
    store,
    catalogue: commands,
    rulebook,
    dice: dice.source,
    log,
    clock,
    rationed,
  });
  const session = new Session(table, dice);

  function press(button) {
    const carries = ({ message }) => clickables(message).some(({ id }) => id === button.id);
    return session.press(button, session.inSight().find(carries) ?? { message: {} });
  }

  /** Beside the terminal's lines, `:press` takes one exact button as JSON, be it stale or another's. */
  async function say(line) {
    const [, button] = /^:press (.*)/.exec(line) ?? [];
    const { messages, form } = await (button ? press(JSON.parse(button)) : session.say(line));
    const [error] = errors.splice(0);
    if (error) throw new Error(`${line}\n${error.err.stack}`);
    const problems = messages.flatMap(({ message }) => messageProblems(message));
    if (form) problems.push(...modalProblems(form));
    if (problems.length > 0) throw new Error(`${line}\n${problems.join("\n")}`);
    return outcome(messages, form);
  }

  /** Plays lines that must all be accepted, and gives the outcome of the last that had one. */
  async function play(...scripts) {
    let last = outcome([]);
    for (const line of scripts.flatMap((script) => script.split("\n"))) {
      const said = await say(line);
      if (said.refused) throw new Error(`Refused: ${line.trim()}\n${said.text}`);
      if (said.messages.length > 0 || said.form) last = said;
    }
    return last;
  }

  /** Plays lines of which the last must be refused, and gives the reason. */
  async function refusal(...scripts) {
    const lines = scripts.flatMap((script) => script.trim().split("\n"));
    await play(...lines.slice(0, -1));
    const said = await say(lines.at(-1));
    if (!said.refused) throw new Error(`Not refused: ${lines.at(-1)}\n${said.text}`);
    return said.text;
  }

  /** The campaign as it stands, to look at. */
  const game = () => viewOf(scopeOf({ store, rulebook }, session.caller(), { create: true }));

  function setHouseRules(changes) {
    const { campaign, guildId } = game();
    campaignsOf(store, guildId).update(campaign.id, {
      houseRules: { ...campaign.houseRules, ...changes },
    });
  }

  return {
    say,
    play,
    refusal,
    game,
    setHouseRules,
    character: (name) => game().characters.where({ name })[0],
    spirit: (name) => game().spirits.where({ name })[0],
    spirits: () => game().spirits.where(),
    store,
    table,
    session,
  };
}

/** Every row of the game itself, to show that something changed nothing. */
export function snapshot(store, tables = ["characters", "seats", "spirits", "timers", "offers"]) {
  return Object.fromEntries(tables.map((name) => [name, store.sql(`SELECT * FROM ${name}`).all()]));
}

/** A `:dice` group of so many dice, of which so many succeed at any TN up to 11. */
export function hits(successes, size) {
  return Array.from({ length: size }, (_, index) => (index < successes ? 11 : 1)).join(",");
}
