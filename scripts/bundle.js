// Usage: node scripts/bundle.js [OUTPUT_FOLDER]
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { join, resolve } from "node:path";
import { build } from "esbuild";
import { licenceNotices } from "./licences.js";

const root = resolve(import.meta.dirname, "..");
const { version } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
const outdir = resolve(process.argv[2] ?? join(root, "dist"));

const programs = { action: "src/action/main.ts", bake: "src/action/bake/main.ts", cli: "src/cli/main.ts" };
/** Each file is read when one of its packages is first used. Most builds need only the first, and the containerd store `toml.cjs`. */
const lazyFiles = {
  "dockerode.cjs": ["dockerode"],
  "dockerfile.cjs": ["dockerfile-ast"],
  "tar.cjs": ["tar-stream"],
  "terminal.cjs": ["cli-truncate", "log-update"],
  "toml.cjs": ["smol-toml"],
  "valibot.cjs": ["valibot"],
  "packages.cjs": ["encoding-sniffer", "fzstd", "http-proxy-agent", "https-proxy-agent", "minimatch"],
};
const fileOf = (name) => Object.keys(lazyFiles).find((file) => lazyFiles[file].includes(name));

/** Stands in for the modules that `isLazy` picks, so that importing one costs nothing until it is used. */
const loadOnFirstUse = (isLazy) => (bundler) => {
  bundler.onResolve({ filter: /^/, namespace: "lazy" }, ({ path }) => ({ path, external: true }));
  bundler.onResolve({ filter: /^[^.]/ }, ({ path }) => (isLazy(path) ? { path, namespace: "lazy" } : undefined));
  bundler.onLoad({ filter: /^/, namespace: "lazy" }, ({ path }) => {
    const load = fileOf(path) ? `require("./${fileOf(path)}")["${path}"]()` : `require("${path}")`;
    // An import copies a module's own names but keeps its prototype, so every name is looked up through that.
    const contents = `let loaded;
      const load = () => (loaded ??= ${load});
      const get = (_, name) => load()[name];
      const construct = (_, args) => new (load())(...args);
      const apply = (_, __, args) => load().default(...args);
      const getPrototypeOf = () => new Proxy({}, { get });
      module.exports = new Proxy(function () {}, { get, construct, apply, getPrototypeOf });`;
    return { contents };
  });
};

/** Leaves out what our packages load for features that we never use. It is most of their size. */
function trimPackages(bundler) {
  // dockerode's SSH transport, its gRPC session and its packing of contexts: the Docker CLI does all three for us.
  bundler.onResolve({ filter: /^(\.\/(ssh|session|buildkit)|tar-fs|@balena\/dockerignore)$/ }, ({ importer }) =>
    /node_modules.(dockerode|docker-modem)./.test(importer) ? { path: "unused", namespace: "unused" } : undefined,
  );
  bundler.onLoad({ filter: /^/, namespace: "unused" }, () => ({ contents: "module.exports = {};" }));
  bundler.onResolve({ filter: /^readable-stream$/ }, () => ({ path: "node:stream", external: true }));
  // @actions/core's OIDC client brings a whole HTTP stack.
  bundler.onResolve({ filter: /^\.\/oidc-utils\.js$/ }, ({ path, resolveDir }) => ({
    path: join(resolveDir, path),
    sideEffects: false,
  }));
}

/** @actions/cache lets tar write anywhere, as an entry's paths say. Ours have only relative ones, so no other is obeyed. */
function confineTar(bundler) {
  bundler.onLoad({ filter: /@actions.cache.lib.internal.tar\.js$/ }, ({ path }) => {
    const source = readFileSync(path, "utf8");
    const contents = source.replace(/(args\.push\('-xf',[^;]*?) '-P',/, "$1");
    if (contents === source) throw new Error(`${path} has changed: see whether it still unpacks with tar -P`);
    return { contents };
  });
}

function bundle(options, ...plugins) {
  return build({
    absWorkingDir: root,
    bundle: true,
    platform: "node",
    target: "node20",
    preserveSymlinks: true,
    metafile: true,
    // Node scans all of a file's text at every start.
    minify: true,
    lineLimit: 120,
    define: { BUILDMEDIC_VERSION: JSON.stringify(version) },
    logLevel: "warning",
    plugins: plugins.map((setup) => ({ name: "buildmedic", setup })),
    ...options,
  });
}

function bundleLazyFile([file, names]) {
  const contents = names.map((name) => `exports["${name}"] = () => require("${name}");`).join("\n");
  // dockerode loads these two for what it never does over the Docker CLI's connection.
  const lazy = loadOnFirstUse((name) => file === "dockerode.cjs" && ["https", "zlib"].includes(name));
  return bundle({ stdin: { contents, resolveDir: root }, outfile: join(outdir, file) }, trimPackages, lazy);
}

// Node starts one CommonJS file faster than ES modules, so a function stands in for the module around a top-level await.
// As there, a program that is left waiting for nothing must not exit with 0.
const asModule = {
  format: "esm",
  banner: {
    js: `"use strict";
const failUnfinished = () => (process.exitCode ??= 13);
process.on("beforeExit", failUnfinished);
(async () => {`,
  },
  footer: { js: 'process.off("beforeExit", failUnfinished);\n})();' },
};

// A process of its own, which adds nothing to a run without a cache.
const cacheClient = {
  entryPoints: { "cache-client": "src/cache/service/client-main.ts" },
  // Its packages look at the names of classes.
  minify: false,
  minifyWhitespace: true,
  define: { "import.meta.url": "ownUrl" },
  banner: { js: '"use strict";\nconst ownUrl = require("url").pathToFileURL(__filename).href;' },
};

rmSync(outdir, { recursive: true, force: true });
const results = await Promise.all([
  bundle(
    { ...asModule, outdir, entryPoints: programs },
    trimPackages,
    loadOnFirstUse((name) => isBuiltin(name) || fileOf(name)),
  ),
  ...Object.entries(lazyFiles).map(bundleLazyFile),
  bundle({ ...cacheClient, outdir }, confineTar),
]);
writeFileSync(join(outdir, "package.json"), '{ "type": "commonjs" }\n');

const bundled = results.flatMap(({ metafile }) => Object.values(metafile.outputs).map(({ inputs }) => inputs));
writeFileSync(join(outdir, "LICENSES.txt"), licenceNotices({ inputs: Object.assign({}, ...bundled) }, root));
