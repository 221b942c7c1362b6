import { parseDuration } from "../../src/text/duration";
import { CAMPAIGN_START, MINUTE, momentText, parseMoment } from "../../src/text/time";

test.each([
  ["1h30", 90],
  ["an hour and a half", 90],
  ["one and a half hours", 90],
  ["1 hour & 30 minutes", 90],
  ["half hour", 30],
  ["half a day", 720],
  ["Two hours later", 120],
  ["in 2 hours", 120],
])("%j is %i minutes", (typed, minutes) => {
  expect(parseDuration(typed)).toBe(minutes * MINUTE);
});

test.each(["twenty one hours", "2-3 days", "1d6", "1½ h", "1h 90", "1.000 days", "1,000 days"])(
  "%j is no length of time",
  (typed) => {
    expect(() => parseDuration(typed)).toThrow(`“${typed}”`);
  },
);

const moment = (typed) => momentText(parseMoment(typed, CAMPAIGN_START));

test.each([
  "Monday, the 14th of March 2050 at 6 p.m.",
  "6pm on March 14, 2050",
  "14-Mar-2050 - 18:00",
  "14.03.2050 18h00",
  "3/14/2050 6:00 PM",
  "2050-03-14T18:00:00Z",
  "14 March 18:00",
])("%j is six in the evening of 14 March 2050", (typed) => {
  expect(moment(typed)).toBe("14 Mar 2050, 18:00");
});

test.each([
  ["5/5/2061 noon", "5 May 2061, 12:00"],
  ["midnight", "1 Jan 2050, 00:00"],
])("%j is %s", (typed, text) => {
  expect(moment(typed)).toBe(text);
});

test.each([
  "1/2/2050",
  "12/1/2050",
  "2 Jan 50",
  "March 2061",
  "Friday 18:00",
  "13/13/2050",
  "14.03",
])("%j is refused, and not guessed at", (typed) => {
  expect(() => moment(typed)).toThrow(`“${typed}”`);
});
