// The same 7x7 board in headbreaker, with its plainest outline and `?group=` pieces joined.
// `?columns=&rows=` give it more pieces, of the same size.
const GRID = 7;
const PIECE_PX = 53;
const query = new URLSearchParams(location.search);
const groupSize = Number(query.get("group"));
const [columns, rows] = ["columns", "rows"].map((name) => Number(query.get(name) ?? GRID));
const { Canvas, painters } = window.headbreaker;

const image = new Image();
image.src = "picture.jpg";
await image.decode();

const canvas = new Canvas("board", {
  width: GRID * PIECE_PX,
  height: GRID * PIECE_PX,
  pieceSize: PIECE_PX,
  strokeWidth: 1,
  fixed: true,
  image,
  painter: new painters.Konva(),
});
canvas.adjustImagesToPuzzleHeight();
canvas.autogenerate({ horizontalPiecesCount: columns, verticalPiecesCount: rows });

const { pieces } = canvas.puzzle;
const group = pieces.filter((_, cell) => cell % columns < 6).slice(0, groupSize);
// The dragged pieces are drawn last, so that nothing lies over the one that is pressed.
for (const piece of group) canvas.getFigure(piece).group.moveToTop();
canvas.puzzle.translate(-PIECE_PX / 2, -PIECE_PX / 2);
canvas.attachConnectionRequirement((one, other) => group.includes(one) && group.includes(other));
canvas.puzzle.forceConnectionWhileDragging();
canvas.draw();

const places = () => pieces.map(({ centralAnchor }) => `${centralAnchor.x},${centralAnchor.y}`);
const dealt = places();
window.piecesMoved = () => places().filter((place, index) => place !== dealt[index]).length;
