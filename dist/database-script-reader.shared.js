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
  MAX_STATEMENT_BYTES: () => MAX_STATEMENT_BYTES,
  ScriptReader: () => ScriptReader
});
module.exports = stdin_exports;
var import_errors_shared = require("./errors.shared.js");
var import_node_util = require("node:util");
var MAX_STATEMENT_BYTES = 128 * 2 ** 20;
var NEWLINE = 10;
var END_OF_DATA = /^\\\.\r?\n?$/;
var DECODER_LABELS = {
  utf8: "utf-8",
  unicode: "utf-8",
  sqlascii: "utf-8",
  latin1: "latin1",
  latin2: "latin2",
  latin9: "iso-8859-15",
  win1250: "windows-1250",
  win1251: "windows-1251",
  win1252: "windows-1252"
};
function countLines(bytes) {
  let count = 0;
  for (let at = bytes.indexOf(NEWLINE); at >= 0; at = bytes.indexOf(NEWLINE, at + 1)) count++;
  return count;
}
function endOfLine(bytes, from) {
  return bytes.indexOf(NEWLINE, from) + 1 || bytes.length;
}
function endOfData(bytes) {
  for (let at = bytes.indexOf("\\."); at >= 0; at = bytes.indexOf("\\.", at + 1)) {
    const startsLine = at === 0 || bytes[at - 1] === NEWLINE;
    if (startsLine && END_OF_DATA.test(bytes.toString("latin1", at, endOfLine(bytes, at)))) return at;
  }
  return void 0;
}
var ScriptReader = class {
  /** The number of the last line read. */
  line = 0;
  file;
  blocks;
  unread = Buffer.alloc(0);
  decoder = new import_node_util.TextDecoder("utf-8", { fatal: true, ignoreBOM: true });
  constructor(chunks, file) {
    this.file = file;
    this.blocks = this.wholeLines(chunks);
  }
  error(message, line = this.line, cause) {
    return new import_errors_shared.UserError(message, { file: this.file, line }, { cause });
  }
  /** The session always speaks UTF-8, so the script's own encoding is undone here. */
  useEncoding(name) {
    const label = DECODER_LABELS[name.toLowerCase().replaceAll(/[-_]/g, "")];
    if (!label) throw this.error(`The encoding ${name} is not supported. Dump again with --encoding=UTF8.`);
    this.decoder = new import_node_util.TextDecoder(label, { fatal: true, ignoreBOM: true });
  }
  async nextLine() {
    if (this.unread.length === 0 && !await this.refill()) return void 0;
    const bytes = this.take(endOfLine(this.unread, 0));
    if (++this.line > 1) return this.decode(bytes);
    if (bytes.toString("latin1", 0, 5) === "PGDMP") {
      throw this.error("This is a pg_dump archive, not SQL. Dump again with --format=plain.");
    }
    return this.decode(bytes).replace(/^\uFEFF/, "");
  }
  async *copyData() {
    while (this.unread.length > 0 || await this.refill()) {
      const end = endOfData(this.unread);
      const bytes = this.take(end ?? this.unread.length);
      this.line += countLines(bytes);
      yield this.decoder.encoding === "utf-8" ? bytes : this.decode(bytes);
      if (end !== void 0) return void await this.nextLine();
    }
    throw this.error("The file ends inside COPY data, with no closing \\. line. It may have been cut short.");
  }
  async close() {
    await this.blocks.return(void 0);
  }
  take(length) {
    const bytes = this.unread.subarray(0, length);
    this.unread = this.unread.subarray(length);
    return bytes;
  }
  decode(bytes) {
    try {
      return this.decoder.decode(bytes);
    } catch {
      throw this.error("This is not UTF-8 text. Save the file as plain, uncompressed SQL in UTF-8.");
    }
  }
  async refill() {
    const { done, value } = await this.blocks.next();
    if (!done) this.unread = value;
    return !done;
  }
  async *wholeLines(chunks) {
    let parts = [];
    let size = 0;
    for await (const chunk of chunks) {
      const end = chunk.lastIndexOf(NEWLINE) + 1;
      if (end > 0) {
        yield Buffer.concat([...parts, chunk.subarray(0, end)]);
        parts = [];
        size = 0;
      }
      parts.push(chunk.subarray(end));
      size += chunk.length - end;
      if (size > MAX_STATEMENT_BYTES) {
        throw this.error(`A line is longer than ${MAX_STATEMENT_BYTES / 2 ** 20} MiB.`, this.line + 1);
      }
    }
    if (size > 0) yield Buffer.concat(parts);
  }
};
