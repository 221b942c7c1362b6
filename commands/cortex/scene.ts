import { bold, code, facts, quote } from "../../src/cards/markup";
import { dieText } from "../../src/dice/cortex";
import { actFor, requireGm } from "../../src/game/rights";
import { ASSET_KINDS, SPANS } from "../../src/rules/records/fields";
import { clickable } from "../../src/rules/refusal";
import { nameOf } from "../../src/rules/secrets";
import {
  assetsAtHand,
  assetsHere,
  endScene,
  endSession,
  isInView,
  removeAsset,
  requireHealable,
  sceneOf,
  setAsset,
} from "../../src/subjects/cortex/actions/assets";
import { cortexStarter, saveSheet } from "../../src/subjects/cortex/actions/sheet";
import { endingCard, heldLine, sceneCard } from "../../src/subjects/cortex/cards/scene";
import { cortexOf, named, requirePoolName } from "../../src/subjects/cortex/rules/sheet";
import { requireDispellable } from "../../src/subjects/cortex/rules/task";
import { command } from "../../src/table/define/command";
import {
  choice,
  flag,
  optional,
  orElse,
  shortText,
  suggesting,
} from "../../src/table/define/option";
import { oneOf } from "../../src/text/names";
import { BESIDE_REMOVE, firstCharacter, namedOrOwn, refuseGiven, usualCharacter } from "../options";
import { dieSize, fromSheet, veteran } from "./options";

export const asset = command({
  name: "asset",
  description: "Add, change or remove an asset or a complication",
  options: {
    name: suggesting(shortText("Its name"), (game) =>
      assetsAtHand(game, usualCharacter(game)).map(({ name }) => name),
    ),
    die: dieSize("Its die; d6 at first"),
    kind: optional(
      choice("Whether it is an asset or a complication; an asset if left out", ASSET_KINDS),
    ),
    lasts: optional(choice("How long it lasts; this channel's scene if left out", SPANS)),
    scene: flag("GM: it lies over the whole scene, and belongs to nobody"),
    remove: flag("Take it out of play"),
    as: namedOrOwn,
  },
  run({ game, given }, { as, name, die: size, kind, lasts, scene, remove }) {
    if (scene) refuseGiven({ as: given.as }, "names a holder, and what lies over a scene has none");
    const isTheScenes = named(assetsHere(game), name) && !(as && named(assetsHere(game, as), name));
    const onScene = scene || isTheScenes || (!as && game.member.isGm);
    if (onScene) requireGm(game, "change by hand what lies over a scene");
    const holder = onScene ? undefined : actFor(game, as ?? firstCharacter(game, cortexStarter()));
    if (remove) {
      refuseGiven({ die: size, lasts }, BESIDE_REMOVE);
      requireHealable(holder, name);
      const none = `There is nothing here to remove. See ${clickable("/cortex scene")}.`;
      const old = oneOf(assetsHere(game, holder), name, "asset or complication", none);
      requireDispellable(game.play, old, []);
      removeAsset(game, old);
      return { title: `${old.name} is gone`, tone: "plain" };
    }
    requirePoolName(name);
    const held = setAsset(game, holder, { name, size, kind, lasts });
    return { title: `${held.asset.name} is in play`, tone: "plain", lines: [heldLine(held)] };
  },
});

export const scene = command({
  name: "scene",
  description: "The assets and complications in play in this channel",
  options: {},
  run: ({ game }) => sceneCard(sceneOf(game).filter((held) => isInView(game.member, held))),
});

export const trigger = command({
  name: "trigger",
  description: "Set off an anchored spell",
  options: {
    name: optional(fromSheet("Which spell, if there are several", ({ anchors }) => anchors)),
    as: veteran,
  },
  run({ game }, { as: caster, name }) {
    const sheet = cortexOf(caster);
    const spell = oneOf(
      sheet.anchors,
      name,
      "anchored spell",
      `${nameOf(caster)} has no anchored spell.`,
    );
    saveSheet(game, caster, {
      ...sheet,
      anchors: sheet.anchors.filter((other) => other !== spell),
    });
    return {
      title: `${nameOf(caster)}'s ${spell.name} goes off`,
      tone: "good",
      lines: [
        quote(spell.trigger),
        facts(bold(`Total ${spell.total}`), bold(`Effect ${dieText(spell.effect)}`)),
      ],
      notes: [`Anyone who resists it rolls with ${code(`difficulty:${spell.total}`)}.`],
    };
  },
});

export const end = command({
  name: "end",
  description: "End this channel's scene, or the whole game session",
  gmOnly: true,
  options: {
    what: orElse("scene", choice("What to end; the scene if left out", ["scene", "session"])),
  },
  run: ({ game }, { what }) => endingCard(what, (what === "scene" ? endScene : endSession)(game)),
});
