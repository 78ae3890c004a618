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
  cancellation: () => cancellation,
  createProgressView: () => createProgressView,
  renderProblem: () => renderProblem,
  renderTerminal: () => renderTerminal
});
module.exports = stdin_exports;
var import_report_lineage_shared = require("./report-lineage.shared.js");
var import_report_sentences_shared = require("./report-sentences.shared.js");
var import_report_counts_shared = require("./report-counts.shared.js");
var import_report_excerpt_shared = require("./report-excerpt.shared.js");
var import_report_text_shared = require("./report-text.shared.js");
var import_words_shared = require("./words.shared.js");
var import_group_shared = require("./group.shared.js");
var import_errors_shared = require("./errors.shared.js");
var import_runtime_shared = require("./runtime.shared.js");
var require_picocolors = (0, import_runtime_shared.__commonJS)({
  "node_modules/picocolors/picocolors.js"(exports, module2) {
    var p = process || {};
    var argv = p.argv || [];
    var env = p.env || {};
    var isColorSupported = !(!!env.NO_COLOR || argv.includes("--no-color")) && (!!env.FORCE_COLOR || argv.includes("--color") || p.platform === "win32" || (p.stdout || {}).isTTY && env.TERM !== "dumb" || !!env.CI);
    var formatter = (open, close, replace = open) => (input) => {
      let string = "" + input, index = string.indexOf(close, open.length);
      return ~index ? open + replaceClose(string, close, replace, index) + close : open + string + close;
    };
    var replaceClose = (string, close, replace, index) => {
      let result = "", cursor = 0;
      do {
        result += string.substring(cursor, index) + replace;
        cursor = index + close.length;
        index = string.indexOf(close, cursor);
      } while (~index);
      return result + string.substring(cursor);
    };
    var createColors = (enabled = isColorSupported) => {
      let f = enabled ? formatter : () => String;
      return {
        isColorSupported: enabled,
        reset: f("\x1B[0m", "\x1B[0m"),
        bold: f("\x1B[1m", "\x1B[22m", "\x1B[22m\x1B[1m"),
        dim: f("\x1B[2m", "\x1B[22m", "\x1B[22m\x1B[2m"),
        italic: f("\x1B[3m", "\x1B[23m"),
        underline: f("\x1B[4m", "\x1B[24m"),
        inverse: f("\x1B[7m", "\x1B[27m"),
        hidden: f("\x1B[8m", "\x1B[28m"),
        strikethrough: f("\x1B[9m", "\x1B[29m"),
        black: f("\x1B[30m", "\x1B[39m"),
        red: f("\x1B[31m", "\x1B[39m"),
        green: f("\x1B[32m", "\x1B[39m"),
        yellow: f("\x1B[33m", "\x1B[39m"),
        blue: f("\x1B[34m", "\x1B[39m"),
        magenta: f("\x1B[35m", "\x1B[39m"),
        cyan: f("\x1B[36m", "\x1B[39m"),
        white: f("\x1B[37m", "\x1B[39m"),
        gray: f("\x1B[90m", "\x1B[39m"),
        bgBlack: f("\x1B[40m", "\x1B[49m"),
        bgRed: f("\x1B[41m", "\x1B[49m"),
        bgGreen: f("\x1B[42m", "\x1B[49m"),
        bgYellow: f("\x1B[43m", "\x1B[49m"),
        bgBlue: f("\x1B[44m", "\x1B[49m"),
        bgMagenta: f("\x1B[45m", "\x1B[49m"),
        bgCyan: f("\x1B[46m", "\x1B[49m"),
        bgWhite: f("\x1B[47m", "\x1B[49m"),
        blackBright: f("\x1B[90m", "\x1B[39m"),
        redBright: f("\x1B[91m", "\x1B[39m"),
        greenBright: f("\x1B[92m", "\x1B[39m"),
        yellowBright: f("\x1B[93m", "\x1B[39m"),
        blueBright: f("\x1B[94m", "\x1B[39m"),
        magentaBright: f("\x1B[95m", "\x1B[39m"),
        cyanBright: f("\x1B[96m", "\x1B[39m"),
        whiteBright: f("\x1B[97m", "\x1B[39m"),
        bgBlackBright: f("\x1B[100m", "\x1B[49m"),
        bgRedBright: f("\x1B[101m", "\x1B[49m"),
        bgGreenBright: f("\x1B[102m", "\x1B[49m"),
        bgYellowBright: f("\x1B[103m", "\x1B[49m"),
        bgBlueBright: f("\x1B[104m", "\x1B[49m"),
        bgMagentaBright: f("\x1B[105m", "\x1B[49m"),
        bgCyanBright: f("\x1B[106m", "\x1B[49m"),
        bgWhiteBright: f("\x1B[107m", "\x1B[49m")
      };
    };
    module2.exports = createColors();
    module2.exports.createColors = createColors;
  }
});
var import_picocolors = (0, import_runtime_shared.__toESM)(require_picocolors(), 1);
function isInteractive(output) {
  return output.isTTY === true && process.env.TERM !== "dumb";
}
function colorsFor(output) {
  const { NO_COLOR, FORCE_COLOR } = process.env;
  return import_picocolors.default.createColors(!NO_COLOR && (FORCE_COLOR ? FORCE_COLOR !== "0" : isInteractive(output)));
}
function indent(lines) {
  return lines.map((line) => `  ${line}`);
}
function excerptLines(problem, colors) {
  return (0, import_report_excerpt_shared.sourceExcerpt)(problem).map((line, index) => index === 0 ? line : `${line.slice(0, -1)}${colors.red("^")}`);
}
function problemLines(label, problem, colors) {
  const [first, ...rest] = (0, import_report_text_shared.printableLines)(problem.message);
  const { location } = problem;
  const column = location?.line !== void 0 && location.column !== void 0 ? `:${location.column}` : "";
  const place = location ? [colors.cyan((0, import_report_text_shared.printable)((0, import_errors_shared.describeLocation)(location)) + column)] : [];
  return [`${label} ${first}`, ...indent([...rest, ...place, ...excerptLines(problem, colors)])];
}
function errorLines(problem, colors) {
  return problemLines(colors.bold(colors.red("Error:")), problem, colors);
}
function renderProblem(problem, output = process.stderr) {
  return `${errorLines(problem, colorsFor(output)).join("\n")}
`;
}
var REDRAW_MS = 100;
var PLAIN_LINE_MS = 1e4;
var CLEAR_LINE = "\r\x1B[2K";
function createProgressView(output, { quiet = false } = {}) {
  if (quiet) return { update: () => {
  }, close: () => {
  } };
  const live = isInteractive(output);
  const colors = colorsFor(output);
  const started = Date.now();
  const trouble = { failed: 0, warned: 0, skipped: 0, vacuous: 0, passed: 0 };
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
  const label = colors.bold(paint(result.status.toUpperCase()));
  const place = colors.cyan((0, import_report_text_shared.printable)((0, import_errors_shared.describeLocation)(result.location)));
  const { detail, sample, failures } = result;
  return [
    `${label} ${colors.bold((0, import_report_text_shared.printable)(result.name))}  ${place}`,
    ...indent([
      ...(0, import_report_text_shared.printableLines)((0, import_report_sentences_shared.describeTrouble)(result)),
      ...detail ? (0, import_report_text_shared.printableLines)((0, import_words_shared.clip)(detail, DETAIL_LENGTH)) : [],
      ...excerptLines(result, colors),
      ...withRows && (0, import_report_excerpt_shared.hasRows)(sample) ? indent(tableLines((0, import_report_excerpt_shared.sampleExcerpt)(sample, failures), colors)) : []
    ])
  ];
}
var TROUBLES_WITH_ROWS = 10;
var FINDINGS_OF_A_NODE = 10;
function findingBlocks(report, colors) {
  const nameOf = (0, import_report_lineage_shared.namesOf)(report);
  const exposuresBelow = (0, import_report_lineage_shared.exposuresOf)(report);
  const labels = [colors.blue("INFO"), colors.yellow("WARN"), colors.red("FAIL")];
  const title = (weight, node) => `${colors.bold(labels[weight])} ${colors.bold((0, import_report_text_shared.printable)(nameOf(node)))}`;
  const sentence = ({ message, kind }) => `${(0, import_report_text_shared.flatten)(message)} ${colors.dim(`(${kind})`)}`;
  const moved = (0, import_report_lineage_shared.movementsOf)(report).map(({ node, weight, findings, comparison, downstream }) => {
    const reached = [...new Set(downstream.map((finding) => nameOf(finding.node))), ...exposuresBelow(node)];
    const more = findings.length - FINDINGS_OF_A_NODE;
    return [
      title(weight, node),
      ...indent([
        ...findings.slice(0, FINDINGS_OF_A_NODE).map(sentence),
        ...more > 0 ? [`${(0, import_words_shared.counted)(more, "more finding")} in report.html.`] : [],
        ...comparison ? [(0, import_report_text_shared.flatten)((0, import_report_sentences_shared.describeComparison)(comparison))] : [],
        ...reached.length > 0 ? [(0, import_report_text_shared.flatten)(`It reaches ${(0, import_report_sentences_shared.listNames)(reached)}.`)] : []
      ])
    ];
  });
  const others = (0, import_report_lineage_shared.otherFindings)(report).map((finding) => {
    const place = finding.location ? `  ${colors.cyan((0, import_report_text_shared.printable)((0, import_errors_shared.describeLocation)(finding.location)))}` : "";
    return [title((0, import_report_counts_shared.weightOf)(finding), finding.node) + place, ...indent([sentence(finding)])];
  });
  return [...moved, ...others];
}
function remarks(report, { skipped, vacuous }) {
  const nameOf = (0, import_report_lineage_shared.namesOf)(report);
  const names = (nodes) => (0, import_report_sentences_shared.listNames)(nodes.map(({ name }) => name));
  return [
    ...[...(0, import_group_shared.groupBy)(skipped, (result) => result.skipped_behind)].map(
      ([behind, nodes]) => `Skipped${behind === void 0 ? "" : ` behind \`${nameOf(behind)}\``}: ${names(nodes)}.`
    ),
    vacuous.length > 0 ? `Passed over no rows, which proves nothing: ${names(vacuous)}.` : void 0,
    ...(report.edits ?? []).slice(0, import_report_sentences_shared.EDITS_SHOWN).map((edit) => `The edit to \`${nameOf(edit.node)}\` touches ${(0, import_report_sentences_shared.describeEdit)(edit)}`),
    (0, import_report_sentences_shared.describeFixed)(report),
    (0, import_report_sentences_shared.describeIdentical)(report, nameOf),
    (0, import_report_sentences_shared.describeAcceptance)(report),
    (0, import_report_sentences_shared.describeScope)(report),
    (0, import_report_sentences_shared.describeGeneratedRows)(report),
    (0, import_report_sentences_shared.describeWithholding)(report),
    (0, import_report_sentences_shared.describeCoverage)(report)
  ].flatMap((remark) => remark === void 0 ? [] : [(0, import_report_text_shared.flatten)(remark)]);
}
function renderTerminal(report, output = process.stdout) {
  const colors = colorsFor(output);
  const lists = (0, import_report_counts_shared.triage)(report);
  const troubles = [...lists.failures, ...lists.warnings, ...lists.advisory, ...lists.preexisting];
  const paint = { pass: colors.green, warn: colors.yellow, fail: colors.red }[report.verdict];
  const figures = [...(0, import_report_sentences_shared.describeResults)(report), (0, import_report_text_shared.flatten)((0, import_report_sentences_shared.describeTime)(report).replaceAll("`", ""))];
  const blocks = [
    report.notices.flatMap((notice) => problemLines(colors.blue("Note:"), notice, colors)),
    ...troubles.map((result, index) => troubleLines(result, colors, index < TROUBLES_WITH_ROWS)),
    ...findingBlocks(report, colors),
    remarks(report, lists),
    report.error ? errorLines(report.error, colors) : [],
    [colors.bold(paint((0, import_report_counts_shared.headline)(report, lists))), figures.join(" \xB7 ")]
  ];
  const paragraphs = blocks.filter((lines) => lines.length > 0).map((lines) => lines.join("\n"));
  return `${paragraphs.join("\n\n")}
`;
}
function cancellation() {
  const controller = new AbortController();
  for (const name of ["SIGINT", "SIGTERM", "SIGHUP"]) process.once(name, () => controller.abort());
  return controller.signal;
}
