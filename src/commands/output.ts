import type { Problem, Report } from "../report/model.ts";

export interface TextOutput {
  readonly lines: readonly string[];
  readonly notices?: readonly Problem[];
}

/** What a command leaves for the terminal. */
export type CommandOutput = TextOutput | { readonly report: Report };
