import { z } from "zod";
import type { AnyRoll } from "../../../editions/any-test";
import { type Being, beingOf } from "../../../game/beings/being";
import { requireAstralSight } from "../../../game/beings/forms";
import { requireTracks } from "../../../game/beings/health";
import { readyBeing } from "../../../game/beings/readiness";
import { requirePresent } from "../../../game/conjuring/disruption";
import type { Game, Reactions } from "../../../game/game";
import { closeOffers, type OfferKind, openOffer } from "../../../game/offers";
import { columnOf, type Nameable } from "../../../game/roster/pins";
import { readingAt, siteAt } from "../../../game/sites";
import { wardForce, wardsHere } from "../../../game/wards";
import type { Spirit } from "../../../rules/magic/spirit";
import { isCharacter, isSame, isSpirit } from "../../../rules/play";
import type { Ward } from "../../../rules/records/site";
import { ANY_GM, isUnseen } from "../../../rules/secrets";
import type { Character } from "../../../rules/sheet/character";
import { NO_REFERENCE } from "../../../store/tables/pins";
import { assensingsTable } from "../../../store/tables/sites";
import { HOUR } from "../../../text/time";
import { commitToPhase } from "../../combat/actions/fighters";
import type { Assensing, AuraSeen, Sighting, WardSeen } from "../cards/assensing";
import { earnedBy, masked } from "../rules/aura";
import { ASSENSING, type AstralEffort } from "./assensing-rules";
import { auraOf, maskingGrade, tenantsOf } from "./auras";
import { offerToShow } from "./raise";

export type AssensingTarget = Character | Spirit | Ward | "here";

/** An assensing has found a hidden spirit in a body, and the GM may let the players name it. */
export const secondAuraOffer: OfferKind<null> = {
  name: "second-aura",
  data: z.null(),
  optional: true,
};

/** The columns that find a viewer's tries at one thing. */
function triesAt({ mind }: Being, target: Nameable | undefined) {
  return {
    viewerCharacterId: isCharacter(mind) ? mind.id : null,
    viewerSpiritId: isSpirit(mind) ? mind.id : null,
    ...NO_REFERENCE,
    ...(target && { [columnOf(target)]: target.id }),
  };
}

interface Attempt {
  successes: number;
  tries: number;
}

function look(game: Game, viewer: Being, who: Character | Spirit, attempt: Attempt): AuraSeen {
  const truth = auraOf(game, who);
  const grade = isSame(viewer.mind, who) ? 0 : maskingGrade(game, who);
  if (grade === 0) return { who, truth, aura: truth };
  const { pierce, masksWorkings } = ASSENSING[viewer.family];
  const mask = { name: `mask of ${who.tag} ${who.name}`, magic: truth.magic ?? 0, grade };
  const { roll, isPierced } = pierce(game, viewer, mask, attempt);
  const aura = isPierced ? truth : masked(truth, grade, masksWorkings ? grade : 0);
  return { who, truth, aura, mask: { roll, isPierced } };
}

function lookAtBeing(
  game: Game,
  viewer: Being,
  who: Character | Spirit,
  attempt: Attempt,
): Sighting {
  const main = look(game, viewer, who, attempt);
  const inside = isCharacter(who) ? tenantsOf(game, who) : [];
  const tenants = inside.map((spirit) => {
    const isUnknown = isUnseen(spirit) || game.sight.isConfined("spiritId", spirit.id);
    return { ...look(game, viewer, spirit, attempt), isUnknown };
  });
  for (const { who: spirit, mask } of tenants) {
    if (attempt.successes === 0 || mask?.isPierced === false || !isUnseen(spirit)) continue;
    closeOffers(game, secondAuraOffer, { spiritId: spirit.id });
    openOffer(game, secondAuraOffer, {
      waitsOn: "gm",
      character: who as Character,
      spirit: spirit as Spirit,
      hidden: true,
      data: null,
    });
  }
  return { of: "being", main, tenants };
}

function lookAtWard(game: Game, ward: Ward): WardSeen {
  return { ward, force: wardForce(game, ward), isSpell: ward.effectId !== null };
}

function lookAround(game: Game, { successes }: Attempt): Sighting {
  const site = siteAt(game, game.channelId);
  const wards = successes > 0 ? wardsHere(game) : [];
  for (const ward of wards) {
    if (ward.hidden) offerToShow(game, ward);
    else game.involve(ward);
  }
  return {
    of: "place",
    reading: site && readingAt(game, site, ANY_GM),
    wards: wards.filter(({ hidden }) => !hidden).map((ward) => lookAtWard(game, ward)),
  };
}

function sightOf(game: Game, viewer: Being, target: AssensingTarget, attempt: Attempt): Sighting {
  if (target === "here") return lookAround(game, attempt);
  if (target.tag === "site") return { of: "ward", ...lookAtWard(game, target) };
  return lookAtBeing(game, viewer, target, attempt);
}

export function assense(
  game: Game,
  who: Character | Spirit,
  target: AssensingTarget,
  effort: AstralEffort,
): Assensing {
  if (isCharacter(who)) requireTracks(who);
  readyBeing(game, beingOf(game, who));
  if (target !== "here" && isSpirit(target)) requirePresent(game, target);
  requireAstralSight(game, who, "assense");
  const viewer = beingOf(game, who);
  // What it is told is measured against its own ratings.
  game.concealIf(viewer.roller.hidden);
  const rows = game.rows(assensingsTable);
  const match = triesAt(viewer, target === "here" ? siteAt(game, game.channelId) : target);
  const tries = rows.where(match).find(({ endsAt }) => endsAt > game.now)?.tries ?? 0;
  const rules = ASSENSING[viewer.family];
  const { rolls, successes } = rules.test(game, viewer, effort, tries);
  if (rules.wears(successes)) {
    rows.remove(match);
    rows.add({ ...match, tries: tries + 1, endsAt: game.now + HOUR });
  }
  commitToPhase(game, who);
  const { essence, magic, nature } = auraOf(game, viewer.mind);
  return {
    viewer: viewer.self,
    family: viewer.family,
    rolls: rolls.filter((roll): roll is AnyRoll => roll !== null),
    successes,
    earned: earnedBy(viewer.family, successes),
    own: { essence, magic: nature === "mundane" ? 0 : magic },
    sighting: sightOf(game, viewer, target, { successes, tries }),
  };
}

export const assensingReactions: Reactions = {
  redated(game, { shift }) {
    const rows = game.rows(assensingsTable);
    for (const { id, endsAt } of rows.where()) rows.update(id, { endsAt: endsAt + shift });
  },
};
