import { parseTemplate, type Template } from "../jinja/index.ts";
import type { Code, SqlNode } from "../project/nodes.ts";

/** Parses each template once, for inspecting and running, on the base and on the head. */
export class TemplateCache {
  private readonly byPlace = new Map<string, Map<string, Template>>();

  get({ source, file, line }: Code): Template {
    const place = `${file}:${line}`;
    const versions = this.byPlace.get(place) ?? new Map<string, Template>();
    this.byPlace.set(place, versions);
    const template = versions.get(source) ?? parseTemplate(source, file, line);
    versions.set(source, template);
    return template;
  }

  /** Jinja from a setting or an argument. It has no place of its own, so equal texts share one tree. */
  snippet(source: string): Template {
    return this.get({ source, file: SNIPPET_FILE, line: 1 });
  }
}

export const SNIPPET_FILE = "<setting>";

/** Thousands of generic tests have the same one-line template. */
export function templateOf(node: SqlNode, templates: TemplateCache): Template {
  return node.kind === "test" && node.generic ? templates.snippet(node.code.source) : templates.get(node.code);
}
