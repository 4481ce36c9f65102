import { type Colour, channelsOf } from '../../atlas/colour.ts';
import { PALETTE } from '../../atlas/palette.ts';
import { DEAD_OPACITY } from '../../atlas/scar-look.ts';
import { type Grid, LINE_STEP, type Point } from '../../hex/grid.ts';
import { FLAGS, TEXELS_ACROSS_BITS } from './hex-texels.ts';

/**
 * A point in axial coordinates (lines across, places along), split into whole hexes and a fraction. The split is
 * made here in doubles; the shader adds only the little that lies on screen.
 */
export function latticePosition(grid: Grid, { x, y }: Point): { whole: number[]; fraction: number[] } {
  const [across, along] = grid.orientation === 'flat' ? [x, y] : [y, x];
  const line = across / (grid.hexFt * LINE_STEP);
  const axial = [line, along / grid.hexFt - line / 2];
  const whole = axial.map(Math.round);
  return { whole, fraction: axial.map((value, axis) => value - whole[axis]) };
}

export const glslFloat = (value: number): string => value.toFixed(8);

export const glslColour = (colour: Colour): string =>
  `vec3(${channelsOf(colour).map((channel) => glslFloat(channel / 255))})`;

const GLSL_HEAD = `#version 300 es
precision highp float;
precision highp int;
uniform vec4 uGrid;    // lines of hexes, places in a line, and the step in a hex's index for each
uniform vec4 uLayout;  // 1 if pointy, 1 if the offset is even, the number of hexes, the soil that is dead for good
uniform vec4 uOrigin;  // the screen's middle in axial coordinates: whole, fraction
uniform vec4 uScale;   // pixels a hex, device pixels a pixel, half the screen's width and height
uniform vec4 uPattern; // the screen's middle in the pattern's tile, tiles a pixel, seconds
`;

/** For vertex shaders. Positions are CSS pixels from the screen's middle. */
export const GLSL_CORNER = `${GLSL_HEAD}
out vec2 vPixel;
out vec2 vAxial;
out vec2 vTile;

void placeCorner(vec2 pixel) {
  // Pointy hexes are flat ones with x and y swapped.
  vec2 hexes = mix(pixel, pixel.yx, uLayout.x) / uScale.x;
  float line = hexes.x / ${glslFloat(LINE_STEP)};
  vPixel = pixel;
  vAxial = uOrigin.zw + vec2(line, hexes.y - 0.5 * line);
  vTile = uPattern.xy + pixel * uPattern.z;
  gl_Position = vec4(pixel / uScale.zw * vec2(1, -1), 0.0, 1.0);
}
`;

/** What every fragment shader needs to find the hex under a pixel. */
export const GLSL_LATTICE = `${GLSL_HEAD}
uniform highp isampler2D uHexes;
uniform sampler2D uPatterns;
in vec2 vPixel;
in vec2 vAxial;
in vec2 vTile;
out vec4 outColour;

const int SEA = ${FLAGS.sea};
const int ON_MAP = ${FLAGS.onMap};
const int GROUND = ${FLAGS.ground};
const int SCARRABLE = ${FLAGS.scarrable};
const int DEAD = ${FLAGS.dead};

// The three centres around this pixel, and its weight towards each. The heaviest is the hex that holds it.
struct Corner { vec2 a; vec2 b; vec2 c; vec3 weights; };

Corner cornerHere() {
  vec2 cell = floor(vAxial);
  vec2 f = vAxial - cell;
  float beyond = f.x + f.y - 1.0;
  float upper = step(0.0, beyond);
  cell += uOrigin.xy;
  return Corner(cell + vec2(1, 0), cell + vec2(0, 1), cell + upper, vec3(min(f, 1.0 - f.yx), abs(beyond)));
}

float most(vec3 v) { return max(v.x, max(v.y, v.z)); }

ivec2 hexAt(vec2 axial) {
  vec2 cell = vec2(axial.x, axial.y + floor(0.5 * (axial.x + uLayout.y)));
  vec2 room = min(cell, uGrid.xy - 1.0 - cell);
  int index = int(mix(dot(cell, uGrid.zw), uLayout.z, min(room.x, room.y) < 0.0));
  return texelFetch(uHexes, ivec2(index & ${(1 << TEXELS_ACROSS_BITS) - 1}, index >> ${TEXELS_ACROSS_BITS}), 0).xy;
}

// How much of a device pixel lies inside an edge that is so many pixels away.
float inside(float depthPx) { return clamp(depthPx * uScale.y + 0.5, 0.0, 1.0); }

float stroke(float offPx, float widthPx) { return inside(0.5 * widthPx - abs(offPx)); }

float ramp(float from, float to, float value) { return clamp((value - from) * (1.0 / (to - from)), 0.0, 1.0); }

// A pale wash and hatching, laid over a colour whose opacity is multiplied in.
vec4 deadened(vec4 colour) {
  float lines = (vTile.x + vTile.y) * 23.0;
  float hatch = stroke((fract(lines) - 0.5) / (23.0 * sqrt(2.0) * uPattern.z), 0.9);
  vec4 washed = mix(colour, vec4(${glslColour(PALETTE.dead)}, 1.0), ${glslFloat(DEAD_OPACITY)});
  return mix(washed, vec4(${glslColour(PALETTE.deadMark)}, 1.0), 0.6 * hatch);
}
`;
