import type { BaseStart } from "../compare/base/isolated.ts";
import { recordTemplate, type Template } from "../compare/base/template.ts";
import { type BaseBuild, buildBase } from "../compare/base-build.ts";
import { Compiler } from "../compile/compiler.ts";
import { silenced } from "../compile/invocation.ts";
import { OutsideAllowList } from "../database/errors.ts";
import { BranchCoverage } from "../jinja/index.ts";
import type { Project } from "../project/project.ts";
import { isFailure } from "../run/outcome.ts";
import { Runner } from "../run/runner.ts";
import { FixtureLoader } from "../sources/fixture-loader.ts";
import type { Supply } from "../sources/supply.ts";
import { baseSetupScripts, runBaseSetup, type SetupScript, supplyBaseSources } from "./base-start.ts";
import { formerIdsOf } from "./counterparts.ts";
import { needsIsolation } from "./isolation.ts";
import type { CheckPlan } from "./plan.ts";
import type { Run } from "./run.ts";
import { baseFixtures, standInFor } from "./source-rows.ts";

/** The base's part in a check. */
export class BaseSide {
  readonly compiler: Compiler;

  private constructor(
    private readonly run: Run,
    private readonly plan: CheckPlan,
    project: Project,
    private readonly start: { isolated: boolean; scripts: readonly SetupScript[]; template: Template | undefined },
  ) {
    this.compiler = new Compiler(project, silenced(run.invocation), run.templates);
    this.compiler.coverage = new BranchCoverage();
  }

  /** Comes before any of the head's SQL, which may write to what the template database brought. */
  static async prepare(run: Run, plan: CheckPlan, project: Project): Promise<BaseSide> {
    const scripts = await baseSetupScripts(run, project.root.files);
    const isolated = await needsIsolation(run, plan, project, scripts);
    const hasTemplate = run.options.templateDatabase !== undefined;
    const template = hasTemplate ? await recordTemplate(await run.lease.open(), isolated) : undefined;
    return new BaseSide(run, plan, project, { isolated, scripts, template });
  }

  async build(head: Runner, supply: Supply): Promise<BaseBuild | undefined> {
    const { run, plan, compiler } = this;
    const { warehouse } = head;
    const isolated = this.start.isolated || [...head.writingTemplates].some((id) => plan.affected.has(id));
    if (warehouse.database.engine === "pg-mem") return this.doWithout(head, supply, isolated);
    run.stage("Building the base");
    const { template, scripts } = this.start;
    const fixtures = new FixtureLoader(warehouse, head.compiler, compiler.project);
    const sources = { base: compiler.project, supply, fixtures, warehouse };
    const ownStart: BaseStart = {
      template,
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
    if (isolated) throw new OutsideAllowList("pg-mem cannot build the base with its own hooks and setup");
    if (![...outcomes.values()].some(isFailure)) return;
    if (this.run.options.failOn === "new-error" || supply.generated)
      throw new OutsideAllowList("pg-mem cannot build the base, to tell whether a failure is new");
    this.run.notice({ message: "On pg-mem the base is not built, so it is not known which failures it has too." });
  }
}
