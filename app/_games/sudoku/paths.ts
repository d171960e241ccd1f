export function importPath(puzzle?: string): string {
  return `/games/sudoku/import${puzzle ? `?puzzle=${encodeURIComponent(puzzle)}` : ""}`;
}
