// Loaded into the app under test with --import. A request for /slip leaves a rejection that nothing handles.
import { subscribe } from "node:diagnostics_channel";

subscribe("http.server.request.start", ({ request }) => {
  if (request.url === "/slip") Promise.reject(new Error("A slip in the background"));
});
