import { marked } from "marked";
import { defaultClientConditions, defineConfig, type Plugin, type UserConfig } from "vite";

/** The rules in the app are the pages under docs/, so the two cannot differ. */
const markdown: Plugin = {
  name: "markdown",
  transform(source, id) {
    if (!id.endsWith(".md")) return null;
    const withoutLinks = source.replace(/^\[.*\]\(.*\.md\)$/gm, "");
    return `export default ${JSON.stringify(marked.parse(withoutLinks, { async: false }))};`;
  },
};

/** A server sends its policy as a header, which a static host may not be able to. */
const sitePolicy: Plugin = {
  name: "site-policy",
  transformIndexHtml: () => [
    {
      tag: "meta",
      attrs: {
        "http-equiv": "Content-Security-Policy",
        content:
          "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' data: blob:; " +
          "base-uri 'none'; form-action 'none'",
      },
    },
  ],
};

const SERVER: UserConfig = {
  plugins: [markdown],
  build: { outDir: "../src/kemonoke/server/static", emptyOutDir: true },
};

/** `tools/site/assemble.py` adds Python to this, and completes the service worker. */
const SITE: UserConfig = {
  plugins: [markdown, sitePolicy],
  resolve: { conditions: ["site", ...defaultClientConditions] },
  build: {
    outDir: "../site",
    emptyOutDir: true,
    rollupOptions: {
      input: { index: "index.html", "service-worker": "src/device/serviceWorker.ts" },
      output: {
        entryFileNames: ({ name }) => (name === "index" ? "assets/[name]-[hash].js" : "[name].js"),
      },
    },
  },
};

export default defineConfig(({ mode }) => ({
  base: "./",
  worker: { format: "es" },
  ...(mode === "site" ? SITE : SERVER),
}));
