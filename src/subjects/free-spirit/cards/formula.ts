import type { Card } from "../../../cards/card";
import { rollLine } from "../../../cards/dice/roll";
import { facts } from "../../../cards/markup";
import { stretchLines } from "../../../editions/sr5/cards/roll";
import type { Spirit } from "../../../rules/magic/spirit";
import { nameOf } from "../../../rules/secrets";
import { type Character, isShaman } from "../../../rules/sheet/character";
import { durationText, momentText } from "../../../text/time";
import { count } from "../../../text/words";
import type { StudyResult } from "../actions/formula";
import type { NameSearchResult } from "../actions/true-name";
import { formulaThreshold } from "../rules/true-name";
import { whereabouts } from "./spirit";

const NEEDS = {
  imprint: "Needs the object, person or place that bears the name",
  design: "Needs the spirit in plain view",
  quest: "The quest is a hard one, and may need a spirit guide",
};

/** Someone now has enough to start on a formula. */
export function insightCard(seeker: Character, spirit: Spirit, isDesign: boolean): Card {
  const [who, whose] = [nameOf(seeker), `${nameOf(spirit)}'s`];
  const hits = formulaThreshold(spirit.force, isDesign);
  const options = { spirit: spirit.name, as: seeker.name };
  return {
    title: isDesign
      ? `${who} sees enough to design ${whose} formula`
      : `${who} learns ${whose} true name`,
    tone: "good",
    lines: [
      `${isDesign ? "The design" : "Translating it into a formula"} takes ${hits} hits of Arcana, at one roll a day.`,
    ],
    shortcuts: [
      { label: "Start on the formula", command: "free-spirit formula", options, once: true },
    ],
  };
}

export function soughtCard({
  seeker,
  spirit,
  route,
  roll,
  succeeds,
  offer,
}: NameSearchResult): Card {
  const [who, dice, notes] = [nameOf(seeker), roll && rollLine(roll), [NEEDS[route]]];
  if (!succeeds)
    return { title: `${who} learns nothing of ${nameOf(spirit)}`, tone: "bad", lines: [dice] };
  if (route === "quest") {
    const lines = [dice, "The GM rules on how the quest ends."];
    return {
      title: `${who} sets out for ${nameOf(spirit)}'s metaplane`,
      tone: "waiting",
      lines,
      notes,
      offers: [offer],
    };
  }
  const card = insightCard(seeker, spirit, route === "design");
  return { ...card, lines: [dice, ...(card.lines ?? [])], notes };
}

export function studiedCard(studied: StudyResult): Card {
  const { scholar, helper, loss, ritual, copy, offer, progress } = studied;
  const shape = isShaman(scholar) ? "A totemic statuette" : "A thaumaturgic formula";
  return {
    ...headline(studied),
    lines: [
      helper && `${nameOf(helper)} gives Aid Study for a service.`,
      loss && rollLine(loss),
      ...stretchLines(studied, "Day"),
      copy && `${shape}: ${whereabouts(copy)}. The spirit knows where every copy is.`,
      offer && progress.glitches > 0 && "The GM may take away 1d6 hits for a glitch.",
    ],
    notes: [
      ritual &&
        facts(
          `${durationText(ritual.to - ritual.from)}, until ${momentText(ritual.to)}`,
          progress.rolls > studied.rolls.length && `${count(progress.rolls, "day")} in all`,
        ),
    ],
    offers: [offer, ritual?.offer],
  };
}

function headline({
  scholar,
  spirit,
  isDesign,
  outcome,
  copy,
  offer,
}: StudyResult): Pick<Card, "title" | "tone"> {
  const [who, formula] = [nameOf(scholar), `${nameOf(spirit)}'s formula`];
  if (copy) return { title: `${who} completes ${formula}`, tone: "good" };
  if (offer)
    return { title: `${who} is ${isDesign ? "designing" : "writing"} ${formula}`, tone: "waiting" };
  if (outcome === "critical glitch")
    return { title: `A critical glitch ruins ${who}'s work on ${formula}`, tone: "grim" };
  return { title: `${who} runs out of dice, and fails at ${formula}`, tone: "bad" };
}
