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
  COMMENT_CHARACTERS: () => COMMENT_CHARACTERS,
  blocks: () => blocks,
  prose: () => prose,
  renderComment: () => renderComment,
  repositoryPath: () => repositoryPath,
  withAccepted: () => withAccepted,
  writeReportFiles: () => writeReportFiles
});
module.exports = stdin_exports;
var import_report_key_figures_shared = require("./report-key-figures.shared.js");
var import_markdown_table_index_shared = require("./markdown-table-index.shared.js");
var import_report_html_shared = require("./report-html.shared.js");
var import_report_release_sentences_shared = require("./report-release-sentences.shared.js");
var import_report_headline_shared = require("./report-headline.shared.js");
var import_report_sentences_shared = require("./report-sentences.shared.js");
var import_report_movements_shared = require("./report-movements.shared.js");
var import_report_lineage_shared = require("./report-lineage.shared.js");
var import_report_triage_shared = require("./report-triage.shared.js");
var import_report_counts_shared = require("./report-counts.shared.js");
var import_report_folder_shared = require("./report-folder.shared.js");
var import_group_shared = require("./group.shared.js");
var import_report_excerpt_shared = require("./report-excerpt.shared.js");
var import_report_text_shared = require("./report-text.shared.js");
var import_words_shared = require("./words.shared.js");
var import_errors_shared = require("./errors.shared.js");
var import_node_path = require("node:path");
var import_node_path2 = require("node:path");
function noteOf(result, nameOf) {
  const outcome = (0, import_report_counts_shared.outcomeOf)(result);
  if (outcome === "passed") return void 0;
  if (outcome === "vacuous") return { tag: "system-out", text: "It passed over no rows." };
  if (outcome === "unsupported") return { tag: "skipped", text: (0, import_report_sentences_shared.describeTrouble)(result) };
  if (outcome === "skipped") {
    const behind = result.skipped_behind;
    return { tag: "skipped", text: behind === void 0 ? "Skipped." : `Skipped behind \`${nameOf(behind)}\`.` };
  }
  const text = [(0, import_report_sentences_shared.describeTrouble)(result), result.detail, result.sql].filter(Boolean).join("\n\n");
  if (outcome === "warned") return { tag: result.blocks ? "failure" : "system-out", text };
  return { tag: result.status === "fail" ? "failure" : "error", text };
}
function casesOf(report) {
  const nameOf = (0, import_report_lineage_shared.namesOf)(report);
  const results = report.results.filter(import_report_counts_shared.outcomeOf).sort((left, right) => (0, import_words_shared.compareText)(left.id, right.id));
  const cases = [
    ...results.map((result) => ({
      suite: result.kind,
      name: result.name,
      seconds: result.seconds,
      ...result.location,
      note: noteOf(result, nameOf)
    })),
    ...report.findings.filter(import_report_triage_shared.weightOf).map((finding) => ({
      suite: "finding",
      name: `${nameOf(finding.node)}: ${finding.message}`,
      ...finding.location,
      note: { tag: finding.blocks ? "failure" : "system-out", text: finding.message }
    }))
  ];
  const showsFailure = cases.some(({ note }) => note?.tag === "failure" || note?.tag === "error");
  if (report.error || report.verdict === "fail" && !showsFailure) {
    const text = report.error?.message ?? (0, import_report_headline_shared.headline)(report);
    cases.push({ suite: "gate", name: "verdict", ...report.error?.location, note: { tag: "error", text } });
  }
  return cases;
}
function attribute(name, value2) {
  return value2 === void 0 ? "" : ` ${name}="${(0, import_report_text_shared.escapeMarkup)((0, import_report_text_shared.flatten)(String(value2)))}"`;
}
function totals(cases, seconds) {
  const count = (tag) => cases.filter(({ note }) => note?.tag === tag).length;
  const counts = `failures="${count("failure")}" errors="${count("error")}" skipped="${count("skipped")}"`;
  return ` tests="${cases.length}" ${counts} time="${seconds.toFixed(3)}"`;
}
function renderCase({ name, seconds = 0, file, line, note }, suite, root) {
  const place2 = attribute("file", file && root + file) + attribute("line", line);
  const open = `    <testcase${suite}${attribute("name", name)}${place2} time="${seconds.toFixed(3)}"`;
  if (!note) return `${open}/>`;
  const lines = (0, import_report_text_shared.printableLines)(note.text);
  const message = note.tag === "system-out" ? "" : attribute("message", lines[0]);
  return `${open}>
      <${note.tag}${message}>${(0, import_report_text_shared.escapeMarkup)(lines.join("\n"))}</${note.tag}>
    </testcase>`;
}
function renderJunit(report) {
  const { name: project, directory } = report.project;
  const root = directory === "." ? "" : `${directory}/`;
  const cases = casesOf(report);
  const suites = [...(0, import_group_shared.groupBy)(cases, ({ suite }) => suite)].flatMap(([kind, members]) => {
    const name = `${project || "dbt"}.${kind}`;
    const classname = attribute("classname", name);
    const seconds = members.reduce((sum, member) => sum + (member.seconds ?? 0), 0);
    return [
      `  <testsuite${attribute("name", name)}${totals(members, seconds)}>`,
      members.map((member) => renderCase(member, classname, root)).join("\n"),
      "  </testsuite>"
    ];
  });
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<testsuites name="dbt-gate"${totals(cases, report.seconds)}>`,
    ...suites,
    "</testsuites>\n"
  ].join("\n");
}
function repositoryPath({ project }, { file }) {
  const path = import_node_path2.posix.join(project.directory, file);
  return /^(\.\.|\/|\.?$)|(^|\/)dbt_packages\//.test(path) ? void 0 : path;
}
var NAME_LENGTH = 200;
var SENTENCE_LENGTH = 1e3;
var PLAIN_WORD = new RegExp("^(?:['\u2019]?\\p{L}+(?:['\u2019-]\\p{L}+)*|[-+]?\\d+(?:[.,-]\\d+)*%?|[-+=/%']?)$", "u");
var LINKABLE = /[\da-f]{7}|www$/i;
var WORD_IN_PUNCTUATION = /^([("]*)(.*?)([)".,;:!?…]{0,4})$/s;
function ticksAround(text, least) {
  let length = least;
  for (const run of text.match(/`+/g) ?? []) length = Math.max(length, run.length + 1);
  return "`".repeat(length);
}
function code(text) {
  const content = (0, import_report_text_shared.printable)((0, import_words_shared.clip)(text, NAME_LENGTH)).replace(/`{20,}/g, "``\u2026") || " ";
  const ticks = ticksAround(content, 1);
  const pad = /^[` ]|[` ]$/.test(content) && /[^ ]/.test(content) ? " " : "";
  return ticks + pad + content + pad + ticks;
}
function fence(text, language) {
  const content = (0, import_report_text_shared.printableLines)(text).join("\n").replace(/`{200,}/g, "``\u2026");
  const ticks = ticksAround(content, 3);
  return `${ticks}${language}
${content}
${ticks}`;
}
function prose(sentence) {
  let markdown = "";
  let pendingCode = "";
  const addPlain = (text) => {
    if (text === "") return;
    markdown += (pendingCode && code(pendingCode)) + text;
    pendingCode = "";
  };
  (0, import_report_text_shared.splitAtNames)((0, import_report_text_shared.flatten)((0, import_words_shared.clip)(sentence, SENTENCE_LENGTH))).forEach((part, index) => {
    if (index % 2 === 1) {
      pendingCode += part;
      return;
    }
    for (const token of part.split(/( )/)) {
      const [, before = "", word = "", after = ""] = WORD_IN_PUNCTUATION.exec(token) ?? [];
      addPlain(before);
      if (word === " " || PLAIN_WORD.test(word) && !LINKABLE.test(word)) addPlain(word);
      else pendingCode += word;
      addPlain(after);
    }
  });
  return (markdown + (pendingCode && code(pendingCode))).replace(/^(\d+(?=[.)](?: |$))|(?=[-+=]))/, "$1\\");
}
function link(label2, url) {
  if (url === void 0) return label2;
  return `[${label2}](${url.replace(/[ ()<>\\|`]/g, (sign) => `%${sign.charCodeAt(0).toString(16).toUpperCase()}`)})`;
}
function table(head, rows) {
  const guard = (cell) => cell.replaceAll("\\|", "\\\u2060|").replaceAll("|", "\\|");
  return (0, import_markdown_table_index_shared.markdownTable)(
    [head, ...rows].map((row) => row.map(guard)),
    { alignDelimiters: false }
  );
}
function bullets(items) {
  return items.map((item) => `- ${item}`).join("\n");
}
function blocks(...parts) {
  return parts.filter(Boolean).join("\n\n");
}
function folded(summary, ...body) {
  return blocks(`<details><summary>${summary}</summary>`, ...body, "</details>");
}
var WEIGHT_ICONS = ["\u2139\uFE0F", "\u26A0\uFE0F", "\u274C"];
function place({ report, links }, location) {
  const path = links.files === void 0 ? void 0 : repositoryPath(report, location);
  const encoded = path && (0, import_report_text_shared.printable)(path).split("/").map(encodeURIComponent).join("/");
  const anchor = location.line === void 0 ? "" : `#L${location.line}`;
  return link(code((0, import_errors_shared.describeLocation)(location)), encoded && `${links.files}/${encoded}${anchor}`);
}
function leftOut({ links }, count) {
  return count > 0 && `_${(0, import_words_shared.number)(count)} more left out here: see ${link("`report.html`", links.report)}._`;
}
function value(cell) {
  if (cell === null) return "_NULL_";
  return cell === "" ? "_empty_" : code(cell);
}
function sampleTable(sample, failures = null) {
  if (!(0, import_report_excerpt_shared.hasRows)(sample)) return void 0;
  const { columns, rows, omitted } = (0, import_report_excerpt_shared.sampleExcerpt)(sample, failures);
  const heads = columns.map((name) => name && code(name));
  const cells = rows.map((row) => row.map(value));
  return blocks(table(heads, cells), omitted && `_\u2026 and ${omitted}_`);
}
function foldedList(context, { priority, title: title2, items, most, body }) {
  if (items.length === 0) return [];
  const render = (shown) => folded(title2, shown > 0 && body(items.slice(0, shown)), leftOut(context, items.length - shown));
  return [{ priority, items: Math.min(items.length, most ?? context.longestList), render }];
}
function topic(context, { priority, title: title2, items, open, tell: tell4, list: list2 }) {
  if (items.length === 0) return [];
  const first = items.slice(0, open);
  const rest = items.slice(open);
  const render = (shown) => blocks(`#### ${title2}`, ...first.slice(0, shown).map(tell4), leftOut(context, first.length - shown));
  return [
    { priority, items: first.length, render },
    ...foldedList(context, { priority: "lists", title: `\u2026 and ${(0, import_words_shared.number)(rest.length)} more`, items: rest, body: list2 })
  ];
}
var LONGEST_TEST = 6e3;
function titled(title2, sample) {
  if (sample.rows.length === 0) return `${title2}: no rows`;
  return sample.columns.length === 0 ? `${title2}: any ${sample.rows.length === 1 ? "row" : `${sample.rows.length} rows`}` : blocks(title2, sampleTable(sample));
}
function witnessBlock(witness) {
  if (!witness) return void 0;
  const { inputs, base, head, error, unit_test: test } = witness;
  return folded(
    test ? "The rows, and a unit test to paste" : "The rows",
    ...inputs.map((input) => titled(`Given ${code(input.name)}`, input)),
    titled("The base gives", base),
    head ? titled("The head gives", head) : prose(`The head fails: ${error}`),
    test && "If the change is meant, this test in a YAML file under `models/` pins it:",
    test && (test.length > LONGEST_TEST ? "It is too long to show. See `unit_test` in `report.json`." : fence(test.trimEnd(), "yaml"))
  );
}
var OWN_FINDINGS = 5;
var FOLDED_ITEMS = 20;
function label(context, weight, node, location) {
  const where = location ?? context.locationOf(node);
  return `${WEIGHT_ICONS[weight]} **${code(context.nameOf(node))}**${where ? ` \xB7 ${place(context, where)}` : ""}`;
}
function sentenceOf(finding) {
  const id = (0, import_report_release_sentences_shared.describeId)(finding);
  return [prose(finding.message), id && `<sub>${prose(id)}</sub>`].filter(Boolean).join(" ");
}
function findingLine(context, finding, joint = ": ") {
  const parts = [label(context, (0, import_report_triage_shared.weightOf)(finding), finding.node, finding.location), sentenceOf(finding)];
  return parts.filter(Boolean).join(joint);
}
function beforeAndAfter(context, comparison, isTold) {
  const { figures: figures2, by_key } = comparison;
  const rows = figures2.slice(0, FOLDED_ITEMS).map(({ column, measure, base, head }) => [code(column), prose(measure), value(base), value(head)]);
  if (rows.length === 0 && !(0, import_report_excerpt_shared.hasRows)(by_key?.sample)) return isTold ? void 0 : prose((0, import_report_sentences_shared.describeComparison)(comparison));
  return folded(
    "Before and after",
    prose((0, import_report_sentences_shared.describeComparison)(comparison)),
    rows.length > 0 && table(["Column", "Figure", "Base", "Head"], rows),
    leftOut(context, figures2.length - rows.length),
    sampleTable(by_key?.sample)
  );
}
function andMore(findings) {
  return findings > 0 ? ` (and ${(0, import_words_shared.counted)(findings, "more finding")})` : "";
}
function reached(context, downstream, readers) {
  const { metrics, exposures } = readers;
  const named = [
    (0, import_report_sentences_shared.describeNamed)("metric", metrics.map(context.nameOf)),
    (0, import_report_sentences_shared.describeNamed)("exposure", exposures.map(context.nameOf))
  ].filter(Boolean).join(", and ");
  const byModel = [...(0, import_group_shared.groupBy)(downstream, ({ node }) => node).values()];
  const models = byModel.length;
  if (models === 0) return named && prose(`It reaches ${named}.`);
  const counts = Object.entries({ model: models, metric: metrics.length, exposure: exposures.length }).filter(
    ([, count]) => count > 0
  );
  return folded(
    `It reaches ${(0, import_words_shared.someOf)(counts, counts.length, ([noun, count]) => (0, import_words_shared.counted)(count, noun))}`,
    bullets(
      byModel.slice(0, FOLDED_ITEMS).flatMap(([first, ...others]) => first ? findingLine(context, first) + andMore(others.length) : [])
    ),
    leftOut(context, models - FOLDED_ITEMS),
    named && prose(`Outside the warehouse, it reaches ${named}.`)
  );
}
function sentencesOf({ findings, comparison }) {
  if (findings.length > 0) return findings.map(sentenceOf);
  return [
    prose(comparison && !comparison.identical ? (0, import_report_sentences_shared.describeComparison)(comparison) : "It moves the models below it.")
  ];
}
function title(context, { weight, node, findings }) {
  return label(context, weight, node, findings.find((finding) => finding.location)?.location);
}
function tell(context, movement, readers) {
  const sentences = sentencesOf(movement);
  return blocks(
    title(context, movement),
    bullets(sentences.slice(0, OWN_FINDINGS)),
    leftOut(context, sentences.length - OWN_FINDINGS),
    movement.comparison && beforeAndAfter(context, movement.comparison, movement.findings.length === 0 && !movement.comparison.identical),
    reached(context, movement.downstream, readers)
  );
}
function brief(context, movement) {
  const [first = "", ...others] = sentencesOf(movement);
  return `${title(context, movement)}: ${first}${andMore(others.length + movement.downstream.length)}`;
}
function findingTopic(context, title2, belongs) {
  const items = (0, import_report_movements_shared.otherFindings)(context.report).filter(
    (finding) => (0, import_report_triage_shared.weightOf)(finding) && finding.kind !== "breaking-change" && belongs(finding)
  );
  return topic(context, {
    priority: items[0]?.blocks ? "failures" : "details",
    title: title2,
    items,
    open: 5,
    tell: (finding) => blocks(findingLine(context, finding, "\\\n"), witnessBlock(finding.witness)),
    list: (findings) => bullets(findings.map((finding) => findingLine(context, finding)))
  });
}
function movementTopic(context, title2, blocking) {
  const readersBelow = (0, import_report_movements_shared.readersOf)(context.report);
  return topic(context, {
    priority: blocking ? "failures" : "details",
    title: title2,
    items: (0, import_report_movements_shared.movementsOf)(context.report).filter(({ weight }) => weight === 2 === blocking),
    open: 3,
    tell: (movement) => tell(context, movement, readersBelow(movement.node)),
    list: (rest) => bullets(rest.map((movement) => brief(context, movement)))
  });
}
function blockingSections(context) {
  return [
    ...findingTopic(context, "Findings that block", ({ blocks: blocks2 }) => blocks2 === true),
    ...movementTopic(context, "Movements that block", true)
  ];
}
function movementSections(context) {
  return movementTopic(context, "What moved", false);
}
function warningSections(context) {
  return findingTopic(context, "Needs a look", ({ blocks: blocks2, kind }) => !blocks2 && kind !== "unchecked");
}
function uncheckedSections(context) {
  return findingTopic(context, "Not checked", ({ blocks: blocks2, kind }) => !blocks2 && kind === "unchecked");
}
var MOST_IDS = 40;
function hint({ report }) {
  const ids = (0, import_report_release_sentences_shared.idsToAccept)(report).slice(0, MOST_IDS);
  const { accept_by } = report;
  if (ids.length === 0 || accept_by === "nobody") return [];
  const where = accept_by === "reviewer" ? "a reviewer with write access puts this line in an approving review, and the job is run again" : `add this line to the pull request's description${accept_by ? "" : ", or give the ids to `--accept`"}`;
  const stale = (0, import_report_release_sentences_shared.describeStaleIds)(report);
  const markdown = blocks(
    `If ${ids.length > 1 ? "these findings are" : "that finding is"} meant, ${where}:`,
    fence(`dbt-gate: accept ${ids.join(" ")}`, "text"),
    stale && prose(stale)
  );
  return [{ priority: "details", items: 1, render: (shown) => shown > 0 ? markdown : "" }];
}
function acceptanceSections(context) {
  const accepted = context.report.findings.filter(({ id, accepted_with }) => id !== void 0 && id === accepted_with);
  const sentence = (0, import_report_release_sentences_shared.describeAccepted)(context.report);
  return [
    ...hint(context),
    ...sentence ? [
      {
        priority: "details",
        items: 1,
        render: (shown) => shown > 0 ? `\u{1F3F7}\uFE0F ${prose(sentence)}` : ""
      }
    ] : [],
    ...foldedList(context, {
      priority: "lists",
      title: (0, import_words_shared.counted)(accepted.length, "accepted finding"),
      items: accepted,
      body: (shown) => bullets(shown.map((finding) => findingLine(context, finding)))
    })
  ];
}
var SQL_LENGTH = 3e3;
var MOST_QUERIES = 10;
var COMMAND_LENGTH = 2e3;
function vacuousSections(context) {
  const { vacuous } = context.lists;
  return foldedList(context, {
    priority: "extras",
    title: `${(0, import_words_shared.counted)(vacuous.length, "test")} saw no rows, and so checked nothing`,
    items: vacuous,
    body: (shown) => bullets(shown.map(({ name, location }) => `${code(name)} \xB7 ${place(context, location)}`))
  });
}
function noteSections(context) {
  const notes = [
    ...(0, import_report_movements_shared.otherFindings)(context.report).filter((finding) => (0, import_report_triage_shared.weightOf)(finding) === 0),
    ...context.report.notices
  ];
  const line = (note) => {
    if ("kind" in note) return findingLine(context, note);
    return `\u2139\uFE0F ${prose(note.message)}${note.location ? ` \xB7 ${place(context, note.location)}` : ""}`;
  };
  const title2 = (0, import_words_shared.counted)(notes.length, "note");
  return foldedList(context, { priority: "extras", title: title2, items: notes, body: (shown) => bullets(shown.map(line)) });
}
function sqlSections(context) {
  const { failures, warnings, advisory, preexisting } = context.lists;
  const query = ({ name, sql = "" }) => blocks(code(name), fence((0, import_words_shared.clip)(sql.trim(), SQL_LENGTH), "sql"));
  return foldedList(context, {
    priority: "extras",
    title: "The SQL",
    items: [...failures, ...warnings, ...advisory, ...preexisting].filter(({ sql }) => sql),
    most: MOST_QUERIES,
    body: (shown) => blocks(...shown.map(query))
  });
}
function skippedSections(context) {
  const { skipped } = context.lists;
  const line = ([behind, results]) => {
    const cause = behind === void 0 ? "Not reached" : `Behind ${code(context.nameOf(behind))}`;
    return `${cause}: ${prose((0, import_report_sentences_shared.listNames)(results.map(({ name }) => name)))}`;
  };
  return foldedList(context, {
    priority: "extras",
    title: `${(0, import_words_shared.number)(skipped.length)} skipped`,
    items: [...(0, import_group_shared.groupBy)(skipped, (result) => result.skipped_behind)],
    body: (shown) => bullets(shown.map(line))
  });
}
function sourceSections(context) {
  return foldedList(context, {
    priority: "extras",
    title: "Where the source rows came from",
    items: context.report.sources,
    body: (shown) => table(
      ["Table", "Rows"],
      shown.map((source) => [code(source.name), prose((0, import_report_sentences_shared.describeOrigin)(source))])
    )
  });
}
function ranSections(context) {
  const ran = context.report.results.filter(({ status }) => status !== "skipped" && status !== "no-op");
  const row = (result) => {
    const outcome = result.status === "success" ? "built" : import_report_counts_shared.OUTCOME_WORDS[(0, import_report_counts_shared.outcomeOf)(result) ?? "passed"];
    return [code(result.name), `${(0, import_report_sentences_shared.describeKind)(result.kind)} ${outcome}`, prose(result.reason)];
  };
  return foldedList(context, {
    priority: "passes",
    title: `What ran, and why (${(0, import_words_shared.number)(ran.length)})`,
    items: ran.sort((left, right) => Number((0, import_report_triage_shared.isTest)(left)) - Number((0, import_report_triage_shared.isTest)(right)) || (0, import_report_triage_shared.byUrgency)(left, right)),
    body: (shown) => table(["Node", "Outcome", "Why it ran"], shown.map(row))
  });
}
function repeatSections({ report }) {
  const command = (0, import_report_sentences_shared.repeatCommand)(report);
  if (command.length > COMMAND_LENGTH) return [];
  const markdown = folded("Repeat this run locally", fence(command, "sh"));
  return [{ priority: "details", items: 1, render: (shown) => shown > 0 ? markdown : "" }];
}
function appendixSections(context) {
  const parts = [
    vacuousSections,
    noteSections,
    sqlSections,
    skippedSections,
    sourceSections,
    ranSections,
    repeatSections
  ];
  return parts.flatMap((part) => part(context));
}
function editSections(context) {
  return foldedList(context, {
    priority: "details",
    title: "What the edit touches",
    items: context.report.edits ?? [],
    most: import_report_sentences_shared.EDITS_SHOWN,
    body: (shown) => bullets(shown.map((edit) => `**${code(context.nameOf(edit.node))}**: ${prose((0, import_report_sentences_shared.describeEdit)(edit))}`))
  });
}
var PRIORITIES = ["passes", "extras", "lists", "details", "failures"];
function fixed(markdown) {
  return { priority: "failures", items: 0, render: () => markdown };
}
function fitSections(sections, room) {
  const parts = sections.map((section) => ({ section, shown: section.items, text: section.render(section.items) }));
  const excess = () => parts.reduce((sum, { text }) => sum + (text ? text.length + 2 : 0), -2) - room;
  for (const priority of PRIORITIES) {
    while (excess() > 0) {
      const [longest] = parts.filter(({ section, shown }) => section.priority === priority && shown > 0).sort((left, right) => right.text.length - left.text.length);
      if (!longest) break;
      const share = Math.max(0.5, 1 - excess() / (longest.text.length + 1));
      longest.shown = Math.min(longest.shown - 1, Math.floor(longest.shown * share));
      longest.text = longest.section.render(longest.shown);
    }
  }
  return excess() > 0 ? void 0 : blocks(...parts.map(({ text }) => text));
}
var MOST_NODES = 15;
var MOST_EDGES = 24;
var MOST_COLUMNS = 6;
var STYLES = {
  failed: "fill:#ffd8d3,stroke:#cf222e",
  warned: "fill:#fff1b8,stroke:#9a6700",
  unsupported: "fill:#eaeef2,stroke:#9a6700,stroke-dasharray:4 3",
  skipped: "fill:#eaeef2,stroke:#6e7781,stroke-dasharray:4 3",
  vacuous: "fill:#ddf4ff,stroke:#0969da",
  passed: "fill:#d2f4db,stroke:#1a7f37"
};
function reachedNodes({ lineage }) {
  const nodes = lineage.filter((node) => !(0, import_report_triage_shared.isTest)(node));
  const changed = nodes.filter((node) => node.changed).map(({ id }) => id);
  const reached2 = (0, import_report_lineage_shared.reach)(changed, (0, import_report_lineage_shared.childrenOf)(nodes));
  return nodes.filter(({ id }) => reached2.has(id));
}
function countColumns(edges) {
  let columns = 1;
  for (let left = edges; left.length > 0 && columns <= MOST_COLUMNS; columns++) {
    const targets = new Set(left.map(([, to]) => to));
    left = left.filter(([from]) => targets.has(from));
  }
  return columns;
}
function drawNode(node, index, outcome) {
  const { name, kind, changed, ephemeral } = node;
  const label2 = (0, import_words_shared.clip)(name, 40).replace(/[^\p{L}\p{N}_. …]/gu, "\xB7");
  const notes = [
    changed && "changed",
    ephemeral && "ephemeral",
    kind === "exposure" && (0, import_report_lineage_shared.kindOf)(node).replace("_", " "),
    outcome && import_report_counts_shared.OUTCOME_WORDS[outcome]
  ].filter(Boolean);
  const text = `"${label2.replaceAll("_", "#95;") || " "}${notes.length > 0 ? `<br>(${notes.join(", ")})` : ""}"`;
  return `n${index}${kind === "exposure" ? `([${text}])` : `[${text}]`}${outcome ? `:::${outcome}` : ""}`;
}
function graphSections(report) {
  const nodes = reachedNodes(report);
  if (nodes.length > MOST_NODES) return [];
  const edges = nodes.flatMap(
    ({ parents }, to) => nodes.flatMap(({ id }, from) => parents.includes(id) ? [[from, to]] : [])
  );
  if (edges.length === 0 || edges.length > MOST_EDGES || countColumns(edges) > MOST_COLUMNS) return [];
  const outcomes = (0, import_report_lineage_shared.outcomesOf)(report);
  const used = new Set(nodes.flatMap(({ id }) => outcomes.get(id) ?? []));
  const diagram = [
    "flowchart LR",
    ...nodes.map((node, index) => drawNode(node, index, outcomes.get(node.id))),
    ...edges.map(([from, to]) => `n${from} --> n${to}`),
    ...[...used].map((outcome) => `classDef ${outcome} ${STYLES[outcome]},color:#1f2328`)
  ].join("\n  ");
  const markdown = folded("What the change reaches", fence(diagram, "mermaid"));
  return [{ priority: "extras", items: 1, render: (shown) => shown > 0 ? markdown : "_The graph is left out._" }];
}
var FIGURES_OPEN = 8;
var FINDINGS_OPEN = 3;
function figureTable(figures2) {
  const hasReaders = figures2.some(({ exposures }) => exposures.length > 0);
  const row = (figure) => {
    const { label: label2, values, exposures } = figure;
    const change = (0, import_report_key_figures_shared.describeChange)(figure);
    return [
      prose(label2),
      change && `**${change}**`,
      ...values ? [value(values.base), value(values.head)] : ["", ""],
      ...hasReaders ? [exposures.length > 0 ? prose((0, import_report_sentences_shared.listNames)(exposures)) : ""] : []
    ];
  };
  return table(["Figure", "Change", "Base", "Head", ...hasReaders ? ["Read by"] : []], figures2.map(row));
}
function keyFigureSections(context) {
  const { title: title2, caveat, figures: figures2, findings } = (0, import_report_key_figures_shared.keyFiguresOf)(context.report);
  const [open, rest] = [figures2.slice(0, FIGURES_OPEN), figures2.slice(FIGURES_OPEN)];
  const lines = findings.slice(0, FINDINGS_OPEN).map((finding) => findingLine(context, finding));
  const items = open.length + lines.length;
  if (items === 0) return [];
  const render = (shown) => blocks(
    `#### ${title2}`,
    Math.min(shown, open.length) > 0 && figureTable(open.slice(0, shown)),
    shown > 0 && open.length > 0 && caveat && `_${caveat}_`,
    bullets(lines.slice(0, Math.max(0, shown - open.length))),
    leftOut(context, open.length + findings.length - shown)
  );
  return [
    { priority: "details", items, render },
    ...foldedList(context, { priority: "lists", title: `\u2026 and ${rest.length} more`, items: rest, body: figureTable })
  ];
}
var COLUMNS_SHOWN = 30;
var MODELS_SHOWN = 10;
var LONGEST_YAML = 4e3;
function rowOf({ name, type, nulls, distinct, range, commonest = [] }, rows) {
  const share = nulls === rows ? 100 : Math.min(99, Math.ceil(100 * nulls / rows));
  return [
    code(name),
    code(type),
    rows === 0 ? "" : `${share}%`,
    (0, import_words_shared.number)(distinct),
    range ? `${value(range.least)} to ${value(range.greatest)}` : "",
    commonest.map((one) => `${value(one.value)} (${(0, import_words_shared.number)(one.rows)})`).join(", ")
  ];
}
function suggestion({ suggested_tests: yaml, on_generated_rows }) {
  if (!yaml) return void 0;
  return blocks(
    `These tests hold on the ${on_generated_rows ? "generated rows" : "rows at hand"}, and are missing from its entry in the schema file:`,
    yaml.length > LONGEST_YAML ? "See `suggested_tests` in `report.json`." : fence(yaml.trimEnd(), "yaml")
  );
}
function tell2(context, profile) {
  const shown = profile.columns.slice(0, COLUMNS_SHOWN);
  return blocks(
    `**${code(context.nameOf(profile.node))}**: ${prose((0, import_report_release_sentences_shared.describeProfile)(profile))}`,
    table(
      ["Column", "Type", "NULL", "Distinct", "Range", "Commonest"],
      shown.map((column) => rowOf(column, profile.rows))
    ),
    leftOut(context, profile.columns.length - shown.length),
    suggestion(profile)
  );
}
function profileSections(context) {
  const { profiles = [] } = context.report;
  const models = profiles.filter(({ is_new_model }) => is_new_model).length;
  const columns = profiles.reduce((sum, one) => sum + (one.is_new_model ? 0 : one.columns.length), 0);
  const subject = [models > 0 && (0, import_words_shared.counted)(models, "new model"), columns > 0 && (0, import_words_shared.counted)(columns, "new column")];
  const hasTests = profiles.some(({ suggested_tests }) => suggested_tests);
  const untested = (0, import_report_release_sentences_shared.describeUntested)(context.report, context.nameOf);
  return foldedList(context, {
    priority: "extras",
    title: `A profile of ${subject.filter(Boolean).join(" and ")}${hasTests ? ", and tests to paste" : ""}`,
    items: profiles,
    most: MODELS_SHOWN,
    body: (shown) => blocks(untested && prose(untested), ...shown.map((profile) => tell2(context, profile)))
  });
}
var COMMAND_LENGTH2 = 4e3;
var MIGRATIONS_SHOWN = 5;
function breakingSections(context) {
  const items = context.report.findings.filter((finding) => finding.kind === "breaking-change" && (0, import_report_triage_shared.weightOf)(finding));
  return topic(context, {
    priority: items.some(({ blocks: blocks2 }) => blocks2) ? "failures" : "details",
    title: "What it breaks",
    items: items.sort(import_report_triage_shared.byWeight),
    open: 5,
    tell: (finding) => findingLine(context, finding, "\\\n"),
    list: (findings) => bullets(findings.map((finding) => findingLine(context, finding)))
  });
}
function releaseSections(context) {
  const { release } = context.report;
  if (!release) return [];
  const { command, migrations } = release;
  const left = (0, import_report_release_sentences_shared.describeLeftBehind)(release);
  const shown = migrations.slice(0, MIGRATIONS_SHOWN);
  const steps = [
    shown.length > 0 && blocks(
      bullets(shown.map(({ node, message }) => `**${code(context.nameOf(node))}**: ${prose(message)}`)),
      leftOut(context, migrations.length - shown.length)
    ),
    command && blocks(
      prose((0, import_report_release_sentences_shared.describeRefresh)(release, context.nameOf)),
      // Half a command would do something else.
      command.length > COMMAND_LENGTH2 ? "The command is `release.command` in `report.json`." : fence(command, "sh")
    ),
    left && prose(left)
  ].filter(Boolean);
  const render = (count) => blocks("#### To release", ...steps.slice(0, count), leftOut(context, steps.length - count));
  return [{ priority: "details", items: steps.length, render }];
}
var DETAIL_LENGTH = 800;
var ERROR_LENGTH = 3e3;
function evidence(problem, detail) {
  const text = blocks(detail?.trim(), (0, import_report_excerpt_shared.sourceExcerpt)(problem).join("\n"));
  return text && fence(text, "text");
}
function tell3(context, result) {
  const icon = result.blocks ? "\u274C" : "\u26A0\uFE0F";
  return blocks(
    `${icon} **${code(result.name)}** \xB7 ${place(context, result.location)}\\
${prose((0, import_report_sentences_shared.describeTrouble)(result)) || "Failed."}`,
    evidence(result, result.detail && (0, import_words_shared.clip)(result.detail, DETAIL_LENGTH)),
    sampleTable(result.sample, result.failures)
  );
}
function list(context, results) {
  const rows = results.map((result) => [
    code(result.name),
    prose((0, import_report_sentences_shared.describeTrouble)(result)),
    place(context, result.location)
  ]);
  return table(["Node", "Problem", "Where"], rows);
}
function troubles(context, title2, items, open) {
  return topic(context, {
    priority: items[0]?.blocks ? "failures" : "details",
    title: title2,
    items,
    open,
    tell: (result) => tell3(context, result),
    list: (results) => list(context, results)
  });
}
function errorSections(context) {
  const { error } = context.report;
  if (!error) return [];
  const [first = "", ...rest] = error.message.trim().split("\n");
  const where = error.location && `**${place(context, error.location)}**`;
  const render = (shown) => shown === 0 ? blocks(where, prose((0, import_words_shared.clip)(error.message, 200))) : blocks(where, prose(first), evidence(error, (0, import_words_shared.clip)(rest.join("\n"), ERROR_LENGTH)));
  return [{ priority: "failures", items: 1, render }];
}
function failureSections(context) {
  const { failures, warnings, preexisting } = context.lists;
  const blocking = preexisting.filter(({ blocks: blocks2 }) => blocks2);
  return [
    ...troubles(context, (0, import_report_headline_shared.hasBase)(context.report) ? "New failures" : "Failures", failures, failures.length > 5 ? 3 : 5),
    ...troubles(context, "Failing on the base too (`fail-on: new-error` lets these pass)", blocking, 2),
    ...troubles(context, "Warnings", warnings, 3)
  ];
}
function excusedSections(context) {
  const { advisory, preexisting, unsupported } = context.lists;
  const old = preexisting.filter(({ blocks: blocks2 }) => !blocks2);
  return [
    ...troubles(context, "Advisory failures, which do not block", advisory, 2),
    ...foldedList(context, {
      priority: "lists",
      title: `${(0, import_words_shared.counted)(old.length, "failure")} that the base has too, not blocking`,
      items: old,
      body: (results) => list(context, results)
    }),
    ...foldedList(context, {
      priority: "lists",
      title: `${(0, import_words_shared.counted)(unsupported.length, "node")} that dbt-gate cannot run, not blocking`,
      items: unsupported,
      body: (results) => list(context, results)
    })
  ];
}
var COMMENT_CHARACTERS = 65e3;
var CHARACTERS_IN_A_ROW = 200;
var ICONS = { pass: "\u2705", warn: "\u26A0\uFE0F", fail: "\u274C" };
function figures({ report }) {
  const { name, directory } = report.project;
  const variant = (0, import_report_sentences_shared.describeVariant)(report).map(prose);
  if (report.error && report.results.length === 0)
    return [directory !== "." && `In ${code(directory)}`, ...variant].filter(Boolean).join(" \xB7 ");
  const project = [name && code(name), directory !== "." && `in ${code(directory)}`].filter(Boolean).join(" ");
  const counts = (0, import_report_sentences_shared.describeResults)(report).map((count) => `**${count}**`);
  return [...counts, project, ...variant, prose((0, import_report_sentences_shared.describeTime)(report))].filter(Boolean).join(" \xB7 ");
}
function remarks(lines) {
  const said = lines.flatMap(([icon, sentence]) => sentence ? [`${icon} ${prose(sentence)}`] : []);
  const render = (shown) => blocks(said.slice(0, shown).join("\\\n"), shown < said.length && "_Some remarks are left out._");
  return { priority: "details", items: said.length, render };
}
function footer({ report, links }) {
  const { base_commit: base, head_commit } = report.scope;
  const head = links.commit?.sha ?? head_commit;
  const commits = [
    head && `Commit ${link(code(head.slice(0, 7)), links.commit?.url)}`,
    base && `base ${code(base.slice(0, 7))}`
  ];
  const parts = [...commits, links.report && link("full report", links.report), links.run && link("log", links.run)];
  const line = parts.filter(Boolean).join(" \xB7 ");
  return fixed(line && `<sub>${line}</sub>`);
}
function sectionsOf(context) {
  const { report, nameOf } = context;
  return [
    remarks([
      ["\u274C", (0, import_report_headline_shared.lacksCoverage)(report) && (0, import_report_sentences_shared.describeCoverage)(report)],
      ["\u{1F3F7}\uFE0F", (0, import_report_sentences_shared.describeAcceptance)(report)]
    ]),
    ...errorSections(context),
    ...failureSections(context),
    ...breakingSections(context),
    ...blockingSections(context),
    ...keyFigureSections(context),
    ...movementSections(context),
    ...warningSections(context),
    ...acceptanceSections(context),
    ...releaseSections(context),
    ...uncheckedSections(context),
    ...excusedSections(context),
    remarks([
      ["\u{1F527}", (0, import_report_sentences_shared.describeFixed)(report)],
      ["\u{1F7F0}", (0, import_report_sentences_shared.describeEvidence)(report, nameOf)],
      ["\u2139\uFE0F", (0, import_report_sentences_shared.describeScope)(report)],
      ["\u{1F9ED}", (0, import_report_sentences_shared.describeReach)(report)],
      ["\u{1F3B2}", (0, import_report_sentences_shared.describeGeneratedRows)(report)],
      ["\u{1F512}", (0, import_report_sentences_shared.describeWithholding)(report)],
      ["\u{1F9EA}", !(0, import_report_headline_shared.lacksCoverage)(report) && (0, import_report_sentences_shared.describeCoverage)(report)]
    ]),
    ...profileSections(context),
    ...editSections(context),
    ...graphSections(report),
    ...(0, import_report_triage_shared.touchesNoNode)(report) && report.notices.length === 0 ? [] : appendixSections(context),
    footer(context)
  ];
}
function renderComment(report, links = {}, maxCharacters = COMMENT_CHARACTERS) {
  const lists = (0, import_report_triage_shared.triage)(report);
  const longestList = Math.ceil(maxCharacters / CHARACTERS_IN_A_ROW);
  const context = { report, lists, links, nameOf: (0, import_report_lineage_shared.namesOf)(report), locationOf: (0, import_report_lineage_shared.locationsOf)(report), longestList };
  const verdict = `### ${ICONS[report.verdict]} ${(0, import_report_headline_shared.headline)(report, lists)}`;
  const top = blocks(verdict, figures(context));
  const apology = "_The rest is left out for length._";
  return fitSections([fixed(top), ...sectionsOf(context)], maxCharacters) ?? [blocks(top, apology), blocks(verdict, apology)].find(({ length }) => length <= maxCharacters) ?? verdict.slice(0, Math.max(0, maxCharacters));
}
async function writeReportFiles(report, directory, root = (0, import_node_path.resolve)(directory, "..", "..")) {
  const files = {
    "report.json": `${JSON.stringify(report, null, 2)}
`,
    "report.md": `${renderComment(report)}
`,
    "report.html": (0, import_report_html_shared.renderReportPage)(report),
    "junit.xml": renderJunit(report)
  };
  await (0, import_report_folder_shared.writingIn)(directory, root, async () => {
    for (const [name, text] of Object.entries(files)) (0, import_report_folder_shared.replaceFile)((0, import_node_path.join)(directory, name), text);
    await (0, import_report_folder_shared.replaceFailures)(report.results, (0, import_node_path.join)(directory, "failures"));
  });
}
function isSameColumn(breaking, movement) {
  const column = (movement.former_column ?? movement.column)?.toLowerCase();
  return movement.kind.startsWith("column-") && movement.node === breaking.node && column === breaking.column?.toLowerCase();
}
function coveredBy(findings, ids) {
  const covered = /* @__PURE__ */ new Map();
  for (const finding of findings) {
    const { id, kind, column } = finding;
    if (id === void 0 || !ids.has(id)) continue;
    covered.set(finding, id);
    if (kind !== "breaking-change" || column === void 0) continue;
    for (const other of findings) if (isSameColumn(finding, other) && !covered.has(other)) covered.set(other, id);
  }
  const causes = /* @__PURE__ */ new Map();
  const origins = /* @__PURE__ */ new Map();
  for (const [{ node, starts_at, causes: own }, id] of covered) {
    if (starts_at !== void 0) continue;
    for (const cause of own ?? []) causes.set(cause, id);
    if (!own) origins.set(node, id);
  }
  for (const finding of findings)
    if (finding.level === "warn" && finding.starts_at === void 0 && !covered.has(finding))
      origins.delete(finding.node);
  for (const finding of findings) {
    if (finding.starts_at === void 0 || covered.has(finding)) continue;
    const [id, ...others] = finding.causes?.map((cause) => causes.get(cause)) ?? [origins.get(finding.starts_at)];
    if (id !== void 0 && !others.includes(void 0)) covered.set(finding, id);
  }
  return covered;
}
function withAccepted(report, given) {
  const own = given.length > 0 ? [{ by: "option", ids: given.map((id) => id.toLowerCase()) }] : [];
  const acceptances = [...report.acceptances ?? [], ...own];
  if (acceptances.length === 0) return report;
  const covered = coveredBy(report.findings, new Set(acceptances.flatMap(({ ids }) => ids)));
  const findings = report.findings.map((finding) => {
    const { blocks: _, ...unblocked } = finding;
    return covered.has(finding) ? { ...unblocked, accepted: true, accepted_with: covered.get(finding) } : finding;
  });
  return { ...report, findings, acceptances };
}
