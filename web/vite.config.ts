import { marked } from "marked";
import { defineConfig, type Plugin } from "vite";

/** The rules in the app are the pages under docs/, so the two cannot differ. */
const markdown: Plugin = {
  name: "markdown",
  transform(source, id) {
    if (!id.endsWith(".md")) return null;
    const withoutLinks = source.replace(/^\[.*\]\(.*\.md\)$/gm, "");
    return `export default ${JSON.stringify(marked.parse(withoutLinks, { async: false }))};`;
  },
};

export default defineConfig({
  base: "./",
  plugins: [markdown],
  build: { outDir: "../src/kemonoke/server/static", emptyOutDir: true },
});
