export function reviewPath(match: string, seat = 0): string {
  return `/games/2048/review?match=${match}&seat=${seat}`;
}
