import type { PlacedEffect } from "../../rules/magic/effects";
import type { KindFacts } from "../../rules/magic/kind";
import { typeName } from "../../rules/magic/own-types";
import { currentForce, isFree, type Spirit } from "../../rules/magic/spirit";
import { nameOf } from "../../rules/secrets";
import { momentText } from "../../text/time";
import type { Card, Line } from "../card";
import { bold, facts } from "../markup";
import { effectLines } from "./effects";
import { expiryText, type Profile, type SpiritInfo, servicesText } from "./profile";
import { outwardly, secrecyWord, sheetAsSeen, woundWord } from "./seen";
import { trackLines } from "./wounds";

/** All that a spirit's card shows. */
export interface SpiritSheet extends SpiritInfo {
  rules: KindFacts;
  profile: Profile;
  effects: PlacedEffect[];
}

export function forceText(spirit: Spirit): string {
  return `Force ${currentForce(spirit)}${spirit.forceLost > 0 ? ` (of ${spirit.force})` : ""}`;
}

function kindText({ spirit, rules }: SpiritSheet): string {
  return rules.describe?.(spirit) ?? [typeName(spirit), rules.name].filter(Boolean).join(" ");
}

/** Describes a spirit as the players know it when it is seen but its numbers are hidden. */
function outwardText(sheet: SpiritSheet): string {
  const { spirit, rules } = sheet;
  const isAway = spirit.disruptedUntil !== null;
  return facts(
    kindText(sheet),
    isAway ? "disrupted" : woundWord(spirit, rules.tracks(spirit).sizes),
  );
}

/** Under its master's own line, the master and today's date go without saying. */
function summary(sheet: SpiritSheet, isUnderMaster = false): string {
  const { spirit, master, rules, profile, now } = sheet;
  const [bond, toMaster] = rules.bond?.(spirit) ?? ["bound", " to"];
  return facts(
    kindText(sheet),
    forceText(spirit),
    master ? bond + (isUnderMaster ? "" : `${toMaster} ${nameOf(master)}`) : spirit.state,
    servicesText(spirit),
    ...profile.facts,
    spirit.disruptedUntil !== null &&
      !isFree(spirit) &&
      `disrupted until ${momentText(spirit.disruptedUntil)}`,
    expiryText(spirit, isUnderMaster ? now : undefined),
    secrecyWord(spirit),
  );
}

export function spiritLine(info: SpiritSheet, isUnderMaster = false): Line {
  const { spirit } = info;
  return `${bold(nameOf(spirit))} · ${outwardly(spirit, summary(info, isUnderMaster), outwardText(info))}`;
}

export function spiritCard(info: SpiritSheet, title = nameOf(info.spirit)): Card {
  const { spirit } = info;
  const hurt = spirit.stun + spirit.physical > 0;
  const card: Card = {
    title,
    tone: "plain",
    lines: [
      summary(info),
      ...info.profile.lines,
      ...effectLines(spirit, info.effects),
      ...(hurt ? trackLines(spirit, info.rules.tracks(spirit).sizes) : []),
    ],
  };
  return sheetAsSeen(spirit, card, outwardText(info));
}
