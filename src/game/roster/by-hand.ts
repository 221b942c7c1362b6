import { LIMITS } from "../../rules/limits";
import { typeFields } from "../../rules/magic/own-types";
import { isFree, type Spirit, type SpiritKind } from "../../rules/magic/spirit";
import { refuse } from "../../rules/refusal";
import { nameOf } from "../../rules/secrets";
import type { Character } from "../../rules/sheet/character";
import { clip, titleCase } from "../../text/words";
import { requireAlive } from "../beings/health";
import { settle } from "../events";
import type { Game } from "../game";
import { actFor, requireGm } from "../rights";
import { requireFreeName } from "./lookup";
import { retype, typeOfKind } from "./spirit-types";
import { addSpirit, requireRoom, setExpiry, setLoose } from "./spirits";

/** Changes to the roster that are made by hand, not by a rule. */

interface Addition {
  /** `free` is an SR5 spirit that is free already, and with a master, bound by its formula. */
  kind: SpiritKind | "free";
  force: number;
  name?: string;
  type?: string;
  master?: Character;
  services?: number;
  hidden: boolean;
  /** Seconds until it leaves. */
  lasts?: number;
}

export function addByHand(
  game: Game,
  { master, lasts, name, type, services, kind: said, ...fields }: Addition,
): Spirit {
  const kind = said === "free" ? "spirit" : said;
  if (said === "free") requireGm(game, "add a free spirit");
  if (said === "free" && (lasts !== undefined || (services !== undefined && !master)))
    refuse(
      "A free spirit stays for as long as it likes, and owes services only to a master. Leave lasts: and services: out.",
    );
  if (fields.hidden) requireGm(game, "add a hidden spirit");
  if (master) requireAlive(actFor(game, master));
  else requireGm(game, "add a spirit with no master; name a character of yours as master:");
  if (name) requireFreeName(game, name);
  requireRoom(game, master, kind, { hasTerm: lasts !== undefined });
  const spirit = addSpirit(game, master, {
    ...fields,
    kind,
    name:
      name ??
      clip(
        titleCase([type, game.rulebook.kinds[kind].name].filter(Boolean).join(" ")),
        LIMITS.name,
      ),
    ...typeFields(type ? typeOfKind(game, kind, type) : {}),
    services: services ?? null,
    expiresAt: lasts === undefined ? null : game.now + lasts,
  });
  game.happened({ kind: "spirit-added", spirit, isFree: said === "free" });
  // Its own subject gives it its details now, so that the card can show them.
  settle(game);
  return game.involve(game.spirits.get(spirit.id));
}

interface Edits {
  name?: string;
  type?: string;
  force?: number;
  services?: number;
  master?: Character;
  state?: "uncontrolled" | "free";
  /** Seconds from now, or null for no end. */
  lasts?: number | null;
}

export function editSpirit(
  game: Game,
  spirit: Spirit,
  { name, master, state, lasts, ...fields }: Edits,
): void {
  const ruled = [master, state, lasts, ...Object.values(fields)].some(
    (value) => value !== undefined,
  );
  if (!ruled && !name) refuse(`Say what to change about ${nameOf(spirit)}.`);
  if (ruled) requireGm(game, "change more of a spirit than its name");
  if (master && state)
    refuse(`A spirit with a master is bound, so give master: or state:, not both.`);
  if (name) requireFreeName(game, name, spirit);
  if (master && master.id !== spirit.masterId) {
    requireAlive(master);
    requireRoom(game, master, spirit.kind, { hasTerm: spirit.expiresAt !== null });
    game.spirits.update(spirit.id, {
      masterId: master.id,
      summonerId: spirit.summonerId ?? master.id,
      state: "bound",
    });
  }
  if (state === "uncontrolled" && isFree(spirit))
    refuse(`${nameOf(spirit)} is a free spirit, so with no master it is free: use state:free.`);
  if (state) setLoose(game, spirit, state);
  if (lasts !== undefined) setExpiry(game, spirit, lasts === null ? null : game.now + lasts);
  const forceLost = fields.force && Math.min(spirit.forceLost, fields.force - 1);
  const { type, ...numbers } = fields;
  const edited = game.spirits.update(spirit.id, { ...numbers, name, forceLost });
  if (type) retype(game, edited, typeOfKind(game, spirit.kind, type));
}
