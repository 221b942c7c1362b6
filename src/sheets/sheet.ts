import type { Edition } from "../rules/edition";
import type { Talent } from "../rules/magic/planes";
import type { KnownSpell } from "../rules/magic/spells";
import type { SpiritKind } from "../rules/magic/spirit";
import type { Bonus } from "../rules/sheet/bonuses";
import type { Character, Focus, Tradition } from "../rules/sheet/character";
import type { SheetPower } from "../rules/sheet/powers";
import type { Sr5Tradition } from "../rules/sheet/tradition";
import type { Weapon } from "../rules/sheet/weapons";

/** What another program's file says of a character. Plain JSON, as it crosses threads and is stored for replays. */
export interface FileSheet {
  /** The program that wrote the file. */
  source: string;
  name: string | null;
  edition: Edition;
  tradition: Tradition | null;
  /** An SR5 tradition that is not simply one of those. */
  ownTradition?: Sr5Tradition;
  talent: Talent;
  totem: string | null;
  /** Dice for nature spirits, by domain. */
  totemBonuses?: Character["totemBonuses"];
  /** What else the totem gives, in the file's words. */
  totemAdvantages: string | null;
  ratings: Record<string, number>;
  /** Ratings that the file should give and does not. */
  missing: string[];
  spellings: string[];
  bonuses: Bonus[];
  weapons: Weapon[];
  spells: KnownSpell[];
  powers?: SheetPower[];
  /** Which of the ratings are knowledge or language skills. */
  knowledge?: string[];
  foci: Focus[];
  spirits: FileSpirit[];
  /** Whatever was odd or was passed over, as sentences for the card. */
  remarks: string[];
  /** Set if a stat block's skills could be ranks or dice pools. This sheet has them as ranks. */
  asPools?: FileSheet;
}

export interface FileSpirit {
  /** Tells the same spirit in a later save of the file. */
  key: string;
  kind: SpiritKind;
  name: string | null;
  type: string | null;
  force: number;
  services: number | null;
  bound: boolean;
}
