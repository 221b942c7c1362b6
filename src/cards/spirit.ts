import { sr5Profile } from "../editions/sr5/cards/spirit";
import { isBound, spiritTracks } from "../editions/sr5/rules/spirit";
import { followsOf } from "../editions/sr5/state";
import type { Character } from "../rules/character";
import { nameOf } from "../rules/secrets";
import { currentForce, isFree, KIND_NAMES, type Spirit } from "../rules/spirit";
import { momentText } from "../rules/time";
import { advisorProfile } from "../subjects/advisor/cards/spirit";
import { freeProfile } from "../subjects/free-spirit/cards/spirit";
import { ghostProfile } from "../subjects/ghost/cards/spirit";
import { parasiteProfile } from "../subjects/parasite/cards/spirit";
import { summonedProfile } from "../subjects/summoning/cards/spirit";
import type { Card, Line } from "./card";
import { bold, facts } from "./markup";
import { type Dossier, expiryText, type Profile, servicesText } from "./profile";
import { trackLines } from "./wounds";

/** What each subject has to say about a spirit. One that does not apply gives null. */
const PROFILES: ((dossier: Dossier) => Profile | null)[] = [
  parasiteProfile,
  summonedProfile,
  ghostProfile,
  advisorProfile,
  sr5Profile,
  freeProfile,
];

function profilesOf(dossier: Dossier): Profile[] {
  return PROFILES.map((profile) => profile(dossier)).filter((profile) => profile !== null);
}

export function forceText(spirit: Spirit): string {
  return `Force ${currentForce(spirit)}${spirit.forceLost > 0 ? ` (of ${spirit.force})` : ""}`;
}

function standing(spirit: Spirit, master: Character | undefined): string {
  if (!master) return spirit.state;
  const isUnbound = spirit.kind === "spirit" && !isBound(spirit);
  return `${isUnbound ? "unbound, serving" : "bound to"} ${nameOf(master)}`;
}

function kindText({ kind, type }: Spirit): string {
  const words =
    kind === "spirit" && followsOf(type)
      ? [KIND_NAMES[kind], "of", type]
      : [type, KIND_NAMES[kind]];
  return words.filter(Boolean).join(" ");
}

function summary(dossier: Dossier): string {
  const { spirit, master } = dossier;
  return facts(
    kindText(spirit),
    forceText(spirit),
    standing(spirit, master),
    servicesText(spirit),
    ...profilesOf(dossier).flatMap((profile) => profile.facts),
    spirit.disruptedUntil !== null &&
      !isFree(spirit) &&
      `disrupted until ${momentText(spirit.disruptedUntil)}`,
    expiryText(spirit),
    spirit.hidden && "hidden",
  );
}

export function spiritLine(dossier: Dossier): Line {
  return `${bold(nameOf(dossier.spirit))} · ${summary(dossier)}`;
}

export function spiritCard(dossier: Dossier, title = nameOf(dossier.spirit)): Card {
  const { spirit } = dossier;
  const hurt = spirit.stun + spirit.physical > 0;
  return {
    title,
    tone: "plain",
    lines: [
      summary(dossier),
      ...profilesOf(dossier).flatMap((profile) => profile.lines),
      ...(hurt ? trackLines(spirit, spiritTracks(spirit)) : []),
    ],
  };
}
