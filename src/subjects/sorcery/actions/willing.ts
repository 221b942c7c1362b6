import { beingOf, isSameBeing } from "../../../game/beings/being";
import type { Game } from "../../../game/game";
import { plays } from "../../../game/rights";
import { isCharacter } from "../../../rules/play";
import { isUnseen, nameOf } from "../../../rules/secrets";
import type { Combatant } from "../../combat/state";
import { isHarmful } from "../rules/grants";
import type { SpellLore } from "../rules/rows";
import type { CastInput } from "./plan";

/** Who takes a spell that does no damage without resisting it. */

/** Of a spell that it does not know, the bot can tell only by its category and its `effect:`. */
function onlyHelps({ spell }: CastInput, { row, grants }: SpellLore): boolean {
  const isKind = row?.aim ? row.aim !== "victim" : spell.category === "health" || grants.length > 0;
  return isKind && !grants.some(isHarmful);
}

/** Whether the target is the caster, or a spirit of theirs. */
function isOwn(game: Game, caster: Combatant, target: Combatant): boolean {
  const { spirit } = beingOf(game, target);
  return (
    isSameBeing(game, caster, target) ||
    (isCharacter(caster) && spirit?.masterId === caster.id && !isUnseen(spirit))
  );
}

function isPlayers(game: Game, who: Combatant): boolean {
  return Boolean(beingOf(game, who).commander?.ownerId);
}

/** Whether they are willing without anyone's saying so. */
export function isWillingUnasked(
  game: Game,
  caster: Combatant,
  input: CastInput,
  lore: SpellLore,
  target: Combatant,
): boolean {
  const isAlly = isPlayers(game, caster) === isPlayers(game, target);
  return isOwn(game, caster, target) || (isAlly && onlyHelps(input, lore));
}

/** Whether the word of whoever gave `willing:` is good for this target. Anyone else's player, or the GM, is asked. */
export function consents(
  game: Game,
  caster: Combatant,
  { spell }: CastInput,
  target: Combatant,
): boolean {
  const commander = beingOf(game, target).commander;
  if (plays(game, commander)) return true;
  return game.play.ask({
    name: `whether ${target.tag} ${target.name} is willing`,
    of: commander?.ownerId ? commander : "gm",
    prompt: `${nameOf(caster)} casts ${spell.name} on ${nameOf(target)}. Is ${nameOf(target)} willing?`,
    buttons: [
      { label: "Willing", answer: true },
      { label: "Resist", answer: false },
    ],
  });
}
