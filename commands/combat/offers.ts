import type { Card } from "../../src/cards/card";
import type { Menu } from "../../src/cards/message/controls";
import { MENU_ENTRIES } from "../../src/cards/message/controls";
import { actForBeing } from "../../src/game/beings/acting";
import { beingOf } from "../../src/game/beings/being";
import type { Game } from "../../src/game/game";
import { findCharacterOrSpirit, pinned, rosterLabel } from "../../src/game/roster/lookup";
import { isSame } from "../../src/rules/play";
import type { Fighter } from "../../src/rules/records/combat";
import { refuse } from "../../src/rules/refusal";
import { isUnseen } from "../../src/rules/secrets";
import type { Character } from "../../src/rules/sheet/character";
import {
  cutIn,
  endCombat,
  passOn,
  requireCombat,
  requireTracker,
} from "../../src/subjects/combat/actions/combat";
import { fighterRules } from "../../src/subjects/combat/actions/fighter-rules";
import { combatantOf, combatHere, fightersIn } from "../../src/subjects/combat/actions/fighters";
import { trackerCard, upTextAt } from "../../src/subjects/combat/actions/view";
import { combatOverCard } from "../../src/subjects/combat/cards/combat";
import { phaseOffer } from "../../src/subjects/combat/plans/offers";
import { isOnFullDefense } from "../../src/subjects/combat/sr5/defense";
import type { Combatant } from "../../src/subjects/combat/state";
import { isDelaying, isUp } from "../../src/subjects/combat/state";
import { userIn } from "../../src/subjects/power/actions/lasting";
import { powerEntries } from "../../src/subjects/power/cards";
import { findPower, powersOfUser } from "../../src/subjects/power/rules/lookup";
import type { Button, Open } from "../../src/table/define/offer";
import { offer } from "../../src/table/define/offer";
import { keepDoing } from "../plans/when";
import { usePowerCard } from "../spirit/powers";
import { attackWith, inPhase } from "./attack";
import { actForFighter } from "./options";
import { fullDefenseCard } from "./stance";

export function endCard(game: Game): Card {
  const combat = requireCombat(game);
  return combatOverCard(
    combat,
    endCombat(game, combat).filter((who) => !beingOf(game, who).isStanding),
  );
}

/** An offer may be drawn in another channel than its own, as on `/campaign pending`. */
function fightersAt({ game, offer: { channelId } }: Open<unknown>): Fighter[] {
  const combat = combatHere(game, channelId);
  return combat ? fightersIn(game, combat) : [];
}

function lineUp(open: Open<unknown>): Combatant[] {
  return fightersAt(open)
    .map((fighter) => combatantOf(open.game, fighter))
    .filter((who) => !isUnseen(who) && beingOf(open.game, who).isStanding);
}

function fighterUp(open: Open<unknown>): Fighter | undefined {
  return fightersAt(open).find(isUp);
}

function whoUp(open: Open<unknown>): Combatant | undefined {
  const fighter = fighterUp(open);
  return fighter && combatantOf(open.game, fighter);
}

/** One menu's worth, with those of the other side first. */
function targets(open: Open<unknown>): Combatant[] {
  const up = whoUp(open);
  if (!up || !beingOf(open.game, up).isStanding) return [];
  const isPlayers = (who: Combatant) => Boolean(beingOf(open.game, who).commander?.ownerId);
  const others = lineUp(open).filter((who) => !isSame(who, up));
  const side = isPlayers(up);
  const foes = others.filter((who) => isPlayers(who) !== side);
  return [...foes, ...others.filter((who) => !foes.includes(who))].slice(0, MENU_ENTRIES);
}

/** The powers of one that is only seen are the GM's to know, and this menu is everyone's. */
function powersUp(open: Open<unknown>): Menu["entries"] {
  const up = whoUp(open);
  const user = up && userIn(beingOf(open.game, up));
  return user && !user.hidden ? powerEntries(powersOfUser(open.game.play, user)) : [];
}

function delayers(open: Open<unknown>): Combatant[] {
  return fightersAt(open)
    .filter(isDelaying)
    .map((fighter) => combatantOf(open.game, fighter));
}

