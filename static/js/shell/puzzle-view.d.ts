/**
 * What a page knows about a puzzle's view: state goes in, and moves come out.
 * Each puzzle implements it once, as `new View(host, options)`, and chooses three types:
 * `Art` (the loaded picture and its cut), `Pieces` (where every piece lies) and `Move`.
 */
export interface PuzzleView<Art, Pieces, Move> {
  /** Starts on another picture, with no animation. */
  load(art: Art, pieces: Pieces): void;
  /** Shows the given fields. The other fields keep their values. */
  update(changes: Partial<ViewState<Pieces>>, options?: { animate?: boolean }): void;
  /** Shows and announces a move, without making it. */
  showHint(move: Move): void;
  /** Puts back whatever the player holds or has selected. */
  cancel(): void;
  focus(): void;
  /** Runs a function that changes the page's layout, then glides to the new place and size. */
  rearrange(changeLayout: () => void): void;
  /** Leaves no element, listener or observer. */
  destroy(): void;
}

export interface ViewState<Pieces> {
  pieces: Pieces;
  status: "playing" | "cleared" | "failed";
  /** The view takes input. It needs `onMove`. */
  playable: boolean;
  /** The pieces are hidden, also from screen readers. */
  covered: boolean;
  /** The whole picture is shown as a guide. */
  originalShown: boolean;
  /** The clock is frozen. */
  frozen: boolean;
}

export interface ViewOptions<Move> {
  /**
   * Gets each move of the player. To accept it, call `update` with the new pieces before
   * returning; otherwise the view puts the pieces back. Without `onMove` the view only shows.
   */
  onMove?: (move: Move) => void;
  /** For a view that only shows: its name for screen readers. */
  label?: string;
  /** For a view that only shows: called on a click on the puzzle. */
  onClick?: () => void;
  /** A small copy beside the page's main view, such as a rival's. It leaves out fine detail. */
  thumbnail?: boolean;
}
