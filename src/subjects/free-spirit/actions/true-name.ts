import { z } from "zod";
import type { Sr5Roll } from "../../../dice/roll";
import { pushes } from "../../../editions/sr5/rules/edge";
import type { Effort } from "../../../editions/sr5/rules/tests";
import { readyToAct } from "../../../game/beings/readiness";
import { requirePresent } from "../../../game/conjuring/disruption";
import type { Game } from "../../../game/game";
import { closeOffers, type OfferKind, openOffer } from "../../../game/offers";
import type { Spirit } from "../../../rules/magic/spirit";
import type { Offer } from "../../../rules/records/offer";
import { clickable, refuse } from "../../../rules/refusal";
import { nameOf } from "../../../rules/secrets";
import type { Character } from "../../../rules/sheet/character";
import { type Insight, insightsTable } from "../../../store/tables/free-spirits";
import { assense, type Clue, type Route, requireInitiate } from "../rules/true-name";

/** The GM rules on how a metaplanar quest went. */
export const questOffer: OfferKind<null> = { name: "quest", data: z.null() };

interface NameSearch extends Effort {
  route?: Route;
  metaplane?: Clue;
}

export interface NameSearchResult {
  seeker: Character;
  spirit: Spirit;
  route: Route;
  /** Null for a quest to a metaplane that needs no finding. */
  roll: Sr5Roll | null;
  succeeds: boolean;
  offer: Offer | null;
}

const GAINS: Record<Route, Insight> = {
  imprint: "true name",
  quest: "metaplane",
  design: "nature",
};

export function knows(game: Game, character: Character, spirit: Spirit, kind: Insight): boolean {
  return (
    game.rows(insightsTable).count({ characterId: character.id, spiritId: spirit.id, kind }) > 0
  );
}

export function learn(game: Game, character: Character, spirit: Spirit, kind: Insight): void {
  if (knows(game, character, spirit, kind)) return;
  game.rows(insightsTable).add({ characterId: character.id, spiritId: spirit.id, kind });
}

export function seekName(
  game: Game,
  character: Character,
  spirit: Spirit,
  search: NameSearch,
): NameSearchResult {
  if (knows(game, character, spirit, "true name"))
    refuse(
      `${nameOf(character)} knows ${nameOf(spirit)}'s true name. Next is ${clickable("/free-spirit formula")}.`,
    );
  if (search.metaplane && search.route && search.route !== "quest")
    refuse("metaplane: is for a quest, so leave it out or use route:quest.");
  const seeker = readyToAct(game, character);
  const route = search.route ?? (search.metaplane ? "quest" : askRoute(game, seeker));
  if (route === "quest") requireInitiate(game.play, seeker);
  const what = route === "quest" ? clueFor(game, seeker, spirit, search) : route;
  if (what === "design" || what === "spirit") requirePresent(game, spirit);

  if (
    what === "obvious" &&
    (search.bonus || pushes(search.edge) || search.edge === "second chance")
  )
    refuse("An obvious metaplane takes no test, so leave bonus: and edge: out.");
  const { roll, succeeds } =
    what === "obvious" ? { roll: null, succeeds: true } : assense(game.play, seeker, what, search);
  if (succeeds) learn(game, seeker, spirit, GAINS[route]);
  const offer = succeeds && route === "quest" ? offerQuest(game, seeker, spirit) : null;
  return { seeker, spirit, route, roll, succeeds, offer };
}

function offerQuest(game: Game, character: Character, spirit: Spirit): Offer {
  closeOffers(game, questOffer, { characterId: character.id, spiritId: spirit.id });
  return openOffer(game, questOffer, { waitsOn: "gm", character, spirit, data: null });
}

function askRoute(game: Game, seeker: Character): Route {
  return game.play.ask<Route>({
    name: "route",
    of: seeker,
    prompt: `How does ${nameOf(seeker)} go about it?`,
    buttons: [
      { label: "Read the imprinted name", answer: "imprint" },
      { label: "Quest to its metaplane", answer: "quest" },
      { label: "Design a formula", answer: "design" },
    ],
  });
}

function clueFor(game: Game, seeker: Character, spirit: Spirit, { metaplane }: NameSearch): Clue {
  if (knows(game, seeker, spirit, "metaplane")) return "obvious";
  return (
    metaplane ??
    game.play.ask<Clue>({
      name: "metaplane",
      of: seeker,
      prompt: `What tells ${nameOf(seeker)} which metaplane ${nameOf(spirit)} comes from?`,
      buttons: [
        { label: "The spirit itself", answer: "spirit" },
        { label: "Its astral signature", answer: "signature" },
        { label: "It is obvious", answer: "obvious" },
      ],
    })
  );
}
