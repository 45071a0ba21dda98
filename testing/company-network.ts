import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { connect } from "node:net";
import { join } from "node:path";
import { createServer as createTlsServer } from "node:tls";
import { onTestFinished } from "vitest";
import { scratchDir } from "./scratch";

/** A name that only the proxy below can reach. */
export const INNER_HOST = "erp.company.test";

async function listen(server) {
  const sockets = new Set();
  server.on("connection", (socket) => sockets.add(socket));
  onTestFinished(() => {
    server.close();
    for (const socket of sockets) socket.destroy();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return server.address().port;
}

function pipeTo(port, socket) {
  const onward = connect(port, "127.0.0.1");
  socket
    .on("error", () => onward.destroy())
    .pipe(onward.on("error", () => socket.destroy()))
    .pipe(socket);
}

/** A loopback server behind a company's own certificate authority, and a proxy that leads to it whatever name is asked for. */
export async function startCompanyNetwork(plainUrl, { names = `DNS:${INNER_HOST},IP:127.0.0.1`, login } = {}) {
  const folder = scratchDir();
  const issue = (name, more = "") =>
    execFileSync(
      "openssl",
      `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=${name} -keyout ${name}.key -out ${name}.pem ${more}`
        .trim()
        .split(" "),
      { cwd: folder, stdio: "pipe" },
    );
  issue("root");
  issue("server", `-CA root.pem -CAkey root.key -addext subjectAltName=${names} -addext basicConstraints=CA:FALSE`);
  const [key, cert] = ["server.key", "server.pem"].map((file) => readFileSync(join(folder, file)));
  const { port: plainPort, pathname } = new URL(plainUrl);
  const port = await listen(createTlsServer({ key, cert }, (socket) => pipeTo(plainPort, socket)));

  const tunnels = [];
  const proxy = createServer().on("connect", ({ url, headers }, socket) => {
    if (login && headers["proxy-authorization"] !== `Basic ${btoa(login)}`)
      return socket.end("HTTP/1.1 407 Proxy Authentication Required\r\n\r\n");
    tunnels.push(url);
    socket.write("HTTP/1.1 200 OK\r\n\r\n");
    pipeTo(port, socket);
  });
  return {
    url: `https://127.0.0.1:${port}${pathname}`,
    innerUrl: `https://${INNER_HOST}${pathname}`,
    rootFile: join(folder, "root.pem"),
    serverFile: join(folder, "server.pem"),
    proxy: `127.0.0.1:${await listen(proxy)}`,
    closeProxy: () => proxy.close(),
    tunnels,
  };
}
