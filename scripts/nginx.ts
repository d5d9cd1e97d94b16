import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { delimiter, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { temporaryFolder } from "../src/cli/temporary-folder";
import { freePort } from "./free-port";

export interface Nginx {
  readonly url: string;
  /** The certificate that it signed itself. */
  readonly ca: Buffer;
  stop(): Promise<void>;
}

const CERTIFICATE =
  "req -x509 -newkey rsa:2048 -nodes -days 1 -keyout key.pem -out cert.pem -subj /CN=127.0.0.1 -addext subjectAltName=IP:127.0.0.1";

/** Runs nginx with TLS on loopback. `site` goes in its `http` block, with our port and certificate. */
export async function startNginx(site: string): Promise<Nginx> {
  const cwd = temporaryFolder().path;
  execFileSync("openssl", CERTIFICATE.split(" "), { cwd, stdio: "pipe" });
  const port = await freePort();
  writeFileSync(join(cwd, "nginx.conf"), configuration(port, site));

  // Debian keeps nginx off an ordinary user's PATH.
  const env = { ...process.env, PATH: `${process.env.PATH}${delimiter}/usr/sbin` };
  const args = ["-p", cwd, "-c", "nginx.conf", "-e", "stderr"];
  const child = spawn("nginx", args, { env, stdio: "inherit" });
  process.on("exit", () => child.kill());
  await once(child, "spawn").catch(() => {
    throw new Error("Found no nginx. On Debian, install nginx-light.");
  });
  const exited = once(child, "exit");
  while (!(await isListening(port))) {
    if (child.exitCode !== null) throw new Error("nginx ended before it listened.");
    await sleep(20);
  }
  const stop = async (): Promise<void> => {
    child.kill();
    await exited;
  };
  return { url: `https://127.0.0.1:${port}`, ca: readFileSync(join(cwd, "cert.pem")), stop };
}

/** One process that writes only to its own folder, so that any user can run it. */
function configuration(port: number, site: string): string {
  const local = site
    .replace(/listen .*;/, `listen 127.0.0.1:${port} ssl;`)
    .replace(/(ssl_certificate\w*) .*\//g, "$1 ");
  const folders = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"];
  return `
    daemon off;
    master_process off;
    pid nginx.pid;
    events {}
    http {
      access_log off;
      ${folders.map((name) => `${name}_temp_path ${name};`).join("\n")}
      ${local}
    }`;
}

function isListening(port: number): Promise<boolean> {
  const socket = connect(port, "127.0.0.1");
  return once(socket, "connect")
    .then(
      () => true,
      () => false,
    )
    .finally(() => socket.destroy());
}
