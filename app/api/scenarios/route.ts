import { noInput, screenRoute } from "@/app/api/screen-route";

export const GET = screenRoute(noInput, async (_, { demo, operator }) => {
  const { scenarios, mistakes } = await demo.gallery();
  // A mistake names its file, and a path on this machine is the operator's business alone.
  return operator ? { scenarios, mistakes, folder: demo.ownFolder } : { scenarios, mistakes: [] };
});
