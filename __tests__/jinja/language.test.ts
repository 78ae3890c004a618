import { describe, expect, test } from "vitest";
import { TemplateError } from "../../src/jinja/index.ts";
import { render } from "./support.ts";

// Each expected text, and each refusal, was recorded from dbt Core 1.11's Jinja environment.
const RECORDED = {
  syntax: [
    ["trim markers", "x  {%- if 1 -%}  y  {%+ endif +%}  z {{- 1 -}} !", "xy    z1!"],
    ["comments", "a {#- one #} b {# two -#} c {#-#} d", "a b c d"],
    ["raw", "{% raw -%} {{ kept }} {%- endraw %}", "{{ kept }}"],
    ["line ends", "a\r\n{{ 1 }}\rb\n\n", "a\n1\nb\n"],
    ["braces inside a tag", "{{ {'k': {'j': '}}'}}}}", "{'k': {'j': '}}'}}"],
    ["escapes", "{{ ['\\x41\\101\\u00e9\\t', '\\q', 'a' \"b\"] }}", "['AAé\\t', '\\\\q', 'ab']"],
    [
      "numbers",
      "{{ 0xff + 0o7 + 0b11 + 1_0 }} {{ 1e2 }} {{ 123456789012345678901 }} {{ [[5]].0.0 }}",
      "275 100.0 123456789012345678901 5",
    ],
    ["bare tuples", "{{ 1, 'a' }} {{ 1, }} {% for n in 1, 2 %}{{ n }}{% endfor %}", "(1, 'a') (1,) 12"],
    ["precedence", "{{ 1 + 2 * 3 ** 2 }} {{ 1 ~ 2 * 3 }} {{ -3 | abs }} {{ not 1 in [2] and 0 or 'z' }}", "19 16 3 z"],
    ["chained comparisons", "{{ 1 < 2 < 3 }} {{ 3 > 2 > 2 }} {{ 1 not in [2] }}", "True False True"],
    ["inline if", "{{ 'a' if 0 else 'b' if 0 else 'c' }}[{{ 'a' if 0 }}]", "c[]"],
    ["test arguments", "{{ 6 is divisibleby 3 }} {{ 1 is not in [1] }} {{ 2 is gt(1) }}", "True False True"],
    ["non-ASCII names", "{% set größe = 2 %}{{ größe }}", "2"],
    ["print and block", "{% print 1, 'a' %}{% block b %}in{% endblock b %}", "1ain"],
    ["guarded unknowns", "{% if false %}{{ 1 | nope }}{% include 'x' %}{% endif %}ok", "ok"],
  ],
  scopes: [
    [
      "a loop starts each turn afresh",
      "{% for n in [1, 2] %}{{ given }}{% set given = n %}{{ given }}{% endfor %}{{ given }}",
      "G1G2G",
    ],
    [
      "a later set hides the context from a loop",
      "{% for n in [1] %}[{{ given }}]{% endfor %}{% set given = 1 %}",
      "[]",
    ],
    [
      "an earlier read does not",
      "{{ given }}{% with %}{% for n in [1] %}{{ given }}{% endfor %}{% set given = 1 %}{% endwith %}",
      "GG",
    ],
    ["a set that does not run", "{% if false %}{% set given = 1 %}{% endif %}{{ given }}", "G"],
    [
      "with",
      "{% set a = 1 %}{% with a = a + 1, (b, c) = (a, 9) %}{{ a }}{{ b }}{{ c }}{% endwith %}{{ a }}{{ b }}",
      "2191",
    ],
    [
      "namespace",
      "{% set ns = namespace(n=0) %}{% for n in [2, 3] %}{% set ns.n = ns.n + n %}{% endfor %}{{ ns }}",
      "<Namespace {'n': 5}>",
    ],
    [
      "set and filter blocks",
      "{% set t | trim %} {% filter upper %}a{{ 'b' }}{% endfilter %} {% endset %}[{{ t }}]",
      "[AB]",
    ],
  ],
  loops: [
    [
      "a filter sees what the body did",
      "{% set seen = [] %}{% for n in [1, 1, 2, 1] if n not in seen %}{% do seen.append(n) %}{{ n }}{% endfor %}",
      "12",
    ],
    [
      "looking ahead",
      "{% for n in range(6) if n is even %}{{ loop.revindex }}{{ loop.previtem }}{{ loop.nextitem }}{{ loop.last }};{% endfor %}",
      "32False;204False;12True;",
    ],
    ["a growing list", "{% set a = [1] %}{% for n in a %}{% do a.append(n + 1) if n < 3 %}{{ n }}{% endfor %}", "123"],
    ["else", "{% for n in [1] %}{% continue %}{% else %}a{% endfor %}{% for n in [1] %}{% else %}b{% endfor %}", "a"],
    ["break out of a block", "{% for n in [1, 2] %}a{% set t %}b{% break %}{% endset %}c{% endfor %}d", "ad"],
    [
      "recursion",
      "{% for n in [1, [2, [3]]] recursive %}{{ loop(n) if n is iterable else n ~ '@' ~ loop.depth }} {% endfor %}",
      "1@1 2@2 3@3   ",
    ],
    [
      "helpers",
      "{% set j, c = joiner('|'), cycler(1, 2) %}{% for n in 'aab' %}{{ j() }}{{ c.next() }}{{ loop.cycle('x', 'y') }}{{ loop.changed(n) }}{% endfor %}",
      "1xTrue|2yFalse|1xTrue",
    ],
  ],
  values: [
    [
      "floats",
      "{{ [1e16, 1e15, 1e-5, -0.0, 6 / 3, 1e308 * 10] }}",
      "[1e+16, 1000000000000000.0, 1e-05, -0.0, 2.0, inf]",
    ],
    ["floor division", "{{ [-7 // 2, 7 % -2, 7.5 // 2, 1e16 // 3, -6 % 3] }}", "[-4, -1, 3.0, 3333333333333333.0, 0]"],
    [
      "powers",
      "{{ [10 ** -5, 2 ** 2.5, 3 ** 40, (-2.0) | abs ** 3, 8 ** (1 / 3)] }}",
      "[1e-05, 5.656854249492381, 12157665459056928801, 8.0, 2.0]",
    ],
    [
      "large integers",
      "{{ [2 ** 53 + 1, 10 ** 30 // 7, 10 ** 30 / 7, 10 ** 20 - 10 ** 20 + 1] }}",
      "[9007199254740993, 142857142857142857142857142857, 1.4285714285714285e+29, 1]",
    ],
    [
      "keys",
      "{{ {1: 'a', 1.0: 'b', '1': 'c', (1, '1'): 'd', none: 'e'} }}",
      "{1: 'b', '1': 'c', (1, '1'): 'd', None: 'e'}",
    ],
    ["a list inside itself", "{% set a = [1] %}{% do a.append(a) %}{{ a }}", "[1, [...]]"],
    [
      "slices",
      "{{ ['a😀c'[1:], (1, 2, 3)[::-2], range(9)[1::3], [1, 2][5:]] }}",
      "['😀c', (3, 1), range(1, 9, 3), []]",
    ],
    ["repetition", "{{ ['ab' * 2, 2 * [0], (1,) * 0, 'a' * -1] }}", "['abab', [0, 0], (), '']"],
    [
      "views",
      "{% set d = {'a': 1, 'b': 2} %}{{ d.items() }} {{ d.keys() - ['a'] }} {{ d.keys() == d.copy().keys() }}",
      "dict_items([('a', 1), ('b', 2)]) {'b'} True",
    ],
    [
      "undefined",
      "{{ [nope, nope | length, nope | default(1), nope == other, {}.x is defined, ''.constructor is defined] }}",
      "[Undefined, 0, 1, True, False, False]",
    ],
    [
      "markup",
      "{{ [('<' | e) + '<', '<' ~ ('<' | safe), ('<{}' | safe).format('<'), ('a b' | safe).split(), ('%s' | safe) % '&'] }}",
      "[Markup('&lt;&lt;'), '<<', Markup('<&lt;'), [Markup('a'), Markup('b')], Markup('&amp;')]",
    ],
  ],
  methods: [
    [
      "splitting",
      "{{ [' a b  c '.rsplit(none, 1), 'a--b--c'.rsplit('--', 1), 'a\\r\\nb\\x0cc'.splitlines(), 'a.b'.rpartition('.')] }}",
      "[[' a b', 'c'], ['a--b', 'c'], ['a', 'b', 'c'], ('a', '.', 'b')]",
    ],
    [
      "searching",
      "{{ ['😀aXa'.rfind('a'), 'abab'.count('ab', 1), 'abc'.endswith(('x', 'b'), 0, 2), 'abc'.find('', 4)] }}",
      "[3, 1, True, -1]",
    ],
    [
      "changing text",
      "{{ ['abc'.replace('', '-', 2), \"it's ß\".title(), 'xxaxx'.rstrip('x'), '+1'.zfill(4), 'a\\tb'.expandtabs(4), 'Aß'.casefold()] }}",
      "['-a-bc', \"It'S Ss\", 'xxa', '+001', 'a   b', 'ass']",
    ],
    [
      "classes",
      "{{ ['a1'.isalnum(), '²'.isdigit(), ''.isalpha(), '1a'.isidentifier(), 'A1'.isupper(), 'Ab Cd'.istitle()] }}",
      "[True, True, False, False, True, True]",
    ],
    [
      "translation and bytes",
      "{{ ['abc'.translate(''.maketrans('a', 'x', 'b')), 'é'.encode(), 'né'.encode('ascii', 'ignore').decode()] }}",
      "['xc', b'\\xc3\\xa9', 'n']",
    ],
    [
      "format",
      "{{ '{:*^7}|{:+08,.1f}|{:#x}|{:.2e}|{:g}|{!r}|{:{}}'.format('a', 1234.25, 255, 12345.678, 1e-5, 'q', 1, 3) }}",
      "***a***|+1,234.2|0xff|1.23e+04|1e-05|'q'|  1",
    ],
    [
      "format by name",
      "{{ '{c.name} {c[n]:03d} {{}}'.format(c={'name': 'id', 'n': 7}) }} {{ '{a}'.format_map({'a': 1}) }}",
      "id 007 {} 1",
    ],
    [
      "per cent",
      "{{ '%-4s|%05.1f|%+d|%#o|%c|%*d|%%' % ('a', 2.25, 3, 8, 65, 3, 1) }} {{ '%(a)r' % {'a': 'x'} }}",
      "a   |002.2|+3|0o10|A|  1|% 'x'",
    ],
    [
      "lists",
      "{% set a = [3, 1, 2] %}{% do a.insert(-1, 9) %}{% do a.sort(reverse=true) %}{{ [a.pop(1), a.index(1), a.count(9), a] }}",
      "[3, 2, 1, [9, 2, 1]]",
    ],
    [
      "dicts",
      "{% set d = dict([(1, 2)], a=3) %}{% do d.update(b=4) %}{{ [d.pop(1), d.pop(1, none), d.setdefault('a'), d.popitem(), d] }}",
      "[2, None, 3, ('b', 4), {'a': 3}]",
    ],
    [
      "sets",
      "{% set s = set([3, 1]) %}{% do s.update([2], [7]) %}{% do s.difference_update([7]) %}{{ [s, s.symmetric_difference([1, 4]), s > set([1])] }}",
      "[{1, 2, 3}, {2, 3, 4}, True]",
    ],
    [
      "numbers",
      "{{ [(5).bit_length(), (2.0).is_integer(), (0.75).as_integer_ratio(), (0.1).hex()] }}",
      "[3, True, (3, 4), '0x1.999999999999ap-4']",
    ],
  ],
  filters: [
    [
      "sorting",
      "{{ [['b', 'C', 'a'] | sort, {'b': 1, 'a': 2} | dictsort(by='value'), ['a', 'B'] | max, [(1, 'b'), (1, 'a')] | sort(attribute='0,1')] }}",
      "[['a', 'b', 'C'], [('b', 1), ('a', 2)], 'B', [(1, 'a'), (1, 'b')]]",
    ],
    [
      "grouping",
      "{{ [[{'k': 'A'}, {'k': 'b'}, {'k': 'a'}] | groupby('k') | map(attribute='grouper') | list, 'abcde' | batch(2, '-') | list, 'abcde' | slice(2) | list] }}",
      "[['A', 'b'], [['a', 'b'], ['c', 'd'], ['e', '-']], [['a', 'b', 'c'], ['d', 'e']]]",
    ],
    [
      "selecting",
      "{{ [range(5) | reject('odd') | map('string') | join('+'), [{'a': 1}, {}] | selectattr('a', 'defined') | list, 'aAb' | unique | list] }}",
      "['0+2+4', [{'a': 1}], ['a', 'b']]",
    ],
    [
      "a generator keeps its rest",
      "{% set g = [1, 2, 3] | select %}{{ g | first }}{{ g | list }}{{ g | list }}",
      "1[2, 3][]",
    ],
    [
      "conversions",
      "{{ [' 4_2 ' | int, '3.9' | int, 'z' | int(-1), '0b11' | int(base=0), '1e' | float, '-.5' | float] }}",
      "[42, 3, -1, 3, 0.0, -0.5]",
    ],
    [
      "rounding",
      "{{ [3.5 | round, 1.005 | round(2), 15 | round(-1), -1.21 | round(1, 'ceil'), 2500000 | filesizeformat] }}",
      "[4.0, 1.0, 20, -1.2, '2.5 MB']",
    ],
    [
      "layout",
      "{{ ['a\\n\\nb' | indent('> ', blank=true), 'one two three four' | truncate(12, leeway=0), 'a well-known fact' | wordwrap(8), 'x(y-z_w' | title] }}",
      "['a\\n> \\n> b', 'one two...', 'a well-\\nknown\\nfact', 'X(Y-Z_w']",
    ],
    [
      "json",
      "{{ {'b': (1.0, none), 'a': \"<é'\"} | tojson }} {{ [[1]] | tojson(1) }}",
      '{"a": "\\u003c\\u00e9\\u0027", "b": [1.0, null]} [\n [\n  1\n ]\n]',
    ],
    [
      "pretty printing",
      "{{ {'z': range(30) | list | batch(15) | list, 'a': 'word ' * 18} | pprint }}",
      "{'a': 'word word word word word word word word word word word word word word '\n      'word word word word ',\n 'z': [[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14],\n       [15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29]]}",
    ],
    [
      "the web",
      "{{ ['<i>a</i>  &amp; b' | striptags, {'q': 'a b/é'} | urlencode, {'a': '\"', 'b': none} | xmlattr, '(www.example.org).' | urlize] }}",
      "['a & b', 'q=a+b%2F%C3%A9', ' a=\"&#34;\"', '(<a href=\"https://www.example.org\" rel=\"noopener\">www.example.org</a>).']",
    ],
    [
      "type tests",
      "{% for v in [1, 1.0, true, 'a', [], {}, nope, range] %}{{ [v is number, v is integer, v is sequence, v is iterable, v is callable] | map('int') | join }} {% endfor %}",
      "11000 10000 10000 00110 00110 00110 00111 00001 ",
    ],
  ],
};

