import { describe, expect, test } from "vitest";
import {
  builtin,
  callValue,
  Dict,
  Float,
  macroParameters,
  PyModule,
  parseTemplate,
  renderNative,
  repr,
  scanBlocks,
  TemplateError,
  variadic,
} from "../../src/jinja/index.ts";
import { contextOf, errorOf, render } from "./support.ts";

const later = builtin("later", ["value"], async (value) => value);

describe("macros", () => {
  const macros = `
    {% macro pair(a: list[int], b=a) %}{{ a }}{{ b }}{% endmacro %}
    {% macro rest(a) %}{{ varargs }}{{ kwargs }}{% endmacro %}
    {% macro find(items) %}lost{% for n in items if n > 1 %}{% set t %}{{ return(n) }}{% endset %}{% endfor %}{% endmacro %}
    {% macro twice() %}{{ caller(1) }}{{ caller(n=2) }}{% endmacro %}
    {% macro outer() %}<{% call(n) twice() %}{{ return('R') }}{% endcall %}>{% endmacro %}
    {% macro broken() %}{% if %}{% endmacro %}`;

  test.each([
    ["{{ pair(1) }} {{ pair(b=2, a=3) }} [{{ pair() }}]", "11 32 []"],
    ["{{ rest(1, *[2], k=3, **{'a': 4}) }}", "(2,){'k': 3, 'a': 4}"],
    ["{{ find([1, 5, 7]) + 1 }} {{ find([]) }}", "6 lost"],
    ["{% for x in 'a' %}{% call(n) twice() %}{{ x }}{{ n }}{% endcall %}{% endfor %}", "a1a2"],
    ["{{ outer() }}", "<R>"],
  ])("%s", (source, expected) => {
    expect(render(source, { macros })).toBe(expected);
  });

  test.each([
    ["{{ pair(1, 2, 3) }}", "takes not more than 2"],
    ["{{ pair(1, a=2) }}", "two values for 'a'"],
    ["{% call pair() %}{% endcall %}", "does not use caller()"],
    ["{{ twice() }}", "No caller defined"],
    ["{{ return(1) }}", "only inside a macro"],
    ["{{ broken() }}", "Expected an expression"],
  ])("refuses %s", (source, message) => {
    expect(() => render(source, { macros })).toThrow(message);
  });

  test("return passes through a function of the host", () => {
    const run = variadic("run", (_, kwargs) => callValue(kwargs.get("caller"), []));
    const own = "{% macro m() %}{% call run() %}{{ return([1]) }}{% endcall %}late{% endmacro %}";
    expect(render("{{ m() + [2] }}", { macros: own, names: { run } })).toBe("[1, 2]");
  });

  test("lists the parameters of each kind of block", () => {
    const source = `{% test t(model, n=1) %}{% endtest %}{% materialization m, default %}{% endmaterialization %}`;
    expect(scanBlocks(source, "f.sql").map(macroParameters)).toEqual([["model", "n"], ["supported_languages"]]);
  });
});

describe("waiting", () => {
  test("resumes in place, so nothing runs twice", async () => {
    const calls = [];
    const note = builtin("note", ["n"], (n) => void calls.push(n));
    const macros = "{% macro ask(n) %}{% do note(n) %}{{ return(later(n) * 2) }}{% endmacro %}";
    const source = "{% for n in [1, 2] %}{% set t %}<{{ 1 + ask(n) }}>{% endset %}{{ t }}{% endfor %}";
    expect(await render(source, { macros, names: { later, note } })).toBe("<3><5>");
    expect(calls).toEqual([1, 2]);
  });

  test("waits in a loop's filter, also when the loop looks ahead", async () => {
    const source = "{% for n in range(5) if later(n is odd) %}{{ n }}{{ loop.last }}{{ loop.length }} {% endfor %}";
    expect(await render(source, { names: { later } })).toBe("1False2 3True2 ");
  });

  test("returns from a call block after a wait", async () => {
    const macros = "{% macro wrap() %}({{ caller() }}){% endmacro %}";
    const source = "{% call wrap() %}{{ return(later('r')) }}{% endcall %}!";
    expect(await render(source, { macros, names: { later } })).toBe("r!");
  });

  test("keeps renderings that overlap apart", async () => {
    const source = "{% for n in range(3) %}{{ later(tag) }}{{ n }}{% endfor %}";
    const both = ["a", "b"].map((tag) => render(source, { names: { later, tag } }));
    expect(await Promise.all(both)).toEqual(["a0a1a2", "b0b1b2"]);
  });

  test("refuses to wait in a sort key", () => {
    expect(() => render("{{ [1].sort(key=later) }}", { names: { later } })).toThrow("cannot wait for a query");
  });
});

