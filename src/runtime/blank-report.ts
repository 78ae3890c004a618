import { createHash } from "node:crypto";
import type { WorkTree } from "../files/index.ts";
import { flagName, OPTION_SPECS, OPTIONS, type OptionName, type Options } from "../options/options.ts";
import type { Report, Variant } from "../report/model.ts";

/** Options that a report's `repeat_with` leaves out: they belong to the job's machine, and one holds a password. */
const NOT_REPEATED: readonly OptionName[] = [
  "projectDir",
  "base",
  "engine",
  "postgresUrl",
  "from",
  "targetPath",
  "threads",
  "shard",
  "quiet",
  "watch",
];

/** Stands for the workflow's `vars` in a report, which is published where the runner masks no secret. */
const VARS_PLACEHOLDER = "VARS";

function variantOf({ target, vars, select, exclude, selector }: Options): Variant | undefined {
  const entries = Object.entries({
    target: target !== OPTIONS.target.type.fallback && target,
    vars: vars && `#${createHash("sha256").update(vars).digest("hex").slice(0, 8)}`,
    select: select.join(" "),
    exclude: exclude.join(" "),
    selector,
  }).filter(([, value]) => value);
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

function flagsOf(options: Options): string[] {
  return OPTION_SPECS.flatMap(([name, { type, only }]) => {
    const value = options[name];
    if (value === type.fallback || only === "action" || NOT_REPEATED.includes(name)) return [];
    return [`--${flagName(name)}`, ...(type.shape === "flag" ? [] : [value].flat().map(String))];
  });
}

/** The report of a run in which nothing has happened yet. */
export function blankReport(
  command: string,
  options: Options,
  workTree: WorkTree | undefined,
  inAction = false,
): Report {
  const directory = workTree?.directory || (workTree ? "." : (options.projectDir ?? "."));
  return {
    schema_version: 1,
    verdict: "pass",
    engine: null,
    ...(options.dialect !== "auto" && { dialect: options.dialect }),
    project: { name: "", directory },
    variant: variantOf(options),
    scope: { kind: "all" },
    results: [],
    findings: [],
    comparisons: [],
    fixed: [],
    sources: [],
    notices: [],
    lineage: [],
    ...(options.shard && { shard: options.shard }),
    repeat_with: [
      ...command.split(" "),
      ...(directory === "." ? [] : ["--project-dir", directory]),
      ...flagsOf(inAction && options.vars ? { ...options, vars: VARS_PLACEHOLDER } : options),
    ],
    started_at: new Date(performance.timeOrigin).toISOString(),
    seconds: 0,
  };
}

/** `startedAt` is by `performance.now()`, for a run that began later than its process. */
export function timed(report: Report, startedAt?: number): Report {
  const milliseconds = performance.now() - (startedAt ?? 0);
  const start = startedAt !== undefined && { started_at: new Date(Date.now() - milliseconds).toISOString() };
  return { ...report, ...start, seconds: Math.round(milliseconds) / 1000 };
}
