import { runtime } from "@/lib/server/runtime";

async function serve(request: Request, { params }: { params: Promise<{ token?: string[] }> }): Promise<Response> {
  return runtime().serveMcp(request, (await params).token?.join("/"));
}

export { serve as DELETE, serve as GET, serve as POST };