/** Picks the fighter, out of several, whom the member who pressed the button means. */
function ownAmong(game: Game, candidates: Combatant[], what: string): Combatant {
  const own = candidates.filter(
    (who) =>
      (beingOf(game, who).commander?.ownerId ?? (game.member.isGm && game.member.id)) ===
      game.member.id,
  );
  const [only, ...others] = own.length > 0 || !game.member.isGm ? own : candidates;
  if (!only) refuse(`You have nobody in this combat who can ${what}.`);
  const menu = [only, ...others].map((who) => ({ label: who.name, answer: who }));
  const chosen =
    others.length === 0
      ? only
      : game.play.ask({ name: "who", prompt: `Who is to ${what}?`, buttons: [], menu });
  return actForFighter(game, chosen);
}

/** Anyone may press these; what they may do is checked afterwards. */
function pressersOwn({ game }: Open<unknown>): Character[] {
  return game.characters.where({ ownerId: game.member.id }).slice(0, 1);
}

function passing(label: string, phase: "done" | "delaying"): Button<unknown> {
  return {
    label,
    run: ({ game, offer: { entryId: since } }) =>
      trackerCard(game, passOn(game, requireTracker(game), phase), { since }),
  };
}

const phase = offer(phaseOffer, {
  prompt: ({ game, offer: { channelId } }) => `${upTextAt(game, channelId)} in the combat`,
  // Nobody owes it while a plan is played, or while `Go on` is up.
  quiet: ({ offer: { optional } }) => optional,
  meetsSeen: true,

  buttons: {
    attack: {
      label: "Attack…",
      when: (open) => targets(open).length > 0,
      menu: (open) => ({
        entries: targets(open).map(({ name }) => ({ value: name, label: `Attack ${name}` })),
      }),
      keepsOffer: true,
      run(pressed) {
        const { game, picked } = pressed;
        const by = pinned(game, "attacker", () => whoUp(pressed)) ?? refuse("Nobody is up.");
        const [target = ""] = picked;
        const card = attackWith(
          game,
          actForFighter(game, by),
          findCharacterOrSpirit(game, target),
          {},
        );
        const keeping = keepDoing(game, "attack", by, { target, as: rosterLabel(game, by) });
        return { ...card, shortcuts: [...(card.shortcuts ?? []), ...keeping] };
      },
    },
    power: {
      label: "Use a power…",
      when: (open) => powersUp(open).length > 0,
      menu: (open) => ({ entries: powersUp(open) }),
      keepsOffer: true,
      run(pressed) {
        const { game, picked } = pressed;
        const up = pinned(game, "user", () => whoUp(pressed));
        const spirit = userIn(actForBeing(game, up ?? refuse("Nobody is up.")));
        const input = {
          power: findPower(game.play, spirit, picked[0] ?? ""),
          targets: [],
          bonus: 0,
          tnMod: 0,
        };
        return inPhase(game, spirit, usePowerCard(game, spirit, input));
      },
    },
    next: { ...passing("Next", "done"), style: "primary" },
    delay: { ...passing("Delay", "delaying"), when: (open) => fighterUp(open)?.phase === "up" },
    act: {
      label: "Act now",
      when: (open) => delayers(open).length > 0,
      for: pressersOwn,
      keepsOffer: true,
      run(pressed) {
        const { game } = pressed;
        const who = ownAmong(game, delayers(pressed), "use a delayed phase");
        return trackerCard(game, cutIn(game, requireTracker(game), who));
      },
    },
    full: {
      label: "Full Defense",
      when(open) {
        const up = whoUp(open);
        return up !== undefined && fighterRules(open.game, up).hasInterrupts;
      },
      for: pressersOwn,
      keepsOffer: true,
      run(pressed) {
        const { game } = pressed;
        const able = lineUp(pressed).filter(
          (who) => fighterRules(game, who).hasInterrupts && !isOnFullDefense(game, who),
        );
        return fullDefenseCard(game, ownAmong(game, able, "go on Full Defense"));
      },
    },
    end: {
      label: "End the combat",
      style: "danger",
      gmOnly: true,
      run: ({ game }) => endCard(game),
    },
  },
});

export const combatOffers = [phase];
