import { z } from "zod";
import { LIMITS } from "./limits";

/** The kinds of value that stored things share. */
export const rowId = z.int().positive();
export const discordId = z.string().regex(/^\d+$/);
export const nameText = z.string().min(1).max(LIMITS.name);
export const freeText = z.string().max(LIMITS.text);
export const tally = z.int().min(0);
/** In seconds, and well within what a `Date` can show. */
export const gameMoment = z.int().min(-1e12).max(1e12);
