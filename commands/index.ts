import type { Catalogue } from "../src/table/define/command";
import { advisor } from "./advisor";
import { advisorOffers } from "./advisor/offers";
import { assenseCommand } from "./astral/assense";
import { orAtWard } from "./astral/attack";
import { astralOffers } from "./astral/offers";
import { ward } from "./astral/ward";
import { award } from "./award";
import { banish, banishOffers } from "./banish";
import { campaign } from "./campaign";
import { character } from "./character";
import { stillHidden } from "./character/still-hidden";
import { clock, clockOffers } from "./clock";
import { combat } from "./combat";
import { attack } from "./combat/attack";
import { footingOffers } from "./combat/footing";
import { combatOffers } from "./combat/offers";
import { condition } from "./condition";
import { cortex } from "./cortex";
import { cortexOffers } from "./cortex/offers";
import { defaults } from "./defaults";
import { counterparts } from "./editions";
import { freeSpirit, freeSpiritOffers } from "./free-spirit";
import { ghost } from "./ghost";
import { ghostOffers } from "./ghost/offers";
import { firstAid, healingOffers } from "./healing";
import { help } from "./help";
import { odds } from "./odds";
import { orphanOffers } from "./orphans";
import { parasite } from "./parasite";
import { parasiteOffers } from "./parasite/offers";
import { planOffers } from "./plans/offers";
import { runs } from "./plans/runs";
import { privacy } from "./privacy";
import { roll, rollOffers } from "./roll";
import { rules } from "./rules";
import { shockwave } from "./shockwave";
import { shockwaveOffers } from "./shockwave/offers";
import { site } from "./site";
import { spellGroup } from "./sorcery";
import { castCommand, scattering } from "./sorcery/cast";
import { fightingASpell } from "./sorcery/struggle";
import { spirit } from "./spirit";
import { orderOffer } from "./spirit/orders";
import { struggling } from "./spirit/powers";
import { sr5Offers } from "./sr5/conjure";
import { status } from "./status";
import { summon } from "./summon";
import { undo } from "./undo";
import { wrapped } from "./wrapped";

/** Every command, in the order that `/help` lists them, and every offer's buttons. */
export const catalogue: Catalogue = {
  commands: wrapped([
    summon,
    banish,
    spirit,
    castCommand,
    spellGroup,
    assenseCommand,
    ward,
    parasite,
    advisor,
    ghost,
    freeSpirit,
    shockwave,
    site,
    cortex,
    combat,
    orAtWard(attack),
    condition,
    firstAid,
    roll,
    odds,
    character,
    award,
    status,
    clock,
    undo,
    campaign,
    privacy,
    rules,
    help,
  ]),
  offers: [
    orderOffer,
    struggling,
    scattering,
    fightingASpell,
    ...parasiteOffers,
    ...banishOffers,
    ...sr5Offers,
    ...freeSpiritOffers,
    ...cortexOffers,
    ...combatOffers,
    ...planOffers,
    ...footingOffers,
    ...healingOffers,
    ...astralOffers,
    ...rollOffers,
    ...clockOffers,
    ...orphanOffers,
    stillHidden,
    ...shockwaveOffers,
    ...ghostOffers,
    ...advisorOffers,
  ],
  defaults,
  counterparts,
  runs,
};
