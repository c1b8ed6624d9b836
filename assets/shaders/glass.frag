#version 150
// A tinted face, with a line where the surface bends and a faint one between cubes. Untinted, an outline.
uniform vec4 tint;
uniform vec4 colour; // of the lines
uniform vec2 stroke; // their width in pixels, and 1 for dashes
in vec4 toEdges;
flat in vec4 bent;
in float sheen;
out vec4 pixel;

float most(vec4 parts) {
    return max(max(parts.x, parts.y), max(parts.z, parts.w));
}

void main() {
    vec2 aPixel = fwidth(toEdges.xy);
    vec4 lines = clamp(stroke.x * (0.5 + 0.5 * bent) + 0.5 - toEdges / aPixel.xyxy, 0.0, 1.0);
    float line = most(lines * max(bent, 0.4 * sign(tint.a))) * colour.a;
    line *= step(stroke.y * fract((toEdges.x + toEdges.y) * 6.0 + 0.3), 0.6);
    float thick = most(bent * max(1.0 - 3.5 * toEdges, 0.0)); // glass is brighter towards its edges
    float body = tint.a * (sheen + 1.1 * thick * thick);
    pixel = mix(vec4(tint.rgb, 1.0) * body, vec4(colour.rgb, 1.0), line);
}
