import { expect, test } from "vitest";
import { builtin, LIMITS, TemplateError } from "../../src/jinja/index.ts";
import { errorOf, render } from "./support.ts";

const repeatedly = (start, next, times = 100) =>
  `{% set ns = namespace(v=${start}) %}{% for _ in range(${times}) %}{% set ns.v = ${next} %}{% endfor %}`;

test.each([
  ["steps", "{% for a in range(9999) %}{% for b in range(99999) %}{% endfor %}{% endfor %}", "number of steps"],
  ["recursion", "{{ again() }}", "depth of macro calls"],
  ["output", "{% for _ in range(99) %}{{ 'a' * 1000000 }}{% endfor %}", "length of this text"],
  ["a doubling string", repeatedly("'a'", "ns.v ~ ns.v"), "length of this text"],
  ["padding", "{{ '{:9999999999}'.format(1) }}", "length of this text"],
  ["a doubling list", repeatedly("[1]", "ns.v + ns.v"), "number of items"],
  ["a repeated list", "{{ [1] * 10 ** 12 }}", "number of items"],
  ["a range", "{{ range(100001) }}", "length of this range"],
  ["a power", "{{ 9 ** (9 ** 9) }}", "number of bits"],
  ["squaring", repeatedly("3", "ns.v * ns.v"), "number of bits"],
  ["a deep value", `${repeatedly("[]", "[ns.v]", 9999)}{{ ns.v }}`, "nesting of this value"],
  ["a wide value", `${repeatedly("[]", "[ns.v, ns.v]")}{{ ns.v }}`, "number of steps"],
  ["stacked generators", `${repeatedly("[1]", "ns.v | select", 99999)}{{ ns.v | list }}`, "lazy filters"],
  ["a slow search", "{{ ('a' * 3000000).rfind('a' * 1000000 ~ 'b') }}", "number of steps"],
  ["brackets", `{{ ${"(".repeat(9999)}`, "nesting here"],
  ["signs", `{{ ${"-".repeat(9999)}1 }}`, "nesting here"],
  ["a long sum", `{{ 1${" + 1".repeat(9999)} }}`, "nesting here"],
  ["a long or", `{{ 1${" or 1".repeat(9999)} }}`, "nesting here"],
  ["tags", "{% if 1 %}".repeat(9999), "nesting here"],
  ["a long number", `{{ ${"9".repeat(99999)} }}`, "too long"],
])("refuses %s, with its place", (_, source, message) => {
  const error = errorOf(() => render(source, { macros: "{% macro again() %}{{ again() }}{% endmacro %}" }));
  expect(error).toBeInstanceOf(TemplateError);
  expect(error.message).toContain(message);
  expect(error.location.line).toBe(1);
});

test("counts the depth of calls across waits", async () => {
  const names = { wait: builtin("wait", [], async () => null) };
  const macros = "{% macro again() %}{% do wait() %}{{ again() }}{% endmacro %}";
  await expect(render("{{ again() }}", { macros, names })).rejects.toThrow("depth of macro calls");
});

test("allows what is just within the limits", () => {
  const macros = "{% macro down(n) %}{{ return(n and down(n - 1) + 1) }}{% endmacro %}";
  const depth = LIMITS.callDepth - 2;
  const nested = "[".repeat(LIMITS.nesting - 1) + "]".repeat(LIMITS.nesting - 1);
  expect(render(`{{ down(${depth}) }} {{ range(100000) | sum }} {{ ${nested} }}`, { macros })).toBe(
    `${depth} 4999950000 ${nested}`,
  );
});
