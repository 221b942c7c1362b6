import { until } from "../../scripts/standin";
import { LoginPace } from "../../src/discord/login";
import { restOptions } from "../../src/discord/rest";
import { server } from "../support/standin";

const MINUTE_MS = 60_000;
const DAY_MS = 24 * 60 * MINUTE_MS;

test("a 503 at the first request and the first handshakes is waited out, and the bot logs in once", async () => {
  const { discord, serve } = await server();
  discord.rest.faults.push({ match: /gateway/, status: 503, times: 4 });
  discord.gateway.refusals.handshakes = 3;
  const bot = await serve();
  const rolled = await discord.command(discord.speaker("Ann"), "roll", { pool: "3" });
  expect(rolled.message.embeds).toHaveLength(1);
  expect([discord.gateway.refusals.handshakes, discord.gateway.logins]).toEqual([0, 1]);
  expect(await bot.stop()).toBe(0);
});

test("after Invalid Session the next login waits its turn, and the bot serves once one is taken", async () => {
  const { discord, serve } = await server();
  discord.gateway.refusals.logins = 1;
  const bot = await serve();
  expect(bot.output).toContain("the next login waits");
  expect(discord.gateway.logins).toBe(2);
});

test("SIGTERM stops a bot that Discord keeps turning away", async () => {
  const { discord, launch } = await server();
  discord.gateway.refusals.logins = Infinity;
  const bot = launch();
  await until(() => bot.output.includes("the next login waits"));
  expect(await bot.stop()).toBe(0);
});

test.each([0, 1, 14, 59, 61])(
  "a day of sessions that each end after %d minutes uses under a fifth of Discord's 1,000 logins",
  (minutes) => {
    const pace = new LoginPace();
    let logins = 0;
    for (let now = 0; now < DAY_MS && logins < 1_000; logins++) {
      now += pace.waitAt(now);
      pace.loggedIn(now);
      now += minutes * MINUTE_MS;
    }
    expect(logins).toBeLessThan(200);
  },
);

test("a login after a long session is not held up, unless the day's logins are nearly used", () => {
  const pace = new LoginPace();
  for (let n = 0; n < 20; n++) pace.loggedIn(n);
  expect(pace.waitAt(DAY_MS, { remaining: 900, reset_after: 5_000 })).toBe(0);
  expect(pace.waitAt(DAY_MS, { remaining: 20, reset_after: 5_000 })).toBe(5_000);
});

test("a guild that is in an outage at the login does not keep the others waiting", async () => {
  const { discord, launch } = await server({ guilds: 2 });
  discord.guilds[1].unavailable = true;
  launch();
  await until(() => discord.gateway.logins);
  await discord.command(discord.speaker("Ann"), "roll", { pool: "3" });
  expect(await until(() => discord.rest.shown[0], 10_000)).toMatchObject({ flags: 0 });
});

test("a connection outlasts the 4 idle seconds after which it would be closed by default", async () => {
  const { discord } = await server();
  const { agent } = restOptions({});
  const ask = async () => {
    const { body } = await agent.request({ origin: discord.origin, path: "/", method: "GET" });
    await body.dump();
  };
  await ask();
  await new Promise((resolve) => setTimeout(resolve, 5_500));
  await ask();
  await agent.close();
  expect(discord.connections).toBe(1);
});
