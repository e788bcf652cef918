/** Paints pieces with WebGL2, all of a region in one instanced call. */
import { NUMBERS_A_PIECE } from "../shape/shapes.js";
import { TILE_PX } from "./layer.js";
import { ATTRIBUTES, FRAGMENT, VERTEX } from "./shaders.js";

/** @import {Art, Batch, Region} from "../types.js" */
/** @import {Palette} from "./palette.js" */

const FLOATS = 4 * ATTRIBUTES.length;

export class GlPainter {
  #canvas = Object.assign(document.createElement("canvas"), { width: TILE_PX, height: TILE_PX });
  #gl = this.#canvas.getContext("webgl2", { antialias: false, depth: false });
  /** @type {Record<string, WebGLUniformLocation | null> | null} Null unless the context is set up. */
  #uniforms = null;
  #art;
  #palette;

  /**
   * @param {Art} art
   * @param {Palette} palette
   * @param {() => void} onChange Called when the context is lost, and when it is back.
   */
  constructor(art, palette, onChange) {
    this.#art = art;
    this.#palette = palette;
    this.#canvas.addEventListener("webglcontextlost", (event) => {
      // Otherwise the browser never restores it.
      event.preventDefault();
      this.#uniforms = null;
      onChange();
    });
    this.#canvas.addEventListener("webglcontextrestored", () => {
      this.#setUp();
      onChange();
    });
    this.#setUp();
  }

  get works() {
    return this.#uniforms !== null && !this.#gl?.isContextLost();
  }

  /** Call after the art's picture has changed. */
  loadPicture() {
    const gl = this.#gl;
    const { picture } = this.#art;
    if (!gl || !this.works) return;
    if (Math.max(picture.width, picture.height) > gl.getParameter(gl.MAX_TEXTURE_SIZE)) return;
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, picture);
    gl.generateMipmap(gl.TEXTURE_2D);
  }

  /**
   * @param {OffscreenCanvasRenderingContext2D} target
   * @param {Region} region At most `TILE_PX` wide and high.
   * @param {Batch} batch
   */
  paint(
    target,
    { x, y, width, height, originX, originY, scale },
    { pieces, layout, looks, lifted },
  ) {
    const gl = this.#gl;
    if (!gl || !this.#uniforms) return;
    const { cols, cellWidth, cellHeight } = this.#art.table;
    const { numbers } = this.#art.shapes;
    const data = new Float32Array(pieces.length * FLOATS);
    pieces.forEach((piece, index) => {
      const at = index * FLOATS;
      data[at] = (layout.x[piece] - originX) * scale - x;
      data[at + 1] = (layout.y[piece] - originY) * scale - y;
      data[at + 2] = layout.turn[piece];
      data[at + 3] = looks[piece];
      data[at + 4] = ((piece % cols) + 0.5) * cellWidth;
      data[at + 5] = (Math.floor(piece / cols) + 0.5) * cellHeight;
      data.set(numbers.subarray(piece * NUMBERS_A_PIECE, (piece + 1) * NUMBERS_A_PIECE), at + 8);
    });
    gl.bufferData(gl.ARRAY_BUFFER, data, gl.STREAM_DRAW);
    gl.uniform1f(this.#uniforms.scale, scale);
    gl.uniform1f(this.#uniforms.lift, lifted ? 1 : 0);
    gl.scissor(0, TILE_PX - height, width, height);
    gl.clear(gl.COLOR_BUFFER_BIT);
    gl.drawArraysInstanced(gl.TRIANGLE_STRIP, 0, 4, pieces.length);
    target.drawImage(this.#canvas, 0, 0, width, height, x, y, width, height);
  }

  #setUp() {
    const gl = this.#gl;
    if (!gl) return;
    const program = gl.createProgram();
    for (const [type, source] of /** @type {const} */ ([
      [gl.VERTEX_SHADER, VERTEX],
      [gl.FRAGMENT_SHADER, FRAGMENT],
    ])) {
      const shader = gl.createShader(type);
      if (!shader) return;
      gl.shaderSource(shader, source);
      gl.compileShader(shader);
      gl.attachShader(program, shader);
    }
    gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
    ATTRIBUTES.forEach((name, index) => {
      gl.bindAttribLocation(program, index, name);
      gl.enableVertexAttribArray(index);
      gl.vertexAttribPointer(index, 4, gl.FLOAT, false, FLOATS * 4, index * 16);
      gl.vertexAttribDivisor(index, 1);
    });
    gl.linkProgram(program);
    if (!gl.getProgramParameter(program, gl.LINK_STATUS)) return;
    gl.useProgram(program);

    const uniform = (/** @type {string} */ name) => gl.getUniformLocation(program, name);
    const { cols, rows, cellWidth, cellHeight } = this.#art.table;
    gl.uniform1f(uniform("canvasSide"), TILE_PX);
    gl.uniform2f(uniform("cell"), cellWidth, cellHeight);
    gl.uniform2f(uniform("pictureSize"), cols * cellWidth, rows * cellHeight);
    for (const name of /** @type {const} */ (["cardboard", "selection", "cursor"])) {
      const hex = this.#palette[name];
      gl.uniform3fv(
        uniform(name),
        [1, 3, 5].map((at) => Number.parseInt(hex.slice(at, at + 2), 16) / 255),
      );
    }
    gl.enable(gl.SCISSOR_TEST);
    gl.enable(gl.BLEND);
    gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
    gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR_MIPMAP_NEAREST);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE);
    this.#uniforms = { scale: uniform("scale"), lift: uniform("lift") };
    this.loadPicture();
  }
}
