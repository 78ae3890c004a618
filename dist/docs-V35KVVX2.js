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
  generateDocs: () => generateDocs,
  serveDocs: () => serveDocs
});
module.exports = stdin_exports;
var import_chunk_Y574VNR2 = require("./chunk-Y574VNR2.js");
var import_chunk_CTF2MYK4 = require("./chunk-CTF2MYK4.js");
var import_chunk_ZAGYOO7Z = require("./chunk-ZAGYOO7Z.js");
var import_chunk_25JCC3DK = require("./chunk-25JCC3DK.js");
var import_chunk_2GA37DNX = require("./chunk-2GA37DNX.js");
var import_chunk_ISP4BH4W = require("./chunk-ISP4BH4W.js");
var import_chunk_PNFXG6OY = require("./chunk-PNFXG6OY.js");
var import_chunk_NPRXTRLD = require("./chunk-NPRXTRLD.js");
var import_chunk_PEQQTQBF = require("./chunk-PEQQTQBF.js");
var import_chunk_SUSZBKUX = require("./chunk-SUSZBKUX.js");
var import_chunk_DRFNVV4R = require("./chunk-DRFNVV4R.js");
var import_chunk_4WEIH2GO = require("./chunk-4WEIH2GO.js");
var import_chunk_UYV35N5F = require("./chunk-UYV35N5F.js");
var import_chunk_MQVLYXGQ = require("./chunk-MQVLYXGQ.js");
var import_chunk_EHNOTOSE = require("./chunk-EHNOTOSE.js");
var import_chunk_TZ22K3BH = require("./chunk-TZ22K3BH.js");
var import_chunk_NIWUI43H = require("./chunk-NIWUI43H.js");
var import_chunk_3TWSRVXV = require("./chunk-3TWSRVXV.js");
var import_chunk_SJJXPZUA = require("./chunk-SJJXPZUA.js");
var import_chunk_NBHXOLBO = require("./chunk-NBHXOLBO.js");
var import_chunk_RYS4JC6J = require("./chunk-RYS4JC6J.js");
var import_chunk_W2AMCDHT = require("./chunk-W2AMCDHT.js");
var import_chunk_T56NTISM = require("./chunk-T56NTISM.js");
var import_chunk_F5MGJRV6 = require("./chunk-F5MGJRV6.js");
var import_chunk_3LGNZDZE = require("./chunk-3LGNZDZE.js");
var import_chunk_UXUQ4R5L = require("./chunk-UXUQ4R5L.js");
var import_chunk_VMA72XFD = require("./chunk-VMA72XFD.js");
var import_chunk_42XVHZBY = require("./chunk-42XVHZBY.js");
var import_chunk_5ZG3CVTE = require("./chunk-5ZG3CVTE.js");
var import_chunk_UHZ4DNUF = require("./chunk-UHZ4DNUF.js");
var import_chunk_C2SHISAB = require("./chunk-C2SHISAB.js");
var import_chunk_5YDLISYB = require("./chunk-5YDLISYB.js");
var import_chunk_7G7COGQW = require("./chunk-7G7COGQW.js");
var import_chunk_HZYLA52P = require("./chunk-HZYLA52P.js");
var import_chunk_RO47GH3I = require("./chunk-RO47GH3I.js");
var import_chunk_AUZRR3E4 = require("./chunk-AUZRR3E4.js");
var import_chunk_QTSMBU5Z = require("./chunk-QTSMBU5Z.js");
var import_chunk_KCRSCNTD = require("./chunk-KCRSCNTD.js");
var import_chunk_UUUYE3JJ = require("./chunk-UUUYE3JJ.js");
var import_chunk_OGUEMIMN = require("./chunk-OGUEMIMN.js");
var import_chunk_75QCMCYK = require("./chunk-75QCMCYK.js");
var import_node_events = require("node:events");
var import_node_http = require("node:http");
var import_node_path = require("node:path");
var import_consumers = require("node:stream/consumers");
var COLUMNS = `
  select nspname, relname, case relkind when 'v' then 'VIEW' when 'm' then 'MATERIALIZED VIEW' else 'BASE TABLE' end,
    json_agg(json_build_object('name', attname, 'type', format_type(atttypid, atttypmod), 'comment', description) order by attnum),
    obj_description(attrelid, 'pg_class')
  from pg_attribute
  join pg_class on pg_class.oid = attrelid
  join pg_namespace on pg_namespace.oid = relnamespace
  left join pg_description on objoid = attrelid and objsubid = attnum
  where attnum > 0 and not attisdropped and relkind in ('r', 'p', 'v', 'm', 'f') and nspname !~ '^(pg_|information_schema$)'
  group by nspname, relname, relkind, attrelid`;
