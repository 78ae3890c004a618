import { setTimeout as sleep } from "node:timers/promises";
import pg, { type Client, type ClientConfig } from "pg";
import { codeOf, TOO_MANY_CONNECTIONS } from "./faults.ts";

const CONNECT_MILLISECONDS = 15_000;
const CANNOT_CONNECT_NOW = "57P03";

export interface Patience {
  /** How long to keep trying after an error with this code. */
  readonly millisecondsFor: (code: string | undefined) => number;
  readonly signal?: AbortSignal | undefined;
}

/** A server that is full or still starting will take us soon. */
export function waitWhileBusy(code: string | undefined): number {
  return code === TOO_MANY_CONNECTIONS || code === CANNOT_CONNECT_NOW ? 60_000 : 0;
}

async function connectOnce(config: ClientConfig, signal: AbortSignal | undefined): Promise<Client> {
  signal?.throwIfAborted();
  const client = new pg.Client({ connectionTimeoutMillis: CONNECT_MILLISECONDS, keepAlive: true, ...config });
  // A running query hears of a lost connection itself. With no listener, Node would end the process.
  client.on("error", () => {});
  const hangUp = (): void => void client.connection.stream.destroy();
  signal?.addEventListener("abort", hangUp);
  try {
    await client.connect();
    return client;
  } catch (error) {
    hangUp();
    throw error;
  } finally {
    signal?.removeEventListener("abort", hangUp);
  }
}

export async function connect(config: ClientConfig, { millisecondsFor, signal }: Patience): Promise<Client> {
  const start = performance.now();
  for (;;) {
    try {
      return await connectOnce(config, signal);
    } catch (error) {
      const waited = performance.now() - start;
      if (waited >= millisecondsFor(codeOf(error))) throw error;
      await sleep(Math.min(2 + waited / 10, 500), undefined, { signal });
    }
  }
}
