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
  childrenOf: () => childrenOf,
  describeAcceptance: () => describeAcceptance,
  describeComparison: () => describeComparison,
  describeCoverage: () => describeCoverage,
  describeFixed: () => describeFixed,
  describeGeneratedRows: () => describeGeneratedRows,
  describeIdentical: () => describeIdentical,
  describeKind: () => describeKind,
  describeOrigin: () => describeOrigin,
  describeResults: () => describeResults,
  describeScope: () => describeScope,
  describeTime: () => describeTime,
  describeTrouble: () => describeTrouble,
  describeWithholding: () => describeWithholding,
  exposuresOf: () => exposuresOf,
  listNames: () => listNames,
  locationsOf: () => locationsOf,
  movementsOf: () => movementsOf,
  namesOf: () => namesOf,
  otherFindings: () => otherFindings,
  outcomesOf: () => outcomesOf,
  reach: () => reach,
  repeatCommand: () => repeatCommand
});
module.exports = stdin_exports;
var import_chunk_UHZ4DNUF = require("./chunk-UHZ4DNUF.js");
var import_chunk_INLHT7YF = require("./chunk-INLHT7YF.js");
var import_chunk_C2SHISAB = require("./chunk-C2SHISAB.js");
var import_chunk_5YDLISYB = require("./chunk-5YDLISYB.js");
var import_chunk_KE4HFP5L = require("./chunk-KE4HFP5L.js");
function childrenOf(nodes) {
  const children = /* @__PURE__ */ new Map();
  for (const { id, parents } of nodes) for (const parent of parents) (0, import_chunk_KE4HFP5L.addTo)(children, parent, id);
  return children;
}
function reach(starts, edges) {
  const distances = new Map(starts.map((id) => [id, 0]));
  for (const [id, distance] of distances) {
    for (const next of edges.get(id) ?? []) if (!distances.has(next)) distances.set(next, distance + 1);
  }
  return distances;
}
function namesOf({ lineage, results, sources }) {
  let names;
  return (id) => {
    names ??= new Map([...sources, ...lineage, ...results].map((node) => [node.id, node.name]));
    return names.get(id) ?? (id.split(".").slice(2).join(".") || id);
  };
}
function locationsOf({ results }) {
  let locations;
  return (id) => {
    locations ??= new Map(results.map((result) => [result.id, result.location]));
    return locations.get(id);
  };
}
function testsOf({ lineage, results }) {
  const parents = new Map(lineage.map((node) => [node.id, node.parents]));
  const tests = /* @__PURE__ */ new Map();
  for (const result of results.filter(import_chunk_UHZ4DNUF.isTest)) {
    const tested = result.attached_to === void 0 ? parents.get(result.id) : [result.attached_to];
    for (const id of tested ?? []) (0, import_chunk_KE4HFP5L.addTo)(tests, id, result);
  }
  return tests;
}
function outcomesOf(report) {
  const outcomes = /* @__PURE__ */ new Map();
  const worsen = (id, outcome) => {
    if (outcome && (0, import_chunk_UHZ4DNUF.rankOf)(outcome) < (0, import_chunk_UHZ4DNUF.rankOf)(outcomes.get(id))) outcomes.set(id, outcome);
  };
  for (const result of report.results) worsen(result.id, (0, import_chunk_UHZ4DNUF.outcomeOf)(result));
  for (const [id, tests] of testsOf(report)) {
    for (const test of tests.filter(({ status }) => status !== "skipped"))
      worsen(id, test.advisory === void 0 ? (0, import_chunk_UHZ4DNUF.outcomeOf)(test) : "warned");
  }
  for (const { node, blocks, level } of report.findings) {
    if (blocks || level === "warn") worsen(node, blocks ? "failed" : "warned");
  }
  return outcomes;
}
var NAMES_IN_A_SENTENCE = 8;
function listNames(names) {
  return (0, import_chunk_5YDLISYB.someOf)(names, NAMES_IN_A_SENTENCE, (name) => `\`${name}\``);
}
function describeKind(kind) {
  return kind.replace("_", " ");
}
function withFullStop(text) {
  return /[.!?]$/.test(text) ? text : `${text}.`;
}
function describeTrouble({ message, failures, base_failures, preexisting, advisory }) {
  const sentences = [message ?? (failures ? (0, import_chunk_5YDLISYB.counted)(failures, "failing row") : "It could not be run")];
  if (base_failures !== void 0) {
    const before = (0, import_chunk_5YDLISYB.counted)(base_failures, "failing row");
    sentences.push(preexisting ? `The base fails too, with ${before}` : `That is worse than the base, with ${before}`);
  } else if (preexisting) sentences.push("The base fails too");
  if (advisory !== void 0) sentences.push(`Advisory: ${advisory}`);
  return sentences.map(withFullStop).join(" ");
}
function describeScope({ scope }) {
  return scope.why_all === void 0 ? void 0 : withFullStop(`Everything ran: ${scope.why_all}`);
}
function describeAcceptance({ accepted_by_label: label }) {
  return label === void 0 ? void 0 : `The label \`${label}\` accepts the findings, so they do not block.`;
}
function describeWithholding({ values_withheld }) {
  return values_withheld ? "Some rows came from outside the repository, so no values are shown." : void 0;
}
function describeGeneratedRows({ sources }) {
  const names = sources.filter(({ origin }) => origin === "generated").map(({ name }) => name);
  return names.length === 0 ? void 0 : `The rows of ${listNames(names)} are generated, not real data.`;
}
function describeIdentical({ comparisons }, nameOf) {
  const names = comparisons.filter(({ identical }) => identical).map(({ node }) => nameOf(node));
  return names.length === 0 ? void 0 : `The output of ${listNames(names.sort())} is identical to the base's.`;
}
function describeFixed({ fixed }) {
  return fixed.length === 0 ? void 0 : `This change fixes ${listNames(fixed.map(({ name }) => name).sort())}.`;
}
function describeComparison({ identical, rows, by_key }) {
  if (identical) return `Identical to the base: ${(0, import_chunk_5YDLISYB.counted)(rows.head, "row")}.`;
  const size = rows.base === rows.head ? `${(0, import_chunk_5YDLISYB.counted)(rows.head, "row")}, as on the base.` : `${(0, import_chunk_5YDLISYB.counted)(rows.head, "row")}, against ${(0, import_chunk_5YDLISYB.number)(rows.base)} on the base.`;
  if (!by_key) return size;
  const moves = ["added", "removed", "changed"].filter((move) => by_key[move] > 0);
  if (moves.length === 0) return size;
  return `${size} By ${listNames(by_key.key)}: ${moves.map((move) => `${(0, import_chunk_5YDLISYB.number)(by_key[move])} ${move}`).join(", ")}.`;
}
function describeOrigin({ origin, from }) {
  const words = {
    "template-database": "the template database",
    "setup-sql": "the set-up SQL",
    seed: "the seed",
    fixture: "the fixture",
    generated: "generated rows",
    none: "no rows"
  }[origin];
  return from === void 0 ? words : `${words} \`${from}\``;
}
function percent(part, whole) {
  return `${whole === 0 ? 100 : Math.floor(part * 100 / whole)}%`;
}
function describeCoverage({ coverage }) {
  if (!coverage || coverage.head.models === 0) return void 0;
  const { head, base = head, minimum } = coverage;
  const share = (noun) => {
    const of = (side) => percent(side[`tested_${noun}`], side[noun]);
    const before = of(base) === of(head) ? "" : `, was ${of(base)}`;
    return `${(0, import_chunk_5YDLISYB.number)(head[`tested_${noun}`])} of ${(0, import_chunk_5YDLISYB.number)(head[noun])} ${noun === "columns" ? "declared columns" : noun} (${of(head)}${before})`;
  };
  const shares = head.columns === 0 ? share("models") : `${share("models")} and ${share("columns")}`;
  return `Tests cover ${shares}.${minimum === void 0 ? "" : ` \`min-coverage\` asks for ${minimum}% of models.`}`;
}
function describeResults({ results, verdict }) {
  const counts = (0, import_chunk_UHZ4DNUF.countResults)(results);
  const excused = counts.failed > 0 && verdict !== "fail";
  return (0, import_chunk_UHZ4DNUF.describeCounts)(counts).map((count, index) => excused && index === 0 ? `${count} (not blocking)` : count);
}
function describeTime({ seconds, engine }) {
  return engine === null ? (0, import_chunk_C2SHISAB.duration)(seconds) : `${(0, import_chunk_C2SHISAB.duration)(seconds)} on \`${engine}\``;
}
function repeatCommand({ repeat_with }) {
  const quote = (word) => /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
  return ["dbt-gate", ...repeat_with.map(quote)].join(" ");
}
function isMovement({ kind }) {
  return import_chunk_INLHT7YF.MOVEMENT_KINDS.some((moving) => moving === kind);
}
function otherFindings({ findings }) {
  return findings.filter((finding) => !isMovement(finding)).sort(import_chunk_UHZ4DNUF.byWeight);
}
function movementsOf({ findings, comparisons }) {
  const moved = findings.filter(isMovement).sort(import_chunk_UHZ4DNUF.byWeight);
  const groups = (0, import_chunk_KE4HFP5L.groupBy)(moved, ({ node, starts_at }) => starts_at ?? node);
  const told = new Set(moved.map(({ node }) => node));
  for (const { node, identical } of comparisons) {
    if (!identical && !told.has(node) && !groups.has(node)) groups.set(node, []);
  }
  const comparisonOf = new Map(comparisons.map((comparison) => [comparison.node, comparison]));
  return [...groups].map(([node, group]) => ({
    node,
    weight: group[0] ? (0, import_chunk_UHZ4DNUF.weightOf)(group[0]) : 0,
    findings: group.filter((finding) => finding.node === node),
    comparison: comparisonOf.get(node),
    downstream: group.filter((finding) => finding.node !== node)
  })).sort(
    (left, right) => right.weight - left.weight || right.findings.length - left.findings.length || (0, import_chunk_5YDLISYB.compareText)(left.node, right.node)
  );
}
function exposuresOf({ lineage, comparisons }) {
  const exposures = lineage.filter(({ kind }) => kind === "exposure");
  if (exposures.length === 0) return () => [];
  const unmoved = new Set(comparisons.filter(({ identical }) => identical).map(({ node }) => node));
  const children = childrenOf(lineage.filter(({ id }) => !unmoved.has(id)));
  return (id) => {
    const reached = reach([id], children);
    return exposures.filter((exposure) => reached.has(exposure.id)).map(({ name }) => name);
  };
}
