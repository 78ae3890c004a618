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
  NOT_RUN: () => NOT_RUN,
  SOME_TEXT: () => SOME_TEXT,
  feedersAmong: () => feedersAmong,
  isOfAnswer: () => isOfAnswer,
  rowsDeletedBy: () => rowsDeletedBy,
  withAnswers: () => withAnswers
});
module.exports = stdin_exports;
var import_sources_magnitude_shared = require("./sources-magnitude.shared.js");
var import_sql_walk_shared = require("./sql-walk.shared.js");
var import_group_shared = require("./group.shared.js");
var import_sql_lexer_shared = require("./sql-lexer.shared.js");
function feedersAmong(nodes, inputsOf) {
  const builders = (0, import_group_shared.groupBy)(nodes, ({ parsed }) => parsed.relation);
  const parentsOf = ({ parsed }) => parsed.queries.flatMap(inputsOf).flatMap((name) => builders.get(name) ?? []);
  return (0, import_sources_magnitude_shared.memoized)((node) => {
    const found = /* @__PURE__ */ new Set([node]);
    for (const known of found) for (const parent of parentsOf(known)) found.add(parent);
    return nodes.filter((one) => found.has(one));
  });
}
var SOME_TEXT = "zzvaluezz";
var [FIRST_DAY, LAST_DAY] = ["1987-02-03", "1987-05-06"];
var ANSWERS = {
  ...{ 16: "t", 20: "1", 21: "1", 23: "1", 700: "1", 701: "1", 1700: "1" },
  ...{ 25: SOME_TEXT, 1042: SOME_TEXT, 1043: SOME_TEXT }
};
var TIMES_OF_DAY = { 1082: "", 1114: " 00:00:00", 1184: " 00:00:00+00" };
function withAnswers(query, result) {
  const [found = [], ...more] = result.rows;
  const isEarliest = (place) => {
    const item = query.kind === "select" ? query.items[place] : void 0;
    return item !== void 0 && (0, import_sql_walk_shared.nodesIn)(item.expression).some((node) => node.kind === "call" && node.name === "min");
  };
  const row = result.columns.map(({ typeOid }, place) => {
    const time = TIMES_OF_DAY[typeOid];
    const answer = time === void 0 ? ANSWERS[typeOid] : `${isEarliest(place) ? FIRST_DAY : LAST_DAY}${time}`;
    return found[place] ?? answer ?? null;
  });
  return { ...result, rows: [row, ...more], rowCount: more.length + 1 };
}
var isMadeUpDay = (moment) => moment >= (0, import_sources_magnitude_shared.magnitude)("1987-01-01") && moment < (0, import_sources_magnitude_shared.magnitude)("1988-01-01");
function isOfAnswer(fact) {
  if ("bound" in fact) return isMadeUpDay(fact.bound);
  const text = "value" in fact && fact.value || "pattern" in fact && fact.pattern || "";
  return text.toLowerCase().includes(SOME_TEXT) || text.startsWith("1987-");
}
var NOT_RUN = { columns: [], rows: [], command: "", rowCount: 0 };
function rowsDeletedBy(sql, parser) {
  const [first, second] = (0, import_sql_lexer_shared.tokensOf)(sql);
  if (first?.text !== "delete" || !second) return void 0;
  return parser.query(`select 1 ${second.text === "from" ? "" : "from "}${sql.slice(second.start)}`);
}
