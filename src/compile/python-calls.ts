export const DBT_METHODS = ["ref", "source", "config"];

const COMMENT = /#.*/;
const STRING = /(?<prefix>\b[rRuUbBfF]{1,2})?(?<quote>"""|'''|"|')(?<body>(?:\\[\s\S]|[^\\])*?)\k<quote>/;
const CALL = new RegExp(`\\bdbt\\s*\\.\\s*(?<method>${DBT_METHODS.join("|")})\\s*\\(`);
const TOKEN = new RegExp([COMMENT, STRING, CALL, /\w+|[\s\S]/].map(({ source }) => source).join("|"), "g");

/** A token as Jinja must have it. Jinja writes literals as Python does, but has no comments and one kind of string. */
function inJinja({ 0: text, groups: { prefix = "", body } = {} }: RegExpExecArray): string {
  if (body === undefined) return text.startsWith("#") || text === "\\" ? "" : text;
  const escaped = /r/i.test(prefix) ? body.replaceAll("\\", "\\\\") : body;
  return `"${escaped.replace(/\\[\s\S]|"/g, (part) => (part === '"' ? '\\"' : part))}"`;
}

/** A Python model's calls of `dbt.ref`, `dbt.source` and `dbt.config` as Jinja, each with its line, counted from 0. */
export function dbtCallsIn(source: string): { expression: string; line: number }[] {
  const calls: { expression: string; line: number }[] = [];
  let depth = 0;
  for (const token of source.matchAll(TOKEN)) {
    const [method, open] = [token.groups?.method, calls.at(-1)];
    if (depth > 0 && open) {
      open.expression += inJinja(token);
      if (token[0] === "(" || method) depth++;
      if (token[0] === ")") depth--;
    } else if (method) {
      calls.push({ expression: `${method}(`, line: source.slice(0, token.index).split("\n").length - 1 });
      depth = 1;
    }
  }
  // `dbt.config()` with nothing in it is allowed in Python alone.
  return calls.filter(({ expression }) => !/^config\(\s*\)$/.test(expression));
}