async function readCatalog(project, database) {
  const { rows } = await database.withConnection((connection) => connection.query(COLUMNS));
  const tables = new Map(rows.map((row) => [`${row[0]}\0${row[1]}`, row]));
  const catalog = /* @__PURE__ */ new Map();
  for (const node of project.nodes.values()) {
    if (!(0, import_chunk_NIWUI43H.hasRelation)(node) || !((0, import_chunk_NIWUI43H.isBuilt)(node) || node.kind === "source")) continue;
    const { schema, name } = (0, import_chunk_NIWUI43H.storedName)(node.relation);
    const [, , type, columns, comment = null] = tables.get(`${schema}\0${name}`) ?? [];
    if (type && columns) catalog.set(node.id, { schema, name, type, comment, columns: JSON.parse(columns) });
  }
  return catalog;
}
function catalogArtifact(catalog, database) {
  const entryOf2 = ([id, { columns, ...metadata }]) => [
    id,
    {
      metadata: { ...metadata, database, owner: null },
      columns: Object.fromEntries(columns.map((column, index) => [column.name, { ...column, index: index + 1 }])),
      stats: {},
      unique_id: id
    }
  ];
  const section = (ofSources) => Object.fromEntries([...catalog].filter(([id]) => id.startsWith("source.") === ofSources).map(entryOf2));
  return { nodes: section(false), sources: section(true), errors: null };
}
function plainData(value) {
  if (value instanceof import_chunk_NBHXOLBO.Dict)
    return Object.fromEntries(value.entries().map(([key, item]) => [(0, import_chunk_NBHXOLBO.str)(key), plainData(item)]));
  if (value instanceof import_chunk_NBHXOLBO.Tuple) return value.items.map(plainData);
  if (value instanceof import_chunk_NBHXOLBO.Float) return value.value;
  if (Array.isArray(value)) return value.map(plainData);
  return value === null || ["string", "number", "boolean"].includes(typeof value) ? value : (0, import_chunk_NBHXOLBO.str)(value);
}
function unitRows(given) {
  return "sql" in given ? { format: "sql", rows: given.sql } : { format: "dict", rows: given.rows.map(plainData) };
}
function entryOf(node, database, sql) {
  const view = plainData((0, import_chunk_EHNOTOSE.nodeView)(node, database));
  if (node.kind === "function") {
    return { ...view, arguments: node.arguments.map(plainData), returns: { data_type: node.returns ?? "" } };
  }
  if (node.kind !== "unit_test") return sql === void 0 ? view : { ...view, compiled: true, compiled_code: sql };
  const shared = "name resource_type package_name path original_file_path unique_id fqn description depends_on config".split(" ");
  return {
    ...Object.fromEntries(shared.map((key) => [key, view[key]])),
    model: node.references[0]?.name,
    given: node.inputs.map(({ input, given }) => ({
      input: input === "this" ? input : (0, import_chunk_DRFNVV4R.showReference)(input),
      ...unitRows(given)
    })),
    expect: unitRows(node.expected)
  };
}
function macroEntry({ name, package: owner, block }) {
  const id = `macro.${owner}.${name}`;
  const place = { path: block.file, original_file_path: block.file };
  return [id, { name, resource_type: "macro", package_name: owner, ...place, unique_id: id, macro_sql: block.source }];
}
var SECTIONS = {
  nodes: ["model", "seed", "snapshot", "test", "analysis", "operation"],
  sources: ["source"],
  exposures: ["exposure"],
  unit_tests: ["unit_test"],
  functions: ["function"]
};
var EMPTY_SECTIONS = "docs metrics groups selectors disabled group_map saved_queries semantic_models".split(" ");
function manifestArtifact(project, database, sqlOf) {
  const listedKinds = Object.values(SECTIONS).flat();
  const nodes = [...project.nodes.values()].filter((node) => listedKinds.includes(node.kind));
  const listed = new Set(nodes.map((node) => node.id));
  const section = (kinds) => Object.fromEntries(
    nodes.filter(({ kind }) => kinds.includes(kind)).map((node) => [node.id, entryOf(node, database, sqlOf(node.id))])
  );
  const edges = (next) => Object.fromEntries(nodes.map(({ id }) => [id, next(id).filter((other) => listed.has(other))]));
  return {
    ...Object.fromEntries(EMPTY_SECTIONS.map((name) => [name, {}])),
    ...Object.fromEntries(Object.entries(SECTIONS).map(([name, kinds]) => [name, section(kinds)])),
    macros: Object.fromEntries([...project.macros.values()].flatMap((macros) => [...macros.values()].map(macroEntry))),
    parent_map: edges(project.graph.parentsOf),
    child_map: edges(project.graph.childrenOf)
  };
}
var SHOWN_KINDS = ["model", "source", "seed", "snapshot", "exposure"];
var fold = (name) => name?.replaceAll('"', "").toLowerCase();
function columnsOf(node, table, tests) {
  const declared = new Map((0, import_chunk_NIWUI43H.hasRelation)(node) ? node.columns.map((column) => [fold(column.name), column]) : []);
  const real = new Map(table?.columns.map((column) => [fold(column.name), column]));
  return [.../* @__PURE__ */ new Set([...real.keys(), ...declared.keys()])].map((key) => ({
    name: real.get(key)?.name ?? declared.get(key)?.name ?? "",
    type: real.get(key)?.type ?? declared.get(key)?.dataType,
    description: declared.get(key)?.description,
    tests: tests.flatMap(({ generic }) => generic && fold(generic.column) === key ? generic.name : [])
  }));
}
function exposureFields(node) {
  if (node.kind !== "exposure") return {};
  const [owner, url] = [node.properties.get("owner"), node.properties.get("url")];
  const name = owner instanceof import_chunk_NBHXOLBO.Dict ? owner.get("name") ?? owner.get("email") : void 0;
  return { owner: name ? (0, import_chunk_NBHXOLBO.str)(name) : void 0, url: url ? (0, import_chunk_NBHXOLBO.str)(url) : void 0 };
}
function docsNode(project, node, kind, catalog, sql) {
  const children = project.graph.childrenOf(node.id).map((id) => (0, import_chunk_PNFXG6OY.nodeOf)(project, id));
  const tests = children.flatMap(
    (child) => child.kind === "test" && (child.attachedTo ?? node.id) === node.id ? child : []
  );
  const columns = columnsOf(node, catalog.get(node.id), tests);
  const isOfColumn = ({ generic }) => columns.some(({ name }) => fold(name) === fold(generic?.column));
  return {
    id: node.id,
    name: (0, import_chunk_NIWUI43H.displayName)(node),
    kind,
    description: node.description,
    file: node.location.file,
    materialized: kind === "model" ? (0, import_chunk_TZ22K3BH.configText)(node, "materialized") : void 0,
    relation: (0, import_chunk_NIWUI43H.hasRelation)(node) && !(0, import_chunk_NIWUI43H.isEphemeral)(node) ? `${node.relation.schema}.${node.relation.identifier}` : void 0,
    tags: (0, import_chunk_TZ22K3BH.tagsOf)(node),
    ...exposureFields(node),
    columns,
    tests: [
      ...tests.filter((test) => !isOfColumn(test)),
      ...children.filter((child) => child.kind === "unit_test")
    ].map((test) => test.name),
    raw_sql: (0, import_chunk_NIWUI43H.hasCode)(node) ? node.code.source : void 0,
    sql,
    parents: node.parents.filter((id) => SHOWN_KINDS.some((shown) => id.startsWith(`${shown}.`)))
  };
}
async function projectDocs(project, catalog, sqlOf) {
  return {
    name: project.root.name,
    overview: (0, import_chunk_NPRXTRLD.readDocs)(await (0, import_chunk_NPRXTRLD.finderOf)(project.root)).get("__overview__"),
    generated_at: (/* @__PURE__ */ new Date()).toISOString(),
    nodes: [...project.nodes.values()].flatMap((node) => {
      const kind = SHOWN_KINDS.find((shown) => shown === node.kind);
      return kind ? docsNode(project, node, kind, catalog, sqlOf(node.id)) : [];
    })
  };
}
var PAGE = "index.html";
function generateDocs(options, host) {
  return (0, import_chunk_RYS4JC6J.withRun)({ command: "generate", warmsUp: true }, { ...options, generateSources: true }, host, async (run) => {
    const project = await run.load();
    const chosen = (0, import_chunk_CTF2MYK4.sameReason)(await (0, import_chunk_2GA37DNX.chooseAsDbt)(run, project), "is documented");
    const warehouse = await (0, import_chunk_ZAGYOO7Z.openWarehouse)(run);
    const wanted = (0, import_chunk_CTF2MYK4.keeping)(project, chosen, (node) => (0, import_chunk_NIWUI43H.isBuilt)(node) && (0, import_chunk_CTF2MYK4.isRunnable)(node) && !warehouse.database.reused);
    const selection = (0, import_chunk_CTF2MYK4.withNeeds)(project, wanted);
    const built = await (0, import_chunk_CTF2MYK4.buildHead)(run, run.compilerOf(project), warehouse, {
      selection,
      testsGate: false,
      vacuity: false
    });
    for (const [id, { status, message, location }] of built.outcomes) {
      if (status === "error")
        run.notice({
          message: `\`${(0, import_chunk_NIWUI43H.displayName)((0, import_chunk_PNFXG6OY.nodeOf)(project, id))}\` has no column types, as it did not build. ${message}`,
          location
        });
    }
    const compiled = new Map(built.outcomes);
    for (const node of [...chosen.keys()].map((id) => (0, import_chunk_PNFXG6OY.nodeOf)(project, id)).filter(import_chunk_NIWUI43H.hasCode)) {
      if (compiled.has(node.id) || node.kind === "operation") continue;
      compiled.set(
        node.id,
        await (0, import_chunk_CTF2MYK4.withSession)(warehouse.database, (session) => (0, import_chunk_Y574VNR2.compileNode)(built.compiler, node, session))
      );
    }
    const sqlOf = (id) => compiled.get(id)?.sql;
    const { database } = run.invocation;
    const catalog = await readCatalog(project, warehouse.database);
    const about = { project_name: project.root.name, adapter_type: "postgres" };
    (0, import_chunk_CTF2MYK4.writeArtifact)(run, "manifest.json", "manifest/v12", manifestArtifact(project, database, sqlOf), about);
    (0, import_chunk_CTF2MYK4.writeArtifact)(run, "catalog.json", "catalog/v1", catalogArtifact(catalog, database));
    (0, import_chunk_5ZG3CVTE.writeOutput)(run.workTree, (0, import_chunk_42XVHZBY.targetPath)(options, PAGE), (0, import_chunk_UXUQ4R5L.renderDocsPage)(await projectDocs(project, catalog, sqlOf)));
    const shown = (0, import_node_path.relative)(".", (0, import_node_path.resolve)((0, import_chunk_42XVHZBY.projectFolder)(run.workTree), (0, import_chunk_42XVHZBY.targetPath)(options, PAGE)));
    return {
      lines: [`The documentation is in ${shown}. Open it, or run \`dbt-gate docs serve\`.`],
      notices: run.notices
    };
  });
}
async function serveDocs(options, host) {
  const workTree = (0, import_chunk_42XVHZBY.openProject)(options, host);
  const path = (0, import_chunk_42XVHZBY.targetPath)(options, PAGE);
  if (!workTree.has(path)) throw new import_chunk_OGUEMIMN.UserError(`There is no ${path}. Run \`dbt-gate docs generate\` first.`);
  const page = await (0, import_consumers.buffer)(workTree.stream(path));
  const server = (0, import_node_http.createServer)(({ url, headers }, response) => {
    const isFound = url === "/" && /^(127\.0\.0\.1|localhost)(:\d+)?$/.test(headers.host ?? "");
    response.writeHead(isFound ? 200 : 404, { "content-type": "text/html; charset=utf-8" }).end(isFound ? page : "");
  });
  await (0, import_node_events.once)(server.listen(options.port, "127.0.0.1"), "listening").catch((error) => {
    throw new import_chunk_OGUEMIMN.UserError(`The page cannot be served: ${(0, import_chunk_OGUEMIMN.messageOf)(error)}. Choose another \`--port\`.`);
  });
  const address = server.address();
  process.stdout.write(
    `Serving http://127.0.0.1:${typeof address === "object" ? address?.port : options.port}/ until Ctrl-C.
`
  );
  await (0, import_node_events.once)(host.signal, "abort");
  server.closeAllConnections();
  server.close();
}
