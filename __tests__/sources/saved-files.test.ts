import { readFileSync } from "node:fs";
import { join } from "node:path";
import { stringify } from "csv-stringify/sync";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { openFolder } from "../../src/files/work-tree.ts";
import { FixtureCsv } from "../../src/sources/fixtures/csv.ts";
import { columns, keptProject, rows } from "../run/support.ts";
import { runProject } from "../support/gate.ts";
import { makeRepository } from "../support/repository.ts";
import { source } from "./project.ts";

const utf16 = (text) => Buffer.from(`\ufeff${text}`, "utf16le");
const [STAMP, ZONED] = ["timestamp without time zone", "timestamp with time zone"];

/** The file, the table's columns, its rows, and the source's declared columns. */
const CASES = {
  titled_semicolons: [
    "Fees for March\nid;fee\n1;6,5\n2;4,25\n",
    "id integer, fee double precision",
    "(1,6.5) (2,4.25)",
  ],
  details_above: ["By,Ann\nOn,2024-01-31\n\na,b,c\n1,2,3\n", "a integer, b integer, c integer", "(1,2,3)"],
  title_with_comma: [
    "Fees, March\n\na\tb\tc\n1\t2\t3\n4\t5\t6\n",
    "a integer, b integer, c integer",
    "(1,2,3) (4,5,6)",
  ],
  sep_line: ["sep=;\r\na;b\r\n1;x, y\r\n", "a integer, b text", '(1,"x, y")'],
  spaced_and_quoted: ['a, b\n1, "x, y"\n', "a integer, b text", '(1,"x, y")'],
  copy_text: ["a\tb\n1\t\\N\n\\N\tt\n", "a integer, b boolean", "(,t) (1,)"],
  marked_numbers: [utf16("a,b\n1,2\n"), "a integer, b integer", "(1,2)"],
  big_endian: [utf16("a\nné\n").swap16(), "a text", "(né)"],
  marked_utf8: ["\ufeffa\nné\n", "a text", "(né)"],
  late_1252: [Buffer.from(`a\n${"\n".repeat(150_000)}é\n`, "latin1"), "a text", "(é)"],
  cut_character: [`a\n${"\n".repeat(199_997)}é\n`, "a text", "(é)"],
  short_1252: [Buffer.from([0x61, 0x0a, 0x80, 0xe9, 0x0a]), "a text", "(€é)"],
  like_a_bitmap: ["BMI,a\n1,é\n", "bmi integer, a text", "(1,é)"],
  in_words: ["Sold On,Other Name\n1,2\n", "sold_on integer, Other Name integer", "(1,2)", "{name: sold_on}"],
  ranges: [
    "a,b,c\n-2147483648,-2147483649,9223372036854775808\n",
    "a integer, b bigint, c numeric",
    "(-2147483648,-2147483649,9223372036854775808)",
  ],
  codes: [
    "a,b,c,d\n+4915112345678,2024_01,192.168.100.200,F\n",
    "a text, b text, c text, d text",
    "(+4915112345678,2024_01,192.168.100.200,F)",
  ],
  floats: ["a,b\n1,\u22122.5\nNaN,-Infinity\n", "a double precision, b double precision", "(1,-2.5) (NaN,-Infinity)"],
  grouped: ["a;b\n1.234,5;1.234\n1\u00a0000,5;7\n", "a double precision, b integer", "(1000.5,7) (1234.5,1234)"],
  settled_point: ["a;b\n1.234;0.5\n", "a double precision, b double precision", "(1.234,0.5)"],
  day_first: ["a,b\n01/02/2024,03/04/2024\n31/01/2024,\n", "a date, b date", "(2024-01-31,) (2024-02-01,2024-04-03)"],
  month_first: [
    "a\n1/2/2024 12:05 AM\n1/31/2024 1:05 PM\n",
    `a ${STAMP}`,
    '("2024-01-02 00:05:00") ("2024-01-31 13:05:00")',
  ],
  plain_dates: [
    'a,b,c,d\n01.02.2024,2024/2/1,1-Feb-2024,"February 1, 2024"\n',
    "a date, b date, c date, d date",
    "(2024-02-01,2024-02-01,2024-02-01,2024-02-01)",
  ],
  no_dates: ["a,b\n31/02/2024,1 Mars 2024\n", "a text, b text", '(31/02/2024,"1 Mars 2024")'],
  times: [
    "a,b\n2024-01-31,2024-01-31 05:30:00+05:30\n2024-01-31 08:00:00.25,infinity\n",
    `a ${STAMP}, b ${ZONED}`,
    '("2024-01-31 00:00:00","2024-01-31 00:00:00+00") ("2024-01-31 08:00:00.25",infinity)',
  ],
  declared: [
    "a;b;c;d\n2,00;31/01/2024;1,5;007\n",
    "a numeric, b date, c text, d integer",
    '(2.00,2024-01-31,"1,5",7)',
    "{name: a, data_type: numeric}, {name: b, data_type: date}, {name: c, data_type: text}, {name: d, data_type: int}",
  ],
  no_type: [
    "a,b\n1,2\n",
    "a integer, b integer",
    "(1,2)",
    "{name: a, data_type: 'text) as x, (1'}, {name: b, data_type: 'text --'}",
  ],
  unclear: [
    'Title\n\na,b,c,d\n01/01/2024,1,01/02/24,5\n01/02/2024,n/a,,"1,200"\n,3,,\n',
    "a text, b text, c text, d integer",
    "(,3,,) (01/01/2024,1,01/02/24,5) (01/02/2024,n/a,,1200)",
  ],
  fenced: ["```csv\na,b\n1,2\n(1 row)\n```\n", "a integer, b integer", "(1,2)"],
  serial: ["sold_on,cents\n45717,45717\n", "sold_on integer, cents integer", "(45717,45717)"],
  totals: ["a,b\nx,1\nTotal,1\n", "a text, b integer", "(Total,1) (x,1)"],
};

