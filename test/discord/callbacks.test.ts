import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { DiscordAPIError, REST } from "@discordjs/rest";
import { Callbacks } from "../../src/discord/callbacks";

const INTERACTION = { id: "1", token: "secret" };
const BODY = { type: 4, data: { content: "Zoë rolls 3" } };
const JSON_TYPE = { "content-type": "application/json" };

const accept = (response) => response.writeHead(204).end();

/** Sends one response to a loopback server that answers in these ways in turn. */
async function sendTo(...answers) {
  const calls = [];
  const server = createServer(async (request, response) => {
    const { url, headers } = request;
    calls.push({ url, headers, body: await text(request), at: performance.now() });
    answers.shift()(response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const rest = new REST({ api: `http://127.0.0.1:${server.address().port}/api` });
  const error = await new Callbacks(rest).send(INTERACTION, BODY).catch((thrown) => thrown);
  server.closeAllConnections();
  server.close();
  return { calls, error };
}

test("a first response is one request, which names the bot and carries no token of its own", async () => {
  const { calls, error } = await sendTo(accept);
  expect(error).toBeUndefined();
  expect(calls).toMatchObject([
    {
      url: "/api/v10/interactions/1/secret/callback",
      headers: { ...JSON_TYPE, "user-agent": expect.stringMatching(/^DiscordBot \(/) },
      body: JSON.stringify(BODY),
    },
  ]);
  expect(calls[0].headers.authorization).toBeUndefined();
});

test("Discord's refusal is final, and keeps its code", async () => {
  const { calls, error } = await sendTo((response) =>
    response.writeHead(404, JSON_TYPE).end('{"code":10062,"message":"Unknown interaction"}'),
  );
  expect(error).toBeInstanceOf(DiscordAPIError);
  expect([calls.length, error.code, error.message]).toEqual([1, 10062, "Unknown interaction"]);
});

test.each([
  ["a 5xx", (response) => response.writeHead(502).end()],
  ["a proxy's page", (response) => response.writeHead(403).end("<html>")],
  ["a dropped connection", (response) => response.destroy()],
])("after %s it is sent again", async (_, fail) => {
  const { calls, error } = await sendTo(fail, accept);
  expect(error).toBeUndefined();
  expect(calls.map(({ body }) => JSON.parse(body))).toEqual([BODY, BODY]);
});

test("after a 429 it waits as long as it was told to", async () => {
  const { calls } = await sendTo(
    (response) => response.writeHead(429, { "retry-after": "0.2" }).end(),
    accept,
  );
  expect(calls[1].at - calls[0].at).toBeGreaterThan(190);
});
