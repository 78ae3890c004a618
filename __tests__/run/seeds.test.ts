import fc from "fast-check";
import { expect, test } from "vitest";
import { INFERRED_TYPES } from "../../src/run/seeds/cell-types.ts";
import { runProject } from "../support/gate.ts";
import { byName, columns, keptProject, rows } from "./support.ts";

test("seeds get dbt's types and values", async () => {
  const project = keptProject({
    "dbt_project.yml": "name: shop\nseeds: {shop: {semicolons: {+delimiter: ';'}}}",
    "seeds/numbers.csv": '\ufeffid,b,c,d,e,f,g,h\n007,1.0,1e3,"1,200",$5,10%,,1.5\n',
    "seeds/others.csv": "a,b,c,d,e\nyes,2020-01-01,TRUE,2020-01-01,2020-01-01T10:00:00\nno,01/02/2020,Null,NULL,\n",
    "seeds/semicolons.csv": "a;b\n1,5;x\n",
    "seeds/codes.csv": "declared|guessed\n00420|00420\n",
    "seeds/codes.yml": "seeds: [{name: codes, config: {delimiter: '|', column_types: {declared: text}}}]",
    "seeds/texts.csv": 'a,b\r\n"two\nlines",\\N\r\n',
  });
  expect((await project.run("seed")).code).toBe(0);
  expect(
    await project.read({
      numberTypes: columns("numbers"),
      numbers: rows("numbers"),
      otherTypes: columns("others"),
      semicolons: rows("semicolons"),
      codes: rows("codes"),
      texts: "select array[a, b] from texts",
    }),
  ).toEqual({
    numberTypes: "id integer, b integer, c integer, d integer, e integer, f integer, g integer, h double precision",
    numbers: "(7,1,1000,1200,5,10,,1.5)",
    otherTypes: "a text, b text, c boolean, d date, e timestamp without time zone",
    semicolons: "(15,x)",
    codes: "(00420,420)",
    texts: ["two\nlines", "\\N"],
  });
});

test("a seed that exists keeps its types until a full refresh", async () => {
  const project = keptProject({ "seeds/a.csv": "v\n1\n" });
  await project.run("seed");
  project.write({ "seeds/a.csv": "v\nx\n" });
  expect((await project.run("seed")).statuses.a).toBe("error");
  expect(await project.read({ a: rows("a") })).toEqual({ a: "(1)" });
  await project.run("seed", "--full-refresh");
  expect(await project.read({ a: rows("a") })).toEqual({ a: "(x)" });
});

test("a seed that does not load leaves no table", async () => {
  const project = keptProject({ "seeds/a.csv": "v\n3000000000\n" });
  expect((await project.run("seed")).statuses.a).toBe("error");
  expect(await project.read({ a: "to_regclass('a')" })).toEqual({ a: null });
});

test("a file that dbt would misread gets a notice, and one that it refuses an error", async () => {
  const run = await runProject({
    "seeds/semicolons.csv": "a;b\n1;2\n",
    "seeds/padded.csv": "a, b\n1, 2\n\n",
    "seeds/titled.csv": "Export\na,b\n1,2\n",
    "seeds/latin.csv": Buffer.from("a\né\n", "latin1"),
    "seeds/decimal_commas.csv": 'price\n"1,5"\n',
    "seeds/header_twice.csv": "id,n\n1,2\nid,n\n",
    "seeds/dates.csv": "day\n31/01/2024\n",
    "seeds/gap.csv": "n\n1\n2\nn/a\n",
  });
  for (const cause of [
    'holds ";"',
    "keeps the spaces",
    "An empty row",
    "`1,5` is read as 15",
    "repeats the header",
    "`day` stays text",
    "`n` is text",
  ]) {
    expect(run.output.replace(/\s+/g, " ")).toContain(cause);
  }
  expect(byName(run).titled.message).toContain("title");
  expect(byName(run).latin.message).toContain("not UTF-8");
});

test("stray and unclosed quotes load as in dbt, also after the first batch of rows", async () => {
  const project = keptProject({
    "seeds/stray.csv": 'a,b\n5" pipe,"""x"" y"\n"p""q"r"s,"t" \nu,"open,\nend',
    "seeds/late.csv": `a\n${"some text to fill more than one chunk\n".repeat(9000)}"y"z\n`,
  });
  const run = await project.run("seed");
  expect(run.output).toContain("A quote is not closed");
  expect(run.output).toContain("seeds/stray.csv:3");
  expect(
    await project.read({
      stray: "select array_agg(a || '|' || b order by a) from stray",
      late: "select count(*) || max(a) from late",
    }),
  ).toEqual({ stray: ['5" pipe|"x" y', 'p"qr"s|t ', "u|open,\nend"], late: "9001yz" });
});

test("an integer keeps its value however it is grouped or decorated", () => {
  const decorated = (number) => [`${number}`, `${number}.00`, `${number}%`, number.toLocaleString("en-US")];
  fc.assert(
    fc.property(fc.integer(), (number) =>
      decorated(number).every((cell) => Number(INFERRED_TYPES[0].read(cell)) === number),
    ),
    { seed: 1 },
  );
});

test("a delimiter that is not one character is an error for its seed", async () => {
  const run = await runProject({
    "dbt_project.yml": "name: shop\nseeds: {shop: {none: {+delimiter: ''}, two: {+delimiter: '||'}}}",
    "seeds/none.csv": "a\n1\n",
    "seeds/two.csv": "a||b\n1||2\n",
  });
  expect(run.statuses).toEqual({ none: "error", two: "error" });
  expect(run.output).toContain("one character");
});
