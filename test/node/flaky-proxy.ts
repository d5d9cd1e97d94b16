import { once } from "node:events";
import { createServer, request } from "node:http";
import { connect } from "node:net";

/**
 * A proxy on loopback that lets every request through, and then loses some of what comes back.
 * `intercept` may answer a request itself, and says so by returning true.
 */
export async function flakyProxy(serverUrl, { random = () => 1, intercept = () => false }) {
  const { hostname: host, port } = new URL(serverUrl);
  const lost = { responses: 0, streams: 0 };
  const sockets = new Set();

  /** Cuts a stream at any byte, so also in the middle of a message. */
  function pipeUntilCut(from, to) {
    from.on("data", (chunk) => {
      if (random() >= 0.05) return to.write(chunk);
      lost.streams++;
      to.write(chunk.subarray(0, Math.floor(random() * chunk.length)), () => to.destroy());
      from.destroy();
    });
    from.on("end", () => to.end()).on("error", () => to.destroy());
    to.on("close", () => from.destroy()).on("error", () => from.destroy());
  }

  const proxy = createServer((incoming, outgoing) => {
    if (intercept(incoming, outgoing)) return;
    const { method, url: path, headers } = incoming;
    const forwarded = request({ host, port, method, path, headers, agent: false }, (answer) => {
      const isStream = answer.headers["content-type"]?.startsWith("text/event-stream");
      if (!isStream && random() < 0.2) {
        lost.responses++;
        answer.resume();
        return outgoing.destroy();
      }
      outgoing.writeHead(answer.statusCode, answer.headers);
      return isStream ? pipeUntilCut(answer, outgoing) : answer.pipe(outgoing);
    });
    incoming.pipe(forwarded.on("error", () => outgoing.destroy()));
  });

  proxy.on("upgrade", ({ url, headers }, client) => {
    const upstream = connect(port, host);
    const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
    upstream.write(`GET ${url} HTTP/1.1\r\n${lines.join("")}\r\n`);
    client.pipe(upstream);
    pipeUntilCut(upstream, client);
  });
  proxy.on("connection", (socket) => sockets.add(socket));

  await once(proxy.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${proxy.address().port}`,
    lost,
    stop() {
      proxy.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}
