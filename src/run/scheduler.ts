import type { Graph } from "../project/graph.ts";

/** Work that is done for many steps at once, in the place of one running step. They then run as any other. */
export interface Batch {
  readonly size: number;
  takes(id: string): boolean;
  prepare(ids: readonly string[]): Promise<void>;
}

export interface Steps {
  readonly order: Graph;
  /** The steps that do work. The others only pass on what reaches them. */
  readonly due: ReadonlySet<string>;
  readonly concurrency: number;
  readonly failFast: boolean;
  /** A failure before the first step, which skips them all. */
  readonly blocker?: string | undefined;
  readonly batch?: Batch | undefined;
  /** Gives whether what waits for this step must be skipped, or puts the step off until no other can run. */
  run(id: string): Promise<boolean | "later">;
  /** Called before the steps that were put off run again. */
  whenIdle?(): Promise<void>;
  skip(id: string, behind: string): void;
}

/** Runs each step once all that it waits for are done. A rejection ends the run when the running steps have. */
export async function schedule(steps: Steps): Promise<void> {
  const { order, due, concurrency, failFast, blocker, batch, run, skip } = steps;
  const ids = order.sorted();
  const waiting = new Map(ids.map((id) => [id, order.parentsOf(id).length]));
  const ready = ids.filter((id) => waiting.get(id) === 0);
  const blockedBy = new Map<string, string>();
  const putOff: string[] = [];
  const gathered: string[] = [];
  const batched = new Set<string>();
  let idle = deferred();
  let [next, running] = [0, 0];
  let firstFailure = blocker;
  let crash: { error: unknown } | undefined;

  function finish(id: string, cause: string | undefined): void {
    for (const child of order.childrenOf(id)) {
      if (cause !== undefined && !blockedBy.has(child)) blockedBy.set(child, cause);
      const left = (waiting.get(child) ?? 0) - 1;
      waiting.set(child, left);
      if (left === 0) ready.push(child);
    }
  }

  async function runStep(id: string): Promise<void> {
    const stops = await run(id);
    if (stops === true && failFast) firstFailure ??= id;
    if (stops === "later") putOff.push(id);
    else finish(id, stops ? id : undefined);
  }

  async function prepareBatch(): Promise<void> {
    const members = gathered.splice(0);
    for (const id of members) batched.add(id);
    await batch?.prepare(members);
    ready.push(...members);
  }

  async function occupy(work: () => Promise<void>): Promise<void> {
    running++;
    try {
      await work();
    } catch (error) {
      crash ??= { error };
    }
    running--;
    advance();
  }

  function start(id: string): void {
    const cause = blockedBy.get(id) ?? firstFailure;
    if (!due.has(id) || cause !== undefined) {
      if (due.has(id) && cause !== undefined) skip(id, cause);
      finish(id, cause);
    } else if (!batched.has(id) && batch?.takes(id)) gathered.push(id);
    else void occupy(() => runStep(id));
  }

  function advance(): void {
    while (!crash && running < concurrency) {
      const id = gathered.length === batch?.size ? undefined : ready[next];
      if (id !== undefined) {
        next++;
        start(id);
      } else if (gathered.length > 0) void occupy(prepareBatch);
      else break;
    }
    if (running === 0) idle.resolve();
  }

  advance();
  await idle.promise;
  while (!crash && putOff.length > 0) {
    await steps.whenIdle?.();
    ready.push(...putOff.splice(0));
    idle = deferred();
    advance();
    await idle.promise;
  }
  if (crash) throw crash.error;
}

function deferred(): { promise: Promise<void>; resolve: () => void } {
  let resolve = (): void => {};
  const promise = new Promise<void>((settle) => {
    resolve = settle;
  });
  return { promise, resolve };
}
