import { forData, utf8 } from "../common/bytes.ts";
import { defined, ELEMENTS } from "../common/elements.ts";
import { CRC32, hex, SHA1, SHA2, stableHash, widthOf } from "../common/hashes.ts";
import { MURMUR3 } from "../common/hashes-murmur.ts";
import { LITTLE_ENDIAN, mixed, pure, read, rotatedLeft, sum, times, word } from "../common/hashes-words.ts";
import { routine } from "../rules/routines.ts";
import type { Call, Rule, Rules, Value } from "../rules/rule.ts";
import { fieldsOf, unpacked } from "../rules/values.ts";
import { elementOf, kindOf, shapeOf } from "../types.ts";

const PRIME = 0x9e3779b185ebca87n;
const [P1, P2, P3] = [word(PRIME), word(0xc2b2ae3d27d4eb4fn), word(0x165667b19e3779f9n)];
const [P4, P5] = [word(0x85ebca77c2b2ae63n), word(0x27d4eb2f165667c5n)];

const round = (state: string, input: string): string => times(rotatedLeft(sum(state, times(input, P2)), 31), P1);

const XXHASH64 = pure(
  "xxhash64",
  "(s bytea, seed int8) returns int8",
  `declare
    n int := length(s); at int := 0; h int8 := ${sum("seed", P5)};
    v int8[] := array[${sum("seed", P1, P2)}, ${sum("seed", P2)}, seed, ${sum("seed", word(-PRIME))}];
  begin
    if n >= 32 then
      while at + 32 <= n loop
        for i in 1 .. 4 loop v[i] := ${round("v[i]", read("at"))}; at := at + 8; end loop;
      end loop;
      h := ${sum(...[1, 7, 12, 18].map((bits, place) => rotatedLeft(`v[${place + 1}]`, bits)))};
      for i in 1 .. 4 loop h := ${sum(times(`h # ${round("0", "v[i]")}`, P1), P4)}; end loop;
    end if;
    h := ${sum("h", "n")};
    while at + 8 <= n loop h := ${sum(times(rotatedLeft(`h # ${round("0", read("at"))}`, 27), P1), P4)}; at := at + 8; end loop;
    if at + 4 <= n then h := ${sum(times(rotatedLeft(`h # ${times(read("at", 4), P1)}`, 23), P2), P3)}; at := at + 4; end if;
    for i in at .. n - 1 loop h := ${times(rotatedLeft(`h # ${times("get_byte(s, i)", P5)}`, 11), P1)}; end loop;
    return ${mixed(times(mixed(times(mixed("h", 33), P2), 29), P3), 32)};
  end`,
);

/** The bytes that Spark hashes a scalar by. A value of a type that it hashes in another way gets a stand-in's. */
function hashedBytes(call: Call, value: Value): string {
  const { sql } = value;
  const { kind, precision, scale = 0 } = shapeOf(value.type);
  const number = (whole: string, size: number): string => `${LITTLE_ENDIAN}((${whole})::int8, ${size})`;
  const bits = (sent: string, size: number): string => number(`('x' || ${hex(sent)})::bit(${8 * size})`, size);
  if (kind === "bytes") return sql;
  if (kind === "text" || kind === "null") return utf8(sql);
  if (kind === "int") return number(sql, Math.max(4, widthOf(value)));
  if (kind === "bool") return number(`${sql}::int`, 4);
  if (kind === "date") return number(`${sql} - date '1970-01-01'`, 4);
  if (kind === "float") return precision ? bits(`float4send(${sql}::float4)`, 4) : bits(`float8send(${sql})`, 8);
  if (kind === "instant" || kind === "timestamp") return number(`extract(epoch from ${sql}) * 1000000`, 8);
  if (kind === "decimal" && precision !== undefined && precision <= 18) return number(`${sql} * 1e${scale}`, 8);
  return `case when ${sql} is not null then int8send(${stableHash({ ...call, args: [value] }).sql}) end`;
}

/** Each value's hash is the seed of the next, and a NULL leaves it as it is. */
function chained(hash: string): Rule {
  const fold = routine(
    "hash_chain",
    "(parts bytea[]) returns int8",
    `declare h int8 := 42; s bytea; begin
      foreach s in array parts loop h := coalesce(${hash}, h); end loop;
      return h;
    end`,
  );
  return (call) => {
    const partsOf = (value: Value): string => {
      if (kindOf(value.type) === "struct") return `(${fieldsOf(value).map(partsOf).join(" || ")})`;
      if (kindOf(value.type) !== "array") return `array[${hashedBytes(call, value)}]`;
      const parts = `unnest(${partsOf(unpacked("v", elementOf(value.type)))}) with ordinality _p(p, j)`;
      const list = defined("text", [value], () => `select array_agg(p order by i, j) from ${ELEMENTS}, ${parts}`);
      return `coalesce(${list.sql}::bytea[], '{}')`;
    };
    return { sql: `${fold}(${call.args.map(partsOf).join(" || ")})`, type: call.returns };
  };
}

export const hashes: Rules = {
  ...forData({
    "md5(data) -> text": "md5($1)",
    "sha|sha1(data) -> text": hex(`${SHA1}($1)`),
    "sha2(data, int) -> text": hex(`${SHA2}($1, case $2 when 0 then 256 else $2 end)`),
    "crc32(data) -> int": `${CRC32}($1, ${0xedb88320})`,
  }),
  "hash(any...) -> int(32)": chained(`${MURMUR3}(s, h, true)`),
  "xxhash64(any...) -> int": chained(`${XXHASH64}(s, h)`),
};
