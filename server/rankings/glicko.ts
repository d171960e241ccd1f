import rate from "glicko2-lite";

export interface Rating {
  rating: number;
  deviation: number;
  volatility: number;
}

export const NEW_RATING: Rating = { rating: 1500, deviation: 500, volatility: 0.09 };

const TAU = 0.75;

export function isProvisional(deviation: number): boolean {
  return deviation >= 110;
}

/** New ratings, by seat. A match is one rating period, in which each player meets each other: the better place wins. */
export function rateByPlace(players: Rating[], places: number[], tau: number = TAU): Rating[] {
  return players.map((player, seat) => {
    const games = players.flatMap((rival, other): [number, number, number][] =>
      other === seat ? [] : [[rival.rating, rival.deviation, (Math.sign(places[other] - places[seat]) + 1) / 2]],
    );
    const { rating, rd, vol } = rate(player.rating, player.deviation, player.volatility, games, { tau });
    return { rating, deviation: rd, volatility: vol };
  });
}
