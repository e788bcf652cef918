/** The arithmetic of a crop frame, in the upright picture's pixels. No DOM. */

/** @typedef {{ width: number, height: number }} Size */
/** @typedef {{ x: number, y: number, width: number, ratio: number }} Frame */

// The server refuses a crop whose short side is under 100 pixels.
const MIN_SIDE_PX = 101;

/** @type {(value: number, low: number, high: number) => number} */
const clamp = (value, low, high) => Math.max(low, Math.min(high, value));

/** @param {string} aspect Such as "4:3". */
export function ratioOf(aspect) {
  const [width = 1, height = 1] = aspect.split(":").map(Number);
  return width / height;
}

/**
 * The shape that crops the least from the picture.
 * @type {(aspects: string[], picture: Size) => string}
 */
export function nearestAspect(aspects, { width, height }) {
  /** @param {string} aspect */
  const distance = (aspect) => Math.abs(Math.log((ratioOf(aspect) * height) / width));
  return aspects.reduce((best, each) => (distance(each) < distance(best) ? each : best));
}

/** @type {(picture: Size, ratio: number) => { least: number, most: number }} */
export function widthRange(picture, ratio) {
  const most = Math.min(picture.width, picture.height * ratio);
  return { least: Math.max(MIN_SIDE_PX * Math.max(1, ratio), most / 6), most };
}

/**
 * The nearest frame that lies inside the picture.
 * @type {(frame: Frame, picture: Size) => Frame}
 */
export function fitted({ x, y, width, ratio }, picture) {
  const { least, most } = widthRange(picture, ratio);
  const fit = clamp(width, least, most);
  return {
    x: clamp(x, 0, picture.width - fit),
    y: clamp(y, 0, picture.height - fit / ratio),
    width: fit,
    ratio,
  };
}

/**
 * Another width or shape about the same centre.
 * @type {(frame: Frame, picture: Size, width: number, ratio?: number) => Frame}
 */
export function resized(frame, picture, width, ratio = frame.ratio) {
  const { least, most } = widthRange(picture, ratio);
  const fit = clamp(width, least, most);
  const x = frame.x + (frame.width - fit) / 2;
  const y = frame.y + (frame.width / frame.ratio - fit / ratio) / 2;
  return fitted({ x, y, width: fit, ratio }, picture);
}

/**
 * Another shape at the same zoom.
 * @type {(frame: Frame, picture: Size, ratio: number) => Frame}
 */
export function reshaped(frame, picture, ratio) {
  const share = frame.width / widthRange(picture, frame.ratio).most;
  return resized(frame, picture, share * widthRange(picture, ratio).most, ratio);
}

/**
 * Drags a corner ("nw", "ne", "sw" or "se") while the opposite one stays where it is.
 * @type {(frame: Frame, picture: Size, corner: string, dx: number, dy: number) => Frame}
 */
export function cornerDragged({ x, y, width, ratio }, picture, corner, dx, dy) {
  const [west, north] = [corner.includes("w"), corner.includes("n")];
  const roomAcross = west ? x + width : picture.width - x;
  const roomDown = north ? y + width / ratio : picture.height - y;
  const wanted = width + ((west ? -dx : dx) + (north ? -dy : dy) * ratio) / 2;
  const fit = clamp(
    wanted,
    widthRange(picture, ratio).least,
    Math.min(roomAcross, roomDown * ratio),
  );
  const grown = fit - width;
  return fitted(
    { x: west ? x - grown : x, y: north ? y - grown / ratio : y, width: fit, ratio },
    picture,
  );
}

/** @type {(crop: number[], picture: Size, ratio: number) => Frame} */
export function fromCrop([left = 0, top = 0, width = 1], picture, ratio) {
  const frame = { x: left * picture.width, y: top * picture.height, width: width * picture.width };
  return fitted({ ...frame, ratio }, picture);
}

/**
 * As the API takes it: "left,top,width" in fractions.
 * @type {(frame: Frame, picture: Size) => string}
 */
export function toCrop({ x, y, width }, picture) {
  const fractions = [x / picture.width, y / picture.height, width / picture.width];
  return fractions.map((fraction) => fraction.toFixed(6)).join(",");
}
