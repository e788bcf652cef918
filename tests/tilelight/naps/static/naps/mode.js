export const id = "naps";
