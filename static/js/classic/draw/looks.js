/** The flags that say how a piece is drawn. The four lowest are its joined sides, from the top. */
export const JOINED = 15;
export const SELECTED = 16;
export const CURSOR = 32;
export const HIDDEN = 64;

/** How far a shadow or an outline can reach past a piece's tabs, in units of the table. */
export const SHADOW_REACH = 22;
