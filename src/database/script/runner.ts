import { type Step, stepFor } from "../../sql/script/classify.ts";
import { Splitter, type Statement } from "../../sql/script/splitter.ts";
import { SqlError } from "../errors.ts";
import type { Connection } from "../types.ts";
import type { Executor } from "./executor.ts";
import { MAX_STATEMENT_BYTES, type ScriptReader } from "./reader.ts";

/** A batch holds the locks of all its statements. */
const BATCH_SIZES = { rows: 2000, definitions: 100 };
const BATCH_CHARACTERS = 2 ** 20;
const OFF = ["off", "false"];

/** Takes a script's statements in turn, and gathers them into batches. */
export class ScriptRunner {
  private readonly executor: Executor;
  private readonly connection: Connection;
  private readonly reader: ScriptReader;
  private readonly splitter = new Splitter();
  private batch: Statement[] = [];
  private batchKind: string | undefined;
  private batchCharacters = 0;

  constructor(connection: Connection, reader: ScriptReader, executor: Executor) {
    this.executor = executor;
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
    const { transactionLine } = this.executor;
    if (transactionLine !== undefined) {
      throw reader.error("This transaction is never committed, so its rows would be lost.", transactionLine);
    }
  }

  private async take(statement: Statement, step: Step): Promise<void> {
    switch (step.kind) {
      case "run":
        return this.add({ ...statement, text: step.sql ?? statement.text }, step.batch);
      case "transaction":
        await this.runBare(statement);
        this.executor.transactionLine = step.open ? (this.executor.transactionLine ?? statement.line) : undefined;
        return;
      case "session":
        return this.runBare(statement);
      case "set":
        return this.set(statement, step.name, step.value);
      case "copy":
        return this.copy(statement);
      case "skip":
        this.executor.skipped++;
        return;
      case "unsupported":
        await this.flush();
        throw this.reader.error(`\\${statement.verb} is a command of psql. Use SQL, or COPY FROM stdin.`);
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
    await this.executor.run(batch);
  }

  private async runBare(statement: Statement): Promise<void> {
    await this.flush();
    await this.executor.runBare(statement);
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
    await this.flush();
    const isOff = OFF.includes(value.toLowerCase());
    if (name === "standard_conforming_strings") this.splitter.lexer.standardStrings = !isOff;
    // Every dump says this, also one whose comments were stripped.
    if (name === "check_function_bodies" && isOff) this.executor.isDump = true;
    if (name.includes(".") || (await this.executor.userSettings()).has(name)) await this.runBare(statement);
    else this.executor.skipped++;
  }
}
