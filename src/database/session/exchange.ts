import type { Duplex } from "node:stream";
import type { Connection as DriverConnection, Submittable } from "pg";
import { MAX_ROWS } from "../limits.ts";
import type { CopyData, QueryResult, ResultColumn, Row } from "../types.ts";
import type { ServerError } from "./faults.ts";

/** The driver's own typings leave out its COPY messages. */
interface CopyWire {
  readonly stream: Duplex;
  sendCopyFromChunk(chunk: Uint8Array): void;
  endCopyFrom(): void;
  sendCopyFail(reason: string): void;
}

const NO_RESULT: QueryResult = { columns: [], rows: [], command: "", rowCount: null };

/** Commands whose effect would reach the next borrower of the connection. */
const SESSION_COMMANDS = new Set(["SET", "PREPARE", "DECLARE", "LISTEN"]);

/** Commands that leave the columns of each relation as they are. Nothing here replaces a view by one with others. */
const KEEPING_COMMANDS = new Set("SELECT CREATE INSERT UPDATE DELETE COPY ANALYZE BEGIN SET EXPLAIN".split(" "));

/** One simple query and its answers, taken from the driver before it converts or piles up any rows. */
export class Exchange implements Submittable {
  readonly sql: string;
  result = NO_RESULT;
  serverError: ServerError | undefined;
  /** What reading the COPY data threw. */
  dataError: unknown;
  completed = 0;
  changedSession = false;
  changedCatalog = false;
  private readonly data: CopyData | undefined;
  private readonly onTooManyRows: () => void;
  private columns: ResultColumn[] = [];
  private rows: Row[] = [];
  private wake: (() => void) | undefined;

  constructor(sql: string, data: CopyData | undefined, onTooManyRows: () => void) {
    this.sql = sql;
    this.data = data;
    this.onTooManyRows = onTooManyRows;
  }

  submit(connection: DriverConnection): void {
    connection.query(this.sql);
  }

  handleRowDescription({ fields }: { fields: { name: string; dataTypeID: number }[] }): void {
    this.columns = fields.map(({ name, dataTypeID }) => ({ name, typeOid: dataTypeID }));
  }

  handleDataRow({ fields }: { fields: Row }): void {
    if (this.rows.length < MAX_ROWS) this.rows.push(fields);
    else this.onTooManyRows();
  }

  handleCommandComplete({ text }: { text: string }): void {
    const words = text.split(" ");
    const command = words[0] ?? "";
    const count = Number(words.at(-1));
    this.result = { columns: this.columns, rows: this.rows, command, rowCount: Number.isNaN(count) ? null : count };
    this.completed++;
    this.changedSession ||= SESSION_COMMANDS.has(command);
    this.changedCatalog ||= !KEEPING_COMMANDS.has(command);
    this.columns = [];
    this.rows = [];
  }

  handleError(error: ServerError): void {
    this.serverError ??= error;
    this.wake?.();
  }

  handleCopyInResponse(wire: CopyWire): void {
    if (this.data) void this.send(this.data, wire);
    else wire.sendCopyFail("this statement has no data to read");
  }

  handleCopyData(): void {}
  handleEmptyQuery(): void {}
  handleReadyForQuery(): void {}

  private async send(data: CopyData, wire: CopyWire): Promise<void> {
    // A small table then goes in one packet with its end.
    wire.stream.cork();
    setImmediate(() => wire.stream.uncork());
    try {
      for await (const chunk of data) {
        if (this.serverError) return;
        wire.sendCopyFromChunk(typeof chunk === "string" ? Buffer.from(chunk) : chunk);
        if (wire.stream.writableNeedDrain) await this.drained(wire.stream);
      }
      if (!this.serverError) wire.endCopyFrom();
    } catch (error) {
      this.dataError = error;
      if (!this.serverError) wire.sendCopyFail("the data could not be read");
    }
  }

  private drained(stream: Duplex): Promise<void> {
    return new Promise((resolve) => {
      this.wake = resolve;
      stream.once("drain", resolve);
    });
  }
}
