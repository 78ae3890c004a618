// The system holds these locks, so one ends with its process, however that ends, and none is ever stale.
import { createHash } from "node:crypto";
import { once } from "node:events";
import { closeSync, constants, openSync } from "node:fs";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { cancelled, codeOf } from "./session/faults.ts";

const RETRY_MILLISECONDS = 100;
/** Of macOS and the BSDs. Node has no name for it. */
const O_EXLOCK = 0x20;
const TAKEN = ["EADDRINUSE", "EAGAIN"];

export type Unlock = () => void;

/** Linux and Windows give a socket's or pipe's name to one listener, and keep no file for it. */
async function takeName(address: string): Promise<Unlock> {
  const server = createServer((socket) => socket.destroy()).unref();
  await once(server.listen(address), "listening");
  return () => void server.close();
}

async function take(name: string): Promise<Unlock> {
  if (process.platform === "linux") return takeName(`\0${name}`);
  if (process.platform === "win32") return takeName(`\\\\.\\pipe\\${name}`);
  const file = openSync(`/tmp/${name}`, constants.O_CREAT | constants.O_NOFOLLOW | constants.O_NONBLOCK | O_EXLOCK);
  return () => closeSync(file);
}

/** Waits until nobody else on this machine holds `key`. `onWait` is called once, if somebody does. */
export async function lock(key: string, signal: AbortSignal, onWait?: () => void): Promise<Unlock> {
  const name = `dbt-gate-lock-${createHash("sha256").update(key).digest("hex").slice(0, 32)}`;
  for (let tries = 0; !signal.aborted; tries++) {
    try {
      return await take(name);
    } catch (error) {
      if (!TAKEN.includes(codeOf(error) ?? "")) throw error;
    }
    if (tries === 0) onWait?.();
    await sleep(RETRY_MILLISECONDS);
  }
  throw cancelled();
}
