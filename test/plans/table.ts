import { plansTable } from "../../src/store/tables/plans";
import { whoIsUp } from "../../src/subjects/combat/actions/view";
import { idOf } from "../../src/terminal/ids";
import { sheet } from "../combat/table";
import { scenario } from "../support/scenario";

export const POST = "/campaign pace style:post";

/** The one with the highest Reaction goes first, whatever the one initiative die shows. */
export const fighter = (name, reaction, changes = "", more = "") =>
  `${sheet(name, "sr3", "", more)}
  /character set as:"${name}" ratings:"reaction ${reaction}, pistols 4${changes && `, ${changes}`}"
  /character weapon name:Gun damage:4L skill:pistols as:"${name}"`;

export const guards = (count, changes = "") =>
  `/character create name:Guard npc:true count:${count} edition:sr3 ratings:"body 4, quickness 4, strength 4, intelligence 4, willpower 4, charisma 4, unarmed combat 3, reaction 2, pistols 4"
  ${changes && `/character set as:Guards ratings:"${changes}"`}
  /character weapon name:Gun damage:4L skill:pistols as:Guards`;

export async function tableOf(scripts, options = {}) {
  const table = scenario(options);
  await table.play(...scripts);
  return {
    ...table,
    up: () => whoIsUp(table.game())?.name,
    plans: () => table.game().rows(plansTable).where(),
    boxes: (name) => table.character(name).stun + table.character(name).physical,
  };
}

/** Razor is up at 9, Hex follows at 7, and then the three guards at 5, 4 and 3. Nobody has a second pass. */
export const skirmish = (...before) =>
  tableOf([
    `:as Ann\n${fighter("Razor", 8, "armor 20/20")}`,
    `:as Bob\n${fighter("Hex", 6, "magic 6, sorcery 6, conjuring 6, armor 20/20")}`,
    `:as GM\n${guards(3, "armor 20/20")}`,
    ...before,
    ':as GM\n:dice 1 / 1 / 3 / 2 / 1\n/combat start who:"Razor, Hex, Guards"',
  ]);

/** Who attacked whom, as the log has it. */
export const attacksIn = ({ store }) =>
  store
    .sql(
      "SELECT typed FROM journal WHERE typed GLOB '/attack*when:*' AND status = 'done' AND interaction_id GLOB '*+*' ORDER BY id",
    )
    .pluck()
    .all()
    .map((typed) =>
      ["as", "target"]
        .map((key) => new RegExp(` ?${key}:("[^"]+"|\\S+)`).exec(typed)[1].replaceAll('"', ""))
        .join(" > "),
    );

export const callsOn = ({ messages }, member) =>
  messages.filter(({ message }) => message.allowed_mentions.users?.includes(idOf(member))).length;
