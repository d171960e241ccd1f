import rate from "glicko2-lite";

export interface Rating {
  rating: number;
  deviation: number;
  volatility: number;
}

type Placed = Rating & { place: number };

export const NEW_RATING: Rating = { rating: 1500, deviation: 500, volatility: 0.09 };

const TAU = 0.75;

/** Glickman's scale, on which volatility is measured. */
const POINTS_A_UNIT = 173.7178;

const DAYS_A_PERIOD = 7;

/** Glickman's step for a player who sits out: each period adds the volatility to the deviation, in quadrature. */
export function afterDaysAway(last: Rating, days: number): Rating {
  const grown = Math.hypot(last.deviation, POINTS_A_UNIT * last.volatility * Math.sqrt(days / DAYS_A_PERIOD));
  return { ...last, deviation: Math.min(grown, Math.max(last.deviation, NEW_RATING.deviation)) };
}

export function isProvisional(deviation: number): boolean {
  return deviation >= 110;
}

/** A match is one rating period, in which a player meets each of these rivals: the better place wins. */
export function rateByPlace(player: Placed, rivals: Placed[], tau: number = TAU): Rating {
  const games = rivals.map(({ rating, deviation, place }): [number, number, number] => [
    rating,
    deviation,
    (Math.sign(place - player.place) + 1) / 2,
  ]);
  const { rating, rd, vol } = rate(player.rating, player.deviation, player.volatility, games, { tau });
  return { rating, deviation: rd, volatility: vol };
}
