import { counted } from "../../../words.ts";
import type { RowSample, ShownWitness } from "../../model.ts";
import { codeView } from "../code-view.ts";
import { html } from "../dom.ts";
import { code, fold, paragraph } from "../parts.ts";
import { dataTable } from "../tables.ts";
import type { Content } from "../types.ts";

function rowsView(title: Content, content: Content): Content {
  return html("div", {}, html("h5", {}, title), content);
}

function sampleView(sample: RowSample): Content {
  if (sample.rows.length === 0) return paragraph("No rows.", "muted");
  return sample.columns.length === 0
    ? paragraph(`${counted(sample.rows.length, "row")} of any values.`, "muted")
    : dataTable(sample);
}

/** The made-up rows on which base and head differ, both outputs, and the unit test that pins the head's. */
export function witnessView({ inputs, base, head, error, unit_test }: ShownWitness): Content {
  return [
    html(
      "div",
      { class: "samples" },
      inputs.map((input) => rowsView(["Given ", code(input.name)], sampleView(input))),
    ),
    html(
      "div",
      { class: "samples" },
      rowsView("The base gives", sampleView(base)),
      head ? rowsView("The head gives", sampleView(head)) : rowsView("The head fails", paragraph(error)),
    ),
    unit_test !== undefined &&
      fold("A unit test to paste, if the change is meant", () =>
        codeView("For a YAML file under models/", unit_test, "yaml"),
      ),
  ];
}
