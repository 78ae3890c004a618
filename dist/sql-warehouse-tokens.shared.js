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
  group: () => group,
  hasPhrase: () => hasPhrase,
  inBrackets: () => inBrackets,
  indexOfKey: () => indexOfKey,
  isName: () => isName,
  joined: () => joined,
  keyAt: () => keyAt,
  keyword: () => keyword,
  mark: () => mark,
  marked: () => marked,
  readPath: () => readPath,
  splitAt: () => splitAt,
  stored: () => stored,
  text: () => text,
  wordOf: () => wordOf,
  wordSet: () => wordSet
});
module.exports = stdin_exports;
var import_sql_dialect_titles_shared = require("./sql-dialect-titles.shared.js");
var wordSet = (words) => new Set(words.split(/\s+/));
var keyAt = (tokens, index) => tokens[index]?.key ?? "";
var isName = (token) => token?.kind === "word" || token?.kind === "quoted";
var wordOf = (token) => token?.kind === "word" ? token.value.toLowerCase() : "";
var stored = (source, token) => (0, import_sql_dialect_titles_shared.storedIdentifier)(source.warehouse, token.value, token.kind !== "word");
var inBrackets = (token) => token?.key === "(" ? token.items : void 0;
function hasPhrase(tokens, index, phrase) {
  const wordAt = (offset) => keyAt(tokens, index + offset) || wordOf(tokens[index + offset]);
  return phrase.startsWith(wordAt(0)) && phrase.split(" ").every((word, offset) => wordAt(offset) === word);
}
var indexOfKey = (tokens, key, from = 0) => tokens.findIndex((token, index) => index >= from && token.key === key);
function splitAt(tokens, separator) {
  const parts = tokens.length > 0 ? [[]] : [];
  for (const token of tokens) {
    if (token.key === separator) parts.push([]);
    else parts.at(-1)?.push(token);
  }
  return parts;
}
var keyword = (key, { at, end }) => ({ kind: "symbol", key, value: key, at, end });
var group = (key, items, place) => ({
  ...keyword(key, place),
  kind: "group",
  items
});
var mark = (meaning, place) => ({ ...keyword("", place), kind: "mark", meaning });
var text = (value, place) => ({ ...keyword("", place), kind: "string", value });
var joined = (parts, place) => parts.flatMap((part, index) => index === 0 ? part : [keyword(",", part[0] ?? place), ...part]);
function marked(meaning, args, place) {
  if (args.length === 0) return [mark(meaning, place)];
  return [mark(meaning, place), group("(", joined(args, place), place)];
}
function readPath(tokens, start) {
  const first = tokens[start];
  if (!isName(first)) return [[], start];
  const path = [first];
  let next = start + 1;
  while (keyAt(tokens, next) === ".") {
    const skipsSchema = keyAt(tokens, next + 1) === ".";
    const part = tokens[next + (skipsSchema ? 2 : 1)];
    if (!isName(part)) break;
    if (skipsSchema) path.push({ ...part, kind: "word", value: "public" });
    path.push(part);
    next += skipsSchema ? 3 : 2;
  }
  return [path, next];
}
