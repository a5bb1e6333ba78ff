// Turns the server's OpenAPI schema, read from standard input, into src/api/schema.d.ts.
// openapi-typescript needs the compiler API, which TypeScript 7 lacks. So in package.json
// "typescript" is version 6, for this script, and `tsc` comes from "@typescript/native".
import { writeFile } from "node:fs/promises";
import { json } from "node:stream/consumers";
import openapiTS, { astToString } from "openapi-typescript";
import ts from "typescript";

const types = await openapiTS(await json(process.stdin), {
  // Otherwise a request would have to spell out every field that has a default.
  defaultNonNullable: false,
  transform: ({ format }) =>
    format === "binary" ? ts.factory.createTypeReferenceNode("Blob") : undefined,
});
await writeFile(new URL("src/api/schema.d.ts", import.meta.url), astToString(types));
