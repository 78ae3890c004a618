import { counted } from "../../../words.ts";
import type { ColumnKey, DocsColumn, DocsNode, DocsTest } from "../../docs-model.ts";
import { html, replace } from "../dom.ts";
import { badge, link, muted, paragraph, separated, someItems } from "../parts.ts";
import { table } from "../tables.ts";
import type { Content } from "../types.ts";
import type { Docs } from "./context.ts";
import { gist, testsOn } from "./tests.ts";

/** With more columns than this, the table gets a filter. */
const COLUMNS_AT_A_GLANCE = 15;

const BASES = {
  declared: "As the YAML declares it. No real table was there to confirm it.",
  guessed: "It rests on a guess at a source's type. Declare that source column's data_type to settle it.",
};

export function typeView({ type, type_basis, declared_type }: DocsColumn): Content {
  return [
    type && html("span", { class: `type ${type_basis ?? ""}` }, type),
    type_basis && [" ", html("small", { title: BASES[type_basis] }, type_basis)],
    declared_type && [" ", html("small", {}, `declared as ${declared_type}`)],
  ];
}

export function columnLink({ nodes }: Docs, [node, column]: ColumnKey): Content {
  return link({ node, column }, `${nodes.get(node)?.name ?? node}.${column}`);
}

export function columnBadges({ missing, constraints = [], tags = [] }: DocsColumn): Content[] {
  return [
    ...(missing ? [badge("only in the YAML", "warned", "The SQL does not select this column.")] : []),
    ...[...constraints, ...tags.map((tag) => `#${tag}`)].map((text) => badge(text)),
  ];
}

function testBadge(docs: Docs, test: DocsTest): Content {
  const words = html("span", {}, gist(docs, test));
  const label = badge(test.calls ?? test.name, undefined, words.textContent ?? "");
  const isPlain = Object.keys(test.settings).length === 0;
  return isPlain ? [label, " "] : html("div", { class: "test" }, label, " ", html("small", {}, words));
}

export function columnTable(docs: Docs, node: DocsNode): Content {
  const { id, columns } = node;
  const row = (column: DocsColumn): Content[] => [
    [
      html("span", { class: "column" }, link({ node: id, column: column.name }, column.name)),
      " ",
      separated(columnBadges(column), " "),
    ],
    typeView(column),
    [
      docs.markdown.render(column.description),
      column.meta &&
        html(
          "small",
          {},
          Object.entries(column.meta)
            .map((pair) => pair.join(": "))
            .join(" · "),
        ),
    ],
    testsOn(node, column).map((test) => testBadge(docs, test)),
  ];
  const tableOf = (shown: readonly DocsColumn[]): Content =>
    table(["Column", "Type", "Description", "Tests"], shown, row);
  const body = html("div", {}, tableOf(columns));
  const filter = html("input", {
    type: "search",
    placeholder: `Filter ${counted(columns.length, "column")}`,
    "aria-label": "Filter columns",
  });
  filter.addEventListener("input", () => {
    const query = filter.value.trim().toLowerCase();
    const found = columns.filter(({ name, description = "" }) =>
      `${name} ${description}`.toLowerCase().includes(query),
    );
    replace(body, tableOf(found) ?? paragraph("No column matches.", "muted"));
  });
  const hasGuesses = columns.some(({ type_basis }) => type_basis === "guessed");
  return (
    columns.length > 0 && [
      columns.length > COLUMNS_AT_A_GLANCE && filter,
      body,
      hasGuesses &&
        paragraph(
          "A guessed type rests on a source column whose real type is not known. A `data_type` in that source's YAML settles it.",
          "hint",
        ),
    ]
  );
}

/** Where each column comes from, one step back. */
export function columnInputs(docs: Docs, { id, columns, filters = [] }: DocsNode): Content {
  if (!columns.some(({ inputs }) => inputs)) return undefined;
  const links = (keys: readonly ColumnKey[]): Content => someItems(keys, (key) => columnLink(docs, key));
  const row = ({ name, inputs = [], unresolved }: DocsColumn): Content[] => [
    html("span", { class: "column" }, link({ node: id, column: name }, name)),
    [links(inputs), unresolved ? muted(" not followed in full") : inputs.length === 0 && muted("no other column")],
  ];
  return [
    table(
      ["Column", "Comes from"],
      columns.filter(({ missing }) => !missing),
      row,
    ),
    filters.length > 0 && html("p", {}, "Its rows are filtered, joined or grouped by ", links(filters), "."),
  ];
}