const REFUSED = [
  "{{ 007 }}",
  "{{ 'C:\\Users' }}",
  "{{ }}",
  "{{ (1 }}",
  "{{ f(a=1, 2) }}",
  "{{ 1 is odd is true }}",
  "{% if 1 %}{% else if 2 %}{% endif %}",
  "{% for n in [] %}{% endif %}",
  "{% break %}",
  "{% set true = 1 %}",
  "{% for n in [1] %}{% set loop = 1 %}{% endfor %}",
  "{% macro m(a=1, b) %}{% endmacro %}",
  "{% macro m() %}{% endmacro %}{{ m() }}",
  "{% include 'x' %}",
  "{% filter length %}a{% endfilter %}",
  "{{ 1 | nope }}",
  "{{ nope.a }}",
  "{{ nope + 1 }}",
  "{{ nope | int }}",
  "{{ none | length }}",
  "{{ 1 // 0 }}",
  "{{ 'a' + 1 }}",
  "{{ [1] < (1,) }}",
  "{{ {[1]: 2} }}",
  "{{ 1 in 'a' }}",
  "{{ '%d' % 'a' }}",
  "{{ 'a' % 1 }}",
  "{{ '{0}{}'.format(1) }}",
  "{{ '{:d}'.format(1.5) }}",
  "{{ [].pop() }}",
  "{{ {}.pop('a') }}",
  "{{ 'a'.split('') }}",
  "{{ 'a'.upper(1) }}",
  "{{ range(1.5) }}",
  "{% set a, b = 'abc' %}",
  "{% set d = {'a': 1} %}{% for k in d %}{% do d.pop(k) %}{% endfor %}",
];

describe.each(Object.entries(RECORDED))("%s", (_, cases) => {
  test.each(cases)("%s", (_, source, expected) => {
    expect(render(source, { names: { given: "G" } })).toBe(expected);
  });
});

test.each(REFUSED)("refuses %s", (source) => {
  expect(() => render(source)).toThrow(TemplateError);
});
