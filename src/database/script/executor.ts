import { quoteName } from "../../sql/quoting.ts";
import { withoutSuperuserClauses } from "../../sql/script/function-clauses.ts";
import { treeOf } from "../../sql/script/parse-tree.ts";
import { recoveryFor, SYNTAX_ERROR, schemaNeededBy } from "../../sql/script/recovery.ts";
import type { Statement } from "../../sql/script/splitter.ts";
import { describeSubject, subjectOf } from "../../sql/script/subject.ts";
import { SqlError } from "../errors.ts";
import type { Connection } from "../types.ts";
import type { ScriptReader } from "./reader.ts";

/** On a line of its own, because a statement can end in a comment. */
const SEPARATOR = "\n;";

/** The line of the script on which a batch of statements failed. */
function lineOf({ fields: { position, completed = 0 } }: SqlError, batch: readonly Statement[]): number | undefined {
  if (position === undefined) return (batch[completed] ?? batch.at(-1))?.line;
  // Postgres counts characters, not UTF-16 units.
  let before = position - 1;
  for (const statement of batch) {
    let { line } = statement;
    for (const character of statement.text.trimEnd()) {
      if (before-- <= 0) return line;
      if (character === "\n") line++;
    }
    before -= statement.text.length - statement.text.trimEnd().length + SEPARATOR.length;
    if (before < 0) return line;
  }
  return undefined;
}

/** Sends a script's statements, and goes on past those that may fail. */
export class Executor {
  skipped = 0;
  readonly leftOut = new Set<string>();
  /** Whether the script has shown itself to be pg_dump's. */
  isDump = false;
  /** The line of the script's own BEGIN, while that transaction is open. */
  transactionLine: number | undefined;
  private readonly connection: Connection;
  private readonly reader: ScriptReader;
  private settable: Promise<Set<unknown>> | undefined;

  constructor(connection: Connection, reader: ScriptReader) {
    this.connection = connection;
    this.reader = reader;
  }

  /** For a statement that steers the session or the transaction, which a savepoint would disturb. */
  async runBare(statement: Statement): Promise<void> {
    await this.connection.query(statement.text).catch((error) => {
      throw error instanceof SqlError ? this.refusal(error, [statement]) : error;
    });
  }

  async run(batch: readonly Statement[]): Promise<void> {
    const error = await this.attempt(batch);
    if (!error) return;
    // Postgres parses the whole batch first, so the count does not tell which statement it was.
    if (error.fields.code === SYNTAX_ERROR && batch.length > 1) return this.runEach(batch);
    const index = error.fields.completed ?? 0;
    const recover = await this.recoveryOf(batch[index], error.fields.code, true);
    if (!recover) throw this.refusal(error, batch);
    // The whole batch was rolled back. The rest goes one by one, as refusals come in runs.
    if (index > 0) await this.run(batch.slice(0, index));
    await recover();
    await this.runEach(batch.slice(index + 1));
  }

  /** The settings that any user may change here. A tablespace of the dump's server is not on ours. */
  userSettings(): Promise<ReadonlySet<unknown>> {
    this.settable ??= this.connection
      .query("select lower(name) from pg_catalog.pg_settings where context = 'user' and name !~ 'tablespace'")
      .then(({ rows }) => new Set(["seed", ...rows.map(([name]) => name)]));
    return this.settable;
  }

  private async runEach(statements: readonly Statement[]): Promise<void> {
    for (const statement of statements) await this.run([statement]);
  }

  /** Runs all of the statements or none. */
  private async attempt(batch: readonly Statement[]): Promise<SqlError | undefined> {
    const inTransaction = this.transactionLine !== undefined;
    if (inTransaction) await this.connection.query("savepoint dbt_gate");
    try {
      await this.connection.query(batch.map(({ text }) => text).join(SEPARATOR));
      if (inTransaction) await this.connection.query("release dbt_gate");
      return undefined;
    } catch (error) {
      if (!(error instanceof SqlError)) throw error;
      if (inTransaction) await this.connection.query("rollback to dbt_gate; release dbt_gate");
      return error;
    }
  }

  /** What to do in place of a refused statement, or nothing where the refusal must stand. */
  private async recoveryOf(
    statement: Statement | undefined,
    code: string,
    mayMakeSchema: boolean,
  ): Promise<(() => Promise<unknown>) | undefined> {
    const node = statement && (await treeOf(statement.text));
    if (!statement || !node) return undefined;
    const schema = mayMakeSchema ? schemaNeededBy(node, code) : undefined;
    if (schema !== undefined) return () => this.runInNewSchema(statement, schema);
    if ("CreateFunctionStmt" in node) {
      const plain = await withoutSuperuserClauses(statement.text, node.CreateFunctionStmt, await this.userSettings());
      if (plain !== undefined) {
        return () => {
          this.leftOut.add(`a superuser's clause of ${describeSubject(subjectOf(node) ?? { kind: "a function" })}`);
          return this.run([{ ...statement, text: plain }]);
        };
      }
    }
    const recovery = recoveryFor(node, code, this.isDump || this.leftOut.size > 0);
    if (!recovery) return undefined;
    return async () => (recovery.kind === "skip" ? this.skipped++ : this.leftOut.add(recovery.what));
  }

  private async runInNewSchema(statement: Statement, schema: string): Promise<void> {
    await this.runBare({ ...statement, text: `create schema if not exists ${quoteName(schema)}` });
    const error = await this.attempt([statement]);
    if (!error) return;
    const recover = await this.recoveryOf(statement, error.fields.code, false);
    if (!recover) throw this.refusal(error, [statement]);
    await recover();
  }

  private refusal(error: SqlError, batch: readonly Statement[]): Error {
    return this.reader.error(error.message, lineOf(error, batch), error);
  }
}
