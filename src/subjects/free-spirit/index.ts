import { attributesText } from "../../cards/roster/profile";
import { edgeText } from "../../editions/sr5/cards/spirit";
import { freeOf } from "../../editions/sr5/free-state";
import { edgeRating, hasSr5Numbers, sr5Ratings } from "../../editions/sr5/rules/spirit";
import { attributesOf } from "../../editions/sr5/rules/stat-block";
import { sr5Tracks } from "../../editions/sr5/sheet";
import type { KindRules, Subject } from "../../game/rulebook";
import type { Spirit } from "../../rules/magic/spirit";
import { isDeclaredFree, isFree, isFreeSpirit } from "../../rules/magic/spirit";
import { ledgerOf } from "./actions/copies";
import { exileReactions, hiddenLifeTimer, isExiled } from "./actions/exile";
import { freedomReactions } from "./actions/freedom";
import { freePresence, vesselReactions } from "./actions/vessel";
import { freeProfile } from "./cards/spirit";
import { powersOf } from "./rules/powers";

function withEdge(own: KindRules): Partial<KindRules> {
  return { ratings: (spirit) => ({ ...own.ratings(spirit), edge: edgeRating(spirit) }) };
}

function withNewBlock(own: KindRules): Partial<KindRules> {
  return {
    ratings: (spirit) => ({ ...own.ratings(spirit), ...sr5Ratings(spirit) }),
    tracks: (spirit) => sr5Tracks(attributesOf(spirit, spirit.force)),
  };
}

/** Freedom can come to a spirit of any kind, and then answers for it. */
function overlay(spirit: Spirit, own: KindRules): KindRules {
  if (!isFree(spirit)) return own;
  // A Ghost's numbers stay those of its life and its vessel.
  const keepsItsOwn = spirit.kind === "ghost";
  const isFromOtherEdition = own.edition(spirit) !== "sr5";
  const hasNewBlock = isDeclaredFree(spirit) && isFromOtherEdition;
  return {
    ...own,
    limit: "Major",
    presence: (game, one) => freePresence(one, own.presence?.(game, one) ?? { body: "form" }),
    powers: (one) => [
      ...new Set([
        ...(own.powers?.(one) ?? []),
        ...(isFreeSpirit(one) ? powersOf(freeOf(one)) : []),
      ]),
    ],
    ...(isFreeSpirit(spirit) && !keepsItsOwn && { edition: () => "sr5" }),
    ...(hasNewBlock && (keepsItsOwn ? withEdge(own) : withNewBlock(own))),
    profile(info, game) {
      const [first, last] = [
        own.profile(info, game),
        freeProfile(info, { ledger: ledgerOf(game, spirit), exiled: isExiled(game, spirit) }),
      ];
      const edge = hasSr5Numbers(spirit) && isFromOtherEdition && edgeText(spirit);
      const block = hasNewBlock && !keepsItsOwn && attributesText(attributesOf(spirit));
      return {
        facts: [...first.facts, edge, ...last.facts],
        lines: [...first.lines, block, ...last.lines],
      };
    },
  };
}

export const freeSpiritRules: Subject = {
  overlay,
  timers: [hiddenLifeTimer],
  reactions: { ...freedomReactions, ...exileReactions, ...vesselReactions },
};
