"use strict";
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __export = (target, all) => {
  for (var name in all)
    __defProp(target, name, { get: all[name], enumerable: true });
};
var __copyProps = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to, key) && key !== except)
        __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  }
  return to;
};
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);
var stdin_exports = {};
__export(stdin_exports, {
  Memfs2OpfsFS: () => D2,
  OpfsBackend: () => p
});
module.exports = stdin_exports;
var import_electric_sql_pglite_dist_chunk_7UUTIDJI_shared = require("./electric-sql-pglite-dist-chunk-7UUTIDJI.shared.js");
var import_runtime_shared = require("./runtime.shared.js");
(0, import_electric_sql_pglite_dist_chunk_7UUTIDJI_shared.u)();
var K = 1024;
var A;
var F;
var g;
var m;
var y;
var E;
var v;
var n;
var J;
var H;
var j;
var z;
var B;
var T2;
var x2;
var D;
var q;
var I;
var L2;
var U;
var w;
var C;
var $ = class extends import_electric_sql_pglite_dist_chunk_7UUTIDJI_shared.Ue {
  constructor(e, { debug: t = false } = {}) {
    super();
    (0, import_electric_sql_pglite_dist_chunk_7UUTIDJI_shared.R)(this, n);
    (0, import_electric_sql_pglite_dist_chunk_7UUTIDJI_shared.R)(this, A);
    (0, import_electric_sql_pglite_dist_chunk_7UUTIDJI_shared.R)(this, F);
    (0, import_electric_sql_pglite_dist_chunk_7UUTIDJI_shared.R)(this, g, true);
    (0, import_electric_sql_pglite_dist_chunk_7UUTIDJI_shared.R)(this, m, []);
    (0, import_electric_sql_pglite_dist_chunk_7UUTIDJI_shared.R)(this, y, /* @__PURE__ */ new Map());
    (0, import_electric_sql_pglite_dist_chunk_7UUTIDJI_shared.R)(this, E, Promise.resolve());
    (0, import_electric_sql_pglite_dist_chunk_7UUTIDJI_shared.R)(this, v, false);
    this.backend = e, this.debug = t;
  }
  async init(e, t) {
    return this.pg = e, await this.backend.init(), { emscriptenOpts: { ...t, preRun: [...t.preRun || [], (s) => {
      s.FS.mkdirTree(import_electric_sql_pglite_dist_chunk_7UUTIDJI_shared.L2), s.FS.mount((0, import_electric_sql_pglite_dist_chunk_7UUTIDJI_shared.T)(this, n, J).call(this, s), {}, import_electric_sql_pglite_dist_chunk_7UUTIDJI_shared.L2);
    }] } };
  }
  async initialSyncFs() {
    let e = this.pg.Module.FS;
    (0, import_electric_sql_pglite_dist_chunk_7UUTIDJI_shared.x)(this, g, false);
    try {
      for await (let t of this.backend.load()) {
        let r = import_electric_sql_pglite_dist_chunk_7UUTIDJI_shared.L2 + t.path;
        t.kind === "dir" ? e.mkdirTree(r, 448) : (e.writeFile(r, t.data, { mode: 384, canOwn: true }), t.mtime !== void 0 && e.utime(r, t.mtime, t.mtime));
      }
    } finally {
      (0, import_electric_sql_pglite_dist_chunk_7UUTIDJI_shared.x)(this, g, true);
    }
  }
  async syncToFs(e = false) {
    let t = (0, import_electric_sql_pglite_dist_chunk_7UUTIDJI_shared.h)(this, E).then(() => (0, import_electric_sql_pglite_dist_chunk_7UUTIDJI_shared.T)(this, n, q).call(this, e));
    (0, import_electric_sql_pglite_dist_chunk_7UUTIDJI_shared.x)(this, E, t.catch(() => {
    })), await t;
  }
  async closeFs() {
    await this.syncToFs(), await this.backend.close(), this.pg.Module.FS.quit();
  }
};
A = /* @__PURE__ */ new WeakMap(), F = /* @__PURE__ */ new WeakMap(), g = /* @__PURE__ */ new WeakMap(), m = /* @__PURE__ */ new WeakMap(), y = /* @__PURE__ */ new WeakMap(), E = /* @__PURE__ */ new WeakMap(), v = /* @__PURE__ */ new WeakMap(), n = /* @__PURE__ */ new WeakSet(), J = function(e) {
  let t = e.MEMFS;
  return { mount: (r) => {
    let s = t.mount(r);
    return (0, import_electric_sql_pglite_dist_chunk_7UUTIDJI_shared.h)(this, F) ?? (0, import_electric_sql_pglite_dist_chunk_7UUTIDJI_shared.x)(this, F, (0, import_electric_sql_pglite_dist_chunk_7UUTIDJI_shared.T)(this, n, H).call(this, e, t.ops_table)), (0, import_electric_sql_pglite_dist_chunk_7UUTIDJI_shared.T)(this, n, j).call(this, e, s), (0, import_electric_sql_pglite_dist_chunk_7UUTIDJI_shared.x)(this, A, s), s;
  }, syncfs: (r, s, u2) => {
    u2(null);
  } };
}, H = function(e, t) {
  let r = e.FS, s = t.dir.node, u2 = t.file.node, l = t.file.stream, M = (i, h2) => {
    u2.setattr(i, h2), h2.size !== void 0 && r.isFile(i.mode) && (0, import_electric_sql_pglite_dist_chunk_7UUTIDJI_shared.T)(this, n, T2).call(this, i);
  };
  return { dir: { node: { ...s, setattr: M, mknod: (i, h2, d2, c) => {
    let f = s.mknod(i, h2, d2, c);
    return (0, import_electric_sql_pglite_dist_chunk_7UUTIDJI_shared.T)(this, n, j).call(this, e, f), (0, import_electric_sql_pglite_dist_chunk_7UUTIDJI_shared.T)(this, n, D).call(this, e, f), f;
  }, rename: (i, h2, d2) => {
    let c = (0, import_electric_sql_pglite_dist_chunk_7UUTIDJI_shared.T)(this, n, w).call(this, e, i);
    s.rename(i, h2, d2), (0, import_electric_sql_pglite_dist_chunk_7UUTIDJI_shared.T)(this, n, x2).call(this, c), (0, import_electric_sql_pglite_dist_chunk_7UUTIDJI_shared.T)(this, n, D).call(this, e, i);
  }, unlink: (i, h2) => {
    s.unlink(i, h2), (0, import_electric_sql_pglite_dist_chunk_7UUTIDJI_shared.T)(this, n, x2).call(this, (0, import_electric_sql_pglite_dist_chunk_7UUTIDJI_shared.T)(this, n, C).call(this, (0, import_electric_sql_pglite_dist_chunk_7UUTIDJI_shared.T)(this, n, w).call(this, e, i), h2));
  }, rmdir: (i, h2) => {
    s.rmdir(i, h2), (0, import_electric_sql_pglite_dist_chunk_7UUTIDJI_shared.T)(this, n, x2).call(this, (0, import_electric_sql_pglite_dist_chunk_7UUTIDJI_shared.T)(this, n, C).call(this, (0, import_electric_sql_pglite_dist_chunk_7UUTIDJI_shared.T)(this, n, w).call(this, e, i), h2));
  }, symlink: (i, h2, d2) => ((0, import_electric_sql_pglite_dist_chunk_7UUTIDJI_shared.h)(this, g) && !(0, import_electric_sql_pglite_dist_chunk_7UUTIDJI_shared.h)(this, v) && ((0, import_electric_sql_pglite_dist_chunk_7UUTIDJI_shared.x)(this, v, true), console.warn("MEMFS frontend: symlinks are not persisted")), s.symlink(i, h2, d2)) }, stream: t.dir.stream }, file: { node: { ...u2, setattr: M }, stream: { ...l, write: (i, h2, d2, c, f, k2) => {
    let _ = l.write(i, h2, d2, c, f, k2);
    return (0, import_electric_sql_pglite_dist_chunk_7UUTIDJI_shared.T)(this, n, B).call(this, i.node, f, f + _), _;
  }, msync: (i, h2, d2, c, f) => {
    let k2 = l.msync(i, h2, d2, c, f);
    return (0, import_electric_sql_pglite_dist_chunk_7UUTIDJI_shared.T)(this, n, B).call(this, i.node, d2, d2 + c), k2;
  }, allocate: (i, h2, d2) => {
    l.allocate(i, h2, d2), (0, import_electric_sql_pglite_dist_chunk_7UUTIDJI_shared.T)(this, n, T2).call(this, i.node);
  } } } };
}, j = function(e, t) {
  let r = e.FS;
  r.isDir(t.mode) ? (t.node_ops = (0, import_electric_sql_pglite_dist_chunk_7UUTIDJI_shared.h)(this, F).dir.node, t.stream_ops = (0, import_electric_sql_pglite_dist_chunk_7UUTIDJI_shared.h)(this, F).dir.stream) : r.isFile(t.mode) && (t.node_ops = (0, import_electric_sql_pglite_dist_chunk_7UUTIDJI_shared.h)(this, F).file.node, t.stream_ops = (0, import_electric_sql_pglite_dist_chunk_7UUTIDJI_shared.h)(this, F).file.stream);
}, z = function(e) {
  let t = (0, import_electric_sql_pglite_dist_chunk_7UUTIDJI_shared.h)(this, y).get(e);
  return t || (t = { full: false, resized: false, ranges: [] }, (0, import_electric_sql_pglite_dist_chunk_7UUTIDJI_shared.h)(this, y).set(e, t)), t;
}, B = function(e, t, r) {
  if (!(0, import_electric_sql_pglite_dist_chunk_7UUTIDJI_shared.h)(this, g) || r <= t) return;
  let s = (0, import_electric_sql_pglite_dist_chunk_7UUTIDJI_shared.T)(this, n, z).call(this, e);
  if (s.full) return;
  let u2 = s.ranges, l = u2[u2.length - 1];
  l && t <= l[1] && r >= l[0] ? (l[0] = Math.min(l[0], t), l[1] = Math.max(l[1], r)) : (u2.push([t, r]), u2.length > K && (s.ranges = R2(u2)));
}, T2 = function(e) {
  (0, import_electric_sql_pglite_dist_chunk_7UUTIDJI_shared.h)(this, g) && ((0, import_electric_sql_pglite_dist_chunk_7UUTIDJI_shared.T)(this, n, z).call(this, e).resized = true);
}, x2 = function(e) {
  (0, import_electric_sql_pglite_dist_chunk_7UUTIDJI_shared.h)(this, g) && (0, import_electric_sql_pglite_dist_chunk_7UUTIDJI_shared.h)(this, m).push({ op: "remove", path: e });
}, D = function(e, t) {
  if (!(0, import_electric_sql_pglite_dist_chunk_7UUTIDJI_shared.h)(this, g)) return;
  let r = e.FS;
  if (r.isDir(t.mode)) {
    (0, import_electric_sql_pglite_dist_chunk_7UUTIDJI_shared.h)(this, m).push({ op: "mkdir", node: t });
    for (let s of Object.values(t.contents)) (0, import_electric_sql_pglite_dist_chunk_7UUTIDJI_shared.T)(this, n, D).call(this, e, s);
  } else if (r.isFile(t.mode)) {
    let s = (0, import_electric_sql_pglite_dist_chunk_7UUTIDJI_shared.T)(this, n, z).call(this, t);
    s.full = true, s.ranges = [];
  }
}, q = async function(e) {
  if ((0, import_electric_sql_pglite_dist_chunk_7UUTIDJI_shared.h)(this, m).length === 0 && (0, import_electric_sql_pglite_dist_chunk_7UUTIDJI_shared.h)(this, y).size === 0) return;
  let t = (0, import_electric_sql_pglite_dist_chunk_7UUTIDJI_shared.T)(this, n, I).call(this);
  try {
    await this.backend.apply(t.changes, { relaxedDurability: e });
  } catch (r) {
    throw (0, import_electric_sql_pglite_dist_chunk_7UUTIDJI_shared.T)(this, n, L2).call(this, t), r;
  }
  if (this.debug) {
    let { ops: r, files: s } = t.changes, u2 = s.wal.length + s.data.length + s.control.length;
    console.log(`MEMFS frontend: flushed ${r.length} ops, ${u2} files`);
  }
}, I = function() {
  let e = this.pg.Module, t = e.FS, r = [];
  for (let l of (0, import_electric_sql_pglite_dist_chunk_7UUTIDJI_shared.h)(this, m)) l.op === "remove" ? r.push(l) : t.isDir(l.node.mode) && (0, import_electric_sql_pglite_dist_chunk_7UUTIDJI_shared.T)(this, n, U).call(this, l.node) && r.push({ op: "mkdir", path: (0, import_electric_sql_pglite_dist_chunk_7UUTIDJI_shared.T)(this, n, w).call(this, e, l.node) });
  let s = { wal: [], data: [], control: [] };
  for (let [l, M] of (0, import_electric_sql_pglite_dist_chunk_7UUTIDJI_shared.h)(this, y)) {
    if (!t.isFile(l.mode) || !(0, import_electric_sql_pglite_dist_chunk_7UUTIDJI_shared.T)(this, n, U).call(this, l)) continue;
    let i = l.usedBytes, h2 = M.full ? [[0, i]] : R2(M.ranges), d2 = [];
    for (let [k2, _] of h2) {
      let W2 = Math.min(_, i);
      k2 >= W2 || d2.push({ at: k2, data: Q(l.contents, k2, W2) });
    }
    let c = (0, import_electric_sql_pglite_dist_chunk_7UUTIDJI_shared.T)(this, n, w).call(this, e, l);
    (c.startsWith("/pg_wal/") ? s.wal : c === "/global/pg_control" ? s.control : s.data).push({ path: c, size: i, full: M.full, truncate: M.full || M.resized, chunks: d2 });
  }
  let u2 = { changes: { ops: r, files: s }, journal: (0, import_electric_sql_pglite_dist_chunk_7UUTIDJI_shared.h)(this, m), dirty: (0, import_electric_sql_pglite_dist_chunk_7UUTIDJI_shared.h)(this, y) };
  return (0, import_electric_sql_pglite_dist_chunk_7UUTIDJI_shared.x)(this, m, []), (0, import_electric_sql_pglite_dist_chunk_7UUTIDJI_shared.x)(this, y, /* @__PURE__ */ new Map()), u2;
}, L2 = function(e) {
  (0, import_electric_sql_pglite_dist_chunk_7UUTIDJI_shared.x)(this, m, [...e.journal, ...(0, import_electric_sql_pglite_dist_chunk_7UUTIDJI_shared.h)(this, m)]);
  for (let [t, r] of e.dirty) {
    let s = (0, import_electric_sql_pglite_dist_chunk_7UUTIDJI_shared.h)(this, y).get(t);
    s ? (s.full || (s.full = r.full), s.resized || (s.resized = r.resized), s.ranges = s.full ? [] : R2([...r.ranges, ...s.ranges])) : (0, import_electric_sql_pglite_dist_chunk_7UUTIDJI_shared.h)(this, y).set(t, r);
  }
}, U = function(e) {
  for (; e.parent !== e; ) {
    if (e.parent.contents?.[e.name] !== e) return false;
    e = e.parent;
  }
  return e === (0, import_electric_sql_pglite_dist_chunk_7UUTIDJI_shared.h)(this, A);
}, w = function(e, t) {
  return e.FS.getPath(t).slice(import_electric_sql_pglite_dist_chunk_7UUTIDJI_shared.L2.length);
}, C = function(e, t) {
  return `${e}/${t}`;
};
function R2(S) {
  let N2 = [...S].sort((t, r) => t[0] - r[0]), e = [];
  for (let [t, r] of N2) {
    let s = e[e.length - 1];
    s && t <= s[1] ? s[1] = Math.max(s[1], r) : e.push([t, r]);
  }
  return e;
}
function Q(S, N2, e) {
  return S ? new Uint8Array(S.subarray ? S.subarray(N2, e) : S.slice(N2, e)) : new Uint8Array(e - N2);
}
(0, import_electric_sql_pglite_dist_chunk_7UUTIDJI_shared.u)();
var B2 = 2;
var N = /^\/pg_wal\/[0-9A-F]{24}$/;
var m2;
var y2;
var d;
var P;
var w2;
var x3;
var p = class {
  constructor(t, { maxConcurrentWrites: r = 16 } = {}) {
    (0, import_electric_sql_pglite_dist_chunk_7UUTIDJI_shared.R)(this, d);
    (0, import_electric_sql_pglite_dist_chunk_7UUTIDJI_shared.R)(this, m2);
    (0, import_electric_sql_pglite_dist_chunk_7UUTIDJI_shared.R)(this, y2, /* @__PURE__ */ new Map());
    this.dataDir = t, this.maxConcurrentWrites = r;
  }
  async init() {
    (0, import_electric_sql_pglite_dist_chunk_7UUTIDJI_shared.x)(this, m2, await (0, import_electric_sql_pglite_dist_chunk_7UUTIDJI_shared.T)(this, d, x3).call(this, this.dataDir, { from: await navigator.storage.getDirectory(), create: true }));
  }
  load() {
    return E2((0, import_electric_sql_pglite_dist_chunk_7UUTIDJI_shared.h)(this, m2), "");
  }
  async apply(t, { relaxedDurability: r }) {
    let e = /* @__PURE__ */ new Map(), s = (a) => {
      let i = a.join("/"), c = e.get(i);
      if (!c) {
        let o = a.length ? s(a.slice(0, -1)).then((z2) => z2.getDirectoryHandle(a[a.length - 1], { create: true })) : Promise.resolve((0, import_electric_sql_pglite_dist_chunk_7UUTIDJI_shared.h)(this, m2));
        e.set(i, o), o.catch(() => e.delete(i)), c = o;
      }
      return c;
    };
    for (let a of t.ops) {
      let i = g2(a.path);
      if (a.op === "mkdir") {
        await s(i);
        continue;
      }
      (0, import_electric_sql_pglite_dist_chunk_7UUTIDJI_shared.T)(this, d, w2).call(this, a.path);
      let c = i.join("/");
      for (let o of [...e.keys()]) (o === c || o.startsWith(c + "/")) && e.delete(o);
      try {
        await (await s(i.slice(0, -1))).removeEntry(i[i.length - 1], { recursive: true });
      } catch (o) {
        if (o?.name !== "NotFoundError") throw o;
      }
    }
    let u2 = async (a) => {
      let i = g2(a);
      return (await s(i.slice(0, -1))).getFileHandle(i[i.length - 1], { create: true });
    }, S = async (a) => {
      await b(await u2(a.path), a, r);
    }, v2 = async (a) => {
      if (!N.test(a.path)) return S(a);
      let i = (0, import_electric_sql_pglite_dist_chunk_7UUTIDJI_shared.h)(this, y2).get(a.path);
      if (!i) {
        let c = await u2(a.path);
        if (!("createSyncAccessHandle" in c)) return b(c, a, r);
        i = await c.createSyncAccessHandle();
      }
      (0, import_electric_sql_pglite_dist_chunk_7UUTIDJI_shared.h)(this, y2).delete(a.path), (0, import_electric_sql_pglite_dist_chunk_7UUTIDJI_shared.h)(this, y2).set(a.path, i);
      try {
        C2(i, a, r);
      } catch (c) {
        throw (0, import_electric_sql_pglite_dist_chunk_7UUTIDJI_shared.T)(this, d, w2).call(this, a.path), c;
      }
    }, { wal: M, data: O, control: _ } = t.files;
    await k(M, this.maxConcurrentWrites, v2), (0, import_electric_sql_pglite_dist_chunk_7UUTIDJI_shared.T)(this, d, P).call(this);
    for (let a of [O, _]) await k(a, this.maxConcurrentWrites, S);
  }
  async close() {
    (0, import_electric_sql_pglite_dist_chunk_7UUTIDJI_shared.T)(this, d, w2).call(this);
  }
};
m2 = /* @__PURE__ */ new WeakMap(), y2 = /* @__PURE__ */ new WeakMap(), d = /* @__PURE__ */ new WeakSet(), P = function() {
  for (let [t, r] of (0, import_electric_sql_pglite_dist_chunk_7UUTIDJI_shared.h)(this, y2)) {
    if ((0, import_electric_sql_pglite_dist_chunk_7UUTIDJI_shared.h)(this, y2).size <= B2) break;
    (0, import_electric_sql_pglite_dist_chunk_7UUTIDJI_shared.h)(this, y2).delete(t), W(r);
  }
}, w2 = function(t) {
  for (let [r, e] of (0, import_electric_sql_pglite_dist_chunk_7UUTIDJI_shared.h)(this, y2)) t && r !== t && !r.startsWith(t + "/") || ((0, import_electric_sql_pglite_dist_chunk_7UUTIDJI_shared.h)(this, y2).delete(r), W(e));
}, x3 = async function(t, r) {
  let e = r.from;
  for (let s of g2(t)) e = await e.getDirectoryHandle(s, { create: r.create });
  return e;
};
var D2 = class extends $ {
  constructor(t, r = {}) {
    super(new p(t, r), { debug: r.debug }), this.dataDir = t;
  }
};
async function* E2(n2, t) {
  for await (let [r, e] of n2.entries()) {
    let s = `${t}/${r}`;
    if (e.kind === "directory") yield { kind: "dir", path: s }, yield* E2(e, s);
    else {
      let u2 = await e.getFile();
      yield { kind: "file", path: s, data: new Uint8Array(await u2.arrayBuffer()), mtime: u2.lastModified };
    }
  }
}
function g2(n2) {
  return n2.split("/").filter(Boolean);
}
async function b(n2, t, r) {
  if ("createSyncAccessHandle" in n2) {
    let e = await n2.createSyncAccessHandle();
    try {
      C2(e, t, r);
    } finally {
      e.close();
    }
  } else {
    let e = await n2.createWritable({ keepExistingData: !t.full });
    try {
      t.truncate && !t.full && await e.truncate(t.size);
      for (let s of t.chunks) await e.write({ type: "write", position: s.at, data: s.data });
      await e.close();
    } catch (s) {
      throw await e.abort().catch(() => {
      }), s;
    }
  }
}
function C2(n2, t, r) {
  t.truncate && n2.truncate(t.size);
  for (let e of t.chunks) n2.write(e.data, { at: e.at });
  r || n2.flush();
}
function W(n2) {
  try {
    n2.close();
  } catch {
  }
}
async function k(n2, t, r) {
  let e = 0, s = async () => {
    for (; e < n2.length; ) await r(n2[e++]);
  };
  await Promise.all(Array.from({ length: Math.min(t, n2.length) }, s));
}
