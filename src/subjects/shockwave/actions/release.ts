import { LEVEL_BOXES } from "../../../dice/staging";
import type { EffectKind } from "../../../game/beings/effects";
import { addEffect, endEffect } from "../../../game/beings/effects";
import { harm, reportFall } from "../../../game/beings/harm";
import { setSpiritWounds, suffer } from "../../../game/beings/health";
import { disrupt } from "../../../game/conjuring/disruption";
import type { Game } from "../../../game/game";
import { removeSpirit } from "../../../game/roster/spirits";
import { raiseBackground, readingAt, siteAt, siteCalled } from "../../../game/sites";
import { LIMITS } from "../../../rules/limits";
import type { BackgroundReading } from "../../../rules/records/site";
import { EVERYONE, isUnseen } from "../../../rules/secrets";
import type { Character } from "../../../rules/sheet/character";
import { focusRating } from "../../../rules/sheet/focus";
import { DAY, TURN } from "../../../text/time";
import { clip } from "../../../text/words";
import { falter } from "../../sorcery/actions/force";
import { fadeTimes } from "../rules/background";
import { type Blast, blast, type Strike } from "../rules/blast";
import { requireAffordable, type Wave } from "../rules/plan";
import { settleWave } from "./death";

export interface WaveRelease extends Blast {
  wave: Wave;
  /** Whether the players know of it: the magician is open, or it reached something that is. */
  witnessed: boolean;
  /** Null if the background count did not rise. */
  background: (BackgroundReading & { rise: number }) | null;
}

export function releaseWave(game: Game, wave: Wave): WaveRelease {
  const { mage } = wave;
  requireAffordable(game.play, wave);
  const { roll, strikes } = blast(game.play, wave);
  for (const strike of strikes) apply(game, wave, strike);
  ruinFoci(
    game,
    mage,
    wave.burnt.map(({ name }) => name),
  );
  const witnessed = !isUnseen(mage) || strikes.some(({ target }) => !isUnseen(target));
  const background = markSite(game, wave, witnessed);
  settleWave(game, mage);
  return { wave, roll, strikes, witnessed, background };
}

function apply(
  game: Game,
  { plan }: Wave,
  { target: { character, spirit, focus, spell, rating }, effect, level }: Strike,
): void {
  if (spell && effect.kind === "destroyed") endEffect(game, spell);
  if (spell && effect.kind === "weakened" && game.effects.find(spell.id))
    falter(game, spell, (rating ?? 0) - effect.force);
  if (character && effect.kind === "wounded" && effect.injury)
    suffer(game, character, effect.injury);
  if (focus && effect.kind === "destroyed") ruinFoci(game, focus.owner, [focus.name]);
  if (focus && effect.kind === "weakened") weakenFocus(game, focus, (rating ?? 0) - effect.force);
  if (!spirit || !game.spirits.find(spirit.id)) return;
  if (effect.kind === "spirit hurt" && level) {
    const done = harm(game, spirit, plan.damage, LEVEL_BOXES[level]);
    game.happened({ kind: "hurt-by-magic", victim: done.victim, injury: done.injury });
    reportFall(game, spirit, done);
  }
  if (effect.kind === "disrupted") setSpiritWounds(game, spirit, effect.wounds);
  if (effect.kind === "disrupted") disrupt(game, spirit, game.now + effect.days * DAY);
  if (effect.kind === "banished") removeSpirit(game, spirit, "destroyed");
}

export const weakenedFocusEffect: EffectKind = { name: "weakened-focus" };

function weakenFocus(
  game: Game,
  { owner, name }: { owner: Character; name: string },
  points: number,
): void {
  addEffect(game, weakenedFocusEffect, {
    name: "Shockwave",
    source: owner,
    target: owner,
    changes: [{ of: "rating", rating: focusRating(name), amount: -points }],
    until: game.now + TURN,
  });
}

function ruinFoci(game: Game, { id }: Character, names: string[]): void {
  const foci = game.characters
    .get(id)
    .foci.map((focus) =>
      names.includes(focus.name) ? { ...focus, active: false, ruined: true } : focus,
    );
  const who = game.characters.update(id, { foci });
  game.happened({ kind: "ratings-changed", who, isByEffect: false });
}

function markSite(game: Game, wave: Wave, witnessed: boolean): WaveRelease["background"] {
  const { mage, plan, power, level } = wave;
  const points = level && power > 0 ? fadeTimes(power, level) : [];
  if (points.length === 0 && plan.site === null) return null;
  // A site that is named after a hidden magician is hidden with them.
  const hidden = plan.site === null ? mage.hidden : !witnessed;
  const scene =
    plan.site === null && (siteAt(game, game.channelId) ?? siteAt(game, mage.channelId));
  const site =
    scene || siteCalled(game, plan.site ?? clip(`Where ${mage.name} died`, LIMITS.name), hidden);
  if (points.length === 0) return null;
  raiseBackground(game, site, points, !witnessed);
  const viewer = { ...EVERYONE, isGm: site.hidden || !witnessed };
  return { ...readingAt(game, site, viewer), rise: points.length };
}
