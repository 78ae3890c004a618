import { posix } from "node:path";
import type { Files } from "../../files/index.ts";
import { PROJECT_FILE } from "../entries.ts";
import type { FoundPackage, ResolvedPackages } from "../types.ts";
import columnTests from "./column-tests.sql";
import comparisonTests from "./comparison-tests.sql";
import expressions from "./expressions.sql";
import introspection from "./introspection.sql";

const NAME = "dbt_utils";
const MACROS = { "column-tests": columnTests, "comparison-tests": comparisonTests, expressions, introspection };

/** Every macro gets the wrapper by which dbt_utils lets a project override it. */
function withDispatchers(source: string): string {
  const signatures = source.matchAll(/^\{%-? macro default__(\w+)\((.*?)\) -?%\}/gm);
  const wrappers = [...signatures].map(([, name, parameters = ""]) => {
    const names = parameters.split(", ").map((parameter) => parameter.replace(/=.*/, ""));
    const call = `adapter.dispatch('${name}', '${NAME}')(${names.join(", ")})`;
    return `{% macro ${name}(${parameters}) %}{{ return(${call}) }}{% endmacro %}\n`;
  });
  return source + wrappers.join("");
}

function filesOf(texts: ReadonlyMap<string, string>): Files {
  const text = (path: string): string => texts.get(posix.normalize(path)) ?? "";
  return {
    list(directory) {
      const prefix = posix.join(directory, "/").replace(/^\.\/$/, "");
      return [...texts.keys()].filter((path) => path.startsWith(prefix)).sort();
    },
    folders: (directory) => (posix.join(directory, ".") === "." ? ["macros"] : []),
    has: (path) => texts.has(posix.normalize(path)),
    text,
    async *stream(path) {
      yield Buffer.from(text(path));
    },
    size: (path) => Buffer.byteLength(text(path)),
    origin: (path) => `stand-in:${path}`,
  };
}

/** Our own dbt_utils, for when the real one cannot be had. */
export function standIns(
  reason: string,
  installPath: string,
): { found: FoundPackage; missing: ResolvedPackages["missing"][number]; notice: string } {
  const texts = new Map([[PROJECT_FILE, `name: ${NAME}\nconfig-version: 2\n`]]);
  for (const [name, source] of Object.entries(MACROS)) texts.set(`macros/${name}.sql`, withDispatchers(source));
  return {
    found: { name: NAME, files: filesOf(texts), directory: posix.join(installPath, NAME), version: "stand-in" },
    missing: { name: NAME, reason },
    notice: `${NAME} is not available, as ${reason}. Stand-ins serve the generic tests and common macros of its 1.x versions.`,
  };
}
