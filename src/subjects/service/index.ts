import { placed } from "../../game/beings/effects";
import type { KindRules, Subject } from "../../game/rulebook";
import { shownOf } from "../../game/secrecy/effects";
import type { Spirit } from "../../rules/magic/spirit";
import { favorEffect } from "./actions/aid";
import { dayTimer, orderEffect, ordersOf, serviceReactions } from "./actions/orders";
import { orderText } from "./cards";
import { isOnLoan } from "./rules";

/** A spirit's card and its line in the roster say what it is doing. */
function overlay(spirit: Spirit, own: KindRules): KindRules {
  return {
    ...own,
    profile(info, game) {
      const profile = own.profile(info, game);
      const orders = shownOf(
        game,
        ordersOf(game, spirit).map((order) => placed(game, order)),
      );
      const isWaiting =
        orders.length === 0 && spirit.state === "bound" && isOnLoan(game.play, spirit);
      return {
        ...profile,
        facts: [...profile.facts, ...orders.map(orderText), isWaiting && "waiting"],
      };
    },
  };
}

/** Services as standing orders, for a spirit of any kind. */
export const serviceRules: Subject = {
  overlay,
  effects: [orderEffect, favorEffect],
  timers: [dayTimer],
  reactions: serviceReactions,
};
