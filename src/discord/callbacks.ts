import { setTimeout as sleep } from "node:timers/promises";
import { DefaultUserAgent, DiscordAPIError, type RawFile, type REST } from "@discordjs/rest";
import { Routes } from "discord-api-types/v10";
import { Pool, util } from "undici";

const HEADERS = { "content-type": "application/json", "user-agent": DefaultUserAgent };
const TOO_MANY_REQUESTS = 429;

interface RawResponse {
  status: number;
  headers: Buffer[];
  chunks: Buffer[];
}

/**
 * Sends interactions their first responses. These are outside Discord's rate limits, and a player waits on each,
 * so the first try skips the bookkeeping of the REST client. That still takes files and retries.
 */
export class Callbacks {
  private readonly pool: Pool;
  private readonly prefix: string;

  constructor(private readonly rest: REST) {
    const { api, version, timeout } = rest.options;
    const { origin, pathname } = new URL(`${api}/v${version}`);
    this.pool = new Pool(origin, { headersTimeout: timeout, bodyTimeout: timeout });
    this.prefix = pathname;
  }

  async send(
    { id, token }: { id: string; token: string },
    body: object,
    files?: RawFile[],
  ): Promise<void> {
    const route = Routes.interactionCallback(id, token);
    if (files?.length || !(await this.tryOnce(route, body)))
      await this.rest.post(route, { body, files, auth: false });
  }

  /** Gives false if Discord is failing, and throws its refusal as the REST client would. */
  private async tryOnce(route: string, body: object): Promise<boolean> {
    const path = this.prefix + route;
    const response = await this.post(path, JSON.stringify(body));
    if (!response) return false;
    const { status, headers, chunks } = response;
    if (status < 300) return true;
    const { "retry-after": wait = 0, "content-type": type } = util.parseHeaders(headers);
    if (status === TOO_MANY_REQUESTS) await sleep(Number(wait) * 1_000);
    else if (status < 500 && type?.includes("application/json")) {
      const refusal = JSON.parse(Buffer.concat(chunks).toString());
      throw new DiscordAPIError(refusal, refusal.code, status, "POST", path, { body });
    }
    return false;
  }

  /** Null if no whole response came. */
  private post(path: string, body: string): Promise<RawResponse | null> {
    return new Promise((resolve) => {
      const response: RawResponse = { status: 0, headers: [], chunks: [] };
      this.pool.dispatch(
        { method: "POST", path, headers: HEADERS, body },
        {
          onConnect() {},
          onHeaders(status, headers) {
            response.status = status;
            response.headers = headers;
            return true;
          },
          onData: (chunk) => response.chunks.push(chunk) > 0,
          onComplete: () => resolve(response),
          onError: () => resolve(null),
        },
      );
    });
  }
}
