import {
  fileEntries,
  require_promises as require_promises2,
  tarEntries
} from "./chunk-OCPWHD5S.js";
import {
  classifyLoadError
} from "./chunk-36BPXFKN.js";
import {
  createTar
} from "./chunk-PWEFK4TC.js";
import {
  require_zlib
} from "./chunk-S6VBIZAC.js";
import {
  LONG_CALL_SECONDS,
  __commonJS,
  __toESM,
  callApi,
  callEndpoint,
  chainIdsOf,
  daemonInfo,
  daemonMessage,
  daemonMessageOrThrow,
  damagedLayer,
  inspectImage,
  lostLayers,
  messageOf,
  overlayFoldersIn,
  probeImage,
  removeImage,
  require_consumers,
  require_crypto,
  require_events,
  require_fs,
  require_path,
  require_promises,
  require_stream,
  statusOf,
  withProbeContainer,
  withTimeToCleanUp
} from "./chunk-UMOU225A.js";

// builtin:readline
var require_readline = __commonJS({
  "builtin:readline"(exports, module) {
    module.exports = process.getBuiltinModule("node:readline");
  }
});

// src/health/contents/check-images.ts
var import_promises3 = __toESM(require_promises(), 1);
var import_node_path5 = __toESM(require_path(), 1);

