import { LIMITS } from "../../rules/limits";
import { canSee, type Viewer } from "../../rules/secrets";
import type { AnyRow } from "../../store/db/rows";
import { journalTable } from "../../store/history/journal";
import { FORMER_MEMBER, Scrub } from "../../store/privacy/scrub";
import {
  campaignHolds,
  MEMBER_TABLES,
  memberColumns,
  removeRowsOf,
  strikeFromGame,
  strikeFromHeld,
  strikeFromQuestions,
} from "../../store/privacy/traces";
import { questionsTable } from "../../store/tables/questions";
import { sitesTable } from "../../store/tables/roster";
import { clip } from "../../text/words";
import { settle } from "../events";
import type { Game } from "../game";
import { deleteCharacter } from "../roster/characters";
import { campaignsIn } from "./places";

/** Each campaign of the guild as this member sees it when they are nobody's GM. */
export function asPlayerEverywhere(game: Game): Game[] {
  const member = { ...game.member, isGm: false };
  return campaignsIn(game).map((campaign) => game.with({ campaign, member }));
}

/**
 * The rows that are the member's, by table. Row ids are left out, since they would count what is
 * hidden, and so are the columns in which a rule may keep a secret from the row's own player.
 */
export function rowsOfMember(game: Game): Record<string, object[]> {
  const viewer: Viewer = game.member;
  const tables = MEMBER_TABLES.filter((table) => table !== questionsTable).map((table) => {
    const rows = memberColumns(table)
      .flatMap(({ key }) => game.rows(table).where({ [key]: viewer.id }))
      .filter(({ hidden }) => canSee(viewer, { hidden: hidden === true }));
    return [table.name, rows.map(withoutSecrets)] as const;
  });
  return Object.fromEntries(tables.filter(([, rows]) => rows.length > 0));
}

function withoutSecrets(row: AnyRow): object {
  const isRowId = (key: string) => /^id$|Id$/.test(key) && typeof row[key] === "number";
  const kept = Object.entries(row).filter(
    ([key]) => !isRowId(key) && key !== "details" && key !== "tag",
  );
  return Object.fromEntries(kept);
}

/** By campaign. */
type Scrubs = Map<number, Scrub>;

/** Takes the member out of every log of the guild. */
export function* scrubLogs(game: Game, scrubs: Scrubs = new Map()): Generator<void, Scrubs> {
  for (const { id } of campaignsIn(game)) {
    const scrub = scrubs.get(id) ?? new Scrub(game.store, id, game.member.id);
    scrubs.set(id, scrub);
    yield* scrub.steps();
  }
  return scrubs;
}

/** A site may be named after them anywhere in its name, as "Where Abby died" is. */
function strikeFromSites(game: Game, strike: (text: string) => string): void {
  const sites = game.rows(sitesTable);
  for (const { id, name } of sites.where())
    if (strike(name) !== name) sites.update(id, { name: clip(strike(name), LIMITS.name) });
}

/**
 * Takes the member out of every campaign of the guild, for good, going on from `scrubs`. `tidy` is given
 * each campaign that knew them, to close what has lapsed.
 */
export function forgetMember(game: Game, scrubs: Scrubs, tidy: (game: Game) => void): void {
  const { store, member } = game;
  const { id: _, ...ownEntry } = game.rows(journalTable).get(game.entryId);
  store.recordingAs(null, () => {
    Array.from(scrubLogs(game, scrubs));
    for (const campaign of campaignsIn(game)) {
      const scrub = scrubs.get(campaign.id);
      // Scrubbing costs a campaign its undo history, so one that never met the member is left alone.
      if (!scrub || !(scrub.met || campaignHolds(store, campaign.id, member.id))) continue;
      let there = campaign.id === game.campaign.id ? game : game.with({ campaign });
      const characters = there.characters.where({ ownerId: member.id });
      if (there !== game && characters.length > 0) {
        // What follows from a deletion may open an offer, which needs an entry of its own campaign.
        const entry = {
          ...ownEntry,
          ...FORMER_MEMBER,
          interactionId: null,
          hidden: true,
          venueId: there.sight.enter().id,
        };
        const { id } = there.rows(journalTable).add({ ...entry, gameAt: campaign.clock });
        there = there.with({ entryId: id });
      }
      for (const { id } of characters) {
        const character = there.characters.find(id);
        if (character) deleteCharacter(there, character);
        settle(there);
      }
      tidy(there);
      const members = campaign.gms.members.filter((id) => id !== member.id);
      there.changeCampaign({ gms: { ...campaign.gms, members } });
      removeRowsOf(store, campaign.id, member.id);
      const strike = scrub.striker();
      strikeFromSites(there, strike);
      strikeFromGame(store, campaign.id, scrub.carefulStriker());
      strikeFromQuestions(store, campaign.id, strike);
      strikeFromHeld(store, campaign.id, member.id, strike);
    }
  });
}
