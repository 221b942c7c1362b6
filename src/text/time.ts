import { refuse } from "../rules/refusal";
import { count, fold } from "./words";

/** Game time is whole seconds since 1970, read as UTC, so no time zone ever touches it. */
export const MINUTE = 60;
/** One Combat Turn. */
export const TURN = 3;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;
export const WEEK = 7 * DAY;
export const MONTH = 30 * DAY;
export const YEAR = 365 * DAY;

export const CAMPAIGN_START = Date.UTC(2050, 0, 1, 12) / 1000;

const MONTH_NAMES =
  "January February March April May June July August September October November December".split(
    " ",
  );

export function timeOfDayText(moment: number): string {
  return new Date(moment * 1000).toISOString().slice(11, moment % MINUTE === 0 ? 16 : 19);
}

/** Such as "2 Jan 2050, 12:00". */
export function momentText(moment: number): string {
  const date = new Date(moment * 1000);
  const month = MONTH_NAMES[date.getUTCMonth()]?.slice(0, 3);
  return `${date.getUTCDate()} ${month} ${date.getUTCFullYear()}, ${timeOfDayText(moment)}`;
}

/** The time alone when it falls on the same day as `now`. */
export function shortMomentText(moment: number, now: number): string {
  return midnightOf(moment) === midnightOf(now) ? timeOfDayText(moment) : momentText(moment);
}

/** Such as "1 day 4 hours". */
export function durationText(seconds: number): string {
  const amounts = [
    [Math.floor(seconds / DAY), "day"],
    [Math.floor((seconds % DAY) / HOUR), "hour"],
    [Math.floor((seconds % HOUR) / MINUTE), "minute"],
    [seconds % MINUTE, "second"],
  ] as const;
  const spoken = amounts
    .filter(([amount]) => amount > 0)
    .map(([amount, unit]) => count(amount, unit));
  return spoken.join(" ") || "no time";
}

function midnightOf(moment: number): number {
  return Math.floor(moment / DAY) * DAY;
}

/** The first moment after `now` at which the clock shows this many seconds past midnight. */
export function nextTimeOfDay(now: number, timeOfDay: number): number {
  const today = midnightOf(now) + timeOfDay;
  return today > now ? today : today + DAY;
}

export function nextSunriseOrSunset(now: number, sun: { sunrise: number; sunset: number }): number {
  return Math.min(nextTimeOfDay(now, sun.sunrise), nextTimeOfDay(now, sun.sunset));
}

const CLOCK = String.raw`(?:at )?(\d{1,2})(?:[:.h](\d\d)(?::(\d\d))? ?(am|pm)?| ?(am|pm))`;
const TIME_LAST = new RegExp(String.raw`(?:^|[\s,]|(?<=\d)t)${CLOCK}z?$`);
const TIME_FIRST = new RegExp(String.raw`^${CLOCK}[\s,]+(?:on )?`);

function plainTime(typed: string): string {
  return fold(typed)
    .replace(/([ap])\.m\.?/, "$1m")
    .replace(/\b(12 )?(noon|midday)\b/, "12:00")
    .replace(/\b(12 )?midnight\b/, "0:00");
}

/** Seconds past midnight, from "18:00" or "6 pm". */
export function parseTimeOfDay(typed: string): number {
  const match = TIME_LAST.exec(plainTime(typed));
  if (match?.index !== 0) refuse(`“${typed}” is not a time of day. Write it like 18:00 or 6pm.`);
  return secondsOf(match, typed);
}

function secondsOf(match: RegExpExecArray, typed: string): number {
  const [hours = 0, minutes = 0, seconds = 0] = match.slice(1, 4).map((part) => Number(part ?? 0));
  const half = match[4] ?? match[5];
  if (hours > (half ? 12 : 23) || minutes > 59 || seconds > 59) {
    refuse(`“${typed}” is not a time that a clock shows.`);
  }
  const hour = half ? (hours % 12) + (half === "pm" ? 12 : 0) : hours;
  return hour * HOUR + minutes * MINUTE + seconds;
}

/** A date, a time of day, or both. What is left out stays as it is at `now`. */
export function parseMoment(typed: string, now: number): number {
  const text = plainTime(typed);
  if (/^\d{1,2}\.(0[1-9]|1[0-2])$/.test(text))
    refuse(`“${typed}” could be a day or a time. Write it like 14 March or 14:03.`);
  const time = TIME_LAST.exec(text) ?? TIME_FIRST.exec(text);
  const date = text
    .replace(time?.[0] ?? "", "")
    .replace(/^(mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?|\b(the|of)\b|,| -$/g, " ")
    .replace(/ +/g, " ")
    .trim();
  const isToday = time?.[0] === text;
  const midnight = isToday ? midnightOf(now) : parseDate(date, typed, now);
  return midnight + (time ? secondsOf(time, typed) : now - midnightOf(now));
}

const DATE_FORMS = [
  /^(?<year>\d{4})[-/.](?<month>\d{1,2})[-/.](?<day>\d{1,2})$/,
  /^(?<day>\d{1,2})(?:st|nd|rd|th|\.)?[ -](?<month>[a-z]{3,})\.?(?:[ -](?<year>\d{4}))?$/,
  /^(?<month>[a-z]{3,})\.? (?<day>\d{1,2})(?:st|nd|rd|th)?(?: (?<year>\d{4}))?$/,
  // With figures alone, only a day past 12 or a repeated number tells which is the month.
  /^(?<day>1[3-9]|[23]\d)[-/.](?<month>\d{1,2})[-/.](?<year>\d{4})$/,
  /^(?<month>\d{1,2})[-/.](?<day>1[3-9]|[23]\d|\k<month>)[-/.](?<year>\d{4})$/,
];

function parseDate(text: string, typed: string, now: number): number {
  const found = DATE_FORMS.map((form) => form.exec(text)?.groups).find(Boolean);
  if (!found) {
    refuse(
      `“${typed}” is not a date with one meaning. Write it like 2 Jan 2050 18:00 or 2050-01-02.`,
    );
  }
  const { year = new Date(now * 1000).getUTCFullYear(), month = "", day } = found;
  const named = MONTH_NAMES.findIndex((name) => name.toLowerCase().startsWith(month));
  const index = /\d/.test(month) ? Number(month) - 1 : named;
  const date = new Date(Date.UTC(Number(year), index, Number(day)));
  if (date.getUTCMonth() !== index || date.getUTCFullYear() !== Number(year)) {
    refuse(`“${typed}” is not a day on the calendar.`);
  }
  return date.getTime() / 1000;
}
