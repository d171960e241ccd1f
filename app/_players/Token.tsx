import type { ReactNode } from "react";
import type { Seat } from "@/games/contract";

/** A circle, square, triangle, diamond, star, cross, hexagon and heart, each within a radius of about 10: seats differ by more than color. */
const SHAPES = [
  "M0-8.5a8.5 8.5 0 1 0 0 17a8.5 8.5 0 1 0 0-17z",
  "M-7.5-7.5h15v15h-15z",
  "M0-9.5l9.5 17h-19z",
  "M0-10l9 10-9 10-9-10z",
  "M0-10l3.2 6.1 6.8 1.1-4.9 4.9 1.1 6.8-6.2-3.1-6.2 3.1 1.1-6.8-4.9-4.9 6.8-1.1z",
  "M-3.5-9h7v5.5h5.5v7h-5.5v5.5h-7v-5.5h-5.5v-7h5.5z",
  "M-4.75-8.2h9.5l4.75 8.2-4.75 8.2h-9.5l-4.75-8.2z",
  "M0 9C-15-1-6-14 0-5C6-14 15-1 0 9z",
];

export function seatShape(seat: Seat): string {
  return SHAPES[seat % SHAPES.length];
}

export function seatColor(seat: Seat): string {
  return `var(--seat-${seat % SHAPES.length})`;
}

export function Token({ seat, className = "size-4" }: { seat: Seat; className?: string }): ReactNode {
  return (
    <svg viewBox="-10 -10 20 20" className={`shrink-0 ${className}`} aria-hidden>
      <path d={seatShape(seat)} fill={seatColor(seat)} />
    </svg>
  );
}
