const length = (text) => [...(text ?? "")].length;

/** The start of a payload's list of problems: whatever in its text no reader should ever see. */
function inspect(payload) {
  const problems = [];
  const text = JSON.stringify(payload);
  if (/[\uFDD0-\uFDEF]/.test(text)) problems.push("an internal mark is showing");
  // Only half of a surrogate pair is written as an escape.
  if (/(?<!\\)\\ud[89a-f]/.test(text)) problems.push("a character is cut in half");
  const slip = text.search(/undefined|NaN|Infinity|\[object|native code/);
  if (slip >= 0) problems.push(`misprinted: ${text.slice(Math.max(0, slip - 60), slip + 30)}`);
  const within = (what, size, least, most) => {
    if (size < least || size > most) problems.push(`${what} is ${size}, outside ${least}-${most}`);
  };
  return { problems, within };
}

/** What a client makes a node of, with the text inside it that is parsed further. */
const NODE =
  /\\.|`[^`]*`|\*\*((?:\\.|[^\\])+?)\*\*|__((?:\\.|[^\\])+?)__|<[^>]+>|^(?:-#|>) |\p{Extended_Pictographic}/gmsu;

export function markdownNodes(text = "") {
  return [...text.matchAll(NODE)]
    .filter(([whole]) => whole[0] !== "\\")
    .reduce((sum, [, bold, underlined]) => sum + 1 + markdownNodes(bold ?? underlined), 0);
}

/** The ways in which a message breaks Discord's documented limits, or shows our own marks. */
export function messageProblems(message) {
  const { problems, within } = inspect(message);
  within("content", length(message.content), 0, 2000);
  const embeds = message.embeds ?? [];
  within("embeds", embeds.length, 1, 10);
  for (const { title, description } of embeds) {
    within("title", length(title), 1, 256);
    within("description", length(description), 0, 4096);
    within("markdown nodes", markdownNodes(description), 0, 199);
  }
  within(
    "embed text",
    length(embeds.map(({ title, description = "" }) => title + description).join("")),
    1,
    6000,
  );
  within("attachments", message.attachments?.length ?? 0, 0, 10);

  const rows = message.components ?? [];
  const parts = rows.flatMap((row) => row.components);
  within("rows", rows.length, 0, 5);
  for (const row of rows) within("row width", row.components.length, 1, 5);
  for (const { custom_id, label, options, placeholder } of parts) {
    within("placeholder", length(placeholder), 0, 150);
    if (options && new Set(options.map(({ value }) => value)).size < options.length)
      problems.push("a menu's value is repeated");
    within("custom_id", length(custom_id), 1, 100);
    if (options) within("menu entries", options.length, 1, 25);
    else within("button label", length(label), 1, 80);
    for (const entry of options ?? []) {
      within("entry label", length(entry.label), 1, 100);
      within("entry value", length(entry.value), 1, 100);
      within("entry description", length(entry.description), 0, 100);
    }
  }
  if (new Set(parts.map((part) => part.custom_id)).size < parts.length)
    problems.push("a custom_id is repeated");
  if (message.allowed_mentions?.parse?.length !== 0) problems.push("mentions are parsed");
  return problems;
}

/** The same for a form. */
export function modalProblems(modal) {
  const { problems, within } = inspect(modal);
  const boxes = modal.components.map(({ component, ...label }) => ({ ...label, ...component }));
  within("custom_id", length(modal.custom_id), 1, 100);
  within("form title", length(modal.title), 1, 45);
  within("boxes", boxes.length, 1, 5);
  for (const { custom_id, label, description, value, max_length, type, options } of boxes) {
    within("box id", length(custom_id), 1, 100);
    within("box label", length(label), 1, 45);
    within("box hint", length(description), 0, 100);
    if (options) within("choices", options.length, ...(type === 21 ? [2, 10] : [1, 25]));
    else within("box size", max_length, Math.max(1, length(value)), 4000);
    for (const choice of options ?? []) within("choice", length(choice.value), 1, 100);
    if (options && new Set(options.map((choice) => choice.value)).size < options.length)
      problems.push("a choice is repeated");
  }
  if (new Set(boxes.map((box) => box.custom_id)).size < boxes.length)
    problems.push("a box's id is repeated");
  return problems;
}

/** The same for the choices of an autocomplete. */
export function suggestionProblems(choices) {
  const { problems, within } = inspect(choices);
  within("choices", choices.length, 0, 25);
  for (const choice of choices) within(`“${choice}”`, length(choice), 1, 100);
  return problems;
}

/** The same for a command as it is registered. */
export function commandProblems(command) {
  const problems = [];
  const size = (node, path) => {
    const { options = [], choices = [] } = node;
    if (!/^[a-z][a-z\d-]{0,31}$/.test(node.name)) problems.push(`${path}: bad name`);
    for (const text of [node.description, ...choices.map(({ name }) => name)])
      if (text.length < 1 || text.length > 100) problems.push(`${path}: empty or long “${text}”`);
    if (node.autocomplete && choices.length > 0) problems.push(`${path}: choices and autocomplete`);
    if (node.type === 2 && options.some(({ type }) => type !== 1))
      problems.push(`${path}: a group holds more than subcommands`);
    if (options.length > 25 || choices.length > 25) problems.push(`${path}: more than 25 entries`);
    if (new Set(options.map(({ name }) => name)).size < options.length)
      problems.push(`${path}: a name is repeated`);
    if (options.some((option, at) => at > 0 && option.required && !options[at - 1].required)) {
      problems.push(`${path}: required after optional`);
    }
    const own = [
      node.name,
      node.description,
      ...choices.flatMap(({ name, value }) => [name, value]),
    ].join("");
    return options.reduce(
      (sum, option) => sum + size(option, `${path} ${option.name}`),
      own.length,
    );
  };
  const characters = size(command, command.name);
  if (characters > 8000) problems.push(`${command.name}: ${characters} characters`);
  return problems;
}
