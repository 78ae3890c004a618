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
  POSTGRES: () => POSTGRES,
  UNKNOWN: () => UNKNOWN,
  UNTYPED: () => UNTYPED,
  bind: () => bind,
  categoryOf: () => categoryOf,
  functionsNamed: () => functionsNamed,
  isAggregate: () => isAggregate,
  isBuiltIn: () => isBuiltIn,
  isRoutine: () => isRoutine,
  isVolatile: () => isVolatile,
  returnsSet: () => returnsSet,
  storedType: () => storedType,
  typeNamed: () => typeNamed
});
module.exports = stdin_exports;
var import_sql_postgres_column_names_shared = require("./sql-postgres-column-names.shared.js");
var import_sql_postgres_builtins_shared = require("./sql-postgres-builtins.shared.js");
var import_sql_walk_shared = require("./sql-walk.shared.js");
var import_group_shared = require("./group.shared.js");
var UNKNOWN = "unknown";
var UNTYPED = "untyped";
var byInnerName = new Map(Object.entries(import_sql_postgres_builtins_shared.builtins_default.types));
var traits = new Map(
  [...byInnerName.values()].map(([name, category, preferred]) => [
    name,
    { category, isPreferred: preferred === "true" }
  ])
);
var implicitCasts = new Map(Object.entries(import_sql_postgres_builtins_shared.builtins_default.implicitCasts));
var isArray = (type) => type.endsWith("[]");
var elementOf = (type) => isArray(type) ? type.slice(0, -2) : UNKNOWN;
var categoryOf = (type) => isArray(type) ? "A" : traits.get(type)?.category;
var isPreferred = (type) => traits.get(type)?.isPreferred ?? false;
var settled = (type) => type === UNTYPED ? "text" : type;
function arrayOf(type) {
  return type === UNKNOWN || isArray(type) ? type : `${settled(type)}[]`;
}
function typeNamed({ schema = "pg_catalog", name, isArray: isArray2 }) {
  const type = schema === "pg_catalog" && byInnerName.get(name)?.[0] || UNKNOWN;
  return isArray2 ? arrayOf(type) : type;
}
function storedType(name) {
  return traits.has(isArray(name) ? elementOf(name) : name) ? name : UNKNOWN;
}
function typeOfLiteral({ type, value }) {
  if (type === "boolean") return "boolean";
  if (type === "bits") return "bit";
  if (type !== "number") return UNTYPED;
  if (!/^-?\d+$/.test(value)) return "numeric";
  const fits = (bits) => BigInt.asIntN(bits, BigInt(value)) === BigInt(value);
  return fits(32) ? "integer" : fits(64) ? "bigint" : "numeric";
}
function convertsImplicitly(from, to) {
  if (from === to || from === UNTYPED || from === UNKNOWN) return true;
  if (isArray(from) && isArray(to)) return convertsImplicitly(elementOf(from), elementOf(to));
  return implicitCasts.get(from)?.includes(to) ?? false;
}
function commonType(types) {
  const [first = "text", ...others] = types.filter((type) => type !== UNTYPED);
  let common = first;
  for (const type of others) {
    if (type === UNKNOWN || categoryOf(type) !== categoryOf(common)) return UNKNOWN;
    if (!isPreferred(common) && convertsImplicitly(common, type) && !convertsImplicitly(type, common)) common = type;
  }
  return common;
}
function signatureOf(line) {
  const [parameters = [], [returns = UNKNOWN] = [], traits2 = [], columns = []] = line.split(";").map((part) => part === "" ? [] : part.split(","));
  return {
    parameters: parameters.map((type) => type.replace("?", "")),
    required: parameters.filter((type) => !type.endsWith("?")).length,
    returns,
    traits: traits2,
    columns: columns.map((column) => column.split(":"))
  };
}
function lookUpIn(table) {
  const read = /* @__PURE__ */ new Map();
  return (name) => {
    if (!read.has(name) && Object.hasOwn(table, name)) read.set(name, table[name]?.map(signatureOf) ?? []);
    return read.get(name) ?? [];
  };
}
var functionsNamed = lookUpIn(import_sql_postgres_builtins_shared.builtins_default.functions);
var operatorsNamed = lookUpIn(import_sql_postgres_builtins_shared.builtins_default.operators);
var isPolymorphic = (type) => type.startsWith("any");
var isOpen = (type) => type === UNTYPED || type === UNKNOWN;
var wantsArray = (type) => type === "anyarray" || type === "anycompatiblearray";
function accepts(parameter, argument) {
  if (isOpen(argument) || parameter === "any") return true;
  if (!isPolymorphic(parameter)) return convertsImplicitly(argument, parameter);
  if (parameter.endsWith("range"))
    return argument.endsWith("range") && argument.includes("multi") === parameter.includes("multi");
  if (parameter.endsWith("nonarray")) return !isArray(argument);
  return parameter !== "anyenum" && (isArray(argument) || !wantsArray(parameter));
}
function elementIn(parameters, args) {
  const elements = args.flatMap((type, place) => {
    const parameter = parameters[place] ?? "";
    if (!isPolymorphic(parameter) || parameter === "any" || type === UNTYPED) return [];
    return parameter.endsWith("range") ? UNKNOWN : wantsArray(parameter) ? elementOf(type) : type;
  });
  return commonType(elements);
}
function applied(signature, args) {
  const { parameters: own, required, returns, traits: traits2 } = signature;
  if (args.length < required || args.length > own.length && !traits2.includes("variadic")) return void 0;
  const parameters = args.map((_, place) => own[place] ?? own.at(-1) ?? UNKNOWN);
  if (!args.every((type, place) => accepts(parameters[place] ?? UNKNOWN, type))) return void 0;
  if (!isPolymorphic(returns)) return { ...signature, parameters };
  const element = elementIn(parameters, args);
  if (element === UNKNOWN && !args.some((type) => type === UNKNOWN || type.endsWith("range"))) return void 0;
  if (isArray(element) && parameters.some(wantsArray)) return void 0;
  return { ...signature, parameters, returns: wantsArray(returns) ? arrayOf(element) : element };
}
function best(candidates, score) {
  const scores = candidates.map(({ parameters }) => parameters.filter(score).length);
  const highest = Math.max(...scores);
  return candidates.filter((_, index) => scores[index] === highest);
}
function narrowed(viable, args) {
  const argAt = (place) => args[place] ?? UNKNOWN;
  let left = best(viable, (parameter, place) => parameter === argAt(place));
  left = best(
    left,
    (parameter, place) => parameter === argAt(place) || isPreferred(parameter) && categoryOf(parameter) === categoryOf(argAt(place))
  );
  const isUntyped = (place) => argAt(place) === UNTYPED;
  left = best(left, (parameter, place) => isUntyped(place) && categoryOf(parameter) === "S");
  left = best(left, (parameter, place) => isUntyped(place) && isPreferred(parameter));
  const [typed, ...others] = new Set(args.filter((type) => type !== UNTYPED));
  return typed && others.length === 0 ? best(left, (parameter) => accepts(parameter, typed)) : left;
}
function resolveOverload(signatures, args) {
  const viable = signatures.flatMap((signature) => applied(signature, args) ?? []);
  const [first, ...others] = args.includes(UNKNOWN) ? viable : narrowed(viable, args);
  if (!first) return void 0;
  return others.every(({ returns }) => returns === first.returns) ? first : { ...first, returns: UNKNOWN };
}
function findOperator(operator, args) {
  const signatures = operatorsNamed(operator);
  const typed = args.find((type) => type !== UNTYPED);
  const assumed = args.map((type) => type === UNTYPED ? typed : type).join();
  return signatures.find(({ parameters }) => parameters.join() === assumed) ?? resolveOverload(signatures, args);
}
var resolvedOperators = /* @__PURE__ */ new Map();
function resolveOperator(operator, args) {
  const key = [operator, ...args].join();
  if (!resolvedOperators.has(key)) resolvedOperators.set(key, findOperator(operator, args));
  return resolvedOperators.get(key);
}
var BARE_TYPES = {
  current_date: "date",
  current_time: "time with time zone",
  current_timestamp: "timestamp with time zone",
  localtime: "time without time zone",
  localtimestamp: "timestamp without time zone"
};
function overloadsOf({ schema = "pg_catalog", name, form }) {
  return schema === "pg_catalog" && !form ? functionsNamed(name) : [];
}
function isBuiltIn(call) {
  return call.form !== void 0 || overloadsOf(call).length > 0;
}
function isRoutine(call) {
  return call.schema === "dbt_gate";
}
function hasTrait(node, trait) {
  return node.kind === "call" && overloadsOf(node).some(({ traits: traits2 }) => traits2.includes(trait));
}
function isAggregate(node) {
  if (node.kind !== "call" || node.over) return false;
  return hasTrait(node, "aggregate") || Boolean(node.star || node.distinct || node.orderBy || node.filter);
}
var returnsSet = (node) => hasTrait(node, "set");
var isVolatile = (node) => hasTrait(node, "volatile");
function signatureOf2(call, parts) {
  const ordered = call.withinGroup ? (call.orderBy ?? []).map(({ expression }) => expression) : [];
  const types = [...call.args, ...ordered].map((arg, place) => {
    if (call.argNames?.[place] !== void 0) return UNKNOWN;
    return call.variadic && place === call.args.length - 1 ? elementOf(parts.of(arg)) : parts.of(arg);
  });
  return resolveOverload(overloadsOf(call), types);
}
function typeOfCall(call, parts) {
  if (call.form === "bare") return BARE_TYPES[call.name] ?? "name";
  if (!call.form) return signatureOf2(call, parts)?.returns ?? typeNamed({ ...call, modifiers: [], isArray: false });
  const types = call.args.map(parts.of);
  if (call.name === "grouping") return "integer";
  if (call.name !== "nullif") return commonType(types);
  const [taken = UNKNOWN] = types.includes(UNKNOWN) ? [] : resolveOperator("=", types)?.parameters ?? [];
  return taken.startsWith("any") ? settled(types[0] ?? UNKNOWN) : taken;
}
function typeOfExpression(node, parts) {
  switch (node.kind) {
    case "literal":
      return typeOfLiteral(node);
    case "cast":
      return typeNamed(node.type);
    case "operation": {
      const operands = node.left ? [node.left, node.right] : [node.right];
      if (node.left?.kind === "row") return "boolean";
      return resolveOperator(node.operator, operands.map(parts.of))?.returns ?? UNKNOWN;
    }
    case "call":
      return typeOfCall(node, parts);
    case "case": {
      const results = node.branches.map(({ result }) => result);
      return commonType((node.otherwise ? [node.otherwise, ...results] : results).map(parts.of));
    }
    case "subquery": {
      if (node.form === "exists") return "boolean";
      return node.form === "array" ? arrayOf(parts.ofFirstColumn(node.query)) : parts.ofFirstColumn(node.query);
    }
    case "array":
      return arrayOf(commonType(node.items.map(parts.of)));
    case "subscript": {
      const type = parts.of(node.operand);
      if (!isArray(type)) return type === "jsonb" ? type : UNKNOWN;
      return node.indices.some(({ isSlice }) => isSlice) ? type : elementOf(type);
    }
    case "collate":
      return parts.of(node.operand);
    case "row":
      return "record";
    case "and":
    case "or":
    case "not":
    case "is":
    case "distinct-from":
    case "in":
    case "between":
    case "quantified":
      return "boolean";
    default:
      return UNKNOWN;
  }
}
var NO_NAMES = { ranges: [], columns: [], wildcards: [] };
var UNKNOWN_RELATION = { columns: [], wildcards: [[]] };
function combined(left, right) {
  if (left === NO_NAMES) return right;
  return {
    ranges: [...left.ranges, ...right.ranges],
    columns: [...left.columns, ...right.columns],
    wildcards: [...left.wildcards, ...right.wildcards]
  };
}
var indexes = /* @__PURE__ */ new WeakMap();
function columnsNamed({ columns }, name) {
  const index = indexes.get(columns) ?? (0, import_group_shared.groupBy)(columns, (column) => column.name);
  indexes.set(columns, index);
  return index.get(name) ?? [];
}
function levelsOf(scope) {
  const levels = [];
  for (let level = scope; level; level = level.outer) levels.push(level);
  return levels;
}
function findCte(scope, name) {
  return levelsOf(scope).find(({ ctes }) => ctes?.has(name))?.ctes?.get(name);
}
function findRange(scope, qualifier) {
  const [name, schema] = qualifier.toReversed();
  const isMeant = ({ item, name: own }) => own === name && (schema === void 0 || item.kind === "table" && (item.schema ?? schema) === schema);
  for (const { names } of levelsOf(scope)) {
    const range = names.ranges.find(isMeant);
    if (range) return range;
  }
  return void 0;
}
var LONGEST_QUALIFIER = 3;
function qualifierLength(parts, scope) {
  const [first = ""] = parts;
  const isColumn = levelsOf(scope).some(({ names }) => columnsNamed(names, first).length > 0);
  for (let length = 1; length < parts.length && length <= LONGEST_QUALIFIER; length++) {
    const range = findRange(scope, parts.slice(0, length));
    if (!range || length > 1 && (isColumn || range.item.kind !== "table")) continue;
    const hasIt = columnsNamed(range, parts[length] ?? "").length > 0 || range.wildcards.length > 0;
    if (hasIt || !(isColumn || range.value)) return length;
  }
  return 0;
}
function pathOf({ qualifier, name, spelling, at }, scope) {
  if (qualifier.length === 0) return void 0;
  const parts = [...qualifier, name];
  const length = qualifierLength(parts, scope);
  if (length === qualifier.length) return void 0;
  let path = { kind: "column", qualifier: parts.slice(0, length), name: parts[length] ?? "", at };
  for (let place = length + 1; place < parts.length; place++)
    path = { kind: "field", operand: path, name: parts[place], spelling: spelling?.[place], at };
  return path;
}
var PICKS = /^(array_agg|any_value|first|last|(min|max)_by|arg_(min|max)|first_value|last_value|lag|lead)$/;
function rowBehind(node, columnOf) {
  if (node.kind === "subscript") return rowBehind(node.operand, columnOf);
  if (node.kind === "call")
    return node.args[0] && PICKS.test(node.name) ? rowBehind(node.args[0], columnOf) : void 0;
  let source = columnOf(node)?.source;
  while (source?.kind === "read") source = source.column.source;
  if (source?.kind === "selected") return rowBehind(source.expression, columnOf);
  return source?.kind === "row" ? source.range : void 0;
}
function isStar(node) {
  return node.kind === "star" || node.kind === "field" && node.name === void 0;
}
function ofColumns(input, qualifier, at, binder) {
  const items = input.columns.filter(({ isHidden }) => !isHidden).map((column) => {
    const expression = { kind: "column", at, qualifier, name: column.name };
    binder.adopt(expression, binder.point(expression, column));
    return { expression, alias: column.name, spelling: column.spelling };
  });
  return { items, wildcards: input.wildcards };
}
function ofFields(node, scope, binder) {
  const { operand, at } = node;
  const type = binder.bind(operand, scope);
  const row = binder.columns.get(operand)?.source;
  if (row?.kind === "row") return ofColumns(row.range, [row.range.name ?? ""], at, binder);
  const { warehouse } = binder.semantics;
  const ofCall = !warehouse && operand.kind === "call" && signatureOf2(operand, binder)?.columns || [];
  const open = warehouse && !warehouse.fieldsOf(type) ? binder.rowBehind(operand) : void 0;
  const fields = warehouse?.fieldsOf(type) ?? open?.columns ?? ofCall.map(([name, own]) => ({ name, type: own }));
  const items = fields.map(({ name: spelling, type: own }) => {
    const name = warehouse ? spelling.toLowerCase() : spelling;
    return { expression: binder.adopt({ kind: "field", operand, name, at }, own), alias: name, spelling };
  });
  if (open || items.length > 0) return { items, wildcards: open?.wildcards ?? [] };
  const wildcard = [];
  binder.structs.set(wildcard, operand);
  return { items, wildcards: [wildcard] };
}
function ofStar(node, scope, binder) {
  const { qualifier, at } = node;
  if (qualifier.length === 0) return ofColumns(scope.names, qualifier, at, binder);
  if (binder.semantics.warehouse?.names.hasFields && !findRange(scope, qualifier)) {
    const operand = { kind: "column", qualifier: qualifier.slice(0, -1), name: qualifier.at(-1) ?? "", at };
    return ofFields({ kind: "field", operand, at }, scope, binder);
  }
  return ofColumns(binder.rangeOf(node, scope) ?? UNKNOWN_RELATION, qualifier, at, binder);
}
function likePattern(like) {
  const escaped = like.replace(/[^\w%]/g, "\\$&");
  return new RegExp(`^${escaped.replaceAll("%", ".*").replaceAll("_", ".")}$`, "is");
}
function withOptions(all, options, node, scope, binder) {
  const { except, replace, rename, like } = options;
  const pattern = like === void 0 ? void 0 : likePattern(like);
  const range = node.kind === "star" ? binder.qualifiers.get(node) : void 0;
  const ranges = range ? [range] : scope.names.ranges;
  const named = [...except, ...replace.map(({ alias = "" }) => alias), ...rename.map(([from]) => from)];
  for (const name of named.filter((own) => !all.items.some(({ alias }) => alias === own)))
    binder.unresolved.push({ kind: "column", name, node, ranges, wildcards: all.wildcards });
  for (const { expression } of replace) binder.adopt(expression, binder.bind(expression, scope));
  const kept = all.items.filter(({ alias = "" }) => !except.includes(alias) && (pattern?.test(alias) ?? true));
  const items = kept.map((item) => {
    const replaced = replace.find(({ alias: alias2 }) => alias2 === item.alias) ?? item;
    const [, alias] = rename.find(([from]) => from === item.alias) ?? [];
    return alias === void 0 ? replaced : { expression: replaced.expression, alias };
  });
  return { items, wildcards: all.wildcards };
}
function writtenOut(node, scope, binder) {
  const all = node.kind === "star" ? ofStar(node, scope, binder) : ofFields(node, scope, binder);
  return node.options ? withOptions(all, node.options, node, scope, binder) : all;
}
function forEachColumn({ expression, alias }, scope, binder) {
  const picker = (0, import_sql_walk_shared.nodesIn)(expression, (node) => !(0, import_sql_walk_shared.isQuery)(node)).find(
    (node) => node.kind === "call" && node.name === "columns"
  );
  if (picker?.kind !== "call") return void 0;
  const every = { kind: "star", qualifier: [], at: picker.at };
  const [choice = every] = picker.args;
  const listed = choice.kind === "array" ? choice.items : [];
  const names = listed.map((item) => item.kind === "literal" ? item.value.toLowerCase() : "");
  const pattern = choice.kind === "literal" ? regExpOf(choice.value) : void 0;
  if (!isStar(choice) && !pattern && listed.length === 0) return void 0;
  const { items, wildcards } = writtenOut(isStar(choice) ? choice : every, scope, binder);
  const isPicked = (item) => isStar(choice) || (pattern?.test(item.spelling ?? item.alias ?? "") ?? names.includes(item.alias ?? ""));
  const each = items.filter(isPicked).map((item) => ({
    expression: (0, import_sql_walk_shared.rewrite)(expression, (node, original) => original === picker ? item.expression : node),
    spelling: alias === void 0 ? item.spelling : void 0,
    alias: alias === void 0 ? item.alias : alias.replace(
      /\\(\d)/g,
      (_, group) => pattern?.exec(item.alias ?? "")?.[Number(group)] ?? item.alias ?? ""
    )
  }));
  return { items: each, wildcards };
}
function regExpOf(source) {
  try {
    return new RegExp(source);
  } catch {
    return void 0;
  }
}
var ExpressionBinder = class {
  constructor(semantics, bindQuery) {
    this.semantics = semantics;
    this.bindQuery = bindQuery;
  }
  semantics;
  bindQuery;
  columns = /* @__PURE__ */ new Map();
  qualifiers = /* @__PURE__ */ new Map();
  parameters = /* @__PURE__ */ new Map();
  structs = /* @__PURE__ */ new Map();
  /** The columns that give way to an earlier one of their name. */
  yielding = /* @__PURE__ */ new Set();
  /** What an alias stands for where it is read before its item is bound. */
  standIns = /* @__PURE__ */ new Map();
  unresolved = [];
  types = /* @__PURE__ */ new Map();
  meanings = /* @__PURE__ */ new Map();
  /** Lambdas wait for their call to say what their parameters are. */
  waiting = /* @__PURE__ */ new Map();
  /** The nodes that the binder made itself, which are bound from the start. */
  made = /* @__PURE__ */ new Set();
  aggregateDepth = 0;
  of = (node) => this.types.get(node) ?? UNKNOWN;
  ofFirstColumn = (query) => this.types.get(query) ?? UNKNOWN;
  meaningOf = (node) => this.meanings.get(node) ?? node;
  ofLambda(lambda, types) {
    const outer = this.waiting.get(lambda);
    if (!outer) return this.of(lambda.body);
    this.waiting.delete(lambda);
    const source = { kind: "computed", expressions: [] };
    const columns = lambda.parameters.map((name, place) => ({ name, type: types[place] ?? UNKNOWN, source }));
    this.parameters.set(lambda, columns);
    return this.bind(lambda.body, { names: { ...NO_NAMES, columns }, outer });
  }
  bind(node, scope) {
    if (this.made.has(node)) return this.of(node);
    const meaning = this.semantics.warehouse && this.restated(node, scope);
    if (!meaning) return this.bindAsWritten(node, scope);
    this.meanings.set(node, meaning);
    const type = this.bindAsWritten(meaning, scope);
    this.types.set(node, type);
    return type;
  }
  bindAsWritten(node, scope) {
    if (node.kind === "column") return this.point(node, this.resolve(node, scope));
    if (node.kind === "star") {
      const range = this.rangeOf(node, scope);
      return this.point(node, range && this.wholeRow(range));
    }
    if (node.kind === "lambda") {
      this.waiting.set(node, scope);
      return UNKNOWN;
    }
    const children = (0, import_sql_walk_shared.childrenOf)(node);
    const depth = node.kind === "call" && this.semantics.warehouse?.isAggregate(node) ? 1 : 0;
    if (node.kind === "call") this.bindWords(node, scope);
    this.aggregateDepth += depth;
    for (const child of children) {
      if ((0, import_sql_walk_shared.isQuery)(child)) this.types.set(child, this.valueOf(this.bindQuery(child, scope)));
      else this.bind(child, scope);
    }
    this.aggregateDepth -= depth;
    const open = node.kind === "field" && this.semantics.warehouse ? this.rowBehind(node.operand) : void 0;
    if (node.kind === "field" && node.name && open?.wildcards.length) this.pick(open, [open], node.name, node);
    const type = this.semantics.typeOf(node, this);
    for (const child of children) if (child.kind === "lambda") this.ofLambda(child, []);
    this.types.set(node, type);
    return type;
  }
  rowBehind(node) {
    return rowBehind(node, (own) => this.columns.get(own));
  }
  /** Records that the node stands for the column. */
  point(node, column) {
    if (!column) return UNKNOWN;
    this.columns.set(node, column);
    this.types.set(node, column.type);
    return column.type;
  }
  /** Takes in a node that the SQL does not have, such as one column of a `*`. */
  adopt(node, type) {
    this.made.add(node);
    this.types.set(node, type);
    return node;
  }
  rangeOf(node, scope) {
    const range = findRange(scope, node.qualifier);
    if (range) this.qualifiers.set(node, range);
    else this.unresolved.push({ kind: "table", name: node.qualifier.join("."), node, ranges: [], wildcards: [] });
    return range;
  }
  /** The one column of this name. Where there is none or several, that is recorded against `node`. */
  pick(relation, ranges, name, node) {
    const { mergesRepeats, using } = this.semantics.warehouse?.names ?? {};
    const all = columnsNamed(relation, name);
    const keys = using === "key-wins" ? all.filter(({ source }) => source.kind === "merged") : [];
    const [column, ...others] = keys.length > 0 ? keys : all;
    const other = others.find(
      (own) => !this.yielding.has(own) && !(mergesRepeats && column && this.isRepeat(column, own))
    );
    if (!column) this.unresolved.push({ kind: "column", name, node, ranges, wildcards: relation.wildcards });
    if (other) this.unresolved.push({ kind: "ambiguous", name, node, ranges, wildcards: [] });
    return column;
  }
  /** Whether both are one column that a subquery selects twice, as in `(select id, * from t)`. */
  isRepeat({ source: one }, { source: other }) {
    if (one.kind === "read" && other.kind === "read")
      return one.range === other.range && this.isRepeat(one.column, other.column);
    if (one.kind !== "selected" || other.kind !== "selected") return false;
    const [first, second] = [one, other].map(({ expression }) => this.columns.get(expression));
    return first !== void 0 && second !== void 0 && (first === second || this.isRepeat(first, second));
  }
  valueOf({ value, columns }) {
    return (value ?? columns[0])?.type ?? UNKNOWN;
  }
  restated(node, scope) {
    const standIn = this.standIns.get(node);
    if (standIn) return this.restated(standIn, scope) ?? standIn;
    if (node.kind === "column") return this.semantics.warehouse?.names.hasFields ? pathOf(node, scope) : void 0;
    if (node.kind === "struct" && node.items.some(({ expression }) => isStar(expression))) {
      const items = node.items.flatMap(
        (item) => isStar(item.expression) ? writtenOut(item.expression, scope, this).items : item
      );
      return { ...node, items };
    }
    if (node.kind !== "call") return void 0;
    const args = node.star && node.name !== "count" ? [{ kind: "star", qualifier: [], at: node.at }] : node.args;
    if (!args.some(isStar)) return void 0;
    const all = args.flatMap(
      (arg) => isStar(arg) ? writtenOut(arg, scope, this).items.map(({ expression }) => expression) : arg
    );
    return { ...node, args: all, star: true };
  }
  bindWords(call, scope) {
    const { warehouse } = this.semantics;
    if (!warehouse) return;
    for (const [place, arg] of call.args.entries()) {
      const value = wordOf(arg);
      if (value === void 0) continue;
      const isColumn = () => levelsOf(scope).some((own) => columnsNamed(own.names, value).length > 0 || this.aliasFor(value, own));
      if (!warehouse.isWord(call, place, isColumn)) continue;
      const word = { kind: "literal", type: "string", value, at: arg.at };
      const type = this.semantics.typeOf(word, this);
      this.meanings.set(this.adopt(arg, type), this.adopt(word, type));
    }
  }
  wholeRow(range) {
    if (range.value) return range.value;
    const { warehouse } = this.semantics;
    const [only, other] = range.columns;
    if (range.item.kind === "table-function" && only && !other && !warehouse) return only;
    const fields = range.columns.map(({ name, spelling, type: type2 }) => ({ name: spelling ?? name, type: type2 }));
    const type = range.wildcards.length === 0 && warehouse?.structOf(fields) || UNKNOWN;
    return { name: range.name ?? "", type, source: { kind: "row", range } };
  }
  /** The select list's column of this name, where the clause means that one. */
  aliasFor(name, { names, aliases }) {
    if (!aliases || aliases.precedence === "input-only") return void 0;
    const alias = aliases.columns.findLast((column) => column.name === name);
    const [input, other] = columnsNamed(names, name);
    if (!alias || other || aliases.precedence === "output") return alias;
    if (!input)
      return this.aggregateDepth > 0 && names.wildcards.length > 0 && aliases.precedence === "grouped" ? void 0 : alias;
    return aliases.precedence === "grouped" && this.aggregateDepth === 0 && !aliases.isReadable(input) ? alias : void 0;
  }
  resolve(node, scope) {
    const place = this.semantics.warehouse && /^\$\d+$/.test(node.name) ? Number(node.name.slice(1)) - 1 : void 0;
    const placedIn = ({ columns }) => place === void 0 ? void 0 : columns[place];
    if (node.qualifier.length > 0) {
      const named2 = this.rangeOf(node, scope);
      const range = named2 && this.semantics.warehouse?.names.mergesRepeats ? namesakeWith(named2, node.name, scope) : named2;
      if (range && range !== named2) this.qualifiers.set(node, range);
      return range && (placedIn(range) ?? this.pick(range, [range], node.name, node));
    }
    const levels = levelsOf(scope);
    const placed = placedIn(scope.names);
    if (placed) return placed;
    const has = (relation) => columnsNamed(relation, node.name).length > 0;
    const named = findRange(scope, [node.name]);
    const isRow = ({ ranges }) => named !== void 0 && ranges.includes(named) && Boolean(named.value ?? this.semantics.warehouse?.names.rowWins);
    const level = levels.find(
      (own) => has(own.names) || own.names.wildcards.length > 0 || isRow(own.names) || this.aliasFor(node.name, own)
    );
    const alias = level && this.aliasFor(node.name, level);
    if (alias) return alias;
    const nearest = level?.names;
    if (named && (!nearest || !has(nearest) || isRow(nearest))) return this.wholeRow(named);
    const outer = this.semantics.warehouse && !(nearest && has(nearest)) && levels.find(({ names }) => has(names))?.names;
    const searched = nearest?.ranges ?? levels.flatMap(({ names }) => names.ranges);
    return this.pick(outer || (nearest ?? scope.names), searched, node.name, node);
  }
};
function namesakeWith(range, column, { names: { ranges } }) {
  const namesakes = ranges.includes(range) ? ranges.filter(({ name }) => name === range.name) : [];
  return namesakes.find((own) => own.wildcards.length > 0 || columnsNamed(own, column).length > 0) ?? range;
}
function wordOf(node) {
  if (node.kind === "column") return node.qualifier.length === 0 ? node.name : void 0;
  const [day] = node.kind === "call" && node.name === "week" ? node.args : [];
  return day?.kind === "column" && day.name.endsWith("day") ? `week(${day.name})` : void 0;
}
function computed(name, type, expressions) {
  return { name, type, source: { kind: "computed", expressions } };
}
function fieldColumn({ name, type }, of) {
  return { ...computed(name.toLowerCase(), type, [of]), spelling: name };
}
function renamed(relation, names) {
  if (names.length === 0) return relation;
  const columns = names.map((name, place) => {
    const column = relation.columns[place];
    return column ? { name, type: column.type, source: { kind: "merged", columns: [column] } } : computed(name, UNKNOWN, []);
  });
  return { ...relation, columns: [...columns, ...relation.columns.slice(names.length)] };
}
var FromBinder = class {
  constructor(catalog, expressions, bindQuery) {
    this.catalog = catalog;
    this.expressions = expressions;
    this.bindQuery = bindQuery;
  }
  catalog;
  expressions;
  bindQuery;
  ranges = /* @__PURE__ */ new Map();
  keys = /* @__PURE__ */ new Map();
  stored = /* @__PURE__ */ new Map();
  /** `before` is what stands to the item's left, which only a lateral one sees. */
  bind(item, outer, before, reader) {
    const lateral = { names: before, outer };
    const { warehouse } = this.expressions.semantics;
    if (item.kind === "join") return this.join(item, outer, before, reader);
    if (item.kind === "derived") {
      const isLateral = item.lateral || warehouse?.names.lateralUnasked;
      return this.range(item, this.bindQuery(item.query, isLateral ? lateral : outer));
    }
    if (item.kind === "table") {
      const array = warehouse?.names.hasFields && this.arrayRead(item, lateral);
      return array ? this.warehouseFunction(item, array, lateral, warehouse) : this.table(item, outer);
    }
    const [first] = item.calls;
    if (warehouse && first) {
      this.writeOutAliases(first.call, before, reader.items);
      return this.warehouseFunction(item, first.call, lateral, warehouse);
    }
    return this.range(item, this.tableFunction(item, lateral), { name: first && (0, import_sql_postgres_column_names_shared.impliedName)(first.call) });
  }
  /** In `select split(tags, ',') as parts from t, lateral flatten(parts)`, the argument stands for that item. */
  writeOutAliases(root, before, items) {
    for (const node of items.length > 0 ? (0, import_sql_walk_shared.nodesIn)(root, (own) => !(0, import_sql_walk_shared.isQuery)(own)) : []) {
      if (node.kind !== "column" || node.qualifier.length > 0 || columnsNamed(before, node.name).length > 0) continue;
      const place = items.findIndex(({ alias }) => alias === node.name);
      const item = items[place];
      if (!item) continue;
      const copy = (0, import_sql_walk_shared.rewrite)(item.expression, (own) => ({ ...own }));
      if ((0, import_sql_walk_shared.nodesIn)(copy).some((own) => own.kind === "column" && own.name === node.name)) continue;
      this.expressions.standIns.set(node, copy);
      this.writeOutAliases(copy, before, items.slice(0, place));
    }
  }
  range(item, input, known = {}) {
    const columns = [];
    const { settled: settled2 } = this.expressions.semantics;
    const name = item.alias?.name ?? known.name;
    const range = { ...known, item, name, columns, wildcards: input.wildcards };
    const read = (column) => ({
      ...column,
      type: settled2(column.type),
      source: { kind: "read", range, column }
    });
    const own = input.value && this.withFields(input, input.value);
    for (const column of renamed(own ?? input, item.alias?.columns ?? []).columns) columns.push(read(column));
    if (input.value) range.value = columns[(own ?? input).columns.indexOf(input.value)] ?? read(input.value);
    this.ranges.set(item, range);
    return { ranges: [range], columns, wildcards: input.wildcards };
  }
  /** The columns of `select as value a_struct` are the struct's fields. */
  withFields(input, value) {
    const { source } = value;
    const fields = source.kind === "selected" && this.expressions.semantics.warehouse?.fieldsOf(value.type);
    return fields ? { ...input, columns: fields.map((field) => fieldColumn(field, source.expression)) } : input;
  }
  /** In `from orders o, o.items`, the second item is no table but `unnest(o.items)`. */
  arrayRead({ database, schema, name, at }, scope) {
    const qualifier = [database, schema].filter((part) => part !== void 0);
    const range = qualifier.length > 0 ? findRange(scope, qualifier.slice(0, 1)) : void 0;
    if (!range) return void 0;
    return { kind: "call", name: "unnest", args: [{ kind: "column", qualifier, name, at }], at };
  }
  warehouseFunction(item, call, scope, warehouse) {
    this.expressions.bind(call, scope);
    const result = warehouse.resultOf(this.expressions.meaningOf(call), this.expressions);
    const name = item.kind === "table" ? item.name : (0, import_sql_postgres_column_names_shared.impliedName)(call);
    if (result === void 0) return this.range(item, UNKNOWN_RELATION, { name, call });
    if (typeof result !== "string") {
      const isCounted = item.kind === "table-function" && item.ordinality;
      const fields2 = isCounted ? [...result, { name: "ordinality", type: warehouse.countType }] : result;
      return this.range(
        item,
        { columns: fields2.map((field) => fieldColumn(field, call)), wildcards: [] },
        { name, call }
      );
    }
    const value = computed(item.alias?.name ?? name, result, [call]);
    const fields = warehouse.names.spreadsStructs && item.alias?.columns.length !== 1 ? warehouse.fieldsOf(result) : void 0;
    const columns = fields?.map((field) => fieldColumn(field, call)) ?? [value];
    const offsetName = item.kind === "table" ? void 0 : item.offsetName ?? (item.ordinality ? "ordinality" : void 0);
    if (offsetName !== void 0) columns.push(computed(offsetName, warehouse.countType, [call]));
    const wildcards = result === UNKNOWN && warehouse.names.spreadsStructs ? [[]] : [];
    return this.range(item, { columns, wildcards, value }, { name, call });
  }
  table(item, outer) {
    const { name } = item;
    for (const argument of (0, import_sql_walk_shared.childrenOf)(item)) this.expressions.bind(argument, outer);
    const visible = item.schema === void 0 ? findCte(outer, name) : void 0;
    if (visible) return this.range(item, visible.relation(), { name, cte: visible.cte });
    const table = this.catalog(item);
    if (!table) this.expressions.unresolved.push({ kind: "table", name, node: item, ranges: [], wildcards: [] });
    return this.range(item, table ? this.relationOf(table) : UNKNOWN_RELATION, { name, table });
  }
  relationOf(table) {
    const source = { kind: "stored", table: table.id };
    const relation = this.stored.get(table) ?? {
      columns: table.columns.map(({ name, type, isHidden }) => ({ name, type, source, ...isHidden && { isHidden } })),
      wildcards: table.wildcards ?? []
    };
    this.stored.set(table, relation);
    return relation;
  }
  tableFunction({ calls, alias, ordinality }, scope) {
    const results = calls.map((one) => this.resultOf(one, calls.length === 1 ? alias?.name : void 0, scope));
    const columns = results.flatMap((result) => result.columns);
    if (ordinality)
      columns.push(
        computed(
          "ordinality",
          "bigint",
          calls.map(({ call }) => call)
        )
      );
    return { columns, wildcards: results.flatMap(({ wildcards }) => wildcards) };
  }
  resultOf({ call, columns: defined }, alias, scope) {
    const type = this.expressions.bind(call, scope);
    const closed = (columns) => ({ columns, wildcards: [] });
    if (defined) return closed(defined.map(({ name, type: type2 }) => computed(name, typeNamed(type2), [call])));
    if (call.kind === "call" && call.name === "unnest" && call.args.length > 1)
      return closed(call.args.map((array) => computed("unnest", elementOf(this.expressions.of(array)), [array])));
    const signature = call.kind === "call" ? signatureOf2(call, this.expressions) : void 0;
    if (signature?.columns.length) return closed(signature.columns.map(([name, own]) => computed(name, own, [call])));
    return { columns: [computed(alias ?? (0, import_sql_postgres_column_names_shared.impliedName)(call), type, [call])], wildcards: type === UNKNOWN ? [[]] : [] };
  }
  join(item, outer, before, reader) {
    const left = this.bind(item.left, outer, before, reader);
    const right = this.bind(item.right, outer, combined(before, left), reader);
    const both = combined(left, right);
    for (const condition of [item.on, item.match]) if (condition) reader.onCondition(condition, { names: both, outer });
    const names = item.using ? this.merged(item, left, right) : both;
    if (item.form === "semi" || item.form === "anti") return left;
    return item.alias ? this.range(item, names) : names;
  }
  /** The columns of `using` come first and once. */
  merged(item, left, right) {
    const shared = left.columns.map(({ name }) => name).filter((name) => columnsNamed(right, name).length > 0);
    const names = item.using === "natural" ? shared : item.using ?? [];
    const rule = this.expressions.semantics.warehouse?.names.using;
    const keyIn = (side, name) => rule?.startsWith("first") && columnsNamed(side, name)[0] || this.expressions.pick(side, side.ranges, name, item);
    const pairs = [];
    const keys = names.map((name) => {
      const [one, other] = [left, right].map((side) => keyIn(side, name));
      if (one && other) pairs.push([one, other]);
      const kept = { inner: [one], left: [one], right: [other], full: [one, other] }[item.type];
      const type = this.expressions.semantics.commonType([one?.type ?? UNKNOWN, other?.type ?? UNKNOWN]);
      return { name, type, source: { kind: "merged", columns: kept.filter((column) => column !== void 0) } };
    });
    this.keys.set(item, pairs);
    const { ranges, columns, wildcards } = combined(left, right);
    const ofKeys = item.usingAlias === void 0 ? [] : [{ ...NO_NAMES, item, name: item.usingAlias, columns: keys }];
    const others = columns.filter(({ name }) => !names.includes(name));
    if (rule === "first-column") for (const column of others) this.expressions.yielding.add(column);
    return { ranges: [...ranges, ...ofKeys], columns: [...keys, ...others], wildcards };
  }
};
function unnestedFields(item, scope, binder) {
  const { expression: call } = item;
  const { warehouse } = binder.semantics;
  if (!warehouse?.names.unnestsStructs || call.kind !== "call" || call.name !== "unnest") return void 0;
  const [value, flag, more] = call.args;
  const isFlag = flag?.kind === "literal" && flag.type === "boolean" && call.argNames?.[1] === "recursive";
  if (!value || more || flag && !isFlag) return void 0;
  const isRecursive = isFlag && flag.value === "true";
  const { at } = call;
  const bound = (node) => binder.adopt(node, binder.bind(node, scope));
  const applied2 = (name, arg) => bound({ kind: "call", name, args: [arg], at });
  const elementOf2 = (node) => warehouse.elementOf(binder.of(node));
  const fieldsOf = (operand) => warehouse.fieldsOf(binder.of(operand))?.flatMap(({ name: spelling, type }) => {
    const name = spelling.toLowerCase();
    const expression2 = binder.adopt({ kind: "field", operand, name, at }, type);
    return isRecursive && fieldsOf(expression2) || { expression: expression2, alias: name, spelling };
  });
  let list = bound(value);
  if (elementOf2(list) === void 0) return { items: fieldsOf(list) ?? [item], wildcards: [] };
  while (isRecursive && warehouse.elementOf(elementOf2(list) ?? "")) list = applied2("flatten", list);
  const expression = applied2("unnest", list);
  return { items: isRecursive && fieldsOf(expression) || [{ ...item, expression }], wildcards: [] };
}
function groupingKeys(key) {
  return key.kind === "grouping-set" || key.kind === "row" ? key.items.flatMap(groupingKeys) : [key];
}
function bindKey(key, output, scope, expressions) {
  if (key.kind === "star" && expressions.semantics.warehouse) return;
  const isPlace = key.kind === "literal" && key.type === "number";
  const isName = key.kind === "column" && key.qualifier.length === 0;
  const column = isPlace ? output.columns[Number(key.value) - 1] : isName && columnsNamed(output, key.name)[0];
  if (column) expressions.point(key, column);
  else expressions.bind(key, scope);
}
var SelectBinder = class {
  constructor(select, outer, expressions) {
    this.select = select;
    this.outer = outer;
    this.expressions = expressions;
  }
  select;
  outer;
  expressions;
  columns = [];
  wildcards = [];
  names = NO_NAMES;
  bind(from) {
    const { select, expressions } = this;
    const conditions = [];
    const seesAliases = (expressions.semantics.warehouse?.names.aliases.join ?? "input-only") !== "input-only";
    const onCondition = (on, scope) => seesAliases ? conditions.push([on, scope]) : expressions.bind(on, scope);
    const items = seesAliases ? select.items : [];
    for (const item of select.from)
      this.names = combined(this.names, from.bind(item, this.outer, this.names, { onCondition, items }));
    const itemScope = this.scopeOf("select");
    for (const item of select.items) this.add(item, itemScope);
    const output = { columns: this.columns, wildcards: this.wildcards };
    for (const [on, scope] of conditions) expressions.bind(on, { ...scope, aliases: this.scopeOf("join").aliases });
    if (select.where) expressions.bind(select.where, this.scopeOf("where"));
    const groupScope = this.scopeOf("groupBy");
    for (const key of select.groupBy.flatMap(groupingKeys)) {
      const isInput = key.kind === "column" && (groupScope.aliases || columnsNamed(this.names, key.name).length > 0);
      if (isInput) expressions.bind(key, groupScope);
      else bindKey(key, output, groupScope, expressions);
    }
    if (select.having) expressions.bind(select.having, this.scopeOf("having"));
    if (select.qualify) expressions.bind(select.qualify, this.scopeOf("qualify"));
    if (select.otherClauses) expressions.bind(select.otherClauses, this.scopeOf("where"));
    for (const key of [...select.distinctOn, ...select.orderBy.map(({ expression }) => expression)])
      bindKey(key, output, this.scopeOf("orderBy"), expressions);
    return { ...output, value: this.value() };
  }
  value() {
    const { select, columns } = this;
    if (select.as !== "struct") return select.as && columns[0];
    const fields = columns.map(({ name, spelling, type: type2 }) => ({ name: spelling ?? name, type: type2 }));
    const type = this.wildcards.length === 0 && this.expressions.semantics.warehouse?.structOf(fields) || "unknown";
    return { name: "", type, source: { kind: "merged", columns } };
  }
  scopeOf(clause) {
    const { names, outer, columns } = this;
    const precedence = this.expressions.semantics.warehouse?.names.aliases[clause];
    return {
      names,
      outer,
      aliases: precedence && { columns, precedence, isReadable: (column) => this.isReadable(column) }
    };
  }
  isReadable(input) {
    const { select, expressions, columns } = this;
    const selected = columns.flatMap(({ source }) => source.kind === "selected" ? source.expression : []);
    const hasAggregate = (expression) => (0, import_sql_walk_shared.nodesIn)(expression, (node) => !(0, import_sql_walk_shared.isQuery)(node)).some(
      (node) => node.kind === "call" && expressions.semantics.warehouse?.isAggregate(node)
    );
    if (select.groupBy.length === 0 && !select.groupAll) return !selected.some(hasAggregate);
    const isInput = (key) => {
      const column = expressions.columns.get(key);
      return column === input || column?.source.kind === "selected" && column.source.select === select && isInput(column.source.expression);
    };
    return (select.groupAll ? selected : select.groupBy.flatMap(groupingKeys)).some(isInput);
  }
  unusedName(stem) {
    let name = stem;
    for (let count = 1; this.columns.some((column) => column.name === name); count++) name = `${stem}_${count}`;
    return name;
  }
  add(item, scope) {
    const { select, expressions, columns } = this;
    const picks = expressions.semantics.warehouse?.names.picksColumns;
    const { items, wildcards } = isStar(item.expression) ? writtenOut(item.expression, scope, expressions) : picks && forEachColumn(item, scope, expressions) || unnestedFields(item, scope, expressions) || { items: [item], wildcards: [] };
    for (const { expression, alias, spelling } of items) {
      const type = expressions.bind(expression, scope);
      const given = alias ?? expressions.semantics.nameOf(expression, columns);
      const name = expressions.semantics.warehouse?.names.numbersRepeats ? this.unusedName(given) : given;
      const written = alias === void 0 && expression.kind === "column" ? expression.spelling?.at(-1) : spelling;
      columns.push({
        name,
        type,
        source: { kind: "selected", select, expression },
        ...written && written !== name && name === given && { spelling: written }
      });
    }
    this.wildcards.push(...wildcards);
  }
};
var POSTGRES = { typeOf: typeOfExpression, commonType, settled, nameOf: import_sql_postgres_column_names_shared.impliedName };
function outputOf({ columns: names, addedColumns = [] }, ofQuery) {
  const { columns, ...rest } = renamed(ofQuery, names);
  const added = addedColumns.map((name) => ({ name, type: UNKNOWN, source: { kind: "merged", columns } }));
  return { ...rest, columns: [...columns, ...added] };
}
function readsItself({ name, query }) {
  const later = query.kind === "set-operation" ? query.operands.slice(1) : [];
  const isOwn = (operand) => (0, import_sql_walk_shared.nodesIn)(operand).some((node) => node.kind === "table" && node.name === name && !node.schema);
  return later.some(isOwn);
}
function mergedFrom(column, columns) {
  return { ...column, source: { kind: "merged", columns } };
}
function alignByName(columns, next, { byName }) {
  const added = byName === "full" ? next.columns.filter(({ name }) => !columns.some((own) => own.name === name)) : [];
  const kept = columns.filter(({ name }) => byName !== "inner" || columnsNamed(next, name).length > 0);
  columns.splice(0, columns.length, ...kept, ...added.map((column) => mergedFrom(column, [])));
}
var Binder = class {
  constructor(catalog, semantics) {
    this.semantics = semantics;
    const bindQuery = this.query.bind(this);
    this.expressions = new ExpressionBinder(semantics, bindQuery);
    this.from = new FromBinder(catalog, this.expressions, bindQuery);
  }
  semantics;
  relations = /* @__PURE__ */ new Map();
  expressions;
  from;
  /** A literal that a query gives out is text, unless it is an operand of a `union`, where the others have a say. */
  query(query, outer) {
    const relation = this.operand(query, outer);
    const { settled: settled2 } = this.semantics;
    if (relation.columns.every(({ type }) => type === settled2(type))) return relation;
    return { ...relation, columns: relation.columns.map((column) => ({ ...column, type: settled2(column.type) })) };
  }
  operand(query, outer) {
    const scope = this.withCtes(query, outer);
    for (const count of [query.limit, query.offset]) if (count) this.expressions.bind(count, scope);
    if (query.kind === "select") {
      const selected = new SelectBinder(query, scope, this.expressions).bind(this.from);
      this.relations.set(query, selected);
      return selected;
    }
    const output = query.kind === "values" ? this.values(query, scope) : this.setOperation(query, scope);
    this.relations.set(query, output);
    for (const { expression } of query.orderBy)
      bindKey(expression, output, { names: { ...output, ranges: [] }, outer: scope }, this.expressions);
    return output;
  }
  withCtes({ ctes, recursive }, outer) {
    const visible = /* @__PURE__ */ new Map();
    const scope = { names: NO_NAMES, ctes: visible, outer };
    for (const cte of ctes) {
      const entry = this.visibleCte(cte, scope);
      const recurses = this.semantics.warehouse?.names.recursesUnasked && !findCte(scope, cte.name) && readsItself(cte);
      if (!recursive && !recurses) entry.relation();
      visible.set(cte.name, entry);
    }
    for (const entry of visible.values()) entry.relation();
    return scope;
  }
  visibleCte(cte, scope) {
    let isStarted = false;
    let finished;
    const relation = () => {
      if (!isStarted) {
        isStarted = true;
        finished = outputOf(cte, this.query(cte.query, scope));
      }
      return finished ?? outputOf(cte, this.relations.get(cte.query) ?? UNKNOWN_RELATION);
    };
    return { cte, relation };
  }
  values({ rows }, scope) {
    const columns = (rows[0] ?? []).map((_, place) => {
      const expressions = rows.flatMap((row) => row[place] ?? []);
      const type = this.semantics.commonType(expressions.map((cell) => this.expressions.bind(cell, scope)));
      return {
        name: this.semantics.warehouse?.names.valuesColumn?.(place) ?? `column${place + 1}`,
        type,
        source: { kind: "computed", expressions }
      };
    });
    return { columns, wildcards: [] };
  }
  setOperation(query, scope) {
    const [head, ...rest] = query.operands;
    const first = head ? this.operand(head, scope) : UNKNOWN_RELATION;
    const columns = first.columns.map((column) => mergedFrom(column, [column]));
    const wildcards = first.wildcards.map((tables) => [...tables]);
    const output = { columns, wildcards, value: first.value };
    this.relations.set(query, output);
    for (const operand of rest) {
      const next = this.operand(operand, scope);
      if (query.byName) alignByName(columns, next, query);
      for (const [place, merged] of columns.entries()) {
        const column = query.byName ? columnsNamed(next, merged.name)[0] : next.columns[place];
        const types = [merged.type, column?.type ?? UNKNOWN];
        if (column || !query.byName)
          merged.type = this.semantics.warehouse?.unionType(types) ?? this.semantics.commonType(types);
        if (column && query.operator !== "except") merged.source.columns.push(column);
      }
      for (const [place, tables] of wildcards.entries())
        tables.push(...(next.wildcards[place] ?? []).filter((table) => !tables.includes(table)));
    }
    return output;
  }
};
function bind(query, catalog, semantics = POSTGRES, variables = []) {
  const binder = new Binder(catalog, semantics);
  const { expressions, from, relations } = binder;
  return {
    query,
    isWarehouse: semantics.warehouse !== void 0,
    output: binder.query(query, { names: { ...NO_NAMES, columns: variables }, outer: void 0 }),
    unresolved: expressions.unresolved,
    relationOf: (inner) => relations.get(inner) ?? UNKNOWN_RELATION,
    rangeOf: (item) => from.ranges.get(item),
    qualifierOf: (node) => expressions.qualifiers.get(node),
    columnOf: (node) => expressions.columns.get(node),
    keysOf: (join) => from.keys.get(join) ?? [],
    typeOf: expressions.of,
    meaningOf: expressions.meaningOf,
    structBehind: (wildcard) => expressions.structs.get(wildcard),
    isWarehouseAggregate: (call) => semantics.warehouse?.isAggregate(call) ?? false,
    parametersOf: (lambda) => expressions.parameters.get(lambda) ?? []
  };
}
