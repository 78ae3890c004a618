import { UserError } from "../../errors.ts";
import { SqlError } from "../errors.ts";
import type { Connection } from "../types.ts";

export interface ScriptResult {
  /** How many statements were passed over that make no difference here, such as grants. */
  readonly skipped: number;
  /** The definitions that Postgres refused and that hold no rows, such as "extension `dblink`". */
  readonly leftOut: readonly string[];
}

/** A script stopped at a statement that Postgres refused. The cause is the `SqlError`. */
export class ScriptFailed extends UserError {
  /** As far as the script came. One of them may be what the statement needed. */
  readonly leftOut: readonly string[];

  constructor({ message, location, cause }: UserError, leftOut: readonly string[]) {
    super(message, location, { cause });
    this.leftOut = leftOut;
  }
}

/** Runs a file of SQL, such as plain `pg_dump` output, and resets the connection. */
export async function runScript(
  connection: Connection,
  chunks: AsyncIterable<Uint8Array>,
  file: string,
): Promise<ScriptResult> {
  const [{ ScriptReader }, { ScriptRunner }, { Executor }] = await Promise.all([
    import("./reader.ts"),
    import("./runner.ts"),
    import("./executor.ts"),
  ]);
  const reader = new ScriptReader(chunks, file);
  const executor = new Executor(connection, reader);
  try {
    await new ScriptRunner(connection, reader, executor).run();
    return { skipped: executor.skipped, leftOut: [...executor.leftOut] };
  } catch (error) {
    const isRefusal = error instanceof UserError && error.cause instanceof SqlError;
    throw isRefusal ? new ScriptFailed(error, [...executor.leftOut]) : error;
  } finally {
    await reader.close();
    await connection.reset();
  }
}
