import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { Agent, fetch } from "undici";

// Debian keeps it outside an ordinary user's path.
export const NGINX = ["nginx", "/usr/sbin/nginx"].find((command) => spawnSync(command, ["-v"]).status === 0);

export async function freePort() {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** nginx with HTTPS on loopback, set up as docs/people.md has it. */
export async function startHttpsProxy(folder: string, port: number, upstream: string) {
  mkdirSync(folder, { recursive: true });
  // The conformance suite sends this name to the proxy as a Host header, and then expects it of the certificate.
  const request =
    "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=pilot -addext subjectAltName=IP:127.0.0.1,DNS:evil.example.com -keyout key.pem -out cert.pem";
  execFileSync("openssl", request.split(" "), { cwd: folder, stdio: "pipe" });
  const scratch = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((use) => `${use}_temp_path ${use};`);
  writeFileSync(
    join(folder, "nginx.conf"),
    `daemon off; master_process off; pid nginx.pid; events {}
    http {
      access_log off; ${scratch.join(" ")}
      server {
        listen 127.0.0.1:${port} ssl; ssl_certificate cert.pem; ssl_certificate_key key.pem;
        location / { proxy_pass ${upstream}; proxy_http_version 1.1; proxy_set_header Host $http_host; }
      }
    }`,
  );
  const child = spawn(NGINX, ["-p", folder, "-c", "nginx.conf", "-e", "error.log"], { stdio: "ignore" });
  const certificateFile = join(folder, "cert.pem");
  const dispatcher = new Agent({ connect: { ca: readFileSync(certificateFile) } });
  const proxy = {
    origin: `https://127.0.0.1:${port}`,
    certificateFile,
    /** Trusts this certificate alone. */
    fetch: (address, init?) => fetch(address, { ...init, dispatcher }),
    stop: () => child.kill(),
  };
  await expect(() => proxy.fetch(`${proxy.origin}/api/health`)).toPass({ timeout: 20_000 });
  return proxy;
}
