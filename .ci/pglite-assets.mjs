// Makes src/database/assets, from which the pglite engine starts. Run it after upgrading PGlite:
//   node .ci/run-source.mjs .ci/pglite-assets.mjs
// The results are committed, because initdb's output differs every time and takes seconds.
import { createReadStream, writeFileSync } from "node:fs";
import { pipeline } from "node:stream/promises";
import { brotliCompressSync, constants } from "node:zlib";
import { MemoryFS, PGlite } from "@electric-sql/pglite";
import { Parser } from "tar";
import { filesUnder, pack } from "../src/database/pglite/archive.ts";
import { PRIVATE_NAME } from "../src/database/settings.ts";

// Those that Postgres trusts a role without privileges to create.
const EXTENSIONS =
  `btree_gin btree_gist citext cube dict_int fuzzystrmatch hstore intarray isn lo ltree pg_trgm pgcrypto
  seg tablefunc tcn tsm_system_rows tsm_system_time unaccent uuid-ossp`.split(/\s+/);

function save(name, contents) {
  const params = { [constants.BROTLI_PARAM_LGWIN]: 24 };
  writeFileSync(
    new URL(`../src/database/assets/${name}`, import.meta.url),
    brotliCompressSync(pack(contents), { params }),
  );
}

/** Runs statements on a data directory, and gives it back shut down. */
async function session(options, statements) {
  const fs = new MemoryFS();
  const result = {};
  const database = await PGlite.create({ ...options, fs });
  fs.closeFs = async () => {
    result.contents = [...filesUnder(database.Module.FS, PGlite.paths.PGDATA)];
    result.tarball = await fs.dumpTar("data", "none");
  };
  for (const statement of statements) await database.exec(statement);
  await database.close();
  return result;
}

async function dataDirectory() {
  // Postgres's own case rules agree with glibc's, where the C library in PGlite differs.
  const locale = "locale_provider builtin builtin_locale 'C.UTF-8'";
  const { tarball } = await session({ initDbStartParams: ["--wal-segsize=1", "--no-data-checksums"] }, [
    `create role ${PRIVATE_NAME}`,
    `create database ${PRIVATE_NAME} owner ${PRIVATE_NAME} template template0 strategy file_copy ${locale}`,
  ]);
  const postgresqlconf = ["min_wal_size = 2MB", "wal_recycle = off"];
  const { contents } = await session({ loadDataDir: tarball, database: PRIVATE_NAME, postgresqlconf }, [
    "update pg_database set datistemplate = false",
    ...["postgres", "template0", "template1"].map((name) => `drop database ${name}`),
    "select pg_switch_wal()",
    "checkpoint",
  ]);
  return contents.map(([path, bytes]) => [path, path.endsWith("/postgresql.conf") ? new Uint8Array() : bytes]);
}

async function extensions() {
  const contents = [];
  for (const name of EXTENSIONS) {
    const onReadEntry = async (entry) => {
      const bytes = await entry.concat();
      if (entry.type === "File" && !entry.path.startsWith("include/"))
        contents.push([`${PGlite.paths.PG_ROOT}/${entry.path}`, bytes]);
    };
    const path = new URL(`../node_modules/@electric-sql/pglite/dist/${name}.tar.gz`, import.meta.url);
    await pipeline(createReadStream(path), new Parser({ onReadEntry }));
  }
  return contents;
}

save("pglite-cluster.br", await dataDirectory());
save("pglite-extensions.br", await extensions());
