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
  editedLine: () => editedLine,
  pointAtEdits: () => pointAtEdits,
  readSettings: () => readSettings
});
module.exports = stdin_exports;
var import_select_differences_shared = require("./select-differences.shared.js");
var import_project_inputs_shared = require("./project-inputs.shared.js");
var import_project_graph_shared = require("./project-graph.shared.js");
var import_project_package_shared = require("./project-package.shared.js");
var import_project_project_shared = require("./project-project.shared.js");
var import_project_nodes_shared = require("./project-nodes.shared.js");
var import_sql_walk_shared = require("./sql-walk.shared.js");
var import_report_movements_shared = require("./report-movements.shared.js");
var import_group_shared = require("./group.shared.js");
var import_jinja_modules_arguments_shared = require("./jinja-modules-arguments.shared.js");
var import_jinja_access_shared = require("./jinja-access.shared.js");
var import_errors_shared = require("./errors.shared.js");
var enqueueTaskCalls = 0;
var lastSetTimeoutTime = 0;
function enqueueTask(callback) {
  if (++enqueueTaskCalls % 10 == 0 && Date.now() - lastSetTimeoutTime >= 50) {
    lastSetTimeoutTime = Date.now();
    setTimeout(callback, 0);
    return;
  }
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => {
    port1.close();
    callback();
  };
  port2.postMessage(void 0);
}
var Diff = class _Diff {
  diff(oldStr, newStr, options = {}) {
    let callback;
    if (typeof options === "function") {
      callback = options;
      options = {};
    } else if ("callback" in options) {
      callback = options.callback;
    }
    const oldString = this.castInput(oldStr, options);
    const newString = this.castInput(newStr, options);
    const oldTokens = this.removeEmpty(this.tokenize(oldString, options));
    const newTokens = this.removeEmpty(this.tokenize(newString, options));
    return this.diffWithOptionsObj(oldTokens, newTokens, options, callback);
  }
  diffWithOptionsObj(oldTokens, newTokens, options, callback) {
    var _a;
    const done = (lastComponent) => {
      let components = [];
      for (let component = lastComponent; component; ) {
        const previous = component.previousComponent;
        delete component.previousComponent;
        components.push(component);
        component = previous;
      }
      components.reverse();
      if (plan) {
        components = this.expandDiscarded(components, plan, options);
      }
      let value = this.buildValues(components, newTokens, oldTokens);
      value = this.postProcess(value, options);
      if (callback) {
        enqueueTask(function() {
          callback(value);
        });
        return void 0;
      } else {
        return value;
      }
    };
    let editLength = 1;
    let maxEditLength = oldTokens.length + newTokens.length;
    if (options.maxEditLength != null) {
      maxEditLength = Math.min(maxEditLength, options.maxEditLength);
    }
    const maxExecutionTime = (_a = options.timeout) !== null && _a !== void 0 ? _a : Infinity;
    const abortAfterTimestamp = Date.now() + maxExecutionTime;
    const oldNormalizedAll = oldTokens.map((token) => this.normalizeToken(token, options)), newNormalizedAll = newTokens.map((token) => this.normalizeToken(token, options));
    const plan = this.buildDiscardPlan(oldTokens, newTokens, oldNormalizedAll, newNormalizedAll, options);
    const oldNormalized = plan ? plan.discard.oldSkNorm : oldNormalizedAll;
    const newNormalized = plan ? plan.discard.newSkNorm : newNormalizedAll;
    const newLen = newNormalized.length, oldLen = oldNormalized.length;
    if (plan) {
      maxEditLength -= plan.discard.discardedOld + plan.discard.discardedNew;
    }
    if (maxEditLength < 0) {
      if (callback) {
        enqueueTask(function() {
          callback(void 0);
        });
      }
      return void 0;
    }
    const initialPath = { oldPos: -1, lastComponent: void 0 };
    let newPos = this.extractCommon(initialPath, newNormalized, oldNormalized, 0, options);
    if (initialPath.oldPos + 1 >= oldLen && newPos + 1 >= newLen) {
      return done(initialPath.lastComponent);
    }
    const offset = newLen + 1;
    const bestPath = new Array(oldLen + newLen + 3);
    bestPath[offset] = initialPath;
    let minDiagonalToConsider = -Infinity, maxDiagonalToConsider = Infinity;
    if (initialPath.oldPos + 1 >= oldLen) {
      maxDiagonalToConsider = -1;
    }
    if (newPos + 1 >= newLen) {
      minDiagonalToConsider = 1;
    }
    const execEditLength = () => {
      for (let k = Math.max(minDiagonalToConsider, -editLength); k <= Math.min(maxDiagonalToConsider, editLength); k += 2) {
        let basePath;
        const removePath = bestPath[offset + k - 1], addPath = bestPath[offset + k + 1];
        if (removePath) {
          bestPath[offset + k - 1] = void 0;
        }
        const canAdd = addPath && addPath.oldPos - k < newLen;
        const canRemove = removePath && removePath.oldPos + 1 < oldLen;
        if (!canAdd && !canRemove) {
          bestPath[offset + k] = void 0;
          continue;
        }
        if (!canRemove || canAdd && removePath.oldPos < addPath.oldPos) {
          basePath = this.addToPath(addPath, true, false, 0, options);
        } else {
          basePath = this.addToPath(removePath, false, true, 1, options);
        }
        newPos = this.extractCommon(basePath, newNormalized, oldNormalized, k, options);
        if (basePath.oldPos + 1 >= oldLen && newPos + 1 >= newLen) {
          return done(basePath.lastComponent) || true;
        } else {
          bestPath[offset + k] = basePath;
          if (basePath.oldPos + 1 >= oldLen) {
            maxDiagonalToConsider = Math.min(maxDiagonalToConsider, k - 1);
          }
          if (newPos + 1 >= newLen) {
            minDiagonalToConsider = Math.max(minDiagonalToConsider, k + 1);
          }
        }
      }
      editLength++;
    };
    if (callback) {
      (function exec() {
        enqueueTask(function() {
          if (editLength > maxEditLength || Date.now() > abortAfterTimestamp) {
            return callback(void 0);
          }
          if (!execEditLength()) {
            exec();
          }
        });
      })();
    } else {
      while (editLength <= maxEditLength && Date.now() <= abortAfterTimestamp) {
        const ret = execEditLength();
        if (ret) {
          return ret;
        }
      }
    }
  }
  addToPath(path, added, removed, oldPosInc, options) {
    const last = path.lastComponent;
    if (last && !options.oneChangePerToken && last.added === added && last.removed === removed) {
      return {
        oldPos: path.oldPos + oldPosInc,
        lastComponent: { count: last.count + 1, added, removed, previousComponent: last.previousComponent }
      };
    } else {
      return {
        oldPos: path.oldPos + oldPosInc,
        lastComponent: { count: 1, added, removed, previousComponent: last }
      };
    }
  }
  extractCommon(basePath, newTokens, oldTokens, k, options) {
    const newLen = newTokens.length, oldLen = oldTokens.length;
    let oldPos = basePath.oldPos, newPos = oldPos - k, commonCount = 0;
    while (newPos + 1 < newLen && oldPos + 1 < oldLen && this.equals(oldTokens[oldPos + 1], newTokens[newPos + 1], options)) {
      newPos++;
      oldPos++;
      commonCount++;
      if (options.oneChangePerToken) {
        basePath.lastComponent = { count: 1, previousComponent: basePath.lastComponent, added: false, removed: false };
      }
    }
    if (commonCount && !options.oneChangePerToken) {
      basePath.lastComponent = { count: commonCount, previousComponent: basePath.lastComponent, added: false, removed: false };
    }
    basePath.oldPos = oldPos;
    return newPos;
  }
  // Receives tokens that have already been through normalizeToken().
  equals(left, right, options) {
    if (options.comparator) {
      return options.comparator(left, right);
    } else {
      return left === right;
    }
  }
  // Maps a token to the form it should be compared in (e.g. lowercased). Called once per token up
  // front, rather than on every call to equals(), which the diff loop makes many times per token.
  // Subclasses that override this should build on super.normalizeToken() so that ignoreCase keeps
  // working.
  normalizeToken(token, options) {
    if (options.ignoreCase && typeof token === "string") {
      return token.toLowerCase();
    }
    return token;
  }
  /**
   * Builds a DiscardPlan by first cutting the maximal common prefix, then collecting the distinct
   * (normalized) token values on both sides of the rump and dropping every token whose value
   * does not occur on the other side, unless a custom comparator was passed or equals was
   * overridden. NaN is a special case that is dropped.
   *
   * (Note that our default equals() method just uses `===`, which is ALMOST an equivalence
   * relation except when one operand is NaN, in which case it always returns false, and is also
   * identical to the notion of equality used by `Set`s for all values except NaN. Thus under our
   * default notion of token equality, NaN tokens are never equal to anything, including other NaN
   * tokens, so ALWAYS represent insertions or deletions. Really this is a fairly silly special
   * case that is unlikely to come up, but we handle it just in case somebody calls diffArrays with
   * an array with NaN in it.)
   *
   * Returns undefined - and leaves the caller running the plain, unoptimised algorithm - if a
   * custom `comparator` was passed or `equals` is overridden by a subclass, since then we can't
   * collect each side's items in a Set to determine which items are unique to one side (as the
   * set's notion of equality may differ from the comparator's).
   */
  buildDiscardPlan(oldTokens, newTokens, oldNormalized, newNormalized, options) {
    if (options.comparator) {
      return void 0;
    }
    if (this.equals !== _Diff.prototype.equals) {
      return void 0;
    }
    const minLen = Math.min(oldNormalized.length, newNormalized.length);
    let prefixLen = 0;
    while (prefixLen < minLen && oldNormalized[prefixLen] === newNormalized[prefixLen]) {
      prefixLen++;
    }
    const oldValues = /* @__PURE__ */ new Set();
    for (let i = prefixLen; i < oldNormalized.length; i++) {
      oldValues.add(oldNormalized[i]);
    }
    const newValues = /* @__PURE__ */ new Set();
    for (let i = prefixLen; i < newNormalized.length; i++) {
      newValues.add(newNormalized[i]);
    }
    function buildSkeleton(norm, otherValues) {
      const skNorm = [];
      const skToOrig = [];
      for (let i = prefixLen; i < norm.length; i++) {
        if (!Number.isNaN(norm[i]) && otherValues.has(norm[i])) {
          skNorm.push(norm[i]);
          skToOrig.push(i);
        }
      }
      return { skNorm, skToOrig };
    }
    const oldS = buildSkeleton(oldNormalized, newValues);
    const newS = buildSkeleton(newNormalized, oldValues);
    return {
      prefixLen,
      discard: {
        oldSkNorm: oldS.skNorm,
        newSkNorm: newS.skNorm,
        oldSkToOrig: oldS.skToOrig,
        newSkToOrig: newS.skToOrig,
        discardedOld: oldNormalized.length - prefixLen - oldS.skNorm.length,
        discardedNew: newNormalized.length - prefixLen - newS.skNorm.length
      }
    };
  }
  /**
   * Reinstates both the common prefix and unique-to-one-side tokens dropped by buildDiscardPlan
   * into the main loop's output. Both `components` and the return value are in output order.
   */
  expandDiscarded(components, plan, options) {
    const { prefixLen, discard } = plan;
    const endOld = prefixLen + discard.discardedOld + discard.oldSkNorm.length;
    const endNew = prefixLen + discard.discardedNew + discard.newSkNorm.length;
    const out = [];
    function emit(count, added, removed) {
      if (options.oneChangePerToken) {
        for (let i = 0; i < count; i++) {
          out.push({ added, removed, count: 1 });
        }
      } else if (count) {
        out.push({ added, removed, count });
      }
    }
    emit(prefixLen, false, false);
    let skOld = 0, skNew = 0;
    let oldGapStart = prefixLen, newGapStart = prefixLen;
    for (const component of components) {
      if (component.added) {
        skNew += component.count;
      } else if (component.removed) {
        skOld += component.count;
      } else {
        let equalCount = 0;
        for (let i = 0; i < component.count; i++) {
          const oldGapEnd = discard.oldSkToOrig[skOld++];
          const newGapEnd = discard.newSkToOrig[skNew++];
          if (oldGapEnd !== oldGapStart || newGapEnd !== newGapStart) {
            emit(equalCount, false, false);
            equalCount = 0;
            emit(oldGapEnd - oldGapStart, false, true);
            emit(newGapEnd - newGapStart, true, false);
          }
          equalCount++;
          oldGapStart = oldGapEnd + 1;
          newGapStart = newGapEnd + 1;
        }
        emit(equalCount, false, false);
      }
    }
    emit(endOld - oldGapStart, false, true);
    emit(endNew - newGapStart, true, false);
    return out;
  }
  removeEmpty(array) {
    const ret = [];
    for (let i = 0; i < array.length; i++) {
      if (array[i]) {
        ret.push(array[i]);
      }
    }
    return ret;
  }
  // eslint-disable-next-line @typescript-eslint/no-unused-vars
  castInput(value, options) {
    return value;
  }
  // eslint-disable-next-line @typescript-eslint/no-unused-vars
  tokenize(value, options) {
    return Array.from(value);
  }
  join(chars) {
    return chars.join("");
  }
  postProcess(changeObjects, options) {
    return changeObjects;
  }
  get useLongestToken() {
    return false;
  }
  buildValues(components, newTokens, oldTokens) {
    const componentLen = components.length;
    let componentPos = 0, newPos = 0, oldPos = 0;
    for (; componentPos < componentLen; componentPos++) {
      const component = components[componentPos];
      if (!component.removed) {
        if (!component.added && this.useLongestToken) {
          let value = newTokens.slice(newPos, newPos + component.count);
          value = value.map(function(value2, i) {
            const oldValue = oldTokens[oldPos + i];
            return oldValue.length > value2.length ? oldValue : value2;
          });
          component.value = this.join(value);
        } else {
          component.value = this.join(newTokens.slice(newPos, newPos + component.count));
        }
        newPos += component.count;
        if (!component.added) {
          oldPos += component.count;
        }
      } else {
        component.value = this.join(oldTokens.slice(oldPos, oldPos + component.count));
        oldPos += component.count;
      }
    }
    return components;
  }
};
var ArrayDiff = class extends Diff {
  tokenize(value) {
    return value.slice();
  }
  join(value) {
    return value;
  }
  removeEmpty(value) {
    return value;
  }
};
var arrayDiff = new ArrayDiff();
function diffArrays(oldArr, newArr, options) {
  return arrayDiff.diff(oldArr, newArr, options);
}
var UNUSED_BY_A_BUILD = [...import_select_differences_shared.LABELS, "description", "query-comment", "exposures", "metrics", "semantic_models"];
var OPTIONAL_LEVELS = ["config", "arguments"];
var NODE_LISTS = { model: "models", seed: "seeds", snapshot: "snapshots" };
function keyOf(written) {
  const key = (0, import_jinja_access_shared.str)(written).replace("+", "").trim();
  return key === "tests" ? "data_tests" : key.replace("_hook", "-hook");
}
function nameOf(item, list) {
  if (!(item instanceof import_jinja_access_shared.Dict)) return list === "data_tests" ? (0, import_jinja_access_shared.str)(item) : void 0;
  const name = list === "data_tests" ? item.get("test_name") ?? item.keys()[0] : item.get("name");
  return name === void 0 ? void 0 : (0, import_jinja_access_shared.str)(name);
}
function readSettings(project, paths) {
  const found = { byPath: /* @__PURE__ */ new Map(), entries: /* @__PURE__ */ new Set([""]) };
  for (const { kind, name } of [...project.nodes.values(), ...project.disabled])
    if (NODE_LISTS[kind]) found.entries.add(`/${NODE_LISTS[kind]}/${name}`);
  const visit = (value, path, place) => {
    if (value instanceof import_jinja_access_shared.Dict) {
      for (const [written, inner] of value.entries()) {
        const [key, line] = [keyOf(written), (0, import_jinja_modules_arguments_shared.lineOf)(value, written)];
        const location = { ...place.location, ...line !== void 0 && { line } };
        if (!UNUSED_BY_A_BUILD.includes(key))
          visit(inner, OPTIONAL_LEVELS.includes(key) ? path : `${path}/${key}`, { ...place, key, location });
      }
    } else if (Array.isArray(value)) {
      for (const item of value) {
        const name = nameOf(item, place.key);
        const entry = name === void 0 ? place.entry : `${path}/${name}`;
        found.entries.add(entry);
        visit(item, name === void 0 ? path : entry, { ...place, entry });
      }
    } else {
      const setting = found.byPath.get(path) ?? { ...place, texts: [] };
      setting.texts.push((0, import_jinja_access_shared.str)(value));
      found.byPath.set(path, setting);
    }
  };
  const { files } = project.root;
  for (const file of paths.filter((path) => files.has(path)))
    visit((0, import_jinja_modules_arguments_shared.parseYaml)(files.text(file), file) ?? null, "", { key: "", entry: "", location: { file } });
  return found;
}
var MOST_EDITS = 1e3;
var isComment = (line) => line === "" || /^(--|\{#|#)/.test(line);
var linesOf = (source) => source.split("\n").map(
  (line) => line.trim().replace(/\s+/g, " ").replace(/^, ?|,$/g, "")
);
function editsIn(was, { source, file, line: first }) {
  if (was === source) return [];
  const [before, after] = [linesOf(was), linesOf(source)];
  const last = after.findLastIndex((line) => line !== "");
  const at = (index) => ({ file, line: first + Math.max(0, Math.min(index, last)) });
  const parts = diffArrays(before, after, { maxEditLength: MOST_EDITS });
  if (!parts) return [{ location: at(after.findIndex((line, index) => line !== before[index])), code: "", text: "" }];
  const edits = [];
  let start = 0;
  for (const [index, { added, removed, value }] of parts.entries()) {
    const lines = value.flatMap((code, offset) => isComment(code) ? [] : { code, offset });
    const next = parts[index + 1];
    const isReplaced = next?.added && !next.value.every(isComment);
    if (removed && lines.length > 0 && !isReplaced)
      edits.push({ location: at(start), code: "", text: value.join(" ") });
    const replaced = parts[index - 1]?.removed ? parts[index - 1]?.value ?? [] : [];
    for (const { code, offset } of added ? lines : []) {
      const old = replaced.slice(offset, offset === value.length - 1 ? void 0 : offset + 1);
      edits.push({ location: { file, line: first + start + offset }, code, text: [code, ...old].join(" ") });
    }
    if (!removed) start += value.length;
  }
  return edits;
}
function unlessUnreadable(find) {
  try {
    return find();
  } catch (error) {
    if (error instanceof import_errors_shared.UserError) return [];
    throw error;
  }
}
function naming(edits, names) {
  return edits.toSorted((left, right) => mentions(right, names) - mentions(left, names))[0];
}
function mentions({ text }, names) {
  const words = text.toLowerCase().split(/[^\p{L}\p{N}_]+/u);
  return names.filter((name) => words.includes(name.toLowerCase())).length;
}
var EditedLines = class {
  constructor(head, base, changes) {
    this.head = head;
    this.base = base;
    this.changes = changes;
    this.macros = (0, import_select_differences_shared.changedMacros)(head, base).filter(
      (macro) => head.macros.get(macro.package)?.get(macro.name) === macro
    );
  }
  head;
  base;
  changes;
  macros;
  settings = /* @__PURE__ */ new Map();
  /** In its SQL, the ephemeral models and macros that it reads, its rows, its vars and its YAML. */
  of(node, former) {
    const inlined = (0, import_project_inputs_shared.inputsOf)(this.head, node).ephemerals.filter(({ id }) => this.changes.has(id));
    const inCode = (now, was) => (0, import_project_nodes_shared.hasCode)(now) ? editsIn(was && (0, import_project_nodes_shared.hasCode)(was) ? was.code.source : "", now.code) : [];
    return [
      ...inCode(node, former),
      ...inlined.flatMap((one) => inCode(one, this.base.nodes.get(one.id))),
      ...[node, ...inlined].flatMap((one) => [...this.inMacros(one), ...unlessUnreadable(() => this.inYaml(one))]),
      ...unlessUnreadable(() => this.inRows(node))
    ];
  }
  inMacros({ id, macros: called = [] }) {
    const reason = this.changes.get(id)?.reason ?? "";
    return this.macros.filter(
      ({ name, package: owner, block }) => reason.includes(block.file) || called.includes(`macro.${owner}.${name}`)
    ).flatMap(
      ({ name, package: owner, block }) => editsIn(this.base.macros.get(owner)?.get(name)?.block.source ?? "", block)
    );
  }
  inRows(node) {
    const [now, was] = [this.head.root.files, this.base.root.files];
    const file = node.kind === "seed" ? node.location.file : this.head.fixtures.get(node.id);
    if (file === void 0 || !this.changes.has(node.id) || !now.has(file) || !was.has(file)) return [];
    return editsIn(was.text(file), { source: now.text(file), file, line: 1 });
  }
  inYaml(node) {
    const change = this.changes.get(node.id);
    if (!change || change.aspects.includes("new")) return [];
    const inProject = this.editedSettings(import_project_package_shared.PROJECT_FILE).filter(({ text }) => {
      const [, section, ...keys] = text.split("/");
      if (section === "vars") return keys.some((key) => change.reason.includes(`\`${key}\``));
      const isAbove = keys.length === 1 || keys.slice(0, -1).every((key, depth) => key === node.fqn[depth]);
      return section === `${node.kind}s` && change.aspects.some((aspect) => aspect !== "body") && isAbove;
    });
    const file = (0, import_project_nodes_shared.hasRelation)(node) && node.package === this.head.root.name ? node.propertiesPath : void 0;
    const own = file === void 0 ? [] : this.editedSettings(file);
    const isOwn = ({ text }) => text.startsWith(`/${node.kind}s/${node.name}/`) && !text.includes("/data_tests");
    return [...own.filter(isOwn), ...inProject];
  }
  /** Each has its path as its text. A removed setting is placed at what is left of its entry. */
  editedSettings(file) {
    const known = this.settings.get(file);
    if (known) return known;
    const [now, was] = [readSettings(this.head, [file]).byPath, readSettings(this.base, [file]).byPath];
    const edits = [.../* @__PURE__ */ new Set([...now.keys(), ...was.keys()])].flatMap((path) => {
      const [setting, old] = [now.get(path), was.get(path)];
      if (setting?.texts.join("\n") === old?.texts.join("\n")) return [];
      const entries = path.split("/").map((_, depth, keys) => `${keys.slice(0, keys.length - depth).join("/")}/name`);
      const { location } = setting ?? entries.map((entry) => now.get(entry)).find(Boolean) ?? { location: { file } };
      return { location, code: "", text: path };
    });
    this.settings.set(file, edits);
    return edits;
  }
};
function linesAround(sql, expression) {
  const offsets = (0, import_sql_walk_shared.nodesIn)(expression).flatMap((node) => "at" in node ? node.at ?? [] : []);
  if (offsets.length === 0) return "";
  const sorted = offsets.sort((left, right) => left - right);
  const end = sql.indexOf("\n", sorted.at(-1));
  return sql.slice(sql.lastIndexOf("\n", sorted[0]) + 1, end < 0 ? void 0 : end);
}
function columnText(bound, id, name) {
  const texts = /* @__PURE__ */ new Set();
  const due = /* @__PURE__ */ new Map();
  const addOutputs = (table, wanted) => {
    for (const query of bound.queriesOf(table))
      for (const column of query.output.columns) if ((wanted ?? column.name) === column.name) due.set(column, query);
  };
  addOutputs(id, name);
  for (const [column, query] of due) {
    const { source } = column;
    const table = source.kind === "stored" && bound.project.nodes.get(source.table);
    if (table && (0, import_project_nodes_shared.isEphemeral)(table)) addOutputs(table.id, column.name);
    if (source.kind === "read") due.set(source.column, query);
    if (source.kind === "merged") for (const one of source.columns) due.set(one, query);
    if (source.kind !== "selected") continue;
    texts.add(linesAround(query.sql, source.expression));
    for (const node of (0, import_sql_walk_shared.nodesIn)(source.expression)) {
      const read = node.kind === "column" && query.columnOf(node);
      if (read) due.set(read, query);
    }
  }
  return linesOf([...texts].join("\n")).join("\n");
}
var JINJA_TAG = /\{[{%#].*?(?:[}%#]\}|$)/;
function isWrittenIn(compiled, { code }) {
  const pieces = code.split(JINJA_TAG).flatMap((piece) => piece.trim() || []);
  return pieces.length > 0 && pieces.every((piece) => compiled.includes(piece));
}
function editedLine({ head, base, changes }, former, node, names) {
  const edits = base ? new EditedLines(head.compiler.project, base.project, changes).of(node, former) : [];
  return naming(edits, names)?.location ?? node.location;
}
var Blame = class {
  constructor(diff, base, bound, findings) {
    this.diff = diff;
    this.base = base;
    this.bound = bound;
    this.lines = new EditedLines(diff.head, base, diff.changes);
    this.byNode = (0, import_group_shared.groupBy)(findings.filter(import_report_movements_shared.isMovement), ({ node }) => node);
  }
  diff;
  base;
  bound;
  lines;
  edits = /* @__PURE__ */ new Map();
  allColumns = /* @__PURE__ */ new Map();
  byNode;
  of(finding) {
    const { kind, node, column, starts_at, causes = [] } = finding;
    if (kind === "untested" || this.diff.changes.get(node)?.aspects.includes("new") && !column) return void 0;
    if (starts_at !== void 0) {
      const shared = (other) => other.causes?.filter((digest) => causes.includes(digest)).length ?? 0;
      const own = this.byNode.get(starts_at)?.filter((other) => !other.starts_at && shared(other) > 0);
      const cause = own?.sort((left, right) => shared(right) - shared(left))[0];
      return this.inNode(starts_at, cause ?? finding);
    }
    const passed = kind === "breaking-change" && column && this.byNode.get(node)?.find((one) => (one.former_column ?? one.column) === column && one.starts_at);
    if (passed) return this.of(passed);
    const mayComeFromAbove = (0, import_report_movements_shared.isMovement)(finding) || kind === "incremental-drift";
    const nearestFirst = mayComeFromAbove ? (0, import_project_graph_shared.spread)([node], this.diff.head.buildGraph.parentsOf).keys() : [node];
    const edited = [...nearestFirst].find(
      (id) => (id === node || this.diff.changes.has(id)) && this.editsOf(id).length > 0
    );
    return edited === void 0 ? void 0 : this.inNode(edited, finding);
  }
  /** A column's own expression is likeliest, then a line that names it, then one that decides the rows. */
  inNode(id, { kind, column, former_column }) {
    const edits = this.editsOf(id);
    if (edits.length < 2) return edits[0]?.location;
    const names = kind === "row-count" || kind === "fan-out" ? [] : [column ?? [], former_column ?? []].flat();
    const { bound } = this;
    const own = bound && names[0] !== void 0 ? columnText(bound, id, names[0]) : "";
    const all = this.allColumns.get(id) ?? (bound ? columnText(bound, id) : "");
    this.allColumns.set(id, all);
    const weightOf = (edit) => 4 * Number(isWrittenIn(own, edit)) + 2 * Math.sign(mentions(edit, names)) + Number(kind === "breaking-change" ? edit.code === "" : !isWrittenIn(all, edit));
    const weights = edits.map(weightOf);
    return edits[weights.indexOf(Math.max(...weights))]?.location;
  }
  editsOf(id) {
    const { head, renames } = this.diff;
    const edits = this.edits.get(id) ?? this.lines.of((0, import_project_project_shared.nodeOf)(head, id), this.base.nodes.get(renames.get(id) ?? id));
    this.edits.set(id, edits);
    return edits;
  }
};
var isUnplaced = ({ location }, node) => location !== void 0 && location === node?.location && location.line === 1;
function pointAtEdits(diff, bound, findings) {
  const blame = diff.base && new Blame(diff, diff.base, bound, findings);
  return findings.map((finding) => {
    const node = diff.head.nodes.get(finding.node);
    return isUnplaced(finding, node) ? { ...finding, location: blame?.of(finding) ?? { file: node.location.file } } : finding;
  });
}
