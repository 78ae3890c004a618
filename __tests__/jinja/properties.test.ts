import fc from "fast-check";
import { expect, test } from "vitest";
import {
  branches,
  Float,
  fingerprint,
  parseTemplate,
  references,
  repr,
  scanBlocks,
  TemplateError,
} from "../../src/jinja/index.ts";
import { render } from "./support.ts";

const SETTINGS = { seed: 20, numRuns: 500 };
const WORDS = `a b 1 0 2.5 'x' " ( ) [ ] { } , : . | = == + - * ** // % ~ not and or in is if else none upper list range`;
const TAGS =
  "if elif else endif for endfor set endset macro endmacro call endcall raw endraw do break filter endfilter";

const words = fc.array(fc.constantFrom(...WORDS.split(" ")), { maxLength: 5 }).map((list) => list.join(" "));
const fragment = fc.oneof(
  words.map((inside) => `{{ ${inside} }}`),
  fc.tuple(fc.constantFrom(...TAGS.split(" ")), words).map(([tag, inside]) => `{% ${tag} ${inside} %}`),
  fc.constantFrom("{{", "{%-", "{#", "#}", "-%}", "\n", "\\", "'"),
  fc.string({ unit: "binary", maxLength: 3 }),
);

test("any text ends in a result or in a located error", () => {
  const uses = [
    (source) => scanBlocks(source, "f.sql"),
    (source) => [references(parseTemplate(source, "f.sql")), branches(parseTemplate(source, "f.sql"))],
    fingerprint,
    render,
  ];
  const property = fc.property(fc.array(fragment, { maxLength: 4 }), (fragments) => {
    for (const use of uses) {
      try {
        use(fragments.join(""));
      } catch (error) {
        expect(error).toBeInstanceOf(TemplateError);
        expect(error.location.line).toBeGreaterThan(0);
      }
    }
  });
  fc.assert(property, { ...SETTINGS, numRuns: 2000 });
});

test("a printed value reads back as itself", () => {
  const scalar = fc.oneof(
    fc.string({ unit: "binary" }),
    fc.maxSafeInteger(),
    fc.double({ noNaN: true, noDefaultInfinity: true }).map((value) => new Float(value)),
    fc.constantFrom(null, true, false),
  );
  const property = fc.property(fc.array(scalar), (value) => {
    expect(render(`{{ ${repr(value)} }} {{ ${repr(value)} == value }}`, { names: { value } })).toBe(
      `${repr(value)} True`,
    );
  });
  fc.assert(property, SETTINGS);
});

test("floor division and modulo agree at every size", () => {
  const integer = fc.oneof(fc.bigInt(-9n, 9n), fc.bigInt(-(2n ** 54n), 2n ** 54n), fc.bigInt());
  const property = fc.property(integer, integer, (a, b) => {
    fc.pre(b !== 0n);
    const source = `{% set a, b = ${a}, ${b} %}{{ a // b * b + a % b }} {{ 0 <= a % b < b or b < a % b <= 0 }}`;
    expect(render(source)).toBe(`${a} True`);
  });
  fc.assert(property, SETTINGS);
});

test("templates with one fingerprint print the same SQL strings", () => {
  const part = fc.constantFrom("'", "a", "{{ 1 }}", "{% if n %}'{% endif %}", "{% if n %}b{% else %}c{% endif %}");
  const parts = fc.array(fc.tuple(part, fc.boolean()), { maxLength: 8 });
  const strings = (source, n) =>
    render(source, { names: { n } })
      .split("'")
      .filter((_, index) => index % 2 === 1);
  const property = fc.property(parts, fc.boolean(), (chosen, n) => {
    const before = `${chosen.map(([text]) => `${text}\n`).join("")};`;
    const after = `${chosen.map(([text, isSpaced]) => text + (isSpaced ? " \n\n" : "\n")).join("")};`;
    if (fingerprint(before) === fingerprint(after)) expect(strings(after, n)).toEqual(strings(before, n));
  });
  fc.assert(property, SETTINGS);
});
