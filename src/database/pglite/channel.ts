import { Duplex } from "node:stream";
import { type MessagePort, receiveMessageOnPort } from "node:worker_threads";

/** Carries Postgres's wire protocol between the threads. A null asks Postgres to shut down. */
export interface Channel {
  readonly port: MessagePort;
  /** Counts the messages sent to Postgres, which has no event loop to wake it and so sleeps on this. */
  readonly bell: Int32Array;
}

export interface ThreadData extends Channel {
  /** Where the data directory is saved between runs. */
  readonly keptFile: string | undefined;
  readonly reused: boolean;
}

/** The global function by which a busy thread is told to give up its statement. */
export const CANCEL_FUNCTION = "cancelStatement";

const TERMINATE_MESSAGE = "X".charCodeAt(0);

export function send({ port, bell }: Channel, bytes: Uint8Array | null): void {
  // A copy, because a view would take all of its buffer along.
  const copy = bytes && new Uint8Array(bytes);
  port.postMessage(copy, copy ? [copy.buffer] : []);
  Atomics.add(bell, 0, 1);
  Atomics.notify(bell, 0);
}

export function receiveBlocking({ port, bell }: Channel): Uint8Array | null {
  for (;;) {
    const rung = Atomics.load(bell, 0);
    const received = receiveMessageOnPort(port);
    if (received) return received.message;
    Atomics.wait(bell, 0, rung);
  }
}

/** What the driver takes for a socket. */
export class ChannelSocket extends Duplex {
  private readonly channel: Channel;

  constructor(channel: Channel) {
    super();
    this.channel = channel;
    channel.port.on("message", (bytes: Uint8Array) => this.push(bytes));
  }

  connect(): void {
    process.nextTick(() => this.emit("connect"));
  }

  setNoDelay(): void {}
  setKeepAlive(): void {}
  override _read(): void {}

  override _write(bytes: Buffer, _encoding: string, done: () => void): void {
    // The one session is also the server, and must outlive the driver's goodbye to be saved.
    if (bytes[0] === TERMINATE_MESSAGE) this.destroy();
    else send(this.channel, bytes);
    done();
  }
}
