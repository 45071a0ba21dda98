import { expectConforms, runChecker, SCENARIOS } from "./support/conformance";
import { expect, test } from "./support/test";

for (const scenario of SCENARIOS) {
  test(`the conformance suite passes ${scenario}`, ({ sharedApp: { origin } }, info) =>
    expectConforms(`${origin}/api/mcp`, scenario, info.outputPath()));
}

for (const era of ["legacy", "modern"]) {
  test(`the Inspector finds the tools portable and calls one (${era})`, async ({ sharedApp: { origin } }, info) => {
    const inspect = async (...args: string[]) => {
      const target = ["--cli", `${origin}/api/mcp`, "--protocol-era", era, "--connect-timeout", "60000"];
      return JSON.parse(
        await runChecker("inspector/clients/launcher/build/index.js", [...target, ...args], info.outputPath()),
      );
    };
    const { tools } = await inspect("--method", "tools/list", "--strict");
    expect(tools.map(({ name }) => name)).toContain("count_records");
    const count = await inspect(
      "--method",
      "tools/call",
      "--tool-name",
      "count_records",
      "--tool-arg",
      "form=SUPPLIERS",
    );
    expect(count.structuredContent.exact).toBe(true);
    expect(count.structuredContent.count).toBeGreaterThan(2000);
  });
}
