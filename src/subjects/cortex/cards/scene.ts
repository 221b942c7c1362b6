import type { Card, Line } from "../../../cards/card";
import { bold, channel, code, facts } from "../../../cards/markup";
import { dieText, namedDieText } from "../../../dice/cortex";
import { about, nameOf } from "../../../rules/secrets";
import { capitalize } from "../../../rules/words";
import type { Asset } from "../../../store/assets";
import type { AssetInHand, SceneEnding } from "../actions/assets";
import type { Anchor } from "../state";

const SPAN_NAMES: Record<Asset["lasts"], string> = {
  scene: "for the scene",
  session: "for the session",
  campaign: "until it is removed",
};

function spanText({ lasts, source, linkedId }: Asset): string {
  if (linkedId !== null) return "a material link to its creator";
  return source === "Geomancy" ? "Geomancy, for all magic in the scene" : SPAN_NAMES[lasts];
}

/** For a sheet, which gathers the assets of every scene. */
export function assetText(asset: Asset): string {
  const where = asset.lasts === "scene" ? `in ${channel(asset.channelId)}` : spanText(asset);
  return `${namedDieText(asset)} (${where})`;
}

export function heldLine({ asset, holder }: AssetInHand): string {
  const whose = holder
    ? `${nameOf(holder)}'s ${asset.kind}`
    : `${capitalize(asset.kind)} on the scene`;
  return about(
    holder ?? { hidden: false },
    facts(bold(namedDieText(asset)), whose, spanText(asset)),
  );
}

export function goneLine({ asset, holder }: AssetInHand): string {
  const gone = `${bold(namedDieText(asset))} is gone.`;
  return holder ? about(holder, `${nameOf(holder)}'s ${gone}`) : gone;
}

export function anchorText({ name, total, effect, trigger }: Anchor): string {
  return `${name} (total ${total}, effect ${dieText(effect)}; trigger: ${trigger})`;
}

export function sceneCard(inPlay: AssetInHand[]): Card {
  const lines: Line[] = inPlay.map(heldLine);
  return {
    title: "In this scene",
    tone: "plain",
    lines:
      lines.length > 0
        ? lines
        : [`No assets or complications. Add one with ${code("/cortex asset")}.`],
  };
}

export function endingCard(what: "scene" | "session", { ended, faded }: SceneEnding): Card {
  const fading = faded.map(({ anchor, caster }) =>
    about(caster, `${nameOf(caster)}'s ${bold(anchor.name)} fades, never triggered.`),
  );
  return {
    title: `The ${what} ends`,
    tone: "plain",
    lines: [...ended.map(goneLine), ...fading],
    notes: [what === "scene" && "Scenes in other channels and threads go on."],
  };
}
