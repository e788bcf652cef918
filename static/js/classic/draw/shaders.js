/** Draws a piece as one quad. `edge` is the formula of shape/shapes.js. */
import { TAB_REACH } from "../rules/surface.js";
import { TAB_WIDENING } from "../shape/shapes.js";
import { CURSOR, SELECTED } from "./looks.js";

const SHAPE = [
  "upper",
  "lower",
  "tab0",
  "wave0",
  "tab1",
  "wave1",
  "tab2",
  "wave2",
  "tab3",
  "wave3",
];
/** `where` is the centre in pixels, the turn and the look; `home` is the centre in the picture. */
export const ATTRIBUTES = ["where", "home", ...SHAPE.map((name) => `${name}In`)];

const passOn = SHAPE.map((name) => `${name} = ${name}In;`).join(" ");

const COMMON = `#version 300 es
precision highp float;
uniform float scale;
uniform float lift;
uniform vec2 cell;
`;

export const VERTEX = `${COMMON}
uniform float canvasSide;
uniform vec2 pictureSize;
in vec4 ${ATTRIBUTES};
flat out vec4 ${SHAPE};
flat out vec3 shadeAndLook;
out vec4 pointAndPicture;

// How far a side reaches past the cell: far only where its tab points outwards.
float reach(float outwardHead) {
  return min(cell.x, cell.y) * (outwardHead > 0. ? ${TAB_REACH} : .2) + 4. + 12. * lift + 4. / scale;
}

void main() {
  ${passOn}
  vec2 p = vec2(
    (gl_VertexID & 1) == 0 ? -cell.x / 2. - reach(-tab3.y) : cell.x / 2. + reach(tab1.y),
    (gl_VertexID & 2) == 0 ? -cell.y / 2. - reach(-tab0.y) : cell.y / 2. + reach(tab2.y));
  vec2 axis = round(vec2(cos(where.z * 1.5708), sin(where.z * 1.5708)));
  mat2 turn = mat2(axis, -axis.y, axis.x);
  shadeAndLook = vec3(vec2(.5, .87) * turn, where.w);
  pointAndPicture = vec4(p, (home.xy + p) / pictureSize);
  gl_Position = vec4(((where.xy + turn * p * scale) / canvasSide * 2. - 1.) * vec2(1, -1), 0, 1);
}`;

export const FRAGMENT = `${COMMON}
uniform sampler2D picture;
uniform vec3 cardboard, selection, cursor;
flat in vec4 ${SHAPE};
flat in vec3 shadeAndLook;
in vec4 pointAndPicture;
out vec4 colour;

float edge(vec2 p, vec2 first, vec2 last, vec4 tab, vec4 wave) {
  float share = (p.x - first.x) / (last.x - first.x);
  float s = clamp(share, 0., 1.);
  float across = p.y - mix(first.y, last.y, share)
    - 4. * s * (1. - s) * (wave.x + 2.6 * wave.y * (2. * s - 1.));
  float up = across * sign(tab.y);
  float aside = abs(p.x - mix(first.x, last.x, tab.x) - wave.z * up) / ${TAB_WIDENING};
  bool atNeck = aside < wave.w && wave.w * (up - tab.z) < (tab.w - tab.z) * aside;
  float away = length(vec2(aside, up) - (atNeck ? vec2(wave.w, tab.w) : vec2(0, tab.z)));
  float d = atNeck ? tab.w - away : min(away - abs(tab.y), up);
  return tab.y == 0. ? across : d * sign(tab.y);
}

vec4 sides(vec2 p) {
  return vec4(
    -edge(p, upper.xy, upper.zw, tab0, wave0), edge(p.yx, upper.wz, lower.yx, tab1, wave1),
    edge(p, lower.zw, lower.xy, tab2, wave2), -edge(p.yx, upper.yx, lower.wz, tab3, wave3));
}

float farthest(vec4 d) { return max(max(d.x, d.y), max(d.z, d.w)); }

void main() {
  int look = int(shadeAndLook.z);
  vec4 joined = vec4(notEqual(ivec4(look) & ivec4(1, 2, 4, 8), ivec4(0)));
  vec2 p = pointAndPicture.xy;
  vec4 d = sides(p);
  float open = farthest(d - joined * 1e3), seam = farthest(d - (1. - joined) * 1e3);
  float nearest = max(open, seam), pixel = 1. / scale;
  vec3 face = texture(picture, pointAndPicture.zw, -.4).rgb;

  // The bevel is lit from the top left. It fades where a piece is only a few pixels wide.
  float light = dot(vec2(dFdx(nearest), dFdy(nearest)) * scale, vec2(-.5, .87));
  float detail = smoothstep(.04, .3, scale), width = max(3.2, 1.5 * pixel);
  float bevel = clamp(1. + nearest / width, 0., 1.);
  bevel *= bevel * detail * (open > seam ? 1. : .62);
  face = mix(face, vec3(light > 0.), bevel * min(abs(light), 1.) * (light > 0. ? .42 : .5));
  face *= 1. - detail * .5 * clamp(1. - abs(seam) / max(.55, .8 * pixel), 0., 1.);

  // A joined side reaches a little under its neighbour, so that no gap can show.
  float within = clamp(1.4 - seam * scale, 0., 1.);
  float cover = clamp(.5 - open * scale, 0., 1.) * within;
  vec4 under = vec4(0);
  if (open > -pixel && seam < 0.) {
    float side = farthest(sides(p - shadeAndLook.xy * (2. + 1.5 * lift)) - joined * 1e3);
    float shadow = clamp(1. - side / (5. + 11. * lift), 0., 1.);
    under = vec4(0, 0, 0, shadow * shadow * .5);
    under = mix(under, vec4(cardboard, 1), clamp(.5 - side * scale, 0., 1.));
    if (look >= ${SELECTED}) {
      vec4 mark = vec4(look >= ${CURSOR} ? cursor : selection, 1);
      under = mix(under, mark, clamp((max(4., 3. * pixel) - open) * scale, 0., 1.));
    }
  }
  colour = mix(under, vec4(face, 1), cover);
}`;
