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
  EDITS_SHOWN: () => EDITS_SHOWN,
  describeAcceptance: () => describeAcceptance,
  describeComparison: () => describeComparison,
  describeCoverage: () => describeCoverage,
  describeEdit: () => describeEdit,
  describeEvidence: () => describeEvidence,
  describeFixed: () => describeFixed,
  describeGeneratedRows: () => describeGeneratedRows,
  describeKind: () => describeKind,
  describeNamed: () => describeNamed,
  describeOrigin: () => describeOrigin,
  describeReach: () => describeReach,
  describeResults: () => describeResults,
  describeScope: () => describeScope,
  describeTime: () => describeTime,
  describeTrouble: () => describeTrouble,
  describeVariant: () => describeVariant,
  describeWithholding: () => describeWithholding,
  listNames: () => listNames,
  repeatCommand: () => repeatCommand,
  shellWord: () => shellWord,
  withFullStop: () => withFullStop
});
module.exports = stdin_exports;
var import_report_evidence_shared = require("./report-evidence.shared.js");
var import_report_counts_shared = require("./report-counts.shared.js");
var import_sql_dialect_titles_shared = require("./sql-dialect-titles.shared.js");
var import_report_text_shared = require("./report-text.shared.js");
var import_words_shared = require("./words.shared.js");
var NAMES_IN_A_SENTENCE = 8;
var OBSTACLES_SHOWN = 2;
var VARIANT_CHARACTERS = 100;
var EDITS_SHOWN = 5;
function listNames(names) {
  return (0, import_words_shared.someOf)(names, NAMES_IN_A_SENTENCE, (name) => `\`${name}\``);
}
function describeNamed(noun, names = []) {
  return names.length > 0 && `the ${noun}${names.length > 1 ? "s" : ""} ${listNames(names)}`;
}
function describeKind(kind) {
  return kind.replace("_", " ");
}
function withFullStop(text) {
  return /[.!?]$/.test(text) ? text : `${text}.`;
}
function describeTrouble(result) {
  const { message, failures, base_failures, preexisting, advisory, unsupported } = result;
  const sentences = [message ?? (failures ? (0, import_words_shared.counted)(failures, "failing row") : "It could not be run")];
  if (base_failures !== void 0) {
    const before = (0, import_words_shared.counted)(base_failures, "failing row");
    sentences.push(preexisting ? `The base fails too, with ${before}` : `That is worse than the base, with ${before}`);
  } else if (preexisting && unsupported === void 0) sentences.push("The base fails too");
  if (advisory !== void 0) sentences.push(`Advisory: ${advisory}`);
  return sentences.map(withFullStop).join(" ");
}
function describeEdit({ columns, rows, reaches }) {
  const touched = [columns.length > 0 && listNames(columns), rows && "which rows it has"].filter(Boolean);
  const { columns: fed = [], rows_of = [], metrics, exposures } = reaches ?? {};
  const reached = [
    fed.length > 0 && listNames(fed),
    rows_of.length > 0 && `the rows of ${listNames(rows_of)}`,
    describeNamed("metric", metrics),
    describeNamed("exposure", exposures)
  ].filter(Boolean);
  return `${touched.join(", and ")}.${reached.length > 0 ? ` That reaches ${reached.join("; ")}.` : ""}`;
}
function describeScope({ scope }) {
  return scope.why_all === void 0 ? void 0 : withFullStop(`Everything ran: ${scope.why_all}`);
}
var REACH_WORDS = {
  as_written: "ran as written",
  translated: "ran translated",
  on_stand_ins: "got stand-in rows",
  not_run: "did not build"
};
function describeReach({ reach, scope }) {
  if (!reach) return void 0;
  const ways = Object.keys(REACH_WORDS).filter((way) => reach[way].length > 0);
  const total = ways.reduce((sum, way) => sum + reach[way].length, 0);
  const parts = (0, import_words_shared.someOf)(ways, ways.length, (way) => `${(0, import_words_shared.number)(reach[way].length)} ${REACH_WORDS[way]}`);
  return `Of ${(0, import_words_shared.counted)(total, scope.kind === "changed" ? "affected model" : "model")}, ${parts}.`;
}
function describeAcceptance({ accepted_by_label, label, findings }) {
  if (label !== void 0 && findings.some(({ blocks, accepted }) => blocks && !accepted)) {
    return `The label \`${label}\` accepts only what was there when it was set. To accept the findings that block, remove it and set it again.`;
  }
  if (accepted_by_label === void 0) return void 0;
  return `The label \`${accepted_by_label}\` accepts the findings, so they do not block.`;
}
function describeVariant({ variant = {} }) {
  return Object.entries(variant).map(([option, value]) => `${option} \`${(0, import_words_shared.clip)(value, VARIANT_CHARACTERS)}\``);
}
function describeWithholding({ values_withheld }) {
  return values_withheld ? "Some rows came from outside the repository, so no values are shown." : void 0;
}
function describeGeneratedRows({ sources }) {
  const names = sources.filter(({ origin }) => origin === "generated").map(({ name }) => name);
  if (names.length === 0) return void 0;
  const tables = names.length > NAMES_IN_A_SENTENCE ? (0, import_words_shared.counted)(names.length, "source table") : listNames(names);
  return `The rows of ${tables} are generated, not real data.`;
}
var NOISE_SET_ASIDE = "the clock, chance and the order of rows are set aside";
function describeEvidence(report, nameOf) {
  const names = (listed) => listNames(listed.map(({ node }) => nameOf(node)).sort());
  const [proven, unproven] = [(0, import_report_evidence_shared.comparisonsWith)(report, "same-logic"), (0, import_report_evidence_shared.comparisonsWith)(report, "no-difference-found")];
  const searched = unproven.filter(({ inputs_tried }) => inputs_tried);
  const unsearched = unproven.filter(({ inputs_tried }) => !inputs_tried);
  const noisy = unproven.filter(({ noise }) => noise);
  const sentences = [
    proven.length > 0 && `${names(proven)} ${proven.length > 1 ? "have" : "has"} the same logic as on the base.`,
    searched.length > 0 && `No difference was found in ${names(searched)} on ${(0, import_report_evidence_shared.describeInputs)(searched)}.`,
    unsearched.length > 0 && `No difference was found in ${names(unsearched)} on the rows at hand, the one input tried.`,
    ...unsearched.filter(({ obstacle }) => obstacle).slice(0, OBSTACLES_SHOWN).map((one) => `For ${names([one])} no other could be, as ${one.obstacle}.`),
    noisy.length > 0 && `In ${names(noisy)}, ${NOISE_SET_ASIDE}.`
  ];
  return sentences.filter(Boolean).join(" ") || void 0;
}
function describeFixed({ fixed }) {
  return fixed.length === 0 ? void 0 : `This change fixes ${listNames(fixed.map(({ name }) => name).sort())}.`;
}
function describeAgreement(comparison) {
  const [evidence, size] = [(0, import_report_evidence_shared.evidenceOf)(comparison), (0, import_words_shared.counted)(comparison.rows.head, "row")];
  if (evidence === "same-logic") return `The same logic as on the base: ${size}.`;
  if (evidence === "differs") return `The rows at hand give the same ${size} as on the base, but other rows do not.`;
  const caveat = comparison.noise ? `, once ${NOISE_SET_ASIDE}` : "";
  return `No difference was found on ${(0, import_report_evidence_shared.describeInputs)([comparison])}${caveat}: ${size}.`;
}
function describeComparison(comparison) {
  const { identical, rows, by_key } = comparison;
  if (identical) return describeAgreement(comparison);
  const size = rows.base === rows.head ? `${(0, import_words_shared.counted)(rows.head, "row")}, as on the base.` : `${(0, import_words_shared.counted)(rows.head, "row")}, against ${(0, import_words_shared.number)(rows.base)} on the base.`;
  if (!by_key) return size;
  const moves = ["added", "removed", "changed"].filter((move) => by_key[move] > 0);
  if (moves.length === 0) return size;
  return `${size} By ${listNames(by_key.key)}: ${moves.map((move) => `${(0, import_words_shared.number)(by_key[move])} ${move}`).join(", ")}.`;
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
    return `${(0, import_words_shared.number)(head[`tested_${noun}`])} of ${(0, import_words_shared.number)(head[noun])} ${noun === "columns" ? "declared columns" : noun} (${of(head)}${before})`;
  };
  const shares = head.columns === 0 ? share("models") : `${share("models")} and ${share("columns")}`;
  return `Tests cover ${shares}.${minimum === void 0 ? "" : ` \`min-coverage\` asks for ${minimum}% of models.`}`;
}
function describeResults({ results, verdict }) {
  const counts = (0, import_report_counts_shared.countResults)(results);
  const excused = counts.failed > 0 && verdict !== "fail";
  return (0, import_report_counts_shared.describeCounts)(counts).map((count, index) => excused && index === 0 ? `${count} (not blocking)` : count);
}
function describeTime({ seconds, engine, dialect = "postgres", dialect_evidence }) {
  const time = engine === null ? (0, import_report_text_shared.duration)(seconds) : `${(0, import_report_text_shared.duration)(seconds)} on \`${engine}\``;
  if (dialect === "postgres") return time;
  return `${time}, read as ${import_sql_dialect_titles_shared.DIALECT_TITLES[dialect]}${dialect_evidence ? ` (${dialect_evidence})` : ""}`;
}
function shellWord(word) {
  return /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}
function repeatCommand({ repeat_with }) {
  return ["dbt-gate", ...repeat_with.map(shellWord)].join(" ");
}
