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
  Refusals: () => Refusals,
  STRICT: () => STRICT,
  Section: () => Section,
  errorOf: () => errorOf,
  hasJinja: () => hasJinja
});
module.exports = stdin_exports;
var import_jinja_modules_arguments_shared = require("./jinja-modules-arguments.shared.js");
var import_suggest_shared = require("./suggest.shared.js");
var import_jinja_access_shared = require("./jinja-access.shared.js");
var import_errors_shared = require("./errors.shared.js");
function keyOf({ message, location, cause }) {
  return `${location?.file} ${(cause instanceof import_errors_shared.UserError ? cause.message : message).replace(/:\d+\b/g, "")}`;
}
var endsReading = ({ cause }) => cause instanceof import_errors_shared.WithheldSetting || cause instanceof import_jinja_access_shared.OverLimit;
var Refusals = class {
  constructor(mode) {
    this.mode = mode;
  }
  mode;
  found = [];
  isClosed = false;
  add(error, node) {
    if (this.mode === "stop" || endsReading(error)) throw error;
    const key = keyOf(error);
    if (!this.isClosed) this.found.push({ message: error.message, location: error.location, key, node });
    else if (!this.found.some((known) => known.key === key)) throw error;
  }
  /** What `read` gives, or nothing if it is refused. */
  attempt(read, node) {
    try {
      return read();
    } catch (error) {
      if (!(error instanceof import_errors_shared.UserError)) throw error;
      this.add(error, node);
      return void 0;
    }
  }
  /** `flatMap`, less the items that are refused. */
  each(items, read) {
    return items.flatMap((item) => this.attempt(() => read(item)) ?? []);
  }
  close() {
    this.isClosed = true;
  }
};
var STRICT = new Refusals("stop");
var errorOf = ({ message, location }) => new import_errors_shared.UserError(message, location);
var RENDERED_LATER = /^\+? *(pre[-_]hook|post[-_]hook|loaded_at_query)$/;
function hasJinja(text) {
  return /\{[{%#]/.test(text);
}
var Section = class _Section {
  constructor(dict, file, render, refusals = STRICT, origin) {
    this.dict = dict;
    this.file = file;
    this.render = render;
    this.refusals = refusals;
    this.origin = origin;
  }
  dict;
  file;
  render;
  refusals;
  origin;
  /** The file's top level. An empty file is an empty mapping. */
  static parse(text, file, render) {
    const value = (0, import_jinja_modules_arguments_shared.parseYaml)(text, file) ?? new import_jinja_access_shared.Dict();
    if (value instanceof import_jinja_access_shared.Dict) return new _Section(value, file, render);
    throw new import_errors_shared.UserError("This file must hold a mapping, with keys such as `name:` or `models:`.", { file, line: 1 });
  }
  at(key) {
    const line = (key === void 0 ? void 0 : (0, import_jinja_modules_arguments_shared.lineOf)(this.dict, key)) ?? (0, import_jinja_modules_arguments_shared.lineOf)(this.dict);
    return line === void 0 ? this.origin ?? { file: this.file } : { file: this.file, line };
  }
  of(dict) {
    return new _Section(dict, this.file, this.render, this.refusals);
  }
  /** A mapping that is worked out from this one, and that errors point here for. */
  restated(dict) {
    return new _Section(dict, this.file, this.render, this.refusals, this.at());
  }
  refusingTo(refusals) {
    return new _Section(this.dict, this.file, this.render, refusals, this.origin);
  }
  has(key) {
    return this.dict.has(key);
  }
  /** Refuses a key that dbt does not know here, which is mostly a slip in spelling or indenting. */
  allowOnly(keys) {
    for (const unknown of this.dict.keys().filter((key) => !keys.includes((0, import_jinja_access_shared.str)(key)))) {
      const advice = (0, import_suggest_shared.didYouMean)((0, import_jinja_access_shared.str)(unknown), keys) || " Remove it, or check its indent.";
      this.refuse(`dbt allows no \`${(0, import_jinja_access_shared.str)(unknown)}\` here.${advice}`, unknown);
    }
  }
  /** Refuses what is at `key`, where reading could go on as if nothing were amiss. */
  refuse(problem, key) {
    this.refusals.add(new import_errors_shared.UserError(problem, this.at(key)));
  }
  /** dbt takes some keys of an entry with a value or not at all, and its name and description only as text. */
  checkEntry(...lists) {
    this.refuseBlanks("description", "config", "data_tests", ...lists);
    for (const key of ["name", "description"]) {
      if (typeof (this.raw(key) ?? "") !== "string") this.refusals.add(this.wrongType(key, "text in quotes"));
    }
  }
  refuseBlanks(...keys) {
    for (const key of keys) {
      if (this.dict.get(key) === null)
        this.refuse(`\`${key}\` has nothing after it, which dbt refuses. Fill it in, or remove it.`, key);
    }
  }
  refuseBoth(key, other) {
    if (this.has(key) && this.has(other))
      this.refuse(`There is both \`${key}\` and \`${other}\` here. Keep \`${key}\`.`, other);
  }
  require(...keys) {
    const missing = keys.find((key) => this.raw(key) === null);
    if (missing) throw new import_errors_shared.UserError(`This entry has no \`${missing}\`. Add one.`, this.at());
  }
  /** For the keys where dbt does not take one text for a list. */
  requireLists(...keys) {
    for (const key of keys) this.refusals.attempt(() => this.rawList(key));
  }
  raw(key) {
    return this.dict.get(key) ?? null;
  }
  value(key) {
    const raw = this.raw(key);
    if (typeof raw === "string" ? !hasJinja(raw) : !(raw instanceof import_jinja_access_shared.Dict || Array.isArray(raw))) return raw;
    if (typeof key === "string" && RENDERED_LATER.test(key)) return raw;
    return this.renderDeep(raw, key);
  }
  renderDeep(value, key) {
    if (typeof value === "string") return hasJinja(value) ? this.render(value, this.at(key)) : value;
    if (Array.isArray(value)) return value.map((item) => this.renderDeep(item, key));
    return value instanceof import_jinja_access_shared.Dict ? this.of(value).rendered() : value;
  }
  rendered() {
    return new import_jinja_access_shared.Dict(this.dict.keys().map((key) => [key, this.value(key)]));
  }
  text(key) {
    const value = this.value(key);
    if (value === null) return void 0;
    if (value instanceof import_jinja_access_shared.Dict || Array.isArray(value)) throw this.wrongType(key, "text");
    return (0, import_jinja_access_shared.str)(value);
  }
  required(key) {
    const text = this.text(key);
    if (text === void 0) this.require(key);
    return text ?? "";
  }
  flag(key) {
    const value = this.value(key);
    if (value === null) return void 0;
    if (typeof value !== "boolean") throw this.wrongType(key, "true or false");
    return value;
  }
  /** A list of texts, where one text alone counts as a list. */
  texts(key) {
    const value = this.value(key);
    if (value instanceof import_jinja_access_shared.Dict) throw this.wrongType(key, "a list");
    return value === null ? void 0 : [value].flat().map(import_jinja_access_shared.str);
  }
  mapping(key) {
    const value = this.value(key) ?? new import_jinja_access_shared.Dict();
    if (!(value instanceof import_jinja_access_shared.Dict)) throw this.wrongType(key, "a mapping");
    return value;
  }
  section(key) {
    const raw = this.raw(key);
    return this.of(raw instanceof import_jinja_access_shared.Dict ? raw : this.mapping(key));
  }
  rawList(key) {
    const raw = this.raw(key);
    const list = (typeof raw === "string" ? this.value(key) : raw) ?? [];
    if (!Array.isArray(list)) throw this.wrongType(key, "a list, with `- ` before each entry");
    return list;
  }
  sections(key) {
    const list = this.refusals.attempt(() => this.rawList(key)) ?? [];
    return list.flatMap((entry, index) => {
      if (entry instanceof import_jinja_access_shared.Dict) return this.of(entry);
      const problem = `Each entry of \`${key}\` must be a mapping, such as \`- name: ...\`, but one is ${(0, import_jinja_access_shared.repr)(entry)}.`;
      this.refusals.add(new import_errors_shared.UserError(problem, this.itemAt(key, index)));
      return [];
    });
  }
  itemAt(key, index) {
    const list = this.raw(key);
    const line = Array.isArray(list) ? (0, import_jinja_modules_arguments_shared.lineOf)(list, index) : void 0;
    return line === void 0 ? this.at(key) : { file: this.file, line };
  }
  wrongType(key, expected) {
    return new import_errors_shared.UserError(
      `\`${key}\` must be ${expected}, but it is ${(0, import_jinja_access_shared.repr)(this.raw(key)).slice(0, 80)}.`,
      this.at(key)
    );
  }
};
