import { parseId } from "../../../src/cards/message/ids";
import { namedOptions } from "../../../src/table/define/command";
import { clickables } from "../../../src/terminal/buttons";
import { fieldsOf } from "../../../src/terminal/form";
import { parsePairs, splitCommand } from "../../../src/terminal/line";
import { suggestionProblems } from "../discord-limits";
import { SCENES } from "./cast";
import { chanceFrom } from "./chance";
import { filesFrom } from "./files";
import { buttonName, buttonNames, subjectOf, TABLE_BUTTONS, Tally } from "./tally";
import { pair, valuesFrom } from "./values";

export { CAST } from "./cast";

const MEMBERS = ["GM", "Ann", "Bob"];
const PLACES = ["table", "table", "woods", "woods/camp"];
const RETRIES = 2;
const RECENT_BUTTONS = 25;

/** These can end the game being tested, or move play to another. */
const ENDING = /^(privacy delete|campaign (delete|create|link|gm|import))/;

/** These pull the ground from under whatever is waiting. */
const UPSETS =
  /^(character (die|delete|damage|set|give)|spirit (edit|release|damage)|clock [as]|undo|banish|free-spirit declare|campaign (pending|settings))/;

/**
 * Plays at a scenario as several members would: any command in the catalogue, with good and bad
 * options drawn from its declaration, and any button that was ever shown. It leans toward what the
 * `tally` has seldom seen accepted. `avoid` rules out commands, options and buttons.
 * With `isThorough` it also goes after every shortcut and reroll button.
 */
