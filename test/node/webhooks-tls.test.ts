import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { pipeline } from "node:stream";
import { createServer } from "node:tls";
import { expect, onTestFinished, test } from "vitest";
import { data, serve } from "./command";
import { startReceiver } from "./receiver";
import { allEvents, lobby } from "./tables";

/** A certificate that signs itself. */
function certificate(file, host) {
  const request = `req -x509 -newkey rsa:2048 -nodes -days 1 -keyout ${file}.key -out ${file}.pem -subj /CN=${file} -addext subjectAltName=DNS:${host}`;
  execFileSync("openssl", request.split(" "), { cwd: data, stdio: "pipe" });
  const [key, cert] = ["key", "pem"].map((type) => readFileSync(join(data, `${file}.${type}`)));
  return { key, cert };
}

/** The receiver's `hook`, through TLS on loopback. */
async function overTls({ hook }, identity) {
  const server = createServer(identity, (socket) =>
    pipeline(socket, connect(new URL(hook.url).port, "127.0.0.1"), socket, () => {}),
  );
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  return { ...hook, url: `https://localhost:${server.address().port}/hook` };
}

test("`serve` posts over TLS, and only to a trusted certificate for the URL's host", async () => {
  const trusted = certificate("trusted", "localhost");
  const misnamed = certificate("misnamed", "receiver.test");
  const unknown = certificate("unknown", "localhost");
  const SSL_CERT_FILE = join(data, "authorities.pem");
  writeFileSync(SSL_CERT_FILE, Buffer.concat([trusted.cert, misnamed.cert]));
  const { client } = await serve("tls", { env: { WEBHOOK_TARGETS: "any", SSL_CERT_FILE } });
  const { host } = await lobby(client);
  const receiver = await startReceiver();

  for (const identity of [unknown, misnamed]) {
    const { problem } = await host.setWebhook(await overTls(receiver, identity)).catch((e) => e);
    expect(problem).toMatchObject({
      code: "webhook_unverified",
      errors: [{ code: "unreachable" }],
    });
  }

  await host.setWebhook({ ...(await overTls(receiver, trusted)), after: 0 });
  await receiver.reaches((await host.startGame()).game.version);
  expect(receiver.events()).toEqual(await allEvents(host));
});
