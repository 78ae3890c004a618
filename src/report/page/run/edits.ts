import { groupBy } from "../../../group.ts";
import { childrenOf, reach } from "../../lineage.ts";
import type { Edit } from "../../model.ts";
import { html } from "../dom.ts";
import type { GraphNode } from "../graph/layout.ts";
import { graphView } from "../graph/view.ts";
import { code, facts, fold, someItems } from "../parts.ts";
import { addressOf } from "../route.ts";
import { table } from "../tables.ts";
import type { Content, Entry } from "../types.ts";
import type { Run } from "./context.ts";

/** More columns than this are listed, and drawn only on request. */
const COLUMNS_DRAWN = 60;

interface Column {
  readonly label: string;
  readonly entry: Entry | undefined;
  readonly name: string;
}

/** Splits `model.column`. Both names may have dots of their own. */
function columnAt({ entries }: Run, label: string): Column {
  for (let dot = label.lastIndexOf("."); dot > 0; dot = label.lastIndexOf(".", dot - 1)) {
    const entry = entries.named(label.slice(0, dot)).find(({ kind }) => ["model", "snapshot", "source"].includes(kind));
    if (entry) return { label, entry, name: label.slice(dot + 1) };
  }
  return { label, entry: undefined, name: label };
}

function flowGraph(run: Run, flows: readonly (readonly [string, string])[], edited: string): Content {
  const inputs = groupBy(flows, ([, to]) => to);
  const nodes = [...new Set(flows.flat())].map((label): GraphNode => {
    const { entry, name } = columnAt(run, label);
    const parents = (inputs.get(label) ?? []).map(([from]) => from);
    const address = entry && addressOf({ node: entry.id });
    return {
      id: label,
      name,
      note: entry?.name ?? "",
      kind: "column",
      parents,
      address,
      changed: entry?.id === edited,
    };
  });
  return nodes.length > COLUMNS_DRAWN ? fold("Draw these columns", () => graphView(nodes)) : graphView(nodes);
}

/** What an edit touches, and what that reaches. */
function editFacts({ entries }: Run, { columns, rows, reaches }: Edit): Content {
  const links = (kinds: readonly string[], names: readonly string[] = []): Content =>
    someItems(names, (name) => {
      const entry = entries.named(name).find(({ kind }) => kinds.includes(kind));
      return entry ? entries.link(entry.id) : name;
    });
  return facts({
    "Edits the columns": someItems(columns, code),
    Edits: rows && "which rows it has",
    "May change the rows of": links(["model", "snapshot"], reaches?.rows_of),
    "Flows into metrics": links(["metric"], reaches?.metrics),
    "Flows into exposures": links(["exposure"], reaches?.exposures),
  });
}

/** The columns below that the edited ones flow into. */
export function editLineage(run: Run, edit: Edit): Content {
  const { columns = [], flows = [] } = edit.reaches ?? {};
  const byModel = [
    ...groupBy(
      columns.map((label) => columnAt(run, label)),
      ({ entry }) => entry,
    ),
  ];
  return [
    editFacts(run, edit),
    flowGraph(run, flows, edit.node),
    table(["Model below", "Columns that the edit flows into"], byModel, ([entry, own]) => [
      entry && run.entries.link(entry.id),
      someItems(own, ({ name }) => code(name)),
    ]),
  ];
}

/** For a node below the edits: its columns that they flow into, and from which edited columns. */
export function editsReaching(run: Run, { id, name }: Entry): Content {
  const rows = (run.report.edits ?? []).flatMap(({ node, reaches }) => {
    const { columns = [], flows = [], rows_of = [] } = reaches ?? {};
    const inputs = childrenOf(flows.map(([from, to]) => ({ id: from, parents: [to] })));
    const own = columns.map((label) => columnAt(run, label)).filter(({ entry }) => entry?.id === id);
    const origins = ({ label }: Column): Column[] =>
      [...reach([label], inputs).keys()].map((one) => columnAt(run, one)).filter(({ entry }) => entry?.id === node);
    return [
      ...own.map((column) => [
        code(column.name),
        html(
          "span",
          {},
          run.entries.link(node),
          " ",
          someItems(origins(column), (one) => code(one.name)),
        ),
      ]),
      ...(rows_of.includes(name) ? [["Which rows it has", run.entries.link(node)]] : []),
    ];
  });
  return table(["Here", "Depends on the edit in"], rows, (cells) => cells);
}
