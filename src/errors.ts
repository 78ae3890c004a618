/** A place in the user's files. `file` is relative to the dbt project, with forward slashes. */
export interface Location {
  readonly file: string;
  readonly line?: number;
  readonly column?: number;
}

/** Something the user can fix. It is shown as its message and place, never with a stack trace. */
export class UserError extends Error {
  location: Location | undefined;

  constructor(message: string, location?: Location, options?: ErrorOptions) {
    super(message, options);
    this.location = location;
  }
}

/** A variable that is set, and that templates may read once the workflow allows it. */
export class WithheldSetting extends UserError {}

export function describeLocation({ file, line }: Location): string {
  return line === undefined ? file : `${file}:${line}`;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Something to tell the user that does not stop the run. */
export interface Problem {
  readonly message: string;
  readonly location?: Location;
}
