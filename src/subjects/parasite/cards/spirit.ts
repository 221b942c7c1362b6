import type { Line } from "../../../cards/card";
import { bold, facts } from "../../../cards/markup";
import { attributesText, type Profile, type SpiritInfo } from "../../../cards/roster/profile";
import { total } from "../../../dice/parts";
import { isConscious } from "../../../rules/harm/wounds";
import type { Spirit } from "../../../rules/magic/spirit";
import { currentForce, isDeclaredFree } from "../../../rules/magic/spirit";
import { nameOf } from "../../../rules/secrets";
import { currentRating } from "../../../rules/sheet/character";
import { count } from "../../../text/words";
import { parasiteAttributes, ranges } from "../rules/possession";
import type { Stranger } from "../state";
import { parasiteOf } from "../state";

export function tenancyText(spirit: Spirit): string {
  const { grip, fight } = parasiteOf(spirit);
  return fight ? "Fighting" : grip === "dormant" ? "Host to the dormant" : "Controlled by";
}

export function parasiteProfile(info: SpiritInfo): Profile {
  const { spirit, master, host } = info;

  const { stranger, grip, fight, away } = parasiteOf(spirit);
  const body = stranger ? `the ${stranger.name}` : host && nameOf(host);
  const hold = fight ? "trying to possess" : grip === "dormant" ? "dormant in" : "in";
  const force = currentForce(spirit);
  const isUnboosted = grip === "control" && total(parasiteOf(spirit).boosts) === 0;
  return {
    facts: [
      body ? `${hold} ${body}` : "no host",
      master && !isConscious(master) && "uncontrolled until its master wakes",
      away && "out of range",
    ],
    lines: [
      !isDeclaredFree(spirit) && `${attributesText(parasiteAttributes(spirit))}, +5 initiative`,
      stranger && strangerLine(stranger),
      isUnboosted && `${bold("Boosts")} none yet, with ${count(force, "point")} to share out`,
      controlLine(info),
    ],
  };
}

function strangerLine({
  nature,
  charisma,
  charismaLost,
  fakeCharisma,
  willpower,
  armor,
  asleep,
}: Stranger): Line {
  const rating = nature === "object" ? "Body" : fakeCharisma ? "fake Charisma" : "Charisma";
  return `${bold("Host")} ${facts(
    nature,
    `${rating} ${charisma - charismaLost}${charismaLost > 0 ? ` (of ${charisma})` : ""}`,
    willpower !== null && `Willpower ${willpower}`,
    nature === "object" && `Armor ${armor}`,
    asleep && "asleep",
  )}`;
}

function controlLine({ master }: SpiritInfo): Line {
  const [magic, conjuring] = ["magic", "conjuring"].map(
    (rating) => master && currentRating(master, rating),
  );
  if (master?.hidden || magic === undefined || conjuring === undefined) return null;
  return `${bold("Control")} holds while it is in sight, or within ${ranges({ magic, conjuring }).controlMetres} m`;
}
