import type { Spirit } from "../../rules/magic/spirit";
import type { PlacesTaken } from "../../rules/magic/spirit-limits";
import type { Character } from "../../rules/sheet/character";
import { ratingLabel } from "../../rules/sheet/ratings";
import { momentText, shortMomentText } from "../../text/time";
import { capitalize, count } from "../../text/words";
import type { Line } from "../card";
import { facts } from "../markup";

/** A spirit with the characters that it refers to. */
export interface SpiritInfo {
  spirit: Spirit;
  master: Character | undefined;
  host: Character | undefined;
  /** A ghost magician's own. */
  sheet: Character | undefined;

  now: number;
}

/** One subject's part of a spirit's card. */
export interface Profile {
  /** A few words each, which the roster shows too. */
  facts: (string | false | null | undefined)[];
  lines: Line[];
}

/** Such as "Body 5 · Quickness 6". */
export function attributesText(attributes: Record<string, number> | null): string {
  const entries = Object.entries(attributes ?? {});
  return facts(...entries.map(([name, value]) => `${ratingLabel(name)} ${value}`));
}

export function servicesText({ services }: Pick<Spirit, "services">): string | false {
  return services !== null && count(services, "service");
}

/** Given `now`, it leaves out today's date. */
export function expiryText({ expiresAt }: Spirit, now?: number): string | false {
  if (expiresAt === null) return false;
  return `until ${now === undefined ? momentText(expiresAt) : shortMomentText(expiresAt, now)}`;
}

/** Such as "Force 4 · 3 services · until 1 Jan 2050, 18:00". */
export function termsText(spirit: Spirit): string {
  return facts(`Force ${spirit.force}`, servicesText(spirit), expiryText(spirit));
}

/** Such as "Major spirits 2/5". */
export function placesText(places: PlacesTaken | null): string | null {
  return places && `${capitalize(places.sort)} spirits ${places.taken}/${places.charisma ?? "?"}`;
}
