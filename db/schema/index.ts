export * from "./accounts";
export * from "./dailies";
export * from "./designs";
export * from "./lobbies";
export * from "./matches";
export * from "./moderation";
export * from "./rankings";
export * from "./site";
