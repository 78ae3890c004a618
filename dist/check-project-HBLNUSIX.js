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
  checkProject: () => checkProject
});
module.exports = stdin_exports;
var import_chunk_PQL7YUHK = require("./chunk-PQL7YUHK.js");
var import_chunk_5L5V6HPT = require("./chunk-5L5V6HPT.js");
var import_chunk_CTF2MYK4 = require("./chunk-CTF2MYK4.js");
var import_chunk_ZAGYOO7Z = require("./chunk-ZAGYOO7Z.js");
var import_chunk_25JCC3DK = require("./chunk-25JCC3DK.js");
var import_chunk_2GA37DNX = require("./chunk-2GA37DNX.js");
var import_chunk_ISP4BH4W = require("./chunk-ISP4BH4W.js");
var import_chunk_PNFXG6OY = require("./chunk-PNFXG6OY.js");
var import_chunk_QQUHW3FT = require("./chunk-QQUHW3FT.js");
var import_chunk_PR3ZVUVG = require("./chunk-PR3ZVUVG.js");
var import_chunk_PEQQTQBF = require("./chunk-PEQQTQBF.js");
var import_chunk_SUSZBKUX = require("./chunk-SUSZBKUX.js");
var import_chunk_DRFNVV4R = require("./chunk-DRFNVV4R.js");
var import_chunk_4WEIH2GO = require("./chunk-4WEIH2GO.js");
var import_chunk_UYV35N5F = require("./chunk-UYV35N5F.js");
var import_chunk_MQVLYXGQ = require("./chunk-MQVLYXGQ.js");
var import_chunk_EHNOTOSE = require("./chunk-EHNOTOSE.js");
var import_chunk_TZ22K3BH = require("./chunk-TZ22K3BH.js");
var import_chunk_NIWUI43H = require("./chunk-NIWUI43H.js");
var import_chunk_3TWSRVXV = require("./chunk-3TWSRVXV.js");
var import_chunk_SJJXPZUA = require("./chunk-SJJXPZUA.js");
var import_chunk_NBHXOLBO = require("./chunk-NBHXOLBO.js");
var import_chunk_T56NTISM = require("./chunk-T56NTISM.js");
var import_chunk_F5MGJRV6 = require("./chunk-F5MGJRV6.js");
var import_chunk_3LGNZDZE = require("./chunk-3LGNZDZE.js");
var import_chunk_Z5DR2ENL = require("./chunk-Z5DR2ENL.js");
var import_chunk_56EWPAPX = require("./chunk-56EWPAPX.js");
var import_chunk_VMA72XFD = require("./chunk-VMA72XFD.js");
var import_chunk_42XVHZBY = require("./chunk-42XVHZBY.js");
var import_chunk_5ZG3CVTE = require("./chunk-5ZG3CVTE.js");
var import_chunk_UHZ4DNUF = require("./chunk-UHZ4DNUF.js");
var import_chunk_INLHT7YF = require("./chunk-INLHT7YF.js");
var import_chunk_5YDLISYB = require("./chunk-5YDLISYB.js");
var import_chunk_KE4HFP5L = require("./chunk-KE4HFP5L.js");
var import_chunk_7G7COGQW = require("./chunk-7G7COGQW.js");
var import_chunk_HZYLA52P = require("./chunk-HZYLA52P.js");
var import_chunk_RO47GH3I = require("./chunk-RO47GH3I.js");
var import_chunk_AUZRR3E4 = require("./chunk-AUZRR3E4.js");
var import_chunk_QTSMBU5Z = require("./chunk-QTSMBU5Z.js");
var import_chunk_KCRSCNTD = require("./chunk-KCRSCNTD.js");
var import_chunk_UUUYE3JJ = require("./chunk-UUUYE3JJ.js");
var import_chunk_OGUEMIMN = require("./chunk-OGUEMIMN.js");
var import_chunk_75QCMCYK = require("./chunk-75QCMCYK.js");
var COLUMN_ARGUMENTS = ["column_name", "combination_of_columns", "column_list"];
var plain = (name) => name.replaceAll('"', "").toLowerCase();
function isOwnModel(project, node) {
  return node.kind === "model" && node.package === project.root.name;
}
function testsOn(project, { id }) {
  return project.graph.childrenOf(id).map((child) => (0, import_chunk_PNFXG6OY.nodeOf)(project, child)).filter(import_chunk_NIWUI43H.isTest).filter((test) => test.kind === "unit_test" || (test.attachedTo ?? id) === id);
}
function coverageOf(project) {
  const coverage = { models: 0, tested_models: 0, columns: 0, tested_columns: 0 };
  for (const model of project.nodes.values()) {
    if (!isOwnModel(project, model)) continue;
    const tests = testsOn(project, model);
    const named = tests.flatMap(
      (test) => test.kind === "test" ? COLUMN_ARGUMENTS.flatMap((key) => (0, import_chunk_TZ22K3BH.asList)(test.generic?.arguments.get(key))) : []
    );
    const tested = new Set(named.map(import_chunk_NBHXOLBO.str).map(plain));
    coverage.models++;
    if (tests.length > 0) coverage.tested_models++;
    coverage.columns += (/* @__PURE__ */ new Set([...tested, ...model.columns.map(({ name }) => plain(name))])).size;
    coverage.tested_columns += tested.size;
  }
  return coverage;
}
function untested(project, changed) {
  return changed.map((id) => (0, import_chunk_PNFXG6OY.nodeOf)(project, id)).filter((node) => isOwnModel(project, node) && testsOn(project, node).length === 0).map(({ id, location }) => ({ kind: "untested", node: id, level: "info", message: "It has no test.", location }));
}
var NAMES_SHOWN = 4;
var LONGEST_VALUE = 40;
function quoted(names) {
  return (0, import_chunk_5YDLISYB.someOf)(names, NAMES_SHOWN, (name) => `\`${name}\``);
}
function quotedValues(values) {
  return quoted(values.map((value) => (0, import_chunk_5YDLISYB.clip)(value.replaceAll("`", "'"), LONGEST_VALUE) || "''"));
}
function percent(share) {
  const value = share * 100;
  if (value > 0 && value < 0.01) return "less than 0.01%";
  const scale = value < 1 ? 100 : value < 10 ? 10 : 1;
  return `${(0, import_chunk_5YDLISYB.number)(Math.floor(value * scale + 1e-9) / scale)}%`;
}
function rowsOf(part, whole) {
  return `${(0, import_chunk_5YDLISYB.number)(part)} of ${(0, import_chunk_5YDLISYB.counted)(whole, "row")} (${percent(whole === 0 ? 0 : part / whole)})`;
}
function figure(text) {
  if (text === null) return "nothing";
  const value = Number(text);
  if (!Number.isFinite(value) || !text.includes(".")) return Number.isSafeInteger(value) ? (0, import_chunk_5YDLISYB.number)(value) : text;
  const [whole = "", places] = String(Number(value.toPrecision(12))).split(".");
  return [(0, import_chunk_5YDLISYB.grouped)(whole), ...places ? [places] : []].join(".");
}
function againstBefore(before, after) {
  const ratio = after / before;
  if (!Number.isFinite(ratio) || ratio <= 0) return void 0;
  if (ratio >= 2) return `${(0, import_chunk_5YDLISYB.number)(Number(ratio.toPrecision(3)))} times what it did`;
  if (ratio <= 0.1) return `1/${(0, import_chunk_5YDLISYB.number)(Number((1 / ratio).toPrecision(3)))} of what it did`;
  return `${percent(Math.abs(ratio - 1))} ${after > before ? "more" : "less"} than it did`;
}
var LEAST_LIKENESS = 0.6;
var MOST_PAIRS_WEIGHED = 4e4;
var isOutput = (node) => (0, import_chunk_NIWUI43H.isBuilt)(node) || (0, import_chunk_NIWUI43H.isEphemeral)(node);
function onlyIn(own, other) {
  return [...own.nodes.values()].filter((node) => !other.nodes.has(node.id) && isOutput(node));
}
function phrasesOf(node) {
  const words = (0, import_chunk_NIWUI43H.hasCode)(node) ? node.code.source.toLowerCase().match(/\w+/g) ?? [] : [];
  return words.map((word, index) => `${words[index - 1]} ${word}`);
}
function wordsOf(project, node) {
  return /* @__PURE__ */ new Set([...phrasesOf(node), ...project.graph.childrenOf(node.id).filter((id) => !id.startsWith("test."))]);
}
function likeness(left, right) {
  return 2 * [...left].filter((word) => right.has(word)).length / (left.size + right.size || 1);
}
function isAlike(left, right) {
  return likeness(new Set(phrasesOf(left)), new Set(phrasesOf(right))) >= LEAST_LIKENESS;
}
function findRenames(head, base) {
  const [added, removed] = [new Set(onlyIn(head, base)), new Set(onlyIn(base, head))];
  const renames = /* @__PURE__ */ new Map();
  const link = (now, before) => {
    if (!before || !added.has(now) || !removed.has(before)) return;
    renames.set(now.id, before.id);
    added.delete(now);
    removed.delete(before);
  };
  const signs = [
    (_, node) => (0, import_chunk_NIWUI43H.hasRelation)(node) ? (0, import_chunk_ISP4BH4W.sqlName)(node.relation) : void 0,
    (project, node) => (0, import_chunk_NIWUI43H.hasCode)(node) ? node.code.source : (0, import_chunk_PNFXG6OY.packageOf)(project, node).files.origin(node.path)
  ];
  for (const signOf of removed.size > 0 ? signs : []) {
    const bySign = (0, import_chunk_KE4HFP5L.groupBy)(removed, (node) => signOf(base, node));
    for (const node of added) link(node, bySign.get(signOf(head, node))?.shift());
  }
  if (added.size * removed.size > MOST_PAIRS_WEIGHED || removed.size === 0) return renames;
  const earlier = [...removed].map((node) => [node, wordsOf(base, node)]);
  const pairs2 = [...added].flatMap((now) => {
    const words = wordsOf(head, now);
    return earlier.map(([before, others]) => ({ now, before, score: likeness(words, others) }));
  });
  const likely = pairs2.filter(({ now, before, score }) => (0, import_chunk_NIWUI43H.hasCode)(now) && (0, import_chunk_NIWUI43H.hasCode)(before) && score >= LEAST_LIKENESS);
  for (const { now, before } of likely.sort((left, right) => right.score - left.score)) link(now, before);
  return renames;
}
function isTrouble(outcome) {
  return outcome !== void 0 && ((0, import_chunk_VMA72XFD.isFailure)(outcome) || outcome.status === "warn");
}
function isPreexisting(node, head, base) {
  if (!isTrouble(head) || !isTrouble(base)) return false;
  if (head.status === "error" || base.status === "error")
    return head.status === base.status && head.message === base.message;
  if (node.kind === "unit_test") return JSON.stringify(head.sample) === JSON.stringify(base.sample);
  return Math.abs(base.failures ?? 0) >= Math.abs(head.failures ?? 0);
}
function isFixed(head, base) {
  return isTrouble(base) && (head.status === "success" || head.status === "pass" && !head.vacuous);
}
var CLOCK = /\b(?:pg_catalog\.)?(?:(now|(?:transaction|statement|clock)_timestamp)\s*\(\s*\)|(current_(?:timestamp|date|time)|localtimestamp|localtime)\b(?:\s*\(\s*\d\s*\))?)/gi;
var WRITTEN_TIME = /'(\d{4}-\d\d-\d\d)[ T](\d\d:\d\d:\d\d)[\d.:+Z]*'/g;
var RANDOM = /\b(?:pg_catalog\.)?random\s*\(\s*\)/gi;
var CHANCE = /\b(?:(?:now|(?:transaction|statement|clock)_timestamp|timeofday|\w*random\w*|normal_rand|\w*uuid\w*|nextval|txid_current)\s*\(|age\s*\([^,()]*\)|current_date|current_time|localtime|tablesample)|\d\d:\d\d:\d\d/i;
var ORDER = /\b(?:\w+_agg|xmlagg|any_value|row_number|ntile|lag|lead|(?:first|last|nth)_value|distinct\s+on|limit|offset|fetch|preceding|following)\b/i;
var CLOCK_TYPES = {
  current_date: "date",
  current_time: "timetz",
  localtime: "time",
  localtimestamp: "timestamp"
};
function readsChance(sql) {
  return CHANCE.test(sql ?? "");
}
function readsOrder(sql) {
  return ORDER.test(sql ?? "");
}
function inputsOf(project, node) {
  const through = (id) => (0, import_chunk_NIWUI43H.isEphemeral)((0, import_chunk_PNFXG6OY.nodeOf)(project, id)) ? (0, import_chunk_PNFXG6OY.nodeOf)(project, id).parents : [];
  const found = [...(0, import_chunk_SUSZBKUX.spread)(node.parents, through).keys()].map((id) => (0, import_chunk_PNFXG6OY.nodeOf)(project, id));
  return {
    relations: found.filter(import_chunk_NIWUI43H.hasRelation).filter((parent) => !(0, import_chunk_NIWUI43H.isEphemeral)(parent)),
    ephemerals: found.filter(import_chunk_NIWUI43H.isEphemeral)
  };
}
function pinned(sql, schema, { moment, random }) {
  const definitions = /* @__PURE__ */ new Set();
  const standIn = (name, type, volatility, value) => {
    const call = `${(0, import_chunk_QTSMBU5Z.qualifiedName)(schema, name)}()`;
    definitions.add(
      `create function ${call} returns ${type} ${volatility} language sql as ${(0, import_chunk_QTSMBU5Z.quoteText)(`select ${value}`)}`
    );
    return call;
  };
  const clock = (name) => {
    const type = CLOCK_TYPES[name] ?? "timestamptz";
    return standIn(name, type, "stable", `${(0, import_chunk_QTSMBU5Z.quoteText)(moment.toISOString())}::timestamptz::${type}`);
  };
  const isOfThisRun = (day, time) => {
    const written = Date.parse(`${day}T${time}Z`);
    return written > performance.timeOrigin - 1e3 && written <= Date.now();
  };
  const query = sql.replace(WRITTEN_TIME, (text, day, time) => isOfThisRun(day, time) ? (0, import_chunk_QTSMBU5Z.quoteText)(moment.toISOString()) : text).replace(CLOCK, (_, call, word) => clock((call ?? word).toLowerCase())).replace(RANDOM, () => standIn("random", "float8", "volatile", random));
  return { query, definitions: [...definitions] };
}
var Replayer = class {
  constructor(invocation) {
    this.invocation = invocation;
  }
  invocation;
  schemas = [];
  /** The name of a table with the rows, unless the SQL cannot run so. `inputs` has the query to read for a parent. */
  async replay(connection, sql, inputs, chance) {
    const schema = this.newSchema();
    let { query, definitions } = chance ? pinned(sql, schema, chance) : { query: sql, definitions: [] };
    const setUp = [`create schema ${schema}`, ...definitions];
    const tearDown = [];
    for (const [index, [{ relation }, rows]] of [...inputs].entries()) {
      const view = (0, import_chunk_QTSMBU5Z.qualifiedName)(`${schema}_${index}`, (0, import_chunk_NIWUI43H.storedName)(relation).name);
      setUp.push(`create schema ${schema}_${index}`, `create view ${view} as ${rows}`);
      tearDown.push(`drop schema ${schema}_${index} cascade`);
      const written = import_chunk_EHNOTOSE.Relation.of(this.invocation.database, relation).render();
      const mention = new RegExp(`(?<![\\w"])${written.replace(/[^\w"]/g, "\\$&")}(?![\\w"])`, "g");
      query = query.replace(mention, () => view);
    }
    try {
      await connection.query([...setUp, `create table ${schema}.rows as (
${query}
)`, ...tearDown].join(";\n"));
      return `${schema}.rows`;
    } catch (error) {
      if (error instanceof import_chunk_UUUYE3JJ.SqlError) return void 0;
      throw error;
    }
  }
  /** The name of a view of the SQL, which stands in for an ephemeral model. */
  async view(connection, sql) {
    const schema = this.newSchema();
    await connection.query(`create schema ${schema}; create view ${schema}.rows as (
${sql}
)`);
    return `${schema}.rows`;
  }
  /**
   * Two builds at opposite ends of all that is left to chance: the clock at the run's start and now, `random()` low and
   * high, the inputs in one order and its reverse. `inputs` names each parent's table for the first and the second.
   */
  async controls(connection, sql, inputs) {
    const sorted = (side, direction) => new Map(
      [...inputs].map(([parent, tables]) => [
        parent,
        `select * from ${tables[side]} input order by row(input.*)::text ${direction}`
      ])
    );
    const first = { moment: this.invocation.startedAt, random: "random() * 1e-9" };
    const early = await this.replay(connection, sql, sorted(0, "asc"), first);
    const second = { moment: /* @__PURE__ */ new Date(), random: "1 - 1e-9 - random() * 1e-9" };
    const late = early && await this.replay(connection, sql, sorted(1, "desc"), second);
    return early && late ? [early, late] : void 0;
  }
  /** The name for a schema that goes when the rest does. */
  newSchema() {
    const schema = `dbt_gate_work_${this.schemas.length + 1}`;
    this.schemas.push(schema);
    return schema;
  }
  async remove(database) {
    for (const schema of this.schemas)
      await database.withConnection((connection) => connection.query(`drop schema if exists ${schema} cascade`));
  }
};
var SIZED_KINDS = ["row-count", "fan-out", "null-rate", "value-shift"];
var KEYS = ["threshold", "ignore_columns"];
var DEFAULT_PERCENT = 1;
var DEFAULT_SETTINGS = { thresholdOf: () => DEFAULT_PERCENT / 100, compared: (table) => table };
function checkKeys(given, known, where, { location }) {
  const unknown = given.keys().find((key) => !known.includes((0, import_chunk_NBHXOLBO.str)(key)));
  if (unknown === void 0) return;
  const advice = (0, import_chunk_7G7COGQW.didYouMean)((0, import_chunk_NBHXOLBO.str)(unknown), known) || ` It takes ${known.map((key) => `\`${key}\``).join(", ")}.`;
  throw new import_chunk_OGUEMIMN.UserError(`\`${where}\` has no setting \`${(0, import_chunk_NBHXOLBO.str)(unknown)}\`.${advice}`, location);
}
function percentage(value, { location }) {
  const text = (0, import_chunk_NBHXOLBO.str)(value).replace(/%$/, "");
  if (text.trim() !== "" && Number(text) >= 0) return Number(text);
  throw new import_chunk_OGUEMIMN.UserError(
    `\`meta.dbt_gate.threshold\` must be a percentage, such as 5, but it is ${(0, import_chunk_NBHXOLBO.repr)(value)}.`,
    location
  );
}
function settingsOf(node) {
  const given = (0, import_chunk_TZ22K3BH.configDict)(node, "meta").get("dbt_gate") ?? null;
  if (given === null) return DEFAULT_SETTINGS;
  if (!(given instanceof import_chunk_NBHXOLBO.Dict))
    throw new import_chunk_OGUEMIMN.UserError("`meta.dbt_gate` must be a mapping, such as `{threshold: 5}`.", node.location);
  checkKeys(given, KEYS, "meta.dbt_gate", node);
  const threshold = given.get("threshold") ?? DEFAULT_PERCENT;
  if (threshold instanceof import_chunk_NBHXOLBO.Dict) checkKeys(threshold, SIZED_KINDS, "meta.dbt_gate.threshold", node);
  const percentOf = (kind) => threshold instanceof import_chunk_NBHXOLBO.Dict ? threshold.get(kind) ?? DEFAULT_PERCENT : threshold;
  const percents = new Map(SIZED_KINDS.map((kind) => [kind, percentage(percentOf(kind), node)]));
  const ignored = new Set((0, import_chunk_TZ22K3BH.asList)(given.get("ignore_columns")).map((name) => (0, import_chunk_NBHXOLBO.str)(name).toLowerCase()));
  return {
    thresholdOf: (kind) => (percents.get(kind) ?? DEFAULT_PERCENT) / 100,
    compared: (table) => ({ ...table, columns: table.columns.filter(({ name }) => !ignored.has(name.toLowerCase())) })
  };
}
function counterpartOf({ base, renames }, { id }) {
  return base?.project.nodes.get(renames.get(id) ?? id);
}
function isEdited({ head, changes }, node) {
  return [node, ...inputsOf(head.compiler.project, node).ephemerals].some(({ id }) => changes.has(id));
}
function settingsFor(inquiry, node) {
  try {
    return settingsOf(counterpartOf(inquiry, node) ?? node);
  } catch (error) {
    if (!(error instanceof import_chunk_OGUEMIMN.UserError)) throw error;
    inquiry.notice({ message: `The base's settings for \`${(0, import_chunk_NIWUI43H.displayName)(node)}\` are not used. ${error.message}` });
    return DEFAULT_SETTINGS;
  }
}
function meetsChance(project, node, sqlOf2) {
  const varies = (id) => id.startsWith("snapshot.") || readsChance(sqlOf2(id));
  return [...project.buildGraph.withAncestors([node.id])].some(varies);
}
function mayVary(project, node, sqlOf2) {
  return readsOrder(sqlOf2(node.id)) || meetsChance(project, node, sqlOf2);
}
function withScratch({ head }, work) {
  return head.warehouse.database.withConnection(async (connection) => {
    try {
      return await work(connection);
    } finally {
      await connection.reset();
    }
  });
}
function unlessFatal(error) {
  if (error instanceof import_chunk_UUUYE3JJ.DatabaseUnavailable || !(error instanceof import_chunk_OGUEMIMN.UserError || error instanceof import_chunk_UUUYE3JJ.SqlError)) throw error;
}
function withConfig(node, key, value) {
  const config = node.config.copy();
  config.set(key, value);
  return { ...node, config };
}
function treeText(tree) {
  return JSON.stringify(tree ?? null, (key, value) => /location$|_list_(start|end)$/.test(key) ? void 0 : value);
}
function partsOf(condition, operator) {
  return "BoolExpr" in condition && condition.BoolExpr.boolop === operator ? condition.BoolExpr.args : void 0;
}
var ARITHMETIC = {
  "+": (left, right) => left + right,
  "-": (left, right) => left - right,
  "*": (left, right) => left * right
};
function numberOf(node) {
  if (node && "A_Expr" in node) {
    const { name: [word] = [], lexpr, rexpr } = node.A_Expr;
    const [left, right] = [numberOf(lexpr), numberOf(rexpr)];
    if (left === void 0 || right === void 0 || !word || !("String" in word)) return void 0;
    return ARITHMETIC[word.String.sval ?? ""]?.(left, right);
  }
  const { ival, fval } = node && "A_Const" in node ? node.A_Const : {};
  return ival ? ival.ival ?? 0 : fval && Number(fval.fval);
}
function comparisonOf(condition) {
  if (!("A_Expr" in condition) || condition.A_Expr.kind !== "AEXPR_OP") return void 0;
  const { name: [word] = [], lexpr, rexpr } = condition.A_Expr;
  const limit = numberOf(rexpr);
  if (limit === void 0 || !word || !("String" in word)) return void 0;
  return { left: lexpr, operator: word.String.sval ?? "", limit };
}
function constantOf(condition) {
  if ("A_Const" in condition) return condition.A_Const.boolval && (condition.A_Const.boolval.boolval ?? false);
  const { left, operator, limit } = comparisonOf(condition) ?? {};
  return operator === "=" && numberOf(left) !== void 0 ? numberOf(left) === limit : void 0;
}
function isWithinBound(narrow, wide) {
  const [inner, outer] = [comparisonOf(narrow), comparisonOf(wide)];
  const side = inner?.operator[0];
  if (!inner || !outer || treeText(inner.left) !== treeText(outer.left) || side !== outer.operator[0]) return false;
  if (![inner, outer].every(({ operator }) => /^[<>]=?$/.test(operator))) return false;
  const slack = (outer.limit - inner.limit) * (side === "<" ? 1 : -1);
  return slack > 0 || slack === 0 && inner.operator.length <= outer.operator.length;
}
function implies(narrow, wide) {
  if (!wide || constantOf(wide) === true || treeText(narrow) === treeText(wide)) return true;
  if (!narrow) return false;
  const isGuard = (part) => "NullTest" in part && part.NullTest.nulltesttype === "IS_NOT_NULL";
  const [all, any] = [partsOf(wide, "AND_EXPR"), partsOf(narrow, "OR_EXPR")];
  if (all) return all.every((part) => isGuard(part) || implies(narrow, part));
  if (any) return any.every((part) => implies(part, wide));
  const [[denied] = [], [alsoDenied] = []] = [partsOf(narrow, "NOT_EXPR"), partsOf(wide, "NOT_EXPR")];
  if (denied && alsoDenied) return implies(alsoDenied, denied);
  return isWithinBound(narrow, wide) || (partsOf(narrow, "AND_EXPR") ?? []).some((part) => implies(part, wide)) || (partsOf(wide, "OR_EXPR") ?? []).some((part) => implies(narrow, part));
}
function emptyQueries(tree) {
  if (typeof tree !== "object" || tree === null) return 0;
  const { whereClause: filter, limitCount } = tree;
  const isFalse = filter && (partsOf(filter, "AND_EXPR") ?? [filter]).some((part) => constantOf(part) === false);
  const own = isFalse || numberOf(limitCount) === 0 ? 1 : 0;
  return Object.values(tree).reduce((count, part) => count + emptyQueries(part), own);
}
function passedOn({ withClause, fromClause = [], groupClause, havingClause }) {
  const [last, [from, ...joined]] = [withClause?.ctes?.at(-1), fromClause];
  if (!last || !("CommonTableExpr" in last) || !from || !("RangeVar" in from)) return void 0;
  const { ctename, ctequery } = last.CommonTableExpr;
  const isPlain = joined.length === 0 && !groupClause && !havingClause && from.RangeVar.relname === ctename;
  return isPlain && ctequery && "SelectStmt" in ctequery ? ctequery.SelectStmt : void 0;
}
function findsLess(before, after) {
  const reads = ({ withClause, fromClause, groupClause, larg }, ctes) => treeText([withClause?.ctes?.slice(0, ctes) ?? [], fromClause, groupClause, larg]);
  const within = (narrow, wide) => implies(narrow.whereClause, wide.whereClause) && implies(narrow.havingClause, wide.havingClause);
  if (!within(after, before)) return false;
  if (reads(before) === reads(after)) return !within(before, after);
  const [was, now] = [passedOn(before), passedOn(after)];
  return was !== void 0 && now !== void 0 && reads(before, -1) === reads(after, -1) && findsLess(was, now);
}
async function narrowerSql(before, after) {
  if (before === void 0 || after === void 0 || before === after) return [];
  try {
    const [was, now] = (await Promise.all([(0, import_chunk_3LGNZDZE.parseSql)(before), (0, import_chunk_3LGNZDZE.parseSql)(after)])).map(([first]) => first?.stmt);
    if (!was || !now || !("SelectStmt" in was) || !("SelectStmt" in now)) return [];
    if (emptyQueries(now) > emptyQueries(was)) return ["its SQL now has a query that never gives a row"];
    return findsLess(was.SelectStmt, now.SelectStmt) ? ["its SQL looks for bad rows under a narrower condition"] : [];
  } catch (error) {
    if (error instanceof import_chunk_UUUYE3JJ.SqlError) return [];
    throw error;
  }
}
var LOWER_BOUND = /(?:^|_)(?:min|minimum|low|lower|at_least|floor)(?:_|$)/;
var UPPER_BOUND = /(?:^|_)(?:max|maximum|high|upper|at_most|ceiling|interval|tolerance|sigma)(?:_|$)/;
var BOUND_EXPRESSION = /^([\w."\s]*)([<>])(=?)\s*(-?\d+(?:\.\d+)?)\s*$/;
var FILTERS = ["where", "row_condition", "condition", "from_condition", "to_condition"];
var VALUE_LISTS = ["values", "value_set"];
var LOOSER_WHEN_LONGER = ["combination_of_columns", "column_list", "exclude_columns"];
var COMPARISONS = {
  ">": (count, limit) => count > limit,
  ">=": (count, limit) => count >= limit,
  "<": (count, limit) => count < limit,
  "<=": (count, limit) => count <= limit,
  "=": (count, limit) => count === limit,
  "!=": (count, limit) => count !== limit,
  "<>": (count, limit) => count !== limit
};
function looserThreshold(key, before, after) {
  const [was, now] = [before, after].map((test) => {
    const text = (0, import_chunk_TZ22K3BH.configText)(test, key) ?? "";
    const [, operator = "", limit] = /^\s*([<>=!]+)\s*(\d+(?:\.\d+)?)\s*$/.exec(text) ?? [];
    return { text, limit: Number(limit), holds: COMPARISONS[operator] };
  });
  if (!was?.holds || !now?.holds) return [];
  const counts = [1, was.limit, now.limit].flatMap((limit) => [Math.floor(limit), Math.floor(limit) + 1]);
  const letsThrough = (count) => count > 0 && was.holds?.(count, was.limit) === true && !now.holds?.(count, now.limit);
  return counts.some(letsThrough) ? [`\`${key}\` is now \`${now.text}\`, and was \`${was.text}\``] : [];
}
function otherCalculation(before, after) {
  const [was, now = ""] = [before, after].map(
    (test) => (0, import_chunk_TZ22K3BH.configText)(test, "fail_calc")?.toLowerCase().replace(/\s/g, "")
  );
  const isPlain = /^(coalesce\()?(count|sum)\([\w*]+\)(,0\))?$/.test(now);
  return now === was || isPlain ? [] : [`its \`fail_calc\` is now ${quotedValues([(0, import_chunk_TZ22K3BH.configText)(after, "fail_calc") ?? ""])}`];
}
function narrowerFilter(key, before, after) {
  const [was = "", now = ""] = [before, after].map(
    (value) => (0, import_chunk_NBHXOLBO.str)(value ?? "").toLowerCase().replace(/[\s()]/g, "")
  );
  const isWider = was.startsWith(`${now}and`) || was.endsWith(`and${now}`) || now.startsWith(`${was}or`);
  if (["", "true", "1=1", was].includes(now) || was !== "" && isWider) return [];
  return [`it has ${was === "" ? "a new" : "another"} \`${key}\`, ${quotedValues([(0, import_chunk_NBHXOLBO.str)(after ?? "")])}`];
}
function looserBound(key, direction, before, after) {
  const [was = null, now = null] = [before.get(key), after.get(key)];
  if (was === null) return [];
  if (now === null) return key.startsWith("tolerance") ? [] : [`it no longer has a \`${key}\``];
  const [left = Number.NaN, right = Number.NaN] = [was, now].map((value) => {
    const date = /^'?(\d{4}-\d\d-\d\d)/.exec((0, import_chunk_NBHXOLBO.str)(value))?.[1];
    return date === void 0 ? Number((0, import_chunk_NBHXOLBO.str)(value)) : Date.parse(date);
  });
  return (right - left) * direction > 0 ? [`\`${key}\` is now \`${(0, import_chunk_NBHXOLBO.str)(now)}\`, and was \`${(0, import_chunk_NBHXOLBO.str)(was)}\``] : [];
}
function looserExpression(before, after) {
  const [was, now] = [before, after].map((given) => BOUND_EXPRESSION.exec((0, import_chunk_NBHXOLBO.str)(given.get("expression") ?? "")));
  if (!was || !now || was[1]?.trim() !== now[1]?.trim() || was[2] !== now[2]) return [];
  const slack = (Number(now[4]) - Number(was[4])) * (now[2] === "<" ? 1 : -1);
  const isLooser = slack > 0 || slack === 0 && now[3] === "=" && was[3] === "";
  return isLooser ? [`\`expression\` is now \`${now[0]}\`, and was \`${was[0]}\``] : [];
}
function extraIn(longer, shorter, key) {
  const known = new Set((0, import_chunk_TZ22K3BH.asList)(shorter.get(key)).map(import_chunk_NBHXOLBO.str));
  return (0, import_chunk_TZ22K3BH.asList)(longer.get(key)).map(import_chunk_NBHXOLBO.str).filter((value) => !known.has(value));
}
function looserArguments(name, before, after) {
  const keys = before.keys().map(import_chunk_NBHXOLBO.str);
  const forbids = /not_accepted|not_be_in|to_contain/.test(name);
  const values = VALUE_LISTS.flatMap((key) => forbids ? extraIn(before, after, key) : extraIn(after, before, key));
  const includesBounds = (given) => given.get("inclusive") !== false && given.get("strictly") !== true;
  return [
    ...values.length > 0 ? [`it ${forbids ? "no longer lists" : "now accepts"} ${quotedValues(values)}`] : [],
    ...includesBounds(after) && !includesBounds(before) ? ["it now accepts its bounds"] : [],
    ...keys.filter((key) => LOWER_BOUND.test(key)).flatMap((key) => looserBound(key, -1, before, after)),
    ...keys.filter((key) => UPPER_BOUND.test(key)).flatMap((key) => looserBound(key, 1, before, after)),
    ...looserExpression(before, after),
    ...FILTERS.flatMap((key) => narrowerFilter(key, before.get(key), after.get(key))),
    ...(name.includes("match") ? [] : LOOSER_WHEN_LONGER).flatMap((key) => {
      const extra = extraIn(after, before, key);
      return extra.length > 0 ? [`\`${key}\` now has ${quoted(extra)}`] : [];
    })
  ];
}
function loosenings(before, after) {
  const [canFail, couldFail] = [after, before].map(
    ({ test }) => (0, import_chunk_TZ22K3BH.configText)(test, "severity")?.toLowerCase() === "error"
  );
  const limit = (test) => Number((0, import_chunk_TZ22K3BH.configText)(test, "limit") ?? Infinity);
  const hasThreshold = ["warn_if", "error_if"].some((key) => after.test.config.has(key));
  const capsCount = limit(after.test) < limit(before.test) && (hasThreshold || limit(after.test) === 0);
  const thresholds = [
    ...canFail && couldFail ? looserThreshold("error_if", before.test, after.test) : [],
    // A test that still fails at the first row loses nothing by warning later.
    ...canFail && !after.test.config.has("error_if") ? [] : looserThreshold("warn_if", before.test, after.test)
  ];
  return [
    ...couldFail && !canFail ? ["its severity is now `warn`"] : [],
    ...thresholds,
    ...otherCalculation(before.test, after.test),
    ...capsCount ? [`it counts no more than ${(0, import_chunk_NBHXOLBO.repr)(limit(after.test))} rows`] : [],
    ...narrowerFilter("where", before.test.config.get("where"), after.test.config.get("where")),
    ...looserArguments(after.test.generic?.name ?? "", before.given, after.given)
  ];
}
var UNDEFINED_COLUMN = "42703";
function wouldHave(test, outcome) {
  if (!outcome) return "";
  if (outcome.sqlState === UNDEFINED_COLUMN) return " The base's test reads a column that is gone.";
  if (outcome.status === "error") return " The base's test cannot run on the head's data.";
  if (!isTrouble(outcome)) return " On the head's data, the base's test would have caught 0 rows.";
  const isCount = (0, import_chunk_TZ22K3BH.configText)(test, "fail_calc") === "count(*)";
  const result = isCount ? `caught ${(0, import_chunk_5YDLISYB.counted)(outcome.failures ?? 0, "row")}` : "failed";
  return ` On the head's data, the base's test would have ${result}.`;
}
function removalOf(head, { before, reads }, outcome) {
  const disabled = head.disabled.find(({ id }) => id === before.id);
  const subjects = before.kind === "test" && before.generic ? reads.filter((id) => id === before.attachedTo) : [];
  const names = (subjects.length > 0 ? subjects : reads).map((id) => (0, import_chunk_NIWUI43H.displayName)((0, import_chunk_PNFXG6OY.nodeOf)(head, id)));
  const stays = names.length === 0 ? "" : `, while ${quoted(names)} ${names.length === 1 ? "stays" : "stay"}`;
  return {
    kind: "test-removed",
    node: before.id,
    level: "warn",
    message: `The test is ${disabled ? "disabled" : "deleted"}${stays}.${wouldHave(before, outcome)}`,
    location: (disabled ?? head.nodes.get(reads[0] ?? "") ?? before).location
  };
}
async function landed({ head, replayer }, node) {
  if (!(0, import_chunk_NIWUI43H.hasRelation)(node) || !(0, import_chunk_NIWUI43H.isEphemeral)(node)) return node;
  const view = await (0, import_chunk_CTF2MYK4.withSession)(
    head.warehouse.database,
    async (session) => replayer.view(session.connection, await head.compiler.compile(head.compiler.scopeOf(node, session)))
  ).catch(unlessFatal);
  const [schema = node.relation.schema, identifier = node.relation.identifier] = view?.split(".") ?? [];
  const relation = { ...node.relation, schema, identifier };
  return { ...withConfig(node, "materialized", "view"), relation };
}
async function baseOnHead(inquiry, base, pairs2) {
  const { compiler, warehouse } = inquiry.head;
  const nodes = new Map(base.nodes);
  for (const id of new Set(pairs2.flatMap(({ reads }) => reads))) {
    const [now, before] = [
      await landed(inquiry, (0, import_chunk_PNFXG6OY.nodeOf)(compiler.project, id)),
      nodes.get(inquiry.renames.get(id) ?? id)
    ];
    if (before && (0, import_chunk_NIWUI43H.hasRelation)(before) && (0, import_chunk_NIWUI43H.hasRelation)(now))
      nodes.set(before.id, { ...before, relation: now.relation, config: now.config });
  }
  const project = { ...base, nodes, resolver: new import_chunk_DRFNVV4R.Resolver(nodes.values(), base.root.name) };
  const silent = { ...compiler.invocation, log: () => {
  }, notice: () => {
  } };
  const settings = { failFast: false, samples: false, vacuity: false };
  return new import_chunk_CTF2MYK4.Runner(new import_chunk_PR3ZVUVG.Compiler(project, silent, compiler.templates), warehouse, settings);
}
async function rendered({ compiler, warehouse }, test) {
  const given = await (0, import_chunk_CTF2MYK4.withSession)(warehouse.database, async (session) => {
    const scope = compiler.scopeOf(test, session);
    await scope.prepareArguments();
    return test.generic && scope.lookup(import_chunk_DRFNVV4R.TEST_ARGUMENTS);
  }).catch(unlessFatal);
  return { test, given: given instanceof import_chunk_NBHXOLBO.Dict ? given : test.generic?.arguments ?? new import_chunk_NBHXOLBO.Dict() };
}
function isMilder(now, before) {
  if (!now || !isTrouble(before) || before.status === "error") return false;
  return now.status === "pass" || now.status === "warn" && ((0, import_chunk_VMA72XFD.isFailure)(before) || (now.failures ?? 0) < (before.failures ?? 0));
}
async function review({ head }, runner, pair) {
  const { project } = head.compiler;
  const { before, after, reads } = pair;
  if (before.kind === "unit_test" || after?.kind === "unit_test") return after ? [] : [removalOf(project, pair)];
  const isMissing = (id) => (head.outcomes.get(id)?.status ?? "success") !== "success" && !id.startsWith("source.");
  const outcome = reads.some(isMissing) ? void 0 : await runner.runNode(withConfig(before, "store_failures", false));
  if (!after)
    return outcome?.sqlState === UNDEFINED_COLUMN && pair.hasNewSibling ? [] : [removalOf(project, pair, outcome)];
  const declared = loosenings(await rendered(runner, before), await rendered(head, after));
  const ways = declared.length > 0 ? declared : await narrowerSql(outcome?.sql, head.outcomes.get(after.id)?.sql);
  if (ways.length === 0 && !isMilder(head.outcomes.get(after.id), outcome)) return [];
  const how = ways.length > 0 ? ways.join(", and ") : "it lets rows through that it did not";
  const message = `The test is weaker: ${how}.${wouldHave(before, outcome)}`;
  return [{ kind: "test-weakened", node: after.id, level: "warn", message, location: after.location }];
}
async function reviewTests(inquiry, base, pairs2) {
  const runner = await baseOnHead(inquiry, base, pairs2);
  return (await Promise.all(pairs2.map((pair) => review(inquiry, runner, pair)))).flat();
}
var kindOf = (test) => test.kind === "test" ? test.generic?.name ?? "singular" : "unit";
var sameKind = (test, subject) => `${kindOf(test)} ${subject}`;
var columnOf = (test) => test.kind === "test" ? test.generic?.column?.replaceAll('"', "").toLowerCase() : void 0;
var sameColumn = (test, subject) => `${sameKind(test, subject)} ${columnOf(test)}`;
function argumentsOf({ arguments: given }) {
  const own = given.entries().filter(([key]) => key !== "model");
  return own.map((entry) => (0, import_chunk_NBHXOLBO.repr)([...entry])).sort().join();
}
function bodyOf({ macros }, test) {
  if (test.kind !== "test" || !test.generic) return void 0;
  const { name } = test.generic;
  const macro = macros.get(test.package)?.get(`test_${name}`);
  return macro && `${macro.block.source.replace(name, "")} ${argumentsOf(test.generic)}`;
}
var sameCheck = (test, subject) => {
  if (test.kind === "unit_test")
    return `${subject} ${"sql" in test.expected ? test.expected.sql : (0, import_chunk_NBHXOLBO.repr)([...test.expected.rows])}`;
  if (!test.generic) return test.code.source;
  return `${sameKind(test, subject)} ${argumentsOf(test.generic)}`;
};
var sameInAll = (test, subject) => JSON.stringify([
  sameCheck(test, subject),
  ...["where", "severity", "warn_if", "error_if"].map((key) => (0, import_chunk_TZ22K3BH.configText)(test, key))
]);
function testsOf({ nodes }) {
  return [...nodes.values()].filter(import_chunk_NIWUI43H.isTest).filter((test) => test.kind !== "test" || test.code.source !== "");
}
function pairTests(head, base, changes, renames) {
  const successors = new Map([...renames].map(([now, before]) => [before, now]));
  const inHead = (id) => successors.get(id) ?? id;
  const subjectsOf = (test) => test.kind === "test" && test.attachedTo !== void 0 ? [test.attachedTo] : test.parents;
  const signOf = (sign, test) => sign(test, subjectsOf(test).map(inHead).sort().join());
  const earlier = testsOf(base).filter(
    (test) => (changes.has(test.id) || !head.nodes.has(test.id)) && subjectsOf(test).every((id) => head.nodes.has(inHead(id)))
  );
  if (earlier.length === 0) return [];
  const current = testsOf(head);
  const byId = new Map(current.map((test) => [test.id, test]));
  const fresh = new Set(current.filter(({ id }) => !base.nodes.has(id)));
  const partners = new Map(earlier.map((test) => [test, byId.get(test.id)]));
  const sameName = (test, subject) => `${sameKind(test, subject)} ${test.name}`;
  const sameBody = (test, subject) => `${subject} ${bodyOf(fresh.has(test) ? head : base, test) ?? sameCheck(test, subject)}`;
  for (const sign of [sameInAll, sameCheck, sameName, sameColumn, sameBody]) {
    const candidates = (0, import_chunk_KE4HFP5L.groupBy)(sign === sameInAll ? current : fresh, (test) => signOf(sign, test));
    for (const test of earlier.filter((one) => !partners.get(one))) {
      const partner = candidates.get(signOf(sign, test))?.find(
        (other) => sign === sameInAll || fresh.has(other) && (kindOf(test) !== "singular" || isAlike(test, other))
      );
      partners.set(test, partner);
      if (partner) fresh.delete(partner);
    }
  }
  const siblings = new Set([...fresh].map((test) => signOf(sameKind, test)));
  return earlier.map((before) => ({
    before,
    after: partners.get(before),
    reads: before.parents.map(inHead).filter((id) => head.nodes.has(id)),
    hasNewSibling: siblings.has(signOf(sameKind, before))
  }));
}
function lastSteps(order) {
  const pending = order.sorted().filter((id) => order.parentsOf(id).length === 0).sort().reverse();
  const seen = /* @__PURE__ */ new Set();
  const last = [];
  for (let id = pending.pop(); id !== void 0; id = pending.pop()) {
    if (seen.has(id)) continue;
    seen.add(id);
    if (order.childrenOf(id).length === 0) last.push(id);
    for (const next of [...order.parentsOf(id).toSorted(), ...order.childrenOf(id).toSorted()]) pending.push(next);
  }
  return last;
}
function fill(order, last, due, capacity) {
  const parts = [];
  let [part, load] = [/* @__PURE__ */ new Set(), capacity];
  for (const step of last) {
    if (load >= capacity) {
      [part, load] = [/* @__PURE__ */ new Set(), 0];
      parts.push(part);
    }
    const pending = [step];
    for (let id = pending.pop(); id !== void 0; id = pending.pop()) {
      if (part.has(id)) continue;
      part.add(id);
      if (due.has(id)) load++;
      for (const parent of order.parentsOf(id)) pending.push(parent);
    }
  }
  return parts;
}
function splitIntoShards(order, due, count) {
  const last = lastSteps(order);
  let [tooSmall, enough] = [0, Math.max(due.size, 1)];
  while (enough - tooSmall > 1) {
    const capacity = tooSmall + enough >> 1;
    if (fill(order, last, due, capacity).length <= count) enough = capacity;
    else tooSmall = capacity;
  }
  const parts = fill(order, last, due, enough);
  return Array.from({ length: count }, (_, index) => new Set([...parts[index] ?? []].filter((id) => due.has(id))));
}
async function readBase(run, base) {
  if (!base.files.has("dbt_project.yml")) return "the base has no dbt project here";
  try {
    return await run.load(base.files);
  } catch (error) {
    if (!(error instanceof import_chunk_OGUEMIMN.UserError) || run.host.signal.aborted) throw error;
    return `the base cannot be read (${error.location ? `${(0, import_chunk_OGUEMIMN.describeLocation)(error.location)}: ` : ""}${error.message})`;
  }
}
async function changedSetup(run, base) {
  const [now, before] = await Promise.all([(0, import_chunk_ZAGYOO7Z.setupFiles)(run), (0, import_chunk_ZAGYOO7Z.setupFiles)(run, base.files).catch(() => [])]);
  const changed = [...now, ...before].find(
    (path) => !now.includes(path) || !before.includes(path) || run.workTree.origin(path) !== base.files.origin(path)
  );
  return changed && `\`${changed}\` changed, which \`setup-sql\` runs`;
}
function isChecked(project, node) {
  if ((0, import_chunk_NIWUI43H.isEphemeral)(node)) return !project.graph.childrenOf(node.id).some((id) => /^(model|snapshot)\./.test(id));
  return import_chunk_5L5V6HPT.BUILT_KINDS.includes(node.kind) && (0, import_chunk_CTF2MYK4.isRunnable)(node) || node.kind === "operation";
}
function withFreshness(project, chosen, picked) {
  const sources = [...project.graph.withAncestors(picked)].filter((id) => {
    const node = (0, import_chunk_PNFXG6OY.nodeOf)(project, id);
    return node.kind === "source" && node.freshness !== void 0;
  });
  return new Map([...chosen, ...(0, import_chunk_CTF2MYK4.sameReason)(sources, "has a freshness limit, and is read by this run")]);
}
function withTestInputs(project, chosen, pairs2) {
  const inputs = pairs2.filter(({ before }) => before.kind === "test").flatMap(({ before, reads }) => [...(0, import_chunk_CTF2MYK4.sameReason)(reads, `is read by the base's test \`${(0, import_chunk_NIWUI43H.displayName)(before)}\``)]);
  const needed = (0, import_chunk_CTF2MYK4.withNeeds)(project, new Map([...inputs, ...chosen]));
  return (0, import_chunk_CTF2MYK4.keeping)(project, needed, (node) => chosen.has(node.id) || node.kind !== "source" && (0, import_chunk_CTF2MYK4.isRunnable)(node));
}
function shardOf(plan, { index, count }) {
  const due = new Set(plan.selection.keys());
  const part = splitIntoShards((0, import_chunk_CTF2MYK4.orderOf)(plan.head, { due, testsGate: true }), due, count)[index - 1];
  const own = (selection) => (0, import_chunk_CTF2MYK4.keeping)(plan.head, selection, ({ id }) => part?.has(id) ?? false);
  const testPairs = plan.testPairs.filter(({ after }) => after ? part?.has(after.id) : index === 1);
  const chosen = own(plan.chosen);
  return {
    ...plan,
    dueInAllShards: due,
    chosen,
    testPairs,
    selection: new Map([...withTestInputs(plan.head, chosen, testPairs), ...own(plan.selection)])
  };
}
async function planCheck(run, against) {
  const { options, invocation, templates } = run;
  const head = await run.load(run.workTree, against.base?.files);
  const read = against.base ? await readBase(run, against.base) : against.why;
  const base = typeof read === "object" ? read : void 0;
  const changes = base ? (0, import_chunk_PQL7YUHK.findChanges)(head, base, invocation.vars, templates) : /* @__PURE__ */ new Map();
  const whyAll = base && against.base ? (0, import_chunk_PQL7YUHK.whyEverything)(head, base, changes) ?? await changedSetup(run, against.base) : read;
  const runsAll = !base || whyAll !== void 0;
  const picked = against.base && !(0, import_chunk_2GA37DNX.hasSelectors)(options) ? new Set(head.nodes.keys()) : await (0, import_chunk_2GA37DNX.chooseNodes)(run, head, base && changes);
  const everything = (0, import_chunk_CTF2MYK4.sameReason)(
    head.nodes.keys(),
    (0, import_chunk_2GA37DNX.hasSelectors)(options) ? "is selected" : "is part of the whole suite"
  );
  const affected = runsAll ? new Map([...everything, ...(0, import_chunk_CTF2MYK4.affectedBy)(head, changes)]) : (0, import_chunk_CTF2MYK4.affectedBy)(head, changes);
  const candidates = (0, import_chunk_CTF2MYK4.keeping)(
    head,
    affected,
    (node) => node.kind === "operation" ? changes.has(node.id) : picked.has(node.id) && isChecked(head, node)
  );
  const chosen = options.freshness ? withFreshness(
    head,
    candidates,
    [...affected.keys()].filter((id) => picked.has(id))
  ) : candidates;
  const renames = base ? findRenames(head, base) : /* @__PURE__ */ new Map();
  const testPairs = (base ? pairTests(head, base, changes, renames) : []).filter(
    ({ after, reads }) => after ? chosen.has(after.id) : reads.every((id) => picked.has(id))
  );
  for (const id of changes.keys()) settingsOf((0, import_chunk_PNFXG6OY.nodeOf)(head, id));
  const whole = {
    head,
    base,
    changes,
    affected: new Set(affected.keys()),
    renames,
    testPairs,
    chosen,
    selection: withTestInputs(head, chosen, testPairs),
    scope: runsAll ? { kind: (0, import_chunk_2GA37DNX.hasSelectors)(options) ? "selected" : "all", why_all: whyAll } : { kind: "changed" }
  };
  return options.shard ? shardOf(whole, options.shard) : whole;
}
var MOVES_AT_ONCE = 100;
function move({ signature }, name, schema) {
  const what = signature === void 0 ? `table if exists ${name}` : `function ${name}(${signature})`;
  return `alter ${what} set schema ${(0, import_chunk_QTSMBU5Z.quoteName)(schema)}`;
}
var Siding = class {
  constructor(database, prefix) {
    this.database = database;
    this.prefix = prefix;
  }
  database;
  prefix;
  schemas = /* @__PURE__ */ new Map();
  nameOf({ schema, name }) {
    return (0, import_chunk_QTSMBU5Z.qualifiedName)(this.schemaFor(schema), name);
  }
  async moveIn(items) {
    const schemas = [...new Set(items.map(({ schema }) => (0, import_chunk_QTSMBU5Z.quoteName)(this.schemaFor(schema))))];
    await this.run([
      ...schemas.map((schema) => `create schema if not exists ${schema}`),
      ...items.map((item) => move(item, (0, import_chunk_QTSMBU5Z.qualifiedName)(item.schema, item.name), this.schemaFor(item.schema)))
    ]);
  }
  moveOut(items) {
    return this.run(items.map((item) => move(item, this.nameOf(item), item.schema)));
  }
  drop() {
    return this.run([...this.schemas.values()].map((schema) => `drop schema if exists ${(0, import_chunk_QTSMBU5Z.quoteName)(schema)} cascade`));
  }
  schemaFor(schema) {
    const known = this.schemas.get(schema) ?? `${this.prefix}_${this.schemas.size + 1}`;
    this.schemas.set(schema, known);
    return known;
  }
  async run(statements) {
    for (let start = 0; start < statements.length; start += MOVES_AT_ONCE) {
      await this.database.withConnection(
        (connection) => connection.query(statements.slice(start, start + MOVES_AT_ONCE).join(";\n"))
      );
    }
  }
};
var keyOf = ({ schema, name }) => (0, import_chunk_QTSMBU5Z.qualifiedName)(schema, name);
function namesOf(nodes) {
  return new Set(nodes.flatMap((node) => (0, import_chunk_NIWUI43H.hasRelation)(node) ? (0, import_chunk_ISP4BH4W.sqlName)(node.relation) : []));
}
async function functionsOf(database, nodes) {
  const names = namesOf(nodes.filter((node) => node.kind === "function"));
  if (names.size === 0) return [];
  const { rows } = await database.withConnection(
    (connection) => connection.query(`select nspname, proname, pg_get_function_identity_arguments(pg_proc.oid)
      from pg_catalog.pg_proc join pg_catalog.pg_namespace on pg_namespace.oid = pronamespace where nspname !~ '^pg_'`)
  );
  const all = rows.map(([schema, name, signature]) => ({
    schema: schema ?? "",
    name: name ?? "",
    signature: signature ?? ""
  }));
  return all.filter((found) => names.has(keyOf(found)));
}
function dueOnBase({ head, base, affected, formerIds }) {
  const { project } = base.compiler;
  const ran = [...head.outcomes].filter(([id, { status }]) => status !== "skipped" && affected.has(id)).map(([id]) => formerIds.get(id) ?? id).filter((id) => project.nodes.has(id));
  const counterparts = (0, import_chunk_CTF2MYK4.keeping)(
    project,
    (0, import_chunk_CTF2MYK4.sameReason)(ran, ""),
    (node) => (0, import_chunk_NIWUI43H.isEphemeral)(node) || (0, import_chunk_CTF2MYK4.isRunnable)(node) && ((0, import_chunk_NIWUI43H.isBuilt)(node) || (0, import_chunk_NIWUI43H.isTest)(node))
  );
  const isShared = (id) => !affected.has(id) && head.outcomes.has(id);
  return new Set([...(0, import_chunk_CTF2MYK4.withNeeds)(project, counterparts).keys()].filter((id) => !isShared(id)));
}
var EXISTS_ALREADY = /^(23505|42P07|42710|42723|42P06)$/;
async function runBase({ head, base }, due) {
  const { project } = base.compiler;
  for (let left = due; left.size > 0; ) {
    await base.run({ due: left, testsGate: false });
    let hasMended = false;
    for (const id of left) {
      const node = (0, import_chunk_PNFXG6OY.nodeOf)(project, id);
      const collides = EXISTS_ALREADY.test(base.outcomes.get(id)?.sqlState ?? "");
      if (!collides || head.outcomes.get(id)?.status !== "success") continue;
      await base.warehouse.survey();
      const outcome = await base.runNode(withConfig(withConfig(node, "pre-hook", []), "post-hook", []));
      if (outcome.status !== "success") continue;
      base.outcomes.set(id, outcome);
      hasMended = true;
    }
    const isBroken = (id) => (0, import_chunk_NIWUI43H.isBuilt)((0, import_chunk_PNFXG6OY.nodeOf)(project, id)) && base.outcomes.get(id)?.status === "error";
    const lost = project.buildGraph.withDescendants([...due].filter(isBroken));
    const waits = (id) => base.outcomes.get(id)?.status === "skipped" && !lost.has(id);
    left = new Set(hasMended ? [...left].filter(waits) : []);
  }
}
async function buildBase(request) {
  const { head, base, affected, ownSources } = request;
  const { project } = base.compiler;
  const { warehouse } = head;
  const { database } = warehouse;
  const due = dueOnBase(request);
  const dueNodes = [...due].map((id) => (0, import_chunk_PNFXG6OY.nodeOf)(project, id));
  const isBaseOwn = ({ id }) => affected.has(id) || !head.compiler.project.nodes.has(id);
  const ownSourceNodes = [...ownSources?.ids ?? []].flatMap((id) => project.nodes.get(id) ?? []);
  const headNodes = [...head.outcomes.keys()].filter((id) => affected.has(id)).map((id) => (0, import_chunk_PNFXG6OY.nodeOf)(head.compiler.project, id));
  const contested = namesOf([
    ...headNodes.filter((node) => node.kind !== "source"),
    ...dueNodes.filter(isBaseOwn),
    ...ownSourceNodes
  ]);
  const staying = namesOf(dueNodes.filter((node) => !isBaseOwn(node)));
  const [headSiding, baseSiding] = [new Siding(database, "dbt_gate_head"), new Siding(database, "dbt_gate_base")];
  const aside = [
    ...(await (0, import_chunk_ISP4BH4W.listRelations)(database)).filter((relation) => contested.has(keyOf(relation))),
    ...await functionsOf(database, headNodes)
  ];
  await headSiding.moveIn(aside);
  const before = new Set((await warehouse.survey()).map(keyOf));
  await ownSources?.load();
  await base.prepare(due);
  await runBase(request, due);
  const made = [
    ...(await (0, import_chunk_ISP4BH4W.listRelations)(database)).filter(
      (relation) => !before.has(keyOf(relation)) && !staying.has(keyOf(relation))
    ),
    ...await functionsOf(database, dueNodes.filter(isBaseOwn))
  ];
  const bringHeadBack = async () => {
    await baseSiding.moveIn(made);
    await headSiding.moveOut(aside);
    await headSiding.drop();
    await warehouse.survey();
  };
  await bringHeadBack();
  const madeNames = new Set(made.map(keyOf));
  return {
    project,
    runner: base,
    tableOf(id) {
      const node = project.nodes.get(id);
      if (!node || !(0, import_chunk_NIWUI43H.hasRelation)(node) || !madeNames.has((0, import_chunk_ISP4BH4W.sqlName)(node.relation))) return void 0;
      return node.kind === "source" || base.outcomes.get(id)?.status === "success" ? baseSiding.nameOf((0, import_chunk_NIWUI43H.storedName)(node.relation)) : void 0;
    },
    async inPlace(work) {
      await headSiding.moveIn(aside);
      await baseSiding.moveOut(made);
      await warehouse.survey();
      const result = await work();
      await bringHeadBack();
      return result;
    },
    remove: () => baseSiding.drop()
  };
}
function formerIdsOf({ base, renames, testPairs }) {
  const ids = new Map(renames);
  for (const { before, after } of testPairs) if (after && !base?.nodes.has(after.id)) ids.set(after.id, before.id);
  return ids;
}
function baseOutcomes(plan, base) {
  const { outcomes, compiler } = base.runner;
  const formerIds = formerIdsOf(plan);
  const nameIn = (project, id) => {
    const node = (0, import_chunk_PNFXG6OY.nodeOf)(project, id);
    return (0, import_chunk_NIWUI43H.hasRelation)(node) ? import_chunk_EHNOTOSE.Relation.of(compiler.invocation.database, node.relation).render() : id;
  };
  const renamed = (sql) => [...plan.renames].reduce(
    (text, [now, before]) => text.split(nameIn(base.project, before)).join(nameIn(plan.head, now)),
    sql
  );
  return (node, head) => {
    if (!plan.affected.has(node.id)) return head;
    const before = outcomes.get(formerIds.get(node.id) ?? node.id);
    if (!before?.sql || !(0, import_chunk_NIWUI43H.isTest)(node)) return before;
    const sql = renamed(before.sql);
    return formerIds.has(node.id) && sql !== head.sql ? void 0 : { ...before, sql };
  };
}
var FAMILIES = {
  smallint: "integer",
  integer: "integer",
  bigint: "integer",
  numeric: "decimal",
  money: "decimal",
  "double precision": "float",
  real: "real",
  date: "moment",
  "timestamp without time zone": "moment",
  "timestamp with time zone": "moment",
  text: "label",
  character: "label",
  "character varying": "label",
  boolean: "label"
};
var NUMBERS = ["real", "float", "decimal", "integer"];
var CLOCK_SLACK_MILLISECONDS = 1e4;
function isNumber({ family }) {
  return NUMBERS.includes(family);
}
async function firstRow(connection, sql) {
  return (await connection.query(sql)).rows[0] ?? [];
}
function packed(aggregates) {
  return `to_json(array[${aggregates.map((aggregate) => `(${aggregate})::text`)}])`;
}
function unpacked(cell) {
  return JSON.parse(cell ?? "[]");
}
async function ofEach(connection, tables, aggregates) {
  const queries = tables.map((table) => `(select ${packed(aggregates)} from ${table})`);
  const [one, other] = await firstRow(connection, `select ${queries}`);
  return [unpacked(one), unpacked(other)];
}
async function describeTables(connection, names) {
  const { rows } = await connection.query(`
    select wanted.name, attname, format_type(atttypid, atttypmod), coalesce(nullif(typbasetype, 0), atttypid)::regtype
    from unnest(array[${[...new Set(names)].map(import_chunk_QTSMBU5Z.quoteText)}]::text[]) wanted (name)
    join pg_catalog.pg_attribute on attrelid = to_regclass(wanted.name) and attnum > 0 and not attisdropped
    join pg_catalog.pg_type on pg_type.oid = atttypid
    order by attnum`);
  const tables = /* @__PURE__ */ new Map();
  for (const [sql = "", name = "", type = "", bareType = ""] of rows) {
    const table = tables.get(sql) ?? { sql, columns: [] };
    table.columns.push({ name, type, bareType });
    tables.set(sql, table);
  }
  return tables;
}
async function describeTable(connection, sql) {
  return (await describeTables(connection, [sql])).get(sql) ?? { sql, columns: [] };
}
function withoutClock({ name, bareType }, startedAt) {
  if (!bareType.startsWith("timestamp") || bareType.endsWith("]")) return (0, import_chunk_QTSMBU5Z.quoteName)(name);
  const at = (milliseconds) => (0, import_chunk_QTSMBU5Z.quoteText)(new Date(milliseconds).toISOString());
  const during = `${at(startedAt.getTime() - CLOCK_SLACK_MILLISECONDS)} and ${at(Date.now() + CLOCK_SLACK_MILLISECONDS)}`;
  return `case when ${(0, import_chunk_QTSMBU5Z.quoteName)(name)} between ${during} then ${at(startedAt.getTime())} else ${(0, import_chunk_QTSMBU5Z.quoteName)(name)} end`;
}
async function digest(connection, tables, startedAt) {
  const sorted = tables.map(({ columns }) => columns.toSorted((left, right) => left.name < right.name ? -1 : 1));
  const queries = tables.map(({ sql }, index) => {
    const values = sorted[index]?.map((column) => withoutClock(column, startedAt));
    return `(select count(*), sum(hashtextextended(row(${values})::text collate "C", 0)) from ${sql}) side_${index}`;
  });
  const row = await firstRow(connection, `select * from ${queries}`);
  return sorted.map((columns, index) => ({
    rows: Number(row[2 * index]),
    hash: JSON.stringify([row[2 * index], row[2 * index + 1], columns])
  }));
}
function commonFamily(before, after) {
  const families = [before, after].map(({ bareType }) => FAMILIES[bareType] ?? "other");
  const [first = "other", second] = families;
  if (first === second) return first;
  return families.every((family) => isNumber({ family })) ? NUMBERS.find((family) => families.includes(family)) ?? first : "other";
}
var Layout = class {
  constructor(before, after, startedAt) {
    this.startedAt = startedAt;
    const earlier = new Map(before.columns.map((column) => [column.name, column]));
    this.shared = after.columns.flatMap((column) => {
      const was = earlier.get(column.name);
      return was ? [[was, column]] : [];
    });
    this.fields = this.shared.map(([was, now], index) => ({
      name: now.name,
      family: commonFamily(was, now),
      sql: `c${index}`
    }));
  }
  startedAt;
  fields;
  shared;
  /** A copy is read once, so a view is not worked out again for each question, and gives each the same answer. */
  copy(from, to, side) {
    const values = this.shared.map(([was, now], index) => {
      const column = side === "before" ? was : now;
      return `${withoutClock(column, this.startedAt)}${castFor(was, now)} as c${index}`;
    });
    return `drop table if exists pg_temp.${to}; create temp table ${to} as select ${values} from ${from}`;
  }
};
function castFor(before, after) {
  const family = commonFamily(before, after);
  if (isNumber({ family })) return "::numeric";
  if (family === "moment") return before.bareType === after.bareType ? "" : "::timestamptz";
  const isJson = [before, after].every(({ bareType }) => bareType === "json" || bareType === "jsonb");
  return `${isJson ? "::jsonb" : ""}::text collate "C"`;
}
function shareOf(part, whole) {
  if (part === 0) return 0;
  const share = Math.abs(part / whole);
  return Number.isNaN(share) ? Infinity : share;
}
function sumAspect({ field, before, after }, showsValues) {
  const [was, now] = [Number(before.sum), Number(after.sum)];
  if (before.sum === after.sum || Math.abs(now - was) <= 1e-9 * before.mass) return [];
  const ratio = againstBefore(was, now);
  const figures = `${figure(after.sum)}, against ${figure(before.sum)} on the base`;
  const words = showsValues ? [ratio, figures].filter(Boolean).join(": ") : ratio ?? "something else than it did";
  return [{ size: shareOf(now - was, was), message: `\`${field.name}\` sums to ${words}.` }];
}
function rangeAspect({ field, before, after }, showsValues) {
  const isMoment = field.family === "moment";
  const read = (text) => isMoment ? Date.parse(text ?? "") : Number(text);
  const [low, high] = [read(before.least), read(before.greatest)];
  const moves = [
    before.least === after.least ? 0 : Math.abs(read(after.least) - low),
    before.greatest === after.greatest ? 0 : Math.abs(read(after.greatest) - high)
  ];
  const size = shareOf(Math.max(...moves), isMoment ? high - low : Math.max(Math.abs(low), Math.abs(high)));
  if (size < 1e-9) return [];
  const show = isMoment ? String : figure;
  const ranges = `${show(after.least)} to ${show(after.greatest)}, against ${show(before.least)} to ${show(before.greatest)}`;
  const message = showsValues ? `\`${field.name}\` runs from ${ranges} on the base.` : `The lowest or highest \`${field.name}\` is another than on the base.`;
  return [{ size, message }];
}
function categoryAspect({ field, categories: categories2 }, rows, showsValues) {
  const [gained, lost] = [
    categories2.filter(({ before }) => before === 0),
    categories2.filter(({ after }) => after === 0)
  ];
  if (gained.length + lost.length === 0) return [];
  const show = (found) => showsValues ? quotedValues(found.map(({ value }) => value)) : (0, import_chunk_5YDLISYB.counted)(found.length, "value");
  const rowsIn = (found) => found.reduce((sum, one) => sum + one.before + one.after, 0);
  const parts = [
    lost.length > 0 && `loses ${show(lost)} (${(0, import_chunk_5YDLISYB.counted)(rowsIn(lost), "row")})`,
    gained.length > 0 && `gains ${show(gained)} (${(0, import_chunk_5YDLISYB.counted)(rowsIn(gained), "row")})`
  ];
  return [
    {
      size: Math.max(shareOf(rowsIn(lost), rows.before), shareOf(rowsIn(gained), rows.after)),
      message: `\`${field.name}\` ${parts.filter(Boolean).join(" and ")}.`
    }
  ];
}
function aspectsOf(shift, rows, showsValues) {
  const { field, changed, distance, before, isIdentifier } = shift;
  const isAmount = isNumber(field) && !isIdentifier;
  const message = `\`${field.name}\` changes in ${rowsOf(changed, rows.before)}.`;
  const cells = changed === 0 ? [] : [{ message, size: isAmount ? shareOf(distance, before.mass) : changed / rows.before }];
  const showsFigures = showsValues && !field.blurred;
  if (isAmount) return [...sumAspect(shift, showsFigures), ...cells, ...rangeAspect(shift, showsFigures)];
  if (field.family === "moment") return changed > 0 ? cells : rangeAspect(shift, showsFigures);
  return [...categoryAspect(shift, rows, showsValues), ...cells];
}
function valueMove(shift, rows, threshold, showsValues) {
  const { field, changed, before, after } = shift;
  if (before.nulls === rows.before || after.nulls === rows.after) return [];
  const aspects = aspectsOf(shift, rows, showsValues);
  const told = aspects.find(({ size }) => size >= threshold) ?? aspects[0];
  return told ? [{ kind: "value-shift", column: field.name, ...told, isSideEffect: changed === 0 }] : [];
}
function nullMove({ field, before, after, flipped }, rows) {
  if (rows.before === 0 || rows.after === 0) return [];
  const [was, now] = [before.nulls / rows.before, after.nulls / rows.after];
  const size = Math.max(Math.abs(now - was), flipped / rows.before);
  if (size === 0) return [];
  const message = was === now ? `\`${field.name}\` is NULL in other rows than on the base: ${rowsOf(flipped, rows.before)} differ.` : `\`${field.name}\` is NULL in ${rowsOf(after.nulls, rows.after)}, against ${percent(was)} on the base.`;
  return [{ kind: "null-rate", column: field.name, size, message, isSideEffect: flipped === 0 }];
}
function figuresOf(shift, showsValues) {
  const { field, before, after } = shift;
  const show = (text) => isNumber(field) && text !== null ? figure(text) : text;
  const values = [
    ["sum", "sum"],
    ["minimum", "least"],
    ["maximum", "greatest"]
  ];
  return [
    { column: field.name, measure: "NULLs", base: String(before.nulls), head: String(after.nulls) },
    ...(showsValues && !field.blurred && !shift.isIdentifier ? values : []).map(([measure2, part]) => ({
      column: field.name,
      measure: measure2,
      base: show(before[part]),
      head: show(after[part])
    }))
  ].filter(({ base, head }) => base !== head);
}
function onlyDropsLimit(before, after) {
  const texts = ["text", "character varying"];
  return texts.includes(before.bareType) && texts.includes(after.type);
}
function columnAdded(name) {
  return { kind: "column-added", column: name, level: "info", message: `The column \`${name}\` is new.` };
}
function shapeMoves(before, after) {
  const [was, now] = [before, after].map(({ columns }) => new Map(columns.map((column) => [column.name, column])));
  const removed = before.columns.filter(({ name }) => !now?.has(name)).map(
    ({ name }) => ({
      kind: "column-removed",
      column: name,
      level: "warn",
      message: `The column \`${name}\` is gone.`
    })
  );
  const others = after.columns.flatMap((column) => {
    const { name, type } = column;
    const earlier = was?.get(name);
    if (!earlier) return [columnAdded(name)];
    if (earlier.type === type) return [];
    const message = `\`${name}\` is now \`${type}\`, and was \`${earlier.type}\`.`;
    return [
      { kind: "column-retyped", column: name, level: onlyDropsLimit(earlier, column) ? "info" : "warn", message }
    ];
  });
  return [...removed, ...others];
}
function countMove({ before, after }, { byKey }) {
  if (before !== after) {
    const size = shareOf(after - before, before);
    const by = before === 0 ? "" : `: ${percent(size)} ${after > before ? "more" : "fewer"}`;
    const message2 = `It has ${(0, import_chunk_5YDLISYB.counted)(after, "row")}, against ${(0, import_chunk_5YDLISYB.number)(before)} on the base${by}.`;
    return [{ kind: "row-count", size: Math.max(size, shareOf(byKey?.removed ?? 0, before)), message: message2 }];
  }
  if (!byKey || byKey.removed === 0) return [];
  const message = `By ${quoted(byKey.key)}, ${rowsOf(byKey.removed, before)} gave way to as many others.`;
  return [{ kind: "row-count", size: byKey.removed / before, message }];
}
function deltaMoves(rows, delta, settings, showsValues) {
  const { fanOut, regrouped, shifts } = delta;
  const moves = countMove(rows, delta);
  if (fanOut) {
    const message = `${quoted(fanOut.key)} was unique, and now repeats in ${rowsOf(fanOut.repeats, rows.after)}.`;
    moves.unshift({ kind: "fan-out", size: shareOf(fanOut.repeats, rows.before), message });
  }
  if (regrouped > 0) {
    const message = `The columns hold the same values, but put together differently in ${rowsOf(regrouped, rows.before)}.`;
    moves.push({ kind: "value-shift", size: regrouped / rows.before, message });
  }
  const threshold = settings.thresholdOf("value-shift");
  const ofColumns = shifts.flatMap((shift) => [
    ...nullMove(shift, rows),
    ...valueMove(shift, rows, threshold, showsValues)
  ]);
  const rank = ({ isSideEffect, kind }) => isSideEffect ? kind === "null-rate" ? 2 : 1 : 0;
  return [...moves, ...ofColumns.toSorted((left, right) => rank(left) - rank(right))];
}
function settledMove({ settled, rows, unsteady }) {
  if (!settled || settled.lost === 0) return [];
  const isSure = settled.lost > settled.unsteady;
  const doubt = isSure ? "" : " That may be the order of rows, which other rows depend on.";
  const message = `Among ${quoted(unsteady)}, values change in ${rowsOf(settled.lost, rows.before)}.${doubt}`;
  return [{ kind: "value-shift", size: isSure ? settled.lost / rows.before : 0, message }];
}
function rowMoves(measurement, settings, showsValues) {
  const { rows, delta } = measurement;
  const moves = delta ? deltaMoves(rows, delta, settings, showsValues) : settledMove(measurement);
  for (const column of measurement.leaps.filter((name) => !moves.some((move2) => move2.column === name))) {
    const message = `\`${column}\` is of another order of size than in any build of the base.`;
    moves.push({ kind: "value-shift", column, size: Infinity, message });
  }
  const warns = ({ kind, size }) => size > 0 && size * (1 + 1e-9) >= settings.thresholdOf(kind);
  const told = moves.filter((move2) => warns(move2) || !move2.isSideEffect);
  if (delta && told.length === 0) {
    const changed = Math.max(delta.gone, delta.come);
    const message = `Values change in ${rowsOf(changed, rows.before)}.`;
    told.push({ kind: "value-shift", size: shareOf(changed, rows.before), message });
  }
  return told.map((move2) => ({ ...move2, level: warns(move2) ? "warn" : "info" }));
}
function contentOf({ columns, rows }, names) {
  const places = names.map((name) => columns.findIndex((column) => column.name === name));
  const cells = rows.map((row) => JSON.stringify(places.map((place) => row[place])));
  return JSON.stringify([places.map((place) => columns[place]?.typeOid), cells.sort()]);
}
function bothOutputs({ head }, base, before, now) {
  return (0, import_chunk_CTF2MYK4.withSession)(head.warehouse.database, async (session) => [
    await session.connection.query(await base.compile(base.scopeOf(before, session))),
    await session.connection.query(
      (0, import_chunk_NIWUI43H.isEphemeral)(now) && head.outcomes.get(now.id)?.sql || `select * from ${(0, import_chunk_ISP4BH4W.sqlName)(now.relation)}`
    )
  ]).catch(unlessFatal);
}
async function proveUnmoved(inquiry, base) {
  const { head, affected, changes, renames } = inquiry;
  const { nodes } = head.compiler.project;
  const hasSameData = ![...nodes.values()].some(({ id, kind }) => /seed|source/.test(kind) && changes.has(id));
  const [findings, comparisons] = [[], []];
  for (const id of affected) {
    const [now, before] = [nodes.get(id), base.project.nodes.get(renames.get(id) ?? id)];
    if (now?.kind !== "model" || before?.kind !== "model" || !isEdited(inquiry, now)) continue;
    if (head.outcomes.get(id)?.status !== "success" || !((0, import_chunk_NIWUI43H.isEphemeral)(now) || head.warehouse.mayHold(now.relation)))
      continue;
    const [was, is] = await bothOutputs(inquiry, base, before, now) ?? [];
    if (!was || !is) continue;
    const names = was.columns.map(({ name }) => name);
    if (contentOf(was, names) !== contentOf(is, names))
      throw new import_chunk_UUUYE3JJ.OutsideAllowList(`the output of \`${(0, import_chunk_NIWUI43H.displayName)(now)}\` moves, which pg-mem cannot measure`);
    const added = is.columns.filter(({ name }) => !names.includes(name)).map(({ name }) => columnAdded(name));
    for (const { kind, level, message } of added)
      findings.push({ kind, node: id, level, message, location: now.location });
    const rows = { base: was.rows.length, head: is.rows.length };
    if (hasSameData) comparisons.push({ node: id, identical: added.length === 0, rows, figures: [] });
  }
  return { findings, comparisons };
}
var KEY_ARGUMENTS = {
  unique: "column_name",
  expect_column_values_to_be_unique: "column_name",
  unique_combination_of_columns: "combination_of_columns",
  expect_compound_columns_to_be_unique: "column_list"
};
var isKey = (constraint) => ["primary_key", "unique"].includes((0, import_chunk_NBHXOLBO.str)(constraint.get("type") ?? ""));
function declaredKeys(project, node) {
  const tested = project.graph.childrenOf(node.id).flatMap((id) => {
    const test = project.nodes.get(id);
    if (test?.kind !== "test" || !test.generic || test.attachedTo !== node.id) return [];
    return [(0, import_chunk_TZ22K3BH.asList)(test.generic.arguments.get(KEY_ARGUMENTS[test.generic.name] ?? ""))];
  });
  const columns = (0, import_chunk_NIWUI43H.hasRelation)(node) ? node.columns : [];
  return [
    ...tested,
    ...columns.filter(({ constraints }) => constraints.some(isKey)).map(({ name }) => [name]),
    ...(node.kind === "model" ? node.constraints : []).filter(isKey).map((key) => (0, import_chunk_TZ22K3BH.asList)(key.get("columns"))),
    (0, import_chunk_TZ22K3BH.configList)(node, "unique_key")
  ].filter((key) => key.length > 0).map((key) => key.map(import_chunk_NBHXOLBO.str));
}
var BaseQuery = class _BaseQuery {
  constructor(inquiry, base, node, sql) {
    this.inquiry = inquiry;
    this.base = base;
    this.node = node;
    this.sql = sql;
    this.parents = inputsOf(base.project, node).relations.filter(({ kind }) => kind !== "function");
  }
  inquiry;
  base;
  node;
  sql;
  parents;
  /** `node` is the head's. A seed or a fixture has no SQL. */
  static of(inquiry, node) {
    const { base } = inquiry;
    const before = counterpartOf(inquiry, node);
    const sql = before && base?.runner.outcomes.get(before.id)?.sql;
    return base && before && sql !== void 0 ? new _BaseQuery(inquiry, base, before, sql) : void 0;
  }
  meetsChance() {
    return meetsChance(this.base.project, this.node, this.sqlOf);
  }
  /** `noiseOf` takes the head's id of a parent. */
  async controls(connection, noiseOf) {
    const noises = this.parents.map((parent) => noiseOf(this.successorOf(parent)?.id ?? ""));
    if (!noises.some((noise) => noise?.isNoisy) && !mayVary(this.base.project, this.node, this.sqlOf)) return void 0;
    const inputs = this.parents.map((parent, index) => [
      parent,
      noises[index]?.variants ?? [this.tableOf(parent), this.tableOf(parent)]
    ]);
    return this.inquiry.replayer.controls(connection, this.sql, new Map(inputs));
  }
  /** The name of a table with what it gives on the base's own inputs. */
  onBase(connection) {
    const inputs = this.parents.map((parent) => [parent, `table ${this.tableOf(parent)}`]);
    return this.inquiry.replayer.replay(connection, this.sql, new Map(inputs));
  }
  /** What it gives on the head's inputs. Whatever the head does differently is its own doing. */
  async onHead(connection) {
    const { head, replayer } = this.inquiry;
    const inputs = this.parents.map((parent) => {
      const now = this.successorOf(parent);
      const isBuilt2 = now && (0, import_chunk_NIWUI43H.hasRelation)(now) && head.warehouse.mayHold(now.relation);
      return [parent, `table ${isBuilt2 ? (0, import_chunk_ISP4BH4W.sqlName)(now.relation) : this.tableOf(parent)}`];
    });
    const table = await replayer.replay(connection, this.sql, new Map(inputs));
    return table === void 0 ? void 0 : describeTable(connection, table);
  }
  sqlOf = (id) => (this.base.runner.outcomes.get(id) ?? this.inquiry.head.outcomes.get(id))?.sql;
  successorOf({ id }) {
    const { head, renames } = this.inquiry;
    const { nodes } = head.compiler.project;
    return nodes.get(id) ?? nodes.get([...renames].find(([, before]) => before === id)?.[0] ?? "");
  }
  tableOf(parent) {
    return this.base.tableOf(parent.id) ?? (0, import_chunk_ISP4BH4W.sqlName)(parent.relation);
  }
};
async function orRefusal(work) {
  try {
    return await work;
  } catch (error) {
    if (error instanceof import_chunk_UUUYE3JJ.SqlError) return error;
    throw error;
  }
}
function withoutVersionId(node, table) {
  if (node.kind !== "snapshot" || (0, import_chunk_TZ22K3BH.configText)(node, "updated_at") !== void 0) return table;
  const id = (0, import_chunk_NBHXOLBO.str)((0, import_chunk_TZ22K3BH.configDict)(node, "snapshot_meta_column_names").get("dbt_scd_id") ?? "dbt_scd_id").toLowerCase();
  return { ...table, columns: table.columns.filter(({ name }) => name.toLowerCase() !== id) };
}
async function sidesOf(connection, tables, startedAt) {
  const digests = await orRefusal(digest(connection, tables, startedAt));
  if (!(digests instanceof import_chunk_UUUYE3JJ.SqlError))
    return tables.flatMap((table, index) => digests[index] ? { table, digest: digests[index] } : []);
  if (tables.length === 1) return tables.map((table) => ({ table, digest: digests }));
  const sides = [];
  for (const table of tables) sides.push(...await sidesOf(connection, [table], startedAt));
  return sides;
}
async function headTableOf({ head, replayer }, node) {
  if (!(0, import_chunk_NIWUI43H.isEphemeral)(node)) return (0, import_chunk_ISP4BH4W.sqlName)(node.relation);
  const sql = head.outcomes.get(node.id)?.sql ?? "";
  return head.warehouse.database.withConnection((connection) => replayer.view(connection, sql)).catch(unlessFatal);
}
async function baseTableOf(inquiry, node) {
  const before = counterpartOf(inquiry, node);
  if (!before || !(0, import_chunk_NIWUI43H.isEphemeral)(before)) return inquiry.base?.tableOf(before?.id ?? node.id);
  const query = BaseQuery.of(inquiry, node);
  return query && inquiry.head.warehouse.database.withConnection((connection) => query.onBase(connection));
}
async function readOutputs(inquiry) {
  const { head, affected } = inquiry;
  const { project, invocation } = head.compiler;
  const { database } = head.warehouse;
  const wanted = [];
  for (const id of affected) {
    const node = (0, import_chunk_PNFXG6OY.nodeOf)(project, id);
    const isRun = ((0, import_chunk_NIWUI43H.isBuilt)(node) || (0, import_chunk_NIWUI43H.isEphemeral)(node)) && head.outcomes.get(id)?.status === "success";
    if (!(0, import_chunk_NIWUI43H.hasRelation)(node) || !(isRun || node.kind === "source" && node.seed === void 0)) continue;
    const before = await baseTableOf(inquiry, node);
    const isView = node.kind === "model" && (0, import_chunk_TZ22K3BH.configText)(node, "materialized") === "view";
    const own = (before !== void 0 || isView || (0, import_chunk_NIWUI43H.isEphemeral)(node)) && await headTableOf(inquiry, node);
    if (own) wanted.push({ node, names: [own, ...before ? [before] : []] });
  }
  if (wanted.length === 0) return /* @__PURE__ */ new Map();
  const all = wanted.flatMap(({ names }) => names);
  const described = await database.withConnection((connection) => describeTables(connection, all));
  const readings = wanted.map(async ({ node, names }) => {
    if (!described.has(names[0] ?? "")) return [];
    const settings = settingsFor(inquiry, node);
    const whole = names.flatMap((name) => described.get(name) ?? []).map((table) => withoutVersionId(node, table));
    const tables = whole.map(settings.compared);
    const [now, before] = await database.withConnection(
      (connection) => sidesOf(connection, tables, invocation.startedAt)
    );
    const isSameShape = new Set([...whole, ...tables].map(({ columns }) => JSON.stringify(columns))).size === 1;
    return now ? [[node.id, { node, settings, head: now, base: before, isSameShape }]] : [];
  });
  return new Map((await Promise.all(readings)).flat());
}
var SAMPLE_ROWS_OF_EACH_KIND = 2;
var EXACT_PLACES = 8;
function isInexact(field) {
  return isNumber(field) && field.family !== "integer";
}
function asText(fields) {
  return `row(${fields.map((field) => isInexact(field) ? `trim_scale(${field.sql})` : field.sql)})::text collate "C"`;
}
function hashOf(fields) {
  return `sum(hashtextextended(${asText(fields)}, 0))`;
}
function keyValue(key) {
  const [first, second] = key;
  return first && !second ? first.sql : asText(key);
}
function roundedTo(digits, sql) {
  return `case when abs(${sql}) between 1e-10 and 1e300 then round(${sql}, ${digits - 1} - floor(log(abs(${sql})::float8))::int)
    when abs(${sql}) < 1e-10 then 0 else ${sql} end`;
}
function differs({ family }, index) {
  const [before, after] = [`before.f${index}`, `after.f${index}`];
  const within = (share) => `abs(${before} - ${after}) < 1e-10 + ${share} * greatest(abs(${before}), abs(${after}))`;
  const isNoise = {
    real: within("2e-5"),
    float: within("1e-11"),
    decimal: `greatest(scale(${before}), scale(${after})) > ${EXACT_PLACES} and ${within("1e-11")}`
  };
  return `(${before} <> ${after} and not coalesce(${isNoise[family] ?? "false"}, false))`;
}
var flips = (index) => `(before.f${index} is null) <> (after.f${index} is null)`;
var IS_PAIR = "before.nth = after.nth";
function isChanged(fields) {
  const tests = fields.map((field, index) => `${flips(index)} or ${differs(field, index)}`);
  return `${IS_PAIR} and (${["false", ...tests].join(" or ")})`;
}
function pairs([before, after], fields, key) {
  const keySql = key.identifies ? keyValue(key.fields) : asText(key.fields);
  const values = [`${keySql} as key`, ...fields.map(({ sql }, index) => `${sql} as f${index}`)];
  const all = (own) => `(select ${values}, 1 as nth from ${own})`;
  if (key.identifies) return `${all(before)} before full join ${all(after)} after on before.key = after.key`;
  const rough = fields.map((field, index) => isInexact(field) ? roundedTo(4, `f${index}`) : `f${index}`);
  const exact = fields.flatMap((field, index) => isInexact(field) ? `f${index}` : []);
  const only = (own, other) => `(
    select *, row_number() over (partition by key order by ${["key", ...rough, ...exact]}) as nth
    from (select ${values} from ${own} except all select ${values} from ${other}) own)`;
  return `${only(before, after)} before full join ${only(after, before)} after on before.key = after.key and ${IS_PAIR}`;
}
async function tally(connection, sides, fields, key) {
  const count = (condition) => `count(*) filter (where ${condition})`;
  const ofFields = fields.map((field, index) => {
    const distance = `sum(abs(before.f${index} - after.f${index})) filter (where ${differs(field, index)})`;
    return `concat_ws(' ', ${count(differs(field, index))}, ${count(`${IS_PAIR} and ${flips(index)}`)}, ${isNumber(field) ? distance : 0})`;
  });
  const totals = ["after.nth is null", "before.nth is null", isChanged(fields)].map(count);
  const [removed, added, changed, ...cells] = await firstRow(
    connection,
    `select ${[...totals, ...ofFields]} from ${pairs(sides, fields, key)}`
  );
  const tallyOf = (index) => {
    const [changed2 = 0, flipped = 0, distance = 0] = (cells[index] ?? "").split(" ").map(Number);
    return { changed: changed2, flipped, distance };
  };
  return {
    removed: Number(removed),
    added: Number(added),
    changed: Number(changed),
    fields: new Map(fields.map((field, index) => [field, tallyOf(index)]))
  };
}
function tallyRows(connection, sides, fields) {
  const exact = fields.filter((field) => !isInexact(field));
  return tally(connection, sides, fields, { fields: exact, identifies: false });
}
function isSame({ removed, added, changed }) {
  return removed + added + changed === 0;
}
async function samplePairs(connection, sides, fields, key, shown) {
  const cellsOf = (side) => shown.map((field) => `${side}.f${fields.indexOf(field)}`);
  const byKey = key.fields.map(
    (field) => `coalesce(before.f${fields.indexOf(field)}, after.f${fields.indexOf(field)})`
  );
  const kind = "case when before.nth is null then 'added' when after.nth is null then 'removed' else 'changed' end";
  const named = (prefix, values) => values.map((value, index) => `${value} as ${prefix}${index}`);
  const cells = [...cellsOf("before"), ...cellsOf("after")];
  const firstOf = (move2) => `(
    select kind, ${cells.map((_, index) => `left(v${index}::text, 200)`)} from moved where kind = '${move2}'
    order by ${byKey.map((_, index) => `k${index}`)} limit ${SAMPLE_ROWS_OF_EACH_KIND})`;
  const { rows } = await connection.query(`
    with moved as (
      select ${kind} as kind, ${[...named("k", byKey), ...named("v", cells)]} from ${pairs(sides, fields, key)}
      where before.nth is null or after.nth is null or ${isChanged(fields)}
    ) ${["changed", "added", "removed"].map(firstOf).join(" union all ")}`);
  return {
    columns: ["", ...shown.map(({ name }) => name)],
    rows: rows.flatMap(([move2 = null, ...values]) => {
      const [before, after] = [values.slice(0, shown.length), values.slice(shown.length)];
      if (move2 !== "changed") return [[move2, ...move2 === "added" ? after : before]];
      return [
        ["before", ...before],
        ["after", ...after]
      ];
    })
  };
}
var IDENTIFIER = /(?:^|_)(?:id|key|sk|pk|uuid|ID|KEY)$|[a-z](?:Id|ID|Key)$/;
function isNamedLikeKey({ name }) {
  return IDENTIFIER.test(name);
}
function findField(fields, written) {
  const names = [written.toLowerCase(), written.replace(/^"(.*)"$/, "$1")];
  return fields.find(({ name }) => names.includes(name));
}
async function tried(connection, sides, keys, isDeclared) {
  if (keys.length === 0) return [];
  const counts = keys.map(keyValue).flatMap((value) => [`count(${value}) - count(distinct ${value})`, `count(*) - count(${value})`]);
  const [before, after] = await ofEach(connection, sides, counts);
  return keys.map((fields, index) => {
    const ofKey = (side) => side.slice(2 * index, 2 * index + 2).map(Number);
    const [repeatsBefore = 0, nullsBefore] = ofKey(before);
    const [repeatsAfter = 0, nullsAfter] = ofKey(after);
    const identifies = !repeatsBefore && !repeatsAfter && !nullsBefore && !nullsAfter && !fields.some(isInexact);
    return { fields, isDeclared, repeatsBefore, repeatsAfter, identifies };
  });
}
async function uniqueKeys(connection, sides, fields, written, hasGrown) {
  const sharp = fields.filter(({ blurred }) => !blurred);
  const present = written.flatMap((key) => {
    const found = key.flatMap((name) => findField(sharp, name) ?? []);
    return found.length === key.length && found.length > 0 ? [found] : [];
  });
  const keys = await tried(connection, sides, present, true);
  if (hasGrown || !keys.some(({ identifies }) => identifies)) {
    const dimensions = sharp.filter((field) => !isNumber(field) || isNamedLikeKey(field));
    const guesses = [...sharp.filter(isNamedLikeKey).map((field) => [field]), dimensions].filter(
      (key) => key.length > 0
    );
    keys.push(...await tried(connection, sides, guesses, false));
  }
  return keys.filter(({ repeatsBefore }) => repeatsBefore === 0);
}
function bestKey(keys) {
  const holds = ({ repeatsAfter }) => repeatsAfter === 0;
  const declared = keys.filter(({ isDeclared }) => isDeclared);
  return declared.find(holds) ?? declared[0] ?? keys.find(holds);
}
async function settledRows(connection, [before, after], controls, fields) {
  const rounded = fields.map(
    (field) => field.family === "float" || field.family === "real" ? { ...field, sql: roundedTo(5, field.sql) } : field
  );
  const rowsOf2 = (table) => `select ${asText(rounded)} from ${table}`;
  const [lost, unsteady] = await firstRow(
    connection,
    `with settled as (${[before, ...controls].map(rowsOf2).join(" intersect all ")})
    select (select count(*) from (table settled except all ${rowsOf2(after)}) lost),
      (select count(*) from ${before}) - (select count(*) from settled)`
  );
  return { lost: Number(lost), unsteady: Number(unsteady) };
}
var LEAP = 10;
async function leaps(connection, [before, after], controls, fields) {
  const numbers = fields.filter(isNumber);
  if (numbers.length === 0) return [];
  const means = numbers.map(({ sql }) => `avg(abs(${sql}))`);
  const { rows } = await connection.query(
    [after, before, ...controls].map((table) => `select ${means} from ${table}`).join(" union all ")
  );
  return numbers.flatMap(({ name }, index) => {
    const [now = 0, ...others] = rows.map((row) => Number(row[index] ?? 0));
    const known = others.filter((size) => size > 0);
    const hasLeapt = now > LEAP * Math.max(...known) || now * LEAP < Math.min(...known);
    return known.length > 1 && now > 0 && hasLeapt ? [name] : [];
  });
}
var MOST_CATEGORIES = 30;
function measuresOf(field) {
  const { sql } = field;
  return [
    `count(*) - count(${sql})`,
    hashOf([field]),
    ...isNumber(field) || field.family === "moment" ? [`min(${sql})`, `max(${sql})`] : [],
    ...isNumber(field) ? [`sum(${sql})`, `sum(abs(${sql}))`] : []
  ];
}
async function profile(connection, table, fields) {
  const cells = fields.map((field) => packed(measuresOf(field)));
  return (await firstRow(connection, `select ${cells} from ${table} limit 1`)).map((cell) => {
    const [nulls, hash = null, least = null, greatest = null, sum = null, mass] = unpacked(cell);
    return { nulls: Number(nulls), hash, least, greatest, sum, mass: Number(mass ?? 0) };
  });
}
async function categories(connection, [before, after], { sql }) {
  const { rows } = await connection.query(`
    select left(value, 200), sum(1 - side), sum(side)
    from (select ${sql} as value, 0 as side from ${before} union all select ${sql}, 1 from ${after}) both_sides
    where value is not null group by value order by count(*) desc, value limit ${2 * MOST_CATEGORIES + 1}`);
  const found = rows.map(([value, was, now]) => ({ value: value ?? "", before: Number(was), after: Number(now) }));
  const isFew = (side) => found.filter((one) => one[side] > 0).length <= MOST_CATEGORIES;
  return isFew("before") && isFew("after") && found.some((one) => one.before > 1 || one.after > 1) ? found : [];
}
function blursOf(field) {
  const { name, sql } = field;
  const presence = { name, family: "other", sql: `case when ${sql} is not null then '' end`, blurred: "detail" };
  if (isNumber(field)) return [{ ...field, sql: roundedTo(2, sql), blurred: "detail" }, presence];
  if (field.family === "moment") return [{ ...field, sql: `date_trunc('day', ${sql})`, blurred: "detail" }, presence];
  const characters = `case when ${sql} is not null then array(select unnest(string_to_array(${sql}, null)) order by 1)::text end`;
  return [{ name, family: "other", sql: characters, blurred: "order" }, presence];
}
var sharpest = (pending) => pending.flatMap((forms) => forms.slice(0, 1));
var Controls = class _Controls {
  constructor(connection, sides, fuzzy) {
    this.connection = connection;
    this.sides = sides;
    this.fuzzy = fuzzy;
  }
  connection;
  sides;
  fuzzy;
  /** Nothing, when they do not even have as many rows. */
  static async of(connection, sides, fields) {
    const decimals = fields.filter(({ family }) => family === "decimal");
    const [one, other] = await ofEach(connection, sides, [
      "count(*)",
      ...decimals.map(({ sql }) => `max(scale(${sql}))`)
    ]);
    if (one[0] !== other[0]) return void 0;
    const short = decimals.filter(
      (_, index) => [one, other].every((cells) => Number(cells[index + 1]) <= EXACT_PLACES)
    );
    return new _Controls(
      connection,
      sides,
      new Set(fields.filter((field) => isInexact(field) && !short.includes(field)))
    );
  }
  /** Whether both have the same rows in these fields. */
  async agree(fields) {
    const exact = this.exact(fields);
    const hashed = exact.length < fields.length ? [fields, exact] : [fields];
    const [one, other] = await ofEach(this.connection, this.sides, hashed.map(hashOf));
    if (one[0] === other[0]) return true;
    return one.at(-1) === other.at(-1) && isSame(await tallyRows(this.connection, this.sides, fields));
  }
  /** Drops each form that is plainly unsteady beside `kept`. One query asks about all the fields. */
  async prune(kept, pending) {
    const seeded = (side) => `(select *, hashtextextended(${asText(this.exact(kept))}, 0) as seed from ${side} offset 0) seeded`;
    let left = [...pending];
    for (let asked = this.exact(sharpest(left)); asked.length > 0; ) {
      const sums = asked.map((form) => `sum(hashtextextended(${asText([form])}, seed))`);
      const [one, other] = await ofEach(this.connection, [seeded(this.sides[0]), seeded(this.sides[1])], sums);
      const unsteady = new Set(asked.filter((_, index) => one[index] !== other[index]));
      asked = left.flatMap(([form, next]) => form && next && unsteady.has(form) ? next : []);
      left = left.map((forms) => forms.filter((form) => !unsteady.has(form))).filter((forms) => forms.length > 0);
    }
    return left;
  }
  /** How many of `more`, from the first on, are steady beside `kept`. */
  async reach(kept, more) {
    let [good, bad] = [0, more.length + 1];
    for (let tried2 = more.length; good + 1 < bad; tried2 = good + bad >> 1) {
      if (await this.agree([...kept, ...more.slice(0, tried2)])) good = tried2;
      else bad = tried2;
    }
    return good;
  }
  exact(fields) {
    return fields.filter((field) => !this.fuzzy.has(field));
  }
};
async function steadyFields(connection, sides, fields) {
  const controls = await Controls.of(connection, sides, fields);
  if (!controls) return void 0;
  if (await controls.agree(fields)) return fields;
  const isInteger = ({ family }) => Number(family === "integer");
  const inOrder = fields.toSorted((left, right) => isInteger(left) - isInteger(right));
  const kept = [];
  let pending = inOrder.map((field) => [field, ...blursOf(field)]);
  while (pending.length > 0) {
    pending = await controls.prune(kept, pending);
    const reach = await controls.reach(kept, sharpest(pending));
    kept.push(...sharpest(pending.splice(0, reach)));
    const [[, ...blurs] = [], ...others] = pending;
    pending = blurs.length > 0 ? [blurs, ...others] : others;
  }
  return fields.flatMap(({ name }) => kept.filter((field) => field.name === name));
}
var SIDES = ["dbt_gate_before", "dbt_gate_after"];
var CONTROLS = ["dbt_gate_early", "dbt_gate_late"];
var SAMPLE_COLUMNS = 8;
var NO_KEY = { fields: [], identifies: false };
var UNMOVED = { changed: 0, flipped: 0, distance: 0 };
async function match(connection, request, fields, rows) {
  const keys = await uniqueKeys(connection, SIDES, fields, request.keys, rows.after > rows.before);
  const pairing = bestKey(keys);
  const whole = await (pairing?.identifies ? tally(connection, SIDES, fields, pairing) : tallyRows(connection, SIDES, fields));
  return { fields, keys, pairing, whole };
}
async function describeByKey(connection, request, fields, key, { added, removed, changed, fields: tallies }) {
  const hasMoved = (field) => (tallies.get(field)?.changed ?? 0) + (tallies.get(field)?.flipped ?? 0) > 0;
  const shown = [.../* @__PURE__ */ new Set([...key.fields, ...fields.filter(hasMoved), ...fields])].filter(({ blurred }) => !blurred).slice(0, SAMPLE_COLUMNS);
  const counts = { key: key.fields.map(({ name }) => name), added, removed, changed };
  return request.showsValues ? { ...counts, sample: await samplePairs(connection, SIDES, fields, key, shown) } : counts;
}
async function deltaOf(connection, request, matching) {
  const { fields, keys, pairing, whole } = matching;
  const declared = pairing?.isDeclared ? pairing : void 0;
  const keyed = pairing && (pairing.identifies ? whole : await tally(connection, SIDES, fields, pairing));
  const paired = keyed && Math.min(keyed.added, keyed.removed) === 0 ? keyed : void 0;
  const [before, after] = [await profile(connection, SIDES[0], fields), await profile(connection, SIDES[1], fields)];
  const shifts = [];
  for (const [index, field] of fields.entries()) {
    const [was, now] = [before[index], after[index]];
    if (!was || !now) continue;
    const moved = was.hash !== now.hash;
    const own = paired ?? (moved ? await tally(connection, SIDES, [field], NO_KEY) : void 0);
    shifts.push({
      field,
      ...own?.fields.get(field) ?? UNMOVED,
      isIdentifier: isNamedLikeKey(field) || (declared?.fields.includes(field) ?? false),
      before: was,
      after: now,
      categories: moved && field.family === "label" ? await categories(connection, SIDES, field) : []
    });
  }
  const [gone, come] = [whole.removed + whole.changed, whole.added + whole.changed];
  const explained = shifts.reduce((sum, { changed, flipped }) => sum + changed + flipped, 0);
  const fanned = keys.find(({ isDeclared, repeatsAfter }) => repeatsAfter > 0 && (isDeclared || come > gone));
  return {
    gone,
    come,
    byKey: declared && keyed && await describeByKey(connection, request, fields, declared, keyed),
    shifts,
    regrouped: paired ? 0 : Math.max(0, Math.min(gone, come) - explained),
    fanOut: fanned && { key: fanned.fields.map(({ name }) => name), repeats: fanned.repeatsAfter }
  };
}
async function copyControls(connection, request, layout) {
  const controls = await request.controls();
  if (!controls) return false;
  try {
    await connection.query(CONTROLS.map((copy, index) => layout.copy(controls[index] ?? "", copy, "before")).join(";"));
    return true;
  } catch (error) {
    if (error instanceof import_chunk_UUUYE3JJ.SqlError) return false;
    throw error;
  }
}
async function measure(connection, request) {
  const layout = new Layout(request.before, request.after, request.startedAt);
  const all = layout.fields;
  const [before, after] = await firstRow(
    connection,
    `${layout.copy(request.before.sql, SIDES[0], "before")}; ${layout.copy(request.after.sql, SIDES[1], "after")};
    select ${SIDES.map((side) => `(select count(*) from ${side})`)}`
  );
  const plain2 = {
    rows: { before: Number(before), after: Number(after) },
    unsteady: [],
    leaps: [],
    unverified: 0,
    hasFloats: all.some(({ family }) => family === "float" || family === "real")
  };
  const matching = await match(connection, request, all, plain2.rows);
  const { whole } = matching;
  if (isSame(whole)) return plain2;
  const fields = await copyControls(connection, request, layout) ? await steadyFields(connection, CONTROLS, all) : all;
  if (fields === all) return { ...plain2, delta: await deltaOf(connection, request, matching) };
  const unsteady = all.filter((field) => !fields?.includes(field));
  const isOnlyOrder = fields?.length === all.length && fields.every(({ blurred }) => blurred !== "detail");
  const noisy = {
    ...plain2,
    unsteady: unsteady.map(({ name }) => name),
    unverified: isOnlyOrder ? 0 : whole.changed + Math.max(whole.added, whole.removed),
    leaps: await leaps(connection, SIDES, CONTROLS, unsteady)
  };
  const steady = fields && await match(connection, request, fields, plain2.rows);
  return steady && !isSame(steady.whole) ? { ...noisy, delta: await deltaOf(connection, request, steady) } : { ...noisy, settled: await settledRows(connection, SIDES, CONTROLS, all) };
}
async function driftOf(inquiry, runner, connection, model, fullName) {
  const { project, invocation } = runner.compiler;
  const { startedAt } = invocation;
  const { compared } = settingsFor(inquiry, model);
  const full = compared(await describeTable(connection, fullName));
  const reached = compared(await describeTable(connection, (0, import_chunk_ISP4BH4W.sqlName)(model.relation)));
  const [left, right] = await digest(connection, [full, reached], startedAt);
  if (left?.hash === right?.hash) return void 0;
  const sqlOf2 = (id) => (runner.outcomes.get(id) ?? inquiry.head.outcomes.get(id))?.sql;
  const inputs = inputsOf(project, model).relations.filter(({ kind }) => kind !== "function").map((parent) => [parent, [(0, import_chunk_ISP4BH4W.sqlName)(parent.relation), (0, import_chunk_ISP4BH4W.sqlName)(parent.relation)]]);
  const measurement = await measure(connection, {
    before: full,
    after: reached,
    startedAt,
    keys: declaredKeys(project, model),
    showsValues: false,
    controls: async () => mayVary(project, model, sqlOf2) ? inquiry.replayer.controls(connection, sqlOf2(model.id) ?? "", new Map(inputs)) : void 0
  });
  return { full, reached, measurement };
}
async function rehearse(inquiry, runner, model, { table, withoutLatest }) {
  const { database } = runner.warehouse;
  const [stored, name] = [(0, import_chunk_NIWUI43H.storedName)(model.relation), (0, import_chunk_ISP4BH4W.sqlName)(model.relation)];
  const siding = new Siding(database, inquiry.replayer.newSchema());
  const from = table ?? siding.nameOf(stored);
  const column = withoutLatest === void 0 ? void 0 : (0, import_chunk_QTSMBU5Z.quoteName)(withoutLatest);
  const filter = column ? `where ${column} is distinct from (select max(${column}) from ${from})` : "";
  await siding.moveIn([stored]);
  const copied = await orRefusal(
    database.withConnection(
      (connection) => connection.query(
        `create table ${name} (like ${from} including all); insert into ${name} overriding system value select * from ${from} ${filter}`
      )
    )
  );
  let rehearsed;
  if (!(copied instanceof import_chunk_UUUYE3JJ.SqlError || column && copied.rowCount === 0)) {
    const outcome = await runner.runNode(withConfig(model, "full_refresh", false));
    const compare = (connection) => driftOf(inquiry, runner, connection, model, siding.nameOf(stored));
    const drift2 = outcome.status === "success" ? await orRefusal(withScratch(inquiry, compare)) : void 0;
    rehearsed = drift2 && !(drift2 instanceof import_chunk_UUUYE3JJ.SqlError) ? { outcome, drift: drift2 } : { outcome };
  }
  await database.withConnection((connection) => connection.query(`drop table if exists ${name} cascade`));
  await siding.moveOut([stored]);
  await siding.drop();
  return rehearsed;
}
function runsIncrementally(node) {
  if (node?.kind === "snapshot") return true;
  return node?.kind === "model" && (0, import_chunk_TZ22K3BH.configText)(node, "materialized") === "incremental" && node.config.get("full_refresh") !== true;
}
function differences({ drift: drift2 }) {
  if (!drift2) return [];
  const shape = shapeMoves(drift2.full, drift2.reached).filter(({ level }) => level === "warn");
  const columns = (kind) => shape.flatMap((move2) => move2.kind === kind ? move2.column ?? [] : []);
  const [missing, retyped] = [columns("column-removed"), columns("column-retyped")];
  const { rows, delta } = drift2.measurement;
  const stale = delta?.shifts.filter(({ changed, flipped }) => changed + flipped > 0).map(({ field }) => field.name) ?? [];
  const unlike = Math.min(delta?.gone ?? 0, delta?.come ?? 0);
  const of = `(${(0, import_chunk_5YDLISYB.number)(rows.after)}, where a full build has ${(0, import_chunk_5YDLISYB.number)(rows.before)})`;
  return [
    missing.length > 0 && `never gets ${quoted(missing)}`,
    retyped.length > 0 && `keeps the old type of ${quoted(retyped)}`,
    delta && rows.after > rows.before && `has ${(0, import_chunk_5YDLISYB.counted)(rows.after - rows.before, "row")} too many ${of}`,
    delta && rows.after < rows.before && `lacks ${(0, import_chunk_5YDLISYB.counted)(rows.before - rows.after, "row")} ${of}`,
    unlike > 0 && `differs from a full build in ${(0, import_chunk_5YDLISYB.counted)(unlike, "row")}${stale.length > 0 ? `, in ${quoted(stale)}` : ""}`
  ].filter((part) => typeof part === "string");
}
var isFine = (rehearsed) => rehearsed.outcome.status === "success" && differences(rehearsed).length === 0;
var sizeOf = ({ drift: drift2 }) => (drift2?.measurement.delta?.gone ?? 0) + (drift2?.measurement.delta?.come ?? 0);
async function watermarkOf({ warehouse, outcomes }, model, again) {
  const asked = (sql = "") => [...sql.matchAll(/\bmax\s*\(\s*(?:\w+\.)?"?(\w+)/gi)].map(([, name = ""]) => name.toLowerCase());
  const names = asked(again.sql);
  for (const name of asked(outcomes.get(model.id)?.sql)) if (names.includes(name)) names.splice(names.indexOf(name), 1);
  if (names.length === 0) return void 0;
  const { columns } = await warehouse.database.withConnection(
    (connection) => describeTable(connection, (0, import_chunk_ISP4BH4W.sqlName)(model.relation))
  );
  return columns.find(({ name }) => names.includes(name.toLowerCase()))?.name;
}
async function overOwnTable(inquiry, model) {
  const again = await rehearse(inquiry, inquiry.head, model, {});
  if (!again) return void 0;
  if (!isFine(again)) return { model, start: {}, rehearsed: again };
  const withoutLatest = isEdited(inquiry, model) ? await watermarkOf(inquiry.head, model, again.outcome) : void 0;
  if (withoutLatest === void 0) return void 0;
  const rehearsed = await rehearse(inquiry, inquiry.head, model, { withoutLatest });
  return rehearsed && !isFine(rehearsed) ? { model, start: { withoutLatest }, rehearsed } : void 0;
}
function drift({ id, location }, warns, message) {
  return { kind: "incremental-drift", node: id, level: warns ? "warn" : "info", message, location };
}
function whyItFails({ showsValues }, { sqlState, message }) {
  return showsValues || sqlState === void 0 ? message : `Postgres gives the error ${sqlState}.`;
}
async function overBaseTable(inquiry, model, origin, hasTrouble) {
  const before = counterpartOf(inquiry, model);
  const table = before && inquiry.base?.tableOf(before.id);
  if (before?.kind !== model.kind || table === void 0 || (0, import_chunk_ISP4BH4W.sqlName)(before.relation) !== (0, import_chunk_ISP4BH4W.sqlName)(model.relation))
    return [];
  if (model.kind === "snapshot") {
    const { outcome: outcome2 } = await rehearse(inquiry, inquiry.head, model, { table }) ?? {};
    if (outcome2?.status !== "error") return [];
    const message2 = `The snapshot's table must be migrated first. Run over the table that the base built, it fails.`;
    return [drift(model, true, `${message2} ${whyItFails(inquiry, outcome2)}`)];
  }
  if (!origin || !["table", "incremental"].includes((0, import_chunk_TZ22K3BH.configText)(before, "materialized") ?? "")) return [];
  const rehearsed = await rehearse(inquiry, inquiry.head, model, { table });
  if (!rehearsed || isFine(rehearsed)) return [];
  const { outcome, drift: found } = rehearsed;
  const isShapeKept = found !== void 0 && shapeMoves(found.full, found.reached).length === 0;
  if (hasTrouble && isShapeKept) return [];
  const what = found ? `, the table ${differences(rehearsed).join(", and ")}.` : `, it fails. ${whyItFails(inquiry, outcome)}`;
  const message = `This change needs \`--full-refresh\` to arrive. Run over the table that the base built${what}`;
  return [drift(model, !origin.isData || !isShapeKept, message)];
}
async function onBase(inquiry, troubles) {
  const { base } = inquiry;
  const found = /* @__PURE__ */ new Map();
  const runnable = troubles.flatMap((trouble) => {
    const model = counterpartOf(inquiry, trouble.model);
    return runsIncrementally(model) && base?.tableOf(model.id) ? [{ trouble, model }] : [];
  });
  if (runnable.length === 0) return found;
  await base?.inPlace(async () => {
    for (const { trouble, model } of runnable)
      found.set(trouble, await rehearse(inquiry, base.runner, model, trouble.start));
  });
  return found;
}
function secondRunFailure(outcome) {
  return { ...outcome, message: `It builds, but fails when it runs again over its own table. ${outcome.message}` };
}
function ownDrift({ model, start, rehearsed }, before) {
  const isOld = before !== void 0 && !isFine(before) && sizeOf(before) >= sizeOf(rehearsed);
  const column = start.withoutLatest;
  const run = column === void 0 ? "a second run on the same inputs" : `a run that should add the rows of the latest \`${column}\``;
  const message = `After ${run}, the table ${differences(rehearsed).join(", and ")}.${isOld ? " The base's does so too." : ""}`;
  return drift(model, !isOld && (column === void 0 || before !== void 0), message);
}
async function rehearseIncrementals(inquiry, due, originOf) {
  const { head, base } = inquiry;
  const { project } = head.compiler;
  const findings = [];
  const troubles = [];
  await (0, import_chunk_CTF2MYK4.schedule)({
    order: project.buildGraph,
    due,
    concurrency: head.warehouse.database.concurrency,
    failFast: false,
    run: async (id) => {
      const model = (0, import_chunk_PNFXG6OY.nodeOf)(project, id);
      const trouble = await overOwnTable(inquiry, model);
      if (trouble) troubles.push(trouble);
      if (trouble?.rehearsed.outcome.status !== "error")
        findings.push(...await overBaseTable(inquiry, model, originOf(id), trouble !== void 0));
      return false;
    },
    skip: () => {
    }
  });
  const earlier = await onBase(inquiry, troubles);
  const failures = /* @__PURE__ */ new Map();
  for (const trouble of troubles) {
    const [{ id }, { outcome }, before] = [trouble.model, trouble.rehearsed, earlier.get(trouble)];
    if (outcome.status === "success") findings.push(ownDrift(trouble, before));
    else failures.set(id, secondRunFailure(outcome));
    if (outcome.status !== "success" && before?.outcome.status === "error")
      base?.runner.outcomes.set(id, secondRunFailure(before.outcome));
  }
  return { findings, failures };
}
var STEADY = { isSteady: true };
var subjectOf = ({ kind, column }) => `${kind} ${column}`;
function tiedMove({ unverified, rows }) {
  const message = `${rowsOf(unverified, rows.before)} come out otherwise, in values that depend on the order in which rows are read.`;
  return { kind: "value-shift", level: "info", message };
}
function gravestOrigin(states) {
  const origins = states.flatMap(({ origin }) => origin ?? []);
  return origins.find(({ isData }) => !isData) ?? origins[0];
}
var Outputs = class {
  constructor(inquiry) {
    this.inquiry = inquiry;
  }
  inquiry;
  findings = [];
  comparisons = [];
  states = /* @__PURE__ */ new Map();
  async compare() {
    const { head } = this.inquiry;
    const readings = await readOutputs(this.inquiry);
    const due = new Set([...readings.values()].filter((reading) => !this.settle(reading)).map(({ node }) => node.id));
    if (due.size === 0) return;
    await (0, import_chunk_CTF2MYK4.schedule)({
      order: head.compiler.project.buildGraph,
      due,
      concurrency: head.warehouse.database.concurrency,
      failFast: false,
      run: async (id) => {
        const reading = readings.get(id);
        if (reading) await this.examine(reading);
        return false;
      },
      skip: () => {
      }
    });
  }
  /** Where the node's output starts to differ from the base's, if it does. */
  originOf(id) {
    return this.states.get(id)?.origin;
  }
  statesAbove(node) {
    return inputsOf(this.inquiry.head.compiler.project, node).relations.map((parent) => this.stateOf(parent));
  }
  stateOf(node) {
    const known = this.states.get(node.id);
    if (known) return known;
    if (!this.inquiry.affected.has(node.id)) return STEADY;
    if (node.kind !== "source") {
      const origin = counterpartOf(this.inquiry, node) ? void 0 : gravestOrigin(this.statesAbove(node));
      this.states.set(node.id, { isSteady: false, origin });
      return this.stateOf(node);
    }
    return node.seed === void 0 ? STEADY : this.stateOf((0, import_chunk_PNFXG6OY.nodeOf)(this.inquiry.head.compiler.project, node.seed));
  }
  /** Records a node that needs no closer look. */
  settle(reading) {
    const { head, base } = reading;
    if (head.digest instanceof import_chunk_UUUYE3JJ.SqlError) return false;
    if (!base) return true;
    if (base.digest instanceof import_chunk_UUUYE3JJ.SqlError || base.digest.hash !== head.digest.hash) return false;
    this.recordIdentical(reading, { before: head.digest.rows, after: head.digest.rows }, reading.isSameShape, false);
    return true;
  }
  recordIdentical(reading, rows, isSteady, isNoisy) {
    const { node, head, base = head } = reading;
    this.states.set(node.id, { isSteady, isNoisy, variants: isSteady ? [base.table.sql, head.table.sql] : void 0 });
    if (node.kind === "source") return;
    this.comparisons.push({
      node: node.id,
      identical: true,
      rows: { base: rows.before, head: rows.after },
      figures: []
    });
  }
  async examine(reading) {
    const { inquiry } = this;
    const { node, head, base } = reading;
    if (head.digest instanceof import_chunk_UUUYE3JJ.SqlError) return this.recordUnreadable(reading, head.digest);
    if (!base) return;
    if (base.digest instanceof import_chunk_UUUYE3JJ.SqlError) {
      const message = `The base's \`${(0, import_chunk_NIWUI43H.displayName)(node)}\` cannot be read, so the head's is not compared with it.`;
      return inquiry.notice({ message, location: node.location });
    }
    const parents = this.statesAbove(node);
    const isSameSql = inquiry.head.outcomes.get(node.id)?.sql === inquiry.base?.runner.outcomes.get(node.id)?.sql;
    if (node.kind !== "source" && isSameSql && !isEdited(inquiry, node) && parents.every(({ isSteady }) => isSteady))
      return this.recordIdentical(reading, { before: base.digest.rows, after: head.digest.rows }, true, true);
    const inherited = gravestOrigin(parents);
    const refusal = await orRefusal(
      withScratch(inquiry, (connection) => this.look(connection, reading, base.table, inherited))
    );
    if (refusal) this.report(node, "warn", `It could not be compared with the base. ${this.quote(refusal)}`);
  }
  async look(connection, reading, before, inherited) {
    const { inquiry } = this;
    const { node, head, settings, isSameShape } = reading;
    const { showsValues } = inquiry;
    const query = BaseQuery.of(inquiry, node);
    let controls;
    const compareWith = async (table) => {
      const measurement2 = await measure(connection, {
        before: table,
        after: head.table,
        startedAt: inquiry.head.compiler.invocation.startedAt,
        keys: this.keysOf(node),
        showsValues,
        controls: async () => {
          controls ??= query?.controls(connection, (id) => this.states.get(id));
          return controls;
        }
      });
      return {
        measurement: measurement2,
        moves: [...shapeMoves(table, head.table), ...rowMoves(measurement2, settings, showsValues)]
      };
    };
    const { moves: sure, measurement } = await compareWith(before);
    const { rows, delta, unsteady, hasFloats, unverified } = measurement;
    const isNoisy = unsteady.length > 0;
    if (isNoisy) {
      const message = `In \`${(0, import_chunk_NIWUI43H.displayName)(node)}\`, the clock, chance or the order of rows decides ${quoted(unsteady)}, so only what two builds agree on is compared.`;
      inquiry.notice({ message, location: node.location });
    }
    const isTied = sure.length === 0 && unverified > 0 && !query?.meetsChance();
    const moves = isTied ? [tiedMove(measurement)] : sure;
    if (moves.length === 0) return this.recordIdentical(reading, rows, isSameShape && (isNoisy || hasFloats), isNoisy);
    const isData = this.holdsData(node) || isTied && !inherited;
    const cause = isData ? { node, isData } : inherited;
    let own = cause ? [] : moves;
    if (!isData && inherited && isEdited(inquiry, node)) {
      const replayed = await query?.onHead(connection);
      const found = replayed ? (await compareWith(settings.compared(replayed))).moves : moves;
      const subjects = new Set(found.map(subjectOf));
      own = inherited.isData ? found : moves.filter((move2) => subjects.has(subjectOf(move2)));
    }
    this.tell(node, moves, own, cause);
    const leads = !cause || own.some(({ level }) => level === "warn");
    const origin = leads ? { node, isData: false } : cause;
    this.states.set(node.id, { isSteady: false, origin, isNoisy, variants: isNoisy ? await controls : void 0 });
    this.comparisons.push({
      node: node.id,
      identical: false,
      rows: { base: rows.before, head: rows.after },
      ...delta?.byKey && { by_key: delta.byKey },
      figures: delta?.shifts.flatMap((shift) => figuresOf(shift, showsValues)) ?? []
    });
  }
  /** `own` are the moves that the node's own change makes. The others come from `cause`. */
  tell(node, moves, own, cause) {
    const { head, changes } = this.inquiry;
    const inlined = inputsOf(head.compiler.project, node).ephemerals.filter(({ id }) => changes.has(id));
    const through = inlined.length > 0 && !changes.has(node.id) ? ` The change is in ${quoted(inlined.map(import_chunk_NIWUI43H.displayName))}.` : "";
    const place = { node: node.id, location: node.location };
    for (const [index, { kind, level, message }] of own.entries())
      this.findings.push({ kind, ...place, level, message: index === 0 ? message + through : message });
    const told = new Set(own.map(subjectOf));
    for (const { kind, level, message } of moves.filter((move2) => !told.has(subjectOf(move2)))) {
      const start = cause && cause.node !== node && { starts_at: cause.node.id };
      this.findings.push({ kind, ...place, level: cause?.isData ? "info" : level, message, ...start });
    }
  }
  /** Whether the node's rows are written in a file that the change edits. */
  holdsData(node) {
    const { head, base } = this.inquiry;
    if (node.kind === "source" || head.compiler.project.fixtures.has(node.id)) return true;
    const before = counterpartOf(this.inquiry, node);
    if (!base || !before) return false;
    if (base.project.fixtures.has(before.id)) return true;
    const [now, was] = [head.compiler.project, base.project].map(({ packages }) => packages.get(node.package)?.files);
    return node.kind === "seed" && now?.origin(node.path) !== was?.origin(before.path);
  }
  keysOf(node) {
    const { head, base } = this.inquiry;
    const before = counterpartOf(this.inquiry, node);
    return [
      ...base && before ? declaredKeys(base.project, before) : [],
      ...declaredKeys(head.compiler.project, node)
    ];
  }
  /** Postgres checks a view's SQL when it is made, but meets a bad cast or a division by zero only when it is read. */
  recordUnreadable({ node, base }, refusal) {
    const parents = inputsOf(this.inquiry.head.compiler.project, node).relations;
    const isTold = (parent) => this.findings.some((finding) => finding.node === parent.id && finding.kind === "unchecked");
    const isOld = base?.digest instanceof import_chunk_UUUYE3JJ.SqlError && base.digest.message === refusal.message;
    const level = parents.some(isTold) || isOld && !isEdited(this.inquiry, node) ? "info" : "warn";
    const blame = isOld ? " The base's fails the same way." : "";
    this.report(node, level, `It builds, but reading its rows fails. ${this.quote(refusal)}${blame}`);
  }
  /** Postgres's words may hold the value that it refused. */
  quote({ message, fields }) {
    return this.inquiry.showsValues ? `Postgres says: ${message}.` : `Postgres gives the error ${fields.code}.`;
  }
  report({ id, location }, level, message) {
    this.findings.push({ kind: "unchecked", node: id, level, message, location });
  }
};
function noticeBrokenBase(run, { project, runner }) {
  const broken = [...runner.outcomes].filter(([id, { status }]) => status === "error" && (0, import_chunk_NIWUI43H.isBuilt)((0, import_chunk_PNFXG6OY.nodeOf)(project, id))).map(([id]) => (0, import_chunk_NIWUI43H.displayName)((0, import_chunk_PNFXG6OY.nodeOf)(project, id)));
  if (broken.length === 0) return;
  run.notice({
    message: `The base does not build ${quoted(broken.sort())}, so the head is not compared with it from there down.`
  });
}
async function examineTests({ base, testPairs }, inquiry) {
  if (!base || testPairs.length === 0) return [];
  const { compiler, warehouse } = inquiry.head;
  const unread = testPairs.flatMap(({ reads }) => reads.map((id) => (0, import_chunk_PNFXG6OY.nodeOf)(compiler.project, id))).filter(
    (node) => node.kind === "source" && !warehouse.mayHold(node.relation) && compiler.project.fixtures.has(node.id)
  );
  await (0, import_chunk_ZAGYOO7Z.loadFixtures)(warehouse, compiler.project, [...new Set(unread)]);
  return reviewTests(inquiry, base, testPairs);
}
async function examine(run, plan, head, base, ofBase) {
  const { database } = head.warehouse;
  const inquiry = {
    head,
    base,
    changes: plan.changes,
    affected: plan.affected,
    renames: plan.renames,
    showsValues: !run.withholdsValues,
    replayer: new Replayer(run.invocation),
    notice: (problem) => run.notice(problem)
  };
  if (base) {
    noticeBrokenBase(run, base);
    run.stage("Comparing with the base");
  }
  const outputs = new Outputs(inquiry);
  let compared = outputs;
  if (database.engine !== "pg-mem") await outputs.compare();
  else if (ofBase && ![...head.outcomes.values()].some((outcome) => (0, import_chunk_Z5DR2ENL.resultBlocks)(run.options, outcome)))
    compared = await proveUnmoved(inquiry, ofBase);
  const ofTests = await examineTests(plan, inquiry);
  const incrementals = [...plan.chosen.keys()].filter(
    (id) => runsIncrementally(plan.head.nodes.get(id)) && plan.affected.has(id) && !plan.head.fixtures.has(id) && head.outcomes.get(id)?.status === "success"
  );
  const rehearsed = incrementals.length > 0 ? await rehearseIncrementals(inquiry, new Set(incrementals), (id) => outputs.originOf(id)) : void 0;
  if (run.options.keepDatabase) await inquiry.replayer.remove(database);
  return {
    findings: [...compared.findings, ...ofTests, ...rehearsed?.findings ?? []],
    comparisons: compared.comparisons.sort((left, right) => (0, import_chunk_5YDLISYB.compareText)(left.node, right.node)),
    outcomes: new Map([...head.outcomes, ...rehearsed?.failures ?? []])
  };
}
function stopsOnlyIfBlocking(node) {
  return (0, import_chunk_NIWUI43H.isTest)(node) || node.kind === "source";
}
async function skipBelowBlockers(project, plan, results) {
  await (0, import_chunk_CTF2MYK4.schedule)({
    order: (0, import_chunk_CTF2MYK4.orderOf)(project, plan),
    due: plan.due,
    concurrency: 1,
    failFast: false,
    run: async (id) => {
      const result = results.get(id);
      return result?.blocks === true && (0, import_chunk_VMA72XFD.isFailure)(result);
    },
    skip: (id, skippedBehind) => {
      results.set(
        id,
        (0, import_chunk_CTF2MYK4.resultOf)(project, (0, import_chunk_PNFXG6OY.nodeOf)(project, id), { status: "skipped", skippedBehind }, results.get(id)?.reason ?? "")
      );
    }
  });
}
async function judge(options, plan, ran, base, excuse) {
  const { head, selection } = plan;
  const onBase2 = base && baseOutcomes(plan, base);
  const results = /* @__PURE__ */ new Map();
  const fixed = [];
  for (const [id, outcome] of ran.outcomes) {
    const node = (0, import_chunk_PNFXG6OY.nodeOf)(head, id);
    const result = (0, import_chunk_CTF2MYK4.resultOf)(head, node, outcome, selection.get(id) ?? import_chunk_CTF2MYK4.HOOK_REASON);
    const before = onBase2?.(node, outcome);
    if (isFixed(outcome, before)) fixed.push((0, import_chunk_CTF2MYK4.nameOf)(node));
    if (!isTrouble(outcome)) {
      results.set(id, result);
      continue;
    }
    const blamed = {
      ...result,
      ...isPreexisting(node, outcome, before) && { preexisting: true },
      ...isTrouble(before) && before.failures !== void 0 && { base_failures: before.failures },
      ...excuse(node, outcome, before)
    };
    results.set(id, (0, import_chunk_Z5DR2ENL.resultBlocks)(options, blamed) ? { ...blamed, blocks: true } : blamed);
  }
  if ([...results.values()].some(import_chunk_VMA72XFD.isFailure)) await skipBelowBlockers(head, ran.plan, results);
  return { results: [...results.values()].sort((left, right) => left.id < right.id ? -1 : 1), fixed };
}
async function functionsIn(sql) {
  const statements = await (0, import_chunk_3LGNZDZE.parseSql)(sql ?? "").catch(
    (error) => error instanceof import_chunk_UUUYE3JJ.SqlError ? [] : Promise.reject(error)
  );
  return statements.flatMap(({ stmt }) => {
    if (!stmt || !("CreateFunctionStmt" in stmt)) return [];
    const { funcname = [], parameters, options, sql_body } = stmt.CreateFunctionStmt;
    const name = funcname.map((part) => "String" in part ? part.String.sval : "").join(".");
    return [[name, treeText([name, parameters]), treeText([options, sql_body])]];
  });
}
async function redefinedFunctions({ head, base, changes }, { outcomes }, renderOnBase) {
  const findings = [];
  let earlier;
  for (const { id, location } of (0, import_chunk_CTF2MYK4.projectHooks)(head, "on-run-start").filter((hook) => changes.has(hook.id))) {
    for (const [name, signature, definition] of await functionsIn(outcomes.get(id)?.sql)) {
      if (!earlier) {
        earlier = /* @__PURE__ */ new Map();
        for (const hook of base ? (0, import_chunk_CTF2MYK4.projectHooks)(base, "on-run-start") : [])
          for (const [, known, text] of await functionsIn(await renderOnBase(hook))) earlier.set(known, text);
      }
      if ((earlier.get(signature) ?? definition) === definition) continue;
      const message = `The hook redefines \`${name}\`, and base and head both ran with the new version, so what it moves is not seen. Make it a macro or a dbt function to have it compared.`;
      findings.push({ kind: "unchecked", node: id, level: "warn", message, location });
    }
  }
  return findings;
}
var isSubject = (node) => node?.kind === "model" || node?.kind === "snapshot" || node?.kind === "test" && !node.generic;
var isForParsing = ({ kind, condition }) => kind === "else" ? /^\W*(if\W+)?execute\W*$/.test(condition) : /^\W*(if\W+)?not\W+execute\W*$/.test(condition);
var wordsOf2 = (canonical) => canonical.replace(/\\[nrt]/g, " ").match(/[\p{L}\p{N}_]+/gu) ?? [];
function branchesOf(text) {
  try {
    return text ? (0, import_chunk_NBHXOLBO.branches)(text.tree).filter((branch) => !isForParsing(branch)) : [];
  } catch (error) {
    if (error instanceof import_chunk_OGUEMIMN.UserError) return [];
    throw error;
  }
}
function without(items, others, keyOf2) {
  const counts = /* @__PURE__ */ new Map();
  for (const key of others.map(keyOf2)) counts.set(key, (counts.get(key) ?? 0) + 1);
  return items.filter((item) => {
    const left = counts.get(keyOf2(item)) ?? 0;
    counts.set(keyOf2(item), left - 1);
    return left <= 0;
  });
}
function onlyIn2(own, other) {
  const keyOf2 = ({ kind, condition, content }) => JSON.stringify([kind, condition, content]);
  return without(branchesOf(own), branchesOf(other), keyOf2);
}
function deleted(now, before) {
  const timesIn = (text, { content }) => ` ${wordsOf2((0, import_chunk_NBHXOLBO.fingerprint)(text?.source ?? "")).join("  ")} `.split(` ${wordsOf2(content).join("  ")} `).length;
  return onlyIn2(before, now).filter(
    (branch) => !branch.condition.includes("is_incremental") && wordsOf2(branch.content).length > 0 && timesIn(now, branch) < timesIn(before, branch)
  );
}
var ownMacro = ({ macros, root }, name) => macros.get(root.name)?.get(name);
var macroText = (macro) => macro && { tree: macro.block, source: macro.block.source };
var BranchCheck = class {
  constructor(plan, head, base) {
    this.plan = plan;
    this.head = head;
    this.base = base;
  }
  plan;
  head;
  base;
  macroEdits;
  async of(node) {
    const before = this.counterpartOf(node);
    const aspects = this.plan.changes.get(node.id)?.aspects ?? [];
    const viaMacros = aspects.includes("macros") || aspects.includes("new");
    const texts = [[this.textOf(node), before && this.textOf(before)], ...viaMacros ? this.macroTexts(node) : []];
    const edited = texts.flatMap(([now, was]) => onlyIn2(now, was));
    const gone = before ? texts.flatMap(([now, was]) => deleted(now, was)) : [];
    const missed = await this.firstMissed(this.head, edited);
    if (missed) return { how: "edited", branch: missed };
    const lost = before && gone.length > 0 && await this.base.render(before) && await this.firstMissed(this.base, gone);
    if (lost) return { how: "deleted", branch: lost };
    const user = aspects.includes("macros") ? this.soleUser(node) : void 0;
    return user && { how: "uses", branch: user };
  }
  counterpartOf({ id }) {
    const before = this.plan.base?.nodes.get(this.plan.renames.get(id) ?? id);
    return isSubject(before) ? before : void 0;
  }
  textOf(node) {
    return { tree: (0, import_chunk_MQVLYXGQ.templateOf)(node, this.head.compiler.templates), source: node.code.source };
  }
  /** A macro's branch may be there for another model, which another shard runs. */
  async firstMissed(side, candidates) {
    const isMissed = (branch) => !side.compiler.coverage?.reached(branch);
    if (!candidates.some(isMissed)) return void 0;
    for (const id of this.plan.changes.keys()) {
      const node = this.plan.head.nodes.get(id);
      const version = node && side === this.base ? this.counterpartOf(node) : node;
      if (isSubject(version)) await side.render(version);
    }
    return candidates.find(isMissed);
  }
  get edits() {
    const { project, invocation, templates } = this.head.compiler;
    const base = this.base.compiler.project;
    this.macroEdits ??= {
      reach: new import_chunk_PQL7YUHK.Reach(project, base, invocation.vars, templates),
      macros: (0, import_chunk_PQL7YUHK.changedMacros)(project, base)
    };
    return this.macroEdits;
  }
  /** Both versions of each changed macro of the project that the model can call. */
  macroTexts(node) {
    const { reach, macros } = this.edits;
    if (macros.length === 0) return [];
    const uses = [node, this.counterpartOf(node) ?? node].flatMap((version) => reach.usesOf(version));
    return [...new Set(macros.map(({ name }) => name))].filter((name) => uses.some((group) => group.has((0, import_chunk_PQL7YUHK.bareName)(name)))).map((name) => [this.head, this.base].map(({ compiler }) => macroText(ownMacro(compiler.project, name))));
  }
  /** A branch that did not run and names a changed macro or var, when nothing that ran does. */
  soleUser(node) {
    const { project, coverage } = this.head.compiler;
    const { reach, macros } = this.edits;
    const textsNamed = (word) => [word, `default__${word}`, `postgres__${word}`].flatMap((name) => macroText(ownMacro(project, name)) ?? []);
    const idle = [];
    const wordsThatRan = (text) => {
      const missed = branchesOf(text).filter((branch) => !coverage?.reached(branch));
      idle.push(...missed);
      const unused = missed.flatMap(({ content }) => wordsOf2(content));
      return without(wordsOf2((0, import_chunk_NBHXOLBO.fingerprint)(text.source)), unused, String);
    };
    const ran = new Set(wordsThatRan(this.textOf(node)));
    for (const word of ran) for (const next of textsNamed(word).flatMap(wordsThatRan)) ran.add(next);
    if (idle.length === 0) return void 0;
    const uses = reach.usesOf(node);
    const changed = [...reach.changedUses(node.package, macros).keys()].filter((use) => uses.some((group) => group.has(use))).map((use) => use.replace(/^var /, "")).filter((name) => !ran.has(name));
    return idle.find(({ content }) => {
      const named = new Set(wordsOf2(content));
      for (const word of named)
        for (const { source } of textsNamed(word)) for (const next of wordsOf2(source)) named.add(next);
      return changed.some((name) => named.has(name));
    });
  }
};
var WORDING = {
  edited: "lies in a Jinja branch that did not run",
  deleted: "deletes a Jinja branch that did not run on the base",
  uses: "lies in a macro or var that it uses only in a Jinja branch that did not run"
};
function sqlOf({ warehouse }, compiler, node) {
  return (0, import_chunk_CTF2MYK4.withSession)(warehouse.database, async (session) => compiler.compile(compiler.scopeOf(node, session))).catch(
    unlessFatal
  );
}
function sideOf(head, compiler, outcomes) {
  const rendered2 = /* @__PURE__ */ new Map();
  return {
    compiler,
    async render(node) {
      const renders = rendered2.get(node.id) ?? (outcomes?.get(node.id)?.sql ?? await sqlOf(head, compiler, node)) !== void 0;
      rendered2.set(node.id, renders);
      return renders;
    }
  };
}
var Gaps = class {
  constructor(checked) {
    this.checked = checked;
    this.results = new Map(checked.results.map((result) => [result.id, result]));
    const { plan, head, base } = checked;
    this.branches = new BranchCheck(
      plan,
      sideOf(head, head.compiler, head.outcomes),
      sideOf(head, base.compiler, base.outcomes)
    );
  }
  checked;
  results;
  branches;
  async of(node) {
    const { plan } = this.checked;
    const result = this.results.get(node.id);
    if (node.kind === "test")
      return result && result.status !== "skipped" && plan.changes.has(node.id) && plan.base?.nodes.has(node.id) ? this.unreachedBranch(node) : [];
    if (!plan.changes.has(node.id)) return result ? this.belowChange(node, result) : [];
    if (plan.head.fixtures.has(node.id)) return this.stoodIn(node);
    const ran = (0, import_chunk_NIWUI43H.isEphemeral)(node) ? result ?? this.firstReader(node) : result;
    if (!ran) return [];
    if (ran.status !== "success" && !(ran.kind === "test" && ran.status !== "error" && ran.status !== "skipped"))
      return this.notBuilt(node, ran);
    return [...await this.noRows(node), ...this.unconfirmedColumns(node), ...await this.unreachedBranch(node)];
  }
  /** Of the skipped models, only the first that the change would have reached are named. */
  belowChange(node, result) {
    if (result.status === "success") return this.unconfirmedColumns(node);
    const { head, affected } = this.checked.plan;
    const isFed = inputsOf(head, node).relations.some(
      ({ id }) => affected.has(id) && this.results.get(id)?.status === "success"
    );
    return result.status === "skipped" && isFed ? this.notBuilt(node, result) : [];
  }
  /** An ephemeral model runs inside those that read it. */
  firstReader(node) {
    const { head } = this.checked.plan;
    const readers = head.graph.childrenOf(node.id).flatMap(
      (id) => this.results.get(id) ?? ((0, import_chunk_NIWUI43H.isEphemeral)((0, import_chunk_PNFXG6OY.nodeOf)(head, id)) ? this.firstReader((0, import_chunk_PNFXG6OY.nodeOf)(head, id)) ?? [] : [])
    );
    return readers.find(({ status }) => status === "success") ?? readers[0];
  }
  notBuilt(node, result) {
    const cause = this.results.get(result.skipped_behind ?? "") ?? result;
    if (cause.blocks || cause === result && result.status === "skipped") return [];
    const why = cause.id === node.id ? "it could not be built" : `\`${cause.name}\` failed`;
    const standIn = cause.kind === "model" ? `, or let the fixture \`fixtures/${cause.name}.csv\` stand in for it` : "";
    const remedy = cause.advisory ?? `Mend \`${cause.name}\`${standIn}.`;
    return [{ message: `\`${(0, import_chunk_NIWUI43H.displayName)(node)}\` was not checked, as ${why}. ${remedy}` }];
  }
  stoodIn(node) {
    const { base, head, changes } = this.checked.plan;
    const before = base?.nodes.get(node.id);
    const isSame2 = before?.kind === "model" && (0, import_chunk_NBHXOLBO.fingerprint)(before.code.source) === (0, import_chunk_NBHXOLBO.fingerprint)(node.code.source);
    if (isSame2 && !changes.get(node.id)?.aspects.includes("macros") || !this.results.has(node.id)) return [];
    const fixture = head.fixtures.get(node.id);
    return [
      {
        message: `The code of \`${(0, import_chunk_NIWUI43H.displayName)(node)}\` did not run, as \`${fixture}\` stands in for it. Test it in the warehouse, and keep the fixture in step.`
      }
    ];
  }
  async noRows(node) {
    const { head, plan } = this.checked;
    const isEmpty = await (0, import_chunk_CTF2MYK4.withSession)(
      head.warehouse.database,
      (session) => head.emptiness.isEmpty(node.id, session)
    ).catch((error) => error instanceof import_chunk_UUUYE3JJ.SqlError ? false : Promise.reject(error));
    if (!isEmpty) return [];
    const inputs = (0, import_chunk_25JCC3DK.feeding)(plan.head, [node.id]).flatMap((input) => {
      if (input.kind === "seed") return input.location.file;
      return input.kind === "source" && !input.seed ? plan.head.fixtures.get(input.id) ?? `${(0, import_chunk_QQUHW3FT.fixtureStem)(input)}.csv` : [];
    });
    const where = inputs.slice(0, 3).map((path) => `\`${path}\``).join(" or ") || "its inputs";
    return [
      {
        message: `\`${(0, import_chunk_NIWUI43H.displayName)(node)}\` has no rows, so its tests prove nothing. Add rows that pass its joins and filters to ${where}.`
      }
    ];
  }
  unconfirmedColumns(node) {
    const { supply, plan } = this.checked;
    const fields = [...supply.generated?.tables.values() ?? []].flatMap(({ table }) => [...table.fields.values()]).filter(({ confirmed, readers }) => !confirmed && readers.has(node.id));
    if (fields.length === 0 || !plan.affected.has(node.id)) return [];
    const [them, exist] = fields.length === 1 ? ["it", "it exists"] : ["them", "they exist"];
    const names = fields.map(({ label }) => `\`${label}\``).join(", ");
    return [
      {
        message: `\`${(0, import_chunk_NIWUI43H.displayName)(node)}\` reads ${names}, which the source does not declare and the base does not read, so nothing shows that ${exist}. List ${them} under the source's \`columns\`, or add a fixture.`
      }
    ];
  }
  async unreachedBranch(node) {
    const found = await this.branches.of(node);
    if (!found) return [];
    const place = { file: found.branch.file, line: found.branch.line };
    return [
      {
        message: `The edit to \`${(0, import_chunk_NIWUI43H.displayName)(node)}\` ${WORDING[found.how]} (${(0, import_chunk_OGUEMIMN.describeLocation)(place)}). Run a check with the \`target\` or \`vars\` that reach it.`,
        ...found.how !== "deleted" && { location: place }
      }
    ];
  }
};
async function findUnchecked(checked) {
  const { plan, head, base } = checked;
  const gaps = new Gaps(checked);
  const findings = await redefinedFunctions(plan, head, (hook) => sqlOf(head, base.compiler, hook));
  for (const id of plan.affected) {
    const node = (0, import_chunk_PNFXG6OY.nodeOf)(plan.head, id);
    if (!isSubject(node)) continue;
    for (const gap of await gaps.of(node))
      findings.push({ kind: "unchecked", node: id, level: "warn", location: node.location, ...gap });
  }
  return findings;
}
function needOwnTable({ head }) {
  const needs = (node) => node.kind === "unit_test" && node.inputs.some(({ input, given }) => input === "this" && "rows" in given);
  return new Set([...head.nodes.values()].filter(needs).map((node) => node.id));
}
function baseCompiler(run, base) {
  const compiler = new import_chunk_PR3ZVUVG.Compiler(
    base,
    { ...run.invocation, log: () => {
    }, warn: () => {
    }, notice: () => {
    } },
    run.templates
  );
  compiler.coverage = new import_chunk_NBHXOLBO.BranchCoverage();
  return compiler;
}
function doWithoutBase(run, { outcomes }, supply) {
  if (![...outcomes.values()].some(import_chunk_VMA72XFD.isFailure)) return;
  if (run.options.failOn === "new-error" || supply.generated)
    throw new import_chunk_UUUYE3JJ.OutsideAllowList("pg-mem cannot build the base, to tell whether a failure is new");
  run.notice({ message: "On pg-mem the base is not built, so it is not known which failures it has too." });
}
async function tryBase(run, plan, head, compiler, supply) {
  const { warehouse } = head;
  if (warehouse.database.engine === "pg-mem") return doWithoutBase(run, head, supply);
  run.stage("Building the base");
  const standIn = (0, import_chunk_CTF2MYK4.standInFor)(compiler.project, warehouse);
  return buildBase({
    head,
    base: new import_chunk_CTF2MYK4.Runner(compiler, warehouse, { failFast: false, samples: false, vacuity: false, standIn }),
    affected: plan.affected,
    formerIds: formerIdsOf(plan),
    ownSources: (0, import_chunk_CTF2MYK4.baseFixtures)(plan, supply, warehouse)
  });
}
async function tryChange(run, plan) {
  const { options } = run;
  const warehouse = await (0, import_chunk_ZAGYOO7Z.openWarehouse)(run);
  const order = { testsGate: true, afterTheirModel: needOwnTable(plan) };
  const blocksForCertain = options.failOn === "error" || options.failOn === "warn";
  const compiler = run.compilerOf(plan.head);
  if (plan.base) compiler.coverage = new import_chunk_NBHXOLBO.BranchCoverage();
  const against = plan.base && { base: plan.base, affected: plan.affected, changed: new Set(plan.changes.keys()) };
  let [supply, doubtful] = [import_chunk_CTF2MYK4.NO_SUPPLY, /* @__PURE__ */ new Set()];
  const head = await (0, import_chunk_CTF2MYK4.buildHead)(run, compiler, warehouse, {
    ...order,
    selection: plan.selection,
    vacuity: true,
    supplying: { generates: true, against, ...plan.dueInAllShards && { due: plan.dueInAllShards } },
    onSupplied(given) {
      [supply, doubtful] = [given, (0, import_chunk_CTF2MYK4.onDoubtfulRows)(plan.head, given)];
    },
    stops: (node) => blocksForCertain && !doubtful.has(node.id) || !stopsOnlyIfBlocking(node)
  });
  const ofBase = plan.base && baseCompiler(run, plan.base);
  const base = ofBase && await tryBase(run, plan, head, ofBase, supply);
  const { findings, comparisons, outcomes } = await examine(run, plan, head, base, ofBase);
  const ran = { ...order, due: new Set(head.outcomes.keys()) };
  const excuse = doubtful.size > 0 ? (await __loadChunk("./excuses-G6DTK2NJ.js")).excusesFor(plan, supply) : () => void 0;
  const { results, fixed } = await judge(options, plan, { plan: ran, outcomes }, base, excuse);
  const unchecked = ofBase ? await findUnchecked({ plan, head, base: base?.runner ?? { compiler: ofBase }, supply, results }) : [];
  (0, import_chunk_CTF2MYK4.writeRunResults)(run, plan.head, outcomes);
  if (options.freshness) (0, import_chunk_CTF2MYK4.writeFreshness)(run, plan.head, head.outcomes);
  if (options.keepDatabase) await base?.remove();
  return { results, fixed, findings: [...findings, ...unchecked], comparisons, sources: (0, import_chunk_CTF2MYK4.listOrigins)(supply) };
}
function wordsOf3(projects) {
  return projects.flatMap((project) => [...project.nodes.values()]).flatMap((node) => [
    (0, import_chunk_NIWUI43H.displayName)(node),
    (0, import_chunk_NIWUI43H.hasCode)(node) ? node.code.source : "",
    ...((0, import_chunk_NIWUI43H.hasRelation)(node) ? node.columns : []).map(({ name }) => name)
  ]).join("\n");
}
function withoutPivotedNames(report, head, base) {
  const pivots = report.results.filter(
    ({ kind, status, sql }) => kind === "model" && status === "success" && sql === void 0
  );
  if (pivots.length === 0) return report;
  const doubtful = head.graph.withDescendants(pivots.map(({ id }) => id));
  const words = wordsOf3(base ? [head, base] : [head]);
  return {
    ...report,
    findings: report.findings.map(
      (finding) => doubtful.has(finding.node) ? { ...finding, message: (0, import_chunk_ZAGYOO7Z.maskUnknown)(finding.message, words) } : finding
    ),
    comparisons: report.comparisons.map(
      (comparison) => doubtful.has(comparison.node) ? { ...comparison, figures: [] } : comparison
    )
  };
}
function noticeLostModels(run, { head, base, renames }) {
  if (!base) return;
  for (const [now, before] of renames) {
    const names = [(0, import_chunk_NIWUI43H.displayName)((0, import_chunk_PNFXG6OY.nodeOf)(head, now)), (0, import_chunk_NIWUI43H.displayName)((0, import_chunk_PNFXG6OY.nodeOf)(base, before))];
    run.notice({ message: `\`${names[0]}\` is taken to be the base's \`${names[1]}\` under a new name.` });
  }
  const renamed = new Set(renames.values());
  const removed = onlyIn(base, head).filter(({ id }) => !renamed.has(id));
  if (removed.length > 0) run.notice({ message: `This change removes ${quoted(removed.map(import_chunk_NIWUI43H.displayName).sort())}.` });
}
function needsDatabase({ selection, testPairs }) {
  return selection.size > 0 || testPairs.some(({ before }) => before.kind === "test");
}
function emptied({ head, changes }) {
  return [...changes.keys()].flatMap((id) => {
    const node = (0, import_chunk_PNFXG6OY.nodeOf)(head, id);
    if (node.kind !== "model" || node.code.source !== "") return [];
    const message = `\`${(0, import_chunk_NIWUI43H.displayName)(node)}\` is an empty file, so it is never built. Give it SQL, or delete it.`;
    return [{ kind: "unchecked", node: id, level: "warn", message, location: node.location }];
  });
}
function switchedOff({ head, base }) {
  const earlier = new Map([...base?.nodes.values() ?? [], ...base?.disabled ?? []].map((node) => [node.id, node]));
  return (base ? head.disabled : []).flatMap((node) => {
    if (node.kind !== "model" || node.package !== head.root.name || head.nodes.has(node.id)) return [];
    const before = earlier.get(node.id);
    const isSame2 = before?.kind === "model" && (0, import_chunk_NBHXOLBO.fingerprint)(before.code.source) === (0, import_chunk_NBHXOLBO.fingerprint)(node.code.source);
    if (isSame2 || !/\benabled\s*=[\s(]*(?![\s(]|false\b|true\b)/i.test(node.code.source)) return [];
    const message = `\`${(0, import_chunk_NIWUI43H.displayName)(node)}\` is disabled here, so its edit did not run. Run a check with the \`target\` or \`vars\` that enable it.`;
    return [{ kind: "unchecked", node: node.id, level: "warn", message, location: node.location }];
  });
}
function findingsInFiles(plan) {
  const { head, changes, chosen, testPairs } = plan;
  const removals = needsDatabase(plan) ? [] : testPairs.map((pair) => removalOf(head, pair));
  const isChecked2 = (id) => chosen.has(id) || head.graph.childrenOf(id).some((child) => chosen.has(child));
  return [
    ...removals,
    ...emptied(plan),
    ...switchedOff(plan),
    ...untested(head, [...changes.keys()].filter(isChecked2))
  ];
}
async function checkProject(blank, run, against) {
  const { options, host, lease } = run;
  const plan = await planCheck(run, against);
  noticeLostModels(run, plan);
  const tried2 = needsDatabase(plan) ? await tryChange(run, plan) : {};
  const findings = [...tried2.findings ?? [], ...findingsInFiles(plan)];
  findings.sort((left, right) => (0, import_chunk_5YDLISYB.compareText)(left.node, right.node));
  const report = {
    ...blank,
    project: { ...blank.project, name: plan.head.root.name },
    scope: { ...blank.scope, ...plan.scope },
    lineage: (0, import_chunk_CTF2MYK4.lineageOf)(plan.head, plan.selection.keys(), plan.changes),
    ...tried2,
    ...(0, import_chunk_Z5DR2ENL.judgeFindings)(options, host, findings),
    coverage: {
      head: coverageOf(plan.head),
      ...plan.base && { base: coverageOf(plan.base) },
      ...options.minCoverage !== void 0 && { minimum: options.minCoverage }
    },
    engine: lease.engine ?? null,
    notices: run.notices
  };
  return run.withholdsValues ? { ...withoutPivotedNames(report, plan.head, plan.base), values_withheld: true } : report;
}
