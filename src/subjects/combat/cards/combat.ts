import type { Card, Line } from "../../../cards/card";
import { bold, code, facts, section, underlined } from "../../../cards/markup";
import { woundWord } from "../../../cards/roster/seen";
import { hurtTexts } from "../../../cards/roster/wounds";
import type { PlainRoll } from "../../../dice/roll";
import type { Wounds } from "../../../rules/harm/wounds";
import type { Effect } from "../../../rules/magic/effects";
import type { Plane } from "../../../rules/magic/planes";
import { isCharacter } from "../../../rules/play";
import type { Combat, Fighter, Marker } from "../../../rules/records/combat";
import type { Hideable } from "../../../rules/secrets";
import { about, gmOnly, isUnseen, nameOf } from "../../../rules/secrets";
import { clip, count, listOf } from "../../../text/words";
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
  hasPlan: boolean;
  isPlanSecret: boolean;
  /** Its dice are as secret as this. */
  roller: Hideable;
  /** What other subjects say of them, such as "prone". */
  words: (string | false)[];
  pool: [left: number, size: number] | null;
  effects: Effect[];
}

const NAME_LENGTH = 40;
const EFFECTS_NAMED = 2;
const FOLLOWERS_NAMED = 3;

export function progressText({ turn, pass }: Combat): string {
  return `Turn ${turn}, pass ${pass}`;
}

export function upText(who: Combatant | Marker | undefined): string {
  return who ? `${nameOf(who)} is up` : "Nobody is up";
}

function healthText({ body, sizes, standing }: FighterState): string | false {
  if (isCharacter(body) && body.diedAt !== null) return "dead";
  if (!standing) return "down";
  const hurt = hurtTexts(body, sizes);
  if (hurt.length === 0 || isUnseen(body)) return false;
  return body.hidden ? woundWord(body, sizes) : hurt.join(", ");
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
    (state.hasPlan ? about({ hidden: state.isPlanSecret }, " · has a plan") : "") +
    (dice && about(state.roller, ` · ${dice}`));
  const known = (text: string) => (isUnseen(who) ? gmOnly(text) : text);
  return { rolls, text: known(line), brief: known(brief) };
}

/** What both cards of the order show. Each marker has its score of now. */
interface Scene {
  combat: Combat;
  markers: Marker[];
  news?: string;
}

function markerLine(marker: Marker): string {
  const { name, score, phase, hidden } = marker;
  const mark = { waiting: "▫", up: "▶", done: "✓" }[phase];
  const shown = clip(name, NAME_LENGTH);
  return about(
    marker,
    facts(
      `${mark} ${score > 0 ? score : "–"} ${phase === "up" ? bold(shown) : shown}`,
      hidden && "unseen",
    ),
  );
}

/** Puts each marker before the first fighter who is slower, or down. */
function withMarkers<Place extends InitiativePlace>(
  places: Place[],
  markers: Marker[],
): (Place | Marker)[] {
  const all: (Place | Marker)[] = [...places];
  for (const marker of markers) {
    const at = all.findIndex(
      (one) => "fighter" in one && (!one.standing || one.score < marker.score),
    );
    all.splice(at < 0 ? all.length : at, 0, marker);
  }
  return all;
}

function orderCard(
  { combat, markers, news }: Scene,
  places: InitiativePlace[],
  lines: Line[],
): Card {
  const up =
    places.find(({ fighter }) => isUp(fighter))?.who ?? markers.find(({ phase }) => phase === "up");
  return {
    title: upText(up),
    tone: "waiting",
    lines: [news, underlined(progressText(combat)), ...lines],
    notes: [
      !up && `Add fighters with ${code("/combat join")}, or go on with ${code("/combat next")}.`,
    ],
  };
}

export function combatCard(scene: Scene, states: FighterState[], rolls: InitiativeRolls): Card {
  const fighters = states.toSorted((a, b) => Number(b.standing) - Number(a.standing));
  const lines = withMarkers(fighters, scene.markers).map((one) =>
    "fighter" in one ? fighterLine(one, rolls.get(one.fighter.id) ?? []) : markerLine(one),
  );
  return orderCard(scene, states, lines);
}

/** Who is up and who follows. `told` are whoever is up, and those whose wounds changed in the last phase. */
export function phaseCard(scene: Scene, places: InitiativePlace[], told: FighterState[]): Card {
  const waiting = places.filter(
    ({ fighter, standing }) => standing && ["waiting", "held", "bumped"].includes(fighter.phase),
  );
  const followers = withMarkers(
    waiting,
    scene.markers.filter(({ phase }) => phase === "waiting"),
  )
    .filter(({ score }) => score > 0)
    .map((one) => clip("fighter" in one ? one.who.name : one.name, NAME_LENGTH));
  const more = followers.length - FOLLOWERS_NAMED;
  const named = [...followers.slice(0, FOLLOWERS_NAMED), ...(more > 0 ? [`${more} more`] : [])];
  const delayers = places.filter(({ fighter, standing }) => standing && isDelaying(fighter));
  return orderCard(scene, places, [
    ...told.filter(({ fighter }) => isUp(fighter)).map((state) => fighterLine(state, [])),
    ...scene.markers.filter(({ phase }) => phase === "up").map(markerLine),
    named.length > 0 ? `Then ${listOf(named)}.` : "Nobody follows in this pass.",
    section(
      "Delaying",
      delayers.map(({ who }) => nameOf(who)),
    ),
    ...told
      .filter(({ fighter }) => !isUp(fighter))
      .map((state) => `${nameOf(state.who)}: ${healthText(state) || "unhurt"}`),
  ]);
}

export function combatOverCard({ turn }: Combat, fallen: Combatant[]): Card {
  return {
    title: `The combat is over after ${count(turn, "turn")}`,
    tone: "plain",
    lines: [section("Down", fallen.filter((who) => !isUnseen(who)).map(nameOf))],
  };
}
