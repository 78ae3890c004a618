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
  FARM_FINGERPRINT: () => FARM_FINGERPRINT
});
module.exports = stdin_exports;
var import_dialects_common_aggregates_shared = require("./dialects-common-aggregates.shared.js");
var [K0, K1, K2] = [(0, import_dialects_common_aggregates_shared.word)(0xc3a5c85c97cb3127n), (0, import_dialects_common_aggregates_shared.word)(0xb492b66fbe98f273n), (0, import_dialects_common_aggregates_shared.word)(0x9ae16a3b2f90404fn)];
var PAIR = (0, import_dialects_common_aggregates_shared.pure)(
  "farm_pair",
  "(u int8, v int8, m int8) returns int8",
  `begin return ${(0, import_dialects_common_aggregates_shared.times)((0, import_dialects_common_aggregates_shared.mixed)((0, import_dialects_common_aggregates_shared.times)(`v # ${(0, import_dialects_common_aggregates_shared.mixed)((0, import_dialects_common_aggregates_shared.times)("u # v", "m"), 47)}`, "m"), 47), "m")}; end`
);
var QUARTET = (0, import_dialects_common_aggregates_shared.pure)(
  "farm_quartet",
  "(a int8, b int8, c int8, d int8, e int8, m int8) returns int8",
  `begin return ${PAIR}(${(0, import_dialects_common_aggregates_shared.sum)((0, import_dialects_common_aggregates_shared.rotatedRight)((0, import_dialects_common_aggregates_shared.sum)("a", "b"), 43), (0, import_dialects_common_aggregates_shared.rotatedRight)("c", 30), "d")},
    ${(0, import_dialects_common_aggregates_shared.sum)("a", (0, import_dialects_common_aggregates_shared.rotatedRight)((0, import_dialects_common_aggregates_shared.sum)("b", "e"), 18), "c")}, m); end`
);
var BLOCK = (0, import_dialects_common_aggregates_shared.pure)(
  "farm_block",
  "(s bytea, at int, a int8, b int8) returns int8[]",
  `declare last int8 := ${(0, import_dialects_common_aggregates_shared.read)("at + 24")}; c int8 := ${(0, import_dialects_common_aggregates_shared.sum)("a", (0, import_dialects_common_aggregates_shared.read)("at"))}; begin
    a := ${(0, import_dialects_common_aggregates_shared.sum)("c", (0, import_dialects_common_aggregates_shared.read)("at + 8"), (0, import_dialects_common_aggregates_shared.read)("at + 16"))};
    return array[${(0, import_dialects_common_aggregates_shared.sum)("a", "last")}, ${(0, import_dialects_common_aggregates_shared.sum)((0, import_dialects_common_aggregates_shared.rotatedRight)((0, import_dialects_common_aggregates_shared.sum)("b", "c", "last"), 21), (0, import_dialects_common_aggregates_shared.rotatedRight)("a", 44), "c")}];
  end`
);
var LONG = (0, import_dialects_common_aggregates_shared.pure)(
  "farm_long",
  "(s bytea) returns int8",
  `declare
    n int := length(s); at int := 0; m int8 := ${K1}; k int8 := 1;
    x int8 := ${(0, import_dialects_common_aggregates_shared.sum)((0, import_dialects_common_aggregates_shared.times)("81", K2), (0, import_dialects_common_aggregates_shared.read)(0))};
    y int8 := ${(0, import_dialects_common_aggregates_shared.sum)((0, import_dialects_common_aggregates_shared.times)("81", K1), "113")};
    z int8 := ${(0, import_dialects_common_aggregates_shared.times)((0, import_dialects_common_aggregates_shared.mixed)((0, import_dialects_common_aggregates_shared.sum)((0, import_dialects_common_aggregates_shared.times)("y", K2), "113"), 47), K2)};
    v int8[] := '{0,0}'; w int8[] := '{0,0}'; t int8;
  begin
    while k = 1 loop
      if at + 64 >= n then
        at := n - 64; k := 9; m := ${K1} + ((z & 255) << 1);
        w[1] := ${(0, import_dialects_common_aggregates_shared.sum)("w[1]", "(n - 1) & 63")}; v[1] := ${(0, import_dialects_common_aggregates_shared.sum)("v[1]", "w[1]")}; w[1] := ${(0, import_dialects_common_aggregates_shared.sum)("w[1]", "v[1]")};
      end if;
      t := ${(0, import_dialects_common_aggregates_shared.times)((0, import_dialects_common_aggregates_shared.rotatedRight)((0, import_dialects_common_aggregates_shared.sum)("x", "y", "v[1]", (0, import_dialects_common_aggregates_shared.read)("at + 8")), 37), "m")} # ${(0, import_dialects_common_aggregates_shared.times)("w[2]", "k")};
      y := ${(0, import_dialects_common_aggregates_shared.sum)((0, import_dialects_common_aggregates_shared.times)((0, import_dialects_common_aggregates_shared.rotatedRight)((0, import_dialects_common_aggregates_shared.sum)("y", "v[2]", (0, import_dialects_common_aggregates_shared.read)("at + 48")), 42), "m"), (0, import_dialects_common_aggregates_shared.times)("v[1]", "k"), (0, import_dialects_common_aggregates_shared.read)("at + 40"))};
      x := ${(0, import_dialects_common_aggregates_shared.times)((0, import_dialects_common_aggregates_shared.rotatedRight)((0, import_dialects_common_aggregates_shared.sum)("z", "w[1]"), 33), "m")};
      z := t;
      v := ${BLOCK}(s, at, ${(0, import_dialects_common_aggregates_shared.times)("v[2]", "m")}, ${(0, import_dialects_common_aggregates_shared.sum)("z", "w[1]")});
      w := ${BLOCK}(s, at + 32, ${(0, import_dialects_common_aggregates_shared.sum)("x", "w[2]")}, ${(0, import_dialects_common_aggregates_shared.sum)("y", (0, import_dialects_common_aggregates_shared.read)("at + 16"))});
      at := at + 64;
    end loop;
    return ${PAIR}(${(0, import_dialects_common_aggregates_shared.sum)(`${PAIR}(v[1], w[1], m)`, (0, import_dialects_common_aggregates_shared.times)((0, import_dialects_common_aggregates_shared.mixed)("y", 47), K0), "z")}, ${(0, import_dialects_common_aggregates_shared.sum)(`${PAIR}(v[2], w[2], m)`, "x")}, m);
  end`
);
var FARM_FINGERPRINT = (0, import_dialects_common_aggregates_shared.pure)(
  "farm_fingerprint",
  "(s bytea) returns int8",
  `declare n int := length(s); m int8 := ${K2} + 2 * n; a int8; b int8; c int8; d int8; y int8; begin
    if n = 0 then return ${K2}; end if;
    if n < 4 then
      a := ${(0, import_dialects_common_aggregates_shared.times)("get_byte(s, 0) + (get_byte(s, n / 2) << 8)", K2)} # ${(0, import_dialects_common_aggregates_shared.times)("n + (get_byte(s, n - 1) << 2)", K0)};
      return ${(0, import_dialects_common_aggregates_shared.times)((0, import_dialects_common_aggregates_shared.mixed)("a", 47), K2)};
    end if;
    if n < 8 then return ${PAIR}(n + (${(0, import_dialects_common_aggregates_shared.read)(0, 4)} << 3), ${(0, import_dialects_common_aggregates_shared.read)("n - 4", 4)}, m); end if;
    if n <= 16 then
      a := ${(0, import_dialects_common_aggregates_shared.sum)((0, import_dialects_common_aggregates_shared.read)(0), K2)}; b := ${(0, import_dialects_common_aggregates_shared.read)("n - 8")};
      return ${PAIR}(${(0, import_dialects_common_aggregates_shared.sum)((0, import_dialects_common_aggregates_shared.times)((0, import_dialects_common_aggregates_shared.rotatedRight)("b", 37), "m"), "a")}, ${(0, import_dialects_common_aggregates_shared.times)((0, import_dialects_common_aggregates_shared.sum)((0, import_dialects_common_aggregates_shared.rotatedRight)("a", 25), "b"), "m")}, m);
    end if;
    if n > 64 then return ${LONG}(s); end if;
    a := ${(0, import_dialects_common_aggregates_shared.times)((0, import_dialects_common_aggregates_shared.read)(0), `case when n <= 32 then ${K1} else ${K2} end`)}; b := ${(0, import_dialects_common_aggregates_shared.read)(8)};
    c := ${(0, import_dialects_common_aggregates_shared.times)((0, import_dialects_common_aggregates_shared.read)("n - 8"), "m")}; d := ${(0, import_dialects_common_aggregates_shared.times)((0, import_dialects_common_aggregates_shared.read)("n - 16"), K2)};
    y := ${(0, import_dialects_common_aggregates_shared.sum)((0, import_dialects_common_aggregates_shared.rotatedRight)((0, import_dialects_common_aggregates_shared.sum)("a", "b"), 43), (0, import_dialects_common_aggregates_shared.rotatedRight)("c", 30), "d")};
    d := ${QUARTET}(a, b, c, d, ${K2}, m);
    if n <= 32 then return d; end if;
    return ${QUARTET}(${(0, import_dialects_common_aggregates_shared.times)((0, import_dialects_common_aggregates_shared.read)(16), "m")}, ${(0, import_dialects_common_aggregates_shared.read)(24)}, ${(0, import_dialects_common_aggregates_shared.times)((0, import_dialects_common_aggregates_shared.sum)("y", (0, import_dialects_common_aggregates_shared.read)("n - 32")), "m")},
      ${(0, import_dialects_common_aggregates_shared.times)((0, import_dialects_common_aggregates_shared.sum)("d", (0, import_dialects_common_aggregates_shared.read)("n - 24")), "m")}, a, m);
  end`
);
