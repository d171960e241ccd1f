export * from "./accounts";
export * from "./lobbies";
export * from "./matches";
export * from "./rankings";
export * from "./site";