describe("a saved fixture", () => {
  const names = [...Object.keys(CASES), "query", "large"];

  it("has its author's values, and a notice with the line for each doubt", async () => {
    const tables = names.map((name) => `{name: ${name}, columns: [${CASES[name]?.[3] ?? ""}]}`);
    const project = keptProject({
      "models/sources.yml": `sources: [{name: raw, tables: [${tables.join(", ")}]}]`,
      "models/reader.sql": names.map((name) => `select count(*) from ${source(name)}`).join(" union all "),
      "fixtures/raw/query.sql": utf16("select 'né' as a"),
      "fixtures/raw/large.csv": `Title\nid;fee;name\n${"1;2;some plain text\n".repeat(60_000)}3000000000;2,5;é\n`,
      ...Object.fromEntries(Object.entries(CASES).map(([name, [text]]) => [`fixtures/raw/${name}.csv`, text])),
    });
    const run = await project.run("run");
    expect(run.code, run.output).toBe(0);
    const output = run.output.replace(/\s+/g, " ");
    const both = (name) => `array[(${columns(`raw.${name}`)}), (${rows(`(select * from raw.${name}) t`)})]`;
    const loaded = await project.read({
      ...Object.fromEntries([...Object.keys(CASES), "query"].map((name) => [name, both(name)])),
      large: "select concat_ws(' ', count(*), max(id), max(fee), max(name)) from raw.large",
    });
    await project.run("clean");
    expect(loaded).toEqual({
      ...Object.fromEntries(Object.entries(CASES).map(([name, [, types, values]]) => [name, [types, values]])),
      query: ["a text", "(né)"],
      large: "60001 3000000000 2.5 é",
    });
    const notices = output.split("Note: ").slice(1);
    expect(notices).toHaveLength(6);
    for (const expected of [
      /`01\/02\/2024` can mean 2024-01-02 or 2024-02-01.*unclear.csv:5/,
      /`n\/a` is no number.*unclear.csv:5/,
      /`01\/02\/24` does not show which part is the year.*unclear.csv:4/,
      /`1,200` can mean 1200 or 1.200.*unclear.csv:5/,
      /`sold_on`.*serial date.*serial.csv:2/,
      /looks like a total.*totals.csv:3/,
    ])
      expect(notices).toContainEqual(expect.stringMatching(expected));
  });

  it("is refused where its encoding changes on the way", async () => {
    const bytes = Buffer.from(`a\n${"plain\n".repeat(60_000)}é\n`, "latin1");
    const { code, output } = await runProject({
      "models/sources.yml": "sources: [{name: raw, tables: [{name: t}]}]",
      "models/reader.sql": `select * from ${source("t")}`,
      "fixtures/raw/t.csv": bytes,
    });
    expect(code).toBe(2);
    expect(output).toContain("Save it as UTF-8");
  });

  it("gives the same cells under any separator, title, line end and encoding", async () => {
    const repository = makeRepository({ "t.csv": "" });
    const cell = fc.constantFrom("1", "2,5", "é", "a;b;c", "x, y, z", "p|q", 'a "b"', "2024-01-31");
    const table = fc
      .integer({ min: 2, max: 5 })
      .chain((width) => fc.array(fc.array(cell, { minLength: width, maxLength: width }), { minLength: 1 }));
    const saving = fc.record({
      delimiter: fc.constantFrom(",", ";", "\t"),
      record_delimiter: fc.constantFrom("\n", "\r\n"),
      title: fc.constantFrom("", "Export of March\n", "Export\n\n"),
      encode: fc.constantFrom(
        (text) => Buffer.from(text),
        (text) => Buffer.from(text, "latin1"),
        utf16,
      ),
    });
    await fc.assert(
      fc.asyncProperty(table, saving, async (data, { title, encode, ...format }) => {
        const records = [data[0].map((_, index) => `c${index}`), ...data];
        repository.write({ "t.csv": encode(title + stringify(records, format)) });
        const read = [];
        for await (const batch of (await FixtureCsv.open(openFolder(repository.root), "t.csv")).records())
          read.push(...batch);
        expect(read).toEqual(records);
      }),
      { seed: 1, numRuns: Number(process.env.FUZZ_RUNS ?? 200) },
    );
  });
});

