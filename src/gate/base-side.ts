import type { BaseStart } from "../compare/base/isolated.ts";
import { type RecordedState, recordState } from "../compare/base/recorded-state.ts";
import { type BaseBuild, buildBase } from "../compare/base-build.ts";
import { Compiler } from "../compile/compiler.ts";
import { silenced } from "../compile/invocation.ts";
import { OutsideAllowList } from "../database/errors.ts";
import { BranchCoverage } from "../jinja/index.ts";
import type { Project } from "../project/project.ts";
import { isFailure } from "../run/outcome.ts";
import { Runner } from "../run/runner.ts";
import type { Warehouse } from "../run/warehouse.ts";
import { FixtureLoader } from "../sources/fixture-loader.ts";
import type { Supply } from "../sources/supply.ts";
import { baseSetupScripts, runBaseSetup, type SetupScript, setupDiffers, supplyBaseSources } from "./base-start.ts";
import { formerIdsOf } from "./counterparts.ts";
import { needsIsolation } from "./isolation.ts";
import type { CheckPlan } from "./plan.ts";
import type { Run } from "./run.ts";
import { openWarehouse } from "./setup.ts";
import { baseFixtures, standInFor } from "./source-rows.ts";

const NO_ISOLATION = "pg-mem cannot build the base with its own hooks and setup";

interface Start {
  readonly isolated: boolean;
  readonly recorded: RecordedState | undefined;
  /** What an isolated base runs on top of that. */
  readonly scripts: readonly SetupScript[];
}

/** The base's part in a check. */
export class BaseSide {
  readonly compiler: Compiler;

  private constructor(
    private readonly run: Run,
    private readonly plan: CheckPlan,
    project: Project,
    readonly warehouse: Warehouse,
    private readonly start: Start,
  ) {
    this.compiler = new Compiler(project, silenced(run.invocation), run.templates);
    this.compiler.coverage = new BranchCoverage();
  }

  /** Opens the run's database, and records what the base is to start from before any of the head's SQL can change it. */
  static async open(run: Run, plan: CheckPlan, project: Project): Promise<BaseSide> {
    const scripts = await baseSetupScripts(run, project.root.files);
    const hasOwnSetup = await setupDiffers(run, scripts);
    const isolated = hasOwnSetup || (await needsIsolation(run, plan, project));
    if (isolated && (await run.lease.open()).engine === "pg-mem") throw new OutsideAllowList(NO_ISOLATION);
    const hasTemplate = run.options.templateDatabase !== undefined;
    // A copy has the very same rows, which a second run of a script that reads the clock or draws lots would not give.
    if (isolated && !hasOwnSetup && scripts.length > 0) {
      const warehouse = await openWarehouse(run);
      const recorded = await recordState(warehouse.database, true);
      return new BaseSide(run, plan, project, warehouse, { isolated, scripts: [], recorded });
    }
    const recorded = hasTemplate ? await recordState(await run.lease.open(), isolated) : undefined;
    return new BaseSide(run, plan, project, await openWarehouse(run), { isolated, scripts, recorded });
  }

  async build(head: Runner, supply: Supply): Promise<BaseBuild | undefined> {
    const { run, plan, compiler, warehouse } = this;
    const isolated = this.start.isolated || [...head.writingTemplates].some((id) => plan.affected.has(id));
    if (warehouse.database.engine === "pg-mem") return this.doWithout(head, supply, isolated);
    run.stage("Building the base");
    const { recorded, scripts } = this.start;
    const fixtures = new FixtureLoader(warehouse, head.compiler, compiler.project);
    const sources = { base: compiler.project, supply, fixtures, warehouse };
    const ownStart: BaseStart = {
      recorded,
      runSetup: () => runBaseSetup(run, warehouse, scripts),
      supplySources: (due, headTable) => supplyBaseSources(sources, due, headTable),
    };
    const standIn = standInFor(compiler.project, fixtures);
    return buildBase({
      head,
      base: new Runner(compiler, warehouse, { failFast: false, samples: false, vacuity: false, standIn }),
      affected: plan.affected,
      formerIds: formerIdsOf(plan),
      ownSources: baseFixtures(plan, supply, fixtures),
      ownStart: isolated ? ownStart : undefined,
    });
  }

  /** pg-mem cannot build the base, so the run moves to Postgres when the verdict hangs on how the base fares. */
  private doWithout({ outcomes }: Runner, supply: Supply, isolated: boolean): undefined {
    if (isolated) throw new OutsideAllowList(NO_ISOLATION);
    if (![...outcomes.values()].some(isFailure)) return;
    if (this.run.options.failOn === "new-error" || supply.generated)
      throw new OutsideAllowList("pg-mem cannot build the base, to tell whether a failure is new");
    this.run.notice({ message: "On pg-mem the base is not built, so it is not known which failures it has too." });
  }
}
