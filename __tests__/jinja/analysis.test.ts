import { describe, expect, test } from "vitest";
import { BranchCoverage, branches, fingerprint, parseTemplate, references, scanBlocks } from "../../src/jinja/index.ts";
import { render } from "./support.ts";

describe("fingerprint", () => {
  test.each([
    ["line ends", "a\nb\n", "a\r\nb"],
    ["blank lines", "a\nb", "\n\na  \n \n\nb\n\n"],
    ["a comment on its own line", "a\n  b", "{# top #}\na\n  {# why #}\n  b"],
    ["a comment within a line", "a b\nc", "a {# x #} b {# y #}\nc"],
    ["spacing and quotes in tags", "{{ f('a', 1) }}{% if x %}", '{{f( "a" ,\n1 )}}{%if   x%}'],
    ["blank lines after a closed string", "'it''s' -- don't\nb", "'it''s' -- don't\n\nb"],
    ["blank lines after a quoted tag", "'{{ x | replace(\"'\", '') }}'\nb", "'{{ x | replace(\"'\", '') }}'\n\nb"],
    ["blank lines in a branch", "{% if x %}\n'a'\n{% endif %}\nb", "{% if x %}\n\n'a'\n{% endif %}\n\nb"],
  ])("ignores %s", (_, before, after) => {
    expect(fingerprint(after)).toBe(fingerprint(before));
  });

  test.each([
    ["a branch that does not run", "{% if false %}a{% endif %}", "{% if false %}b{% endif %}"],
    ["a SQL comment", "a", "a -- b"],
    ["a joined line", "-- a\nb", "-- a b"],
    ["a trim that joins words", "a\n{# c #}\nb", "a\n{#- c -#}\nb"],
    ["a name turned into a string", "{{ a }}", "{{ 'a' }}"],
    ["a blank line in a string", "'a\nb'", "'a\n\nb'"],
    ["a trailing space in a string", "'{{ x }}\nb'", "'{{ x }} \nb'"],
    ["spaces around a comment in a string", "'a b'", "'a {# c #} b'"],
    ["a string after an apostrophe in a comment", "/* it's */ 'a\nb'", "/* it's */ 'a\n\nb'"],
    ["a string with an escaped quote", "E'\\'\nb'", "E'\\'\n\nb'"],
    ["a dollar-quoted string", "$q$a\nb$q$", "$q$a\n\nb$q$"],
    ["a quoted name", '"a\nb"', '"a\n\nb"'],
    [
      "a string that two branches open",
      "{% if x %}'{% else %}'{% endif %}\nb'",
      "{% if x %}'{% else %}'{% endif %}\n\nb'",
    ],
    ["a string that a tag opens", `{{ "'" }}\nb'`, `{{ "'" }}\n\nb'`],
    ["the text of a set block", "{% set t %}a\nb{% endset %}", "{% set t %}a\n\nb{% endset %}"],
    ["a template that does not parse", "{{ 'a", "{{ 'b"],
  ])("notices %s", (_, before, after) => {
    expect(fingerprint(after)).not.toBe(fingerprint(before));
  });
});

describe("references", () => {
  test("covers all branches", () => {
    const source = "{% if no %}{{ utils['star'](var('a', 1), var(name), var(name='b'), *more) }}{% endif %}";
    const { names, attributes, calls } = references(parseTemplate(source, "f.sql"));
    expect([...names]).toEqual(["no", "utils", "var", "name", "more"]);
    expect([...attributes]).toEqual(["utils.star"]);
    expect(calls.map(({ callee, literalArgs }) => [callee, literalArgs])).toEqual([
      ["utils.star", [undefined, undefined, undefined, undefined]],
      ["var", ["a", undefined]],
      ["var", [undefined]],
      ["var", []],
    ]);
    expect(calls[3].literalKeywords.get("name")).toBe("b");
  });

  test("leaves out parameters and loop variables, but only where they hold", () => {
    const source =
      "{% macro m(a, b=c) %}{% for d in d %}{{ a }}{{ loop }}{% endfor %}{% for e in a %}{{ e }}{% endfor %}{% endmacro %}";
    expect([...references(scanBlocks(source, "f.sql")[0]).names]).toEqual(["c", "d"]);
  });
});

describe("branches", () => {
  const source = [
    "{% if n == 1 %}one",
    "{% elif n == 2 %}two {{ 'a' if n else 'b' }}",
    "{% else %}many{% endif %}",
    "{% for x in [] %}each{% else %}{{ m() }}{% endfor %}",
  ].join("\n");
  const macros = "\n{% macro m() %}{% if 1 %}a{% else %}b{% endif %}{% endmacro %}";
  const branchesOf = (text) => branches(parseTemplate(text, "model.sql"));

  test("are matched with what ran, across parses and in macros", () => {
    const coverage = new BranchCoverage();
    render(source, { names: { n: 2 }, macros, options: { coverage } });
    const all = [...branchesOf(source), ...branches(scanBlocks(macros, "macros.sql")[0])];
    expect(all.map((branch) => `${branch.file}:${branch.line} ${branch.kind} ${coverage.reached(branch)}`)).toEqual([
      "model.sql:1 if false",
      "model.sql:2 elif true",
      "model.sql:2 if true",
      "model.sql:2 else false",
      "model.sql:3 else false",
      "model.sql:4 for false",
      "model.sql:4 else true",
      "macros.sql:2 if true",
      "macros.sql:2 else false",
    ]);
  });

  test("of another template in the same file are kept apart", () => {
    const coverage = new BranchCoverage();
    render("{% if 1 %}a{% endif %}", { options: { coverage } });
    expect(branchesOf("{% if 0 %}a{% endif %}").map((branch) => coverage.reached(branch))).toEqual([false]);
  });

  test("change only where the edit is", () => {
    const before = branchesOf(source);
    const changed = (text, field) =>
      branchesOf(text).flatMap((branch, at) => (branch[field] === before[at][field] ? [] : [at]));
    expect(changed(source.replace("'b'", "'c'"), "content")).toEqual([3]);
    expect(changed(source.replace("many", "lots"), "content")).toEqual([4]);
    expect(changed(source.replace("n == 2", "n == 3"), "condition")).toEqual([1, 4]);
    expect(changed(`{# note #}\n${source}`, "content")).toEqual([]);
  });
});
