import { PALETTE } from '../../atlas/palette.ts';
import { WIND } from '../../atlas/scar-look.ts';
import { GLSL_HEAD, GLSL_LATTICE, glslColour, glslFloat } from './lattice.ts';

export const SCAR_VERTEX = `${GLSL_HEAD}
in vec2 aPosition;
in vec4 aBox;
in vec4 aCircle;
in vec4 aRings;
in vec4 aState;
uniform vec4 uScale;
out vec2 vPixel;
flat out vec4 vCircle;
flat out vec4 vRings;
flat out vec4 vState;

void main() {
  vPixel = mix(aBox.xy, aBox.zw, 0.5 + 0.5 * aPosition);
  vCircle = aCircle;
  vRings = aRings;
  vState = aState;
  gl_Position = vec4(vPixel / uScale.zw * vec2(1, -1), 0.0, 1.0);
}
`;

const COMMON = `${GLSL_HEAD}${GLSL_LATTICE}
in vec2 vPixel;
flat in vec4 vCircle; // the centre; its distance from the screen's middle; how far inside the rim that middle lies
flat in vec4 vRings;  // the radius, a ring's width, the rings' phase, how deep the rings reach
flat in vec4 vState;

// How much further from the centre this pixel is than the screen's middle. Written so that no two large numbers
// are subtracted: the rim of a ten-mile scar stays sharp when a foot is forty pixels.
float outwardPx() {
  return dot(vPixel, vPixel - 2.0 * vCircle.xy) / (length(vPixel - vCircle.xy) + vCircle.z + 1e-6);
}

uint wordHere() { return hexAt(nearestOf(cornerAt(uOrigin.zw + toAxial(vPixel / uScale.x)))).y; }

float scarrable() { return float((wordHere() & SCARRABLE) != 0u); }

float ringLine(float outward, float depth) {
  float ringPx = max(vRings.y, 1e-3);
  float off = (fract((outward + vRings.z) / ringPx + 0.5) - 0.5) * ringPx;
  return stroke(off, clamp(ringPx * 0.09, 0.7, 1.8)) * step(depth, vRings.w + 0.5 * ringPx) * ramp(2.5, 7.0, ringPx);
}
`;

/** `vState`: the ash's width, its age from 0 to 1, and the depth at which the soil is dead for good. */
export const DEFILED_FRAGMENT = `${COMMON}
void main() {
  float outward = outwardPx();
  float depth = vCircle.w - outward;
  vec2 tile = uPattern.xy + vPixel * uPattern.z;
  vec4 pattern = textureLod(uPatterns, tile, 0.0);
  float mottle = pattern.r - 0.5;

  vec3 colour = ${glslColour(PALETTE.bare)} * (1.0 + 0.22 * mottle);
  // Soot clings inside the rim, which gives the disc some depth.
  float soot = 1.0 - ramp(0.0, min(0.6 * vRings.x, 46.0), depth - vState.x);
  colour = mix(colour, ${glslColour(PALETTE.bareMark)}, max(0.8 * pattern.g, soot * soot * (vState.x > 0.0 ? 0.6 : 0.22)));
  colour = mix(colour, deadGround(tile) * 0.8, inside(depth - vState.z));
  float ring = ringLine(outward, depth);
  colour = mix(colour, ${glslColour(PALETTE.bareMark)}, max(0.75 * ring, inside(1.1 - depth)));

  // The wind takes old ash in patches.
  float lying = ramp(-0.12, 0.12, pattern.r + 0.75 - 1.3 * vState.y * vState.y);
  float fleck = max(0.55 * pattern.g * ramp(3.0, 9.0, vState.x), 0.5 * ring * step(2.0, depth));
  vec3 ash = mix(${glslColour(PALETTE.ash)}, ${glslColour(PALETTE.ashFleck)}, fleck + (0.03 + 0.2 * vState.y) * pattern.r);
  colour = mix(colour, ash, inside(vState.x - depth) * step(0.01, vState.x) * lying);
  outColour = vec4(colour, 1.0) * inside(depth) * scarrable();
}
`;

