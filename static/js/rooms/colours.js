const COLOURS = 8;

/** @param {number} index A player's place in the room's list. */
export const colourOf = (index) => `var(--player-${index % COLOURS})`;
