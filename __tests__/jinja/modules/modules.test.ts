import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { UserError } from "../../../src/errors.ts";
import { str } from "../../../src/jinja/index.ts";
import {
  dateFromPostgres,
  dateTimeFromPostgres,
  timeDeltaFromPostgres,
  utcDateTime,
} from "../../../src/jinja/modules/index.ts";
import { evaluate } from "./evaluate.ts";

// Expressions with what dbt Core 1.11 on Python 3.10 prints for them; null where it raises an error.
const answers = readFileSync(new URL("python-answers.jsonl", import.meta.url), "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

test.each(answers)("%s", (expression, answer) => {
  if (answer === null) expect(() => evaluate(expression)).toThrow(UserError);
  else expect(evaluate(expression)).toBe(answer);
});

test.each([
  [dateFromPostgres, "2020-01-02", "2020-01-02"],
  [dateFromPostgres, "infinity", "9999-12-31"],
  [dateTimeFromPostgres, "2020-01-02 03:04:05.12", "2020-01-02 03:04:05.120000"],
  [dateTimeFromPostgres, "2020-01-02 03:04:05+00", "2020-01-02 03:04:05+00:00"],
  [timeDeltaFromPostgres, "1 year 2 mons -3 days +104:05:06.5", "426 days, 8:05:06.500000"],
  [timeDeltaFromPostgres, "-00:00:01", "-1 day, 23:59:59"],
  [utcDateTime, new Date(1500), "1970-01-01 00:00:01.500000+00:00"],
])("%o reads %s", (read, text, printed) => {
  expect(str(read(text))).toBe(printed);
});

test.each([
  ["re.match('(a+)+$', 'a' * 60 ~ '!')", "limit of 2 seconds"],
  ["re.sub('', 'x' * 100000, 'y' * 1000)", "over the limit"],
  ["re.compile('(' * 5000)", "levels of brackets"],
  ["itertools.product('ab', repeat=10 ** 9)", "over the limit"],
  ["fromjson('[' * 5000)", "over the limit"],
  ["fromyaml('[' * 5000)", "deeper than the limit"],
])("%s is refused soon", (expression, message) => {
  expect(() => evaluate(expression)).toThrow(message);
});

test("a template cannot change the next one's modules", () => {
  expect([evaluate("modules.pop('re') | length > 0"), evaluate("'re' in modules")]).toEqual(["True", "True"]);
});

test("JSON and YAML give back what was written", () => {
  const property = fc.property(fc.json({ stringUnit: "binary" }), (text) => {
    const [value, yaml, json] = [
      "fromjson(text)",
      "fromyaml(toyaml(fromjson(text)))",
      "fromjson(tojson(fromjson(text)))",
    ].map((expression) => evaluate(expression, { text }));
    expect([yaml, json]).toEqual([value, value]);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test("an escaped text matches itself, and any pattern ends with a result or a clear error", () => {
  const text = fc.string({ unit: fc.constantFrom(..."ab1\\()[]{}?*+|^$.,-<>=!P:#é😀\n") });
  const property = fc.property(text, (pattern) => {
    expect(evaluate("re.fullmatch(re.escape(pattern), pattern)[0]", { pattern })).toBe(pattern);
    try {
      evaluate("re.sub(pattern, pattern, 'ab😀1')", { pattern });
    } catch (error) {
      expect(error).toBeInstanceOf(UserError);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});
