import { arena } from "./table";

/** An arena whose `play` gives each roll as the log keeps it, with its parts and what it resisted. */
export async function loggedArena(...scripts) {
  const table = await arena(...scripts);
  const latest = table.store.sql("SELECT roll FROM rolls ORDER BY id DESC LIMIT ?");
  async function play(...lines) {
    const outcome = await table.play(...lines);
    const kept = latest.all(outcome.rolls.length).reverse();
    const rolls = outcome.rolls.map((roll, at) => ({ ...JSON.parse(kept[at].roll), ...roll }));
    return { ...outcome, rolls };
  }
  return { ...table, play };
}
