import { runtime } from "@/lib/server/runtime";

const serve = (request: Request): Promise<Response> => runtime().serveApi(request);

export { serve as DELETE, serve as GET, serve as POST };
