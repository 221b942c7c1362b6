import type { Card } from "../../src/cards/card";
import { code } from "../../src/cards/markup";
import { paged } from "../../src/cards/message/pages";
import { spiritCard, spiritLine } from "../../src/cards/roster/spirit";
import { addByHand, editSpirit } from "../../src/game/roster/by-hand";
import { listed } from "../../src/game/roster/lookup";
import { spiritSheetOf } from "../../src/game/roster/sheets";
import { ownTypeNames } from "../../src/game/roster/spirit-types";
import { unhide } from "../../src/game/secrecy/reveal";
import { LIMITS } from "../../src/rules/limits";
import { USUAL_TYPES } from "../../src/rules/magic/own-types";
import { isFree, parseSpiritType, SPIRIT_KINDS } from "../../src/rules/magic/spirit";
import { nameOf } from "../../src/rules/secrets";
import { spiritsInScene } from "../../src/subjects/cortex/actions/assets";
import { heldLine } from "../../src/subjects/cortex/cards/scene";
import { latelyGone } from "../../src/subjects/summoning/actions/loose";
import { command } from "../../src/table/define/command";
import {
  choice,
  flag,
  integer,
  optional,
  parsed,
  shortText,
  suggesting,
} from "../../src/table/define/option";
import { parseDuration } from "../../src/text/duration";
import { count, fold } from "../../src/text/words";
import { returnCard } from "../free-spirit/exile";
import { spiritSteps } from "../next-steps/spirit";
import { spiritsMenu, withSteps } from "../next-steps/step";
import {
  anyCharacter,
  anySpirit,
  duration,
  force,
  ownSpirit,
  page,
  usualCharacter,
} from "../options";
import { withStats } from "../secrecy";
import { choosePowers, commandCard, optionalPowersOption } from "./powers";

const PAGE_SIZE = 15;

const type = optional(
  parsed(
    suggesting(shortText("Its element, domain or type"), (game) => [
      ...ownTypeNames(game, USUAL_TYPES),
      ...USUAL_TYPES,
    ]),
    parseSpiritType,
  ),
);
const services = optional(integer("Services that it owes", 0, LIMITS.pool));

export const list = command({
  name: "list",
  description: "Every spirit in the campaign, or one character's",
  options: { master: optional(anyCharacter("Only this character's spirits")), page },
  run({ game }, { master, page }) {
    game.sight.isLooking = true;
    const gone = latelyGone(game);
    const whoseMatch = master ? { masterId: master.id } : {};
    const all = listed(game, game.spirits, whoseMatch).filter(({ id }) => !gone.has(id));
    const { items, ...paging } = paged(all, PAGE_SIZE, page, {
      command: "spirit list",
      options: { master: master?.name },
    });
    const summoned = spiritsInScene(game, master);
    const total = all.length + summoned.length;
    const whose = master ? `${nameOf(master)} has` : "The campaign has";
    const card: Card = {
      ...paging,
      title: `${whose} ${total > 0 ? count(total, "spirit") : "no spirits"}`,
      tone: "plain",
      private:
        (game.member.isGm && game.spirits.count({ ...whoseMatch, hidden: true }) > 0) ||
        all.some(({ id }) => game.sight.isConfined("spiritId", id)),
      lines:
        total > 0
          ? [
              ...items.map((item) => spiritLine(spiritSheetOf(game, item))),
              ...(page === 1 ? summoned.map(heldLine) : []),
            ]
          : [`Call one with ${code("/summon")}.`],
    };
    return withSteps(card, [spiritsMenu(items.map(({ label }) => label))]);
  },
});

export const show = command({
  name: "show",
  description: "One spirit, with the numbers to use right now",
  meetsSeen: true,
  options: { spirit: anySpirit("Which spirit") },
  run({ game }, { spirit }) {
    game.sight.isLooking = true;
    return withSteps(commandCard(game, spirit), spiritSteps(game, spirit));
  },
});

export const add = command({
  name: "add",
  description: "Put a spirit on the roster without summoning it",
  options: {
    kind: choice("What it is; `spirit` is an SR5 one, and `free` a free one", [
      ...SPIRIT_KINDS,
      "free",
    ]),
    force,
    name: optional(shortText("What to call it")),
    type,
    master: optional(anyCharacter("Whom it serves, who also counts as its summoner")),
    services,
    lasts: optional(duration("How long it stays, such as 4h")),
    hidden: flag("GM: keep it from the players until it is revealed"),
    powers: optionalPowersOption,
  },
  run({ game }, { powers, ...addition }) {
    const master =
      addition.master ??
      (game.member.isGm || addition.kind !== "watcher" ? undefined : usualCharacter(game));
    const spirit = addByHand(game, { ...addition, master });
    choosePowers(game, spirit, powers);
    return spiritCard(spiritSheetOf(game, spirit), `${nameOf(spirit)} joins the roster`);
  },
});

export const edit = command({
  name: "edit",
  description: "Rename a spirit or choose its powers, or as the GM change anything about it",
  options: {
    spirit: ownSpirit("Which spirit"),
    name: optional(shortText("Its new name")),
    force: optional(force),
    type,
    services,
    master: optional(anyCharacter("Its new master")),
    state: optional(choice("Take it from its master", ["uncontrolled", "free"])),
    lasts: optional(
      parsed(shortText("How long it stays from now, or `forever`"), (typed) =>
        /^for ?ever$/.test(fold(typed)) ? null : parseDuration(typed),
      ),
    ),
    powers: optionalPowersOption,
  },
  run({ game }, { spirit, powers, ...edits }) {
    if (!powers || Object.values(edits).some((edit) => edit !== undefined))
      editSpirit(game, spirit, edits);
    choosePowers(game, spirit, powers);
    const info = spiritSheetOf(game, spirit);
    const title = `${nameOf(info.spirit)} is changed`;
    return powers ? commandCard(game, spirit, title) : spiritCard(info, title);
  },
});

export const revealSpirit = command({
  name: "reveal",
  description: "Show the players a hidden spirit, or that a free spirit is back",
  gmOnly: true,
  meetsSeen: true,
  options: { spirit: anySpirit("Which spirit"), stats: withStats },
  run({ game }, { spirit, stats }) {
    const staysAsItIs = !spirit.hidden || (spirit.seen && !stats);
    if (staysAsItIs && isFree(spirit) && spirit.disruptedUntil !== null)
      return returnCard(game, spirit);
    const revealed = unhide(game, spirit, stats);
    return spiritCard(
      spiritSheetOf(game, revealed),
      `${revealed.name} ${stats ? "is revealed" : "comes into view"}`,
    );
  },
});
