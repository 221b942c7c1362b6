import type { Card, Line } from "../../cards/card";
import { bold, code, quote } from "../../cards/markup";
import { servicesText } from "../../cards/roster/profile";
import type { SpellCategory } from "../../rules/magic/spells";
import type { Spirit } from "../../rules/magic/spirit";
import { currentForce, isFree } from "../../rules/magic/spirit";
import type { Offer } from "../../rules/records/offer";
import { about, nameOf } from "../../rules/secrets";
import { capitalize, clip, count, diceCount, listOf } from "../../text/words";
import type { GivenOrder } from "./actions/orders";
import { SERVICES } from "./rules";
import type { Service, StandingOrder } from "./state";

const TASK_SHOWN = 60;

/** For the roster: what a spirit is doing. */
export function orderText({ name, data: { service, task } }: StandingOrder): string {
  const words = task && `“${clip(task.replace(/\s+/g, " "), TASK_SHOWN)}”`;
  if (service === "power") return `using ${name}`;
  if (!words && service === "fight") return "fighting";
  if (!words) return service === "task" ? "on a task" : name;
  return SERVICES[service].ties ? `${name}: ${words}` : words;
}

export function servicesLeftText({ services }: Spirit): string {
  if (services === null) return "No count is kept of its services.";
  return services === 0
    ? "No services left: this is its last."
    : `${count(services, "service")} left.`;
}

/** What a deed cost, for the card of an attack, a power or a spell. */
export function serviceCostLine(givenOrder: GivenOrder | null): Line {
  if (!givenOrder || givenOrder.spent === 0) return null;
  const { spirit, order } = givenOrder;
  const what =
    order.data.service === "fight" ? "The whole fight is one service." : "That is a service.";
  return about(spirit, `${what} ${nameOf(spirit)} has ${servicesText(spirit)} left.`);
}

export function orderEndedLines(spirit: Spirit, order: StandingOrder, fate: string | null): Line[] {
  return [
    order.data.service !== "power" && `${nameOf(spirit)}'s order ends: ${orderText(order)}.`,
    fate && `${nameOf(spirit)} ${bold(fate)}.`,
  ];
}

export function dayChargedLines(spirit: Spirit): Line[] {
  return [`A day on call costs ${nameOf(spirit)} a service. It has ${servicesText(spirit)} left.`];
}

/** `terms` say what the order gives, and for how long. */
export function orderCard(
  { spirit, order, spent }: GivenOrder,
  terms: string | null,
  done: Offer,
): Card {
  const { service, task } = order.data;
  const plain = `performs ${spent > 1 ? count(spent, "service") : "a service"}`;
  const deeds: Partial<Record<Service, string>> = {
    task: plain,
    fight: "joins the fight",
    remote: "leaves on a remote service",
    "on call": "is on call",
  };
  const lasts = SERVICES[service].hasTerm ? "" : ", or after a day";
  return {
    title: `${nameOf(spirit)} ${deeds[service] ?? `takes on ${order.name}`}`,
    tone: "good",
    lines: [task && quote(task), terms, servicesLeftText(spirit)],
    notes: [
      spirit.services === 0 &&
        `It ${isFree(spirit) ? "is free again" : "departs"} when this is done${lasts}.`,
    ],
    offers: [done],
  };
}

/** `after` is the spirit as it stands, if it is still on the roster. */
export function doneCard(spirit: Spirit, after: Spirit | undefined): Card {
  return {
    title: `${nameOf(spirit)} is done${after ? "" : ", and departs"}`,
    tone: "plain",
    lines: [after?.services ? servicesLeftText(after) : null],
  };
}

export function aidText(
  spirit: Spirit,
  service: Service,
  categories: SpellCategory[],
  isByTheDie: boolean,
): string {
  const [dice, sort] = [diceCount(currentForce(spirit)), listOf(categories, "or")];
  if (service !== "aid sorcery")
    return `${capitalize(dice)} for one ${sort} ${service === "aid study" ? "spell's study" : "preparation"}: ${code("/roll aid:")}`;
  return isByTheDie
    ? `${capitalize(dice)} in all for ${sort} spells and defense against them. Each die that is used lowers its Force by 1 until the service ends.`
    : `${capitalize(dice)} for the next ${sort} spell.`;
}
