import { type Problem, UserError, WithheldSetting } from "../errors.ts";
import { OverLimit } from "../jinja/index.ts";

/** A reason not to read a project at all. It is dbt's, or one of our own limits. */
export interface Refusal extends Problem {
  /** The same for one fault in two versions of the project. */
  readonly key: string;
  /** The id of the node that cannot run because of it. */
  readonly node: string | undefined;
}

/** The file and the words, less line numbers and the name of the file whose reading led there. */
function keyOf({ message, location, cause }: UserError): string {
  return `${location?.file} ${(cause instanceof UserError ? cause.message : message).replace(/:\d+\b/g, "")}`;
}

/** The workflow can mend a withheld setting, and an endless loop in a macro would use up its limit for each node. */
const endsReading = ({ cause }: UserError): boolean => cause instanceof WithheldSetting || cause instanceof OverLimit;

/** Stops reading at the first refusal, as dbt does, or notes each and lets reading go on without the refused part. */
export class Refusals {
  readonly found: Refusal[] = [];
  private isClosed = false;

  constructor(private readonly mode: "stop" | "go on") {}

  add(error: UserError, node?: string): void {
    if (this.mode === "stop" || endsReading(error)) throw error;
    const key = keyOf(error);
    if (!this.isClosed) this.found.push({ message: error.message, location: error.location, key, node });
    // Some settings are rendered again after reading, when nobody would hear of a new refusal.
    else if (!this.found.some((known) => known.key === key)) throw error;
  }

  /** What `read` gives, or nothing if it is refused. */
  attempt<T>(read: () => T, node?: string): T | undefined {
    try {
      return read();
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      this.add(error, node);
      return undefined;
    }
  }

  /** `flatMap`, less the items that are refused. */
  each<T, R>(items: readonly T[], read: (item: T) => R | readonly R[]): R[] {
    return items.flatMap((item) => this.attempt(() => read(item)) ?? []);
  }

  close(): void {
    this.isClosed = true;
  }
}

export const STRICT = new Refusals("stop");

export const errorOf = ({ message, location }: Problem): UserError => new UserError(message, location);
