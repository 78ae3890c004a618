import type { DocsColumn, DocsNode, DocsTest } from "../../docs-model.ts";
import { codeView } from "../code-view.ts";
import { html } from "../dom.ts";
import { badge, code, facts, fold, muted, paragraph, separated } from "../parts.ts";
import { dataTable } from "../tables.ts";
import type { Content } from "../types.ts";
import { type Docs, mapFacts } from "./context.ts";

const folded = (name: string | undefined): string | undefined => name?.replace(/["`]/g, "").toLowerCase();

export function testsOn({ tests }: DocsNode, { name }: DocsColumn): DocsTest[] {
  return tests.filter(({ column }) => folded(column) === folded(name));
}

/** What the test asks, in a line. */
export function gist({ entries }: Docs, { kind, calls, settings, reads }: DocsTest): Content {
  const { severity: _, tags: __, where, ...given } = settings;
  const others = reads && separated(reads.map((id) => entries.link(id)));
  const asked = (): Content => {
    if (calls === "unique") return "No value repeats";
    if (calls === "not_null") return "No value is NULL";
    if (calls === "accepted_values" && given.values) return ["One of ", code(given.values)];
    if (calls === "relationships" && given.field)
      return ["Each value is a ", code(given.field), " of ", others ?? "this model"];
    if (kind === "unit") return "Given rows must give the expected ones";
    if (kind === "singular") return "Its query must find no row";
    return separated(Object.entries(given).map(([name, value]) => [`${name} `, code(value)]));
  };
  return [asked(), where && [" where ", code(where)]];
}

function body({ entries, markdown }: Docs, test: DocsTest): Content {
  const { name, description, settings, file, reads = [], sql, tables = [] } = test;
  return [
    markdown.render(description),
    facts({
      Name: code(name),
      File: code(file),
      "Also reads": separated(reads.map((id) => entries.link(id))),
      ...mapFacts(settings, code),
    }),
    tables.map(({ title, rows, sql: query }) =>
      rows ? [html("h4", {}, title), dataTable(rows) ?? paragraph("No rows.", "muted")] : codeView(title, query),
    ),
    codeView("SQL", sql),
  ];
}

/** Each test in a line, which opens to all that is known of it. */
export function testList(docs: Docs, tests: readonly DocsTest[]): Content {
  return tests.map((test) => {
    const { name, kind, calls, column, settings, description } = test;
    const title = [
      html("strong", {}, calls ?? name),
      column !== undefined && [" on ", code(column)],
      kind === "unit" && [" ", badge("unit test")],
      settings.severity?.toLowerCase() === "warn" && [" ", badge("only warns", "warned")],
      " ",
      muted(docs.markdown.summary(description) || gist(docs, test)),
    ];
    return fold(title, () => body(docs, test));
  });
}
