import { CELLS, columnOf, rowOf } from "../games/sudoku/grid";

/** Rows begin 123456789, 456789123, 789123456, 234567891. */
export const FULL = CELLS.map((cell) => ((rowOf(cell) * 3 + Math.floor(rowOf(cell) / 3) + columnOf(cell)) % 9) + 1);

export const without = (empty) => FULL.map((digit, cell) => (empty.includes(cell) ? 0 : digit));

export const EASY = "000002100008100076010967000460009317750603082839700054000598060290006700003200000";
export const POINTING = "000200080000030069009071420051003900000050000002600540017340800240090000090002000";
export const CHAINS = "070309400001007280080000005000600500200000007004008000100000020029700600008203090";
/** Arto Inkala's puzzle of 2012, which no single supposition cracks. */
export const NESTED = "800000000003600000070090200050007000000045700000100030001000068008500010090000400";
