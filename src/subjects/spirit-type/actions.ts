import { sr5Powers } from "../../editions/sr5/rules/powers";
import { sr5TypeOf } from "../../editions/sr5/rules/stat-block";
import type { Game } from "../../game/game";
import {
  ownTypeNamed,
  ownTypeNames,
  saveOwnType,
  spiritsOfType,
} from "../../game/roster/spirit-types";
import type { Edition } from "../../rules/edition";
import { shadowrunFamilyOf } from "../../rules/edition";
import { DOMAINS_BY_CLASS } from "../../rules/magic/domains";
import type { OwnType } from "../../rules/magic/own-types";
import { ownTypeSlot, TYPES_OF_KIND, USUAL_TYPES } from "../../rules/magic/own-types";
import type { Spirit, SpiritKind } from "../../rules/magic/spirit";
import { SPIRIT_KINDS } from "../../rules/magic/spirit";
import { refuse } from "../../rules/refusal";
import { topicOf } from "../../rules/rolls/topics";
import { nameOf } from "../../rules/secrets";
import { spiritTypesTable } from "../../store/tables/spirit-types";
import { pick } from "../../text/names";
import { requireLegible } from "../../text/words";
import { KNOWN_POWERS } from "../free-spirit/rules/powers";
import { isPlayed, POWER_RULES } from "../power/rules/lookup";
import { summonedPowers } from "../summoning/rules/powers";
import { withOffsets, withPowers } from "./notation";

interface TypeInput {
  name: string;
  like: string;
  ratings?: string;
  powers?: string;
}

export interface DescribedType {
  own: OwnType;
  isNew: boolean;
  /** The powers that are the GM's to play, since the bot has no rule for them. */
  unplayed: string[];
  /** The spirits on the roster that it has changed. */
  spirits: Spirit[];
}

function kindsLike(base: string): SpiritKind[] {
  return SPIRIT_KINDS.filter((kind) => TYPES_OF_KIND[kind]?.includes(base));
}

/** The edition in whose words a type is written. The four elements are in both, and go by the campaign's. */
function editionLike(game: Game, base: string): Edition {
  const [kind, ...others] = kindsLike(base);
  if (others.length > 0) return game.campaign.edition;
  return kind === "spirit" ? "sr5" : "sr3";
}

/** The powers of a usual type, in each edition that has it. */
function usualPowers(base: string): string[] {
  return kindsLike(base).flatMap((kind) => {
    const blank = { kind, type: base, details: {} };
    return kind === "spirit" ? sr5Powers(blank, sr5TypeOf(blank)) : summonedPowers(blank);
  });
}

/** Makes a type, or changes the one of that name. What is left out stays as it was. */
export function describeType(
  game: Game,
  { name, like, ratings, powers }: TypeInput,
): DescribedType {
  requireLegible(name, "The name");
  if (
    [...USUAL_TYPES, ...Object.keys(DOMAINS_BY_CLASS)].some(
      (usual) => topicOf(usual) === topicOf(name),
    )
  )
    refuse(
      `The game has a type called ${name} already. Give yours a name of its own, such as toxic ${name}.`,
    );
  if (/[,;]/.test(name) || /^(any|all|none|spirits?|of|and)$/.test(name))
    refuse(
      `A tradition's list of spirits could not name “${name}”. Choose a name with no comma, such as toxic.`,
    );

  const old = ownTypeNamed(game, name);
  const model = ownTypeNamed(game, like);
  const base = model?.base ?? pick(USUAL_TYPES, like, { label: String, noun: "type of spirit" });
  const stranded = spiritsOfType(game, name).find(
    (spirit) => ownTypeSlot.of(spirit) && !kindsLike(base).includes(spirit.kind),
  );
  if (old && stranded)
    refuse(
      `${nameOf(stranded)} is of this type, and no ${game.rulebook.kinds[stranded.kind].name} is like ${base}. Give the new type another name.`,
    );

  const from = model ?? old ?? { offsets: {}, powers: [], lacks: [] };
  const edition = editionLike(game, base);
  const known = [
    ...Object.values(POWER_RULES).flatMap((rules) => Object.keys(rules.powers)),
    ...KNOWN_POWERS,
  ];
  const own = {
    ...from,
    name,
    base,
    ...(ratings && { offsets: withOffsets(from.offsets, ratings, edition) }),
    ...(powers && withPowers(from, powers, usualPowers(base), known)),
  };

  return {
    own,
    isNew: !old,
    unplayed: own.powers.filter((power) => !isPlayed(power, shadowrunFamilyOf(edition))),
    spirits: saveOwnType(game, own),
  };
}

/** Spirits of the type that are on the roster keep their numbers. */
export function removeType(game: Game, typed: string): string {
  const name = pick(ownTypeNames(game, USUAL_TYPES), typed, {
    label: String,
    noun: "type of the table's own",
  });
  game.rows(spiritTypesTable).remove({ name });
  return name;
}