describe("errors", () => {
  const macros = "{% macro inner() %}\n  {{ fail() }}{% endmacro %}\n{% macro outer() %}\n{{ inner() }}{% endmacro %}";
  const trace = [
    { file: "macros.sql", line: 2, column: 6 },
    { file: "macros.sql", line: 4, column: 4 },
    { file: "model.sql", line: 2, column: 5 },
  ];

  test("carry the innermost place and the calls that led there", () => {
    const error = errorOf(() => render("\n {{ outer() }}", { macros }));
    expect(error).toMatchObject({ location: trace[0], trace });
  });

  test("do so after a wait too", async () => {
    const fail = variadic("fail", () => Promise.reject(new TemplateError("no")));
    await expect(render("\n {{ outer() }}", { macros, names: { fail } })).rejects.toMatchObject({ trace });
  });

  test("of the host pass through as they are", async () => {
    const original = new Error("connection lost");
    const fail = variadic("fail", () => Promise.reject(original));
    await expect(render("{{ outer() }}", { macros, names: { fail } })).rejects.toBe(original);
  });

  test("of syntax count from the first line", () => {
    const error = errorOf(() => parseTemplate("a\r\n{% if 1 %}", "schema.yml", 10));
    expect(error.location).toEqual({ file: "schema.yml", line: 11, column: 4 });
    expect(error.message).toContain("Add {% endif %}");
  });
});

describe("the parsing pass", () => {
  test.each([
    "{{ a.b[0].c(1)[1:] }}",
    "{{ ([] | first).x }}",
    "{{ [{}] | map(attribute='a.b') | join }}",
    "{% do {}.update(a) %}",
    "{{ peek() }}",
  ])("lets %s through, and the other pass does not", (source) => {
    const macros = "{% macro peek() %}{{ a.b }}{% endmacro %}";
    expect(render(source, { macros, options: { capturing: true } })).toBe("");
    expect(() => render(source, { macros })).toThrow(TemplateError);
  });

  test("still refuses arithmetic", () => {
    expect(() => render("{{ a.b + 1 }}", { options: { capturing: true } })).toThrow("undefined");
  });
});

describe("native rendering", () => {
  const native = (source) => renderNative(parseTemplate(source, "f.yml"), contextOf({ names: { n: 5 } }));

  test.each([
    ["{{ n }}", "5"],
    ["{{ [n] }}", "[5]"],
    ["{{ 5 }}", "'5'"],
    ["{{ n }} ", "'5 '"],
    ["{{ n | as_text }}", "'5'"],
    ["{% if n %}{{ '-1.5' | as_number }}{% endif %}", "-1.5"],
    ["{{ '.5' | as_number }}", "0.5"],
    ["{{ (n > 1) | as_bool }}", "True"],
    [`{{ "{'a': (None, 1)}" | as_native }}`, "{'a': (None, 1)}"],
    ["{{ '[true]' | as_native }}", "'[true]'"],
    ["{{ '2020-01-01' | as_native }}", "'2020-01-01'"],
    ["", "''"],
  ])("%s is %s", (source, expected) => {
    expect(repr(native(source))).toBe(expected);
  });

  test.each(["{{ 'true' | as_bool }}", "{{ true | as_number }}"])("refuses %s", (source) => {
    expect(() => native(source)).toThrow("Could not convert");
  });
});

describe("objects of the host", () => {
  test("a builtin binds by position and by name", () => {
    const names = { f: builtin("f", ["a", "b?"], (a, b) => [a, b === undefined, typeof a]) };
    expect(render("{{ f(b=none, a=1) }} {{ f('x' | safe) }}", { names })).toBe(
      "[1, False, 'number'] ['x', True, 'string']",
    );
    expect(() => render("{{ f(b=1) }}", { names })).toThrow("missing the argument 'a'");
    expect(() => render("{{ f(1, c=1) }}", { names })).toThrow("unexpected keyword argument 'c'");
  });

  test("a module shows only its own members", () => {
    const names = { m: new PyModule("m", { a: null }) };
    expect(render("{{ m.a }} {{ m.toString is defined }} {{ m.members is defined }}", { names })).toBe(
      "None False False",
    );
  });

  test("a subclass of Dict keeps the methods of a dict", () => {
    class Lazy extends Dict {
      get = (key) => (key === "a" ? new Float(1) : undefined);
      keys = () => ["a"];
      size = () => 1;
    }
    expect(render("{{ d }} {{ d.a }} {{ d.items() | list }}", { names: { d: new Lazy() } })).toBe(
      "{'a': 1.0} 1.0 [('a', 1.0)]",
    );
  });
});
