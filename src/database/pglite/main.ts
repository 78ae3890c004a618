// The thread in which PGlite runs. It reads its socket by blocking, as a real Postgres does, so COPY can stream.
import { workerData } from "node:worker_threads";
import { MAX_RESULT_BYTES } from "../limits.ts";
import { type Booted, boot } from "./boot.ts";
import { CANCEL_FUNCTION, type Channel, receiveBlocking, type ThreadData } from "./channel.ts";

/** The exit status by which PGlite stands in for the jump that ends a failed statement. */
const STATEMENT_FAILED = 100;
const LARGEST_WRITE = 2 ** 20;

class ShutDown extends Error {}

/** Does what Postgres's handler for SIGINT would. */
function cancel({ database, postgres }: Booted): void {
  const words = new Int32Array(database.Module.wasmMemory.buffer);
  const latch = words[postgres.MyLatch.value / 4] ?? 0;
  for (const flag of [postgres.QueryCancelPending.value, postgres.InterruptPending.value, latch]) words[flag / 4] = 1;
}

function plugIn(booted: Booted, channel: Channel): void {
  const module = booted.database.Module;
  let answerBytes = 0;
  let unread: Uint8Array = new Uint8Array();
  const heap = (): Uint8Array => new Uint8Array(module.wasmMemory.buffer);
  const read = (address: number, room: number): number => {
    const bytes = unread.length > 0 ? unread : receiveBlocking(channel);
    if (bytes === null) throw new ShutDown();
    answerBytes = 0;
    heap().set(bytes.subarray(0, room), address);
    unread = bytes.subarray(room);
    return bytes.length - unread.length;
  };
  const write = (address: number, length: number): number => {
    const written = Math.min(length, LARGEST_WRITE);
    const bytes = heap().slice(address, address + written);
    channel.port.postMessage(bytes, [bytes.buffer]);
    answerBytes += written;
    // The other thread would ask for this too, but only after much more had piled up.
    if (answerBytes > MAX_RESULT_BYTES) cancel(booted);
    return written;
  };
  module._pgl_set_rw_cbs(module.addFunction(read, "ipi"), module.addFunction(write, "ipi"));
}

/** PGlite's own loop hides a crash and reports success. This one lets it end the thread. */
function serve({ database: { Module: module } }: Booted): void {
  const stack = module.stackSave();
  for (;;) {
    try {
      module._PostgresMainLoopOnce();
    } catch (error) {
      module.stackRestore(stack);
      if (error instanceof ShutDown) return;
      const { status, message } = error as { status?: number; message?: string };
      if (status !== STATEMENT_FAILED) throw new Error(message);
      module._PostgresMainLongJmp();
    }
    module._PostgresSendReadyForQueryIfNecessary();
    module._pgl_pq_flush();
  }
}

async function main(data: ThreadData): Promise<void> {
  const booted = await boot(data);
  Object.assign(globalThis, { [CANCEL_FUNCTION]: () => cancel(booted) });
  const startup = receiveBlocking(data);
  if (startup) {
    data.port.postMessage(new Uint8Array(await booted.database.execProtocolRaw(startup)));
    plugIn(booted, data);
    serve(booted);
  }
  await booted.database.close();
}

void main(workerData);
