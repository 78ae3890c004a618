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
  describeChange: () => describeChange,
  keyFiguresOf: () => keyFiguresOf
});
module.exports = stdin_exports;
var import_report_movements_shared = require("./report-movements.shared.js");
var import_report_lineage_shared = require("./report-lineage.shared.js");
var import_report_triage_shared = require("./report-triage.shared.js");
var import_group_shared = require("./group.shared.js");
var import_words_shared = require("./words.shared.js");
var TOTALS = ["sum", "average"];
var BREAKING_KINDS = ["column-removed", "column-renamed"];
var LONGEST_WORD = 30;
var parsed = (figure) => Number(figure?.replaceAll(",", "") ?? Number.NaN);
function sizeOf({ ratio, values }) {
  if (ratio !== void 0 && ratio > 0) return Math.abs(Math.log(ratio));
  return values || ratio !== void 0 ? Number.MAX_VALUE : 0;
}
var bySize = (left, right) => sizeOf(right) - sizeOf(left) || (0, import_words_shared.compareText)(left.label, right.label);
function describeChange({ ratio, values }) {
  if (ratio === void 0 || !Number.isFinite(ratio)) return values ? "" : "its inputs move";
  if (ratio >= 2) return `${(0, import_words_shared.number)(Number(ratio.toPrecision(3)))} times`;
  const percent = Math.abs(ratio - 1) * 100;
  if (percent < 0.01) return "under 0.01%";
  const scale = percent < 1 ? 100 : percent < 10 ? 10 : 1;
  const rises = ratio > 1 !== parsed(values?.base ?? null) < 0;
  return `${rises ? "+" : "-"}${(0, import_words_shared.number)(Math.floor(percent * scale + 1e-6) / scale)}%`;
}
function exposedModels({ lineage }) {
  const reads = lineage.filter(({ id }) => id.startsWith("exposure.")).flatMap(({ name, parents }) => parents.map((parent) => ({ name, parent })));
  const byModel = (0, import_group_shared.groupBy)(reads, ({ parent }) => parent);
  return new Map([...byModel].map(([id, readers]) => [id, readers.map(({ name }) => name)]));
}
function finalModels({ lineage }, moved) {
  const children = (0, import_report_lineage_shared.childrenOf)(lineage.filter((node) => !(0, import_report_triage_shared.isTest)(node)));
  const reached = moved.filter(({ node, starts_at }) => starts_at && !children.get(node)?.length);
  return new Map(reached.map(({ node }) => [node, []]));
}
function totalsOf({ figures }, findings) {
  const hasOtherRows = findings.some(({ kind }) => kind === "row-count" || kind === "fan-out");
  const columns = new Set(findings.map(({ column }) => column));
  return figures.filter(({ column, measure }) => TOTALS.includes(measure) && (hasOtherRows || columns.has(column)));
}
function describeColumn(model, column) {
  return model.length + column.length > LONGEST_WORD ? `\`${column}\` of \`${model}\`` : `\`${model}.${column}\``;
}
function keyFiguresOf(report) {
  const nameOf = (0, import_report_lineage_shared.namesOf)(report);
  const moved = report.findings.filter(import_report_movements_shared.isMovement);
  const metrics = (report.metrics ?? []).map(({ name, day, ...change }) => ({
    ...change,
    label: `Metric \`${name}\`${day === void 0 ? "" : `, on ${day}`}`
  }));
  const exposed = exposedModels(report);
  const isDeclared = metrics.length > 0 || moved.some(({ node }) => exposed.has(node));
  const read = isDeclared ? exposed : finalModels(report, moved);
  const broken = new Set(report.findings.filter(({ kind }) => kind === "breaking-change").map(({ node }) => node));
  const byModel = (0, import_group_shared.groupBy)(moved, ({ node }) => node);
  const [totals, counts, others] = [[], [], []];
  for (const comparison of report.comparisons) {
    const { node, rows } = comparison;
    const [exposures, findings] = [read.get(node), byModel.get(node)];
    if (!exposures || !findings) continue;
    const shown = totalsOf(comparison, findings);
    for (const { column, measure, base, head } of shown) {
      const label = `${describeColumn(nameOf(node), column)}, ${measure}`;
      totals.push({ node, label, values: { base, head }, ratio: parsed(head) / parsed(base), exposures });
    }
    const isCounted = rows.base !== rows.head;
    const values = { base: (0, import_words_shared.number)(rows.base), head: (0, import_words_shared.number)(rows.head) };
    if (isCounted)
      counts.push({ node, label: `\`${nameOf(node)}\`, rows`, values, ratio: rows.head / rows.base, exposures });
    const isShown = ({ kind, column }) => kind === "row-count" ? isCounted : kind === "value-shift" && shown.some((total) => total.column === column);
    const isTold = (finding) => isShown(finding) || broken.has(node) && BREAKING_KINDS.includes(finding.kind);
    others.push(...findings.filter((finding) => finding.starts_at && (0, import_report_triage_shared.weightOf)(finding) > 0 && !isTold(finding)));
  }
  return {
    title: isDeclared ? "The figures that people use" : "The figures of the final models",
    caveat: report.sources.some(({ origin }) => origin === "generated") ? "This run used generated rows, so these are not production's figures." : void 0,
    figures: [metrics, totals, counts].flatMap((group) => group.sort(bySize)),
    findings: others.sort(import_report_triage_shared.byWeight)
  };
}
