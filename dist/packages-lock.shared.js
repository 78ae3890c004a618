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
  LOCK_FILE: () => LOCK_FILE,
  RECEIPT_FILE: () => RECEIPT_FILE,
  declarations: () => declarations,
  entriesIn: () => entriesIn,
  findInstalled: () => findInstalled,
  hashOf: () => hashOf,
  installedPackages: () => installedPackages,
  isDbtUtils: () => isDbtUtils,
  isLockFor: () => isLockFor,
  localPackage: () => localPackage,
  lockFileText: () => lockFileText,
  lockText: () => lockText,
  mayBeOutdated: () => mayBeOutdated,
  readLock: () => readLock,
  survey: () => survey
});
module.exports = stdin_exports;
var import_packages_entries_shared = require("./packages-entries.shared.js");
var import_files_base_commit_shared = require("./files-base-commit.shared.js");
var import_jinja_modules_arguments_shared = require("./jinja-modules-arguments.shared.js");
var import_jinja_access_shared = require("./jinja-access.shared.js");
var import_errors_shared = require("./errors.shared.js");
var import_node_path = require("node:path");
var import_node_crypto = require("node:crypto");
var import_node_path2 = require("node:path");
var LOCK_FILE = "package-lock.yml";
var RECEIPT_FILE = ".dbt-gate-installed";
function entriesIn(files, directory, settings) {
  const listing = (0, import_packages_entries_shared.readListing)((0, import_files_base_commit_shared.within)(files, directory), directory);
  const { base } = settings;
  if (listing.items.length === 0) return [];
  if (base === void 0 || base === "unknown") return (0, import_packages_entries_shared.readEntries)(listing, settings, () => base === void 0);
  const known = new Set(unlessBroken(() => (0, import_packages_entries_shared.readListing)((0, import_files_base_commit_shared.within)(base, directory), directory).items.map(import_jinja_access_shared.repr)));
  return (0, import_packages_entries_shared.readEntries)(listing, settings, (item) => known.has((0, import_jinja_access_shared.repr)(item)));
}
function unlessBroken(read) {
  try {
    return read();
  } catch (error) {
    if (error instanceof import_errors_shared.UserError) return void 0;
    throw error;
  }
}
function packageAt(files, directory, settings) {
  const own = (0, import_files_base_commit_shared.within)(files, directory);
  return own.has(import_packages_entries_shared.PROJECT_FILE) ? { name: (0, import_packages_entries_shared.projectName)(own, directory, settings), files: own, directory } : void 0;
}
function localPackage(files, entry, settings) {
  const directory = import_node_path.posix.join(entry.source.replaceAll("\\", "/"), ".").replace(/(?<=.)\/$/, "");
  try {
    return packageAt(files, directory, settings);
  } catch (error) {
    const isOutside = error instanceof import_errors_shared.UserError && error.location?.line === void 0;
    throw isOutside ? (0, import_packages_entries_shared.entryError)(entry, `cannot be read. ${error.message.replace(/\.$/, "")}`) : error;
  }
}
function installedPackages(files, settings) {
  const { installPath, mode } = settings;
  const folders = mode === "as-is" ? files.folders(installPath) : unlessBroken(() => files.folders(installPath));
  return (folders ?? []).filter((name) => !name.startsWith("__")).flatMap((name) => packageAt(files, import_node_path.posix.join(installPath, name), settings) ?? []);
}
function lockText(files) {
  return files.has(LOCK_FILE) ? files.text(LOCK_FILE) : "";
}
function declarations(files, lock = lockText(files)) {
  const lines = [];
  const directories = /* @__PURE__ */ new Set(["."]);
  for (const directory of directories) {
    for (const item of unlessBroken(() => (0, import_packages_entries_shared.readListing)((0, import_files_base_commit_shared.within)(files, directory), directory).items) ?? []) {
      if (item instanceof import_jinja_access_shared.Dict && item.has("local")) directories.add(import_node_path.posix.normalize((0, import_jinja_access_shared.str)(item.get("local") ?? "")));
      else lines.push((0, import_jinja_access_shared.repr)(item));
    }
  }
  return `${lines.sort().join("\n")}
${lock}`;
}
function readLock(files) {
  const content = (0, import_packages_entries_shared.readMapping)(files, LOCK_FILE);
  const items = content.get("packages");
  const pins = /* @__PURE__ */ new Map();
  const hash = content.get("sha1_hash");
  if (!Array.isArray(items)) return { hash, pins };
  for (const written of items) {
    const kind = written instanceof import_jinja_access_shared.Dict && (0, import_packages_entries_shared.kindOf)(written);
    if (!(written instanceof import_jinja_access_shared.Dict) || !kind) continue;
    const text = (key) => {
      const value = written.get(key) ?? null;
      return value === null || Array.isArray(value) ? void 0 : (0, import_jinja_access_shared.str)(value);
    };
    pins.set((0, import_packages_entries_shared.identityOf)({ kind, written }), { name: text("name"), version: text("version") ?? text("revision") });
  }
  return { hash, pins };
}
var GIT_DEFAULTS = { revision: null, subdirectory: null, "warn-unpinned": null };
var DEFAULTS = {
  package: { version: null, install_prerelease: false },
  git: GIT_DEFAULTS,
  private: { ...GIT_DEFAULTS, provider: null },
  tarball: {},
  local: {}
};
function sha1(lines) {
  return (0, import_node_crypto.createHash)("sha1").update(lines.join("\n")).digest("hex");
}
function hashOf(entries) {
  const texts = entries.map(({ kind, fields, written }) => {
    const hashed = import_jinja_access_shared.Dict.of({ ...DEFAULTS[kind], unrendered: written });
    for (const [key, value] of fields.entries())
      if (key === kind || key === "name" || hashed.has(key)) hashed.set(key, value);
    return (0, import_jinja_access_shared.dumpJson)(hashed, { sortKeys: true });
  });
  return sha1(texts.sort());
}
var V2_FIELDS = {
  package: ["version", "install_prerelease"],
  git: ["revision", "warn-unpinned", "subdirectory"],
  private: ["provider", "revision", "warn-unpinned", "subdirectory"],
  tarball: [],
  local: []
};
function v2HashesOf(entries) {
  const texts = entries.map(({ kind, written }) => {
    const given = [kind, ...V2_FIELDS[kind]].filter((key) => written.get(key) != null);
    return `{${given.map((key) => `"${key}":${compactJson(written.get(key) ?? null)}`)}}`;
  });
  texts.sort();
  return [sha1(texts), sha1([...texts, "use_v2_compatible_package_downloads: true"])];
}
function compactJson(value) {
  if (Array.isArray(value)) return `[${value.map(compactJson)}]`;
  return typeof value === "string" ? JSON.stringify(value) : (0, import_jinja_access_shared.dumpJson)(value, {});
}
function isLockFor({ hash }, entries) {
  return typeof hash === "string" && (hash === hashOf(entries) || v2HashesOf(entries).includes(hash));
}
function lockFileText(pinned, hash) {
  const packages = pinned.map(({ entry: { kind, written }, name, version }) => {
    const fields = {
      [kind]: written.get(kind),
      name,
      [kind === "git" || kind === "private" ? "revision" : "version"]: kind === "tarball" ? void 0 : version,
      subdirectory: written.get("subdirectory"),
      provider: written.get("provider")
    };
    return new import_jinja_access_shared.Dict(Object.entries(fields).flatMap(([key, value]) => value ? [[key, value]] : []));
  });
  return (0, import_jinja_modules_arguments_shared.dumpYaml)(import_jinja_access_shared.Dict.of({ packages, sha1_hash: hash }), { sortKeys: true, indentLists: true });
}
function findInstalled(entry, installed, lock) {
  const pin = lock.pins.get((0, import_packages_entries_shared.identityOf)(entry));
  const version = pin?.version ?? (0, import_packages_entries_shared.field)(entry, "revision") ?? ((0, import_packages_entries_shared.rangeOf)(entry).join(", ") || void 0);
  for (const name of pin?.name ? [pin.name] : (0, import_packages_entries_shared.likelyNames)(entry)) {
    const found = installed.find(
      (candidate) => candidate.name === name || import_node_path2.posix.basename(candidate.directory) === name
    );
    if (found) return { ...found, version };
  }
  return void 0;
}
function survey(files, listed, lock, settings) {
  const installed = installedPackages(files, settings);
  const found = /* @__PURE__ */ new Map();
  const unmatched = [];
  const seen = /* @__PURE__ */ new Set();
  let usesInstalled = false;
  const queue = [...listed];
  for (const entry of queue) {
    if (seen.has((0, import_packages_entries_shared.identityOf)(entry))) continue;
    seen.add((0, import_packages_entries_shared.identityOf)(entry));
    const local = entry.kind === "local" ? localPackage(files, entry, settings) : void 0;
    const match = local ?? findInstalled(entry, installed, lock);
    if (!match) unmatched.push(entry);
    if (!match || found.has(match.name)) continue;
    usesInstalled ||= !local;
    found.set(match.name, match);
    queue.push(...entriesIn(files, match.directory, settings));
  }
  const spare = installed.filter(({ name }) => !found.has(name));
  const isVague = (entry) => entry.kind !== "package" || settings.mode === "as-is";
  const excused = unmatched.filter((entry) => isVague(entry) && !isDbtUtils(entry)).slice(0, spare.length);
  const absent = unmatched.filter((entry) => !excused.includes(entry));
  return { packages: [...found.values(), ...spare], absent, usesInstalled: usesInstalled || spare.length > 0 };
}
function isDbtUtils(entry) {
  return entry.kind !== "local" && (0, import_packages_entries_shared.likelyNames)(entry)[0] === "dbt_utils";
}
function mayBeOutdated(files, { installPath, base, head }) {
  const receipt = import_node_path2.posix.join(installPath, RECEIPT_FILE);
  if (files.has(receipt)) return files.text(receipt) !== declarations(files);
  const other = head ?? base;
  return typeof other === "object" && other !== files && declarations(other) !== declarations(files);
}
