import { randomUUID } from "node:crypto";
import type { AdapterTraits } from "../compile/adapter-traits.ts";
import { Compiler, type CompilerSettings } from "../compile/compiler.ts";
import { type Invocation, silenced } from "../compile/invocation.ts";
import { readingTemplates } from "../compile/reading.ts";
import { MissingSettings, RequiredSettings } from "../compile/required-settings.ts";
import { TemplateCache } from "../compile/template-cache.ts";
import type { Database } from "../database/types.ts";
import type { DialectChoice } from "../dialects/detect/index.ts";
import { type Problem, UserError } from "../errors.ts";
import type { Files, WorkTree } from "../files/index.ts";
import { Dict } from "../jinja/index.ts";
import { parseYaml } from "../jinja/modules/index.ts";
import type { Options } from "../options/options.ts";
import { resolvePackages } from "../packages/index.ts";
import { Dotenv } from "../project/dotenv.ts";
import { loadProject, type ProjectFiles } from "../project/load.ts";
import { Memory } from "../project/memory.ts";
import { packagesInstallPath, readPackage, readRootPackage, readVarsFile } from "../project/package.ts";
import type { Project } from "../project/project.ts";
import { errorOf, Refusals, STRICT } from "../project/refusals.ts";
import type { Templates } from "../project/templates.ts";
import type { Report } from "../report/model.ts";
import type { Warehouse } from "../run/warehouse.ts";
import { HOME_DATABASE } from "../sql/stored-names.ts";
import { environmentReader } from "./environment.ts";
import { type Host, pause, type Reporter } from "./host.ts";
import type { LazyDatabase } from "./lazy-database.ts";
import { entryRendering } from "./package-entries.ts";
import { targetPath } from "./paths.ts";
import { optimizeLater } from "./short-process.ts";
import { TargetFolder } from "./target-folder.ts";

const WITHHELD: Problem = {
  message: "What templates logged or warned of is withheld, as it may quote rows. `show-values` shows it.",
};

function readVars(text: string | undefined): Dict {
  const vars = parseYaml(text ?? "", "--vars") ?? new Dict();
  if (vars instanceof Dict) return vars;
  throw new UserError(`\`vars\` must be a YAML mapping, such as \`{days: 30}\`, but it is \`${text}\`.`);
}

/** The state of one command. Only its top function and the functions that order its stages hold it whole. */
export class Run implements Reporter {
  readonly templates = new TemplateCache();
  /** The settings that the work tree's version asks for. */
  readonly required = new RequiredSettings();
  private memory = new Memory();
  readonly invocation: Invocation;
  readonly target: TargetFolder;
  private warehouse: Warehouse | undefined;
  /** The notices by message, as base and head and many nodes can have the same to say. */
  private readonly noticed = new Map<string, Problem>();

  constructor(
    command: string,
    readonly options: Options,
    readonly host: Host,
    readonly workTree: WorkTree,
    readonly database: LazyDatabase,
    private readonly choice: DialectChoice,
    adapter: AdapterTraits,
  ) {
    this.target = new TargetFolder(workTree, targetPath(options));
    const { dialect, notice } = choice;
    this.invocation = {
      id: randomUUID(),
      startedAt: new Date(),
      command,
      dialect,
      adapter,
      targetName: options.target,
      database: dialect === "postgres" ? database.name : HOME_DATABASE,
      threads: options.threads,
      vars: readVars(options.vars),
      fullRefresh: options.fullRefresh,
      storeFailures: options.storeFailures,
      warnError: options.warnError,
      readEnv: environmentReader(options, host.environment, host.inAction),
      pause: () => pause(host),
      log: (text) => (this.withholdsValues ? this.notice(WITHHELD) : host.onProgress({ kind: "log", text })),
      warn: (problem) => this.notice(this.withholdsValues ? WITHHELD : problem),
      notice: (problem) => this.notice(problem),
    };
    if (notice) this.notice({ message: notice });
    if (database.whyNotPgMem)
      this.notice({
        message: `pg-mem could not be trusted with this project, so Postgres ran it: ${database.whyNotPgMem}`,
      });
  }

  /** True once the database is open and holds rows from outside the repository. */
  get withholdsValues(): boolean {
    return this.warehouse?.database.withholdsValues ?? false;
  }

