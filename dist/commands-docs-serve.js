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
  serveDocs: () => serveDocs
});
module.exports = stdin_exports;
var import_docs_images_shared = require("./docs-images.shared.js");
var import_zod_v4_mini_checks_shared = require("./zod-v4-mini-checks.shared.js");
var import_files_written_shared = require("./files-written.shared.js");
var import_project_fixtures_shared = require("./project-fixtures.shared.js");
var import_project_package_shared = require("./project-package.shared.js");
var import_project_refusals_shared = require("./project-refusals.shared.js");
var import_zod_v4_core_api_shared = require("./zod-v4-core-api.shared.js");
var import_jinja_modules_data_functions_shared = require("./jinja-modules-data-functions.shared.js");
var import_decimal_js_decimal_shared = require("./decimal-js-decimal.shared.js");
var import_report_terminal_colors_shared = require("./report-terminal-colors.shared.js");
var import_report_redact_shared = require("./report-redact.shared.js");
var import_runtime_environment_shared = require("./runtime-environment.shared.js");
var import_runtime_problem_shared = require("./runtime-problem.shared.js");
var import_runtime_paths_shared = require("./runtime-paths.shared.js");
var import_files_base_commit_shared = require("./files-base-commit.shared.js");
var import_group_shared = require("./group.shared.js");
var import_files_git_shared = require("./files-git.shared.js");
var import_files_text_shared = require("./files-text.shared.js");
var import_jinja_modules_arguments_shared = require("./jinja-modules-arguments.shared.js");
var import_suggest_shared = require("./suggest.shared.js");
var import_js_yaml_dist_js_yaml_shared = require("./js-yaml-dist-js-yaml.shared.js");
var import_report_excerpt_shared = require("./report-excerpt.shared.js");
var import_report_text_shared = require("./report-text.shared.js");
var import_words_shared = require("./words.shared.js");
var import_jinja_access_shared = require("./jinja-access.shared.js");
var import_sql_lexer_shared = require("./sql-lexer.shared.js");
var import_errors_shared = require("./errors.shared.js");
var import_runtime_shared = require("./runtime.shared.js");
var import_node_events = require("node:events");
var import_node_fs = require("node:fs");
var import_node_http = require("node:http");
var import_node_path = require("node:path");
var import_node_util = require("node:util");
async function currentPage(options, host) {
  const workTree = (0, import_runtime_paths_shared.openProject)(options, host);
  const pathOf = (name) => (0, import_node_path.resolve)((0, import_runtime_paths_shared.projectFolder)(workTree), (0, import_runtime_paths_shared.targetPath)(options, name));
  const read = (name) => (0, import_node_fs.existsSync)(pathOf(name)) ? (0, import_node_fs.readFileSync)(pathOf(name), "utf8") : void 0;
  if (!(0, import_node_fs.existsSync)(pathOf(import_files_written_shared.DOCS_PAGE)) || (0, import_docs_images_shared.isStale)(workTree, (0, import_runtime_paths_shared.targetPath)(options), read(import_docs_images_shared.STAMP_FILE))) {
    const log = (text) => host.onProgress({ kind: "log", text });
    log("Generating the page from the project's files.");
    const { generateDocs } = await __loadChunk("./commands-docs-generate.js");
    const { notices = [] } = await generateDocs(options, { ...host, onProgress: () => {
    } });
    for (const { message } of notices) log(message);
  }
  return read(import_files_written_shared.DOCS_PAGE) ?? "";
}
async function serveDocs(options, host) {
  const redact = (0, import_report_redact_shared.redactor)((0, import_runtime_environment_shared.secretsOf)(options, host.environment));
  let latest = currentPage(options, host);
  await latest;
  const respond = async ({ url, headers }, response) => {
    const send = (status, type, body) => {
      const guards = { "cache-control": "no-store", "x-content-type-options": "nosniff" };
      response.writeHead(status, { "content-type": `${type}; charset=utf-8`, ...guards }).end(body);
    };
    if (url !== "/" || !/^(127\.0\.0\.1|localhost)(:\d+)?$/.test(headers.host ?? ""))
      return send(404, "text/plain", "");
    const again = () => currentPage(options, host);
    latest = latest.then(again, again);
    try {
      send(200, "text/html", await latest);
    } catch (error) {
      send(
        500,
        "text/plain",
        `${redact((0, import_node_util.stripVTControlCharacters)((0, import_report_terminal_colors_shared.renderProblem)((0, import_runtime_problem_shared.problemOf)(error))))}
Mend that, and reload.
`
      );
    }
  };
  const server = (0, import_node_http.createServer)((request, response) => void respond(request, response));
  await (0, import_node_events.once)(server.listen(options.port, "127.0.0.1"), "listening").catch((error) => {
    throw new import_errors_shared.UserError(`The page cannot be served: ${(0, import_errors_shared.messageOf)(error)}. Choose another \`--port\`.`);
  });
  const address = server.address();
  const port = typeof address === "object" ? address?.port : options.port;
  process.stdout.write(`Serving http://127.0.0.1:${port}/ until Ctrl-C. Reload the page to see an edit.
`);
  if (!host.signal.aborted) await (0, import_node_events.once)(host.signal, "abort");
  server.closeAllConnections();
  server.close();
  await latest.catch(() => {
  });
  return { lines: [] };
}
