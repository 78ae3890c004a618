"use strict";
const __loadChunk = async (path) => require(path);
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
  Run: () => Run
});
module.exports = stdin_exports;
var import_chunk_NPRXTRLD = require("./chunk-NPRXTRLD.js");
var import_chunk_QQUHW3FT = require("./chunk-QQUHW3FT.js");
var import_chunk_PR3ZVUVG = require("./chunk-PR3ZVUVG.js");
var import_chunk_4WQAUOHK = require("./chunk-4WQAUOHK.js");
var import_chunk_NI4FZ4SH = require("./chunk-NI4FZ4SH.js");
var import_chunk_PEQQTQBF = require("./chunk-PEQQTQBF.js");
var import_chunk_SUSZBKUX = require("./chunk-SUSZBKUX.js");
var import_chunk_DRFNVV4R = require("./chunk-DRFNVV4R.js");
var import_chunk_4WEIH2GO = require("./chunk-4WEIH2GO.js");
var import_chunk_UYV35N5F = require("./chunk-UYV35N5F.js");
var import_chunk_MQVLYXGQ = require("./chunk-MQVLYXGQ.js");
var import_chunk_EHNOTOSE = require("./chunk-EHNOTOSE.js");
var import_chunk_TZ22K3BH = require("./chunk-TZ22K3BH.js");
var import_chunk_NIWUI43H = require("./chunk-NIWUI43H.js");
var import_chunk_MBEY4EJJ = require("./chunk-MBEY4EJJ.js");
var import_chunk_3TWSRVXV = require("./chunk-3TWSRVXV.js");
var import_chunk_NIJR5BHQ = require("./chunk-NIJR5BHQ.js");
var import_chunk_SJJXPZUA = require("./chunk-SJJXPZUA.js");
var import_chunk_NBHXOLBO = require("./chunk-NBHXOLBO.js");
var import_chunk_5ZG3CVTE = require("./chunk-5ZG3CVTE.js");
var import_chunk_AE6B6BGC = require("./chunk-AE6B6BGC.js");
var import_chunk_KE4HFP5L = require("./chunk-KE4HFP5L.js");
var import_chunk_7G7COGQW = require("./chunk-7G7COGQW.js");
var import_chunk_QTSMBU5Z = require("./chunk-QTSMBU5Z.js");
var import_chunk_OGUEMIMN = require("./chunk-OGUEMIMN.js");
var import_chunk_75QCMCYK = require("./chunk-75QCMCYK.js");
var import_node_crypto = require("node:crypto");
var import_node_path = require("node:path");
var import_node_v8 = require("node:v8");
var ParseScope = class extends import_chunk_DRFNVV4R.NodeScope {
  session = void 0;
  references = [];
  configCalls = [];
  macros = /* @__PURE__ */ new Set();
  /** A macro that names the node's relation never runs again, so a var that it lacks cannot wait. */
  isNaming = false;
  constructor(environment, node, packageName) {
    super(environment, node, { capturing: true }, packageName);
  }
  resolve(reference) {
    this.references.push(reference);
    return this.relation;
  }
  bind(macro) {
    const name = macro.package === import_chunk_MQVLYXGQ.BUILT_IN_PACKAGE ? macro.name.replace(/^(default|postgres)__/, "") : macro.name;
    if ((0, import_chunk_NIWUI43H.hasCode)(this.node) && this.node.code.source.includes(`${name}(`))
      this.macros.add(`macro.${macro.package}.${name}`);
    return super.bind(macro, macro.package === import_chunk_MQVLYXGQ.BUILT_IN_PACKAGE ? this.options : {});
  }
  /** The node warns when it runs. */
  warn() {
  }
  member(name) {
    const member = (0, import_chunk_DRFNVV4R.memberOf)(MEMBERS, name, this) ?? super.member(name);
    return member === void 0 ? this.foreignMacro(name) : member;
  }
  /** While dbt reads a generic test, and only then, a package's macro needs no package before its name. */
  foreignMacro(name) {
    if (this.node.kind !== "test" || !this.node.generic) return void 0;
    const macro = [...this.environment.library.workspace.macros.values()].find((own) => own.has(name))?.get(name);
    return macro && this.bind(macro);
  }
};
var MEMBERS = {
  config: (scope) => new import_chunk_DRFNVV4R.CollectingConfig(scope.configCalls, () => scope.nodeObject()),
  var: (scope) => new import_chunk_MQVLYXGQ.Var(scope.vars, { lenient: !scope.isNaming, render: (text) => scope.renderText(text) }),
  dbt_gate_unread_table: () => new import_chunk_NBHXOLBO.Undefined("table", "run_query() has no result while the project is read. Use it inside {% if execute %}."),
  graph: () => new import_chunk_NBHXOLBO.Dict(),
  selected_resources: () => []
};
function atOnce(result) {
  if (result instanceof Promise) throw new Error("A template waited while the project was being read");
  return result;
}
function settingsRenderer(invocation, templates, names) {
  const context = {
    lookup: (name) => Object.hasOwn(names, name) ? names[name] : (0, import_chunk_DRFNVV4R.baseMember)(name, invocation)
  };
  return (text, location) => (0, import_chunk_PEQQTQBF.locating)(location, () => atOnce((0, import_chunk_NBHXOLBO.renderNative)(templates.snippet(text), context)));
}
function packageEntryRenderer(invocation, templates, read) {
  return settingsRenderer(invocation, templates, { var: new import_chunk_MQVLYXGQ.Var([invocation.vars]), env_var: (0, import_chunk_DRFNVV4R.envVar)(read) });
}
var NO_NAMES = { lookup: () => void 0 };
function docFunction(docs, searchOrder, templates) {
  return (0, import_chunk_NBHXOLBO.builtin)("doc", ["name", "name_in_package?"], (first = null, second) => {
    const name = (0, import_chunk_NBHXOLBO.str)(second ?? first);
    const packages = second === void 0 ? [...searchOrder, ...docs.keys()] : [(0, import_chunk_NBHXOLBO.str)(first)];
    const text = packages.map((owner) => docs.get(owner)?.get(name)).find((found) => found !== void 0);
    if (text !== void 0)
      return ((0, import_chunk_MQVLYXGQ.hasJinja)(text) ? atOnce((0, import_chunk_NBHXOLBO.renderTemplate)(templates.snippet(text), NO_NAMES)) : text).trim();
    const known = [...docs.values()].flatMap((blocks) => [...blocks.keys()]);
    throw new import_chunk_NBHXOLBO.TemplateError(
      `There is no docs block \`${name}\`.${(0, import_chunk_7G7COGQW.didYouMean)(name, known) || " Add it to a .md file."}`
    );
  });
}
var Reading = class {
  constructor(environment, docs) {
    this.environment = environment;
    this.docs = docs;
  }
  environment;
  docs;
  /** Whether each package's nodes are named by macros of the project's own. */
  ownNaming = /* @__PURE__ */ new Map();
  varsOf(packageName) {
    return (0, import_chunk_MQVLYXGQ.varLayers)(this.environment.invocation.vars, this.environment.library.workspace, packageName);
  }
  propertiesRenderer(packageName) {
    const { invocation, templates, library } = this.environment;
    const project = library.workspace.root.name;
    const names = {
      var: new import_chunk_MQVLYXGQ.Var(this.varsOf(packageName)),
      doc: docFunction(this.docs, [project, packageName], templates),
      project_name: project
    };
    return settingsRenderer(invocation, templates, names);
  }
  inspectCode(node) {
    const scope = new ParseScope(this.environment, node);
    const generic = node.kind === "test" ? node.generic : void 0;
    if (generic) scope.references.push(generic.subject);
    if (!(0, import_chunk_NIWUI43H.hasCode)(node)) return scope;
    if (generic && this.needsNoRendering(node, generic)) {
      scope.macros.add(`macro.${import_chunk_MQVLYXGQ.BUILT_IN_PACKAGE}.test_${generic.name}`);
      return scope;
    }
    if (node.kind === "model" && node.language === "python")
      return { references: pythonReferences(node.code.source), configCalls: pythonConfig(node.code.source) };
    (0, import_chunk_PEQQTQBF.locating)(node.location, () => {
      atOnce(scope.prepareArguments());
      if ((0, import_chunk_MQVLYXGQ.hasJinja)(node.code.source))
        atOnce((0, import_chunk_NBHXOLBO.renderTemplate)((0, import_chunk_MQVLYXGQ.templateOf)(node, this.environment.templates), scope, scope.options));
    });
    return scope;
  }
  /** As in dbt, the two most common tests are known to refer to nothing but their subject. */
  needsNoRendering(node, { name, namespace }) {
    return (name === "unique" || name === "not_null") && namespace === void 0 && !this.environment.library.own(`test_${name}`, node.package);
  }
  inspectSnippets(node, snippets) {
    const scope = new ParseScope(this.environment, node);
    (0, import_chunk_PEQQTQBF.locating)(node.location, () => snippets.map((snippet) => atOnce(scope.renderText(snippet))));
    return scope.references;
  }
  inspectExpression(expression, packageName, location) {
    const references = [];
    const calls = (0, import_chunk_DRFNVV4R.referenceCalls)((reference) => references.push(reference) && "");
    const names = { ...calls, var: new import_chunk_MQVLYXGQ.Var(this.varsOf(packageName)), metric: (0, import_chunk_NBHXOLBO.variadic)("metric", () => "") };
    settingsRenderer(this.environment.invocation, this.environment.templates, names)(`{{ ${expression} }}`, location);
    return references;
  }
  nameRelation(node) {
    const fixedSchema = node.kind === "snapshot" ? (0, import_chunk_TZ22K3BH.configText)(node, "target_schema") : void 0;
    return { schema: fixedSchema ?? this.generateName("schema", node), identifier: this.generateName("alias", node) };
  }
  generateName(part, node) {
    const { library } = this.environment;
    const name = `generate_${part}_name`;
    const custom = (0, import_chunk_TZ22K3BH.configValue)(node, part) ?? null;
    const key = `${node.package}.${name}`;
    if (!this.ownNaming.has(key)) this.ownNaming.set(key, library.isOverridden(name, node.package));
    const macro = this.ownNaming.get(key) ? library.find(name, node.package) : void 0;
    if (!macro)
      return part === "schema" ? (0, import_chunk_DRFNVV4R.defaultSchemaName)(custom) : (0, import_chunk_DRFNVV4R.defaultAliasName)(custom, node.name, node.kind === "model" ? node.version : null);
    const scope = new ParseScope(
      this.environment,
      node,
      library.workspace.packages.has(macro.package) ? macro.package : void 0
    );
    scope.isNaming = true;
    return (0, import_chunk_PEQQTQBF.locating)(
      node.location,
      () => (0, import_chunk_NBHXOLBO.str)(atOnce((0, import_chunk_NBHXOLBO.callValue)(scope.bind(macro), [custom, scope.nodeObject()]))).trim()
    );
  }
};
function pythonReferences(source) {
  return [...source.matchAll(/\bdbt\.(ref|source)\(\s*["']([^"']+)["'](?:\s*,\s*["']([^"']+)["'])?/g)].map(
    ([, call, first = "", second]) => {
      if (call === "source") return { to: "source", source: first, name: second ?? "" };
      return second === void 0 ? { to: "ref", name: first } : { to: "ref", package: first, name: second };
    }
  );
}
function pythonConfig(source) {
  return /\bdbt\.config\([^)]*\benabled\s*=\s*False/.test(source) ? [import_chunk_NBHXOLBO.Dict.of({ enabled: false })] : [];
}
function readingTemplates(invocation, templates) {
  return {
    renderProjectSetting: settingsRenderer(invocation, templates, { var: new import_chunk_MQVLYXGQ.Var([invocation.vars]) }),
    defaultSchema: import_chunk_3TWSRVXV.DEFAULT_SCHEMA,
    dbtVersion: import_chunk_3TWSRVXV.DBT_VERSION,
    in: (workspace, docs) => new Reading({ invocation, templates, library: new import_chunk_PR3ZVUVG.Library(workspace) }, docs)
  };
}
async function resolvePackages(files, given) {
  const installPath = import_node_path.posix.normalize((given.installPath ?? "dbt_packages").replaceAll("\\", "/"));
  const settings = { ...given, installPath, base: given.head ? void 0 : given.base };
  const listed = (0, import_chunk_MBEY4EJJ.entriesIn)(files, ".", settings);
  const lock = (0, import_chunk_MBEY4EJJ.readLock)(files);
  if (settings.mode === "install") return (await __loadChunk("./install-E7IMXPXH.js")).install(files, listed, lock, settings);
  const { packages, absent, usesInstalled } = (0, import_chunk_MBEY4EJJ.survey)(files, listed, lock, settings);
  if (settings.mode === "auto" && (absent.length > 0 || usesInstalled && (0, import_chunk_MBEY4EJJ.mayBeOutdated)(files, settings))) {
    return (await __loadChunk("./resolver-CC3VOKBF.js")).resolve(files, listed, lock, settings);
  }
  const lacking = absent.find((entry) => listed.includes(entry) && !(0, import_chunk_MBEY4EJJ.isDbtUtils)(entry));
  if (lacking) throw (0, import_chunk_NIJR5BHQ.entryError)(lacking, `is not in ${installPath}. Run \`dbt-gate deps\`, or turn \`no-deps\` off`);
  if (!absent.some(import_chunk_MBEY4EJJ.isDbtUtils)) return { packages, missing: [], notices: [] };
  const { standIns } = await __loadChunk("./stand-ins-EPAQP2DI.js");
  const { found, missing, notice } = standIns(`it is not in ${installPath}`, installPath);
  return { packages: [...packages, found], missing: [missing], notices: [notice] };
}
function readSchemaFiles(reader, memory) {
  const { owner, find, templates } = reader;
  const render = templates.propertiesRenderer(owner.name);
  const files = find(import_chunk_NPRXTRLD.EVERY_FOLDER, ".yml", ".yaml").filter((file) => file.path !== "dbt_project.yml").map((file) => {
    const text = owner.files.text(file.path);
    const { dict } = memory.recall(`yaml ${file.shown}`, [text], () => import_chunk_MQVLYXGQ.Section.parse(text, file.shown, render));
    return { file, top: new import_chunk_MQVLYXGQ.Section(dict, file.shown, render) };
  });
  return (key) => files.flatMap(({ file, top }) => {
    if (!top.has(key)) return [];
    if (key !== "data_tests") top.refuseBlanks(key);
    return top.sections(key).map((section) => ({ section, file, reader }));
  });
}
function entriesByName(entries) {
  for (const { section } of entries) section.checkEntry("columns");
  return new Map(entries.map((entry) => [entry.section.required("name"), entry]));
}
function refuseSecondEntries(entries, names) {
  const seen = /* @__PURE__ */ new Map();
  for (const { section } of entries) {
    const name = section.required("name");
    const earlier = seen.get(name);
    if (earlier && names.has(name)) {
      const problem = `\`${name}\` is also described in ${(0, import_chunk_OGUEMIMN.describeLocation)(earlier.at())}. Keep one entry for it.`;
      throw new import_chunk_OGUEMIMN.UserError(problem, section.at());
    }
    seen.set(name, section);
  }
}
function configLayers(section, ...beside) {
  if (!section) return [];
  const given = beside.filter((key) => section.raw(key) !== null);
  return [new import_chunk_NBHXOLBO.Dict(given.map((key) => [key, section.value(key)])), section.mapping("config")];
}
var BESIDE_CONFIG = ["meta", "docs", "group", "access", "contract"];
function nodeConfig(section) {
  const twice = BESIDE_CONFIG.find((key) => section?.has(key) && section.section("config").has(key));
  if (!twice) return configLayers(section, ...BESIDE_CONFIG);
  throw new import_chunk_OGUEMIMN.UserError(`This entry sets \`${twice}\` both in \`config\` and beside it. Keep one.`, section?.at(twice));
}
function readConstraints(section) {
  return section.sections("constraints").map((constraint) => constraint.rendered());
}
function readColumn(section) {
  section.checkEntry();
  section.requireLists("tags");
  const config = section.mapping("config");
  const meta = [section.value("meta"), config.get("meta")].flatMap(
    (given) => given instanceof import_chunk_NBHXOLBO.Dict ? given.entries() : []
  );
  return {
    name: section.required("name"),
    description: section.text("description") ?? "",
    dataType: section.text("data_type"),
    quote: section.flag("quote"),
    constraints: readConstraints(section),
    meta: new import_chunk_NBHXOLBO.Dict(meta),
    tags: [...section.texts("tags") ?? [], ...(0, import_chunk_TZ22K3BH.asList)(config.get("tags")).map(import_chunk_NBHXOLBO.str)]
  };
}
function described(entry, columns = entry?.section.sections("columns") ?? []) {
  return {
    description: entry?.section.text("description") ?? "",
    columns: columns.map(readColumn),
    propertiesPath: entry?.file.path
  };
}
var EXPOSURE_KEYS = "name type owner description label maturity meta tags url depends_on config".split(" ");
var EXPOSURE_TYPES = ["dashboard", "notebook", "analysis", "ml", "application"];
function checkOwner(section) {
  const owner = section.section("owner");
  if (owner.raw("name") === null && owner.raw("email") === null)
    throw new import_chunk_OGUEMIMN.UserError("This entry needs an `owner` with a `name` or an `email`.", section.at("owner"));
}
function checkExposure(section) {
  section.allowOnly(EXPOSURE_KEYS);
  checkOwner(section);
  if (!EXPOSURE_TYPES.includes(section.required("type")))
    throw new import_chunk_OGUEMIMN.UserError(`An exposure's \`type\` must be one of ${EXPOSURE_TYPES.join(", ")}.`, section.at("type"));
  if (!/^(low|medium|high)$/.test(section.text("maturity") ?? "low"))
    throw new import_chunk_OGUEMIMN.UserError("An exposure's `maturity` must be low, medium or high.", section.at("maturity"));
}
function readGroup({ section, reader }) {
  section.allowOnly(["name", "owner", "description", "config"]);
  checkOwner(section);
  return { name: section.required("name"), package: reader.owner.name, properties: section.rendered() };
}
function readConsumer(kind, { section, file, reader }, expressions) {
  const name = section.required("name");
  const identity2 = { kind, fqn: [reader.owner.name, ...file.directories, name], location: section.at() };
  return {
    ...identity2,
    id: `${kind}.${reader.owner.name}.${name}`,
    name,
    package: reader.owner.name,
    path: file.path,
    config: (0, import_chunk_DRFNVV4R.resolveConfig)(reader, identity2, configLayers(section, "meta", "tags")),
    description: section.text("description") ?? "",
    references: expressions.flatMap(
      (text) => reader.templates.inspectExpression(text, reader.owner.name, section.at())
    ),
    parents: [],
    // Filters of the semantic layer are Jinja for another renderer.
    properties: kind === "exposure" ? section.rendered() : section.dict
  };
}
function namesIn(value) {
  return (0, import_chunk_TZ22K3BH.asList)(value).map((item) => (0, import_chunk_NBHXOLBO.str)(item instanceof import_chunk_NBHXOLBO.Dict ? item.get("name") ?? null : item));
}
function readConsumers(entries) {
  const semanticModels = entries("semantic_models").map((entry) => ({
    node: readConsumer("semantic_model", entry, [entry.section.required("model")]),
    measures: entry.section.sections("measures"),
    entry
  }));
  const ownerOfMeasure = new Map(
    semanticModels.flatMap(({ node, measures }) => measures.map((measure) => [measure.text("name"), node.id]))
  );
  const declared = entries("metrics");
  const implied = semanticModels.flatMap(
    ({ entry, measures }) => measures.filter((measure) => measure.flag("create_metric")).filter((measure) => !declared.some(({ section }) => section.text("name") === measure.text("name"))).map((measure) => {
      const name = measure.raw("name");
      return { ...entry, section: measure.of(import_chunk_NBHXOLBO.Dict.of({ name, type_params: import_chunk_NBHXOLBO.Dict.of({ measure: name }) })) };
    })
  );
  const metricEntries = [...declared, ...implied];
  const metricIds = new Map(
    metricEntries.map(({ section, reader }) => [
      section.text("name"),
      `metric.${reader.owner.name}.${section.text("name")}`
    ])
  );
  const idsOf = (owners, ...values) => values.flatMap(namesIn).flatMap((name) => owners.get(name) ?? []);
  const metrics = metricEntries.map((entry) => {
    const parameters = entry.section.section("type_params");
    const conversion = parameters.section("conversion_type_params");
    const parents = [
      ...idsOf(
        ownerOfMeasure,
        parameters.raw("measure"),
        conversion.raw("base_measure"),
        conversion.raw("conversion_measure")
      ),
      ...idsOf(metricIds, ...["metrics", "numerator", "denominator"].map((key) => parameters.raw(key)))
    ];
    return { ...readConsumer("metric", entry, []), parents };
  });
  const savedQueries = entries("saved_queries").map((entry) => ({
    ...readConsumer("saved_query", entry, []),
    parents: idsOf(metricIds, entry.section.section("query_params").raw("metrics"))
  }));
  const exposures = entries("exposures").map((entry) => {
    checkExposure(entry.section);
    const expressions = entry.section.texts("depends_on") ?? [];
    const metricNames = expressions.flatMap((text) => /^\s*metric\(\s*['"](\w+)/.exec(text)?.[1] ?? []);
    return { ...readConsumer("exposure", entry, expressions), parents: idsOf(metricIds, metricNames) };
  });
  return [...semanticModels.map(({ node }) => node), ...metrics, ...savedQueries, ...exposures];
}
function codeOf({ owner, path, shown }) {
  const text = owner.files.text(path);
  const leading = text.slice(0, text.length - text.trimStart().length);
  return { source: text.trim(), file: shown, line: leading.split("\n").length };
}
function identity(reader, kind, file, name = file.stem, directories = file.directories) {
  const { name: packageName } = reader.owner;
  return {
    kind,
    id: `${kind}.${packageName}.${name}`,
    name,
    fqn: [packageName, ...directories, name],
    path: file.path,
    location: { file: file.shown, line: 1 },
    ...(0, import_chunk_DRFNVV4R.unfinished)(reader, name)
  };
}
function readModel(reader, file, entry, versioned) {
  const plain = {
    code: codeOf(file),
    language: file.extension === ".py" ? "python" : "sql",
    constraints: entry ? readConstraints(entry.section) : [],
    timeSpine: entry?.section.value("time_spine") ?? null,
    deprecationDate: versioned?.section.text("deprecation_date") ?? entry?.section.text("deprecation_date"),
    ...identity(reader, "model", file, versioned?.name),
    ...described(entry, versioned?.columns)
  };
  const properties = nodeConfig(entry?.section);
  if (!versioned) return (0, import_chunk_DRFNVV4R.finish)(reader, plain, { properties });
  const { version, latest, section } = versioned;
  const draft = {
    ...plain,
    id: `${plain.id}.v${(0, import_chunk_NBHXOLBO.str)(version)}`,
    fqn: [...plain.fqn, `v${(0, import_chunk_NBHXOLBO.str)(version)}`],
    version,
    latestVersion: latest,
    description: section.text("description") ?? plain.description,
    constraints: section.has("constraints") ? readConstraints(section) : plain.constraints
  };
  return (0, import_chunk_DRFNVV4R.finish)(reader, draft, { properties: [...properties, ...configLayers(section, "docs", "access")] });
}
function foreignKeyTargets({ templates, owner }, model) {
  return [...model.constraints, ...model.columns.flatMap((column) => column.constraints)].flatMap((constraint) => constraint.get("type") === "foreign_key" && constraint.get("to") || []).flatMap((target) => {
    const references = (0, import_chunk_NBHXOLBO.str)(target).includes("(") ? templates.inspectExpression((0, import_chunk_NBHXOLBO.str)(target), owner.name, model.location) : [];
    if (references.length > 0) return references;
    const problem = `A foreign key of \`${model.name}\` is \`to: ${(0, import_chunk_NBHXOLBO.str)(target)}\`. Write a ref() or a source() there.`;
    throw new import_chunk_OGUEMIMN.UserError(problem, model.location);
  });
}
function readModels(reader, describe, versions) {
  const files = reader.find(["model"], ".sql", ".py");
  const stems = new Set(files.map((file) => file.stem));
  const versionIn = new Map(versions.map((version) => [version.stems.find((stem) => stems.has(stem)), version]));
  const hasVersions = new Set(versions.map(({ name }) => name));
  return files.map((file) => {
    const versioned = versionIn.get(file.stem);
    const entry = versioned?.entry ?? describe(file.stem);
    const inputs = [file.owner.files.text(file.path), entry?.section.dict, versioned?.section.dict];
    const model = reader.memory.recall(`model ${file.shown}`, inputs, () => readModel(reader, file, entry, versioned));
    if (!versioned && hasVersions.has(model.name) && (0, import_chunk_TZ22K3BH.isEnabled)(model)) {
      const problem = `\`${model.name}\` has \`versions\`, and this file is none of them. Name it in a \`defined_in\`, or remove it.`;
      throw new import_chunk_OGUEMIMN.UserError(problem, model.location);
    }
    const keyed = foreignKeyTargets(reader, model);
    return keyed.length > 0 ? { ...model, references: [...model.references, ...keyed] } : model;
  });
}
function readSeeds(reader, describe) {
  return reader.find(["seed"], ".csv").map((file) => {
    const entry = describe(file.stem);
    const draft = { ...identity(reader, "seed", file), ...described(entry) };
    return (0, import_chunk_DRFNVV4R.finish)(reader, draft, { properties: nodeConfig(entry?.section) });
  });
}
function readSnapshots(reader, describe, entries) {
  const read = (file, name, code, directories) => {
    const entry = describe(name);
    const location = { file: code.file, line: code.line };
    const draft = { ...identity(reader, "snapshot", file, name, directories), ...described(entry), code, location };
    return (0, import_chunk_DRFNVV4R.finish)(reader, draft, { properties: nodeConfig(entry?.section) });
  };
  const inBlocks = reader.find(["snapshot"], ".sql").flatMap(
    (file) => (0, import_chunk_NBHXOLBO.scanBlocks)(file.owner.files.text(file.path), file.shown, ["snapshot"]).map(
      ({ name, body, bodyLine }) => read(file, name, { source: body, file: file.shown, line: bodyLine }, [...file.directories, file.stem])
    )
  );
  const inYaml = entries.filter(({ section }) => section.has("relation")).map(({ section, file }) => {
    const source = `select * from {{ ${section.required("relation")} }}`;
    const code = { source, file: file.shown, line: section.at("relation").line ?? 1 };
    return read(file, section.required("name"), code, file.directories);
  });
  return [...inBlocks, ...inYaml];
}
function readAnalyses(reader, describe) {
  return reader.find(["analysis"], ".sql").map((file) => {
    const entry = describe(file.stem);
    const named = identity(reader, "analysis", file, file.stem, ["analysis", ...file.directories]);
    return (0, import_chunk_DRFNVV4R.finish)(
      reader,
      { ...named, ...described(entry), code: codeOf(file) },
      { properties: configLayers(entry?.section) }
    );
  });
}
function readFunctions(reader, describe) {
  return reader.find(["function"], ".sql").map((file) => {
    const entry = describe(file.stem);
    const draft = {
      ...identity(reader, "function", file),
      ...described(entry),
      code: codeOf(file),
      arguments: entry?.section.sections("arguments").map((argument) => argument.rendered()) ?? [],
      returns: entry?.section.section("returns").text("data_type")
    };
    return (0, import_chunk_DRFNVV4R.finish)(reader, draft, { properties: configLayers(entry?.section) });
  });
}
function readSingularTests(reader, describe) {
  return reader.find(["test"], ".sql").filter((file) => !(0, import_chunk_MQVLYXGQ.isGenericTestFile)(file) && file.directories[0] !== "fixtures").map((file) => {
    const entry = describe(file.stem);
    const draft = { ...identity(reader, "test", file), ...described(entry), code: codeOf(file) };
    const test = (0, import_chunk_DRFNVV4R.finish)(reader, draft, { properties: configLayers(entry?.section) });
    if (test.config.get("where")) {
      const message = `dbt ignores \`where\` on a singular test, so \`${test.name}\` reads every row. Put the filter in its SQL.`;
      reader.notices.push({ message, location: test.location });
    }
    return test;
  });
}
function readOperations(reader) {
  const { settings, name: packageName } = reader.owner;
  return ["on-run-start", "on-run-end"].flatMap(
    (moment) => [settings.raw(moment) ?? []].flat().map((hook, index) => {
      const name = `${packageName}-${moment}-${index}`;
      const location = settings.itemAt(moment, index);
      if (typeof hook !== "string")
        throw new import_chunk_OGUEMIMN.UserError(`Each \`${moment}\` hook must be SQL text. Put it in quotes.`, location);
      const draft = {
        ...(0, import_chunk_DRFNVV4R.unfinished)(reader, name),
        ...described(void 0),
        kind: "operation",
        id: `operation.${packageName}.${name}`,
        name,
        fqn: [packageName, "hooks", name],
        path: import_chunk_DRFNVV4R.PROJECT_FILE,
        location,
        code: { source: hook, file: location.file, line: location.line ?? 1 },
        moment
      };
      return (0, import_chunk_DRFNVV4R.finish)(reader, draft, { last: [import_chunk_NBHXOLBO.Dict.of({ tags: [moment] })] });
    })
  );
}
function testedColumns(tests, ...names) {
  return tests.filter((test) => names.includes(test.name)).flatMap((test) => test.column ?? (0, import_chunk_TZ22K3BH.asList)(test.arguments.get("combination_of_columns")).map(import_chunk_NBHXOLBO.str));
}
function primaryKeyOf({ constraints, columns }, tests) {
  const ofModel = constraints.find((constraint) => constraint.get("type") === "primary_key");
  if (ofModel) return (0, import_chunk_TZ22K3BH.asList)(ofModel.get("columns")).map(import_chunk_NBHXOLBO.str);
  const column = columns.find((own) => own.constraints.some((constraint) => constraint.get("type") === "primary_key"));
  if (column) return [column.name];
  const unique = [...new Set(testedColumns(tests, "unique", "unique_combination_of_columns"))].sort();
  const required = testedColumns(tests, "not_null");
  const both = unique.filter((name) => required.includes(name));
  return both.length > 0 ? both : unique;
}
function addPrimaryKeys(nodes) {
  const tests = /* @__PURE__ */ new Map();
  for (const node of nodes.values()) {
    if (node.kind !== "test" || !node.generic) continue;
    if (!tests.get(node.attachedTo)?.push(node.generic)) tests.set(node.attachedTo, [node.generic]);
  }
  for (const [id, node] of nodes) {
    if (node.kind === "model" && node.propertiesPath !== void 0)
      nodes.set(id, { ...node, primaryKey: primaryKeyOf(node, tests.get(id) ?? []) });
  }
}
function refuseTwins(nodes, keyOf, advice) {
  const seen = /* @__PURE__ */ new Map();
  for (const node of nodes) {
    const key = keyOf(node);
    if (key === void 0) continue;
    const twin = seen.get(key);
    if (twin)
      throw new import_chunk_OGUEMIMN.UserError(
        `${(0, import_chunk_OGUEMIMN.describeLocation)(twin.location)} and ${(0, import_chunk_OGUEMIMN.describeLocation)(node.location)} ${advice(node)}`,
        node.location
      );
    seen.set(key, node);
  }
}
function relationKey(relation) {
  const { schema, name } = (0, import_chunk_NIWUI43H.storedName)(relation);
  return `${schema}\0${name}`;
}
function refuseDuplicates(nodes, { root }) {
  const acrossKinds = (0, import_chunk_UYV35N5F.projectFlag)(root, "require_unique_project_resource_names");
  const nameOf = (node) => acrossKinds && (0, import_chunk_DRFNVV4R.referencesTo)(node)[0]?.to === "ref" ? node.id.slice(node.kind.length) : node.id;
  refuseTwins(nodes, nameOf, (node) => `both define \`${(0, import_chunk_NIWUI43H.displayName)(node)}\`. Rename or remove one.`);
  refuseTwins(
    nodes,
    (node) => (0, import_chunk_NIWUI43H.isBuilt)(node) || (0, import_chunk_NIWUI43H.storesFailures)(node, false) ? relationKey(node.relation) : void 0,
    () => "would be built under the same name. Give one another `alias` or `schema`."
  );
}
function hiddenNotice(node, resolver) {
  const [reference] = (0, import_chunk_DRFNVV4R.referencesTo)(node);
  if (reference?.to !== "ref") return [];
  const found = resolver.find({ ...reference, package: node.package }, node);
  if (!found || found === node) return [];
  const message = `A ${found.kind} is also named \`${node.name}\`. As in dbt, ref() and tests go to it, not to this ${node.kind}. Rename one.`;
  return [{ message, location: node.location }];
}
function placeOf(node, { name }) {
  if (!(0, import_chunk_NIWUI43H.hasCode)(node)) return node.location;
  const columns = node.code.source.split("\n").map((line) => Math.max(line.indexOf(`'${name}'`), line.indexOf(`"${name}"`)) + 1);
  const index = columns.findIndex((column) => column > 0);
  return index < 0 ? node.location : { file: node.code.file, line: node.code.line + index, column: columns[index] };
}
function missingTarget(node, reference, isDisabled, known) {
  const names = known.filter((other) => (0, import_chunk_DRFNVV4R.referencesTo)(other)[0]?.to === reference.to).map((other) => other.name);
  const state = isDisabled ? "which is disabled. Enable it, or remove the reference." : `which does not exist.${(0, import_chunk_7G7COGQW.didYouMean)(reference.name, names) || " Restore it, or remove the reference."}`;
  return {
    message: `\`${(0, import_chunk_NIWUI43H.displayName)(node)}\` uses \`${(0, import_chunk_DRFNVV4R.showReference)(reference)}\`, ${state}`,
    location: placeOf(node, reference)
  };
}
function barrier(node, group, target, { packages }) {
  if (target.kind !== "model" || node.kind === "unit_test") return void 0;
  const access = (0, import_chunk_TZ22K3BH.configText)(target, "access");
  if (access === "private" && (group === void 0 || group !== (0, import_chunk_TZ22K3BH.groupOf)(target)))
    return `is private to the group \`${(0, import_chunk_TZ22K3BH.groupOf)(target)}\`. Join the group, or change its \`access\`.`;
  const isForeign = access !== "public" && node.package !== target.package;
  return isForeign && packages.get(target.package)?.settings.flag("restrict-access") ? `the package \`${target.package}\` keeps to itself. Use one of its public models.` : void 0;
}
function refuseCycle(nodes, sorted) {
  const path = /* @__PURE__ */ new Set();
  let node = [...nodes.values()].find(({ id }) => !sorted.has(id));
  while (node && !path.has(node)) {
    path.add(node);
    node = nodes.get(node.parents.find((id) => !sorted.has(id)) ?? "");
  }
  const walked = [...path];
  const cycle = node ? [...walked.slice(walked.indexOf(node)), node] : walked;
  const shown = cycle.map((member) => `\`${(0, import_chunk_NIWUI43H.displayName)(member)}\``).join(" reads ");
  throw new import_chunk_OGUEMIMN.UserError(
    `These depend on each other in a circle: ${shown}. Remove one of the references.`,
    node?.location
  );
}
function link(all, workspace, notices) {
  const rootPackage = workspace.root.name;
  const enabled = all.filter(import_chunk_TZ22K3BH.isEnabled);
  const disabled = all.filter((node) => !(0, import_chunk_TZ22K3BH.isEnabled)(node));
  refuseDuplicates(enabled, workspace);
  const resolver = new import_chunk_DRFNVV4R.Resolver(enabled, rootPackage);
  notices.push(...enabled.flatMap((node) => hiddenNotice(node, resolver)));
  const amongDisabled = new import_chunk_DRFNVV4R.Resolver(disabled, rootPackage);
  const seeds = new Map(
    enabled.flatMap((node) => node.kind === "seed" ? [[relationKey(node.relation), node.id]] : [])
  );
  const enabledIds = new Set(enabled.map((node) => node.id));
  function withParents(node) {
    const parents = new Set(node.parents.filter((id) => enabledIds.has(id)));
    const subject = node.kind === "test" && node.generic ? resolver.find(node.generic.subject, node) : void 0;
    const inheritedGroup = subject && (0, import_chunk_TZ22K3BH.groupOf)(subject);
    for (const reference of node.references) {
      const target = resolver.find(reference, node);
      if (target) {
        const why = barrier(node, inheritedGroup ?? (0, import_chunk_TZ22K3BH.groupOf)(node), target, workspace);
        if (why)
          throw new import_chunk_OGUEMIMN.UserError(
            `\`${(0, import_chunk_NIWUI43H.displayName)(node)}\` uses \`${target.name}\`, which ${why}`,
            placeOf(node, reference)
          );
        parents.add(target.id);
        continue;
      }
      const isDisabled = amongDisabled.candidates(reference).length > 0;
      if ((0, import_chunk_NIWUI43H.isTest)(node) && isDisabled) return void 0;
      const problem = missingTarget(node, reference, isDisabled, enabled);
      if (node.kind !== "test") throw new import_chunk_OGUEMIMN.UserError(problem.message, problem.location);
      notices.push({ ...problem, message: `${problem.message} Until then the test does not run, as in dbt.` });
      return void 0;
    }
    if (node.kind === "source") return { ...node, seed: seeds.get(relationKey(node.relation)) };
    if (node.kind !== "test" || !node.generic) return { ...node, parents: [...parents] };
    return { ...node, parents: [...parents], attachedTo: subject?.id, inheritedGroup };
  }
  const unsorted = /* @__PURE__ */ new Map();
  for (const node of enabled) {
    const linked = withParents(node);
    if (linked) unsorted.set(node.id, linked);
    else disabled.push(node);
  }
  addPrimaryKeys(unsorted);
  const graphOf = (parentsOf) => new import_chunk_SUSZBKUX.Graph(new Map([...unsorted.values()].map((node) => [node.id, parentsOf(node)])));
  const graph = graphOf((node) => node.parents);
  const hasSeededSource = [...unsorted.values()].some((node) => node.kind === "source" && node.seed);
  const buildGraph = hasSeededSource ? graphOf((node) => node.kind === "source" && node.seed ? [node.seed] : node.parents) : graph;
  const order = buildGraph.sorted();
  if (order.length < unsorted.size) refuseCycle(unsorted, new Set(order));
  const nodes = new Map(order.flatMap((id) => unsorted.get(id) ?? []).map((node) => [node.id, node]));
  return { nodes, disabled, graph, buildGraph, resolver: new import_chunk_DRFNVV4R.Resolver(nodes.values(), rootPackage) };
}
var CONSTRAINT_TYPES = ["not_null", "unique", "primary_key", "foreign_key", "check", "custom"];
function modelProblem(model) {
  const ofColumns = [...new Map(model.columns.map(({ name, constraints }) => [name, constraints])).values()].flat();
  const typeOf = (constraint) => (0, import_chunk_NBHXOLBO.str)(constraint.get("type") ?? null);
  const unknown = [...ofColumns, ...model.constraints].map(typeOf).find((type) => !CONSTRAINT_TYPES.includes(type));
  if (unknown) return `has a constraint of type \`${unknown}\`. Use one of ${CONSTRAINT_TYPES.join(", ")}.`;
  const keysIn = (constraints) => constraints.filter((constraint) => typeOf(constraint) === "primary_key").length;
  if (keysIn(ofColumns) + Math.min(keysIn(model.constraints), 1) > 1)
    return "has more than one primary key. Declare one, on the model, with all its `columns`.";
  const needsColumns = (0, import_chunk_TZ22K3BH.hasContract)(model) && model.propertiesPath !== void 0 && model.columns.length === 0;
  return needsColumns ? "has an enforced contract, but no `columns`. List them." : void 0;
}
function unitTestProblem({ parents, overrides, inputs }, { nodes }) {
  const isIncremental = overrides.macros.get("is_incremental");
  if (!nodes.get(parents[0] ?? "")?.macros?.includes("macro.dbt.is_incremental")) return void 0;
  if (typeof isIncremental !== "boolean")
    return "tests a model that calls `is_incremental()`. Set that to true or false under `overrides: macros:`.";
  const lacksThis = isIncremental && !inputs.some(({ input }) => input === "this");
  return lacksThis ? "overrides `is_incremental` as true. Add `input: this` under `given`." : void 0;
}
function problemOf(node, project) {
  const isUngrouped = node.kind === "test" ? node.generic : ["source", "exposure", "unit_test"].includes(node.kind);
  const group = isUngrouped ? void 0 : (0, import_chunk_TZ22K3BH.groupOf)(node);
  if (group && !project.groups.some(({ name }) => name === group)) {
    const names = project.groups.map(({ name }) => name);
    return `is in the group \`${group}\`, which does not exist.${(0, import_chunk_7G7COGQW.didYouMean)(group, names) || " Declare it under `groups`."}`;
  }
  const hasSpace = (0, import_chunk_NIWUI43H.hasRelation)(node) && node.kind !== "source" && node.name.includes(" ");
  if (hasSpace && (0, import_chunk_UYV35N5F.projectFlag)(project.root, "require_resource_names_without_spaces") !== false)
    return "has a space in its name, which dbt refuses. Rename it.";
  if (node.kind === "seed" && node.references.length > 0)
    return "is a seed, so its hooks cannot use ref() or source(). Move the hook to a model.";
  if (node.kind === "model" && (0, import_chunk_TZ22K3BH.configText)(node, "access") === "public" && (0, import_chunk_TZ22K3BH.configText)(node, "materialized") === "ephemeral")
    return "is ephemeral, so its `access` cannot be public. Change one of the two.";
  if (node.kind === "model") return modelProblem(node);
  return node.kind === "unit_test" ? unitTestProblem(node, project) : void 0;
}
function checkNodes(project) {
  for (const node of project.nodes.values()) {
    const problem = problemOf(node, project);
    if (problem) throw new import_chunk_OGUEMIMN.UserError(`\`${node.name}\` ${problem}`, node.location);
  }
}
var SETTINGS = `name config-version version project-root profile vars flags quoting dispatch packages query-comment
  source-paths model-paths macro-paths data-paths seed-paths test-paths analysis-paths docs-paths asset-paths
  function-paths snapshot-paths target-path log-path packages-install-path clean-targets on-run-start on-run-end
  require-dbt-version restrict-access dbt-cloud models seeds snapshots analyses sources tests data_tests unit_tests
  metrics semantic-models saved-queries exposures functions`.split(/\s+/);
var OLD_NAMES = { "model-paths": "source-paths", "seed-paths": "data-paths", data_tests: "tests" };
function checkSettings(settings) {
  settings.allowOnly(SETTINGS);
  settings.section("quoting").allowOnly(["database", "schema", "identifier", "project", "snowflake_ignore_case"]);
  for (const [key, old] of Object.entries(OLD_NAMES)) settings.refuseBoth(key, old);
  settings.requireLists(...SETTINGS.filter((key) => key.endsWith("-paths")));
  if (!/^\d+\.\d+(\.\d+([-+].+)?)?$/.test(settings.text("version") ?? "1.0"))
    throw new import_chunk_OGUEMIMN.UserError("The project's `version` must look like 1.0 or 1.0.0.", settings.at("version"));
  if ((settings.text("config-version") ?? "2") !== "2")
    throw new import_chunk_OGUEMIMN.UserError("`config-version` must be 2. Change it, or remove it.", settings.at("config-version"));
}
async function checkPackage({ name, settings }, dbtVersion) {
  checkSettings(settings);
  const range = settings.texts("require-dbt-version")?.flatMap((text) => text.split(","));
  if (!range) return [];
  const { parseBound, satisfies } = await __loadChunk("./versions-R4GZZ73H.js");
  const own = parseBound(dbtVersion);
  const bounds = range.flatMap((text) => parseBound(text.trim()) ?? []);
  if (!own || satisfies(own, bounds)) return [];
  const message = `\`${name}\` asks for dbt ${range.join(", ")}, but the results here are those of dbt ${dbtVersion}.`;
  return [{ message, location: settings.at("require-dbt-version") }];
}
var NEVER_CALLED = /^(?:default__|postgres__)?(?:(?:create|reset)_csv_table|load_csv_rows|snapshot_merge_sql|snapshot_staging_table|get_(?:fixture|expected|unit_test)_sql|materialization_unit_\w+)$/;
function unusedOverrides(macros) {
  return [...macros].filter(({ name }) => NEVER_CALLED.test(name)).map(({ name, block: { file, line } }) => ({
    message: `dbt would call this \`${name}\`, but dbt-gate does that step as dbt's own macro does. Results may differ.`,
    location: { file, line }
  }));
}
var BESIDE_CONFIG2 = ["meta", "tags", "loaded_at_field", "loaded_at_query"];
var SOURCE_KEYS = [
  ...BESIDE_CONFIG2,
  ..."name description database schema loader quoting freshness tables config".split(" ")
];
function readLimit(value, section) {
  if (value === null) return void 0;
  const [count, period] = value instanceof import_chunk_NBHXOLBO.Dict ? [value.get("count"), value.get("period")] : [];
  if (typeof count === "number" && (period === "minute" || period === "hour" || period === "day"))
    return { count, period };
  const problem = `A freshness limit needs a whole \`count\` and a \`period\` of minute, hour or day, but it is ${(0, import_chunk_NBHXOLBO.repr)(value)}.`;
  throw new import_chunk_OGUEMIMN.UserError(problem, section.at());
}
function isHalfLimit(value) {
  return value instanceof import_chunk_NBHXOLBO.Dict && (value.get("count") == null || value.get("period") == null);
}
function mergeFreshness(levels, section) {
  let merged = new import_chunk_NBHXOLBO.Dict();
  for (const level of levels) {
    if (level === null) merged = new import_chunk_NBHXOLBO.Dict();
    else if (level instanceof import_chunk_NBHXOLBO.Dict)
      merged = new import_chunk_NBHXOLBO.Dict([...merged.entries(), ...level.entries().filter(([, limit]) => !isHalfLimit(limit))]);
  }
  const [warnAfter, errorAfter] = ["warn_after", "error_after"].map(
    (key) => readLimit(merged.get(key) ?? null, section)
  );
  return warnAfter || errorAfter ? { warnAfter, errorAfter, filter: section.of(merged).text("filter") } : void 0;
}
function freshnessLevels(section) {
  return [
    section.has("freshness") ? section.value("freshness") : void 0,
    section.mapping("config").get("freshness")
  ];
}
function loadingOf(level) {
  const read = (key) => level.section("config").text(key) ?? level.text(key);
  const [loadedAtField, loadedAtQuery] = [read("loaded_at_field"), read("loaded_at_query")];
  if (loadedAtField && loadedAtQuery)
    throw new import_chunk_OGUEMIMN.UserError("This entry has both `loaded_at_field` and `loaded_at_query`. Keep one.", level.at());
  return { loadedAtField, loadedAtQuery };
}
function readTable({ file, reader }, source, table) {
  table.checkEntry("columns");
  for (const level of [source, table]) level.requireLists("tags");
  const sourceName = source.required("name");
  const name = table.required("name");
  const fqn = [reader.owner.name, ...file.directories, sourceName, name];
  const identity2 = { kind: "source", fqn, location: table.at() };
  const config = (0, import_chunk_DRFNVV4R.resolveConfig)(
    reader,
    identity2,
    [source, table].flatMap((level) => configLayers(level, ...BESIDE_CONFIG2))
  );
  const fromProject = (0, import_chunk_DRFNVV4R.projectLayers)(reader.owner, "source", fqn).map((layer) => layer.get("freshness"));
  const ownFreshness = [source, table].flatMap(freshnessLevels).filter((level) => level !== void 0);
  const columns = table.sections("columns");
  const [own, inherited] = [loadingOf(table), loadingOf(source)];
  const loading = table.has("loaded_at_field") || own.loadedAtField || own.loadedAtQuery ? own : inherited;
  const node = {
    ...identity2,
    id: `source.${reader.owner.name}.${sourceName}.${name}`,
    name,
    package: reader.owner.name,
    path: file.path,
    config,
    description: table.text("description") ?? "",
    references: [],
    parents: [],
    relation: {
      schema: source.text("schema") || sourceName,
      identifier: table.text("identifier") || name,
      quoting: (0, import_chunk_DRFNVV4R.readQuoting)(table, (0, import_chunk_DRFNVV4R.readQuoting)(source))
    },
    columns: columns.map(readColumn),
    sourceName,
    sourceDescription: source.text("description") ?? "",
    sourceMeta: new import_chunk_NBHXOLBO.Dict([source, source.section("config")].flatMap((level) => level.mapping("meta").entries())),
    external: table.value("external"),
    loader: source.text("loader") ?? "",
    ...loading,
    freshness: mergeFreshness(ownFreshness.length > 0 ? ownFreshness : fromProject, table)
  };
  const tests = (0, import_chunk_DRFNVV4R.readGenericTests)(reader, {
    reference: { to: "source", source: sourceName, name },
    file,
    section: table,
    columns,
    // Only the tags beside `config` reach the tests, as in dbt.
    tags: [source, table].flatMap((level) => (0, import_chunk_TZ22K3BH.asList)(level.value("tags"))),
    quotesColumns: table.section("quoting").flag("column") ?? source.section("quoting").flag("column")
  });
  return [node, ...tests];
}
function overlay(section, override) {
  return override ? section.of(new import_chunk_NBHXOLBO.Dict([...section.dict.entries(), ...override.dict.entries()])) : section;
}
function readSources(entries) {
  const overrides = entries.map((entry) => entry.section).filter((section) => section.has("overrides"));
  const sameName = (wanted) => (section) => section.text("name") === wanted.text("name");
  return entries.filter((entry) => !entry.section.has("overrides")).flatMap((entry) => {
    entry.section.allowOnly(SOURCE_KEYS);
    entry.section.checkEntry("tables");
    const override = overrides.filter(sameName(entry.section)).find((section) => section.text("overrides") === entry.reader.owner.name);
    const source = overlay(entry.section, override);
    return entry.section.sections("tables").flatMap(
      (table) => readTable(entry, source, overlay(table, override?.sections("tables").find(sameName(table))))
    );
  });
}
async function csvParser() {
  const { parse } = await __loadChunk("./sync-IWXJWBGP.js");
  const options = { skip_empty_lines: true, relax_column_count: true, record_delimiter: ["\r\n", "\n", "\r"] };
  return (text, empty) => {
    const [header = [], ...rows] = parse((0, import_chunk_4WQAUOHK.mendQuotes)(text, ",").text, options);
    return rows.map((row) => {
      const cells = new import_chunk_NBHXOLBO.Dict(header.map((name, index) => [name, row[index] === "" ? empty : row[index] ?? null]));
      if (row.length > header.length) cells.set("(more values than the header has names)", null);
      return cells;
    });
  };
}
function fixtureText({ find, owner }, section, format) {
  const name = section.text("fixture");
  if (name === void 0) return section.required("rows");
  const file = find(["test"], `.${format}`).find((found) => found.directories[0] === "fixtures" && found.stem === name);
  if (file) return owner.files.text(file.path);
  throw new import_chunk_OGUEMIMN.UserError(
    `There is no fixture \`${name}\`. Add ${owner.folders.test[0]}/fixtures/${name}.${format}.`,
    section.at("fixture")
  );
}
function readRows(reader, section, parseCsv, input) {
  const format = section.text("format") ?? "dict";
  if (format === "sql") return { sql: fixtureText(reader, section, format) };
  if (format === "csv") return { rows: parseCsv(fixtureText(reader, section, format), null) };
  if (format !== "dict")
    throw new import_chunk_OGUEMIMN.UserError(`\`format\` must be dict, csv or sql, but it is \`${format}\`.`, section.at("format"));
  if (section.raw("rows") !== null) return { rows: section.sections("rows").map((row) => row.rendered()) };
  const seed = reader.find(["seed"], ".csv").find((file) => input !== "this" && file.stem === input?.name);
  if (seed) return { rows: parseCsv(reader.owner.files.text(seed.path), "") };
  throw new import_chunk_OGUEMIMN.UserError("This entry has no `rows`. Only an input that is a seed may leave them out.", section.at());
}
function readInput(reader, section, parseCsv) {
  const expression = section.required("input").trim();
  const input = expression === "this" ? expression : reader.templates.inspectExpression(expression, reader.owner.name, section.at())[0];
  if (!input)
    throw new import_chunk_OGUEMIMN.UserError(
      `\`input\` must be a ref(), a source() or \`this\`, but it is \`${expression}\`.`,
      section.at()
    );
  return { input, given: readRows(reader, section, parseCsv, input) };
}
function testedVersions(section, versions) {
  const choice = section.section("versions");
  const [include, exclude] = [choice.texts("include"), choice.texts("exclude")];
  return versions.filter(
    ({ version }) => (include?.includes((0, import_chunk_NBHXOLBO.str)(version)) ?? true) && !exclude?.includes((0, import_chunk_NBHXOLBO.str)(version))
  );
}
function readUnitTest({ section, file, reader }, versions, parseCsv) {
  section.allowOnly(["name", "model", "given", "expect", "description", "overrides", "config", "versions"]);
  section.require("given", "expect");
  const name = section.required("name");
  const model = section.required("model");
  const identity2 = {
    kind: "unit_test",
    fqn: [reader.owner.name, ...file.directories, model, name],
    location: section.at()
  };
  const overrides = section.section("overrides");
  const tested = { to: "ref", name: model };
  const test = {
    ...identity2,
    id: `unit_test.${reader.owner.name}.${model}.${name}`,
    name,
    package: reader.owner.name,
    path: file.path,
    config: (0, import_chunk_DRFNVV4R.resolveConfig)(reader, identity2, configLayers(section)),
    description: section.text("description") ?? "",
    references: [tested],
    parents: [],
    inputs: section.sections("given").map((given) => readInput(reader, given, parseCsv)),
    expected: readRows(reader, section.section("expect"), parseCsv),
    overrides: {
      macros: overrides.mapping("macros"),
      vars: overrides.mapping("vars"),
      envVars: overrides.mapping("env_vars")
    }
  };
  const ofModel = versions.filter((version) => version.name === model);
  if (ofModel.length === 0 && ["include", "exclude"].some((key) => section.section("versions").texts(key)?.length))
    throw new import_chunk_OGUEMIMN.UserError(
      `\`${model}\` has no versions. Remove \`versions\` from its unit test.`,
      section.at("versions")
    );
  if (ofModel.length === 0) return [test];
  return testedVersions(section, ofModel).map(({ version }) => ({
    ...test,
    id: `${test.id}_v${(0, import_chunk_NBHXOLBO.str)(version)}`,
    references: [{ ...tested, version }]
  }));
}
async function readUnitTests(entries, versions) {
  if (entries.length === 0) return [];
  const parseCsv = await csvParser();
  return entries.flatMap((entry) => readUnitTest(entry, versions, parseCsv));
}
var SELECTORS_FILE = "selectors.yml";
function testsOf(entry) {
  const { section, file, reader } = entry;
  return reader.memory.recall(
    `tests ${file.shown} ${section.text("name")}`,
    [section.dict],
    () => declaredTests(entry)
  );
}
function declaredTests(entry) {
  const { section, file, reader } = entry;
  const reference = { to: "ref", name: section.required("name") };
  const versions = (0, import_chunk_NI4FZ4SH.versionsOf)(entry);
  const quotesColumns = section.flag("quote_columns");
  if (versions.length === 0)
    return (0, import_chunk_DRFNVV4R.readGenericTests)(reader, { reference, file, section, columns: section.sections("columns"), quotesColumns });
  return versions.flatMap(({ version, columns, section: own }) => {
    const hasOwnTests = own.has("data_tests") || own.has("tests");
    return (0, import_chunk_DRFNVV4R.readGenericTests)(reader, {
      reference: { ...reference, version },
      file,
      section: hasOwnTests ? own : section,
      columns,
      quotesColumns
    });
  });
}
function enabledNames(nodes) {
  return new Set(nodes.filter(import_chunk_TZ22K3BH.isEnabled).map((node) => node.name));
}
async function readNodes(reader, entries, elsewhere) {
  const read = (key, readKind, preferred = []) => {
    const own = entriesByName(entries(key));
    const foreign = new Map(elsewhere(key).map((entry) => [entry.section.required("name"), entry]));
    const hidden = enabledNames(preferred);
    const nodes = readKind((name) => hidden.has(name) ? void 0 : own.get(name) ?? foreign.get(name));
    refuseSecondEntries(entries(key), enabledNames(nodes.filter(({ name }) => !hidden.has(name))));
    return nodes;
  };
  const versions = entries("models").flatMap(import_chunk_NI4FZ4SH.versionsOf);
  const seeds = read("seeds", (describe) => readSeeds(reader, describe));
  const snapshots = read("snapshots", (describe) => readSnapshots(reader, describe, entries("snapshots")), seeds);
  const models = read("models", (describe) => readModels(reader, describe, versions), [...seeds, ...snapshots]);
  const namesakes = (0, import_chunk_KE4HFP5L.groupBy)(models, ({ name }) => name);
  const defined = versions.filter(
    ({ name, version }) => namesakes.get(name)?.some((model) => model.kind === "model" && model.version === version)
  );
  return [
    ...seeds,
    ...models,
    ...snapshots,
    ...read("analyses", (describe) => readAnalyses(reader, describe)),
    ...read("functions", (describe) => readFunctions(reader, describe)),
    ...read("data_tests", (describe) => readSingularTests(reader, describe)),
    ...readOperations(reader),
    ...["models", "seeds", "snapshots"].flatMap(entries).flatMap(testsOf),
    ...await readUnitTests(entries("unit_tests"), defined)
  ];
}
async function readAllNodes([root, ...installed]) {
  if (!root) return [];
  const ofPackages = [];
  for (const { reader, entries } of installed) ofPackages.push(await readNodes(reader, entries, root.entries));
  const taken = enabledNames(ofPackages.flat());
  const spare = (key) => installed.flatMap(({ entries }) => entries(key)).filter(({ section }) => !taken.has(section.required("name")));
  const own = await readNodes(root.reader, root.entries, spare);
  for (const { name } of own) taken.delete(name);
  for (const { entries } of installed) refuseSecondEntries([...entries("models"), ...root.entries("models")], taken);
  return [...own, ...ofPackages.flat()];
}
function readSelectors(root, templates) {
  if (!root.files.has(SELECTORS_FILE)) return /* @__PURE__ */ new Map();
  const top = import_chunk_MQVLYXGQ.Section.parse(root.files.text(SELECTORS_FILE), SELECTORS_FILE, templates.renderProjectSetting);
  const entries = top.sections("selectors");
  const [, secondDefault] = entries.filter((entry) => entry.value("default") === true);
  if (secondDefault) throw new import_chunk_OGUEMIMN.UserError("Two selectors are the `default`. Keep one.", secondDefault.at("default"));
  return new Map(entries.map((entry) => [entry.required("name"), entry.rendered()]));
}
function byName(packages) {
  const named = /* @__PURE__ */ new Map();
  for (const owner of packages) {
    const twin = named.get(owner.name);
    if (twin) {
      const problem = `\`${twin.directory}\` and \`${owner.directory}\` are both named \`${owner.name}\`. Keep one of them.`;
      throw new import_chunk_OGUEMIMN.UserError(problem, owner.settings.at("name"));
    }
    named.set(owner.name, owner);
  }
  return named;
}
async function loadProject(root, installed, templates, memory) {
  const packages = byName([root, ...installed]);
  const notices = [];
  for (const owner of packages.values()) notices.push(...await checkPackage(owner, templates.dbtVersion));
  const found = await Promise.all(
    [...packages.values()].map(async (owner) => ({ owner, find: await (0, import_chunk_NPRXTRLD.finderOf)(owner) }))
  );
  const macros = new Map(found.map(({ owner, find }) => [owner.name, (0, import_chunk_MQVLYXGQ.readMacros)(owner.name, find)]));
  for (const { block } of macros.get(root.name)?.values() ?? []) (0, import_chunk_NBHXOLBO.macroParameters)(block);
  const workspace = { root, packages, macros };
  const docs = new Map(found.map(({ owner, find }) => [owner.name, (0, import_chunk_NPRXTRLD.readDocs)(find)]));
  notices.push(...unusedOverrides(macros.get(root.name)?.values() ?? []));
  const shared = {
    workspace,
    notices,
    memory: memory.within(workspace, docs),
    templates: templates.in(workspace, docs),
    defaultSchema: templates.defaultSchema,
    quoting: (0, import_chunk_DRFNVV4R.readQuoting)(root.settings)
  };
  const readers = found.map((own) => {
    const reader = { ...shared, ...own };
    return { reader, entries: readSchemaFiles(reader, memory) };
  });
  const everywhere = (key) => readers.flatMap(({ entries }) => entries(key));
  for (const { section } of readers[0]?.entries("macros") ?? []) {
    if (macros.get(root.name)?.has(section.required("name"))) section.text("description");
  }
  const built = await readAllNodes(readers);
  const nodes = [...readSources(everywhere("sources")), ...built, ...readConsumers(everywhere)];
  const linked = { ...link(nodes, workspace, notices), groups: everywhere("groups").map(readGroup) };
  checkNodes({ ...linked, root });
  const fixtures = (0, import_chunk_QQUHW3FT.findFixtures)(root, linked.nodes.values());
  return { ...workspace, ...linked, fixtures, selectors: readSelectors(root, templates), notices };
}
var Memory = class _Memory {
  known = /* @__PURE__ */ new Map();
  /** The earlier value under `key` if each of its inputs is the very same, and else a new one. */
  recall(key, inputs, compute) {
    const earlier = this.known.get(key);
    if (earlier?.inputs.length === inputs.length && inputs.every((input, index) => input === earlier.inputs[index])) {
      return earlier.value;
    }
    const value = compute();
    this.known.set(key, { inputs, value });
    return value;
  }
  /** The memory of nodes, which is new when anything differs that any template can see while it is read. */
  within({ packages, macros }, docs) {
    const inputs = [
      ...[...packages.values()].flatMap(({ directory, files }) => [directory, files.text("dbt_project.yml")]),
      ...[...macros.values()].flatMap(
        (own) => [...own.values()].flatMap(({ package: owner, block }) => [owner, block.source])
      ),
      ...[...docs].flatMap(([owner, blocks]) => [owner, ...[...blocks].flat()])
    ];
    return this.recall("nodes", inputs, () => new _Memory());
  }
};
function optimizeLater() {
  const major = Number.parseInt(process.versions.node, 10);
  if (major === 20) (0, import_node_v8.setFlagsFromString)("--interrupt-budget=1000000");
  if (major === 24) (0, import_node_v8.setFlagsFromString)("--invocation-count-for-turbofan=24000");
}
var WITHHELD = {
  message: "What templates logged or warned of is withheld, as it may quote rows. `show-values` shows it."
};
function readVars(text) {
  const vars = (0, import_chunk_SJJXPZUA.parseYaml)(text ?? "", "--vars") ?? new import_chunk_NBHXOLBO.Dict();
  if (vars instanceof import_chunk_NBHXOLBO.Dict) return vars;
  throw new import_chunk_OGUEMIMN.UserError(`\`vars\` must be a YAML mapping, such as \`{days: 30}\`, but it is \`${text}\`.`);
}
var Run = class {
  constructor(command, options, host, workTree, lease) {
    this.options = options;
    this.host = host;
    this.workTree = workTree;
    this.lease = lease;
    this.invocation = {
      id: (0, import_node_crypto.randomUUID)(),
      startedAt: /* @__PURE__ */ new Date(),
      command,
      targetName: options.target,
      database: lease.name,
      threads: options.threads,
      vars: readVars(options.vars),
      fullRefresh: options.fullRefresh,
      storeFailures: options.storeFailures,
      warnError: options.warnError,
      readEnv: (0, import_chunk_AE6B6BGC.environmentReader)(options, host.environment, host.inAction),
      log: (text) => this.withholdsValues ? this.notice(WITHHELD) : host.onProgress({ kind: "log", text }),
      warn: (problem) => this.notice(this.withholdsValues ? WITHHELD : problem),
      notice: (problem) => this.notice(problem)
    };
    if (lease.handedOver)
      this.notice({
        message: `pg-mem could not be trusted with this project, so Postgres ran it: ${lease.handedOver}`
      });
  }
  options;
  host;
  workTree;
  lease;
  templates = new import_chunk_MQVLYXGQ.TemplateCache();
  memory = new Memory();
  invocation;
  /** Becomes true when rows from outside the repository are loaded. */
  withholdsValues = false;
  /** By message, as base and head and many nodes can have the same to say. */
  noticed = /* @__PURE__ */ new Map();
  get notices() {
    return [...this.noticed.values()];
  }
  notice(problem) {
    const key = `${problem.location?.file} ${problem.message}`;
    if (!this.noticed.has(key)) this.noticed.set(key, problem);
  }
  stage(text) {
    this.host.onProgress({ kind: "stage", text });
  }
  /** The root package and those that it lists. `base` says which entries may read a secret. */
  async packagesOf(files, mode, base) {
    const { invocation, templates, host, options } = this;
    const { renderProjectSetting } = readingTemplates(invocation, templates);
    const root = (0, import_chunk_DRFNVV4R.readPackage)(files, ".", renderProjectSetting);
    const expectsBase = host.base !== void 0 && host.base.kind !== "none";
    const resolved = await resolvePackages(files, {
      installPath: (0, import_chunk_DRFNVV4R.packagesInstallPath)(root),
      mode: options.noDeps && mode === "auto" ? "as-is" : mode,
      base: base ?? (expectsBase ? "unknown" : void 0),
      head: files === this.workTree ? void 0 : this.workTree,
      render: (text, mayReadSecrets) => {
        const read = (name) => mayReadSecrets ? invocation.readEnv(name) : (0, import_chunk_DRFNVV4R.readPublicEnv)(invocation, name);
        return (0, import_chunk_NBHXOLBO.str)(packageEntryRenderer(invocation, templates, read)(text, { file: "packages.yml" }));
      },
      hubUrl: host.environment.DBT_PACKAGE_HUB_URL,
      signal: host.signal
    });
    if (files === this.workTree) for (const message of resolved.notices) this.notice({ message });
    return [root, resolved.packages.map((found) => (0, import_chunk_DRFNVV4R.readPackage)(found.files, found.directory, renderProjectSetting))];
  }
  async load(files = this.workTree, base) {
    optimizeLater();
    const [root, packages] = await this.packagesOf(files, "auto", base);
    const project = await loadProject(root, packages, readingTemplates(this.invocation, this.templates), this.memory);
    if (files === this.workTree) for (const problem of project.notices) this.notice(problem);
    return project;
  }
  compilerOf(project) {
    return new import_chunk_PR3ZVUVG.Compiler(project, this.invocation, this.templates);
  }
};
