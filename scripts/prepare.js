import { build } from "./steps/build.js";

// npm runs this before it packs, and after it has installed the dependencies of a clone.
await build();