export function randomPlayer(
  table,
  seed,
  { avoid = /^$/, tally = new Tally(), isThorough = false } = {},
) {
  const chance = chanceFrom(seed);
  const { below, oneIn, oneOf, rarest } = chance;
  const values = valuesFrom(chance);
  const files = filesFrom(chance, values);
  const { commands, catalogue } = table.table;
  const names = [...commands.keys()].filter((name) => !avoid.test(name));
  const goals = [...names, ...buttonNames(catalogue), ...(isThorough ? TABLE_BUTTONS : [])];
  const hasLongNames = oneIn(3);
  const kindOfOffer = table.store.db.prepare("SELECT kind FROM offers WHERE id = ?").pluck();
  const commandOfShortcut = table.store.db
    .prepare("SELECT command FROM shortcuts WHERE id = ?")
    .pluck();
  const openKinds = table.store.db.prepare("SELECT DISTINCT kind FROM offers").pluck();
  const unplayed = Object.keys(SCENES);
  const typed = [];
  /** Every button shown so far, with who could see it. */
  const shown = [];
  /** Lines that come next, unless another move cuts in. */
  let scene = { lines: [], speaker: "GM", text: "" };
  /** Most draws of options are refused, so a refused command is tried again a few times. */
  let retry = { name: "", left: 0 };
  /** The buttons of the last reply. */
  let fresh = [];
  /** A form that is open. */
  let open = null;

  function say(line) {
    typed.push(line);
    return table.say(line);
  }

  async function send(line, name) {
    const { speaker } = table.session;
    const said = await say(line);
    if (said.form) open = { speaker, name, form: said.form };
    else tally.add(name, said);
    // An undo brings an offer back, and with it the buttons that were not pressed.
    if (!said.form && !said.refused && hasNewSibling(name) && names.includes("undo") && oneIn(2))
      scene.lines.unshift(":as GM", "/undo", `:as ${scene.speaker}`);
    fresh = said.messages.flatMap(({ message }) => clickables(message));

    for (const one of said.messages) {
      files.notice(one);
      const seenBy = one.audience === null ? MEMBERS : [speaker];
      for (const button of clickables(one.message)) {
        const name = nameOfButton(button);
        shown.push({ button, seenBy, name });
        if (subjectOf(name) === "shortcut") tally.offered.add(name);
      }
    }
    return { speaker, ...said };
  }

  function hasNewSibling(name) {
    const isSibling = (other) => other !== subjectOf(other) && subjectOf(other) === subjectOf(name);
    return tally.missing(goals.filter(isSibling)).length > 0;
  }

  function suggested(name, key, start) {
    const found = table.table.suggest(table.session.caller(), name, key, start);
    const problems = suggestionProblems(found);
    if (problems.length > 0) throw new Error(`Autocomplete of /${name} ${key}: ${problems}`);
    return found;
  }

  function valueFor(name, [key, option], isBad, fixed) {
    if (option.type === "attachment") return files.pathFor(name, oneIn(2));
    if (option.type === "channel") return oneOf(PLACES);
    if (option.type === "user" || option.type === "role") return oneOf(MEMBERS);
    const all = suggested(name, key, "");
    const inScene = all.filter((one) => scene.text.includes(`name:${one.split(" ")[0]}`));
    const usual =
      fixed ?? values.good(key, option, inScene.length === 0 || oneIn(3) ? all : inScene);
    if (!isBad) return usual;
    const value = values.bad(usual, option);
    suggested(name, key, value);
    return value;
  }

  /** `fixed` are options that are given anyway, though one of them may be spoiled. */
  function lineFor(name, fixed = {}) {
    const options = namedOptions(commands.get(name));
    const odds = oneOf([options.length + 1, options.length + 1, 3]);
    const given = options.filter(
      ([key, { required }]) =>
        key in fixed || (required && !oneIn(100)) || oneIn(key === "as" ? 2 : odds),
    );
    const spoiled = oneIn(3) ? below(given.length + 1) : -1;
    const pairs = given.map((option, at) =>
      pair(option[0], valueFor(name, option, at === spoiled, fixed[option[0]])),
    );
    return [`/${name}`, ...pairs.filter((one) => !avoid.test(one))].join(" ");
  }

  function command(name, fixed = {}) {
    return send(lineFor(name, fixed), name);
  }

  async function anyCommand(ends) {
    if (retry.left-- <= 0) {
      const group = oneIn(4) ? UPSETS : /./;
      const among = names.filter((name) =>
        ends ? ENDING.test(name) : group.test(name) && !ENDING.test(name),
      );
      const name = rarest(among, (one) => tally.weight(one), 2);
      retry = { name, left: RETRIES };
    }
    // The GM can act for anyone, and so has the best chance with a command that was refused.
    if (retry.left < RETRIES && oneIn(2)) await say(":as GM");
    const said = await command(retry.name);
    if (!said.refused) retry.left = 0;
    return said;
  }

  function nameOfButton({ id, label }) {
    const press = parseId(id);
    if (press.kind === "revise") return buttonName("revise", label.split(" ")[0]);
    const command =
      press.kind === "stored" ? commandOfShortcut.get(press.shortcutId) : press.command;
    if (command) return buttonName("shortcut", command);
    const kind = press.kind === "offer" && kindOfOffer.get(press.rowId);
    return kind ? buttonName(kind, press.button) : press.kind;
  }

  /** No later list has a card's shortcuts and rerolls, so one that has never been accepted is pressed soon. */
  function untriedButton() {
    return shown.slice(-RECENT_BUTTONS).findLast(({ name }) => {
      const { tried, accepted } = tally.of(name);
      const isWanted = tally.offered.has(name) || TABLE_BUTTONS.includes(name);
      return isWanted && accepted === 0 && oneIn(1 + Math.min(tried, 5));
    });
  }

  function press(button, others = []) {
    const alongside = others.filter(({ id }) => id === button.id && oneIn(others.length));
    const picked = [...new Set([button, ...alongside].flatMap((one) => one.picked))];
    return send(`:press ${JSON.stringify({ ...button, picked })}`, nameOfButton(button));
  }

  /** A live button, a recent one that may have been pressed already, or one from long ago. */
  function buttonsToTry() {
    const seen = shown.filter(({ seenBy }) => seenBy.includes(table.session.speaker));
    if (oneIn(6)) return seen.slice(oneIn(2) ? 0 : -6).map(({ button }) => button);
    return liveButtons(oneIn(2) ? 2 : undefined);
  }

  function liveButtons(newest = Infinity) {
    return table.table.waiting(table.session.caller()).slice(-newest).flatMap(clickables);
  }

  function isNewOfferOpen() {
    const wanted = tally.missing(goals).map(subjectOf);
    return openKinds.all().some((kind) => wanted.includes(kind));
  }

  function anyButton(among = buttonsToTry()) {
    const buttons = among.filter(({ label }) => !avoid.test(label));
    if (buttons.length === 0) return anyCommand(false);
    const wanted = tally.missing(goals);
    const unpressed = buttons.filter((button) => wanted.includes(nameOfButton(button)));
    return press(oneOf(unpressed.length > 0 ? unpressed : buttons), buttons);
  }

  async function fill() {
    const { speaker, name, form } = open;
    open = null;
    const boxes = fieldsOf(form).filter(({ optional, value }) => !(optional || value) || oneIn(3));
    const spoiled = oneIn(3) ? below(boxes.length + 1) : -1;
    const declared = commands.get(/^shortcut \[(.*)\]/.exec(name)?.[1]);
    const options = new Map(declared ? namedOptions(declared) : []);
    const pairs = boxes.map(({ key, choices }, at) => {
      const usual = values.good(key, { range: options.get(key)?.range }, choices);
      return pair(key, at === spoiled ? values.bad(usual, {}) : usual);
    });
    await say(`:as ${speaker}`);
    return send(`:form ${pairs.join(" ")}`, name);
  }

  /** A scene that leads to something never yet accepted comes first, and sooner. */
  function mayBeginScene(mayEnd) {
    const possible = unplayed.filter((one) => mayEnd || !SCENES[one].includes("/campaign create"));
    const wanted = tally.missing(goals).map(subjectOf);
    const urgent = possible.filter((one) => one.split(", ").some((goal) => wanted.includes(goal)));
    if (possible.length === 0 || !oneIn(urgent.length > 0 ? 6 : 20)) return;
    const title = oneOf(urgent.length > 0 ? urgent : possible);
    unplayed.splice(unplayed.indexOf(title), 1);
    const lines = SCENES[title].split("\n").map((line) => line.trim());
    scene = {
      lines: lines.filter((line) => line && !avoid.test(line.slice(1))),
      speaker: "GM",
      text: SCENES[title],
    };
  }

  function variationOf(line) {
    const { name, rest } = splitCommand(line, names);
    const keys = namedOptions(commands.get(name)).map(([key]) => key);
    return command(name, parsePairs(rest, keys, name));
  }

  async function goOnWithScene() {
    await say(`:as ${scene.speaker}`);
    while (/^:(as|dice)/.test(scene.lines[0])) await say(scene.lines.shift());
    scene.speaker = table.session.speaker;
    if (scene.lines.length === 0) return anyButton();
    const [line] = scene.lines;
    const name = names.find((one) => `${line} `.startsWith(`/${one} `));
    if (name && oneIn(8)) return variationOf(line);
    scene.lines.shift();
    const isNaming = hasLongNames && /^\/(character create|spirit add)/.test(line);
    const lengthen = (_, usual) => pair("name", values.longName(usual));
    return send(isNaming ? line.replace(/name:(\w+)/, lengthen) : line, name ?? "a scene's button");
  }

  return {
    /** Every line typed so far, to replay a failure with. */
    typed,
    /** Draws a line for one command, and does not send it. */
    lineFor,
    /** Makes one request. Gives what it led to, with who made it. */
    async move({ mayEnd = false } = {}) {
      if (open && !oneIn(6)) return fill();
      const untried = isThorough && untriedButton();
      if (untried) {
        if (oneIn(2) && untried.seenBy.includes("GM")) await say(":as GM");
        return press(untried.button);
      }
      const isAsked = fresh.some(({ id }) => id.startsWith("question"));
      if (fresh.length > 0 && (isAsked || scene.lines.length === 0) && oneIn(2))
        return anyButton(fresh);
      if (scene.lines.length === 0 && isNewOfferOpen() && oneIn(2)) {
        await say(":as GM");
        return anyButton(liveButtons());
      }
      if (scene.lines.length === 0 && unplayed.length > 0) mayBeginScene(mayEnd);
      if (scene.lines.length > 0 && !oneIn(12)) return goOnWithScene();
      await say(`:as ${oneOf(["GM", ...MEMBERS])}`);
      if (oneIn(8)) await say(`:in ${oneOf(PLACES)}`);
      return retry.left <= 0 && oneIn(2) ? anyButton() : anyCommand(mayEnd && oneIn(3));
    },
  };
}
