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
  detectDialect: () => detectDialect
});
module.exports = stdin_exports;
var import_dialects_detect_evidence_shared = require("./dialects-detect-evidence.shared.js");
var import_project_config_shared = require("./project-config.shared.js");
var import_jinja_modules_data_functions_shared = require("./jinja-modules-data-functions.shared.js");
var import_decimal_js_decimal_shared = require("./decimal-js-decimal.shared.js");
var import_jinja_modules_arguments_shared = require("./jinja-modules-arguments.shared.js");
var import_sql_dialect_titles_shared = require("./sql-dialect-titles.shared.js");
var import_js_yaml_dist_js_yaml_shared = require("./js-yaml-dist-js-yaml.shared.js");
var import_jinja_access_shared = require("./jinja-access.shared.js");
var import_sql_lexer_shared = require("./sql-lexer.shared.js");
var import_errors_shared = require("./errors.shared.js");
var import_runtime_shared = require("./runtime.shared.js");
function markers(lists) {
  const table = /* @__PURE__ */ new Map();
  for (const [dialect, list] of Object.entries(lists))
    for (const marker of list.split(/,\s+/)) table.set(marker, [...table.get(marker) ?? [], dialect]);
  return table;
}
var CONFIGS = markers({
  postgres: "indexes, unlogged",
  snowflake: `snowflake_warehouse, transient, copy_grants, secure, query_tag, target_lag, automatic_clustering,
    tmp_relation_type, materialized=dynamic_table, cluster_by, incremental_strategy=insert_overwrite`,
  bigquery: `require_partition_filter, partition_expiration_days, hours_to_expiration, kms_key_name, grant_access_to,
    partition_by, cluster_by, incremental_strategy=insert_overwrite`,
  databricks: `file_format, location_root, liquid_clustered_by, auto_liquid_cluster, tblproperties, databricks_tags,
    databricks_compute, zorder, materialized=streaming_table, incremental_strategy=replace_where, partition_by,
    incremental_strategy=insert_overwrite`,
  redshift: "dist, sort_type, bind, sort",
  duckdb: "materialized=external, external_location"
});
var PHRASES = markers({
  postgres: `jsonb, jsonb_build_object (, jsonb_agg (, jsonb_array_elements (, json_build_object (, distinct on (,
    age (, generate_series (, regexp_matches (`,
  snowflake: `iff (, lateral flatten, table ( flatten, : : variant, as variant ), : : number, timestamp_ntz, timestamp_ltz,
    timestamp_tz, to_varchar (, try_to_number (, try_to_date (, try_to_timestamp (, zeroifnull (, div0 (, div0null (,
    object_construct (, array_construct (, parse_json (, date_from_parts (, convert_timezone (, qualify, dateadd (,
    getdate (, datediff (, listagg (, nvl (, ifnull (, try_cast (, count_if (, * exclude, group by all, : : string, as string )`,
  bigquery: `safe_cast (, safe_divide (, as int64, as float64, countif (, timestamp_diff (, timestamp_trunc (, timestamp_add (,
    timestamp_sub (, datetime_diff (, datetime_trunc (, format_date (, parse_date (, parse_timestamp (, regexp_contains (,
    generate_date_array (, farm_fingerprint (, safe_offset (, json_extract_scalar (, _table_suffix, logical_or (,
    date_diff (, date_sub (, * except (, regexp_extract (, qualify, ifnull (, group by all, as string ), ${"`"}`,
  databricks: `lateral view, explode (, collect_list (, collect_set (, get_json_object (, from_json (, named_struct (,
    from_unixtime (, date_format (, array_join (, date_sub (, * except (, regexp_extract (, qualify, dateadd (, datediff (,
    getdate (, nvl (, ifnull (, try_cast (, count_if (, group by all, : : string, as string ), ${"`"}`,
  redshift: `getdate (, json_parse (, is_valid_json (, varchar ( max, as super ), : : super, approximate count, sysdate,
    convert_timezone (, qualify, dateadd (, datediff (, listagg (, nvl (`,
  duckdb: `read_csv (, read_csv_auto (, read_parquet (, read_json (, read_json_auto (, strftime (, strptime (, list_transform (,
    struct_pack (, string_split (, arg_max (, epoch_ms (, hugeint, date_diff (, regexp_extract (, qualify, datediff (,
    ifnull (, try_cast (, * exclude, group by all, distinct on (, age (, generate_series (, regexp_matches (`
});
var MOST_FILES = 100;
var LEAST_WEIGHT = 2;
var LEAST_SHARE_OF_FILES = 0.05;
var wordsOf = (text) => text.toLowerCase().match(/\w+|`/g) ?? [];
var KEY_WORDS = new Set(
  [...CONFIGS.keys(), ...PHRASES.keys()].map(
    (marker) => wordsOf(marker.split("=").at(-1) ?? "").sort((a, b) => b.length - a.length)[0]
  )
);
function configClues(key, value, file) {
  return [key, `${key}=${value}`].flatMap((marker) => {
    const dialects = CONFIGS.get(marker);
    return dialects ? { kind: "config", marker, dialects, file } : [];
  });
}
function projectClues(settings) {
  if (!(settings instanceof import_jinja_access_shared.Dict)) return [];
  return settings.entries().flatMap(([key, value]) => {
    const isFolder = value instanceof import_jinja_access_shared.Dict && !(0, import_jinja_access_shared.str)(key).startsWith("+");
    return isFolder ? projectClues(value) : configClues((0, import_jinja_access_shared.str)(key).replace("+", ""), (0, import_jinja_access_shared.str)(value), "dbt_project.yml");
  });
}
function split(text, file) {
  const lexer = new import_jinja_access_shared.Lexer(new import_jinja_access_shared.Source(text, file, 1));
  const configs = [];
  let sql = "";
  let tag = [];
  for (let token = lexer.nextToken(); token.type !== "end"; token = lexer.nextToken()) {
    if (token.type === "data") sql += token.value;
    else if (token.type.endsWith("-start")) [sql, tag] = [`${sql} jinja `, []];
    else tag.push(token.value);
    if (token.type !== "data" && tag[0] === "config" && tag.at(-2) === "=")
      configs.push(...configClues(tag.at(-3) ?? "", token.value, file));
  }
  return { sql, configs };
}
function modelClues(text, file) {
  if (text.includes("target.type") || !wordsOf(text).some((word) => KEY_WORDS.has(word))) return [];
  const { sql, configs } = split(text, file);
  const tokens = ` ${[...(0, import_sql_lexer_shared.tokensOf)(sql)].map((token) => token.kind === "quoted" ? "''" : token.text).join(" ")} `;
  const found = [...PHRASES].filter(([phrase]) => tokens.includes(` ${phrase} `));
  return [...configs, ...found.map(([marker, dialects]) => ({ kind: "sql", marker, dialects, file }))];
}
function modelFiles({ files, settings }) {
  return (0, import_project_config_shared.asList)(settings.get("model-paths") ?? settings.get("source-paths") ?? "models").flatMap((folder) => (0, import_dialects_detect_evidence_shared.unlessUnreadable)(() => files.list((0, import_jinja_access_shared.str)(folder))) ?? []).filter((path) => path.endsWith(".sql"));
}
var isDecisive = ({ kind, dialects }) => kind === "config" && dialects.length === 1;
var weightOf = (clues) => clues.length + clues.filter(isDecisive).length;
function detectByModels(subject) {
  const all = modelFiles(subject);
  const sample = all.filter((_, index) => index % Math.ceil(all.length / MOST_FILES) === 0);
  const clues = [
    ...projectClues(subject.settings.get("models")),
    ...sample.flatMap((file) => (0, import_dialects_detect_evidence_shared.unlessUnreadable)(() => modelClues((0, import_dialects_detect_evidence_shared.textOf)(subject.files, file), file)) ?? [])
  ];
  const cluesFor = (dialect2) => clues.filter(({ dialects }) => dialects.includes(dialect2));
  const dialect = import_sql_dialect_titles_shared.WAREHOUSES.reduce(
    (best2, next) => weightOf(cluesFor(next)) > weightOf(cluesFor(best2)) ? next : best2
  );
  const own = cluesFor(dialect).filter(({ dialects }) => !dialects.includes("postgres"));
  const against = cluesFor("postgres").filter(({ dialects }) => !dialects.includes(dialect));
  const [best] = own.toSorted((left, right) => left.dialects.length - right.dialects.length);
  if (!best || against.some(isDecisive)) return void 0;
  const needed = best.dialects.length > 2 ? LEAST_WEIGHT + 1 : LEAST_WEIGHT;
  if (weightOf(own) - weightOf(against) < needed) return void 0;
  const marked = new Set(own.map(({ file }) => file));
  if (!marked.has("dbt_project.yml") && marked.size < sample.length * LEAST_SHARE_OF_FILES) return void 0;
  const what = best.marker === "`" ? "names in backticks" : `\`${best.marker.replace(/ \($/, "").replace(": : ", "::")}\``;
  return { dialect, evidence: `${best.kind === "config" ? "the config " : ""}${what} in \`${best.file}\`` };
}
var PREFERENCE = ["postgres", ...import_sql_dialect_titles_shared.WAREHOUSES];
var SPARK = ["spark", "sparksql"];
var NAMES = [...PREFERENCE, ...SPARK].join("|");
var PROFILE_FILES = ["profiles.yml", "sample.profiles.yml", "profiles.example.yml", "profiles.yml.example"];
var PROFILE_FOLDER = /^\.?(?:profiles?|dbt|dbt[-_]profiles?|ci|config|devcontainer|deploy|docker|github)$/;
var REQUIREMENT_FILES = `requirements.txt requirements.in requirements-dev.txt requirements_dev.txt dev-requirements.txt
  pyproject.toml Pipfile setup.py setup.cfg environment.yml Dockerfile .pre-commit-config.yaml`.split(/\s+/);
