import { z } from "zod";
import { slot } from "../../rules/records/fields";

/** What it did on becoming uncontrolled. */
export const looseSlot = slot("loose", z.enum(["berserk", "fled", "vanished"]), undefined);
