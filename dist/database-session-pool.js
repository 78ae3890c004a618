"use strict";
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __export = (target, all) => {
  for (var name in all)
    __defProp(target, name, { get: all[name], enumerable: true });
};
var __copyProps = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to, key) && key !== except)
        __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  }
  return to;
};
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);
var stdin_exports = {};
__export(stdin_exports, {
  openPool: () => openPool
});
module.exports = stdin_exports;
var import_database_session_connect_shared = require("./database-session-connect.shared.js");
var import_pg_connection_string_index_shared = require("./pg-connection-string-index.shared.js");
var import_database_session_faults_shared = require("./database-session-faults.shared.js");
var import_database_limits_shared = require("./database-limits.shared.js");
var import_database_errors_shared = require("./database-errors.shared.js");
var import_errors_shared = require("./errors.shared.js");
var import_runtime_shared = require("./runtime.shared.js");
var import_node_events = require("node:events");
var NO_RESULT = { columns: [], rows: [], command: "", rowCount: null };
var SESSION_COMMANDS = /* @__PURE__ */ new Set(["SET", "PREPARE", "DECLARE", "LISTEN"]);
var KEEPING_COMMANDS = new Set("SELECT CREATE INSERT UPDATE DELETE COPY ANALYZE BEGIN SET EXPLAIN".split(" "));
var Exchange = class {
  sql;
  result = NO_RESULT;
  serverError;
  /** What reading the COPY data threw. */
  dataError;
  completed = 0;
  changedSession = false;
  changedCatalog = false;
  data;
  onTooManyRows;
  columns = [];
  rows = [];
  wake;
  constructor(sql, data, onTooManyRows) {
    this.sql = sql;
    this.data = data;
    this.onTooManyRows = onTooManyRows;
  }
  submit(connection) {
    connection.query(this.sql);
  }
  handleRowDescription({ fields }) {
    this.columns = fields.map(({ name, dataTypeID }) => ({ name, typeOid: dataTypeID }));
  }
  handleDataRow({ fields }) {
    if (this.rows.length < import_database_limits_shared.MAX_ROWS) this.rows.push(fields);
    else this.onTooManyRows();
  }
  handleCommandComplete({ text }) {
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
  handleError(error) {
    this.serverError ??= error;
    this.wake?.();
  }
  handleCopyInResponse(wire) {
    if (this.data) void this.send(this.data, wire);
    else wire.sendCopyFail("this statement has no data to read");
  }
  handleCopyData() {
  }
  handleEmptyQuery() {
  }
  handleReadyForQuery() {
  }
  async send(data, wire) {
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
  drained(stream) {
    return new Promise((resolve) => {
      this.wake = resolve;
      stream.once("drain", resolve);
    });
  }
};
var GRACE_MILLISECONDS = 1e3;
var LONGEST_TIMER = 2 ** 31 - 1;
function processIdOf(client) {
  return "processID" in client ? Number(client.processID) : 0;
}
var Session = class {
  host;
  /** Missing after a session had to be ended; the next statement opens another. */
  client;
  running;
  turn = Promise.resolve();
  changed = false;
  borrowed = false;
  constructor(host, client) {
    this.host = host;
    this.adopt(client);
  }
  query(sql) {
    return this.enqueue(sql, void 0);
  }
  async copy(statement, data) {
    return (await this.enqueue(statement, data)).rowCount ?? 0;
  }
  async reset() {
    if (this.inTransaction()) await this.query("rollback");
    await this.query("discard all");
    this.changed = false;
  }
  catalogVersion() {
    return this.inTransaction() ? void 0 : this.host.catalogVersion;
  }
  borrow() {
    this.borrowed = true;
  }
  /** Undoes what the borrower left open. */
  async giveBack() {
    await this.turn;
    if (this.changed) await this.reset();
    else if (this.inTransaction()) await this.query("rollback");
    this.borrowed = false;
  }
  /** Resolves when the server has let go, so that dropping the database need not wait for it. */
  async end() {
    await this.client?.end();
  }
  hangUp() {
    const { client } = this;
    this.client = void 0;
    this.changed = false;
    client?.connection.stream.destroy();
    this.running?.finish();
  }
  inTransaction() {
    return this.client !== void 0 && this.client.getTransactionStatus() !== "I";
  }
  adopt(client) {
    this.client = client;
    client.connection.on("readyForQuery", () => this.running?.finish());
    client.connection.stream.on("data", (chunk) => this.count(chunk.length));
    client.on("error", () => {
      if (this.client !== client) return;
      if (this.borrowed) setImmediate(() => this.fail(this.faultOf(this.running)));
      else this.hangUp();
    });
    return client;
  }
  faultOf(running) {
    const error = running?.exchange.serverError && (0, import_database_session_faults_shared.errorFor)(running.exchange.serverError, running.exchange.sql);
    return error instanceof import_database_errors_shared.DatabaseUnavailable ? error : (0, import_database_session_faults_shared.connectionLost)();
  }
  fail(reason) {
    this.host.failure.abort(reason);
  }
  enqueue(sql, data) {
    const result = this.turn.then(() => this.run(sql, data));
    this.turn = result.catch(() => {
    });
    return result;
  }
  async run(sql, data) {
    const { failure, timeLimit } = this.host;
    failure.signal.throwIfAborted();
    if (sql.includes("\0")) throw new import_database_errors_shared.SqlError("SQL cannot hold a NUL character", { code: "22021", sql });
    const client = this.client ?? this.adopt(await this.host.reconnect());
    const exchange = new Exchange(sql, data, () => this.interrupt("size"));
    const [allowed, sentAt] = [timeLimit.seconds, performance.now()];
    const timer = setTimeout(() => this.interrupt("time"), Math.min(allowed * 1e3, LONGEST_TIMER));
    const running = await new Promise((resolve) => {
      const started = { exchange, timer, bytes: 0, finish: () => resolve(started) };
      this.running = started;
      client.query(exchange);
    });
    clearTimeout(running.timer);
    this.running = void 0;
    if (!running.breach) timeLimit.finished((performance.now() - sentAt) / 1e3, allowed);
    this.changed ||= exchange.changedSession;
    if (exchange.changedCatalog || running.breach) this.host.catalogVersion++;
    if (running.breach) await running.breach.handled;
    failure.signal.throwIfAborted();
    return this.outcomeOf(running, allowed);
  }
  outcomeOf({ exchange, breach }, allowed) {
    const { sql, serverError, dataError } = exchange;
    if (breach?.limit === "size") throw (0, import_database_limits_shared.tooMuchFetched)(sql);
    if (breach && (!this.client || serverError?.code === import_database_session_faults_shared.QUERY_CANCELED)) {
      this.host.timeLimit.exceeded();
      throw (0, import_database_limits_shared.tookTooLong)(sql, allowed);
    }
    if (dataError !== void 0) throw dataError;
    if (!serverError) return exchange.result;
    const error = (0, import_database_session_faults_shared.errorFor)(serverError, sql, exchange.completed);
    if (error instanceof import_database_errors_shared.DatabaseUnavailable) this.fail(error);
    throw error;
  }
  count(bytes) {
    if (!this.running) return;
    this.running.bytes += bytes;
    if (this.running.bytes > import_database_limits_shared.MAX_RESULT_BYTES) this.interrupt("size");
    if (this.running.bytes > 1.5 * import_database_limits_shared.MAX_RESULT_BYTES) this.terminate();
  }
  interrupt(limit) {
    const { running, client } = this;
    if (!running || !client || running.breach?.limit === "size") return;
    const handled = running.breach?.handled ?? this.host.backend.cancel(processIdOf(client));
    running.breach = { limit, handled: handled.catch((error) => this.fail(error)) };
    clearTimeout(running.timer);
    running.timer = setTimeout(() => this.terminate(), GRACE_MILLISECONDS);
  }
  terminate() {
    const { running, client } = this;
    if (!running?.breach || !client) return;
    running.breach.handled = this.host.backend.terminate(processIdOf(client)).catch((error) => this.fail(error));
    this.hangUp();
  }
};
var MARGIN = 2;
var TimeLimit = class {
  /** `later` takes the place of `first` once a statement has run out of time, unless others have needed more. */
  constructor(first, later = first) {
    this.first = first;
    this.later = later;
  }
  first;
  later;
  longest = 0;
  wasExceeded = false;
  get seconds() {
    if (!this.wasExceeded) return this.first;
    return Math.min(this.first, Math.max(this.later, Math.ceil(MARGIN * this.longest)));
  }
  /** Notes a statement that ended within the `allowed` seconds. One under the later limit must not raise it. */
  finished(seconds, allowed) {
    if (allowed === this.first) this.longest = Math.max(this.longest, seconds);
  }
  exceeded() {
    this.wasExceeded = true;
  }
};
var GOODBYE_MILLISECONDS = 1e3;
function refused(error) {
  const advice = (0, import_database_session_faults_shared.codeOf)(error) === import_database_session_faults_shared.NOT_ADMITTED ? " The run's SQL needs a role of its own: let pg_hba.conf admit all by password." : "";
  return new import_database_errors_shared.DatabaseUnavailable(`Could not connect to the run's database: ${(0, import_database_session_faults_shared.reasonOf)(error)}.${advice}`);
}
var Pool = class {
  backend;
  engine;
  concurrency;
  reused;
  timeLimit;
  catalogVersion = 0;
  failure = new AbortController();
  sessions = [];
  idle = [];
  waiters = [];
  signal;
  onAbort = () => this.failure.abort((0, import_database_session_faults_shared.cancelled)());
  opening = 0;
  serverIsFull = false;
  closing;
  constructor(backend, { queryTimeoutSeconds, signal }) {
    this.backend = backend;
    this.engine = backend.engine;
    this.concurrency = backend.concurrency;
    this.reused = backend.reused;
    this.timeLimit = new TimeLimit(queryTimeoutSeconds);
    this.signal = signal;
    (0, import_node_events.setMaxListeners)(0, this.failure.signal);
    this.failure.signal.addEventListener("abort", () => {
      for (const session of this.sessions) session.hangUp();
      for (const waiter of this.waiters.splice(0)) waiter.reject(this.failure.signal.reason);
    });
    void backend.lost.then((reason) => this.failure.abort(reason));
    signal?.addEventListener("abort", this.onAbort);
    if (signal?.aborted) this.onAbort();
  }
  limitTime(seconds, later) {
    this.timeLimit = new TimeLimit(seconds, later);
  }
  async withConnection(work) {
    this.failure.signal.throwIfAborted();
    const session = this.idle.pop() ?? await this.nextFree();
    session.borrow();
    try {
      return await work(session);
    } finally {
      await session.giveBack().catch((error) => this.failure.abort(error));
      this.offer(session);
    }
  }
  close() {
    this.closing ??= this.shutDown();
    return this.closing;
  }
  async reconnect() {
    const { signal } = this.failure;
    try {
      return await (0, import_database_session_connect_shared.connect)(this.backend.clientConfig, { millisecondsFor: import_database_session_connect_shared.waitWhileBusy, signal });
    } catch (error) {
      this.failure.abort(refused(error));
      throw signal.reason;
    }
  }
  async openFirst() {
    this.add(await this.reconnect());
  }
  async openAnother() {
    this.opening++;
    try {
      this.add(await (0, import_database_session_connect_shared.connect)(this.backend.clientConfig, { millisecondsFor: () => 0, signal: this.failure.signal }));
    } catch (error) {
      if ((0, import_database_session_faults_shared.codeOf)(error) === import_database_session_faults_shared.TOO_MANY_CONNECTIONS) this.serverIsFull = true;
      else this.failure.abort(refused(error));
    } finally {
      this.opening--;
    }
  }
  add(client) {
    const session = new Session(this, client);
    this.sessions.push(session);
    this.offer(session);
  }
  offer(session) {
    const waiter = this.waiters.shift();
    if (waiter) waiter.resolve(session);
    else this.idle.push(session);
  }
  nextFree() {
    if (!this.serverIsFull && this.sessions.length + this.opening < this.concurrency) void this.openAnother();
    return new Promise((resolve, reject) => this.waiters.push({ resolve, reject }));
  }
  async shutDown() {
    const failed = this.failure.signal.aborted;
    const end = () => this.failure.abort(new import_database_errors_shared.DatabaseUnavailable("The database is closed."));
    const timer = setTimeout(end, GOODBYE_MILLISECONDS);
    await Promise.all(this.idle.map((session) => session.end()));
    clearTimeout(timer);
    end();
    this.signal?.removeEventListener("abort", this.onAbort);
    await this.backend.stop(failed).catch((error) => {
      if (!failed) throw error;
    });
  }
};
async function openPool(backend, options) {
  const pool = new Pool(backend, options);
  try {
    await pool.openFirst();
    return pool;
  } catch (error) {
    await pool.close();
    throw error;
  }
}
