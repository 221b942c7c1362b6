import type { Edition, ShadowrunFamily } from "../../rules/edition";
import { shadowrunFamilyOf } from "../../rules/edition";
import { SheetDraft } from "../draft";
import type { Label, Section } from "./sections";

/** A sheet that is being filled from the sections of a stat block. */
export class BlockDraft extends SheetDraft {
  readonly family: ShadowrunFamily;
  /** It is rated last, since it would give one track to someone whose block prints two. */
  professionalRating: string | undefined;
  hasTwoTracks = false;
  private readonly names = new Set<string>();

  constructor(
    readonly edition: Edition,
    readonly sections: Section[],
  ) {
    super();
    this.family = shadowrunFamilyOf(edition);
  }

  override rate(rating: string, base: string, ...additions: string[]): void {
    this.names.add(rating);
    super.rate(rating, base, ...additions);
  }

  ratedNames(): string[] {
    return [...this.names];
  }

  give(name: string, level = 1): void {
    this.addPower({ name, level, detail: null }, this.edition);
  }

  /** The texts under these labels, in the block's order. */
  under(...labels: Label[]): string[] {
    return this.sections.flatMap(({ label, text }) =>
      label && labels.includes(label) ? text : [],
    );
  }

  /** Names something on the card that the sheet does not have. */
  unread(item: string): void {
    if (/[\p{L}\d]/u.test(item)) this.list("Not read", item);
  }
}
