import { spawn } from "node:child_process";
import { createServer } from "node:http";
import { join } from "node:path";

/** Commits everything in a project, which becomes a repository if it is none. Returns the commit. */
export function commitAll(lab, cwd) {
  return lab.sh(
    `[ -d .git ] || { git init -q -b main && git remote add origin http://127.0.0.1:3000/owner/repo.git; }
    git add -A
    git -c user.name=lab -c user.email=lab@localhost commit -q --allow-empty -m Test
    git rev-parse HEAD`,
    { cwd },
  );
}

async function serveToAnyone(lab, root, port) {
  const daemon = ["git", "daemon", "--verbose", "--export-all", "--listen=127.0.0.1", `--port=${port}`];
  await lab.spawn([...daemon, `--base-path=${root}`]).waitFor("Ready to rumble");
  return `git://127.0.0.1:${port}`;
}

/** Git's smart HTTP, for those who have the token, as GitHub serves a private repository. */
async function servePrivately(lab, repository, token) {
  const credentials = Buffer.from(`x-access-token:${token}`).toString("base64");
  const server = createServer((request, response) => {
    if (request.headers.authorization?.split(" ")[1] !== credentials) return response.writeHead(401).end();
    const listsRefs = request.method === "GET";
    const git = spawn("git", [
      "upload-pack",
      "--stateless-rpc",
      ...(listsRefs ? ["--advertise-refs"] : []),
      repository,
    ]);
    response.writeHead(200, {
      "content-type": `application/x-git-upload-pack-${listsRefs ? "advertisement" : "result"}`,
    });
    if (listsRefs) response.write("001e# service=git-upload-pack\n0000");
    request.pipe(git.stdin);
    git.stdout.pipe(response);
  });
  return `http://127.0.0.1:${await lab.listen(server)}`;
}

/** Serves a project as owner/repo. `env` makes it the action's default Git context. */
export async function serveGit(lab, project, { port = 9418, token } = {}) {
  const sha = await commitAll(lab, project);
  const root = lab.project();
  const env = { PROJECT: project, SERVED: join(root, "owner/repo.git") };
  const settings = "-c uploadpack.allowAnySHA1InWant=true -c uploadpack.allowFilter=true";
  await lab.sh(`git clone -q --bare ${settings} "$PROJECT" "$SERVED"`, { env });
  const server = token ? await servePrivately(lab, env.SERVED, token) : await serveToAnyone(lab, root, port);
  return {
    sha,
    /** Serves the project as it is now. Resolves to the new commit. */
    async update() {
      const commit = await commitAll(lab, project);
      await lab.sh('git -C "$PROJECT" push -q "$SERVED" main', { env });
      return commit;
    },
    folder: env.SERVED,
    url: `${server}/owner/repo.git`,
    env: { GITHUB_SERVER_URL: server, GITHUB_REPOSITORY: "owner/repo", GITHUB_SHA: sha },
  };
}
