import type { Costs } from "../rules/costs";
import { count, nuyen } from "../rules/words";
import { facts } from "./markup";

export function costsText({ nuyen: price, karma, reagents }: Costs): string {
  return facts(
    price !== undefined && nuyen(price),
    karma !== undefined && `${karma} Karma`,
    reagents !== undefined && `${count(reagents, "dram")} of reagents`,
  );
}
