#version 150
// Lit by the sky and one lamp. Squaring a colour makes it linear, and the root turns it back.
// view/art/light.py has the same light for pictures that are drawn without OpenGL.
uniform vec3 light;   // towards the lamp
uniform vec3 halfway; // between that and the way to the eye
uniform vec4 colour;
uniform vec4 ink;  // of the sign on each cube
uniform vec4 rim;  // of the piece's outer edges
uniform vec2 mark; // the sign's cell in the 5 x 4 sheet
uniform sampler2D marks; // premultiplied
in vec3 onFace;
in vec4 surface;
out vec4 pixel;

void main() {
    vec3 n = normalize(surface.xyz);
    vec4 printed = texture(marks, (mark + 0.5 + onFace.xy * 0.98) / vec2(5.0, 4.0)) * ink.a;
    vec3 paint = colour.rgb * (1.0 - printed.a) + ink.rgb * printed.rgb;
    paint *= paint;
    float groove = smoothstep(0.47, 0.5, max(abs(onFace.x), abs(onFace.y))) * (1.0 - onFace.z);
    float lit = 0.47 + 0.09 * n.z + 0.68 * max(dot(n, light), 0.0);
    lit *= (1.0 - 0.45 * groove - 0.3 * dot(onFace.xy, onFace.xy)) * min(0.75 + 0.35 * surface.w, 1.0);
    // In shade a colour deepens and warms. Merely darkened, yellow would turn khaki.
    paint *= lit * mix(paint * vec3(1.3, 0.95, 1.0), vec3(1.0), min(0.3 + 0.75 * lit, 1.0));
    float shine = max(dot(n, halfway), 0.0);
    shine *= shine; shine *= shine; shine *= shine; shine *= shine; shine *= shine;
    paint += shine * min(0.01 + 3.0 * onFace.z, 0.6);
    float outline = smoothstep(0.6, 1.0, onFace.z) * rim.a;
    float alpha = max(colour.a, max(printed.a, outline * outline));
    pixel = vec4(mix(sqrt(paint), rim.rgb, outline) * alpha, alpha);
}
