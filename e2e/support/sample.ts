/** A test's details, for one of several cases of which `npm test` runs only some. `npm run test:slow` runs the rest. */
export const quickIf = (isQuick: boolean) => ({ tag: isQuick ? [] : ["@slow"] });
