// Projects laid out as real ones are. Their commands only print, since the lab has no image but busybox.
// `unread` are files that no step reads. `rewrites` are edits of the Dockerfile, each with the change that it makes.
const texts = (...paths) => Object.fromEntries(paths.map((path) => [path, `${path}\n`]));

export const BASE = "localhost:5000/moving:1";

export const projects = [
  {
    name: "Node, in three stages",
    engine: "28",
    files: {
      ...texts("package.json", "package-lock.json", "tsconfig.json", "README.md", "CHANGELOG.md", "public/index.html"),
      ...texts(
        "src/index.ts",
        "src/app/(admin)/page.tsx",
        "src/app/[id]/page.tsx",
        "src/lib/db.ts",
        "src/lib/db.test.ts",
      ),
      ...texts("node_modules/left-pad/index.js", "logs/today.log", "src/debug.log", "docs/a guide.txt"),
      ".dockerignore": "Dockerfile\nnode_modules\n*.md\n!README.md\n**/*.log\n**/*.test.ts\n",
      Dockerfile: `FROM ${BASE} AS deps
WORKDIR /app
COPY package*.json ./
RUN echo npm ci && cat package*.json > modules

FROM deps AS build
ARG MODE=production
ENV NODE_ENV=$MODE TELEMETRY=a0
COPY . .
RUN echo build b0 && mkdir dist && cat src/*.ts > dist/main.js

FROM ${BASE}
ARG RELEASE
COPY --from=deps /app/modules /app/modules
COPY --from=build /app/dist /app/dist
RUN echo $RELEASE > /release
LABEL note=c0
`,
    },
    unread: ["node_modules/left-pad/index.js", "CHANGELOG.md", "src/debug.log", "src/lib/db.test.ts"],
    args: ["MODE", "RELEASE"],
    rewrites: { a: /^ENV TELEMETRY$/, b: /^RUN echo build/, c: null },
  },
  {
    name: "Go, with bind mounts and a heredoc",
    engine: "28",
    files: {
      ...texts(
        "go.mod",
        "go.sum",
        "cmd/server/main.go",
        "internal/db/db.go",
        "internal/db/schema.sql",
        "internal/api.go",
      ),
      ...texts("configs/prod.yaml", "configs/notes.md", "configs/eu/prod.yaml", "README.md", "hack/lint.sh"),
      Dockerfile: `ARG BASE=${BASE}
FROM \${BASE} AS build
WORKDIR /src
RUN --mount=type=bind,source=go.mod,target=go.mod \\
    --mount=type=bind,source=go.sum,target=go.sum \\
    --mount=type=cache,target=/go/pkg \\
    echo go mod download
ARG VERSION=dev
RUN --mount=source=cmd,target=cmd --mount=source=internal,target=internal,rw <<EOF
echo build a0
echo $VERSION > /server
EOF

FROM scratch
COPY --exclude=*.md configs /etc/server/
COPY <<EOF /etc/passwd
app:x:1000:1000:b0
EOF
COPY --link --from=build /server /server
CMD ["/server", "c0"]
`,
    },
    unread: ["README.md", "hack/lint.sh", "configs/notes.md"],
    args: ["VERSION"],
    rewrites: { a: /^RUN --mount=source=cmd/, b: /^COPY <<EOF/, c: null },
  },
  {
    name: "Python, from a private Git context",
    engine: "28",
    isGit: true,
    files: {
      ...texts(
        "requirements.txt",
        "requirements-dev.txt",
        "app/__init__.py",
        "app/views.py",
        "app/templates/base.html",
      ),
      ...texts("scripts/start.sh", "scripts/notes.txt", "tests/test_views.py", "README.md", "app/ünïcode.py"),
      // BuildKit does not apply it to a Git context.
      ".dockerignore": "app/templates\n",
      Dockerfile: `FROM ${BASE}
ENV PYTHONUNBUFFERED=a0
WORKDIR /srv
COPY requirements.txt .
RUN echo pip install b0
ARG APP=app
COPY $APP/ ./app/
COPY --chmod=755 scripts/*.sh /usr/local/bin/
ARG GIT_SHA
USER 1000
RUN echo collectstatic
EXPOSE 8000
# c0
`,
    },
    unread: ["requirements-dev.txt", "scripts/notes.txt", "tests/test_views.py", "README.md"],
    args: ["GIT_SHA"],
    rewrites: { a: /^ENV PYTHONUNBUFFERED$/, b: /^RUN echo pip/, c: null },
  },
  {
    name: "A Bake of three targets, with a link and a named context",
    engine: "28",
    isBake: true,
    files: {
      ...texts("base/tools.txt", "services/lock.yaml", "services/api/main.js", "services/api/routes/users.js"),
      ...texts("services/web/index.html", "services/README.md", "shared/schema.json", "shared/draft.tmp"),
      "shared/.dockerignore": "*.tmp\n",
      "base/Dockerfile": `FROM ${BASE}\nCOPY tools.txt /\nRUN echo install tools\nENV TOOLS=1\n`,
      "services/Dockerfile": `FROM base AS deps
COPY lock.yaml /
RUN echo install a0

FROM deps AS api
COPY --from=shared . /shared
COPY api /api
ARG API_VERSION
RUN echo build api b0

FROM deps AS web
COPY web /web
RUN echo build web
# c0
`,
      "docker-bake.hcl": `group "default" { targets = ["api", "web"] }
target "base" { context = "base" }
target "api" {
  context = "services"
  target = "api"
  contexts = { base = "target:base", shared = "shared" }
}
target "web" {
  context = "services"
  target = "web"
  contexts = { base = "target:base" }
}
`,
    },
    dockerfile: "services/Dockerfile",
    nameOf: (path) => path.replace(/^(base|services)\//, "").replace(/^shared\//, "shared:"),
    unread: ["services/README.md", "shared/draft.tmp"],
    args: ["API_VERSION"],
    rewrites: { a: /^RUN echo install/, b: /^RUN echo build api/, c: null },
  },
  {
    name: "Rust, cross-compiled for two platforms",
    engine: "28-containerd",
    inputs: { platforms: "linux/amd64,linux/arm64" },
    files: {
      ...texts("Cargo.toml", "Cargo.lock", "src/main.rs", "src/net/tcp.rs", "target/debug/app", "benches/speed.rs"),
      ...texts("vendor/amd64/libssl.a", "vendor/arm64/libssl.a", "vendor/riscv64/libssl.a"),
      "Dockerfile.dockerignore": "target\n",
      Dockerfile: `FROM --platform=$BUILDPLATFORM ${BASE} AS build
WORKDIR /src
COPY ["Cargo.toml", "Cargo.lock", "./"]
RUN echo cargo fetch a0
COPY src src
ARG TARGETARCH PROFILE=release
RUN echo cargo build b0 $TARGETARCH $PROFILE > /app

FROM scratch
ARG TARGETARCH
COPY vendor/\${TARGETARCH}/ /lib/
COPY --from=build /app /app
# c0
`,
    },
    unread: ["target/debug/app", "benches/speed.rs", "vendor/riscv64/libssl.a"],
    args: ["PROFILE"],
    rewrites: { a: /^RUN echo cargo fetch/, b: /^RUN echo cargo build/, c: null },
  },
];
