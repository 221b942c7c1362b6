import { setSpiritWounds } from "../../../game/beings/health";
import type { Game } from "../../../game/game";
import { loseRating } from "../../../game/roster/characters";
import { exactlyNamed, listed, pinned } from "../../../game/roster/lookup";
import { setDetailsOf } from "../../../game/roster/who";
import { UNHURT } from "../../../rules/harm/wounds";
import type { Spirit } from "../../../rules/magic/spirit";
import { refuse } from "../../../rules/refusal";
import { canSee, nameOf } from "../../../rules/secrets";
import type { Character } from "../../../rules/sheet/character";
import { natureOf, speciesName } from "../../../rules/sheet/species";
import { matching } from "../../../text/names";
import { capitalize } from "../../../text/words";
import { strainLines } from "../cards/news";
import { defenderOf } from "../rules/fight";
import { strainObject } from "../rules/possession";
import {
  type Description,
  isStranger,
  rosterTarget,
  strangerTarget,
  type Target,
} from "../rules/target";
import type { Parasite, Stranger } from "../state";
import { isInStranger, parasiteOf, parasiteSlot } from "../state";
import { renewBoost } from "./body";

export type Host = Character | Stranger;

export function changeParasite(game: Game, { id }: Spirit, changes: Partial<Parasite>): Spirit {
  const spirit = game.spirits.get(id);
  const before = parasiteOf(spirit);
  const after = { ...before, ...changes };
  if (isInStranger(after) !== isInStranger(before)) {
    const { stun, physical } = spirit;
    after.ownWounds = isInStranger(after) ? { stun, physical } : undefined;
    setSpiritWounds(game, spirit, before.ownWounds ?? UNHURT);
  }
  const changed = setDetailsOf(game, spirit, parasiteSlot.holding(after));
  if (changes.boosts || changes.grip) renewBoost(game, changed);
  return changed;
}

export function hostOf(game: Game, spirit: Spirit): Host | undefined {
  return parasiteOf(spirit).stranger ?? game.characters.find(spirit.hostId);
}

export function requireHost(game: Game, spirit: Spirit): Host {
  return hostOf(game, spirit) ?? refuse(`${nameOf(spirit)} has no host.`);
}

/** "the rabbit", or a character's name. */
export function hostName(host: Host): string {
  return isStranger(host) ? `the ${host.name}` : nameOf(host);
}

export function hostNameOf(game: Game, spirit: Spirit): string {
  return hostName(requireHost(game, spirit));
}

export function defender(game: Game, spirit: Spirit, host: Host) {
  return defenderOf(
    game.play,
    host,
    spirit.hidden,
    isInStranger(parasiteOf(spirit)) ? spirit : UNHURT,
  );
}

export function parasitesIn(game: Game, host: Character): Spirit[] {
  return game.spirits.where({ hostId: host.id, kind: "parasite" });
}

/** "Sam" may be short for Sam Spade, or be someone with no sheet. */
function partlyNamed(
  game: Game,
  mage: Character | undefined,
  { target, hostIs }: Description,
): Character | undefined {
  if (hostIs || natureOf(speciesName(target))) return undefined;
  const others = listed(game, game.characters).filter(({ id }) => id !== mage?.id);
  const likely = matching(others, target, ({ label }) => label).slice(0, 3);
  if (likely.length === 0) return undefined;
  const id = game.play.ask<number | null>({
    name: "which host",
    prompt: `Who is “${target}”?`,
    buttons: [
      ...likely.map(({ id, label }) => ({ label, answer: id })),
      { label: "Not on the roster", answer: null },
    ],
  });
  return id === null ? undefined : game.involve(game.characters.get(id));
}

export function findTarget(game: Game, mage: Character | undefined, said: Description): Target {
  const host = pinned(
    game,
    `host ${said.target}`,
    () => exactlyNamed(game, game.characters, said.target) ?? partlyNamed(game, mage, said),
  );
  if (!host) {
    const spirit = exactlyNamed(game, game.spirits, said.target);
    if (spirit) refuse(`${nameOf(spirit)} is a spirit, and a Parasite needs a body.`);
    return strangerTarget(game.play, said);
  }
  if (host.id === mage?.id) refuse(`${nameOf(host)} cannot be both the conjurer and the host.`);
  const tenant = parasitesIn(game, host).find((spirit) => canSee(game.member, spirit));
  if (tenant) refuse(`${nameOf(tenant)} is in ${nameOf(host)} already.`);
  return rosterTarget(game.play, mage, host, said);
}

/** Where a Parasite's row records this host. */
export function hostFields(host: Host): { hostId: number | null; stranger: Stranger | null } {
  return isStranger(host) ? { hostId: null, stranger: host } : { hostId: host.id, stranger: null };
}

/** Lowers the host's Charisma for a time, or with a negative number gives points back. */
export function loseCharisma(game: Game, spirit: Spirit, host: Host, points: number): void {
  if (!isStranger(host)) loseRating(game, host, "charisma", points);
  else
    changeParasite(game, spirit, {
      stranger: { ...host, charismaLost: host.charismaLost + points },
    });
}

/** Tells of a Parasite's going from a body that it had got into. An object is strained by it. */
export function reportLeaving(game: Game, spirit: Spirit): void {
  const host = hostOf(game, spirit);
  if (!host || parasiteOf(spirit).grip === "none") return;
  if (isStranger(host) && host.nature === "object") {
    const strain = strainObject(game.play, spirit, host);
    game.report(spirit, strainLines(hostName(host), strain));
  } else game.report(spirit, [`${capitalize(hostName(host))} is rid of the Parasite.`]);
}
