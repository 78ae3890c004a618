import type { Compiler } from "../../compile/compiler.ts";
import { OutsideAllowList } from "../../database/errors.ts";
import type { Options } from "../../options/options.ts";
import { isBuilt, type Node } from "../../project/nodes.ts";
import { nodeOf } from "../../project/project.ts";
import type { Outcome } from "../../run/outcome.ts";
import { buildPlainly } from "../../run/plain-forms.ts";
import type { Recovery, Runner } from "../../run/runner.ts";
import type { Generated } from "../../sources/generate.ts";
import type { LoadedSources } from "../../sources/load.ts";
import type { CheckPlan } from "../plan.ts";
import { Extensions, missingName } from "./extensions.ts";
import { HiddenParents } from "./hidden-parents.ts";
import type { MadeTables } from "./made-tables.ts";

/** Postgres's codes for a table and a schema that do not exist. */
export const missesTable = ({ sqlState }: Outcome): boolean => sqlState === "42P01" || sqlState === "3F000";

/** Gets the head past nodes that fail for what may be our limits. Whose fault each was is judged once the base has run. */
export class HeadRecovery implements Recovery {
  /** Absent until a table is needed, as most runs need none. */
  tables: MadeTables | undefined;
  readonly extensions = new Extensions();
  private generated: Generated | undefined;
  private hiddenParents: HiddenParents | undefined;

  constructor(
    private readonly options: Pick<Options, "failOn" | "failFast">,
    private readonly plan: CheckPlan,
    private readonly baseCompiler: () => Compiler | undefined,
  ) {}

  /** Whether the run rests on translation or on generated rows, so that an error may be ours. */
  get isApproximate(): boolean {
    return this.plan.head.dialect !== "postgres" || this.generated !== undefined || Boolean(this.tables?.made.length);
  }

  sourcesLoaded({ generated }: LoadedSources): void {
    this.generated = generated;
  }

  excuses({ unsupported }: Outcome): boolean {
    if (unsupported !== undefined) return true;
    if (!this.plan.base) return this.isApproximate && !this.options.failFast;
    return this.isApproximate || this.options.failOn === "new-error";
  }

  takes(node: Node, outcome: Outcome): boolean {
    if (outcome.status !== "error") return false;
    const mayMissExtension = this.suppliesExtensions && missingName(outcome) !== undefined;
    return missesTable(outcome) || mayMissExtension || (isBuilt(node) && this.excuses(outcome));
  }

  /** A run that makes up its tables has not been given production's database, nor so its extensions. */
  private get suppliesExtensions(): boolean {
    return this.plan.head.dialect === "postgres" && this.isApproximate;
  }

  async recover(
    runner: Runner,
    failures: ReadonlyMap<string, Outcome>,
    due: ReadonlySet<string>,
  ): Promise<ReadonlyMap<string, Outcome>> {
    if (runner.warehouse.database.engine === "pg-mem") throw new OutsideAllowList("pg-mem cannot make stand-in rows");
    this.hiddenParents ??= new HiddenParents(runner);
    const taken = await this.hiddenParents.settled(failures, due);
    const { MadeTables } = await import("./made-tables.ts");
    this.tables ??= new MadeTables(this.plan, runner, this.baseCompiler());
    const { tables, extensions } = this;
    const supplyMissing = async (failed: ReadonlyMap<string, Outcome>): Promise<boolean> =>
      (await tables.makeHardCoded(failed)) ||
      (this.suppliesExtensions && (await extensions.create(runner.warehouse.database, failed.values())));
    if (await supplyMissing(taken)) return new Map();

    const outcomes = new Map(taken);
    const [failed, uncovered] = [new Map<string, Outcome>(), new Map<string, Outcome>()];
    for (const [id, first] of taken) {
      if (!this.excuses(first)) continue;
      const last = await buildPlainly(runner, nodeOf(this.plan.head, id), first);
      const outcome = extensions.explain(last);
      outcomes.set(id, outcome);
      if (outcome.status === "error") failed.set(id, outcome);
      if (outcome.status === "error" && last !== first) uncovered.set(id, last);
    }
    // A hook that cannot run here hides what the query lacks.
    if (await supplyMissing(uncovered)) return new Map([...outcomes].filter(([id]) => !failed.has(id)));
    for (const id of await tables.makeStandIns(failed)) {
      const outcome = failed.get(id);
      if (outcome) outcomes.set(id, { ...outcome, standIn: true });
    }
    return outcomes;
  }
}
