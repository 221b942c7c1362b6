import type { Card, Line } from "../../../cards/card";
import { bold, code, facts, section, underlined } from "../../../cards/markup";
import { woundWord } from "../../../cards/roster/seen";
import { trackText } from "../../../cards/roster/wounds";
import type { PlainRoll } from "../../../dice/roll";
import type { Wounds } from "../../../rules/harm/wounds";
import { TRACKS } from "../../../rules/harm/wounds";
import type { Effect } from "../../../rules/magic/effects";
import type { Plane } from "../../../rules/magic/planes";
import { isCharacter } from "../../../rules/play";
import type { Combat, Fighter } from "../../../rules/records/combat";
import type { Hideable } from "../../../rules/secrets";
import { about, gmOnly, isUnseen, nameOf } from "../../../rules/secrets";
import { clip, count } from "../../../text/words";
import type { InitiativePlace, InitiativeRolls } from "../actions/initiative";
import type { Combatant } from "../state";
import { isDelaying, isUp } from "../state";

/** One fighter as the card shows them. */
export interface FighterState extends InitiativePlace {
  /** Whose tracks their wounds are on. */
  body: Combatant;
  sizes: Wounds;
  plane: Plane;
  isPerceiving: boolean;
  isPossessed: boolean;
  /** Its dice are as secret as this. */
  roller: Hideable;
  /** What other subjects say of them, such as "prone". */
  words: (string | false)[];
  pool: [left: number, size: number] | null;
  effects: Effect[];
}

const NAME_LENGTH = 40;
const EFFECTS_NAMED = 2;

export function progressText({ turn, pass }: Combat): string {
  return `Turn ${turn}, pass ${pass}`;
}

export function upText(who: Combatant | undefined): string {
  return who ? `${nameOf(who)} is up` : "Nobody is up";
}

function healthText({ body, sizes, standing }: FighterState): string | false {
  if (isCharacter(body) && body.diedAt !== null) return "dead";
  if (!standing) return "down";
  const hurt = TRACKS.filter((track) => body[track] > 0);
  if (hurt.length === 0 || isUnseen(body)) return false;
  return body.hidden
    ? woundWord(body, sizes)
    : hurt.map((track) => trackText(track, body, sizes)).join(", ");
}

/** What is on someone who is only seen is the GM's to tell. */
function effectsText({ who, effects }: FighterState): string | false {
  const names = [...new Set(effects.map(({ name }) => clip(name, NAME_LENGTH / 2)))];
  const more = names.length > EFFECTS_NAMED ? ` +${names.length - EFFECTS_NAMED}` : "";
  return !who.hidden && names.slice(0, EFFECTS_NAMED).join(", ") + more;
}

function rolledText({ label, dice, modifier }: PlainRoll): string {
  const thrown = `rolled ${dice.join(", ")}`;
  if (label === "Tie") return `tie die ${dice.join()}`;
  return modifier ? `${thrown} ${modifier < 0 ? "-" : "+"} ${Math.abs(modifier)}` : thrown;
}

function phaseMark(fighter: Fighter): string {
  if (isUp(fighter)) return "▶";
  return fighter.phase === "done" ? "✓" : "▫";
}

function fighterLine(state: FighterState, rolls: PlainRoll[]): Line {
  const { fighter, who, score, standing, plane, pool } = state;
  const name = nameOf({ ...who, name: clip(who.name, NAME_LENGTH) });
  const mark = phaseMark(fighter);
  const head = `${mark} ${standing && score > 0 ? score : "–"} ${isUp(fighter) ? bold(name) : name}`;
  const brief = facts(
    head,
    healthText(state),
    plane === "astral" && "astral",
    state.isPerceiving && "perceiving",
    state.isPossessed && "possessed",
    ...state.words,
    isDelaying(fighter) && "delaying",
    fighter.edge === "seize" && "seized the initiative",
    isUnseen(who) && "unseen",
  );
  const dice = rolls.map(rolledText).join(", ");
  const line =
    facts(brief, pool && `pool ${pool[0]}/${pool[1]}`, effectsText(state)) +
    (dice && about(state.roller, ` · ${dice}`));
  const known = (text: string) => (isUnseen(who) ? gmOnly(text) : text);
  return { rolls, text: known(line), brief: known(brief) };
}

export function combatCard(
  combat: Combat,
  states: FighterState[],
  rolls: InitiativeRolls,
  news?: string,
): Card {
  const up = states.find(({ fighter }) => isUp(fighter));
  return {
    title: upText(up?.who),
    tone: "waiting",
    lines: [
      news,
      underlined(progressText(combat)),
      ...states
        .toSorted((a, b) => Number(b.standing) - Number(a.standing))
        .map((state) => fighterLine(state, rolls.get(state.fighter.id) ?? [])),
    ],
    notes: [
      !up && `Add fighters with ${code("/combat join")}, or go on with ${code("/combat next")}.`,
    ],
  };
}

export function combatOverCard({ turn }: Combat, fallen: Combatant[]): Card {
  return {
    title: `The combat is over after ${count(turn, "turn")}`,
    tone: "plain",
    lines: [section("Down", fallen.filter((who) => !isUnseen(who)).map(nameOf))],
  };
}
