import { Compiler, type CompilerSettings } from "../../compile/compiler.ts";
import { silenced } from "../../compile/invocation.ts";
import { OutsideAllowList } from "../../database/errors.ts";
import type { Digests } from "../../findings/context.ts";
import { BranchCoverage } from "../../jinja/index.ts";
import type { Project } from "../../project/project.ts";
import { type BaseBuild, buildBase } from "../../run/base/build.ts";
import { type BaseStart, dueInIsolation } from "../../run/base/isolated.ts";
import { type RecordedState, recordState } from "../../run/base/recorded-state.ts";
import type { StartDraw } from "../../run/base/start-draw.ts";
import { isFailure } from "../../run/outcome.ts";
import { type Recovery, Runner } from "../../run/runner.ts";
import type { Run } from "../../runtime/run.ts";
import { standInFor } from "../../runtime/source-rows.ts";
import { FixtureLoader } from "../../sources/fixtures/loader.ts";
import type { LoadedSources } from "../../sources/load.ts";
import { formerIdsOf } from "../counterparts.ts";
import type { CheckPlan } from "../plan.ts";
import { baseFixtures } from "./fixtures.ts";
import { isolateAfter, type StartStep } from "./isolation.ts";
import { Reuse } from "./reuse.ts";
import { baseSetupScripts, loadBaseSources, runBaseSetup, type SetupScript, setupDiffers } from "./start.ts";

/** What the comparison gets of the base. */
export interface BaseResult {
  readonly compiler: Compiler;
  /** Absent on pg-mem, which cannot build the base. */
  readonly built: BaseBuild | undefined;
  readonly digests?: Digests;
}

/** Orders the base's stages of a check: how it starts, and its build. */
export class BaseSide {
  private recorded: RecordedState | undefined;

  private constructor(
    private readonly run: Run,
    private readonly plan: CheckPlan,
    private readonly project: Project,
    private readonly scripts: readonly SetupScript[],
    /** Absent when the base can share the head's inputs. */
    private readonly lastCommonStep: StartStep | undefined,
    /** Present when each side runs a setup script or start hook for itself. */
    readonly draw: StartDraw | undefined,
  ) {}

  static async of(run: Run, plan: CheckPlan, project: Project): Promise<BaseSide> {
    const { options, workTree } = run;
    const scripts = await baseSetupScripts(options.setupSql, workTree, project.root.files);
    const isSetupChanged = await setupDiffers(options.setupSql, workTree, scripts);
    const lastCommonStep = await isolateAfter(run, plan, project, isSetupChanged);
    const startsTwice = lastCommonStep === "template" || lastCommonStep === "setup";
    const draw = startsTwice
      ? new (await import("../../run/base/start-draw.ts")).StartDraw(run.invocation.startedAt)
      : undefined;
    return new BaseSide(run, plan, project, scripts, lastCommonStep, draw);
  }

  /**
   * Called after each step of the head's start. The base starts from a copy of what the common steps left, as running them
   * again would give other rows where they read the clock or call `random()`.
   */
  async headFinished(step: StartStep): Promise<void> {
    const { run, lastCommonStep, draw } = this;
    // A model's own template may yet call for isolation, and a template database cannot be made again then.
    const isNeeded = lastCommonStep
      ? step === lastCommonStep
      : step === "template" && run.options.templateDatabase !== undefined;
    if (!isNeeded && !draw) return;
    const database = await run.database.open();
    if (database.engine === "pg-mem") return;
    if (isNeeded) this.recorded = await recordState(database, lastCommonStep !== undefined);
    if (step === "template") await draw?.begin(database);
    if (step === "start-hooks") await draw?.end(database);
  }

  async build(head: Runner, loaded: LoadedSources, recovery: Recovery): Promise<BaseResult> {
    const { run, plan, project, recorded, lastCommonStep = "template" } = this;
    const { warehouse } = head;
    const isolated =
      this.lastCommonStep !== undefined || [...head.writingTemplates].some((id) => plan.affected.has(id));
    if (warehouse.database.engine === "pg-mem") {
      this.skipOnPgMem(head, loaded, isolated);
      return { compiler: this.compilerWith({}), built: undefined };
    }
    run.stage("Building the base");
    const formerIds = formerIdsOf(plan);
    const fixtures = new FixtureLoader(warehouse, head.compiler, project);
    const sources = { base: project, loaded, fixtures, warehouse };
    const ownStart: BaseStart | undefined = isolated
      ? {
          due: dueInIsolation(head, project, plan.affected, formerIds),
          recorded,
          draw: this.draw,
          runSetup: () => runBaseSetup(run, warehouse, lastCommonStep === "template" ? this.scripts : []),
          runsStartHooks: lastCommonStep !== "start-hooks",
          loadSources: (due, headTable) => loadBaseSources(sources, due, headTable),
        }
      : undefined;
    const compiler = this.compilerWith({ selected: [...(ownStart?.due ?? [])], mayExist: head.compiler.mayExist });
    const standIn = standInFor(project, fixtures);
    const base = new Runner(compiler, warehouse, {
      failFast: false,
      samples: false,
      vacuity: false,
      standIn,
      recovery,
    });
    const digests: Digests = new Map();
    const built = await buildBase({
      head,
      base,
      affected: plan.affected,
      formerIds,
      ownSources: baseFixtures(plan, loaded, fixtures),
      ownStart,
      shortcutIn: (turns) => new Reuse(plan, head, base, turns, digests),
    });
    return { compiler, built, digests };
  }

  compilerWith(settings: CompilerSettings): Compiler {
    const { invocation, templates } = this.run;
    return new Compiler(this.project, silenced(invocation), templates, { ...settings, coverage: new BranchCoverage() });
  }

  /** pg-mem cannot build the base, so the run moves to Postgres when the verdict hangs on how the base fares. */
  private skipOnPgMem({ outcomes }: Runner, loaded: LoadedSources, isolated: boolean): void {
    if (isolated) throw new OutsideAllowList("pg-mem cannot build the base with its own hooks and setup");
    if (![...outcomes.values()].some(isFailure)) return;
    if (this.run.options.failOn === "new-error" || loaded.generated)
      throw new OutsideAllowList("pg-mem cannot build the base, to tell whether a failure is new");
    this.run.notice({ message: "On pg-mem the base is not built, so it is not known which failures it has too." });
  }
}
