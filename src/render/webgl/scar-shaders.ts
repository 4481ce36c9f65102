import { PALETTE } from '../../atlas/palette.ts';
import { BARE_OPACITY, WIND } from '../../atlas/scar-look.ts';
import { GLSL_CORNER, GLSL_LATTICE, glslColour, glslFloat } from './lattice.ts';

export const SCAR_VERTEX = `${GLSL_CORNER}
in vec2 aPosition;
in vec4 aBox;
in vec4 aCircle;
in vec4 aRings;
in vec4 aState;
flat out vec4 vCircle;
flat out vec4 vRings;
flat out vec4 vState;

void main() {
  placeCorner(mix(aBox.xy, aBox.zw, 0.5 + 0.5 * aPosition));
  vCircle = aCircle;
  vRings = aRings;
  vState = aState;
}
`;

const COMMON = `${GLSL_LATTICE}
flat in vec4 vCircle; // the centre; its distance from the screen's middle; how far inside the rim that middle lies
flat in vec4 vRings;  // the radius, a ring's width, the rings' phase, how deep the rings reach
flat in vec4 vState;

// How much further from the centre this pixel is than the screen's middle. Written so that no two large numbers
// are subtracted: the rim of a ten-mile scar stays sharp when a foot is forty pixels.
float outwardPx() {
  return dot(vPixel, vPixel - 2.0 * vCircle.xy) / (length(vPixel - vCircle.xy) + vCircle.z + 1e-6);
}

int flagsHere() {
  Corner corner = cornerHere();
  vec3 w = corner.weights;
  vec2 nearest = mix(mix(corner.c, corner.b, step(w.z, w.y)), corner.a, step(max(w.y, w.z), w.x));
  return hexAt(nearest).y;
}

float has(int flags, int flag) { return float((flags & flag) != 0); }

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
  vec4 pattern = textureLod(uPatterns, vTile, 0.0);
  float mottle = pattern.r - 0.5;

  vec3 colour = ${glslColour(PALETTE.bare)} * (1.0 + 0.22 * mottle);
  // Soot clings inside the rim, which gives the disc some depth.
  float soot = 1.0 - ramp(0.0, min(0.5 * vRings.x, 22.0), depth - vState.x);
  colour = mix(colour, ${glslColour(PALETTE.bareMark)}, max(0.8 * pattern.g, soot * soot * (0.3 + 0.3 * step(0.01, vState.x))));
  colour = mix(colour, deadened(vec4(colour, 1.0)).rgb, inside(depth - vState.z));
  float ring = ringLine(outward, depth);
  colour = mix(colour, ${glslColour(PALETTE.bareMark)}, max(0.75 * ring, inside(1.1 - depth)));

  // Ash greys with age, from the rim inwards, and the wind takes it in patches.
  float age = max(vState.y, depth / max(vState.x, 1.0) * ramp(5.0, 40.0, vState.x));
  float lying = ramp(-0.12, 0.12, pattern.r + 0.75 - 1.3 * vState.y * vState.y);
  float fleck = max(0.5 * pattern.g * ramp(4.0, 12.0, vState.x), 0.3 * ring * step(2.0, depth));
  float drift = ramp(0.42, 0.9, pattern.r) * ramp(2.0, 24.0, depth);
  vec3 ash = mix(${glslColour(PALETTE.ash)}, ${glslColour(PALETTE.ashFleck)}, fleck + (0.2 + 0.2 * age) * drift);
  float ragged = mottle * min(0.25 * vState.x, 40.0) * ramp(5.0, 12.0, vState.x);
  float ashen = inside(vState.x + ragged - depth) * step(0.01, vState.x) * lying * (1.0 - 0.45 * ramp(0.3, 1.0, age));
  outColour = mix(vec4(colour, 1.0) * ${glslFloat(BARE_OPACITY)}, vec4(ash, 1.0), ashen) * inside(depth) * has(flagsHere(), SCARRABLE);
}
`;