// Version 1.0.0 wrote guests, imports and stays. The expected values are those that it loaded.
it("fixtures of format 1 keep their types and values", async () => {
  const folder = join(import.meta.dirname, "format-1");
  const paths = openFolder(folder).list(".");
  const project = keptProject(Object.fromEntries(paths.map((path) => [path, readFileSync(join(folder, path))])));
  const { code, output } = await project.run("build");
  expect(code, output).toBe(0);
  const digest = (table) => `select md5(string_agg(t::text, '|')) from raw.${table} t`;
  const loaded = await project.read({
    guestTypes: columns("raw.guests"),
    guests: digest("guests"),
    imports: digest("imports"),
    stays: digest("stays"),
    tags: rows("raw.tags"),
    notes: rows("raw.notes"),
    rates: rows("raw.rates"),
  });
  await project.run("clean");
  expect(loaded).toEqual({
    guestTypes: `id integer, email text, is_active boolean, joined_on date, created_at ${STAMP}`,
    guests: "0700a80ed73a83cfcf9d12230c85a976",
    imports: "804469f8eb3631fc4d1849b4cf13d0ee",
    stays: "18041d0bf1df988c02a0770337312f36",
    tags: "(hot;cold;mild) (red;green;blue)",
    notes: '(1,a;b;c;d,,,) (2,e;f;g;h,"2024-01-31 08:00:00",01/02/2024,1200) (3," 5"" pipe ",,03/04/2024,7)',
    rates: "(2.00,2024-01-02,1.234) (3.00,2024-03-04,2.5)",
  });
});
