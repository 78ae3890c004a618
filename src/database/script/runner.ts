import { SqlError } from "../errors.ts";
import type { Connection } from "../types.ts";
import { type Step, stepFor } from "./classify.ts";
import { MAX_STATEMENT_BYTES, type ScriptReader } from "./reader.ts";
import { Splitter, type Statement } from "./splitter.ts";

/** A batch holds the locks of all its statements. */
const BATCH_SIZES = { rows: 2000, definitions: 100 };
const BATCH_CHARACTERS = 2 ** 20;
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

export class ScriptRunner {
  skipped = 0;
  private readonly connection: Connection;
  private readonly reader: ScriptReader;
  private readonly splitter = new Splitter();
  private batch: Statement[] = [];
  private batchKind: string | undefined;
  private batchCharacters = 0;
  private settable: Set<string | null | undefined> | undefined;
  private transactionLine: number | undefined;

  constructor(connection: Connection, reader: ScriptReader) {
    this.connection = connection;
    this.reader = reader;
  }

  async run(): Promise<void> {
    const { reader, splitter } = this;
    for (let line = await reader.nextLine(); line !== undefined; line = await reader.nextLine()) {
      for (const statement of splitter.read(line, reader.line)) await this.take(statement, await stepFor(statement));
      if (splitter.pendingLength > MAX_STATEMENT_BYTES) {
        throw reader.error(`A statement is longer than ${MAX_STATEMENT_BYTES / 2 ** 20} MiB. Split it, or use COPY.`);
      }
    }
    for (const statement of splitter.end(reader.line)) await this.take(statement, await stepFor(statement));
    await this.flush();
    if (this.transactionLine !== undefined) {
      throw reader.error("This transaction is never committed, so its rows would be lost.", this.transactionLine);
    }
  }

  private async take(statement: Statement, step: Step): Promise<void> {
    switch (step.kind) {
      case "run":
        return this.add({ ...statement, text: step.sql ?? statement.text }, step.batch);
      case "transaction":
        this.transactionLine = step.open ? (this.transactionLine ?? statement.line) : undefined;
        return this.add(statement, undefined);
      case "set":
        return this.set(statement, step.name, step.value);
      case "copy":
        return this.copy(statement);
      case "skip":
        this.skipped++;
        return;
      case "unsupported":
        await this.flush();
        throw this.reader.error(`${/^\\\w*/.exec(statement.text)} is a command of psql. Use SQL, or COPY FROM stdin.`);
    }
  }

  private async add(statement: Statement, kind: keyof typeof BATCH_SIZES | undefined): Promise<void> {
    if (kind !== this.batchKind) await this.flush();
    this.batchKind = kind;
    this.batch.push(statement);
    this.batchCharacters += statement.text.length;
    if (!kind || this.batch.length >= BATCH_SIZES[kind] || this.batchCharacters > BATCH_CHARACTERS) await this.flush();
  }

  private async flush(): Promise<void> {
    const { batch } = this;
    if (batch.length === 0) return;
    this.batch = [];
    this.batchCharacters = 0;
    await this.connection.query(batch.map(({ text }) => text).join(SEPARATOR)).catch((error) => {
      throw error instanceof SqlError ? this.reader.error(error.message, lineOf(error, batch), error) : error;
    });
  }

  private async copy({ text, line }: Statement): Promise<void> {
    await this.flush();
    const lineBeforeData = this.reader.line;
    await this.connection.copy(text, this.reader.copyData()).catch((error) => {
      if (!(error instanceof SqlError)) throw error;
      const row = /^COPY .*?, line (\d+)/m.exec(error.fields.context ?? "")?.[1];
      throw this.reader.error(error.message, row ? lineBeforeData + Number(row) : line, error);
    });
  }

  private async set(statement: Statement, name: string, value: string): Promise<void> {
    if (name === "client_encoding") return this.reader.useEncoding(value || "utf8");
    if (name === "standard_conforming_strings") this.splitter.standardStrings = !/^(off|false)$/i.test(value);
    if (await this.canSet(name)) await this.add(statement, undefined);
    else this.skipped++;
  }

  /** Not a setting of another version, one for superusers, a role or a tablespace. */
  private async canSet(name: string): Promise<boolean> {
    if (!this.settable) {
      await this.flush();
      const { rows } = await this.connection.query(
        "select lower(name) from pg_catalog.pg_settings where context = 'user' and name !~ 'tablespace'",
      );
      this.settable = new Set(["seed", ...rows.map(([setting]) => setting)]);
    }
    return name.includes(".") || this.settable.has(name);
  }
}
