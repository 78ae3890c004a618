import picocolors from "picocolors";

export type Colors = ReturnType<typeof picocolors.createColors>;

/** The part of `process.stdout` that the terminal view uses. */
export interface Output {
  readonly isTTY?: boolean;
  readonly columns?: number;
  write(text: string): unknown;
}

export function isInteractive(output: Output): boolean {
  return output.isTTY === true && process.env.TERM !== "dumb";
}

/** picocolors's own guess colours pipes on Windows and in CI, and looks at stdout alone. */
export function colorsFor(output: Output): Colors {
  const { NO_COLOR, FORCE_COLOR } = process.env;
  return picocolors.createColors(!NO_COLOR && (FORCE_COLOR ? FORCE_COLOR !== "0" : isInteractive(output)));
}
