import type { Die } from "../../../dice/cortex";
import { LIMITS } from "../../../rules/limits";
import type { Play } from "../../../rules/play";
import { fold } from "../../../text/words";
import type { Attempt, Side } from "./attempt";
import { pointsFor } from "./attempt";
import type { Chooser } from "./choose";
import { succeeds } from "./keep";
import { named } from "./sheet";
import type { ThrownHand } from "./throws";
import { joinedBy, rerollOne, takesUp } from "./throws";

/** The usual mechanics, by the words in which a table would write them. */
const MECHANICS = [
  {
    key: "effect",
    words: /\bstep(s|ping)?[ -]up (\w+ )?effect\b|\b(steps? )?(\w+ )?effect( die)? (steps )?up\b/,
    label: "Step up the effect",
  },
  {
    key: "d6",
    words: /\b(add(s|ing)?|extra|bonus|gain) (\w+ ){0,2}1?d6\b|\+ ?1?d6\b/,
    label: "Add a d6",
  },
  { key: "double", words: /\bdoubl(e|es|ing)\b/, label: "Double a die" },
  { key: "reroll", words: /\bre-?roll/, label: "Reroll a die" },
] as const;

const PRICE =
  /\b(spend|spends|pay|pays|for|costs?) (an?|one|1) ((edge|plot)[ -]point|edge|ep|pp)\b/;

/** The first mechanic that an SFX's text names, if any, and its price in Edge Points. */
export function mechanicIn(sfx: string) {
  const text = fold(sfx);
  const [first] = MECHANICS.filter(({ words }) => words.test(text)).sort(
    (a, b) => text.search(a.words) - text.search(b.words),
  );
  return first && { key: first.key, label: first.label, price: Number(PRICE.test(text)) };
}

/** Lists the SFX of the mentor and of the traits in a pool. */
export function sfxIn({ mentor, sfx = [] }: Attempt): { name: string; sfx: string }[] {
  return [...(mentor?.sfx ? [mentor] : []), ...sfx];
}

/** Offers each SFX that its roller can pay for and that `fits`, and records on the attempt those that are used. */
function usingSfx<Rolled extends Attempt>(
  play: Play,
  { by, points }: Pick<Chooser, "by" | "points">,
  attempt: Rolled,
  fits: (key: (typeof MECHANICS)[number]["key"]) => boolean,
): Rolled {
  const used = { ...attempt, usedSfx: [...(attempt.usedSfx ?? [])] };
  for (const { name, sfx } of sfxIn(attempt)) {
    const mechanic = mechanicIn(sfx);
    if (!mechanic || !fits(mechanic.key) || (mechanic.price > 0 && points <= pointsFor(used)))
      continue;
    const { key, label, price } = mechanic;
    if (takesUp(play, by, `${name}'s SFX`, `${label} (${name}${price ? ", an Edge Point" : ""})`))
      used.usedSfx.push({ name, price, stepsEffect: key === "effect" });
  }
  return used;
}

/** The SFX that change a hand, before its dice are chosen. */
export function withDiceSfx(
  play: Play,
  roller: Omit<Chooser, "hand">,
  first: ThrownHand,
): { attempt: Attempt; thrown: ThrownHand } {
  const hasRoom = first.hand.length + sfxIn(roller.attempt).length <= LIMITS.pool;
  const attempt = usingSfx(play, roller, roller.attempt, (key) =>
    key === "reroll"
      ? first.hand.some(({ face, size }) => face < size)
      : key !== "effect" && hasRoom,
  );
  const used = sfxIn(attempt).filter(({ name }) => named(attempt.usedSfx ?? [], name));
  const thrown = used.reduce((so, { name, sfx }) => {
    const key = mechanicIn(sfx)?.key;
    if (key === "reroll") return rerollOne(play, roller.by, so, name);
    return joinedBy(
      play,
      so,
      `${name}'s SFX`,
      key === "d6" ? [{ name: "", size: 6 }] : doubled(attempt.pool, name, sfx),
    );
  }, first);
  return { attempt, thrown };
}

/** The die of the pool's that the SFX names, or else its own trait's. */
function doubled(pool: Die[], trait: string, sfx: string): Die[] {
  const [, object = ""] =
    /\bdoubl\w+ (?:(?:your|the|my|his|her|their) )?(.*)/.exec(fold(sfx)) ?? [];
  const die = pool.find(({ name }) => name && object.startsWith(fold(name))) ?? named(pool, trait);
  return die ? [die] : [];
}

/** SFX that step the effect up are applied after the choice of dice, and do not change it. */
export function withEffectSfx(
  play: Play,
  roller: Pick<Chooser, "by" | "points">,
  side: Side,
  opposition: number | null,
): Side {
  return succeeds(side.keep, opposition)
    ? usingSfx(play, roller, side, (key) => key === "effect")
    : side;
}
