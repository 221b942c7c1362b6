import type { Play } from "../../../rules/play";
import { refuse } from "../../../rules/refusal";
import { nameOf } from "../../../rules/secrets";
import type { Character } from "../../../rules/sheet/character";
import { ratingValue } from "../../../rules/sheet/ratings";
import { METATYPES, natureOf, speciesName, withoutArticle } from "../../../rules/sheet/species";
import { stillShort } from "../../../text/names";
import { capitalize, withArticle } from "../../../text/words";
import { HOST_NATURES, type HostNature, type HostSight, type Stranger } from "../state";

/** What the player said about a target. */
export interface Description {
  target: string;
  sight?: HostSight;
  hostIs?: HostNature;
  /** An object's Body. */
  hostCharisma?: number;
  hostWillpower?: number;
  hostArmor?: number;
  hostAsleep?: boolean;
}

export interface Target {
  host: Character | Stranger;
  /** What totems and foci are matched against. Null when neither could apply. */
  species: string | null;
  /** Null for a general summoning. */
  sight: HostSight | null;
}

export function isStranger(host: Character | Stranger): host is Stranger {
  return "nature" in host;
}

export function rosterTarget(
  play: Play,
  mage: Character | undefined,
  host: Character,
  said: Description,
): Target {
  const ratings = [said.hostCharisma, said.hostWillpower, said.hostArmor];
  if (ratings.some((rating) => rating !== undefined) || said.hostIs || said.hostAsleep) {
    refuse(
      `${nameOf(host)} has a sheet, so its ratings are used. Leave out the options that begin with host-.`,
    );
  }
  if (host.diedAt !== null) refuse(`${nameOf(host)} is dead, and a Parasite needs a living host.`);
  play.ratings(host, ["charisma"]);
  return {
    host,
    species: metatypeForFocus(play, mage, nameOf(host)),
    sight: said.sight ?? "physical",
  };
}

/** A sheet has no metatype, so it is asked for, but only if one of the mage's foci might fit. */
export function metatypeForFocus(
  play: Play,
  mage: Character | undefined,
  host: string,
): string | null {
  const focusMayFit = mage?.foci.some(
    ({ active, use, type }) => active && use === "parasite" && METATYPES.has(type),
  );
  if (!focusMayFit) return null;
  return play.ask({
    name: "metatype",
    prompt: `A focus helps with one species only. What is ${host}?`,
    buttons: [...METATYPES.keys()].map((answer) => ({ label: capitalize(answer), answer })),
  });
}

export function strangerTarget(play: Play, said: Description): Target {
  const species = stillShort(speciesName(said.target));
  const metatype = METATYPES.get(species);
  const known = natureOf(species);
  const name = known ? species : withoutArticle(said.target);
  const nature = said.hostIs ?? known ?? askNature(play, name);
  if (said.hostWillpower !== undefined && nature !== "person")
    refuse(`host-willpower: is for a person, and ${withArticle(nature)} has none. Leave it out.`);
  if (said.hostArmor !== undefined && nature !== "object")
    refuse("host-armor: is for an object. Leave it out.");
  if (said.hostAsleep && nature === "object")
    refuse("An object never sleeps. Leave host-asleep: out.");
  const host: Stranger = {
    name,
    nature,
    charisma: said.hostCharisma || 1,
    charismaLost: 0,
    fakeCharisma: nature === "animal" && !said.hostCharisma,
    willpower: null,
    armor: 0,
    asleep: said.hostAsleep ?? false,
  };
  if (nature === "person") {
    const mind = complete(play, name, {
      charisma: said.hostCharisma ?? metatype?.charisma,
      willpower: said.hostWillpower ?? metatype?.willpower,
    });
    Object.assign(host, mind);
  }
  if (nature === "object") {
    const { body, armor } = complete(play, name, {
      body: said.hostCharisma,
      armor: said.hostArmor,
    });
    Object.assign(host, { charisma: body, armor });
  }
  return { host, species, sight: said.sight ?? null };
}

function askNature(play: Play, name: string): HostNature {
  return play.ask({
    name: "nature of the host",
    prompt: `“${name}” is not on the roster, nor a species that I know. What is it?`,
    buttons: HOST_NATURES.map((answer) => ({ label: capitalize(answer), answer })),
  });
}

/** Asks for those of a host's ratings that are not given. */
function complete<Name extends string>(
  play: Play,
  host: string,
  given: Record<Name, number | undefined>,
): Record<Name, number> {
  const missing = Object.keys(given).filter((rating) => given[rating as Name] === undefined);
  const asked =
    missing.length > 0 &&
    play.ask({
      name: `host's ${missing.join(" and ")}`,
      prompt: `I need the ${missing.map(capitalize).join(" and ")} of the ${host}.`,
      button: "Fill in the host",
      form: {
        title: capitalize(host),
        fields: missing.map((key) => ({ key, label: capitalize(key) })),
      },
      read: (filled) =>
        Object.fromEntries(missing.map((key) => [key, ratingValue(key, filled[key] ?? "")])),
    });
  return { ...given, ...asked } as Record<Name, number>;
}

/** Only a toxic shaman puts a Parasite into an object without a sacrifice. */
export function requireWayIntoObject(
  play: Play,
  mage: Character,
  { host }: Target,
  { force, sacrifice }: { force: number; sacrifice?: number },
): void {
  if (!isStranger(host) || host.nature !== "object") {
    if (sacrifice) refuse("sacrifice: is for a Parasite that enters an object. Leave it out.");
    return;
  }
  if (mage.tradition === "toxic shaman") return;
  if ((sacrifice ?? 0) >= force) return;
  play.forbid(
    "the need for a sacrifice",
    `A Parasite enters ${withArticle(host.name)} only for a toxic shaman, or with a sacrifice whose ` +
      `Willpower is at least the Force (${force}). Give that Willpower as sacrifice:.`,
  );
}
