import { buildServer } from "../scripts/steps/build.js";
import { startCluster } from "./cluster";

/** A private cluster, in which each test file makes its own database. */
export default async function setup(project) {
  await buildServer();
  const cluster = await startCluster();
  project.provide("postgres", cluster.url);
  return cluster.remove;
}
