import { type Location, messageOf, UserError } from "../errors.ts";
import type { Files } from "../files/types.ts";
import type { Problem } from "../report/model.ts";

/** The line that an error points at. A data file's line is left out, as is one that cannot be read. */
export function sourceLine(files: Files | undefined, location: Location | undefined): { source_line?: string } {
  if (location?.line === undefined || !/\.(sql|ya?ml|md|j2|jinja2?)$/i.test(location.file)) return {};
  try {
    const line = files?.has(location.file)
      ? files.text(location.file).split("\n", location.line)[location.line - 1]
      : undefined;
    return line === undefined ? {} : { source_line: line.trimEnd().slice(0, 500) };
  } catch (error) {
    if (error instanceof UserError) return {};
    throw error;
  }
}

/** A run that could not be made, with what to show of it. */
export class RunFailed extends Error {
  constructor(readonly problem: Problem) {
    super(problem.message);
  }
}

/** Why a run could not be made. Only a fault of our own has a stack trace, and only on request. */
export function problemOf(error: unknown, files?: Files): Problem {
  if (error instanceof RunFailed) return error.problem;
  if (error instanceof UserError)
    return { message: error.message, location: error.location, ...sourceLine(files, error.location) };
  if (error instanceof Error && error.name === "AbortError") return { message: "The run was cancelled." };
  if (process.env.DBT_GATE_DEBUG && error instanceof Error) return { message: error.stack ?? error.message };
  return {
    message: `dbt-gate met a fault of its own: ${messageOf(error)}. Run it again with DBT_GATE_DEBUG=1, and report what that prints.`,
  };
}
