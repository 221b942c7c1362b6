import type { Line } from "../../../cards/card";
import { bold, facts, section, small } from "../../../cards/markup";
import { attributesText, type Profile, type SpiritInfo } from "../../../cards/roster/profile";
import { freeOf } from "../../../editions/sr5/free-state";
import { hasSr5Numbers } from "../../../editions/sr5/rules/spirit";
import { spellsSlot } from "../../../rules/magic/spells";
import type { Spirit } from "../../../rules/magic/spirit";
import { gmOnly, nameOf } from "../../../rules/secrets";
import type { LedgerEntry } from "../../../store/tables/free-spirits";
import { momentText } from "../../../text/time";
import { count } from "../../../text/words";
import type { Copy, WithHolder } from "../actions/copies";
import { isAnchored, picksLeft, powersOf } from "../rules/powers";

const ENTRIES_SHOWN = 10;

export function powersLine(spirit: Spirit): Line {
  const free = freeOf(spirit);
  const due = picksLeft(free);
  return `${bold("Powers")} ${facts(...powersOf(free), due > 0 && `${due} to pick`)}`;
}

/** Such as "Mara, in her safe". */
export function whereabouts({ holder, place }: Copy): string {
  return `${holder ? nameOf(holder) : "Nobody"}, ${place}`;
}

export function ledgerLine(entry: WithHolder<LedgerEntry>): string {
  return `${momentText(entry.gameAt)} · ${entry.deed}: ${whereabouts(entry)}`;
}

/** What only the GM may know of a free spirit that is away. */
export function absenceText({ disruptedUntil }: Spirit, exiled: boolean, now: number): string {
  if (exiled) return "gone for ever";
  return disruptedUntil !== null && disruptedUntil > now
    ? `due back ${momentText(disruptedUntil)}`
    : "back in secret";
}

function formulaLines(ledger: WithHolder<LedgerEntry>[]): string {
  const times = (deed: LedgerEntry["deed"]) => ledger.filter((entry) => entry.deed === deed).length;
  const lines = [
    `${bold("Formula")} ${count(times("made") - times("destroyed"), "copy", "copies")}`,
    ...(ledger.length > ENTRIES_SHOWN ? ["Earlier entries are in /free-spirit copy list."] : []),
    ...ledger.slice(-ENTRIES_SHOWN).map(ledgerLine),
  ];
  return lines.join("\n");
}

/** `secrets` are for the GM alone. */
export function freeProfile(
  { spirit, now }: SpiritInfo,
  secrets: { ledger: WithHolder<LedgerEntry>[]; exiled: boolean },
): Profile {
  const free = freeOf(spirit);
  const { vessel, grade, karma, skills } = free;
  const { ledger, exiled } = secrets;
  const hasNumbers = hasSr5Numbers(spirit);

  return {
    facts: [
      spirit.state === "bound" && "a free spirit",
      vessel && `${vessel.hold} ${vessel.name}`,
      spirit.disruptedUntil !== null &&
        `disrupted${gmOnly(` (${absenceText(spirit, exiled, now)})`)}`,
    ],
    lines: [
      hasNumbers &&
        facts(
          `Karma ${karma}`,
          grade > 0 && `Grade ${grade}`,
          spirit.kind !== "spirit" && spirit.kind !== "ghost" && attributesText(skills),
        ),
      hasNumbers && powersLine(spirit),
      section(
        "Spells",
        spellsSlot.of(spirit).map(({ name }) => name),
      ),
      // A ghost has the magic that it had in life, Conjuring included, and no other.
      hasNumbers &&
        spirit.kind !== "ghost" &&
        small(
          "It is a full magician with no Conjuring skills. Its metamagics use its Edge as their grade." +
            (isAnchored(free) ? " It cannot project astrally from its vessel." : ""),
        ),
      ledger.length > 0 && gmOnly(formulaLines(ledger)),
    ],
  };
}
