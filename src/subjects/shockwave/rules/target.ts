import type { Spirit } from "../../../rules/magic/spirit";
import type { Character } from "../../../rules/sheet/character";
import type { Listing } from "../../../store/tables/wave-targets";
import type { SustainedSpell } from "../../sorcery/state";

/** The purchases that are made for one target. */
export const AIMS = ["defense", "dispel", "banish"] as const;
export type Aim = (typeof AIMS)[number];

export type Place = Pick<Listing, "metres" | "wards" | "astral">;

/** A listing joined to what the roster says of it now. A character's `rating` stays null. */
export interface WaveTarget extends Listing {
  name: string;
  hidden: boolean;
  seen?: boolean;
  /** The body that takes the damage, if it has a sheet. */
  character?: Character;
  /** The mind, if it is a spirit's. */
  spirit?: Spirit;
  /** Who rolls for it, if it is on the roster. */
  roller?: Character | Spirit;
  /** The spirit is in a host or a vessel, which takes the damage for it. */
  isEmbodied?: boolean;
  /** A spirit that is disrupted, or has fled. */
  isAway?: boolean;
  /** A spell that another target sustains, or is under. */
  spell?: SustainedSpell;
  /** The character who owns the focus, and its name on their sheet. */
  focus?: { owner: Character; name: string };
}
