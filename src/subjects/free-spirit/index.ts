import { attributesText } from "../../cards/profile";
import { edgeText } from "../../editions/sr5/cards/spirit";
import { hasSr5Numbers, sr5Ratings } from "../../editions/sr5/rules/spirit";
import { attributesOf } from "../../editions/sr5/rules/stat-block";
import type { KindRules, Subject } from "../../game/rulebook";
import type { Spirit } from "../../rules/spirit";
import { isDeclaredFree, isFree } from "../../rules/spirit";
import { ledgerOf } from "./actions/copies";
import { exileReactions, isExiled } from "./actions/exile";
import { studyTimer } from "./actions/formula";
import { freedomReactions } from "./actions/freedom";
import { freeProfile } from "./cards/spirit";

/** Freedom can come to a spirit of any kind, and then answers for it. */
function overlay(spirit: Spirit, own: KindRules): KindRules {
  if (!isFree(spirit)) return own;
  // A Ghost's numbers stay those of its life and its vessel.
  const keepsItsOwn = spirit.kind === "ghost";
  const hasNewBlock = isDeclaredFree(spirit) && own.edition(spirit) !== "sr5";
  return {
    ...own,
    limit: "Major",
    edition: keepsItsOwn ? own.edition : () => "sr5",
    ratings: hasNewBlock ? (one) => ({ ...own.ratings(one), ...sr5Ratings(one) }) : own.ratings,
    profile(dossier, game) {
      const [first, last] = [
        own.profile(dossier, game),
        freeProfile(dossier, { ledger: ledgerOf(game, spirit), exiled: isExiled(game, spirit) }),
      ];
      const edge = hasSr5Numbers(spirit) && own.edition(spirit) !== "sr5" && edgeText(spirit);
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
  timers: [studyTimer],
  reactions: { ...freedomReactions, ...exileReactions },
};
