import { chummer, fileOf, generated, spirit, withSpirits } from "../../sheets/fixtures";

const SHEETS = [chummer(), generated(), withSpirits(spirit("Ash"), spirit("constructor"))];
const JUNK = ["", "{}", "[]", "null", "<a>", "\0\u00ff", '{"__proto__":{"tables":1}}'];

/** Small files to attach: sheets, and the campaign's latest export. */
export function filesFrom({ below, oneOf }, values) {
  let exported = "{}";

  /** One number or word of the file is changed. */
  function edited(text) {
    const parts = [...text.matchAll(/(?<=[>:] ?"?)[\w .-]+(?=["<,}])/g)];
    if (parts.length === 0) return text;
    const { 0: part, index } = oneOf(parts);
    return text.slice(0, index) + values.bad(part, {}) + text.slice(index + part.length);
  }

  return {
    notice({ files }) {
      const text = files.find(({ name }) => name.endsWith(".json"))?.data.toString();
      if (text?.includes('"tables"')) exported = text;
    },
    pathFor(command, isBad) {
      const text = command.startsWith("campaign") ? exported : oneOf(SHEETS);
      if (!isBad) return fileOf(text);
      const cut = text.slice(0, below(text.length));
      return fileOf(oneOf([edited(text), edited(text), cut, oneOf([...JUNK, ...SHEETS])]));
    },
  };
}
