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
  readOtherProjects: () => readOtherProjects,
  undeclaredSource: () => undeclaredSource
});
module.exports = stdin_exports;
var import_compile_context_adapter_shared = require("./compile-context-adapter.shared.js");
var import_packages_entries_shared = require("./packages-entries.shared.js");
var import_project_config_shared = require("./project-config.shared.js");
var import_jinja_access_shared = require("./jinja-access.shared.js");
var FILE = "dependencies.yml";
function undeclaredSource(known, relation) {
  const fqn = [known.package, known.sourceName, known.name];
  return {
    ...known,
    ...{ kind: "source", id: `source.${fqn.join(".")}`, fqn, path: known.location.file, relation },
    ...{ config: new import_jinja_access_shared.Dict(), description: "", references: [], parents: [], columns: [] },
    ...{ sourceDescription: "", loader: "", loadedAtField: void 0, loadedAtQuery: void 0, freshness: void 0 }
  };
}
function readOtherProjects({ root, packages, dialect }, nodes) {
  const entries = (0, import_project_config_shared.asList)((0, import_packages_entries_shared.readMapping)(root.files, FILE).get("projects"));
  const projects = new Set(entries.flatMap((entry) => entry instanceof import_jinja_access_shared.Dict ? (0, import_jinja_access_shared.str)(entry.get("name") ?? "") : []));
  if (projects.size === 0) return [];
  const quoting = { database: false, schema: false, identifier: false };
  const sources = /* @__PURE__ */ new Map();
  for (const reference of nodes.flatMap(({ references }) => references)) {
    if (reference.to !== "ref" || reference.package === void 0) continue;
    const { package: project, version } = reference;
    if (!projects.has(project) || packages.has(project)) continue;
    const name = version == null ? reference.name : `${reference.name}_v${(0, import_jinja_access_shared.str)(version).replaceAll(".", "_")}`;
    const source = undeclaredSource(
      { package: project, sourceName: project, name, location: { file: FILE } },
      (0, import_compile_context_adapter_shared.relationIn)(dialect, { schema: `${project}_project`, identifier: name, quoting })
    );
    sources.set(source.id, { ...source, standsFor: reference });
  }
  return [...sources.values()];
}