  /** What a report says of the dialect. */
  get dialectReport(): Pick<Report, "dialect" | "dialect_evidence"> {
    return { dialect: this.choice.dialect, dialect_evidence: this.choice.evidence };
  }

  get notices(): Problem[] {
    return [...this.noticed.values()];
  }

  notice(problem: Problem): void {
    const key = `${problem.location?.file} ${problem.message}`;
    if (!this.noticed.has(key)) this.noticed.set(key, problem);
  }

  stage(text: string): void {
    this.host.onProgress({ kind: "stage", text });
  }

  /** The root package and those that it lists. `base` says which entries may read a secret. */
  async packagesOf(
    files: Files,
    mode: "auto" | "install",
    base?: Files,
    collectors: Pick<Invocation, "required" | "refusals"> = {},
  ): Promise<ProjectFiles & { readonly reading: Templates }> {
    const { templates, host, options } = this;
    const invocation = files === this.workTree ? this.invocation : silenced(this.invocation);
    const [fileVars, dotenv] = [readVarsFile(files), new Dotenv(files, this.workTree.directory)];
    const reading = readingTemplates({ ...invocation, ...collectors }, templates, fileVars, dotenv);
    const root = readRootPackage(files, fileVars, reading.renderProjectSetting);
    const expectsBase = host.base !== undefined && host.base.kind !== "none";
    const resolved = await resolvePackages(files, {
      installPath: packagesInstallPath(root),
      mode: options.noDeps && mode === "auto" ? "as-is" : mode,
      base: base ?? (expectsBase ? "unknown" : undefined),
      head: files === this.workTree ? undefined : this.workTree,
      ...entryRendering(invocation, templates, { files, base, directory: this.workTree.directory }),
      hubUrl: host.environment.DBT_PACKAGE_HUB_URL,
      signal: host.signal,
    });
    if (files === this.workTree) for (const message of resolved.notices) this.notice({ message });
    const installed = resolved.packages.map((found) =>
      readPackage(found.files, found.directory, reading.renderProjectSetting),
    );
    return { root, installed, dotenv, reading };
  }

  load(files: Files = this.workTree, base?: Files): Promise<Project> {
    return this.read(files, base, STRICT);
  }

  /** The project less its refused parts, which `refusals` lists. */
  async loadPastRefusals(files: Files, base?: Files): Promise<Project> {
    const refusals = new Refusals("go on");
    try {
      return await this.read(files, base, refusals);
    } catch (error) {
      // What reading ran into later may only follow from the first.
      const [first] = refusals.found;
      throw first && !(error instanceof MissingSettings) && !this.host.signal.aborted ? errorOf(first) : error;
    } finally {
      refusals.close();
      // A node that is recalled would not be refused again.
      if (refusals.found.length > 0) this.memory = new Memory();
    }
  }

  /** Only the work tree's version has anything to say: what the base warned of may be gone. */
  private async read(files: Files, base: Files | undefined, refusals: Refusals, inline?: string): Promise<Project> {
    optimizeLater();
    const isHead = files === this.workTree;
    const required = isHead ? this.required : new RequiredSettings();
    const project = await required.collect(async () => {
      const { reading, ...projectFiles } = await this.packagesOf(files, "auto", base, { required, refusals });
      return loadProject(projectFiles, reading, this.memory, {
        checksKeys: isHead,
        inline,
        pause: this.invocation.pause,
      });
    });
    if (isHead) for (const problem of [...project.notices, ...required.notices(project.nodes)]) this.notice(problem);
    return project;
  }

  /** The work tree's version, with `sql` as one more node. */
  loadWithInline(sql: string): Promise<Project> {
    return this.read(this.workTree, undefined, STRICT, sql);
  }

  /** `wrap` gives the database that all the run's SQL goes through. */
  async openWarehouse(wrap = (database: Database): Database => database): Promise<Warehouse> {
    const { openWarehouse } = await import("./setup.ts");
    const wrapped = { ...this.database, open: () => this.database.open().then(wrap) };
    this.warehouse = await openWarehouse(this.options, this.workTree, wrapped, this, this.invocation.dialect);
    return this.warehouse;
  }

  compilerOf(project: Project, settings?: CompilerSettings): Compiler {
    return new Compiler(project, this.invocation, this.templates, settings);
  }
}
