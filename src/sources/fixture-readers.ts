import { scanSql } from "../database/parser.ts";
import { hasCode } from "../project/nodes.ts";
import type { Project } from "../project/project.ts";
import { storedColumn } from "./declared-types.ts";
import { snakeCase } from "./kinds.ts";

const DATE_PARSERS = ["to_date", "to_timestamp"];

/** A template's tokens by Postgres's lexer, without comments. None where Jinja's own text leaves a quote open. */
async function tokensOf(template: string): Promise<string[] | undefined> {
  const tokens = await scanSql(template).catch(() => undefined);
  return tokens?.filter(({ tokenName }) => !tokenName.endsWith("COMMENT")).map(({ text }) => text);
}

/** What a date and its format have in common: `//` for 31/01/2024 and for 'DD/MM/YYYY'. */
const punctuationOf = (text: string): string => text.trim().replace(/[\p{L}\d'"]/gu, "");

/** What the templates that may read a fixture expect of it. They are not compiled yet, so only their tokens can tell. */
export class FixtureReaders {
  private readonly templates: readonly string[];
  private dateFormats: Promise<Set<string>> | undefined;

  constructor(projects: readonly Project[]) {
    const sources = projects.flatMap(({ nodes, macros, root }) => [
      ...[...nodes.values()].filter(hasCode).map(({ code }) => code.source),
      ...[...(macros.get(root.name)?.values() ?? [])].map(({ block }) => block.source),
    ]);
    this.templates = [...new Set(sources)];
  }

  /** The column that a header stands for. As in SQL, letter case counts only where the project quotes the name. */
  async columnFor(header: string, declared: readonly string[]): Promise<string> {
    const [lower, snake] = [header.toLowerCase(), snakeCase(header)];
    if (declared.includes(header) || (header !== lower && (await this.quotes(header)))) return header;
    const known = declared.find((name) => name.toLowerCase() === lower);
    if (known !== undefined) return known;
    // `Order Date` is `order_date` where the project knows that name alone.
    if (header.includes(" ") && !this.mentions(header) && (declared.includes(snake) || this.mentions(snake)))
      return snake;
    return storedColumn({ name: header, quote: false });
  }

  /** Whether the project parses dates of this spelling itself, as in `to_date(day, 'DD/MM/YYYY')`, which needs text. */
  async parses(date: string): Promise<boolean> {
    this.dateFormats ??= this.findDateFormats();
    return (await this.dateFormats).has(punctuationOf(date));
  }

  private mentions(text: string): boolean {
    return this.templates.some((template) => template.includes(text));
  }

  /** Whether a template reads a column by this name in quotes. An alias makes a name, and reads none. */
  private async quotes(name: string): Promise<boolean> {
    const quoted = `"${name}"`;
    if (this.mentions(`quote('${name}')`)) return true;
    for (const template of this.templates.filter((text) => text.includes(quoted))) {
      const tokens = await tokensOf(template);
      if (!tokens || tokens.some((token, at) => token.includes(quoted) && tokens[at - 1]?.toLowerCase() !== "as"))
        return true;
    }
    return false;
  }

  private async findDateFormats(): Promise<Set<string>> {
    const formats = new Set<string>();
    for (const template of this.templates.map((text) => text.toLowerCase())) {
      if (!DATE_PARSERS.some((name) => template.includes(name))) continue;
      for (const token of (await tokensOf(template)) ?? template.split("'"))
        if (token.includes("yyyy")) formats.add(punctuationOf(token));
    }
    return formats;
  }
}
