/** How often each command, and each button of each offer, was tried and was accepted. */
export class Tally {
  private readonly counts = new Map();
  /** The shortcuts that some card has had, by their commands. No catalogue lists them. */
  readonly offered = new Set();

  of(name) {
    if (!this.counts.has(name)) this.counts.set(name, { tried: 0, accepted: 0 });
    return this.counts.get(name);
  }

  add(name, { refused }) {
    this.of(name).tried++;
    if (!refused) this.of(name).accepted++;
  }

  /** Low for what has seldom been accepted. Tries count a little, so that nothing hopeless takes over. */
  weight(name) {
    const { tried, accepted } = this.of(name);
    return accepted + tried / 10;
  }

  unpressed() {
    return [...this.offered].filter((name) => this.of(name).tried === 0);
  }

  missing(names) {
    return names.filter((name) => this.of(name).accepted === 0);
  }
}

export function buttonName(kind, key) {
  return `${kind} [${key}]`;
}

export function buttonNames({ offers }) {
  // The table presses the button of an offer that goes on by itself.
  return offers
    .filter(({ goesOnBy }) => !goesOnBy)
    .flatMap(({ kind, buttons }) =>
      Object.keys(buttons)
        .filter((key) => !buttons[key].isTables)
        .map((key) => buttonName(kind.name, key)),
    );
}

/** The table's own buttons. A revision is known by its first word. */
export const TABLE_BUTTONS = [
  "question",
  "gm-text",
  "reveal",
  ...["Reroll", "Second", "Push", "Add"].map((word) => buttonName("revise", word)),
];

/** A command's name as it is, and for a button its offer's. */
export function subjectOf(name) {
  return name.replace(/ \[.*/, "");
}
