// Random SQL over all of pg-mem's allow-list. Now and then it picks a wrong name or type on purpose,
// so that what Postgres refuses is tried too.
import fc from "fast-check";
import { quoteText } from "../../src/database/index.ts";

const VALUES = {
  integer: ["0", "1", "2", "-1", "10", "2147483647", "-2147483648"],
  text: [
    "",
    "a",
    "A",
    "b",
    "a ",
    "1",
    "01",
    "null",
    "true",
    "é",
    "e\u0301",
    "😀",
    "it's",
    "\\N",
    "a\tb\n",
    "2024-01-02",
  ],
  boolean: ["t", "f"],
  date: ["2024-01-02", "2024-02-29", "1999-12-31"],
};
const ODD_CONSTANTS = ["null", "1.5", "1.0", "3000000000", "' 1'", "'yes'", "'2023-02-29'", "'a'", "1", "true"];

export const COLUMNS = [
  { name: "i", type: "integer" },
  { name: "j", type: "integer" },
  { name: "s", type: "text" },
  { name: "b", type: "boolean" },
  { name: "d", type: "date" },
];

const ESCAPES = { "\\": "\\\\", "\t": "\\t", "\n": "\\n" };

/** COPY data for a table of `COLUMNS`. */
export const copyData = fc
  .array(fc.tuple(...COLUMNS.map(({ type }) => fc.option(fc.constantFrom(...VALUES[type]), { freq: 4 }))), {
    maxLength: 7,
  })
  .map((rows) =>
    rows.map((row) => `${row.map((cell) => cell?.replaceAll(/[\\\t\n]/g, (c) => ESCAPES[c]) ?? "\\N").join("\t")}\n`),
  );

export class RandomSql {
  constructor(generate, tables) {
    this.below = (bound) => generate(fc.noBias, fc.nat({ max: bound - 1 }));
    this.tables = tables;
    this.names = 0;
  }

  pick = (items) => items[this.below(items.length)];
  chance = (percent) => this.below(100) < percent;
  some = (most, make) => Array.from({ length: 1 + this.below(most) }, make);
  fresh = (prefix) => `${prefix}${this.chance(1) ? 0 : this.names++}`;

  constant(type) {
    if (this.chance(2)) return this.pick(ODD_CONSTANTS);
    const value = this.pick(VALUES[type]);
    if (type === "boolean" && this.chance(70)) return String(value === "t");
    return type === "integer" && value.length < 5 && this.chance(85) ? value : quoteText(value);
  }

  operand(fields, type) {
    const alike = fields.filter((field) => field.type === type || this.chance(1));
    return alike.length > 0 && this.chance(40) ? this.pick(alike).sql : this.constant(type);
  }

  condition(fields, depth = 2) {
    const { sql, type } = this.pick(fields);
    const not = () => (this.chance(50) ? "not " : "");
    const inner = () => `(${this.condition(fields, depth - 1)})`;
    const operators =
      type === "integer" || type === "date" || this.chance(2) ? ["=", "!=", "<", "<=", ">", ">="] : ["=", "<>"];
    const compare = () => `${sql} ${this.pick(operators)} ${this.operand(fields, type)}`;
    const simple = [
      compare,
      () => (type === "boolean" ? sql : `${this.below(3)} >= 1`),
      () => `${sql} is ${not()}null`,
      () =>
        sql.startsWith("count") ? compare() : `${sql} ${not()}in (${this.some(3, () => this.operand(fields, type))})`,
    ];
    const nested = [
      () => `${inner()} and ${inner()}`,
      () => `${inner()} or ${inner()} or ${inner()}`,
      () => `not ${inner()}`,
      () => `${inner()} is ${not()}null`,
      () => `${inner()} ${this.pick(["=", "<>"])} ${inner()}`,
    ];
    return this.pick(depth > 0 && this.chance(50) ? nested : simple)();
  }

  relation(depth, tables) {
    const { sql, columns } = depth > 0 && this.chance(40) ? this.select(depth - 1, tables, true) : this.pick(tables);
    const alias = this.fresh("r");
    return { sql: `${sql} ${alias}`, fields: columns.map((column) => ({ ...column, sql: `${alias}.${column.name}` })) };
  }

  from(depth, tables) {
    let { sql, fields } = this.relation(depth, tables);
    for (let joins = 0; joins < 2 && this.chance(30); joins++) {
      const right = this.relation(depth, tables);
      const key = this.pick(fields);
      const alike = (this.chance(1) ? fields : right.fields).filter(({ type }) => type === key.type || this.chance(1));
      if (alike.length === 0) break;
      const other = this.pick(alike);
      const sides = this.chance(50) ? [key, other] : [other, key];
      sql += ` ${this.pick(["join", "left join"])} ${right.sql} on ${sides[0].sql} = ${sides[1].sql}`;
      fields = [...fields, ...right.fields];
    }
    const isUnique = (field) => fields.filter(({ name }) => name === field.name).length === 1 || this.chance(1);
    return {
      sql,
      fields: fields.map((field) => (isUnique(field) && this.chance(50) ? { ...field, sql: field.name } : field)),
    };
  }

  outputs(fields) {
    return this.some(3, () => {
      const type = this.pick(["integer", "text"]);
      const value = this.pick([
        () => this.pick(fields),
        () => this.pick(fields),
        () => ({ sql: this.condition(fields), type: "boolean" }),
        () => ({ sql: type === "text" ? this.constant(type) : "2", type }),
      ])();
      const name = this.fresh("o");
      return { name, type: value.type, sql: `${value.sql} as ${name}` };
    });
  }

  select(depth, outerTables = this.tables, enclosed = false) {
    const inner = depth > 0 && this.chance(20) && this.select(depth - 1, outerTables, true);
    const name = this.chance(10) ? "one" : this.fresh("w");
    const tables = inner ? [...outerTables, { sql: name, columns: inner.columns }] : outerTables;
    const { sql: from, fields } = this.from(depth, tables);
    const where = this.chance(50) ? ` where ${this.condition(fields)}` : "";
    let columns = this.outputs(fields);
    let grouping = "";
    if (this.chance(35)) {
      const keys = this.chance(70) ? this.some(2, () => this.pick(fields)) : [];
      const counts = ["*", this.pick(fields).sql].map((counted) => ({ sql: `count(${counted})`, type: "integer" }));
      const inReach = [...keys, ...counts, ...(this.chance(3) ? fields : [])];
      const leading = keys.map((key) => ({ ...key, name: this.fresh("k") }));
      columns = [...leading.map((key) => ({ ...key, sql: `${key.sql} as ${key.name}` })), ...this.outputs(inReach)];
      if (keys.length > 0) grouping = ` group by ${keys.map((key, at) => (this.chance(30) ? at + 1 : key.sql))}`;
      if (this.chance(40)) grouping += ` having ${this.condition(inReach)}`;
    } else if (this.chance(25) && (!from.includes(" join ") || this.chance(10))) {
      columns = fields.map((field) => ({ ...field, sql: "" }));
    }
    const list = columns[0].sql === "" ? "*" : columns.map(({ sql }) => sql).join(", ");
    const limit = enclosed && this.chance(8) ? ` limit ${this.pick([0, 1, 1000, 1000])}` : "";
    const sql = `${inner ? `with ${name} as ${inner.sql} ` : ""}select ${list} from ${from}${where}${grouping}${limit}`;
    return { sql: enclosed ? `(${sql})` : sql, columns };
  }
}
