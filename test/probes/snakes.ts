export const snakesProbes = {
  snakes: {
    options: [{}, { board: "starter" }, { board: { size: 12, snakes: [[9, 2]], ladders: [[3, 9]] } }],
    move: () => ({ type: "roll" }),
    otherSecrets: (state) => state,
  },
};
