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
  ENTRY: () => ENTRY,
  ITEM: () => ITEM,
  OPAQUE: () => OPAQUE,
  Reading: () => Reading,
  Scope: () => Scope,
  Table: () => Table,
  UNKNOWN_SHAPE: () => UNKNOWN_SHAPE,
  WEIGHT: () => WEIGHT,
  columnOf: () => columnOf,
  compare: () => compare,
  computed: () => computed,
  connected: () => connected,
  converted: () => converted,
  fitUnitRows: () => fitUnitRows,
  fits: () => fits,
  formulaOfCall: () => formulaOfCall,
  gather: () => gather,
  isComparison: () => isComparison,
  isJson: () => isJson,
  isKey: () => isKey,
  isMoment: () => isMoment,
  isNumber: () => isNumber,
  isUniqueTest: () => isUniqueTest,
  joinedWith: () => joinedWith,
  kindOf: () => kindOf,
  kindOfName: () => kindOfName,
  kindOfType: () => kindOfType,
  leaderOf: () => leaderOf,
  magnitude: () => magnitude,
  namesIn: () => namesIn,
  noteValue: () => noteValue,
  obey: () => obey,
  obeyContract: () => obeyContract,
  obeySettings: () => obeySettings,
  opposite: () => opposite,
  order: () => order,
  peersOf: () => peersOf,
  repeatsInLastRow: () => repeatsInLastRow,
  scaled: () => scaled,
  snakeCase: () => snakeCase,
  speaksForItself: () => speaksForItself,
  sqlTypeOf: () => sqlTypeOf,
  termOf: () => termOf
});
module.exports = stdin_exports;
var import_chunk_X6SY7RJN = require("./chunk-X6SY7RJN.js");
var import_chunk_TZ22K3BH = require("./chunk-TZ22K3BH.js");
var import_chunk_NBHXOLBO = require("./chunk-NBHXOLBO.js");
var import_node_crypto = require("node:crypto");
var KINDS_BY_TYPE = [
  [/\[\]$/, "text[]"],
  [/^(text|varchar|character|bpchar|char|name|citext|bytea)\b/, "text"],
  [/^(int[248]?|integer|smallint|bigint)\b/, "integer"],
  [/^(numeric|decimal|real|double|float[48]?|money)\b/, "numeric"],
  [/^bool(ean)?\b/, "boolean"],
  [/^date\b/, "date"],
  [/^timestamp/, "timestamp"],
  [/^time/, "time"],
  [/^interval\b/, "interval"],
  [/^uuid\b/, "uuid"],
  [/^(inet|cidr)\b/, "inet"],
  [/^macaddr/, "macaddr"],
  [/^point\b/, "point"],
  [/^jsonb\b/, "jsonb"],
  [/^json\b/, "json"]
];
function firstMatch(table, text) {
  return table.find(([pattern]) => pattern.test(text))?.[1];
}
var kindOfType = (type) => firstMatch(KINDS_BY_TYPE, type.toLowerCase());
var isNumber = (kind) => kind === "integer" || kind === "numeric";
var isMoment = (kind) => kind === "date" || kind === "timestamp";
var isJson = (kind) => kind === "json" || kind === "jsonb";
var KINDS_BY_NAME = [
  [/^_?(is|has|was|can)_|(^|_)(deleted|active|enabled)$/, "boolean"],
  [/(^|_)(at|ts|time|timestamp|datetime|synced|created|updated|modified)$|^_?last_update/, "timestamp"],
  [/(date|_on|_dt|^dob|^day)$|^(date|dt)_/, "date"],
  [/(^|_)(id|key|year|month|count|quantity|qty|number|num|age|days|cents|rank)$|^(id|num|n)_/, "integer"],
  [
    /amount|price|cost|total|revenue|balance|salary|(^|_)(tax|fee|rate|value|score|weight|discount|pct)(_|$)/,
    "numeric"
  ]
];
function snakeCase(name) {
  return name.replace(/([a-z])([A-Z])/g, "$1_$2").replace(/[ -]/g, "_").toLowerCase();
}
var kindOfName = (name) => firstMatch(KINDS_BY_NAME, snakeCase(name)) ?? "text";
var KINDS_BY_LITERAL = [
  [/^\d{4}-\d\d-\d\d$/, "date"],
  [/^\d{4}-\d\d-\d\d[ T]\d\d:\d\d/, "timestamp"],
  [/^-?\d+$/, "integer"],
  [/^-?\d*\.\d+$/, "numeric"],
  [/^(true|false)$/i, "boolean"],
  [/^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i, "uuid"],
  [/^[{[].*[}\]]$/s, "jsonb"]
];
var kindOfLiteral = (text) => firstMatch(KINDS_BY_LITERAL, text) ?? "text";
function fits(text, kind) {
  const own = kindOfLiteral(text);
  if (kind === "numeric") return isNumber(own);
  if (kind === "text[]") return text.startsWith("{");
  if (kind === "inet" || kind === "macaddr" || kind === "point") return /^[\da-f.:/(), -]+$/i.test(text);
  return kind === "text" || own === kind || isMoment(kind) && isMoment(own);
}
var WEIGHT = { hint: 1, cast: 10, needed: 1e3, neededOnBase: 1e6 };
var ITEM = "[]";
var ENTRY = { key: "{key}", value: "{value}" };
var Range = class {
  least = -Infinity;
  most = Infinity;
  narrow(side, bound) {
    if (side === "least" && bound <= this.most) this.least = Math.max(this.least, bound);
    if (side === "most" && bound >= this.least) this.most = Math.min(this.most, bound);
  }
  holds(value) {
    return value >= this.least && value <= this.most;
  }
};
var Field = class _Field {
  constructor(table, name) {
    this.table = table;
    this.name = name;
  }
  table;
  name;
  /** From the YAML, or from the table when its rows are given. */
  declaredType;
  /** The kind that Postgres accepted after it refused the inferred one. */
  correctedKind;
  /** What a text column must hold to survive its casts, and in which `to_date` format. */
  content;
  format;
  /** What stands between its members, when they are the pieces of `split_part` and not JSON. */
  separator;
  /** The most characters that its casts keep. */
  longest = Infinity;
  /** How long a number in it must be for `substring` to find digits. */
  digits = 0;
  /** The regular expressions that the SQL holds it against. */
  patterns = /* @__PURE__ */ new Map();
  /** Whether a pattern takes a part out of it, so that a cast is of that part alone. */
  isExtracted = false;
  /** The computed key that it is joined to. */
  formula;
  /** How many of its units make a second, where it counts the time since 1970. */
  perSecond = 1;
  votes = /* @__PURE__ */ new Map();
  members = /* @__PURE__ */ new Map();
  /** Whether the YAML lists it or the base reads it. */
  confirmed = false;
  /** Whether the SQL left open which of several tables has it. */
  placedByGuess = false;
  /** The head's nodes that name it. */
  readers = /* @__PURE__ */ new Set();
  unique = false;
  /** Where its keys start, so that they differ from those of a table that it is united with. */
  firstSerial = 0;
  notNull = false;
  accepted;
  allowed = new Range();
  /** The column that a `relationships` test ties it to. */
  parent;
  /** Whether a `unique` or `relationships` test says what kind of key it is. */
  declaredKey = false;
  /** Whether the SQL picks one row for each of its values, and so expects repeats. */
  deduplicated = false;
  /** The same, for each of its values together with those of other columns. */
  deduplicatedJointly = false;
  /** Whether the SQL picks one row after it has joined on this column, and so expects several matches. */
  fansOut = false;
  isDivisor = false;
  /** The values that the base's SQL takes out of it with `nullif`, and so expects. */
  placeholders = /* @__PURE__ */ new Set();
  /** What the SQL cleans up in it, and so expects to be untidy. */
  untidy = /* @__PURE__ */ new Set();
  /** Whether the SQL reads its time of day, which a date does not have. */
  hasTime = false;
  /** Where a filter against the clock needs it to be, when the past will not do. */
  due;
  /** The moments of its own row that it must not come before. */
  follows = /* @__PURE__ */ new Set();
  /** The values that filters keep, those that they drop, and the others that the SQL names. `null` is NULL. */
  wanted = /* @__PURE__ */ new Set();
  unwanted = /* @__PURE__ */ new Set();
  mentioned = /* @__PURE__ */ new Set();
  kept = new Range();
  /** The columns that must have its type, and those of them whose values it must meet. */
  peers = /* @__PURE__ */ new Set();
  joined = /* @__PURE__ */ new Set();
  get label() {
    return `${this.table.label}.${this.name}`;
  }
  get isInferred() {
    return this.declaredType === void 0;
  }
  vote(kind, weight) {
    this.votes.set(kind, Math.max(this.votes.get(kind) ?? 0, weight));
  }
  member(key) {
    const member = this.members.get(key) ?? new _Field(this.table, `${this.name}.${key}`);
    member.declaredType = "text";
    this.members.set(key, member);
    return member;
  }
};
function connected(field, next) {
  const found = /* @__PURE__ */ new Set([field]);
  for (const known of found) for (const other of next(known)) found.add(other);
  return [...found];
}
var peersOf = (field) => connected(field, ({ peers }) => peers);
function kindOf(field) {
  if (field.declaredType !== void 0) return kindOfType(field.declaredType) ?? "text";
  if (field.correctedKind) return field.correctedKind;
  const group = peersOf(field);
  const fixed = group.find(({ isInferred }) => !isInferred);
  const votes = group.flatMap((peer) => [...peer.votes]);
  if (fixed) votes.push([kindOf(fixed), WEIGHT.neededOnBase - 1]);
  const named2 = group.map(({ name }) => kindOfName(name)).sort();
  const [best, weight = 0] = votes.sort(([left, more], [right, less]) => less - more || (left < right ? -1 : 1))[0] ?? [];
  if (best === void 0) return named2.find((kind) => kind !== "text") ?? "text";
  if (fixed) return best;
  if (best === "numeric" && (named2.includes("integer") || votes.some(([kind]) => kind === "integer"))) return "integer";
  if (!isMoment(best)) return best;
  const hasTime = group.some((peer) => peer.hasTime) || weight <= WEIGHT.cast && named2.every((kind) => kind === "timestamp");
  return hasTime ? "timestamp" : named2.includes("date") ? "date" : best;
}
var sqlTypeOf = (field) => field.declaredType ?? kindOf(field);
var Table = class {
  constructor(name, label, given) {
    this.name = name;
    this.label = label;
    this.given = given;
  }
  name;
  label;
  given;
  fields = /* @__PURE__ */ new Map();
  /** Names that a model adds beside `*`, which the table therefore cannot have. */
  excluded = /* @__PURE__ */ new Set();
  /** Columns that are unique together. */
  uniqueSets = [];
  /** Whether the SQL takes the distinct values of its columns, and so expects rows that are alike, or tests for them. */
  hasTwins;
  field(name) {
    const field = this.fields.get(name) ?? new Field(this, name);
    this.fields.set(name, field);
    return field;
  }
};
var OPAQUE = { typedBy: [], suspects: [], carries: [], parts: [], nullWith: [] };
function termOf(field) {
  const own = [field];
  const type = field.isInferred ? { typedBy: own, suspects: own } : { typedBy: own, suspects: [], kind: kindOf(field) };
  return { ...type, carries: own, parts: own, nullWith: own };
}
function gather(terms, list) {
  return [...new Set(terms.flatMap((term) => term[list]))];
}
function computed(terms, kind) {
  return {
    ...OPAQUE,
    kind,
    suspects: kind === void 0 || isNumber(kind) ? gather(terms, "suspects") : [],
    parts: gather(terms, "parts"),
    nullWith: gather(terms, "nullWith"),
    joined: terms.some((term) => term.joined),
    regrouped: terms.some((term) => term.regrouped)
  };
}
function converted(term, kind) {
  return { ...term, kind, typedBy: [], suspects: [] };
}
function scaled({ scale, carries }, factor) {
  const own = scale ?? { fields: carries, factor: 1, rough: false };
  return { fields: own.fields, factor: own.factor * (factor ?? 1), rough: own.rough || factor === void 0 };
}
var UNKNOWN_SHAPE = { columns: [], open: [], partial: true };
var namesIn = (nodes) => (nodes ?? []).map((node) => "String" in node ? node.String.sval ?? "" : "*");
var Reading = class {
  constructor(id, side, test, guesses) {
    this.id = id;
    this.side = side;
    this.test = test;
    this.guesses = guesses;
  }
  id;
  side;
  test;
  guesses;
  /** By offset in the SQL: the inferred columns that a type error there could be due to. */
  suspects = /* @__PURE__ */ new Map();
  joinKeys = /* @__PURE__ */ new Set();
  fields = /* @__PURE__ */ new Set();
  /** Whether it names a column that only the SQL says exists. */
  readsOpenTable = false;
  dividesByZero = false;
  read(field) {
    field.confirmed ||= this.side.base;
    if (this.side.head) field.readers.add(this.id);
    this.readsOpenTable = true;
    return termOf(field);
  }
  suspect(at, terms) {
    if (at !== void 0) this.suspects.set(at, [...this.suspects.get(at) ?? [], ...gather(terms, "suspects")]);
  }
  /** The SQL picks one row for each value of the key, and so expects repeats. */
  deduplicate(key) {
    for (const field of key.flatMap(({ lookups = [] }) => lookups.flat())) field.fansOut = true;
    for (const field of gather(key, "carries")) {
      if (key.length === 1) field.deduplicated = true;
      else
        field.deduplicatedJointly ||= this.side.base && !this.test && !key.some(({ joined, regrouped }) => joined || regrouped);
    }
  }
  /** A model takes distinct values because rows repeat, and a test to show that they do not. */
  distinct(terms) {
    for (const { table } of gather(terms, "parts")) {
      if (!this.test) table.hasTwins ??= true;
      else if (this.test === "binding") table.hasTwins = false;
    }
  }
  /** The SQL only runs if the term has this kind. */
  need(term, kind) {
    const weight = this.side.base ? WEIGHT.neededOnBase : WEIGHT.needed;
    for (const field of term?.typedBy ?? []) field.vote(kind, weight);
    for (const field of term?.between ?? []) field.vote(isNumber(kind) ? "date" : "timestamp", weight + 1);
  }
  /** The terms must have one type. Gives a term that is any one of them. */
  unite(terms) {
    const kind = terms.find((term) => term.kind)?.kind;
    const typedBy = gather(terms, "typedBy");
    for (const term of terms) {
      this.suspect(term.at, terms);
      if (kind && !term.kind) this.need(term, isNumber(kind) ? "numeric" : isMoment(kind) ? "timestamp" : kind);
      if (!term.kind && term.literal !== void 0) this.fitLiteral(typedBy, term.literal);
    }
    const [first, ...others] = typedBy;
    for (const other of others) {
      first?.peers.add(other);
      if (first) other.peers.add(first);
    }
    const isText = typedBy.length === 0 && terms.every((term) => term.literal !== void 0);
    return {
      ...computed(terms, kind ?? (isText ? "text" : void 0)),
      typedBy,
      suspects: gather(terms, "suspects"),
      carries: gather(terms, "carries")
    };
  }
  /** A quoted literal takes the column's type, so only one that is plainly text settles anything. */
  fitLiteral(fields, literal) {
    const kind = kindOfLiteral(literal);
    if (kind === "text") this.need({ ...OPAQUE, typedBy: fields }, kind);
    else for (const field of fields) field.vote(isMoment(kind) || kind === "jsonb" ? kind : "text", WEIGHT.hint);
  }
};
function order(earlier, later) {
  for (const field of later.carries)
    for (const other of earlier.carries)
      if (other.table === field.table && !other.follows.has(field)) field.follows.add(other);
}
function join(left, right) {
  if (left === right) return;
  left.joined.add(right);
  right.joined.add(left);
}
function formulaOf({ formula, literal, carries: [field] }) {
  if (formula) return formula;
  if (field) return { fields: [field], of: (cellOf) => cellOf(field) };
  return literal === void 0 ? void 0 : { fields: [], of: () => literal };
}
var MAKERS = {
  concat: (...texts) => texts.join(""),
  concat_ws: (separator, ...texts) => texts.join(separator),
  md5: (text) => (0, import_node_crypto.createHash)("md5").update(text).digest("hex"),
  lpad: (text, length, fill = " ") => text.padStart(Math.min(Number(length), 255), fill),
  left: (text, length) => text.slice(0, Number(length)),
  right: (text, length) => text.slice(-Number(length))
};
function formulaOfCall(name, args) {
  const make = Object.hasOwn(MAKERS, name) ? MAKERS[name] : void 0;
  const parts = args.flatMap((term) => formulaOf(term) ?? []);
  if (!make || parts.length === 0 || parts.length < args.length) return void 0;
  return {
    fields: parts.flatMap(({ fields }) => fields),
    of: (cellOf) => make(...parts.map((part) => part.of(cellOf)))
  };
}
function meetFormula({ carries }, { formula }) {
  for (const field of formula?.fields.length ? carries : [])
    if (!formula?.fields.includes(field)) field.formula ??= formula;
}
var opposite = (keeps) => keeps === void 0 ? void 0 : !keeps;
var DAY = 864e5;
var MIRRORED = { "<": ">", "<=": ">=", ">": "<", ">=": "<=" };
var NEGATED = { "<>": "=", "<": ">=", "<=": ">" };
var SHORTEST_TEXT = 5;
var isComparison = (operator) => operator in MIRRORED || ["=", "<>"].includes(operator);
function magnitude(literal) {
  if (!isMoment(kindOfLiteral(literal))) return literal.trim() === "" ? Number.NaN : Number(literal);
  return Date.parse(literal.length > 10 ? `${literal.slice(0, 19).replace(" ", "T")}Z` : literal);
}
function noteValue(reading, term, value, keeps) {
  for (const field of reading.test ? [] : term.cutFrom ?? term.carries) {
    if (keeps !== void 0) (keeps ? field.wanted : field.unwanted).add(value);
    else if (value !== null) field.mentioned.add(value);
  }
}
function allow({ carries, filtered, scale }, side, bound) {
  if (scale && !scale.rough && scale.factor > 0)
    allow({ ...OPAQUE, carries: scale.fields, ...filtered && { filtered } }, side, bound / scale.factor);
  for (const field of Number.isNaN(bound) ? [] : carries) {
    const isEnforced = side === "least" ? field.kept.least >= bound : field.kept.most <= bound;
    if (!(isEnforced && filtered?.includes(field))) field.allowed.narrow(side, bound);
  }
}
function boundOf(operator, literal, keeps, gap) {
  const isLower = operator.startsWith(">") === keeps;
  const step = operator.endsWith("=") === keeps ? 0 : isMoment(kindOfLiteral(literal)) ? DAY : gap;
  return isLower ? ["least", magnitude(literal) + step] : ["most", magnitude(literal) - step];
}
function noteBound(fields, operator, literal, keeps) {
  const [side, bound] = boundOf(operator, literal, keeps, 1);
  for (const field of Number.isNaN(bound) ? [] : fields) {
    field.kept.narrow(side, bound);
    if (!isMoment(kindOfLiteral(literal))) field.mentioned.add(String(side === "least" ? bound - 1 : bound + 1));
  }
}
function noteLength({ test }, fields, operator, length, keeps) {
  const isAskedFor = test ? test === "binding" && keeps !== void 0 : keeps !== void 0;
  const holds = test ? !keeps : keeps;
  const asked = holds ? operator : NEGATED[operator];
  if (!isAskedFor || !(asked === "=" || asked?.startsWith(">") && length >= SHORTEST_TEXT)) return;
  for (const { patterns } of fields) patterns.set(`\\d{${length + Number(asked === ">")}}`, test ? "rule" : "kept");
}
function noteLiteral(reading, term, operator, literal, keeps) {
  if (term.lengthOf) noteLength(reading, term.lengthOf, operator, Number(literal), keeps);
  if (reading.test) {
    if (reading.test === "binding" && operator in MIRRORED && keeps !== void 0)
      allow(term, ...boundOf(operator, literal, !keeps, 0.01));
    return;
  }
  const { scale } = term;
  if (scale && scale.factor > 0 && operator in MIRRORED) {
    const unscaled = Number((Number(literal) / scale.factor).toFixed(2));
    if (Number.isFinite(unscaled))
      noteLiteral(reading, { ...OPAQUE, carries: scale.fields }, operator, String(unscaled), keeps);
  }
  if (term.yearOf && keeps && operator === "=") {
    noteBound(term.yearOf, ">=", `${literal}-01-01`, true);
    noteBound(term.yearOf, "<=", `${literal}-12-31`, true);
  }
  if (operator in MIRRORED) {
    noteValue(reading, term, literal, void 0);
    if (operator === ">" && keeps === void 0 && Number(literal) > 0)
      noteValue(reading, term, String(Number(literal) + 1), void 0);
    if (keeps !== void 0) noteBound(term.carries, operator, literal, keeps);
  } else noteValue(reading, term, literal, operator === "=" ? keeps : opposite(keeps));
}
function noteClock({ carries }, operator) {
  for (const field of carries) {
    if (operator === "=") field.due ??= "today";
    if (operator.startsWith(">")) field.due = "ahead";
  }
}
function compare(reading, left, operator, right, keeps) {
  reading.unite([left, right]);
  if (keeps && !reading.test) {
    if (right.isNow) noteClock(left, operator);
    if (left.isNow) noteClock(right, MIRRORED[operator] ?? operator);
  }
  if (right.literal !== void 0) noteLiteral(reading, left, operator, right.literal, keeps);
  else if (left.literal !== void 0) noteLiteral(reading, right, MIRRORED[operator] ?? operator, left.literal, keeps);
  else if (operator in MIRRORED && keeps !== void 0 && reading.test !== "ignored") {
    if (operator.startsWith("<") === (reading.test ? !keeps : keeps)) order(left, right);
    else order(right, left);
  } else if (operator === "=" && keeps) {
    for (const one of left.carries) for (const other of right.carries) join(one, other);
    meetFormula(left, right);
    meetFormula(right, left);
    const areMadeAlike = left.carries.length + right.carries.length === 0 && left.kind === "text" && left.parts.length === right.parts.length;
    for (const [index, one] of areMadeAlike ? left.parts.entries() : []) join(one, right.parts[index] ?? one);
    if (left.parts.length > 0 && right.parts.length > 0)
      for (const field of [...left.parts, ...right.parts]) reading.joinKeys.add(field);
  }
}
function readOpen({ tables, ...path }, name, reading) {
  return { ...reading.unite(tables.map((table) => reading.read(table.field(name)))), ...path };
}
var listed = (shape, name) => shape.columns.find(([own]) => own === name)?.[1];
function affinity(table, name) {
  const words = snakeCase(table.label.split(".").at(-1) ?? "").split("_");
  return words.filter((word) => word.length > 2 && name.includes(word.replace(/e?s$/, ""))).length;
}
function knownColumn(shapes, name, reading) {
  for (const shape of shapes) {
    const term = listed(shape, name);
    if (term) return term;
  }
  const opening = shapes.flatMap(({ open }) => open).find(({ tables }) => tables.some(({ fields }) => fields.has(name)));
  return opening && readOpen(opening, name, reading);
}
function columnOf(shapes, name, reading) {
  const known = knownColumn(shapes, name, reading);
  if (known) return known;
  const score = ({ tables }) => Math.max(...tables.map((table) => affinity(table, name)));
  const candidates = shapes.flatMap(({ open }) => open).filter(({ tables }) => !tables.some(({ excluded }) => excluded.has(name))).sort((left, right) => score(right) - score(left));
  const [best] = candidates;
  const isGuess = new Set(candidates.map(({ tables }) => tables[0])).size > 1 || shapes.some(({ partial }) => partial);
  if (!best || isGuess && !reading.guesses) return void 0;
  const term = readOpen(best, name, reading);
  for (const field of term.carries) field.placedByGuess = isGuess;
  return term;
}
var Scope = class {
  constructor(reading, outer) {
    this.reading = reading;
    this.outer = outer;
  }
  reading;
  outer;
  ranges = [];
  ctes = /* @__PURE__ */ new Map();
  /** The columns of `using`, which `*` has only once. */
  merged = /* @__PURE__ */ new Map();
  get shapes() {
    return this.ranges.map(({ shape }) => shape);
  }
  cte(name) {
    return this.ctes.get(name) ?? this.outer?.cte(name);
  }
  range(alias) {
    return this.ranges.find((range) => range.alias === alias)?.shape ?? this.outer?.range(alias);
  }
  column(path) {
    const [name = "", alias] = path.toReversed();
    if (name === "*") return OPAQUE;
    if (alias !== void 0) {
      const shape = this.range(alias);
      return (shape && columnOf([shape], name, this.reading)) ?? OPAQUE;
    }
    return this.known(name) ?? (this.range(name) ? OPAQUE : this.assumed(name));
  }
  /** An inner query's own tables come first, even where only an outer one is known to have the name. */
  known(name) {
    const own = this.merged.get(name) ?? knownColumn(this.shapes, name, this.reading);
    return own ?? (this.shapes.some(({ open }) => open.length > 0) ? void 0 : this.outer?.known(name));
  }
  assumed(name) {
    return columnOf(this.shapes, name, this.reading) ?? this.outer?.assumed(name) ?? OPAQUE;
  }
};
var KEYS_APART = 100;
var KEY_TESTS = ["unique", "expect_column_values_to_be_unique"];
var COMBINATION_TESTS = ["unique_combination_of_columns", "expect_compound_columns_to_be_unique"];
var NOT_NULL_TESTS = ["not_null", "expect_column_values_to_not_be_null"];
var VALUE_TESTS = ["accepted_values", "expect_column_values_to_be_in_set"];
var RANGE_TESTS = ["accepted_range", "expect_column_values_to_be_between"];
var isUniqueTest = ({ generic }) => [...KEY_TESTS, ...COMBINATION_TESTS].includes(generic?.name ?? "");
var speaksForItself = ({ generic, config }) => !config.has("where") && ["unique", "not_null", "accepted_values", "relationships"].includes(generic?.name ?? "") && /^(\w+|".*")$/.test(generic?.column ?? "");
var literalOf = (value) => typeof value === "boolean" ? String(value) : (0, import_chunk_NBHXOLBO.str)(value);
function named(shape, name, reading) {
  if (!shape || typeof name !== "string" || !/^(\w+|".*")$/.test(name)) return OPAQUE;
  return columnOf([shape], (0, import_chunk_X6SY7RJN.storedColumn)({ name, quote: false }), reading) ?? OPAQUE;
}
function obeyUnique(terms, { binds, isOnSource }) {
  const fields = gather(terms, "parts");
  const isBound = terms.every((term) => !term.regrouped && term.parts.every((field) => binds(field, term)));
  if (!isBound) return;
  const keys = terms.length === 1 && terms[0]?.carries.length === fields.length ? fields : fields.length === 1 ? fields : [];
  for (const [index, key] of keys.entries()) {
    key.firstSerial ||= index * KEYS_APART;
    key.unique ||= isOnSource || !key.deduplicated;
    key.declaredKey = true;
  }
  const [own] = keys;
  for (const met of own ? terms[0]?.lookups ?? [] : []) {
    if (met.some(({ table, deduplicated, fansOut }) => deduplicated || fansOut || table.given || table === own?.table))
      continue;
    if (met.length > 1) uniteKey(met);
    else for (const field of met) field.unique = true;
  }
  const tables = new Set(fields.map(({ table }) => table));
  if (keys.length > 0 || tables.size > 1 && terms.some(({ joined }) => joined)) return;
  for (const table of tables) uniteKey(fields.filter((field) => field.table === table));
  if (isOnSource) for (const table of tables) table.hasTwins = false;
}
function uniteKey(set) {
  const sets = set[0]?.table.uniqueSets ?? [];
  if (!sets.some((known) => known.every((field) => set.includes(field)))) sets.push([...set]);
}
function obeyValues(field, term, listed2) {
  const dropped = term.filtered?.includes(field) ? [...field.unwanted].filter((value) => value !== null) : [];
  const values = [.../* @__PURE__ */ new Set([...listed2, ...dropped])];
  const common = field.accepted?.filter((value) => values.includes(value)) ?? values;
  field.accepted = common.length > 0 ? common : values;
  const kinds = new Set(values.map(kindOfLiteral));
  const [only = "text"] = kinds.size === 1 ? kinds : [];
  if (term.typedBy.includes(field)) field.vote(only, kinds.has("text") ? WEIGHT.needed : WEIGHT.cast);
}
function obeyRange(term, given) {
  const isStrict = given.get("inclusive") === false || given.get("strictly") === true;
  for (const [key, side, step] of [
    ["min_value", "least", 0.01],
    ["max_value", "most", -0.01]
  ]) {
    const bound = magnitude(/^'(.*)'/.exec((0, import_chunk_NBHXOLBO.str)(given.get(key) ?? ""))?.[1] ?? (0, import_chunk_NBHXOLBO.str)(given.get(key) ?? ""));
    allow(term, side, bound + (isStrict ? step : 0));
  }
}
function obey({ generic }, obeying) {
  if (!generic) return [];
  const { reading, subject, target, binds } = obeying;
  const { name, column, arguments: given } = generic;
  const listOf = (...keys) => keys.flatMap((key) => (0, import_chunk_TZ22K3BH.asList)(given.get(key)));
  if (COMBINATION_TESTS.includes(name)) {
    const terms = listOf("combination_of_columns", "column_list").map((part) => named(subject, part, reading));
    obeyUnique(terms, obeying);
    return terms;
  }
  const term = named(subject, column, reading);
  const bound = (fields) => fields.filter((field) => binds(field, term));
  if (KEY_TESTS.includes(name)) obeyUnique([term], obeying);
  if (NOT_NULL_TESTS.includes(name)) for (const field of bound(term.nullWith)) field.notNull = true;
  const values = listOf("values", "value_set").filter((value) => value !== null).map(literalOf);
  if (VALUE_TESTS.includes(name) && values.length > 0 && !values.some((value) => value.includes("{{")))
    for (const field of bound(term.carries)) obeyValues(field, term, values);
  const scale = term.scale && { ...term.scale, fields: bound(term.scale.fields) };
  if (RANGE_TESTS.includes(name)) obeyRange({ ...term, carries: bound(term.carries), scale }, given);
  if (name.startsWith("relationships")) {
    const key = named(target, given.get("field"), reading);
    const [parent] = key.carries;
    reading.unite([term, key]);
    for (const field of bound(term.carries)) {
      if (!parent || parent === field) continue;
      field.parent ??= parent;
      field.declaredKey = true;
      parent.declaredKey = true;
      join(field, parent);
    }
  }
  return [term];
}
function obeyContract({ columns }, shape, reading) {
  for (const { name, dataType, constraints } of columns) {
    const [term, kind] = [named(shape, name, reading), kindOfType(dataType ?? "")];
    const has = (...types) => constraints.some((rule) => types.includes((0, import_chunk_NBHXOLBO.str)(rule.get("type") ?? "")));
    for (const field of term.typedBy) field.correctedKind ??= kind;
    if (has("not_null", "primary_key")) for (const field of term.nullWith) field.notNull = true;
    if (has("unique", "primary_key")) obeyUnique([term], { binds: () => true, isOnSource: false });
  }
}
function obeySettings(node, shape, reading) {
  const termsOf = (key2) => (0, import_chunk_TZ22K3BH.configList)(node, key2).map((name) => named(shape, name, reading));
  for (const moment of [...termsOf("event_time"), ...termsOf("updated_at")]) {
    reading.need(moment, "timestamp");
    for (const field of moment.nullWith) field.notNull = true;
  }
  const key = termsOf("unique_key");
  const binds = (field) => reading.side.base || !field.confirmed || node.kind === "snapshot";
  if (node.kind === "snapshot" || (0, import_chunk_TZ22K3BH.configText)(node, "incremental_strategy") === "merge")
    obeyUnique(key, { binds, isOnSource: false });
  for (const field of gather(key, "nullWith").filter(binds)) field.notNull = true;
}
function fitUnitRows(given, shape, reading) {
  for (const [name, value] of "rows" in given ? given.rows.flatMap((row) => row.entries()) : []) {
    const term = named(shape, name, reading);
    if (value === null) continue;
    const kind = value instanceof import_chunk_NBHXOLBO.Dict ? "jsonb" : kindOfLiteral(literalOf(value));
    if (kind === "text") reading.need(term, kind);
    else for (const field of term.typedBy) field.vote(kind === "integer" ? "numeric" : kind, WEIGHT.hint);
  }
}
function isNamedAsKey({ name, table }) {
  const [, thing] = /^(.*?)_?(?:id|key|uuid)$/.exec(snakeCase(name)) ?? [];
  if (thing === void 0) return false;
  const own = snakeCase(table.label.split(".").at(-1) ?? "");
  if (thing === "") return true;
  const plurals = [thing, `${thing}s`, `${thing}es`, thing.replace(/y$/, "ies")];
  return !table.fields.has("id") && plurals.some((word) => own === word || own.endsWith(`_${word}`));
}
function isKey(field) {
  if (field.unique) return true;
  const isPartOfKey = field.table.uniqueSets.some((set) => set.includes(field));
  return isNamedAsKey(field) && !field.parent && !field.deduplicated && !isPartOfKey;
}
var joinedWith = (field) => connected(field, ({ joined }) => joined);
function leaderOf(field) {
  const isOutgoing = (key, other) => key.parent === other && key.unique && !isKey(other) && !other.table.given;
  const served = [...field.joined].find((other) => isOutgoing(other, field));
  if (served) return served;
  if (field.parent) return isOutgoing(field, field.parent) ? void 0 : field.parent;
  const group = joinedWith(field);
  const rank = (member) => (member.parent ? 0 : 16) + (group.some(({ parent }) => parent === member) ? 8 : 0) + (isKey(member) ? 4 : 0) + (member.table.given || member.accepted ? 2 : 0) + (isNamedAsKey(member) ? 1 : 0);
  const [leader] = group.sort((left, right) => rank(right) - rank(left) || (left.label < right.label ? -1 : 1));
  return leader === field ? void 0 : leader;
}
function repeatsInLastRow(field) {
  const { table, members, deduplicated, deduplicatedJointly } = field;
  if (table.hasTwins === false || isKey(field) || members.size > 0 || leaderOf(field)?.parent === field) return false;
  return deduplicatedJointly || table.hasTwins === true && !deduplicated && !table.uniqueSets.flat().includes(field);
}
