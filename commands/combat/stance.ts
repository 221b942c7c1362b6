import type { Card } from "../../src/cards/card";
import { beingOf } from "../../src/game/beings/being";
import { changeForm, makeDualNatured } from "../../src/game/beings/forms";
import type { Game } from "../../src/game/game";
import { setDetailsOf } from "../../src/game/roster/who";
import type { Plane } from "../../src/rules/magic/planes";
import { isSpirit } from "../../src/rules/play";
import { refuse } from "../../src/rules/refusal";
import { nameOf } from "../../src/rules/secrets";
import { placeIn, requireCombat, yieldToFaster } from "../../src/subjects/combat/actions/combat";
import { fighterRules } from "../../src/subjects/combat/actions/fighter-rules";
import { changeFighter } from "../../src/subjects/combat/actions/fighters";
import { trackerOf } from "../../src/subjects/combat/actions/turns";
import { trackerCard } from "../../src/subjects/combat/actions/view";
import { prepareInterrupt, takeFullDefense } from "../../src/subjects/combat/sr5/defense";
import type { Combatant, DefenseHabit } from "../../src/subjects/combat/state";
import { habitSlot } from "../../src/subjects/combat/state";
import { command } from "../../src/table/define/command";
import { choice } from "../../src/table/define/option";
import { titleCase } from "../../src/text/words";
import { fightingAs } from "./options";

const HABIT_TEXTS: Record<DefenseHabit, string> = {
  ask: "will be asked how to defend",
  dodge: "will put pool dice into dodging and fighting back, and the rest into resisting",
  resist: "will save pool dice for resisting damage",
  none: "will defend with nothing extra",
};

export function fullDefenseCard(game: Game, who: Combatant): Card {
  takeFullDefense(game, who);
  const news = `${nameOf(who)} goes on Full Defense.`;
  return trackerCard(game, trackerOf(game, requireCombat(game)), { news, withUnseen: game.secret });
}

function habitCard(game: Game, who: Combatant, habit: DefenseHabit): Card {
  const { mind } = beingOf(game, who);
  if (habit === "ask" && isSpirit(mind)) refuse("A spirit defends at once, and is never asked.");
  setDetailsOf(game, mind, habitSlot.holding(habit));
  changeFighter(game, who, () => ({ interrupt: null }));
  return { title: `${nameOf(who)} ${HABIT_TEXTS[habit]}`, tone: "plain" };
}

export const defend = command({
  name: "defend",
  description: "Say how you meet attacks: where Combat Pool goes, or an SR5 interrupt",
  meetsSeen: true,
  options: {
    how: choice(
      "SR3: dodge, resist, none or ask. SR5: full defense, dodge, block, parry, none or ask",
      ["full defense", "dodge", "block", "parry", "resist", "none", "ask"],
    ),
    as: fightingAs,
  },
  run({ game }, { how, as: who }) {
    if (how === "ask" || how === "none") return habitCard(game, who, how);
    if (!fighterRules(game, who).hasInterrupts) {
      if (how === "dodge" || how === "resist") return habitCard(game, who, how);
      refuse(`${titleCase(how)} is SR5's. In SR1 and SR3, choose dodge, resist, none or ask.`);
    }
    if (how === "resist")
      refuse("SR5 has no pool to resist with. Choose full defense, dodge, block or parry.");
    placeIn(trackerOf(game, requireCombat(game)), who);
    if (how === "full defense") return fullDefenseCard(game, who);
    prepareInterrupt(game, who, how);
    return {
      title: `${nameOf(who)} will ${how} the next melee attack`,
      tone: "plain",
      notes: ["It costs 5 initiative then."],
    };
  },
});

const FORMS = {
  physical: "physical",
  perceiving: "dual",
  astral: "astral",
  materialized: "dual",
  dual: "dual",
} as const;

/** A spirit is never only physical, and a character has no form to materialize. */
function planeFor(who: Combatant, form: keyof typeof FORMS): Plane {
  if (isSpirit(who)) return form === "astral" ? "astral" : "dual";
  return form === "materialized" ? "physical" : FORMS[form];
}

export const form = command({
  name: "form",
  description: "Go astral, perceive astrally, materialize or return to the body",
  meetsSeen: true,
  options: {
    to: choice(
      "A character: physical, perceiving, astral, or dual by nature. A spirit: astral or materialized",
      Object.keys(FORMS) as (keyof typeof FORMS)[],
    ),
    as: fightingAs,
  },
  run({ game }, { to, as: who }) {
    const plane = planeFor(who, to);
    // A possessed body stays where it is, and it is the spirit that leaves.
    const { presence, mind } = beingOf(game, who);
    const mover = presence?.leaves ? mind : who;
    if (to === "dual") makeDualNatured(game, who);
    else changeForm(game, who, plane);
    const inSight = to === "dual" ? "is on both planes by nature" : "perceives astrally";
    const deeds = {
      physical: "is back in the physical world",
      dual: isSpirit(who) ? "materializes" : inSight,
      astral: "goes astral",
    };
    const title = `${nameOf(mover)} ${deeds[plane]}`;
    const tracker = yieldToFaster(game, who);
    return tracker ? trackerCard(game, tracker, { news: `${title}.` }) : { title, tone: "plain" };
  },
});
