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
  Lexer: () => Lexer,
  hasPhrase: () => hasPhrase,
  tokensOf: () => tokensOf
});
module.exports = stdin_exports;
var isLetter = (code) => (code | 32) >= 97 && (code | 32) <= 122 || code === 95 || code > 127;
var isDigit = (code) => code >= 48 && code <= 57;
function endOfName(sql, start, allowsDollar) {
  let end = start;
  for (let code = sql.charCodeAt(end); isLetter(code) || isDigit(code) || allowsDollar && code === 36; )
    code = sql.charCodeAt(++end);
  return end;
}
var Lexer = class _Lexer {
  /** False while a script has turned `standard_conforming_strings` off. */
  standardStrings = true;
  /** What ends the quote or comment that is open. */
  closer;
  escapes = false;
  /** Block comments nest. */
  depth = 0;
  /** Equal for two places that are within the same kind of quote or comment. */
  get state() {
    return this.closer === void 0 ? "" : `${this.depth}${this.escapes}${this.closer}`;
  }
  get isInQuotes() {
    return this.closer !== void 0 && this.closer !== "\n" && !this.isInBlockComment;
  }
  get isInBlockComment() {
    return this.depth > 0;
  }
  copy() {
    return Object.assign(new _Lexer(), this);
  }
  /** The token at `from`, or after the spaces there. Nothing at the end of the piece. */
  next(sql, from) {
    let start = from;
    while (this.closer === void 0 && sql.charCodeAt(start) <= 32) start++;
    if (start >= sql.length) return void 0;
    const inside = this.closer === void 0 ? this.open(sql, start) : start;
    if (inside !== void 0) {
      const kind = this.isInQuotes ? "quoted" : "comment";
      return { kind, start, end: this.close(sql, inside) };
    }
    const end = sql[start] === "$" ? start : endOfName(sql, start, true);
    return end > start ? { kind: "word", start, end } : { kind: "symbol", start, end: start + 1 };
  }
  /** Enters the quote or comment that starts here, if one does, and gives the offset of its content. */
  open(sql, start) {
    const [first, second] = [sql[start], sql[start + 1]];
    const enter = (closer, length, escapes = false) => {
      this.closer = closer;
      this.escapes = escapes;
      this.depth = Number(closer === "*/");
      return start + length;
    };
    if (first === "'" || first === '"') return enter(first, 1, first === "'" && !this.standardStrings);
    if (second === "'" && (first === "e" || first === "E")) return enter("'", 2, true);
    if (first === "-" && second === "-") return enter("\n", 2);
    if (first === "/" && second === "*") return enter("*/", 2);
    if (first !== "$" || isDigit(sql.charCodeAt(start + 1))) return void 0;
    const end = endOfName(sql, start + 1, false) + 1;
    return sql[end - 1] === "$" ? enter(sql.slice(start, end), end - start) : void 0;
  }
  /** The offset past the end of the open quote or comment, or else the end of the piece. */
  close(sql, from) {
    const closer = this.closer ?? "";
    const isDoubled = closer === "'" || closer === '"';
    for (let at = from; at < sql.length; ) {
      if (!this.escapes && this.depth === 0) at = sql.indexOf(closer, at);
      if (at < 0) break;
      if (this.escapes && sql[at] === "\\" || isDoubled && sql[at] === closer && sql[at + 1] === closer) at += 2;
      else if (this.depth > 0 && sql.startsWith("/*", at)) [at, this.depth] = [at + 2, this.depth + 1];
      else if (!sql.startsWith(closer, at)) at++;
      else if (this.depth > 1) [at, this.depth] = [at + 2, this.depth - 1];
      else {
        [this.closer, this.depth] = [void 0, 0];
        return at + closer.length;
      }
    }
    return sql.length;
  }
};
function* tokensOf(sql) {
  const lexer = new Lexer();
  for (let token = lexer.next(sql, 0); token; token = lexer.next(sql, token.end)) {
    const text = sql.slice(token.start, token.end);
    if (token.kind !== "comment") yield { ...token, text: token.kind === "word" ? text.toLowerCase() : text };
  }
}
function hasPhrase(sql, phrases) {
  const lower = sql.toLowerCase();
  if (!phrases.some((phrase) => lower.includes(phrase.split(" ")[0] ?? ""))) return false;
  const text = ` ${[...tokensOf(sql)].map((token) => token.kind === "quoted" ? "''" : token.text).join(" ")} `;
  return phrases.some((phrase) => text.includes(` ${phrase} `));
}
