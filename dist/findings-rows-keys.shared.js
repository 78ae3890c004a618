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
  bestKey: () => bestKey,
  isNamedLikeKey: () => isNamedLikeKey,
  isSame: () => isSame,
  samplePairs: () => samplePairs,
  tally: () => tally,
  tallyRows: () => tallyRows,
  uniqueKeys: () => uniqueKeys
});
module.exports = stdin_exports;
var import_findings_rows_layout_shared = require("./findings-rows-layout.shared.js");
var import_findings_rows_tables_shared = require("./findings-rows-tables.shared.js");
var EXACT_PLACES = 8;
var FLOAT_LENGTH = 16;
var ROUND_PLACES = 3;
function isInexact(column) {
  return column.family === "nested" || (0, import_findings_rows_layout_shared.isNumber)(column) && column.family !== "integer";
}
function isResidue(value, other) {
  const isFewBits = `abs(${value} * ${2n ** 60n} - round(${value} * ${2n ** 60n})) < 1e-6`;
  const digits = `length(btrim(${value}::text, '-0.'))`;
  return `(${value} = 0 or case
    when abs(${value}) < 1e-12 then family <> 'float' or ${digits} > 10
    else ${isFewBits} or family <> 'float' and ${other} = 0 and ${digits} < 4 end)`;
}
var DEFINE_TOLERANCE = `
  create or replace function pg_temp.dbt_gate_is_noise(one numeric, other numeric, family text)
  returns boolean immutable strict language plpgsql as $$
  declare
    gap numeric := abs(one - other);
    size numeric := greatest(abs(one), abs(other));
  begin
    return gap < size * case
        when family = 'real' then 2e-5
        -- The noise of a long sum leaves a tail of digits, so it does not turn one round number into another.
        when greatest(scale(one), scale(other)) <= ${ROUND_PLACES} then 1e-13
        else 1e-11 end
      -- A difference keeps the noise of its larger operands: 1000000.01 - 1000000 gives 0.0100000000093.
      or gap < 1e-10 and (gap < 1e-6 * size or ${isResidue("one", "other")} and ${isResidue("other", "one")});
  end $$`;
