import { z } from "zod";
import { slot } from "../../rules/slot";

/** What it did on becoming uncontrolled. */
export const looseSlot = slot("loose", z.enum(["berserk", "fled", "vanished"]), undefined);
