import { afterAll } from "vitest";
import { removeDataFolders } from "./database";

// It runs after the test file's own hooks, which stop the sites.
afterAll(removeDataFolders);
