import type { Card, Line } from "../../../cards/card";
import { bold, channel, code, facts } from "../../../cards/markup";
import { dieText, namedDieText } from "../../../dice/cortex";
import { about, isUnseen, nameOf } from "../../../rules/secrets";
import type { Asset } from "../../../store/tables/assets";
import { capitalize } from "../../../text/words";
import type { AssetInHand, SceneEnding } from "../actions/assets";
import type { Anchor } from "../state";
import { SUMMONING } from "../state";

const SPAN_NAMES: Record<Asset["lasts"], string> = {
  scene: "for the scene",
  session: "for the session",
  campaign: "until it is removed",
};

function spanText({ lasts, source, linkedId }: Asset): string {
  if (linkedId !== null) return "a material link to its creator";
  return source === "Geomancy" ? "Geomancy, for all magic in the scene" : SPAN_NAMES[lasts];
}

function servicesText({ source, services }: Asset): string | false {
  return source === SUMMONING && (services ? `Services ${dieText(services)}` : "no Services die");
}

/** Describes an asset on a sheet, which gathers the assets of every scene. */
export function assetText(asset: Asset): string {
  const where = asset.lasts === "scene" ? `in ${channel(asset.channelId)}` : spanText(asset);
  const details = [servicesText(asset), asset.takesOut && "taken out", where];
  return `${namedDieText(asset)} (${details.filter(Boolean).join(", ")})`;
}

/** Text that is as secret as an asset. Of someone who is only seen, the complications show. */
function aboutHeld({ asset, holder }: AssetInHand, text: string): string {
  const isOpen = !holder || (asset.kind === "complication" && !isUnseen(holder));
  return isOpen ? text : about(holder, text);
}

export function heldLine({ asset, holder }: AssetInHand): string {
  const whose = holder
    ? `${nameOf(holder)}'s ${asset.kind}`
    : `${capitalize(asset.kind)} on the scene`;
  return aboutHeld(
    { asset, holder },
    facts(
      bold(namedDieText(asset)),
      servicesText(asset),
      whose,
      spanText(asset),
      holder && asset.takesOut && bold(`past d12, so ${nameOf(holder)} is taken out`),
    ),
  );
}

export function goneLine({ asset, holder }: AssetInHand): string {
  const gone = `${bold(namedDieText(asset))} is gone.`;
  return aboutHeld({ asset, holder }, holder ? `${nameOf(holder)}'s ${gone}` : gone);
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