/** `vState`: regrowth as a share of the recovery time, at the rim and the centre; the soil left at each, as a logarithm. */
export const REGROWING_FRAGMENT = `${COMMON}
uniform float uDeadSoil;

void main() {
  float outward = outwardPx();
  float depth = vCircle.w - outward;
  float inward = clamp(depth / vRings.x, 0.0, 1.0);
  vec2 tile = uPattern.xy + vPixel * uPattern.z;
  vec4 pattern = textureLod(uPatterns, tile, 0.0);

  float grown = 1.0 - exp(-3.0 / mix(1.0 / vState.x, 1.0 / vState.y, inward));
  float soil = exp(mix(vState.z, vState.w, inward));
  // The eye needs help with the first tenth of the plants, which take years.
  float green = sqrt(grown) * soil;
  float fringe = 1.0 - ramp(0.0, max(2.5, vRings.x * min(1.0, 0.08 + 2.2 * grown)), depth);
  vec3 colour = mix(${glslColour(PALETTE.fallow)}, ${glslColour(PALETTE.regrown)}, min(1.0, green * 0.7 + fringe * (0.75 + 0.5 * pattern.r)));
  colour *= 0.93 + 0.14 * pattern.r;
  colour = mix(colour, ${glslColour(PALETTE.bare)}, 0.3 * ringLine(outward, depth));
  // Each shoot has its own threshold, so more come up as the ground greens.
  float shoot = pattern.b * step(pattern.a, 0.3 + 0.7 * max(green, fringe));
  colour = mix(colour, ${glslColour(PALETTE.shoot)}, max(0.9 * shoot, 0.6 * inside(1.0 - depth)));

  float dead = step(soil, uDeadSoil);
  colour = mix(colour, deadGround(tile), dead);
  float opacity = max(dead, 0.95 * (1.0 - smoothstep(0.2, 0.95, grown)));
  // Once the plants are back, all that shows is the soil that was lost.
  float worn = 0.5 * (1.0 - soil) * (1.0 - opacity);
  outColour = (vec4(colour, 1.0) * opacity + vec4(${glslColour(PALETTE.fallow)}, 1.0) * worn) * inside(depth) * scarrable();
}
`;

/** `vState`: the plume's length, its strength, and a number that sets it apart from others. */
export const PLUME_FRAGMENT = `${COMMON}
const vec2 WIND = vec2(${glslFloat(WIND.x)}, ${glslFloat(WIND.y)});

void main() {
  vec2 fromCentre = vPixel - vCircle.xy;
  float radius = vRings.x, lengthPx = vState.x;
  float along = dot(fromCentre, WIND);
  float across = dot(fromCentre, vec2(-WIND.y, WIND.x));
  float side = min(abs(across) / radius, 1.0);
  float blown = (along - radius * sqrt(1.0 - side * side)) / lengthPx;

  // Wisps are long with the wind, and slide down it.
  vec2 wisp = vec2(along / 3.4 - uPattern.w * 9.0, across) / clamp(lengthPx * 2.6, 110.0, 420.0) + vState.z;
  float billow = textureLod(uPatterns, wisp, 0.0).r;
  float streak = textureLod(uPatterns, wisp * vec2(1.3, 2.9) - vec2(uPattern.w * 0.03, 0.2 * billow), 0.0).r;
  float spread = 1.0 + 0.2 * lengthPx * max(blown, 0.0);
  float width = ramp(spread, -spread - min(0.45 * radius, 30.0), abs(across + (billow - 0.5) * spread * 1.5) - radius);
  float left = clamp(1.0 - blown, 0.0, 1.0);
  float density = left * ramp(0.0, 0.9, 0.45 * billow + 0.75 * streak - 0.72 + left * 0.85) * width * ramp(-0.06, 0.0, blown);
  float onMap = float((wordHere() & ON_MAP) != 0u);
  outColour = vec4(${glslColour(PALETTE.plume)}, 1.0) * density * vState.y * inside(outwardPx() - vCircle.w) * onMap;
}
`;
