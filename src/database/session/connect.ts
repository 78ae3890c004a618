import { setTimeout as sleep } from "node:timers/promises";
import pg, { type Client, type ClientConfig } from "pg";
import { codeOf, NOT_ADMITTED, TOO_MANY_CONNECTIONS } from "./faults.ts";

const CONNECT_MILLISECONDS = 15_000;
const CANNOT_CONNECT_NOW = "57P03";

export interface ServerConfig extends ClientConfig {
  /** What to try when the server will not have `ssl`, as with libpq's modes `prefer` and `allow`. */
  readonly fallbackSsl?: ClientConfig["ssl"];
}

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
  // The driver hides the key in the object that it is given, so that a later copy would lack it.
  const ssl = typeof config.ssl === "object" ? { ...config.ssl } : config.ssl;
  const client = new pg.Client({ connectionTimeoutMillis: CONNECT_MILLISECONDS, keepAlive: true, ...config, ssl });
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

/** The server has no TLS, the handshake failed, or pg_hba.conf wants the other kind of connection. */
function isAboutTls(error: unknown): boolean {
  return !(error instanceof pg.DatabaseError) || error.code === NOT_ADMITTED;
}

async function connectEitherWay(config: ServerConfig, signal: AbortSignal | undefined): Promise<Client> {
  try {
    return await connectOnce(config, signal);
  } catch (first) {
    if (config.fallbackSsl === undefined || !isAboutTls(first)) throw first;
    return connectOnce({ ...config, ssl: config.fallbackSsl }, signal).catch((second) => {
      throw first instanceof pg.DatabaseError && isAboutTls(second) ? first : second;
    });
  }
}

export async function connect(config: ServerConfig, { millisecondsFor, signal }: Patience): Promise<Client> {
  const start = performance.now();
  for (;;) {
    try {
      return await connectEitherWay(config, signal);
    } catch (error) {
      const waited = performance.now() - start;
      if (waited >= millisecondsFor(codeOf(error))) throw error;
      await sleep(Math.min(2 + waited / 10, 500), undefined, { signal });
    }
  }
}
