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
  serveDocs: () => serveDocs
});
module.exports = stdin_exports;
var import_files_written_shared = require("./files-written.shared.js");
var import_runtime_paths_shared = require("./runtime-paths.shared.js");
var import_files_base_commit_shared = require("./files-base-commit.shared.js");
var import_files_git_shared = require("./files-git.shared.js");
var import_files_text_shared = require("./files-text.shared.js");
var import_group_shared = require("./group.shared.js");
var import_errors_shared = require("./errors.shared.js");
var import_runtime_shared = require("./runtime.shared.js");
var import_node_events = require("node:events");
var import_node_http = require("node:http");
var import_consumers = require("node:stream/consumers");
async function serveDocs(options, host) {
  const workTree = (0, import_runtime_paths_shared.openProject)(options, host);
  const path = (0, import_runtime_paths_shared.targetPath)(options, import_files_written_shared.DOCS_PAGE);
  if (!workTree.has(path)) throw new import_errors_shared.UserError(`There is no ${path}. Run \`dbt-gate docs generate\` first.`);
  const page = await (0, import_consumers.buffer)(workTree.stream(path));
  const server = (0, import_node_http.createServer)(({ url, headers }, response) => {
    const isFound = url === "/" && /^(127\.0\.0\.1|localhost)(:\d+)?$/.test(headers.host ?? "");
    response.writeHead(isFound ? 200 : 404, { "content-type": "text/html; charset=utf-8" }).end(isFound ? page : "");
  });
  await (0, import_node_events.once)(server.listen(options.port, "127.0.0.1"), "listening").catch((error) => {
    throw new import_errors_shared.UserError(`The page cannot be served: ${(0, import_errors_shared.messageOf)(error)}. Choose another \`--port\`.`);
  });
  const address = server.address();
  process.stdout.write(
    `Serving http://127.0.0.1:${typeof address === "object" ? address?.port : options.port}/ until Ctrl-C.
`
  );
  await (0, import_node_events.once)(host.signal, "abort");
  server.closeAllConnections();
  server.close();
  return { lines: [] };
}
