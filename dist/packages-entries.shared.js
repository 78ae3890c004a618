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
  PROJECT_FILE: () => PROJECT_FILE,
  entryError: () => entryError,
  field: () => field,
  identityOf: () => identityOf,
  kindOf: () => kindOf,
  likelyNames: () => likelyNames,
  projectName: () => projectName,
  rangeOf: () => rangeOf,
  readEntries: () => readEntries,
  readListing: () => readListing,
  readMapping: () => readMapping,
  titleOf: () => titleOf,
  writtenSource: () => writtenSource
});
module.exports = stdin_exports;
var import_files_git_shared = require("./files-git.shared.js");
var import_jinja_modules_arguments_shared = require("./jinja-modules-arguments.shared.js");
var import_jinja_access_shared = require("./jinja-access.shared.js");
var import_errors_shared = require("./errors.shared.js");
var import_node_path = require("node:path");
var PROJECT_FILE = "dbt_project.yml";
var KINDS = ["local", "tarball", "git", "private", "package"];
function readMapping(files, path, shownAs = path) {
  const content = files.has(path) && (0, import_jinja_modules_arguments_shared.parseYaml)(files.text(path), shownAs) || new import_jinja_access_shared.Dict();
  if (content instanceof import_jinja_access_shared.Dict) return content;
  throw new import_errors_shared.UserError("The file must be a mapping of keys to values.", { file: shownAs, line: 1 });
}
function readListing(files, directory) {
  const [first, second] = ["packages.yml", "dependencies.yml"].flatMap((name) => {
    const file = import_node_path.posix.join(directory, name);
    const content = readMapping(files, name, file);
    const items = content.get("packages");
    if (items === void 0 && (name === "dependencies.yml" || content.size() === 0)) return [];
    if (items === null || Array.isArray(items)) return [{ file, items: items ?? [] }];
    throw new import_errors_shared.UserError("The file must have a list under `packages:`.", {
      file,
      line: (0, import_jinja_modules_arguments_shared.lineOf)(content, "packages") ?? 1
    });
  });
  if (first && second)
    throw new import_errors_shared.UserError(`\`packages\` is also in ${first.file}. Keep one list.`, { file: second.file });
  return first ?? { file: import_node_path.posix.join(directory, "packages.yml"), items: [] };
}
function kindOf(item) {
  return KINDS.find((kind) => item.has(kind));
}
function isTemplate(value) {
  return typeof value === "string" && /\{[{%#]/.test(value);
}
function readEntries({ file, items }, settings, trusts) {
  const { render, rendersOtherwiseOnBase } = settings;
  return items.map((written, index) => {
    const location = { file, line: (0, import_jinja_modules_arguments_shared.lineOf)(items, index) };
    const kind = written instanceof import_jinja_access_shared.Dict && kindOf(written);
    if (!(written instanceof import_jinja_access_shared.Dict) || !kind) {
      throw new import_errors_shared.UserError("Each package needs one of `package`, `git`, `tarball` or `local`.", location);
    }
    const templates = written.entries().flatMap(([, value]) => [value].flat().filter(isTemplate));
    const isTrusted = trusts(written) && !templates.some((text) => rendersOtherwiseOnBase?.(text));
    const rendered = (value) => {
      if (Array.isArray(value)) return value.map(rendered);
      return isTemplate(value) ? renderAt(location, () => render(value, isTrusted)) : value;
    };
    const fields = new import_jinja_access_shared.Dict(written.entries().map(([key, value]) => [key, rendered(value)]));
    const source = fields.get(kind);
    if (typeof source !== "string" || source === "") throw new import_errors_shared.UserError(`\`${kind}\` must be text.`, location);
    const entry = { kind, written, fields, source, isTrusted, location };
    check(entry);
    return entry;
  });
}
function renderAt(location, render) {
  try {
    return render();
  } catch (error) {
    if (error instanceof import_errors_shared.UserError) error.location = location;
    throw error;
  }
}
function check(entry) {
  const { kind, source } = entry;
  if (kind === "package" && !/^\w[\w.-]*\/\w[\w.-]*$/.test(source)) {
    throw entryError(entry, "is not a name on the hub. Write it as `owner/name`, such as `dbt-labs/dbt_utils`");
  }
  if (kind === "package" && rangeOf(entry).length === 0) throw entryError(entry, "needs a `version`");
  if (kind === "tarball" && !field(entry, "name")) throw entryError(entry, "needs a `name`");
  const exposed = [kind === "git" || kind === "tarball" ? "" : kind, "version", "revision", "subdirectory", "name"];
  if (exposed.some((key) => (0, import_jinja_access_shared.repr)(entry.written.get(key) ?? null).includes("DBT_ENV_SECRET"))) {
    throw entryError(entry, "may use a secret only in its URL");
  }
}
function field({ fields }, key) {
  const value = fields.get(key) ?? null;
  return value === null ? void 0 : (0, import_jinja_access_shared.str)(value);
}
function rangeOf({ fields }) {
  return [fields.get("version") ?? []].flat().map(import_jinja_access_shared.str);
}
function writtenSource({ written, kind }) {
  return (0, import_jinja_access_shared.str)(written.get(kind) ?? "");
}
function identityOf(entry) {
  const source = writtenSource(entry);
  if (entry.kind === "local") return `local ${import_node_path.posix.join(source, ".").replace(/\/$/, "")}`;
  return `${entry.kind} ${source.replace(/\.git$/, "")} ${(0, import_jinja_access_shared.str)(entry.written.get("subdirectory") ?? "")}`;
}
function titleOf(entry) {
  return (0, import_files_git_shared.withoutCredentials)(writtenSource(entry));
}
function entryError(entry, problem) {
  return new import_errors_shared.UserError(`The package \`${titleOf(entry)}\` ${problem}.`, entry.location);
}
function likelyNames(entry) {
  const last = import_node_path.posix.basename(field(entry, "subdirectory") ?? entry.source, ".git").replaceAll("-", "_");
  return [field(entry, "name") ?? last, last.replace(/^dbt_/, "")];
}
function projectName(files, directory, { render }) {
  const file = import_node_path.posix.join(directory, PROJECT_FILE);
  const plainName = /^name: *(["']?)(\w+)\1 *$/m.exec(files.text(PROJECT_FILE))?.[2];
  const name = plainName ?? render((0, import_jinja_access_shared.str)(readMapping(files, PROJECT_FILE, file).get("name") ?? ""), false);
  if (/^[\p{L}\p{N}_]+$/u.test(name)) return name;
  throw new import_errors_shared.UserError("A package needs a `name` of letters, digits and _.", { file });
}
