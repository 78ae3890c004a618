// What the bundler changes in dependencies. A patch that no longer applies fails the build, so an upgrade cannot undo one.
import { readFileSync } from "node:fs";

const PATCHES = [
  {
    // The toolkit loads undici for a fetch that we replace: 800 kB of code and a WebAssembly parser, on every run.
    file: "undici/index.js",
    expects: "module.exports.ProxyAgent",
    patch: () => "export class ProxyAgent {} export let fetch;",
  },
  {
    // pg asks whether it runs on Cloudflare by making a `Response`, for which Node 20 loads all of fetch: 25 ms.
    file: "pg/lib/stream.js",
    expects: "if (isCloudflareRuntime())",
    patch: (source, found) => source.replace(found, "if (false)"),
  },
  {
    // jschardet also names each text's language, which we never read, and unpacks its models for that: 70 ms and 50 MB.
    file: "jschardet/build/pipeline/language.js",
    expects: "export function fillLanguages(",
    patch: () => "export const fillLanguages = (data, results) => results;",
  },
  {
    // sqlparser-ts reads its WebAssembly from a folder beside its code, and the bundle is flat.
    file: "@guanmingchiu/sqlparser-ts/dist/index.mjs",
    expects: '"../wasm/sqlparser_rs_wasm_bg.wasm"',
    patch: (source, found) => source.replaceAll(found, '"./sqlparser_rs_wasm_bg.wasm"'),
  },
  {
    // Its loader asks whether the bytes are a `Request` or a `Response`, for which Node loads all of fetch: 25 ms.
    file: "@guanmingchiu/sqlparser-ts/wasm/sqlparser_rs_wasm.js",
    expects: "typeof Response === 'function'",
    patch: (source, found) => source.replace(found, "false").replace("typeof Request === 'function'", "false"),
  },
];

export function patchDependencies(patches = PATCHES) {
  return {
    name: "patch-dependencies",
    setup(bundler) {
      const unapplied = new Set(patches);
      for (const entry of patches) {
        const { file, expects, patch } = entry;
        const filter = new RegExp(`node_modules/${file}$`.replaceAll(".", "\\.").replaceAll("/", "[\\\\/]"));
        bundler.onLoad({ filter }, ({ path }) => {
          const source = readFileSync(path, "utf8");
          if (!source.includes(expects)) return undefined;
          unapplied.delete(entry);
          return { contents: patch(source, expects) };
        });
      }
      bundler.onEnd(() => ({
        errors: [...unapplied].map(({ file, expects }) => ({
          text: `The patch of ${file} no longer applies: that file is not bundled, or lacks \`${expects}\`.`,
        })),
      }));
    },
  };
}
