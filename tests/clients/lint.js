// Prints what Redocly's recommended rules find in a spec. This library is the linter of its
// command, and comes with openapi-typescript.
import { createConfig, lint } from "@redocly/openapi-core";

const config = await createConfig({ extends: ["recommended"] });
for (const problem of await lint({ ref: process.argv[2], config })) {
  console.log(problem.ruleId, problem.location[0]?.pointer, problem.message);
}
