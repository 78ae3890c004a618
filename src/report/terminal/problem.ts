import { describeLocation } from "../../errors.ts";
import { sourceExcerpt } from "../excerpt.ts";
import type { Problem } from "../model.ts";
import { printable, printableLines } from "../text.ts";
import { type Colors, colorsFor, type Output } from "./colors.ts";

export function indent(lines: readonly string[]): string[] {
  return lines.map((line) => `  ${line}`);
}

export function excerptLines(problem: Omit<Problem, "message">, colors: Colors): string[] {
  return sourceExcerpt(problem).map((line, index) => (index === 0 ? line : `${line.slice(0, -1)}${colors.red("^")}`));
}

export function problemLines(label: string, problem: Problem, colors: Colors): string[] {
  const [first, ...rest] = printableLines(problem.message);
  const { location } = problem;
  const column = location?.line !== undefined && location.column !== undefined ? `:${location.column}` : "";
  const place = location ? [colors.cyan(printable(describeLocation(location)) + column)] : [];
  return [`${label} ${first}`, ...indent([...rest, ...place, ...excerptLines(problem, colors)])];
}

export function errorLines(problem: Problem, colors: Colors): string[] {
  return problemLines(colors.bold(colors.red("Error:")), problem, colors);
}

/** An error with its place, source line and caret, coloured to suit `output`. It ends with a line break. */
export function renderProblem(problem: Problem, output: Output = process.stderr): string {
  return `${errorLines(problem, colorsFor(output)).join("\n")}\n`;
}
