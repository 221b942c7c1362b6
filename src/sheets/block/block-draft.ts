import type { ShadowrunFamily } from "../../rules/edition";
import { SheetDraft } from "../draft";
import type { Label, Section } from "./sections";

/** A sheet that is being filled from the sections of a stat block. */
export class BlockDraft extends SheetDraft {
  private readonly names = new Set<string>();

  constructor(
    readonly family: ShadowrunFamily,
    readonly sections: Section[],
  ) {
    super();
  }

  override rate(rating: string, base: string, ...additions: string[]): void {
    this.names.add(rating);
    super.rate(rating, base, ...additions);
  }

  ratedNames(): string[] {
    return [...this.names];
  }

  /** The texts under these labels, in the block's order. */
  under(...labels: Label[]): string[] {
    return this.sections.flatMap(({ label, text }) => (label && labels.includes(label) ? text : []));
  }

  /** Names something on the card that the sheet does not have. */
  unread(item: string): void {
    if (/[\p{L}\d]/u.test(item)) this.list("Not read", item);
  }
}
