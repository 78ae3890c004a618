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
  MURMUR3: () => MURMUR3
});
module.exports = stdin_exports;
var import_dialects_common_aggregates_shared = require("./dialects-common-aggregates.shared.js");
var times32 = (x, factor) => `(${(0, import_dialects_common_aggregates_shared.times)(x, String(factor))} & ${import_dialects_common_aggregates_shared.LOW})`;
var MURMUR3 = (0, import_dialects_common_aggregates_shared.pure)(
  "murmur3",
  "(s bytea, seed int8, is_spark bool) returns int8",
  `declare h int8 := seed & ${import_dialects_common_aggregates_shared.LOW}; n int := length(s); at int := 0; size int; k int8; begin
    while at < n loop
      size := case when at + 4 <= n then 4 when is_spark then 1 else n - at end;
      k := ${(0, import_dialects_common_aggregates_shared.read)("at", "size")};
      if is_spark and size = 1 then k := k << 56 >> 56; end if;
      k := ${times32("k", 3432918353)};
      h := h # ${times32((0, import_dialects_common_aggregates_shared.rotated32)("k", 15), 461845907)};
      if is_spark or size = 4 then h := (${(0, import_dialects_common_aggregates_shared.rotated32)("h", 13)} * 5 + ${3864292196}) & ${import_dialects_common_aggregates_shared.LOW}; end if;
      at := at + size;
    end loop;
    h := h # n;
    h := ${times32("h # (h >> 16)", 2246822507)};
    h := ${times32("h # (h >> 13)", 3266489909)};
    return (h # (h >> 16)) << 32 >> 32;
  end`
);
