import { expect, test } from "vitest";
import { repr } from "../../../src/jinja/index.ts";
import { lineOf, parseYaml } from "../../../src/jinja/modules/index.ts";

test.each([
  ["", "None"],
  ["# nothing\n", "None"],
  [
    "[yes, NO, y, ~, 010, 09, 0x1F, 1_0, 1:30, 1e3, 1.0, 1.e+3, -.5, '1']",
    "[True, False, 'y', None, 8, '09', 31, 10, 90, '1e3', 1.0, 1000.0, '-.5', '1']",
  ],
  ["[2020-01-02, 2020-1-2]", "[datetime.date(2020, 1, 2), '2020-1-2']"],
  ["2020-01-02T03:04:05.5Z", "datetime.datetime(2020, 1, 2, 3, 4, 5, 500000, tzinfo=datetime.timezone.utc)"],
  ["b: 1\n2: x\nb: 3\non: y", "{'b': 3, 2: 'x', True: 'y'}"],
  ["- &a {p: 1, q: 2}\n- {z: 0, <<: [*a, {q: 3, r: 4}], p: 9}", "[{'p': 1, 'q': 2}, {'q': 2, 'r': 4, 'p': 9, 'z': 0}]"],
  ["a: |\n  x", "{'a': 'x'}"],
  ["a: |\n  x\n", "{'a': 'x\\n'}"],
  ["a: !!str 1", "{'a': '1'}"],
  // Layouts that dbt takes and the standard does not.
  ["a:\r\n  b: [\r\n1,\r\n]\r\n", "{'a': {'b': [1]}}"],
  ["a: &k name\nb:\n  *k:\n    c: 1\n*k: |\n  *k: x\n", "{'a': 'name', 'b': {'name': {'c': 1}}, 'name': '*k: x\\n'}"],
  ["a: |-#note\n  [x |#y\nb: >#note\n  z\n", "{'a': '[x |#y', 'b': 'z\\n'}"],
  ['a:\n  b: [\n  it\'s, "]", -, # \'\n]\n  c: "x\ny"# note', `{'a': {'b': ["it's", ']', '-'], 'c': 'x y'}}`],
  [
    '- a: |\n    "x: [\n    y\n  b: plain\n    "text\n  c: {\n}',
    `[{'a': '"x: [\\ny\\n', 'b': 'plain "text', 'c': {}}]`,
  ],
])("reads %j", (text, expected) => {
  expect(repr(parseYaml(text, "a.yml"))).toBe(expected);
});

const laughs = Array.from({ length: 9 }, (_, level) => `- &l${level + 1} [${Array(9).fill(`*l${level}`)}]`);
const chain = Array.from({ length: 200 }, (_, level) => `- &l${level + 1} [*l${level}]`);

test.each([
  ["a: 1\n b: 2", 2, "indentation"],
  ["a:\n\tb: 1", 2, "tab"],
  ["a: 1\nb: {{ var('x') }}", 2, "starts with {{ in quotes"],
  ["a: 1\nb: *c", 2, "no anchor"],
  ["a: &c [*c]", 1, "its own anchor"],
  ["a: 1\n---\nb: 2", 3, "second document"],
  ["a: 1\nb: 2021-02-30", 2, "day must be"],
  ["a: !python x", 1, "not supported"],
  ["a:\n  <<: 1", 2, "takes a mapping"],
  [["- &l0 x", ...laughs].join("\n"), 8, "aliases"],
  [["- &l0 x", ...chain].join("\n"), 101, "nested deeper"],
])("locates the fault in case %#", (text, line, words) => {
  const expected = { message: expect.stringContaining(words), location: { file: "a.yml", line } };
  expect(() => parseYaml(text, "a.yml")).toThrow(expect.objectContaining(expected));
});

test("knows the lines of mappings, lists, keys and items", () => {
  const root = parseYaml(
    "# top\nbase: &b\n  x: 1\nlist:\n  - |\n    text\n  - <<: *b\n    y: [\n1]\n    z: 2\n",
    "a.yml",
  );
  const list = root.get("list");
  expect([lineOf(root), lineOf(root, "list"), lineOf(root, "none")]).toEqual([2, 4, undefined]);
  expect([lineOf(list), lineOf(list, 0), lineOf(list, 1), lineOf([])]).toEqual([5, 5, 7, undefined]);
  expect(["x", "y", "z"].map((key) => lineOf(list[1], key))).toEqual([3, 8, 10]);
});

test("takes a long file in which every list needs repair", () => {
  const root = parseYaml(Array.from({ length: 15_000 }, (_, index) => `k${index}: [\n]\n`).join(""), "a.yml");
  expect([root.size(), lineOf(root, "k14999")]).toEqual([15_000, 29_999]);
});