function areClose(family, one, other) {
  const isNoise = `abs(${one} - ${other}) < 1e-10 + 1e-4 * abs(${one}) and pg_temp.dbt_gate_is_noise(${one}, ${other}, '${family}')`;
  const places = `greatest(scale(${one}), scale(${other}))`;
  const length = `greatest(length(trim_scale(${one})::text), length(trim_scale(${other})::text))`;
  const tests = {
    real: isNoise,
    float: isNoise,
    decimal: `${places} > ${EXACT_PLACES} and ${isNoise}`,
    nested: `(${places} > ${EXACT_PLACES} or ${places} > 2 and ${length} > ${FLOAT_LENGTH}) and ${isNoise}`
  };
  return `coalesce(${tests[family ?? "other"] ?? "false"}, false)`;
}
function outlineOf(json) {
  return `regexp_replace(${json}::text, $$("(?:[^"\\\\]|\\\\.)*")|-?[0-9][0-9.]*$$, $$\\1#$$, 'g')`;
}
function numbersIn(json) {
  return `jsonb_path_query(${json}, 'strict $.** ? (@.type() == "number")')`;
}
function differs({ family, inner }, before, after) {
  if (family !== "nested") return `(${before} <> ${after} and not ${areClose(family, before, after)})`;
  const hasOtherNumber = `exists (
    select from rows from (${numbersIn(before)}, ${numbersIn(after)}) numbers (was, now)
    where was <> now and not ${areClose(inner, "was::numeric", "now::numeric")})`;
  return `case when ${before} <> ${after} then ${outlineOf(before)} <> ${outlineOf(after)} or ${hasOtherNumber} else ${before} <> ${after} end`;
}
function rounded(sql) {
  return `case when abs(${sql}) between 1e-10 and 1e300 then round(${sql}, 3 - floor(log(abs(${sql})::float8))::int)
    when abs(${sql}) < 1e-10 then 0 else ${sql} end`;
}
function roughly(column, sql) {
  if (column.family !== "nested") return isInexact(column) ? rounded(sql) : sql;
  return `jsonb_build_array(${outlineOf(sql)}, array(select ${rounded("one::numeric")} from ${numbersIn(sql)} one))`;
}
var SAMPLE_ROWS_OF_EACH_KIND = 2;
var MOST_SORT_KEYS = 250;
function asText(columns) {
  return `row(${columns.map((column) => (0, import_findings_rows_layout_shared.isNumber)(column) && isInexact(column) ? `trim_scale(${column.sql})` : column.sql)})::text collate "C"`;
}
function keyValue(key) {
  const [first, second] = key;
  return first && !second ? first.sql : asText(key);
}
var IS_PAIR = "before.nth = after.nth";
var flips = ({ before, after }) => `(${before} is null) <> (${after} is null)`;
var changes = ({ column, before, after }) => differs(column, before, after);
function isChanged(cells) {
  return `${IS_PAIR} and (${["false", ...cells.flatMap((pair) => [flips(pair), changes(pair)])].join(" or ")})`;
}
function pairs([before, after], columns, key) {
  const { list, names } = (0, import_findings_rows_layout_shared.carried)(columns, "f");
  const cells = columns.map((column, index) => ({
    column,
    before: `before.${names[index]}`,
    after: `after.${names[index]}`
  }));
  const values = [`${key.identifies ? keyValue(key.columns) : asText(key.columns)} as key`, ...list];
  const all = (own) => `(select ${values}, 1 as nth from ${own})`;
  if (key.identifies)
    return { cells, ctes: "", from: `${all(before)} before full join ${all(after)} after on before.key = after.key` };
  const rough = columns.flatMap(
    (column, index) => key.columns.includes(column) ? [] : roughly(column, names[index] ?? "")
  );
  const exact = columns.flatMap((column, index) => isInexact(column) ? names[index] ?? "" : []);
  const order = [rough, exact].flatMap((keys) => keys.length > MOST_SORT_KEYS ? `row(${keys})` : keys);
  const only = (own, other) => `(
    select *, row_number() over (partition by key order by ${["key", ...order]}) as nth
    from (select ${values} from ${own} except all select ${values} from ${other}) own)`;
  const ctes = `with before as ${only(before, after)}, after as ${only(after, before)}`;
  return { cells, ctes, from: `before full join after on before.key = after.key and ${IS_PAIR}` };
}
async function tally(connection, sides, columns, key) {
  const count = (condition) => `count(*) filter (where ${condition})`;
  const { ctes, from, cells } = pairs(sides, columns, key);
  const ofColumns = cells.map((pair) => {
    const gap = `abs(${pair.before}::numeric - ${pair.after})`;
    const sizes = (0, import_findings_rows_layout_shared.isNumber)(pair.column) ? [gap, `least(1, ${gap} / nullif(abs(${pair.before}::numeric), 0))`] : [];
    const distances = sizes.map((size) => `sum(${size}) filter (where ${changes(pair)})`);
    return `concat_ws(' ', ${[count(changes(pair)), count(`${IS_PAIR} and ${flips(pair)}`), ...distances]})`;
  });
  const totals = ["after.nth is null", "before.nth is null", isChanged(cells)].map(count);
  const [removed, added, changed, ...tallies] = await (0, import_findings_rows_tables_shared.firstRow)(
    connection,
    `${DEFINE_TOLERANCE}; ${ctes} select ${[...totals, ...ofColumns]} from ${from}`
  );
  const tallyOf = (index) => {
    const [changed2 = 0, flipped = 0, distance = 0, relativeDistance = 0] = (tallies[index] ?? "").split(" ").map(Number);
    return { changed: changed2, flipped, distance, relativeDistance };
  };
  return {
    removed: Number(removed),
    added: Number(added),
    changed: Number(changed),
    columns: new Map(columns.map((column, index) => [column, tallyOf(index)]))
  };
}
function tallyRows(connection, sides, columns) {
  const exact = columns.filter((column) => !isInexact(column));
  return tally(connection, sides, columns, { columns: exact, identifies: false });
}
function isSame({ removed, added, changed }) {
  return removed + added + changed === 0;
}
async function samplePairs(connection, sides, columns, key, shown, found) {
  const paired = pairs(sides, columns, key);
  const valuesOf = (wanted, side) => wanted.flatMap((column) => paired.cells[columns.indexOf(column)]?.[side] ?? []);
  const cells = [...valuesOf(shown, "before"), ...valuesOf(shown, "after")].map((value) => `left(${value}::text, 200)`);
  const kinds = [
    ["changed", isChanged(paired.cells), "before"],
    ["added", "before.nth is null and after.nth is not null", "after"],
    ["removed", "after.nth is null and before.nth is not null", "before"]
  ];
  const queries = kinds.filter(([kind]) => found[kind] > 0).map(
    ([kind, condition, side]) => `(
        select '${kind}', ${cells} from ${paired.from} where ${condition}
        order by ${valuesOf(key.columns, side)} limit ${SAMPLE_ROWS_OF_EACH_KIND})`
  );
  const { rows } = await connection.query(`${DEFINE_TOLERANCE}; ${paired.ctes} ${queries.join(" union all ")}`);
  return {
    columns: ["", ...shown.map(({ name }) => name)],
    rows: rows.flatMap(([move = null, ...values]) => {
      const [before, after] = [values.slice(0, shown.length), values.slice(shown.length)];
      if (move !== "changed") return [[move, ...move === "added" ? after : before]];
      return [
        ["before", ...before],
        ["after", ...after]
      ];
    })
  };
}
var IDENTIFIER = /(?:^|_)(?:id|key|sk|pk|uuid|ID|KEY)$|[a-z](?:Id|ID|Key)$/;
function isNamedLikeKey({ name }) {
  return IDENTIFIER.test(name);
}
function findColumn(columns, written) {
  const names = [written.toLowerCase(), written.replace(/^"(.*)"$/, "$1")];
  return columns.find(({ name }) => names.includes(name));
}
async function tried(connection, sides, keys, isDeclared) {
  if (keys.length === 0) return [];
  const counts = keys.map(keyValue).flatMap((value) => [`count(${value}) - count(distinct ${value})`, `count(*) - count(${value})`]);
  const [before, after] = await (0, import_findings_rows_tables_shared.ofEach)(connection, sides, counts);
  return keys.map((columns, index) => {
    const ofKey = (side) => side.slice(2 * index, 2 * index + 2).map(Number);
    const [repeatsBefore = 0, nullsBefore] = ofKey(before);
    const [repeatsAfter = 0, nullsAfter] = ofKey(after);
    const identifies = !repeatsBefore && !repeatsAfter && !nullsBefore && !nullsAfter && !columns.some(isInexact);
    return { columns, isDeclared, repeatsBefore, repeatsAfter, identifies };
  });
}
async function uniqueKeys(connection, sides, columns, written, hasGrown) {
  const present = written.flatMap((key) => {
    const found = key.flatMap((name) => findColumn(columns, name) ?? []);
    return found.length === key.length && found.length > 0 ? [found] : [];
  });
  const keys = await tried(connection, sides, present, true);
  if (hasGrown || !keys.some(({ identifies }) => identifies)) {
    const dimensions = columns.filter((column) => isNamedLikeKey(column) || !((0, import_findings_rows_layout_shared.isNumber)(column) || isInexact(column)));
    const guesses = [...columns.filter(isNamedLikeKey).map((column) => [column]), dimensions].filter(
      (key) => key.length > 0
    );
    keys.push(...await tried(connection, sides, guesses, false));
  }
  return keys.filter(({ repeatsBefore }) => repeatsBefore === 0);
}
function bestKey(keys) {
  const holds = ({ repeatsAfter }) => repeatsAfter === 0;
  const declared = keys.filter(({ isDeclared }) => isDeclared);
  return declared.find(holds) ?? declared[0] ?? keys.find(holds);
}
