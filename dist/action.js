"use strict";
const __loadChunk = async (path) => require(path);
var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __copyProps = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to, key) && key !== except)
        __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  }
  return to;
};
var __toESM = (mod, isNodeMode, target) => (target = mod != null ? __create(__getProtoOf(mod)) : {}, __copyProps(
  // If the importer is in node compatibility mode or this is not an ESM
  // file that has been converted to a CommonJS file using a Babel-
  // compatible transform (i.e. "__esModule" has not been set), then set
  // "default" to the CommonJS "module.exports" for node compatibility.
  isNodeMode || !mod || !mod.__esModule ? __defProp(target, "default", { value: mod, enumerable: true }) : target,
  mod
));
var import_report_terminal_progress_shared = require("./report-terminal-progress.shared.js");
var import_check_base_find_shared = require("./check-base-find.shared.js");
var import_check_acceptance_shared = require("./check-acceptance.shared.js");
var import_report_key_figures_shared = require("./report-key-figures.shared.js");
var import_markdown_table_index_shared = require("./markdown-table-index.shared.js");
var import_report_html_shared = require("./report-html.shared.js");
var import_report_terminal_colors_shared = require("./report-terminal-colors.shared.js");
var import_report_release_sentences_shared = require("./report-release-sentences.shared.js");
var import_check_verdict_shared = require("./check-verdict.shared.js");
var import_report_headline_shared = require("./report-headline.shared.js");
var import_report_sentences_shared = require("./report-sentences.shared.js");
var import_report_evidence_shared = require("./report-evidence.shared.js");
var import_report_movements_shared = require("./report-movements.shared.js");
var import_report_lineage_shared = require("./report-lineage.shared.js");
var import_report_triage_shared = require("./report-triage.shared.js");
var import_report_counts_shared = require("./report-counts.shared.js");
var import_runtime_blank_report_shared = require("./runtime-blank-report.shared.js");
var import_run_outcome_shared = require("./run-outcome.shared.js");
var import_report_folder_shared = require("./report-folder.shared.js");
var import_report_redact_shared = require("./report-redact.shared.js");
var import_runtime_host_shared = require("./runtime-host.shared.js");
var import_runtime_environment_shared = require("./runtime-environment.shared.js");
var import_runtime_problem_shared = require("./runtime-problem.shared.js");
var import_runtime_paths_shared = require("./runtime-paths.shared.js");
var import_files_base_commit_shared = require("./files-base-commit.shared.js");
var import_actions_http_client_lib_index_shared = require("./actions-http-client-lib-index.shared.js");
var import_tunnel_index_shared = require("./tunnel-index.shared.js");
var import_group_shared = require("./group.shared.js");
var import_database_session_faults_shared = require("./database-session-faults.shared.js");
var import_database_errors_shared = require("./database-errors.shared.js");
var import_files_git_shared = require("./files-git.shared.js");
var import_files_text_shared = require("./files-text.shared.js");
var import_options_options_shared = require("./options-options.shared.js");
var import_report_model_shared = require("./report-model.shared.js");
var import_suggest_shared = require("./suggest.shared.js");
var import_sql_dialect_titles_shared = require("./sql-dialect-titles.shared.js");
var import_report_excerpt_shared = require("./report-excerpt.shared.js");
var import_report_text_shared = require("./report-text.shared.js");
var import_words_shared = require("./words.shared.js");
var import_errors_shared = require("./errors.shared.js");
var import_runtime_shared = require("./runtime.shared.js");
var os = __toESM(require("os"));
var crypto2 = __toESM(require("crypto"));
var fs = __toESM(require("fs"));
var os2 = __toESM(require("os"));
var os4 = __toESM(require("os"));
var import_os = require("os");
var import_fs = require("fs");
var import_os2 = __toESM(require("os"));
var fs2 = __toESM(require("fs"));
var import_node_crypto = require("node:crypto");
var import_node_crypto2 = require("node:crypto");
var import_node_fs = require("node:fs");
var import_node_fs2 = require("node:fs");
var import_promises = require("node:timers/promises");
function toCommandValue(input2) {
  if (input2 === null || input2 === void 0) {
    return "";
  } else if (typeof input2 === "string" || input2 instanceof String) {
    return input2;
  }
  return JSON.stringify(input2);
}
function toCommandProperties(annotationProperties) {
  if (!Object.keys(annotationProperties).length) {
    return {};
  }
  return {
    title: annotationProperties.title,
    file: annotationProperties.file,
    line: annotationProperties.startLine,
    endLine: annotationProperties.endLine,
    col: annotationProperties.startColumn,
    endColumn: annotationProperties.endColumn
  };
}
function issueCommand(command, properties, message) {
  const cmd = new Command(command, properties, message);
  process.stdout.write(cmd.toString() + os.EOL);
}
var CMD_STRING = "::";
var Command = class {
  constructor(command, properties, message) {
    if (!command) {
      command = "missing.command";
    }
    this.command = command;
    this.properties = properties;
    this.message = message;
  }
  toString() {
    let cmdStr = CMD_STRING + this.command;
    if (this.properties && Object.keys(this.properties).length > 0) {
      cmdStr += " ";
      let first = true;
      for (const key in this.properties) {
        if (this.properties.hasOwnProperty(key)) {
          const val = this.properties[key];
          if (val) {
            if (first) {
              first = false;
            } else {
              cmdStr += ",";
            }
            cmdStr += `${key}=${escapeProperty(val)}`;
          }
        }
      }
    }
    cmdStr += `${CMD_STRING}${escapeData(this.message)}`;
    return cmdStr;
  }
};
function escapeData(s) {
  return toCommandValue(s).replace(/%/g, "%25").replace(/\r/g, "%0D").replace(/\n/g, "%0A");
}
function escapeProperty(s) {
  return toCommandValue(s).replace(/%/g, "%25").replace(/\r/g, "%0D").replace(/\n/g, "%0A").replace(/:/g, "%3A").replace(/,/g, "%2C");
}
function issueFileCommand(command, message) {
  const filePath = process.env[`GITHUB_${command}`];
  if (!filePath) {
    throw new Error(`Unable to find environment variable for file command ${command}`);
  }
  if (!fs.existsSync(filePath)) {
    throw new Error(`Missing file at path: ${filePath}`);
  }
  fs.appendFileSync(filePath, `${toCommandValue(message)}${os2.EOL}`, {
    encoding: "utf8"
  });
}
function prepareKeyValueMessage(key, value) {
  const delimiter = `ghadelimiter_${crypto2.randomUUID()}`;
  const convertedValue = toCommandValue(value);
  if (key.includes(delimiter)) {
    throw new Error(`Unexpected input: name should not contain the delimiter "${delimiter}"`);
  }
  if (convertedValue.includes(delimiter)) {
    throw new Error(`Unexpected input: value should not contain the delimiter "${delimiter}"`);
  }
  return `${key}<<${delimiter}${os2.EOL}${convertedValue}${os2.EOL}${delimiter}`;
}
var __awaiter = function(thisArg, _arguments, P, generator) {
  function adopt(value) {
    return value instanceof P ? value : new P(function(resolve) {
      resolve(value);
    });
  }
  return new (P || (P = Promise))(function(resolve, reject) {
    function fulfilled(value) {
      try {
        step(generator.next(value));
      } catch (e) {
        reject(e);
      }
    }
    function rejected(value) {
      try {
        step(generator["throw"](value));
      } catch (e) {
        reject(e);
      }
    }
    function step(result) {
      result.done ? resolve(result.value) : adopt(result.value).then(fulfilled, rejected);
    }
    step((generator = generator.apply(thisArg, _arguments || [])).next());
  });
};
var { access, appendFile, writeFile } = import_fs.promises;
var SUMMARY_ENV_VAR = "GITHUB_STEP_SUMMARY";
var Summary = class {
  constructor() {
    this._buffer = "";
  }
  /**
   * Finds the summary file path from the environment, rejects if env var is not found or file does not exist
   * Also checks r/w permissions.
   *
   * @returns step summary file path
   */
  filePath() {
    return __awaiter(this, void 0, void 0, function* () {
      if (this._filePath) {
        return this._filePath;
      }
      const pathFromEnv = process.env[SUMMARY_ENV_VAR];
      if (!pathFromEnv) {
        throw new Error(`Unable to find environment variable for $${SUMMARY_ENV_VAR}. Check if your runtime environment supports job summaries.`);
      }
      try {
        yield access(pathFromEnv, import_fs.constants.R_OK | import_fs.constants.W_OK);
      } catch (_a) {
        throw new Error(`Unable to access summary file: '${pathFromEnv}'. Check if the file has correct read/write permissions.`);
      }
      this._filePath = pathFromEnv;
      return this._filePath;
    });
  }
  /**
   * Wraps content in an HTML tag, adding any HTML attributes
   *
   * @param {string} tag HTML tag to wrap
   * @param {string | null} content content within the tag
   * @param {[attribute: string]: string} attrs key-value list of HTML attributes to add
   *
   * @returns {string} content wrapped in HTML element
   */
  wrap(tag, content, attrs = {}) {
    const htmlAttrs = Object.entries(attrs).map(([key, value]) => ` ${key}="${value}"`).join("");
    if (!content) {
      return `<${tag}${htmlAttrs}>`;
    }
    return `<${tag}${htmlAttrs}>${content}</${tag}>`;
  }
  /**
   * Writes text in the buffer to the summary buffer file and empties buffer. Will append by default.
   *
   * @param {SummaryWriteOptions} [options] (optional) options for write operation
   *
   * @returns {Promise<Summary>} summary instance
   */
  write(options) {
    return __awaiter(this, void 0, void 0, function* () {
      const overwrite = !!(options === null || options === void 0 ? void 0 : options.overwrite);
      const filePath = yield this.filePath();
      const writeFunc = overwrite ? writeFile : appendFile;
      yield writeFunc(filePath, this._buffer, { encoding: "utf8" });
      return this.emptyBuffer();
    });
  }
  /**
   * Clears the summary buffer and wipes the summary file
   *
   * @returns {Summary} summary instance
   */
  clear() {
    return __awaiter(this, void 0, void 0, function* () {
      return this.emptyBuffer().write({ overwrite: true });
    });
  }
  /**
   * Returns the current summary buffer as a string
   *
   * @returns {string} string of summary buffer
   */
  stringify() {
    return this._buffer;
  }
  /**
   * If the summary buffer is empty
   *
   * @returns {boolen} true if the buffer is empty
   */
  isEmptyBuffer() {
    return this._buffer.length === 0;
  }
  /**
   * Resets the summary buffer without writing to summary file
   *
   * @returns {Summary} summary instance
   */
  emptyBuffer() {
    this._buffer = "";
    return this;
  }
  /**
   * Adds raw text to the summary buffer
   *
   * @param {string} text content to add
   * @param {boolean} [addEOL=false] (optional) append an EOL to the raw text (default: false)
   *
   * @returns {Summary} summary instance
   */
  addRaw(text, addEOL = false) {
    this._buffer += text;
    return addEOL ? this.addEOL() : this;
  }
  /**
   * Adds the operating system-specific end-of-line marker to the buffer
   *
   * @returns {Summary} summary instance
   */
  addEOL() {
    return this.addRaw(import_os.EOL);
  }
  /**
   * Adds an HTML codeblock to the summary buffer
   *
   * @param {string} code content to render within fenced code block
   * @param {string} lang (optional) language to syntax highlight code
   *
   * @returns {Summary} summary instance
   */
  addCodeBlock(code, lang) {
    const attrs = Object.assign({}, lang && { lang });
    const element = this.wrap("pre", this.wrap("code", code), attrs);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML list to the summary buffer
   *
   * @param {string[]} items list of items to render
   * @param {boolean} [ordered=false] (optional) if the rendered list should be ordered or not (default: false)
   *
   * @returns {Summary} summary instance
   */
  addList(items, ordered = false) {
    const tag = ordered ? "ol" : "ul";
    const listItems = items.map((item) => this.wrap("li", item)).join("");
    const element = this.wrap(tag, listItems);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML table to the summary buffer
   *
   * @param {SummaryTableCell[]} rows table rows
   *
   * @returns {Summary} summary instance
   */
  addTable(rows) {
    const tableBody = rows.map((row) => {
      const cells = row.map((cell) => {
        if (typeof cell === "string") {
          return this.wrap("td", cell);
        }
        const { header, data, colspan, rowspan } = cell;
        const tag = header ? "th" : "td";
        const attrs = Object.assign(Object.assign({}, colspan && { colspan }), rowspan && { rowspan });
        return this.wrap(tag, data, attrs);
      }).join("");
      return this.wrap("tr", cells);
    }).join("");
    const element = this.wrap("table", tableBody);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds a collapsable HTML details element to the summary buffer
   *
   * @param {string} label text for the closed state
   * @param {string} content collapsable content
   *
   * @returns {Summary} summary instance
   */
  addDetails(label, content) {
    const element = this.wrap("details", this.wrap("summary", label) + content);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML image tag to the summary buffer
   *
   * @param {string} src path to the image you to embed
   * @param {string} alt text description of the image
   * @param {SummaryImageOptions} options (optional) addition image attributes
   *
   * @returns {Summary} summary instance
   */
  addImage(src, alt, options) {
    const { width, height } = options || {};
    const attrs = Object.assign(Object.assign({}, width && { width }), height && { height });
    const element = this.wrap("img", null, Object.assign({ src, alt }, attrs));
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML section heading element
   *
   * @param {string} text heading text
   * @param {number | string} [level=1] (optional) the heading level, default: 1
   *
   * @returns {Summary} summary instance
   */
  addHeading(text, level) {
    const tag = `h${level}`;
    const allowedTag = ["h1", "h2", "h3", "h4", "h5", "h6"].includes(tag) ? tag : "h1";
    const element = this.wrap(allowedTag, text);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML thematic break (<hr>) to the summary buffer
   *
   * @returns {Summary} summary instance
   */
  addSeparator() {
    const element = this.wrap("hr", null);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML line break (<br>) to the summary buffer
   *
   * @returns {Summary} summary instance
   */
  addBreak() {
    const element = this.wrap("br", null);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML blockquote to the summary buffer
   *
   * @param {string} text quote text
   * @param {string} cite (optional) citation url
   *
   * @returns {Summary} summary instance
   */
  addQuote(text, cite) {
    const attrs = Object.assign({}, cite && { cite });
    const element = this.wrap("blockquote", text, attrs);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML anchor tag to the summary buffer
   *
   * @param {string} text link text/content
   * @param {string} href hyperlink
   *
   * @returns {Summary} summary instance
   */
  addLink(text, href) {
    const element = this.wrap("a", text, { href });
    return this.addRaw(element).addEOL();
  }
};
var _summary = new Summary();
var { chmod, copyFile, lstat, mkdir, open, readdir, rename, rm, rmdir, stat, symlink, unlink } = fs2.promises;
var IS_WINDOWS = process.platform === "win32";
var READONLY = fs2.constants.O_RDONLY;
var IS_WINDOWS2 = process.platform === "win32";
var platform = import_os2.default.platform();
var arch = import_os2.default.arch();
var ExitCode;
(function(ExitCode2) {
  ExitCode2[ExitCode2["Success"] = 0] = "Success";
  ExitCode2[ExitCode2["Failure"] = 1] = "Failure";
})(ExitCode || (ExitCode = {}));
function setSecret(secret) {
  issueCommand("add-mask", {}, secret);
}
function getInput(name, options) {
  const val = process.env[`INPUT_${name.replace(/ /g, "_").toUpperCase()}`] || "";
  if (options && options.required && !val) {
    throw new Error(`Input required and not supplied: ${name}`);
  }
  if (options && options.trimWhitespace === false) {
    return val;
  }
  return val.trim();
}
function setOutput(name, value) {
  const filePath = process.env["GITHUB_OUTPUT"] || "";
  if (filePath) {
    return issueFileCommand("OUTPUT", prepareKeyValueMessage(name, value));
  }
  process.stdout.write(os4.EOL);
  issueCommand("set-output", { name }, toCommandValue(value));
}
function setFailed(message) {
  process.exitCode = ExitCode.Failure;
  error(message);
}
function error(message, properties = {}) {
  issueCommand("error", toCommandProperties(properties), message instanceof Error ? message.toString() : message);
}
function warning(message, properties = {}) {
  issueCommand("warning", toCommandProperties(properties), message instanceof Error ? message.toString() : message);
}
function info(message) {
  process.stdout.write(message + os4.EOL);
}
async function connect({ apiUrl }, { token, patience }) {
  if (token === "") throw new Error("`github-token` is empty");
  const { createOctokit } = await __loadChunk("./github-octokit.js");
  return createOctokit(token, apiUrl, patience);
}
function statusOf(error2) {
  return error2.status;
}
function explain(error2, { fromFork }, permission) {
  const { status, response } = error2;
  const message = (0, import_report_text_shared.flatten)((0, import_words_shared.clip)((0, import_errors_shared.messageOf)(error2), 200));
  if (status === void 0) return `${message}.`;
  if (!response) return `GitHub did not answer (${message}).`;
  if (status === 429 || /rate limit/i.test(message)) return "GitHub's rate limit is used up. Run the job again later.";
  if (status === 401) return "GitHub does not accept `github-token`.";
  if (status !== 403 && status !== 404) return `GitHub answered ${status} (${message}).`;
  if (fromFork) return "a pull request from a fork gets a read-only token.";
  return `GitHub answered ${status}. Add \`${permission}\` to the workflow's \`permissions\`.`;
}
var ACCEPTING_LINE = /^ {0,3}(?:[-*+] +(?:\[[xX]\] +)?)?`?dbt-gate: *accept\b(.*)$/i;
var FENCE = /^ {0,3}(`{3,}|~{3,})/;
var MOST_IDS = 1e3;
function idsIn(markdown) {
  const ids = /* @__PURE__ */ new Set();
  let fence;
  for (const line of markdown.replace(/<!--[\s\S]*?(?:-->|$)/g, "").split(/\r?\n/)) {
    const mark = FENCE.exec(line)?.[1];
    if (mark && (fence === void 0 || mark.startsWith(fence))) fence = fence === void 0 ? mark : void 0;
    const words = fence === void 0 ? ACCEPTING_LINE.exec(line)?.[1] : void 0;
    for (const word of words?.toLowerCase().split(/[\s,;.:`]+/).filter(Boolean) ?? []) {
      if (!/^[\da-f]{10}$/.test(word)) break;
      ids.add(word);
    }
  }
  return [...ids].slice(0, MOST_IDS);
}
async function idsInDescription(event, pull_number, access2) {
  try {
    const octokit = await connect(event, access2);
    const { body = event.description } = (await octokit.rest.pulls.get({ ...event.repository, pull_number })).data;
    return idsIn(body ?? "");
  } catch (error2) {
    const ids = idsIn(event.description ?? "");
    if (!event.isRerun || ids.length === 0) return ids;
    const why = explain(error2, event, "pull-requests: read");
    warning((0, import_report_redact_shared.redactor)([access2.token])(`The description was not read, so it accepts no finding: ${why}`));
    return [];
  }
}
async function idsInReviews(event, pull_number, access2) {
  try {
    const octokit = await connect(event, access2);
    const pull = { ...event.repository, pull_number, per_page: 100 };
    const byReviewer = /* @__PURE__ */ new Map();
    for (const { user, state, body } of await octokit.paginate(octokit.rest.pulls.listReviews, pull)) {
      if (user && state === "APPROVED")
        byReviewer.set(user.login, [...byReviewer.get(user.login) ?? [], ...idsIn(body ?? "")]);
      if (user && state === "CHANGES_REQUESTED") byReviewer.delete(user.login);
    }
    const accepted = [];
    for (const [username, ids] of byReviewer) {
      if (ids.length === 0) continue;
      const { data } = await octokit.rest.repos.getCollaboratorPermissionLevel({ ...event.repository, username });
      if (["admin", "write"].includes(data.permission)) accepted.push(...ids);
    }
    return accepted;
  } catch (error2) {
    const why = explain(error2, event, "pull-requests: read");
    info((0, import_report_redact_shared.redactor)([access2.token])(`The reviews were not read, so they accept no finding: ${why}`));
    return [];
  }
}
async function hasLabel(event, label, access2) {
  if (event.pullRequest === void 0 || label === "") return false;
  try {
    const octokit = await connect(event, access2);
    const issue2 = { ...event.repository, issue_number: event.pullRequest, per_page: 100 };
    const labels = await octokit.paginate(octokit.rest.issues.listLabelsOnIssue, issue2);
    return labels.some(({ name }) => name.toLowerCase() === label.toLowerCase());
  } catch (error2) {
    const why = explain(error2, event, "pull-requests: read");
    warning((0, import_report_redact_shared.redactor)([access2.token])(`The labels were not read, so no finding is accepted: ${why}`));
    return void 0;
  }
}
var WORKFLOW_BOT = "github-actions[bot]";
var STAMP_FIELDS = /^run=(\d*)(?: reviewed=([\da-f,]+))? -->/;
var MOST_DIGESTS = 500;
function markerOf({ project, variant }) {
  const job = variant ? `job=${(0, import_node_crypto2.createHash)("sha256").update(JSON.stringify(variant)).digest("hex").slice(0, 16)} ` : "";
  return `<!-- dbt-gate project=${encodeURIComponent(project.directory).replaceAll("-", "%2D")} ${job}`;
}
function stamp(report, { runId }) {
  const { reviewed } = report;
  const record = reviewed ? ` reviewed=${[reviewed.commit, ...reviewed.findings.slice(0, MOST_DIGESTS)].join(",")}` : "";
  return `${markerOf(report)}run=${runId ?? ""}${record} -->
`;
}
function readStamp(fields) {
  const [, runId, record] = STAMP_FIELDS.exec(fields) ?? [];
  const [commit, ...findings] = record?.split(",") ?? [];
  return { runId: Number(runId) || void 0, reviewed: commit ? { commit, findings } : void 0 };
}
async function whoAmI(octokit, authors) {
  try {
    return (await octokit.rest.users.getAuthenticated()).data.login;
  } catch (error2) {
    if (statusOf(error2) !== 403 && statusOf(error2) !== 404) throw error2;
  }
  if (!authors.some((author) => author?.endsWith("[bot]") && author !== WORKFLOW_BOT)) return WORKFLOW_BOT;
  return octokit.graphql("{ viewer { login } }").then(
    ({ viewer }) => viewer.login.replace(/(\[bot\])?$/, "[bot]"),
    () => WORKFLOW_BOT
  );
}
async function findOwnComments(octokit, { repository, pullRequest }, report) {
  if (pullRequest === void 0) return [];
  const marker = markerOf(report);
  const issue2 = { ...repository, issue_number: pullRequest, per_page: 100 };
  const marked = await octokit.paginate(
    octokit.rest.issues.listComments,
    issue2,
    ({ data }) => data.filter(({ body }) => body?.startsWith(`${marker}run=`))
  );
  if (marked.length === 0) return [];
  const authors = marked.map(({ user }) => user?.login);
  const login = await whoAmI(octokit, authors);
  return marked.filter(({ user }) => user?.login === login).map(({ id, body = "" }) => ({ id, ...readStamp(body.slice(marker.length)) }));
}
var UNMEASURED = ["unchecked", "test-weakened", "incremental-drift"];
function digester({ comparisons, values_withheld }) {
  const figures = new Map(comparisons.map((comparison) => [comparison.node, comparison]));
  return ({ id, kind, node, level, message }) => {
    if (kind === "breaking-change") return id;
    if (UNMEASURED.includes(kind) || values_withheld && figures.has(node)) return void 0;
    const facts = JSON.stringify([kind, node, level, message, figures.get(node)]);
    return (0, import_node_crypto.createHash)("sha256").update(facts).digest("hex").slice(0, 20);
  };
}
function commitOf({ scope }, { headSha, mergeSha }) {
  return scope.head_commit === void 0 || scope.head_commit === mergeSha ? headSha : scope.head_commit;
}
function reviewedIn(report, commit) {
  const digestOf = digester(report);
  return { commit, findings: report.findings.toSorted(import_report_triage_shared.byWeight).flatMap((finding) => digestOf(finding) ?? []) };
}
function accepting(report, accepts) {
  const findings = report.findings.map(
    ({ accepted: _, ...finding }) => accepts(finding) ? { ...finding, accepted: true } : finding
  );
  return { ...report, findings };
}
async function recorded(report, event, access2) {
  try {
    const [comment] = await findOwnComments(await connect(event, access2), event, report);
    return comment?.reviewed;
  } catch {
    return void 0;
  }
}
async function withLabel(report, event, label, access2) {
  const isSet = await hasLabel(event, label, access2);
  const wasSetOnHead = event.isOpening || event.addedLabel?.toLowerCase() === label.toLowerCase();
  const commit = commitOf(report, event);
  const isReviewed = isSet === false || isSet && wasSetOnHead && commit === event.headSha;
  const reviewed = isReviewed ? reviewedIn(report, commit) : await recorded(report, event, access2);
  if (!isSet) return { ...accepting(report, () => false), label: void 0, accepted_by_label: void 0, reviewed };
  const [digestOf, digests] = [digester(report), new Set(reviewed?.findings)];
  const accepts = (finding) => reviewed?.commit === commit || digests.has(digestOf(finding));
  return { ...accepting(report, accepts), label, reviewed };
}
async function withIds(report, event, options, access2) {
  const { pullRequest, fromFork } = event;
  if (pullRequest === void 0 || report.findings.length === 0) return report;
  const strictest = ["nobody", "reviewer"].find(
    (who) => who === options.acceptBy || who === report.accept_by
  );
  const accept_by = strictest ?? (fromFork ? "reviewer" : "author");
  let read = { ...report, accept_by };
  if (accept_by === "nobody") return read;
  const add = (by, ids) => {
    const known = new Set(read.acceptances?.flatMap((one) => one.ids));
    if (ids.some((id) => !known.has(id)))
      read = (0, import_check_acceptance_shared.withAccepted)({ ...read, acceptances: [...read.acceptances ?? [], { by, ids }] }, []);
  };
  if (accept_by === "author") add("description", await idsInDescription(event, pullRequest, access2));
  if ((0, import_check_verdict_shared.judgeFindings)(options, read).findings.some(({ blocks: blocks2 }) => blocks2))
    add("review", await idsInReviews(event, pullRequest, access2));
  return read;
}
function acceptance(event, access2) {
  return async (report, options) => {
    if (event.name === "merge_group") return accepting(report, () => true);
    if (event.name === "push" && event.base.kind === "commit")
      return accepting(report, ({ refused_by_dbt }) => refused_by_dbt === true);
    const { acceptLabel } = options;
    const read = await withIds(report, event, options, access2);
    return acceptLabel === void 0 ? read : withLabel(read, event, acceptLabel, access2);
  };
}
var PRIVILEGED_EVENTS = ["pull_request_target", "workflow_run"];
function required(environment, name) {
  const value = environment[name];
  if (!value) throw new import_errors_shared.UserError(`\`${name}\` is not set. Outside GitHub Actions, run \`dbt-gate check\`.`);
  return value;
}
function readPayload(path) {
  try {
    return path && JSON.parse((0, import_node_fs.readFileSync)(path, "utf8")) || {};
  } catch (cause) {
    throw new import_errors_shared.UserError(`The event in \`GITHUB_EVENT_PATH\` cannot be read: ${(0, import_errors_shared.messageOf)(cause)}`, void 0, { cause });
  }
}
function baseOfPush({ before, repository }, ref) {
  const branch = repository?.default_branch;
  if (branch && ref?.startsWith("refs/heads/") && ref !== `refs/heads/${branch}`) return { kind: "branch-tip", branch };
  if (before && !/^0+$/.test(before)) return { kind: "commit", sha: before };
  return { kind: "none", why: "this push made a new branch or tag, so there is no earlier commit to compare with" };
}
function baseOf(name, payload, sha, ref) {
  const { pull_request: pull, merge_group: group } = payload;
  if (pull) {
    const target = { branch: pull.base.ref, fallbackSha: pull.base.sha };
    return name === "pull_request_target" || name === "issue_comment" ? { kind: "branch-tip", ...target } : { kind: "merge-parent", mergeSha: sha, ...target };
  }
  if (group)
    return { kind: "branch-tip", branch: group.base_ref.replace(/^refs\/heads\//, ""), fallbackSha: group.base_sha };
  if (name === "push") return baseOfPush(payload, ref);
  return { kind: "none", why: `a \`${name}\` run has no base to compare with` };
}
function readEvent(environment = process.env, commentedOn) {
  const name = required(environment, "GITHUB_EVENT_NAME");
  const fullName = required(environment, "GITHUB_REPOSITORY");
  const sha = required(environment, "GITHUB_SHA");
  const payload = { pull_request: commentedOn, ...readPayload(environment.GITHUB_EVENT_PATH) };
  const { pull_request: pull, workflow_run: run, issue: issue2, action } = payload;
  const origin = pull?.head.repo ?? run?.head_repository;
  const privileged = PRIVILEGED_EVENTS.includes(name) || commentedOn !== void 0;
  const fromFork = (privileged || pull !== void 0) && origin?.full_name?.toLowerCase() !== fullName.toLowerCase();
  if (privileged && fromFork) {
    throw new import_errors_shared.UserError(
      `dbt-gate does not run a fork's code on \`${name}\`, where that code would sit beside this repository's secrets. Run it on \`pull_request\` instead.`
    );
  }
  const listedMerge = pull?.mergeable && pull.merge_commit_sha || void 0;
  const [owner = "", repo = ""] = fullName.split("/");
  return {
    name,
    repository: { owner, repo },
    pullRequest: pull?.number ?? (issue2?.pull_request && issue2.number),
    headSha: pull?.head.sha ?? run?.head_sha ?? sha,
    mergeSha: privileged ? listedMerge : sha,
    isPrivileged: privileged,
    isOpening: action === "opened",
    addedLabel: action === "labeled" ? payload.label?.name : void 0,
    description: pull?.body ?? void 0,
    isRerun: Number(environment.GITHUB_RUN_ATTEMPT) > 1,
    fromFork,
    base: baseOf(name, payload, sha, environment.GITHUB_REF),
    runId: Number(environment.GITHUB_RUN_ID) || void 0,
    serverUrl: environment.GITHUB_SERVER_URL || "https://github.com",
    apiUrl: environment.GITHUB_API_URL || "https://api.github.com"
  };
}
async function verifyCheckout({ name, headSha, mergeSha, isPrivileged }, checkedOut) {
  if (!isPrivileged) return;
  const commit = await checkedOut();
  if (commit !== void 0 && (commit === headSha || commit === mergeSha)) return;
  throw new import_errors_shared.UserError(
    `On \`${name}\` the checkout does not hold the commit \`${headSha}\` that is to be checked. Run dbt-gate on \`pull_request\`, or give that commit to the checkout step as \`ref\`.`
  );
}
async function withoutWorkflowCommands(work) {
  const token = crypto.randomUUID();
  process.stdout.write(`::stop-commands::${token}
`);
  try {
    return await work();
  } finally {
    process.stdout.write(`
::${token}::
`);
  }
}
var MOST = { error: 9, warning: 7 };
var MESSAGE_LENGTH = 4e3;
var TITLE_LENGTH = 200;
function annotationsOf(report) {
  const nameOf = (0, import_report_lineage_shared.namesOf)(report);
  const { failures, warnings, advisory, preexisting } = (0, import_report_triage_shared.triage)(report);
  const ofResults = (results) => results.map((result) => ({
    blocks: result.blocks,
    title: result.name,
    message: [(0, import_report_sentences_shared.describeTrouble)(result), result.detail].filter(Boolean).join("\n"),
    location: result.location
  }));
  const findings = (0, import_report_triage_shared.leadingFindings)(report);
  const locationOf = (0, import_report_lineage_shared.locationsOf)(report);
  return [
    ...report.error ? [{ ...report.error, blocks: true, title: "dbt-gate could not run" }] : [],
    ...ofResults([...failures, ...warnings]),
    ...findings.sort(import_report_triage_shared.byWeight).map((finding) => ({
      ...finding,
      title: `${nameOf(finding.node)}: ${finding.kind}`,
      location: finding.location ?? locationOf(finding.node)
    })),
    ...ofResults([...preexisting, ...advisory])
  ];
}
function annotate(report) {
  const room = { ...MOST };
  for (const { blocks: blocks2, title, message, location } of annotationsOf(report)) {
    if (room[blocks2 ? "error" : "warning"]-- <= 0) continue;
    const file = location && (0, import_check_acceptance_shared.repositoryPath)(report, location);
    const send2 = blocks2 ? error : warning;
    send2((0, import_words_shared.clip)((0, import_report_text_shared.printableLines)(message).join("\n"), MESSAGE_LENGTH), {
      title: (0, import_words_shared.clip)((0, import_report_text_shared.printable)(title), TITLE_LENGTH),
      ...file && { file: (0, import_report_text_shared.printable)(file), startLine: location.line }
    });
  }
}
var TRIES = 2;
async function currentHead(octokit, event, pull_number) {
  return octokit.rest.pulls.get({ ...event.repository, pull_number, request: { retries: 0 } }).then(({ data }) => data.head.sha).catch(() => void 0);
}
function isOutdated({ headSha, runId }, head, own) {
  if (head !== void 0) return head !== headSha;
  return runId !== void 0 && own.some((comment) => (comment.runId ?? 0) > runId);
}
async function edit(octokit, { repository }, id, body) {
  try {
    await octokit.rest.issues.updateComment({ ...repository, comment_id: id, body });
    return true;
  } catch (error2) {
    if (statusOf(error2) === 404) return false;
    throw error2;
  }
}
async function syncComment(report, event, links, settings) {
  if (settings.comment === "never" || event.pullRequest === void 0) return "done";
  const marker = stamp(report, event);
  const body = marker + (0, import_check_acceptance_shared.renderComment)(report, links, import_check_acceptance_shared.COMMENT_CHARACTERS - marker.length);
  const isDue = settings.comment === "always" ? !(0, import_report_triage_shared.touchesNoNode)(report) : report.verdict === "fail";
  const issue2 = { ...event.repository, issue_number: event.pullRequest };
  const octokit = await connect(event, settings);
  for (let tries = 1; ; tries++) {
    const own = await findOwnComments(octokit, event, report);
    if (own.length === 0 && !isDue) return "done";
    if (isOutdated(event, await currentHead(octokit, event, event.pullRequest), own)) return "outdated";
    const [first, ...doubles] = own;
    if (first && await edit(octokit, event, first.id, body)) {
      await Promise.allSettled(
        doubles.map(({ id }) => octokit.rest.issues.deleteComment({ ...event.repository, comment_id: id }))
      );
      return "done";
    }
    if (!isDue) return "done";
    try {
      await octokit.rest.issues.createComment({ ...issue2, body, request: { retries: 0 } });
      return "done";
    } catch (error2) {
      if (tries === TRIES || (statusOf(error2) ?? 0) < 500) throw error2;
      await (0, import_promises.setTimeout)(settings.patience?.second ?? 1e3);
    }
  }
}
var DESCRIPTION_LENGTH = 140;
async function setStatus(report, event, runUrl, settings) {
  if (!settings.statusContext) return;
  const failure = report.error ? "error" : "failure";
  const octokit = await connect(event, settings);
  await octokit.rest.repos.createCommitStatus({
    ...event.repository,
    sha: event.headSha,
    context: settings.statusContext,
    state: report.verdict === "fail" ? failure : "success",
    description: (0, import_words_shared.clip)((0, import_report_headline_shared.headline)(report), DESCRIPTION_LENGTH),
    target_url: runUrl
  });
}
var SUMMARY_CHARACTERS = 3e5;
function linksOf({ scope }, event, { reportUrl }) {
  const home = `${event.serverUrl}/${event.repository.owner}/${event.repository.repo}`;
  return {
    // Line numbers are those of the commit that ran, which for a pull request is the merge commit.
    files: `${home}/blob/${scope.head_commit ?? event.headSha}`,
    commit: { sha: event.headSha, url: `${home}/commit/${event.headSha}` },
    run: event.runId === void 0 ? void 0 : `${home}/actions/runs/${event.runId}`,
    report: reportUrl || void 0
  };
}
function setOutputs({ verdict, results }, { reportDirectory }) {
  const outputs = { verdict, ...(0, import_report_counts_shared.countResults)(results), "report-dir": reportDirectory };
  for (const [name, value] of Object.entries(outputs)) setOutput(name, value);
}
async function send(report, event, links, settings) {
  const [comment, status] = await Promise.allSettled([
    syncComment(report, event, links, settings),
    setStatus(report, event, links.run, settings)
  ]);
  if (comment.status === "fulfilled" && comment.value === "outdated") {
    info("The pull request has a newer commit, so the comment is left to that commit's run.");
  }
  const problems = [];
  if (comment.status === "rejected") {
    problems.push(`The comment was not posted: ${explain(comment.reason, event, "pull-requests: write")}`);
  }
  if (status.status === "rejected") {
    problems.push(`The commit status was not set: ${explain(status.reason, event, "statuses: write")}`);
  }
  return problems;
}
function writeSummary(markdown) {
  const path = process.env.GITHUB_STEP_SUMMARY;
  if (!path) return;
  try {
    (0, import_node_fs2.appendFileSync)(path, `${markdown}
`);
  } catch (error2) {
    warning(`The job summary was not written: ${(0, import_errors_shared.messageOf)(error2)}`);
  }
}
async function publish(original, event, settings) {
  const secrets = [settings.token, ...settings.secrets ?? []];
  const report = (0, import_report_redact_shared.redactReport)(original, secrets);
  const links = linksOf(report, event, settings);
  setOutputs(report, settings);
  annotate(report);
  const problems = report.shard ? [] : (await send(report, event, links, settings)).map((0, import_report_redact_shared.redactor)(secrets));
  for (const problem of problems) warning(problem);
  const notes = problems.map((problem) => `> [!NOTE]
> ${(0, import_check_acceptance_shared.prose)(problem)}`);
  writeSummary((0, import_check_acceptance_shared.blocks)((0, import_check_acceptance_shared.renderComment)(report, links, SUMMARY_CHARACTERS), ...notes));
}
function publishRefusal(message) {
  setOutput("verdict", "fail");
  writeSummary((0, import_check_acceptance_shared.blocks)("### \u274C dbt-gate could not start", (0, import_check_acceptance_shared.prose)(message)));
}
async function askForPullRequest(event, pull_number, access2) {
  try {
    const octokit = await connect(event, access2);
    return (await octokit.rest.pulls.get({ ...event.repository, pull_number })).data;
  } catch (cause) {
    const why = (0, import_report_redact_shared.redactor)([access2.token])(explain(cause, event, "pull-requests: read"));
    const message = `On \`${event.name}\` dbt-gate must know that the pull request is not a fork's, and cannot tell: ${why}`;
    throw new import_errors_shared.UserError(message, void 0, { cause });
  }
}
async function resolveEvent(access2) {
  const event = readEvent();
  if (event.name !== "issue_comment" || event.pullRequest === void 0) return event;
  return readEvent(process.env, await askForPullRequest(event, event.pullRequest, access2));
}
function input(name) {
  const spec = import_options_options_shared.OPTIONS[name];
  return "only" in spec && spec.only === "cli" ? [] : [getInput((0, import_options_options_shared.flagName)(name))];
}
async function reportOf(options, host, event) {
  if (options.merge.length === 0) {
    await verifyCheckout(event, () => (0, import_files_base_commit_shared.headCommit)((0, import_files_git_shared.openWorkTree)(".")));
    return (0, import_check_base_find_shared.check)(options, host);
  }
  const merged = await (await __loadChunk("./commands-merge.js")).merge(options.merge, options, host);
  if (!merged.report.error) await verifyCheckout(event, async () => merged.report.scope.head_commit);
  return merged;
}
async function main() {
  const options = (0, import_options_options_shared.readOptions)(input, process.env);
  const secrets = (0, import_runtime_environment_shared.secretsOf)(options, process.env);
  for (const secret of secrets) setSecret(secret);
  if (options.githubToken) setSecret((0, import_files_base_commit_shared.gitCredential)(options.githubToken));
  const token = options.githubToken ?? "";
  const event = await resolveEvent({ token });
  const view = (0, import_report_terminal_progress_shared.createProgressView)((0, import_report_redact_shared.redacting)(process.stdout, secrets));
  const host = {
    inAction: true,
    environment: process.env,
    signal: (0, import_runtime_host_shared.cancellation)(),
    base: event.base,
    accept: acceptance(event, { token }),
    onProgress: view.update
  };
  const {
    report,
    directory,
    options: configured
  } = await withoutWorkflowCommands(async () => {
    const checked = await reportOf(options, host, event).finally(view.close);
    process.stdout.write((0, import_report_terminal_progress_shared.renderTerminal)(checked.report));
    return checked;
  });
  const { comment, statusContext, reportUrl } = configured;
  if (!host.signal.aborted)
    await publish(report, event, { token, comment, statusContext, reportUrl, secrets, reportDirectory: directory });
  if (report.verdict === "fail") setFailed((0, import_report_headline_shared.headline)(report));
}
main().catch((error2) => {
  const { message } = (0, import_runtime_problem_shared.problemOf)(error2);
  publishRefusal(message);
  setFailed(message);
});
