import { type Colour, channelsOf } from '../../atlas/colour.ts';
import { PALETTE } from '../../atlas/palette.ts';
import { type Grid, LINE_STEP, type Point } from '../../hex/grid.ts';
import { FLAGS, TEXELS_ACROSS_BITS } from './hex-texels.ts';

/**
 * A point in axial coordinates (lines across, places along) on a lattice of hexes `cellFt` wide, split into whole
 * and fraction. The split is made here in doubles; the shader adds only the little that lies on screen.
 */
export function latticePosition(grid: Grid, cellFt: number, { x, y }: Point): { whole: number[]; fraction: number[] } {
  const [across, along] = grid.orientation === 'flat' ? [x, y] : [y, x];
  const line = across / (cellFt * LINE_STEP);
  const axial = [line, along / cellFt - line / 2];
  const whole = axial.map(Math.round);
  return { whole, fraction: axial.map((value, axis) => value - whole[axis]) };
}

export const glslFloat = (value: number): string => value.toFixed(6);

export const glslColour = (colour: Colour): string =>
  `vec3(${channelsOf(colour).map((channel) => glslFloat(channel / 255))})`;

export const GLSL_HEAD = `#version 300 es
precision highp float;
precision highp int;
`;

/** What every fragment shader needs to find the hex under a pixel. Positions are CSS pixels from the screen's middle. */
export const GLSL_LATTICE = `
uniform highp usampler2D uHexes;
uniform sampler2D uPatterns;
uniform vec4 uGrid;    // columns, rows, 1 if pointy, 1 if the offset is even
uniform vec4 uOrigin;  // the screen's middle in axial coordinates: whole, fraction
uniform vec4 uScale;   // pixels a hex, device pixels a pixel, half the screen's width and height
uniform vec4 uPattern; // the screen's middle in the pattern's tile, tiles a pixel, seconds
out vec4 outColour;

const float LINE_STEP = ${glslFloat(LINE_STEP)};
const uint SEA = ${FLAGS.sea}u;
const uint ON_MAP = ${FLAGS.onMap}u;
const uint GROUND = ${FLAGS.ground}u;
const uint DEAD = ${FLAGS.dead}u;
const uint SCARRABLE = ${FLAGS.scarrable}u;

// Pointy hexes are flat ones with x and y swapped.
vec2 turned(vec2 p) { return uGrid.z > 0.5 ? p.yx : p; }

vec2 toAxial(vec2 p) {
  vec2 t = turned(p);
  float line = t.x / LINE_STEP;
  return vec2(line, t.y - 0.5 * line);
}

vec2 fromAxial(vec2 a) { return turned(vec2(a.x * LINE_STEP, a.y + 0.5 * a.x)); }

// The three centres around a point, and its weight towards each. The heaviest is the hex that holds it.
struct Corner { vec2 a; vec2 b; vec2 c; vec3 weights; };

Corner cornerAt(vec2 axial) {
  vec2 cell = floor(axial);
  vec2 f = axial - cell;
  float beyond = f.x + f.y - 1.0;
  float upper = step(0.0, beyond);
  return Corner(cell + vec2(1, 0), cell + vec2(0, 1), cell + upper, vec3(mix(f, 1.0 - f.yx, upper), abs(beyond)));
}

float most(vec3 v) { return max(v.x, max(v.y, v.z)); }

vec2 nearestOf(Corner corner) {
  vec3 w = corner.weights;
  return w.x >= max(w.y, w.z) ? corner.a : w.y >= w.z ? corner.b : corner.c;
}

uvec2 hexAt(vec2 centre) {
  ivec2 axial = ivec2(centre + uOrigin.xy);
  int place = axial.y + ((axial.x + int(uGrid.w)) >> 1);
  ivec2 cell = uGrid.z > 0.5 ? ivec2(place, axial.x) : ivec2(axial.x, place);
  ivec2 size = ivec2(uGrid.xy);
  int index = all(lessThan(uvec2(cell), uvec2(size))) ? cell.y * size.x + cell.x : size.x * size.y;
  return texelFetch(uHexes, ivec2(index & ${(1 << TEXELS_ACROSS_BITS) - 1}, index >> ${TEXELS_ACROSS_BITS}), 0).xy;
}

// How much of a device pixel lies inside an edge that is so many pixels away.
float inside(float depthPx) { return clamp(depthPx * uScale.y + 0.5, 0.0, 1.0); }

float stroke(float offPx, float widthPx) { return inside(0.5 * widthPx - abs(offPx)); }

float ramp(float from, float to, float value) { return clamp((value - from) / (to - from), 0.0, 1.0); }

vec3 deadGround(vec2 tile) {
  float lines = (tile.x + tile.y) * 40.0;
  float hatch = stroke((fract(lines) - 0.5) / (40.0 * sqrt(2.0) * uPattern.z), 1.0);
  return mix(${glslColour(PALETTE.dead)}, ${glslColour(PALETTE.deadMark)}, 0.7 * hatch);
}

float hash(vec2 p) {
  vec2 q = fract(p * vec2(0.31831, 0.36788) + vec2(0.71, 0.113)) * 50.0;
  return fract(q.x * q.y * (q.x + q.y));
}
`;
