import { classicRules } from "../editions/classic";
import { sr5Rules } from "../editions/sr5";
import { commonRules } from "../game/common";
import type { Rulebook } from "../game/rulebook";
import { advisorRules } from "./advisor";
import { astralRules } from "./astral";
import { banishingRules } from "./banishing";
import { combatRules } from "./combat";
import { conditionRules } from "./conditions";
import { cortexRules } from "./cortex";
import { freeSpiritRules } from "./free-spirit";
import { ghostRules } from "./ghost";
import { healingRules } from "./healing";
import { importRules } from "./import";
import { individualRules } from "./individual";
import { parasiteRules } from "./parasite";
import { possessionRules, powerRules, regenerationRules } from "./power";
import { qualityRules } from "./qualities";
import { serviceRules } from "./service";
import { shockwaveRules } from "./shockwave";
import { sorceryRules } from "./sorcery";
import { spiritTypeRules } from "./spirit-type";
import { sr5SpiritRules } from "./sr5-spirit";
import { summoningRules } from "./summoning";
import { travelRules } from "./travel";
import { watcherRules } from "./watcher";

/** Every body of rules that the bot knows. */
export const rulebook: Rulebook = {
  subjects: [
    parasiteRules,
    banishingRules,
    summoningRules,
    advisorRules,
    ghostRules,
    watcherRules,
    classicRules,
    sr5Rules,
    shockwaveRules,
    sr5SpiritRules,
    spiritTypeRules,
    powerRules,
    possessionRules,
    regenerationRules,
    freeSpiritRules,
    serviceRules,
    cortexRules,
    importRules,
    travelRules,
    qualityRules,
    combatRules,
    conditionRules,
    healingRules,
    sorceryRules,
    ...commonRules,
    // What it adds to a line of `/status` follows the word “projecting”.
    astralRules,
  ],
  kinds: {
    ...parasiteRules.kinds,
    ...summoningRules.kinds,
    ...advisorRules.kinds,
    ...ghostRules.kinds,
    ...watcherRules.kinds,
    ...individualRules.kinds,
    ...sr5SpiritRules.kinds,
  },
};
