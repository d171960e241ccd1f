const rule = (name, comment, from, to) => ({ name, comment, severity: "error", from, to });
const runtime = { dependencyTypesNot: ["type-only"] };

module.exports = {
  forbidden: [
    rule("no-cycles", "Modules load in one order.", {}, { circular: true, viaOnly: runtime }),
    rule(
      "games-are-pure",
      "Rules import each other, and a few pure libraries.",
      { path: "^games/" },
      {
        pathNot: [
          "^games/",
          "^messages/phrase\\.ts$",
          "^node_modules/(zod|@noble/hashes|papaparse|@types/papaparse|read-excel-file|fflate)/",
        ],
      },
    ),
    rule(
      "db-stands-alone",
      "The database layer knows nothing above it.",
      { path: "^db/" },
      { path: "^(app|server|games)/" },
    ),
    rule("server-has-no-pages", "Imports run one way.", { path: "^server/" }, { path: "^app/" }),
    rule(
      "routers-only-hand-on",
      "A router holds no SQL and no rule.",
      { path: "^server/routers/" },
      { path: ["^(db|games)/", "^node_modules/(drizzle-orm|postgres)/"], ...runtime },
    ),
    rule(
      "server-names-no-game",
      "The server reaches games through the contract and the registry.",
      { path: "^server/", pathNot: "^server/cli/" },
      { path: "^games/[^/]+/" },
    ),
    rule(
      "pages-take-no-server-code",
      "Next would bundle a second copy.",
      { path: "^app/" },
      { path: "^(server|db)/", ...runtime },
    ),
    rule(
      "pages-know-only-the-api",
      "Pages take the router's type and the handover's, and no other.",
      { path: "^app/" },
      { path: "^(server|db)/", pathNot: "^server/(routers/app|http/handover)\\.ts$" },
    ),
  ],
  options: {
    exclude: "\\.test\\.ts$",
    doNotFollow: "node_modules",
    tsConfig: { fileName: "tsconfig.json" },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["import", "node", "default", "types"] },
  },
};
