/** `npm test` runs `few` of a long list of cases. `npm run test:slow` runs `all`, in each file that imports this. */
export const sample = <T>(all: T, few: T): T => (process.env.TEST_SUITE === "slow" ? all : few);
