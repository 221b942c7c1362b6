import type { Game } from "../../game/game";
import { Pins } from "../../game/roster/pins";
import type { FormValues, Question } from "../../rules/question";
import type { Tape } from "../../rules/records/open-question";
import { NeedsAnswer, RuleRefusal, TapedReferee } from "./tape";

class FirstDie extends Error {}

function stopHere(): never {
  throw new FirstDie();
}

/** The same question, whose answer is what a tape keeps. */
function passedOn({ prompt, of }: NeedsAnswer): Question<string | FormValues> {
  const { key: name, title, text, buttons, menu, form } = prompt;
  const [first = "", ...others] = buttons;
  const labelled = (label: string) => ({ label, answer: label });
  const asking = { name, of, title, prompt: text };
  return form
    ? { ...asking, button: first, form, read: (filled) => filled, otherwise: others.map(labelled) }
    : {
        ...asking,
        buttons: buttons.map(labelled),
        menu: menu.map((entry) => ({ ...entry, answer: entry.label })),
      };
}

/**
 * Checks an action by playing it as far as its first die, and takes all of that back. What it asks or forbids on
 * the way is put to the member now, and the answers go on the `tape`. Gives the game in which it was played.
 * With `asks` off, it stops at the first of those instead.
 */
export function rehearse(
  game: Game,
  tape: Tape,
  action: (rehearsal: Game) => void,
  { asks = true } = {},
): Game {
  let newAnswer: string | null = null;
  for (;;) {
    const pins = new Pins();
    const referee = new TapedReferee(tape, pins, stopHere, newAnswer, stopHere);
    const rehearsal = game.with({ referee, pins, actorId: null, resumes: false });
    try {
      game.store.savepoint(
        () => action(rehearsal),
        () => false,
      );
    } catch (stop) {
      if (!asks && (stop instanceof RuleRefusal || stop instanceof NeedsAnswer)) return rehearsal;
      if (stop instanceof RuleRefusal) {
        const { rule, message, remedy: label } = stop;
        const take = () => Object.assign(tape.answers, { [rule]: label });
        game.concealIf(rehearsal.secret);
        game.play.forbid(rule, message, label ? { label, take } : undefined);
        if (!Object.hasOwn(tape.answers, rule)) tape.allowed.push(rule);
        continue;
      }
      // A target has their say when the action comes.
      const isOwn = (of: NeedsAnswer["of"]) =>
        typeof of !== "object" || of.ownerId === (game.member.isGm ? null : game.member.id);
      if (stop instanceof NeedsAnswer && isOwn(stop.of)) {
        newAnswer = stop.prompt.key;
        game.concealIf(rehearsal.secret);
        tape.answers[newAnswer] = game.play.ask(passedOn(stop));
        continue;
      }
      if (!(stop instanceof FirstDie || stop instanceof NeedsAnswer)) throw stop;
    }
    for (const write of rehearsal.kept) game.keep(write);
    game.concealIf(rehearsal.secret);
    return rehearsal;
  }
}
