import type { Connection } from "../types.ts";

/**
 * Runs a file of SQL, such as plain `pg_dump` output, and resets the connection. It counts the statements that it
 * skipped: those about owners, grants, roles and the server. A refused one is a `UserError` caused by the `SqlError`.
 */
export async function runScript(
  connection: Connection,
  chunks: AsyncIterable<Uint8Array>,
  file: string,
): Promise<{ skipped: number }> {
  const [{ ScriptReader }, { ScriptRunner }] = await Promise.all([import("./reader.ts"), import("./runner.ts")]);
  const reader = new ScriptReader(chunks, file);
  const runner = new ScriptRunner(connection, reader);
  try {
    await runner.run();
    return { skipped: runner.skipped };
  } finally {
    await reader.close();
    await connection.reset();
  }
}
