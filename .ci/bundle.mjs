// Bundles the product into one flat folder that runs without node_modules: node .ci/bundle.mjs [OUTDIR]
// The same sources and lock file give the same bytes, wherever the repository and OUTDIR are.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { build, transform } from "esbuild";
import { buildPage, pageAssets } from "../src/report/page/assets.mjs";
import { patchDependencies } from "./bundle-patches.mjs";

const root = fileURLToPath(new URL("..", import.meta.url));
const NOTICES = "THIRD_PARTY_NOTICES.txt";

const ENTRIES = {
  cli: "src/cli.ts",
  action: "src/action.ts",
  guardian: "src/database/guardian/main.ts",
  pglite: "src/database/pglite/main.ts",
};

// What the libraries read from their own folder, which is now ours.
const LIBRARY_FILES = [
  "node_modules/libpg-query/wasm/libpg-query.wasm",
  "node_modules/@guanmingchiu/sqlparser-ts/wasm/sqlparser_rs_wasm_bg.wasm",
  "node_modules/@electric-sql/pglite/dist/pglite.wasm",
  "node_modules/@electric-sql/pglite/dist/pglite.data",
];
const ASSET_FOLDER = "src/database/assets";

// Optional dependencies that are required only by features that we never use.
const UNUSED = ["chokidar", "pg-cloudflare", "pg-native", "ws"];

// The report page's browser code and styles ship as text.
const inlinePage = {
  name: "inline-page",
  setup(bundler) {
    bundler.onLoad({ filter: /[\\/]page[\\/]assets\.mjs$/ }, () => ({
      contents: `export const pageAssets = () => (${JSON.stringify(pageAssets())});`,
    }));
  },
};

function bundle() {
  return build({
    absWorkingDir: root,
    entryPoints: Object.fromEntries(Object.entries(ENTRIES).filter(([, path]) => existsSync(join(root, path)))),
    outdir: "dist",
    write: false,
    bundle: true,
    splitting: true,
    format: "esm",
    platform: "node",
    target: "node20",
    preserveSymlinks: true,
    external: UNUSED,
    loader: { ".sql": "text", ".css": "text", ".html": "text" },
    plugins: [inlinePage, patchDependencies()],
    legalComments: "none",
    metafile: true,
    logLevel: "error",
  });
}

// esbuild names chunks by a hash of their content, so any edit would rename most files of the committed bundle.
function stableNames({ outputs }) {
  const stemOf = (path) => path.replace(/^src\/|^.*node_modules\/@?|\.\w+$/g, "").replace(/\W+/g, "-");
  const names = new Map();
  for (const [path, { entryPoint, inputs }] of Object.entries(outputs)) {
    if (Object.values(ENTRIES).includes(entryPoint)) continue;
    const modules = Object.keys(inputs).sort();
    const first = modules.find((input) => input.startsWith("src/")) ?? modules[0] ?? "runtime";
    names.set(basename(path), entryPoint ? `${stemOf(entryPoint)}.js` : `${stemOf(first)}.shared.js`);
  }
  const all = [...names.values(), ...Object.keys(ENTRIES).map((name) => `${name}.js`)];
  if (new Set(all).size < all.length) throw new Error("Two chunks would get one name.");
  return (name) => names.get(name) ?? name;
}

// What a chunk needs at its top, by the name that it uses.
const PRELUDES = {
  __loadChunk: "const __loadChunk = async (path) => require(path);\n",
  __moduleUrl: 'const __moduleUrl = require("node:url").pathToFileURL(__filename).href;\n',
};

// esbuild splits only ES modules, but Node loads CommonJS faster, and a whole run can be under 200 ms.
async function asCommonJs(name, text) {
  // Code that starts from the code cache cannot use `import()`.
  const lazy = text.replace(/\bimport\((?:\s|\/\*.*?\*\/)*"/g, '__loadChunk("');
  const { code } = await transform(lazy, {
    format: "cjs",
    target: "node20",
    define: { "import.meta.url": "__moduleUrl" },
  });
  // Else each use of another chunk's export would go through a second, shared getter, which V8 cannot inline.
  const direct = code.replace(/^module\.exports = __toCommonJS\((\w+)\);$/m, "module.exports = $1;");
  const shebang = name === "cli.js" ? "#!/usr/bin/env node\n" : "";
  const preludes = Object.entries(PRELUDES).flatMap(([used, prelude]) => (code.includes(used) ? prelude : []));
  return `${shebang}"use strict";\n${preludes.join("")}${direct}`;
}

function noticeOf(folder) {
  const { name, version, license } = JSON.parse(readFileSync(join(root, folder, "package.json"), "utf8"));
  const licencesIn = (path) =>
    (existsSync(join(root, folder, path)) ? readdirSync(join(root, folder, path)) : [])
      .filter((file) => /^(licen[sc]e|copying|notice)/i.test(file))
      .map((file) => join(path, file));
  // sqlparser-ts keeps its licence beside its WebAssembly.
  const texts = [...licencesIn("."), ...licencesIn("wasm")].sort().map((file) =>
    readFileSync(join(root, folder, file), "utf8")
      .replaceAll("\r\n", "\n")
      .trim(),
  );
  return [`${name} ${version} (${license ?? "see below"})`, ...texts].join("\n\n");
}

function notices(metafile) {
  const folders = Object.values({ ...metafile.outputs, ...buildPage().metafile.outputs })
    .flatMap((output) => Object.entries(output.inputs))
    .filter(([, input]) => input.bytesInOutput > 0)
    .flatMap(([path]) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? []);
  const sections = [...new Set([...new Set(folders)].map(noticeOf))].sort();
  return `${["This bundle holds the following software.", ...sections].join(`\n\n${"-".repeat(80)}\n\n`)}\n`;
}

const outdir = process.argv[2] ? resolve(process.argv[2]) : join(root, "dist");
if (existsSync(outdir) && readdirSync(outdir).length > 0 && !existsSync(join(outdir, NOTICES))) {
  console.error(`${outdir} holds something other than a bundle. Give an empty or new folder.`);
  process.exit(1);
}

// esbuild has printed the errors.
const { outputFiles, metafile } = await bundle().catch(() => process.exit(1));
const assets = existsSync(join(root, ASSET_FOLDER)) ? readdirSync(join(root, ASSET_FOLDER)) : [];

rmSync(outdir, { recursive: true, force: true });
mkdirSync(outdir, { recursive: true });
writeFileSync(join(outdir, NOTICES), notices(metafile));
writeFileSync(join(outdir, "package.json"), '{ "type": "commonjs" }\n');
const rename = stableNames(metafile);
for (const file of outputFiles) {
  const name = rename(basename(file.path));
  const text = file.text.replace(/(?<="\.\/)[\w.-]+\.js(?=")/g, rename);
  writeFileSync(join(outdir, name), await asCommonJs(name, text), { mode: name === "cli.js" ? 0o755 : 0o644 });
}
for (const path of [...LIBRARY_FILES, ...assets.map((name) => `${ASSET_FOLDER}/${name}`)]) {
  writeFileSync(join(outdir, basename(path)), readFileSync(join(root, path)));
}
