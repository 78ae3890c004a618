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
  EditDigests: () => EditDigests,
  identify: () => identify,
  identifyAt: () => identifyAt
});
module.exports = stdin_exports;
var import_lineage_bound_project_shared = require("./lineage-bound-project.shared.js");
var import_select_differences_shared = require("./select-differences.shared.js");
var import_findings_releases_digest_shared = require("./findings-releases-digest.shared.js");
var import_project_project_shared = require("./project-project.shared.js");
var import_project_nodes_shared = require("./project-nodes.shared.js");
var import_project_config_shared = require("./project-config.shared.js");
var import_sql_definitions_shared = require("./sql-definitions.shared.js");
var import_report_movements_shared = require("./report-movements.shared.js");
var import_group_shared = require("./group.shared.js");
var import_words_shared = require("./words.shared.js");
var import_jinja_access_shared = require("./jinja-access.shared.js");
var import_node_crypto = require("node:crypto");
var MOST_CAUSES = 24;
var DATA = "data:";
function united(...lists) {
  const all = [...new Set(lists.flat())].sort();
  return all.length > MOST_CAUSES ? [(0, import_findings_releases_digest_shared.digestOf)(all)] : all;
}
function inCode(causes) {
  const code = causes.filter((cause) => !cause.startsWith(DATA));
  return code.length > 0 ? code : causes;
}
var Flow = class _Flow {
  constructor(rows = [], columns = /* @__PURE__ */ new Map()) {
    this.rows = rows;
    this.columns = columns;
  }
  rows;
  columns;
  get all() {
    return united(this.rows, ...this.columns.values());
  }
  with({ rows, columns }) {
    const own = [...columns].map(([name, digest]) => [name, united(this.columns.get(name) ?? [], [digest])]);
    return new _Flow(united(this.rows, rows), new Map([...this.columns, ...own]));
  }
  causesOf({ kind, column, former_column }) {
    if (column === void 0) return kind === "row-count" && this.rows.length > 0 ? this.rows : this.all;
    const own = united(...[column, former_column].map((name) => this.columns.get(name ?? "") ?? []));
    return kind.startsWith("column-") && own.length > 0 ? own : united(this.rows, own);
  }
};
function throughQuery(inputs, id, flows, parents) {
  const reaching = ({ values, filters, isResolved }) => isResolved ? united(...[...values, ...filters].map(({ table, name }) => flows.get(table)?.columns.get(name) ?? [])) : united(...parents.map(({ all }) => all));
  const columns = new Map(parents.flatMap((parent) => [...parent.columns]));
  const kept = new Set(
    inputs.bound.project.buildGraph.parentsOf(id).flatMap((one) => inputs.columnsOf(one).map(({ name }) => name))
  );
  for (const name of kept) columns.delete(name);
  for (const column of inputs.columnsOf(id)) {
    const causes = reaching(inputs.ofColumn(column));
    if (causes.length > 0) columns.set(column.name, causes);
    else columns.delete(column.name);
  }
  return new Flow(united(reaching(inputs.ofRows(id)), ...parents.map(({ rows }) => rows)), columns);
}
async function traceCauses(request) {
  const { versions, sides, digests, findings, compared } = request;
  const { head, affected } = versions;
  const due = head.buildGraph.withAncestors(findings.keys());
  const [flows, causes] = [/* @__PURE__ */ new Map(), /* @__PURE__ */ new Map()];
  for (const id of head.buildGraph.sorted().filter((one) => due.has(one) && affected.has(one))) {
    const parents = head.buildGraph.parentsOf(id).flatMap((parent) => flows.get(parent) ?? []);
    const isTraced = sides && !(0, import_lineage_bound_project_shared.isGiven)((0, import_project_project_shared.nodeOf)(head, id)) && parents.some(({ columns }) => columns.size > 0);
    const arriving = isTraced ? throughQuery(sides.head, id, flows, parents) : new Flow(united(...parents.map(({ all }) => all)));
    const edit = await digests.inParts(id);
    const own = findings.get(id) ?? [];
    const isData = (0, import_lineage_bound_project_shared.isGiven)((0, import_project_project_shared.nodeOf)(head, id)) && !own.some(({ level, kind }) => level === "warn" && kind !== "incremental-drift");
    const flow = arriving.with(isData ? { ...edit, rows: edit.rows.map((digest) => DATA + digest) } : edit);
    for (const finding of own) causes.set(finding, (finding.starts_at ? arriving : flow).causesOf(finding));
    const isIdle = compared.has(id) && !own.some((finding) => (0, import_report_movements_shared.isMovement)(finding) && !finding.starts_at);
    flows.set(id, isIdle ? arriving : flow);
  }
  return causes;
}
var UNEDITED = { rows: [], columns: /* @__PURE__ */ new Map() };
async function contentDigest(files, path) {
  if (path === void 0 || !files.has(path)) return void 0;
  const hash = (0, import_node_crypto.createHash)("sha256");
  for await (const chunk of files.stream(path)) hash.update(chunk.filter((byte) => byte !== 13));
  return hash.digest("hex");
}
function configOf(node) {
  const entries = node?.config.entries().filter(([key]) => !import_select_differences_shared.LABELS.includes((0, import_jinja_access_shared.str)(key))) ?? [];
  return entries.map((entry) => (0, import_jinja_access_shared.repr)([...entry])).sort(import_words_shared.compareText);
}
async function substanceOf(project, node) {
  if (!node) return null;
  const columns = (0, import_project_nodes_shared.hasRelation)(node) && (node.kind === "source" || (0, import_project_config_shared.hasContract)(node)) ? node.columns : [];
  return [
    (0, import_project_nodes_shared.hasCode)(node) && (0, import_jinja_access_shared.fingerprint)(node.code.source),
    configOf(node),
    columns.map(({ name, dataType, constraints }) => (0, import_select_differences_shared.exactText)([name, dataType, constraints])),
    node.kind === "test" && (0, import_select_differences_shared.exactText)(node.generic?.arguments),
    node.kind === "unit_test" && (0, import_select_differences_shared.exactText)([node.inputs, node.expected, node.overrides]),
    node.kind === "source" && (0, import_select_differences_shared.exactText)([node.relation, node.freshness]),
    node.kind === "seed" && await contentDigest((0, import_project_project_shared.packageOf)(project, node).files, node.path),
    await contentDigest(project.root.files, project.fixtures.get(node.id))
  ];
}
var EditDigests = class {
  constructor(versions, sides, invocation) {
    this.versions = versions;
    this.sides = sides;
    this.invocation = invocation;
  }
  versions;
  sides;
  invocation;
  wholes = /* @__PURE__ */ new Map();
  shared;
  /** Of both versions of a node, of which one may be absent. */
  whole(id) {
    const known = this.wholes.get(id) ?? this.read(id);
    this.wholes.set(id, known);
    return known;
  }
  /** By column where lineage can tell, and else as a whole. */
  async inParts(id) {
    const { head, changes } = this.versions;
    if (!changes.has(id)) return UNEDITED;
    const traced = this.traced(id);
    if (!traced) return { ...UNEDITED, rows: [await this.whole(id)] };
    const [was, now] = [configOf(this.before(id)), configOf(head.nodes.get(id))];
    const edited = [was.filter((entry) => !now.includes(entry)), now.filter((entry) => !was.includes(entry))];
    return edited.flat().length > 0 ? { ...traced, rows: [...traced.rows, (0, import_findings_releases_digest_shared.digestOf)(id, edited)] } : traced;
  }
  /** The edit to the node's query. Nothing when lineage cannot read it, or it is another in each run. */
  traced(id) {
    const { sides, versions } = this;
    const before = this.before(id);
    if (!sides?.ids.has(id) || versions.head.fixtures.has(id)) return void 0;
    const [earlier, later] = [before ? sides.base.queriesOf(before.id) : [], sides.head.bound.queriesOf(id)];
    const stamps = [this.invocation.id, this.invocation.startedAt.toISOString().slice(0, 10)];
    const isOpaque = [...earlier, ...later].some(
      ({ sql, output }) => output.wildcards.length > 0 || stamps.some((stamp) => sql.includes(stamp))
    );
    if (isOpaque || later.length === 0 || before && earlier.length === 0) return void 0;
    const [was, now] = [earlier, later].map((queries) => {
      const parts = /* @__PURE__ */ new Map();
      for (const query of queries) {
        const definitions = new import_sql_definitions_shared.Definitions(query, versions.renames);
        parts.set(void 0, (parts.get(void 0) ?? "") + definitions.ofRows());
        for (const column of query.output.columns) {
          const [known = "", own] = [parts.get(column.name), definitions.ofColumn(column)];
          parts.set(column.name, known === own ? own : known + own);
        }
      }
      return parts;
    });
    const editOf = (part) => was?.get(part) === now?.get(part) ? [] : [(0, import_findings_releases_digest_shared.digestOf)(id, part, was?.get(part), now?.get(part))];
    const names = [...was?.keys() ?? [], ...now?.keys() ?? []].filter((name) => name !== void 0);
    return {
      rows: editOf(void 0),
      columns: new Map(names.flatMap((name) => editOf(name).map((digest) => [name, digest])))
    };
  }
  before(id) {
    return this.versions.base.nodes.get(this.versions.renames.get(id) ?? id);
  }
  async read(id) {
    const { head, base, changes } = this.versions;
    const throughUses = changes.get(id)?.aspects.includes("macros") && this.macrosAndVars();
    return (0, import_findings_releases_digest_shared.digestOf)(
      id,
      await substanceOf(base, this.before(id)),
      await substanceOf(head, head.nodes.get(id)),
      throughUses
    );
  }
  macrosAndVars() {
    const { head, base } = this.versions;
    this.shared ??= (0, import_findings_releases_digest_shared.digestOf)(
      (0, import_select_differences_shared.changedMacros)(head, base).map(({ block }) => (0, import_jinja_access_shared.fingerprint)(block.source)),
      (0, import_jinja_access_shared.repr)(head.root.vars) === (0, import_jinja_access_shared.repr)(base.root.vars) || (0, import_jinja_access_shared.repr)(head.root.vars)
    );
    return this.shared;
  }
};
var isMeasured = (finding) => (0, import_report_movements_shared.isMovement)(finding) || ["incremental-drift", "logic-changed"].includes(finding.kind);
function numbered(findings, facts) {
  const seen = /* @__PURE__ */ new Map();
  return findings.map((finding, index) => {
    const id = finding.id ?? (0, import_findings_releases_digest_shared.digestOf)(finding.kind, finding.node, finding.column, finding.needs, facts[index]);
    const repeats = seen.get(id) ?? 0;
    seen.set(id, repeats + 1);
    return { id, ...finding, ...repeats > 0 && { id: (0, import_findings_releases_digest_shared.digestOf)(id, repeats) } };
  });
}
function identifyAt(commit, findings) {
  return numbered(
    findings,
    findings.map(({ kind, message }) => [message, kind !== "untested" && commit])
  );
}
async function coarseFacts({ versions, digests }, finding) {
  const { head, base, changes } = versions;
  const { kind, node, message, location } = finding;
  const wording = isMeasured(finding) ? void 0 : message.replace(/\d[\d,.]*|s\b/g, "");
  const wholes = (ids) => Promise.all(
    [...ids].filter((id) => changes.has(id)).sort().map((id) => digests.whole(id))
  );
  if (kind === "untested") return void 0;
  if (node.startsWith("file.")) return [wording, await contentDigest(head.root.files, location?.file)];
  if (kind === "test-removed") return digests.whole(node);
  if (kind === "test-weakened" && changes.has(node)) return digests.whole(node);
  const above = await wholes(head.buildGraph.withAncestors([node]));
  if (above.length > 0) return [wording, above];
  const isNode = base.nodes.has(node) && !head.nodes.has(node);
  const disabled = head.disabled.find(({ id }) => id === node);
  if (disabled) return [wording, await contentDigest(head.root.files, disabled.location.file)];
  return [message, isNode ? await digests.whole(node) : await wholes(changes.keys())];
}
async function identify(request, findings) {
  const measured = findings.filter((finding) => !finding.id && isMeasured(finding));
  const traced = measured.length > 0 ? await traceCauses({ ...request, findings: (0, import_group_shared.groupBy)(measured, ({ node }) => node) }) : /* @__PURE__ */ new Map();
  const facts = [];
  const withCauses = [];
  for (const finding of findings) {
    const causes = traced.get(finding) ?? [];
    facts.push(causes.length > 0 ? causes : !finding.id && await coarseFacts(request, finding));
    withCauses.push(causes.length > 0 && (0, import_report_movements_shared.isMovement)(finding) ? { ...finding, causes: inCode(causes) } : finding);
  }
  return numbered(withCauses, facts);
}