/** The colours are those of the atlas's `regrowthWash`. */
export const REGROWING_FRAGMENT = `${COMMON}
uniform vec4 uWash;

void main() {
  float outward = outwardPx();
  float depth = vCircle.w - outward;
  float inward = clamp(depth / vRings.x, 0.0, 1.0);
  vec4 pattern = textureLod(uPatterns, vTile, 0.0);

  float grown = 1.0 - exp(-3.0 / mix(1.0 / vState.x, 1.0 / vState.y, inward));
  float soil = exp(mix(vState.z, vState.w, inward));
  float green = grown / 0.55 * soil;
  // The first tenth of the plants takes years, so a fringe at the rim shows where it will start.
  float fringe = 1.0 - ramp(0.0, max(3.0, vRings.x * min(1.0, 0.22 + 1.5 * grown)), depth);
  float greenness = min(1.0, green + fringe * (0.35 + pattern.r));
  vec3 colour = mix(${glslColour(PALETTE.fallow)}, ${glslColour(PALETTE.regrown)}, greenness) * (0.93 + 0.14 * pattern.r);
  colour = mix(colour, ${glslColour(PALETTE.bare)}, 0.3 * ringLine(outward, depth));
  vec4 paint = vec4(colour, 1.0) * 0.86 * pow(max(1.0 - grown / 0.95, 1e-6), 1.15);
  // Once the plants are back, all that shows is the soil that was lost. Hexes show that of a wide scar themselves.
  paint += vec4(${glslColour(PALETTE.dust)}, 1.0) * 0.5 * ramp(1.5, 0.5, vRings.x / uScale.x) * (1.0 - soil) * (1.0 - paint.a);

  // Each shoot has its own threshold, so more come up as the ground greens.
  float shoot = max(pattern.b * step(pattern.a, 0.5 + 0.5 * max(green, fringe)), 0.6 * inside(1.0 - depth));
  paint = mix(paint * uWash.x, vec4(${glslColour(PALETTE.shoot)}, 1.0), 0.92 * shoot * ramp(0.8, 0.4, grown));
  paint = mix(paint, deadened(vec4(0)), step(soil, uLayout.w));
  // Silt and water recover like other ground, but shoots would look wrong on them.
  int flags = flagsHere();
  outColour = paint * inside(depth) * has(flags, SCARRABLE) * (1.0 - 0.75 * has(flags, SEA));
}
`;

/** `vState`: the plume's length, its strength, and a number that sets it apart from others. */
export const PLUME_FRAGMENT = `${COMMON}
const vec2 WIND = normalize(vec2(${glslFloat(WIND.x)}, ${glslFloat(WIND.y)}));

void main() {
  vec2 fromCentre = vPixel - vCircle.xy;
  float radius = vRings.x, lengthPx = vState.x;
  float along = dot(fromCentre, WIND);
  float across = dot(fromCentre, vec2(-WIND.y, WIND.x));
  float side = min(abs(across) / radius, 1.0);
  float blown = (along - radius * sqrt(1.0 - side * side)) / lengthPx;

  // Wisps are long with the wind and slide down it, and the whole plume sways a little more the further it goes.
  float sway = sin(blown * 6.0 - uPattern.w * 1.4 + 20.0 * vState.z) * max(blown, 0.0) * min(0.04 * lengthPx, 7.0);
  across += sway;
  vec2 wisp = vec2(along / 7.0 - uPattern.w * 4.0, across) / clamp(lengthPx * 0.9, 45.0, 190.0) + vState.z;
  float streak = textureLod(uPatterns, wisp, 0.0).r;
  float width = ramp(1.0, -1.0 - min(0.3 * radius, 14.0), abs(across) - radius - 0.07 * lengthPx * max(blown, 0.0));
  // Each wisp has its own reach, so the plume ends in tongues.
  float left = clamp(1.0 - blown / clamp(2.6 * streak - 0.62, 0.12, 1.0), 0.0, 1.0);
  float smoke = left * (0.35 + 0.65 * left) * ramp(0.15, 0.75, streak + 0.25 * left);
  float flecks = textureLod(uPatterns, vec2(along * 0.45 - uPattern.w * 13.0, across) / 210.0 + vState.z, 0.0).g;
  float density = max(smoke, flecks * ramp(1.0, 0.25, blown)) * width * ramp(-0.05, 0.0, blown);
  outColour = vec4(${glslColour(PALETTE.plume)}, 1.0) * density * vState.y * inside(outwardPx() - vCircle.w) * has(flagsHere(), ON_MAP);
}
`;
