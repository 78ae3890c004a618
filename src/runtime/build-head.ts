import type { Compiler } from "../compile/compiler.ts";
import type { Plan } from "../run/order.ts";
import { shownSql } from "../run/outcome.ts";
import { Runner, type RunSettings } from "../run/runner.ts";
import type { Warehouse } from "../run/warehouse.ts";
import { keeping, type Selection } from "../select/selection.ts";
import { FixtureLoader } from "../sources/fixture-loader.ts";
import type { Supply } from "../sources/supply.ts";
import { writeCompiled } from "./artifacts.ts";
import { resultOf } from "./results.ts";
import type { Run } from "./run.ts";
import { type Supplying, standInFor, supplyRows } from "./source-rows.ts";

export const HOOK_REASON = "runs with every command";

export interface Build extends Omit<Plan, "due">, Pick<RunSettings, "vacuity" | "stops"> {
  readonly selection: Selection;
  readonly supplying?: Supplying;
  afterStartHooks?(): Promise<void> | undefined;
  /** Hears where the sources got their rows, before any node runs. */
  onSupplied?(supply: Supply): void;
}

/** Runs the head's selected nodes between its hooks, shows each result as it comes, and writes the compiled SQL. */
export async function buildHead(run: Run, compiler: Compiler, warehouse: Warehouse, build: Build): Promise<Runner> {
  const { selection } = build;
  const runner = new Runner(compiler, warehouse, {
    ...build,
    failFast: run.options.failFast,
    samples: true,
    standIn: standInFor(compiler.project, new FixtureLoader(warehouse, compiler, build.supplying?.against?.base)),
    onOutcome(node, outcome) {
      const sql = shownSql(outcome);
      if (sql !== undefined) writeCompiled(run, node, sql);
      if (node.kind === "operation") return;
      run.host.onProgress({
        kind: "result",
        result: resultOf(compiler.project, node, outcome, selection.get(node.id) ?? ""),
      });
    },
  });
  const due = new Set(keeping(compiler.project, selection, (node) => node.kind !== "operation").keys());
  compiler.selected = [...due];
  run.host.onProgress({ kind: "planned", total: due.size });
  await runner.prepare(due);
  await runner.runHooks("on-run-start");
  await build.afterStartHooks?.();
  const supply = await supplyRows(run, compiler, warehouse, due, build.supplying);
  build.onSupplied?.(supply);
  await runner.run({ ...build, due });
  await runner.runHooks("on-run-end");
  return runner;
}
