import type { Line } from "../../../cards/card";
import { bold, facts } from "../../../cards/markup";
import { attributesText, type Dossier, type Profile } from "../../../cards/profile";
import { currentRating } from "../../../rules/character";
import { nameOf } from "../../../rules/secrets";
import { currentForce } from "../../../rules/spirit";
import { capitalize } from "../../../rules/words";
import { isConscious } from "../../../rules/wounds";
import { activeBoosts, parasiteAttributes, parasiteOf, ranges } from "../rules/possession";
import { BOOSTABLE, type Boosts, type Stranger } from "../state";

export function boostsText(boosts: Boosts): string {
  return facts(
    ...BOOSTABLE.map((name) => boosts[name] > 0 && `${capitalize(name)} +${boosts[name]}`),
  );
}

export function parasiteProfile(dossier: Dossier): Profile | null {
  const { spirit, master, host } = dossier;
  if (spirit.kind !== "parasite") return null;
  const { stranger, grip, fight, away } = parasiteOf(spirit);
  const body = stranger ? `the ${stranger.name}` : host && nameOf(host);
  const hold = fight ? "fighting for" : grip === "dormant" ? "dormant in" : "in";
  const force = currentForce(spirit);
  const boosts = boostsText(activeBoosts(spirit));
  return {
    facts: [
      body ? `${hold} ${body}` : "no host",
      master && !isConscious(master) && "uncontrolled until its master wakes",
      away && "out of range",
    ],
    lines: [
      `${attributesText(parasiteAttributes(spirit))}, +5 initiative`,
      stranger && strangerLine(stranger),
      grip === "control" && `${bold("Boosts")} ${boosts || `none, of ${force} points`}`,
      controlLine(dossier),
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

function controlLine({ master }: Dossier): Line {
  const [magic, conjuring] = ["magic", "conjuring"].map(
    (rating) => master && currentRating(master, rating),
  );
  if (master?.hidden || magic === undefined || conjuring === undefined) return null;
  return `${bold("Control")} in sight, or within ${ranges({ magic, conjuring }).controlMetres} m`;
}