var SQLFLUFF_FILES = [".sqlfluff", "pyproject.toml", "setup.cfg", "tox.ini"];
var PIPELINE_FILES = [".gitlab-ci.yml", ".circleci/config.yml"];
var ADAPTER = new RegExp(String.raw`\bdbt-(${NAMES})(?![\w-])`, "g");
var SQLFLUFF_DIALECT = new RegExp(String.raw`^[ \t]*dialect *= *["']?(${NAMES})\b`, "gm");
var PIPELINE_ADAPTER = new RegExp(String.raw`\b(?:dbt-|type: *["']?)(${NAMES})(?![\w-])`, "g");
function preferred(mentions) {
  for (const dialect of PREFERENCE) {
    const found = mentions.find(({ adapter }) => (SPARK.includes(adapter) ? "databricks" : adapter) === dialect);
    if (found) return { dialect, evidence: found.evidence };
  }
  return mentions[0] && { dialect: "postgres", evidence: mentions[0].evidence };
}
function profileMentions({ files, settings }, path) {
  const [profiles, name] = [(0, import_dialects_detect_evidence_shared.mappingOf)(files, path), settings.get("profile")];
  const isNamed = typeof name === "string" && !name.includes("{{");
  const ownOnly = isNamed && (profiles.has(name) || path.startsWith("../"));
  return (ownOnly ? [profiles.get(name)] : profiles.values()).flatMap((profile) => {
    const outputs = profile instanceof import_jinja_access_shared.Dict ? profile.get("outputs") : void 0;
    return (outputs instanceof import_jinja_access_shared.Dict ? outputs.values() : []).flatMap((output) => {
      const type = output instanceof import_jinja_access_shared.Dict ? (0, import_jinja_access_shared.str)(output.get("type") ?? "") : "";
      const adapter = (/^[a-z]{1,20}$/.exec(type) ?? new RegExp(`\\b(?:${NAMES})\\b`).exec(type))?.[0];
      return adapter ? { adapter, evidence: `\`type: ${adapter}\` in \`${path}\`` } : [];
    });
  });
}
function profilePaths({ files }, folder) {
  const below = (0, import_dialects_detect_evidence_shared.unlessUnreadable)(() => files.folders(folder || "."))?.filter((name) => PROFILE_FOLDER.test(name));
  const places = [folder, ...(below ?? []).map((name) => `${folder}${name}/`)];
  return places.flatMap((place) => PROFILE_FILES.map((name) => place + name));
}
function mentionsIn({ files }, paths, pattern) {
  return paths.flatMap(
    (path) => [
      ...(0, import_dialects_detect_evidence_shared.textOf)(files, path).replace(/(^|\s)#.*/g, "$1").matchAll(pattern)
    ].map(([text, adapter = ""]) => ({
      adapter,
      evidence: `\`${text.replace(/["']/g, "").trim()}\` in \`${path}\``
    }))
  );
}
function pipelinePaths({ files }, folder) {
  const workflows = (0, import_dialects_detect_evidence_shared.unlessUnreadable)(() => files.list(`${folder}.github/workflows`)) ?? [];
  return [...workflows, ...PIPELINE_FILES.map((name) => folder + name)];
}
var within = (folder, names) => names.map((name) => folder + name);
var TOOLS = [
  (subject, folder) => mentionsIn(subject, within(folder, REQUIREMENT_FILES), ADAPTER),
  (subject, folder) => mentionsIn(subject, within(folder, SQLFLUFF_FILES), SQLFLUFF_DIALECT),
  (subject, folder) => mentionsIn(subject, pipelinePaths(subject, folder), PIPELINE_ADAPTER)
];
function detectByTooling(subject) {
  for (const folder of subject.folders) {
    const found = preferred(profilePaths(subject, folder).flatMap((path) => profileMentions(subject, path)));
    if (found) return found;
  }
  for (const folder of subject.folders) {
    for (const mentionsAt of TOOLS) {
      const found = preferred(mentionsAt(subject, folder));
      if (found) return found;
    }
  }
  return void 0;
}
function subjectOf(files, { directory }) {
  const depth = directory.split("/").filter(Boolean).length;
  const folders = Array.from({ length: depth + 1 }, (_, steps) => "../".repeat(steps));
  return { files, folders, settings: (0, import_dialects_detect_evidence_shared.mappingOf)(files, "dbt_project.yml") };
}
function detect(subject) {
  return detectByTooling(subject) ?? detectByModels(subject) ?? { dialect: "postgres" };
}
function detectDialect(workTree, baseFiles) {
  const head = subjectOf(workTree, workTree);
  const base = baseFiles && subjectOf(baseFiles, workTree);
  if (!base || modelFiles(base).length === 0) return detect(head);
  const [before, now] = [detect(base), detectByTooling(head)];
  if (!now || now.dialect === before.dialect) return before;
  const [old, fresh] = [import_sql_dialect_titles_shared.DIALECT_TITLES[before.dialect], import_sql_dialect_titles_shared.DIALECT_TITLES[now.dialect]];
  return {
    ...before,
    notice: `The project is read as ${old}, as its base is, although this change has ${now.evidence}. To check it as ${fresh}, set \`dialect: ${now.dialect}\`.`
  };
}
