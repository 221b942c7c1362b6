import { isBound } from "../../src/editions/sr5/rules/spirit";
import { beingOf } from "../../src/game/beings/being";
import type { Game } from "../../src/game/game";
import { plays, voiceOf } from "../../src/game/rights";
import { rosterLabel } from "../../src/game/roster/lookup";
import type { Spirit } from "../../src/rules/magic/spirit";
import { isFree, isFreeSpirit } from "../../src/rules/magic/spirit";
import { isPresent } from "../../src/rules/play";
import { canSee } from "../../src/rules/secrets";
import { advisorOf } from "../../src/subjects/advisor/state";
import { BOOSTABLE, parasiteOf } from "../../src/subjects/parasite/state";
import { isSummoned } from "../../src/subjects/summoning/rules/attributes";
import { KINDS } from "../rules/kinds";
import type { NextStep } from "./step";
import { rollAsks, stepsFor } from "./step";

/** What the member can do with a spirit now, or about it. */
export function spiritSteps(game: Game, spirit: Spirit): NextStep[] {
  const isKnown = canSee(game.member, spirit);
  const isOwn =
    isKnown &&
    (plays(game, game.characters.find(spirit.masterId)) || plays(game, voiceOf(game, spirit)));
  // Of one that is only seen, the buttons must tell nothing that its card does not.
  const isHere = isKnown ? isPresent(game.play, spirit) : spirit.disruptedUntil === null;
  const isFoe = !isOwn || (game.member.isGm && spirit.state !== "bound");
  return [
    ...(isKnown ? kindSteps(game, spirit, isOwn) : []),
    ...(isOwn && isHere ? orders(game, spirit) : []),
    ...(isFoe && isHere ? opposition(game, spirit, isKnown && canBeTaken(spirit)) : []),
    isOwn &&
      spirit.state === "bound" && {
        ...stepsFor(game, spirit, "spirit")("Let it go", "spirit release"),
        style: "danger",
      },
    isKnown && {
      label: "Explain",
      command: "rules",
      options: { topic: KINDS[spirit.kind].name, spirit: rosterLabel(game, spirit) },
    },
  ];
}

function orders(game: Game, spirit: Spirit): NextStep[] {
  const [about, as] = [stepsFor(game, spirit, "spirit"), stepsFor(game, spirit, "as")];
  const being = beingOf(game, spirit);
  const mayBind = spirit.kind === "spirit" && spirit.state === "bound" && !isFree(spirit);
  return [
    !!spirit.services &&
      !being.barFrom("order") &&
      about("Give an order", "spirit service", "task", "kind"),
    !being.barFrom("attack") && as("Attack", "attack", "target", "bonus"),
    as("Roll", "roll", ...rollAsks(game.play.rulesOf(spirit).edition(spirit))),
    mayBind && about(isBound(spirit) ? "Bind again" : "Bind", "spirit bind", "bonus"),
  ];
}

function canBeTaken(spirit: Spirit): boolean {
  return (
    isSummoned(spirit) &&
    !isFree(spirit) &&
    (spirit.state === "bound" || spirit.kind === "elemental")
  );
}

function opposition(game: Game, spirit: Spirit, isTakeable: boolean): NextStep[] {
  const about = stepsFor(game, spirit, "spirit");
  return [
    about("Try to banish", "banish", "bonus"),
    !game.member.isGm && stepsFor(game, spirit, "target")("Attack it", "attack", "with", "bonus"),
    isTakeable && about("Take control", "spirit control", "bonus"),
  ];
}

function kindSteps(game: Game, spirit: Spirit, isOwn: boolean): NextStep[] {
  const step = stepsFor(game, spirit, "spirit");
  if (isFreeSpirit(spirit))
    return [
      step("Give Karma", "free-spirit karma", "amount"),
      !isOwn && step("Seek its true name", "free-spirit name", "route"),
    ];
  if (spirit.kind === "advisor") {
    const stage = advisorOf(spirit).errand?.stage;
    return [
      !stage && step("Ask a question", "advisor ask", "question"),
      isOwn && stage === "waiting" && step("Listen", "advisor listen"),
    ];
  }
  if (spirit.kind !== "parasite" || !isOwn) return [];
  const { grip, away, fight } = parasiteOf(spirit);
  if (fight) return [];
  if (away) return [step("Call it back", "parasite recall", "takes")];
  return [
    grip === "control" && step("Boost", "parasite boost", ...BOOSTABLE),
    grip === "control" && step("Lie dormant", "parasite dormant"),
    grip === "dormant" && step("Take the body again", "parasite resume"),
  ];
}
