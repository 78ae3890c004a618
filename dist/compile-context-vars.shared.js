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
  MissingSettings: () => MissingSettings,
  RequiredSettings: () => RequiredSettings,
  Var: () => Var,
  findVar: () => findVar,
  missingMessage: () => missingMessage,
  varLayers: () => varLayers
});
module.exports = stdin_exports;
var import_jinja_access_shared = require("./jinja-access.shared.js");
var import_errors_shared = require("./errors.shared.js");
var MissingSettings = class extends import_errors_shared.UserError {
};
var PLURALS = { env_var: "environment variables", var: "vars" };
var ADVICE = {
  env_var: "Set each, or give env_var() a default.",
  var: "Set each under `vars` in dbt_project.yml, pass it with `vars`, or give var() a default."
};
function missingMessage({ kind, name }) {
  return kind === "env_var" ? `The environment variable \`${name}\` is not set. Set it, or give env_var() a default.` : `The var \`${name}\` has no value. Set it under \`vars\` in dbt_project.yml, pass it with \`vars\`, or give var() a default.`;
}
function describe(missing) {
  const shown = ({ name, location }) => location ? `\`${name}\` (${(0, import_errors_shared.describeLocation)(location)})` : `\`${name}\``;
  const sentences = ["env_var", "var"].flatMap((kind) => {
    const ofKind = missing.filter((setting) => setting.kind === kind);
    if (ofKind.length === 0) return [];
    if (ofKind.length > 1)
      return `${ofKind.length} ${PLURALS[kind]} have no value: ${ofKind.map(shown).join(", ")}. ${ADVICE[kind]}`;
    const [only] = ofKind;
    const place = missing.length > 1 && only.location ? ` It is read at ${(0, import_errors_shared.describeLocation)(only.location)}.` : "";
    return missingMessage(only) + place;
  });
  return { message: sentences.join(" "), location: missing[0]?.location };
}
var RequiredSettings = class {
  readings = [];
  deferred = [];
  place;
  unplaced;
  misses = 0;
  isOpen = false;
  /** Whether dbt would have refused the project by now. What is read from then on holds made-up values. */
  isRefused = false;
  /**
   * Notes a setting that has no default, and says whether the template may go on without it.
   * dbt reads on without a var that `canWait`, which fails its node only when that runs.
   */
  note(kind, name, state) {
    if (!this.isOpen) return false;
    const reading = { kind, name, isSet: state === "set", location: this.place?.location, node: this.place?.node };
    if (state !== "set") this.misses++;
    if (state === "missing") this.isRefused = true;
    const isNew = state === "missing" && !this.readings.some((other) => other.kind === kind && other.name === name);
    this.readings.push(reading);
    this.unplaced = isNew && this.place ? reading : void 0;
    return !this.unplaced;
  }
  /** Renders something. If it fails after a setting was missing, that is the cause, and reading goes on with `fallback`. */
  rendering(place, render, fallback) {
    const [outer, missesBefore] = [this.place, this.misses];
    this.place = place;
    try {
      return render();
    } catch (error) {
      if (!(error instanceof import_errors_shared.UserError) || this.misses === missesBefore) throw error;
      this.isRefused = true;
      if (!this.unplaced) return fallback;
      this.unplaced.location = error.location ?? place.location;
      this.unplaced = void 0;
      return this.rendering(place, render, fallback);
    } finally {
      this.place = outer;
    }
  }
  /** A template has branches that only a run takes. They are searched when a list is asked for. */
  searchLater(place, callsOf, ask) {
    this.deferred.push(() => {
      const calls = callsOf().flatMap(
        ({ callee, literalArgs, literalKeywords }) => (callee === "var" || callee === "env_var") && literalArgs[0] !== void 0 ? { kind: callee, name: literalArgs[0], hasDefault: literalArgs.length + literalKeywords.size > 1 } : []
      );
      const optional = new Set(calls.filter(({ hasDefault }) => hasDefault).map(({ name }) => name));
      for (const { kind, name } of calls.filter((call) => !optional.has(call.name))) {
        try {
          this.rendering(place, () => ask(kind, name), void 0);
        } catch (error) {
          if (!(error instanceof import_errors_shared.UserError)) throw error;
        }
      }
    });
  }
  /** Each setting once. With `nodes`, what only other nodes read is left out, as those are disabled. */
  list(nodes) {
    const { isOpen, isRefused } = this;
    this.isOpen = true;
    for (const search of this.deferred.splice(0)) search();
    Object.assign(this, { isOpen, isRefused });
    const found = /* @__PURE__ */ new Map();
    for (const { node, ...setting } of this.readings) {
      const key = `${setting.kind} ${setting.name}`;
      const isUnused = setting.kind === "var" && nodes && node !== void 0 && !nodes.has(node);
      if (!isUnused && !found.has(key)) found.set(key, setting);
    }
    return [...found.values()];
  }
  /** One notice for the vars without which some of `nodes` will fail. */
  notices(nodes) {
    const missing = this.misses === 0 ? [] : this.list(nodes).filter(({ isSet }) => !isSet);
    return missing.length > 1 ? [describe(missing)] : [];
  }
  /** Reads a project, and refuses it with all that it lacks. */
  async collect(read) {
    this.isOpen = true;
    try {
      const project = await read();
      if (!this.isRefused) return project;
    } catch (error) {
      if (!this.isRefused || !(error instanceof import_errors_shared.UserError)) throw error;
    } finally {
      this.isOpen = false;
    }
    const { message, location } = describe(this.list().filter(({ isSet }) => !isSet));
    throw new MissingSettings(message, location);
  }
};
function varLayers(commandLine, workspace, packageName) {
  const layersOf = (owner) => {
    const scoped = owner?.vars.get(packageName);
    return owner ? [...scoped instanceof import_jinja_access_shared.Dict ? [scoped] : [], owner.vars] : [];
  };
  return [commandLine, ...layersOf(workspace.root), ...layersOf(workspace.packages.get(packageName))];
}
function findVar(layers, name) {
  return layers.find((layer) => layer.has(name))?.get(name);
}
var Var = class extends import_jinja_access_shared.PyObject {
  constructor(layers, rules = {}) {
    super();
    this.layers = layers;
    this.rules = rules;
  }
  layers;
  rules;
  typeName = "Var";
  read = (0, import_jinja_access_shared.builtin)(
    "var",
    ["var_name", "default?"],
    (name = null, fallback) => this.valueFor((0, import_jinja_access_shared.str)(name), fallback)
  );
  valueFor(name, fallback) {
    const { render, lenient, required } = this.rules;
    const value = findVar(this.layers, name);
    if (value !== void 0) {
      if (required && fallback === void 0 && findVar(this.layers.slice(1), name) === void 0)
        required.note("var", name, "set");
      return typeof value === "string" && render ? render(value) : value;
    }
    if (fallback !== void 0) return fallback;
    if (required?.note("var", name, lenient ? "canWait" : "missing") || lenient) return null;
    throw new import_jinja_access_shared.TemplateError(missingMessage({ kind: "var", name }));
  }
  call(args, kwargs) {
    return (0, import_jinja_access_shared.callValue)(this.read, args, kwargs);
  }
  attribute(name) {
    return name === "has_var" ? (0, import_jinja_access_shared.builtin)(name, ["var_name"], (key = null) => findVar(this.layers, (0, import_jinja_access_shared.str)(key)) !== void 0) : void 0;
  }
};
