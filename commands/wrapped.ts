import type { Command, Group } from "../src/table/define/command";
import { isGroup } from "../src/table/define/command";
import { forGroups, GROUP_TERMS } from "./each";
import { offeringFirstOrders } from "./next-steps/summoned";
import { PLANNABLE } from "./plans/plannable";
import { withWhen } from "./plans/when";

/** Lets commands be planned, and given for a group, without their knowing of it. */
export function wrapped(entries: (Command | Group)[], prefix = ""): (Command | Group)[] {
  return entries.map((entry) => {
    const name = prefix + entry.name;
    if (isGroup(entry)) return { ...entry, subcommands: wrapped(entry.subcommands, `${name} `) };
    if (prefix === "summon ") return offeringFirstOrders(entry);
    const [plannable, groupTerms] = [PLANNABLE[name], GROUP_TERMS[name]];
    if (plannable) return withWhen(name, entry, plannable);
    return groupTerms ? forGroups(name, entry, groupTerms) : entry;
  });
}
