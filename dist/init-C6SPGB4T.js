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
  init: () => init
});
module.exports = stdin_exports;
var import_chunk_QQUHW3FT = require("./chunk-QQUHW3FT.js");
var import_chunk_NIWUI43H = require("./chunk-NIWUI43H.js");
var import_chunk_RYS4JC6J = require("./chunk-RYS4JC6J.js");
var import_chunk_W2AMCDHT = require("./chunk-W2AMCDHT.js");
var import_chunk_T56NTISM = require("./chunk-T56NTISM.js");
var import_chunk_F5MGJRV6 = require("./chunk-F5MGJRV6.js");
var import_chunk_3LGNZDZE = require("./chunk-3LGNZDZE.js");
var import_chunk_42XVHZBY = require("./chunk-42XVHZBY.js");
var import_chunk_5ZG3CVTE = require("./chunk-5ZG3CVTE.js");
var import_chunk_5YDLISYB = require("./chunk-5YDLISYB.js");
var import_chunk_HZYLA52P = require("./chunk-HZYLA52P.js");
var import_chunk_RO47GH3I = require("./chunk-RO47GH3I.js");
var import_chunk_AUZRR3E4 = require("./chunk-AUZRR3E4.js");
var import_chunk_QTSMBU5Z = require("./chunk-QTSMBU5Z.js");
var import_chunk_KCRSCNTD = require("./chunk-KCRSCNTD.js");
var import_chunk_UUUYE3JJ = require("./chunk-UUUYE3JJ.js");
var import_chunk_OGUEMIMN = require("./chunk-OGUEMIMN.js");
var import_chunk_75QCMCYK = require("./chunk-75QCMCYK.js");
var import_node_fs = require("node:fs");
var import_node_path = require("node:path");
var WORKFLOW_FILE = ".github/workflows/dbt-gate.yml";
var NAMES_SHOWN = 20;
function workflowFor(action, directory) {
  const projectDir = directory === "" ? "" : `          project-dir: ${JSON.stringify(directory)}
`;
  return `name: dbt-gate

# No \`paths\` filter: a required check that never starts blocks the merge.
on:
  pull_request:
  merge_group:
  workflow_dispatch:
    inputs:
      select:
        description: Nodes to run, in dbt's selection syntax. Empty runs the whole suite.

permissions:
  contents: read
  pull-requests: write

jobs:
  dbt-gate:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: ${action}
        with:
${projectDir}          select: \${{ inputs.select }}
`;
}
function aboutSources({ nodes, fixtures }) {
  const sources = [...nodes.values()].filter((node) => node.kind === "source");
  const generated = sources.filter((source) => !source.seed && !fixtures.has(source.id)).map(import_chunk_NIWUI43H.displayName);
  if (generated.length === 0) return sources.length === 0 ? [] : ["Every source table has a seed or a fixture."];
  return [
    `${(0, import_chunk_5YDLISYB.counted)(generated.length, "source table")} will get generated rows:`,
    ...generated.slice(0, NAMES_SHOWN).map((name) => `  ${name}`),
    ...generated.length > NAMES_SHOWN ? [`  and ${generated.length - NAMES_SHOWN} more`] : [],
    `To choose their rows yourself, run \`dbt-gate fixtures\` and edit the files in ${import_chunk_QQUHW3FT.FIXTURES_FOLDER}/.`
  ];
}
function init(options, host) {
  if (!/^[\w./@-]+$/.test(options.action))
    throw new import_chunk_OGUEMIMN.UserError("`action` must be as it stands after `uses:`, such as acme/dbt-gate@v1.");
  return (0, import_chunk_RYS4JC6J.withRun)({ command: "parse" }, options, host, async (run) => {
    const project = await run.load();
    const { root, directory, inRepository } = run.workTree;
    const shown = (0, import_node_path.relative)(".", (0, import_node_path.join)(root, WORKFLOW_FILE));
    const exists = (0, import_node_fs.existsSync)((0, import_node_path.join)(root, WORKFLOW_FILE));
    if (!exists) (0, import_chunk_5ZG3CVTE.writeOutput)((0, import_chunk_5ZG3CVTE.openWorkTree)(root), WORKFLOW_FILE, workflowFor(options.action, directory));
    const models = [...project.nodes.values()].filter((node) => node.kind === "model");
    const lines = [
      `Found the project ${project.root.name} in ${directory || (inRepository ? "the repository's root" : "this folder")}, with ${(0, import_chunk_5YDLISYB.counted)(models.length, "model")}.`,
      exists ? `${shown} exists already, and was left as it is.` : `Wrote ${shown}.`,
      ...!exists && options.action.startsWith("OWNER/") ? ["In it, replace OWNER with the account that hosts dbt-gate."] : [],
      ...aboutSources(project),
      ...inRepository ? [] : ["This is no git repository yet. GitHub reads .github/ only at a repository's root."],
      "Commit the workflow. After its first run, make the check `dbt-gate` required in the branch's rules."
    ];
    return { lines, notices: run.notices };
  });
}
