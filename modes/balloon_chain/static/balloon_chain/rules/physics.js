/**
 * Circles falling in a trough with rounded corners. The origin is the bottom left and y points up.
 *
 * Positions are corrected directly over small substeps, which keeps a pile stiff without jitter.
 * Only arithmetic and square roots are used: every engine rounds those alike, unlike Math.hypot.
 */
import { TUNING, toSteps } from "./tuning.js";

/**
 * @typedef {{x: number, y: number}} Point
 * @typedef {Point & {radius: number}} Circle
 * @typedef {Circle & {vx: number, vy: number, fullRadius: number, landed: boolean}} Body
 * @typedef {{stepsUndisturbed: number, stepsStill: number}} Motion
 */

const STEP = 1 / TUNING.stepsPerSecond;
const SUBSTEP = STEP / TUNING.substeps;
/** More than two balloons can approach each other in one step. */
const PAIR_MARGIN = 1;

/** @param {Point} a @param {Point} b */
export function distance(a, b) {
  const dx = a.x - b.x;
  const dy = a.y - b.y;
  return Math.sqrt(dx * dx + dy * dy);
}

/** The space between two circles, negative when they overlap. @param {Circle} a @param {Circle} b */
export function gap(a, b) {
  return distance(a, b) - a.radius - b.radius;
}

/** The height of the centre of a circle lying on the floor. @param {number} x @param {number} radius */
export function floorAt(x, radius) {
  const { width, corner } = TUNING.trough;
  const intoCorner = Math.max(corner - x, x - (width - corner), 0);
  const reach = corner - radius;
  return corner - Math.sqrt(Math.max(reach * reach - intoCorner * intoCorner, 0));
}

/** @returns {Motion} */
export function disturbed() {
  return { stepsUndisturbed: 0, stepsStill: 0 };
}

/** @param {Motion} motion */
export function atRest(motion) {
  return motion.stepsStill >= toSteps(TUNING.restTime);
}

/** Advance the bodies by one fixed step. @param {Body[]} bodies @param {Motion} motion */
export function stepBodies(bodies, motion) {
  if (atRest(motion)) return;
  const stiffFor = Math.max(motion.stepsUndisturbed * STEP - TUNING.stiffenAfter, 0);
  const pileDrag = TUNING.drag.pile + TUNING.stiffening * Math.min(stiffFor, 1);
  const pairs = nearPairs(bodies);
  for (let i = 0; i < TUNING.substeps; i++) substep(bodies, pairs, pileDrag);

  const limit = TUNING.restSpeed * TUNING.restSpeed;
  const still = bodies.every((b) => b.landed && b.vx * b.vx + b.vy * b.vy < limit);
  motion.stepsStill = still ? motion.stepsStill + 1 : 0;
  // A pile above the rim gets no extra drag, so that it collapses.
  const within = bodies.every((b) => b.landed && b.y + b.radius <= TUNING.trough.height);
  motion.stepsUndisturbed = within ? motion.stepsUndisturbed + 1 : 0;
}

/** @param {Body[]} bodies */
function nearPairs(bodies) {
  /** @type {[Body, Body][]} */
  const pairs = [];
  for (let i = 0; i < bodies.length; i++) {
    for (let j = i + 1; j < bodies.length; j++) {
      const a = bodies[i];
      const b = bodies[j];
      const dx = a.x - b.x;
      const dy = a.y - b.y;
      const reach = a.radius + b.radius + PAIR_MARGIN;
      if (dx * dx + dy * dy < reach * reach) pairs.push([a, b]);
    }
  }
  return pairs;
}

/** @param {Body[]} bodies @param {[Body, Body][]} pairs @param {number} pileDrag */
function substep(bodies, pairs, pileDrag) {
  for (const body of bodies) {
    const kept = 1 - (body.landed ? pileDrag : TUNING.drag.air) * SUBSTEP;
    body.vx *= kept;
    body.vy = body.vy * kept - TUNING.gravity * SUBSTEP;
    body.x += body.vx * SUBSTEP;
    body.y += body.vy * SUBSTEP;
    body.radius = Math.min(body.radius + TUNING.inflateSpeed * SUBSTEP, body.fullRadius);
  }
  for (const pair of pairs) separate(pair[0], pair[1]);
  for (const body of bodies) contain(body);
}

/** @param {Body} a @param {Body} b */
function separate(a, b) {
  const dx = a.x - b.x;
  const dy = a.y - b.y;
  const apart = Math.sqrt(dx * dx + dy * dy);
  const overlap = a.radius + b.radius - apart;
  if (overlap <= 0) return;
  const nx = apart > 0 ? dx / apart : 1;
  const ny = apart > 0 ? dy / apart : 0;
  const push = pushSpeed(overlap, (a.vx - b.vx) * nx + (a.vy - b.vy) * ny);
  pushBody(a, nx, ny, overlap / 2, push / 2);
  pushBody(b, -nx, -ny, overlap / 2, push / 2);
  if (a.landed || b.landed) a.landed = b.landed = true;
}

/** Pushes a body back from the trough's walls, floor and rounded corners. @param {Body} body */
function contain(body) {
  const { width, corner } = TUNING.trough;
  const dx = Math.min(Math.max(body.x, corner), width - corner) - body.x;
  const dy = Math.max(corner - body.y, 0);
  const fromCore = Math.sqrt(dx * dx + dy * dy);
  const overlap = fromCore + body.radius - corner;
  if (overlap <= 0) return;
  const nx = dx / fromCore;
  const ny = dy / fromCore;
  pushBody(body, nx, ny, overlap, pushSpeed(overlap, body.vx * nx + body.vy * ny));
  if (ny > 0) body.landed = true;
}

/** The speed that removing an overlap adds. @param {number} overlap @param {number} parting */
function pushSpeed(overlap, parting) {
  return Math.min(overlap / SUBSTEP, Math.max(TUNING.topPushSpeed - parting, 0));
}

/** @param {Body} body @param {number} nx @param {number} ny @param {number} length @param {number} speed */
function pushBody(body, nx, ny, length, speed) {
  body.x += nx * length;
  body.y += ny * length;
  body.vx += nx * speed;
  body.vy += ny * speed;
}
