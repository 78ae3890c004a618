"use strict";
const __loadChunk = async (path) => require(path);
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
  instantiated: () => instantiated,
  loadTranslator: () => loadTranslator,
  nameOfCall: () => nameOfCall
});
module.exports = stdin_exports;
var import_sql_warehouse_cursor_shared = require("./sql-warehouse-cursor.shared.js");
var import_sql_warehouse_refusal_shared = require("./sql-warehouse-refusal.shared.js");
var import_dialects_columns_shared = require("./dialects-columns.shared.js");
var import_memoized_shared = require("./memoized.shared.js");
var import_dialects_rules_coercion_shared = require("./dialects-rules-coercion.shared.js");
var import_dialects_rules_routines_shared = require("./dialects-rules-routines.shared.js");
var import_sql_binder_bind_shared = require("./sql-binder-bind.shared.js");
var import_sql_postgres_builtins_shared = require("./sql-postgres-builtins.shared.js");
var import_sql_walk_shared = require("./sql-walk.shared.js");
var import_sql_warehouse_keywords_shared = require("./sql-warehouse-keywords.shared.js");
var import_dialects_types_shared = require("./dialects-types.shared.js");
var import_group_shared = require("./group.shared.js");
var import_suggest_shared = require("./suggest.shared.js");
var import_sql_dialect_titles_shared = require("./sql-dialect-titles.shared.js");
var import_sql_errors_shared = require("./sql-errors.shared.js");
var import_runtime_shared = require("./runtime.shared.js");
var import_fastest_levenshtein = (0, import_runtime_shared.__toESM)((0, import_suggest_shared.require_mod)(), 1);
function needsGathering(form, { over, distinct, orderBy, limit, having, filter }) {
  const isOrdered = (orderBy?.length ?? 0) > 0;
  if (limit || having) return true;
  if (form === "ordered") return Boolean(over || distinct || filter);
  return over ? Boolean(distinct) || isOrdered : Boolean(distinct) && isOrdered;
}
function gathered(args, clauses, build) {
  const inputs = [];
  const read2 = (value) => {
    if (value.constant !== void 0) return value;
    inputs.push(value);
    return { ...value, sql: `g.c${inputs.length}` };
  };
  const key = (own) => ({ ...own, value: read2(own.value) });
  const [inner, orderBy, having] = [
    args.map(read2),
    clauses.orderBy?.map(key) ?? [],
    clauses.having && key(clauses.having)
  ];
  const result = build(inner, { orderBy, star: clauses.star, ignoreNulls: clauses.ignoreNulls });
  const columns = inputs.map(({ type }, place) => `(r ->> ${place})::${(0, import_dialects_types_shared.storageOf)(type)} as c${place + 1}`);
  let rows = `(select ${(0, import_sql_postgres_builtins_shared.words)(clauses.distinct && "distinct", columns.join(", "))} from unnest($1) r) g`;
  if (having)
    rows = `(select * from ${rows} order by ${(0, import_dialects_rules_coercion_shared.sortSql)([{ ...having, nullsFirst: false }])} fetch first 1 row with ties) g`;
  if (clauses.limit && (0, import_dialects_types_shared.kindOf)(result.type) !== "array")
    rows = `(select * from ${rows} where ${inner[0]?.sql} is not null) g`;
  if (clauses.limit)
    rows = `(${(0, import_sql_postgres_builtins_shared.words)("select * from", rows, orderBy.length > 0 && `order by ${(0, import_dialects_rules_coercion_shared.sortSql)(orderBy)}`, `limit ${clauses.limit.sql}`)}) g`;
  const final = (0, import_dialects_rules_routines_shared.routine)("final", `(jsonb[]) returns ${(0, import_dialects_types_shared.storageOf)(result.type)}`, `select ${result.sql} from ${rows}`);
  const name = (0, import_dialects_rules_routines_shared.aggregate)(
    "gather",
    `(jsonb) (sfunc = array_append, stype = jsonb[], initcond = '{}', finalfunc = ${final})`
  );
  const row = inputs.map((_, place) => `$${place + 1}::text`).join(", ");
  return (0, import_dialects_rules_coercion_shared.fill)(result.type, `@${name}(jsonb_build_array(${row}))`, inputs, {
    filter: clauses.filter,
    over: clauses.over
  });
}
var isVariable = (pattern) => /^[A-Z]$/.test(pattern);
var GENERIC_COST = 0.1;
function placed(parameters, args) {
  const positional = args.filter(({ name }) => name === void 0).map(({ value }) => value);
  const named = new Map(args.flatMap(({ name, value }) => name === void 0 ? [] : [[name, value]]));
  const pairs = [];
  for (const { name = "", pattern, repeats, isOptional, fallback } of parameters) {
    if (repeats && name === "named") {
      for (const [own, value2] of named) pairs.push([{ ...value2, name: own }, pattern]);
      named.clear();
      continue;
    }
    const value = positional.shift() ?? named.get(name) ?? fallback ?? (isOptional && named.size > 0 ? import_dialects_rules_coercion_shared.NULL : void 0);
    named.delete(name);
    if (value) pairs.push([value, pattern]);
    else if (!isOptional) return void 0;
    if (repeats) for (const more of positional.splice(0)) pairs.push([more, pattern]);
  }
  return positional.length + named.size === 0 ? pairs : void 0;
}
function instantiated(pattern, variables) {
  const { kind, parts } = (0, import_dialects_types_shared.shapeOf)(pattern);
  if (parts.length === 0) return variables.get(pattern) ?? pattern;
  return (0, import_dialects_types_shared.composed)(
    kind,
    parts.map(({ name, type }) => ({ name, type: instantiated(type, variables) }))
  );
}
function collect(pattern, value, uses) {
  if (isVariable(pattern)) (0, import_group_shared.addTo)(uses, pattern, value);
  const [wanted, given] = [(0, import_dialects_types_shared.shapeOf)(pattern), (0, import_dialects_types_shared.shapeOf)(value.type)];
  if (wanted.kind === "lambda") return;
  const otherwise = given.kind === "json" ? "json" : value.type === "unknown" ? "unknown" : "null";
  for (const [place, part] of wanted.parts.entries()) {
    const isKey = wanted.kind === "map" && place === 0 && otherwise === "json";
    collect(part.type, { type: given.parts[place]?.type ?? (isKey ? "text" : otherwise) }, uses);
  }
}
function fitted(coercions, value, pattern, variables) {
  if ((0, import_dialects_types_shared.kindOf)(pattern) === "lambda" || value.apply)
    return [value.type, (0, import_dialects_types_shared.kindOf)(pattern) === "lambda" && value.apply ? 0 : void 0];
  if (pattern === "any") return [value.type, GENERIC_COST * 2];
  if (pattern === "other") return [value.type, value.type === "unknown" ? void 0 : GENERIC_COST * 2];
  if (pattern === "part") return [value.type, (0, import_dialects_types_shared.kindOf)(value.type) === "text" ? 0 : void 0];
  if ((0, import_dialects_types_shared.kindOf)(pattern) === "only") {
    const kind = (0, import_dialects_types_shared.elementOf)(pattern);
    return (0, import_dialects_rules_coercion_shared.isUntyped)(value) ? [kind, GENERIC_COST] : [value.type, (0, import_dialects_types_shared.kindOf)(value.type) === kind ? 0 : void 0];
  }
  if (pattern === "number") {
    if ((0, import_dialects_types_shared.isNumber)(value.type)) return [value.type, GENERIC_COST / 10];
    if ((0, import_dialects_rules_coercion_shared.isUntyped)(value)) return [value.type === "null" ? "int" : "decimal", 0];
    const kind = coercions.implicit[(0, import_dialects_types_shared.kindOf)(value.type)]?.find(import_dialects_types_shared.isNumber) ?? "decimal";
    return [kind, (0, import_dialects_rules_coercion_shared.costOf)(coercions, value, kind)];
  }
  const type = instantiated(pattern, variables);
  if ((0, import_dialects_rules_coercion_shared.isUntyped)(value)) return [type, GENERIC_COST * (value.type === "null" && (0, import_dialects_types_shared.isNested)(type) ? 3 : 0.5)];
  const cost = (0, import_dialects_rules_coercion_shared.costOf)(coercions, value, type);
  if (type === (0, import_dialects_types_shared.kindOf)(value.type) && type === pattern) return [value.type, 0];
  return [type, cost === void 0 || type === pattern ? cost : cost + GENERIC_COST];
}
function matched(coercions, overload, given) {
  const pairs = placed(overload.parameters, given);
  if (!pairs) return void 0;
  const uses = /* @__PURE__ */ new Map();
  for (const [value, pattern] of pairs) collect(pattern, value, uses);
  const variables = /* @__PURE__ */ new Map();
  for (const [variable, values] of uses) {
    const type = (0, import_dialects_rules_coercion_shared.commonType)(overload.returns === "bool" ? (0, import_dialects_rules_coercion_shared.inComparisons)(coercions) : coercions, values);
    if (type === void 0) return void 0;
    variables.set(variable, type);
  }
  let total = 0;
  const args = [];
  for (const [value, pattern] of pairs) {
    const [type, cost] = fitted(coercions, value, pattern, variables);
    if (cost === void 0 && !(isVariable(pattern) && !value.apply)) return void 0;
    total += cost ?? 40;
    args.push({ value, pattern, type });
  }
  return { overload, args, variables, cost: total };
}
var Overloads = class {
  constructor(dialect) {
    this.dialect = dialect;
    for (const rules of dialect.rules)
      for (const entry of Object.entries(rules)) for (const name of (0, import_dialects_rules_coercion_shared.namesIn)(entry[0])) (0, import_group_shared.addTo)(this.written, name, entry);
  }
  dialect;
  written = /* @__PURE__ */ new Map();
  read = /* @__PURE__ */ new Map();
  get names() {
    return [...this.written.keys()];
  }
  named(name) {
    const overloads = this.read.get(name) ?? (this.written.get(name) ?? []).map((entry) => (0, import_dialects_rules_coercion_shared.overloadOf)(...entry));
    this.read.set(name, overloads);
    return overloads;
  }
  /** Every overload that the arguments fit, the best first. */
  matches(candidates, args) {
    const fitting = candidates.flatMap((overload) => matched(this.dialect.coercions, overload, args) ?? []);
    return fitting.sort((one, other) => one.cost - other.cost);
  }
  /** The cast that names both kinds, or else one that takes or gives `any`. */
  cast(from, to) {
    const distance2 = (pattern, type) => {
      if (pattern === type || pattern !== void 0 && (0, import_dialects_types_shared.kindOf)(pattern) === (0, import_dialects_types_shared.kindOf)(type) && !/<[a-z]/.test(pattern))
        return 0;
      return pattern === "number" && (0, import_dialects_types_shared.isNumber)(type) ? 1 : pattern === "any" ? 3 : Number.POSITIVE_INFINITY;
    };
    let [best, least] = [void 0, Number.POSITIVE_INFINITY];
    for (const overload of this.named("cast")) {
      const own = distance2(overload.parameters[0]?.pattern, from) + distance2(overload.returns, to);
      if (own < least) [best, least] = [overload, own];
    }
    return best;
  }
};
var Caller = class {
  constructor(dialect) {
    this.dialect = dialect;
    this.overloads = new Overloads(dialect);
    this.title = import_sql_dialect_titles_shared.DIALECT_TITLES[dialect.name];
  }
  dialect;
  overloads;
  title;
  call(name, ...args) {
    return this.apply(
      name,
      this.resolve(
        name,
        args.map((value) => ({ value })),
        {}
      ),
      {}
    );
  }
  /** The overloads that can stand in the call's place. */
  candidates(name, { over }, inFrom = false) {
    return this.overloads.named(name).filter(({ form }) => {
      if (inFrom || form === "table") return inFrom && form === "table";
      return over ? form !== "scalar" : form !== "window";
    });
  }
  resolve(name, args, clauses, inFrom = false) {
    const candidates = this.candidates(name, clauses, inFrom);
    const [best] = this.overloads.matches(candidates, args);
    if (best) return best;
    const all = this.overloads.named(name);
    if (all.length === 0) {
      const { lacks = {} } = this.dialect;
      if (Object.hasOwn(lacks, name))
        throw new import_sql_errors_shared.InvalidSql(
          `${this.title} has no \`${name === "~~*" ? "ilike" : name}\`. Use \`${lacks[name]}\`.`,
          "42883"
        );
      const near = this.overloads.names.find((known) => known.length > 2 && (0, import_fastest_levenshtein.distance)(known, name) === 1);
      throw new import_sql_errors_shared.UnsupportedSql(
        `\`${name}\` is not among the ${this.title} functions and operators that are translated.${near ? ` Did you mean \`${near}\`?` : ""}`
      );
    }
    if (all.every(({ form }) => form === "window") && !inFrom && !clauses.over)
      throw new import_sql_errors_shared.InvalidSql(`\`${name}\` needs an \`over\` clause.`, "42809");
    if (all.every(({ form }) => form === "scalar") && clauses.over)
      throw new import_sql_errors_shared.InvalidSql(`\`${name}\` is no window or aggregate function, so it takes no \`over\`.`, "42809");
    if (candidates.length === 0) throw new import_sql_errors_shared.UnsupportedSql(`\`${name}\` is not translated in this place.`);
    const types = args.map(({ value }) => value.apply ? "a lambda" : this.dialect.nameOf(value.type)).join(", ");
    throw new import_sql_errors_shared.InvalidSql(`${this.title} has no \`${name}\` for (${types}).`, "42883");
  }
  apply(name, { overload, args: fitted2, variables }, clauses) {
    const args = fitted2.map(
      ({ value, pattern, type }) => pattern === "part" ? asPart(value) : this.coerce(value, type)
    );
    const own = /^\$\d$/.test(overload.returns) ? args[Number(overload.returns[1]) - 1]?.type : void 0;
    const returns = own ?? instantiated(overload.returns, variables);
    const { form } = overload;
    if (form === "scalar" && (clauses.distinct || clauses.filter || clauses.orderBy?.length))
      throw new import_sql_errors_shared.InvalidSql(`\`${name}\` is not an aggregate function.`, "42809");
    if (form === "window" && clauses.orderBy?.length)
      throw new import_sql_errors_shared.UnsupportedSql(`\`order by\` among the arguments of \`${name}\` is not translated.`);
    if (form !== "aggregate" && form !== "ordered") return this.run(overload, name, args, returns, clauses);
    const kept = clauses.ignoreNulls && args[0] ? { ...clauses, filter: withValues(args[0], clauses.filter) } : clauses;
    if (!needsGathering(form, kept)) return this.run(overload, name, args, returns, kept);
    return gathered(args, kept, (inner, plain2) => this.run(overload, name, inner, returns, plain2));
  }
  /** A conversion that the warehouse makes by itself. A literal stays one, so that rules can read it. */
  coerce(value, type) {
    if (value.type === type || value.apply) return value;
    const converted = this.cast(value, type);
    return { ...converted, constant: value.constant, name: value.name };
  }
  cast(value, type) {
    if (value.type === "null") return (0, import_dialects_rules_coercion_shared.nullOf)(type);
    if (value.type === "unknown" || type === "unknown" || type === "null") return { sql: value.sql, type };
    if (value.type === type) return value;
    const { kind, precision, labels } = (0, import_dialects_types_shared.shapeOf)(type);
    if ((precision !== void 0 || labels) && kind !== "decimal" && kind !== (0, import_dialects_types_shared.kindOf)(value.type))
      return this.cast(this.cast(value, kind), type);
    const overload = this.overloads.cast(value.type, type);
    const isWidened = (0, import_dialects_types_shared.kindOf)(value.type) === type && (0, import_dialects_types_shared.shapeOf)(value.type).parts.length === 0;
    if (isWidened) return { sql: value.sql, type };
    if (overload) return { ...this.run(overload, "cast", [value], type, {}), type };
    const [from, to] = [value.type, type].map((own) => this.dialect.nameOf(own));
    throw new import_sql_errors_shared.UnsupportedSql(`A cast from ${from} to ${to} is not translated.`);
  }
  /** `place` words the error, as in "The branches of `case`". */
  unify(values, place = "These values", coercions = this.dialect.coercions) {
    const type = (0, import_dialects_rules_coercion_shared.commonType)(coercions, values);
    if (type !== void 0) return values.map((value) => this.coerce(value, type));
    const types = new Set(values.filter(({ type: type2 }) => type2 !== "null").map((value) => this.dialect.nameOf(value.type)));
    throw new import_sql_errors_shared.InvalidSql(`${place} have no common type: ${[...types].join(", ")}.`, "42804");
  }
  /** As `unify`, and gives the SQL by which each is compared. */
  compared(values, place) {
    return this.unify(values, place, (0, import_dialects_rules_coercion_shared.inComparisons)(this.dialect.coercions)).map(import_dialects_rules_coercion_shared.comparable);
  }
  condition(value) {
    const { coercions } = this.dialect;
    if ((0, import_dialects_rules_coercion_shared.costOf)(coercions, value, "bool") !== void 0 || coercions.inConditions?.includes((0, import_dialects_types_shared.kindOf)(value.type)))
      return this.coerce(value, "bool");
    throw new import_sql_errors_shared.InvalidSql(`A condition must be boolean, but this is ${this.dialect.nameOf(value.type)}.`, "42804");
  }
  attempt(values, build) {
    const passed = values.filter((value) => value.constant === void 0 && value.type !== "null");
    const inner = values.map(
      (value) => passed.includes(value) ? { ...value, sql: `$${passed.indexOf(value) + 1}` } : value
    );
    const { sql, type } = build(inner);
    const body = `begin return ${sql}; exception when data_exception or raise_exception then return null; end`;
    const name = (0, import_dialects_rules_routines_shared.routine)("try", `${(0, import_dialects_rules_coercion_shared.parameterList)(passed)} returns ${(0, import_dialects_types_shared.storageOf)(type)}`, body);
    return { sql: `${(0, import_dialects_rules_coercion_shared.callSql)(name, passed)}::${(0, import_dialects_types_shared.storageOf)(type)}`, type };
  }
  typeOf(sql) {
    const source = { warehouse: this.dialect.name, sql };
    try {
      return this.dialect.typeOf((0, import_sql_warehouse_refusal_shared.wholeType)(source, (0, import_sql_warehouse_keywords_shared.tokenize)(source)));
    } catch (error) {
      throw error instanceof import_sql_errors_shared.InvalidSql ? new import_sql_errors_shared.UnsupportedSql(`The type \`${sql}\` is not translated.`) : error;
    }
  }
  run({ rule, form, parameters }, name, args, returns, clauses) {
    const rest = (count) => Array.from({ length: count }, (_, place) => `$${place + 1}`).slice(parameters.length - 1).join(", ");
    const callWith = (own) => ({
      name,
      args,
      returns,
      arg: (place) => args[place] ?? (0, import_dialects_rules_coercion_shared.nullOf)("null"),
      constant: (place) => {
        const constant = args[place]?.constant;
        if (constant !== void 0) return constant;
        throw new import_sql_errors_shared.UnsupportedSql(`\`${name}\` is translated only where its argument ${place + 1} is a literal.`);
      },
      value: (type, template, ...given) => {
        const values = given.length > 0 ? given : args;
        const text2 = template.includes("$*") ? template.replaceAll("$*", () => rest(values.length)) : template;
        const isQuery2 = form === "table" && type === returns && text2.startsWith("select");
        return isQuery2 || (0, import_dialects_types_shared.kindOf)(type) === "columns" ? { sql: (0, import_dialects_rules_coercion_shared.substituted)(text2, values), type } : (0, import_dialects_rules_coercion_shared.fill)(type, text2, values, own);
      },
      with: (other) => callWith({ ...own, ...other }),
      call: (other, ...values) => this.call(other, ...values),
      aggregate: (other, more, ...values) => {
        const all = { ...own, ...more };
        return this.apply(
          other,
          this.resolve(
            other,
            values.map((value) => ({ value })),
            all
          ),
          all
        );
      },
      cast: (value, type) => this.cast(value, type),
      nameOf: (type) => this.dialect.nameOf(type),
      typeOf: (written) => this.typeOf(written),
      unify: (values) => this.unify(values, `The arguments of \`${name}\``),
      attempt: (values, build) => this.attempt(values, build),
      // V8 is many times slower to add properties to a spread than to spread last.
      ...own
    });
    const call = callWith(clauses);
    return typeof rule === "string" ? call.value(returns, rule) : rule(call);
  }
};
function asPart(value) {
  return { ...value, constant: value.constant?.toLowerCase() };
}
function withValues({ sql }, filter) {
  return { sql: `(${sql} is not null${filter ? ` and ${filter.sql}` : ""})`, type: "bool" };
}
function sortValue({ expression, descending, nullsFirst }, translated) {
  return { value: translated(expression), descending, nullsFirst };
}
function windowOf({ partitionBy, orderBy, frame }, translated) {
  const keys = orderBy.map((key) => sortValue(key, translated));
  const countsDays = frame?.unit === "range" && keys[0]?.value.type === "date";
  const distance2 = ({ sql, type }) => countsDays && (0, import_dialects_types_shared.kindOf)(type) === "int" ? `(${sql} * interval '1 day')` : `(${sql})`;
  const bound = ({ side, offset }) => side === "current row" ? side : `${offset ? distance2(translated(offset)) : "unbounded"} ${side}`;
  const exclude = frame?.exclude ? ` exclude ${frame.exclude}` : "";
  return {
    partitionBy: partitionBy.map(translated),
    orderBy: keys,
    frame: frame && `${frame.unit} between ${bound(frame.start)} and ${bound(frame.end)}${exclude}`
  };
}
function nameOfCall({ schema, name }) {
  return schema === void 0 || schema === "pg_catalog" ? name : `${schema}.${name}`;
}
function ofCall(node, translated) {
  const { star, distinct, orderBy, filter, over, ignoreNulls, limit, having } = node;
  return {
    name: nameOfCall(node),
    args: node.args.map((arg, place) => ({ value: translated(arg), name: node.argNames?.[place] })),
    clauses: {
      star,
      distinct,
      ignoreNulls,
      orderBy: orderBy?.map((key) => sortValue(key, translated)),
      filter: filter && translated(filter),
      over: over && windowOf(over, translated),
      limit: limit && translated(limit),
      having: having && sortValue(having, translated)
    }
  };
}
function plain(name, values) {
  return { name, args: values.map((value) => ({ value })), clauses: {} };
}
function ofSubscript(node, translated, apply) {
  const [before, index] = [node.indices.slice(0, -1), node.indices.at(-1)];
  if (!index) throw new import_sql_errors_shared.UnsupportedSql("An empty subscript is not translated.");
  const operand = before.length > 0 ? apply(ofSubscript({ ...node, indices: before }, translated, apply)) : translated(node.operand);
  const ends = (index.isSlice ? [index.lower, index.upper] : [index.upper]).map(
    (end) => end ? translated(end) : import_dialects_rules_coercion_shared.NULL
  );
  return plain(`[${index.isSlice ? ":" : index.access ?? ""}]`, [operand, ...ends]);
}
function applicationOf(node, translated, apply) {
  const of = (name, ...operands) => plain(
    name,
    operands.flatMap((operand) => operand ? translated(operand) : [])
  );
  switch (node.kind) {
    case "call":
      return ofCall(node, translated);
    case "operation":
      return of(node.operator, node.left, node.right);
    case "distinct-from":
      return of("is distinct from", node.left, node.right);
    case "in":
      return plain("in", [translated(node.operand), ...node.list.map(translated)]);
    case "between":
      return of("between", node.operand, node.low, node.high);
    case "array":
      return plain("[\u2026]", node.items.map(translated));
    case "subscript":
      return ofSubscript(node, translated, apply);
    case "field":
      return plain(".", [translated(node.operand), (0, import_dialects_rules_coercion_shared.text)(node.spelling ?? node.name ?? "")]);
    default:
      return void 0;
  }
}
var MOST_DIGITS = 38;
function numberOf(written, dialect) {
  const [, sign = "", hex] = /^(-?)(0x[\da-f]+)$/i.exec(written) ?? [];
  const digits = hex ? `${sign}${BigInt(hex)}` : written.replaceAll("_", "");
  const [, whole, fraction] = /^-?0*(\d*)(?:\.(\d*))?$/.exec(digits) ?? [];
  if (whole === void 0) return (0, import_dialects_rules_coercion_shared.literal)("float", digits);
  const holds = (type) => (0, import_dialects_rules_coercion_shared.fits)(digits, type === import_dialects_rules_coercion_shared.HUGE_INTEGER ? 128 : (0, import_dialects_rules_coercion_shared.bitsOf)(type));
  const ofWhole = fraction === void 0 && (dialect.wholes ?? ["int"]).find(holds);
  if (ofWhole) return (0, import_dialects_rules_coercion_shared.literal)(ofWhole, String(BigInt(digits)));
  const scale = (dialect.name === "snowflake" ? fraction?.replace(/0+$/, "") : fraction)?.length ?? 0;
  const wholeDigits = dialect.name === "duckdb" ? digits.replace(/^-|\..*/g, "").length : whole.length;
  const precision = Math.max(1, wholeDigits + scale);
  return (0, import_dialects_rules_coercion_shared.literal)(
    dialect.fractions === "float" || precision > MOST_DIGITS ? "float" : (0, import_dialects_types_shared.decimalOf)(precision, scale),
    digits
  );
}
function valueOfLiteral({ type, value }, dialect) {
  if (type === "null") return import_dialects_rules_coercion_shared.NULL;
  if (type === "number") return numberOf(value, dialect);
  if (type === "bytes") return { sql: `decode('${value.replace(/[^\da-f]/gi, "")}', 'hex')`, type: "bytes" };
  return (0, import_dialects_rules_coercion_shared.literal)(type === "boolean" ? "bool" : "text", value);
}
function constantsOf(node) {
  if (node.kind !== "array") return void 0;
  const texts = node.items.flatMap((item) => item.kind === "literal" && item.type !== "null" ? item.value : []);
  return texts.length === node.items.length ? texts : void 0;
}
function constantOf(node, dialect) {
  if (node.kind === "literal") return valueOfLiteral(node, dialect);
  if (node.kind === "cast" && node.isSuffix && node.operand.kind === "literal") {
    const [type, digits] = [dialect.typeOf(node.type), node.operand.value];
    return (0, import_dialects_types_shared.kindOf)(type) === "int" && (0, import_dialects_rules_coercion_shared.bitsOf)(type) > 8 && (0, import_dialects_rules_coercion_shared.fits)(digits, (0, import_dialects_rules_coercion_shared.bitsOf)(type)) ? (0, import_dialects_rules_coercion_shared.literal)(type, digits) : void 0;
  }
  if (node.kind !== "operation" || node.left || node.operator !== "-") return void 0;
  const { right } = node;
  const isPositive = right.kind === "literal" && right.type === "number" && !right.value.startsWith("-");
  return isPositive ? numberOf(`-${right.value}`, dialect) : void 0;
}
function marked(value, at) {
  return at === void 0 || value.constant !== void 0 ? value : { ...value, sql: `\0${at}\0${value.sql}` };
}
function unmarked(sql) {
  return sql.split("\0").filter((_, place) => place % 2 === 0).join("");
}
function positioned(markedSql) {
  const marks = [];
  let sql = "";
  for (const [place, piece] of markedSql.split("\0").entries()) {
    if (place % 2 === 0) sql += piece;
    else marks.push([sql.length, Number(piece)]);
  }
  return { sql, offsetOf: (position) => (marks.findLast(([own]) => own <= position) ?? marks[0])?.[1] };
}
var Names = class {
  taken = /* @__PURE__ */ new Map();
  fresh(wanted) {
    let name = wanted || "t";
    while (this.taken.has(name)) {
      const count = (this.taken.get(wanted) ?? 0) + 1;
      this.taken.set(wanted, count);
      name = (0, import_sql_dialect_titles_shared.shortened)(`${wanted}_${count}`);
    }
    this.taken.set(name, 0);
    return (0, import_sql_postgres_builtins_shared.emitName)(name);
  }
};
function labelled(columns) {
  const names = new Names();
  return columns.map((column) => ({ ...column, label: names.fresh(column.name) }));
}
function columnsOf({ columns }, alias) {
  return columns.map(({ label, type, name, spelling }) => ({ sql: `${alias}.${label}`, type, name: spelling ?? name }));
}
function rowValue(rows, alias) {
  const columns = columnsOf(rows, alias);
  return rows.as === "struct" ? (0, import_dialects_rules_coercion_shared.structOf)(columns) : columns[0] ?? import_dialects_rules_coercion_shared.NULL;
}
function selectList(values, columns) {
  return values.map(({ sql }, place) => `${sql} as ${columns[place]?.label}`).join(", ");
}
var FOLDABLE = new Set(
  "=,<>,in,is distinct from,equal_null,~~,~~*,like,ilike,contains,startswith,endswith,starts_with,ends_with".split(",")
);
var BINARY = /^(|binary|c|posix|utf8|utf8_binary|case_sensitive|und:cs)$/;
var FOLDS = [
  [/^(ci|lower|upper|lcase|nocase|insensitive)$/, (sql) => `lower(${sql})`],
  [/^(ai|noaccent)$/, (sql) => `regexp_replace(normalize(${sql}, NFD), '[\\u0300-\\u036f]', '', 'g')`],
  [/^(trim|ltrim)$/, (sql) => `ltrim(${sql})`],
  [/^(trim|rtrim)$/, (sql) => `rtrim(${sql})`]
];
var NEUTRAL = /^(en|us|und|unicode|utf8|binary|case|cs|as|ps)$/;
function collatedIn(node) {
  if (node.kind === "collate") return [node.operand, node.collation.join(".").toLowerCase()];
  const [operand, name] = node.kind === "call" && node.name === "collate" ? node.args : [];
  return operand && name?.kind === "literal" ? [operand, name.value.toLowerCase()] : void 0;
}
function operandsOf(node) {
  if (node.kind === "operation" || node.kind === "distinct-from") return [node.left, node.right];
  return node.kind === "in" ? [node.operand, ...node.list] : node.kind === "call" ? node.args : [];
}
function collated(node, translated, caller) {
  const own = collatedIn(node);
  if (own && BINARY.test(own[1])) return translated(own[0]);
  if (own) throw new import_sql_errors_shared.UnsupportedSql(`The collation \`${own[1]}\` is translated only in \`=\`, \`in\` and \`like\`.`);
  const names = operandsOf(node).flatMap((operand) => (operand && collatedIn(operand)?.[1]) ?? []);
  const words2 = names.filter((name) => !BINARY.test(name)).flatMap((name) => name.split(/[-_:.]/));
  if (words2.length === 0 || words2.some((word) => !NEUTRAL.test(word) && !FOLDS.some(([asks]) => asks.test(word))))
    return void 0;
  const folded = (operand) => {
    const { sql } = caller.coerce(translated(collatedIn(operand)?.[0] ?? operand), "text");
    const folds = FOLDS.filter(([asks]) => words2.some((word) => asks.test(word)));
    return { sql: folds.reduce((text2, [, fold]) => fold(text2), sql), type: "text" };
  };
  const test = applicationOf(node, folded, () => folded(node));
  return test && FOLDABLE.has(test.name) ? caller.call(test.name, ...test.args.map(({ value }) => value)) : void 0;
}
var CLOCKS = ["time", "timestamp", "instant", "zoned"];
var truth = (sql) => ({ sql: `(${sql})`, type: "bool" });
function applied(caller, { name, args, clauses }, inFrom = false) {
  const own = clauses.filter ? { ...clauses, filter: caller.condition(clauses.filter) } : clauses;
  return caller.apply(name, caller.resolve(name, args, own, inFrom), own);
}
var ScalarTranslator = class {
  constructor(caller, translated, inline, apply = (application, inFrom = false) => applied(caller, application, inFrom)) {
    this.caller = caller;
    this.translated = translated;
    this.inline = inline;
    this.apply = apply;
  }
  caller;
  translated;
  inline;
  apply;
  value(node) {
    const { caller, translated } = this;
    const not = "negated" in node && node.negated ? "not " : "";
    switch (node.kind) {
      case "cast":
        return this.cast(node);
      case "and":
      case "or":
        return truth(node.operands.map((operand) => caller.condition(translated(operand)).sql).join(` ${node.kind} `));
      case "not":
        return truth(`not ${caller.condition(translated(node.operand)).sql}`);
      case "is": {
        const operand = translated(node.operand);
        if (node.value !== "null" && node.value !== "unknown" && (0, import_dialects_types_shared.kindOf)(operand.type) === "int" && caller.dialect.name === "databricks")
          return truth(`${caller.call("=", operand, (0, import_dialects_rules_coercion_shared.literal)("bool", node.value)).sql} is ${not}true`);
        return truth(`${(node.value === "null" ? operand : caller.condition(operand)).sql} is ${not}${node.value}`);
      }
      case "case":
        return this.caseOf(node);
      case "struct":
        return this.struct(node);
      case "row":
        return (0, import_dialects_rules_coercion_shared.structOf)(node.items.map((item) => ({ ...translated(item), name: void 0 })));
      default: {
        const value = collated(node, translated, caller) ?? this.ofApplication(node);
        return not ? truth(`not ${value.sql}`) : value;
      }
    }
  }
  ofApplication(node) {
    const rows = !this.caller.dialect.comparesRowsWhole && rowsCompared(node);
    if (rows) return this.value(rows);
    const application = applicationOf(node, this.translated, this.apply);
    if (!application)
      throw new import_sql_errors_shared.UnsupportedSql(
        node.kind === "opaque" ? `\`${node.syntax}\` is not translated.` : `A ${node.kind} is not translated in this place.`
      );
    const values = application.args.map(({ value }) => value);
    const [operand] = values;
    if (node.kind === "field" && operand && (0, import_dialects_types_shared.kindOf)(operand.type) === "struct")
      return (0, import_dialects_rules_coercion_shared.fieldNamed)(operand, node.name ?? "");
    if (node.kind !== "call") return this.apply(withLateZero(application));
    const withArgs = (given) => {
      const args = application.args.map((arg, place) => ({ ...arg, value: given[place] ?? arg.value }));
      return this.inline(node, given) ?? this.apply({ ...application, args });
    };
    return node.safe && !node.over ? this.caller.attempt(values, withArgs) : withArgs(values);
  }
  cast({ operand, type, safe }) {
    const { caller } = this;
    const [value, target] = [this.translated(operand), caller.dialect.typeOf(type)];
    const [places] = type.modifiers;
    const dropsDigits = places !== void 0 && CLOCKS.includes(target) && caller.overloads.named("with precision").length > 0;
    const narrowing = `as ${type.name}`;
    const converted = (own) => {
      const whole = caller.cast(own, target);
      if (dropsDigits) return caller.call("with precision", whole, (0, import_dialects_rules_coercion_shared.int)(Number(places)));
      const isNarrower = places === void 0 && caller.overloads.named(narrowing).length > 0;
      return isNarrower ? caller.call(narrowing, whole) : whole;
    };
    const plain2 = converted(value);
    if (!safe || plain2 === value || value.type === "null")
      return { sql: plain2.sql, type: plain2.type, held: plain2.held };
    return caller.attempt([value], ([own = value]) => converted(own));
  }
  caseOf({ operand, branches, otherwise }) {
    const { caller, translated } = this;
    const whens = branches.map(({ when }) => translated(when));
    const [subject, ...tests] = operand ? caller.compared([translated(operand), ...whens], "The values that `case` compares") : ["", ...whens.map((when) => caller.condition(when).sql)];
    const outcomes = [...branches.map(({ result }) => result), ...otherwise ? [otherwise] : []];
    const results = caller.unify(outcomes.map(translated), "The branches of `case`");
    const written = results.map(
      ({ sql }, place) => place < tests.length ? `when ${tests[place]} then ${sql}` : `else ${sql}`
    );
    const type = results[0]?.type ?? "null";
    return {
      sql: `(case ${subject} ${written.join(" ")} end)${(0, import_dialects_types_shared.kindOf)(type) === "decimal" ? `::${(0, import_dialects_types_shared.storageOf)(type)}` : ""}`,
      type
    };
  }
  struct({ items }) {
    const fields = items.map(({ expression, alias, spelling }, place) => {
      const value = this.translated(expression);
      const implied = expression.kind === "column" || expression.kind === "field" ? value.name : void 0;
      return { ...value, name: spelling ?? alias ?? implied ?? this.caller.dialect.unnamedField?.(place) };
    });
    return (0, import_dialects_rules_coercion_shared.structOf)(fields);
  }
};
function withLateZero(application) {
  const [dividend, divisor] = application.args;
  if (application.name !== "/" || !dividend || divisor?.value.constant !== "0") return application;
  const value = { type: divisor.value.type, sql: `(case when random() >= 0 then ${divisor.value.sql} end)` };
  return { ...application, args: [dividend, { value }] };
}
function rowsCompared(node) {
  const equal = (left, right) => {
    if (left?.kind !== "row" || right.kind !== "row" || left.items.length !== right.items.length) return void 0;
    const operands = right.items.map(
      (item, place) => ({ kind: "operation", operator: "=", left: left.items[place], right: item })
    );
    return { kind: "and", operands };
  };
  if (node.kind === "in") {
    const operands = node.list.flatMap((item) => equal(node.operand, item) ?? []);
    return operands.length === node.list.length ? { kind: "or", operands } : void 0;
  }
  const same = node.kind === "operation" && (node.operator === "=" || node.operator === "<>") ? equal(node.left, node.right) : void 0;
  return same && node.kind === "operation" && node.operator === "<>" ? { kind: "not", operand: same } : same;
}
var LONGEST_EXPRESSION = 2e6;
var LINKS_IN_A_PART = 50;
var ExpressionTranslator = class {
  constructor(binding, caller, names, inline, isAggregate, rowsOf) {
    this.binding = binding;
    this.caller = caller;
    this.names = names;
    this.isAggregate = isAggregate;
    this.rowsOf = rowsOf;
    this.scalars = new ScalarTranslator(caller, this.value, inline);
  }
  binding;
  caller;
  names;
  isAggregate;
  rowsOf;
  /** The value of each column in scope, which `from` fills in. */
  columns = /* @__PURE__ */ new Map();
  /** The nodes that a query further in has computed. */
  computed = /* @__PURE__ */ new Map();
  scalars;
  value = (written) => placed2(
    written,
    () => marked(this.computed.get(written) ?? this.translated(this.binding.meaningOf(written)), written.at)
  );
  condition(node) {
    return placed2(node, () => this.caller.condition(this.value(node)).sql);
  }
  /** A table function's query. */
  table(written) {
    return placed2(written, () => {
      const application = applicationOf(this.binding.meaningOf(written), this.value, this.scalars.apply);
      if (!application) throw new import_sql_errors_shared.UnsupportedSql("This item of `from` is not translated.");
      return this.scalars.apply(application, true);
    });
  }
  ofColumn(column) {
    const known = this.columns.get(column);
    if (known) return known;
    const { source } = column;
    if (source.kind === "selected") return this.value(source.expression);
    if (source.kind === "row") return (0, import_dialects_rules_coercion_shared.structOf)(source.range.columns.map((own) => this.named(own)));
    if (source.kind !== "merged")
      throw new import_sql_errors_shared.UnsupportedSql(`The column \`${column.name}\` cannot be read in this place.`);
    const [first, ...others] = this.caller.unify(source.columns.map((own) => this.ofColumn(own)));
    if (!first || others.length === 0) return first ?? { sql: "null", type: "null" };
    return { sql: `coalesce(${[first, ...others].map(({ sql }) => sql).join(", ")})`, type: first.type };
  }
  named(column) {
    const name = this.caller.dialect.name === "snowflake" ? (0, import_sql_dialect_titles_shared.swappedCase)(column.name) : column.spelling ?? column.name;
    return { ...this.ofColumn(column), name };
  }
  translated(node) {
    const column = this.binding.columnOf(node);
    if (column) {
      const value = this.named(column);
      if (value.sql.length > LONGEST_EXPRESSION)
        throw new import_sql_errors_shared.UnsupportedSql(`The aliases that \`${column.name}\` reads are too many to write out.`);
      return node.kind === "column" && node.spelling && this.caller.dialect.name !== "snowflake" ? { ...value, name: node.spelling.at(-1) ?? value.name } : value;
    }
    if (node.kind === "call" && node.name === "try" && this.caller.dialect.name === "duckdb" && node.args[0])
      return this.attempted(node.args[0]);
    if (node.kind === "lambda") return this.lambda(node);
    if (node.kind === "subquery") return this.subquery(node);
    if (node.kind === "quantified") return this.quantified(node);
    if (node.kind === "array") return { ...this.scalars.value(node), constants: constantsOf(node) };
    return constantOf(node, this.caller.dialect) ?? this.inParts(node, () => this.scalars.value(node));
  }
  /** `a + b + c + …` nests once for each term, so the start of a long one is translated first, to spare the stack. */
  inParts(node, translate) {
    const links = [];
    for (let link = node; link.kind === "operation" && link.left && !this.computed.has(link.left); link = link.left)
      links.push(link.left);
    if (links.length <= LINKS_IN_A_PART) return translate();
    const ends = links.filter((_, place) => place % LINKS_IN_A_PART === LINKS_IN_A_PART - 1).reverse();
    try {
      for (const end of ends) this.computed.set(end, this.value(end));
      return translate();
    } finally {
      for (const end of ends) this.computed.delete(end);
    }
  }
  /** DuckDB's `try(…)`: the expression becomes a function of the columns that it reads, which gives NULL for an error. */
  attempted(node) {
    const isInput = (part) => this.computed.has(part) || part.kind === "column" && this.binding.columnOf(part) !== void 0;
    const parts = (0, import_sql_walk_shared.nodesIn)(node, (part) => !isInput(part));
    const isOpen = (part) => part.kind === "lambda" || (0, import_sql_walk_shared.isQuery)(part) || part.kind === "call" && (part.over !== void 0 || this.isAggregate(part));
    if (parts.some(isOpen)) throw new import_sql_errors_shared.UnsupportedSql("`try` is translated only around a plain expression.");
    const inputs = parts.filter(isInput);
    const values = inputs.map(this.value);
    const before = inputs.map((input) => this.computed.get(input));
    return this.caller.attempt(values, (parameters) => {
      for (const [place, input] of inputs.entries()) this.computed.set(input, parameters[place] ?? import_dialects_rules_coercion_shared.NULL);
      const { sql, type } = this.value(node);
      for (const [place, input] of inputs.entries()) {
        const own = before[place];
        if (own) this.computed.set(input, own);
        else this.computed.delete(input);
      }
      return { sql: unmarked(sql), type };
    });
  }
  lambda(node) {
    const readsNoColumn = (part) => part.kind === "call" && this.isAggregate(part) && !(0, import_sql_walk_shared.nodesIn)(part).some(({ kind }) => kind === "column");
    if ((0, import_sql_walk_shared.nodesIn)(node.body, (part) => !(0, import_sql_walk_shared.isQuery)(part)).some(readsNoColumn))
      throw new import_sql_errors_shared.UnsupportedSql("`count(*)` is not translated inside a lambda.");
    const apply = (given) => {
      for (const [place, parameter] of this.binding.parametersOf(node).entries()) {
        const value = given[place];
        if (!value) throw new import_sql_errors_shared.InvalidSql("This lambda has too many parameters.", "42601", node.at);
        this.columns.set(parameter, value);
      }
      return this.value(node.body);
    };
    return { sql: "null", type: "lambda", apply };
  }
  subquery({ form, query }) {
    const rows = this.rowsOf(query);
    if (form === "exists") return truth(`exists (${rows.sql})`);
    if (rows.columns.length !== 1 && rows.as !== "struct")
      throw new import_sql_errors_shared.InvalidSql("A subquery that is a value must have one column.", "42601");
    const alias = this.names.fresh("s");
    const value = rowValue(rows, alias);
    const sql = rows.as === "struct" ? `select ${value.sql} from (${rows.sql}) ${alias}` : rows.sql;
    return form === "array" ? { sql: `to_jsonb(array(${sql}))`, type: (0, import_dialects_types_shared.arrayOf)(value.type) } : { sql: `(${sql})`, type: value.type };
  }
  quantified({ left, operator, quantifier, right }) {
    const alias = this.names.fresh("s");
    const [source, candidates] = (0, import_sql_walk_shared.isQuery)(right) ? this.ofQuery(right, alias) : this.ofArray(right, alias);
    const lefts = (left.kind === "row" && candidates.length > 1 ? left.items : [left]).map(this.value);
    if (lefts.length !== candidates.length)
      throw new import_sql_errors_shared.InvalidSql("The subquery has another number of columns than what it is compared with.", "42601");
    const pairs = lefts.map(
      (own, place) => this.caller.unify([own, candidates[place] ?? own], `The sides of \`${operator === "=" ? "in" : operator}\``).map(import_dialects_rules_coercion_shared.comparable)
    );
    const side = (place) => pairs.map((pair) => pair[place]).join(", ");
    return truth(`(${side(0)}) ${operator} ${quantifier} (select ${side(1)} from ${source})`);
  }
  ofQuery(query, alias) {
    const rows = this.rowsOf(query);
    return [`(${rows.sql}) ${alias}`, rows.as ? [rowValue(rows, alias)] : columnsOf(rows, alias)];
  }
  ofArray(node, alias) {
    const array = this.value(node);
    if ((0, import_dialects_types_shared.storageOf)(array.type) !== "jsonb" && array.type !== "null")
      throw new import_sql_errors_shared.InvalidSql("What is searched here must be an array.", "42804");
    const type = array.type === "json" || array.type === "null" ? array.type : (0, import_dialects_types_shared.elementOf)(array.type);
    return [`jsonb_array_elements(${array.sql}::jsonb) ${alias}`, [(0, import_dialects_rules_coercion_shared.unpacked)(`${alias}.value`, type)]];
  }
};
function placed2({ at }, work) {
  try {
    return work();
  } catch (error) {
    if (error instanceof import_sql_errors_shared.SqlProblem) error.at ??= at;
    throw error;
  }
}
function read({ name, type, stored }, alias) {
  const sql = `${alias}.${(0, import_sql_postgres_builtins_shared.emitName)(name)}`;
  if ((0, import_dialects_types_shared.isStoredAs)(type, stored)) return { sql, type };
  return { sql: stored?.endsWith("[]") ? `to_jsonb(${sql})` : `${sql}::${(0, import_dialects_types_shared.storageOf)(type)}`, type };
}
var FromTranslator = class {
  constructor(expressions, queries) {
    this.expressions = expressions;
    this.queries = queries;
  }
  expressions;
  queries;
  item(item) {
    return placed2(item, () => {
      if (item.kind === "join") return this.join(item);
      const range = this.expressions.binding.rangeOf(item);
      if (!range) throw new import_sql_errors_shared.UnsupportedSql("This item of `from` is not translated.");
      const alias = this.expressions.names.fresh(range.name ?? "t");
      if (range.call) return this.tableFunction(range, range.call, alias);
      if (item.kind === "table") return this.table(item, range, alias);
      if (item.kind !== "derived") throw new import_sql_errors_shared.UnsupportedSql("This table function is not translated.");
      const rows = this.queries.rowsOf(item.query);
      this.readRows(range, rows, alias);
      const isLateral = item.lateral || this.expressions.caller.dialect.names.lateralUnasked;
      return (0, import_sql_postgres_builtins_shared.words)(isLateral && "lateral", `(${rows.sql})`, alias);
    });
  }
  give(columns, values) {
    for (const [place, column] of columns.entries()) {
      const value = values[place];
      if (value) this.expressions.columns.set(column, value);
    }
  }
  readRows(range, rows, alias) {
    const isSpread = rows.as === "value" && range.value && !range.columns.includes(range.value);
    this.give(range.columns, isSpread ? (0, import_dialects_rules_coercion_shared.fieldsOf)(rowValue(rows, alias)) : columnsOf(rows, alias));
    if (range.value) this.give([range.value], [rowValue(rows, alias)]);
  }
  table(item, range, alias) {
    const place = item.at === void 0 ? "" : `\0${item.at}\0`;
    if (range.cte) {
      const rows = this.queries.cteOf(range.cte);
      this.readRows(range, rows, alias);
      return `${place}${this.sampled(rows.sql, item)} ${alias}`;
    }
    const table = range.table;
    this.give(range.columns, table?.columns.map((column) => read(column, alias)) ?? []);
    return `${place}${this.sampled(table?.sql ?? "", item)} ${alias}`;
  }
  /** Any rows may be drawn. The first ones are the same for base and head, and a share is rounded up to keep some. */
  sampled(table, { sample }) {
    const [size] = sample?.args.map(this.expressions.value) ?? [];
    if (!size) return table;
    const count = sample?.method === "rows" ? size.sql : `(select ceil(count(*) * ${size.sql} / 100.0) from ${table} s)`;
    return `(select * from ${table} s limit ${count})`;
  }
  tableFunction(range, call, alias) {
    const { sql: rows, type } = this.expressions.table(call);
    const types = (0, import_dialects_types_shared.kindOf)(type) === "columns" ? (0, import_dialects_types_shared.shapeOf)(type).parts.map((part) => part.type) : [type, "int"];
    const isNumbered = !range.value && range.item.kind === "table-function" && range.item.ordinality;
    const sql = isNumbered ? `select *, row_number() over () from (${rows}) n` : rows;
    if (isNumbered) types.push("int");
    const values = types.map((own, place) => ({ sql: `${alias}.c${place + 1}::${(0, import_dialects_types_shared.storageOf)(own)}`, type: own }));
    const [value, offset] = values;
    if (range.value && value && offset) {
      const counted = range.item.kind === "table-function" && range.item.ordinality && range.item.offsetName === void 0;
      const own = range.columns.includes(range.value) ? [value] : (0, import_dialects_rules_coercion_shared.fieldsOf)(value);
      this.give(range.columns, [...own, counted ? { ...offset, sql: `(${offset.sql} + 1)` } : offset]);
      this.give([range.value], [value]);
    } else this.give(range.columns, values);
    const labels = types.map((_, place) => `c${place + 1}`).join(", ");
    return (0, import_sql_postgres_builtins_shared.words)(`lateral (${sql})`, alias, labels && `(${labels})`);
  }
  join(join) {
    const { expressions } = this;
    if (join.alias) throw new import_sql_errors_shared.UnsupportedSql("An alias for a whole join is not translated.");
    const left = this.item(join.left);
    const right = join.right.kind === "join" ? `(${this.item(join.right)})` : this.item(join.right);
    const keys = expressions.binding.keysOf(join).map((pair) => expressions.caller.call("=", ...pair.map((key) => expressions.ofColumn(key))).sql);
    const on = [...keys, ...[join.on, join.match].flatMap((part) => part ? expressions.condition(part) : [])].join(" and ") || "true";
    if (join.form === "semi" || join.form === "anti")
      return `${left} cross join lateral (select where ${join.form === "anti" ? "not " : ""}exists (select from ${right} where ${on})) ${expressions.names.fresh("s")}`;
    if (join.type === "full" && keys.length === 0) return `${left} full join ${right} on ${on}${this.hashKey(join)}`;
    if (join.form !== "asof") return `${left} ${join.type} join ${right} on ${on}`;
    return `${left} ${join.type} join lateral (select * from ${right} where ${on} order by ${this.nearness(join)} limit 1) ${this.aliasOf(join.right, right)} on true`;
  }
  rangesIn(side) {
    return (0, import_sql_walk_shared.itemsIn)(side).flatMap((item) => this.expressions.binding.rangeOf(item) ?? []);
  }
  reads(expression, side) {
    const ranges = this.rangesIn(side);
    return (0, import_sql_walk_shared.nodesIn)(expression).some((node) => {
      const source = node.kind === "column" ? this.expressions.binding.columnOf(node)?.source : void 0;
      return source?.kind === "read" && ranges.includes(source.range);
    });
  }
  /** Postgres runs a full join only with an equality of its sides, so one without gets one that always holds. */
  hashKey({ on, left, right }) {
    const sideOf = (part) => Number(this.reads(part, left)) - Number(this.reads(part, right));
    const isKey = (part) => part.kind === "operation" && part.operator === "=" && part.left !== void 0 && sideOf(part.left) * sideOf(part.right) === -1;
    const columns = [left, right].flatMap((side) => this.rangesIn(side)[0]?.columns[0] ?? []);
    if (columns.length < 2 || (0, import_sql_walk_shared.conjunctsOf)(on).some(isKey)) return "";
    return ` and ${columns.map((column) => `0 * num_nulls(${this.expressions.ofColumn(column).sql})`).join(" = ")}`;
  }
  aliasOf(item, sql) {
    if (item.kind !== "table" && item.kind !== "derived")
      throw new import_sql_errors_shared.UnsupportedSql("An `asof` join is translated only with a table or subquery.");
    return /(\w+|"(?:[^"]|"")*")$/.exec(sql)?.[0] ?? "";
  }
  /** Sorts the right side's rows that satisfy an `asof` join's inequality, the nearest first. */
  nearness({ match, on, right }) {
    const { expressions } = this;
    const condition = match ?? on;
    const inequality = (condition ? (0, import_sql_walk_shared.nodesIn)(condition) : []).find(
      (node) => node.kind === "operation" && /^[<>]=?$/.test(node.operator)
    );
    if (inequality?.kind !== "operation" || !inequality.left)
      throw new import_sql_errors_shared.UnsupportedSql("An `asof` join is translated only with an inequality.");
    const isLeftOperand = this.reads(inequality.left, right);
    const descending = inequality.operator.startsWith("<") === isLeftOperand;
    return (0, import_sql_postgres_builtins_shared.words)(
      (0, import_dialects_rules_coercion_shared.comparable)(expressions.value(isLeftOperand ? inequality.left : inequality.right)),
      descending && "desc"
    );
  }
};
function sortKeysOf({ orderBy }, outputs, expressions) {
  return orderBy.flatMap((key) => {
    if (key.expression.kind === "star") return outputs.map((value) => ({ ...key, value }));
    refuseStrayPlace(key.expression, "order by", expressions);
    return sortValue(key, expressions.value);
  });
}
function refuseStrayPlace(key, clause, { binding }) {
  if (key.kind === "literal" && /^\d+$/.test(key.value) && key.type === "number" && !binding.columnOf(key))
    throw new import_sql_errors_shared.InvalidSql(`\`${clause} ${key.value}\` is not a place in the select list.`, "42P10", key.at);
}
function tailOf({ limit, offset, withTies }, keys, expressions) {
  const count = (node) => expressions.caller.coerce(expressions.value(node), "int").sql;
  return (0, import_sql_postgres_builtins_shared.words)(
    keys.length > 0 && `order by ${(0, import_dialects_rules_coercion_shared.sortSql)(keys)}`,
    offset && `offset ${count(offset)}`,
    limit && (withTies ? `fetch first (${count(limit)}) rows with ties` : `limit ${count(limit)}`)
  );
}
var SelectTranslator = class {
  constructor(select, expressions, isAggregate) {
    this.select = select;
    this.expressions = expressions;
    this.isAggregate = isAggregate;
    this.outputs = expressions.binding.relationOf(select).columns;
  }
  select;
  expressions;
  isAggregate;
  outputs;
  rows(from) {
    const { select, expressions, outputs } = this;
    for (const column of outputs) if (column.source.kind === "selected") expressions.columns.delete(column);
    const items = select.from.map((item) => from.item(item));
    const filters = [select.where, this.filtersRows() ? select.having : void 0].filter((own) => own !== void 0);
    const filtered = () => (0, import_sql_postgres_builtins_shared.words)(
      items.length > 0 && `from ${items.join(", ")}`,
      filters.length > 0 && `where ${filters.map((own) => expressions.condition(own)).join(" and ")}`
    );
    const withWindows = (0, import_dialects_rules_coercion_shared.withInnerWindows)(select, expressions, filtered);
    const values = outputs.map((column) => {
      const value = expressions.ofColumn(column);
      expressions.columns.set(column, value);
      return value;
    });
    const columns = labelled(
      outputs.map(({ name, spelling }, place) => ({
        name,
        spelling,
        type: values[place]?.type ?? "null",
        constant: values[place]?.constant
      }))
    );
    const groups = select.groupAll ? this.allKeys() : select.groupBy.map((key) => this.groupKey(key, true));
    const body = (0, import_sql_postgres_builtins_shared.words)(
      withWindows ?? filtered(),
      groups.length > 0 && `group by ${groups.join(", ")}`,
      select.having && !filters.includes(select.having) && `having ${expressions.condition(select.having)}`
    );
    const keys = sortKeysOf(select, values, expressions);
    const isLayered = select.qualify || select.distinctOn.length > 0 || select.distinct && keys.length > 0;
    const sql = isLayered ? this.layered(values, columns, body, keys) : (0, import_sql_postgres_builtins_shared.words)(
      "select",
      select.distinct && "distinct",
      selectList(values, columns),
      body,
      tailOf(select, keys, expressions)
    );
    return { sql, columns, as: select.as };
  }
  /** Snowflake's `having` is a `where` in a query with no groups and no aggregate. */
  filtersRows() {
    const { having, groupBy, groupAll, items } = this.select;
    if (!having || groupBy.length > 0 || groupAll || this.expressions.caller.dialect.name !== "snowflake") return false;
    return ![having, ...items.map(({ expression }) => expression)].flatMap((part) => (0, import_sql_walk_shared.nodesIn)(part, (node) => !(0, import_sql_walk_shared.isQuery)(node))).some((node) => node.kind === "call" && this.isAggregate(node));
  }
  /** Postgres filters on a window, and sorts after `distinct on`, only in a query around the one that computes them. */
  layered(values, columns, body, keys) {
    const { select, expressions } = this;
    const alias = expressions.names.fresh("q");
    const hidden = [];
    const written = values.map(({ sql }) => unmarked(sql));
    const outside = (value) => {
      const label = columns[written.indexOf(unmarked(value.sql))]?.label ?? `_key_${hidden.push(`${value.sql} as _key_${hidden.length + 1}`)}`;
      return { sql: `${alias}.${label}`, type: value.type };
    };
    const sorted = keys.map((key) => ({ ...key, value: outside(key.value) }));
    const isSortable = hidden.length === 0;
    const firsts = select.distinctOn.map((key) => (0, import_dialects_rules_coercion_shared.comparable)(outside(expressions.value(key)))).join(", ");
    const kept = select.qualify && outside({ sql: expressions.condition(select.qualify), type: "bool" });
    let source = (0, import_sql_postgres_builtins_shared.words)(
      `from (select ${[selectList(values, columns), ...hidden].join(", ")} ${body}) ${alias}`,
      kept && `where ${kept.sql}`
    );
    const labels = columns.map(({ label }) => `${alias}.${label}`).join(", ");
    if (select.distinct) {
      const on = firsts || labels;
      const first = `distinct on (${on}) * ${source} order by ${[on, (0, import_dialects_rules_coercion_shared.sortSql)(sorted)].filter(Boolean).join(", ")}`;
      source = `from (select ${firsts || !isSortable ? first : `distinct ${labels} ${source}`}) ${alias}`;
    }
    return (0, import_sql_postgres_builtins_shared.words)("select", labels, source, tailOf(select, sorted, expressions));
  }
  groupKey(key, isOutermost) {
    const { expressions, outputs } = this;
    if (key.kind === "row") return `(${key.items.map((item) => this.groupKey(item, false)).join(", ")})`;
    if (key.kind === "grouping-set")
      return `${key.form} (${key.items.map((item) => this.groupKey(item, false)).join(", ")})`;
    refuseStrayPlace(key, "group by", expressions);
    const column = expressions.binding.columnOf(key);
    const place = column && isOutermost ? outputs.indexOf(column) : -1;
    return place < 0 ? expressions.value(key).sql : String(place + 1);
  }
  /** `group by all`: the items that read a column, and have no aggregate or window. */
  allKeys() {
    const isSummary = (node) => node.kind === "call" && (node.over !== void 0 || this.isAggregate(node));
    const nodes = this.outputs.map((column) => this.nodesOf(column));
    const keys = nodes.flatMap(
      (own, place) => own.some(isSummary) || !own.some((node) => node.kind === "column" || (0, import_sql_walk_shared.isQuery)(node)) ? [] : String(place + 1)
    );
    const hasAggregate = nodes.some((own) => own.some((node) => node.kind === "call" && this.isAggregate(node)));
    return keys.length > 0 || hasAggregate ? keys : ["1"];
  }
  /** The nodes of an item, with those of the aliases that it reads. */
  nodesOf(item, seen = /* @__PURE__ */ new Set()) {
    if (item.source.kind !== "selected" || seen.has(item)) return [];
    seen.add(item);
    return (0, import_sql_walk_shared.nodesIn)(item.source.expression, (node) => !(0, import_sql_walk_shared.isQuery)(node)).flatMap((node) => {
      const column = node.kind === "column" ? this.expressions.binding.columnOf(node) : void 0;
      return column && this.outputs.includes(column) ? this.nodesOf(column, seen) : node;
    });
  }
};
var QueryTranslator = class {
  constructor(binding, caller, inline, isAggregate, names = new Names()) {
    this.binding = binding;
    this.caller = caller;
    this.isAggregate = isAggregate;
    this.names = names;
    this.expressions = new ExpressionTranslator(
      binding,
      caller,
      names,
      inline,
      isAggregate,
      (query) => this.rowsOf(query)
    );
    this.from = new FromTranslator(this.expressions, this);
  }
  binding;
  caller;
  isAggregate;
  names;
  expressions;
  from;
  ctes = /* @__PURE__ */ new Map();
  rowsOf(query, ofCte) {
    return placed2(query, () => {
      if (query.otherClauses) throw new import_sql_errors_shared.UnsupportedSql(`\`${query.otherClauses.syntax}\` is not translated.`);
      const states = query.ctes.map((cte) => {
        const state = { name: this.names.fresh(cte.name) };
        this.ctes.set(cte, state);
        return state;
      });
      for (const cte of query.ctes) this.cteOf(cte);
      const rows = query.kind === "select" ? new SelectTranslator(query, this.expressions, this.isAggregate).rows(this.from) : this.sorted(query, query.kind === "values" ? this.values(query) : this.setOperation(query, ofCte));
      const ctes = states.map(({ name, rows: own }) => `${name} as (${own?.sql})`).join(",\n");
      return ctes ? {
        ...rows,
        sql: (0, import_sql_postgres_builtins_shared.words)(
          "with",
          (query.recursive || states.some(({ isRecursive }) => isRecursive)) && "recursive",
          `${ctes}
${rows.sql}`
        )
      } : rows;
    });
  }
  cteOf(cte) {
    const state = this.ctes.get(cte);
    if (state && !state.isStarted) {
      state.isStarted = true;
      state.rows = this.rowsOf(cte.query, state);
    } else if (state && !state.rows) state.isRecursive = true;
    const rows = state?.rows ?? state?.soFar;
    if (!state || !rows) throw new import_sql_errors_shared.InvalidSql(`\`${cte.name}\` reads itself, but not after a \`union all\`.`, "42P19");
    if (cte.columns.length > rows.columns.length)
      throw new import_sql_errors_shared.InvalidSql(`\`${cte.name}\` names more columns than its query has.`, "42P10", cte.at);
    return { ...rows, sql: state.name };
  }
  /** The rows with other values for their columns, or as they are if nothing differs. */
  projected(rows, columns, project) {
    const alias = "u";
    const own = columnsOf(rows, alias);
    const values = project(own);
    const isSame = (value, place) => value.sql === own[place]?.sql && columns[place]?.label === rows.columns[place]?.label;
    const sql = values.length === own.length && values.every(isSame) ? rows.sql : `select ${selectList(values, columns)} from (${rows.sql}) ${alias}`;
    return { sql, columns, as: rows.as };
  }
  values(query) {
    const rows = query.rows.map((row) => row.map(this.expressions.value));
    const { columns: outputs } = this.binding.relationOf(query);
    if (rows.some((row) => row.length !== outputs.length))
      throw new import_sql_errors_shared.InvalidSql("The rows of `values` must all be as long.", "42601");
    const cells = outputs.map(
      (_, place) => this.caller.unify(
        rows.map((row) => row[place] ?? import_dialects_rules_coercion_shared.NULL),
        `The values of column ${place + 1}`
      )
    );
    const columns = labelled(outputs.map(({ name }, place) => ({ name, type: cells[place]?.[0]?.type ?? "null" })));
    const written = rows.map((_, row) => `(${cells.map((column) => column[row]?.sql).join(", ")})`);
    return {
      sql: `select * from (values ${written.join(", ")}) v (${columns.map(({ label }) => label).join(", ")})`,
      columns
    };
  }
  setOperation(query, ofCte) {
    const translateAll = (start) => query.operands.map((operand, place) => {
      const rows = this.rowsOf(operand);
      if (ofCte && place === 0) ofCte.soFar = start ?? rows;
      return rows;
    });
    const first = this.combined(query, translateAll());
    const isWidened = ofCte?.isRecursive && first.columns.some(({ type }, place) => type !== ofCte.soFar?.columns[place]?.type);
    return isWidened ? this.combined(query, translateAll(first), first.columns) : first;
  }
  combined(query, operands, fixed) {
    const { caller } = this;
    const outputs = this.binding.relationOf(query).columns;
    const isLoose = query.byName !== void 0 && query.byName !== "strict";
    const placesIn = ({ columns: columns2 }) => outputs.map(({ name }, place) => query.byName ? columns2.findIndex((column) => column.name === name) : place);
    const places = operands.map(placesIn);
    for (const [at, { columns: columns2 }] of operands.entries()) {
      if (isLoose || columns2.length === outputs.length && !places[at]?.includes(-1)) continue;
      throw new import_sql_errors_shared.InvalidSql(
        `each ${query.operator.toUpperCase()} query must have the same number of columns`,
        "42601",
        query.operands[at]?.at
      );
    }
    const typeAt = (place) => {
      const all = operands.map(({ columns: columns2 }, at) => ({ sql: "_", ...columns2[places[at]?.[place] ?? -1] ?? import_dialects_rules_coercion_shared.NULL }));
      return (0, import_dialects_rules_coercion_shared.unionType)(caller.dialect.coercions, all) ?? caller.unify(all, `The values of \`${outputs[place]?.name}\` in the \`${query.operator}\``)[0]?.type ?? "null";
    };
    const columns = fixed ?? labelled(outputs.map(({ name, spelling }, place) => ({ name, spelling, type: typeAt(place) })));
    const written = operands.map((rows, at) => {
      const project = (values) => columns.map(({ type }, place) => caller.coerce(values[places[at]?.[place] ?? -1] ?? import_dialects_rules_coercion_shared.NULL, type));
      const labels = at === 0 || rows.columns.length !== columns.length ? columns : rows.columns;
      return `(${this.projected(rows, labels, project).sql})`;
    });
    return { sql: written.join(`
${(0, import_sql_postgres_builtins_shared.words)(query.operator, query.all && "all")} `), columns, as: operands[0]?.as };
  }
  sorted(query, rows) {
    if (query.orderBy.length === 0 && !query.limit && !query.offset) return rows;
    const alias = this.names.fresh("u");
    const values = columnsOf(rows, alias);
    for (const [place, column] of this.binding.relationOf(query).columns.entries())
      this.expressions.columns.set(column, values[place] ?? import_dialects_rules_coercion_shared.NULL);
    const tail = tailOf(query, sortKeysOf(query, values, this.expressions), this.expressions);
    return { ...rows, sql: `select * from (${rows.sql}) ${alias} ${tail}` };
  }
};
var [INPUT, CELLS] = ["_input", "_cells"];
function selectOf(items, from, more = {}) {
  return {
    kind: "select",
    ctes: [],
    recursive: false,
    orderBy: [],
    distinct: false,
    distinctOn: [],
    groupBy: [],
    items,
    from,
    ...more
  };
}
function allBut(except, qualifier) {
  return {
    expression: { kind: "star", qualifier, options: { except: [...new Set(except)], replace: [], rename: [] } }
  };
}
var unqualified = (node) => (0, import_sql_walk_shared.rewrite)(node, (own) => own.kind === "column" ? { ...own, qualifier: [], spelling: void 0 } : own);
function labelOf({ expression, alias }, warehouse, hasPrefix) {
  if (alias !== void 0) return alias;
  const value = expression.kind === "cast" ? expression.operand : expression;
  if (value.kind === "column") return value.name;
  if (value.kind !== "literal")
    throw new import_sql_errors_shared.UnsupportedSql("A value of `pivot` that is no literal needs an alias to be translated.", value.at);
  if (warehouse === "snowflake")
    return (0, import_sql_dialect_titles_shared.storedIdentifier)(warehouse, value.type === "string" ? `'${value.value}'` : value.value.toUpperCase(), true);
  const isNumber2 = warehouse === "bigquery" && value.type === "number";
  return isNumber2 ? `${hasPrefix ? "" : "_"}${value.value.replace("-", "minus_").replace(".", "_point_")}` : value.value.toLowerCase();
}
function nullWithoutRows(cell, filter) {
  if (cell.kind !== "call" || !["count", "count_if", "approx_count_distinct"].includes(cell.name)) return cell;
  return { kind: "case", branches: [{ when: { kind: "call", name: "bool_or", args: [filter] }, result: cell }] };
}
function pivoted(input, pivot, warehouse, isAggregate) {
  const { aggregates, key, values, otherwise } = pivot;
  const cells = values.flatMap(
    (value) => aggregates.map(({ expression, alias }) => {
      const filter = { kind: "distinct-from", left: key, right: value.expression, negated: true };
      const cell = (0, import_sql_walk_shared.rewrite)(
        expression,
        (node) => node.kind === "call" && isAggregate(node) ? { ...node, filter } : node
      );
      const label = labelOf(value, warehouse, alias !== void 0);
      const isSuffixed = alias !== void 0 && !(warehouse === "databricks" && aggregates.length === 1);
      const name = !isSuffixed ? label : warehouse === "bigquery" ? `${alias}_${label}` : `${label}_${alias}`;
      const filled = otherwise ? { kind: "call", name: "coalesce", args: [cell, otherwise] } : warehouse === "databricks" ? nullWithoutRows(cell, filter) : cell;
      return { expression: unqualified(filled), alias: (0, import_sql_dialect_titles_shared.shortened)(name) };
    })
  );
  const used = [key, ...aggregates.map(({ expression }) => expression)].flatMap((part) => (0, import_sql_walk_shared.nodesIn)(part));
  return selectOf(
    [
      allBut(
        used.flatMap((node) => node.kind === "column" ? node.name : []),
        []
      ),
      ...cells
    ],
    [input],
    { groupAll: true }
  );
}
function unpivoted(input, unpivot, warehouse) {
  const { valueColumns, nameColumn, groups, includeNulls } = unpivot;
  const columnOf = (table, name, at) => ({
    kind: "column",
    qualifier: [table],
    name,
    at
  });
  const spelled = ({ name, spelling }) => warehouse === "snowflake" ? (0, import_sql_dialect_titles_shared.swappedCase)(name) : warehouse === "redshift" ? name : spelling?.at(-1) ?? name;
  const rows = groups.map(({ columns, label }) => [
    label ?? { kind: "literal", type: "string", value: columns.map(spelled).join("_") },
    ...columns.map(({ name, at }) => columnOf(INPUT, name, at))
  ]);
  const query = { kind: "values", rows, ctes: [], recursive: false, orderBy: [] };
  const cells = {
    kind: "derived",
    query,
    lateral: true,
    alias: { name: CELLS, columns: [nameColumn, ...valueColumns] }
  };
  const added = warehouse === "bigquery" ? [...valueColumns, nameColumn] : [nameColumn, ...valueColumns];
  const present = valueColumns.map(
    (name) => ({ kind: "is", operand: columnOf(CELLS, name), value: "null", negated: true })
  );
  const items = [
    allBut(
      groups.flatMap(({ columns }) => columns.map(({ name }) => name)),
      [INPUT]
    ),
    ...added.map((name) => ({ expression: columnOf(CELLS, name) }))
  ];
  return selectOf(items, [input, cells], { where: includeNulls ? void 0 : { kind: "or", operands: present } });
}
function pickedBy({ reshape, ...input }) {
  const picker = reshape?.form === "unpivot" ? reshape.picker : void 0;
  return picker && selectOf([{ expression: picker }], [input]);
}
function hasStoredName({ name, source }, binding) {
  if (source.kind === "stored") return name !== name.toUpperCase();
  const inner = source.kind === "read" ? source.column : source.kind === "selected" ? binding.columnOf(source.expression) : source.kind === "merged" && source.columns[0];
  return Boolean(inner && inner.name === name && hasStoredName(inner, binding));
}
function withPicked(item, probe, binding) {
  const { reshape, at } = item;
  if (reshape?.form !== "unpivot") return item;
  const unknown = { kind: "opaque", syntax: "unpivot \u2026 on columns(\u2026) of a table", operands: [], at };
  const groups = binding.relationOf(probe).columns.map((column) => {
    const { name, spelling = name } = column;
    const reference = { kind: "column", qualifier: [], name, spelling: [spelling], at };
    return { columns: [reference], label: hasStoredName(column, binding) ? unknown : void 0 };
  });
  return { ...item, reshape: { ...reshape, groups, picker: void 0 } };
}
function reshaped(item, warehouse, isAggregate) {
  const { reshape, ...plain2 } = item;
  if (!reshape) return item;
  const input = { ...plain2, alias: { name: INPUT, columns: [] } };
  return {
    ...plain2,
    query: reshape.form === "pivot" ? pivoted(input, reshape, warehouse, isAggregate) : unpivoted(input, reshape, warehouse)
  };
}
function outlineOf(caller, parts) {
  return (written) => {
    const node = parts.meaningOf(written);
    if (node.kind === "lambda")
      return {
        sql: "_",
        type: "lambda",
        apply: (given) => ({
          sql: "_",
          type: parts.ofLambda(
            node,
            given.map(({ type }) => type)
          )
        })
      };
    const name = node.kind === "column" ? node.spelling?.at(-1) ?? node.name : node.kind === "field" ? node.spelling ?? node.name : void 0;
    return constantOf(node, caller.dialect) ?? { sql: "_", type: parts.of(written), name, constants: constantsOf(node) };
  };
}
function signatureOf({ name, args, clauses }, inFrom) {
  const { star, distinct, ignoreNulls, orderBy, filter, over, limit, having } = clauses;
  if (inFrom || orderBy?.length || filter || over || limit || having) return void 0;
  let signature = `${name}\0${star}${distinct}${ignoreNulls}`;
  for (const { name: parameter, value } of args) {
    if (value.apply || value.constants) return void 0;
    signature += `\0${parameter} ${value.type}\0${value.constant?.length} ${value.constant}`;
  }
  return signature;
}
var hasFields = (type) => type !== void 0 && (0, import_dialects_types_shared.shapeOf)(type).parts.length > 0;
var OutlineCaller = class {
  constructor(caller) {
    this.caller = caller;
  }
  caller;
  values = /* @__PURE__ */ new Map();
  openTypes = /* @__PURE__ */ new Map();
  apply = (application, inFrom = false) => {
    const signature = signatureOf(application, inFrom);
    const known = signature === void 0 ? void 0 : this.values.get(signature);
    const value = known ?? applied(this.caller, application, inFrom);
    if (!known && signature !== void 0 && !hasFields(value.type)) this.values.set(signature, value);
    return value;
  };
  /** The overloads that are left while an argument's type is unknown. */
  openMatches({ name, args, clauses }, inFrom) {
    const { caller } = this;
    if (!args.some(({ value }) => value.type === "unknown")) return [];
    const matches = caller.overloads.matches(caller.candidates(name, clauses, inFrom), args);
    return matches.filter(({ cost }) => cost < (matches[0]?.cost ?? 0) + 10);
  }
  /** The type that those overloads agree on, or `unknown`. Nothing when none is left. */
  openType(application, inFrom) {
    if (!application.args.some(({ value }) => value.type === "unknown")) return void 0;
    const signature = signatureOf(application, inFrom);
    if (signature !== void 0 && this.openTypes.has(signature)) return this.openTypes.get(signature);
    const [first, ...others] = this.openMatches(application, inFrom).flatMap(
      (match) => (0, import_sql_errors_shared.unlessRefused)(() => this.caller.apply(application.name, match, application.clauses))?.type ?? []
    );
    const type = first && others.some((other) => (0, import_dialects_types_shared.kindOf)(other) !== (0, import_dialects_types_shared.kindOf)(first)) ? "unknown" : first;
    if (signature !== void 0 && !hasFields(type)) this.openTypes.set(signature, type);
    return type;
  }
};
var CONDITIONS = /* @__PURE__ */ new Set(["and", "or", "not", "is", "distinct-from", "in", "between", "quantified"]);
var outlineCallerOf = (0, import_memoized_shared.memoized)((caller) => new OutlineCaller(caller), /* @__PURE__ */ new WeakMap());
function parametersOf(node, caller, binding) {
  const parts = {
    of: binding.typeOf,
    meaningOf: binding.meaningOf,
    ofLambda: ({ body }) => binding.typeOf(body)
  };
  const outlines = outlineCallerOf(caller);
  const application = (0, import_sql_errors_shared.unlessRefused)(
    () => applicationOf(binding.meaningOf(node), outlineOf(caller, parts), outlines.apply)
  );
  const matches = [false, true].flatMap((inFrom) => application ? outlines.openMatches(application, inFrom) : []);
  const types = matches.map(
    ({ args }) => args.map(
      ({ pattern, type }) => pattern === "any" || pattern === "number" ? pattern : type === "unknown" ? "any" : type
    )
  );
  return (types[0] ?? []).map((_, place) => [...new Set(types.flatMap((all) => all[place] ?? []))]);
}
function fieldsOfType(type) {
  return (0, import_dialects_types_shared.shapeOf)(type).parts.map((part, place) => ({ name: part.name ?? (0, import_dialects_rules_coercion_shared.keyOf)(part, place), type: part.type }));
}
function semanticsOf(caller, inline) {
  const { dialect, overloads } = caller;
  const outlines = outlineCallerOf(caller);
  const typeOf = (node, parts, inFrom) => {
    const outline = outlineOf(caller, parts);
    const application = applicationOf(node, outline, outlines.apply);
    const open = application && outlines.openType(application, inFrom);
    if (open !== void 0) return open;
    if (application && inFrom) return outlines.apply(application, true).type;
    return new ScalarTranslator(caller, outline, inline, outlines.apply).value(node).type;
  };
  const isForm = (call, ...forms) => overloads.named(nameOfCall(call)).some(({ form }) => forms.includes(form));
  return {
    typeOf(node, parts) {
      if (CONDITIONS.has(node.kind)) return "bool";
      if (node.kind === "subquery") {
        const type = parts.ofFirstColumn(node.query);
        return node.form === "exists" ? "bool" : node.form === "array" ? (0, import_dialects_types_shared.arrayOf)(type) : type;
      }
      return (0, import_sql_errors_shared.unlessRefused)(
        () => constantOf(node, dialect)?.type ?? (node.kind === "cast" ? dialect.typeOf(node.type) : typeOf(node, parts, false))
      ) ?? "unknown";
    },
    commonType: (types) => (0, import_dialects_rules_coercion_shared.commonType)(
      dialect.coercions,
      types.map((type) => (0, import_dialects_rules_coercion_shared.asLiteral)({ type }))
    ) ?? "unknown",
    settled: (type) => type,
    nameOf(node, before) {
      if (node.kind === "column" || node.kind === "field" && node.name) return node.name ?? "";
      return dialect.unnamed(
        node,
        before.map(({ name }) => name)
      );
    },
    warehouse: {
      names: dialect.names,
      countType: "int",
      unionType: (types) => (0, import_dialects_rules_coercion_shared.unionType)(
        dialect.coercions,
        types.map((type) => (0, import_dialects_rules_coercion_shared.asLiteral)({ type }))
      ) ?? "unknown",
      isWord(call, place, isColumn) {
        const patterns = overloads.named(nameOfCall(call)).flatMap(({ parameters }) => {
          const required = parameters.filter(({ isOptional }) => !isOptional).length;
          return call.args.length >= required && call.args.length <= parameters.length ? parameters[place]?.pattern : [];
        });
        return patterns.includes("part") && (patterns.every((pattern) => pattern === "part") || !isColumn());
      },
      isAggregate: (call) => !call.over && isForm(call, "aggregate", "ordered") && !(call.args.length > 1 && isForm(call, "scalar")),
      resultOf(call, parts) {
        const type = (0, import_sql_errors_shared.unlessRefused)(() => typeOf(call, parts, true));
        return type && (0, import_dialects_types_shared.kindOf)(type) === "columns" ? fieldsOfType(type) : type;
      },
      fieldsOf: (type) => (0, import_dialects_types_shared.kindOf)(type) === "struct" ? fieldsOfType(type) : void 0,
      elementOf: (type) => (0, import_dialects_types_shared.kindOf)(type) === "array" ? (0, import_dialects_types_shared.elementOf)(type) : void 0,
      structOf: (fields) => (0, import_dialects_types_shared.composed)("struct", fields)
    }
  };
}
function faultOf({ kind, name, node, ranges }) {
  if (kind === "ambiguous") return [`column reference "${name}" is ambiguous`, "42702"];
  if (kind === "table" && node.kind !== "table") return [`missing FROM-clause entry for table "${name}"`, "42P01"];
  if (node.kind === "table")
    return [`relation "${[node.database, node.schema, name].filter(Boolean).join(".")}" does not exist`, "42P01"];
  const written = node.kind === "column" && node.qualifier.length > 0 ? `${node.qualifier.at(-1)}.${name}` : `"${name}"`;
  const hint = (0, import_suggest_shared.didYouMean)(
    name,
    ranges.flatMap(({ columns }) => columns.map((column) => column.name))
  );
  return [`column ${written} does not exist${hint && `.${hint}`}`, "42703"];
}
var UnresolvedNames = class extends import_sql_errors_shared.InvalidSql {
  constructor(first, all) {
    super(...faultOf(first), first.node.at);
    this.all = all;
  }
  all;
};
var DEEPEST_FUNCTIONS = 20;
function finished(markedSql) {
  const result = positioned(markedSql);
  return { ...result, routines: (0, import_dialects_rules_routines_shared.routinesIn)(result.sql) };
}
function withUsedCtes(query) {
  if (query.ctes.length === 0 || query.recursive) return query;
  const read2 = /* @__PURE__ */ new Set();
  const note = (part) => {
    for (const node of (0, import_sql_walk_shared.nodesIn)(part)) if (node.kind === "table") read2.add(node.name);
  };
  note({ ...query, ctes: [] });
  const used = [];
  for (const cte of query.ctes.toReversed()) {
    if (!read2.has(cte.name)) continue;
    note(cte.query);
    used.unshift(cte);
  }
  return { ...query, ctes: used };
}
var Translator = class {
  constructor(dialect, parser) {
    this.dialect = dialect;
    this.parser = parser;
    this.caller = new Caller(dialect);
    this.semantics = semanticsOf(this.caller, () => void 0);
  }
  dialect;
  parser;
  semantics;
  caller;
  depth = 0;
  isAggregate = (call) => this.semantics.warehouse?.isAggregate(call) ?? false;
  /** The binding's `query` is the tree that its look-ups take, which has pivots written out. It never throws. */
  bind(query, catalog, semantics = this.semantics, variables = []) {
    const reshapes = (0, import_sql_walk_shared.nodesIn)(query).filter((node) => node.kind === "derived" && node.reshape);
    if (reshapes.length === 0) return (0, import_sql_binder_bind_shared.bind)(query, catalog, semantics, variables);
    let probe;
    const plain2 = (0, import_sql_walk_shared.rewrite)(query, (node, original) => {
      if (node.kind !== "derived") return node;
      const picked2 = probe ? void 0 : pickedBy(node);
      if (!picked2 || original.kind !== "derived") return reshaped(node, this.dialect.name, this.isAggregate);
      probe = { item: original, query: picked2 };
      return { ...node, reshape: void 0, query: picked2 };
    });
    const binding = (0, import_sql_binder_bind_shared.bind)(plain2, catalog, semantics, variables);
    if (!probe) return binding;
    const { item, query: picked } = probe;
    const known = (0, import_sql_walk_shared.rewrite)(
      query,
      (node, original) => original === item && node.kind === "derived" ? withPicked(node, picked, binding) : node
    );
    return this.bind(known, catalog, semantics, variables);
  }
  parametersOf(node, binding) {
    return parametersOf(node, this.caller, binding);
  }
  /** The Postgres type of a table's column. */
  columnType(type) {
    return finished((0, import_dialects_columns_shared.columnTypeOf)(this.settled(type)));
  }
  /** `types` are those of the columns that the rows go into, by place. */
  query(query, environment, types = []) {
    const used = this.dialect.skipsUnusedCtes ? withUsedCtes(query) : query;
    const [queries, binding] = this.start(used, environment, new Names());
    this.refuseForeignSql(binding);
    const rows = queries.rowsOf(binding.query);
    const columns = rows.columns.map((column, place) => ({
      ...column,
      type: types[place] ?? this.settled(column.type),
      // Two columns of one name are an error in a table, but in DuckDB's.
      label: this.dialect.name === "duckdb" ? column.label : (0, import_sql_postgres_builtins_shared.emitName)(column.name)
    }));
    const stored = (value, place) => {
      const own = this.caller.cast(value, columns[place]?.type ?? value.type);
      const columnType = (0, import_dialects_columns_shared.columnTypeOf)(own.type);
      return columnType === (0, import_dialects_types_shared.storageOf)(own.type) ? own : { ...own, sql: `${own.sql}::${columnType}` };
    };
    const { sql } = queries.projected(rows, columns, (values) => values.map(stored));
    return { ...finished(sql), columns: columns.map(({ name, type }) => ({ name, type })) };
  }
  /** `type` is that of the column that the value goes into, or `bool` for a condition. */
  expression(node, tables, environment, type) {
    const value = this.valueOf(node, tables, environment, new Names());
    const own = type === void 0 ? value : this.caller.cast(value, type);
    return { ...finished(own.sql), type: own.type };
  }
  refuseForeignSql(binding) {
    const { refusals, name } = this.dialect;
    for (const node of (0, import_sql_walk_shared.nodesIn)(binding.query)) {
      for (const refusal of refusals) {
        const reason = refusal(node, binding);
        if (reason) throw new import_sql_errors_shared.InvalidSql(`${import_sql_dialect_titles_shared.DIALECT_TITLES[name]} ${reason}`, "42601", node.at);
      }
    }
  }
  /** What a NULL or an empty array is in a table. */
  settled(type) {
    const { kind, parts } = (0, import_dialects_types_shared.shapeOf)(type);
    if (parts.length > 0)
      return (0, import_dialects_types_shared.composed)(
        kind,
        parts.map((part) => ({ ...part, type: this.settled(part.type) }))
      );
    return type === "null" ? this.dialect.coercions.ofNull : type;
  }
  valueOf(expression, tables, environment, names) {
    const from = tables.map(({ alias }) => ({ kind: "table", name: alias }));
    const catalog = (table) => tables[from.indexOf(table)]?.table ?? environment.catalog(table);
    const [queries, binding] = this.start(selectOf([{ expression }], from), { ...environment, catalog }, names);
    for (const item of from) queries.from.item(item);
    const [column] = binding.output.columns;
    if (!column) throw new import_sql_errors_shared.InvalidSql("A value is missing here.", "42601", expression.at);
    return queries.expressions.ofColumn(column);
  }
  start(query, environment, names) {
    const variables = [...environment.variables ?? []].map(([name, value]) => {
      const column = { name, type: value.type, source: { kind: "computed", expressions: [] } };
      return [column, value];
    });
    const inline = this.inliner(environment, names);
    const semantics = environment.functions ? semanticsOf(this.caller, this.inliner(environment, new Names())) : this.semantics;
    const binding = this.bind(
      query,
      environment.catalog,
      semantics,
      variables.map(([column]) => column)
    );
    const certain = binding.unresolved.filter(({ wildcards }) => wildcards.length === 0);
    this.refuseUnknownCalls(binding, certain, environment);
    const first = certain.find(({ node }) => node.kind === "table") ?? certain[0];
    if (first) throw new UnresolvedNames(first, certain);
    const queries = new QueryTranslator(binding, this.caller, inline, this.isAggregate, names);
    for (const [column, value] of variables) queries.expressions.columns.set(column, value);
    return [queries, binding];
  }
  /** What looks like a column may be a keyword or a table to a function that we do not know, so that is named first. */
  refuseUnknownCalls({ query }, unresolved, { functions }) {
    if (unresolved.length === 0) return;
    const unknown = (0, import_sql_walk_shared.nodesIn)(query).filter((node) => node.kind === "call").filter((call) => this.caller.overloads.named(nameOfCall(call)).length === 0 && !functions?.(call));
    const wordsIn = ({ args }) => args.map((arg) => arg.kind === "operation" && arg.operator === "=" ? arg.left : arg);
    const callers = unresolved.map(
      ({ node, name }) => (
        // Spark's `window(…)` adds a column of its name.
        unknown.find((call) => call.name === name || wordsIn(call).some((arg) => arg?.at === node.at))
      )
    );
    const [first] = callers;
    if (first && !callers.includes(void 0)) placed2(first, () => this.caller.call(nameOfCall(first)));
  }
  inliner(environment, names) {
    const { caller, dialect } = this;
    return (call, args) => {
      const own = environment.functions?.(call);
      if (!own) return void 0;
      if (own.parameters.length !== args.length)
        throw new import_sql_errors_shared.InvalidSql(`\`${call.name}\` takes ${own.parameters.length} arguments.`, "42883");
      if (this.depth >= DEEPEST_FUNCTIONS)
        throw new import_sql_errors_shared.UnsupportedSql(`\`${call.name}\` calls itself, which is not translated.`);
      const variables = new Map(environment.variables);
      for (const [place, arg] of args.entries()) {
        const parameter = own.parameters.find(({ name }) => name === call.argNames?.[place]) ?? own.parameters[place];
        variables.set(
          parameter?.name ?? "",
          parameter?.type ? caller.coerce(arg, dialect.typeOf(parameter.type)) : arg
        );
      }
      const body = (0, import_sql_walk_shared.rewrite)(own.body, (node) => ({ ...node, at: call.at }));
      this.depth++;
      try {
        const value = this.valueOf(body, [], { ...environment, variables }, names);
        return own.returns ? caller.cast(value, dialect.typeOf(own.returns)) : value;
      } finally {
        this.depth--;
      }
    };
  }
};
var DIALECTS = {
  snowflake: () => __loadChunk("./dialects-snowflake-dialect.js"),
  bigquery: () => __loadChunk("./dialects-bigquery-dialect.js"),
  databricks: () => __loadChunk("./dialects-databricks-dialect.js"),
  redshift: () => __loadChunk("./dialects-redshift-dialect.js"),
  duckdb: () => __loadChunk("./dialects-duckdb-dialect.js")
};
var translators = /* @__PURE__ */ new Map();
function loadTranslator(warehouse) {
  const loading = translators.get(warehouse) ?? Promise.all([DIALECTS[warehouse](), (0, import_sql_warehouse_cursor_shared.loadWarehouseParser)(warehouse)]).then(
    ([{ dialect }, parser]) => new Translator(dialect, parser)
  );
  translators.set(warehouse, loading);
  return loading;
}
