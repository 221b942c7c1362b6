import type { Parts } from "../../../dice/parts";
import type { ClassicRoll } from "../../../dice/roll";
import { rollOpposed } from "../../../editions/classic/rules/tests";
import { CLASSIC_TRACKS } from "../../../editions/classic/sheet";
import type { ShadowrunFamily } from "../../../rules/edition";
import { shadowrunFamilyOf } from "../../../rules/edition";
import type { Wounds } from "../../../rules/harm/wounds";
import { hasFullTrack, isConscious, UNHURT } from "../../../rules/harm/wounds";
import type { Play, Roller } from "../../../rules/play";
import { isCharacter } from "../../../rules/play";
import { tally } from "../../../rules/records/fields";
import type { DebtKind } from "../../../rules/rolls/debts";
import type { Character } from "../../../rules/sheet/character";
import { currentRating } from "../../../rules/sheet/character";
import type { Approach, Stranger } from "../state";
import { TOTEM_DICE } from "./conjure";
import { isStranger } from "./target";

/** A host as the fight sees it, with a sheet or without. */
export interface Defender {
  roller: Roller;
  /** What it resists with. */
  attribute: "Charisma" | "Body";
  charisma: number;
  /** Its dice of this skill, which in SR5 is Banishing. */
  skill: "Conjuring" | "Banishing";
  conjuring: number;

  intelligent: boolean;
  fakeCharisma: boolean;
  awake: boolean;
}

const HOST_SKILLS: Record<ShadowrunFamily, Defender["skill"]> = {
  classic: "Conjuring",
  sr5: "Banishing",
};

interface Attacker {
  force: number;

  inControl: boolean;
  /** Null once the summoning's modifiers have lapsed. */
  approach: Approach | null;
}

export interface FightExchange {
  /** Null when the host cannot resist. */
  rolls: [ClassicRoll, ClassicRoll] | null;
  forceLost: number;
  charismaLost: number;
  winner: "parasite" | "host" | null;
}

/** `wounds` are those of a host with no sheet. */
export function defenderOf(
  play: Play,
  host: Character | Stranger,
  hidden: boolean,
  { stun, physical }: Wounds = UNHURT,
): Defender {
  if (isStranger(host)) {
    return {
      roller: { name: host.name, hidden, wounds: { stun, physical } },
      attribute: host.nature === "object" ? "Body" : "Charisma",
      charisma: host.charisma - host.charismaLost,
      skill: "Conjuring",
      conjuring: 0,

      intelligent: host.nature === "person",
      fakeCharisma: host.fakeCharisma,
      awake: !host.asleep && !hasFullTrack({ stun, physical }, CLASSIC_TRACKS.sizes),
    };
  }
  const skill = HOST_SKILLS[shadowrunFamilyOf(host.edition)];
  return {
    roller: host,
    attribute: "Charisma",
    charisma: play.ratings(host, ["charisma"]).charisma,
    skill,
    conjuring: currentRating(host, skill.toLowerCase()) ?? 0,

    intelligent: true,
    fakeCharisma: false,
    awake: isConscious(host),
  };
}

export function parasiteTest(parasite: Attacker, host: Defender): { pool: Parts; tn: Parts } {
  const { approach } = parasite;
  return {
    pool: { Force: parasite.force, totem: approach?.totem ? TOTEM_DICE : 0 },
    tn: {
      [host.attribute]: host.charisma,
      "general summoning": approach?.sight === null ? -1 : 0,
      "astral sight": approach?.sight === "astral" ? 1 : 0,
      "in control": parasite.inControl ? -1 : 0,
    },
  };
}

export function hostTest(parasite: Attacker, host: Defender): { pool: Parts; tn: Parts } {
  return {
    pool: { [host.attribute]: host.charisma, [host.skill]: host.conjuring },
    tn: {
      Force: parasite.force,
      "in control": parasite.inControl ? 0 : -1,
      intelligent: host.intelligent ? -1 : 0,
      "fake Charisma": host.fakeCharisma ? 1 : 0,
    },
  };
}

export function canResist(host: Defender): boolean {
  return host.awake && host.charisma > 0;
}

/** The points of Charisma that a turn stands to cost a host. */
export const charismaDebt: DebtKind<number> = { name: "charisma", data: tally };

/** One turn of the fight for one body. */
export function exchange(
  play: Play,
  parasite: Attacker & { roller: Roller },
  host: Defender,
): FightExchange {
  if (!canResist(host)) {
    return { rolls: null, forceLost: 0, charismaLost: 0, winner: "parasite" };
  }
  const charismaTaken = (net: number) => Math.min(host.charisma, Math.max(0, net));
  const rolls = rollOpposed(
    play,
    { label: "Takeover", by: parasite.roller, ...parasiteTest(parasite, host) },
    { label: "Host's resistance", by: host.roller, ...hostTest(parasite, host) },
    (net, key) => {
      if (isCharacter(host.roller))
        play.ledger.owe(host.roller, charismaDebt, charismaTaken(net), key);
    },
  );
  const net = rolls[0].successes - rolls[1].successes;
  const charismaLost = charismaTaken(net);
  const forceLost = Math.min(parasite.force, Math.max(0, -net));
  const winner =
    charismaLost === host.charisma ? "parasite" : forceLost === parasite.force ? "host" : null;
  return { rolls, forceLost, charismaLost, winner };
}
