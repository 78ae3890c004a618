import { readPublicEnv } from "../compile/context/base-members.ts";
import type { Invocation } from "../compile/invocation.ts";
import { packageEntryRenderer } from "../compile/reading.ts";
import type { TemplateCache } from "../compile/template-cache.ts";
import { UserError } from "../errors.ts";
import type { Files } from "../files/index.ts";
import { str } from "../jinja/index.ts";
import type { PackageSettings } from "../packages/index.ts";
import { Dotenv } from "../project/dotenv.ts";
import { readVarsFile } from "../project/package.ts";

/** How the entries of `packages.yml` in `files` are rendered. `directory` is the project's path in its repository. */
export function entryRendering(
  invocation: Invocation,
  templates: TemplateCache,
  { files, base, directory }: { readonly files: Files; readonly base: Files | undefined; readonly directory: string },
): Pick<PackageSettings, "render" | "rendersOtherwiseOnBase"> {
  const renderIn = (version: Files, text: string, mayReadSecrets: boolean): string => {
    const dotenv = new Dotenv(version, directory);
    // A `${NAME}` in .env never gives a secret.
    const read = (name: string): string | undefined =>
      (mayReadSecrets ? invocation.readEnv(name) : undefined) ??
      dotenv.read(name, (wanted) => readPublicEnv(invocation, wanted));
    return str(
      packageEntryRenderer(invocation, templates, read, readVarsFile(version))(text, { file: "packages.yml" }),
    );
  };
  const attempt = (version: Files, text: string): string | undefined => {
    try {
      return renderIn(version, text, true);
    } catch (error) {
      if (error instanceof UserError) return undefined;
      throw error;
    }
  };
  return {
    render: (text, mayReadSecrets) => renderIn(files, text, mayReadSecrets),
    rendersOtherwiseOnBase: (text) => base !== undefined && attempt(files, text) !== attempt(base, text),
  };
}
