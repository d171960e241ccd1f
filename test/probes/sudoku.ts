function place(state, random) {
  const cell = random.below(81);
  return { type: "place", cell, digit: random.below(4) === 0 ? 1 + random.below(9) : state.solution[cell] };
}

export const sudokuProbes = {
  "sudoku-turns": {
    options: [{}, { level: "medium", strictTurns: true }],
    move: (state, random) => (random.below(10) === 0 ? { type: "pass" } : place(state, random)),
    otherSecrets: (state) => ({ ...state, solution: state.solution.map((digit) => (digit % 9) + 1) }),
  },
};
