import { noInput, screenRoute } from "@/app/api/screen-route";

export const GET = screenRoute(noInput, (_, { workbench }) => workbench.doctor.state());

export const POST = screenRoute(noInput, (_, { workbench }) => workbench.doctor.start());

export const DELETE = screenRoute(noInput, (_, { workbench }) => workbench.doctor.cancel());
