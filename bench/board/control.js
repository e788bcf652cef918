// The least that any drag can cost: one listener and one transform.
const piece = document.getElementById("piece");
let start = null;

piece.addEventListener("pointerdown", (event) => {
  start = event;
  piece.setPointerCapture(event.pointerId);
});
piece.addEventListener("pointermove", ({ clientX, clientY }) => {
  if (!start) return;
  piece.style.transform = `translate(${clientX - start.clientX}px, ${clientY - start.clientY}px)`;
});
piece.addEventListener("pointerup", () => {
  start = null;
});

window.piecesMoved = () => (piece.style.transform ? 1 : 0);
