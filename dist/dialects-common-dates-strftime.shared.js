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
  EPOCH_SECONDS: () => EPOCH_SECONDS,
  STRFTIME: () => STRFTIME,
  strftimeElements: () => strftimeElements
});
module.exports = stdin_exports;
var import_dialects_common_aggregates_shared = require("./dialects-common-aggregates.shared.js");
var weekFrom = (firstDay) => (0, import_dialects_common_aggregates_shared.group)((0, import_dialects_common_aggregates_shared.digits)(1, 2), `week := #; first_day := ${firstDay}; ok := ok and week <= 53;`);
var weekOfYear = (firstDay) => ({
  template: `lpad((${(0, import_dialects_common_aggregates_shared.weekNumber)(firstDay)})::text, 2, '0')`,
  spelling: weekFrom(firstDay)
});
var STRFTIME = {
  Y: import_dialects_common_aggregates_shared.ELEMENTS2.year,
  y: { model: "YY", spelling: (0, import_dialects_common_aggregates_shared.shortYear)(1969) },
  m: import_dialects_common_aggregates_shared.ELEMENTS2.month,
  d: import_dialects_common_aggregates_shared.ELEMENTS2.day,
  j: import_dialects_common_aggregates_shared.ELEMENTS2.dayOfYear,
  H: import_dialects_common_aggregates_shared.ELEMENTS2.hour,
  I: import_dialects_common_aggregates_shared.ELEMENTS2.hour12,
  M: import_dialects_common_aggregates_shared.ELEMENTS2.minute,
  S: import_dialects_common_aggregates_shared.ELEMENTS2.second,
  p: import_dialects_common_aggregates_shared.ELEMENTS2.meridiem,
  b: import_dialects_common_aggregates_shared.ELEMENTS2.shortMonth,
  h: import_dialects_common_aggregates_shared.ELEMENTS2.shortMonth,
  B: import_dialects_common_aggregates_shared.ELEMENTS2.fullMonth,
  a: import_dialects_common_aggregates_shared.ELEMENTS2.shortWeekday,
  A: import_dialects_common_aggregates_shared.ELEMENTS2.fullWeekday,
  G: { model: "IYYY", spelling: (0, import_dialects_common_aggregates_shared.group)((0, import_dialects_common_aggregates_shared.digits)(1, 4), "iso_year := #; week := coalesce(week, 1); first_day := 1;") },
  V: { model: "IW", spelling: weekFrom(1) },
  u: { model: "ID", spelling: (0, import_dialects_common_aggregates_shared.group)("[1-7]", "weekday := #;") },
  w: { template: "date_part('dow', $1)", spelling: (0, import_dialects_common_aggregates_shared.group)("[0-6]", "weekday := #;") },
  U: weekOfYear(0),
  W: weekOfYear(1),
  "-m": { ...import_dialects_common_aggregates_shared.ELEMENTS2.month, model: "FMMM" },
  "-d": { ...import_dialects_common_aggregates_shared.ELEMENTS2.day, model: "FMDD" },
  "-j": { ...import_dialects_common_aggregates_shared.ELEMENTS2.dayOfYear, model: "FMDDD" },
  "-H": { ...import_dialects_common_aggregates_shared.ELEMENTS2.hour, model: "FMHH24" },
  "-I": (0, import_dialects_common_aggregates_shared.hour12)("FMHH12"),
  "-M": { ...import_dialects_common_aggregates_shared.ELEMENTS2.minute, model: "FMMI" },
  "-S": { ...import_dialects_common_aggregates_shared.ELEMENTS2.second, model: "FMSS" },
  "-y": { model: "FMYY", spelling: (0, import_dialects_common_aggregates_shared.shortYear)(1969) },
  T: "%H:%M:%S",
  X: "%H:%M:%S",
  "%": { literal: "%" }
};
var EPOCH_SECONDS = `${import_dialects_common_aggregates_shared.MICROS}(date_trunc('second', $1)) / 1000000 - $2`;
function strftimeElements(format, codes, unknown) {
  return (format.match(/%(?:E[\d*]*|[-_0^O])?.?|[^%]+/gs) ?? []).flatMap((token) => {
    if (!token.startsWith("%")) return { literal: token };
    const meaning = codes[token.slice(1)] ?? unknown(token);
    return typeof meaning === "string" ? strftimeElements(meaning, codes, unknown) : meaning;
  });
}
