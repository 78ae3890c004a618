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
  createProgressView: () => createProgressView,
  renderTerminal: () => renderTerminal
});
module.exports = stdin_exports;
var import_report_key_figures_shared = require("./report-key-figures.shared.js");
var import_report_terminal_colors_shared = require("./report-terminal-colors.shared.js");
var import_report_release_sentences_shared = require("./report-release-sentences.shared.js");
var import_report_headline_shared = require("./report-headline.shared.js");
var import_report_sentences_shared = require("./report-sentences.shared.js");
var import_report_movements_shared = require("./report-movements.shared.js");
var import_report_lineage_shared = require("./report-lineage.shared.js");
var import_report_triage_shared = require("./report-triage.shared.js");
var import_report_counts_shared = require("./report-counts.shared.js");
var import_group_shared = require("./group.shared.js");
var import_report_excerpt_shared = require("./report-excerpt.shared.js");
var import_report_text_shared = require("./report-text.shared.js");
var import_words_shared = require("./words.shared.js");
var import_errors_shared = require("./errors.shared.js");
var REDRAW_MS = 100;
var PLAIN_LINE_MS = 1e4;
var CLEAR_LINE = "\r\x1B[2K";
function createProgressView(output, { quiet = false } = {}) {
  if (quiet) return { update: () => {
  }, close: () => {
  } };
  const live = (0, import_report_terminal_colors_shared.isInteractive)(output);
  const colors = (0, import_report_terminal_colors_shared.colorsFor)(output);
  const started = Date.now();
  const trouble = { failed: 0, warned: 0, unsupported: 0, skipped: 0, vacuous: 0, passed: 0 };
  let stage = "";
  let done = 0;
  let total = 0;
  let closed = false;
  const draw = () => {
    const share = total > 0 ? [`${(0, import_words_shared.number)(done)}/${(0, import_words_shared.number)(total)}`] : [];
    const status = [stage, ...share, ...(0, import_report_counts_shared.describeCounts)(trouble), (0, import_report_text_shared.duration)((Date.now() - started) / 1e3)];
    const line = status.filter(Boolean).join(" \xB7 ");
    output.write(live ? CLEAR_LINE + colors.dim((0, import_words_shared.clip)(line, (output.columns || 80) - 1)) : `${line}
`);
  };
  const timer = setInterval(draw, live ? REDRAW_MS : PLAIN_LINE_MS).unref();
  const update = (progress) => {
    if (closed) return;
    switch (progress.kind) {
      case "stage":
        stage = (0, import_report_text_shared.flatten)(progress.text);
        if (live) draw();
        else output.write(`${stage}
`);
        break;
      case "planned":
        total += progress.total;
        break;
      case "result": {
        done++;
        const outcome = (0, import_report_counts_shared.outcomeOf)(progress.result);
        if (outcome === "failed" || outcome === "warned") trouble[outcome]++;
        break;
      }
      case "log":
        output.write(`${live ? CLEAR_LINE : ""}${(0, import_report_text_shared.printableLines)(progress.text).join("\n")}
`);
    }
  };
  const close = () => {
    clearInterval(timer);
    if (live && !closed) output.write(CLEAR_LINE);
    closed = true;
  };
  return { update, close };
}
var DETAIL_LENGTH = 4e3;
function tableLines({ columns, rows, omitted }, colors) {
  const cells = [columns, ...rows].map((row) => row.map((cell) => cell ?? "NULL"));
  const widths = columns.map((_, index) => Math.max(...cells.map((row) => row[index]?.length ?? 0)));
  const [head = "", ...body] = cells.map(
    (row) => row.map((cell, index) => cell.padEnd(widths[index] ?? 0)).join("  ").trimEnd()
  );
  return [colors.dim(head), ...body, ...omitted ? [colors.dim(`\u2026 and ${omitted}`)] : []];
}
function troubleLines(result, colors, withRows) {
  const paint = (0, import_report_counts_shared.outcomeOf)(result) === "failed" && result.advisory === void 0 ? colors.red : colors.yellow;
  const label = colors.bold(paint((0, import_report_counts_shared.outcomeOf)(result) === "unsupported" ? "UNSUPPORTED" : result.status.toUpperCase()));
  const place = colors.cyan((0, import_report_text_shared.printable)((0, import_errors_shared.describeLocation)(result.location)));
  const { detail, sample, failures } = result;
  return [
    `${label} ${colors.bold((0, import_report_text_shared.printable)(result.name))}  ${place}`,
    ...(0, import_report_terminal_colors_shared.indent)([
      ...(0, import_report_text_shared.printableLines)((0, import_report_sentences_shared.describeTrouble)(result)),
      ...detail ? (0, import_report_text_shared.printableLines)((0, import_words_shared.clip)(detail, DETAIL_LENGTH)) : [],
      ...(0, import_report_terminal_colors_shared.excerptLines)(result, colors),
      ...withRows && (0, import_report_excerpt_shared.hasRows)(sample) ? (0, import_report_terminal_colors_shared.indent)(tableLines((0, import_report_excerpt_shared.sampleExcerpt)(sample, failures), colors)) : []
    ])
  ];
}
var TROUBLES_WITH_ROWS = 10;
var FINDINGS_OF_A_NODE = 10;
var KEY_FIGURES = 8;
function findingBlocks(report, colors) {
  const nameOf = (0, import_report_lineage_shared.namesOf)(report);
  const readersBelow = (0, import_report_movements_shared.readersOf)(report);
  const labels = [colors.blue("INFO"), colors.yellow("WARN"), colors.red("FAIL")];
  const title = (weight, node) => `${colors.bold(labels[weight])} ${colors.bold((0, import_report_text_shared.printable)(nameOf(node)))}`;
  const sentence = (finding) => {
    const id = (0, import_report_text_shared.flatten)((0, import_report_release_sentences_shared.describeId)(finding).replaceAll("`", ""));
    return `${(0, import_report_text_shared.flatten)(finding.message)} ${colors.dim(`(${finding.kind})`)}${id && ` ${colors.dim(id)}`}`;
  };
  const moved = (0, import_report_movements_shared.movementsOf)(report).map(({ node, weight, findings, comparison, downstream }) => {
    const { metrics, exposures } = readersBelow(node);
    const reached = [.../* @__PURE__ */ new Set([...downstream.map((finding) => finding.node), ...metrics, ...exposures])].map(nameOf);
    const more = findings.length - FINDINGS_OF_A_NODE;
    return [
      title(weight, node),
      ...(0, import_report_terminal_colors_shared.indent)([
        ...findings.slice(0, FINDINGS_OF_A_NODE).map(sentence),
        ...more > 0 ? [`${(0, import_words_shared.counted)(more, "more finding")} in report.html.`] : [],
        ...comparison ? [(0, import_report_text_shared.flatten)((0, import_report_sentences_shared.describeComparison)(comparison))] : [],
        ...reached.length > 0 ? [(0, import_report_text_shared.flatten)(`It reaches ${(0, import_report_sentences_shared.listNames)(reached)}.`)] : []
      ])
    ];
  });
  const others = (0, import_report_movements_shared.otherFindings)(report).map((finding) => {
    const place = finding.location ? `  ${colors.cyan((0, import_report_text_shared.printable)((0, import_errors_shared.describeLocation)(finding.location)))}` : "";
    return [title((0, import_report_triage_shared.weightOf)(finding), finding.node) + place, ...(0, import_report_terminal_colors_shared.indent)([sentence(finding)])];
  });
  return [...moved, ...others];
}
function keyFigureLines(report, colors) {
  const { title, caveat, figures } = (0, import_report_key_figures_shared.keyFiguresOf)(report);
  const lines = figures.slice(0, KEY_FIGURES).map((figure) => {
    const { label, values, exposures } = figure;
    const parts = [
      (0, import_report_key_figures_shared.describeChange)(figure),
      values && `from ${values.base ?? "NULL"} to ${values.head ?? "NULL"}`,
      exposures.length > 0 && `read by ${(0, import_report_sentences_shared.listNames)(exposures)}`
    ];
    return (0, import_report_text_shared.flatten)(`${label}: ${parts.filter(Boolean).join(", ")}.`);
  });
  return lines.length > 0 ? [colors.bold(title), ...(0, import_report_terminal_colors_shared.indent)(caveat ? [...lines, caveat] : lines)] : [];
}
function remarks(report, { skipped, vacuous }) {
  const nameOf = (0, import_report_lineage_shared.namesOf)(report);
  const toAccept = (0, import_report_release_sentences_shared.idsToAccept)(report);
  const names = (nodes) => (0, import_report_sentences_shared.listNames)(nodes.map(({ name }) => name));
  return [
    ...[...(0, import_group_shared.groupBy)(skipped, (result) => result.skipped_behind)].map(
      ([behind, nodes]) => `Skipped${behind === void 0 ? "" : ` behind \`${nameOf(behind)}\``}: ${names(nodes)}.`
    ),
    vacuous.length > 0 ? `Passed over no rows, which proves nothing: ${names(vacuous)}.` : void 0,
    ...(report.edits ?? []).slice(0, import_report_sentences_shared.EDITS_SHOWN).map((edit) => `The edit to \`${nameOf(edit.node)}\` touches ${(0, import_report_sentences_shared.describeEdit)(edit)}`),
    ...(report.profiles ?? []).slice(0, import_report_sentences_shared.EDITS_SHOWN).map((one) => `\`${nameOf(one.node)}\`: ${(0, import_report_release_sentences_shared.describeProfile)(one)}`),
    ...(0, import_report_release_sentences_shared.releaseLines)(report, nameOf),
    (0, import_report_sentences_shared.describeFixed)(report),
    (0, import_report_sentences_shared.describeEvidence)(report, nameOf),
    (0, import_report_sentences_shared.describeAcceptance)(report),
    (0, import_report_release_sentences_shared.describeAccepted)(report),
    ...toAccept.length > 0 ? [(0, import_report_release_sentences_shared.describeStaleIds)(report)] : [],
    toAccept.length > 0 && !report.accept_by ? `To accept the findings that block: --accept ${toAccept.join()}` : void 0,
    (0, import_report_sentences_shared.describeScope)(report),
    (0, import_report_sentences_shared.describeReach)(report),
    (0, import_report_sentences_shared.describeGeneratedRows)(report),
    (0, import_report_sentences_shared.describeWithholding)(report),
    (0, import_report_sentences_shared.describeCoverage)(report)
  ].flatMap((remark) => remark === void 0 ? [] : [(0, import_report_text_shared.flatten)(remark)]);
}
function renderTerminal(report, output = process.stdout) {
  const colors = (0, import_report_terminal_colors_shared.colorsFor)(output);
  const lists = (0, import_report_triage_shared.triage)(report);
  const troubles = [
    ...lists.failures,
    ...lists.warnings,
    ...lists.advisory,
    ...lists.preexisting,
    ...lists.unsupported
  ];
  const paint = { pass: colors.green, warn: colors.yellow, fail: colors.red }[report.verdict];
  const figures = [...(0, import_report_sentences_shared.describeResults)(report), (0, import_report_text_shared.flatten)((0, import_report_sentences_shared.describeTime)(report).replaceAll("`", ""))];
  const blocks = [
    report.notices.flatMap((notice) => (0, import_report_terminal_colors_shared.problemLines)(colors.blue("Note:"), notice, colors)),
    ...troubles.map((result, index) => troubleLines(result, colors, index < TROUBLES_WITH_ROWS)),
    ...findingBlocks(report, colors),
    keyFigureLines(report, colors),
    remarks(report, lists),
    report.error ? (0, import_report_terminal_colors_shared.errorLines)(report.error, colors) : [],
    [colors.bold(paint((0, import_report_headline_shared.headline)(report, lists))), figures.join(" \xB7 ")]
  ];
  const paragraphs = blocks.filter((lines) => lines.length > 0).map((lines) => lines.join("\n"));
  return `${paragraphs.join("\n\n")}
`;
}