// src/docker/image-archive.ts
var import_node_crypto = __toESM(require_crypto(), 1);
var import_node_events = __toESM(require_events(), 1);
var import_node_stream = __toESM(require_stream(), 1);
var PROBE_LABEL = "buildmedic.probe";
var ERROR_BYTES = 4096;
async function readSavedImages(connection, ids, read) {
  return readStream(connection, await openStream(connection, "/images/get", { names: ids }), async (archive) => {
    let tail = Buffer.alloc(0);
    async function* keepingTail() {
      for await (const chunk of archive) {
        tail = Buffer.concat([tail, chunk.subarray(-ERROR_BYTES)]).subarray(-ERROR_BYTES);
        yield chunk;
      }
    }
    return read(keepingTail()).catch((error) => {
      const message = /\{"errorDetail":\{"message":("(?:[^"\\]|\\.)*").*\}\s*$/.exec(tail.toString())?.[1];
      throw message ? new Error(JSON.parse(message)) : error;
    });
  });
}
async function readContainerFiles(connection, container, path, read) {
  const at = `/containers/${container}`;
  if (path === "/") return readStream(connection, await openStream(connection, `${at}/export`), read);
  const stream = await openStream(connection, `${at}/archive`, { path }).catch((error) => {
    if (statusOf(error) === 404 && daemonMessage(error).startsWith("Could not find the file")) return null;
    throw error;
  });
  return stream ? readStream(connection, stream, read) : read(null);
}
async function openStream(connection, path, options = {}) {
  const dial = ({ modem }) => new Promise((resolve, reject) => {
    const request = { method: "GET", path: `${path}?`, options, isStream: true, statusCodes: { 200: true } };
    modem.dial(
      { ...request, abortSignal: connection.signal },
      (error, stream) => error ? reject(error) : resolve(stream)
    );
  });
  return callApi(connection, dial, LONG_CALL_SECONDS);
}
async function readStream({ signal }, stream, read) {
  try {
    return await read(
      (0, import_node_stream.addAbortSignal)(
        signal,
        stream.on("error", () => {
        })
      )
    );
  } finally {
    stream.destroy();
  }
}
async function withProbeLabel(connection, use) {
  const value = `${Date.now()}-${(0, import_node_crypto.randomUUID)()}`;
  try {
    return await use(value);
  } finally {
    const cleaning = withTimeToCleanUp(connection);
    const filters = { label: [`${PROBE_LABEL}=${value}`] };
    const images = await callApi(cleaning, (api) => api.listImages({ all: true, filters })).catch(() => []);
    for (const { Id } of images) await removeImage(cleaning, Id).catch(() => {
    });
  }
}
function withLowerLayers(connection, { layers, platform }, count, use) {
  return withProbeLabel(connection, async (value) => {
    const [os, architecture] = platform.split("/");
    const rootfs = { type: "layers", diff_ids: layers.slice(0, count) };
    const config = JSON.stringify({ os, architecture, rootfs, config: { Labels: { [PROBE_LABEL]: value } } });
    const manifest = JSON.stringify([{ Config: "config.json", Layers: rootfs.diff_ids.map(() => "absent.tar") }]);
    const archive = createTar([
      { name: "config.json", data: config },
      { name: "manifest.json", data: manifest }
    ]);
    await callApi(withTimeToCleanUp(connection), async (api) => {
      await (0, import_node_events.once)((await api.loadImage(import_node_stream.Readable.from([archive]))).resume(), "end");
    });
    return use(`sha256:${(0, import_node_crypto.createHash)("sha256").update(config).digest("hex")}`);
  });
}
async function isUnpacked(connection, { id }) {
  const request = { method: "GET", path: `/images/${id}/json?`, options: { manifests: true } };
  const { Manifests } = await callEndpoint(connection, request);
  return Manifests?.some(({ ImageData }) => ImageData?.Size.Unpacked) ?? true;
}

// src/health/contents/batches.ts
var MAX_BYTES = 4 * 2 ** 30;
var MAX_IMAGES = 50;
function inBatches(images) {
  const batches = [];
  for (const image of images.toSorted((a, b) => a.layers.join() < b.layers.join() ? -1 : 1)) {
    const chainIds = new Map(chainIdsOf(image.layers).map((id, index) => [image.layers[index] ?? "", id]));
    const addedTo = ({ images: others }) => {
      const base = others.findLast(({ layers }) => layers.every((layer, index) => layer === image.layers[index]));
      return Math.max(0, image.size - (base?.size ?? 0));
    };
    let batch = batches.findLast(
      (other) => other.images.length < MAX_IMAGES && other.bytes + addedTo(other) <= MAX_BYTES && [...chainIds].every(([layer, id]) => (other.chainIds.get(layer) ?? id) === id)
    );
    if (!batch) {
      batch = { images: [], chainIds: /* @__PURE__ */ new Map(), bytes: 0 };
      batches.push(batch);
    }
    batch.bytes += addedTo(batch);
    batch.images.push(image);
    for (const [layer, id] of chainIds) batch.chainIds.set(layer, id);
  }
  return batches.map((batch) => batch.images);
}

// src/health/contents/blobs.ts
var import_node_crypto2 = __toESM(require_crypto(), 1);
var import_node_fs = __toESM(require_fs(), 1);
var import_promises = __toESM(require_promises(), 1);
var import_node_path = __toESM(require_path(), 1);
var import_node_readline = __toESM(require_readline(), 1);
var import_node_stream2 = __toESM(require_stream(), 1);
var import_consumers = __toESM(require_consumers(), 1);
var import_promises2 = __toESM(require_promises2(), 1);
var import_node_zlib = __toESM(require_zlib(), 1);

// node_modules/fzstd/esm/index.mjs
var ab = ArrayBuffer;
var u8 = Uint8Array;
var u16 = Uint16Array;
var i16 = Int16Array;
var i32 = Int32Array;
var slc = function(v, s, e) {
  if (u8.prototype.slice)
    return u8.prototype.slice.call(v, s, e);
  if (s == null || s < 0)
    s = 0;
  if (e == null || e > v.length)
    e = v.length;
  var n = new u8(e - s);
  n.set(v.subarray(s, e));
  return n;
};
var fill = function(v, n, s, e) {
  if (u8.prototype.fill)
    return u8.prototype.fill.call(v, n, s, e);
  if (s == null || s < 0)
    s = 0;
  if (e == null || e > v.length)
    e = v.length;
  for (; s < e; ++s)
    v[s] = n;
  return v;
};
var cpw = function(v, t, s, e) {
  if (u8.prototype.copyWithin)
    return u8.prototype.copyWithin.call(v, t, s, e);
  if (s == null || s < 0)
    s = 0;
  if (e == null || e > v.length)
    e = v.length;
  while (s < e) {
    v[t++] = v[s++];
  }
};
var ec = [
  "invalid zstd data",
  "window size too large (>2046MB)",
  "invalid block type",
  "FSE accuracy too high",
  "match distance too far back",
  "unexpected EOF"
];
var err = function(ind, msg, nt) {
  var e = new Error(msg || ec[ind]);
  e.code = ind;
  if (Error.captureStackTrace)
    Error.captureStackTrace(e, err);
  if (!nt)
    throw e;
  return e;
};
var rb = function(d, b, n) {
  var i = 0, o = 0;
  for (; i < n; ++i)
    o |= d[b++] << (i << 3);
  return o;
};
var b4 = function(d, b) {
  return (d[b] | d[b + 1] << 8 | d[b + 2] << 16 | d[b + 3] << 24) >>> 0;
};
var rzfh = function(dat, w) {
  var n3 = dat[0] | dat[1] << 8 | dat[2] << 16;
  if (n3 == 3126568 && dat[3] == 253) {
    var flg = dat[4];
    var ss = flg >> 5 & 1, cc = flg >> 2 & 1, df = flg & 3, fcf = flg >> 6;
    if (flg & 8)
      err(0);
    var bt = 6 - ss;
    var db = df == 3 ? 4 : df;
    var di = rb(dat, bt, db);
    bt += db;
    var fsb = fcf ? 1 << fcf : ss;
    var fss = rb(dat, bt, fsb) + (fcf == 1 && 256);
    var ws = fss;
    if (!ss) {
      var wb = 1 << 10 + (dat[5] >> 3);
      ws = wb + (wb >> 3) * (dat[5] & 7);
    }
    if (ws > 2145386496)
      err(1);
    var buf = new u8((w == 1 ? fss || ws : w ? 0 : ws) + 12);
    buf[0] = 1, buf[4] = 4, buf[8] = 8;
    return {
      b: bt + fsb,
      y: 0,
      l: 0,
      d: di,
      w: w && w != 1 ? w : buf.subarray(12),
      e: ws,
      o: new i32(buf.buffer, 0, 3),
      u: fss,
      c: cc,
      m: Math.min(131072, ws)
    };
  } else if ((n3 >> 4 | dat[3] << 20) == 25481893) {
    return b4(dat, 4) + 8;
  }
  err(0);
};
var msb = function(val) {
  var bits = 0;
  for (; 1 << bits <= val; ++bits)
    ;
  return bits - 1;
};
var rfse = function(dat, bt, mal) {
  var tpos = (bt << 3) + 4;
  var al = (dat[bt] & 15) + 5;
  if (al > mal)
    err(3);
  var sz = 1 << al;
  var probs = sz, sym = -1, re = -1, i = -1, ht = sz;
  var buf = new ab(512 + (sz << 2));
  var freq = new i16(buf, 0, 256);
  var dstate = new u16(buf, 0, 256);
  var nstate = new u16(buf, 512, sz);
  var bb1 = 512 + (sz << 1);
  var syms = new u8(buf, bb1, sz);
  var nbits = new u8(buf, bb1 + sz);
  while (sym < 255 && probs > 0) {
    var bits = msb(probs + 1);
    var cbt = tpos >> 3;
    var msk = (1 << bits + 1) - 1;
    var val = (dat[cbt] | dat[cbt + 1] << 8 | dat[cbt + 2] << 16) >> (tpos & 7) & msk;
    var msk1fb = (1 << bits) - 1;
    var msv = msk - probs - 1;
    var sval = val & msk1fb;
    if (sval < msv)
      tpos += bits, val = sval;
    else {
      tpos += bits + 1;
      if (val > msk1fb)
        val -= msv;
    }
    freq[++sym] = --val;
    if (val == -1) {
      probs += val;
      syms[--ht] = sym;
    } else
      probs -= val;
    if (!val) {
      do {
        var rbt = tpos >> 3;
        re = (dat[rbt] | dat[rbt + 1] << 8) >> (tpos & 7) & 3;
        tpos += 2;
        sym += re;
      } while (re == 3);
    }
  }
  if (sym > 255 || probs)
    err(0);
  var sympos = 0;
  var sstep = (sz >> 1) + (sz >> 3) + 3;
  var smask = sz - 1;
  for (var s = 0; s <= sym; ++s) {
    var sf = freq[s];
    if (sf < 1) {
      dstate[s] = -sf;
      continue;
    }
    for (i = 0; i < sf; ++i) {
      syms[sympos] = s;
      do {
        sympos = sympos + sstep & smask;
      } while (sympos >= ht);
    }
  }
  if (sympos)
    err(0);
  for (i = 0; i < sz; ++i) {
    var ns = dstate[syms[i]]++;
    var nb = nbits[i] = al - msb(ns);
    nstate[i] = (ns << nb) - sz;
  }
  return [tpos + 7 >> 3, {
    b: al,
    s: syms,
    n: nbits,
    t: nstate
  }];
};
var rhu = function(dat, bt) {
  var i = 0, wc = -1;
  var buf = new u8(292), hb = dat[bt];
  var hw = buf.subarray(0, 256);
  var rc = buf.subarray(256, 268);
  var ri = new u16(buf.buffer, 268);
  if (hb < 128) {
    var _a = rfse(dat, bt + 1, 6), ebt = _a[0], fdt = _a[1];
    bt += hb;
    var epos = ebt << 3;
    var lb = dat[bt];
    if (!lb)
      err(0);
    var st1 = 0, st2 = 0, btr1 = fdt.b, btr2 = btr1;
    var fpos = (++bt << 3) - 8 + msb(lb);
    for (; ; ) {
      fpos -= btr1;
      if (fpos < epos)
        break;
      var cbt = fpos >> 3;
      st1 += (dat[cbt] | dat[cbt + 1] << 8) >> (fpos & 7) & (1 << btr1) - 1;
      hw[++wc] = fdt.s[st1];
      fpos -= btr2;
      if (fpos < epos)
        break;
      cbt = fpos >> 3;
      st2 += (dat[cbt] | dat[cbt + 1] << 8) >> (fpos & 7) & (1 << btr2) - 1;
      hw[++wc] = fdt.s[st2];
      btr1 = fdt.n[st1];
      st1 = fdt.t[st1];
      btr2 = fdt.n[st2];
      st2 = fdt.t[st2];
    }
    if (++wc > 255)
      err(0);
  } else {
    wc = hb - 127;
    for (; i < wc; i += 2) {
      var byte = dat[++bt];
      hw[i] = byte >> 4;
      hw[i + 1] = byte & 15;
    }
    ++bt;
  }
  var wes = 0;
  for (i = 0; i < wc; ++i) {
    var wt = hw[i];
    if (wt > 11)
      err(0);
    wes += wt && 1 << wt - 1;
  }
  var mb = msb(wes) + 1;
  var ts = 1 << mb;
  var rem = ts - wes;
  if (rem & rem - 1)
    err(0);
  hw[wc++] = msb(rem) + 1;
  for (i = 0; i < wc; ++i) {
    var wt = hw[i];
    ++rc[hw[i] = wt && mb + 1 - wt];
  }
  var hbuf = new u8(ts << 1);
  var syms = hbuf.subarray(0, ts), nb = hbuf.subarray(ts);
  ri[mb] = 0;
  for (i = mb; i > 0; --i) {
    var pv = ri[i];
    fill(nb, i, pv, ri[i - 1] = pv + rc[i] * (1 << mb - i));
  }
  if (ri[0] != ts)
    err(0);
  for (i = 0; i < wc; ++i) {
    var bits = hw[i];
    if (bits) {
      var code = ri[bits];
      fill(syms, i, code, ri[bits] = code + (1 << mb - bits));
    }
  }
  return [bt, {
    n: nb,
    b: mb,
    s: syms
  }];
};
var dllt = rfse(/* @__PURE__ */ new u8([
  81,
  16,
  99,
  140,
  49,
  198,
  24,
  99,
  12,
  33,
  196,
  24,
  99,
  102,
  102,
  134,
  70,
  146,
  4
]), 0, 6)[1];
var dmlt = rfse(/* @__PURE__ */ new u8([
  33,
  20,
  196,
  24,
  99,
  140,
  33,
  132,
  16,
  66,
  8,
  33,
  132,
  16,
  66,
  8,
  33,
  68,
  68,
  68,
  68,
  68,
  68,
  68,
  68,
  36,
  9
]), 0, 6)[1];
var doct = rfse(/* @__PURE__ */ new u8([
  32,
  132,
  16,
  66,
  102,
  70,
  68,
  68,
  68,
  68,
  36,
  73,
  2
]), 0, 5)[1];
var b2bl = function(b, s) {
  var len = b.length, bl = new i32(len);
  for (var i = 0; i < len; ++i) {
    bl[i] = s;
    s += 1 << b[i];
  }
  return bl;
};
var llb = /* @__PURE__ */ new u8((/* @__PURE__ */ new i32([
  0,
  0,
  0,
  0,
  16843009,
  50528770,
  134678020,
  202050057,
  269422093
])).buffer, 0, 36);
var llbl = /* @__PURE__ */ b2bl(llb, 0);
var mlb = /* @__PURE__ */ new u8((/* @__PURE__ */ new i32([
  0,
  0,
  0,
  0,
  0,
  0,
  0,
  0,
  16843009,
  50528770,
  117769220,
  185207048,
  252579084,
  16
])).buffer, 0, 53);
var mlbl = /* @__PURE__ */ b2bl(mlb, 3);
var dhu = function(dat, out, hu) {
  var len = dat.length, ss = out.length, lb = dat[len - 1], msk = (1 << hu.b) - 1, eb = -hu.b;
  if (!lb)
    err(0);
  var st = 0, btr = hu.b, pos = (len << 3) - 8 + msb(lb) - btr, i = -1;
  for (; pos > eb && i < ss; ) {
    var cbt = pos >> 3;
    var val = (dat[cbt] | dat[cbt + 1] << 8 | dat[cbt + 2] << 16) >> (pos & 7);
    st = (st << btr | val) & msk;
    out[++i] = hu.s[st];
    pos -= btr = hu.n[st];
  }
  if (pos != eb || i + 1 != ss)
    err(0);
};
var dhu4 = function(dat, out, hu) {
  var bt = 6;
  var ss = out.length, sz1 = ss + 3 >> 2, sz2 = sz1 << 1, sz3 = sz1 + sz2;
  dhu(dat.subarray(bt, bt += dat[0] | dat[1] << 8), out.subarray(0, sz1), hu);
  dhu(dat.subarray(bt, bt += dat[2] | dat[3] << 8), out.subarray(sz1, sz2), hu);
  dhu(dat.subarray(bt, bt += dat[4] | dat[5] << 8), out.subarray(sz2, sz3), hu);
  dhu(dat.subarray(bt), out.subarray(sz3), hu);
};
var rzb = function(dat, st, out) {
  var _a;
  var bt = st.b;
  var b0 = dat[bt], btype = b0 >> 1 & 3;
  st.l = b0 & 1;
  var sz = b0 >> 3 | dat[bt + 1] << 5 | dat[bt + 2] << 13;
  var ebt = (bt += 3) + sz;
  if (btype == 1) {
    if (bt >= dat.length)
      return;
    st.b = bt + 1;
    if (out) {
      fill(out, dat[bt], st.y, st.y += sz);
      return out;
    }
    return fill(new u8(sz), dat[bt]);
  }
  if (ebt > dat.length)
    return;
  if (btype == 0) {
    st.b = ebt;
    if (out) {
      out.set(dat.subarray(bt, ebt), st.y);
      st.y += sz;
      return out;
    }
    return slc(dat, bt, ebt);
  }
  if (btype == 2) {
    var b3 = dat[bt], lbt = b3 & 3, sf = b3 >> 2 & 3;
    var lss = b3 >> 4, lcs = 0, s4 = 0;
    if (lbt < 2) {
      if (sf & 1)
        lss |= dat[++bt] << 4 | (sf & 2 && dat[++bt] << 12);
      else
        lss = b3 >> 3;
    } else {
      s4 = sf;
      if (sf < 2)
        lss |= (dat[++bt] & 63) << 4, lcs = dat[bt] >> 6 | dat[++bt] << 2;
      else if (sf == 2)
        lss |= dat[++bt] << 4 | (dat[++bt] & 3) << 12, lcs = dat[bt] >> 2 | dat[++bt] << 6;
      else
        lss |= dat[++bt] << 4 | (dat[++bt] & 63) << 12, lcs = dat[bt] >> 6 | dat[++bt] << 2 | dat[++bt] << 10;
    }
    ++bt;
    var buf = out ? out.subarray(st.y, st.y + st.m) : new u8(st.m);
    var spl = buf.length - lss;
    if (lbt == 0)
      buf.set(dat.subarray(bt, bt += lss), spl);
    else if (lbt == 1)
      fill(buf, dat[bt++], spl);
    else {
      var hu = st.h;
      if (lbt == 2) {
        var hud = rhu(dat, bt);
        lcs += bt - (bt = hud[0]);
        st.h = hu = hud[1];
      } else if (!hu)
        err(0);
      (s4 ? dhu4 : dhu)(dat.subarray(bt, bt += lcs), buf.subarray(spl), hu);
    }
    var ns = dat[bt++];
    if (ns) {
      if (ns == 255)
        ns = (dat[bt++] | dat[bt++] << 8) + 32512;
      else if (ns > 127)
        ns = ns - 128 << 8 | dat[bt++];
      var scm = dat[bt++];
      if (scm & 3)
        err(0);
      var dts = [dmlt, doct, dllt];
      for (var i = 2; i > -1; --i) {
        var md = scm >> (i << 1) + 2 & 3;
        if (md == 1) {
          var rbuf = new u8([0, 0, dat[bt++]]);
          dts[i] = {
            s: rbuf.subarray(2, 3),
            n: rbuf.subarray(0, 1),
            t: new u16(rbuf.buffer, 0, 1),
            b: 0
          };
        } else if (md == 2) {
          _a = rfse(dat, bt, 9 - (i & 1)), bt = _a[0], dts[i] = _a[1];
        } else if (md == 3) {
          if (!st.t)
            err(0);
          dts[i] = st.t[i];
        }
      }
      var _b = st.t = dts, mlt = _b[0], oct = _b[1], llt = _b[2];
      var lb = dat[ebt - 1];
      if (!lb)
        err(0);
      var spos = (ebt << 3) - 8 + msb(lb) - llt.b, cbt = spos >> 3, oubt = 0;
      var lst = (dat[cbt] | dat[cbt + 1] << 8) >> (spos & 7) & (1 << llt.b) - 1;
      cbt = (spos -= oct.b) >> 3;
      var ost = (dat[cbt] | dat[cbt + 1] << 8) >> (spos & 7) & (1 << oct.b) - 1;
      cbt = (spos -= mlt.b) >> 3;
      var mst = (dat[cbt] | dat[cbt + 1] << 8) >> (spos & 7) & (1 << mlt.b) - 1;
      for (++ns; --ns; ) {
        var llc = llt.s[lst];
        var lbtr = llt.n[lst];
        var mlc = mlt.s[mst];
        var mbtr = mlt.n[mst];
        var ofc = oct.s[ost];
        var obtr = oct.n[ost];
        cbt = (spos -= ofc) >> 3;
        var ofp = 1 << ofc;
        var off = ofp + ((dat[cbt] | dat[cbt + 1] << 8 | dat[cbt + 2] << 16 | dat[cbt + 3] << 24) >>> (spos & 7) & ofp - 1);
        cbt = (spos -= mlb[mlc]) >> 3;
        var ml = mlbl[mlc] + ((dat[cbt] | dat[cbt + 1] << 8 | dat[cbt + 2] << 16) >> (spos & 7) & (1 << mlb[mlc]) - 1);
        cbt = (spos -= llb[llc]) >> 3;
        var ll = llbl[llc] + ((dat[cbt] | dat[cbt + 1] << 8 | dat[cbt + 2] << 16) >> (spos & 7) & (1 << llb[llc]) - 1);
        cbt = (spos -= lbtr) >> 3;
        lst = llt.t[lst] + ((dat[cbt] | dat[cbt + 1] << 8) >> (spos & 7) & (1 << lbtr) - 1);
        cbt = (spos -= mbtr) >> 3;
        mst = mlt.t[mst] + ((dat[cbt] | dat[cbt + 1] << 8) >> (spos & 7) & (1 << mbtr) - 1);
        cbt = (spos -= obtr) >> 3;
        ost = oct.t[ost] + ((dat[cbt] | dat[cbt + 1] << 8) >> (spos & 7) & (1 << obtr) - 1);
        if (off > 3) {
          st.o[2] = st.o[1];
          st.o[1] = st.o[0];
          st.o[0] = off -= 3;
        } else {
          var idx = off - (ll != 0);
          if (idx) {
            off = idx == 3 ? st.o[0] - 1 : st.o[idx];
            if (idx > 1)
              st.o[2] = st.o[1];
            st.o[1] = st.o[0];
            st.o[0] = off;
          } else
            off = st.o[0];
        }
        for (var i = 0; i < ll; ++i) {
          buf[oubt + i] = buf[spl + i];
        }
        oubt += ll, spl += ll;
        var stin = oubt - off;
        if (stin < 0) {
          var len = -stin;
          var bs = st.e + stin;
          if (len > ml)
            len = ml;
          for (var i = 0; i < len; ++i) {
            buf[oubt + i] = st.w[bs + i];
          }
          oubt += len, ml -= len, stin = 0;
        }
        for (var i = 0; i < ml; ++i) {
          buf[oubt + i] = buf[stin + i];
        }
        oubt += ml;
      }
      if (oubt != spl) {
        while (spl < buf.length) {
          buf[oubt++] = buf[spl++];
        }
      } else
        oubt = buf.length;
      if (out)
        st.y += oubt;
      else
        buf = slc(buf, 0, oubt);
    } else if (out) {
      st.y += lss;
      if (spl) {
        for (var i = 0; i < lss; ++i) {
          buf[i] = buf[spl + i];
        }
      }
    } else if (spl)
      buf = slc(buf, spl);
    st.b = ebt;
    return buf;
  }
  err(2);
};
var cct = function(bufs, ol) {
  if (bufs.length == 1)
    return bufs[0];
  var buf = new u8(ol);
  for (var i = 0, b = 0; i < bufs.length; ++i) {
    var chk = bufs[i];
    buf.set(chk, b);
    b += chk.length;
  }
  return buf;
};
var Decompress = /* @__PURE__ */ (function() {
  function Decompress2(ondata) {
    this.ondata = ondata;
    this.c = [];
    this.l = 0;
    this.z = 0;
  }
  Decompress2.prototype.push = function(chunk, final) {
    if (typeof this.s == "number") {
      var sub = Math.min(chunk.length, this.s);
      chunk = chunk.subarray(sub);
      this.s -= sub;
    }
    var sl = chunk.length;
    var ncs = sl + this.l;
    if (!this.s) {
      if (final) {
        if (!ncs) {
          this.ondata(new u8(0), true);
          return;
        }
        if (ncs < 5)
          err(5);
      } else if (ncs < 18) {
        this.c.push(chunk);
        this.l = ncs;
        return;
      }
      if (this.l) {
        this.c.push(chunk);
        chunk = cct(this.c, ncs);
        this.c = [];
        this.l = 0;
      }
      if (typeof (this.s = rzfh(chunk)) == "number")
        return this.push(chunk, final);
    }
    if (typeof this.s != "number") {
      if (ncs < (this.z || 3)) {
        if (final)
          err(5);
        this.c.push(chunk);
        this.l = ncs;
        return;
      }
      if (this.l) {
        this.c.push(chunk);
        chunk = cct(this.c, ncs);
        this.c = [];
        this.l = 0;
      }
      if (!this.z && ncs < (this.z = chunk[this.s.b] & 2 ? 4 : 3 + (chunk[this.s.b] >> 3 | chunk[this.s.b + 1] << 5 | chunk[this.s.b + 2] << 13))) {
        if (final)
          err(5);
        this.c.push(chunk);
        this.l = ncs;
        return;
      } else
        this.z = 0;
      for (; ; ) {
        var blk = rzb(chunk, this.s);
        if (!blk) {
          if (final)
            err(5);
          var adc = chunk.subarray(this.s.b);
          this.s.b = 0;
          this.c.push(adc), this.l += adc.length;
          return;
        } else {
          this.ondata(blk, false);
          cpw(this.s.w, 0, blk.length);
          this.s.w.set(blk, this.s.w.length - blk.length);
        }
        if (this.s.l) {
          var rest = chunk.subarray(this.s.b);
          this.s = this.s.c * 4;
          this.push(rest, final);
          return;
        }
      }
    } else if (final)
      err(5);
  };
  return Decompress2;
})();

// src/health/contents/blobs.ts
var [GZIP, ZSTD, JSON_OBJECT] = [31, 40, 123];
var MAX_DOCUMENT_BYTES = 4 * 2 ** 20;
var ZSTD_PIECE_BYTES = 512;
function noBlobs(folder) {
  return { layers: /* @__PURE__ */ new Map(), documents: /* @__PURE__ */ new Map(), altered: /* @__PURE__ */ new Set(), last: null, folder };
}
async function readBlobs(archive, blobs) {
  for await (const { header, bytes } of tarEntries(archive)) {
    const hex = /^blobs\/sha256\/([0-9a-f]{64})$/.exec(header.name)?.[1];
    const named = hex ? `sha256:${hex}` : null;
    blobs.last = named ?? blobs.last;
    const file = (0, import_node_path.join)(blobs.folder, (0, import_node_crypto2.randomUUID)());
    const { digest, size, content } = await readBlob(bytes, header.size, file);
    if (size !== header.size) throw new Error(`the archive ends within ${header.name}`);
    if (named && named !== digest) blobs.altered.add(named);
    else if (content === "document") blobs.documents.set(header.name === "index.json" ? header.name : digest, file);
    else if (content) blobs.layers.set(digest, "error" in content ? content.error : content);
  }
}
async function readBlob(bytes, expectedSize, file) {
  const hash = (0, import_node_crypto2.createHash)("sha256");
  let size = 0;
  const chunks = (async function* () {
    for await (const chunk of bytes) {
      hash.update(chunk);
      size += chunk.length;
      yield chunk;
    }
  })();
  const first = await chunks.next();
  async function* whole() {
    for (let next = first; !next.done; next = await chunks.next()) yield next.value;
  }
  let content = null;
  const format = first.done ? null : first.value[0];
  if (format === JSON_OBJECT && expectedSize <= MAX_DOCUMENT_BYTES) {
    await (0, import_promises.writeFile)(file, await (0, import_consumers.buffer)(whole()));
    content = "document";
  } else if (format !== null) {
    const tar = format === GZIP ? gunzip(whole()) : format === ZSTD ? unzstd(whole()) : whole();
    content = await listLayer(tar, file).catch((error) => ({ error: messageOf(error) }));
  }
  while (!(await chunks.next()).done) ;
  return { digest: `sha256:${hash.digest("hex")}`, size, content };
}
function gunzip(bytes) {
  return (0, import_node_stream2.pipeline)(bytes, (0, import_node_zlib.createGunzip)({ chunkSize: 2 ** 18 }), () => {
  });
}
async function* unzstd(bytes) {
  const blocks = [];
  const decoder = new Decompress((block) => blocks.push(block));
  for await (const chunk of bytes) {
    for (let start = 0; start < chunk.length; start += ZSTD_PIECE_BYTES) {
      decoder.push(chunk.subarray(start, start + ZSTD_PIECE_BYTES));
      if (blocks.length > 0) yield* blocks.splice(0);
    }
  }
  decoder.push(new Uint8Array(), true);
  yield* blocks;
}
async function listLayer(tar, file) {
  const whiteouts = [];
  let hasData = false;
  await (0, import_promises2.pipeline)(async function* () {
    for await (const entry of fileEntries(tar)) {
      hasData ||= entry.kind === "file" && entry.size > 0;
      if (import_node_path.posix.basename(entry.path).startsWith(".wh.")) whiteouts.push(entry.path);
      else yield `${JSON.stringify(entry).replace(/[\u2028\u2029]/g, escapeSeparator)}
`;
    }
  }, (0, import_node_fs.createWriteStream)(file));
  async function* entries() {
    for await (const line of (0, import_node_readline.createInterface)((0, import_node_fs.createReadStream)(file))) yield JSON.parse(line);
  }
  return { whiteouts, hasData, entries };
}
function escapeSeparator(separator) {
  return `\\u${separator.charCodeAt(0).toString(16)}`;
}
async function manifestsUnder(blobs, digest) {
  const read = async (key = "") => {
    const file = blobs.documents.get(key);
    return file ? JSON.parse(await (0, import_promises.readFile)(file, "utf8")) : {};
  };
  const { manifests = [], config, layers } = await read(digest);
  if (!config) return (await Promise.all(manifests.map((child) => manifestsUnder(blobs, child.digest)))).flat();
  const { os = "unknown", rootfs } = await read(config.digest);
  if (os === "unknown") return [];
  return [{ os, layers: rootfs?.diff_ids ?? [], blobs: (layers ?? []).map((layer) => layer.digest) }];
}
function listingsOf({ layers }, digests) {
  return digests.map((digest) => {
    const listing = layers.get(digest) ?? "the engine does not have its blob";
    if (typeof listing === "string") throw new Error(`layer ${digest.slice(0, 19)} cannot be read: ${listing}`);
    return listing;
  });
}

// src/health/contents/container-files.ts
var import_node_path4 = __toESM(require_path(), 1);

// src/health/contents/compare-files.ts
var import_node_path3 = __toESM(require_path(), 1);

// src/health/contents/recorded-files.ts
var import_node_path2 = __toESM(require_path(), 1);
var WHITEOUT = ".wh.";
var OPAQUE = ".wh..wh..opq";
var ONLY_IN_BLOB = /* @__PURE__ */ new Set(["stargz.index.json", ".prefetch.landmark", ".no.prefetch.landmark"]);
function recorded(kind, layer, size = 0, content = 0) {
  return { kind, layer, size, content, children: kind === "folder" ? /* @__PURE__ */ new Map() : null, seen: false };
}
async function stackLayers(listings, onHidden = () => {
}) {
  const root = recorded("folder", 0);
  const put = (folder, path, file) => {
    const name = import_node_path2.posix.basename(path);
    const old = folder.children?.get(name);
    if (old) onHidden(path, old);
    folder.children?.set(name, file);
  };
  const folderOf = (path, layer) => {
    let folder = root;
    const names = path.split("/");
    for (const [depth, name] of names.slice(0, -1).entries()) {
      const child = folder.children?.get(name);
      if (child?.kind === "special") return null;
      if (child?.kind === "folder") {
        folder = child;
        continue;
      }
      const above = names.slice(0, depth + 1).join("/");
      const made = recorded(child?.kind === "symlink" ? "special" : "folder", layer);
      put(folder, above, made);
      if (child?.kind !== "symlink") folder = made;
      else {
        const target = import_node_path2.posix.resolve("/", above, "..", `${child.content}`).slice(1);
        if (target) add({ path: target, kind: "special" }, layer);
        return null;
      }
    }
    return folder;
  };
  const add = (entry, layer) => {
    const folder = entry.path && !ONLY_IN_BLOB.has(entry.path) && folderOf(entry.path, layer);
    if (!folder) return;
    const old = folder.children?.get(import_node_path2.posix.basename(entry.path));
    if (entry.kind === "folder" && (old?.kind === "folder" || old?.kind === "special")) return;
    put(folder, entry.path, recordOf(root, entry, layer));
  };
  for (const [layer, { whiteouts, entries }] of listings.entries()) {
    for (const whiteout of whiteouts) {
      const folder = folderOf(whiteout, layer);
      const { dir, base } = import_node_path2.posix.parse(whiteout);
      const names = base === OPAQUE ? [...folder?.children?.keys() ?? []] : [base.slice(WHITEOUT.length)];
      for (const name of names) {
        if (folder?.children?.has(name)) put(folder, import_node_path2.posix.join(dir, name), recorded("deleted", layer));
      }
    }
    for await (const entry of entries()) add(entry, layer);
  }
  return root;
}
function recordOf(root, entry, layer) {
  if (entry.path.includes("\uFFFD")) return recorded("special", layer);
  if (entry.kind === "file") return recorded("file", layer, entry.size, entry.checksum);
  if (entry.kind === "symlink") return recorded("symlink", layer, 0, entry.target);
  if (entry.kind !== "hardlink") return recorded(entry.kind, layer);
  const target = find(root, entry.target);
  const isKnown = target?.kind === "file" || target?.kind === "symlink";
  return isKnown ? recorded(target.kind, layer, target.size, target.content) : recorded("special", layer);
}
function find(root, path) {
  let file = root;
  for (const name of path ? path.split("/") : []) {
    if (!file || file.kind === "deleted" || file.kind === "special") break;
    file = file.children?.get(name);
  }
  return file ?? null;
}
function* walk(path, file, enters = () => true) {
  yield [path, file];
  if (!file.children || !enters(path, file)) return;
  for (const [name, child] of file.children) yield* walk(path ? `${path}/${name}` : name, child, enters);
}

// src/health/contents/compare-files.ts
async function compareFiles(root, actual, { start = "", ignored } = {}) {
  const changed = /* @__PURE__ */ new Map();
  const undeleted = /* @__PURE__ */ new Map();
  const note = (list, { layer }, path, problem) => {
    if (problem && !list.has(layer) && !ignored?.test(path))
      list.set(layer, { layer, file: `/${path}`, problem: `/${path} ${problem}` });
  };
  let hasWhiteoutNames = false;
  for await (const entry of actual) {
    hasWhiteoutNames ||= import_node_path3.posix.basename(entry.path).startsWith(".wh.");
    const file = find(root, entry.path);
    if (!file) continue;
    file.seen = true;
    if (file.kind !== "deleted") note(changed, file, entry.path, problemWith(file, entry));
    else if (entry.kind === "symlink" || entry.kind === "file" && entry.size > 0)
      note(undeleted, file, entry.path, "was deleted, and is back");
  }
  const top = find(root, start);
  for (const kinds of [["file", "symlink"], ["folder"]]) {
    for (const [path, file] of top ? walk(start, top) : []) {
      if (path !== "" && kinds.includes(file.kind) && !file.seen) note(changed, file, path, "is missing");
    }
  }
  const all = new Map([...hasWhiteoutNames ? [] : undeleted, ...changed]);
  return [...all.values()].sort((a, b) => a.layer - b.layer);
}
function problemWith(file, entry) {
  if (file.kind === "special" || entry.kind === "special" || entry.kind === "hardlink") return null;
  if (file.kind !== entry.kind) return `is a ${entry.kind}, and a ${file.kind} was recorded`;
  if (entry.kind === "symlink")
    return entry.target === file.content ? null : "points to another file than was recorded";
  if (entry.kind !== "file") return null;
  if (entry.size !== file.size) return `has ${entry.size} bytes, and ${file.size} were recorded`;
  return entry.checksum === file.content ? null : "does not match its recorded checksum";
}

// src/health/contents/container-files.ts
var DAEMON_FILES = /^(\.dockerenv|(dev|proc|sys)(\/.*)?|etc(\/(hosts|hostname|resolv\.conf|mtab)(\/.*)?)?)$/s;
var MAX_PATHS = 30;
async function compareContainerFiles(connection, image, root, isWanted) {
  const paths = pathsCovering(root, isWanted);
  if (paths.length === 0) return [];
  return withProbeContainer(connection, image, async (container) => {
    const differences = [];
    for (const start of paths) {
      const found = await readContainerFiles(connection, container, `/${start}`, (archive) => {
        const actual = archive ? fileEntries(archive, import_node_path4.posix.dirname(start)) : [];
        return compareFiles(root, actual, { start, ignored: DAEMON_FILES });
      });
      differences.push(...found.filter(({ layer }) => !differences.some((known) => known.layer === layer)));
    }
    return differences.sort((a, b) => a.layer - b.layer);
  });
}
function pathsCovering(root, isWanted) {
  const wanted = (path, file) => path !== "" && file.kind !== "special" && !DAEMON_FILES.test(path) && isWanted(path, file);
  let paths = [];
  for (const [path, file] of walk("", root, (path2, folder) => !wanted(path2, folder))) {
    if (wanted(path, file)) paths.push(path);
  }
  let depth = paths.reduce((deepest, path) => Math.max(deepest, path.split("/").length), 0);
  while (paths.length > MAX_PATHS) {
    depth--;
    paths = [...new Set(paths.map((path) => path.split("/", depth).join("/")))];
  }
  return paths;
}

// src/health/contents/store-errors.ts
var UNMOUNTABLE = "a layer cannot be mounted, because part of it is missing";
var CHANGED_FILE = /file integrity checksum failed for "(?:\.?\/)?(.*)"/s;
var MISSING_FILE = /\/overlay2\/\w+\/(?:diff|merged)\/(.*): (?:no such file or directory|not a directory)$/s;
var BAD_CHECKSUM_LIST = /^(?:unexpected )?EOF$|^(?:gzip: invalid|flate: corrupt|invalid character|could not verify layer data)|tar-split\.json\.gz: no such file/;
var BAD_BLOB = /unexpected digest sha256:|unexpected copy size|failed to copy to tar: unexpected EOF|short read|blob sha256:\w+ expected at .*: (?:blob )?not found|blob not found/;
function damageInDaemonError(error, image, copy) {
  return statusOf(error) === 500 ? damageInMessage(daemonMessage(error), image, copy) : null;
}
function damageInMessage(message, image, copy) {
  const { layers, folders } = image;
  const lower = [...new Set(folders)];
  const top = folders.find((folder, index) => folders.lastIndexOf(folder) !== index);
  const bottomUp = [...lower.filter((folder) => folder !== top).reverse(), top];
  const place = bottomUp.length === layers.length ? bottomUp.indexOf(overlayFoldersIn(message)[0] ?? "") : -1;
  const found = { cause: message, copy, layers, index: place < 0 ? null : place };
  const [changed, missing] = [CHANGED_FILE.exec(message)?.[1], MISSING_FILE.exec(message)?.[1]];
  if (changed)
    return damagedLayer({ ...found, file: `/${changed}`, problem: `/${changed} does not match its recorded checksum` });
  if (missing) return damagedLayer({ ...found, file: `/${missing}`, problem: `/${missing} is missing` });
  if (copy === "layer" && BAD_CHECKSUM_LIST.test(message))
    return damagedLayer({ ...found, problem: `the checksums of a layer cannot be read: ${message}` });
  if (classifyLoadError(message) !== "load/cache-corrupt") return null;
  return damagedLayer({ ...found, problem: UNMOUNTABLE });
}
function damagedBlob({ altered, last }, message, manifest) {
  const [measured] = altered;
  if (message === null ? !measured : !BAD_BLOB.test(message)) return null;
  const gone = message?.includes("not found") ? /sha256[:/]([0-9a-f]{64})/.exec(message)?.[1] : void 0;
  const blob = gone ? `sha256:${gone}` : measured ?? last;
  const index = manifest?.blobs.indexOf(blob ?? "") ?? -1;
  return damagedLayer({
    problem: `${blob ? `blob ${blob.slice(0, 19)}` : "a blob"} ${gone ? "is missing" : "does not match its digest"}`,
    cause: message,
    copy: "blob",
    blob,
    layers: manifest?.layers ?? [],
    index: index < 0 ? null : index
  });
}

// src/health/contents/containerd-images.ts
function containerdStore(session) {
  const stillHidden = /* @__PURE__ */ new Map();
  async function afterSave(image, blobs) {
    const { layers } = image;
    const manifest = await manifestOf(image, blobs);
    if (!manifest) throw new Error("the daemon does not have its manifest");
    const altered = damagedBlob(blobs, null, manifest);
    if (altered && altered.index !== null) return [altered];
    const listings = listingsOf(blobs, manifest.blobs);
    if (manifest.os !== "linux") throw new Error(`the layers of a ${manifest.os} image cannot be compared`);
    if (!await isUnpacked(session, image)) return [];
    const probe = await probeImage(session, image);
    if (probe.status !== "mounts") {
      const damage = probe.status === "fails" && damageInMessage(probe.message, image, "container");
      if (!damage) throw new Error(probe.message);
      return [damage];
    }
    const chainIds = chainIdsOf(layers);
    const hidden = layers.map(() => /* @__PURE__ */ new Set());
    const root = await stackLayers(listings, (top, replaced) => {
      for (const [path, { layer }] of walk(top, replaced)) hidden[layer]?.add(path);
    });
    const before = chainIds.map((id) => stillHidden.get(id));
    const differences = await compareContainerFiles(
      session,
      image,
      root,
      (path, { layer }) => before[layer]?.has(path) ?? true
    );
    for (const [index, id] of chainIds.entries())
      stillHidden.set(id, new Set([...hidden[index] ?? []].filter((path) => before[index]?.has(path) ?? true)));
    return differences.map(
      ({ layer, ...found }) => damagedLayer({ ...found, copy: "container", layers, index: layer })
    );
  }
  async function afterFailedSave(image, blobs, error) {
    const damage = damagedBlob(blobs, daemonMessage(error), await manifestOf(image, blobs));
    if (!damage) throw error;
    return { ...damage, layers: image.layers };
  }
  return { checksOnSave: false, atAGlance: () => null, afterSave, afterFailedSave };
}
async function manifestOf({ id, layers }, blobs) {
  return (await manifestsUnder(blobs, id)).find((manifest) => manifest.layers.join() === layers.join());
}

// src/health/contents/overlay-images.ts
function overlayStore(connection) {
  const compared = /* @__PURE__ */ new Set();
  async function afterSave(image, blobs) {
    const { layers } = image;
    const listings = listingsOf(blobs, layers);
    const unread = chainIdsOf(layers).map((id, index) => listings[index]?.hasData || compared.has(id) ? null : id);
    if (!unread.some(Boolean) || !image.platform.startsWith("linux/")) return [];
    try {
      const root = await stackLayers(listings);
      const differences = await compareContainerFiles(
        connection,
        image,
        root,
        (_, { layer }) => Boolean(unread[layer])
      );
      for (const id of unread) if (id) compared.add(id);
      return differences.map(({ layer, ...found }) => damagedLayer({ ...found, copy: "layer", layers, index: layer }));
    } catch (error) {
      return [damageOrThrow(error, image)];
    }
  }
  async function afterFailedSave(image, _, error) {
    const damage = damageOrThrow(error, image);
    return damage.index === null ? findLayer(connection, image, damage) : damage;
  }
  return { checksOnSave: true, atAGlance: lostLayers, afterSave, afterFailedSave };
}
function damageOrThrow(error, image) {
  const damage = damageInDaemonError(error, image, "layer");
  if (!damage) throw error;
  return damage;
}
async function findLayer(connection, image, damage) {
  let [sound, damaged] = [0, image.layers.length];
  try {
    while (damaged - sound > 1) {
      const count = Math.floor((sound + damaged) / 2);
      const failed = await withLowerLayers(
        connection,
        image,
        count,
        (id) => readSavedImages(connection, [id], async () => null).catch((error) => damageOrThrow(error, image))
      );
      if (failed) damaged = count;
      else sound = count;
    }
    return { ...damage, index: sound, soundLayers: sound };
  } catch {
    return { ...damage, soundLayers: sound };
  }
}

// src/health/contents/check-images.ts
var SMALL_IMAGE_BYTES = 1e8;
async function checkImages(session, images, onProgress = () => {
}, hasTime = true) {
  const result = { damage: [], unchecked: [] };
  const pending = new Set(images.filter(({ layers }) => layers.length > 0));
  const total = pending.size;
  const finish = (image) => pending.delete(image) && onProgress(total - pending.size, total);
  const report = (image, damage) => {
    result.damage.push(...damage.map((layer) => ({ ...layer, imageId: image.id })));
    finish(image);
    for (const other of pending) {
      const shared = damage.filter((layer) => holds(other, layer));
      result.damage.push(...shared.map((layer) => ({ ...layer, layers: other.layers, imageId: other.id })));
      if (shared.length > 0) finish(other);
    }
  };
  const settle = (image, check) => check.then(
    (damage) => report(image, damage),
    (error) => {
      session.signal.throwIfAborted();
      result.unchecked.push(`${image.tags[0] ?? image.id.slice(0, 19)}: ${daemonMessage(error)}`);
      finish(image);
    }
  );
  async function checkBatch(store, all) {
    const batch = all.filter((image) => pending.has(image));
    const [first] = batch;
    if (!first) return;
    const blobs = noBlobs(await (0, import_promises3.mkdtemp)((0, import_node_path5.join)(session.scratch, "blobs-")));
    try {
      const ids = batch.map(({ id }) => id);
      const reads = hasTime || !store.checksOnSave || batch.every(({ size }) => size <= SMALL_IMAGE_BYTES);
      await readSavedImages(session, ids, async (archive) => reads && readBlobs(archive, blobs));
      for (const image of batch) {
        if (reads && pending.has(image)) await settle(image, store.afterSave(image, blobs));
        finish(image);
      }
    } catch (error) {
      session.signal.throwIfAborted();
      if (batch.length === 1) return await settle(first, Promise.all([store.afterFailedSave(first, blobs, error)]));
      await checkBatch(store, batch.slice(0, batch.length / 2));
      await checkBatch(store, batch.slice(batch.length / 2));
    } finally {
      await (0, import_promises3.rm)(blobs.folder, { recursive: true, force: true });
    }
  }
  try {
    const store = (await daemonInfo(session)).usesContainerd ? containerdStore(session) : overlayStore(session);
    for (const image of pending) {
      const damage = store.atAGlance(image);
      if (damage) report(image, [damage]);
    }
    for (const batch of inBatches([...pending])) await checkBatch(store, batch);
  } catch (error) {
    result.unchecked.push(messageOf(session.signal.aborted ? session.signal.reason : error));
  }
  return result;
}
function holds({ layers }, damage) {
  if (damage.index === null || damage.copy === "blob") return false;
  return chainIdsOf(layers)[damage.index] === chainIdsOf(damage.layers)[damage.index];
}

// src/health/contents/lost-bases.ts
var LOST_IMAGE = "layer does not exist";
async function lostBases(session, steps) {
  const lost = [];
  for (const base of new Set(
    steps.flatMap(({ phase, image }) => phase === "pull" && image?.replace(/@.*/, "") || [])
  )) {
    if (await inspectImage(session, base).catch(daemonMessageOrThrow) !== LOST_IMAGE) continue;
    const layer = damagedLayer({ problem: "the daemon has lost it", cause: LOST_IMAGE, copy: "layer" });
    lost.push({ ...layer, base, inBase: true, step: null, steps: [] });
  }
  return lost;
}

export {
  PROBE_LABEL,
  withProbeLabel,
  noBlobs,
  readBlobs,
  manifestsUnder,
  listingsOf,
  stackLayers,
  compareFiles,
  UNMOUNTABLE,
  damagedBlob,
  checkImages,
  LOST_IMAGE,
  lostBases
};
