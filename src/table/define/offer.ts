import type { Card } from "../../cards/card";
import type { Control, Menu, Style } from "../../cards/message/controls";
import { rowButtonId } from "../../cards/message/ids";
import { isAway } from "../../game/campaign/pace";
import type { Game } from "../../game/game";
import { type OfferKind, offersOf } from "../../game/offers";
import type { Form, FormValues } from "../../rules/question";
import type { Offer } from "../../rules/records/offer";
import type { Character } from "../../rules/sheet/character";

export interface Open<Data> {
  game: Game;
  offer: Offer<Data>;
}

export interface OfferPress<Data> extends Open<Data> {
  /** The values chosen from a menu. */
  picked: string[];
  filled: FormValues;
}

export interface Button<Data> {
  label: string | ((open: Open<Data>) => string);
  style?: Style;
  /** Whether it is on offer. By default it is. */
  when?(open: Open<Data>): boolean;
  /** The characters whose players may press it; by default, the one waited on. The GM always may. */
  for?(open: Open<Data>): (Character | undefined)[];
  /** Shown only where a GM alone reads, and pressed by nobody else. */
  gmOnly?: boolean;
  /** Never shown, since only the table presses it. */
  isTables?: boolean;
  /** Makes it a menu. */
  menu?(open: Open<Data>): Menu;
  /** Opens first, and `run` gets what was filled in. */
  form?(open: Open<Data>): Form;
  /** Pressing closes the offer, unless this is set. To go on, `run` opens the next one. */
  keepsOffer?: boolean;
  run(pressed: OfferPress<Data>): Card;
}

export interface OfferDeclaration<Data = unknown> {
  kind: OfferKind<Data>;
  /** What is awaited, in a line. It heads the offer wherever no other card carries its buttons. */
  prompt(open: Open<Data>): string;
  /** Whether it gets no message of its own, because another offer leads to it. */
  quiet?(open: Open<Data>): boolean;
  /** Whether there is nothing left to decide. It is closed at the end of the action that made it so. */
  lapses?(open: Open<Data>): boolean;
  /** For an offer that several players owe together, their members' ids. Any one of them can answer it. */
  owedBy?(open: Open<Data>): string[];
  /** True if the cards of its buttons keep a seen character's or spirit's numbers back. */
  meetsSeen?: boolean;
  /** For a contest, the key of the button that ends it. `/campaign pending` offers it to the GM. */
  endedBy?: string;
  /**
   * For the rest of an action that is too large for one transaction, the key of the button that the table
   * presses by itself. It waits on the GM only if the bot is killed in between.
   */
  goesOnBy?: string;
  buttons: Record<string, Button<Data>>;
}

export function offer<Data>(
  kind: OfferKind<Data>,
  declaration: Omit<OfferDeclaration<Data>, "kind">,
): OfferDeclaration {
  return { kind, ...declaration } as OfferDeclaration;
}

export function declarationOf(offers: OfferDeclaration[], { kind }: Offer): OfferDeclaration {
  const declaration = offers.find((declared) => declared.kind.name === kind);
  if (!declaration) throw new Error(`No offer is called “${kind}”`);
  return declaration;
}

/** Gives whether any had lapsed. */
export function closeLapsed(offers: OfferDeclaration[], game: Game): boolean {
  const writesBefore = game.store.writes();
  const open = game.offers.distinct("kind");
  if (open.length === 0) return false;
  for (const { kind, lapses } of offers) {
    if (!lapses || !open.includes(kind.name)) continue;
    for (const offer of offersOf(game, kind)) {
      if (lapses({ game, offer })) game.offers.remove({ id: offer.id });
    }
  }
  return game.store.writes() > writesBefore;
}

/** Lists the offers that this action has opened. Usually there are none, which `closeLapsed` has found already. */
export function newOffers({ offers, entryId }: Game): Offer[] {
  return offers.distinct("kind").length === 0 ? [] : offers.where({ entryId });
}

export function labelOf(button: Button<unknown>, open: Open<unknown>): string {
  return typeof button.label === "string" ? button.label : button.label(open);
}

export function offerCard(offers: OfferDeclaration[], open: Open<unknown>): Card {
  return {
    title: declarationOf(offers, open.offer).prompt(open),
    tone: "waiting",
    offers: [open.offer],
  };
}

export function offerControls(offers: OfferDeclaration[], open: Open<unknown>): Control[] {
  return Object.entries(declarationOf(offers, open.offer).buttons)
    .filter(([, button]) => !button.isTables && (button.when?.(open) ?? true))
    .map(([key, button]) => ({
      id: rowButtonId("offer", open.offer, key),
      label: labelOf(button, open),
      style: button.style,
      gmOnly: button.gmOnly,
      menu: button.menu?.(open),
    }));
}

/** The member who is to answer. Null for the GM. */
export function waitsOn({ game, offer }: Open<unknown>): string | null {
  return game.characters.find(offer.waitsOnId)?.ownerId ?? null;
}

/** Everyone who is to be called on for it. Null is the GM. */
export function waitersOf(offers: OfferDeclaration[], open: Open<unknown>): (string | null)[] {
  const sharers = declarationOf(offers, open.offer).owedBy?.(open) ?? [];
  return sharers.some((id) => !isAway(open.game, id)) ? sharers : [waitsOn(open)];
}
