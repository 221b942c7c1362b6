import type { Fall } from "../../../cards/roster/wounds";
import { drainDebt } from "../../../editions/classic/rules/drain";
import { CLASSIC_TRACKS } from "../../../editions/classic/sheet";
import { defeat } from "../../../game/beings/harm";
import { die } from "../../../game/beings/health";
import { isOwedOn } from "../../../game/debts";
import type { Game, Reactions } from "../../../game/game";
import { closeOffers, offersOf } from "../../../game/offers";
import { plays } from "../../../game/rights";
import { removeSpirit, servantsOf, setLoose } from "../../../game/roster/spirits";
import { isConscious } from "../../../rules/harm/wounds";
import type { Spirit } from "../../../rules/magic/spirit";
import type { Offer } from "../../../rules/records/offer";
import { refuse } from "../../../rules/refusal";
import { nameOf } from "../../../rules/secrets";
import type { Character } from "../../../rules/sheet/character";
import { controlLines, fightOverLines, timeUpLines } from "../cards/news";
import { staysAtExpiry } from "../rules/possession";
import { isStranger } from "../rules/target";
import { isInStranger, parasiteOf } from "../state";
import { breakOff, castOut, endFight, type FightData, fighters, fightOffer } from "./fight";
import { parasitesIn, reportLeaving, requireHost } from "./host";
import { loseHostToDeath } from "./orders";
import { evict, offerRematch, rematchOffer, startRecovery } from "./recovery";

function closeFight(game: Game, offer: Offer<FightData>): void {
  // A final Drain that waits on a question stands as it was rolled, and is paid with the answer.
  const drains = !isOwedOn(game, offer.id, drainDebt);
  game.offers.remove({ id: offer.id });
  const fightEnding = endFight(game, offer, { drains });
  if (fightEnding) game.report(fightEnding.conjurer, fightOverLines(fightEnding));
}

/** Ends the fights that have lost their last Parasite to something other than a turn. */
function closeIdleFights(game: Game): void {
  for (const offer of offersOf(game, fightOffer)) {
    if (fighters(game, offer).length === 0) closeFight(game, offer);
  }
}

/** A host with a sheet dies as any character does, and its Parasite then hears of that. */
export function killHost(game: Game, spirit: Spirit): void {
  const host = requireHost(game, spirit);
  if (isStranger(host)) {
    loseHostToDeath(game, spirit);
    closeIdleFights(game);
  } else if (plays(game, host)) die(game, game.involve(host), isConscious(host));
  else refuse(`Only ${nameOf(host)}'s player or the GM can say that they die.`);
}

/** A host with no sheet is knocked out by Stun and killed by a Deadly wound. With no host, the Parasite is destroyed. */
export function parasiteFall(game: Game, spirit: Spirit): Fall {
  if (!isInStranger(parasiteOf(spirit))) return { defeat: defeat(game, spirit) };
  const host = `${nameOf(spirit)}'s host`;
  if (spirit.physical < CLASSIC_TRACKS.sizes.physical) return { deed: `knocks out ${host}` };
  killHost(game, spirit);
  return { deed: `kills ${host}`, card: { title: `${host} dies`, tone: "grim" } };
}

/** A Parasite that loses its master stops fighting on that master's behalf. */
function standDown(game: Game, spirit: Spirit | undefined): void {
  if (!spirit || parasiteOf(spirit).fight !== "summoning") return;
  breakOff(game, spirit);
  closeIdleFights(game);
}

function reportControl(game: Game, conjurer: Character, awake: boolean): void {
  const spirits = servantsOf(game, conjurer).filter(({ kind }) => kind === "parasite");
  if (spirits.length === 0 || conjurer.diedAt !== null) return;
  game.report(conjurer, controlLines(conjurer, spirits, awake));
}

function dropHost(game: Game, { spirit }: { spirit: Spirit }): void {
  if (spirit.kind !== "parasite") return;
  castOut(game, spirit);
  closeIdleFights(game);
}

export const parasiteReactions: Reactions = {
  "knocked-out"(game, { character }) {
    for (const offer of offersOf(game, fightOffer, { characterId: character.id }))
      closeFight(game, offer);
    closeOffers(game, rematchOffer, { characterId: character.id });
    reportControl(game, game.characters.get(character.id), false);
  },
  woke(game, { character }) {
    reportControl(game, character, true);
    for (const spirit of parasitesIn(game, character)) offerRematch(game, spirit);
  },
  "past-saving"(game, { character }) {
    for (const spirit of parasitesIn(game, character)) loseHostToDeath(game, spirit);
    closeIdleFights(game);
  },
  "character-deleted"(game, { hosted }) {
    for (const { id } of hosted.filter(({ kind }) => kind === "parasite")) {
      const spirit = game.spirits.find(id);
      if (spirit) evict(game, breakOff(game, spirit));
    }
    closeIdleFights(game);
  },
  uncontrolled(game, { spirit }) {
    if (spirit.kind === "parasite") standDown(game, game.spirits.find(spirit.id));
  },
  disrupted: dropHost,
  "drawn-out": dropHost,
  "time-up"(game, { spirit }) {
    if (spirit.kind !== "parasite") return;
    const fate = staysAtExpiry(game.play, spirit);
    game.report(spirit, timeUpLines(spirit, fate));
    if (fate.stays) standDown(game, setLoose(game, spirit, "free"));
    else removeSpirit(game, spirit, "expired");
  },
  "spirit-gone"(game, { spirit }) {
    if (spirit.kind !== "parasite") return;
    reportLeaving(game, spirit);
    if (!parasiteOf(spirit).fight) return;
    startRecovery(game, spirit);
    closeIdleFights(game);
  },
};
