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

/** Leaves out what our packages load at start-up for features that we never use. It is most of their size. */
const trimPackages = {
  name: "trim-packages",
  setup(bundler) {
    // dockerode's SSH transport, its gRPC session and its packing of contexts: the Docker CLI does all three for us.
    bundler.onResolve({ filter: /^(\.\/(ssh|session|buildkit)|tar-fs|@balena\/dockerignore)$/ }, ({ importer }) =>
      /node_modules.(dockerode|docker-modem)./.test(importer) ? { path: "unused", namespace: "unused" } : undefined,
    );
    bundler.onLoad({ filter: /^/, namespace: "unused" }, () => ({ contents: "module.exports = {};" }));
    bundler.onResolve({ filter: /^readable-stream$/ }, () => ({ path: "stream", namespace: "builtin" }));
    // @actions/core's OIDC client brings a whole HTTP stack.
    bundler.onResolve({ filter: /^\.\/oidc-utils\.js$/ }, ({ path, resolveDir }) => ({
      path: join(resolveDir, path),
      sideEffects: false,
    }));
  },
};

/** Importing a built-in module runs all its lazy getters: `node:http` alone then loads the whole of undici. */
const lazyBuiltins = {
  name: "lazy-builtins",
  setup(bundler) {
    bundler.onResolve({ filter: /^[a-z_:/]+$/ }, ({ path }) =>
      isBuiltin(path) ? { path: path.replace("node:", ""), namespace: "builtin", sideEffects: false } : undefined,
    );
    bundler.onLoad({ filter: /^/, namespace: "builtin" }, ({ path }) => ({
      contents: `module.exports = process.getBuiltinModule("node:${path}");`,
    }));
  },
};

const common = {
  absWorkingDir: root,
  outdir,
  bundle: true,
  format: "esm",
  platform: "node",
  target: "node20",
  preserveSymlinks: true,
  metafile: true,
  define: { BUILDMEDIC_VERSION: JSON.stringify(version) },
  logLevel: "warning",
};

/**
 * esbuild makes a chunk for each combination of lazy modules that share code, and every file costs start-up time.
 * When each lazy module also imports all the shared code that is loaded at the start, that code becomes one chunk.
 */
async function bundleProgram(name, entry) {
  const options = {
    ...common,
    entryPoints: { [name]: entry },
    splitting: true,
    chunkNames: `${name}-chunks/[name]-[hash]`,
  };
  const plugins = [trimPackages, lazyBuiltins];
  const { outputs } = (await build({ ...options, plugins, write: false })).metafile;
  const [main] = Object.entries(outputs).find(([, { entryPoint }]) => entryPoint === entry);
  const eager = new Set([main]);
  for (const file of eager)
    for (const { path, kind } of outputs[file].imports) if (kind === "import-statement") eager.add(path);
  const shared = [...eager]
    .slice(1)
    .flatMap((file) => Object.keys(outputs[file].inputs).filter((path) => path.startsWith("src/")));
  const imports = shared.sort().map((path) => `import ${JSON.stringify(join(root, path))};`);
  const lazy = Object.values(outputs).flatMap(({ entryPoint }) =>
    entryPoint && entryPoint !== entry ? join(root, entryPoint) : [],
  );
  const joinStartUp = {
    name: "join-start-up",
    setup(bundler) {
      bundler.onLoad({ filter: /\.ts$/ }, ({ path }) =>
        lazy.includes(path) && !shared.some((each) => join(root, each) === path)
          ? { contents: `${readFileSync(path, "utf8")}\n${imports.join("\n")}`, loader: "ts" }
          : undefined,
      );
    },
  };
  return build({ ...options, plugins: [...plugins, joinStartUp] });
}

rmSync(outdir, { recursive: true, force: true });
const results = await Promise.all([
  // Built apart: shared chunks would be many more files to load before a build can start.
  ...Object.entries(programs).map(([name, entry]) => bundleProgram(name, entry)),
  // A process of its own, which adds nothing to a run without a cache.
  build({
    ...common,
    entryPoints: { "cache-client": "src/cache/service/client-main.ts" },
    // Its CommonJS packages call require(), which an ES module lacks.
    banner: {
      js: 'import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);',
    },
  }),
]);

const bundled = results.flatMap(({ metafile }) => Object.values(metafile.outputs).map(({ inputs }) => inputs));
writeFileSync(join(outdir, "LICENSES.txt"), licenceNotices({ inputs: Object.assign({}, ...bundled) }, root));
