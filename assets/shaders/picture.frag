#version 150
uniform sampler2D picture;
uniform vec2 lamp; // one over the frame's size, to darken the corners; or zero
uniform float faded; // 0 for not at all
in vec2 spot;
out vec4 pixel;

void main() {
    vec2 fromMiddle = gl_FragCoord.xy * lamp - 0.5 * sign(lamp);
    vec4 seen = texture(picture, spot, -0.7);
    pixel = vec4(seen.rgb * (1.0 - 0.85 * dot(fromMiddle, fromMiddle)), seen.a) * (1.0 - faded);
}
