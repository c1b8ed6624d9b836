#version 150
uniform vec4 colour;
uniform vec4 ink;  // of the sign on each cube
uniform vec4 rim;  // of the piece's outer edges
uniform vec2 mark; // the sign's cell in the 5 x 4 sheet
uniform sampler2D marks; // premultiplied
in vec3 onFace;
in vec3 lit;
out vec4 pixel;

void main() {
    float edge = max(abs(onFace.x), abs(onFace.y));
    vec4 printed = texture(marks, (mark + 0.5 + onFace.xy * 0.98) / vec2(5.0, 4.0)) * ink.a;
    vec3 paint = colour.rgb * (1.0 - printed.a) + ink.rgb * printed.rgb;
    paint *= 1.0 - 0.30 * smoothstep(0.465, 0.495, edge) * (1.0 - onFace.z); // grooves between cubes
    paint *= mix(vec3(1.0), paint, 1.45 * max(1.0 - lit.x, 0.0)); // shade deepens a colour, and does not grey it
    paint *= lit.x * mix(0.86, 1.0, clamp(lit.z * 1.4, 0.0, 1.0));
    paint += 0.30 * lit.y;
    float outline = smoothstep(0.45, 0.95, onFace.z) * rim.a;
    float alpha = max(colour.a, max(printed.a, outline * outline));
    pixel = vec4(mix(paint, rim.rgb, outline) * alpha, alpha);
}
