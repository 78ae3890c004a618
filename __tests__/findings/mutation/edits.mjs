// Small edits to a model's SQL: mutations, which may change its output, and rewrites, which are meant not to.

const NAME = String.raw`[a-z_]\w*(?:\.[a-z_]\w*)?`;
const OPPOSITES = { "+": "-", "-": "+", "*": "/", "/": "*", "=": "<>", "<>": "=", "!=": "=", ">": "<", "<": ">" };
const WORDS = { sum: "max", min: "max", max: "min", avg: "sum", and: "or", desc: "asc", ">=": ">", "<=": "<" };
const pattern = (source) => new RegExp(source, "gim");

const MUTATIONS = {
  "join type": [
    [/\bleft (?:outer )?join\b/gi, () => "inner join"],
    [/\bleft (?:outer )?join\b/gi, () => "right join"],
    [/\binner join\b|(?<=^\s*)join\b/gim, () => "full join"],
  ],
  "dropped filter or key": [
    [/\b(where|having)\s/gi, (_, word) => `${word} true or `],
    [pattern(String.raw`\b(on|and)\s+(${NAME})\s*=\s*${NAME}`), (_, word, left) => `${word} ${left} = 1`],
    [pattern(String.raw`\band\s+${NAME}\s*=\s*${NAME}`), () => ""],
    [/\bdistinct\b/gi, () => ""],
    [pattern(String.raw`\bcoalesce\((${NAME}),\s*\w+\)`), (_, name) => name],
  ],
  constant: [
    [/(?<![\w.$])\d+(?:\.\d+)?(?![\w.])/g, (text) => String(Number(text) + 1)],
    [/(?<![\w.$])[1-9]\d*(?![\w.])/g, (text) => `${text}0`],
    [/'([\w ]+)'/g, (_, text) => `'${text}x'`],
  ],
  operator: [
    [/(?<=\s)(?:<>|!=|[-+*/=<>])(?=\s)/g, (text) => OPPOSITES[text]],
    [/\b(?:sum|min|max|avg)(?=\()|\b(?:and|desc)\b|[<>]=/gi, (text) => WORDS[text.toLowerCase()]],
    [/\bis null\b/gi, () => "is not null"],
  ],
  "swapped column": [
    [
      pattern(String.raw`(?<=(?:select|,)\s+)(${NAME})(?: as (\w+))?(,\s+)(${NAME})(?: as (\w+))?(?=,|\s+from\b)`),
      (_, first, firstAlias, gap, second, secondAlias) => {
        const nameOf = (column, alias) => alias ?? column.split(".").at(-1);
        return `${second} as ${nameOf(first, firstAlias)}${gap}${first} as ${nameOf(second, secondAlias)}`;
      },
    ],
  ],
};

const WHOLE = /^[\s\S]+$/g;
const REWRITES = {
  "sorted otherwise": [[WHOLE, (sql) => `select * from (\n${sql}\n) whole order by 1 desc`]],
  "wrapped in a CTE": [[WHOLE, (sql) => `with whole as materialized (\n${sql}\n) select * from whole`]],
  "other words": [
    [/\bleft join\b/gi, () => "left outer join"],
    [/\binner join\b/gi, () => "join"],
    [/\bcount\(\*\)/gi, () => "sum(1)"],
    [/\bwhere\s/gi, () => "where 1 = 1 and "],
  ],
  "sides swapped": [
    [pattern(String.raw`(?<=\bon\s+)(${NAME})\s*=\s*(${NAME})`), (_, left, right) => `${right} = ${left}`],
  ],
  "columns reordered": [
    [
      pattern(String.raw`(?<=,\s+)(${NAME}),(\s+)(${NAME})(?=,)`),
      (_, first, gap, second) => `${second},${gap}${first}`,
    ],
  ],
  "input shuffled": [
    [
      /(?<=\b(?:from|join)\s+)\{\{ ?(?:ref|source)\([^}]+\}\}/gi,
      (input) => `(select * from ${input} input order by md5(input::text)) shuffled`,
    ],
  ],
};

function editsOf(rules, sql) {
  const comments = [...sql.matchAll(/--.*|\/\*[\s\S]*?\*\/|\{#[\s\S]*?#\}|\{\{\s*config[\s\S]*?\}\}/g)];
  const isComment = (at) => comments.some(({ index, 0: text }) => at > index && at < index + text.length);
  return Object.entries(rules).flatMap(([kind, ways]) =>
    ways.flatMap(([where, replace]) =>
      [...sql.matchAll(where)]
        .filter(({ index }) => !isComment(index))
        .map((match) => ({
          kind,
          line: sql.slice(0, match.index).split("\n").length,
          sql: sql.slice(0, match.index) + replace(...match) + sql.slice(match.index + match[0].length),
        })),
    ),
  );
}

export const mutationsOf = (sql) => editsOf(MUTATIONS, sql);
export const rewritesOf = (sql) => editsOf(REWRITES, sql);
